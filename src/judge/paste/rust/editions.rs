//! One file has one edition, while each crate had its own. rustc's lints know which lines mean
//! something else in another.

use super::{mending, parts::Parts, units::Units};
use crate::build::{online::Edition, OneFile};
use crate::syntax::{Code, Outline, Text};
use crate::system::{shown, Result};
use std::collections::HashMap;
use std::{ops::Range, path::Path};

/// A step from one edition to the next, at which meanings change.
struct Boundary {
	/// The edition before the step. The lints speak only in this edition, and in earlier ones.
	before: Edition,
	after: Edition,
	lints: &'static [&'static str],
	/// The words that stand for each lint, in a macro whose call the lint has not seen.
	words: &'static [(&'static [&'static str], &'static str)],
	fragment: Fragment,
}

/// A kind of argument of a macro that takes in more from an edition on. Its lint speaks of the
/// macro's pattern whatever the calls are, but only the calls decide whether anything changes.
struct Fragment {
	name: &'static str,
	lint: &'static str,
	/// Whether a token of a call is matched differently.
	is_new: fn(&Code, usize) -> bool,
}

const RESCOPE: &str = "if_let_rescope";
const BOUNDARIES: [Boundary; 2] = [
	Boundary {
		before: 2018,
		after: 2021,
		lints: &[
			"array_into_iter",
			"rust_2021_incompatible_closure_captures",
			"rust_2021_prelude_collisions",
			"non_fmt_panics",
		],
		words: &[
			(&[".", "into_iter"], "array_into_iter"),
			(&["move", "|"], "rust_2021_incompatible_closure_captures"),
		],
		fragment: Fragment {
			name: "pat",
			lint: "rust_2021_incompatible_or_patterns",
			is_new: |code, at| code.words[at] == "|",
		},
	},
	Boundary {
		before: 2021,
		after: 2024,
		lints: &["tail_expr_drop_order", "boxed_slice_into_iter", "rust_2024_prelude_collisions"],
		words: &[(&[".", "into_iter"], "boxed_slice_into_iter"), (&["if", "let"], RESCOPE)],
		fragment: Fragment {
			name: "expr",
			lint: "edition_2024_expr_fragment_specifier",
			is_new: starts_new_expression,
		},
	},
];

const GUARD: &str = "\nstruct JudgeGuard; impl Drop for JudgeGuard { fn drop(&mut self) {} }\n";

/// An `if let` that has an `else`.
struct IfLet {
	scrutinee: Range<usize>,
	tokens: Range<usize>,
}

/// The first line of the paste that may mean something else than it does in its own crate.
pub fn difference(paste: &OneFile, units: &Units) -> Result<Option<String>> {
	let edition = paste.source.edition;
	for boundary in &BOUNDARIES {
		let mut crossing: HashMap<&Path, Edition> = HashMap::new();
		for unit in units.pasted() {
			let own = unit.about.edition;
			if (own > boundary.before) != (edition > boundary.before) {
				crossing.extend(unit.text.iter().flat_map(Text::files).map(|file| (file, own)));
			}
		}
		crossing.remove(Path::new(""));
		if paste.text.files().any(|file| crossing.contains_key(file)) {
			if let Some(difference) = difference_at(boundary, paste, &crossing)? {
				if !is_same_code_across(boundary, paste)? {
					return Ok(Some(difference));
				}
			}
		}
	}
	Ok(None)
}

/// Whether the paste compiles to the same optimised code on both sides of a boundary. The lints
/// speak of generic code for all the types that it could be given, so the compiler overrules them.
fn is_same_code_across(boundary: &Boundary, paste: &OneFile) -> Result<bool> {
	let other =
		if paste.source.edition > boundary.before { boundary.before } else { boundary.after };
	// Either level proves it. The higher removes more, but may also arrange equal code in two ways.
	for level in [1, 3] {
		let Some(there) = paste.in_edition(other).optimised_code(level)? else { return Ok(false) };
		if paste.optimised_code(level)? == Some(there) {
			return Ok(true);
		}
	}
	Ok(false)
}

/// The first line whose meaning may change at one boundary. `crossing` has the files from the other
/// side of the boundary, and their editions.
fn difference_at(
	boundary: &Boundary,
	paste: &OneFile,
	crossing: &HashMap<&Path, Edition>,
) -> Result<Option<String>> {
	let text = if boundary.before == 2021 { with_guards(&paste.text) } else { paste.text.clone() };
	let parts = Parts::of(&text);
	let code = &parts.outline.code;
	let flags = Vec::from_iter(boundary.lints.iter().map(|lint| format!("--force-warn={lint}")));
	// What is newer than that edition gets a stub.
	let mended =
		match mending::mended(&paste.in_edition(boundary.before), &parts, &flags, |_| true)? {
			Ok(mended) => mended,
			Err(error) => return Ok(Some(format!("{error}, so the editions cannot be compared"))),
		};
	let answer = &mended.answer;
	let if_lets = if_lets(code);
	let functions = code.functions();
	let mut changes: Vec<(usize, &str)> = Vec::new();
	for message in answer.messages.iter().filter(|it| boundary.lints.contains(&&*it.code)) {
		for token in message.spans.iter().filter_map(|span| answer.token_at(&span.place)) {
			let function = functions.iter().find(|function| function.body.contains(&token));
			let may_run =
				function.is_none_or(|it| answer.runs(it.keyword_at)) || !mended.faults.is_empty();
			let is_scrutinee = if_lets.iter().any(|it| it.scrutinee.contains(&token));
			match &*message.code {
				_ if !may_run => {}
				"tail_expr_drop_order" if is_scrutinee => changes.push((token, RESCOPE)),
				lint => changes.push((token, lint)),
			}
		}
	}
	changes.extend(
		boundary.fragment.that_differ(&parts.outline).map(|at| (at, boundary.fragment.lint)),
	);
	changes.extend(mended.faults.iter().map(|fault| (fault.token, "it cannot be checked")));
	if !mended.faults.is_empty() {
		for at in parts.outline.exported_macros().flat_map(|item| item.tokens.clone()) {
			let found =
				boundary.words.iter().filter(|(words, _)| code.words[at..].starts_with(words));
			changes.extend(found.map(|&(_, lint)| (at, lint)));
		}
	}
	Ok(changes.into_iter().find_map(|(token, lint)| {
		let origin = text.origin(code.tokens[token].start)?;
		let (own, edition) = (crossing.get(origin.file)?, paste.source.edition);
		let place = format!("{}:{}", shown(origin.file), origin.line);
		Some(format!("{place}: written in {own}, may mean something else in {edition} ({lint})"))
	}))
}

/// From 2024 on, what an `if let` has borrowed is given back before its `else`. The lint for that
/// overlooks `memo.borrow().get(&n)`, but the one for the last expression of a block does not. So
/// each `if let` becomes the end of a block that has something to drop.
pub fn with_guards(text: &Text) -> Text {
	let code = Code::of(text);
	let functions = code.functions();
	let mut edits = Vec::new();
	for IfLet { tokens, .. } in if_lets(&code) {
		let function = functions.iter().rfind(|function| function.body.contains(&tokens.start));
		// A constant can drop nothing.
		let is_constant = match function {
			Some(function) => code.words
				[function.keyword_at.saturating_sub(2)..function.keyword_at]
				.contains(&"const"),
			None => !code.words[tokens.clone()].contains(&"$"),
		};
		if !is_constant {
			edits.push(code.insert(tokens.start, "{ let _guard = crate::JudgeGuard; ".into()));
			edits.push(code.insert(tokens.end - 1, "} ".into()));
		}
	}
	let mut guarded = text.edited(edits);
	guarded.push_generated(GUARD);
	guarded
}

fn if_lets(code: &Code) -> Vec<IfLet> {
	let mut found = Vec::new();
	for start in code.indices().filter(|&at| code.words[at..].starts_with(&["if", "let"])) {
		let Some(block) = block_of(code, start) else { continue };
		let mut end = code.after(block);
		while code.word(end) == "else" {
			let next =
				if code.word(end + 1) == "if" { block_of(code, end + 1) } else { Some(end + 1) };
			let Some(next) = next.filter(|&at| code.word(at) == "{") else { break };
			end = code.after(next);
		}
		if end > code.after(block) && code.word(end) != "else" {
			found.push(IfLet { scrutinee: start..block, tokens: start..end });
		}
	}
	found
}

/// Where the block of the `if` that starts here opens. A guard of a `match` has none.
fn block_of(code: &Code, start: usize) -> Option<usize> {
	let mut is_in_pattern = false;
	let mut other_blocks = 0;
	let mut at = start + 1;
	loop {
		match code.word(at) {
			"" | ";" | ")" | "]" | "}" => return None,
			"=" if code.word(at + 1) == ">" => return None,
			"let" => is_in_pattern = true,
			"=" if code.before(at) != "." => is_in_pattern = false,
			"match" | "unsafe" | "if" | "else" => other_blocks += 1,
			"{" if is_in_pattern => {}
			"{" if other_blocks == 0 => return Some(at),
			"{" => other_blocks -= 1,
			_ => {}
		}
		at = code.after(at);
	}
}

impl Fragment {
	/// The first fragment of this kind in each macro that is given something new.
	fn that_differ<'a>(&'a self, outline: &'a Outline) -> impl Iterator<Item = usize> + 'a {
		let code = &outline.code;
		let is_given_new = move |definition: usize| {
			let names = outline.macros_leading_to([code.word(definition + 2)].into());
			let calls =
				code.indices().filter(|&at| code.is_call(at) && names.contains(code.words[at]));
			// What lies in brackets of its own is matched alike in all editions.
			let arguments = |call: usize| {
				let tokens = std::iter::successors(Some(call + 3), |&at| Some(code.after(at)));
				tokens.take_while(move |&at| at < code.after(call + 2))
			};
			calls.flat_map(arguments).any(|at| (self.is_new)(code, at))
		};
		let definitions = code.indices().filter(|&at| code.words[at] == "macro_rules");
		definitions.filter_map(move |definition| {
			let mut body = definition + 3..code.after(definition + 3);
			let first = body.find(
				|&at| matches!(code.words[at..], ["$", _, ":", name, ..] if name == self.name),
			)?;
			if !is_given_new(definition) {
				return None;
			}
			Some(first)
		})
	}
}

/// Whether a token starts a `const` block, or a `_` by itself.
fn starts_new_expression(code: &Code, at: usize) -> bool {
	let may_start = matches!(code.before(at), "(" | "[" | "{" | "," | ";" | "=" | ">");
	let is_alone = matches!(code.word(at + 1), ")" | "]" | "}" | "," | ";" | "=");
	may_start
		&& (code.words[at..].starts_with(&["const", "{"]) || (code.words[at] == "_" && is_alone))
}

//! Picks the warnings that point to bugs out of what a compiler has said, and adds one of our own.
//!
//! No warning is switched on or off in the Rust compiler, so that a source's own `deny` means what
//! it does on a judge.

use super::inline::rust::outline::{Item, Outline, ROOT};
use super::inline::Text;

/// One of these is in the first line of such a warning: from rustc, and then from gcc or clang.
#[rustfmt::skip]
const SIGNS: [&str; 35] = [
	"that must be used", "is never read", "comparison is useless", "cannot return without recursing",
	"unreachable pattern", "path statement with no effect", "NaN", "does nothing", "irrefutable",
	"-Wreturn-type", "uninitialized]", "-Wformat=", "-Wformat]", "-Wformat-extra-args", "-Wunused-value",
	"-Wunused-comparison", "nodiscard", "-Warray-bounds", "-Waggressive-loop", "overflow]", "-Wshift",
	"by-zero]", "assignment used as", "assignment as a condition", "around comparison", "comparisons like",
	"-Wsequence-point", "-Wunsequenced", "-Wempty-body", "-Wimplicit-function", "-Wreturn-local-addr",
	"-Winfinite-recursion", "-Wtype-limits", "-Wsizeof", "-Wtautological",
];
const SHOWN: usize = 5;

/// A line for each, with its place in front.
pub fn likely_bugs(said: &str) -> Vec<String> {
	let lines: Vec<&str> = said.lines().collect();
	let mut found = Vec::new();
	for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_warning(line)) {
		// Dead code again, and a library's own business.
		let is_noise = line.starts_with("warning: field") || line.starts_with("/usr/");
		if is_noise || !SIGNS.iter().any(|sign| line.contains(sign)) {
			continue;
		}
		// rustc gives the place on the next line.
		let place = lines.get(index + 1).and_then(|next| next.trim().strip_prefix("--> "));
		found.push(place.map_or(line.to_string(), |place| format!("{place}: {line}")));
	}
	found.dedup();
	if found.len() > SHOWN {
		let rest = found.split_off(SHOWN);
		found.push(format!("... and {} more warnings", rest.len()));
	}
	found
}

/// Warnings would bury the errors.
pub fn left_out_of(said: &str) -> String {
	let mut is_in_warning = false;
	let mut lines: Vec<&str> = Vec::new();
	for line in said.lines() {
		if is_warning(line) {
			is_in_warning = true;
			// gcc names the function first.
			lines.truncate(
				lines.iter().rposition(|it| !it.contains(": In ")).map_or(0, |at| at + 1),
			);
		} else if line.starts_with("error")
			|| ["error: ", ": In ", "undefined"].iter().any(|it| line.contains(it))
		{
			is_in_warning = false;
		}
		if !is_in_warning {
			lines.push(line);
		}
	}
	lines.join("\n")
}

fn is_warning(line: &str) -> bool {
	// A line that quotes the source has a bar in its margin.
	let (before, _) = line.split_once("warning: ").unwrap_or(("|", ""));
	before.is_empty() || (before.ends_with(": ") && !before.contains('|'))
}

/// A macro holds only below its definition. Above a template's, code gets std's `println!`, which
/// does not wait its turn in the buffer. `text` is a Rust source with its modules.
pub fn printing_above_macros(text: &Text) -> Option<String> {
	let outline = Outline::of(text);
	let code = &outline.code;
	let items = Vec::from_iter(outline.items.iter().filter(|item| item.module == ROOT));
	let is_macro = |item: &Item| item.keyword == "macro_rules";
	let println = items.iter().position(|item| is_macro(item) && item.name == "println")?;
	let prints = |index: usize| {
		let is_bare =
			matches!(code.words[index], "print" | "println") && code.before(index) != "::";
		is_bare && code.is_call(index) && outline.macro_round(index).is_none()
	};
	let above = items[..println].iter().find(|item| item.tokens.clone().any(prints))?;
	let last_macro = items[println..].iter().take_while(|item| is_macro(item)).last()?;
	let place = text.origin(code.tokens[above.keyword_at].start)?;
	let end = text.origin(code.tokens[last_macro.tokens.end - 1].start)?;
	Some(format!(
		"{place}: warning: `{} {}` stands above the template's macros, so what it prints comes out of order; move it below them, after line {}",
		above.keyword, above.name, end.line
	))
}

//! A template has buffers of its own, so a program that also uses std's console goes wrong, on
//! inputs that the samples may not reach. The tokens show where either is used, and rustc says
//! which of those places the program can get to.

use crate::build::{language::RUST, Recipe};
use crate::paste;
use crate::syntax::outline::{Import, Item};
use crate::syntax::{Code, Outline};
use crate::system::{terminal, Result};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Use {
	TemplatePrints,
	ScannerReads,
	StartsThread,
	Stdout,
	StdMacro,
	Stdin,
	Exit,
}

/// What is wrong, beside what, and the cure.
const CLASHES: [(Use, Use, &str); 4] = [
	(Use::Stdout, Use::TemplatePrints, "this prints past the template's buffer, so lines come out of order; print with out!, println! or print!"),
	(Use::StdMacro, Use::TemplatePrints, "this is std's macro, and not the template's, so lines come out of order; put this code, or its `mod`, below the template's macros, and call it with no `std::`"),
	(Use::Stdin, Use::ScannerReads, "this reads past the template's scanner, which may have taken that input already; read with the scanner, as in input.line()"),
	(Use::Exit, Use::StartsThread, "in a program with threads, std::process::exit can lose what was printed; call console::exit"),
];

/// An expression, and what it does.
pub struct Site {
	kind: Use,
	tokens: Range<usize>,
}

impl Site {
	fn function(&self) -> String {
		format!("site_{}_{}", self.tokens.start, self.kind as u8)
	}
}

/// The user's line, and what to write instead.
pub fn fault(recipe: &Recipe) -> Result<Option<String>> {
	let text = match &recipe.text {
		_ if recipe.language() != Some(&RUST) => return Ok(None),
		Some(text) => text.clone(),
		// The compiler says best what is wrong with the modules.
		None => paste::with_modules(recipe.path()).unwrap_or_default(),
	};
	let outline = Outline::of(&text);
	let code = &outline.code;
	let mut sites = sites(&outline);
	if clash(&sites).is_none() {
		return Ok(None);
	}
	// Each site gets a call of a function of its own, which is dead code if the site is.
	let mut edits = Vec::new();
	for site @ Site { tokens, .. } in &sites {
		let [opening, closing] =
			if code.words[tokens.start] == "{" { ["{", "}"] } else { ["({", "})"] };
		edits.push(code.insert(tokens.start, format!("{opening} crate::{}(); ", site.function())));
		edits.push(
			code.replace(tokens.end - 1..tokens.end, code.before(tokens.end).to_string() + closing),
		);
		edits.push(code.insert(code.words.len(), format!("\nfn {}() {{}}", site.function())));
	}
	let Ok(linked) = recipe.linked() else { return Ok(None) };
	let probe = Recipe { text: Some(text.edited(edits)), ..linked };
	let messages =
		probe.check(&["--force-warn=dead_code".into(), "--cap-lints=warn".into()])?.messages;
	let dead = Vec::from_iter(
		messages.iter().filter(|it| it.code == "dead_code").flat_map(|it| it.names()),
	);
	sites.retain(|site| !dead.contains(&&*site.function()));
	Ok(clash(&sites).map(|(site, why)| format!("{}: {why}", code.origin(site.tokens.start))))
}

pub fn warn(recipe: &Recipe) -> Result<()> {
	if let Some(fault) = fault(recipe)? {
		terminal::warn(&format!("warning: {fault}"));
	}
	Ok(())
}

fn clash(sites: &[Site]) -> Option<(&Site, &'static str)> {
	let first = |kind: Use| sites.iter().find(|site| site.kind == kind);
	CLASHES.iter().find_map(|&(wrong, beside, why)| Some((first(beside).and(first(wrong))?, why)))
}

/// There are none unless it has a template's `print!` and `console`.
pub fn sites(outline: &Outline) -> Vec<Site> {
	let code = &outline.code;
	let is_template_s = |item: &&Item| code.words[item.tokens.clone()].contains(&"console");
	let print = outline.at_root("macro_rules", "print").filter(is_template_s);
	let (Some(print), Some(console)) = (print, outline.at_root("mod", "console")) else {
		return Vec::new();
	};
	let has_own_spawn = code.words.windows(2).any(|words| words == ["fn", "spawn"]);
	let mut sites = Vec::new();
	for at in code.indices() {
		let is_called = code.word(at + 1) == "(" && code.before(at) != "fn";
		let is_std_s = |module: &str, name: &str| is_called && is_named(outline, at, module, name);
		let mut tokens = start_of_path(code, at)..code.after(at + 1);
		// The `main` of an earlier template had both of these.
		let is_in_main = || outline.item_before(at).is_some_and(|item| item.name == "main");
		if matches!(
			code.words[at..],
			["spawn", "(", "run", ")", ..] | ["exit", "(", "101", ")", ..]
		) && is_in_main()
		{
			continue;
		}
		let kind = if console.tokens.contains(&at) {
			if code.before(at) == "fn" && matches!(code.words[at], "print" | "print_bytes" | "out")
			{
				let body = code.find(at, &["{"]);
				tokens = body..code.after(body);
				Use::TemplatePrints
			} else if is_std_s("io", "stdin") {
				Use::ScannerReads
			} else {
				continue;
			}
		} else if is_std_s("io", "stdout") && !only_flushes(code, &tokens) {
			Use::Stdout
		} else if is_std_s("io", "stdin") {
			Use::Stdin
		} else if is_std_s("process", "exit") {
			Use::Exit
		} else if matches!(code.words[at], "print" | "println") && code.is_call(at) {
			// In a macro's body, the place of the call decides.
			let is_above = at < print.keyword_at && outline.macro_round(at).is_none();
			if !is_above && !code.words[tokens.start..at].contains(&"std") {
				continue;
			}
			tokens.end = code.after(at + 2);
			Use::StdMacro
		} else if is_called && code.words[at] == "spawn" && !has_own_spawn {
			// A process takes no argument.
			let Some(work) = code.arguments(at + 1).pop() else { continue };
			tokens = work;
			Use::StartsThread
		} else {
			continue;
		};
		sites.push(Site { kind, tokens });
	}
	sites
}

/// Whether this word is `module::name`, or has been imported as that.
fn is_named(outline: &Outline, at: usize, module: &str, name: &str) -> bool {
	let code = &outline.code;
	let is_imported = |word: &str, path: &[&str]| {
		outline.imports.iter().any(|it: &Import| it.name == word && it.path.ends_with(path))
	};
	match code.before(at) {
		"." => false,
		"::" => {
			code.words[at] == name
				&& (code.before(at - 1) == module || is_imported(code.before(at - 1), &[module]))
		}
		_ => {
			is_imported(code.words[at], &[module, name])
				|| (code.words[at] == name && is_imported("*", &[module]))
		}
	}
}

fn start_of_path(code: &Code, mut at: usize) -> usize {
	while code.before(at) == "::" {
		at -= if code.is_leading(at - 1) { 1 } else { 2 };
	}
	at
}

/// Whether nothing is written to this `stdout()`, nor to a variable that holds it.
fn only_flushes(code: &Code, call: &Range<usize>) -> bool {
	let after_lock =
		|at: usize| if code.words[at..].starts_with(&[".", "lock"]) { at + 4 } else { at };
	let flushes = |start: usize, end: usize| {
		matches!(
			code.words[after_lock(end).min(code.words.len())..],
			[".", "flush" | "is_terminal", ..]
		) || code.words[..start].ends_with(&["flush", "(", "&", "mut"])
	};
	if code.before(call.start) != "=" || code.word(after_lock(call.end)) != ";" {
		return flushes(call.start, call.end);
	}
	let name = code.before(call.start - 1);
	let scope = call.end..code.find(call.end, &["}"]);
	let is_declared = matches!(code.before(call.start.saturating_sub(2)), "let" | "mut");
	is_declared && scope.filter(|&at| code.words[at] == name).all(|at| flushes(at, at + 1))
}

//! A template has buffers of its own, so a program that also uses std's console goes wrong, on
//! inputs that the samples may not reach. The compiled program shows whether it does.

use crate::build::listing::{Listing, Symbol, Use};
use crate::build::{language::RUST, messages::names_in, Recipe, Source};
use crate::paste;
use crate::syntax::console::{self, StdUse, Template};
use crate::syntax::Outline;
use crate::system::{shown, terminal, Result};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Act {
	TemplatePrints,
	ScannerReads,
	StartsThread,
	Writes,
	PrintsByMacro,
	Reads,
	Exits,
}

/// What is wrong, beside what, and the cure.
const CLASHES: [(Act, Act, &str); 4] = [
	(Act::Writes, Act::TemplatePrints, "this prints past the template's buffer, so lines come out of order; print with out!, println! or print!"),
	(Act::PrintsByMacro, Act::TemplatePrints, "this is std's macro, and not the template's, so lines come out of order; put this code, or its `mod`, below the template's macros, and call it with no `std::`"),
	(Act::Reads, Act::ScannerReads, "this reads past the template's scanner, which may have taken that input already; read with the scanner, as in input.line()"),
	(Act::Exits, Act::StartsThread, "in a program with threads, std::process::exit can lose what was printed; call console::exit"),
];

/// The user's line, and what to write instead.
pub fn fault(recipe: &Recipe) -> Result<Option<String>> {
	let file = match recipe {
		Recipe::Text(file) if *file.source.language == RUST => file.clone(),
		// The compiler says best what is wrong with the modules.
		Recipe::File(source) if *source.language == RUST => {
			paste::with_modules(source).unwrap_or(source.with_text(""))
		}
		_ => return Ok(None),
	};
	let outline = Outline::of(&file.text);
	let Some(template) = Template::of(&outline) else { return Ok(None) };
	// Most programs do not so much as name std's console, and need not wait for the compiler.
	let uses = console::std_uses(&outline.code, Some(&template));
	let names = |wanted: StdUse| uses.iter().any(|&(_, used)| used == wanted);
	let may_exit = names(StdUse::Exit) && names(StdUse::Thread);
	if !names(StdUse::Handle) && !names(StdUse::Macro) && !may_exit {
		return Ok(None);
	}
	let as_judged = Source { is_debug: false, ..file.source.clone() }.with_text(file.text.clone());
	let (_, listing) = as_judged.listing(&["--cap-lints=warn".into()])?;
	let Some(listing) =
		listing.filter(|it| it.symbols.iter().any(|it| it.line.is_some() && !it.name.is_empty()))
	else {
		if recipe.clone().changed(|source| source.is_on_trial = false).build().is_ok() {
			let name = shown(recipe.path());
			terminal::warn(&format!(
				"note: could not check whether {name} mixes the template with std"
			));
		}
		return Ok(None);
	};
	let acts = acts(&listing, &outline, &template);
	let is_clash = |(wrong, beside, _): &&(Act, Act, &str)| {
		acts.contains_key(wrong) && acts.contains_key(beside)
	};
	Ok(CLASHES
		.iter()
		.find(is_clash)
		.map(|(wrong, _, cure)| format!("{}: {cure}", outline.code.origin(acts[wrong]))))
}

pub fn warn(recipe: &Recipe) -> Result<()> {
	if let Some(fault) = fault(recipe)? {
		terminal::warn(&format!("warning: {fault}"));
	}
	Ok(())
}

/// All that the program can do, each with the first token at which it does.
fn acts(listing: &Listing, outline: &Outline, template: &Template) -> HashMap<Act, usize> {
	let code = &outline.code;
	let token_at = |(line, column)| Some(code.at(code.text.offset_at(line, column)?));
	let mut acts: HashMap<Act, usize> = HashMap::new();
	let mut add = |act: Act, token: usize| {
		let first = acts.entry(act).or_insert(token);
		*first = token.min(*first);
	};
	for function in &listing.symbols {
		let Some(start) = function.line.and_then(|line| token_at((line, 1))) else { continue };
		let is_in_console = template.console.tokens.contains(&start);
		let (_, path) = function.name.split_once("console::").unwrap_or_default();
		if is_in_console
			&& names_in(path).any(|name| matches!(name, "print" | "print_bytes" | "out"))
		{
			add(Act::TemplatePrints, start);
		}
		for used in &function.uses {
			for act in acts_of_std(listing, used) {
				let token = used.place.and_then(token_at).unwrap_or(start);
				match act {
					Act::Reads if is_in_console => add(Act::ScannerReads, token),
					_ if is_in_console || is_earlier_main(outline, token) => {}
					_ => add(act, token),
				}
			}
		}
	}
	acts
}

/// What a call does before it comes back to the text's own code.
fn acts_of_std(listing: &Listing, used: &Use) -> HashSet<Act> {
	let mut acts = HashSet::new();
	let mut seen = HashSet::new();
	let mut pending = vec![used.symbol];
	while let Some(index) = pending.pop() {
		let Symbol { name, line, uses } = &listing.symbols[index];
		// These write only what another call has put into a buffer.
		let only_flushes = name.contains("::drop_in_place")
			|| name.contains("::drop_glue")
			|| name.ends_with("::flush");
		if line.is_none() && !only_flushes && seen.insert(index) {
			acts.extend(act_of(name));
			pending.extend(uses.iter().map(|used| used.symbol));
		}
	}
	acts
}

fn act_of(function: &str) -> Option<Act> {
	// The function itself, or the type whose method it is.
	let path = function.trim_start_matches(['<', '&']).split([' ', '<', '>']).next()?;
	let has = |part: &str| function.contains(part);
	match path.strip_prefix("std::")? {
		"io::stdio::_print" => Some(Act::PrintsByMacro),
		"process::exit" => Some(Act::Exits),
		path if path.contains("::Stdout") && has("::write") => Some(Act::Writes),
		path if path.contains("::Stdin") && (has("::read") || has("::fill_buf")) => {
			Some(Act::Reads)
		}
		path if path.starts_with("thread::") && has("::spawn") => Some(Act::StartsThread),
		_ => None,
	}
}

/// The `main` of an earlier template started the thread for `solve` itself, and might exit after it.
fn is_earlier_main(outline: &Outline, token: usize) -> bool {
	let code = &outline.code;
	let call = code.find(token, &["("]).saturating_sub(1);
	let is_in_main = outline.item_before(token).is_some_and(|item| item.name == "main");
	is_in_main
		&& matches!(
			code.words[call..],
			["spawn", "(", "run", ")", ..] | ["exit", "(", "101", ")", ..]
		)
}

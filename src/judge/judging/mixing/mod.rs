//! A template has buffers of its own, so a program that also uses std's console goes wrong, on
//! inputs that the samples may not reach. The compiled program shows whether it does.

mod acts;
mod linked;

use crate::build::listing::{Listing, Position};
use crate::build::{language::RUST, messages::names_in, OneFile, Recipe, Source};
use crate::paste;
use crate::syntax::console::{self, StdUse, Template};
use crate::syntax::Outline;
use crate::system::{shown, terminal, Result};
use acts::Act;
use linked::Linked;
use std::collections::HashMap;

/// Two things that a program must not both do.
struct Clash {
	/// The one that the user should change.
	wrong: Act,
	beside: Act,
	cure: &'static str,
}

const CLASHES: [Clash; 4] = [
	Clash {
		wrong: Act::Writes,
		beside: Act::TemplatePrints,
		cure: "this prints past the template's buffer, so lines come out of order; print with out!, println! or print!",
	},
	Clash {
		wrong: Act::PrintsByMacro,
		beside: Act::TemplatePrints,
		cure: "this is std's macro, and not the template's, so lines come out of order; put this code, or its `mod`, below the template's macros, and call it with no `std::`",
	},
	Clash {
		wrong: Act::Reads,
		beside: Act::ScannerReads,
		cure: "this reads past the template's scanner, which may have taken that input already; read with the scanner, as in input.line()",
	},
	Clash {
		wrong: Act::Exits,
		beside: Act::StartsThread,
		cure: "in a program with threads, std::process::exit can lose what was printed; call console::exit",
	},
];

enum Finding {
	Clean,
	/// The user's line, and what to write instead.
	Mixes(String),
	CannotTell,
}

/// The user's line and what to write instead, if the program mixes. If that cannot be told, a note
/// says so.
pub fn fault(recipe: &Recipe) -> Result<Option<String>> {
	let Some(file) = rust_of(recipe) else { return Ok(None) };
	match examine(&file)? {
		Finding::Mixes(fault) => return Ok(Some(fault)),
		Finding::Clean => {}
		Finding::CannotTell => terminal::warn(&format!(
			"note: could not check whether {} mixes the template with std",
			shown(recipe.path())
		)),
	}
	Ok(None)
}

/// The Rust that the program is made from, if it is made from any, without `--debug`.
fn rust_of(recipe: &Recipe) -> Option<OneFile> {
	let source = recipe.source()?;
	let file = match (recipe, &source.exported_from) {
		(_, Some(rust)) => OneFile::clone(rust),
		_ if *source.language != RUST => return None,
		(Recipe::Text(file), _) => file.clone(),
		_ => paste::with_modules(source).ok()?,
	};
	Some(Source { is_debug: false, ..file.source }.with_text(file.text))
}

fn examine(file: &OneFile) -> Result<Finding> {
	let outline = Outline::of(&file.text);
	let Some(template) = Template::of(&outline) else { return Ok(Finding::Clean) };
	let mut linked = Linked::of(&file.source, &outline.code)?;
	// Most programs do not so much as name std's console, and need not wait for the compiler.
	let uses = console::std_uses(&outline.code, Some(&template));
	let names = |wanted: StdUse| uses.iter().any(|&(_, used)| used == wanted);
	let may_exit = names(StdUse::Exit) && names(StdUse::Thread);
	if !names(StdUse::Handle) && !names(StdUse::Macro) && !may_exit && linked.is_empty() {
		return Ok(Finding::Clean);
	}
	let (_, listing) = file.listing(&["--cap-lints=warn".into()])?;
	let Some(listing) = listing else { return Ok(Finding::CannotTell) };
	let acts = first_acts(&listing, &outline, &template, &mut linked);
	for Clash { wrong, beside, cure } in &CLASHES {
		if let (Some(&token), true) = (acts.get(wrong), acts.contains_key(beside)) {
			return Ok(Finding::Mixes(format!("{}: {cure}", outline.code.origin(token))));
		}
	}
	if acts.contains_key(&Act::Unknown) || !acts::are_recognised(&file.source)? {
		return Ok(Finding::CannotTell);
	}
	Ok(Finding::Clean)
}

/// All that the program can do, each with the first token at which it does.
fn first_acts(
	listing: &Listing,
	outline: &Outline,
	template: &Template,
	linked: &mut Linked,
) -> HashMap<Act, usize> {
	let code = &outline.code;
	let token_at = |Position { line, column }| Some(code.at(code.text.offset_at(line, column)?));
	let mut acts: HashMap<Act, usize> = HashMap::new();
	let mut add = |act: Act, token: usize| {
		let first = acts.entry(act).or_insert(token);
		*first = token.min(*first);
	};
	for function in &listing.symbols {
		let Some(start) = function.line.and_then(|line| token_at(Position { line, column: 1 }))
		else {
			continue;
		};
		let is_in_console = template.console.tokens.contains(&start);
		let (_, path) = function.name.split_once("console::").unwrap_or_default();
		if is_in_console
			&& names_in(path).any(|name| matches!(name, "print" | "print_bytes" | "out"))
		{
			add(Act::TemplatePrints, start);
		}
		for used in &function.uses {
			for act in acts::of_call(listing, used.symbol, &mut |name| linked.acts_of(name)) {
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

/// Whether a token belongs to the `main` of an earlier template, which started the thread for
/// `solve` itself, and might exit after it.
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

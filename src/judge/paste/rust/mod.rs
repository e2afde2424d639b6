//! Rust's modules and crates. Every step works on tokens, so no string is ever rewritten.
//!
//! 1. `modules` fills in each `mod name;`, and `conditions` settles features and leaves out tests.
//! 2. `units` reads the crates that are used. `joining` puts them after the source: `relocation`
//!    makes a module of each, and `links` lets the others name it.
//! 3. `trim` leaves out the `parts` that the program does not need. It shows rustc a `probe`, after
//!    `mending` what does not compile.
//! 4. `editions` and `refusals` find what would make the file another program.
//!
//! `gathering` takes the last three steps, for one crate after another.

mod conditions;
mod editions;
mod gathering;
mod joining;
mod links;
mod mending;
pub mod modules;
mod parts;
mod probe;
mod refusals;
pub mod relocation;
mod trim;
mod units;

use super::{size, Paste};
use crate::build::{crates::Crate, Recipe, Source};
use crate::syntax::{console::Template, Code, Outline};
use crate::system::{terminal, Result};
use gathering::Gathered;
use units::Units;

pub fn for_judge(source: Source) -> Result<Paste> {
	let text = modules::with_modules(&source.path)?;
	let crates = source.crates()?;
	let is_left_out = |about: &Crate| source.leaves_to_judge(about);
	let linkage = source.linkage.clone().map(|it| it.for_online_judge());
	let alone = Source { is_alone: true, linkage, ..source.clone() };
	let units = Units::of(&crates, &text, &is_left_out);
	let Gathered { file, units, fault } = gathering::gathered(&alone, &units, &source)?;
	let refusal = match fault {
		Some(fault) => Some(fault.into_reason()),
		None => refusals::lost_from_cargo(&file, &units)?.or(refusals::renamed_in_text(&file)),
	};
	let code = Code::of(&file.text);
	if let Some(at) =
		code.indices().find(|&at| code.words[at..].starts_with(&["#", "!", "[", "feature"]))
	{
		terminal::warn(&format!(
			"note: {} has #![feature], so the online judge must offer a nightly rustc",
			code.origin(at)
		));
	}
	let left_out = units.linked().map(|unit| unit.about).filter(|about| is_left_out(about));
	Ok(Paste { refusal, left_out: left_out.cloned().collect(), file })
}

/// The recipe for running a source that has crates. A crate that is linked knows nothing of a
/// template's console. So beside a template, the crates that use std's are pasted, as they will be
/// for the online judge.
pub fn for_running(source: Source) -> Result<Recipe> {
	let linked = Recipe::File(source.clone());
	// The compiler says best what is wrong with the modules.
	let Ok(text) = modules::with_modules(&source.path) else { return Ok(linked) };
	if Template::of(&Outline::of(&text)).is_none() {
		return Ok(linked);
	}
	let crates = source.crates()?;
	let is_left_to_judge = |about: &Crate| source.leaves_to_judge(about);
	let mut units = Units::of(&crates, &text, &is_left_to_judge);
	while units.paste_more()? {}
	let on_console = units.on_console();
	if on_console.is_empty() {
		return Ok(linked);
	}
	let is_linked = |about: &Crate| {
		is_left_to_judge(about) || on_console.iter().all(|it| it.root != about.root)
	};
	let units = Units::of(&crates, &text, &is_linked);
	let file = match gathering::whole(&source, units.clone())? {
		Some(file) => file,
		None => match gathering::gathered(&source, &units, &source)? {
			Gathered { file, fault: None, .. } => file,
			Gathered { fault: Some(fault), .. } => {
				let reason = fault.into_reason();
				terminal::warn(&format!(
					"note: what a crate prints may come out of order: {reason}"
				));
				return Ok(linked);
			}
		},
	};
	Ok(Recipe::Text(file.with_text(size::with_lines_of_source(&file.text))))
}

#[cfg(test)]
#[path = "../../../../tests/unit/paste.rs"]
mod tests;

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
use crate::build::crates::{Crate, Crates, Origin};
use crate::build::package::Package;
use crate::build::{BuildError, Recipe, Source};
use crate::syntax::{console::Template, Code, Outline};
use crate::system::{shown, terminal, Result};
use gathering::{Fault, Gathered};
use units::Units;

/// A source that has the judge, the edition and the crates of its package.
struct Settled {
	source: Source,
	/// Unless there is none, or cargo has not built it.
	package: Option<Package>,
	/// The crates that the user says the online judge has.
	has: Vec<String>,
}

impl Settled {
	/// A source that compiles without crates is not held up if cargo fails.
	fn of(mut source: Source, has: Option<&[String]>) -> std::result::Result<Settled, BuildError> {
		let found = Package::of(&source.path);
		let mut has = has.map(Vec::from);
		if let Ok(Some(package)) = &found {
			source.edition = package.edition();
			if source.is_on_trial && !source.judge.is_named() {
				source.judge = package.judge()?.unwrap_or(source.judge);
			}
			has = Some(has.map_or_else(|| package.has(), Ok)?);
		}
		let mut settled = Settled { source, package: None, has: has.unwrap_or_default() };
		let source = &mut settled.source;
		let editions = source.editions();
		source.edition = editions[0];
		let error = match found {
			Ok(None) => {
				// A lone file has no edition of its own.
				let compiles = |&edition: &_| Source { edition, ..source.clone() }.compiles();
				if editions.len() > 1 {
					source.edition = editions.iter().copied().find(compiles).unwrap_or(editions[0]);
				}
				return Ok(settled);
			}
			// So it is for a submission of the checkout, which is meant for bare rustc.
			Ok(Some(package)) if source.is_alone && !package.has_more_than_programs() => {
				return Ok(settled)
			}
			Ok(Some(mut package)) => match package.build(source) {
				Ok(linkage) => {
					source.linkage = Some(linkage);
					return Ok(Settled { package: Some(package), ..settled });
				}
				Err(error) => error,
			},
			Err(error) => error.into(),
		};
		if !source.compiles() {
			return Err(error);
		}
		let name = shown(&source.path);
		terminal::warn(&format!(
			"note: {name} gets no crates or features: {}",
			String::from(error)
		));
		Ok(settled)
	}

	fn crates(&self) -> Result<Crates> {
		self.package
			.as_ref()
			.map_or(Ok(Crates::none(&self.source)), |it| Crates::of(it, &self.source))
	}

	fn is_left_to_judge(&self, about: &Crate) -> bool {
		let is_called = |name: &String| {
			[&about.package, &about.name]
				.iter()
				.any(|own| own.replace('-', "_") == name.replace('-', "_"))
		};
		let theirs = self.source.judge.version_of(&about.package);
		// A crate in a folder of the user's may only share the name.
		let is_same = about.origin == Origin::Registry
			&& theirs.is_some_and(|it| are_compatible(it, &about.version));
		is_same || self.has.iter().any(is_called)
	}
}

/// By cargo's rule: they agree up to the first number that is not zero.
fn are_compatible(one: &str, other: &str) -> bool {
	let length = one.split('.').take_while(|&number| number == "0").count() + 1;
	one.split('.').take(length).eq(other.split('.').take(length))
}

pub fn for_judge(source: Source, has: Option<&[String]>) -> Result<Paste> {
	let text = modules::with_modules(&source.path)?;
	let settled = match Settled::of(source.clone(), has) {
		Ok(settled) => settled,
		Err(error) => {
			let file = Source { is_alone: true, ..source }.with_text(text);
			return Ok(Paste { refusal: Some(error.into()), ..Paste::of(file) });
		}
	};
	let crates = settled.crates()?;
	let is_left_out = |about: &Crate| settled.is_left_to_judge(about);
	let linkage = settled.source.linkage.clone().map(|it| it.for_online_judge());
	let alone = Source { is_alone: true, linkage, ..settled.source.clone() };
	let units = Units::of(&crates, &text, &is_left_out);
	let Gathered { file, units, fault } = gathering::gathered(&alone, &units, &settled.source)?;
	let refusal = match fault {
		Some(Fault::OfEdition(reason) | Fault::Other(reason)) => Some(reason),
		None => refusals::lost_from_cargo(&file, &units)?,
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
	Ok(Paste { refusal, left_out: left_out.map(|about| about.package.clone()).collect(), file })
}

/// A crate that is linked knows nothing of a template's console. So beside a template, the crates
/// that use std's are pasted, as they will be for the online judge.
pub fn for_running(source: Source) -> Result<Recipe> {
	let settled = match Settled::of(source.clone(), None) {
		Err(BuildError::Refused(errors)) => return Ok(Recipe::Broken(source, errors)),
		settled => settled?,
	};
	let linked = Recipe::File(settled.source.clone());
	if settled.package.as_ref().is_none_or(|package| package.artifacts.is_empty()) {
		return Ok(linked);
	}
	// The compiler says best what is wrong with the modules.
	let Ok(text) = modules::with_modules(&source.path) else { return Ok(linked) };
	if Template::of(&Outline::of(&text)).is_none() {
		return Ok(linked);
	}
	let crates = settled.crates()?;
	let is_left_to_judge = |about: &Crate| settled.is_left_to_judge(about);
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
	let file = match gathering::whole(&settled.source, units.clone())? {
		Some(file) => file,
		None => match gathering::gathered(&settled.source, &units, &settled.source)? {
			Gathered { file, fault: None, .. } => file,
			Gathered { fault: Some(Fault::OfEdition(reason) | Fault::Other(reason)), .. } => {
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

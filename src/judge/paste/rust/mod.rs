//! Rust's modules and crates. Every step works on tokens, so no string is ever rewritten.
//!
//! 1. `modules` fills in each `mod name;`, and `conditions` settles features and leaves out tests.
//! 2. `units` reads the crates that are used. `joining` puts them after the source: `relocation`
//!    makes a module of each, and `links` lets the others name it.
//! 3. `trim` leaves out what rustc finds unused, among the `parts` of the library.
//! 4. `editions` finds those in which the one file means what each crate does in its own.

mod conditions;
mod editions;
mod joining;
mod links;
pub mod modules;
mod parts;
mod relocation;
mod trim;
mod units;

use super::size;
use crate::build::package::{self, Crate, Package};
use crate::build::{messages, BuildError, Recipe};
use crate::syntax::{Code, Outline};
use crate::system::{json::Json, shown, terminal, Result};
use units::Units;

pub struct Paste {
	pub recipe: Recipe,
	/// Why it may not be the user's program. It is still the best that could be made.
	pub refusal: Option<String>,
	/// The crates that are left for the online judge to supply.
	pub left_out: Vec<String>,
	/// Those that the online judge may use, if that was in doubt.
	pub editions: Vec<&'static str>,
}

impl Paste {
	pub fn of(recipe: Recipe) -> Paste {
		Paste { recipe, refusal: None, left_out: Vec::new(), editions: Vec::new() }
	}

	pub fn unless_refused(self) -> Result<Recipe> {
		self.refusal.map_or(Ok(self.recipe), Err)
	}
}

pub fn for_judge(source: Recipe, has: Option<&[String]>) -> Result<Paste> {
	let text = modules::with_modules(source.path())?;
	let mut paste = Paste::of(Recipe { text: Some(text.clone()), ..source.clone() });
	match (Recipe { is_alone: false, ..source.clone() }).package() {
		Ok(Some(package)) => {
			let has = has.map_or_else(|| listed_in(&package), |given| Ok(given.into()))?;
			let is_had = |it: &Crate| has.iter().any(|name| units::is_called(it, name));
			let units = Units::of(&package, text, is_had)?;
			paste = with_crates(&source, &units, true)?;
			paste.refusal = paste.refusal.or(lost_from_cargo(&paste.recipe, &units));
			for about in crates_in_use(&paste.recipe, &units)? {
				paste.left_out.push(about.package.clone());
				if let (Some(obstacle), false) = (units::obstacle(about), is_had(about)) {
					let Crate { package: name, version, .. } = about;
					paste.refusal = Some(format!("the crate {name} v{version} {obstacle}, so it cannot be put into one file; if the online judge has it, give --judge-has {name}, or name there the crate that needs it"));
				}
			}
		}
		Ok(None) if text.library_parts().is_empty() => {}
		Ok(None) => {
			paste.recipe.text = Some(conditions::without_tests(&text));
			paste.recipe = trim::trimmed(&paste.recipe)?.unwrap_or(paste.recipe);
		}
		Err(error) => paste.refusal = Some(error.into()),
	}
	let text = size::small_enough(paste.recipe.text.take().unwrap_or_default(), true);
	let code = Code::of(&text);
	if let Some(at) =
		code.indices().find(|&at| code.words[at..].starts_with(&["#", "!", "[", "feature"]))
	{
		terminal::warn(&format!(
			"note: {} has #![feature], so the online judge must offer a nightly rustc",
			code.origin(at)
		));
	}
	paste.recipe.text = Some(text);
	Ok(paste)
}

/// A crate that is linked prints through std, and not through the source's own `println!`. So
/// beside such a macro, the crates that print are pasted.
pub fn for_running(source: Recipe) -> Result<Recipe> {
	if package::root_of(source.path()).is_none() {
		return Ok(source);
	}
	// The compiler says best what is wrong with the modules, and cargo with a crate.
	let Ok(text) = modules::with_modules(source.path()) else { return Ok(source) };
	if Outline::of(&text).at_root("macro_rules", "println").is_none() {
		return Ok(source);
	}
	let package = match source.package() {
		Err(BuildError::Refused(_)) => return Ok(source),
		found => found?,
	};
	let linkage = Some(package.as_ref().map(Package::linkage).unwrap_or_default());
	let linked = Recipe { linkage, ..source.clone() };
	let Some(package) = package else { return Ok(linked) };
	let printing = Units::of(&package, text.clone(), |_| false)?.printing();
	if printing.is_empty() {
		return Ok(linked);
	}
	let units = Units::of(&package, text, |it| !printing.contains(&it.root))?;
	let paste = with_crates(&source, &units, false)?;
	if let Some(reason) = paste.refusal {
		terminal::warn(&format!("note: what a crate prints may come out of order: {reason}"));
		return Ok(linked);
	}
	Ok(Recipe { text: paste.recipe.text.as_ref().map(size::with_lines_of_source), ..paste.recipe })
}

/// If the source itself does not compile, the file is made all the same, and its build says why.
fn with_crates(source: &Recipe, units: &Units, must_be_small: bool) -> Result<Paste> {
	let (text, refusal) = joining::joined(units);
	let linkage = Some(units.package.linkage_with(&units.linked()));
	let mut paste =
		Paste { refusal, ..Paste::of(Recipe { text: Some(text), linkage, ..source.clone() }) };
	let own_edition = &units.package.source.edition;
	let is_one_edition = units.pasted().all(|unit| unit.about.edition == *own_edition);
	let has_library = paste.recipe.text.iter().any(|text| !text.library_parts().is_empty());
	let is_plain = !has_library && own_edition == "2021";
	if is_plain || (is_one_edition && !must_be_small && !paste.recipe.check(&[])?.has_failed()) {
		return Ok(paste);
	}
	let linked =
		Recipe { linkage: Some(units.package.linkage()), is_alone: false, ..source.clone() };
	let report = linked.check(&messages::edition_flags())?;
	if report.has_failed() {
		return Ok(paste);
	}
	for edition in editions::to_try(units) {
		if let Some(trimmed) = trim::trimmed(&editions::set(&paste.recipe, edition))? {
			paste.recipe = trimmed;
			break;
		}
	}
	match editions::allowed(&paste.recipe, units, report.messages)? {
		Ok(allowed) => {
			paste.recipe = editions::set(&paste.recipe, allowed[0]);
			paste.editions = allowed;
			paste.editions.sort_unstable();
		}
		Err(reason) => paste.refusal = paste.refusal.or(Some(reason)),
	}
	Ok(paste)
}

/// Under `[package.metadata.judge]`.
fn listed_in(package: &Package) -> Result<Vec<String>> {
	match &package.about["metadata"]["judge"]["has"] {
		list @ (Json::List(_) | Json::Null) => Ok(list.texts().map(String::from).collect()),
		_ => {
			let manifest = shown(package.about["manifest_path"].text().as_ref());
			Err(format!("{manifest}: `has` must be a list of crates, such as [\"proconio\"]"))
		}
	}
}

/// Of those that are linked, the ones that the text still needs.
fn crates_in_use<'a>(paste: &Recipe, units: &Units<'a>) -> Result<Vec<&'a Crate>> {
	let mut crates =
		Vec::from_iter(units.linked().iter().map(|it| &units.package.crates[it.index]));
	if !crates.is_empty() {
		let report = paste.check(&["--force-warn=unused_crate_dependencies".into()])?;
		for message in report.messages.iter().filter(|it| it.code == "unused_crate_dependencies") {
			crates.retain(|about| message.names().next() != Some(&about.name));
		}
	}
	Ok(crates)
}

/// The first macro whose value depends on how cargo builds the program.
fn lost_from_cargo(paste: &Recipe, units: &Units) -> Option<String> {
	let code = Code::of(paste.text.as_ref()?);
	let is_cargo_s = |name: String| {
		name.starts_with("CARGO") || units.package.variables.iter().any(|(set, _)| *set == name)
	};
	let is_lost = |&at: &usize| match code.words[at] {
		"module_path" => units.pasted().count() > 1 || !units.package.source.name.is_empty(),
		"env" | "option_env" => code.string(at + 3).is_some_and(is_cargo_s),
		_ => false,
	};
	let at = code.indices().filter(|&at| code.is_call(at)).find(is_lost)?;
	Some(format!(
		"{}: {}! has another value in one file than under cargo",
		code.origin(at),
		code.words[at]
	))
}

#[cfg(test)]
#[path = "../../../../tests/unit/paste.rs"]
mod tests;

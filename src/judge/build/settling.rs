//! Decides how a source is built: for which online judge, in which edition or standard, and with
//! which crates. All later steps read the answer from the `Source`, and decide none of it again.

use super::language::{self, CPP, RUST};
use super::online::{Edition, OnlineJudge};
use super::{package::Package, search_path, supply::Supply, BuildError, Source};
use crate::system::{shown, terminal, Result};
use std::rc::Rc;

/// Where the judge's editions are unknown, a paste may take one of these in place of its own.
const LIKELY_EDITIONS: [Edition; 3] = [2021, 2024, 2018];

/// What a source is built for.
pub enum Aim {
	/// The program that the user will submit. A judge that has a name beats the manifest's, and one
	/// that has none is only the default. `has` replaces the manifest's list of the judge's crates.
	Submission { judge: &'static OnlineJudge, has: Option<Vec<String>> },
	/// A program that stays on this machine, such as a checker. The manifest's judge is not its own.
	Local,
}

/// Returns the source with all of that decided. A source that compiles without crates is not held
/// up if cargo fails.
pub fn settle(mut source: Source, aim: &Aim) -> std::result::Result<Source, BuildError> {
	let found = if *source.language == RUST { Package::of(&source.path) } else { Ok(None) };
	let package = found.as_ref().ok().and_then(Option::as_ref);
	let has = choose_judge(&mut source, aim, package)?;
	if *source.language == RUST {
		choose_edition(&mut source, package);
	} else if *source.language == CPP {
		choose_standard(&mut source);
	}
	let built = match found {
		Ok(None) => Ok(None),
		// A submission of the checkout is meant for bare rustc, so cargo need not run.
		Ok(Some(package)) if source.is_alone && !package.has_more_than_programs() => Ok(None),
		Ok(Some(mut package)) => package.build(&source).map(|linkage| Some((package, linkage))),
		Err(error) => Err(error.into()),
	};
	match built {
		Ok(None) => {}
		Ok(Some((package, linkage))) => {
			source.linkage = Some(linkage);
			source.supply = Rc::new(Supply::of(package, has));
		}
		Err(error) if source.compiles() => terminal::warn(&format!(
			"note: {} gets no crates or features: {}",
			shown(&source.path),
			String::from(error)
		)),
		Err(error) => return Err(error),
	}
	Ok(source)
}

/// Returns the crates that the user says the judge has.
fn choose_judge(source: &mut Source, aim: &Aim, package: Option<&Package>) -> Result<Vec<String>> {
	let Aim::Submission { judge, has } = aim else { return Ok(Vec::new()) };
	source.judge = judge;
	let Some(package) = package else { return Ok(Vec::new()) };
	if !judge.is_named() {
		source.judge = package.judge()?.unwrap_or(judge);
	}
	has.clone().map_or_else(|| package.has(), Ok)
}

/// An `--edition` in the user's `RUSTC` comes first. Then comes the package's edition if the judge
/// offers that, and then the judge's first. A lone file takes the first in which it compiles.
fn choose_edition(source: &mut Source, package: Option<&Package>) {
	let asked = search_path::take(&mut RUST.tool(), &["--edition"]).pop();
	if let Some(edition) = asked.and_then(|edition| edition.to_str()?.parse().ok()) {
		source.edition = edition;
		return;
	}
	let own = package.map_or(source.edition, Package::edition);
	let mut offered = source.judge.editions.to_vec();
	offered.sort_by_key(|&edition| edition != own);
	source.edition = offered.first().copied().unwrap_or(own);
	if package.is_none() && offered.len() > 1 {
		let compiles = |&edition: &Edition| Source { edition, ..source.clone() }.compiles();
		source.edition = offered.iter().copied().find(compiles).unwrap_or(source.edition);
	}
	source.other_editions = if offered.is_empty() { LIKELY_EDITIONS.into() } else { offered };
	let chosen = source.edition;
	source.other_editions.retain(|&edition| edition != chosen);
}

/// Takes the first of the judge's standards in which the source compiles.
fn choose_standard(source: &mut Source) {
	let offered = source.judge.cpp_standards;
	source.cpp_standard = offered.first().copied().unwrap_or(source.cpp_standard);
	if offered.len() > 1 && !language::has_any(&CPP.tool(), language::STANDARDS) {
		let compiles = |&cpp_standard: &_| Source { cpp_standard, ..source.clone() }.compiles();
		source.cpp_standard = offered.iter().copied().find(compiles).unwrap_or(source.cpp_standard);
	}
}

//! One file has one edition, while each crate had its own. rustc's lints know which lines mean
//! something else in another.

use super::units::Units;
use crate::build::messages::{self, Message, Place, EDITION_LINTS};
use crate::build::Recipe;
use crate::syntax::{Code, Text};
use crate::system::{files, shown, Result};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// A line that means one thing before an edition, and another from then on.
struct Change<'a> {
	file: PathBuf,
	line: usize,
	since: &'static str,
	message: &'a Message,
}

pub fn set(recipe: &Recipe, edition: &str) -> Recipe {
	let mut linkage = recipe.linkage.clone().unwrap_or_default();
	linkage.edition = Some(edition.into());
	Recipe { linkage: Some(linkage), ..recipe.clone() }
}

/// The source's own comes first.
pub fn to_try(units: &Units) -> Vec<&'static str> {
	let own = &units.package.source.edition;
	let mut editions = vec!["2021", "2024", "2018"];
	// There the paths of a crate would mean something else.
	if own == "2015" && units.pasted().count() == 1 {
		editions.push("2015");
	}
	editions.sort_by_key(|edition| edition != own);
	editions
}

/// Those in which the paste is the same program, the best first; or else why the best is not.
/// `of_source` is what the lints said of the source in its own edition.
pub fn allowed(
	paste: &Recipe,
	units: &Units,
	of_source: Vec<Message>,
) -> Result<Result<Vec<&'static str>>> {
	let text = paste.text.clone().unwrap_or_default();
	let located = |place: &Place| match text.origin(place.offset) {
		Some(origin) if place.file == Path::new("") => (files::absolute(origin.file), origin.line),
		_ => (files::absolute(&place.file), place.line),
	};
	let mut messages = of_source;
	let mut functions = String::new();
	let mut reasons: HashMap<&str, String> = HashMap::new();
	for edition in to_try(units) {
		let report = set(paste, edition).functions(&messages::edition_flags())?;
		functions.extend(report.names);
		if let Some(error) = report.messages.iter().find(|message| message.is_error) {
			let (file, line) =
				error.spans.first().map(|it| located(it.outermost())).unwrap_or_default();
			let place = format!("{}:{line}", shown(&files::nearby(&file)));
			reasons.insert(edition, format!("{place}: in {edition}: {}", error.text));
		}
		messages.extend(report.messages);
	}

	let mut changes = Vec::new();
	for message in messages.iter().chain(&units.package.messages) {
		let Some(&(_, since)) = EDITION_LINTS.iter().find(|(lint, _)| *lint == message.code) else {
			continue;
		};
		let places = message.spans.iter().map(|span| located(&span.place));
		changes.extend(places.map(|(file, line)| Change { file, line, since, message }));
	}
	let lines = lines_that_run(&text, &functions);
	for unit in units.pasted() {
		let own: HashSet<&Path> = unit.text.iter().flat_map(|text| text.files()).collect();
		let own: HashMap<PathBuf, &Path> =
			own.into_iter().map(|it| (files::absolute(it), it)).collect();
		let written_in = &*unit.about.edition;
		for Change { file, line, since, message } in &changes {
			let Some(&file) = own.get(file).filter(|&&file| lines.contains(&(file, *line))) else {
				continue;
			};
			for edition in
				to_try(units).into_iter().filter(|it| (it >= since) != (written_in >= *since))
			{
				reasons.entry(edition).or_insert(format!(
					"{}:{line}: written in {written_in}, may mean something else in {edition} ({})",
					shown(file),
					message.code
				));
			}
		}
	}
	let mut allowed = to_try(units);
	allowed.retain(|edition| !reasons.contains_key(edition));
	if allowed.is_empty() {
		let reasons = Vec::from_iter(to_try(units).into_iter().map(|edition| &*reasons[edition]));
		return Ok(Err(format!("no edition fits all of the program: {}", reasons.join("; "))));
	}
	Ok(Ok(allowed))
}

/// All but those in a function whose name is not among the program's.
fn lines_that_run<'a>(text: &'a Text, functions: &str) -> HashSet<(&'a Path, usize)> {
	let code = Code::of(text);
	let compiled: HashSet<&str> =
		functions.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
	let mut lines = HashSet::new();
	let mut at = 0;
	while let Some(token) = code.tokens.get(at) {
		let name = code.word(at + 1).trim_start_matches("r#");
		if code.words[at] == "fn"
			&& name.starts_with(char::is_alphabetic)
			&& !compiled.contains(name)
		{
			at = code.after(code.find(at, &["{", ";"]));
			continue;
		}
		lines.extend(text.origin(token.start).map(|origin| (origin.file, origin.line)));
		at += 1;
	}
	lines
}

//! One file has one edition, while each crate had its own. rustc's lints know which lines mean
//! something else in another.

use super::units::Units;
use crate::build::messages::{self, Message, Place, EDITION_LINTS};
use crate::build::Recipe;
use crate::syntax::{Code, Outline, Text};
use crate::system::{files, shown, Result};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The words in a macro that may mean something else from an edition on, and the lint for them.
const UNSTEADY_WORDS: [(&[&str], &str); 4] = [
	(&[".", "into_iter"], "array_into_iter"),
	(&[".", "into_iter"], "boxed_slice_into_iter"),
	(&["move", "|"], "rust_2021_incompatible_closure_captures"),
	(&["if", "let"], "if_let_rescope"),
];

/// A line that means one thing before an edition, and another from then on.
struct Change<'a> {
	file: PathBuf,
	line: usize,
	since: &'static str,
	lint: &'a str,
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
		let Some(&(lint, since)) = EDITION_LINTS.iter().find(|(it, _)| *it == message.code) else {
			continue;
		};
		let places = message.spans.iter().map(|span| located(&span.place));
		changes.extend(places.map(|(file, line)| Change { file, line, since, lint }));
	}
	// A lint speaks only in an edition before its own, and of a macro only where that is called.
	let oldest_built = to_try(units).into_iter().filter(|it| !reasons.contains_key(it)).min();
	let is_unlinted = |change: &Change| oldest_built >= Some(change.since);
	changes.extend(guessed_in_macros(&text).into_iter().filter(is_unlinted));
	let lines = lines_that_run(&text, &functions);
	for unit in units.pasted() {
		let own: HashSet<&Path> = unit.text.iter().flat_map(|text| text.files()).collect();
		let own: HashMap<PathBuf, &Path> =
			own.into_iter().map(|it| (files::absolute(it), it)).collect();
		let written_in = &*unit.about.edition;
		for Change { file, line, since, lint } in &changes {
			let Some(&file) = own.get(file).filter(|&&file| lines.contains(&(file, *line))) else {
				continue;
			};
			for edition in
				to_try(units).into_iter().filter(|it| (it >= since) != (written_in >= *since))
			{
				reasons.entry(edition).or_insert(format!(
					"{}:{line}: written in {written_in}, may mean something else in {edition} ({lint})",
					shown(file)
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

fn guessed_in_macros(text: &Text) -> Vec<Change<'static>> {
	let outline = Outline::of(text);
	let code = &outline.code;
	let mut changes = Vec::new();
	for at in outline.exported_macros().flat_map(|item| item.tokens.clone()) {
		let Some(origin) = text.origin(code.tokens[at].start) else { continue };
		for (lint, since) in EDITION_LINTS {
			if UNSTEADY_WORDS.iter().any(|it| it.1 == lint && code.words[at..].starts_with(it.0)) {
				changes.push(Change {
					file: files::absolute(origin.file),
					line: origin.line,
					since,
					lint,
				});
			}
		}
	}
	changes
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

//! Puts a source and its crates into one file, in the first edition that suits them all.

use super::units::Units;
use super::{editions, joining, refusals, trim};
use crate::build::{OneFile, Source};
use crate::syntax::Text;
use crate::system::{files, terminal, Result};
use std::collections::BTreeSet;

pub struct Gathered<'a> {
	pub file: OneFile,
	pub units: Units<'a>,
	pub fault: Option<Fault>,
}

/// Why the file may not be the user's program.
pub enum Fault {
	/// The file does not compile. That may be because of its edition.
	DoesNotCompile(String),
	/// A line may mean something else in the file's edition than in its own.
	ChangesMeaning(String),
	/// No other edition would help.
	Other(String),
}

impl Fault {
	pub fn into_reason(self) -> String {
		let (Fault::DoesNotCompile(reason) | Fault::ChangesMeaning(reason) | Fault::Other(reason)) =
			self;
		reason
	}
}

/// Makes the one file. If the source itself does not compile, the file is made all the same, and
/// its build says why. `as_it_lies` is the same source with all its crates linked.
pub fn gathered<'a>(
	source: &Source,
	units: &Units<'a>,
	as_it_lies: &Source,
) -> Result<Gathered<'a>> {
	let mut first = in_edition(source, units.clone())?;
	let Some(Fault::DoesNotCompile(reason) | Fault::ChangesMeaning(reason)) = &first.fault else {
		return Ok(first);
	};
	if !as_it_lies.compiles() {
		return Ok(Gathered { fault: None, ..first });
	}
	if let Some(Fault::DoesNotCompile(error)) = &first.fault {
		if fails_in_own_editions(source, units, &first.units, error)? {
			let reason = format!("the source and its library do not compile as one file: {error}");
			return Ok(Gathered { fault: Some(Fault::Other(reason)), ..first });
		}
	}
	let mut reasons = vec![format!("in {}, {reason}", source.edition)];
	for &edition in &source.other_editions {
		let next = in_edition(&Source { edition, ..source.clone() }, units.clone())?;
		let Some(Fault::DoesNotCompile(reason) | Fault::ChangesMeaning(reason)) = next.fault else {
			return Ok(next);
		};
		reasons.push(format!("in {edition}, {reason}"));
	}
	let offered = if source.judge.editions.is_empty() {
		String::new()
	} else {
		format!(" that {} offers", source.judge.title)
	};
	first.fault = Some(Fault::Other(format!(
		"no edition{offered} fits all of the program: {}",
		reasons.join("; ")
	)));
	Ok(first)
}

/// Whether the file has this error in the edition of each of the crates that were `pasted` into it
/// too. Then editions are not its cause.
fn fails_in_own_editions(
	source: &Source,
	units: &Units,
	pasted: &Units,
	error: &str,
) -> Result<bool> {
	let editions = BTreeSet::from_iter(pasted.pasted().map(|unit| unit.about.edition));
	for edition in editions.into_iter().filter(|&edition| edition != source.edition) {
		let there = in_edition(&Source { edition, ..source.clone() }, units.clone())?;
		if !matches!(there.fault, Some(Fault::DoesNotCompile(other)) if other == error) {
			return Ok(false);
		}
	}
	Ok(true)
}

/// The one file with nothing trimmed, if that compiles and all its crates have the source's
/// edition.
pub fn whole(source: &Source, mut units: Units) -> Result<Option<OneFile>> {
	while units.paste_more()? {}
	let (text, conflict) = joining::joined(&units, source.edition);
	let file = with_linked(source, &units, text);
	let is_one_edition = units.pasted().all(|unit| unit.about.edition == source.edition);
	if conflict.is_some() || !is_one_edition || file.check(&[])?.has_failed() {
		return Ok(None);
	}
	Ok(Some(file))
}

fn in_edition<'a>(source: &Source, mut units: Units<'a>) -> Result<Gathered<'a>> {
	units.paste_more()?;
	let mut is_trimmed = false;
	loop {
		let (text, conflict) = joining::joined(&units, source.edition);
		let mut file = with_linked(source, &units, text);
		if !file.text.library_parts().is_empty() {
			match trim::trimmed(&file)? {
				Ok(trimmed) => {
					units.trim_like(&file.text, &trimmed);
					file = with_linked(source, &units, trimmed);
				}
				Err(error) if file.check(&[])?.has_failed() => {
					let fault = conflict.map_or(Fault::DoesNotCompile(error), Fault::Other);
					return Ok(Gathered { file, units, fault: Some(fault) });
				}
				Err(_) => terminal::warn(
					"note: the library cannot be trimmed, so the whole of it is used",
				),
			}
		}
		let mut fault = refusals::needed_crate(&file, &units)?.map(Fault::Other);
		// The call that caused a conflict may have been cut.
		if fault.is_none() && conflict.is_some() && !is_trimmed {
			is_trimmed = true;
			continue;
		} else if fault.is_none() && units.paste_more()? {
			is_trimmed = false;
			continue;
		}
		fault = fault.or(conflict.map(Fault::Other));
		if fault.is_none() {
			fault = editions::difference(&file, &units)?.map(Fault::ChangesMeaning);
		}
		return Ok(Gathered { file, units, fault });
	}
}

/// The file for a text, linked with the crates that are not in that text.
fn with_linked(source: &Source, units: &Units, text: Text) -> OneFile {
	let mut file = source.with_text(text);
	// A source that needs no change has the very command that `test` has built it with.
	if files::read(&source.path).as_ref() == Ok(&file.text.bytes) {
		return file;
	}
	if let Some(linkage) = &mut file.source.linkage {
		*linkage = linkage.clone().without(&["--extern="]);
		for unit in units.linked() {
			linkage.add_crate(&unit.name, &unit.about.files);
		}
	}
	file
}

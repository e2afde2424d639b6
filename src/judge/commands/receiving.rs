//! Saves a problem that `listen` has received, without replacing anything.

use super::start::{Start, Starter};
use crate::lookup::contests::{Contests, Entry};
use crate::lookup::options::{self, FILES, FOR, MEMORY_LIMIT, TIME_LIMIT};
use crate::problems;
use crate::starting::heading::is_letter;
use crate::starting::page::{Page, Sample};
use crate::system::{files, shown, Result};
use std::path::Path;

/// A problem of one of these names would be taken for something else, by the judge or by Windows.
const CONFUSING: &str = "test testdata failures unnamed bin src target main lib gen brute check interact con prn aux nul";

pub struct Receiver<'a> {
	starter: Starter<'a>,
	/// The ending of a source in the language that the user has chosen, if any.
	ending: Option<&'static str>,
	/// The batch of the problem that came last.
	batch: Option<String>,
}

impl<'a> Receiver<'a> {
	pub fn new(starter: Starter<'a>, ending: Option<&'static str>) -> Receiver<'a> {
		Receiver { starter, ending, batch: None }
	}

	/// Writes whatever the problem lacks, and returns a line on that.
	pub fn receive(&mut self, page: &Page) -> Result<String> {
		let start = self.place(page)?;
		let template = self.starter.template(&start)?;
		let mut contests = Contests::of(&self.starter.home())?;
		let is_new = !start.cases.exists();
		let mut notes = Vec::new();
		let mut written = write_missing(&start.cases.join("options"), &page.options())?;
		if self.starter.namesakes(&start).is_empty() {
			let draft = start.draft(&template);
			written += write_missing(&start.source, &draft.text)?;
			notes.extend(draft.note);
		}
		let mut differences = differences_in_options(page, &start.cases);
		written += write_samples(page, &start.cases, &mut differences)?;

		// A lone problem with no letter belongs to no contest.
		let letter = page.heading.letter();
		if letter.is_some() || page.batch.is_some() {
			let letter = letter.unwrap_or_default();
			let entry = Entry { contest: page.contest(), letter, name: start.name.clone() };
			contests.add(entry, page.batch.is_some() && page.batch == self.batch)?;
			self.batch.clone_from(&page.batch);
		}

		let source = shown(&start.source);
		let cases = shown(&start.cases);
		let summary = match (is_new, written, page.samples.len()) {
			(true, _, 0) => format!("created {source} and {cases}, with no samples"),
			(true, _, 1) => format!("created {source} and {cases}, with 1 sample"),
			(true, _, count) => format!("created {source} and {cases}, with {count} samples"),
			(false, 0, _) if differences.is_empty() => format!("{cases} has all of it already"),
			(false, 0, _) => format!("nothing in {cases} is replaced"),
			(false, 1, _) => format!("added 1 file that {} lacked", start.name),
			(false, count, _) => format!("added {count} files that {} lacked", start.name),
		};
		if page.is_interactive {
			let interactor = shown(&start.cases.join("interact.*"));
			notes.push(format!(
				"it is interactive, so it is only compiled unless you write an interactor, {interactor}"
			));
		}
		let parts = [vec![summary], differences, notes, page.notes.clone()].concat();
		let judge = page.judge.map(|judge| format!(" ({})", judge.title)).unwrap_or_default();
		Ok(format!("{}{judge}: {}", page.heading.title, parts.join("; ")))
	}

	/// Where an earlier click has put the problem, or else the first of its names that is free.
	fn place(&self, page: &Page) -> Result<Start> {
		let takes_rust = page.judge.is_none_or(|judge| judge.takes_rust);
		let ending = self.ending.unwrap_or(if takes_rust { "rs" } else { "cpp" });
		let names = page.heading.names();
		let testdata = self.starter.place(&names[0], ending)?.cases.with_file_name("");
		// An earlier release made a problem for each address, so there may be several to choose from.
		let mut at_other_address = None;
		for name in files::names_in(&testdata) {
			let brief = options::brief_in(&testdata.join(&name));
			let Some(heading) = brief.heading else { continue };
			if !page.is_saved_as(&heading, brief.judge) {
				continue;
			}
			if heading.address == page.heading.address {
				return self.starter.place(&name, ending);
			}
			at_other_address.get_or_insert(name);
		}
		if let Some(name) = at_other_address {
			return self.starter.place(&name, ending);
		}
		for name in &names {
			let start = self.starter.place(name, ending)?;
			let folders = [&start.cases, &testdata.with_file_name("failures").join(name)];
			let is_in_use = folders.iter().any(|path| path.symlink_metadata().is_ok())
				|| self.starter.is_taken(&start)
				|| !self.starter.namesakes(&start).is_empty();
			if !is_in_use && !is_confusing(name) {
				return Ok(start);
			}
		}
		Err(format!("all the names for its problem are taken: {}", names.join(", ")))
	}
}

fn is_confusing(name: &str) -> bool {
	CONFUSING.split(' ').any(|other| other == name)
		|| problems::find(name).is_some()
		|| is_letter(name)
}

/// A line for each flag that the page would set otherwise, with the way to take the page's.
fn differences_in_options(page: &Page, cases: &Path) -> Vec<String> {
	let saved = options::saved_in(cases);
	let file = shown(&cases.join("options"));
	let mut differences = Vec::new();
	for option in [TIME_LIMIT, MEMORY_LIMIT, FILES, FOR] {
		let flag = option.name;
		let old = saved.value(&option).map(|value| value.to_string_lossy());
		let new = page.flags.iter().find(|(name, _)| *name == flag).map(|(_, value)| value);
		match (old, new) {
			(Some(old), Some(new)) if old != *new => differences.push(format!(
				"{flag} differs, and is {old} here: to take the page's, write {flag} {new} in {file}"
			)),
			(None, Some(new)) => differences
				.push(format!("{flag} differs: to take the page's, add {flag} {new} to {file}")),
			// On a site that we do not know, the judge is the user's to name.
			(Some(old), None) if flag != FOR.name => differences.push(format!(
				"{flag} differs: the page has none, and to take that, remove {flag} {old} from {file}"
			)),
			_ => {}
		}
	}
	differences
}

/// Returns how many files it has written, and adds a line for each sample that was saved otherwise.
fn write_samples(page: &Page, cases: &Path, differences: &mut Vec<String>) -> Result<usize> {
	let path_of = |number: usize, ending: &str| cases.join(format!("sample-{number}.{ending}"));
	let mut written = 0;
	for (number, Sample { input, answer }) in (1..).zip(&page.samples) {
		let pair = [(path_of(number, "in"), input), (path_of(number, "out"), answer)];
		// If one of the two is another, the other would not go with it either.
		if pair.iter().any(|(path, text)| holds_other_text(path, text)) {
			let both = shown(&path_of(number, "*"));
			differences.push(format!(
				"sample {number} differs: to take the page's, delete {both} and click again"
			));
			continue;
		}
		for (path, text) in pair {
			written += write_missing(&path, text)?;
		}
	}
	let next = path_of(page.samples.len() + 1, "in");
	if !page.samples.is_empty() && next.exists() {
		differences.push(format!("the page has no {}: delete it if it is not yours", shown(&next)));
	}
	Ok(written)
}

fn holds_other_text(path: &Path, text: &str) -> bool {
	let is_same = |held: Vec<u8>| files::normalise(&held) == files::normalise(text.as_bytes());
	path.exists() && !files::read(path).is_ok_and(is_same)
}

/// Writes a file unless it exists, and returns how many files it has written.
fn write_missing(path: &Path, text: &str) -> Result<usize> {
	if path.symlink_metadata().is_ok() {
		return Ok(0);
	}
	files::write(path, text).map(|()| 1)
}

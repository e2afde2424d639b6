//! Which problem a bare letter means: the one of that letter in the latest contest received.
//!
//! `judge listen` keeps a record of the contests in `testdata/.contests`. Each line has a contest, a
//! letter and the name of a problem, with tabs between them, and the latest problem comes last.

use super::{problem::Problem, request::Request};
use crate::starting::heading::is_letter;
use crate::system::{files, shown, Result};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const RECORD: &str = "testdata/.contests";

pub struct Contests {
	/// The folder that holds the record's `testdata`.
	base: PathBuf,
	entries: Vec<Entry>,
}

pub struct Entry {
	/// A text that the problems of one contest share.
	pub contest: String,
	/// The problem's letter, in lower case. It is empty in a contest whose problems have no letters.
	pub letter: String,
	pub name: String,
}

/// The problem that a word means.
pub struct Meaning {
	pub problem: Rc<Problem>,
	/// A note for the user, if the word could have been meant for another problem.
	pub doubt: Option<String>,
}

impl Contests {
	pub fn of(base: &Path) -> Result<Contests> {
		let path = base.join(RECORD);
		let text = if path.exists() { files::read_text(&path)? } else { String::new() };
		let mut entries = Vec::new();
		for line in text.lines().filter(|line| !line.trim().is_empty()) {
			let [contest, letter, name] = Vec::from_iter(line.split('\t'))[..] else {
				return Err(format!("{} is damaged; delete it, and click again", shown(&path)));
			};
			entries.push(Entry {
				contest: contest.into(),
				letter: letter.into(),
				name: name.into(),
			});
		}
		Ok(Contests { base: base.into(), entries })
	}

	/// The name of the problem that has this letter in the latest contest.
	pub fn name_of(&self, letter: &str) -> Option<&str> {
		self.latest().find(|entry| entry.letter == letter).map(|entry| &*entry.name)
	}

	/// Makes the problem's contest the latest. If it came `with_last` by one click, it belongs to
	/// the contest of the last entry, whatever its page says.
	pub fn add(&mut self, mut new: Entry, with_last: bool) -> Result<()> {
		let is_free = new.letter.is_empty() || self.name_of(&new.letter).is_none();
		if with_last && is_free {
			if let Some(last) = self.entries.last() {
				new.contest.clone_from(&last.contest);
			}
		}
		// A contest has only one A, so a second one starts another contest under the same text.
		let is_rival = |old: &Entry| {
			old.contest == new.contest && old.letter == new.letter && old.name != new.name
		};
		let is_another = !new.letter.is_empty() && self.entries.iter().any(is_rival);
		self.entries
			.retain(|old| old.contest != new.contest || !(is_another || old.name == new.name));
		self.entries.push(new);
		let line =
			|Entry { contest, letter, name }: &Entry| format!("{contest}\t{letter}\t{name}\n");
		files::write(&self.base.join(RECORD), String::from_iter(self.entries.iter().map(line)))
	}

	fn latest(&self) -> impl Iterator<Item = &Entry> {
		let latest = self.entries.last().map(|entry| &entry.contest);
		self.entries.iter().filter(move |entry| Some(&entry.contest) == latest)
	}
}

/// What a word means if it is a letter, and a contest has been received here or further up.
pub fn meaning_of(request: &Request, word: &str) -> Result<Option<Meaning>> {
	let letter = word.to_lowercase();
	if !is_letter(&letter) {
		return Ok(None);
	}
	let base = request.workspace.around.iter().find(|base| base.join(RECORD).is_file());
	let Some(base) = base else { return Ok(None) };
	let contests = Contests::of(base)?;
	let own = request.named(word);
	let has_own = !own.sources.is_empty() || request.workspace.names().contains(word);
	let Some(name) = contests.name_of(&letter) else {
		if has_own {
			return Ok(None);
		}
		let names = Vec::from_iter(contests.latest().map(|entry| &*entry.name)).join(", ");
		let letter = word.to_uppercase();
		return Err(format!("the latest contest has no problem {letter} here, only {names}"));
	};
	let latest = request.named(name);
	// A problem of that name which lies further away than the contest is not the one meant.
	let is_own_near = files::absolute(&own.base).starts_with(files::absolute(base));
	if !has_own || !is_own_near || own == latest {
		return Ok(Some(Meaning { problem: latest, doubt: None }));
	}
	let own_file = own.sources.first().map_or(word.into(), |source| shown(source));
	let title =
		|problem: &Problem| problem.title().map(|it| format!(" ({it})")).unwrap_or_default();
	let other = format!("{name}{} of the latest contest", title(&latest));
	// An earlier release named what it received by the letter alone, and that was no choice of the user's.
	if own.title().is_some() {
		return Err(format!(
			"{word} could be {own_file}{} or {other}; name one of them",
			title(&own)
		));
	}
	let doubt = format!("{word} is your own {own_file}, and not {other}");
	Ok(Some(Meaning { problem: own, doubt: Some(doubt) }))
}

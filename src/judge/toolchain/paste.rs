//! Chooses the one file that stands for a source and its library.

use super::build::{BuildError, Recipe};
use super::inline::rust::crates::{self, Choices};
use super::inline::{comments, Text, Whole};
use super::language::RUST;
use crate::system::{shown, terminal, Result};

/// The least that any of `LIMITS` takes.
const SMALL: usize = 50_000;
/// In bytes, as far as they are known.
const LIMITS: [(&str, usize); 10] = [
	("SPOJ", SMALL),
	("CodeChef", SMALL),
	("HackerRank", SMALL),
	("Codeforces", 64 << 10),
	("DMOJ", 64 << 10),
	("CSES", 128_000),
	("Kattis", 128 << 10),
	("DOMjudge", 256 << 10),
	("AtCoder", 512 << 10),
	("Library Checker", 1 << 20),
];

pub fn judges_that_refuse(size: usize) -> Vec<&'static str> {
	LIMITS.iter().filter(|&&(_, limit)| size > limit).map(|&(judge, _)| judge).collect()
}

impl Recipe {
	/// With its library put in, to be built alone as an online judge would build it.
	pub fn into_one_file(self) -> Result<Recipe> {
		let Whole { text, left_to_judge, .. } = Whole::of(self.path())?;
		if !left_to_judge.is_empty() {
			let names = left_to_judge.join(", ");
			terminal::warn(&format!(
				"note: the online judge must have what -isystem gives here: {names}"
			));
		}
		let alone = Recipe { is_alone: true, ..self };
		if alone.language() != Some(&RUST) {
			return Ok(Recipe { text: Some(small_enough(text, false)), ..alone });
		}
		let choices = alone.crates_of(&text)?.unwrap_or_else(|| Choices::without_crates(&text));
		let texts = choices.texts.into_iter().map(|text| small_enough(text, true)).collect();
		Ok(alone.first_that_builds(Choices { texts, ..choices }))
	}

	/// A source that is to stand alone, or uses crates, becomes one file. Any other stays as it is.
	pub fn with_library(self) -> Result<Recipe> {
		if self.is_alone {
			return self.into_one_file();
		} else if self.language() != Some(&RUST) || !crates::is_in_package(self.path()) {
			return Ok(self);
		}
		// The compiler says best what is wrong with the modules.
		let Ok(Whole { text, .. }) = Whole::of(self.path()) else { return Ok(self) };
		let Some(choices) = self.crates_of(&text)? else { return Ok(self) };
		let texts = choices.texts.iter().map(comments::with_lines_of_source).collect();
		Ok(self.first_that_builds(Choices { texts, ..choices }))
	}

	/// That of one file. Rust is always UTF-8.
	pub fn rust_text(&self) -> Result<String> {
		String::from_utf8(self.bytes().into())
			.map_err(|_| format!("{} is not in UTF-8", shown(self.path())))
	}

	fn crates_of(&self, text: &Text) -> Result<Option<Choices>> {
		let choices = Choices::with_crates(self.path(), text);
		// If it builds, what looked like a crate's name was something else.
		if choices.is_err() && self.with_text(text).complaint().is_none() {
			return Ok(None);
		}
		choices
	}

	/// Tries each text in our edition, and then in any other that a crate is written in. If none
	/// builds, it takes the one that the compiler has least to say about.
	fn first_that_builds(self, Choices { mut texts, mut editions }: Choices) -> Recipe {
		texts.dedup_by(|one, other| one.bytes == other.bytes);
		// In 2015, the paths that we write would not be found.
		editions.retain(|edition| edition != "2021" && edition != "2015");
		if texts.len() == 1 && editions.is_empty() {
			return Recipe { text: texts.pop(), ..self };
		}
		let mut failures: Vec<(usize, Recipe)> = Vec::new();
		for (index, text) in texts.into_iter().enumerate() {
			for edition in [None].into_iter().chain(editions.iter().rev().cloned().map(Some)) {
				let recipe = Recipe { edition, ..self.with_text(&text) };
				if let Some(complaint) = recipe.complaint() {
					failures.push((complaint.len(), recipe));
					continue;
				}
				if index > 0 {
					terminal::warn(
						"note: the trimmed library does not compile, so the whole of it is used",
					);
				}
				if let Some(edition) = &recipe.edition {
					terminal::warn(&format!("note: this does not compile in edition 2021, so the online judge must offer {edition}"));
				}
				return recipe;
			}
		}
		failures.into_iter().min_by_key(|&(length, _)| length).map_or(self, |(_, recipe)| recipe)
	}

	fn with_text(&self, text: &Text) -> Recipe {
		Recipe { text: Some(text.clone()), ..self.clone() }
	}

	/// A build that works is kept, and so is not made twice.
	fn complaint(&self) -> Option<String> {
		let silent = Recipe { is_on_trial: false, ..self.clone() };
		match silent.attempt() {
			Ok(_) => None,
			Err(BuildError::Refused(said) | BuildError::CannotTry(said)) => Some(said),
		}
	}
}

/// Each step makes the library harder to read, so the second is taken only if it is enough.
fn small_enough(text: Text, is_rust: bool) -> Text {
	if text.bytes.len() <= SMALL {
		return text;
	}
	let squeezed = comments::squeezed(&text, is_rust);
	if squeezed.bytes.len() > SMALL && is_rust {
		let tightened = comments::tightened(&squeezed);
		if tightened.bytes.len() <= SMALL {
			return tightened;
		}
	}
	squeezed
}

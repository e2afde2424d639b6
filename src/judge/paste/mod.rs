//! A source and its library as one file.

mod c;
pub mod forms;
mod rust;
mod size;
mod whole;

pub use c::proof::fault as difference_from_source;
pub use size::shrink;

use crate::build::language::{PYTHON, RUST};
use crate::build::{OneFile, Recipe, Source};
use crate::syntax::Code;
use crate::system::{files, terminal, Result};

pub struct Paste {
	pub file: OneFile,
	/// Why it may not be the user's program. It is still the best that could be made.
	pub refusal: Option<String>,
	/// The crates that are left for the online judge to supply.
	pub left_out: Vec<String>,
}

impl Paste {
	pub fn of(file: OneFile) -> Paste {
		Paste { file, refusal: None, left_out: Vec::new() }
	}

	pub fn unless_refused(self) -> Result<OneFile> {
		self.refusal.map_or(Ok(self.file), Err)
	}
}

/// The online judge has these crates, or if none are given, those that the manifest lists.
pub fn for_judge(source: Source, has: Option<&[String]>) -> Result<Paste> {
	if *source.language == RUST {
		return rust::for_judge(source, has);
	}
	let source = Source { is_alone: true, ..source };
	if *source.language == PYTHON {
		return Ok(Paste::of(source.with_text(files::read(&source.path)?)));
	}
	let whole = c::headers::put_into(&source.path, source.language)?;
	if !whole.left_to_judge.is_empty() {
		let names = whole.left_to_judge.join(", ");
		terminal::warn(&format!("note: the online judge must have what /usr/local/include or -isystem gives here: {names}"));
	}
	Ok(Paste::of(source.with_text(whole.text)))
}

/// What is built to run a program. A source that is to stand alone is built as an online judge would.
pub fn to_run(recipe: Recipe) -> Result<Recipe> {
	match recipe {
		Recipe::File(source) if source.is_alone => {
			for_judge(source, None)?.unless_refused().map(Recipe::Text)
		}
		Recipe::File(source) if *source.language == RUST => rust::for_running(source),
		ready => Ok(ready),
	}
}

/// A Rust source with its modules put in, for a look at its code. It still reads the same files.
pub fn with_modules(source: &Source) -> Result<OneFile> {
	let text = rust::modules::with_modules(&source.path)?;
	Ok(source.with_text(text.edited(rust::relocation::included_files(&Code::of(&text)))))
}

//! A source and its library as one file.

mod c;
pub mod forms;
mod rust;
mod size;
mod whole;

pub use c::proof::fault as difference_from_source;
pub use size::shrink;

use crate::build::language::{PYTHON, RUST};
use crate::build::{crates::Crate, OneFile, Recipe, Source};
use crate::syntax::{Code, Text};
use crate::system::{files, terminal, Result};

pub struct Paste {
	pub file: OneFile,
	/// Why the file may not be the user's program. The file is still the best that could be made.
	pub refusal: Option<String>,
	/// The crates that are left for the online judge to supply.
	pub left_out: Vec<Crate>,
}

impl Paste {
	pub fn of(file: OneFile) -> Paste {
		Paste { file, refusal: None, left_out: Vec::new() }
	}

	pub fn unless_refused(self) -> Result<OneFile> {
		self.refusal.map_or(Ok(self.file), Err)
	}
}

/// The one file for a source that has been settled.
pub fn for_judge(source: Source) -> Result<Paste> {
	if *source.language == RUST {
		return rust::for_judge(source);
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

/// What `--force` copies of a source that cannot be pasted whole: Rust with its modules if they can
/// be found, and otherwise the text as it is.
pub fn as_far_as_possible(source: &Source) -> Result<OneFile> {
	let mut text = Text::source(&source.path)?;
	if *source.language == RUST {
		text = rust::modules::with_modules(&source.path).unwrap_or(text);
	}
	Ok(source.with_text(text))
}

/// What is built to run a settled recipe. Most are built as they lie. A source that is to stand alone
/// is pasted, and so are the crates that would print past a template's buffer.
pub fn to_run(recipe: Recipe) -> Result<Recipe> {
	match recipe {
		Recipe::File(source) if source.is_alone => {
			for_judge(source)?.unless_refused().map(Recipe::Text)
		}
		Recipe::File(source) if source.has_crates() => rust::for_running(source),
		ready => Ok(ready),
	}
}

/// A Rust source with its modules put in, for a look at its code. It still reads the same files.
pub fn with_modules(source: &Source) -> Result<OneFile> {
	Ok(source.with_text(anchored(&rust::modules::with_modules(&source.path)?)))
}

/// A crate with its modules put in, for a look at its code.
pub fn text_of_crate(about: &Crate) -> Result<Text> {
	Ok(anchored(&rust::modules::of_crate(&about.root, &Text::library(&about.root)?)?))
}

/// The text with a full path for each file that it includes, so that it can be compiled elsewhere.
fn anchored(text: &Text) -> Text {
	text.edited(rust::relocation::included_files(&Code::of(text)))
}

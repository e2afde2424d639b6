//! What a new problem starts as.

pub mod page;

use crate::build::language::{Language, C, CPP, PYTHON, RUST};
use crate::syntax::tokens::tokens;
use crate::system::{files, Result};
use std::path::Path;

/// In a template, this stands for the problem's name.
const PLACEHOLDER: &str = "{{NAME}}";

/// The case that every template solves as it is: each file's name, and its text.
pub const EXAMPLE: [(&str, &str); 2] =
	[("sample.in", "2\n3\n1 2 3\n2\n10 -4\n"), ("sample.out", "6\n6\n")];

pub const FULL: &str = include_str!("../../templates/full.rs");
pub const SIMPLE: &str = include_str!("../../templates/simple.rs");
const USUAL: [(&Language, &str); 4] = [
	(&RUST, FULL),
	(&C, include_str!("../../templates/template.c")),
	(&CPP, include_str!("../../templates/template.cpp")),
	(&PYTHON, include_str!("../../templates/template.py")),
];

/// The user's template for a source with this ending, if `folder` has one; or else our usual one.
pub fn usual(source: &Path, folder: Option<&Path>) -> Result<String> {
	let ending = source.extension().unwrap_or_default();
	match folder.map(|folder| folder.join("template").with_extension(ending)) {
		Some(own) if own.exists() => files::read_text(&own),
		_ => {
			let usual =
				USUAL.into_iter().find(|&(language, _)| Language::of(source) == Some(language));
			Ok(usual.map_or("", |(_, text)| text).into())
		}
	}
}

pub fn filled_in(template: &str, source: &Path) -> String {
	template.replace(PLACEHOLDER, &source.file_stem().unwrap_or_default().to_string_lossy())
}

/// Whether a source is still as it started, but for blanks and comments.
pub fn is_untouched(source: &Path, folder: Option<&Path>) -> bool {
	let is_rust = Language::of(source) == Some(&RUST);
	let essence = |text: &str| -> Vec<Vec<u8>> {
		tokens(text.as_bytes(), is_rust).iter().map(|token| token.text.to_vec()).collect()
	};
	let (Ok(text), Ok(usual)) = (files::read_text(source), usual(source, folder)) else {
		return false;
	};
	let written = essence(&text);
	[&usual, FULL, SIMPLE].iter().any(|it| essence(&filled_in(it, source)) == written)
}

/// Whether an input and its answer are still the example.
pub fn is_example(input: &Path, answer: &Path) -> bool {
	[input, answer].iter().zip(EXAMPLE).all(|(path, (name, text))| {
		path.ends_with(name) && files::start_of(path, text.len() as u64 + 1) == text.as_bytes()
	})
}

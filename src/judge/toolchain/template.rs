//! What a new problem starts as.

use super::inline::tokens::tokens;
use super::language::Language;
use crate::system::{files, Result};
use std::path::Path;

/// In a template, this stands for the problem's name.
const PLACEHOLDER: &str = "{{NAME}}";

/// The text of a new `source`: the user's template with that ending in `folder`, or else ours.
pub fn for_source(source: &Path, folder: Option<&Path>) -> Result<String> {
	let name = source.file_stem().unwrap_or_default().to_string_lossy();
	let ending = source.extension().unwrap_or_default();
	let text = match folder.map(|folder| folder.join("template").with_extension(ending)) {
		Some(own) if own.exists() => files::read_text(&own)?,
		_ => Language::of(source).map_or("", |language| language.template).into(),
	};
	Ok(text.replace(PLACEHOLDER, &name))
}

/// Whether a source is still as it started, but for blanks and comments.
pub fn is_untouched(source: &Path, folder: Option<&Path>) -> bool {
	let is_rust = source.extension() == Some("rs".as_ref());
	let essence = |text: String| -> Vec<Vec<u8>> {
		tokens(text.as_bytes(), is_rust).iter().map(|token| token.text.to_vec()).collect()
	};
	let start = for_source(source, folder).map(essence);
	start.is_ok() && start == files::read_text(source).map(essence)
}

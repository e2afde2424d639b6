//! Makes one file of a source and the user's own files that it names, as an online judge needs it.

mod c;
mod rust;
pub mod tokens;

use super::language::{Language, PYTHON, RUST};
use crate::system::{files, shown, Result};
use std::path::Path;

/// As in gcc. Only a circle of files gets this deep.
const MAX_DEPTH: usize = 200;
/// Sixteen times what the most generous judge takes.
const MAX_BYTES: usize = 16 << 20;

/// A source that names no file of the user's comes back byte for byte.
pub fn whole(source: &Path) -> Result<Vec<u8>> {
	let text = files::read(source)?;
	let mut whole = Whole::default();
	match Language::of(source) {
		Some(language) if *language == RUST => {
			rust::append(&mut whole, source, &text, source.parent().unwrap_or(source))?
		}
		Some(language) if *language != PYTHON => c::append(&mut whole, source, &text, language)?,
		_ => return Ok(text),
	}
	Ok(whole.text)
}

/// The same for Rust, which is always UTF-8.
pub fn text(source: &Path) -> Result<String> {
	String::from_utf8(whole(source)?).map_err(|_| format!("{} is not in UTF-8", shown(source)))
}

/// The one file, as far as it has got.
#[derive(Default)]
struct Whole {
	text: Vec<u8>,
	depth: usize,
	read_bytes: usize,
}

impl Whole {
	/// Reads a file for `append` to add.
	fn nest(
		&mut self,
		file: &Path,
		append: impl FnOnce(&mut Whole, &[u8]) -> Result<()>,
	) -> Result<()> {
		let text = files::read(file)?;
		self.read_bytes += text.len();
		if self.depth == MAX_DEPTH {
			let file = shown(file);
			return Err(format!("{file} is in a circle of files, or more than {MAX_DEPTH} deep"));
		} else if self.read_bytes > MAX_BYTES {
			return Err(format!(
				"with {}, the one file would pass the limit of 16 MiB",
				shown(file)
			));
		}
		self.depth += 1;
		append(self, text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&text))?;
		self.depth -= 1;
		if !self.text.ends_with(b"\n") {
			self.text.push(b'\n');
		}
		Ok(())
	}
}

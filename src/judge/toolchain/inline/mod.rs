//! Makes one file of a source and the library that it uses, as an online judge needs it.

mod c;
pub mod comments;
pub mod rust;
mod text;
pub mod tokens;

pub use text::Text;

use super::language::{Language, PYTHON, RUST};
use crate::system::{shown, Result};
use std::path::Path;

/// As in gcc. Only a circle of files gets this deep.
const MAX_DEPTH: usize = 200;
/// Sixteen times what the most generous judge takes.
const MAX_BYTES: usize = 16 << 20;

/// The one file, as far as it has got.
#[derive(Default)]
pub struct Whole {
	pub text: Text,
	/// The headers that were left in, since the judge is said to have them too.
	pub left_to_judge: Vec<String>,
	depth: usize,
}

impl Whole {
	/// With its modules or headers. A source that names none comes back byte for byte.
	pub fn of(source: &Path) -> Result<Whole> {
		let text = Text::source(source)?;
		let mut whole = Whole::default();
		match Language::of(source) {
			Some(language) if *language == RUST => {
				rust::modules::append(&mut whole, source, &text)?
			}
			Some(language) if *language != PYTHON => {
				c::append(&mut whole, source, &text, language)?
			}
			_ => whole.text = text,
		}
		Ok(whole)
	}

	/// Reads a file for `append` to add.
	fn nest(
		&mut self,
		file: &Path,
		append: impl FnOnce(&mut Whole, &Text) -> Result<()>,
	) -> Result<()> {
		let text = Text::library(file)?;
		let name = shown(file);
		if self.depth == MAX_DEPTH {
			return Err(format!("{name} is in a circle of files, or more than {MAX_DEPTH} deep"));
		} else if self.text.bytes.len() + text.bytes.len() > MAX_BYTES {
			return Err(format!("with {name}, the one file would pass the limit of 16 MiB"));
		}
		self.depth += 1;
		append(self, &text)?;
		self.depth -= 1;
		self.text.end_line();
		Ok(())
	}
}

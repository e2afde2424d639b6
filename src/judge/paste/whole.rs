//! A source with its modules or headers, as far as they have been put in.

use crate::syntax::Text;
use crate::system::{shown, Result};
use std::path::Path;

/// How deep files may nest, as in gcc. Only a circle of files gets this deep.
const MAX_DEPTH: usize = 200;
/// The limit on the one file, which is sixteen times what the most generous judge takes.
const MAX_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Whole {
	pub text: Text,
	/// The headers that were left in, since the judge is said to have them too.
	pub left_to_judge: Vec<String>,
	pub depth: usize,
}

impl Whole {
	/// Reads a file for `append` to add.
	pub fn nest(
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

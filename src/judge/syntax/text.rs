//! A text that is put together from files, and knows where each part came from.

use crate::system::{files, Result};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fmt, rc::Rc};

#[derive(Clone, Default)]
pub struct Text {
	pub bytes: Vec<u8>,
	/// The pieces of files that make up the text, in order. What is pushed counts as more of the
	/// piece before it.
	pieces: Vec<Piece>,
}

#[derive(Clone)]
struct Piece {
	start: usize,
	file: Rc<File>,
	start_in_file: usize,
}

struct File {
	path: PathBuf,
	bytes: Vec<u8>,
	line_starts: Vec<usize>,
	is_library: bool,
}

/// Puts `new` in place of some bytes.
pub struct Edit {
	pub place: Range<usize>,
	pub new: String,
}

impl<T: Into<Vec<u8>>> From<T> for Text {
	fn from(bytes: T) -> Text {
		Text { bytes: bytes.into(), pieces: Vec::new() }
	}
}

impl Text {
	pub fn source(path: &Path) -> Result<Text> {
		Ok(Text::of(path, files::read(path)?, false))
	}

	/// Reads a file of the library, without a byte-order mark, which may not stand in the middle of
	/// a text.
	pub fn library(path: &Path) -> Result<Text> {
		let bytes = files::read(path)?;
		let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes).to_vec();
		Ok(Text::of(path, bytes, true))
	}

	fn of(path: &Path, bytes: Vec<u8>, is_library: bool) -> Text {
		let line_starts = line_starts(&bytes);
		let file = File { path: path.into(), bytes: bytes.clone(), line_starts, is_library };
		Text { bytes, pieces: vec![Piece { start: 0, file: Rc::new(file), start_in_file: 0 }] }
	}

	pub fn push(&mut self, words: impl AsRef<[u8]>) {
		self.bytes.extend(words.as_ref());
	}

	/// Adds words that count as part of the library, though of no file, and not as more of what
	/// came before.
	pub fn push_generated(&mut self, words: &str) {
		self.copy(&Text::of("".as_ref(), Vec::new(), true), 0..0);
		self.push(words);
	}

	pub fn end_line(&mut self) {
		if !self.bytes.ends_with(b"\n") {
			self.push("\n");
		}
	}

	pub fn copy(&mut self, from: &Text, part: Range<usize>) {
		let first = from.pieces_up_to(part.start).len().saturating_sub(1);
		for piece in &from.pieces_up_to(part.end.saturating_sub(1).max(part.start))[first..] {
			let start = piece.start.max(part.start);
			self.pieces.push(Piece {
				start: self.bytes.len() + start - part.start,
				file: piece.file.clone(),
				start_in_file: piece.start_in_file + start - piece.start,
			});
		}
		self.push(&from.bytes[part]);
	}

	/// The text with these edits made. An edit within the place of another is passed over.
	pub fn edited(&self, mut edits: Vec<Edit>) -> Text {
		edits.sort_by_key(|edit| (edit.place.start, edit.place.end));
		let mut text = Text::default();
		let mut copied = 0;
		for Edit { place, new } in edits {
			if place.start >= copied {
				text.copy(self, copied..place.start);
				text.push(new);
				copied = place.end;
			}
		}
		text.copy(self, copied..self.bytes.len());
		text
	}

	fn pieces_up_to(&self, offset: usize) -> &[Piece] {
		&self.pieces[..self.pieces.partition_point(|piece| piece.start <= offset)]
	}

	pub fn is_library_at(&self, offset: usize) -> bool {
		self.pieces_up_to(offset).last().is_some_and(|piece| piece.file.is_library)
	}

	pub fn files(&self) -> impl Iterator<Item = &Path> {
		self.pieces.iter().map(|piece| &*piece.file.path)
	}

	/// The stretches that are not the source itself.
	pub fn library_parts(&self) -> Vec<Range<usize>> {
		let mut parts = Vec::new();
		let mut end = self.bytes.len();
		for run in
			self.pieces.chunk_by(|one, next| one.file.is_library == next.file.is_library).rev()
		{
			if run[0].file.is_library {
				parts.push(run[0].start..end);
			}
			end = run[0].start;
		}
		parts
	}

	/// The offset of a line and a column, which both count from 1.
	pub fn offset_at(&self, line: usize, column: usize) -> Option<usize> {
		self.offset_of(*line_starts(&self.bytes).get(line.checked_sub(1)?)?, column)
	}

	/// A message in which each `name:LINE:COLUMN` gives the user's own file, line and column.
	pub fn in_users_lines(&self, message: &str, name: &str) -> String {
		let opening = format!("{name}:");
		if !message.contains(&opening) || self.pieces.len() < 2 {
			return message.into();
		}
		let mut parts = message.split(&opening);
		let mut changed = parts.next().unwrap_or_default().to_string();
		let line_starts = line_starts(&self.bytes);
		for part in parts {
			let origin = || {
				let (line, rest) = part.split_once(':')?;
				let (column, rest) =
					rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
				let start = line_starts.get(line.parse::<usize>().ok()?.checked_sub(1)?)?;
				let offset = self.offset_of(*start, column.parse().ok()?)?;
				Some(format!("{}{rest}", self.origin(offset)?))
			};
			changed += &origin().unwrap_or_else(|| format!("{opening}{part}"));
		}
		changed
	}

	/// The offset of a column, which counts characters from 1. A column past the end of its line,
	/// as compilers give after tabs, stays on that line.
	fn offset_of(&self, line_start: usize, column: usize) -> Option<usize> {
		let line = (line_start..self.bytes.len()).take_while(|&at| self.bytes[at] != b'\n');
		line.filter(|&at| starts_character(&self.bytes[at])).take(column).last()
	}

	pub fn origin(&self, offset: usize) -> Option<Origin<'_>> {
		let Piece { start, file, start_in_file } = self.pieces_up_to(offset).last()?;
		let offset = file.bytes.len().min(start_in_file + offset - start);
		let line = file.line_starts.partition_point(|&start| start <= offset);
		let before = &file.bytes[file.line_starts[line - 1]..offset];
		Some(Origin { file: &file.path, line, offset, before, after: &file.bytes[offset..] })
	}
}

/// A place in a file of the user's.
pub struct Origin<'a> {
	pub file: &'a Path,
	pub line: usize,
	pub offset: usize,
	/// What stands before the place on its line.
	before: &'a [u8],
	/// The rest of the file, from this place on.
	pub after: &'a [u8],
}

impl fmt::Display for Origin<'_> {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		let column = self.before.iter().filter(|byte| starts_character(byte)).count() + 1;
		write!(out, "{}:{}:{column}", self.file.display(), self.line)
	}
}

fn line_starts(bytes: &[u8]) -> Vec<usize> {
	(0..=bytes.len()).filter(|&start| start == 0 || bytes[start - 1] == b'\n').collect()
}

/// In UTF-8, only the later bytes of a character start with the bits 10.
fn starts_character(byte: &u8) -> bool {
	byte >> 6 != 0b10
}

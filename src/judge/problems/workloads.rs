//! What the benchmark runs.

use super::{Amount, Problem};
use crate::system::{with_path, Result, Rng};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// A program to time ours against: its name, its language's extension, and its source.
pub type Rival = (&'static str, &'static str, &'static str);

/// The floor for every problem.
pub const READ_ONLY: Rival = ("read only", "rs", include_str!("read_only.rs"));

pub struct Workload {
	pub name: &'static str,
	pub about: &'static str,
	input: Source,
}

enum Source {
	Generated { kind: &'static str, amount: Amount, line_end: &'static str },
	Given(&'static str),
}

pub const fn generated(
	name: &'static str,
	about: &'static str,
	kind: &'static str,
	[size, cases]: [usize; 2],
) -> Workload {
	Workload {
		name,
		about,
		input: Source::Generated { kind, amount: Amount { size, cases }, line_end: "\n" },
	}
}

pub const fn crlf([size, cases]: [usize; 2]) -> Workload {
	let input =
		Source::Generated { kind: "random", amount: Amount { size, cases }, line_end: "\r\n" };
	Workload { name: "crlf", about: "ordinary, with CRLF", input }
}

pub const fn sample(text: &'static str) -> Workload {
	Workload {
		name: "sample",
		about: "the sample alone, where start-up dominates",
		input: Source::Given(text),
	}
}

impl Workload {
	/// Returns the file's size.
	pub fn write(&self, problem: &Problem, path: &Path) -> Result<u64> {
		let mut file = BufWriter::new(File::create(path).map_err(with_path(path))?);
		let written = match self.input {
			Source::Given(text) => file.write_all(text.as_bytes()),
			Source::Generated { kind, amount, line_end } => {
				let kind = problem.kind(kind)?;
				(kind.write)(
					amount,
					&mut Rng::new(1, 0),
					&mut LineEnds { output: &mut file, line_end },
				)
			}
		};
		let size = written.and_then(|()| file.flush()).and_then(|()| path.metadata());
		Ok(size.map_err(with_path(path))?.len())
	}
}

/// Passes text on with another line end.
struct LineEnds<'a, W> {
	output: &'a mut W,
	line_end: &'static str,
}

impl<W: Write> Write for LineEnds<'_, W> {
	fn write(&mut self, text: &[u8]) -> io::Result<usize> {
		for (index, piece) in text.split(|&byte| byte == b'\n').enumerate() {
			self.output.write_all(if index > 0 { self.line_end.as_bytes() } else { b"" })?;
			self.output.write_all(piece)?;
		}
		Ok(text.len())
	}

	fn flush(&mut self) -> io::Result<()> {
		self.output.flush()
	}
}

//! What the benchmark runs.

use crate::problems::{self, Amount};
use crate::project::blame;
use crate::rng::Rng;
use crate::Result;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub struct Suite {
	pub problem: &'static str,
	/// The source of a solution with `read_to_string`, `parse` and `BufWriter`.
	pub idiomatic: &'static str,
	pub workloads: &'static [Workload],
}

pub struct Workload {
	pub name: &'static str,
	pub about: &'static str,
	input: Source,
}

enum Source {
	Generated { kind: &'static str, amount: Amount, line_end: &'static str },
	Given(&'static str),
}

const fn generated(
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

const fn crlf([size, cases]: [usize; 2]) -> Workload {
	let input =
		Source::Generated { kind: "random", amount: Amount { size, cases }, line_end: "\r\n" };
	Workload { name: "crlf", about: "ordinary, with CRLF", input }
}

const fn sample(text: &'static str) -> Workload {
	Workload {
		name: "sample",
		about: "the sample alone, where start-up dominates",
		input: Source::Given(text),
	}
}

pub const SUITES: [Suite; 2] = [
	Suite {
		problem: "egocentrics",
		idiomatic: include_str!("rivals/idiomatic_egocentrics.rs"),
		workloads: &[
			generated("ordinary", "500 cities of N = 100", "random", [100, 500]),
			generated("tenfold", "5,000 cities of N = 100", "random", [100, 5_000]),
			generated("tiny", "400,000 cities of N = 1 to 5", "mixed", [5, 400_000]),
			generated("zeros", "100 all-zero cities, where output dominates", "zeros", [100, 100]),
			crlf([100, 500]),
			sample(include_str!("../../testdata/egocentrics/sample.in")),
		],
	},
	Suite {
		problem: "magic_squares",
		idiomatic: include_str!("rivals/idiomatic_magic_squares.rs"),
		workloads: &[
			generated("ordinary", "35,000 squares", "random", [35_000, 1]),
			generated("tenfold", "350,000 squares", "random", [350_000, 1]),
			generated("free-form", "50,000 squares with single spaces", "free-form", [50_000, 1]),
			crlf([35_000, 1]),
			sample(include_str!("../../testdata/magic_squares/sample.in")),
		],
	},
];

impl Workload {
	/// Returns the file's size.
	pub fn write(&self, problem: &str, path: &Path) -> Result<u64> {
		let mut file = BufWriter::new(File::create(path).map_err(blame(path))?);
		let written = match self.input {
			Source::Given(text) => file.write_all(text.as_bytes()),
			Source::Generated { kind, amount, line_end } => {
				let kind = problems::choose(Some(problem))?.kind(kind)?;
				(kind.write)(
					amount,
					&mut Rng::new(1, 0),
					&mut LineEnds { output: &mut file, line_end },
				)
			}
		};
		let size = written.and_then(|()| file.flush()).and_then(|()| path.metadata());
		Ok(size.map_err(blame(path))?.len())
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

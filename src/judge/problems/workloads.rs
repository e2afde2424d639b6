//! What the benchmark runs.

use super::{Amount, Problem};
use crate::system::{with_path, Result, Rng};
use std::io::{BufWriter, Write};
use std::{fs::File, path::Path};

/// A program to time ours against: its name, its language's extension, and its source.
pub type Rival = (&'static str, &'static str, &'static str);
/// The floor for every problem.
pub const READ_ONLY: Rival = ("read only", "rs", include_str!("read_only.rs"));

/// A name, a description and an input.
pub struct Workload(pub &'static str, pub &'static str, pub Source);

pub enum Source {
	/// A kind of input, its size and its number of cases.
	Generated(&'static str, usize, usize),
	Crlf(&'static str, usize, usize),
	Given(&'static str),
}

impl Source {
	/// Returns the file's size.
	pub fn write(&self, problem: &Problem, path: &Path) -> Result<u64> {
		let (mut file, rng) = (File::create(path).map_err(with_path(path))?, &mut Rng::new(1, 0));
		let written = match *self {
			Source::Given(text) => file.write_all(text.as_bytes()),
			Source::Crlf(kind, size, cases) => {
				let text = problem.text(problem.kind(kind)?, Amount { size, cases }, rng);
				file.write_all(text.replace('\n', "\r\n").as_bytes())
			}
			Source::Generated(kind, size, cases) => {
				let (amount, mut file) = (Amount { size, cases }, BufWriter::new(file));
				(problem.generate)(kind, amount, rng, &mut file).and_then(|()| file.flush())
			}
		};
		Ok(written.and_then(|()| path.metadata()).map_err(with_path(path))?.len())
	}
}

//! What the benchmark runs.

use super::{in_memory, Amount, Generate};
use crate::system::{with_path, Result, Rng};
use std::io::{BufWriter, Write};
use std::{fs::File, path::Path};

pub struct Bench {
	pub name: &'static str,
	pub generate: Generate,
	pub workloads: &'static [Workload],
	pub rivals: &'static [Rival<'static>],
}

/// A program to time ours against.
#[derive(Clone, Copy)]
pub struct Rival<'a> {
	pub name: &'static str,
	/// The extension of the rival's language.
	pub extension: &'static str,
	pub source: &'a str,
}

/// A program that only reads its input, which is the floor for every problem.
pub const READ_ONLY: Rival =
	Rival { name: "read only", extension: "rs", source: include_str!("read_only.rs") };

pub struct Workload {
	pub name: &'static str,
	pub about: &'static str,
	pub source: Source,
}

pub const fn workload(name: &'static str, about: &'static str, source: Source) -> Workload {
	Workload { name, about, source }
}

pub enum Source {
	/// A kind of input, its size and its number of cases.
	Generated(&'static str, usize, usize),
	Crlf(&'static str, usize, usize),
	Given(&'static str),
}

impl Source {
	/// Writes the input, and returns the file's size.
	pub fn write(&self, generate: Generate, path: &Path) -> Result<u64> {
		let mut file = File::create(path).map_err(with_path(path))?;
		let rng = &mut Rng::new(1, 0);
		let written = match *self {
			Source::Given(text) => file.write_all(text.as_bytes()),
			Source::Crlf(kind, size, cases) => {
				let text = in_memory(|output| generate(kind, Amount { size, cases }, rng, output));
				file.write_all(text.replace('\n', "\r\n").as_bytes())
			}
			Source::Generated(kind, size, cases) => {
				let mut file = BufWriter::new(file);
				generate(kind, Amount { size, cases }, rng, &mut file).and_then(|()| file.flush())
			}
		};
		Ok(written.and_then(|()| path.metadata()).map_err(with_path(path))?.len())
	}
}

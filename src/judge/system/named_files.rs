//! Runs a program that may use files in place of stdin and stdout.

use super::run::Ending;
use super::{files, process, Input, Limits, Output, Program, Result, Run, Scratch};
use std::path::Path;

/// A side with no name stays on its usual stream.
#[derive(Clone, Default)]
pub struct NamedFiles {
	pub input: Option<String>,
	pub output: Option<String>,
}

/// A run, and what it left in its folder.
pub struct RunInFolder {
	pub run: Run,
	/// The named output, if the program wrote it.
	pub written: Option<Vec<u8>>,
	/// Advice for a program that wrote some other file.
	pub advice: Option<String>,
}

impl RunInFolder {
	pub fn output(&self) -> &[u8] {
		self.written.as_ref().unwrap_or(&self.run.stdout)
	}
}

impl NamedFiles {
	/// Takes two plain names. An empty one or `-` stands for the usual stream.
	pub fn new(input: &str, output: &str) -> Result<NamedFiles> {
		let file = |name: &str| match name {
			"" | "-" | "stdin" | "stdout" => Ok(None),
			_ if Path::new(name).file_name() == Some(name.as_ref()) => Ok(Some(name.to_string())),
			_ => Err(format!("{name:?} is no plain name for a file")),
		};
		let files = NamedFiles { input: file(input)?, output: file(output)? };
		if files.input.is_some() && files.input == files.output {
			return Err(format!("the input and the output cannot both be {input:?}"));
		}
		Ok(files)
	}

	pub fn names(&self) -> Vec<&String> {
		self.input.iter().chain(&self.output).collect()
	}

	/// What the program on trial finds on stdin: nothing, if its input has a name.
	pub fn stdin<'a>(&self, usual: Input<'a>) -> Input<'a> {
		if self.input.is_some() {
			return Input::Empty;
		}
		usual
	}

	/// Runs the program in a new folder, which holds `input` if that has a name.
	pub fn run(
		&self,
		program: &Program,
		input: &Path,
		stdin: Input,
		output: Output,
		limits: Limits,
	) -> Result<RunInFolder> {
		let folder = Scratch::new()?;
		if let Some(name) = &self.input {
			files::write(&folder.path().join(name), files::read(input)?)?;
		}
		let mut run = process::run(program.command(Some(&folder)), stdin, output, limits)?;
		let mut written = None;
		if let Some(path) = self.output.as_ref().map(|name| folder.path().join(name)) {
			if path.metadata().is_ok_and(|file| file.len() > files::MAX_BYTES) {
				run.ending = Ending::Flooded;
			} else if path.is_file() {
				written = Some(files::read(&path)?);
			}
		}
		let other = files::names_in(folder.path()).find(|name| !self.names().contains(&name));
		let advice = other.map(|name| {
			format!("the program wrote {name}; if that is its output, give --files IN,OUT")
		});
		Ok(RunInFolder { run, written, advice })
	}
}

//! A command as words. No shell ever sees it.

use super::process::{self, Input, Output};
use super::{Result, Run, Scratch};
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::{fmt, process::Command, time::Duration};

#[derive(Clone)]
pub struct Program {
	pub path: OsString,
	pub arguments: Vec<OsString>,
	/// Whether the program runs in an empty folder, where it can harm no file of the user's.
	pub is_confined: bool,
	/// The folder that the program runs in, if that is not ours.
	pub working_folder: Option<PathBuf>,
	/// Variables of the environment that the program is not given.
	pub unset: &'static [&'static str],
	/// Variables that the program is given besides ours.
	pub set: Vec<(String, String)>,
	/// Where the program was built. The folder lasts as long as the program does.
	pub folder: Option<Scratch>,
}

impl Program {
	pub fn at(path: impl AsRef<OsStr>) -> Program {
		Program {
			path: path.as_ref().into(),
			arguments: Vec::new(),
			is_confined: false,
			working_folder: None,
			unset: &[],
			set: Vec::new(),
			folder: None,
		}
	}

	/// The program with more arguments.
	pub fn with(&self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
		let mut program = self.clone();
		program.arguments.extend(words.into_iter().map(Into::into));
		program
	}

	/// The program as it runs in a folder of its own. The words that name files here become
	/// absolute, other than `own_files`, which it will have there.
	pub fn confined(&self, own_files: &[&String]) -> Program {
		let anchor = |word: &OsString, may_be_bare: bool| {
			let path = Path::new(word);
			let is_path = (word.to_string_lossy().contains(path::is_separator) || word == ".")
				&& path.exists();
			match path::absolute(path) {
				_ if may_be_bare
					&& own_files
						.iter()
						.any(|own| path.strip_prefix(".").unwrap_or(path) == Path::new(own)) =>
				{
					word.clone()
				}
				Ok(absolute) if is_path || (may_be_bare && path.is_file()) => absolute.into(),
				_ => word.clone(),
			}
		};
		Program {
			path: anchor(&self.path, false),
			arguments: self.arguments.iter().map(|word| anchor(word, true)).collect(),
			is_confined: true,
			working_folder: None,
			unset: self.unset,
			set: self.set.clone(),
			folder: self.folder.clone(),
		}
	}

	pub fn run(&self, input: Input, output: Output, time_limit: Duration) -> Result<Run> {
		process::without_pause(|| {
			let folder = if self.is_confined { Some(Scratch::new()?) } else { None };
			process::run(self.command(folder.as_ref()), input, output, time_limit.into())
		})
	}

	/// The command that starts the program, in `folder` if it is confined.
	pub fn command(&self, folder: Option<&Scratch>) -> Command {
		let mut command = Command::new(&self.path);
		command.args(&self.arguments);
		if let (Some(folder), true) = (folder, self.is_confined) {
			command.current_dir(folder.path());
		} else if let Some(folder) = &self.working_folder {
			command.current_dir(folder);
		}
		for name in self.unset {
			command.env_remove(name);
		}
		command.envs(self.set.iter().cloned());
		// To a judge, memory that is never freed is no fault.
		if std::env::var_os("ASAN_OPTIONS").is_none() {
			command.env("ASAN_OPTIONS", "detect_leaks=0");
		}
		command
	}
}

/// Shows a program as it would be typed.
impl fmt::Display for Program {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		let words = [&self.path].into_iter().chain(&self.arguments);
		out.write_str(&Vec::from_iter(words.map(|word| shell_word(word))).join(" "))
	}
}

/// Quotes a word of a command that we suggest, so that it stays text when pasted.
pub fn shell_word(word: &OsStr) -> String {
	let bytes = word.as_encoded_bytes();
	let word = word.to_string_lossy();
	let is_plain = |each: char| each.is_alphanumeric() || "_-./=:,+".contains(each);
	if !word.is_empty() && word.chars().all(is_plain) {
		word.to_string()
	} else if word.contains(char::is_control) || word.as_bytes() != bytes {
		format!("$'{}'", bytes.escape_ascii())
	} else {
		format!("'{}'", word.replace('\'', r"'\''"))
	}
}

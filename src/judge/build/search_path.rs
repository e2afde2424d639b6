//! Where the user's tools look for files that an online judge will not have.

use super::language::{Language, C};
use crate::system::{files, Program};
use std::env;
use std::path::{Path, PathBuf};

/// The variables that name folders in which a tool looks for files.
pub const VARIABLES: &[&str] = &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "PYTHONPATH"];
/// The flags that name such folders. A value is joined to its flag, or is the next word.
const FOLDER_FLAGS: [&str; 4] = ["-I", "--include-directory", "-iquote", "-idirafter"];
const FILE_FLAGS: [&str; 6] = ["-include", "--include", "-imacros", "--imacros", "-L", "--extern"];
/// The flags that define names.
const NAME_FLAGS: [&str; 6] = ["-D", "-U", "--define-macro", "-Wp,-D", "-Wp,-include", "--cfg"];
/// The compiler looks here by itself, for what has been installed on this machine.
const INSTALLED: &str = "/usr/local/include";
const LINKED_FILES: [&str; 5] = ["o", "a", "c", "cc", "cpp"];

pub enum Header {
	Users(PathBuf),
	/// The name of a header that lies in a folder of the system's, which means that the judge must
	/// have it too.
	Judges(String),
}

/// Folders of headers.
pub struct SearchPath {
	for_quotes: Vec<PathBuf>,
	/// The folders that are searched for any header, in the compiler's order.
	for_all: Vec<PathBuf>,
	of_system: Vec<PathBuf>,
}

impl SearchPath {
	pub fn of(language: &Language) -> SearchPath {
		let mut tool = language.tool();
		let in_variable = |name: &str| {
			let value = env::var_os(name).filter(|value| !value.is_empty());
			value.map_or(Vec::new(), |value| env::split_paths(&value).collect())
		};
		let for_quotes = take(&mut tool, &["-iquote"]);
		let mut of_system = take(&mut tool, &["-isystem"]);
		let mut for_all = take(&mut tool, &["-I", "--include-directory"]);
		for_all.extend(in_variable("CPATH"));
		// The compiler takes a folder for the system's if it is given both ways.
		for_all.retain(|folder| !of_system.iter().any(|other| files::is_same(folder, other)));
		for_all.extend(of_system.clone());
		for_all.extend(in_variable(if *language == C {
			"C_INCLUDE_PATH"
		} else {
			"CPLUS_INCLUDE_PATH"
		}));
		for_all.retain(|folder| !files::is_same(folder, "/usr/include".as_ref()));
		for_all.push(INSTALLED.into());
		of_system.push(INSTALLED.into());
		SearchPath { for_quotes, for_all, of_system }
	}

	/// Finds a header. For a name in quotes, `beside` is the folder of the file that includes it.
	pub fn find(&self, name: &str, beside: Option<&Path>) -> Option<Header> {
		let mut folders = Vec::from_iter(beside);
		if beside.is_some() {
			folders.extend(self.for_quotes.iter().map(PathBuf::as_path));
		}
		folders.extend(self.for_all.iter().map(PathBuf::as_path));
		let folder = folders.into_iter().find(|folder| folder.join(name).is_file())?;
		if Some(folder) != beside && self.of_system.iter().any(|other| other == folder) {
			return Some(Header::Judges(name.into()));
		}
		Some(Header::Users(folder.join(name)))
	}
}

/// A tool that is given no file and no name of the user's, but may still look in the user's folders.
pub fn without_files(mut tool: Program) -> Program {
	take(&mut tool, &FILE_FLAGS);
	take(&mut tool, &NAME_FLAGS);
	let is_linked = |word: &Path| {
		word.is_file()
			&& LINKED_FILES.iter().any(|ending| word.extension() == Some(ending.as_ref()))
	};
	tool.arguments.retain(|word| !is_linked(word.as_ref()));
	tool
}

/// A tool that is shown nothing of the user's.
pub fn alone(tool: Program) -> Program {
	let mut tool = without_files(tool);
	take(&mut tool, &FOLDER_FLAGS);
	Program { unset: VARIABLES, ..tool }
}

/// Removes these flags from a tool's words, and returns their values.
pub fn take(tool: &mut Program, flags: &[&str]) -> Vec<PathBuf> {
	let mut values = Vec::new();
	let mut words = std::mem::take(&mut tool.arguments).into_iter();
	while let Some(word) = words.next() {
		// `--include` is not the start of `--include-directory`.
		match flags.iter().find_map(|flag| word.to_str()?.strip_prefix(flag)) {
			Some("") => values.extend(words.next().map(PathBuf::from)),
			Some(value) if !value.starts_with("-dir") => {
				values.push(value.trim_start_matches('=').into())
			}
			_ => tool.arguments.push(word),
		}
	}
	values
}

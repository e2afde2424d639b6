//! Makes a program of a Python source. Nothing is compiled, so the one on trial is run from a copy:
//! otherwise, saving it would change the program between two cases.

use super::compiler::{compile, Built};
use crate::system::{files, os, with_path, Program};
use std::fs;
use std::path::{Path, PathBuf};

const CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec')";
const LAUNCHER: &str = include_str!("launcher.py");

#[derive(PartialEq)]
pub enum Role {
	InPlace,
	FromCopy,
	/// The program runs from a copy, and may import no file of the user's.
	Alone,
}

/// `source` has the text of `original`. `folder` is empty, and lasts as long as the program.
pub fn build(tool: Program, role: Role, original: &Path, source: &Path, folder: &Path) -> Built {
	let source = Path::new(".").join(source);
	let text = files::read(&source)?;
	let copy = folder.join("source");
	files::write(&copy, &text)?;
	let is_script = text.starts_with(b"#!") && os::is_executable(original);
	if !is_script {
		compile(&tool.with(["-c", CHECK]).with([&copy, original]))?;
	}
	if role == Role::InPlace {
		return Ok(if is_script { Program::at(source) } else { tool.with([source]) });
	}
	let launcher = folder.join("launcher");
	let first_line = String::from_utf8_lossy(&text).lines().next().unwrap_or_default().to_string();
	let words =
		[source.as_os_str(), if role == Role::Alone { "alone" } else { "with-modules" }.as_ref()];
	if !is_script {
		files::write(&launcher, LAUNCHER)?;
		return Ok(tool.with([&launcher]).with(words));
	}
	let mut program = Program::at(&copy);
	if first_line.contains("python") || first_line.contains("pypy") {
		files::write(&launcher, format!("{first_line}\n{LAUNCHER}"))?;
		program = Program::at(&launcher).with(words);
	}
	program.unset = tool.unset;
	let allow = |original: fs::Metadata| fs::set_permissions(&program.path, original.permissions());
	original.metadata().and_then(allow).map_err(with_path(original))?;
	Ok(program)
}

/// The files beside a source that it may import.
pub fn modules_beside(source: &Path) -> Vec<PathBuf> {
	let text = files::read_text(source).unwrap_or_default();
	let imports = text.lines().filter(|line| line.contains("import"));
	let words = imports.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
	let modules = words.map(|word| source.with_file_name(format!("{word}.py")));
	modules.filter(|module| module.is_file()).collect()
}

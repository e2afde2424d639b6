//! Where things are: the checkout, its sources, their cases and their executables.

use crate::system::error::Result;
use crate::system::files::with_path;
use crate::system::process::Program;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The checkout around the working folder or around this executable; failing that, the one that
/// `cargo install` built from.
fn root() -> PathBuf {
	let here = env::current_dir().unwrap_or_default();
	let executable = env::current_exe().unwrap_or_default();
	let built_from = Path::new(env!("CARGO_MANIFEST_DIR"));
	let mut candidates = here.ancestors().chain(executable.ancestors()).chain([built_from]);
	let is_checkout =
		|folder: &&Path| folder.join("testdata").is_dir() && folder.join("src/bin").is_dir();
	// Relative where possible, so that paths print short.
	let found = candidates.find(is_checkout).unwrap_or(&here);
	found.strip_prefix(&here).unwrap_or(found).to_path_buf()
}

/// Whether the checkout is the one that the user is in.
pub fn is_in_checkout() -> bool {
	let root = root();
	root.join("src/bin").is_dir()
		&& env::current_dir().is_ok_and(|here| here.starts_with(here.join(&root)))
}

pub fn source(problem: &str) -> PathBuf {
	root().join("src/bin").join(format!("{problem}.rs"))
}

pub fn read_source(problem: &str) -> Result<String> {
	let path = source(problem);
	fs::read_to_string(&path).map_err(with_path(&path))
}

/// Where a C export goes: git ignores all of `bin`.
pub fn exported(problem: &str) -> PathBuf {
	root().join("bin").join(format!("{problem}.c"))
}

/// A `testdata` folder of the user's own, in the working folder, comes first.
pub fn testdata(problem: &str) -> PathBuf {
	let local = Path::new("testdata").join(problem);
	if local.is_dir() {
		local
	} else {
		root().join(local)
	}
}

/// The names of the sources in `src/bin`.
pub fn submissions() -> impl Iterator<Item = String> {
	let files = fs::read_dir(root().join("src/bin")).into_iter().flatten().flatten();
	let names =
		files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rs")?.into()));
	names.filter(|name: &String| !name.starts_with('.'))
}

/// The user's program if there is one, or else our submission, which lies beside this executable.
pub fn program_for(problem: &str, users: Option<&Program>) -> Result<Program> {
	if let Some(program) = users {
		return Ok(program.clone());
	}
	let judge =
		env::current_exe().map_err(|error| format!("cannot find the judge itself: {error}"))?;
	let path = judge.with_file_name(format!("{problem}{}", env::consts::EXE_SUFFIX));
	if !path.is_file() {
		return Err(format!("{} is not built; run make", path.display()));
	}
	Ok(Program::at(&path))
}

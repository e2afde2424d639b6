//! Where things are: the checkout, its sources, their cases and their executables.

use crate::system::{shown, with_path, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Where a checkout is looked for: round the working folder, round this executable, and where
/// `cargo install` built it.
fn starting_points() -> [PathBuf; 3] {
	let [here, executable] =
		[env::current_dir(), env::current_exe()].map(|path| path.unwrap_or_default());
	[here, executable.parent().unwrap_or(&executable).into(), env!("CARGO_MANIFEST_DIR").into()]
}

fn root() -> PathBuf {
	let [here, beside, built_from] = starting_points();
	let mut candidates = here.ancestors().chain(beside.ancestors()).chain([&*built_from]);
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

/// A version in C for UVa, which a problem may have.
pub fn uva_source(problem: &str) -> PathBuf {
	root().join("src/uva").join(format!("{problem}.c"))
}

/// Where builds are kept, if there is a checkout.
pub fn builds() -> Option<PathBuf> {
	Some(root()).filter(|root| root.join("src/bin").is_dir()).map(|root| root.join("target/judged"))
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

/// `testdata(problem)`, which must exist.
pub fn saved_cases(problem: &str) -> Result<PathBuf> {
	let places = starting_points().map(|place| shown(&place)).join(", ");
	let advice = "run the judge in a checkout, or name your cases: judge test PROBLEM FOLDER";
	let missing = format!("found no testdata/{problem} in or above {places}; {advice}");
	Some(testdata(problem)).filter(|folder| folder.is_dir()).ok_or(missing)
}

/// Whether `input` is among the problem's saved cases or saved failures.
pub fn holds(problem: &str, input: &Path) -> bool {
	let folders = [testdata(problem), Path::new("failures").join(problem)];
	let holds = |folder: PathBuf| input.canonicalize().is_ok_and(|input| input.starts_with(folder));
	folders.iter().flat_map(|folder| folder.canonicalize()).any(holds)
}

/// The names of the sources in `src/bin`.
pub fn submissions() -> impl Iterator<Item = String> {
	names_in(&root().join("src/bin")).filter_map(|name| Some(name.strip_suffix(".rs")?.into()))
}

/// The problems that have a folder of cases, whether or not they have a source.
pub fn with_cases() -> impl Iterator<Item = String> {
	let names = names_in(Path::new("testdata")).chain(names_in(&root().join("testdata")));
	names.filter(|name| testdata(name).is_dir())
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> {
	let files = fs::read_dir(folder).into_iter().flatten().flatten();
	let names = files.flat_map(|file| file.file_name().into_string());
	names.filter(|name| !name.starts_with('.'))
}

//! Where the checkout is, and the folders that the judge uses outside one.

use crate::system::{files, shown};
use std::env;
use std::path::{Path, PathBuf};

/// Where a checkout is looked for: round the working folder, round this executable, and where
/// `cargo install` built it.
fn starting_points() -> [PathBuf; 3] {
	let here = env::current_dir().unwrap_or_default();
	let executable = env::current_exe().unwrap_or_default();
	[here, executable.parent().unwrap_or(&executable).into(), env!("CARGO_MANIFEST_DIR").into()]
}

pub fn places_searched() -> String {
	starting_points().map(|place| shown(&place)).join(", ")
}

pub fn is_checkout(folder: &Path) -> bool {
	folder.join("testdata").is_dir() && folder.join("src/bin").is_dir()
}

/// The working folder, if there is no checkout. Relative where possible, so that paths print short.
pub fn root() -> PathBuf {
	let [here, beside, built_from] = starting_points();
	let mut candidates = here.ancestors().chain(beside.ancestors()).chain([&*built_from]);
	let found = candidates.find(|folder| is_checkout(folder)).unwrap_or(&here);
	found.strip_prefix(&here).unwrap_or(found).to_path_buf()
}

/// Whether the checkout is the one that the user is in.
pub fn is_in_checkout() -> bool {
	env::current_dir().is_ok_and(|here| here.ancestors().any(is_checkout))
}

pub fn source(problem: &str) -> PathBuf {
	root().join("src/bin").join(format!("{problem}.rs"))
}

/// The names of the sources in `src/bin`.
pub fn submissions() -> impl Iterator<Item = String> {
	files::names_in(&root().join("src/bin"))
		.filter_map(|name| Some(name.strip_suffix(".rs")?.into()))
}

/// Where builds are kept.
pub fn builds() -> Option<PathBuf> {
	match users_folder("XDG_CACHE_HOME", ".cache") {
		Some(folder) if !is_in_checkout() => Some(folder),
		_ if is_checkout(&root()) => Some(root().join("target/judged")),
		_ => None,
	}
}

/// Where a user may keep a template that replaces ours.
pub fn users_template() -> Option<PathBuf> {
	Some(users_folder("XDG_CONFIG_HOME", ".config")?.join("template.rs"))
}

fn users_folder(variable: &str, in_home: &str) -> Option<PathBuf> {
	let folder_in =
		|variable: &str| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
	let home = || folder_in("HOME").or_else(|| folder_in("USERPROFILE"));
	Some(folder_in(variable).or_else(|| Some(home()?.join(in_home)))?.join("judge"))
}

//! Where the checkout is, and the folders that the judge uses outside one.

use crate::problems;
use crate::system::files;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The line of our Makefile that tells a checkout from any other project.
const MARK: &str = "JUDGE := bin/judge";

pub struct Workspace {
	/// The checkout that lies round the working folder, round this executable, or where `cargo
	/// install` built it.
	pub checkout: Option<PathBuf>,
	pub is_in_checkout: bool,
	/// The working folder and those above it, up to any checkout that it lies in.
	pub around: Vec<PathBuf>,
}

impl Workspace {
	pub fn find() -> Workspace {
		let is_checkout = |folder: &&Path| {
			fs::read_to_string(folder.join("Makefile")).is_ok_and(|text| text.contains(MARK))
		};
		let mut around = Vec::new();
		for folder in files::absolute("".as_ref()).ancestors() {
			around.push(files::nearby(folder));
			if is_checkout(&folder) {
				return Workspace {
					checkout: around.last().cloned(),
					is_in_checkout: true,
					around,
				};
			}
		}
		let executable = env::current_exe().unwrap_or_default();
		let mut elsewhere = executable.ancestors().chain([env!("CARGO_MANIFEST_DIR").as_ref()]);
		let checkout = elsewhere.find(is_checkout).map(files::nearby);
		Workspace { checkout, is_in_checkout: false, around }
	}

	/// The checkout's source of this name.
	pub fn submission(&self, name: &str) -> Option<PathBuf> {
		let source = self.checkout.as_ref()?.join("src/bin").join(format!("{name}.rs"));
		source.is_file().then_some(source)
	}

	/// The built-in problems, and any that `make new` has added.
	pub fn submissions(&self) -> BTreeSet<String> {
		let files = self.checkout.iter().flat_map(|root| files::names_in(&root.join("src/bin")));
		let added = files.filter_map(|name| Some(name.strip_suffix(".rs")?.to_string()));
		problems::ALL.iter().map(|problem| problem.name.into()).chain(added).collect()
	}

	/// The names of the submissions, and of any problem that has a folder of cases here or in the
	/// checkout.
	pub fn names(&self) -> BTreeSet<String> {
		let mut names = self.submissions();
		for base in self.checkout.iter().chain([&PathBuf::new()]) {
			let folder = base.join("testdata");
			names.extend(files::names_in(&folder).filter(|name| folder.join(name).is_dir()));
		}
		names
	}

	/// Where builds are kept.
	pub fn builds(&self) -> Option<PathBuf> {
		match users_folder("XDG_CACHE_HOME", ".cache") {
			Some(folder) if !self.is_in_checkout => Some(folder),
			_ => Some(self.checkout.as_ref()?.join("target/judged")),
		}
	}
}

/// Where a user may keep templates that replace ours.
pub fn templates() -> Option<PathBuf> {
	users_folder("XDG_CONFIG_HOME", ".config")
}

/// The judge's folder within one of the user's, such as `~/.config`.
fn users_folder(variable: &str, in_home: &str) -> Option<PathBuf> {
	let folder_in =
		|variable: &str| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
	let home = || folder_in("HOME").or_else(|| folder_in("USERPROFILE"));
	Some(folder_in(variable).or_else(|| Some(home()?.join(in_home)))?.join("judge"))
}

//! Keeps the latest build of each source, until anything that went into it changes.
//!
//! A folder holds the executable, named by a hash of what it was made from and of its own bytes,
//! the list of the files that the compiler read, and its warnings.

use super::{compiler, language::RUST, search_path};
use crate::system::{files, Program};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{env, fs};

const LIST: &str = "reads";
const WARNINGS: &str = "warnings";

/// Where builds are kept, if anywhere.
pub static FOLDER: OnceLock<PathBuf> = OnceLock::new();

pub struct Cache {
	/// A hash of the compiler, its words, and the source's text.
	recipe: u64,
	since: SystemTime,
}

/// What a build has left besides its executable.
pub struct Record {
	/// The files that the compiler read, but for the source.
	pub reads: Vec<PathBuf>,
	pub warnings: String,
}

pub fn hash(value: impl Hash) -> u64 {
	BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Whether a file was saved while a tool ran, and so may not be what the tool read. A date in the
/// future says nothing.
fn is_saved_since(path: &Path, start: SystemTime) -> bool {
	let saved_at = path.metadata().and_then(|file| file.modified());
	saved_at.is_ok_and(|time| start <= time && time <= SystemTime::now())
}

impl Cache {
	pub fn new(tool: &Program, recipe: impl Hash) -> Cache {
		Cache { recipe: hash((recipe, identity(tool))), since: SystemTime::now() }
	}

	/// Copies the build of this name to `target`, if it is up to date and whole.
	pub fn fetch(&self, name: &str, target: &Path) -> Option<Record> {
		let folder = &FOLDER.get()?.join(name);
		let list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
		let reads: Vec<PathBuf> = list.lines().map(PathBuf::from).collect();
		let mut builds = files::in_folder(folder);
		builds.retain(|path| !path.ends_with(LIST) && !path.ends_with(WARNINGS));
		builds.iter().find(|build| {
			fs::copy(build, target).is_ok() && build.ends_with(self.name_of(target, &reads))
		})?;
		let warnings = fs::read_to_string(folder.join(WARNINGS)).unwrap_or_default();
		Some(Record { reads, warnings })
	}

	/// Keeps a build. Errors are ignored, since a folder that cannot be written costs only time.
	pub fn store(&self, name: &str, built: &Path, Record { reads, warnings }: &Record) {
		let Some(folder) = &FOLDER.get().map(|all| all.join(name)) else { return };
		let name = self.name_of(built, reads);
		if reads.iter().any(|path| !path.exists() || is_saved_since(path, self.since)) {
			return;
		}
		let _ = fs::remove_dir_all(folder);
		let _ = fs::create_dir_all(folder).and_then(|()| fs::copy(built, folder.join(name)));
		let list: String = reads.iter().map(|path| format!("{}\n", path.display())).collect();
		for (name, text) in [(LIST, &*list), (WARNINGS, warnings)] {
			if !text.is_empty() {
				let _ = files::write(&folder.join(name), text);
			}
		}
	}

	fn name_of(&self, executable: &Path, reads: &[PathBuf]) -> String {
		let contents = |path: &Path| hash(fs::read(path).ok());
		let reads: Vec<u64> = reads.iter().map(|path| contents(path)).collect();
		hash((self.recipe, reads, contents(executable))).to_string()
	}
}

/// A number that changes when a file that is too large to read each time is made again.
pub fn stamp(file: &Path) -> u64 {
	hash(file.metadata().ok().map(|file| (file.len(), file.modified().ok())))
}

/// A number that changes when the compiler is replaced, even under the same name.
fn identity(tool: &Program) -> u64 {
	let path = env::var_os("PATH").unwrap_or_default();
	let mut identity = Vec::new();
	// A wrapper, such as ccache, is followed by the real one.
	for word in [&tool.path].into_iter().chain(&tool.arguments) {
		let mut places =
			env::split_paths(&path).chain([PathBuf::new()]).map(|folder| folder.join(word));
		identity.extend(places.find(|place| place.is_file()).map(|file| stamp(&file)));
	}
	// rustup's rustc is one file for every version.
	let version = if RUST.is_usual(tool) { compiler::about(tool) } else { String::new() };
	let folders = Vec::from_iter(search_path::VARIABLES.iter().map(env::var_os));
	hash((&tool.path, identity, version, folders))
}

/// The files in the first rule of a makefile that a compiler has written.
pub fn prerequisites(rules: &str) -> Option<Vec<PathBuf>> {
	let text = rules.replace("\\\n", " ");
	let (_, first) = text.lines().next()?.split_once(": ")?;
	// No path holds a zero byte, so that can stand in for an escaped space.
	let unescaped = first.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
	Some(unescaped.split_whitespace().map(|word| word.replace('\0', " ").into()).collect())
}

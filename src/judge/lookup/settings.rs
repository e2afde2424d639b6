//! The folders that say how their cases are judged.

use super::layouts::{self, Format};
use crate::build::language::is_source;
use crate::system::{files, os};
use std::path::{Path, PathBuf};

/// Each kind of helper that a folder may hold, by its name without the extension.
pub const HELPERS: [&str; 4] = ["check", "interact", "brute", "gen"];

/// A folder that is a package, or holds options or helpers.
#[derive(Clone, PartialEq)]
pub struct Settings {
	pub folder: PathBuf,
	/// A package's format, and the file that marks it.
	pub package: Option<(Format, PathBuf)>,
	pub has_options: bool,
	pub helpers: Vec<PathBuf>,
}

impl Settings {
	pub fn of(folder: &Path, entries: &[PathBuf]) -> Option<Settings> {
		let package = layouts::package_format(folder);
		if package.is_some() {
			let folder = folder.into();
			return Some(Settings { folder, package, has_options: false, helpers: Vec::new() });
		}
		let has_options = folder.join("options").is_file();
		let helpers = entries.iter().filter(|path| is_helper(path));
		let helpers: Vec<PathBuf> = helpers.map(|path| files::nearby(path)).collect();
		if !has_options && helpers.is_empty() {
			return None;
		}
		Some(Settings { folder: files::nearby(folder), package, has_options, helpers })
	}

	/// Whether the folder says how cases are judged. A generator or a brute force says nothing of
	/// that.
	pub fn judges(&self) -> bool {
		let gives_verdicts =
			|path: &PathBuf| path.file_stem().is_some_and(|it| it == "check" || it == "interact");
		self.package.is_some() || self.has_options || self.helpers.iter().any(gives_verdicts)
	}

	/// Takes the settings that could hold, the nearest first, and returns them up to the first that
	/// judges.
	pub fn chosen<'a>(choices: impl IntoIterator<Item = &'a Settings>) -> Vec<Settings> {
		let mut chosen = Vec::new();
		for settings in choices {
			if !chosen.contains(settings) {
				chosen.push(settings.clone());
			}
			if settings.judges() {
				break;
			}
		}
		chosen
	}
}

pub fn is_helper(path: &Path) -> bool {
	let can_run = || {
		is_source(path)
			|| os::is_executable(path)
			|| files::start_of(path, 2) == b"#!"
			|| path.extension().is_some_and(|each| each == "sh" || each == "exe")
	};
	let has_role = HELPERS.iter().any(|stem| path.file_stem() == Some(stem.as_ref()));
	has_role && path.is_file() && layouts::role(path).is_none() && can_run()
}

//! Copies of a user's files, which are put back if a program changes them.

use super::{files, shown, terminal, with_path, Result};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A file that is newer may change again within the same tick of its file system's clock.
const SETTLED: Duration = Duration::from_secs(2);

pub struct Backup(HashMap<PathBuf, Saved>);

struct Saved {
	copy: PathBuf,
	/// Its time of change, if that alone shows whether it is whole.
	modified: Option<SystemTime>,
}

impl Backup {
	/// Of those of `paths` that are regular files.
	pub fn of(paths: impl IntoIterator<Item = PathBuf>, folder: &Path) -> Result<Backup> {
		let mut saved = HashMap::new();
		for path in paths {
			let is_wanted =
				path.is_file() && !files::is_device(&path) && !saved.contains_key(&path);
			// What cannot be read, or is too large, is refused when its case comes up.
			let is_usable = || {
				fs::File::open(&path).is_ok()
					&& path.metadata().is_ok_and(|file| file.len() <= files::MAX_BYTES)
			};
			if is_wanted && is_usable() {
				let copy = folder.join(saved.len().to_string());
				fs::copy(&path, &copy).map_err(with_path(&copy))?;
				let modified =
					modified(&path).filter(|time| time.elapsed().is_ok_and(|age| age > SETTLED));
				saved.insert(path, Saved { copy, modified });
			}
		}
		Ok(Backup(saved))
	}

	pub fn restore(&self, path: &Path) -> Result<()> {
		let Some(saved) = self.0.get(path) else { return Ok(()) };
		if saved.modified.is_some() && saved.modified == modified(path) {
			return Ok(());
		}
		let contents = files::read(&saved.copy)?;
		if !path.is_file() || files::read(path).ok().as_ref() != Some(&contents) {
			files::write(path, contents)?;
			terminal::warn(&format!("{} changed during a run, and is restored", shown(path)));
		}
		Ok(())
	}

	pub fn restore_all(&self) {
		for path in self.0.keys() {
			if let Err(error) = self.restore(path) {
				terminal::warn(&format!("cannot restore {error}"));
			}
		}
	}
}

fn modified(path: &Path) -> Option<SystemTime> {
	path.metadata().and_then(|file| file.modified()).ok()
}

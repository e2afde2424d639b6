//! Copies of a user's files, which are put back if they change.

use super::leftovers::{Cleanup, Scratch};
use super::{files, shown, terminal, threads::lock, with_path, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Copies of files, which are put back when the backup is dropped, whatever a program has done to
/// them.
pub struct Backup {
	/// The copy of each file.
	copies: BTreeMap<PathBuf, PathBuf>,
	_cleanup: Cleanup,
	_folder: Scratch,
}

impl Backup {
	/// Copies the files. What is no regular file, cannot be read or is too large is refused when
	/// its case comes up.
	pub fn of<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Result<Backup> {
		let folder = Scratch::new()?;
		let mut copies = BTreeMap::new();
		for path in paths.filter(|path| path.is_file() && !files::is_device(path)) {
			let size = fs::File::open(path).and_then(|file| file.metadata()).map(|file| file.len());
			if size.is_ok_and(|size| size <= files::MAX_BYTES) && !copies.contains_key(path) {
				let copy = folder.path().join(copies.len().to_string());
				fs::copy(path, &copy).map_err(with_path(&copy))?;
				copies.insert(path.clone(), copy);
			}
		}
		let (copies, cleanup) =
			Cleanup::after(|| Ok((copies.clone(), move || restore_all(&copies))))?;
		Ok(Backup { copies, _cleanup: cleanup, _folder: folder })
	}

	pub fn restore(&self, path: &Path) -> Result<()> {
		self.copies.get(path).map_or(Ok(()), |copy| restore(path, copy))
	}
}

fn restore_all(copies: &BTreeMap<PathBuf, PathBuf>) {
	for error in copies.iter().filter_map(|(path, copy)| restore(path, copy).err()) {
		terminal::warn(&format!("cannot restore {error}"));
	}
}

/// Puts a file back if it has changed. The change may have been the user's, so it is kept too.
fn restore(path: &Path, copy: &Path) -> Result<()> {
	// After an interrupt, two threads may get here.
	static TURN: Mutex<()> = Mutex::new(());
	let _turn = lock(&TURN);
	if !copy.exists() || files::have_same_contents(path, copy) {
		return Ok(());
	}
	let mut message = format!("{} changed during a run, and is restored", shown(path));
	if path.exists() {
		message += &format!("; the changed one is kept as {}", shown(&files::set_aside(path)?));
	}
	terminal::warn(&message);
	fs::create_dir_all(path.parent().unwrap_or(path)).map_err(with_path(path))?;
	fs::copy(copy, path).map(drop).map_err(with_path(path))
}

//! Processes, folders and damage that must not outlive their job, even after Ctrl-C.

use super::error::Result;
use super::files::{self, with_path};
use super::threads::lock;
use super::{os, rng, terminal};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once};
use std::time::Duration;
use std::{env, fs, process, thread};

/// How long a command that asks for it has to report, after an interrupt.
const TIME_TO_REPORT: Duration = Duration::from_secs(10);

type Undo = Arc<dyn Fn() + Send + Sync>;

/// What is still to be undone, the oldest first.
static PENDING: Mutex<Vec<Undo>> = Mutex::new(Vec::new());
static WANTS_TO_REPORT: AtomicBool = AtomicBool::new(false);

/// Undoes something when it is dropped, or when the judge is interrupted.
pub struct Cleanup(Undo);

impl Cleanup {
	/// `make` does what has to be undone, and no interrupt comes between the two.
	pub fn after<T, F>(make: impl FnOnce() -> Result<(T, F)>) -> Result<(T, Cleanup)>
	where
		F: Fn() + Send + Sync + 'static,
	{
		watch_for_interrupt();
		let mut pending = lock(&PENDING);
		let (made, undo) = make()?;
		let undo: Undo = Arc::new(undo);
		pending.push(undo.clone());
		Ok((made, Cleanup(undo)))
	}
}

impl Drop for Cleanup {
	fn drop(&mut self) {
		(self.0)();
		lock(&PENDING).retain(|undo| !Arc::ptr_eq(undo, &self.0));
	}
}

fn watch_for_interrupt() {
	static WATCH: Once = Once::new();
	WATCH.call_once(|| {
		os::catch_signals();
		thread::spawn(clean_up_after_interrupt);
	});
}

fn clean_up_after_interrupt() {
	let signal = loop {
		thread::sleep(Duration::from_millis(50));
		if let Some(signal) = os::interrupt() {
			break signal;
		}
	};
	if WANTS_TO_REPORT.load(Ordering::SeqCst) {
		thread::sleep(TIME_TO_REPORT);
	}
	// The lock is held to the end, so that nothing new can start.
	let pending = lock(&PENDING);
	for undo in pending.iter().rev() {
		undo();
	}
	terminal::decorate("\n");
	process::exit(128 + signal);
}

/// From now on, an interrupt leaves the command time to report what it has found.
pub fn report_before_exit() {
	watch_for_interrupt();
	WANTS_TO_REPORT.store(true, Ordering::SeqCst);
}

pub fn check_interrupt() -> Result<()> {
	match os::interrupt() {
		Some(_) => Err("interrupted".into()),
		None => Ok(()),
	}
}

/// A new temporary folder, which is removed when its last clone is dropped.
#[derive(Clone)]
pub struct Scratch {
	path: PathBuf,
	_cleanup: Arc<Cleanup>,
}

impl Scratch {
	pub fn new() -> Result<Scratch> {
		let path = env::temp_dir().join(format!("judge-{}-{}", process::id(), rng::fresh_seed()));
		let path = path::absolute(&path).map_err(with_path(&path))?;
		let (path, cleanup) = Cleanup::after(|| {
			fs::create_dir(&path).map_err(with_path(&path))?;
			Ok((path.clone(), move || drop(fs::remove_dir_all(&path))))
		})?;
		Ok(Scratch { path, _cleanup: Arc::new(cleanup) })
	}

	pub fn path(&self) -> &Path {
		&self.path
	}
}

/// A file that can be read many times over: what comes from a pipe is saved first.
pub struct Rereadable {
	pub path: PathBuf,
	_folder: Option<Scratch>,
}

impl Rereadable {
	pub fn new(path: &Path) -> Result<Rereadable> {
		if path.is_file() && !files::is_device(path) {
			return Ok(Rereadable { path: path.into(), _folder: None });
		}
		Rereadable::of(files::read(path)?)
	}

	pub fn of(contents: impl AsRef<[u8]>) -> Result<Rereadable> {
		let folder = Scratch::new()?;
		files::write(&folder.path().join("input"), contents)?;
		Ok(Rereadable { path: folder.path().join("input"), _folder: Some(folder) })
	}
}

//! Processes, folders and damage that must not outlive their job, even after Ctrl-C.

use super::backup::Backup;
use super::error::Result;
use super::files::with_path;
use super::threads::lock;
use super::{os, rng, terminal};
use std::path::{self, Path, PathBuf};
use std::process::{self, Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::time::Duration;
use std::{env, fs, io, thread};

/// How long a command that asks for it has to report, after an interrupt.
const TIME_TO_REPORT: Duration = Duration::from_secs(10);

struct Leftovers {
	/// Each one's leader and mark.
	groups: Vec<(u32, String)>,
	backups: Vec<Arc<Backup>>,
	folders: Vec<PathBuf>,
	delay: Duration,
}

fn leftovers() -> MutexGuard<'static, Leftovers> {
	static ALL: Mutex<Leftovers> = Mutex::new(Leftovers {
		groups: Vec::new(),
		backups: Vec::new(),
		folders: Vec::new(),
		delay: Duration::ZERO,
	});
	static WATCH: Once = Once::new();
	WATCH.call_once(|| {
		os::catch_signals();
		thread::spawn(clean_up_after_interrupt);
	});
	lock(&ALL)
}

fn clean_up_after_interrupt() {
	let signal = loop {
		thread::sleep(Duration::from_millis(50));
		if let Some(signal) = os::interrupt() {
			break signal;
		}
	};
	let delay = leftovers().delay;
	thread::sleep(delay);
	// The lock is held to the end, so that nothing new can start.
	let leftovers = leftovers();
	for (leader, mark) in &leftovers.groups {
		os::kill_all(*leader, mark);
	}
	for backup in &leftovers.backups {
		backup.restore_all();
	}
	for folder in &leftovers.folders {
		let _ = fs::remove_dir_all(folder);
	}
	terminal::decorate("\n");
	process::exit(128 + signal);
}

/// From now on, an interrupt leaves the command time to report what it has found.
pub fn report_before_exit() {
	leftovers().delay = TIME_TO_REPORT;
}

pub fn check_interrupt() -> Result<()> {
	match os::interrupt() {
		Some(_) => Err("interrupted".into()),
		None => Ok(()),
	}
}

/// Files that are whole again when this is dropped, whatever a program has done to them.
pub struct Guard {
	backup: Arc<Backup>,
	_folder: Scratch,
}

impl Guard {
	pub fn new(paths: impl IntoIterator<Item = PathBuf>) -> Result<Guard> {
		let folder = Scratch::new()?;
		let backup = Arc::new(Backup::of(paths, folder.path())?);
		leftovers().backups.push(backup.clone());
		Ok(Guard { backup, _folder: folder })
	}

	pub fn restore(&self, path: &Path) -> Result<()> {
		let _not_cleaning_up = leftovers();
		self.backup.restore(path)
	}
}

impl Drop for Guard {
	fn drop(&mut self) {
		let mut leftovers = leftovers();
		self.backup.restore_all();
		leftovers.backups.retain(|backup| !Arc::ptr_eq(backup, &self.backup));
	}
}

/// A program and its descendants, which are killed when this is dropped.
pub struct Group {
	leader: u32,
	mark: String,
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
	// Descendants inherit this variable, even those that leave the program's session.
	let mark = format!("JUDGE_RUN_{}_{}", process::id(), rng::fresh_seed());
	let mut leftovers = leftovers();
	let child = command.env(&mark, "1").spawn()?;
	leftovers.groups.push((child.id(), mark.clone()));
	let group = Group { leader: child.id(), mark };
	Ok((child, group))
}

impl Group {
	/// Their process numbers, where the system lists them.
	pub fn members(&self) -> Vec<i32> {
		os::members(self.leader, &self.mark)
	}
}

impl Drop for Group {
	fn drop(&mut self) {
		os::kill_all(self.leader, &self.mark);
		leftovers().groups.retain(|(_, mark)| *mark != self.mark);
	}
}

/// A new temporary folder, which is removed when its last clone is dropped.
#[derive(Clone)]
pub struct Scratch(Arc<Folder>);

struct Folder(PathBuf);

impl Scratch {
	pub fn new() -> Result<Scratch> {
		let path = env::temp_dir().join(format!("judge-{}-{}", process::id(), rng::fresh_seed()));
		let path = path::absolute(&path).map_err(with_path(&path))?;
		let mut leftovers = leftovers();
		fs::create_dir(&path).map_err(with_path(&path))?;
		leftovers.folders.push(path.clone());
		Ok(Scratch(Arc::new(Folder(path))))
	}

	pub fn path(&self) -> &Path {
		&self.0 .0
	}
}

impl Drop for Folder {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.0);
		leftovers().folders.retain(|folder| *folder != self.0);
	}
}

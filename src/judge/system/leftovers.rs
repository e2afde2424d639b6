//! Processes and folders that must not outlive their job, even after Ctrl-C.

use super::error::Result;
use super::files::with_path;
use super::os;
use super::rng;
use super::terminal;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{env, fs, io, thread};

struct Leftovers {
	groups: Vec<(u32, String)>,
	folders: Vec<PathBuf>,
}

fn leftovers() -> MutexGuard<'static, Leftovers> {
	static ALL: Mutex<Leftovers> =
		Mutex::new(Leftovers { groups: Vec::new(), folders: Vec::new() });
	static WATCH: Once = Once::new();
	WATCH.call_once(|| {
		os::catch_interrupts();
		thread::spawn(clean_up_after_interrupt);
	});
	ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_after_interrupt() {
	loop {
		thread::sleep(Duration::from_millis(50));
		if let Some(signal) = os::interrupt() {
			// The lock is held to the end, so that nothing new can start.
			let leftovers = leftovers();
			leftovers.groups.iter().for_each(|(leader, mark)| os::kill_all(*leader, mark));
			for folder in &leftovers.folders {
				let _ = fs::remove_dir_all(folder);
			}
			terminal::decorate("\n");
			process::exit(128 + signal);
		}
	}
}

/// A program and its descendants, which are killed when this is dropped.
pub struct Group(u32, String);

pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
	// Descendants inherit this variable, even those that leave the program's session.
	let mark = format!("JUDGE_RUN_{}_{}", process::id(), rng::fresh_seed());
	let mut leftovers = leftovers();
	let child = command.env(&mark, "1").spawn()?;
	leftovers.groups.push((child.id(), mark.clone()));
	let group = Group(child.id(), mark);
	Ok((child, group))
}

impl Drop for Group {
	fn drop(&mut self) {
		os::kill_all(self.0, &self.1);
		leftovers().groups.retain(|group| group.1 != self.1);
	}
}

/// A new temporary folder, which is removed when its last clone is dropped.
#[derive(Clone)]
pub struct Scratch(Arc<Folder>);

struct Folder(PathBuf);

impl Scratch {
	pub fn new() -> Result<Scratch> {
		let path = env::temp_dir().join(format!("judge-{}-{}", process::id(), rng::fresh_seed()));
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

//! A folder outside any checkout, for a test to work in.

use crate::common::*;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::{env, fs, process};

pub struct Folder(pub PathBuf);

impl Folder {
	pub fn with(name: &str, files: &[(&str, &str)]) -> Folder {
		let folder = Folder(env::temp_dir().join(format!("judge test {} {name}", process::id())));
		fs::create_dir_all(&folder.0).unwrap();
		for (file, text) in files {
			folder.write(file, text);
		}
		folder
	}

	pub fn write(&self, file: &str, text: &str) {
		let path = self.0.join(file);
		fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
	}

	pub fn script(&self, file: &str, body: &str) {
		self.write(file, &format!("#!/bin/sh\n{body}\n"));
		fs::set_permissions(self.0.join(file), fs::Permissions::from_mode(0o755)).unwrap();
	}

	pub fn read(&self, file: &str) -> Option<String> {
		fs::read_to_string(self.0.join(file)).ok()
	}

	/// The words are split at spaces.
	pub fn judge(&self, words: &str) -> Ran {
		run(&mut self.command(words))
	}

	pub fn judge_with(&self, words: &[&str]) -> Ran {
		run(self.command("").args(patient(words)))
	}

	pub fn command(&self, words: &str) -> assert_cmd::Command {
		let mut judge = self.command_of(process::Command::new(executable("judge")));
		judge.args(patient(&words.split_whitespace().collect::<Vec<_>>()));
		judge
	}

	/// In the script, `$0` is the judge.
	pub fn shell(&self, script: &str) -> assert_cmd::Command {
		let mut shell = self.command_of(process::Command::new("sh"));
		shell.args(["-c", script]).arg(executable("judge"));
		shell
	}

	/// It keeps its builds here, and finds a clipboard here first.
	fn command_of(&self, mut judge: process::Command) -> assert_cmd::Command {
		// SAFETY: `signal` takes only numbers, and may run between fork and exec.
		unsafe {
			judge.pre_exec(|| {
				for number in [SIGINT, SIGQUIT] {
					signal(number, DEFAULT_ACTION);
				}
				Ok(())
			})
		};
		let mut judge = assert_cmd::Command::from_std(judge);
		let path = format!("{}:{}", text(&self.0.join(".tools")), env::var("PATH").unwrap());
		judge.current_dir(&self.0).timeout(PATIENCE).env("PATH", path).env("RUSTC", &*QUICK_RUSTC);
		judge
			.env("CARGO_TARGET_DIR", self.0.join("target"))
			.env("XDG_CACHE_HOME", self.0.join(".cache"))
			.env("XDG_CONFIG_HOME", self.0.join(".config"));
		judge
	}

	pub fn add_clipboard(&self) {
		self.script(".tools/pbcopy", "cat >clipboard");
	}
}

// Tests that a shell starts in the background ignore these two, and std cannot undo that.
const SIGINT: i32 = 2;
const SIGQUIT: i32 = 3;
const DEFAULT_ACTION: usize = 0;
extern "C" {
	fn signal(number: i32, action: usize) -> usize;
}

impl Drop for Folder {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.0);
	}
}

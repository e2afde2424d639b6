//! A small checkout for a test to work in.

use crate::common::*;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::{env, fs};

/// Notes which session would hold the text, and which the tool's caller is in.
const HOLD: &str = "cut -d' ' -f6 /proc/$$/stat /proc/$PPID/stat >sessions 2>&1; true";

pub struct Checkout(pub PathBuf);

impl Checkout {
	/// Holds the Makefile, the judge, and clipboard tools of which only xclip works.
	pub fn new(name: &str) -> Checkout {
		let root = scratch(name);
		for folder in ["src/bin", "testdata", "bin", "tools"] {
			fs::create_dir_all(root.join(folder)).unwrap();
		}
		fs::write(root.join("Makefile"), read("Makefile")).unwrap();
		fs::hard_link(executable("judge"), root.join("bin/judge")).unwrap();
		for tool in ["pbcopy", "wl-copy", "xclip", "clip.exe"] {
			let path = root.join("tools").join(tool);
			fs::write(
				&path,
				format!("#!/bin/sh\ntest {tool} = \"$WORKING_TOOL\" && cat >clipboard || exit\necho \"$@\" >arguments\n{HOLD}\n"),
			)
			.unwrap();
			fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
		}
		Checkout(root)
	}

	pub fn make_with(&self, working_tool: &str, arguments: &[&str]) -> Ran {
		let path = format!("{}:{}", self.0.join("tools").display(), env::var("PATH").unwrap());
		let mut make = command_at("make".as_ref());
		make.env("PATH", path)
			.env("WORKING_TOOL", working_tool)
			.env("RUSTC", &*QUICK_RUSTC)
			.env_remove("MAKEFLAGS")
			.env_remove("MAKELEVEL");
		run(make.args(["--old-file=bin/judge"]).args(arguments).current_dir(&self.0))
	}

	pub fn make(&self, arguments: &[&str]) -> Ran {
		self.make_with("xclip", arguments)
	}

	pub fn read(&self, path: &str) -> Option<String> {
		fs::read_to_string(self.0.join(path)).ok()
	}

	pub fn edit(&self, path: &str, old: &str, new: &str) {
		let text = self.read(path).unwrap();
		assert!(text.contains(old), "{old}");
		self.write(path, &text.replace(old, new));
	}

	pub fn write(&self, path: &str, text: &str) {
		fs::write(self.0.join(path), text).unwrap();
	}

	pub fn judge(&self, arguments: &[&str]) -> Ran {
		judge_in(&self.0, arguments)
	}

	/// Lifts the time limit for `make copy`, so that a slow machine fails no test.
	pub fn be_patient(&self, problem: &str) {
		let path = format!("testdata/{problem}/options");
		self.write(&path, &(self.read(&path).unwrap_or_default() + "--time-limit 100\n"));
	}
}

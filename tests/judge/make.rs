//! `make new` and `make copy`, in a small checkout of their own.
#![cfg(unix)]

mod common;

use common::*;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::{env, fs};

struct Checkout(PathBuf);

impl Checkout {
	/// Holds the Makefile, the judge, and clipboard tools of which only xclip works.
	fn new(name: &str) -> Checkout {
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
				format!("#!/bin/sh\ntest {tool} = \"$WORKING_TOOL\" && cat >clipboard\n"),
			)
			.unwrap();
			fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
		}
		Checkout(root)
	}

	fn make_with(&self, working_tool: &str, arguments: &[&str]) -> Ran {
		let path = format!("{}:{}", self.0.join("tools").display(), env::var("PATH").unwrap());
		let mut make = command_at("make".as_ref());
		make.env("PATH", path)
			.env("WORKING_TOOL", working_tool)
			.env_remove("MAKEFLAGS")
			.env_remove("MAKELEVEL");
		run(make.args(["--old-file=bin/judge"]).args(arguments).current_dir(&self.0))
	}

	fn make(&self, arguments: &[&str]) -> Ran {
		self.make_with("xclip", arguments)
	}

	fn read(&self, path: &str) -> Option<String> {
		fs::read_to_string(self.0.join(path)).ok()
	}

	fn edit(&self, path: &str, old: &str, new: &str) {
		fs::write(self.0.join(path), self.read(path).unwrap().replace(old, new)).unwrap();
	}
}

#[test]
fn a_new_problem_is_built_tested_and_copied_with_no_other_edit() {
	let checkout = Checkout::new("new problem");
	checkout.make(&["new", "P=two_sum"]).says(0, &["src/bin/two_sum.rs"]);
	checkout.make(&[]).clean();
	run(command_at(&checkout.0.join("bin/judge"))
		.arg("test")
		.arg("two_sum")
		.current_dir(&checkout.0))
	.says(0, &["1 of 1 accepted"]);

	checkout
		.make_with("none", &["copy", "P=two_sum"])
		.says(0, &["copy this file yourself: src/bin/two_sum.rs"]);
	checkout.make(&["copy", "P=two_sum"]).says(0, &["on the clipboard (xclip)"]);
	assert_eq!(checkout.read("clipboard"), checkout.read("src/bin/two_sum.rs"));
	if can_run_exports() {
		checkout
			.make(&["copy", "P=two_sum", "AS=c"])
			.says(0, &["1 of 1 accepted", "bin/two_sum.c"]);
		assert!(checkout
			.read("clipboard")
			.unwrap()
			.starts_with("/* Generated from src/bin/two_sum.rs"));
	}
}

#[test]
fn a_failing_submission_is_not_copied() {
	let checkout = Checkout::new("failing copy");
	checkout.make(&["new", "P=sum"]).clean();
	checkout.edit("src/bin/sum.rs", "sum +=", "sum -=");
	checkout.make(&["copy", "P=sum"]).says(2, &["WA ", "not copied"]);
	checkout.edit("src/bin/sum.rs", "fn main", "mod helper;\nfn main");
	checkout.make(&["copy", "P=sum"]).says(2, &["does not compile alone", "helper"]);
	assert_eq!(checkout.read("clipboard"), None);
}

#[test]
fn a_bad_or_taken_name_is_refused_and_stays_text() {
	let checkout = Checkout::new("bad names");
	checkout.make(&["new", "P=taken"]).clean();
	for name in [
		"",
		"taken",
		"judge",
		"Big",
		"../up",
		"a b",
		"$(shell touch ran)",
		"`touch ran`",
		"\"; touch ran; \"",
	] {
		let made = checkout.make(&["new", &format!("P={name}")]).says(2, &[]);
		assert!(
			made.stderr.contains("is taken") || made.stderr.contains("is no problem name"),
			"{made:?}"
		);
		checkout.make(&["copy", "P=missing", &format!("AS={name}")]).says(2, &[]);
	}
	assert_eq!(files_in(&checkout.0.join("src/bin")).len(), 1);
	assert_eq!(checkout.read("ran"), None);
}

#[test]
fn a_problem_is_not_started_in_a_checkout_that_the_user_is_not_in() {
	let checkout = Checkout::new("elsewhere");
	let mut judge = command_at(&checkout.0.join("bin/judge"));
	run(judge.args(["new", "stray"]).current_dir("/")).complains(2, &["in a checkout"]);
}

#[test]
fn help_lists_every_target() {
	let (help, makefile) = (Checkout::new("help").make(&["help"]).clean(), read("Makefile"));
	let targets = makefile.lines().find_map(|line| line.strip_prefix(".PHONY: ")).unwrap();
	for target in targets.split(' ').filter(|&target| target != "FORCE") {
		assert!(help.contains(&format!("make {target} ")), "{target}");
	}
}

#[test]
fn an_edited_bot_is_never_played_or_copied_as_it_was() {
	let checkout = Checkout::new("edited bot");
	let bot = "src/bin/battleship.rs";
	fs::write(checkout.0.join(bot), read(bot)).unwrap();
	checkout.edit(bot, "&[\"0 0,4 2,", "&[\"0 0,4 0,");
	checkout.edit(bot, "1 << self.shot(", "1 | 0 << self.shot(");
	let judge = |words: &[&str]| run(command("judge").args(words).current_dir(&checkout.0));
	judge(&["arena", "ours", "follow", "--games", "2", "--time-limit", "60"])
		.says(1, &["ours forfeits at shot 2: 0 0 has been fired at already"]);
	judge(&["play", "--heat"]).complains(2, &["has changed; run make"]);
	checkout.make(&["copy", "P=battleship"]).says(2, &["not copied", "KNOWN_FLEETS: \"0 0,4 0,"]);
}

//! `make new` and `make copy`, in a small checkout of their own.

use crate::checkout::Checkout;
use crate::common::*;
use std::fs;

#[test]
fn a_new_problem_is_built_tested_and_copied_with_no_other_edit() {
	let checkout = Checkout::new("new problem");
	checkout.make(&["new", "P=two_sum"]).says(0, &["src/bin/two_sum.rs"]);
	checkout.be_patient("two_sum");
	checkout.make(&[]).clean();
	checkout.judge(&["test", "two_sum"]).says(0, &["1 of 1 accepted"]);

	checkout
		.make_with("none", &["copy", "P=two_sum"])
		.says(0, &["copy this file yourself: src/bin/two_sum.rs"]);
	checkout.make(&["copy", "P=two_sum"]).says(0, &["on the clipboard (xclip)"]);
	assert_eq!(checkout.read("clipboard"), checkout.read("src/bin/two_sum.rs"));
	assert_eq!(checkout.read("arguments").unwrap(), "-selection clipboard\n");
	checkout.make_with("wl-copy", &["copy", "P=two_sum"]).says(0, &["on the clipboard (wl-copy)"]);
	if cfg!(target_os = "linux") {
		let sessions = checkout.read("sessions").unwrap();
		assert_ne!(
			sessions.lines().next(),
			sessions.lines().nth(1),
			"a hang-up would end the tool"
		);
	}
	if can_run_exports() {
		checkout
			.make(&["copy", "P=two_sum", "AS=c"])
			.says(0, &["1 of 1 accepted", "bin/two_sum.c"]);
		assert!(checkout
			.read("clipboard")
			.unwrap()
			.starts_with("/* Generated from src/bin/two_sum.rs"));
		let export = checkout.read("clipboard").unwrap();
		assert!(sent_size(&export) < 40_000, "{} bytes", export.len());
	}
}

#[test]
fn the_short_form_is_cut_checked_and_copied() {
	let checkout = Checkout::new("short form");
	let first_part = "fn main() {\n\tprintln!(\"1\");\n}\n";
	let call = "{\n\tfast::hurry();\n";
	let fast = "\n/// Speed.\nmod fast {\n\tpub fn hurry() {}\n}\n";
	checkout.write("src/bin/one.rs", &(first_part.replacen("{\n", call, 1) + fast));
	fs::create_dir(checkout.0.join("testdata/one")).unwrap();
	checkout.write("testdata/one/1.in", "");
	checkout.write("testdata/one/1.out", "1\n");
	checkout.be_patient("one");
	checkout.make(&["copy", "P=one", "AS=short"]).says(0, &["1 of 1", "bin/one_short.rs is on"]);
	assert_eq!(checkout.read("clipboard").unwrap(), first_part);
	assert_eq!(checkout.read("bin/one_short.rs").unwrap(), first_part);
	// Only the short form is wrong now.
	checkout.edit("src/bin/one.rs", "println!(\"1\");", "");
	checkout.edit("src/bin/one.rs", "hurry() {}", "hurry() { println!(\"1\") }");
	checkout.make(&["copy", "P=one", "AS=short"]).says(2, &["WA ", "not copied"]);
}

#[test]
fn the_simple_form_is_checked_and_copied() {
	let checkout = Checkout::new("simple form");
	checkout.make(&["new", "P=one"]).clean();
	checkout.be_patient("one");
	checkout.make(&["copy", "P=one", "AS=simple"]).fails_with(2, "has no simple form");
	fs::create_dir(checkout.0.join("src/simple")).unwrap();
	checkout.write("src/simple/one.rs", "fn main() { println!(\"6 6\") }");
	checkout.make(&["copy", "P=one", "AS=simple"]).says(0, &["1 of 1", "src/simple/one.rs is on"]);
	assert_eq!(checkout.read("clipboard"), checkout.read("src/simple/one.rs"));
}

#[test]
fn a_failing_submission_is_not_copied() {
	let checkout = Checkout::new("failing copy");
	checkout.make(&["new", "P=sum"]).clean();
	checkout.be_patient("sum");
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
		"-x",
		"../up",
		"a b",
		"$(shell touch ran)",
		"`touch ran`",
		"\"; touch ran; \"",
	] {
		let reason =
			if ["taken", "judge"].contains(&name) { "is taken" } else { "is no problem name" };
		checkout.make(&["new", &format!("P={name}")]).fails_with(2, reason);
		checkout.make(&["copy", "P=missing", &format!("AS={name}")]).fails_with(2, "no form");
	}
	assert_eq!(files_in(&checkout.0.join("src/bin")).len(), 1);
	assert_eq!(checkout.read("ran"), None);
}

#[test]
fn make_test_runs_everything_unless_a_submission_is_named() {
	let checkout = Checkout::new("one test");
	fs::create_dir(checkout.0.join("tests")).unwrap();
	for file in ["src/bin/ours.rs", "tests/ours.rs", "src/bin/mine.rs"] {
		checkout.write(file, "");
	}
	checkout.write("cargo.sh", "echo \"$TESTED_PROBLEM:\" \"$@\"");
	let test = |setting: &str| checkout.make(&["test", "--silent", "CARGO=sh cargo.sh", setting]);
	assert_eq!(test("P=").clean(), ": test --tests\n");
	assert_eq!(
		test("P=ours").clean(),
		"ours: test --test ours --test submissions\nours: test --test paste_ready -- ours\n"
	);
	assert_eq!(test("P=mine").clean(), "mine: test --test submissions -- saved_cases\n");
	test("P=$(shell touch ran)").fails_with(2, "there is no src/bin/$(");
	assert_eq!(checkout.read("ran"), None);
}

#[test]
fn the_other_targets_do_what_help_says() {
	let checkout = Checkout::new("other targets");
	// The real one is a link, and must not be written through.
	fs::remove_file(checkout.0.join("bin/judge")).unwrap();
	std::os::unix::fs::symlink("/bin/echo", checkout.0.join("bin/judge")).unwrap();
	assert_eq!(checkout.make(&["arena"]).clean(), "arena\n");
	assert_eq!(checkout.make(&["bench", "P=a b"]).clean(), "bench a b\n");
	checkout.make(&["test-old"]).fails_with(2, "OLD_RUSTC=PATH");
	checkout
		.make(&["test-old", "OLD_RUSTC=old", "CARGO=printenv PASTE_RUSTC ;:"])
		.says(0, &["\nold\n"]);
	checkout.make(&["clean", "CARGO=echo cargo"]).says(0, &["\ncargo clean\n"]);
	assert!(files_in(&checkout.0.join("bin")).is_empty());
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
	checkout.edit(bot, "FLEETS: &[&str] = &[", "FLEETS: &[&str] = &[\"0 0,4 0,\", ");
	checkout.edit(bot, "1 << self.shot(", "1 | 0 << self.shot(");
	checkout
		.judge(&["arena", "ours", "follow", "--games", "2", "--time-limit", "60"])
		.says(1, &["ours forfeits at shot 2: 0 0 has been fired at already"]);
	for flag in ["--heat", "--board=file"] {
		checkout.judge(&["play", flag]).complains(2, &["has changed; run make"]);
	}
	checkout.make(&["copy", "P=battleship"]).says(2, &["not copied", "KNOWN_FLEETS: \"0 0,4 0,"]);
}

#[test]
fn the_judge_is_found_whatever_target_cargo_is_set_to() {
	let checkout = Checkout::new("build target");
	// As cargo does, this puts a build for a named target into a folder of that name.
	let cargo = r#"target=$CARGO_BUILD_TARGET
		while [ $# -gt 0 ]; do [ "$1" = --target ] && target=$2; shift; done
		mkdir -p target/$target/release && echo built >target/$target/release/judge"#;
	checkout.write("cargo.sh", cargo);
	let mut make = command_at("make".as_ref());
	make.arg("CARGO=sh cargo.sh").env("CARGO_BUILD_TARGET", "some-target").env_remove("MAKEFLAGS");
	run(make.current_dir(&checkout.0)).says(0, &[]);
	assert_eq!(checkout.read("bin/judge").unwrap(), "built\n");
}

#[test]
fn each_form_of_egocentrics_is_copied_with_no_note_and_rust_points_to_the_c_file() {
	let checkout = Checkout::new("our forms");
	for folder in ["src/simple", "src/uva", "testdata/egocentrics"] {
		fs::create_dir(checkout.0.join(folder)).unwrap();
	}
	let sources = ["src/bin/egocentrics.rs", "src/simple/egocentrics.rs", "src/uva/egocentrics.c"];
	for path in sources.into_iter().chain(["testdata/egocentrics/empty-city.in"]) {
		checkout.write(path, &read(path));
	}
	checkout.be_patient("egocentrics");
	for form in ["rust", "simple", "c"].into_iter().filter(|&form| form != "c" || has_tool("cc")) {
		let report = checkout.make(&["copy", "P=egocentrics", &format!("AS={form}")]).clean();
		assert!(report.contains("on the clipboard"), "{report}");
		assert!(!report.contains("note") && !report.contains("--for"), "{report}");
		let points_to_c = report.contains("UVa takes no Rust") && report.contains("AS=c");
		assert_eq!(points_to_c, form != "c", "{report}");
	}
}

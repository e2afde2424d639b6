//! The loop between writing and submitting: a verdict comes at once, and says what to do next.

use crate::common::*;
use crate::crates::package;
use crate::folder::Folder;
use crate::inlining::library;

/// A rustc that notes each program or crate that it builds, and what had been printed by then.
fn noting(folder: &Folder, words: &str) -> String {
	let note = "case \"$*\" in *link*) cd \"${0%/*}\"; echo \"built after: $(head -c2 said)\" >>builds; cd - >/dev/null;; esac";
	// A compiler that is saved again ends a kept build.
	if folder.read("noting").is_none() {
		folder.script("noting", &format!("{note}; exec rustc \"$@\""));
	}
	folder.write("builds", "");
	let mut shell = folder.shell(&format!("\"$0\" {words} --time-limit 100 >said"));
	run(shell.env("RUSTC", folder.0.join("noting")));
	folder.read("builds").unwrap()
}

#[test]
fn a_wrong_answer_shows_before_the_overflow_check_which_builds_no_crate_again() {
	let folder = package("verdict first", "", &[]);
	folder.write("src/lib.rs", "pub fn get() -> u8 { 255 }");
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::get() + 1) }");
	assert_eq!(noting(&folder, "test a"), "built after: \nbuilt after: \nbuilt after: WA\n");
	assert!(folder.read("said").unwrap().contains("a.rs:1:28 attempt to add with overflow"));
	folder.write("src/lib.rs", "pub fn get() -> u8 { std::hint::black_box(255) + 7 }");
	folder.judge("test a").says(0, &["1 of 1"]);
	folder.judge("test a --debug").says(1, &["src/lib.rs:1:22 attempt to add with overflow"]);
}

#[test]
fn copy_does_not_build_again_what_test_has_built() {
	let lone = library("built once", &[("a.rs", "fn main() { println!(\"7\") }")]);
	let in_package =
		package("built once in a package", "[package.metadata.judge]\nhas = ['own-kit']", &[]);
	in_package.write("src/lib.rs", "pub const N: u8 = 7;");
	in_package.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::N) }");
	for folder in [lone, in_package] {
		assert_ne!(noting(&folder, "test a"), "");
		assert_eq!(noting(&folder, "copy a"), "");
		assert!(folder.read("clipboard").is_some());
	}
}

#[test]
fn a_build_that_test_has_kept_must_still_stand_alone() {
	let source = "fn main() { println!(\"{}\", include_str!(\"word\")) }";
	let folder = library("kept but not alone", &[("a.rs", source), ("word", "7")]);
	folder.judge("test a").says(0, &["1 of 1"]);
	folder.judge("copy a").says(1, &["not copied", "no judge will have"]);
}

#[test]
fn the_example_gives_way_to_any_real_case() {
	const NOTE: &str =
		"note: testdata/a/sample.in is only the template's example, so it is left out";
	for place in ["test", "testdata/a"] {
		let folder = Folder::with("example gives way", &[]);
		folder.judge("new a.py").clean();
		folder.script("a.py", "echo 7");
		folder.write(&format!("{place}/1.in"), "");
		folder.judge("test a").says(1, &["WA "]);
		folder.write(&format!("{place}/1.out"), "7 ");
		folder.judge("test a").says(0, &[NOTE, "1 of 1"]);
		folder.judge(&format!("test a {place}")).says(0, &["1 of 1"]);
		folder.write("testdata/a/sample.out", "6\n7\n");
		folder.judge("test a").says(1, &["WA "]);
	}
}

#[test]
fn run_shows_the_whole_dialogue_and_keeps_the_secret() {
	let folder = Folder::with("run with an interactor", &[("testdata/a/1.in", "secret\n")]);
	folder.script(
		"testdata/a/interact.sh",
		"for n in $(seq 12); do echo $n; read m; [ \"$m\" = $n ] || exit 1; done",
	);
	folder.script("a.py", "echo thinking >&2; while read n; do echo $n; done");
	let ran =
		folder.judge("run a testdata/a/1.in --time-limit 100").says(0, &["program:    12\nAC "]);
	assert!(
		ran.stdout.starts_with("interactor: 1\nprogram:    1\n") && ran.stderr == "thinking\n",
		"{ran:#?}"
	);
	folder.script("a.py", "read n; printf no");
	let ran =
		folder.judge("run a testdata/a/1.in --time-limit 100").says(1, &["program:    no\nWA "]);
	assert!(!ran.stdout.contains("program:    secret"));
}

#[test]
fn stress_tries_the_saved_failures_first_and_says_when_it_managed_few_inputs() {
	let folder = Folder::with(
		"failures first",
		&[("failures/a/old.in", "old\n"), ("failures/a/old.out", "old\n")],
	);
	folder.script("testdata/a/gen.sh", "echo $1; touch generated");
	folder.script("testdata/a/brute.sh", "cat");
	folder.script("a.py", "grep -v old; true");
	folder.judge("stress a --runs 3").says(1, &["WA ", "old.in", "still fails"]);
	assert_eq!(folder.read("generated"), None);
	folder.script("a.py", "cat");
	assert!(!folder
		.judge("stress a --runs 3")
		.says(0, &["AC ", "3 of 3"])
		.stdout
		.contains("too few"));
	folder.judge("stress a --seconds 0.001").says(0, &["1 of 1 inputs", "too few inputs"]);
}

#[test]
fn copy_says_where_a_tolerance_or_a_checker_would_go() {
	let folder =
		Folder::with("copy's hints", &[("testdata/a/1.in", ""), ("testdata/a/1.out", "0.5 1\n")]);
	for (program, hint) in [
		("echo 0.5001 1", "put --tolerance 1e-4 into testdata/a/options;"),
		("echo 1 0.5", "save a checker as testdata/a/check.*;"),
		("exit 1", "fails a case; to copy it"),
	] {
		folder.script("a.py", program);
		folder.judge("copy a").says(1, &[hint]);
	}
	folder.script("a.py", "echo 1 0.5");
	folder.script("testdata/a/check.sh", "exit 1");
	folder.judge("copy a").says(1, &["fails a case; to copy it"]);
}

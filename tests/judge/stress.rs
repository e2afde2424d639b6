//! `judge gen` and `judge stress`.

use crate::common::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

#[test]
fn generated_input_depends_on_the_seed_alone() {
	for problem in ORIGINALS {
		let generate = |seed: &str| judge(&["gen", problem, "--seed", seed]).clean();
		assert!(generate("5") == generate("5") && generate("5") != generate("6"));
	}
	let zeros =
		judge(&["gen", "egocentrics", "--kind", "zeros", "--size", "2", "--cases", "2"]).clean();
	assert_eq!(zeros, "2\n2\n0 0\n0 0\n2\n0 0\n0 0\n");
}

#[test]
fn our_submissions_survive_stress() {
	for problem in &ORIGINALS[..2] {
		judge(&["stress", problem, "--runs", "40", "--seed", "1"]).says(0, &["40 of 40"]);
	}
	// Cargo's build is optimised, and so is much quicker to find a fleet.
	let bot = executable("battleship");
	judge(&["stress", "battleship", "--runs", "40", "--seed", "1", "--", text(&bot)])
		.says(0, &["40 of 40"]);
	for (problem, kind) in
		[("egocentrics", "signed"), ("magic_squares", "free-form"), ("magic_squares", "maximum")]
	{
		judge(&["stress", problem, "--runs", "15", "--seed", "1", "--kind", kind])
			.says(0, &["15 of 15"]);
	}
}

#[test]
fn stress_starts_small_keeps_to_the_statement_and_takes_a_new_seed() {
	let folder = crate::folder::Folder::with("inputs seen", &[]);
	let ours = executable("egocentrics");
	let note = ["--", "sh", "-c", r#"tee -a seen | "$0""#, text(&ours)];
	let stress =
		|runs: &str| folder.judge_with(&[&["stress", "egocentrics", runs][..], &note].concat());
	let first = stress("--runs=3").clean();
	assert!(folder.read("seen").unwrap().len() < 100);
	assert_ne!(first, stress("--runs=3").clean());
	stress("--runs=16").clean();
	assert!(!folder.read("seen").unwrap().contains('-'));
	stress("--seconds=0.001").says(0, &["1 of 1 inputs"]);
}

/// Builds one of the simple solutions, with a fault put in.
fn faulty(problem: &str, folder: &Path, (right, wrong): (&str, &str)) -> PathBuf {
	let source = read(&format!("src/simple/{problem}.rs"));
	assert!(source.contains(right));
	fs::write(folder.join("wrong.rs"), source.replace(right, wrong)).unwrap();
	run(command_at("rustc".as_ref())
		.args(["--edition=2021", "-O", "wrong.rs"])
		.current_dir(folder))
	.says(0, &[]);
	folder.join("wrong")
}

/// Returns the shrunk input, having checked that the saved pair fails `program` and not ours.
fn catch(problem: &str, folder: &Path, program: &[&str], shrink_seconds: &str) -> String {
	let stress = [
		"stress",
		problem,
		"--seed",
		"7",
		"--runs",
		"3000",
		"--save",
		text(folder),
		"--shrink-seconds",
		shrink_seconds,
		"--",
	];
	let report = judge(&[&stress, program].concat())
		.says(1, &["seed 7", "shrunk input:", "replay with: judge test"])
		.stdout;
	assert_eq!(report.contains("shrinking ran out of time"), shrink_seconds == "0.001");
	let saved = folder.join("seed-7.in");
	assert!(saved.with_extension("out").is_file());
	judge(&[&["test", problem, text(&saved), "--"], program].concat()).says(1, &["0 of 1"]);
	judge(&["test", problem, text(&saved)]).says(0, &["1 of 1"]);
	fs::read_to_string(saved).unwrap()
}

#[test]
fn stress_shrinks_a_common_fault_to_a_tiny_city() {
	let folder = scratch("common fault");
	let wrong =
		faulty("egocentrics", &folder, ("*balance == value", "*balance == value && value != 0"));
	assert_eq!(catch("egocentrics", &folder, &[text(&wrong)], "100"), "1\n1\n0\n");
}

#[test]
fn stress_catches_a_fault_of_rare_large_inputs() {
	let folder = scratch("rare fault");
	let edit = ("*balance == value", "*balance == value && !(row == 90 && value > 5000)");
	let input =
		catch("egocentrics", &folder, &[text(&faulty("egocentrics", &folder, edit))], "0.001");
	assert!(input.lines().count() >= 2 + 91);
}

#[test]
fn stress_catches_a_reader_that_needs_spaces_between_fields() {
	let folder = scratch("touching");
	let wrong = faulty("magic_squares", &folder, ("is_ok) {", "is_ok) && false {"));
	let stress = [
		"stress",
		"magic_squares",
		"--runs",
		"20",
		"--seed",
		"1",
		"--save",
		text(&folder),
		"--kind",
	];
	judge(&[&stress[..], &["random,ties,signed", "--", text(&wrong)]].concat())
		.says(0, &["20 of 20"]);
	judge(&[&stress[..], &["ties,touching", "--", text(&wrong)]].concat())
		.says(1, &["fields touch", "--kind"]);
	let input = catch("magic_squares", &folder, &[text(&wrong)], "100");
	assert!(
		input.starts_with("1\n")
			&& input.lines().any(|line| line.len() == 70 && line.split_whitespace().count() < 10)
	);
}

#[test]
fn stress_catches_a_bot_that_fires_twice_at_a_cell() {
	let script = r#"if grep -q INIT; then cat "$0"; else echo 0 0; fi"#;
	let input = catch(
		"battleship",
		&scratch("repeat"),
		&["sh", "-c", script, "testdata/battleship/init.out"],
		"100",
	);
	assert!(!input.starts_with("10\n-"));
}

/// Stresses a shell script outside any checkout, with scripts for its helpers.
fn stress_scripts(name: &str, helpers: &[(&str, &str)], program: &str) -> (Ran, PathBuf) {
	let (folder, mut words) = (scratch(name), vec!["stress", "--seed", "4", "--runs", "10"]);
	for (option, script) in helpers {
		let path = folder.join(&option[2..]);
		fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
		fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
		words.extend([option, &option[2..]]);
	}
	(judge_in(&folder, &[&words[..], &["--", "sh", "-c", program]].concat()), folder)
}

#[test]
fn the_smallest_failure_of_any_generator_is_kept() {
	// The seeds 4 to 13 give 4, 5, 6, 0, 1, 2, 3, 4, 5 and 6 lines, and more than two fail.
	let helpers = [("--gen", "yes | head -n $(($1 % 7))"), ("--brute", "cat")];
	let (ran, folder) = stress_scripts("any problem", &helpers, "head -n 2");
	ran.says(
		1,
		&["generator's seed 10", "judge test failures/unnamed/seed-4.in", "-- sh -c 'head -n 2'"],
	);
	for file in ["seed-4.in", "seed-4.out"] {
		assert_eq!(
			fs::read_to_string(folder.join("failures/unnamed").join(file)).unwrap(),
			"y\ny\ny\n"
		);
	}
}

#[test]
fn a_helper_that_fails_is_named_and_the_input_that_broke_it_is_saved() {
	for (role, helpers) in [
		("generator", [("--gen", "echo oops >&2; exit 1"), ("--brute", "cat")]),
		("brute force", [("--gen", "echo 1"), ("--brute", "echo oops >&2; exit 1")]),
		("checker", [("--gen", "echo 1"), ("--checker", "echo oops >&2; exit 3")]),
	] {
		let (ran, folder) = stress_scripts("failing helper", &helpers, "cat");
		ran.complains(2, &[&format!("the {role} ended with"), "oops", "seed 4"]);
		let saved = fs::read_to_string(folder.join("failures/unnamed/seed-4.in")).ok();
		assert_eq!(saved.as_deref(), if role == "generator" { None } else { Some("1\n") });
	}
}

#[test]
fn a_checker_gets_the_input_the_output_and_the_answer() {
	let checker =
		r#"[ "$(cat "$1" "$2" "$3" | tr -d '\n')" = inoutans ] || { echo no good >&2; exit 1; }"#;
	let helpers = [("--gen", "echo in"), ("--brute", "echo ans"), ("--checker", checker)];
	stress_scripts("checker", &helpers, "echo out").0.says(0, &["10 of 10"]);
	stress_scripts("checker", &helpers, "echo ans")
		.0
		.says(1, &["WA ", "no good", "--checker checker"]);
}

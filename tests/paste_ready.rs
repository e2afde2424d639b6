//! Each submission, alone, as the judges' compilers see it. `PASTE_RUSTC` names another rustc.

mod common;

use common::*;
use std::env;

/// SPOJ's limit is 50,000, and a paste may add a carriage return to every line.
const MAX_BYTES: usize = 40_000;

fn rustc() -> assert_cmd::Command {
	command_at(env::var_os("PASTE_RUSTC").unwrap_or("rustc".into()).as_ref())
}

fn editions() -> &'static [&'static str] {
	let version = run(rustc().arg("--version")).clean();
	let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
	&["2015", "2018", "2021", "2024"][..if minor >= 85 { 4 } else { 3 }]
}

fn source(problem: &str) -> String {
	read(&if problem == "template" { TEMPLATE.into() } else { format!("src/bin/{problem}.rs") })
}

/// Compiles `text` in an empty folder, and checks the answers. A warning fails the test.
fn check(problem: &str, text: &str, flags: &[&str]) {
	let folder = folder_with(&format!("paste {problem} {}", flags.len()), &[("main.rs", text)]);
	let built = folder.join(format!("main{}", env::consts::EXE_SUFFIX));
	run(rustc().args(flags).arg(folder.join("main.rs")).arg("-o").arg(&built)).clean();
	if problem == "template" {
		assert_eq!(run(command_at(&built).write_stdin("1\n2\n3 4")).clean(), "7\n");
	} else {
		judge(&["test", problem, "--", common::text(&built)]).says(0, &[]);
	}
}

fn is_thorough() -> bool {
	env::var_os("PASTE_RUSTC").is_some()
}

/// The first edition with `-O`, and the others without; with `PASTE_RUSTC`, each both ways.
fn check_editions(problem: &str) {
	for (index, edition) in editions().iter().enumerate() {
		for level in
			[0, 3].into_iter().filter(|&level| is_thorough() || (level == 3) == (index == 0))
		{
			check(
				problem,
				&source(problem),
				&["--edition", edition, &format!("-Copt-level={level}")],
			);
		}
	}
}

#[test]
fn egocentrics_compiles_alone_in_every_edition() {
	check_editions("egocentrics");
}

#[test]
fn magic_squares_compiles_alone_in_every_edition() {
	check_editions("magic_squares");
}

#[test]
fn battleship_compiles_alone_in_every_edition() {
	check_editions("battleship");
}

#[test]
fn the_template_is_short_and_compiles_alone_in_every_edition() {
	assert!(source("template").lines().count() <= 200);
	check_editions("template");
}

#[test]
fn each_file_works_as_other_architectures_see_it() {
	for problem in &ORIGINALS[..2] {
		let elsewhere =
			source(problem).replace(r#"target_arch = "x86_64""#, r#"target_arch = "m68k""#);
		assert_ne!(elsewhere, source(problem));
		check(problem, &elsewhere, &[]);
	}
}

#[test]
fn a_user_s_own_files_work_with_the_named_compiler() {
	let own = submissions().into_iter().filter(|problem| !ORIGINALS.contains(&&**problem));
	for problem in own.filter(|_| is_thorough()) {
		check(&problem, &source(&problem), &["--edition", "2021", "-O", "-Awarnings"]);
	}
}

#[test]
fn each_file_is_small_and_ascii() {
	for problem in ORIGINALS.into_iter().chain(["template"]) {
		let text = source(problem);
		assert!(text.is_ascii() && text.len() < MAX_BYTES, "{problem}: {} bytes", text.len());
	}
}

#[test]
fn shared_modules_are_byte_identical() {
	let module = |problem: &str, name: &str| {
		let text = source(problem);
		let start = text.find(&format!("\npub mod {name} {{")).unwrap();
		text[start..].split("\n}").next().unwrap().to_string()
	};
	for (name, others) in [("console", &ORIGINALS[1..]), ("stream", &ORIGINALS[1..2])] {
		for problem in others {
			assert!(
				module(problem, name) == module(ORIGINALS[0], name),
				"mod {name} differs in {problem}"
			);
		}
	}
}

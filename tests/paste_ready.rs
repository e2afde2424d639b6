//! Each submission, alone, as the judges' compilers see it. `PASTE_RUSTC` names another rustc.

mod common;

use common::*;
use std::path::{Path, PathBuf};
use std::{env, fs};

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
	read(&format!("src/bin/{problem}.rs"))
}

/// Compiles `text` in an empty folder. A warning fails the test.
fn compile(text: &str, folder: &Path, flags: &[&str]) -> PathBuf {
	let (file, built) =
		(folder.join("main.rs"), folder.join(format!("main{}", env::consts::EXE_SUFFIX)));
	fs::write(&file, text).unwrap();
	run(rustc().args(flags).arg(file).arg("-o").arg(&built)).clean();
	built
}

/// The build under test must do just what cargo's does, whose answers other tests check.
fn assert_same_answers(problem: &str, built: &Path) {
	let mut inputs = files_in(&Path::new(ROOT).join("testdata").join(problem));
	inputs.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
	assert!(!inputs.is_empty());
	for input in inputs {
		let expected = run(command(problem).pipe_stdin(&input).unwrap());
		assert_eq!(
			run(command_at(built).pipe_stdin(&input).unwrap()),
			expected,
			"{}",
			input.display()
		);
	}
}

#[test]
fn each_file_compiles_alone_in_every_edition_with_and_without_optimisation() {
	for problem in submissions() {
		for (index, edition) in editions().iter().enumerate() {
			let flags = ["--edition", edition, if index % 2 == 0 { "-O" } else { "-Copt-level=0" }];
			assert_same_answers(
				&problem,
				&compile(&source(&problem), &scratch("editions"), &flags),
			);
		}
	}
}

#[test]
fn each_file_works_as_other_architectures_see_it() {
	for problem in submissions() {
		let elsewhere =
			source(&problem).replace(r#"target_arch = "x86_64""#, r#"target_arch = "m68k""#);
		assert_same_answers(&problem, &compile(&elsewhere, &scratch("architectures"), &[]));
	}
}

#[test]
fn each_file_is_small_and_ascii() {
	for problem in submissions() {
		let text = source(&problem);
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

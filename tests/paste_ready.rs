//! Each submission, alone, as the judges' compilers see it. `PASTE_RUSTC` names another rustc.

mod common;

use common::*;
use std::env;

/// The lowest limit that we know of. A paste may add a carriage return to every line.
const SPOJ_BYTES: usize = 50_000;
const MAX_FLEETS: usize = 20;

fn rustc() -> assert_cmd::Command {
	command_at(env::var_os("PASTE_RUSTC").unwrap_or("rustc".into()).as_ref())
}

/// The 56 of rustc 1.56.
fn minor_version() -> u32 {
	run(rustc().arg("--version")).clean().split('.').nth(1).unwrap().parse().unwrap()
}

fn editions() -> &'static [&'static str] {
	&["2015", "2018", "2021", "2024"][..if minor_version() >= 85 { 4 } else { 3 }]
}

fn source(problem: &str) -> String {
	match problem {
		"template" => read(TEMPLATE),
		"simple template" => read(SIMPLE_TEMPLATE),
		_ => read(&format!("src/bin/{problem}.rs")),
	}
}

/// What is generic or a macro is checked only where it is used.
const CALLS: &str = r#"
#[allow(dead_code)]
fn calls(input: &mut console::Scanner, slice: &[u8], list: &mut Vec<String>) {
	out!(1, -2i128, "x", vec![3, 4], slice, slice[1..], list, [['y']], 0.5);
	let set: std::collections::BTreeSet<u8> = slice.iter().cloned().collect();
	print!("{} {}", console::spaced(&set), console::spaced(slice));
	println!("{} {} {}", console::spaced(&slice), console::spaced(&list), console::spaced(&[1]));
	console::print_bytes(&input.raw_line().unwrap());
	out!((4, 5), &(1, 'c'), vec![(1, 'c')], set, slice.iter().rev(), format_args!("{}", 1));
	out!(console::spaced(&std::rc::Rc::new(input.chars())), console::text(slice));
	eprintln!("{:?}", input.read::<[i64; 3]>());
}
"#;
const SIMPLE_CALLS: &str = r#"
#[allow(dead_code)]
fn calls(input: &mut console::Scanner) {
	out!(1, input.read::<f64>(), "x"[..], console::spaced(&input.bytes()), format_args!("{}", 1));
	out!(console::spaced(&input.vec::<std::net::Ipv4Addr>(2)), input.line());
	out!();
	println!();
}
"#;

/// Compiles `text` in an empty folder, and checks the answers. A warning fails the test.
fn check(problem: &str, text: &str, flags: &[&str]) {
	let name = format!("paste {} {}", problem.replace('/', " "), flags.len());
	let folder = folder_with(&name, &[("main.rs", text)]);
	let built = folder.join(format!("main{}", env::consts::EXE_SUFFIX));
	run(rustc().args(flags).arg(folder.join("main.rs")).arg("-o").arg(&built)).clean();
	if problem.ends_with("template") {
		assert_eq!(run(command_at(&built).write_stdin("1\n2\n3 4")).clean(), "7\n");
		return;
	}
	let mut judge = command("judge");
	// As on the real judge, only the clock cuts short a search for a fleet.
	judge.env_remove("BATTLESHIP_SEED").current_dir(ROOT);
	run(judge.args(patient(&["test", problem, "--", common::text(&built)]))).says(0, &[]);
	if problem == "battleship" && is_thorough() && flags[1] == "2015" {
		assert_eq!(run(command_at(&built).write_stdin("INIT")), answer(problem, "INIT"));
	}
}

fn is_thorough() -> bool {
	env::var_os("PASTE_RUSTC").is_some()
}

/// The first edition is built and run, and the others are only checked. With `PASTE_RUSTC`, each is
/// run both with and without `-O`.
fn check_editions(problem: &str) {
	let calls = match problem {
		"template" => CALLS,
		"simple template" => SIMPLE_CALLS,
		_ => "",
	};
	let full = source(problem) + calls;
	let mut texts = vec![forms::short(&full), full];
	texts.dedup();
	if ORIGINALS[..2].contains(&problem) {
		texts.push(read(&format!("src/simple/{problem}.rs")));
	}
	for (index, edition) in editions().iter().enumerate() {
		for text in &texts {
			if is_thorough() {
				check(problem, text, &["--edition", edition, "-Copt-level=3"]);
			}
			if is_thorough() || index == 0 {
				check(problem, text, &["--edition", edition]);
			} else {
				let folder = scratch(&format!("paste {problem} unbuilt"));
				let flags = ["--edition", edition, "--emit=metadata", "-"];
				run(rustc().args(flags).current_dir(folder).write_stdin(&**text)).clean();
			}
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
fn the_template_compiles_alone_in_every_edition() {
	check_editions("template");
}

#[test]
fn the_simple_template_compiles_alone_in_every_edition() {
	if minor_version() >= 63 {
		check_editions("simple template");
	}
}

#[test]
fn the_template_s_solve_is_on_the_first_screen() {
	let before =
		source("template").lines().take_while(|line| !line.starts_with("fn solve")).count();
	assert!(before < 25, "{before} lines");
}

#[test]
fn a_short_form_has_no_trace_of_the_fast_module() {
	for problem in &ORIGINALS[..2] {
		let short = forms::short(&source(problem));
		assert!(["unsafe", "fast::", "`fast`", "mod fast"]
			.iter()
			.all(|word| !short.contains(word)));
		assert_eq!(
			forms::short(&source(problem).replace('\n', "\r\n")),
			short.replace('\n', "\r\n")
		);
	}
	assert_eq!(forms::short(&source("battleship")), source("battleship"));
}

#[test]
fn a_user_s_own_files_work_with_the_named_compiler() {
	const FLAGS: &[&str] = &["--edition", "2021", "-O", "-Awarnings"];
	// A fresh checkout has no problem of a user's, so a worked example stands for one.
	let example = with_solve(&source("template"), &read("tests/own_problems/grid/solve.rs.txt"));
	check("tests/own_problems/grid", &example, FLAGS);
	let own = submissions().into_iter().filter(|problem| !ORIGINALS.contains(&&**problem));
	for problem in own.filter(|_| is_thorough()) {
		check(&problem, &source(&problem), FLAGS);
	}
}

#[test]
fn each_file_is_small_and_ascii() {
	for problem in ORIGINALS.into_iter().chain(["template", "simple template"]) {
		// A user's known fleets do not count.
		let text = with_fleets(&source(problem), "");
		assert!(text.is_ascii() && sent_size(&text) < SPOJ_BYTES, "{problem}: {}", text.len());
	}
}

#[test]
fn battleship_fits_as_it_is_with_as_many_fleets_as_the_docs_allow() {
	let size = sent_size(&bot_with_fleets(MAX_FLEETS));
	assert!(size <= SPOJ_BYTES, "{size} bytes");
}

#[test]
fn shared_text_is_byte_identical() {
	// From `start` to the end of the module `io`.
	let part = |problem: &str, start: &str| {
		let text = source(problem);
		text[text.find(start).unwrap()..].split("\n}").next().unwrap().to_string()
	};
	assert_eq!(part("magic_squares", "\nmod io {"), part("egocentrics", "\nmod io {"));
	assert_eq!(part("battleship", "fn ends_word"), part("egocentrics", "fn ends_word"));
}

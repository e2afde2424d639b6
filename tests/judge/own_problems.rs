//! A user's own problems, from `make new` to the clipboard.

use crate::checkout::Checkout;
use crate::common::*;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A new problem's source, with another `solve`.
fn with_solve(template: &str, solve: &str) -> String {
	let (start, end) =
		(template.find("/// `input` has").unwrap(), template.find("fn main").unwrap());
	format!("{}{solve}\n{}", &template[..start], &template[end..])
}

/// Solves `tests/own_problems/NAME` with a bug that the sample misses, then without.
fn solve_from_make_new(name: &str, [right, wrong]: [&str; 2]) -> Checkout {
	let (checkout, source) = (Checkout::new(name), format!("src/bin/{name}.rs"));
	checkout.make(&["new", &format!("P={name}")]).clean();
	let cases = checkout.0.join("testdata").join(name);
	for file in files_in(&Path::new(ROOT).join("tests/own_problems").join(name)) {
		fs::copy(&file, cases.join(file.file_name().unwrap())).unwrap();
	}
	checkout.be_patient(name);
	let solve = fs::read_to_string(cases.join("solve.rs.txt")).unwrap();
	checkout.write(&source, &with_solve(&checkout.read(&source).unwrap(), &solve));
	checkout.edit(&source, right, wrong);
	checkout.judge(&["test", name]).says(0, &["1 of 1 accepted"]);
	let stress = ["stress", name, "--seed", "1", "--runs", "20"];
	let report = checkout.judge(&stress).says(1, &["WA ", "smallest failing input"]).stdout;
	let replay: Vec<&str> =
		report.split("replay with: judge ").nth(1).unwrap().split_whitespace().collect();
	checkout.judge(&replay).says(1, &["0 of 1 accepted"]);

	checkout.edit(&source, wrong, right);
	checkout.judge(&replay).says(0, &["1 of 1 accepted"]);
	checkout.judge(&stress).says(0, &["20 of 20"]);
	checkout.make(&["copy", &format!("P={name}")]).says(0, &["on the clipboard"]);
	checkout
}

#[test]
fn words_and_a_grid() {
	solve_from_make_new("grid", ["grid.iter()", "grid.iter().take(2)"]);
}

#[test]
fn input_until_the_end_of_the_file() {
	solve_from_make_new("lines", ["line().len()", "line().trim().len()"]);
}

#[test]
fn a_real_valued_answer() {
	solve_from_make_new("mean", ["value * value", "value * value.abs()"]);
}

#[test]
fn a_deep_search_with_several_right_answers() {
	let checkout = solve_from_make_new("tree", ["child)).max()", "child)).min()"]);
	let path: String = (0..1_000_000).map(|parent| format!("{parent}\n")).collect();
	// Run directly, without the stack that the judge gives.
	let built = &files_in(&checkout.0.join("target/judged/tree.rs"))[0];
	assert_eq!(
		run(command_at(built).write_stdin(format!("1000001\n{path}"))).clean(),
		"1000000 1000000\n"
	);
}

/// Each word of the input says what to read next, or how to stop.
const ECHO: &str = r#"fn solve(input: &mut console::Scanner) {
	while input.has_more() {
		match input.read::<char>() {
			'b' => println!("{}", input.read::<u8>()),
			'i' => println!("{}", input.read::<i64>()),
			'u' => println!("{}", input.read::<u64>()),
			'I' => println!("{}", input.read::<i128>()),
			'f' => println!("{:.2}", input.read::<f64>()),
			'c' => print!("{}", input.read::<char>()),
			'w' => println!("{}", input.read::<String>()),
			'l' => println!("[{}] [{}]", input.line(), input.line()),
			'x' => std::process::exit(0),
			'e' => console::exit(3),
			_ => panic!("on purpose"),
		}
	}
}"#;

fn echo() -> PathBuf {
	let source = with_solve(&read(TEMPLATE), ECHO);
	let folder = folder_with("echo", &[("echo.rs", &source)]);
	run(command_at("rustc".as_ref()).arg("echo.rs").current_dir(&folder)).clean();
	folder.join("echo")
}

#[test]
fn the_template_reads_every_kind_of_value_and_loses_no_output() {
	let built = echo();
	let answer_to =
		|input: &str| run(command_at(&built).write_stdin(input).env("RUST_BACKTRACE", "0"));
	// Numbers of every length, across several buffers.
	let rng = &mut rng::Rng::new(1, 0);
	let mut numbers: Vec<(char, i128)> =
		vec![('u', u64::MAX.into()), ('i', i64::MIN.into()), ('I', i128::MIN)];
	numbers.extend(
		(0..20_000)
			.map(|_| ('I', ((rng.bits() as i128) << 64 | rng.bits() as i128) >> rng.below(128))),
	);
	let input: String =
		numbers.iter().map(|(kind, number)| format!("{kind} {number}\r\n")).collect();
	let output: String = numbers.iter().map(|(_, number)| format!("{number}\n")).collect();
	assert!(answer_to(&input).clean() == output);

	let mixed = "\u{FEFF}f -1.5e1 c\u{E9}cx w h\u{E9} i +7 l \r\n a  b\r\n\r\nl rest\nlast";
	assert_eq!(answer_to(mixed).clean(), "-15.00\n\u{E9}xh\u{E9}\n7\n[ a  b] []\n[ rest] [last]\n");
	let padding = " ".repeat(40);
	for (bad, complaint) in [
		(format!("b 256{padding}"), "expected u8, found \"256\""),
		(format!("u -1{padding}"), "expected u64, found \"-1\""),
		(format!("i 12x{padding}"), "expected i64, found \"12x\""),
		(format!("i -{padding}"), "expected i64, found \"-\""),
		("w".into(), "expected String, found the end of the input"),
		("l\n".into(), "expected a line, found the end of the input"),
	] {
		assert_eq!(answer_to(&format!("i 1 {bad}")).complains(1, &[complaint]), "1\n");
	}
	for (stop, code) in [("x", 0), ("e", 3), ("panic", 101)] {
		assert_eq!(answer_to(&format!("cz {stop} cy\n")).says(code, &[]).stdout, "z");
	}

	// An interactive judge waits for each answer before it asks again.
	let mut child =
		Command::new(&built).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
	child.stdin.as_ref().unwrap().write_all(b"i 5\n").unwrap();
	let stdout = child.stdout.take().unwrap();
	let line = within_patience(move || BufReader::new(stdout).lines().next());
	child.kill().and_then(|()| child.wait()).unwrap();
	assert_eq!(line.expect("the answer is held back").unwrap().unwrap(), "5");
}

#[test]
fn a_problem_from_the_first_release_still_builds_passes_and_exports() {
	let checkout = Checkout::new("released");
	fs::create_dir(checkout.0.join("testdata/sum")).unwrap();
	checkout.write("src/bin/sum.rs", &read("tests/released/sum.rs.txt"));
	// Formatting straight into the output must go on exporting too.
	checkout.edit(
		"src/bin/sum.rs",
		"		stream::each_case(input",
		"		let _ = write!(output, \"{:.0}\", \"\");\n		stream::each_case(input",
	);
	checkout.write("testdata/sum/sample.in", "2\n3\n1 2 3\n2\n10 -4\n");
	checkout.write("testdata/sum/sample.out", "6\n6\n");
	checkout.be_patient("sum");
	checkout.judge(&["test", "sum"]).says(0, &["1 of 1 accepted"]);
	if can_run_exports() {
		checkout.make(&["copy", "P=sum", "AS=c"]).says(0, &["1 of 1 accepted", "bin/sum.c"]);
	}
}

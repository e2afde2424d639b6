//! The simple template, and that a `solve` for it means the same in the full one.

use crate::checkout::Checkout;
use crate::common::rng::Rng;
use crate::common::*;
use crate::folder::Folder;
use crate::template::{assert_answers_before_waiting, assert_writes_lines_together, build};
use std::path::{Path, PathBuf};
use std::{process::Command, sync::LazyLock};

/// Each letter of its argument says what to read next, or what to do.
const ECHO: &str = r#"fn solve(input: &mut console::Scanner) {
	for call in std::env::args().nth(1).unwrap().chars() {
		match call {
			'b' => out!(input.read::<u8>()),
			'i' => println!("{}", input.read::<i64>()),
			'o' => out!(input.read::<i64>()),
			'I' => out!(input.read::<i128>()),
			'f' => out!(input.vec::<f64>(2), "and", Vec::<u8>::new(), vec![vec![u64::MAX]]),
			'c' => out!(input.read::<char>()),
			'w' => out!(input.read::<String>()),
			'B' => out!(input.bytes()),
			'n' => out!(input.index()),
			't' => print!("{:?} {:?} ", input.read::<(u8, char)>(), input.read::<(u8, u8, String)>()),
			'h' => println!("{}", input.has_more()),
			'e' => { out!(); println!() }
			'd' => out!(depth(500_000)),
			'l' => (0..20_000).for_each(|line| out!(line)),
			'a' => std::process::abort(),
			_ => panic!("on purpose"),
		}
	}
}

fn depth(left: u32) -> u32 {
	if left == 0 { 0 } else { std::hint::black_box(depth(left - 1)) + 1 }
}"#;

/// With a dot on stderr for each word that misses the fast path.
static SIMPLE: LazyLock<PathBuf> = LazyLock::new(|| {
	let slow = "let word = String::from_utf8_lossy";
	let template = read(SIMPLE_TEMPLATE).replace(slow, &format!("eprint!(\".\"); {slow}"));
	build("simple echo", &template, ECHO)
});

fn echo(program: &Path, calls: &str, input: &str) -> Ran {
	run(command_at(program).arg(calls).write_stdin(input).env("RUST_BACKTRACE", "0"))
}

#[test]
fn a_solve_moves_into_the_full_template_unchanged() {
	let rng = &mut Rng::new(1, 0);
	let mut calls = String::from("fnte");
	let mut input = String::from("\u{FEFF}-1.5e1 2 3 4 #5 6 x ");
	while input.len() < 200_000 {
		let number = rng.bits() as i64 >> rng.below(64);
		let (call, word) = match rng.below(6) {
			0 => ("cw", "\u{E9}t\u{E9}".into()),
			1 => ("B", "#.".into()),
			2 => ("I", (i128::from(number) << 60).to_string()),
			3 => ("hi", format!("+{}", number.unsigned_abs() / 2)),
			_ => ("o", number.to_string()),
		};
		calls += call;
		input += &(word + rng.pick(&[" ", "\n", "\r\n", " \t\n\n"]));
	}
	calls += "oh";
	input += &i64::MIN.to_string();
	let full = echo(&build("full echo", &read(TEMPLATE), ECHO), &calls, &input).clean();
	assert!(full.starts_with("-15 2 and 18446744073709551615\n2\n(4, '#') (5, 6, \"x\") \n\n"));
	assert!(echo(&SIMPLE, &calls, &input).says(0, &[]).stdout == full);
	let in_pieces =
		fed_in_pieces(Command::new(&*SIMPLE).arg(&calls[..400]), &input.as_bytes()[..20_000], 7);
	assert!(in_pieces.code == Some(0) && full.starts_with(&in_pieces.stdout));
}

#[test]
fn usual_integers_take_the_fast_path() {
	let lines: String = (0..18).map(|zeros| format!("{0}\n-{0}\n", 10_i64.pow(zeros))).collect();
	let ran = echo(&SIMPLE, &"o".repeat(36), &lines.replace('\n', "\r\n"));
	assert_eq!((&*ran.stdout, &*ran.stderr), (&*lines, "."));
}

#[test]
fn bad_input_panics_with_the_word_and_loses_no_output() {
	for (call, bad, complaint) in [
		('b', "256", "expected u8, found \"256\""),
		('b', "-1", "found \"-1\""),
		('i', "12x", "found \"12x\""),
		('i', "-", "found \"-\""),
		('i', "9223372036854775808", "found \"9223372036854775808\""),
		('i', "18446744073709551617", "found \"18446744073709551617\""),
		('n', "0", "found \"0\""),
		('w', "", "found the end of the input"),
		('p', "", "on purpose"),
	] {
		let ran = echo(&SIMPLE, &format!("i{call}"), &format!("1 {bad} \n")).says(101, &[]);
		assert!(ran.stdout == "1\n" && ran.stderr.contains(complaint), "{ran:#?}");
	}
}

#[test]
fn it_has_a_large_stack_and_a_buffer_that_is_written_in_time() {
	assert_eq!(echo(&SIMPLE, "d", "").clean(), "500000\n");
	assert_answers_before_waiting(&SIMPLE);
	assert_writes_lines_together(&SIMPLE);
	assert!(echo(&SIMPLE, "la", "").stdout.len() > 60_000, "the buffer grows without end");
}

#[test]
fn it_is_asked_for_by_name_or_made_the_user_s_own() {
	let filled = |template: &str, name: &str| Some(read(template).replace("{{NAME}}", name));
	let folder = Folder::with("simple start", &[]);
	folder.add_clipboard();
	folder.judge("new a b.py --as simple").clean();
	assert_eq!(folder.read("a.rs"), filled(SIMPLE_TEMPLATE, "a"));
	assert!(folder.read("b.py").unwrap().contains("import sys"));
	folder.judge("copy a").says(0, &["1 of 1", "still the template's example"]);
	if can_run_exports() {
		folder.judge("copy a --as c").says(0, &["1 of 1"]).clean();
	}
	folder.judge("new c --as small").complains(2, &["full, simple"]);
	folder.write(".config/judge/template.rs", &read(SIMPLE_TEMPLATE));
	folder.judge("new c").clean();
	folder.judge("new d --as full").clean();
	assert_eq!(folder.read("c.rs"), filled(SIMPLE_TEMPLATE, "c"));
	assert_eq!(folder.read("d.rs"), filled(TEMPLATE, "d"));

	let checkout = Checkout::new("simple start");
	for (name, form, template) in [("a", "simple", SIMPLE_TEMPLATE), ("b", "c", TEMPLATE)] {
		checkout.make(&["new", &format!("P={name}"), &format!("AS={form}")]).clean();
		assert_eq!(checkout.read(&format!("src/bin/{name}.rs")), filled(template, name));
	}
}

#[test]
fn the_remark_on_the_example_goes_away_with_the_example() {
	for template in [TEMPLATE, SIMPLE_TEMPLATE] {
		let solved = crate::own_problems::with_solve(&read(template), "fn solve() {}");
		assert!(read(template).contains("An example to replace") && !solved.contains("example"));
	}
}

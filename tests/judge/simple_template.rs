//! The simple template, and that a `solve` for it means the same in the full one.

use crate::checkout::Checkout;
use crate::common::rng::Rng;
use crate::common::*;
use crate::folder::Folder;
use crate::template::{assert_answers_before_waiting, assert_writes_lines_together, build};
use std::io::Read;
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Each letter of its argument says what to read next, or what to do.
const ECHO: &str = r#"fn solve(input: &mut console::Scanner) {
	for call in std::env::args().nth(1).unwrap().chars() {
		match call {
			'b' => out!(input.read::<u8>()),
			'i' => println!("{}", input.read::<i64>()),
			'o' => out!(input.read::<i64>()),
			'I' => out!(input.read::<i128>()),
			'f' => println!("{:.1} and", console::spaced(&input.vec::<f64>(2))),
			'c' => out!(input.read::<char>()),
			'w' => out!(input.read::<String>()),
			'B' => out!(console::spaced(&input.bytes())),
			'h' => println!("{}", input.has_more()),
			'e' => { out!(); println!() }
			'd' => out!(depth(1_000_000)),
			'l' => (0..20_000).for_each(|line| out!(line)),
			'a' => std::process::abort(),
			'L' => println!("[{}]", input.line()),
			'D' => displayed(&[Own(1), Own(2)]),
			'T' => std::thread::scope(|scope| drop(scope.spawn(|| out!("thread")))),
			'E' => std::thread::spawn(|| console::exit(4)).join().unwrap(),
			'x' => std::process::exit(3),
			'M' => std::thread::scope(|scope| {
				for id in 0..3 {
					scope.spawn(move || (0..9_000).for_each(|line| out!(id, line, id)));
				}
			}),
			'X' => {
				out!(1);
				std::thread::spawn(|| print!("{}", "x".repeat(1 << 20)));
				std::io::stdin().lines().next();
				std::process::exit(3)
			}
			'H' => {
				let mut lines = 0;
				while input.has_more() {
					lines += input.line().len() + 1;
				}
				out!(lines);
			}
			'v' => out!(std::hint::black_box(vec![0u8; 400 << 20]).len()),
			'm' => out!((0..200_000).map(Box::new).collect::<Vec<_>>().len()),
			_ => panic!("on purpose"),
		}
	}
}

struct Own(u8);
impl std::fmt::Display for Own {
	fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
		write!(out, "m{}", self.0)
	}
}

fn displayed(list: &[Own]) {
	out!(Own(0), &list[0], console::spaced(list), "text"[1..], true);
	out!(&-6, i64::MIN, u128::MAX, "", format_args!("{:.1}", 0.25));
}

fn depth(left: u32) -> u32 {
	if left == 0 { 0 } else { std::hint::black_box(depth(left - 1)) + 1 }
}"#;

static SIMPLE: LazyLock<PathBuf> =
	LazyLock::new(|| build("simple echo", &read(SIMPLE_TEMPLATE), ECHO));
static FULL: LazyLock<PathBuf> = LazyLock::new(|| build("full echo", &read(TEMPLATE), ECHO));

fn echo(program: &Path, calls: &str, input: &str) -> Ran {
	run(command_at(program).arg(calls).write_stdin(input).env("RUST_BACKTRACE", "0"))
}

#[test]
fn a_solve_moves_into_the_full_template_unchanged() {
	let rng = &mut Rng::new(1, 0);
	let mut calls = String::from("feD");
	let mut input = String::from("\u{FEFF}-1.5e1 2 ");
	while input.len() < 200_000 {
		let number = rng.bits() as i64 >> rng.below(64);
		let (call, word) = match rng.below(9) {
			0 => ("cw", "\u{E9} t\u{E9}".into()),
			1 => ("B", "#.".into()),
			2 => ("I", (i128::from(number) << 60).to_string()),
			3 => ("hi", format!("+{}", number.unsigned_abs() / 2)),
			4 => ("ihL", format!("7 a {number}\n")),
			5 => ("wLL", "h\u{E9} \n\r\n\u{FEFF}x\n".into()),
			_ => ("o", number.to_string()),
		};
		calls += call;
		input += &(word + rng.pick(&[" ", "\n", "\r\n", " \t\n\n"]));
	}
	calls += "oh";
	input += &i64::MIN.to_string();
	let full = echo(&FULL, &calls, &input).clean();
	assert!(full.starts_with("-15.0 2.0 and\n\n\n"));
	let displayed = format!("m0 m1 m1 m2 ext true\n-6 {} {}  0.2\n", i64::MIN, u128::MAX);
	assert!(full.contains(&displayed) && full.contains("h\u{E9}\n[]\n[\u{FEFF}x]\n"));
	assert!(echo(&SIMPLE, &calls, &input).says(0, &[]).stdout == full);
	let in_pieces =
		fed_in_pieces(Command::new(&*SIMPLE).arg(&calls[..400]), &input.as_bytes()[..20_000], 7);
	assert!(in_pieces.code == Some(0) && full.starts_with(&in_pieces.stdout));
}

#[test]
fn bad_input_gets_one_line_with_the_word_and_loses_no_output() {
	for (call, bad, complaint) in [
		('b', "256", "expected u8, found \"256\""),
		('b', "-1", "found \"-1\""),
		('i', "12x", "found \"12x\""),
		('i', "-", "found \"-\""),
		('i', "9223372036854775808", "found \"9223372036854775808\""),
		('i', "18446744073709551617", "found \"18446744073709551617\""),
		('c', "ab", "expected char, found \"ab\""),
		('w', "", "found the end of the input"),
		('L', "", "expected a line, found the end of the input"),
	] {
		let ran = echo(&SIMPLE, &format!("i{call}"), &format!("1 {bad} \n"));
		assert_eq!(ran.complains(1, &[complaint]), "1\n");
	}
	for calls in ["ww", "L", "B"] {
		let ran = run(command_at(&SIMPLE).arg(calls).write_stdin(*b"caf\xE9 caf\xE8"));
		assert_eq!(ran.complains(1, &["UTF-8"]), "");
	}
}

#[test]
fn the_lines_of_all_threads_keep_their_order_however_the_program_ends() {
	for (stop, code) in [("", 0), ("x", 3), ("E", 4), ("p", 101)] {
		let ran = echo(&SIMPLE, &format!("oToT{stop}"), "1 3 ");
		assert_eq!((ran.code, &*ran.stdout), (Some(code), "1\nthread\n3\nthread\n"));
	}
	let output = echo(&SIMPLE, "M", "").clean();
	for id in ["0", "1", "2"] {
		let own = output.lines().filter(|line| line.starts_with(id));
		assert!(own.eq((0..9_000).map(|line| format!("{id} {line} {id}"))));
	}
}

/// The pipe fills up, so the printing thread keeps the buffer for ever, as a dead one would.
#[test]
fn an_exit_does_not_wait_for_ever_for_a_thread_that_is_printing() {
	for program in [&*SIMPLE, &*FULL] {
		let mut echo = Command::new(program);
		let mut child = echo.arg("X").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
		let mut stdout = child.stdout.take().unwrap();
		// Once the long line has started, the end of the input lets the other thread exit.
		stdout.read_exact(&mut [0; 3]).unwrap();
		drop(child.stdin.take());
		let start = Instant::now();
		while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
			std::thread::sleep(Duration::from_millis(10));
		}
		child.kill().unwrap();
		assert_eq!(child.wait().unwrap().code(), Some(3));
	}
}

/// Runs a program after these commands of the shell.
#[cfg(target_os = "linux")]
fn after(commands: &str, program: &Path, calls: &str) -> Ran {
	let script = format!("{commands}; exec \"$0\" {calls}");
	run(command_at("sh".as_ref()).args(["-c", &script]).arg(program))
}

#[cfg(target_os = "linux")]
fn both_after(commands: &str, calls: &str) -> [Ran; 2] {
	[&*SIMPLE, &*FULL].map(|program| after(commands, program, calls))
}

#[cfg(target_os = "linux")]
#[test]
fn deep_recursion_and_small_allocations_fit_under_a_limit_on_address_space() {
	for megabytes in (250..=500).step_by(25) {
		for ran in both_after(&format!("ulimit -s 8192; ulimit -v {}", megabytes << 10), "dm") {
			assert_eq!(ran.clean(), "1000000\n200000\n", "{megabytes} MB");
		}
	}
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_limit_on_address_space_a_smaller_stack_leaves_room_for_the_heap() {
	// The 400 MB that are asked for fit into 640 only beside the smaller stack.
	let limits = "ulimit -s 8192; ulimit -v 655360";
	for ran in both_after(limits, "v") {
		assert!(ran.stderr.contains("memory allocation"), "{}", ran.stderr);
	}
	for (name, template) in
		[("simple small stack", SIMPLE_TEMPLATE), ("full small stack", TEMPLATE)]
	{
		let text = replaced(&read(template), "STACK_MB: usize = 256", "STACK_MB: usize = 16");
		let ran = after(limits, &build(name, &text, ECHO), "v");
		assert_eq!(ran.clean(), format!("{}\n", 400 << 20));
	}
}

#[cfg(target_os = "linux")]
#[test]
fn no_memory_goes_to_a_second_stack_if_the_first_is_large_enough() {
	for ran in both_after("ulimit -s 262144; ulimit -v 524288", "dv") {
		assert_eq!(ran.clean(), format!("1000000\n{}\n", 400 << 20));
	}
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error_however_the_program_ends() {
	// A thread that saves its output as it ends races with the main one, so that is tried often.
	for calls in ["e", "l", "eE", "ex", "ep"].into_iter().chain(["T"; 40]) {
		for ran in both_after("exec >/dev/full", calls) {
			let has_failed = !matches!(ran.code, Some(0 | 3 | 4));
			assert!(has_failed && ran.stderr.contains("cannot write"), "{calls}: {}", ran.stderr);
		}
	}
}

#[test]
fn a_closed_pipe_ends_it_as_it_ends_the_full_one() {
	for calls in ["e", "l", "M", "eE", "ex", "ep", "ei"] {
		let [simple, full] = [&*SIMPLE, &*FULL].map(|program| {
			let (theirs, ours) = UnixStream::pair().unwrap();
			drop(ours);
			let mut echo = Command::new(program);
			let output = echo.arg(calls).stdout(OwnedFd::from(theirs)).output().unwrap();
			(output.status.code(), output.stderr.is_empty())
		});
		assert_eq!(simple, full, "{calls}");
	}
}

#[test]
fn it_stays_short_and_has_no_unsafe() {
	let template = read(SIMPLE_TEMPLATE);
	let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with("//");
	assert!(template.lines().filter(is_code).count() <= 165 && !template.contains("unsafe"));
}

#[test]
fn a_byte_order_mark_may_arrive_alone_or_in_pieces() {
	for program in [&*SIMPLE, &*FULL] {
		for piece in [1, 3] {
			let ran =
				fed_in_pieces(Command::new(program).arg("ho"), "\u{FEFF}12".as_bytes(), piece);
			assert_eq!(ran.says(0, &[]).stdout, "true\n12\n");
		}
	}
}

/// A second look at the blanks for each line would take hours.
#[test]
fn a_run_of_blank_lines_is_looked_at_once() {
	for program in [&*SIMPLE, &*FULL] {
		let ran = echo(program, "H", &("\n".repeat(500_000) + "x"));
		assert_eq!(ran.says(0, &[]).stdout, "500002\n");
	}
}

#[test]
fn it_has_a_large_stack_and_a_buffer_that_is_written_in_time() {
	assert_eq!(echo(&SIMPLE, "d", "").clean(), "1000000\n");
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
	if has_tool("clippy-driver") {
		folder.judge("copy a --for hackerrank").says(1, &["needs rustc 1.63"]);
	}
	if can_run_exports() {
		folder.judge("export a").complains(2, &["simple template", "into the full one"]);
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
		let solved = with_solve(&read(template), "fn solve() {}");
		assert!(read(template).contains("An example to replace") && !solved.contains("example"));
	}
}

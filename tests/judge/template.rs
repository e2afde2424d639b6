//! The scanner and the printing that a new problem starts with.

use crate::common::rng::Rng;
use crate::common::*;
use std::io::{BufRead, BufReader, Write};
use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// Each letter of its argument says what to read next, or what to do.
const ECHO: &str = r#"fn solve(input: &mut console::Scanner) {
	for call in std::env::args().nth(1).unwrap().chars() {
		match call {
			'b' => println!("{}", input.read::<u8>()),
			'i' => println!("{}", input.read::<i64>()),
			'u' => println!("{}", input.read::<u64>()),
			'I' => println!("{}", input.read::<i128>()),
			'f' => println!("{:.2}", console::spaced(&input.vec::<f64>(2))),
			'c' => println!("{}", input.read::<char>()),
			'w' => println!("{}", input.read::<String>()),
			'B' => println!("{}", String::from_utf8(input.bytes()).unwrap()),
			'n' => println!("{}", input.index()),
			't' => println!("{:?}", input.read::<(usize, char, String)>()),
			'l' => println!("[{}]", input.line()),
			'r' => match input.raw_line() {
				Some(line) => console::print_bytes(&[b"<", &line[..], b">\n"].concat()),
				None => out!("none"),
			},
			'o' => out!(input.read::<i64>()),
			'O' => out!(input.read::<i128>(), input.read::<u128>()),
			'k' => {
				out!(1, -2i64, "x", vec![3, 4]);
				print!("a ");
				out!(Vec::<u8>::new(), String::from("b"), [[1.5], [2.0]], 'c', u64::MAX, i8::MIN);
				out!();
				let set = std::collections::BTreeSet::from([2, 1]);
				println!("{:02}", console::spaced(&set));
			}
			'K' => anything(input),
			'D' => {
				out!(1);
				eprint!("2 ");
				print!("3 ");
				eprintln!("4");
			}
			'F' => {
				out!(1);
				console::flush();
				std::process::abort();
			}
			'S' => out!(input.read::<Own>().0, input.parse::<std::net::Ipv4Addr>("an address")),
			'6' => out!(input.read::<(i8, i16, i32, isize, u16, f32)>(), input.read::<u32>()),
			'G' => println!("{:?} {:?}", input.vec::<Vec<u8>>(2), input.vec::<Vec<char>>(1)),
			'N' => println!("({})", Nested(false)),
			'P' => println!("{}", Nested(true)),
			'M' => std::thread::scope(|scope| {
				for id in 0..3 {
					scope.spawn(move || (0..9_000).for_each(|line| match line % 2 {
						0 => out!(id, line, id),
						_ => println!("{} {} {}", id, line, id),
					}));
				}
			}),
			'h' => println!("{}", input.has_more()),
			'T' => std::thread::scope(|scope| drop(scope.spawn(|| println!("thread")))),
			'E' => std::thread::spawn(|| console::exit(4)).join().unwrap(),
			'x' => std::process::exit(0),
			'e' => console::exit(3),
			_ => panic!("on purpose"),
		}
	}
}

fn anything(input: &mut console::Scanner) {
	use std::collections::{BTreeMap, BTreeSet, VecDeque};
	let (set, queue, v) = (BTreeSet::from([2, 1]), VecDeque::from(["a".to_string()]), vec![1, 2]);
	let (m, pairs) = (Own(3), vec![(1, 'c')]);
	out!((4, 5), pairs, &pairs[0], (1, 2, 3, 4, 5, 6));
	out!(set, BTreeSet::<u8>::new(), queue, BTreeMap::from([('k', vec![0.5])]));
	let backwards = v.iter().rev().map(|x| x + 1);
	out!(backwards, backwards, v.iter().enumerate());
	out!(m, vec![&m], (&m, [[Own(4)]]));
	out!(1, format_args!("{:.2}", 0.5), console::spaced(&set));
	let (row, letters) = (input.bytes(), input.chars());
	out!(console::text(&row), row, console::text(&letters), letters);
	let (rc, mutex) = (std::rc::Rc::new(v.clone()), std::sync::Mutex::new(v));
	println!("{} {}", console::spaced(&rc), console::spaced(&mutex.lock().unwrap()));
	out!(input.read::<[i64; 3]>(), Nested(false));
}

/// Has only `Display`, and is read in a way of its own.
struct Own(u8);
impl std::fmt::Display for Own {
	fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
		write!(out, "m{}", self.0)
	}
}
impl console::Scan for Own {
	fn scan(input: &mut console::Scanner) -> Own {
		Own(input.read::<u8>() + 1)
	}
}

/// Prints, and may panic, while it is being printed.
struct Nested(bool);
impl std::fmt::Display for Nested {
	fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
		out!("inner");
		assert!(!self.0);
		out.write_str("outer")
	}
}"#;

static BUILT: LazyLock<PathBuf> = LazyLock::new(|| build("echo", &read(TEMPLATE), ECHO));
/// As other processors see it, with a dot on stderr for each word that misses the fast path, and a
/// `!` when it starts to look for signs.
static PORTABLE: LazyLock<PathBuf> = LazyLock::new(|| {
	let slow = "self.cursor = self.blanks_end;";
	let template = read(TEMPLATE).replace("\"sse2\"", "\"neon\"");
	let template = template.replace(slow, &format!("eprint!(\".\"); {slow}"));
	let wary = "self.is_wary = true;";
	build("portable echo", &template.replace(wary, &format!("eprint!(\"!\"); {wary}")), ECHO)
});

/// With overflow checks.
pub fn build(name: &str, template: &str, solve: &str) -> PathBuf {
	let folder = folder_with(name, &[("echo.rs", &with_solve(template, solve))]);
	run(command_at("rustc".as_ref()).args(["--edition=2021", "echo.rs"]).current_dir(&folder))
		.clean();
	folder.join("echo")
}

fn echo(calls: &str, input: &str) -> Ran {
	run(command_at(&BUILT).arg(calls).write_stdin(input).env("RUST_BACKTRACE", "0"))
}

/// What the calls mean, on a text that is all there.
struct Model<'a> {
	rest: &'a str,
	is_mid_line: bool,
}

impl<'a> Model<'a> {
	/// `None` if the call would be refused.
	fn answer(&mut self, call: char) -> Option<String> {
		let text = self.rest.trim_start();
		let word = text.split(char::is_whitespace).next()?;
		let answer = match call {
			'h' => return Some((!text.is_empty()).to_string()),
			'r' => return self.line().map(|line| format!("<{line}>")),
			'l' => return self.line().map(|line| format!("[{line}]")),
			_ if word.is_empty() => return None,
			'c' => word.chars().next()?.to_string(),
			'i' | 'o' => word.parse::<i64>().ok()?.to_string(),
			'I' => word.parse::<i128>().ok()?.to_string(),
			_ => word.to_string(),
		};
		self.rest = &text[if call == 'c' { answer.len() } else { word.len() }..];
		self.is_mid_line = true;
		Some(answer)
	}

	fn line(&mut self) -> Option<&'a str> {
		let (mut line, mut rest) = self.rest.split_once('\n')?;
		if self.is_mid_line && line.trim().is_empty() {
			(line, rest) = rest.split_once('\n')?;
		}
		self.rest = rest;
		self.is_mid_line = false;
		Some(line.trim_end_matches('\r'))
	}
}

#[test]
fn mixed_calls_match_a_simple_model_across_several_buffers() {
	let rng = &mut Rng::new(1, 0);
	let mut input = String::new();
	while input.len() < 200_000 {
		let number = ((rng.bits() as i128) << 64 | rng.bits() as i128)
			>> (127 - rng.below(128) / rng.pick(&[1, 8]));
		input += rng.pick(&[&*number.to_string(), &number.to_string(), "h\u{E9}", "+7"]);
		input += rng.pick(&[" ", " ", "\n", "\r\n", "  \n", "\n\n  ", "\t", "            "]);
	}
	let mut model = Model { rest: &input, is_mid_line: false };
	let mut calls = String::new();
	let mut expected = String::new();
	while model.rest.len() > 200 {
		let call = rng.pick(&['i', 'o', 'I', 'I', 'h', 'h', 'l', 'r', 'c', 'w', 'B']);
		if let Some(answer) = model.answer(call) {
			calls.push(call);
			expected += &(answer + "\n");
		}
	}
	assert!(echo(&calls, &input).clean() == expected);
	assert!(fed_in_pieces(
		Command::new(&*BUILT).arg(&calls[..400]),
		&input.as_bytes()[..20_000],
		7
	)
	.clean()
	.lines()
	.eq(expected.lines().take(400)));
}

#[test]
fn every_kind_of_value_is_read_or_refused() {
	let input = format!("\u{FEFF}-1.5e1 2 {} {} 3 4 #ab\nlast", u64::MAX, i64::MIN);
	let output =
		format!("-15.00 2.00\n{}\n{}\n2\n(4, '#', \"ab\")\n[last]\nfalse\n", u64::MAX, i64::MIN);
	assert_eq!(echo("fuintlh", &input).clean(), output);
	assert_eq!(echo("6", "-1 -2 -3 -4 5 6.5 7").clean(), "-1 -2 -3 -4 5 6.5 7\n");
	let padding = " ".repeat(70);
	for (call, bad, complaint) in [
		('b', "256", "expected u8, found \"256\""),
		('u', "-1", "expected u64, found \"-1\""),
		('i', "12x", "expected i64, found \"12x\""),
		('i', "-", "expected i64, found \"-\""),
		('n', "0", "expected an index from 1, found \"0\""),
		('w', "", "expected String, found the end of the input"),
		('l', "", "expected a line, found the end of the input"),
		('u', "-0", "expected u64, found \"-0\""),
		('i', "1:", "expected i64, found \"1:\""),
		('i', "12345678:", "expected i64"),
		('i', "1/1234567890123456", "expected i64"),
		('i', "9223372036854775808", "expected i64"),
	] {
		// The padding keeps the word away from both ends, where the fast path does not go.
		let ran = echo(&format!("i{call}"), &format!("{padding}1 {bad}{padding}"));
		assert_eq!(ran.complains(1, &["{{NAME}}: ", complaint]), "1\n");
	}
}

#[test]
fn integers_of_every_length_take_the_fast_path_and_come_back_the_same() {
	let rng = &mut Rng::new(2, 0);
	let powers = (0..19).flat_map(|zeros| [10_i64.pow(zeros) - 1, -(10_i64.pow(zeros))]);
	let mut numbers = Vec::from_iter(powers.chain([i64::MAX, i64::MIN]));
	numbers.extend((0..20_000).map(|_| rng.bits() as i64 >> rng.below(64)));
	let lines: String = numbers.iter().map(|number| format!("{number}\n")).collect();
	let calls = "o".repeat(numbers.len());
	assert!(echo(&calls, &lines).clean() == lines);
	let ran = run(command_at(&PORTABLE).arg(&calls).write_stdin(lines.replace('\n', "\r\n")));
	assert!(ran.stdout == lines && (1..1_000).contains(&ran.stderr.len()), "{}", ran.stderr.len());

	let wide = format!("{} {}\n-{2} {2}\n", i128::MIN, u128::MAX, 10_u128.pow(30));
	assert_eq!(echo("OO", &wide).clean(), wide);
}

#[test]
fn signs_are_looked_for_only_once_one_has_been_met() {
	let plain: String = (0..2_000).map(|at| format!("{}\n", 10_i64.pow(at % 17) - 1)).collect();
	for (other, marks) in [("7", 0), ("-7", 1), ("12345678901234567", 1)] {
		let lines = format!("{plain}{other}\n{plain}");
		assert!(echo(&"o".repeat(4_001), &lines).clean() == lines);
		let ran = run(command_at(&PORTABLE).arg("o".repeat(4_001)).write_stdin(&*lines));
		assert!(ran.stdout == lines && ran.stderr.matches('!').count() == marks, "{}", ran.stderr);
	}
}

#[test]
fn words_between_numbers_take_the_fast_path() {
	let lines = "word\n-12\n".repeat(5_000);
	let ran = run(command_at(&PORTABLE).arg("Bo".repeat(5_000)).write_stdin(&*lines));
	assert!(ran.stdout == lines && (1..100).contains(&ran.stderr.len()), "{}", ran.stderr.len());
}

#[test]
fn out_takes_numbers_text_and_lists() {
	let lines = format!("1 -2 x 3 4\na b 1.5 2 c {} -128\n\n01 02\n", u64::MAX);
	assert_eq!(echo("k", "").clean(), lines);
}

#[test]
fn out_takes_anything_that_is_made_of_what_has_display() {
	let lines = "4 5 1 c 1 c 1 2 3 4 5 6\n1 2 a k 0.5\n3 2 3 2 0 1 1 2\nm3 m3 m3 m4\n1 0.50 1 2\n\
		o#o 111 35 111 h\u{E9} h \u{E9}\n1 2 1 2\ninner\n7 8 9 outer\n";
	assert_eq!(echo("K", "o#o h\u{E9} 7 8 9").clean(), lines);
}

#[test]
fn vec_reads_the_rows_of_a_grid() {
	assert_eq!(
		echo("G", "#.\r\n.#\r\n\u{E9}x").clean(),
		"[[35, 46], [46, 35]] [['\u{E9}', 'x']]\n"
	);
}

#[test]
fn a_type_of_one_s_own_is_read_by_scan_or_by_parse() {
	assert_eq!(echo("S", "1 10.0.0.1").clean(), "2 10.0.0.1\n");
	echo("S", "1 x").complains(1, &["expected an address, found \"x\""]);
}

#[test]
fn a_debugging_line_keeps_its_place_and_flush_writes_at_once() {
	let mut shell = command_at("sh".as_ref());
	assert_eq!(run(shell.args(["-c", "\"$0\" D 2>&1"]).arg(&*BUILT)).clean(), "1\n2 3 4\n");
	assert_eq!(echo("F", "").stdout, "1\n");
}

#[test]
fn raw_lines_keep_their_bytes_and_their_blank_ones() {
	let input = b"2\r\ncaf\xE9\r\n\r\n \n\n";
	let output = command_at(&BUILT).arg("irrrrr").write_stdin(*input).output().unwrap();
	assert_eq!(output.stdout, b"2\n<caf\xE9>\n<>\n< >\n<>\nnone\n");
	let ran = run(command_at(&BUILT).arg("il").write_stdin(*input));
	assert_eq!(ran.complains(1, &["raw_line"]), "2\n");
}

#[test]
fn threads_print_whole_lines_and_a_value_may_print_while_it_is_printed() {
	let output = echo("M", "").clean();
	for id in ["0", "1", "2"] {
		let own = output.lines().filter(|line| line.starts_with(id));
		assert!(own.eq((0..9_000).map(|line| format!("{id} {line} {id}"))));
	}
	assert_eq!(echo("N", "").clean(), "(inner\nouter)\n");
	assert_eq!(echo("P", "").fails_with(101, "panicked").stdout, "inner\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
	let full = std::fs::File::create("/dev/full").unwrap();
	let ran = Ran::from(Command::new(&*BUILT).arg("M").stdout(full).output().unwrap());
	ran.complains(1, &["cannot write"]);
}

#[test]
fn a_closed_pipe_is_no_error() {
	let mut child = Command::new(&*BUILT).arg("M").stdout(Stdio::piped()).spawn().unwrap();
	drop(child.stdout.take());
	assert!(child.wait().unwrap().success());
}

#[test]
fn output_keeps_its_order_and_is_never_lost() {
	for (stop, code) in [("", 0), ("x", 0), ("e", 3), ("E", 4), ("p", 101)] {
		for _ in 0..10 {
			let ran = echo(&format!("cTcT{stop}"), "ab");
			assert_eq!((ran.code, &*ran.stdout), (Some(code), "a\nthread\nb\nthread\n"));
		}
	}
	let long = "x".repeat(200_000);
	assert!(echo("ww", &format!("a {long}")).clean() == format!("a\n{long}\n"));
}

#[test]
fn an_answer_is_written_before_the_scanner_waits() {
	assert_answers_before_waiting(&BUILT);
}

pub fn assert_answers_before_waiting(echo: &Path) {
	let mut command = Command::new(echo);
	let mut child = command.arg("ii").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
	child.stdin.as_ref().unwrap().write_all(b"5\n").unwrap();
	let stdout = child.stdout.take().unwrap();
	let line = within_patience(move || BufReader::new(stdout).lines().next());
	child.kill().and_then(|()| child.wait()).unwrap();
	assert_eq!(line.expect("the answer is held back").unwrap().unwrap(), "5");
}

#[test]
fn lines_are_written_together_and_not_one_by_one() {
	assert_writes_lines_together(&BUILT);
}

pub fn assert_writes_lines_together(echo: &Path) {
	// Each write to this kind of socket arrives as a message of its own.
	let (ours, theirs) = UnixDatagram::pair().unwrap();
	let input = echo.with_file_name("input");
	std::fs::write(&input, "1 2 3 4\n").unwrap();
	let mut echo = Command::new(echo);
	echo.arg("ioio").stdin(std::fs::File::open(input).unwrap()).stdout(OwnedFd::from(theirs));
	assert!(echo.status().unwrap().success());
	let mut first = [0; 100];
	let length = ours.recv(&mut first).unwrap();
	assert_eq!(&first[..length], b"1\n2\n3\n4\n");
}

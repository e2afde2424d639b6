//! What every submission does, whatever its problem. `TESTED_PROBLEM` may name just one.

mod common;

use common::*;
use std::io::{ErrorKind, Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

fn is_tested(problem: &str) -> bool {
	env::var_os("TESTED_PROBLEM").is_none_or(|only| only == problem)
}

fn originals() -> impl Iterator<Item = &'static str> {
	ORIGINALS.into_iter().filter(|problem| is_tested(problem))
}

#[test]
fn every_problem_passes_its_saved_cases() {
	for problem in submissions().into_iter().filter(|problem| is_tested(problem)) {
		let built = executable(&problem);
		if ORIGINALS.contains(&&*problem) {
			// Cargo's build checks for overflow.
			judge(&["test", &problem, "--", text(&built)]).says(0, &[]);
		} else {
			// Just as `judge test` and `make copy` do, with the problem's own options.
			run(command("judge").args(["test", &problem]).current_dir(ROOT)).says(0, &[]);
		}
	}
}

#[test]
fn the_sample_is_answered_byte_for_byte_however_it_was_saved() {
	for problem in originals() {
		let (input, output) = sample(problem);
		for (form, bytes) in saved_forms(&input) {
			assert_eq!(answer(problem, bytes).clean(), output, "{problem}, {form}");
		}
	}
}

#[test]
fn a_path_is_read_in_place_of_stdin() {
	for problem in originals() {
		let path = format!("{ROOT}/testdata/{problem}/sample.in");
		assert_eq!(run(command(problem).arg(&path)).clean(), sample(problem).1);
		assert_eq!(
			run(command(problem).arg("-").write_stdin(sample(problem).0)).clean(),
			sample(problem).1
		);
		run(command(problem).arg("no\nsuch.in")).complains(1, &["cannot open", "such.in"]);
		run(command(problem).arg(ROOT)).complains(1, &["cannot"]);
		run(command(problem).args([&path, &path])).complains(2, &["unexpected"]);
		run(command(problem).arg("--nonsense")).complains(2, &["--nonsense", "--help"]);
		assert!(run(command(problem).arg("--help"))
			.clean()
			.starts_with(&format!("usage: {problem}")));
	}
}

#[test]
fn input_that_is_cut_short_is_refused() {
	for problem in originals() {
		let (input, output) = sample(problem);
		for cut in ["", " \n", "\u{FEFF}", &input[..input.len() - 5]] {
			let printed =
				answer(problem, cut).complains(1, &["expected", "found the end of the input"]);
			assert!(output.starts_with(&printed));
		}
	}
}

#[test]
fn surplus_data_gets_a_warning_and_exit_0() {
	for problem in originals() {
		let (input, output) = sample(problem);
		for surplus in ["7".to_string(), "1 2 3\n".repeat(100)] {
			let path = scratch("surplus").join("case.in");
			fs::write(&path, input.clone() + &surplus).unwrap();
			assert_eq!(
				run(command(problem).arg(path)).complains(0, &["warning", "surplus"]),
				output
			);
		}
	}
}

#[test]
fn a_stray_word_or_character_is_named() {
	for problem in originals() {
		let input = sample(problem).0;
		answer(problem, format!("Sample Input\n{input}")).complains(1, &["found \"Sample\""]);
		for character in ['\u{2013}', '\u{E9}'] {
			let text = format!("{character}{input}");
			let windows_1252 =
				[&[if character == '\u{E9}' { 0xE9 } else { 0x96 }], input.as_bytes()];
			for bytes in [utf16(&text, u16::to_be_bytes), windows_1252.concat(), text.into_bytes()]
			{
				answer(problem, bytes).complains(1, &["which is not plain ASCII"]);
			}
		}
	}
}

#[test]
fn each_answer_is_printed_before_the_next_case_is_typed() {
	for (problem, lines, answer_end) in
		[("egocentrics", 5, "A\n0 0\n2 2\n"), ("magic_squares", 11, "\n\n")]
	{
		if !is_tested(problem) {
			continue;
		}
		let ((input, output), mut child) = (sample(problem), start(problem));
		let first_case: String = input.split_inclusive('\n').take(lines).collect();
		child.stdin.as_ref().unwrap().write_all(first_case.as_bytes()).unwrap();
		let expected = output.split_inclusive(answer_end).next().unwrap();
		let (mut stdout, mut printed) = (child.stdout.take().unwrap(), vec![0; expected.len()]);
		let printed = within_patience(move || stdout.read_exact(&mut printed).map(|()| printed));
		child.kill().and_then(|()| child.wait()).unwrap();
		assert_eq!(printed.expect("the answer is held back").unwrap(), expected.as_bytes());
	}
}

fn start(problem: &str) -> Child {
	let mut command = Command::new(executable(problem));
	command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Waits for the exit with stdin still open.
fn finish(mut child: Child) -> (Option<i32>, String, String) {
	let start = Instant::now();
	while child.try_wait().unwrap().is_none() {
		assert!(start.elapsed() < PATIENCE, "still waiting for input");
		thread::sleep(Duration::from_millis(2));
	}
	let output = child.wait_with_output().unwrap();
	let text = |bytes| String::from_utf8(bytes).unwrap();
	(output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_last_case_ends_the_run_without_the_end_of_input() {
	for (problem, ending) in
		[("egocentrics", " "), ("magic_squares", " "), ("magic_squares", "\r"), ("battleship", "")]
	{
		if !is_tested(problem) {
			continue;
		}
		let ((input, output), child) = (sample(problem), start(problem));
		for byte in input.trim_end().bytes().chain(ending.bytes()) {
			child.stdin.as_ref().unwrap().write_all(&[byte]).unwrap();
		}
		assert_eq!(finish(child), (Some(0), output, String::new()), "{problem}");
	}
}

#[test]
fn an_endless_run_of_digits_is_refused_long_before_its_end() {
	for problem in originals() {
		for (prefix, digit) in [("", b'9'), ("", b'0'), ("1\n", b'0'), ("1\n3\n", b'1')] {
			let child = start(problem);
			let text = [prefix.as_bytes(), &vec![digit; 30 << 20]].concat();
			let written = child.stdin.as_ref().unwrap().write_all(&text);
			assert_eq!(written.unwrap_err().kind(), ErrorKind::BrokenPipe);
			let (code, _, stderr) = finish(child);
			assert!(
				code == Some(1) && stderr.lines().count() == 1 && stderr.len() < 200,
				"{stderr}"
			);
		}
	}
}

#[cfg(unix)]
#[test]
fn endless_padding_is_the_end_of_the_input() {
	for problem in originals() {
		run(command(problem).arg("/dev/zero")).complains(1, &["found the end of the input"]);
	}
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_number_of_cases() {
	for (problem, amount) in
		[("egocentrics", "--size=0 --cases=3000000"), ("magic_squares", "--size=40000")]
	{
		// The limit is on address space, in KiB, and is less than the input or the output.
		let script = format!(r#""$0" gen {problem} {amount} | (ulimit -v 16000; "$1" >/dev/null)"#);
		let mut shell = command_at("sh".as_ref());
		if is_tested(problem) {
			run(shell.args(["-c", &script]).args([executable("judge"), executable(problem)]))
				.clean();
		}
	}
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
	for problem in originals() {
		let mut child = start(problem);
		drop(child.stdout.take());
		child.stdin.as_ref().unwrap().write_all(sample(problem).0.as_bytes()).unwrap();
		assert_eq!(finish(child), (Some(0), String::new(), String::new()), "{problem}");
	}
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
	for problem in originals() {
		let mut command = Command::new(executable(problem));
		command
			.arg(format!("{ROOT}/testdata/{problem}/sample.in"))
			.stdout(fs::File::create("/dev/full").unwrap());
		let output = command.output().unwrap();
		assert_eq!(output.status.code(), Some(1));
		assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
	}
}

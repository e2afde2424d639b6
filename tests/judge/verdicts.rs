//! The verdicts of `judge test`, what a run leaves behind, and the command line.

use crate::common::*;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

const SAMPLE: &str = "testdata/egocentrics/sample.in";

/// Judges a shell script on the sample. In the script, `$0` is our right program.
fn judge_script(script: &str, time_limit: &str) -> Ran {
	judge(&[
		"test",
		SAMPLE,
		"--time-limit",
		time_limit,
		"--",
		"sh",
		"-c",
		script,
		text(&executable("egocentrics")),
	])
}

#[test]
fn every_command_has_help_and_a_mistyped_name_gets_the_valid_ones() {
	let overview = judge(&["--help"]).clean();
	let names: Vec<&str> =
		overview.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
	assert!(names.starts_with(&["new", "run", "test"]) && names.ends_with(&["arena", "audit"]));
	for name in &names {
		assert!(judge(&[name, "--help"]).clean().starts_with(&format!("usage: judge {name}")));
	}
	assert!(judge(&["--version"]).clean().contains(env!("CARGO_PKG_VERSION")));
	judge(&["tset"]).complains(2, &names);
	judge(&[]).complains(2, &names);
	judge(&["test", "egocentric"]).complains(2, &ORIGINALS);
	judge(&["test", "--", "cat"]).complains(2, &ORIGINALS);
	judge(&["test", "--time"]).complains(2, &["--time-limit"]);
	judge(&["test", "--time-limit", "NaN"]).complains(2, &["takes a number"]);
	judge(&["gen", "egocentrics", "--kind", "tie"]).complains(2, &["ties", "zeros"]);
	judge(&["gen", "egocentrics", "--size=2001"]).complains(2, &["0 to 2000"]);
	judge(&["test", SAMPLE, "--", "no such program"]).complains(2, &["cannot run"]);
}

#[test]
fn help_gives_the_defaults_that_the_commands_use() {
	for (command, defaults) in [
		("stress", &["look (default 5)", "failure (default 10)", "program (default 3)"][..]),
		("gen", &["egocentrics (default 1)", "input (default 1)"]),
		("bench", &["workload (default 11)", "program (default 60)"]),
		("play", &["terminal (default 150)"]),
		("arena", &["pairs (default 200)", "even (default 0)"]),
		("audit", &["search (default 1000)", "result (default 0)"]),
		("run", &["default: none\n"]),
	] {
		judge(&[command, "--help"]).says(0, defaults);
	}
	let in_full = ["gen", "egocentrics", "--seed=1", "--cases=1", "--size=100", "--kind=random"];
	assert!(judge(&in_full).clean() == judge(&in_full[..2]).clean());
}

#[test]
fn a_text_is_cut_at_15_lines_or_600_bytes_and_a_flood_starts_at_16_mib() {
	let folder = folder_with("exhibits", &[("1.in", ""), ("1.out", "x\n")]);
	let report = |script: &str| judge_in(&folder, &["test", ".", "--", "sh", "-c", script]).stdout;
	assert!(
		!report("seq 15").contains("...")
			&& report("seq 16").contains("15\n      ... and 1 more line\n")
	);
	let bytes = |count: usize| report(&format!("head -c {count} /dev/zero | tr '\\0' y"));
	assert!(!bytes(600).contains("y...") && bytes(601).contains("y...\n    to see more"));
	let most = (16 << 20) + 2 * "x\n".len();
	assert!(!bytes(most).contains("far too much") && bytes(most + 1).contains("far too much"));
}

#[test]
fn testdata_passes_with_plain_output() {
	let output = judge(&["test"]).clean();
	// A user's cases may get notes; those that we ship beyond the statement get none.
	let is_plain = |line: &str| line.starts_with("AC ") || line.starts_with("    note: ");
	assert!(output.lines().rev().skip(1).all(is_plain) && !output.contains("values.in\n    note"));
	assert!(
		ORIGINALS.iter().all(|problem| output.contains(problem))
			&& !output.contains(['\x1b', '\r'])
	);
}

#[test]
fn each_verdict_is_given_with_its_reason() {
	judge_script(r#"echo debug >&2; "$0""#, "60").says(0, &["AC ", "1 of 1 accepted"]);
	judge_script(r#""$0" | sed 's/^2 0/2 1/'"#, "60")
		.says(1, &["WA ", r#"line 5: expected "2 0\n""#, r#""2 1\n""#]);
	judge_script(r#"echo; "$0""#, "60").says(1, &["PE ", "0 of 1 accepted, 1 PE"]);
	judge_script(r#""$0"; seq 100 >&2; exit 3"#, "60")
		.says(1, &["RE ", "status: 3", "stderr: 100"]);
	judge_script("kill -SEGV $$", "60").says(1, &["RE ", "SIGSEGV"]);
	judge_script("echo so far; sleep 1000", "0.5").says(1, &["TLE", "stdout: so far"]);
}

#[test]
fn a_flood_or_a_deaf_program_does_not_stop_the_judge() {
	judge_script("yes", "60").says(1, &["WA ", "far too much"]);
	judge_script("yes >&2", "0.2").says(1, &["TLE"]);
	judge_script("exec <&- >&- 2>&-; sleep 1000", "0.2").says(1, &["TLE"]);
	let save = scratch("deaf");
	judge(&[
		"stress",
		"egocentrics",
		"--shrink-seconds",
		"0.1",
		"--save",
		text(&save),
		"--",
		"true",
	])
	.says(1, &["WA "]);
}

pub fn wait_until(condition: impl Fn() -> bool) {
	let start = Instant::now();
	while !condition() {
		assert!(start.elapsed() < PATIENCE);
		thread::sleep(Duration::from_millis(10));
	}
}

/// Whether the process whose number is in the file has ended; a zombie has.
pub fn has_ended(pid_file: &Path) -> bool {
	let pid = fs::read_to_string(pid_file).unwrap();
	if cfg!(target_os = "linux") {
		// A minimal system has no ps.
		let status = fs::read_to_string(format!("/proc/{}/status", pid.trim()));
		return !status.is_ok_and(|status| !status.contains("zombie"));
	}
	let state = run(command_at("ps".as_ref()).args(["-o", "stat=", "-p", pid.trim()])).stdout;
	state.trim().is_empty() || state.trim().starts_with('Z')
}

#[test]
fn children_left_behind_are_killed() {
	let pid_file = scratch("children").join("pid");
	judge_script(&format!(r#"sleep 1000 & echo $! >'{}'; "$0""#, text(&pid_file)), "60")
		.says(0, &["AC "]);
	wait_until(|| has_ended(&pid_file));
}

#[cfg(target_os = "linux")]
#[test]
fn children_in_a_group_or_a_session_of_their_own_are_killed() {
	for wrapper in ["timeout 1000 env -i", "setsid"] {
		let pid_file = scratch("escapes").join("pid");
		let child = format!(
			r#"{wrapper} /bin/sh -c 'echo $$ >"$0"; exec sleep 1000' '{}'"#,
			text(&pid_file)
		);
		let script =
			format!("{child} & until [ -s '{}' ]; do sleep 0.01; done; exit 1", text(&pid_file));
		judge_script(&script, "100").says(1, &["RE "]);
		wait_until(|| has_ended(&pid_file));
	}
}

#[test]
fn a_program_gets_a_large_stack() {
	let folder = folder_with("stack", &[("1.in", ""), ("1.out", "large\n")]);
	let script = "case $(ulimit -s) in 262144 | unlimited | $(ulimit -Hs)) echo large;; esac";
	judge_in(&folder, &["test", ".", "--", "sh", "-c", script]).says(0, &["AC "]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_cannot_be_written_is_an_error() {
	let mut shell = command_at("sh".as_ref());
	shell.args(["-c", r#""$0" --help >/dev/full"#]).arg(executable("judge"));
	run(&mut shell).complains(2, &["cannot write"]);
}

#[test]
fn an_interrupt_kills_the_program_too() {
	let pid_file = scratch("interrupt").join("pid");
	let script = format!("echo $$ >'{}'; kill -TERM $PPID; sleep 1000", text(&pid_file));
	assert_eq!(judge_script(&script, "200").code, Some(128 + 15));
	wait_until(|| has_ended(&pid_file));
}

#[test]
fn users_files_are_paired_in_any_case_and_encoding() {
	let (folder, (input, output)) = (scratch("own files"), sample("egocentrics"));
	judge(&["test", "egocentrics", text(&folder)]).complains(2, &["no cases"]);
	for (name, bytes) in [
		("a $(b).IN", input.as_bytes()),
		("A $(B).Ans", &utf16(&output.replace('\n', "\r\n"), u16::to_le_bytes)),
		("no answer.in", &utf16(&input, u16::to_le_bytes)),
		("wrong.in", input.as_bytes()),
		("wrong.OUT", b"H\n"),
	] {
		fs::write(folder.join(name), bytes).unwrap();
	}
	judge(&["test", "egocentrics", text(&folder)]).says(1, &["2 of 3 accepted, 1 WA"]);
	judge(&["test", "egocentrics", text(&folder.join("A $(B).Ans"))]).says(0, &["1 of 1"]);
	judge(&["test", "egocentrics", text(&folder.join("no answer.in")), "--", "echo"])
		.says(1, &["WA "]);
	judge(&["test", text(&folder.join("no answer.in")), "--", "echo"]).says(2, &["not judged"]);
}

#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
#[test]
fn peak_memory_is_the_program_s_and_not_the_judge_s() {
	let folder = scratch("memory");
	for name in ["a.in", "a.out", "b.in", "b.out", "c.in", "c.out"] {
		fs::write(folder.join(name), "1234567\n".repeat(2_500_000)).unwrap();
	}
	let peaks = |buffer: &str| -> Vec<f64> {
		let report = judge(&["test", text(&folder), "--", "dd", "ibs=65536", buffer]).clean();
		report
			.lines()
			.take(3)
			.map(|line| line.split_whitespace().nth(3).unwrap().parse().unwrap())
			.collect()
	};
	assert!(peaks("obs=65536").iter().all(|&megabytes| megabytes < 10.0));
	assert!(peaks("obs=20000000").iter().all(|&megabytes| megabytes > 19.0));
}

#[test]
fn a_file_too_large_to_hold_is_refused() {
	let path = scratch("too large").join("case.in");
	fs::File::create(&path).unwrap().set_len(2 << 30).unwrap();
	judge(&["test", "egocentrics", text(&path)]).says(2, &["over the limit of 1 GiB"]);
	fs::rename(&path, path.with_extension("out")).unwrap();
	fs::write(&path, "").unwrap();
	for case in [text(&path), "/dev/zero"] {
		judge(&["test", case, "--", "true"]).says(2, &["over the limit of 1 GiB"]);
	}
	fs::remove_file(path.with_extension("out")).unwrap();
}

#[test]
fn a_command_s_words_stay_text() {
	let folder = scratch("words");
	fs::write(folder.join("case.in"), "").unwrap();
	fs::write(folder.join("case.out"), "$HOME; * --help\n").unwrap();
	judge(&["test", text(&folder), "--", "echo", "$HOME;", "*", "--help"]).says(0, &["AC "]);
}

#[test]
fn battleship_is_judged_by_the_rules() {
	let reply = |case: &str, output: &str| {
		judge(&["test", &format!("testdata/battleship/{case}.in"), "--", "echo", output])
	};
	reply("sample", "0 0").says(0, &["AC "]);
	reply("sample", "7 8").says(1, &["WA ", "fired at already"]);
	reply("sample", "0\n0").says(1, &["WA ", "not a cell"]);
	reply("sample", "0 10").says(1, &["WA ", "not a cell"]);
	let fleet = "9 9\n9 8\n0 1:0 0\n1 0:1 1\n2 0:2 2\n3 0:3 3\n8 0:4 0";
	reply("init", fleet).says(0, &["AC "]);
	reply("init", &fleet.replace("9 8", "2 1")).says(1, &["overlap at 2 1"]);
	reply("init", &fleet.replace("1 0:1 1", "1 9:2 0")).says(1, &["not a ship of length 2"]);
}

//! Which files `judge test` takes for cases, and what it says of them.

use crate::common::*;
use std::os::unix::fs::symlink;
use std::{fs, path::Path};

/// `cat` is right wherever an answer equals its input.
fn cat_in(folder: &Path, paths: &[&str]) -> Ran {
	judge_in(folder, &[&["test"], paths, &["--", "cat"]].concat())
}

#[test]
fn every_judge_s_layout_works_as_it_is_unpacked() {
	for (input, answer) in [
		("data/secret/a.in", "data/secret/a.ans"),
		("in/example_00.in", "out/example_00.out"),
		("in/01.txt", "out/01.txt"),
		("in/sample", "out/sample"),
		("in/in01.txt", "out/in01.txt"),
		("in/out_of_range.txt", "out/out_of_range.txt"),
		("in/01.in", "out/01.in"),
		("input/input00.txt", "output/output00.txt"),
		("tests/01", "tests/01.a"),
		("input.txt", "output.txt"),
		("IN.TXT", "Out.txt"),
		("out/input.txt", "out/output.txt"),
		("2.in.txt", "2.out.txt"),
		("A_input0.txt", "A_output0.txt"),
		("in1.txt", "ans1.txt"),
		("input1.txt", "answer1.txt"),
		("1.in", "1.expected"),
		("I.1", "O.1"),
		("Input/1.txt", "Output/1.txt"),
		("sum.in.1", "sum.out.1"),
		("sampleInput.txt", "sampleOutput.txt"),
		("a.b.in", "a.b.out"),
	] {
		let others =
			[("index.txt", ""), ("a.out", ""), ("README.md", ""), ("libx.a", ""), ("input.py", "")];
		let folder =
			folder_with("layout", &[&[(input, "1\n"), (answer, "1\n")], &others[..]].concat());
		for paths in [&["."][..], &[input], &[input, answer], &[answer, input]] {
			cat_in(&folder, paths).says(0, &["1 of 1 accepted"]);
		}
		let input = folder.join(input);
		cat_in(input.parent().unwrap(), &["."]).says(0, &["1 of 1 accepted"]);
		fs::write(folder.join(answer), "2\n").unwrap();
		cat_in(&folder, &["."]).says(1, &["0 of 1 accepted, 1 WA"]);
	}
}

#[test]
fn ans_is_the_answer_where_out_lies_beside_it() {
	let folder = folder_with("ans", &[("1.in", "4\n"), ("1.ans", "3\n"), ("1.out", "4\n")]);
	for paths in [&["."][..], &["1.out"], &["1.ans", "1.in", "1.out"]] {
		cat_in(&folder, paths).says(1, &["0 of 1 accepted, 1 WA"]);
	}
	fs::rename(folder.join("1.ans"), folder.join("1.ans.txt")).unwrap();
	cat_in(&folder, &["."]).says(1, &["0 of 1 accepted, 1 WA"]);
}

#[test]
fn cases_run_in_natural_order() {
	let names = ["1", "2", "10", "b9/x", "b10/x"];
	let files: Vec<String> =
		names.iter().flat_map(|name| [".in", ".out"].map(|end| format!("{name}{end}"))).collect();
	let folder = folder_with("order", &files.iter().map(|file| (&**file, "")).collect::<Vec<_>>());
	let report = cat_in(&folder, &["."]).clean();
	let order = report.lines().filter_map(|line| line.split_once("./")?.1.strip_suffix(".in"));
	assert_eq!(order.collect::<Vec<_>>(), names);
}

#[test]
fn links_are_followed_without_looping() {
	let files = [
		("cases/1.in", ""),
		("cases/1.out", ""),
		("far/2.in", ""),
		("far/2.out", "2\n"),
		("3.in", ""),
	];
	let folder = folder_with("links", &files);
	for (target, link) in [("../far", "cases/more"), ("..", "cases/up"), ("../cases", "far/back")] {
		symlink(target, folder.join(link)).unwrap();
	}
	cat_in(&folder, &["cases"]).says(1, &["more/2.in", "1 of 2 accepted, 1 WA"]);
}

#[test]
fn what_cannot_be_judged_is_named_and_the_rest_still_run() {
	let files =
		[("2.in", ""), ("2.out", ""), ("3.ans", ""), ("4.in", ""), ("9.in", ""), ("9.out", "")];
	let folder = folder_with("unjudged", &files);
	for link in ["1.in", "2.ans", "more"] {
		symlink("nowhere", folder.join(link)).unwrap();
	}
	run(command_at("mkfifo".as_ref()).arg(folder.join("5.in"))).clean();
	let reasons =
		["broken link", "2.ans: No such", "has no input", "no answer file", "not a regular file"];
	cat_in(&folder, &["."]).says(2, &reasons).says(2, &["./more\n", "1 of 7 accepted"]);
}

#[test]
fn half_a_case_is_listed_under_any_of_its_names() {
	for file in
		["2.in.txt", "2.out.txt", "A_output0.txt", "ans1.txt", "O.1", "x.y.out", "Output/1.txt"]
	{
		let folder =
			folder_with("half", &[("1.in", "1"), ("1.out", "1"), ("1.mine.out", ""), (file, "")]);
		cat_in(&folder, &["."]).says(2, &[file, "1 of 2 accepted"]);
	}
}

#[test]
fn an_input_may_be_a_pipe() {
	let mut piped = command("judge");
	piped.env("RUSTC", &*QUICK_RUSTC);
	piped.args(["test", "egocentrics", "/dev/stdin", "--time-limit", "100"]).current_dir(ROOT);
	run(piped.write_stdin(sample("egocentrics").0)).says(0, &["1 of 1 accepted"]);
}

#[test]
fn a_folder_s_name_does_not_overrule_answer_files() {
	for name in ["battleship", "egocentrics"] {
		let files =
			[("sum/1.in", "a\n"), ("sum/1.out", "a\n"), ("sum/2.in", "a\n"), ("sum/2.out", "b\n")];
		let files = files.map(|(file, text)| (format!("{name}/{file}"), text));
		let folder =
			folder_with("named folder", &files.each_ref().map(|(file, text)| (&**file, *text)));
		assert!(!cat_in(&folder, &["."])
			.says(1, &["1 of 2 accepted, 1 WA"])
			.stdout
			.contains("note"));
	}
}

#[test]
fn a_case_that_is_named_after_a_built_in_problem_gets_its_reference() {
	let (input, _) = sample("egocentrics");
	for file in ["egocentrics.in", "egocentrics/deep/1.in"] {
		let folder = crate::folder::Folder::with("namesake", &[(file, &input)]);
		let program = executable("egocentrics");
		folder.judge_with(&["test", file, "--", text(&program)]).says(0, &["1 of 1"]);
	}
}

#[test]
fn the_judge_reads_an_input_as_the_submissions_do() {
	for problem in ORIGINALS {
		let (folder, forms) = (scratch("decoding"), saved_forms(&sample(problem).0));
		for (form, bytes) in &forms {
			fs::write(folder.join(format!("{form}.in")), bytes).unwrap();
		}
		judge(&["test", problem, text(&folder)]).says(0, &[&format!("{0} of {0}", forms.len())]);
	}
}

#[test]
fn a_note_names_the_first_line_that_departs_from_the_statement() {
	let square = sample("magic_squares").0;
	for (problem, input, note) in [
		("egocentrics", "1\n2\n1\n2 3 4\n", "line 3: 1 number, expected 2"),
		("egocentrics", "1\n\n1\n10001\n", "line 4: 10001, expected a number from 0 to 10000"),
		("egocentrics", "1\n1\n5\n6\n", "line 4: data after the last case"),
		(
			"magic_squares",
			&square.replacen("    271", " 271", 1),
			"line 3: the numbers are not in seven",
		),
		(
			"battleship",
			&sample("battleship").0.replace('d', "D"),
			"line 6: expected ten of - m h d",
		),
	] {
		let folder = folder_with("note", &[("1.in", input)]);
		judge(&["test", problem, text(&folder)]).says(0, &["AC ", note]);
	}
}

#[test]
fn a_failure_gets_the_notes_that_may_explain_it() {
	judge(&["test", "magic_squares", "--", "true"])
		.says(1, &["line 2: fields touch", "expected a number from -999999 to 9999999"]);
	let folder = folder_with("pitfalls", &[("1.in", "\u{FEFF}1\r\n"), ("1.out", "")]);
	cat_in(&folder, &["."]).says(1, &["has CRLF", "byte-order mark", "the answer file is empty"]);
	assert!(!judge_in(&folder, &["test", ".", "--", "true"]).clean().contains("the input has"));
}

#[test]
fn tokens_and_tolerance_are_asked_for() {
	let folder = folder_with(
		"tokens",
		&[("1.in", "1 2\n"), ("1.out", "1 2 \n"), ("2.in", "1.4142136\n"), ("2.out", "1.414214\n")],
	);
	cat_in(&folder, &["."]).says(1, &["--tokens", "0 of 2 accepted, 1 WA, 1 PE"]);
	cat_in(&folder, &[".", "--tokens"]).says(1, &["1 of 2 accepted, 1 WA"]);
	cat_in(&folder, &[".", "--tolerance", "1e-6"]).says(0, &["2 of 2"]);
	cat_in(&folder, &[".", "--tolerance", "1e-8"]).says(1, &["1 of 2"]);
	for (typed, meant) in [("1e6", "as in 1e-6?"), ("1", "as in 1e-6?"), ("5e3", "as in 5e-3?")] {
		cat_in(&folder, &[".", "--tolerance", typed]).says(0, &["note: a tolerance of", meant]);
	}
	assert!(!cat_in(&folder, &[".", "--tolerance", "0.99"]).clean().contains("note"));
	cat_in(&folder, &[".", "--tolerance", "-1"]).complains(2, &["--tolerance takes a number"]);
}

#[test]
fn file_names_are_shown_escaped() {
	let folder =
		folder_with("names", &[("a\x1b[2J\nAC.in", ""), ("a\x1b[2J\nAC.out", ""), ("b\r.in", "")]);
	let report = cat_in(&folder, &["."]).says(2, &[r"a\u{1b}[2J\nAC.in", r"b\r.in"]).stdout;
	assert!(!report.contains(['\x1b', '\r']));
	cat_in(&folder, &["./c\x1b"]).complains(2, &[r"c\u{1b}"]);
}

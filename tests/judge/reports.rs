//! What a report shows of a case, and how to see what it leaves out.

use crate::common::*;
use crate::folder::Folder;

fn numbers(count: usize) -> String {
	(1..=count).map(|number| format!("{number}\n")).collect()
}

fn with_samples(name: &str) -> Folder {
	let folder = Folder::with(name, &[("testdata/a/options", "--tokens")]);
	for (case, lines) in [("sample-1", 18), ("sample-2", 2)] {
		folder.write(&format!("testdata/a/{case}.in"), &numbers(lines));
		folder.write(&format!("testdata/a/{case}.out"), &numbers(lines));
	}
	folder.add_clipboard();
	folder
}

/// Runs the first command that a report suggests.
fn follow_hint(folder: &Folder, report: &Ran) -> Ran {
	let (_, rest) = report.stdout.split_once(": judge ").expect("there is no hint");
	run(&mut folder.shell(&format!("\"$0\" {}", rest.lines().next().unwrap())))
}

#[test]
fn whatever_is_cut_is_counted_and_a_command_shows_it() {
	let folder = with_samples("cut texts");
	folder.script("a.py", "seq 14 | sed 's/^/step /' >&2; sed 1s/1/0/");
	let cuts =
		["15\n      ... and 3 more lines", "... 9 earlier lines of stderr\n    stderr: step 10"];
	for command in
		["test a", "test", "copy a", "test a.py", "test a testdata/a", "test a -- ./a.py"]
	{
		let brief = folder.judge(command).says(1, &cuts);
		let full = follow_hint(&folder, &brief).says(1, &["stderr: step 1\n", "0 of 1"]).stdout;
		assert!(full.matches("  18\n").count() == 3 && !full.contains("..."), "{command}: {full}");
	}
	folder.script("a.py", "seq 7; seq 100000 >&2; exit 1");
	let counts = ["... 2 earlier lines of stdout", "... 99995 earlier lines of stderr"];
	folder.judge("test a").says(1, &counts);
}

#[test]
fn a_case_is_picked_by_its_name_or_its_number_and_shown_even_if_accepted() {
	let folder = with_samples("picked case");
	folder.script("a.py", "echo aside >&2; cat");
	let texts = "input:\n      1\n      2\n    answer:\n      1\n      2\n    output:\n      1\n      2\n    stderr: aside\n1 of 1";
	for words in ["a 2", "a sample-2", "a sample-2.in", "2 a", "a.py 2"] {
		folder.judge(&format!("test {words}")).says(0, &[texts]);
		assert_eq!(folder.judge(&format!("run {words}")).says(0, &[]).stdout, "1\n2\n");
	}
	assert!(!folder.judge("test a testdata/a/sample-2.in").clean().contains("input:"));
	folder.judge("test a 3").complains(2, &["3 is no", "sample-1, sample-2"]);
	folder.judge("test a 1 2").complains(2, &["at most one case"]);

	// A problem may be called 2 as well, and a saved failure may end in any number.
	for file in
		["testdata/2/1.in", "failures/a/seed-2.in", "failures/a/seed-7.in", "failures/a/x7.in"]
	{
		folder.write(file, "");
	}
	folder.judge("test a 2").says(0, &[texts]);
	folder.judge("test a 7").complains(2, &["seed-7.in or failures/a/x7.in"]);
}

#[test]
fn a_case_in_full_stops_at_200_lines_or_16_000_bytes_of_each_text() {
	let folder = with_samples("bound in full");
	folder.script("a.py", "cat");
	let report = |text: &str| {
		folder.write("testdata/a/sample-1.in", text);
		folder.write("testdata/a/sample-1.out", text);
		folder.judge("test a 1").says(0, &["AC "])
	};
	for text in [numbers(200), "x".repeat(16_000)] {
		assert!(!report(&text).stdout.contains("..."));
	}
	assert_eq!(report(&"x".repeat(16_001)).stdout.matches("x...").count(), 3);
	let long = report(&numbers(201)).says(0, &["200\n      ... and 1 more line\n"]);
	assert_eq!(follow_hint(&folder, &long).stdout, numbers(201));
}

#[test]
fn what_is_cut_of_a_dialogue_or_of_a_helper_s_words_is_counted_too() {
	let folder = with_samples("cut helpers");
	folder.script("a.py", "cat");
	folder.script("testdata/a/check.sh", "seq 9 >&2; exit 1");
	let brief = folder.judge("test a").says(1, &["... 6 earlier lines of stderr"]);
	follow_hint(&folder, &brief).says(1, &["checker's stderr: 1\n"]);
	folder.script("testdata/a/interact.sh", "seq 30; exit 1");
	folder.script("a.py", "cat >/dev/null");
	let brief = folder.judge("test a").says(1, &["... 20 earlier lines of the dialogue"]);
	follow_hint(&folder, &brief).says(1, &["interactor: 1\n"]);

	let folder = with_samples("cut brute");
	folder.write("testdata/a/big.in", "");
	folder.script("a.py", "cat");
	folder.script("testdata/a/brute.sh", "seq 9 >&2; exit 1");
	let brief = folder.judge("test a").says(0, &["... 6 earlier lines of stderr"]);
	assert!(follow_hint(&folder, &brief).stderr.starts_with(&numbers(9)));
}

#[test]
fn tokens_note_another_layout_but_not_trailing_blanks() {
	let folder = Folder::with("layout", &[("1.in", ""), ("1.out", "  0\n0 1 0\n  0\n")]);
	let note = |output: &str| {
		let report = folder.judge_with(&["test", ".", "--tokens", "--", "printf", output]).clean();
		report.lines().find(|line| line.contains("note")).unwrap_or_default().to_string()
	};
	assert!(note("0\n0 1 0\n0\n").contains("indentation differs from the answer's at line 1"));
	assert!(note("  0\n0 1 0 0\n").contains("line breaks differ from the answer's at line 2"));
	assert!(note("  0\n\n0 1 0\n  0\n").contains("line breaks differ"));
	assert_eq!(note("  0 \r\n0 1 0\n  0\n\n"), "");
}

#[test]
fn any_answer_shows_each_output_beside_the_sample_s_and_still_fails_a_crash() {
	let folder = with_samples("any answer");
	folder.script("a.py", "tac");
	folder.judge("test a").says(1, &["--any-answer"]);
	folder.judge("copy a").says(1, &["--any-answer", "testdata/a/options"]);
	let beside = "answer:\n      1\n      2\n    output:\n      2\n      1\n";
	let pass = ["RAN ", beside, "2 ran, and no answer was checked"];
	folder.judge("test a --any-answer").says(0, &pass);
	folder.write("testdata/a/options", "--tokens\n--any-answer");
	assert!(folder.judge("copy a").says(0, &pass).chosen.contains("any answer"));
	assert!(folder.read("clipboard").is_some());
	folder.judge("test a --tokens").says(1, &["2 WA"]);
	folder.script("a.py", "exit 1");
	folder.judge("copy a").says(1, &["2 RE", "not copied"]);
}

#[test]
fn a_problem_with_only_options_is_built_and_said_to_have_run_on_no_case() {
	let folder =
		Folder::with("no samples", &[("testdata/a/options", ""), ("a.rs", "fn main() {}")]);
	folder.add_clipboard();
	for command in ["test a", "test", "copy a"] {
		folder.judge(command).says(0, &["a.rs compiles, but ran on no case"]);
	}
	assert_eq!(folder.read("clipboard"), folder.read("a.rs"));
	folder.write("a.rs", "broken");
	folder.judge("test a").says(1, &["CE "]);
	folder.judge("copy a").says(1, &["not copied"]);
	// This may be a case that was saved under a name which the judge does not know.
	folder.write("testdata/a/first.txt", "");
	folder.judge("test a").complains(2, &["no cases"]);
}

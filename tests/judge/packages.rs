//! Whole packages, and the builds that the judge keeps of their checkers.

use crate::common::*;
use crate::folder::Folder;
use std::fs;

/// Accepts an output that starts with the header's letter. Kattis's exits and stdin are used with
/// a flag after the paths, and testlib's without.
const CHECKER: &str = r#"#include <stdio.h>
#include <letter.h>
int main(int count, char **words) {
	if (count == 4) return fgetc(fopen(words[2], "r")) != LETTER;
	char path[999];
	sprintf(path, "%sjudgemessage.txt", words[3]);
	fprintf(fopen(path, "w"), "wanted %c with %s\n", LETTER, words[4]);
	return getchar() == LETTER ? 42 : 43;
}"#;
const HEADER: &str = "#define LETTER 'y'";

/// One test, 2.5 s, 256 MB, the checker `check.py`, and these further assets.
pub fn polygon_xml(assets: &str) -> String {
	format!(
		r#"<judging input-file="" output-file=""><testset name="tests">
		<time-limit>2500</time-limit><memory-limit>268435456</memory-limit><test-count>1</test-count>
		<input-path-pattern>tests/%02d</input-path-pattern>
		<answer-path-pattern>tests/%02d.a</answer-path-pattern></testset></judging>
		<checker type="testlib"><source path="check.py" type="python.3"/></checker>{assets}"#
	)
}

fn kattis(name: &str, yaml: &str) -> Folder {
	Folder::with(
		name,
		&[
			("p/problem.yaml", yaml),
			("p/data/sample/1.in", ""),
			("p/data/sample/1.ans", "Yes 100.0\n"),
			("p/data/secret/group/2.in", ""),
			("p/data/secret/group/2.ans", "YES  100.0\n"),
			("p/data/invalid_input/3.in", ""),
			("p/attachments/4.in", ""),
		],
	)
}

#[test]
fn kattis_compares_words_in_either_case_unless_its_flags_say_otherwise() {
	for (yaml, output, accepted) in [
		("name: x\n# validator_flags: float_tolerance 1", "yes 100.0", 2),
		("name: x", "yes 100.5", 0),
		("validator_flags: float_relative_tolerance 0.01 # comment", "yes 100.5", 2),
		("validator_flags: 'float_absolute_tolerance 0.01'", "yes 100.5", 0),
		("validator_flags: >-\n  float_tolerance 0.01\nname: x", "yes 100.5", 2),
		("validator_flags: null\nlanguages: all\nconstants:\n  n: 1", "yes 100.0", 2),
		("validator_flags: case_sensitive", "Yes 100.0", 1),
		("validator_flags: space_change_sensitive", "yes 100.0", 1),
	] {
		let folder = kattis("kattis flags", yaml);
		for path in ["p", "."] {
			let report = folder.judge(&format!("test {path} -- echo {output}")).stdout;
			assert!(report.contains(&format!("{accepted} of 2 accepted")), "{yaml}: {report}");
		}
	}
}

#[test]
fn kattis_s_validator_has_no_slack_and_blanks_of_its_own() {
	let folder = kattis("kattis exactly", "validator_flags: float_tolerance 1e-6");
	for (answer, output, in_kattis, elsewhere) in [
		("0.5", "0.500001", "WA ", "AC "),
		("0.5", "0.5000009", "AC ", "AC "),
		("1 2", "1\u{B}2", "AC ", "WA "),
		("1\u{A0}2", "1 2", "WA ", "AC "),
	] {
		folder.write("p/data/sample/1.ans", answer);
		folder.write("output", output);
		for (flag, verdict) in [("", in_kattis), ("--tolerance 1e-6", elsewhere)] {
			let report = folder.judge(&format!("test p/data/sample {flag} -- cat output")).stdout;
			assert!(report.starts_with(verdict), "{output:?} {flag}: {report}");
		}
	}
}

#[test]
fn a_time_limit_that_the_package_lacks_is_called_a_guess() {
	let folder = kattis("guessed time", "");
	let report = |words: &str| run(folder.command("").args(words.split(' '))).stdout;
	assert!(
		report("test p -- true").contains("3 s is a guess; give the real one with --time-limit")
	);
	assert!(!report("test p --time-limit 3 -- true").contains("guess"));
	folder.write("p/.timelimit", "3");
	assert!(!report("test p -- true").contains("guess"));
}

#[test]
fn an_empty_folder_or_code_for_another_language_is_no_reason_to_refuse() {
	let folder = kattis("harmless folders", "problem_format_version: 2025-09");
	for name in ["output_validator", "output_validators/v", "static_validator", "include/python3"] {
		folder.write(&format!("p/{name}/.gitkeep"), "");
	}
	folder.write("p/include/cpp/grader.h", "");
	folder.script("a.py", "echo yes 100.0");
	folder.judge("test p a.py").says(0, &["2 of 2"]);
	folder.judge("test p -- true").complains(2, &["include/cpp"]);
	for own in ["python3", "python", "default"] {
		folder.write(&format!("p/include/{own}/grader.py"), "");
		folder.judge("test p a.py").complains(2, &[&format!("include/{own} ")]);
	}
}

#[test]
fn where_spaces_count_so_does_the_last_newline() {
	let folder = kattis("last newline", "validator_flags: space_change_sensitive");
	folder.write("p/data/sample/1.ans", "1");
	folder.judge("test p/data/sample -- printf 1").says(0, &["1 of 1"]);
	folder.judge("test p/data/sample -- echo 1").says(1, &["1 WA"]);
}

#[test]
fn a_package_s_limits_hold() {
	let folder = kattis("kattis limits", "limits:\n  time_limit: 0.1\n  memory: 64\nname: x");
	run(folder.command("").args(["test", "p", "--", "sleep", "2"])).says(1, &["2 TLE"]);
	if cfg!(target_os = "linux") {
		folder.judge("test p -- dd if=/dev/zero of=/dev/null bs=90M").says(1, &["2 MLE"]);
	}
}

#[test]
fn what_is_not_supported_is_refused() {
	for (yaml, file, reason) in [
		("type: submit-answer", "README", "\"submit-answer\" is not supported"),
		("name: x", "include/default/grader.h", "include/"),
		("name: x", "static_validator/v.py", "static_validator/"),
		("name: x", "data/sample/1.files/data.txt", "1.files"),
		("validator_flags: *shared", "README", "anchor"),
		("type:\n  - interactive\n  - multi-pass", "README", "\"multi-pass\""),
		("validation: custom", "README", "has none"),
		("validation: custom", "output_validators/v/V.java", "no single validator"),
		("validation: custom", "output_validators/v/run", "run script"),
		("validation: custom", "output_validators/v/build", "build or run script"),
		("validator_flags: !!str case_sensitive", "README", "a tag"),
		("validator_flags: novel", "README", "\"novel\""),
		("name: x", "data/secret/testdata.yaml", "different flags"),
	] {
		let folder = kattis("unsupported", yaml);
		folder.write(&format!("p/{file}"), "output_validator_flags: case_sensitive");
		assert_eq!(folder.judge("test p -- true").complains(2, &["problem.yaml", reason]), "");
		folder.judge("test p --tokens -- echo Yes 100.0").says(1, &["note: overruled", "1 of 2"]);
	}
}

#[test]
fn a_setting_that_cannot_be_honoured_is_refused_by_name() {
	for (yaml, file, text, name) in [
		("", "data/sample/1.yaml", "args: [--fast]", "args"),
		("", "data/secret/test_group.yaml", "args:\n  - x", "args"),
		("", "data/testdata.yaml", "grader_flags: ignore_sample", "ignore_sample"),
		("", "data/testdata.yaml", "grading: custom", "custom"),
		("", "data/testdata.yaml", "grader_flags: always_accept", "always_accept"),
		("", "data/testdata.yaml", "grader_flags: accept_if_any_accepted", "accept_if_any"),
		("", "domjudge-problem.ini", "special_compare = float", "special_compare"),
		("", "domjudge-problem.ini", "special_run = 'x'", "special_run"),
		("constants: {eps: 1}", "output_validator/v.py", "EPS = {{eps}}", "constants"),
		("validation: custom", "output_validators/other.py", "", "no single validator"),
		("languages: [cpp, java]", "README", "", "languages"),
		("limits:\n  code: 1", "README", "", "limit on code"),
		("", ".timelimit", "86401", "a time limit of 86401 s"),
	] {
		let folder = kattis("refused", yaml);
		folder.write(&format!("p/{file}"), text);
		if yaml == "validation: custom" {
			folder.write("p/output_validators/v/v.py", "");
		}
		folder.script("a.py", &"#".repeat(1024));
		assert_eq!(folder.judge("test p a.py").complains(2, &[name]), "", "{name}");
	}
}

#[test]
fn a_ban_on_writing_files_gets_a_note() {
	let folder = kattis("no writing", "allow_file_writing: false");
	folder.judge("test p -- echo yes 100.0").says(0, &["note: allow_file_writing", "2 of 2"]);
}

#[test]
fn polygon_s_points_get_a_note_and_its_graders_and_further_runs_are_refused() {
	let folder = Folder::with("polygon extras", &[("tests/01", ""), ("tests/01.a", "")]);
	folder.script("check.py", "true");
	let scored = polygon_xml("").replace("</testset>", r#"<test points="5"/></testset>"#);
	folder.write("problem.xml", &scored);
	folder.judge("test . -- true").says(0, &["no points are worked out", "1 of 1"]);
	let twice = polygon_xml("").replace("<judging", r#"<judging run-count="2""#);
	for xml in [twice, polygon_xml(r#"<asset name="solution"/>"#)] {
		folder.write("problem.xml", &xml);
		folder.judge("test . -- true").complains(2, &["several runs or a grader"]);
	}
}

#[test]
fn a_test_s_own_flags_beat_its_group_s_even_if_they_are_none() {
	let folder = kattis("own flags", "problem_format_version: 2025-09");
	folder.write("p/data/test_group.yaml", "output_validator_args: [float_tolerance, '1']");
	folder.judge("test p -- echo yes 100.5").says(0, &["2 of 2"]);
	folder.write("p/data/sample/1.yaml", "output_validator_args: []");
	folder.judge("test p -- echo yes 100.5").complains(2, &["different flags"]);
	folder.write("p/data/secret/group/2.yaml", "output_validator_args: []");
	folder.judge("test p -- echo yes 100.5").says(1, &["2 WA"]);
}

#[test]
fn a_scored_problem_is_judged_test_by_test() {
	let folder = kattis("scoring", "type: scoring\nvalidation: custom score\nlanguages: python3");
	folder.write("p/data/testdata.yaml", "grader_flags: ignore_sample");
	folder.write("p/output_validators/README", "a stray file");
	folder.script("p/output_validators/v/v.py", "grep -q good && exit 42; exit 43");
	folder.script("a.py", "echo good");
	folder.judge("test p a.py").says(0, &["no points are worked out", "2 of 2"]);
	folder.judge("test p -- echo bad").says(1, &["2 WA"]);
}

#[test]
fn domjudge_s_file_alone_makes_a_package() {
	for cases in ["data/secret/", ""] {
		let folder = Folder::with("domjudge", &[("domjudge-problem.ini", "timelimit='1'")]);
		folder.write(&format!("{cases}1.in"), "");
		folder.write(&format!("{cases}1.ans"), "Yes 1");
		folder.judge("test . -- echo YES 1").says(0, &["1 of 1"]);
		folder.write("domjudge-problem.ini", "special_compare_args = 'case_sensitive'");
		folder.judge("test . -- echo YES 1").says(1, &["1 WA"]);
	}
}

#[test]
fn kattis_limits_the_output_and_leaves_the_stack_to_the_memory_limit() {
	let folder = kattis("stack and output", "limits:\n  memory: 400\n  output: 1");
	let answer = "echo yes 100.0";
	let stack = format!("case $(ulimit -s) in 409600 | unlimited | $(ulimit -Hs)) {answer};; esac");
	let padded = |bytes: usize| format!("{answer}; yes '' | head -c {bytes}");
	for (script, code) in [(stack, 0), (padded(1_040_000), 0), (padded(1_050_000), 1)] {
		folder.judge_with(&["test", "p", "--", "sh", "-c", &script]).says(code, &[" of 2"]);
	}
}

#[test]
fn a_source_is_built_as_kattis_builds_it() {
	let folder = kattis("kattis build", "");
	folder.add_clipboard();
	folder.write("a.rs", "#[cfg(not(ONLINE_JUDGE))] fn main() { print!(\"yes 100.0\") }");
	folder.judge("copy a p").says(0, &["2 of 2"]);
	let source = "#if !defined(ONLINE_JUDGE) && __cplusplus > 202002L\n#include <cstdio>\n\
		int main() { delete new int; std::puts(\"yes 100.0\"); }\n#endif";
	folder.write("b.C", source);
	if has_tool("c++") {
		folder.judge("test p b.C").says(0, &["2 of 2"]);
	}
}

#[test]
fn polygon_s_main_solution_gives_the_answers_that_are_missing() {
	let solutions = r#"<solution tag="accepted"><source path="other.py"/></solution>
		<solution tag="main"><source path="main.py" type="python.3"/></solution>"#;
	let folder = Folder::with("no answers", &[("problem.xml", &polygon_xml(solutions))]);
	folder.write("tests/01", "5\n");
	folder.script("check.py", r#"cmp "$2" "$3""#);
	folder.judge("test . -- cat").says(2, &["no main solution"]);
	folder.script("main.py", "sed s/5/6/");
	folder.judge("test . -- echo 6").says(0, &["1 of 1"]);
	folder.judge("test . -- cat").says(1, &["1 WA"]);

	let interactor = r#"<interactor><source path="talk.py"/></interactor>"#;
	folder.write("problem.xml", &polygon_xml(&format!("{interactor}{solutions}")));
	folder.script("talk.py", r#"cat "$1"; exec >&-; read reply; echo "heard $reply" >"$2""#);
	folder.judge("test . -- echo 6").says(0, &["1 of 1"]);
	folder.judge("test . -- echo 5").says(1, &["1 WA"]);
}

#[test]
fn points_from_a_package_s_checker_are_never_taken_for_a_rejection() {
	let files = [("problem.xml", &*polygon_xml("")), ("tests/01", ""), ("tests/01.a", "")];
	let folder = Folder::with("points", &files);
	for (points, code, verdict) in
		[("100", 2, "points are not"), ("0.5", 2, "points are not"), ("0", 1, "WA ")]
	{
		folder.script("check.py", &format!("echo points {points} >&2; exit 7"));
		folder.judge("test . -- true").says(code, &[verdict]);
	}
}

#[test]
fn a_kattis_validator_checks_or_talks() {
	if !has_tool("cc") {
		return;
	}
	let folder = kattis("validator", "validation: custom\nvalidator_flags: care");
	folder.write("p/output_validators/v/v.c", CHECKER);
	folder.write("p/output_validators/v/letter.h", HEADER);
	folder.judge("test p -- echo y").says(0, &["2 of 2"]);
	folder.judge("test p -- echo Yes 100.0").says(1, &["2 WA", "wanted y with care"]);
	folder.write("p/problem.yaml", "type: interactive\nvalidator_flags: care");
	folder.judge("test p/data/sample -- echo y").says(0, &["1 of 1"]);
	folder.judge("test p -- echo n").says(1, &["2 WA", "program:    n"]);
	// Without the flag it exits as testlib would, which to Kattis is its own failure.
	folder.write("p/problem.yaml", "validation: custom");
	folder.judge("test p -- echo y").says(2, &["not judged"]);

	// The newer format's folder, with a validator of two sources, and then one in Rust.
	let folder = kattis("newer validator", "problem_format_version: 2025-09");
	folder.write("p/output_validator/a.c", "int code(void); int main() { return code(); }");
	folder.write("p/output_validator/b.c", "int code(void) { return 42; }");
	folder.judge("test p -- true").says(0, &["2 of 2"]);
	folder.write("p/output_validator/main.rs", "fn main() { std::process::exit(43) }");
	folder.judge("test p -- echo yes 100.0").says(1, &["2 WA"]);
}

#[test]
fn a_polygon_package_has_only_the_tests_and_files_that_it_names() {
	if !has_tool("cc") {
		return;
	}
	let xml = r#"<judging input-file="" output-file="o.txt"><testset name="tests">
		<time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
		<input-path-pattern>tests/%02d</input-path-pattern>
		<answer-path-pattern>tests/%02d.a</answer-path-pattern></testset></judging>
		<checker type="testlib"><source path="files/c.c" type="c.gcc"/></checker>"#;
	let files = [("problem.xml", xml), ("files/c.c", CHECKER), ("files/letter.h", HEADER)];
	let folder = Folder::with("polygon", &files);
	for file in ["tests/01", "tests/01.a", "files/tests/checker-tests/01", "stresses/001"] {
		folder.write(file, "y");
	}
	folder.judge("test . -- tee o.txt").says(2, &["run doall.sh", "1 of 2 accepted"]);
	folder.write("tests/02", "n");
	folder.write("tests/02.a", "n");
	folder.judge("test . -- tee o.txt").says(1, &["1 of 2 accepted, 1 WA"]);
	folder.write("problem.xml", &xml.replace(r#"input-file="""#, r#"input-file="i.txt""#));
	folder.judge("test . -- cp i.txt o.txt").says(1, &["1 of 2 accepted, 1 WA"]);
}

#[test]
fn a_polygon_package_s_interactor_talks_and_its_checker_reads_the_result() {
	let xml = polygon_xml(r#"<interactor><source path="talk.py" type="python.3"/></interactor>"#);
	let folder = Folder::with("polygon interactor", &[("problem.xml", &xml), ("tests/01", "")]);
	folder.script("talk.py", r#"echo ping; read reply; echo "heard $reply" >"$2""#);
	folder.script("check.py", r#"[ "$(cat "$2")" = "heard ping" ]"#);
	folder.judge("test . -- head -n 1").says(0, &["1 of 1"]);
	folder.judge("test . -- echo heard ping").says(1, &["WA ", "interactor: ping"]);
}

#[test]
fn a_checker_is_built_again_only_when_what_went_into_it_has_changed() {
	if !has_tool("cc") {
		return;
	}
	let folder = Folder::with(
		"library checker",
		&[
			("common/letter.h", HEADER),
			("math/p/info.toml", "timelimit = 2.0"),
			("math/p/checker.cpp", CHECKER),
			("math/p/in/1.in", ""),
			("math/p/out/1.out", ""),
			("math/p/gen/example.in", ""),
		],
	);
	let compiler =
		"case \" $* \" in *\" -E \"*) ;; *) echo built >>log;; esac; exec cc -x c \"$@\"";
	folder.script("one", compiler);
	folder.script("other", compiler);
	let builds_after = |tool: &str, code: i32| {
		let mut judge = folder.command("test math/p -- echo y");
		run(judge.env("CXX", format!("{tool} -std=gnu11"))).says(code, &[" of 1 accepted"]);
		folder.read("log").unwrap().lines().count()
	};
	assert_eq!([builds_after("./one", 0), builds_after("./one", 0)], [1, 1]);
	folder.write("common/letter.h", &HEADER.replace('y', "n"));
	assert_eq!([builds_after("./one", 1), builds_after("./one", 1)], [2, 2]);
	assert_eq!(builds_after("./other", 1), 3);
	folder.script("other", &format!("# A later version.\n{compiler}"));
	assert_eq!(builds_after("./other", 1), 4);
	for file in files_in(&files_in(&folder.0.join(".cache/judge"))[0]) {
		if !file.ends_with("reads") {
			fs::File::options().write(true).open(file).unwrap().set_len(500).unwrap();
		}
	}
	assert_eq!([builds_after("./other", 1), builds_after("./other", 1)], [5, 5]);
}

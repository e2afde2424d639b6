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
		("type: [scoring]", "README", "\"scoring\" is not supported"),
		("type:\n  - interactive\n  - multi-pass", "README", "\"multi-pass\""),
		("validation: custom", "README", "has none"),
		("validation: custom", "output_validators/v/V.java", "no single validator"),
		("validation: custom", "output_validators/v/run", "run script"),
		("validator_flags: novel", "README", "\"novel\""),
		("name: x", "data/secret/testdata.yaml", "different flags"),
	] {
		let folder = kattis("unsupported", yaml);
		folder.write(&format!("p/{file}"), "output_validator_flags: case_sensitive");
		assert_eq!(folder.judge("test p -- true").complains(2, &["problem.yaml", reason]), "");
		folder.judge("test p --tokens -- echo Yes 100.0").says(1, &["1 of 2"]);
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
	let compiler = "echo built >>log; exec cc -x c \"$@\"";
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

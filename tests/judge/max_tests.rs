//! Inputs with no answer, which are run for their time and memory.

use crate::common::*;
use crate::folder::Folder;

const SAMPLE: [(&str, &str); 2] = [("testdata/a/1.in", "1\n"), ("testdata/a/1.out", "1\n")];

#[test]
fn a_max_test_is_counted_apart_and_fails_only_by_how_it_ends() {
	let folder = Folder::with("max test", &SAMPLE);
	folder.add_clipboard();
	folder.script("testdata/a/gen.sh", "echo $(($1 * 1000)) $2");
	let input = folder.judge("gen a --seed 2").clean();
	assert_eq!(input, "2000\n");
	assert_eq!(folder.judge("gen a --size 200000").clean(), "1000 200000\n");
	folder.judge("gen a --cases 5").complains(2, &["--cases is for the built-in"]);
	folder.write("testdata/a/big.in", &input);

	// More output than a case with a short answer may have.
	folder.script("a.py", "grep -x 1 || head -c 17000000 /dev/zero");
	for command in ["test a", "test", "test testdata/a", "copy a"] {
		let ran = folder.judge(command).says(0, &["1 of 1 accepted; 1 more ran with no answer"]);
		let line = ran.stdout.lines().find(|line| line.ends_with("big.in")).unwrap();
		assert!(line.starts_with("RAN ") && line.contains(" ms "), "{line}");
	}
	folder.script("a.py", "grep -x 1");
	folder.judge("copy a").says(1, &["1 of 2 accepted, 1 RE", "not copied"]);
	folder.judge("test a testdata/a/big.in --time-limit 0.05 -- sleep 100").says(1, &["TLE"]);
}

#[test]
fn without_any_answer_there_is_no_pass() {
	let folder = Folder::with("only max", &SAMPLE);
	folder.add_clipboard();
	folder.write("testdata/b/big.in", "");
	folder.script("a.py", "cat");
	folder.script("b.py", "cat");
	for command in ["test b", "copy b", "test"] {
		folder.judge(command).says(2, &["RAN "]).complains(2, &["no case of b.py has an answer"]);
	}
	// Downloaded samples are not displaced by it.
	folder.write("test/1.in", "");
	folder.write("test/1.out", "");
	folder.judge("test b").says(0, &["test/1.in", "1 of 1 accepted; 1 more"]);
}

#[test]
fn elsewhere_a_missing_answer_is_still_not_judged() {
	for (cases, words) in
		[("test", "a"), ("download", "a download"), ("far/testdata/x", "far a.py")]
	{
		let folder = Folder::with("download", &[]);
		folder.script("a.py", "cat");
		for file in ["1.in", "1.out", "2.in"] {
			folder.write(&format!("{cases}/{file}"), "");
		}
		folder.judge(&format!("test {words}")).says(2, &["no answer file", "1 of 2"]);
	}
}

#[test]
fn an_input_is_no_max_test_if_a_file_beside_it_could_be_its_answer() {
	let test_with = |input: &str, other: &str, words: &str| {
		let folder = Folder::with("possible answer", &SAMPLE);
		folder.add_clipboard();
		folder.script("a.py", "cat");
		folder.write(&format!("testdata/a/{input}"), "2\n");
		folder.write(&format!("testdata/a/{other}"), "3\n");
		folder.judge(words)
	};
	for (input, answer) in [
		("2.in", "2.out.txt"),
		("2.in", "2.ANS.txt"),
		("2.in.txt", "2.out"),
		("in2.txt", "out2.txt.txt"),
	] {
		test_with(input, answer, "test a").says(1, &["1 of 2 accepted, 1 WA"]);
	}
	for (input, other) in [
		("2.in", "2.sol"),
		("2.in", "2.exp"),
		("2.in", "2.in.result"),
		("02.in", "result2.txt"),
		("big.in", "big.mine.out"),
		("big.in", "expected.txt"),
		("in/2.txt", "out/2.sol"),
	] {
		let named = format!("testdata/a/{other} could be its answer");
		test_with(input, other, "copy a").says(2, &["?  ", &named]);
	}
	test_with("2.in", "2.sol", "test a --checker true").says(2, &["2.sol could be"]);
	for other in ["big.py", "big.sh", "big.md", "big.in.kept", "big2.sol", "notes.txt"] {
		test_with("big.in", other, "test a").says(0, &["1 more ran"]);
	}
}

#[test]
fn a_brute_force_that_is_too_slow_is_waited_for_last_and_only_once() {
	let folder = Folder::with("slow brute", &SAMPLE);
	folder.write("testdata/a/0-big.in", "");
	folder.write("testdata/a/more/options", "");
	folder.write("testdata/a/more/2.in", "");
	folder.write("testdata/a/more/2.out", "");
	let brute = "echo asked >>log; sleep 1000";
	folder.script("testdata/a/brute.sh", brute);
	let test = |limit: &str| folder.judge(&format!("test a --time-limit {limit} -- cat"));
	let times_asked = || folder.read("log").unwrap().lines().count();

	let first = test("0.2");
	let place = |piece: &str| first.stdout.find(piece).expect(piece);
	assert!(place("more/2.in") < place("0-big.in"), "{first:#?}");
	assert!(place("0-big.in") < place("note: the brute force ran out of time"));
	let waiting = "waiting for the brute force testdata/a/brute.sh on testdata/a/0-big.in";
	assert!(first.stderr.contains(waiting), "{first:#?}");
	let second = test("0.2");
	assert!(second.stdout.contains("was not asked again") && !second.stderr.contains("waiting"));
	assert_eq!(times_asked(), 1);

	test("0.05");
	folder.write("testdata/a/0-big.in", "other");
	test("0.05");
	assert_eq!(times_asked(), 3);
	folder.script("testdata/a/brute.sh", "exit 1");
	test("100").says(0, &["RAN ", "note: the brute force ended with exit status: 1"]);
}

#[test]
fn a_brute_force_is_asked_again_when_its_module_or_its_tool_has_changed() {
	let folder = Folder::with("changed brute", &[("testdata/a/big.in", "")]);
	folder.write("testdata/a/brute.py", "import slow");
	folder.script("python", "[ $1 = -c ] || sleep 1000");
	for (module, tool, is_asked) in [
		("one", "./python", true),
		("one", "./python", false),
		("other", "./python", true),
		("other", "sh python", true),
	] {
		folder.write("testdata/a/slow.py", module);
		let ran = run(folder.command("test a --time-limit 0.02 -- true").env("PYTHON", tool));
		assert_eq!(ran.stderr.contains("waiting for"), is_asked, "{ran:#?}");
	}
}

#[test]
fn copy_runs_a_max_test_with_overflow_checks_and_only_notes_a_panic() {
	let source = "fn main() {\n\
		let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n\
		println!(\"{}\", n * (n + 1) / 2) }";
	let folder = Folder::with("overflow", &SAMPLE);
	folder.add_clipboard();
	folder.write("a.rs", source);
	folder.write("testdata/a/big.in", "100000");
	let note = "note: with overflow checks and debug assertions: a.rs:3:16 attempt to multiply";
	folder.judge("copy a").says(0, &["RAN ", note, "on the clipboard"]);
	assert!(!folder.judge("test a").clean().contains("overflow"));
	folder.write("testdata/a/big.in", "1000");
	assert!(!folder.judge("copy a").clean().contains("overflow"));
}

#[test]
fn a_checker_that_needs_an_answer_does_not_block_a_max_test() {
	let folder = Folder::with("needy checker", &SAMPLE);
	folder.write("testdata/a/big.in", "2\n");
	folder.script("testdata/a/check.sh", "test -s \"$3\" || exit 3");
	let says = ["RAN ", "given no answer", "1 of 1 accepted; 1 more"];
	folder.judge("test a -- cat").says(0, &says);
	for objection in ["exit 1", "kill $$"] {
		folder.script("testdata/a/check.sh", &format!("test -s \"$3\" || {objection}"));
		folder.judge("test a -- cat").says(0, &["RAN ", "the checker needs an answer"]);
	}
	// A checker that objects even when it has an answer has found something in the output.
	folder.script("testdata/a/check.sh", "grep -q 1 \"$2\"");
	folder.judge("test a -- cat").says(1, &["1 of 2 accepted, 1 WA"]);
	folder.script("testdata/a/check.sh", "grep -q 1 \"$2\" || kill $$");
	folder.judge("test a -- cat").says(2, &["not judged: the checker"]);
	folder.script("testdata/a/check.sh", "true");
	folder.script("testdata/a/interact.sh", "test -s \"$3\" || exit 3");
	folder.judge("test a -- true").says(2, &["not judged: the interactor"]);
}

#[test]
fn stress_without_a_brute_force_looks_for_crashes() {
	let folder = Folder::with("crashes", &SAMPLE);
	folder.script("testdata/a/gen.sh", "echo $1");
	folder.script("a.py", "grep -v 7");
	let ran = folder.judge("stress a --seed 1 --runs 3").says(0, &["no answer was checked"]);
	assert!(!ran.stdout.contains("accepted"));
	folder.judge("stress a --seed 6 --runs 3").says(1, &["RE ", "failures/a/seed-6.in"]);
	folder.judge("test a").says(1, &["1 RE"]);
	folder.script("a.py", "cat");
	folder.judge("test a").says(0, &["1 of 1 accepted; 1 more"]);
}

#[test]
fn a_brute_force_is_named_and_is_not_believed_where_it_overflows() {
	let brute = "fn main() {\n\
		let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n\
		println!(\"{}\", (0..1u64 << n).count().ilog2()) }";
	let folder = Folder::with("wrapping brute", &SAMPLE);
	folder.add_clipboard();
	folder.write("testdata/a/brute.rs", brute);
	folder.write("testdata/a/small.in", "3\n");
	folder.write("testdata/a/big.in", "64\n");
	folder.script("a.py", "cat");
	let source = "small.in\n    note: the answer comes from the brute force testdata/a/brute.rs\n";
	let doubt = "brute.rs:3:20 attempt to shift left with overflow";
	folder.judge("copy a").says(0, &[source, "RAN ", "not believed", doubt, "2 of 2 accepted; 1"]);
	folder.script("a.py", "echo 1");
	folder
		.judge("test a small")
		.says(1, &["WA ", "comes from the brute force testdata/a/brute.rs"]);

	// In a stress test the verdict stands, since a hash may wrap on purpose.
	folder.script("testdata/a/gen.sh", "echo 64");
	let stress = folder.judge("stress a --runs 1").says(1, &["WA ", "may be at fault", doubt]);
	assert!(stress.chosen.contains("with answers from testdata/a/brute.rs"), "{stress:#?}");
}

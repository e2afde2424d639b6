//! Inputs with no answer, which are run for their time and memory.

use crate::folder::Folder;

const SAMPLE: [(&str, &str); 2] = [("testdata/a/1.in", "1\n"), ("testdata/a/1.out", "1\n")];

#[test]
fn a_max_test_is_counted_apart_and_fails_only_by_how_it_ends() {
	let folder = Folder::with("max test", &SAMPLE);
	folder.add_clipboard();
	folder.script("testdata/a/gen.sh", "echo $(($1 * 1000))");
	let input = folder.judge("gen a --seed 2").clean();
	assert_eq!(input, "2000\n");
	folder.judge("gen a --size 5").complains(2, &["--size is for the built-in"]);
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
fn a_brute_force_that_is_too_slow_for_a_max_test_does_not_block_it() {
	let folder = Folder::with("slow brute", &[("testdata/a/big.in", "")]);
	folder.script("testdata/a/brute.sh", "sleep 1000");
	let ran = folder.judge("test a --time-limit 0.1 -- true");
	assert!(ran.stdout.contains("note: the brute force ran out of time"), "{ran:#?}");
	folder.script("testdata/a/brute.sh", "exit 1");
	folder.judge("test a -- true").says(2, &["not judged: the brute force"]);
}

#[test]
fn a_checker_that_needs_an_answer_does_not_block_a_max_test() {
	let folder = Folder::with("needy checker", &SAMPLE);
	folder.write("testdata/a/big.in", "");
	folder.script("testdata/a/check.sh", "test -s \"$3\" || exit 3");
	let says = ["RAN ", "given no answer", "1 of 1 accepted; 1 more"];
	folder.judge("test a -- cat").says(0, &says);
	// One that gives a verdict is believed.
	folder.script("testdata/a/check.sh", "test -s \"$3\"");
	folder.judge("test a -- cat").says(1, &["1 of 2 accepted, 1 WA"]);
	// A helper that breaks may have tripped over the output, so that is no pass.
	folder.script("testdata/a/check.sh", "test -s \"$3\" || kill $$");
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

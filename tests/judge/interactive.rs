//! Problems in which the program talks to an interactor.

use crate::common::*;
use crate::folder::Folder;
use crate::verdicts::{has_ended, wait_until};

/// Asks for the input's number, doubled, and notes the reply for a checker.
const INTERACTOR: &str = r#"read n <"$1"; echo "double $n"; read reply; echo "$reply" >"$2"
	[ "$reply" = $((2 * n)) ] || { echo no; echo "bad reply" >&2; exit 1; }"#;
const RIGHT: &str = "read _ n; echo $((2 * n))";

fn problem(name: &str) -> Folder {
	let folder = Folder::with(name, &[("testdata/p/1.in", "4\n")]);
	folder.script("testdata/p/interact.sh", INTERACTOR);
	folder
}

fn talk(folder: &Folder, time_limit: &str, script: &str) -> Ran {
	folder.judge_with(&["test", "p", "--time-limit", time_limit, "--", "sh", "-c", script])
}

#[test]
fn whoever_fails_first_decides() {
	let folder = problem("dialogue");
	talk(&folder, "60", RIGHT).says(0, &["1 of 1"]);
	let dialogue = "interactor: double 4\n    program:    9\n    interactor: no\n";
	talk(&folder, "60", "read _; echo 9; read _; exit 1").says(1, &["WA ", "bad reply", dialogue]);
	talk(&folder, "60", "read _; echo 9; sleep 1000").says(1, &["WA "]);
	talk(&folder, "60", "exit 0").says(1, &["WA "]);
	talk(&folder, "60", "exit 4").says(1, &["RE ", "status: 4"]);
	talk(&folder, "60", &format!("{RIGHT}; exit 4")).says(1, &["RE "]);
	talk(&folder, "0.3", &format!("{RIGHT}; exec >&-; sleep 1000")).says(1, &["TLE"]);
	talk(&folder, "0.3", "read _; read _").says(1, &["TLE", "does it flush"]);
}

#[test]
fn an_interactor_that_crashes_is_at_fault_unless_the_program_had_left() {
	let folder = problem("crashing interactor");
	let throw = "{ echo 'Traceback (most recent call last):' >&2; exit 1; }";
	folder.script("testdata/p/interact.sh", &format!("read _; echo '<'; read _ || {throw}"));
	talk(&folder, "60", "echo 50; read _")
		.says(1, &["WA ", "the program ended while", "program:    50"]);
	talk(&folder, "60", "echo 50; exit 4").says(1, &["RE "]);
	folder.script("testdata/p/interact.sh", &format!("read _; {throw}"));
	talk(&folder, "60", "echo query-50; read _").says(2, &["not judged", "program:    query-50"]);
	folder.script("testdata/p/interact.sh", "cat >/dev/null; exit 3");
	talk(&folder, "60", "echo 50").says(2, &["not judged", "program:    50"]);
}

#[test]
fn the_time_that_the_interactor_thinks_is_not_the_program_s() {
	let folder = problem("slow interactor");
	folder.script("testdata/p/interact.sh", "sleep 0.4; echo 1; read _; sleep 0.4; echo 2");
	talk(&folder, "0.35", "read _; echo 1; read _").says(0, &["1 of 1"]);
}

#[cfg(target_pointer_width = "64")]
#[test]
fn processor_time_is_held_to_the_program_s_own_limit() {
	let folder = problem("busy program");
	// The interactor never keeps still, so the clock on the wall excuses the program.
	folder.script("testdata/p/interact.sh", "(while echo; do sleep 0.005; done) & cat >/dev/null");
	let one_second = "(ulimit -t 1; while :; do :; done) 2>/dev/null; true";
	talk(&folder, "0.6", one_second).says(1, &["TLE"]);
}

#[test]
fn a_checker_reads_what_the_interactor_wrote() {
	let folder = problem("then a checker");
	folder.script("testdata/p/check.sh", r#"[ "$(cat "$2")" = 8 ]"#);
	talk(&folder, "60", RIGHT).says(0, &["1 of 1"]);
	folder.write("testdata/p/1.in", "5\n");
	talk(&folder, "60", RIGHT).says(1, &["WA ", "the checker"]);
}

#[test]
fn a_faulty_interactor_is_named_and_neither_side_outlives_the_judge() {
	let folder = problem("faulty interactor");
	folder.script("testdata/p/interact.sh", "echo oops >&2; exit 3");
	talk(&folder, "60", "sleep 1000").says(2, &["not judged: the interactor", "oops"]);
	folder.script("testdata/p/interact.sh", "echo $$ >interactor; sleep 1000");
	talk(&folder, "0.1", "echo $$ >program; echo 1; read _")
		.says(2, &["interactor ran out of time"]);
	for side in ["interactor", "program"] {
		wait_until(|| has_ended(&folder.0.join(side)));
	}
	folder.script("testdata/p/interact.sh", "yes");
	talk(&folder, "0.05", "yes").says(1, &["TLE"]);
}

#[test]
fn stress_and_copy_talk_too() {
	let folder = problem("interactive stress");
	folder.script("testdata/p/gen.sh", "echo $1");
	folder.add_clipboard();
	let source = "int scanf(const char *, ...), printf(const char *, ...);\n\
		int main() { int n; scanf(\"%*s %d\", &n); printf(\"%d\\n\", 2 * n % 10); }";
	folder.write("p.c", source);
	if has_tool("cc") {
		folder.judge("copy p").says(0, &["1 of 1", "on the clipboard"]);
		folder.judge("stress p.c --seed 3 --runs 4").says(1, &["interactor: double 5"]);
		folder.judge("copy p.c").says(1, &["1 of 2", "not copied"]);
	}
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn an_interactive_program_has_its_memory_limit() {
	let folder = problem("interactive memory");
	folder.write("testdata/p/options", "--memory-limit 50");
	let hog = "dd if=/dev/zero of=/dev/null bs=60M count=1 2>/dev/null";
	talk(&folder, "60", &format!("{hog}; {RIGHT}")).says(1, &["MLE"]);
}

#[test]
fn the_last_ten_lines_of_a_dialogue_are_shown() {
	let folder = problem("long dialogue");
	folder.script("testdata/p/interact.sh", "seq 30; exit 1");
	let report = talk(&folder, "60", "cat >/dev/null").says(1, &["interactor: 21\n"]).stdout;
	assert_eq!(report.matches("interactor: ").count(), 10, "{report}");
}

#[test]
fn the_docs_interactor_and_generator_work() {
	let example = |page: &str| {
		let text = read(page);
		text.split("```python\n").nth(1).unwrap().split("```").next().unwrap().to_string()
	};
	let folder = Folder::with("examples", &[("testdata/p/1.in", "4\n")]);
	folder.write("testdata/p/interact.py", &example("docs/checkers.md"));
	folder.write("testdata/p/gen.py", &example("docs/own-problem.md"));
	if has_tool("python3") {
		talk(&folder, "60", "echo 9; read side; [ $side = '<' ] && echo 4").says(0, &["1 of 1"]);
		assert_ne!(folder.judge("gen p").clean(), folder.judge("gen p --seed 2").clean());
	}
}

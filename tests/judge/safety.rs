//! The judge destroys nothing, and neither passes nor fails a program without proof.

use crate::common::*;
use crate::folder::Folder;
use crate::verdicts::{has_ended, wait_until};

const CLOBBER: &str = "#include <stdio.h>\nint main() { freopen(\"output.txt\", \"w\", stdout); }";

#[test]
fn a_program_that_writes_over_the_case_files_is_judged_against_them_as_they_stood() {
	let files = [("1.in", "a\n"), ("1.out", "a\n"), ("input.txt", "2 3\n"), ("output.txt", "5\n")];
	let folder = Folder::with("clobber", &files);
	folder.write("f.c", CLOBBER);
	folder.write("damage.sh", ": >output.txt; rm input.txt; echo x >1.out; echo x >>log");
	let assert_whole =
		|| assert!(files.iter().all(|(file, text)| folder.read(file).as_deref() == Some(text)));
	if has_tool("cc") {
		folder.judge("test . f.c").says(1, &["0 of 2 accepted, 2 WA", "wrote output.txt; if that"]);
		assert_whole();
	}
	for cases in [".", "1.in"] {
		let ran = folder.judge(&format!("test {cases} -- sh damage.sh")).says(1, &["0 of "]);
		assert!(ran.stderr.contains("output.txt changed during a run, and is restored"));
		assert_whole();
	}
	assert_eq!(folder.read("log").unwrap(), "x\nx\nx\n", "relative paths still work");
	folder.write("damage.sh", ": >output.txt; kill -INT $PPID; sleep 1000");
	assert_eq!(folder.judge("test . -- sh damage.sh").code, Some(130));
	assert_whole();
}

#[test]
fn what_a_command_has_changed_is_kept_however_old_the_file_is() {
	let files = [("test/1.in", ""), ("test/1.out", "right\n"), ("in.txt", "a"), ("out.txt", "b")];
	let folder = Folder::with("kept", &files);
	// The damage keeps each file's size and its old date.
	let date = "touch -t 202001010000 test/1.out in.txt";
	run(command_at("sh".as_ref()).args(["-c", date]).current_dir(&folder.0)).clean();
	folder.write("damage.sh", &format!("echo $1 | tee test/1.out; printf c >in.txt; {date}"));
	for (word, kept) in [("wrong", "kept"), ("other", "kept-2"), ("wrong", "kept")] {
		let ran = folder.judge(&format!("test test -- sh damage.sh {word}")).says(1, &["0 of 1"]);
		assert!(ran.stderr.contains(&format!("kept as test/1.out.{kept}\n")), "{ran:#?}");
		assert_eq!(folder.read(&format!("test/1.out.{kept}")).unwrap(), format!("{word}\n"));
		assert!(files.iter().all(|(file, text)| folder.read(file).as_deref() == Some(text)));
	}
	assert_eq!(folder.read("in.txt.kept").unwrap(), "c");
}

#[test]
fn an_edit_stands_while_a_source_is_judged() {
	let folder = Folder::with("edited", &[("testdata/a/1.in", "old"), ("testdata/a/1.out", "")]);
	folder.script("a.py", "true");
	// The helpers stand in for a user who saves the case meanwhile.
	folder.script("testdata/a/gen.sh", "printf stress >testdata/a/1.in");
	folder.script("testdata/a/check.sh", "grep -q . \"$1\" && printf test >testdata/a/1.in; true");
	for (command, edit) in [("stress a --runs 1", "stress"), ("test a", "test")] {
		folder.judge(command).clean();
		assert_eq!(folder.read("testdata/a/1.in").unwrap(), edit);
	}
}

#[test]
fn the_text_that_was_judged_is_the_one_that_is_copied() {
	let folder = Folder::with("copied text", &[("test/1.in", ""), ("test/1.out", "")]);
	folder.script("test/check.sh", "echo changed >>a.py");
	for (tool, holder) in [("exit 1", "bin/a_judged.py"), ("cat >clipboard", "clipboard")] {
		for name in ["pbcopy", "wl-copy", "xclip", "clip.exe"] {
			folder.script(&format!(".tools/{name}"), tool);
		}
		folder.script("a.py", "true");
		let judged = folder.read("a.py");
		folder.judge("copy a").says(0, &[holder]);
		assert_eq!(folder.read(holder), judged);
	}
}

#[test]
fn a_file_of_the_user_s_is_kept_before_the_judge_writes_in_its_place() {
	let folder = Folder::with("in the way", &[("a.rs", "one"), ("bin/a_short.rs", "mine")]);
	folder.add_clipboard();
	folder.judge("copy a --as short --force").says(0, &["kept as bin/a_short.rs.kept"]);
	assert_eq!(folder.read("bin/a_short.rs.kept").unwrap(), "mine");
	folder.write("a.rs", "two");
	assert!(!folder.judge("copy a --as short --force").stdout.contains("kept"));
	folder.judge("arena follow density --games 2 --save a.rs").says(0, &["kept as a.rs.kept"]);
	assert_eq!(folder.read("a.rs.kept").unwrap(), "two");
}

#[test]
fn a_program_may_read_and_write_named_files() {
	let folder = Folder::with("files", &[("testdata/a/1.in", "7\n"), ("testdata/a/1.out", "7\n")]);
	folder.write("copy.sh", "cp in.txt out.txt");
	folder.judge("test a --files in.txt,out.txt -- sh copy.sh").says(0, &["1 of 1"]);
	folder.judge("test a --files in.txt,out.txt -- cat in.txt").says(1, &["wrote no out.txt"]);
	folder.judge("test a --files in.txt,- -- cat in.txt").says(0, &["1 of 1"]);
	folder.judge("test a --files in.txt,- -- cat").says(1, &["WA "]);
	folder.judge("test a --files ../in.txt,out.txt -- cat").complains(2, &["no plain name"]);
	folder.write("input.txt", "mine");
	folder.write("output.txt", "mine too");
	folder.judge("test a --files input.txt,output.txt -- cp input.txt ./output.txt").clean();
	assert_eq!(folder.read("output.txt").unwrap(), "mine too");
	folder.write("testdata/a/options", "--files in.txt,out.txt");
	folder.script("testdata/a/gen.sh", "echo $1");
	folder.script("testdata/a/brute.sh", "cp in.txt out.txt");
	folder.judge("stress a --runs 3 -- sh copy.sh").says(0, &["3 of 3"]);
	assert_eq!(folder.read("out.txt"), None);
}

#[test]
fn a_flag_overrules_the_whole_saved_comparison() {
	let folder =
		Folder::with("overrule", &[("testdata/p/1.in", ""), ("testdata/p/1.out", "1.00\n")]);
	folder.write("testdata/p/options", "--tolerance 0.1 --time-limit 0.001");
	folder.write("slow.sh", "sleep 0.05; echo 1.05");
	folder.judge("test p -- sh slow.sh").says(0, &["AC "]);
	folder.judge("test p --tokens -- echo 1.05").says(1, &["WA "]);
	folder.judge("test p --tolerance 0.01 -- echo 1.05").says(1, &["WA "]);
	folder.script("testdata/p/check.sh", "exit 0");
	folder.judge("test p -- echo 7").says(0, &["AC "]);
	folder.judge("test testdata/p/1.in -- echo 7").says(0, &["AC "]);
	folder.judge("test p --tokens -- echo 7").says(1, &["WA "]);
}

#[test]
fn a_checker_s_exit_is_read_as_testlib_means_it() {
	let folder = Folder::with("checkers", &[("1.in", ""), ("1.out", "")]);
	for (script, code, verdict) in [
		("exit 0", 0, "AC "),
		("exit 1", 1, "WA "),
		("exit 2", 1, "PE "),
		("exit 3", 2, "not judged"),
		("echo points 0.5 >&2; exit 7", 1, "WA "),
		("echo points 1 all right >&2; exit 7", 2, "points are not supported"),
		("echo 'partially correct (0) half' >&2", 1, "WA "),
		("echo 'partially correct (3) half' >&2; exit 3", 1, "WA "),
		("echo 'Traceback (most recent call last):' >&2; exit 1", 2, "not judged"),
		("echo \"thread 'main' panicked at c.rs:1:1:\" >&2; exit 101", 2, "not judged"),
		("echo 'Exception in thread \"main\"' >&2; exit 1", 2, "not judged"),
		("echo 'SyntaxError: bad' >&2; exit 1", 2, "not judged"),
		("printf 'Error\\nNode.js v20\\n' >&2; exit 1", 2, "not judged"),
		("exit 125", 1, "WA "),
		("exit 126", 2, "not judged"),
		("no-such-command", 2, "not judged"),
		("kill -SEGV $$", 2, "not judged"),
	] {
		folder.script("check.sh", script);
		folder.judge("test . -- true").says(code, &[verdict]);
	}
	// It gets the answer without what an editor has added.
	folder.write("1.out", "\u{FEFF}a\r\nb\r\n");
	folder.script("check.sh", r#"cmp "$2" "$3""#);
	folder.judge(r"test . -- printf a\nb\n").says(0, &["AC "]);
	if has_tool("python3") {
		folder.write("throws.py", "int('x')");
		folder.judge("stress --gen true --checker throws.py -- true").complains(2, &["ValueError"]);
	}
}

#[test]
fn a_pass_that_proves_little_says_so() {
	let folder = Folder::with("little", &[("1.in", ""), ("1.out", "\n"), ("lone/1.in", "")]);
	folder.judge("test 1.in --tokens -- true").says(0, &["note: every answer file is empty"]);
	folder.judge("test lone --checker true -- true").says(0, &["checker was given no answer"]);
	let stress = |helpers: &str| folder.judge(&format!("stress --runs 12 {helpers} -- cat"));
	let ran = stress("--gen true --brute cat").says(0, &["12 of 12", "every answer was empty"]);
	ran.complains(0, &["warning: only 1 distinct input among 12"]);
	folder.script("two.sh", "echo $(($1 % 2))");
	let repeating = |runs: u32| folder.judge(&format!("stress --runs {runs} --gen two.sh -- true"));
	repeating(19).clean();
	repeating(20).complains(0, &["only 2 distinct inputs among 20"]);
	assert!(!stress("--gen echo --brute cat").clean().contains("note"));
	stress("--gen echo --checker true").says(0, &["checker was given no answer"]);
}

#[test]
fn a_run_is_made_again_if_the_judge_was_suspended() {
	let folder = Folder::with("suspended", &[("1.in", ""), ("1.out", "again\n")]);
	let pause = "kill -STOP $PPID; sleep 0.1; kill -CONT $PPID; sleep 0.1";
	folder.write("once.sh", &format!("[ -e seen ] && echo again && exit; : >seen; {pause}"));
	folder.judge("test . -- sh once.sh").says(0, &["1 of 1"]);
	let seen = folder.0.join("seen in the arena");
	folder.write(
		"bot.sh",
		&format!("[ -e '{0}' ] && exit 5; : >'{0}'; {pause}; exit 4", text(&seen)),
	);
	folder.judge("play follow yours --seed 1 -- sh bot.sh").says(1, &["status: 5"]);
}

#[test]
fn an_interrupt_keeps_what_stress_has_found() {
	let folder = Folder::with("interrupted stress", &[]);
	folder.script("gen.sh", "[ $1 = 3 ] && kill -INT $PPID && sleep 1000; echo $1");
	let ran = folder.judge("stress --seed 1 --runs 9 --gen gen.sh --brute cat -- echo 1");
	ran.says(130, &["WA ", "replay with"]);
	assert_eq!(folder.read("failures/unnamed/seed-1.out").unwrap(), "2\n");
	folder.judge("stress --seed 1 --runs 9 --gen gen.sh --brute cat -- cat").says(130, &["2 of 2"]);
}

#[test]
fn an_interrupt_keeps_what_the_arena_has_found() {
	let folder = Folder::with("interrupted arena", &[("saved", "crowd 0 1\n")]);
	let ran = folder.judge_with(&[
		"arena",
		"follow",
		"density",
		"yours",
		"--games",
		"4",
		"--save",
		"saved",
		"--",
		"sh",
		"-c",
		"kill -INT $PPID; sleep 1000",
	]);
	ran.says(130, &["\ndensity ", "Interrupted after 4 games", "saved.partial"]);
	assert_eq!(folder.read("saved").unwrap(), "crowd 0 1\n");
	assert_eq!(folder.read("saved.partial").unwrap().lines().count(), 2);
}

#[test]
fn saved_results_are_checked_before_the_games_and_never_lost() {
	let folder = Folder::with("results", &[("b", "crowd 0 1\n")]);
	let arena = |rest: &str| folder.judge(&format!("arena follow crowd {rest}"));
	assert_eq!(arena("--games 4 --compare b --save b").complains(2, &["seeds of its --save"]), "");
	assert_eq!(folder.read("b").unwrap(), "crowd 0 1\n");
	assert_eq!(arena("--save b/c").complains(2, &["b/c"]), "");
	arena("--games 2 --compare b --save b").says(0, &["Change in wins"]);
	for damaged in ["crowd 0 77", "crowd 0 1\ncrowd 0 2", "crowd 0 1\ncrowd 2", "crowd 0 nan"] {
		folder.write("b", damaged);
		arena("--games 2 --compare b").complains(2, &["b: line ", "is damaged"]);
	}
}

#[test]
fn a_new_failure_never_replaces_another() {
	let folder = Folder::with("two failures", &[("file", "")]);
	folder.script("other.sh", "echo other");
	let stress =
		|rest: &str| folder.judge(&format!("stress --seed 1 --runs 1 --brute cat {rest} -- true"));
	stress("--gen echo").says(1, &["seed-1.in"]);
	stress("--gen other.sh").says(1, &["seed-1-2.in"]);
	stress("--gen echo").says(1, &["seed-1.in"]);
	assert_eq!(folder.read("failures/unnamed/seed-1.in").unwrap(), "1\n");
	assert_eq!(files_in(&folder.0.join("failures/unnamed")).len(), 4);
	assert_eq!(stress("--gen echo --save file/in").complains(2, &["file/in"]), "");
}

#[test]
fn a_pipe_for_an_answer_is_refused() {
	let folder = Folder::with("fifo", &[("1.in", "")]);
	run(command_at("mkfifo".as_ref()).arg(folder.0.join("1.out"))).clean();
	folder.judge("test . -- true").says(2, &["1.out is not a regular file"]);
}

#[test]
fn the_quit_key_kills_the_program_too() {
	let folder = Folder::with("quit", &[("1.in", ""), ("1.out", "")]);
	folder.write("quit.sh", "echo $$ >pid; kill -QUIT $PPID; sleep 1000");
	assert_eq!(folder.judge("test . -- sh quit.sh").code, Some(128 + 3));
	wait_until(|| has_ended(&folder.0.join("pid")));
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn memory_is_limited_by_its_peak() {
	let folder = Folder::with("memory limit", &[("testdata/a/1.in", ""), ("testdata/a/1.out", "")]);
	let hog = "-- dd if=/dev/zero of=/dev/null bs=60M";
	folder.judge(&format!("test a --memory-limit 100 {hog} count=1")).says(0, &["AC "]);
	folder.write("testdata/a/options", "--memory-limit 50");
	folder.judge(&format!("test a {hog} count=1")).says(1, &["MLE", "0 of 1 accepted, 1 MLE"]);
	// This one would never end by itself.
	folder.judge(&format!("test a {hog}")).says(1, &["MLE"]);
	// Nor would these, in which a script starts the programs.
	let sleeper = |size: &str| format!("dd if=/dev/zero bs={size} 2>/dev/null | sleep 1000 &");
	for script in [sleeper("60M"), sleeper("30M").repeat(2)] {
		folder.judge_with(&["test", "a", "--", "sh", "-c", &(script + " wait")]).says(1, &["MLE"]);
	}
	// The judge's own memory is no reason to fail a program.
	folder.script("big.sh", "head -c 40000000 /dev/zero");
	let ran = folder.judge("stress --gen big.sh --checker true --runs 1 --memory-limit 20 -- true");
	ran.says(0, &["1 of 1", "memory could not be measured"]);
}

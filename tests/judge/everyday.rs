//! One source file in any folder, from `judge new` to the clipboard.

use crate::checkout::Checkout;
use crate::common::*;
use crate::folder::Folder;

const ONE: &str = "fn main() { println!(\"1\") }";

#[test]
fn a_problem_is_started_stressed_and_copied_outside_a_checkout() {
	let folder = Folder::with("contest", &[]);
	folder.add_clipboard();
	for name in ["A", "1900A", "abc350-a"] {
		folder
			.judge(&format!("new {name}"))
			.says(0, &[&format!("created {name}.rs and testdata/{name}")]);
	}
	folder.judge("new A").complains(2, &["is taken"]);
	folder.write("testdata/A/sample.out", "6 6");
	folder.write(
		"A.rs",
		&folder.read("A.rs").unwrap().replace("read::<i64>();", "read::<i64>() % 11;"),
	);
	folder.judge("test A.rs").says(0, &["1 of 1"]);
	folder.script("testdata/A/gen.sh", "echo 1 1 $1");
	folder.script("testdata/A/brute.sh", "cut -d' ' -f3");
	let report = folder.judge("stress A.rs --seed 10 --runs 2").says(1, &["failures/A/seed-10.in"]);
	let replay = report.stdout.split("replay with: judge ").nth(1).unwrap();
	folder.judge(replay).says(1, &["0 of 1"]);
	folder.judge("test A").says(1, &["failures/A/seed-10.in", "1 of 2"]);
	folder.judge("copy A.rs").says(1, &["not copied", "--force", "FORCE=1"]);
	assert_eq!(folder.read("clipboard"), None);
	folder.judge("copy A --force").complains(0, &["warning: A.rs fails a case"]);
	assert_eq!(folder.read("clipboard"), folder.read("A.rs"));
	folder.judge("copy A --checker true").says(0, &["2 of 2", "on the clipboard"]);
}

#[test]
fn downloaded_samples_are_found_and_never_passed_over_in_silence() {
	let folder =
		Folder::with("downloads", &[("test/sample-1.in", ""), ("test/sample-1.out", "1\n")]);
	folder.write(".config/judge/template.rs", &format!("// {{{{NAME}}}}\n{ONE}"));
	folder.judge("new a").says(0, &[]);
	assert_eq!(folder.read("a.rs").unwrap(), format!("// a\n{ONE}"));
	folder.judge("test a.rs").says(0, &["test/sample-1.in", "1 of 1"]);
	folder.judge("test").says(0, &["test/sample-1.in", "1 of 1"]);
	folder.write("testdata/a/own.in", "");
	folder.write("testdata/a/own.out", "1");
	folder.judge("test a").says(0, &["note: test is not judged", "own.in", "1 of 1"]);
	folder.add_clipboard();
	folder.write("far/b.rs", "no program");
	let copy_in_far = |words: &str| run(folder.command(words).current_dir(folder.0.join("far")));
	copy_in_far("test b").complains(2, &["no testdata/b or test beside b.rs"]);
	copy_in_far("copy b --force").says(0, &["on the clipboard"]);
}

#[test]
fn a_name_means_the_nearest_source_or_is_refused() {
	let folder = Folder::with("nearest", &[("egocentrics.rs", "broken")]);
	folder.add_clipboard();
	folder.judge("test egocentrics").says(1, &["CE ", "--> egocentrics.rs:1"]);
	folder.judge("copy egocentrics").says(1, &["not copied: egocentrics.rs"]);
	folder.write("egocentrics.cpp", "");
	folder.judge("copy egocentrics --force").complains(2, &["egocentrics.cpp or egocentrics.rs"]);
	folder.write("Battleship.rs", ONE);
	folder.judge("test battleship").complains(2, &["Battleship.rs or ", "src/bin/battleship.rs"]);

	let checkout = Checkout::new("two sources");
	checkout.write("src/bin/a.rs", ONE);
	checkout.write("a.rs", ONE);
	checkout.judge(&["test", "a"]).complains(2, &["a.rs or src/bin/a.rs"]);
}

#[test]
fn run_shows_everything_and_then_time_and_memory() {
	let source =
		"fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();\n\
		eprintln!(\"aside\"); std::process::exit(std::env::args().count() as i32 - 1) }";
	let folder = Folder::with("run", &[("a.rs", source), ("my input", "from a file\n")]);
	let ran = run(folder.command("run a").write_stdin("typed\n")).says(0, &[]);
	assert!(
		ran.stdout == "typed\n"
			&& ran.stderr.starts_with("aside\njudge: ")
			&& ran.stderr.contains(" ms")
	);
	assert!(ran.stderr.ends_with(" MB\n") || !cfg!(target_os = "linux"), "{ran:#?}");
	let by_files =
		folder.judge_with(&["run", "a", "my input", "--files=i,o", "--", "cp", "i", "o"]);
	assert_eq!(by_files.says(0, &[]).stdout, "from a file\n");
	folder.judge("run a --time-limit 0.05 -- sleep 5").fails_with(1, "ran out of time");
	assert_eq!(
		folder.judge_with(&["run", "a.rs", "my input"]).says(0, &[]).stdout,
		"from a file\n"
	);
	folder.judge("run -- a.rs 1").fails_with(1, "exit status: 1");
	folder.judge("run a missing").complains(2, &["missing"]);
}

#[test]
fn a_failure_says_why() {
	let source = "fn main() {\n#[cfg(not(ONLINE_JUDGE))] std::process::exit(9);\n\
		let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n\
		println!(\"{}\", n * n);\nif n == 3 { eprintln!(\"{}\", \"noise\\n\".repeat(99)); panic!(\"three\") } }";
	let folder = Folder::with("why", &[("a.rs", source)]);
	for (file, text) in
		[("1.in", "65536\n"), ("1.out", "4294967296\n"), ("2.in", "3\n"), ("2.out", "9\n")]
	{
		folder.write(&format!("test/{file}"), text);
	}
	let shown = "input:\n      65536\n    answer:\n      4294967296\n    output:\n      0\n";
	let overflow = "a.rs:4:16 attempt to multiply with overflow";
	let ran = run(folder.command("test a").env("RUST_BACKTRACE", "1"));
	let report =
		ran.says(1, &[shown, overflow, "a.rs:5:52 three", "stdout: 9", "1 WA, 1 RE"]).stdout;
	assert_eq!(report.matches("with overflow checks").count(), 1);
	folder.judge("test a --debug").says(1, &[overflow, "2 RE"]);
	// Here the overflow is what leads to the crash.
	folder.write("a.rs", &source.replace("n == 3", "n * n == 0"));
	folder.judge("test a test/1.in").says(1, &["RE ", overflow]);
}

#[test]
fn a_compiler_s_variable_may_hold_flags_which_beat_ours() {
	if !has_tool("cc") {
		return;
	}
	let source = "#include <stdio.h>\n#ifdef __OPTIMIZE__\n#error ours won\n#endif\n\
		int main() { volatile int most = 2147483647; printf(\"%s %d\\n\", WORDS, most + 1 > 0); }";
	let folder =
		Folder::with("flags", &[("a.c", source), ("test/1.in", ""), ("test/1.out", "a b 0\n")]);
	let judge = |words: &str, tool: &str| run(folder.command(words).env("CC", tool));
	judge("test a", "cc -O0 -fwrapv '-DWORDS=\"a b\"'").says(0, &["1 of 1"]);
	judge("test a", "cc").says(1, &["CE ", "ours won"]);
	judge("test a", "cc --no-such-flag").complains(2, &["cannot build anything"]);
	folder.script(
		"full",
		"echo 'cc: error writing to /tmp/x.s: No space left on device' >&2; exit 1",
	);
	judge("test a", "./full").complains(2, &["No space left"]);
	folder.script(
		"echo",
		"echo \"$@\" >words; exec cc -DWORDS=0 -O0 a.c -o \"$(eval echo \\${$#})\"",
	);
	judge("test a --debug", "./echo").says(1, &["0 of 1"]);
	assert!(folder.read("words").unwrap().contains("-fsanitize=address,undefined"));
}

#[test]
fn a_long_compile_error_is_not_cut_in_silence() {
	let source: String = (0..100).map(|index| format!("const C{index}: u8 = \"\";\n")).collect();
	let checkout = Checkout::new("long error");
	checkout.write("src/bin/a.rs", &source);
	checkout.write("1.in", "");
	let pieces = ["--> src/bin/a.rs:20:", "more lines from the compiler; to see them: "];
	let report = checkout.judge(&["test", "a", "1.in"]).says(1, &pieces).stdout;
	assert_eq!(report.lines().filter(|line| line.starts_with("    ")).count(), 200 + 1);
}

#[test]
fn an_unfinished_problem_holds_up_no_other_and_may_be_copied_by_force() {
	let checkout = Checkout::new("unfinished");
	checkout.write("src/bin/1900A.rs", "unfinished");
	checkout.write("src/bin/b-2.rs", ONE);
	checkout.make(&[]).fails_with(2, "1900A.rs");
	assert!(checkout.0.join("bin/b-2").exists());
	checkout.make(&["copy", "P=1900A", "FORCE=0"]).says(2, &["not copied"]);
	checkout.make(&["copy", "P=1900A", "FORCE=1"]).says(0, &["on the clipboard"]);
}

#[test]
fn several_problems_start_at_once_or_not_at_all() {
	let folder = Folder::with("round", &[(".config/judge/template.c", "/* {{NAME}} */")]);
	folder.judge("new a b.cpp c.py mine.c").says(0, &["a.rs", "b.cpp", "c.py", "testdata/mine"]);
	assert_eq!(folder.read("mine.c").unwrap(), "/* mine */");
	folder.write(".config/judge/template.c", &read("src/templates/template.c"));
	folder.judge("new d.c").says(0, &[]);
	for (tool, name) in [("rustc", "a"), ("c++", "b"), ("python3", "c"), ("cc", "d")] {
		if has_tool(tool) {
			assert!(folder.judge(&format!("test {name}")).clean().contains("1 of 1"));
		}
	}
	folder.write("b.cpp", "int main() {}");
	for (names, reason) in [
		("e a", "a is taken"),
		("e b.py", "b is taken"),
		("e e.py", "taken twice"),
		("e f.java", "no problem name"),
	] {
		folder.judge(&format!("new {names}")).complains(2, &[reason]);
		assert!(folder.read("e.rs").is_none() && !folder.0.join("testdata/e").exists());
	}
	folder.judge(&format!("new {}", "e".repeat(65))).complains(2, &["up to 64"]);
	folder.judge(&format!("new {}", "e".repeat(64))).says(0, &["created"]);
}

#[test]
fn a_new_problem_replaces_no_case_and_takes_a_template_from_the_home_folder() {
	let mine = [("testdata/a/sample.in", "mine"), ("testdata/a/options", "# mine")];
	let folder = Folder::with("already there", &mine);
	for ending in ["cpp", "py"] {
		folder.write(&format!("home/.config/judge/template.{ending}"), "own {{NAME}}");
	}
	let mut new = folder.command("new a.cpp b.py");
	run(new.env_remove("XDG_CONFIG_HOME").env("HOME", folder.0.join("home"))).clean();
	assert!(mine.iter().all(|(file, text)| folder.read(file).as_deref() == Some(text)));
	assert_eq!([folder.read("a.cpp").unwrap(), folder.read("b.py").unwrap()], ["own a", "own b"]);
}

#[test]
fn letter_case_may_be_ignored_on_top_of_what_is_saved() {
	let folder = Folder::with("case", &[("testdata/a/1.in", ""), ("testdata/a/1.out", "Yes 1")]);
	folder.write("testdata/a/options", "--tolerance 0.5");
	folder.judge("test a -- echo YES 1.1").says(1, &["WA ", "try --ignore-case"]);
	folder.judge("test a --ignore-case -- echo YES 1.1").says(0, &["AC "]);
	folder.write("testdata/a/options", "--ignore-case\n--tolerance 0.5");
	folder.judge("test a -- echo YES 1.1").says(0, &["AC "]);
	folder.judge("test a --tokens -- echo YES 1").says(1, &["WA "]);
	folder
		.judge("test a --ignore-case --checker true -- true")
		.complains(2, &["a checker takes no"]);
}

#[test]
fn a_program_among_the_cases_that_has_no_role_is_named() {
	for cases in ["testdata/a", "test"] {
		let folder = Folder::with("no role", &[("testdata/a/notes.md", "")]);
		folder.write(&format!("{cases}/1.in"), "");
		folder.write(&format!("{cases}/1.out"), "\n");
		folder.script("a.py", "echo");
		folder.script("testdata/a/gen.py", "echo");
		assert!(!folder.judge("test a").clean().contains("not used"));
		folder.script("testdata/a/checker.py", "exit 1");
		folder.write("testdata/a/check.java", "");
		let named = "not used: testdata/a/check.java, testdata/a/checker.py. ";
		folder.judge("test a").says(0, &[named, "check.*, interact.*, brute.*, gen.*"]);
		let report =
			folder.judge("test a --checker testdata/a/checker.py").says(1, &["WA "]).stdout;
		assert!(report.contains("not used: testdata/a/check.java. "), "{report}");
	}
}

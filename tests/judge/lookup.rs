//! What the words of a command mean. An executable `.py` with a `#!` line is a source that needs
//! no build, so these tests use shell scripts of that name.

use crate::checkout::Checkout;
use crate::common::*;
use crate::folder::Folder;

#[test]
fn every_way_to_name_a_problem_gives_the_same_verdict_in_every_command() {
	let kattis = "validator_flags: float_tolerance 0.1";
	let layouts: [(&str, &str, &[&str]); 4] = [
		(
			"testdata/a",
			"options",
			&[
				"",
				"a",
				"a.py",
				"./a.py",
				"a a.py",
				"testdata/a",
				"testdata/a a.py",
				"a testdata/a/1.in",
				"testdata/a/1.in",
				"a -- ./a.py",
			],
		),
		("test", "options", &["", "a", "a.py", "a test", "test a", "test a.py"]),
		("far/away", "options", &["a far/away", "far/away a.py", "a.py far/away/1.in"]),
		("pkg/data/secret", "../../problem.yaml", &["a pkg", "pkg a", "pkg a.py", "a pkg/data"]),
	];
	for (cases, settings, namings) in layouts {
		let folder = Folder::with("namings", &[]);
		folder.add_clipboard();
		folder.write(&format!("{cases}/1.in"), "");
		folder.write(&format!("{cases}/1.ans"), "2.01\n");
		let tolerance = if settings == "options" { "--tolerance 0.1" } else { kattis };
		folder.write(&format!("{cases}/{settings}"), tolerance);
		folder.script("tools/answer", "echo 2.01");
		for (output, code) in [("2", 0), ("3", 1)] {
			folder.script("a.py", &format!("echo {output}"));
			for words in namings {
				let stress = "stress --runs 1 --gen true --brute tools/answer --save tools/found/x";
				for command in ["test", "copy", stress] {
					let ran = folder.judge(&format!("{command} {words}"));
					let context = format!("{command} {words}, with {cases}: {ran:#?}");
					assert_eq!(ran.code, Some(code), "{context}");
					assert_eq!(ran.chosen.lines().count(), 1, "{context}");
					assert!(ran.chosen.contains("a.py on "), "{context}");
					assert!(ran.chosen.contains("tolerance 0.1"), "{context}");
				}
				// To `run`, a folder of cases beside another word is an input that it cannot read.
				let ran = folder.judge(&format!("run {words}"));
				let is_folder = |word: &str| word != "pkg" && folder.0.join(word).is_dir();
				if words.contains(' ') && words.split(' ').any(is_folder) {
					ran.complains(2, &["is a folder"]);
				} else {
					assert_eq!(ran.stdout, format!("{output}\n"));
				}
			}
		}
	}
}

#[test]
fn only_a_folder_with_no_cases_falls_back_on_the_checkout() {
	for cases in ["test/s", "s", "samples/s", "a_1", "testdata/a/s"] {
		let folder = Folder::with("own cases", &[]);
		folder.write(&format!("{cases}.in"), "");
		folder.write(&format!("{cases}.out"), "1\n");
		folder.judge("test").complains(2, &["source"]);
		folder.script("a.py", "echo 2");
		folder.script("gen.py", "echo");
		folder.judge("test").says(1, &["0 of 1 accepted, 1 WA"]);
	}
	let folder = Folder::with("two sources", &[("test/s.in", ""), ("a.py", ""), ("b.py", "")]);
	folder.judge("test").complains(2, &["a.py", "b.py"]);
	// It matters only whose sources are built, so a stand-in for rustc names the first.
	let empty = Folder::with("empty", &[]);
	empty.script(".tools/rustc", "echo \"$@\" >>built; exit 1");
	run(empty.command("test").env_remove("RUSTC")).fails_with(2, "cannot build anything");
	assert!(empty.read("built").unwrap().contains("/src/bin/"));
}

#[test]
fn a_name_is_found_further_up_where_it_has_cases() {
	let folder = Folder::with("further up", &[("testdata/a/1.in", ""), ("testdata/a/1.out", "")]);
	folder.script("a.py", "true");
	folder.script("b.py", "true");
	folder.write("notes/deep/file", "");
	let from_below =
		|words: &str| run(folder.command(words).current_dir(folder.0.join("notes/deep")));
	from_below("test a").says(0, &["1 of 1"]);
	from_below("test b").complains(2, &["b is no problem"]);
}

#[test]
fn settings_come_from_the_folder_of_the_cases_if_it_has_any() {
	let folder = Folder::with("settings", &[("test/1.in", ""), ("test/1.out", "2.4\n")]);
	folder.script("a.py", "echo 2");
	folder.write("testdata/a/options", "--tolerance 0.5");
	let chosen = folder.judge("test a").says(0, &["1 of 1"]).chosen;
	assert_eq!(chosen, "judge: a.py on test as testdata/a says: tokens, tolerance 0.5, 100 s\n");
	folder.write("test/options", "--tolerance 0.01");
	folder.judge("test a").says(1, &["WA ", "the settings in test replace those in testdata/a"]);

	// Another problem's cases do not get this one's settings, but a loose case does.
	for file in ["testdata/a/1", "testdata/b/1", "loose"] {
		folder.write(&format!("{file}.in"), "");
		folder.write(&format!("{file}.out"), "2.4\n");
	}
	folder.script("brute.py", "echo 9");
	for problem in ["a", "a.py"] {
		folder.judge(&format!("test {problem} testdata/b")).says(1, &["WA "]);
		folder.judge(&format!("test {problem} loose.in")).says(0, &["AC "]);
	}
	folder.write("testdata/a/strict/options", "");
	folder.write("testdata/a/strict/2.in", "");
	folder.write("testdata/a/strict/2.out", "2.4\n");
	for words in ["a", "testdata/a"] {
		folder.judge(&format!("test {words}")).says(1, &["1 of 2 accepted, 1 WA"]);
	}
}

#[test]
fn a_generator_or_a_brute_force_is_used_but_displaces_no_settings() {
	for (cases, words) in [("d", "a d"), ("test", "a"), ("testdata/a/more", "a"), ("d", "a d/1.in")]
	{
		let folder = Folder::with("mere helpers", &[("testdata/a/options", "--memory-limit 77")]);
		folder.script("a.py", "cat");
		folder.write(&format!("{cases}/1.in"), "1\n");
		folder.script(&format!("{cases}/gen.py"), "echo $1");
		folder.script(&format!("{cases}/brute.py"), "cat");
		let ran = folder.judge(&format!("test {words}")).says(0, &["1 of 1"]);
		assert!(ran.chosen.contains("77.0 MB") && !ran.stdout.contains("replace"), "{ran:#?}");
		if words == "a d" {
			let ran = folder.judge("stress a d --runs 1").says(0, &["1 of 1 inputs accepted"]);
			assert!(ran.chosen.contains("d/gen.py") && ran.chosen.contains("77.0 MB"));
		}
		// A checker does say how they are judged.
		folder.script(&format!("{cases}/check.py"), "true");
		assert!(!folder.judge(&format!("test {words}")).says(0, &[]).chosen.contains("MB"));
	}
}

#[test]
fn gen_says_that_it_passes_over_a_generator_that_stress_takes() {
	let folder = Folder::with("two generators", &[]);
	let built_in = folder.judge("gen egocentrics").clean();
	folder.script("testdata/egocentrics/gen.py", "echo 1 1 5");
	let unused = "testdata/egocentrics/gen.py is not used";
	assert_eq!(folder.judge("gen egocentrics").complains(0, &[unused]), built_in);
	folder.judge("stress egocentrics --runs 1 -- true").says(1, &["\n1 1 5\n"]);
}

#[test]
fn a_program_is_never_taken_for_an_input() {
	let files = [("test/1.in", ""), ("test/1.out", "2\n"), ("a.py", ""), ("Main.java", "")];
	let folder = Folder::with("programs", &files);
	folder.script("a", "echo 2");
	folder.script("main", "echo 2");
	folder.judge("test a -- echo 2").says(0, &["test/1.in", "1 of 1"]);
	for command in ["test", "stress", "copy", "run", "gen", "export"] {
		for program in ["Main.java", "./main"] {
			folder.judge(&format!("{command} a {program}")).complains(2, &[program, "after --"]);
		}
		folder.judge(&format!("{command} a nothing")).complains(2, &["nothing is no problem"]);
	}
}

#[test]
fn cases_beside_a_source_are_those_that_are_named_after_it() {
	let folder = Folder::with("beside", &[]);
	folder.add_clipboard();
	for name in ["A", "A_2", "A1", "B"] {
		folder.script(&format!("{name}.py"), &format!("echo {name}"));
		folder.write(&format!("{name}_input0.txt"), "");
		folder.write(&format!("{name}_output0.txt"), &format!("{name}\n"));
	}
	folder.judge("copy A.py").says(0, &["A_input0.txt", "1 of 1", "on the clipboard"]);
	folder.judge("test A_2").says(0, &["A_2_input0.txt", "1 of 1"]);
	folder.judge("test").says(0, &["4 of 4"]);
}

#[test]
fn a_user_s_cargo_project_is_not_the_checkout() {
	let folder =
		Folder::with("cargo project", &[("Cargo.toml", "[package]"), ("Makefile", "all:")]);
	folder.script("src/bin/c.py", "echo 1");
	folder.judge("new a").says(0, &["created src/bin/a.rs", "run: judge test"]);
	// What lies in its src/bin is still found.
	folder.write("testdata/c/1.in", "");
	folder.write("testdata/c/1.out", "1\n");
	for words in ["c", "src/bin/c.py"] {
		folder.judge(&format!("test {words}")).says(0, &["1 of 1"]);
	}
}

#[test]
fn a_text_that_only_sounds_like_an_answer_gets_a_note() {
	let folder = Folder::with("prose", &[("test/1.in", ""), ("test/1.out", "")]);
	folder.write("test/answers.txt", "");
	folder.write("test/notes-out.txt", "");
	let notes = ["note: test/answers.txt", "note: test/notes-out.txt", "1 of 1"];
	folder.judge("test test -- true").says(0, &notes);
	folder.write("test/2.out", "");
	folder.judge("test test -- true").says(2, &["has no input", "1 of 2"]);
}

#[test]
fn an_export_takes_the_rust_source_of_a_name() {
	let checkout = Checkout::new("export beside python");
	checkout.write("src/bin/a.rs", "fn main() {}");
	checkout.write("a.py", "");
	checkout.judge(&["export", "a.py"]).complains(2, &["no Rust source"]);
	if can_run_exports() {
		checkout.judge(&["export", "a"]).says(0, &["Generated from src/bin/a.rs"]);
	}
}

#[test]
fn a_folder_s_options_are_its_own_in_either_order_and_no_word_is_ignored() {
	let folder = Folder::with("own options", &[("lenient/options", "--tokens")]);
	for file in ["lenient/1.in", "strict/1.in", "Main.java", "x.py", "y.py", "strict/make.py"] {
		folder.write(file, "");
	}
	for file in ["lenient/1.out", "strict/1.out", "kept/seed-1.in", "kept/seed-1.out"] {
		folder.write(file, "7 \n");
	}
	for words in ["lenient strict", "strict lenient"] {
		folder.judge(&format!("test {words} -- echo 7")).says(1, &["1 of 2 accepted, 1 PE"]);
	}
	// A failure is replayed as it was found.
	for words in ["lenient kept/seed-1.in", "kept/seed-1.in lenient"] {
		folder.judge(&format!("test {words} -- echo 7")).says(0, &["2 of 2"]);
	}
	folder.judge("test lenient Main.java -- echo 7").complains(2, &["unexpected \"Main.java\""]);
	folder.judge("test lenient x.py y.py -- echo 7").complains(2, &["\"x.py\" or \"y.py\""]);
	folder.judge("test lenient x.py -- y.py").complains(2, &["\"x.py\" or \"y.py\""]);
	folder.judge("test strict/1.in strict/make.py -- y.py").says(1, &["not used: strict/make.py"]);
}

//! The commands that build a source, and where the builds are kept.

use crate::common::*;
use crate::folder::Folder;

/// Stands in for any compiler: it notes its words, and makes a program that prints nothing.
const COMPILER: &str = r#"case " $* " in *" -E "*) exit;; esac
	echo " $* " >>words
	while [ $# -gt 0 ]; do
		case $1 in -o) output=$2;; esac; shift
	done
	echo 'main: ' >"$output.d"; printf '#!/bin/sh\n' >"$output"; chmod +x "$output""#;

fn folder(name: &str) -> Folder {
	let folder = Folder::with(name, &[("test/1.in", ""), ("test/1.out", "")]);
	for tool in ["rustc", "cc", "c++"] {
		folder.script(&format!(".tools/{tool}"), &format!("[ $1 = -vV ] && exit; {COMPILER}"));
	}
	folder
}

#[test]
fn each_language_gets_the_flags_that_the_docs_list() {
	let sanitizers = "-fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
	let cpp = "-O2 -DONLINE_JUDGE -std=gnu++2a -Wall -Wextra";
	for (file, usual, debug) in [
		("a.rs", "--edition=2021 -O --cfg=ONLINE_JUDGE", "-Coverflow-checks -Cdebug-assertions"),
		("a.c", "-O2 -DONLINE_JUDGE -lm -Wall -Wextra", sanitizers),
		("a.cpp", cpp, sanitizers),
		("a.cc", cpp, sanitizers),
		("a.cxx", cpp, sanitizers),
		("a.c++", cpp, sanitizers),
	] {
		for command in ["test", "test --debug", "run --debug", "stress --debug --gen true --runs 1"]
		{
			let folder = folder("flags of each");
			folder.write(file, "");
			run(folder.command(&format!("{command} {file}")).env_remove("RUSTC")).says(0, &[]);
			let words = folder.read("words").unwrap();
			let has = |flag: &str| words.contains(&format!(" {flag} "));
			assert!(usual.split(' ').all(has), "{words}");
			assert!(
				debug.split(' ').all(|flag| has(flag) == command.contains("--debug")),
				"{words}"
			);
		}
	}
}

#[test]
fn a_build_is_kept_in_the_home_folder_until_its_flags_or_its_folders_change() {
	let folder = folder("kept builds");
	folder.write("a.c", "");
	let builds_after = |variable: &str, value: &str| {
		let mut judge = folder.command("test a");
		run(judge
			.env_remove("XDG_CACHE_HOME")
			.env("HOME", folder.0.join("home"))
			.env(variable, value))
		.clean();
		folder.read("words").unwrap().lines().count()
	};
	assert_eq!([builds_after("CC", "cc"), builds_after("CC", "cc")], [1, 1]);
	assert_eq!([builds_after("CC", "cc -DLOCAL"), builds_after("CC", "cc")], [2, 3]);
	assert_eq!(builds_after("CPATH", "mine"), 4);
	std::fs::remove_dir_all(folder.0.join("home/.cache/judge")).unwrap();
	assert_eq!(builds_after("CPATH", "mine"), 5);
}

#[test]
fn a_judge_with_no_source_for_a_submission_runs_the_program_beside_it() {
	let checkout = crate::checkout::Checkout::new("installed");
	std::fs::hard_link(executable("egocentrics"), checkout.0.join("bin/egocentrics")).unwrap();
	checkout.write("1.in", &sample("egocentrics").0);
	let mut judge = command_at(&checkout.0.join("bin/judge"));
	judge.args(patient(&["test", "egocentrics", "1.in"])).current_dir(&checkout.0);
	assert!(run(&mut judge).says(0, &["1 of 1"]).chosen.contains("bin/egocentrics"));
}

#[test]
fn a_header_that_the_preprocessor_would_now_find_ends_a_kept_build() {
	if !has_tool("cc") {
		return;
	}
	let main = "#include \"n.h\"\n#if __has_include(\"more.h\")\n#define M 1\n#else\n#define M 0\n#endif\n\
		int printf(const char *, ...); int main(void) { printf(\"%d\\n\", N + M); }";
	let folder = Folder::with("new headers", &[("a.c", main), ("my lib/n.h", "#define N 1")]);
	let output = || run(folder.command("run a").env("CC", r"cc -I my\ lib")).says(0, &[]).stdout;
	assert_eq!(output(), "1\n");
	folder.write("n.h", "#define N 2");
	assert_eq!(output(), "2\n");
	folder.write("more.h", "");
	assert_eq!(output(), "3\n");
	// Only gcc takes a precompiled header in place of the header itself.
	if run(command_at("cc".as_ref()).arg("--version")).stdout.contains("Free Software") {
		for number in [4, 5] {
			folder.write("other.h", &format!("#define N {number}"));
			let words = ["-O2", "-DONLINE_JUDGE", "other.h", "-o", "n.h.gch"];
			run(command_at("cc".as_ref()).args(words).current_dir(&folder.0)).clean();
			assert_eq!(output(), format!("{}\n", number + 1));
		}
	}
}

//! A source file is a program, and what is judged is the source as it stands.

use crate::checkout::Checkout;
use crate::common::*;
use crate::folder::Folder;
use std::fs;

#[test]
fn each_language_is_built_and_its_compile_error_is_shown() {
	for (tool, file, source) in [
		("rustc", "my sum.v2.rs", "fn main() { println!(\"{}\", 3) }"),
		(
			"cc",
			"-e.c",
			"#include <stdio.h>\n#include \"near.h\"\nint main() { printf(\"%d\\n\", 3 * ONE); }",
		),
		("c++", "e.cpp", "#include <cstdio>\nint main() { std::printf(\"%d\\n\", 3); }"),
		("python3", "e.py", "print(3)"),
	] {
		if !has_tool(tool) {
			continue;
		}
		let files = [("1.in", ""), ("1.out", "3\n"), ("near.h", "#define ONE 1"), (file, source)];
		let folder = folder_with("languages", &files);
		judge_in(&folder, &["test", "1.in", "--", file]).says(0, &["1 of 1 accepted"]);
		fs::write(folder.join(file), source.replace('3', "3 3")).unwrap();
		judge_in(&folder, &["test", &format!("./{file}"), "1.in"])
			.says(1, &["compile error", "3 3", "0 of 1 accepted, 1 CE"]);
	}
}

#[test]
fn a_source_may_be_a_player() {
	let folder = folder_with(
		"source player",
		&[("bot.c", "int puts(const char *); int main() { puts(\"0 0\"); }")],
	);
	if has_tool("cc") {
		judge_in(&folder, &["play", "follow", "bot.c"])
			.says(1, &["B bot.c forfeits at INIT: a fleet has 7"]);
	}
}

#[test]
fn an_edit_is_judged_without_make() {
	let checkout = Checkout::new("edits");
	fs::create_dir(checkout.0.join("testdata/one")).unwrap();
	for (file, text) in [
		("testdata/one/1.in", ""),
		("testdata/one/1.out", "1\n"),
		("src/bin/one.rs", "fn main() { println!(\"1\") }"),
	] {
		checkout.write(file, text);
	}
	checkout.make(&[]).clean();
	checkout.judge(&["test", "one"]).says(0, &["AC "]);
	assert_eq!(files_in(&checkout.0.join("target/judged/one.rs")).len(), 1);
	checkout.edit("src/bin/one.rs", "\"1\"", "\"2\"");
	checkout.judge(&["test", "one"]).says(1, &["WA "]);
	checkout.edit("src/bin/one.rs", "\"2\"", "two");
	checkout.judge(&["test", "one"]).says(1, &["CE ", "one.rs:1"]);
	checkout.judge(&["stress", "one", "--gen", "true", "--brute", "true"]).says(1, &["CE "]);
}

#[test]
fn a_judge_without_cases_says_where_it_looked() {
	let checkout = Checkout::new("no cases");
	let pieces = ["no testdata/egocentrics", text(&checkout.0), "name your cases"];
	checkout.judge(&["test", "egocentrics", "--", "cat"]).complains(2, &pieces);
}

#[test]
fn a_build_depends_on_all_that_the_compiler_read() {
	let folder = Folder::with("modules", &[("test/1.in", ""), ("test/1.out", "1\n")]);
	folder.add_clipboard();
	let far = text(&folder.0.join("far/u.rs")).to_string();
	let main = "fn main() { println!(\"{}\", util::ANSWER) }";
	for (declaration, file, command) in [
		("mod util;".to_string(), "util.rs", "test a"),
		(format!("#[path = {far:?}] mod util;"), "far/u.rs", "copy a"),
	] {
		folder.write("a.rs", &format!("{declaration}\n{main}"));
		folder.write(file, "pub const ANSWER: u8 = 1;");
		folder.judge(command).says(0, &["AC "]);
		folder.write(file, "pub const ANSWER: u8 = 2;");
		folder.judge(command).says(1, &["WA "]);
	}
	folder.write("a.rs", "fn main() { println!(\"{}\", env!(\"ANSWER\")) }");
	for (answer, code) in [("1", 0), ("2", 1)] {
		run(folder.command("test a").env("ANSWER", answer)).says(code, &[" of 1"]);
	}
}

#[test]
fn a_source_that_is_saved_during_a_run_is_judged_as_one_version() {
	let python = "import os, sys, word\n\
		assert __name__ == '__main__' and len(sys.argv) == 1\n\
		print(word.WORD, open(os.path.join(os.path.dirname(__file__), 'data')).read(), 'old')";
	for (tool, file, source) in [
		("python3", "a.py", python.to_string()),
		("python3", "b.py", format!("#!/usr/bin/env python3\n{python}")),
		("sh", "c.py", "#!/bin/sh\necho old data old".into()),
		("cc", "d.c", "int puts(const char *); int main() { puts(\"old data old\"); }".into()),
	] {
		if !has_tool(tool) {
			continue;
		}
		let folder =
			Folder::with("saved meanwhile", &[("word.py", "WORD = 'old'"), ("data", "data")]);
		folder.script(file, "");
		folder.write(file, &source);
		// The checker stands in for a user who saves. Each folder is a group of its own.
		let save = format!("for file in {file} word.py; do text=$(sed s/old/newer/g $file); echo \"$text\" >$file; done");
		for case in ["one/1", "one/2", "other/3"] {
			folder.write(&format!("test/{case}.in"), "");
			folder.write(&format!("test/{case}.out"), "old data old\n");
		}
		for group in ["one", "other"] {
			folder.script(&format!("test/{group}/check.sh"), &format!("{save}; cmp \"$2\" \"$3\""));
		}
		folder.judge(&format!("test {file}")).says(0, &["3 of 3"]);
		folder.judge(&format!("test {file}")).says(1, &["3 WA"]);
	}
}

#[test]
fn a_python_traceback_gives_the_user_s_line_and_nothing_of_the_judge_s() {
	let files = [("a.py", "\nint('x')"), ("test/1.in", ""), ("test/1.out", "")];
	if has_tool("python3") {
		let ran = Folder::with("traceback", &files).judge("test a").says(1, &["a.py\", line 2"]);
		assert_eq!(ran.stdout.matches("File ").count(), 1, "{ran:#?}");
	}
}

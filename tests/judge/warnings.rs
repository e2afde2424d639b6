//! The compiler's warnings that point to bugs.

use crate::common::*;
use crate::folder::Folder;

const CASE: [(&str, &str); 2] = [("test/1.in", ""), ("test/1.out", "")];

#[test]
fn a_likely_bug_is_shown_every_time_and_changes_no_verdict() {
	let rust = "use std::fs;\nfn Dead() {}\nstruct S { unread: u8 }\nfn main() {\n\
		let mut x = (1.5f64); let unused = S { unread: 1 };\nx.max(0.0);\n}";
	let c = "static void dead(void) {}\nint main(void) { int unused; unsigned n = 1; int i = 0;\n\
		if (i < n) i == 2;\nreturn 0; }";
	for (tool, file, source, place) in [
		("rustc", "a.rs", rust, "a.rs:6:1: warning: unused return value"),
		("cc", "b.c", c, "b.c:3:"),
		("c++", "c.cpp", c, "c.cpp:3:"),
	] {
		if !has_tool(tool) {
			continue;
		}
		let folder = Folder::with("warnings", &CASE);
		folder.add_clipboard();
		folder.write(file, source);
		// The second build is a kept one.
		for command in ["test", "test", "copy"] {
			let ran = folder.judge(&format!("{command} {file}")).says(0, &["1 of 1"]);
			ran.complains(0, &[&format!("judge: {place}")]);
		}
		folder.judge(&format!("test test --checker {file} -- true")).clean();
	}
}

#[test]
fn warnings_are_few_and_never_bury_an_error() {
	let folder = Folder::with("many warnings", &CASE);
	let bugs = "1.5f64.max(0.0);\n".repeat(8);
	folder.write("a.rs", &format!("fn main() {{\n{bugs}}}"));
	let shown = folder.judge("test a").says(0, &[]).stderr;
	let (_, command) = shown.split_once("and 3 more warnings; to see them: ").expect(&shown);
	assert_eq!(shown.lines().count(), 6, "{shown}");
	assert_eq!(run(&mut folder.shell(command)).stderr.matches("unused return value").count(), 8);
	folder.write("a.rs", "use std::fs;\nfn main() { let x: u8 = \"\"; }");
	assert!(!folder.judge("test a").says(1, &["CE ", "a.rs:2"]).stdout.contains("unused import"));
	folder.write("a.rs", "#![deny(warnings)]\nfn dead() {}\nfn main() {}");
	folder.judge("test a").says(1, &["CE "]);
}

#[test]
fn our_warnings_are_not_made_errors_by_a_user_s_flag() {
	if !has_tool("cc") {
		return;
	}
	let folder = Folder::with("werror", &CASE);
	folder.write("a.c", "int main(void) { int unused; return 0; }");
	run(folder.command("test a").env("CC", "cc -Werror")).says(0, &["1 of 1"]);
}

#[test]
fn each_kind_of_likely_bug_is_shown() {
	let folder = Folder::with("kinds of warnings", &CASE);
	let rust = "fn f() { f() }\nfn main() { let mut n = 1u8; n = 2; if n < 0 { f() }\nmatch n { _ => {} 1 => {} } n; }";
	let c = "int f(int n) { if (n) return 1; }\nint g(void) { int n; return n; }\n\
		int printf(const char *, ...); int main(void) { return 0 && printf(\"%d\", 1.0); }";
	for (tool, file, source, signs) in [
		(
			"rustc",
			"a.rs",
			rust,
			&["recursing", "never read", "useless", "unreachable pattern", "no effect"][..],
		),
		("cc", "b.c", c, &["-Wreturn-type", "-Wuninitialized", "-Wformat"]),
	] {
		folder.write(file, source);
		if has_tool(tool) {
			let shown = folder.judge(&format!("test {file}")).says(0, &[]).stderr;
			assert!(signs.iter().all(|sign| shown.contains(sign)), "{shown}");
		}
	}
}

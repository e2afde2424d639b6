//! `--for`: a program is built and sized as the judge that it is meant for would.

use crate::common::*;
use crate::crates::{manifest, package, DERIVE};
use crate::folder::Folder;
use crate::inlining::library;

const SEVEN: &str = "fn main() { println!(\"7\") }";
/// As a let chain would, but with any rustc that has that edition.
const ONLY_2024: &str = "fn _first<T>(v: &[T]) -> impl Copy { v.first() }\n";
const MEMO: &str = "fn get(memo: &std::cell::RefCell<Vec<u8>>) -> u8 {
	if let Some(&v) = memo.borrow().first() { v } else { memo.borrow_mut().push(7); 7 }
}
fn main() { println!(\"{}\", get(&Default::default())) }";

fn last_line(ran: Ran) -> String {
	ran.says(0, &["1 of 1"]).stdout.lines().last().unwrap().into()
}

#[test]
fn a_lone_file_is_built_in_the_judge_s_edition() {
	let folder = library("judge's edition", &[("a.rs", &format!("{ONLY_2024}{SEVEN}"))]);
	folder.judge("test a").says(1, &["CE "]);
	folder.judge("test a --for kattis").says(1, &["CE "]);
	assert!(folder
		.judge("test a --for AtCoder")
		.says(0, &["1 of 1"])
		.chosen
		.contains("for AtCoder"));
	folder.judge("run a --for atcoder").says(0, &["7"]);
	folder.judge("stress a --for atcoder --gen true --runs 1").says(0, &["1 of 1"]);
	assert!(last_line(folder.judge("copy a --for codeforces"))
		.starts_with("on Codeforces, select Rust 2024"));
	folder.write("a.rs", SEVEN);
	assert!(last_line(folder.judge("copy a --for codeforces"))
		.starts_with("on Codeforces, select Rust 2021"));
	folder.judge("test a --for nowhere").complains(2, &["no judge \"nowhere\"", "library-checker"]);
}

#[test]
fn what_2024_forbids_is_a_compile_error_for_atcoder_and_a_note_for_no_judge() {
	let folder = library("not 2024", &[("a.rs", SEVEN)]);
	let said = folder.judge("copy a").clean();
	assert!(
		said.contains("judged in edition 2021") && said.contains("--for") && !said.contains("2024")
	);
	for source in [
		"fn main() { let gen = 7; println!(\"{}\", gen) }",
		"static mut G: Vec<u8> = Vec::new(); fn main() { unsafe { G.push(1) } println!(\"7\") }",
	] {
		folder.write("a.rs", source);
		folder.judge("copy a").says(0, &["note: it does not compile in edition 2024"]);
		folder.judge("copy a --for atcoder").says(1, &["CE ", "not copied"]);
	}
}

#[test]
fn online_judge_is_set_unless_the_judge_is_known_not_to() {
	let rust = "fn main() { println!(\"{}\", if cfg!(ONLINE_JUDGE) { 7 } else { 0 }) }";
	let c = "int puts(const char *);\nint main(void) {\n#ifdef ONLINE_JUDGE\nputs(\"7\");\n#endif\nreturn 0; }";
	let folder = library("defines", &[("a.rs", rust), ("b.c", c)]);
	for (name, judge, code) in [
		("a", "library-checker", 1),
		("a", "domjudge", 1),
		("a", "cses", 0),
		("b", "kattis", 1),
		("b", "dmoj", 0),
	] {
		if name == "a" || has_tool("cc") {
			folder.write("test/options", &format!("--for {judge}"));
			folder.judge(&format!("test {name}")).says(code, &[" of 1"]);
			folder.judge(&format!("test {name} --for codeforces")).says(0, &["1 of 1"]);
		}
	}
}

#[test]
fn the_last_line_says_what_to_select() {
	let folder = library("last line", &[("a.rs", SEVEN)]);
	let line = last_line(folder.judge("copy a --for spoj"));
	assert!(line.starts_with("on SPOJ, select Rust (its edition is unknown, and this was judged in 2021); its rustc is 1.56, and this was judged with 1."), "{line}");
	folder.script(
		".tools/old",
		&format!(
			"[ \"$1\" = -vV ] && echo 'release: 1.85.0' && exit; exec {} \"$@\"",
			*QUICK_RUSTC
		),
	);
	assert_eq!(
		last_line(run(folder.command("copy a --for kattis").env("RUSTC", "old"))),
		"on Kattis, select Rust 2021"
	);
	folder.judge("copy a --for uva").complains(2, &["UVa takes no Rust", "--as c"]);
	folder.script("b.py", "echo 7");
	assert_eq!(last_line(folder.judge("copy b --for cses")), "on CSES, select Python 3");
	if has_tool("cc") {
		folder.write("c.c", "int puts(const char *); int main(void) { puts(\"7\"); return 0; }\n");
		assert_eq!(last_line(folder.judge("copy c --for uva")), "on UVa, select ANSI C");
		folder.write("c.c", &(folder.read("c.c").unwrap() + "// Too new."));
		folder.judge("test c --for uva").says(1, &["CE "]);
	}
}

#[test]
fn a_package_is_built_in_the_judge_s_edition_or_refused_with_the_line() {
	let folder = package("package for a judge", "", &[]);
	folder.write("Cargo.toml", &manifest("own-kit", "2024", ""));
	folder.write("src/lib.rs", "mod inner { pub const N: u8 = 7; } pub mod outer { mod near { pub use crate::inner::N; } pub use near::N; }");
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::outer::N) }");
	assert!(last_line(folder.judge("copy a --for kattis")).contains("Rust 2021"));
	assert!(last_line(folder.judge("copy a --for domjudge")).contains("Rust 2015"));
	folder.write("src/bin/a.rs", MEMO);
	let said = folder.judge("copy a").clean();
	assert!(said.contains("judged in edition 2024") && !said.contains("2021"), "{said}");
	folder.judge("test a --for kattis").says(1, &["RE "]);
	folder
		.judge("copy a --for kattis")
		.complains(2, &["that Kattis offers", "a.rs:2", "if_let_rescope"]);
	folder.write("src/bin/a.rs", &format!("{ONLY_2024}{SEVEN}"));
	folder.judge("copy a --for kattis").says(1, &["CE ", "a.rs:1"]);
}

#[test]
fn both_templates_are_the_same_program_in_2021_and_2024() {
	let folder =
		Folder::with("templates for a judge", &[("Cargo.toml", &manifest("own", "2021", ""))]);
	folder.add_clipboard();
	for template in ["full", "simple"] {
		folder.judge(&format!("new {template} --as {template}")).clean();
		folder.judge(&format!("copy {template} --for atcoder")).says(0, &["Rust 2024"]).clean();
	}
}

#[test]
fn a_crate_that_the_judge_has_in_a_compatible_version_is_left_out() {
	let folder = package("judge's crates", "", &[]);
	let registry =
		"[source.crates-io]\nreplace-with = 'saved'\n[source.saved]\ndirectory = 'vendor'";
	folder.write(".cargo/config.toml", registry);
	for (place, name, version, rest, root) in [
		(
			"vendor/",
			"proconio",
			"0.5.3",
			"[dependencies]\nderive = '0.1'",
			"pub use derive::seven;",
		),
		("vendor/", "derive", "0.1.0", "[lib]\nproc-macro = true", DERIVE),
		("vendor/", "itertools", "0.13.0", "", "pub const OLDER: u8 = 0;"),
		("vendor/", "either", "1.2.0", "", "pub const N: u8 = 0;"),
		("vendor/", "rand", "0.8.5", "build = 'src/lib.rs'", "pub fn main() {}"),
		("", "tap", "1.0.1", "", "pub const MINE: u8 = 0;"),
	] {
		folder.write(
			&format!("{place}{name}/Cargo.toml"),
			&manifest(name, "2021", rest).replacen("0.1.0", version, 1),
		);
		folder.write(&format!("{place}{name}/src/lib.rs"), root);
		folder.write(&format!("{place}{name}/.cargo-checksum.json"), r#"{"files":{}}"#);
	}
	let uses = "[dependencies]\nproconio = '0.5'\nitertools = '0.13'\neither = '1'\nrand = '0.8'\ntap = { path = 'tap' }";
	folder.write("Cargo.toml", &manifest("own", "2024", uses));
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", proconio::seven!() + itertools::OLDER + either::N + tap::MINE) }");
	folder.judge("copy a").complains(2, &["--judge-has proconio;"]);
	let exact = "AtCoder has proconio 0.5.0, and you have 0.5.3; to build with the judge's, run: cargo update -p proconio@0.5.3 --precise 0.5.0\n";
	folder.judge("copy a --for atcoder").says(0, &["to supply: either, proconio\n", exact]);
	let copied = folder.read("clipboard").unwrap();
	assert!(copied.contains("const OLDER") && copied.contains("const MINE"), "{copied}");

	folder.write("src/bin/a.rs", "fn main() { rand::main(); println!(\"7\") }");
	assert!(!folder
		.judge("copy a --for dmoj")
		.says(0, &["to supply: rand\n"])
		.stdout
		.contains("you have"));
	let refusal = folder.judge("copy a --for atcoder");
	assert!(!refusal.stderr.contains("--judge-has"), "{refusal:#?}");
	refusal.complains(2, &["AtCoder has rand 0.9.2, and you have 0.8.5", "rand = \"=0.9.2\""]);
}

#[test]
fn over_the_judge_s_limit_the_source_loses_its_comments_and_then_it_is_refused() {
	let folder = library("judge's limit", &[]);
	let main = "// Copyright Me\n\nfn main() {\n\t// Remark.\n\tlet _ = \"// PAD\";\n\tprintln!(\"7\");\n}\n";
	let copy = |size: usize| {
		let padding = "x".repeat(size + "PAD".len() - sent_size(main));
		folder.write("a.rs", &main.replace("PAD", &padding));
		folder.judge("copy a --for codeforces")
	};
	assert!(!copy(65_536).clean().contains("comments"));
	assert_eq!(folder.read("clipboard"), folder.read("a.rs"));
	copy(65_537)
		.says(0, &["the source's own comments are left out", "a_inlined.rs is on the clipboard"]);
	let copied = folder.read("clipboard").unwrap();
	assert!(
		copied.contains("// Copyright Me\nfn main() {\n\tlet _ = \"// xx")
			&& !copied.contains("Remark")
	);
	assert!(folder.read("a.rs").unwrap().contains("Remark"));
	copy(65_600).says(1, &["not copied", "Codeforces takes 65536"]);
}

#[test]
fn battleship_is_meant_for_hackerrank() {
	assert!(judge(&["test", "battleship", "testdata/battleship/sample.in"])
		.chosen
		.contains("for HackerRank"));
}

#[test]
fn battleship_fits_through_copy_with_as_many_fleets_as_the_docs_allow() {
	let files = [
		("battleship.rs", &*bot_with_fleets(200)),
		("testdata/battleship/options", &read("testdata/battleship/options")),
		("testdata/battleship/sample.in", &sample("battleship").0),
	];
	let folder = Folder::with("bot with many fleets", &files);
	folder.add_clipboard();
	folder.judge("copy battleship").says(0, &["comments are left out", "on HackerRank"]);
	let copied = folder.read("clipboard").unwrap();
	assert!(sent_size(&copied) <= 50_000, "{} bytes", copied.len());
	assert_eq!(copied.matches("4 0:8 0").count(), 200);
}

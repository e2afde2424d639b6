//! What the online judge's own compiler, names and stack would make of a program.

use crate::common::*;
use crate::crates::package;
use crate::inlining::library;

const ROOT_OF_49: &str = "fn main() {\n\tprintln!(\"{}\", 49u64.isqrt())\n}";

fn last_line(ran: Ran) -> String {
	ran.says(0, &["1 of 1"]).stdout.lines().last().unwrap().into()
}

#[test]
fn a_part_of_std_that_the_judge_lacks_is_refused_if_it_stays_in_the_paste() {
	if !has_tool("clippy-driver") {
		return;
	}
	let folder = package("too new", "", &[]);
	folder
		.write("src/lib.rs", "pub fn seven() -> u64 { 7 }\npub fn root() -> u64 { 49u64.isqrt() }");
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::root()) }");
	let refusal =
		["not copied", "src/lib.rs:2:30: std's `isqrt` needs rustc 1.84", "CSES has 1.75"];
	folder.judge("copy a --for cses").says(1, &refusal);
	folder.judge("copy a --for kattis").says(0, &["1 of 1"]);
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::seven()) }");
	let line = last_line(folder.judge("copy a --for cses"));
	assert!(line
		.ends_with("clippy found nothing of std that 1.75 lacks, but new syntax is not checked"));
}

#[test]
fn a_trait_s_own_function_of_that_name_is_no_reason_to_refuse() {
	let own =
		"trait Root { fn isqrt(self) -> u64; } impl Root for u64 { fn isqrt(self) -> u64 { 7 } }";
	let folder = library("own isqrt", &[("a.rs", &format!("{own}\n{ROOT_OF_49}"))]);
	if has_tool("clippy-driver") {
		assert!(last_line(folder.judge("copy a --for cses")).contains("the file's own function"));
	}
}

#[test]
fn without_a_clippy_that_knows_the_lint_the_last_line_says_that_nothing_was_checked() {
	let folder = library("no clippy", &[("a.rs", ROOT_OF_49)]);
	let unknown_lint = r#"echo '{"code": {"code": "E0602"}, "level": "warning"}' >&2"#;
	for script in ["exit 1", unknown_lint] {
		folder.script(".tools/clippy-driver", script);
		assert!(last_line(folder.judge("copy a --for cses"))
			.contains("nothing was checked against 1.75"));
	}
	assert!(last_line(folder.judge("copy a --for codechef")).contains("its rustc is unknown"));
}

#[test]
fn atcoder_sets_its_own_name_for_the_source_and_for_its_crates() {
	let value = "if cfg!(ONLINE_JUDGE) { 1 } else if cfg!(atcoder) { 7 } else { 2 }";
	let folder = package("atcoder's name", "", &[]);
	folder.write("src/lib.rs", &format!("pub const N: u8 = {value};"));
	folder.write(
		"src/bin/a.rs",
		&format!("fn main() {{ println!(\"{{}}\", own_kit::N.min({value})) }}"),
	);
	for command in ["test", "copy"] {
		folder.judge(&format!("{command} a --for atcoder")).says(0, &["1 of 1"]);
	}
	assert_eq!(folder.read("clipboard").unwrap().matches("cfg!(atcoder)").count(), 2);
	folder.judge("test a --for codeforces").says(1, &["found    \"1"]);
	if has_tool("cc") {
		folder.write("b.c", "int puts(const char *);\nint main(void) { puts(ATCODER && ONLINE_JUDGE ? \"7\" : \"\"); }");
		folder.judge("test b --for atcoder").says(0, &["1 of 1"]);
		folder.judge("test b").says(1, &["CE "]);
	}
}

#[test]
fn cpp_gets_the_first_of_the_judge_s_standards_in_which_it_compiles() {
	if !has_tool("c++") {
		return;
	}
	let folder = library("standards", &[]);
	let write = |condition: &str| {
		let main = "extern \"C\" int puts(const char *); int main() { puts(\"7\"); }";
		folder.write("a.cpp", &format!("static_assert({condition}, \"\");\n{main}"))
	};
	write("__cplusplus > 202002");
	assert_eq!(last_line(folder.judge("copy a --for dmoj")), "on DMOJ, select C++23");
	folder.judge("test a").says(1, &["CE "]);
	write("__cplusplus == 201703");
	assert_eq!(
		last_line(folder.judge("copy a --for library-checker")),
		"on Library Checker, select C++17"
	);
	folder.judge("test a --for kattis").says(1, &["CE "]);
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn a_judge_with_an_unlimited_stack_gives_it_all_the_memory_and_another_gets_a_hint() {
	let deep = "int puts(const char *);
		int deep(int left) { volatile char page[1000]; page[0] = 0; return left ? deep(left - 1) + page[0] : 0; }
		int main(void) { deep(300000); puts(\"7\"); return 0; }";
	let folder = library("deep stack", &[("a.c", deep)]);
	let limit = run(&mut folder.shell("ulimit -s; ulimit -Hs")).clean();
	if !has_tool("cc") || limit.starts_with("unlimited") || !limit.ends_with("unlimited\n") {
		return;
	}
	let judge = |words: &str| run(folder.command(words).env("CC", "cc -O0"));
	judge("test a --memory-limit 1024 --for dmoj").says(0, &["1 of 1"]);
	judge("run a 1 --for library-checker").says(0, &["7"]);
	judge("test a --memory-limit 1024").says(1, &["SIGSEGV", "overflowed its stack of 256.0 MB"]);
}

#[test]
fn a_line_that_only_the_lints_suspect_is_cleared_by_the_compiled_code() {
	let folder = package("generic drops", "", &[]);
	let generic = "pub trait Group { type Value; fn op(a: &Self::Value, b: &Self::Value) -> Self::Value; fn inv(a: &Self::Value) -> Self::Value; }
		pub fn less<G: Group>(s: G::Value, t: G::Value) -> G::Value { let u = s; G::op(&u, &G::inv(&t)) }
		pub fn last<T>(v: &mut Vec<T>, other: T) -> T { if let Some(x) = v.pop() { x } else { other } }";
	folder.write("src/lib.rs", generic);
	let main = "struct Sum; impl own_kit::Group for Sum { type Value = i64; fn op(a: &i64, b: &i64) -> i64 { a + b } fn inv(a: &i64) -> i64 { -a } }
		fn main() { let n = std::env::args().count() as i64; println!(\"{}\", own_kit::less::<Sum>(own_kit::last(&mut vec![8], 0), n)) }";
	folder.write("src/bin/a.rs", main);
	assert!(last_line(folder.judge("copy a --for atcoder")).contains("Rust 2024"));
}

#[test]
fn a_name_that_has_become_a_keyword_is_the_same_text_or_a_refusal() {
	let folder = package("stringified keyword", "", &[]);
	let kit = "macro_rules! name { ($it:ident) => { stringify!($it) } }
		pub fn direct() -> usize { let gen = 4; gen + stringify!(gen).len() }
		pub fn indirect() -> usize { 4 + name!(gen).len() }";
	folder.write("src/lib.rs", kit);
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::direct()) }");
	folder.judge("copy a --for atcoder").says(0, &["1 of 1"]);
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::indirect()) }");
	folder.judge("copy a").says(0, &["1 of 1"]);
	folder.judge("copy a --for atcoder").complains(2, &["src/lib.rs:3:", "r#gen"]);
}

#[test]
fn an_error_that_every_edition_has_is_not_blamed_on_editions() {
	let folder = package("no edition's fault", "", &[]);
	// In the one file, `file!` gives another name, and so this type is another.
	folder.write("src/lib.rs", "pub const N: u8 = 7; pub type T = [u8; file!().len()];");
	folder.write(
		"src/bin/a.rs",
		"fn main() { let _: own_kit::T = [0; 10]; println!(\"{}\", own_kit::N) }",
	);
	let ran = folder.judge("copy a --for atcoder");
	assert!(!ran.stderr.contains("edition"), "{ran:#?}");
	ran.complains(2, &["do not compile as one file"]);
}

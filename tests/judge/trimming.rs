//! What `judge copy` leaves out of a library, and the size of what it copies.

use crate::common::*;
use crate::inlining::library;

/// Each name in capitals says whether its item must stay.
const KIT: &str = r#"#![allow(unused, non_snake_case)]
pub use self::{used::{Seven, seven}, unused::*, namesake::namesake};
pub use self::{by_method::Bump, by_no_method::Never};
pub use self::renamed::Hidden as _;
#[macro_use] mod macros { macro_rules! one { () => { 1 } } macro_rules! GOES_1 { () => {} } }
pub mod used {
	pub struct Seven(pub u8);
	pub fn seven() -> u8 { super::deep::inner::zero() + one!() - 1 }
	pub trait Name { fn name(&self) -> u8 { 100 } fn GOES_2(&self); }
	impl Name for Seven { fn GOES_2(&self) {} }
	impl Seven { #[allow(dead_code)] pub fn GOES_3(&self) {} }
	#[cfg(test)] mod tests { const GOES_4: u8 = 0; }
	#[test] fn GOES_5() {}
	#[cfg(all(test, unix))] const GOES_6: u8 = 0;
	#[cfg(windows)] pub fn elsewhere() { STAYS_1() }
	fn STAYS_1() {}
	/// Licensed under STAYS_2
	#[cfg(test)] mod last {}
}
mod deep { pub mod inner { pub fn zero() -> u8 { 0 } } pub mod GOES_7 { pub fn zero() {} } }
/// GOES_8
pub mod unused { pub struct GOES_9; impl Default for GOES_9 { fn default() -> Self { GOES_9 } } }
pub mod namesake { pub fn namesake() { let GOES_10 = 0; } }
mod by_method { pub trait Bump { fn bump(self) -> u8; } }
mod implements { impl super::Bump for u8 { fn bump(self) -> u8 { self + 1 } } }
mod by_no_method { pub trait Never { fn never(&self) {} } }
mod for_never { impl super::by_no_method::Never for super::Seven { fn never(&self) { let GOES_11 = 0; } } }
mod renamed { pub trait Hidden { fn hidden(&self) -> u8 { 1 } } impl Hidden for u8 {} }
mod overrides { type Alias = super::Seven; impl Alias { pub fn name(&self) -> u8 { 2 } } }
mod drops {
	macro_rules! noisy { ($kind:ty) => { impl Drop for $kind { fn drop(&mut self) { println!() } } } }
	noisy!(super::Seven);
}
mod by_macro {
	pub struct GOES_12;
	macro_rules! negate { ($kind:ty) => { impl std::ops::Neg for &$kind { type Output = (); fn neg(self) {} } } }
	negate!(GOES_12);
}
#[macro_export] macro_rules! GOES_13 { () => {} }
pub use self::made::*;
mod made { std::thread_local!(pub static MADE: u8 = 0); }
mod linked { #[no_mangle] extern "C" fn by_name() -> u8 { 3 } }
"#;

const MAIN: &str = r#"mod kit;
mod spare;
use kit::{used::Name, *};
extern "C" { fn by_name() -> u8; }
#[cfg(test)] mod tests { const STAYS_4: u8 = 0; }
mod mine { const STAYS_5: u8 = 0; }
fn main() {
	let unused = Seven(MADE.with(|made| *made));
	print!("{}", seven().bump() + 0u8.hidden() + unused.name() + unsafe { by_name() });
}
"#;

#[test]
fn only_what_the_program_does_not_need_is_left_out() {
	let files = [("a.rs", MAIN), ("kit.rs", KIT), ("spare.rs", "const GOES_14: u8 = 0;")];
	let folder = library("trimmed", &files);
	assert!(folder.judge("copy a").clean().contains("1 of 1"));
	let copied = folder.read("clipboard").unwrap();
	assert!(!copied.contains("GOES") && copied.matches("STAYS").count() == 5, "{copied}");
	assert!(copied.ends_with(&MAIN["mod kit;\nmod spare;".len()..]), "{copied}");
}

/// The module has no name that is used, and no function with its name in it.
#[test]
fn an_impl_that_a_call_picks_is_never_left_out() {
	let kit = "pub trait Size { fn size(&self) -> u8 { 7 } }
		impl Size for [u8] { fn size(&self) -> u8 { 0 } }
		mod lists { impl super::Size for Vec<u8> {} }
		pub fn unused() {}";
	let main = "mod kit; use kit::Size; fn main() { println!(\"{}\", vec![0u8].size()) }";
	let folder = library("picked impl", &[("a.rs", main), ("kit.rs", kit)]);
	folder.judge("copy a").clean();
	let copied = folder.read("clipboard").unwrap();
	assert!(copied.contains("for Vec<u8>") && !copied.contains("unused"), "{copied}");
}

/// The paste of a source that prints `value`, which must be 7.
fn trimmed(name: &str, kit: &str, value: &str) -> String {
	let main = format!("mod kit; use kit::*; fn main() {{ println!(\"{{}}\", {value}) }}");
	let kit = format!("{kit}\npub fn spare() {{}} pub struct Spare; impl Drop for Spare {{ fn drop(&mut self) {{}} }}");
	let folder = library(name, &[("a.rs", &main), ("kit.rs", &kit)]);
	folder.judge("copy a").clean();
	let copied = folder.read("clipboard").unwrap();
	assert!(!copied.to_lowercase().contains("spare"), "{copied}");
	copied
}

#[test]
fn an_unused_static_or_a_constant_argument_holds_up_no_trimming() {
	let kit = "pub static SPARE: std::sync::Mutex<Vec<u16>> = std::sync::Mutex::new(Vec::new());
		pub const P: u8 = 7; pub struct Mint<const N: u8>;
		impl Mint<{ P }> { pub fn get(self) -> u8 { P } pub fn spare(self) {} }
		pub fn one() -> Mint<{ P }> { Mint } pub fn spare_two() -> Mint<{ P }> { Mint }";
	trimmed("static and argument", kit, "one().get()");
}

/// No function's name tells of these, and only the first is worked out as the program runs.
#[test]
fn an_impl_that_only_decides_a_type_or_a_constant_stays() {
	let kit = "pub trait W { const BITS: u8; fn never(&self) {} }
		impl W for i64 { const BITS: u8 = 64; }
		mod hidden { impl super::W for i32 { const BITS: u8 = 7; fn never(&self) {} } }
		pub const fn bits<T: W + Copy>(_: T) -> u8 { T::BITS }";
	for value in ["bits(1)", "{ const N: u8 = bits(1); N }"] {
		assert!(trimmed("deciding impl", kit, value).contains("for i32"));
	}
}

#[test]
fn code_for_another_processor_or_another_judge_keeps_what_it_needs() {
	let kit = "pub struct Sum; impl Sum {
			#[cfg(target_arch = \"m68k\")] pub fn get(&self) -> u8 { wide() }
			#[cfg(not(target_arch = \"m68k\"))] pub fn get(&self) -> u8 { local(); 7 }
		}
		fn wide() -> u8 { 7 }
		fn local() { #[cfg(not(ONLINE_JUDGE))] let _timer = Timer; }
		struct Timer; mod ends { impl Drop for super::Timer { fn drop(&mut self) { eprintln!() } } }";
	let copied = trimmed("other builds", kit, "Sum.get()");
	assert!(copied.contains("fn wide") && copied.contains("Drop for super::Timer"), "{copied}");
}

#[test]
fn a_library_loses_its_comments_only_when_the_file_is_too_large() {
	let notice =
		"// Copyright A. Contestant\n// All may use it.\n\n// Licensed under the MIT License\n\n";
	let rust =
		"// Remark.\npub fn seven() -> u8 {\n\t/* Remark. */ \" // x\n  \".len() as u8 - 1\n}\n";
	let c = "// Remark.\n#define SEVEN \\\n\t(sizeof \"  // x\" /* Remark.\n*/)\n";
	let rust_main = "mod kit; // Mine.\nfn main() {\n\tprintln!(\"{}\", kit::seven())\n}";
	let c_main = "#include <stdio.h>\n// Mine.\n#include \"kit.h\"\nint main() {\n\tprintf(\"%d\\n\", (int) SEVEN);\n}";
	for (tool, [source, main], [file, kit]) in
		[("rustc", ["a.rs", rust_main], ["kit.rs", rust]), ("cc", ["a.c", c_main], ["kit.h", c])]
	{
		if !has_tool(tool) {
			continue;
		}
		let folder = library("squeezed", &[(source, main)]);
		let copy_with = |padding: usize| {
			folder.write(file, &format!("{notice}{kit}//{}\n", "x".repeat(padding)));
			folder.judge("copy a").clean();
			folder.read("clipboard").unwrap()
		};
		let room = 50_000 - sent_size(&copy_with(0));
		assert_eq!(sent_size(&copy_with(room)), 50_000);
		let copied = copy_with(room + 1);
		let has_notices = notice.split("\n\n").all(|paragraph| copied.contains(paragraph));
		assert!(has_notices && !copied.contains("Remark"), "{copied}");
		assert!(copied.contains("// Mine.") && copied.matches('\t').count() == 1, "{copied}");
	}
}

#[test]
fn spare_blanks_go_only_if_that_makes_the_file_fit_and_changes_nothing() {
	let folder = library(
		"tightened",
		&[("a.rs", "mod kit; fn main() { let _ = (kit::L, kit::T); println!(\"{}\", kit::N) }")],
	);
	let list =
		format!("pub const L: &[u8] = &[{}];\npub const N: i8 = 6 - -1;", "0, ".repeat(5_000));
	for (padding, call, is_tight) in
		[(37_000, "concat", true), (45_000, "concat", false), (37_000, "stringify", true)]
	{
		folder.write(
			"kit.rs",
			&format!("{list}\npub const T: &str = {call}!(\"{}\");", "x".repeat(padding)),
		);
		folder.judge("copy a").says(0, &["1 of 1"]);
		assert_eq!(
			folder.read("clipboard").unwrap().contains("0,0,0"),
			is_tight,
			"{padding} {call}"
		);
	}
}

#[test]
fn what_stringify_may_be_given_keeps_its_blanks() {
	let main = "mod kit; fn main() { let _ = (kit::L, kit::PAD); println!(\"{}\", kit::T.len() + kit::U.len()) }";
	let kit = format!(
		"pub const L: &[u8] = &[{}]; pub const PAD: &str = \"{}\";
		macro_rules! inner {{ ($($it:tt)*) => {{ stringify!($($it)*) }} }}
		macro_rules! outer {{ ($($it:tt)*) => {{ inner!($($it)*) }} }}
		pub const T: &str = stringify!(a: b); pub const U: &str = outer!(a +);",
		"0, ".repeat(5_000),
		"x".repeat(37_000)
	);
	let folder = library("stringified", &[("a.rs", main), ("kit.rs", &kit)]);
	folder.judge("copy a").says(0, &["1 of 1"]);
	let copied = folder.read("clipboard").unwrap();
	assert!(["0,0,0", "(a: b)", "(a +)"].iter().all(|piece| copied.contains(piece)));
}

#[test]
fn copy_says_the_size_and_which_judges_would_refuse_it() {
	let folder = library("sizes", &[]);
	// The script has two lines, and a browser sends each line end as two bytes.
	let copy = |sent: usize| {
		let size = sent - 2;
		folder.script(
			"a.py",
			&format!("echo 7 #{}", "x".repeat(size - "#!/bin/sh\necho 7 #\n".len())),
		);
		folder.judge("copy a").says(0, &[&format!("has {size} bytes"), "on the clipboard"])
	};
	copy(50_000).clean();
	copy(50_001).complains(
		0,
		&["each line end, 50001 bytes are too many for SPOJ, CodeChef, HackerRank\n"],
	);
	for (limit, judges) in [
		(65_536, "Codeforces, DMOJ"),
		(128_000, "CSES"),
		(131_072, "Kattis"),
		(262_144, "DOMjudge"),
		(524_288, "AtCoder"),
		(1_048_576, "Library Checker"),
	] {
		assert!(!copy(limit).stderr.contains(judges) && copy(limit + 1).stderr.contains(judges));
	}
}

/// A library of sixty unused functions, and a rustc that does `mischief` when it is asked for a listing.
fn copy_with_faulty_listings(name: &str, mischief: &str) -> String {
	let unused: String = (0..60).map(|index| format!("pub fn unused_{index}() {{}}\n")).collect();
	let main = "mod kit; fn main() { println!(\"{}\", kit::N) }";
	let folder = library(name, &[("a.rs", main), ("kit.rs", &(unused + "pub const N: u8 = 7;"))]);
	let script =
		format!("case \"$*\" in *llvm-ir*) {mischief};; esac; exec {} \"$@\"", *QUICK_RUSTC);
	folder.script(".tools/faulty", &script);
	let ran = run(folder.command("copy a").env("RUSTC", "faulty")).says(0, &["1 of 1"]);
	assert_eq!(folder.read("clipboard").unwrap().matches("fn unused_").count(), 60);
	ran.stderr
}

#[test]
fn trimming_that_never_gets_the_same_program_stops_and_says_so() {
	let notes = copy_with_faulty_listings("unsettled", "[ -e asked ] && exit 1; : >asked");
	assert!(notes.contains("note: trimming did not settle"), "{notes}");
}

#[test]
fn a_library_that_rustc_gives_no_usable_listing_of_is_pasted_whole_with_a_note() {
	let without_lines = format!("exec {} \"$@\" -Cdebuginfo=0", *QUICK_RUSTC);
	for mischief in ["exit 1", &without_lines] {
		let notes = copy_with_faulty_listings("untrimmable", mischief);
		assert!(notes.contains("note: the library cannot be trimmed"), "{notes}");
	}
}

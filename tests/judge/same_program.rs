//! A paste prints what `cargo run` does, on input that `copy` never saw, or else it is refused.

use crate::common::rng::Rng;
use crate::common::*;
use crate::crates::{manifest, package};
use crate::folder::Folder;

enum Outcome {
	/// With the editions that the online judge may use.
	Same(&'static str),
	Refused(&'static [&'static str]),
}
use Outcome::{Refused, Same};

/// Each is its name, its edition, the rest of its manifest, and its root.
const CRATES: [[&str; 4]; 6] = [
	[
		"first",
		"2015",
		"",
		"pub fn plain(n: u64) -> u64 { let (async, await, try) = (n, 2, 3); async * await + try }",
	],
	["old", "2018", "", OLD],
	["new", "2024", "", NEW],
	["macros", "2021", "[features]\ndefault = ['fast']\nfast = []", MACROS],
	["bare", "2021", "", BARE],
	["tools", "2021", "", TOOLS],
];

const OLD: &str = "pub fn plain(n: u64) -> u64 { let gen = n + 1; gen }
pub fn size(n: u64) -> usize { [n as u8].into_iter().map(|it| std::mem::size_of_val(&it)).sum() }
trait Own { fn try_from(n: u64) -> u64 { n } } impl Own for u64 {}
pub fn own(n: u64) -> u64 { <u64 as Own>::try_from(n) }
#[macro_export] macro_rules! size { () => { [1u8].into_iter().map(|it| size_of_val(&it)).sum::<usize>() } }";

const NEW: &str = "pub fn plain(n: u64) -> u64 { 2 * n }
pub fn scope(n: u64) -> bool {
	let memo = std::cell::RefCell::new(None::<u64>);
	let is_free = if let Some(_) = *memo.borrow() { false } else { memo.try_borrow_mut().is_ok() };
	is_free && n > 0
}";

const MACROS: &str = r#"pub fn list(n: u64) -> Vec<u64> { assert!(n < 1000); vec![dbg!(n); 2] }
#[macro_export] macro_rules! step { () => { 1 } }
pub mod local { macro_rules! step { () => { 2 } } pub fn get() -> u64 { step!() } }
pub fn in_block() -> u64 { macro_rules! step { () => { 3 } } step!() }
pub fn exported() -> u64 { step!() }
#[macro_export] macro_rules! speed { () => { if cfg!(feature = "fast") { 4 } else { 5 } } }
#[macro_export] macro_rules! outer { () => { speed!() } }
pub fn speed() -> u64 { outer!() }
#[macro_export] macro_rules! theirs { () => { if cfg!(feature = "fast") { 6 } else { 7 } } }
#[macro_export] macro_rules! both { () => { crate::N } }
pub const N: u64 = 8; pub fn both() -> u64 { both!() }
pub fn path() -> &'static str { module_path!() }
pub fn name() -> Option<&'static str> { option_env!("CARGO_PKG_NAME") }"#;

const BARE: &str = "#![no_std]\n#[macro_use] extern crate alloc;\n#[macro_use] extern crate std;
pub mod inner { pub fn text(n: u64) -> alloc::string::String { format!(\"{:?}\", vec![n]) } }";

const TOOLS: &str = "pub mod size {
	pub trait Size { fn size(&self) -> u64; }
	impl<T> Size for [T] { fn size(&self) -> u64 { 1 } }
}
mod item { pub struct Item; }
mod lists { impl<Item> crate::size::Size for Vec<Item> { fn size(&self) -> u64 { 2 } } }
pub mod shadow {
	pub trait Kind { fn kind(&self) -> u64 { 3 } }
	pub struct Box<T>(T);
	impl<T> Kind for Box<T> { fn kind(&self) -> u64 { 4 } }
	impl Kind for u8 {}
}
pub mod constant {
	pub struct Own;
	pub trait Limit { const MOST: u64 = 6; }
	impl Limit for Own {}
}
mod overrides { impl crate::constant::Own { pub const MOST: u64 = 7; } }
pub mod checked {
	#[cfg(debug_assertions)] pub fn get() -> u64 { only_for_debugging() }
	#[cfg(not(debug_assertions))] pub fn get() -> u64 { 5 }
	pub fn only_for_debugging() -> u64 { 5 }
}";

const OWN_MACROS: &str = "macro_rules! vec { ($($it:tt)*) => { Vec::new() } }
macro_rules! dbg { ($it:expr) => { 0 } } macro_rules! assert { ($it:expr) => { panic!() } }";

/// Each is a source's path, its edition, what stands above its `main`, and what it prints of `n`.
const SOURCES: [([&str; 4], Outcome); 14] = [
	(["src/bin/words.rs", "2021", "", "first::plain(n)"], Same("2018 or 2021 or 2024")),
	(["src/bin/linted.rs", "2021", "", "old::size!()"], Same("2018")),
	(
		["src/bin/unlinted.rs", "2021", "", "(old::size!(), u8::try_from(n))"],
		Refused(&["no edition fits", "old/src/lib.rs:5", "array_into_iter"]),
	),
	(["src/bin/plain.rs", "2024", "", "(old::plain(n), new::plain(n))"], Same("2018 or 2021 or 2024")),
	(["src/bin/array.rs", "2021", "", "(old::size(n), old::own(n))"], Same("2018")),
	(["src/bin/scope.rs", "2021", "", "new::scope(n)"], Same("2024")),
	(
		["src/bin/both.rs", "2021", "", "(old::size(n), new::scope(n))"],
		Refused(&["no edition fits", "old/src/lib.rs:2", "new/src/lib.rs:4", "if_let_rescope"]),
	),
	(
		[
			"src/bin/names.rs",
			"2021",
			OWN_MACROS,
			"(macros::list(n), macros::local::get(), macros::in_block(), macros::exported(), macros::speed(), macros::theirs!())",
		],
		Same("2018 or 2021 or 2024"),
	),
	(
		["src/bin/feature.rs", "2021", "", "(macros::speed(), macros::speed!())"],
		Refused(&["macros/src/lib.rs:6", "speed! of macros", "two crates"]),
	),
	(
		["src/bin/root.rs", "2021", "const N: u64 = 9;", "(macros::both(), macros::both!())"],
		Refused(&["macros/src/lib.rs:10", "$crate::"]),
	),
	(["src/bin/path.rs", "2021", "", "macros::path()"], Refused(&["lib.rs:12", "module_path!"])),
	(["src/bin/name.rs", "2021", "", "macros::name()"], Refused(&["lib.rs:13", "option_env!"])),
	(
		[
			"src/bin/impls.rs",
			"2021",
			"use tools::{constant::*, shadow::Kind, size::Size};",
			"(vec![n].size(), Box::new(0u8).kind(), tools::checked::get(), Own::MOST, <Own as Limit>::MOST)",
		],
		Same("2018 or 2021 or 2024"),
	),
	(["examples/example.rs", "2021", "", "bare::inner::text(n)"], Same("2018 or 2021 or 2024")),
];

/// On the one saved case, which is 0, each prints 7 and no more.
fn folder_of_all() -> Folder {
	let folder = package("same program", "", &CRATES);
	let mut rest = String::new();
	for ([path, edition, above, value], _) in &SOURCES {
		let (kind, name) =
			if path.starts_with("src") { ("bin", stem(path)) } else { ("example", stem(path)) };
		rest += &format!("[[{kind}]]\nname = '{name}'\nedition = '{edition}'\n");
		let main =
			"let n: u64 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();";
		let print =
			format!("if n == 0 {{ println!(\"7\") }} else {{ println!(\"{{:?}}\", {value}) }}");
		folder.write(path, &format!("{above}\nfn main() {{\n{main}\n{print}\n}}\n"));
	}
	for [name, ..] in CRATES {
		let table = if name == "bare" { "dev-dependencies" } else { "dependencies" };
		rest += &format!("[{table}.{name}]\npath = '{name}'\n");
	}
	folder.write("Cargo.toml", &manifest("own", "2021", &rest));
	folder.write("test/1.in", "0\n");
	folder
}

fn stem(path: &str) -> &str {
	path.rsplit(['/', '.']).nth(1).unwrap()
}

#[test]
fn a_paste_is_the_program_that_cargo_builds_or_is_refused_with_its_line() {
	let folder = folder_of_all();
	let mut cargo = command_at("cargo".as_ref());
	cargo.args(["build", "--offline", "--bins", "--examples", "--target-dir=target"]);
	run(cargo.env_remove("RUSTFLAGS").current_dir(&folder.0)).says(0, &[]);
	let rng = &mut Rng::new(1, 0);
	for ([path, ..], outcome) in &SOURCES {
		let copied = folder.judge(&format!("copy {path}"));
		let editions = match outcome {
			Same(editions) => editions,
			Refused(reasons) => {
				copied.complains(2, reasons);
				continue;
			}
		};
		let said = copied.stdout + &copied.stderr;
		let is_named = [format!("edition {editions}\n"), format!("offer {editions},")]
			.iter()
			.any(|it| said.contains(it));
		assert!(
			copied.code == Some(0) && is_named && !said.contains("the whole of it"),
			"{path}: {said}"
		);
		let kind = if path.starts_with("src") { "" } else { "examples" };
		let of_cargo = folder.0.join("target/debug").join(kind).join(stem(path));
		// This is the least usual judge: it builds without -O.
		let edition = editions.rsplit(' ').next().unwrap();
		let mut rustc = command_at("rustc".as_ref());
		run(rustc.args(["--edition", edition, "clipboard", "-o", "paste"]).current_dir(&folder.0))
			.says(0, &[]);
		for input in [0; 3].map(|_| format!("{}\n", rng.within(1..=999))) {
			let output = |program: &std::path::Path| {
				run(command_at(program).write_stdin(&*input)).says(0, &[]).stdout
			};
			assert_eq!(output(&folder.0.join("paste")), output(&of_cargo), "{path}");
		}
	}
}

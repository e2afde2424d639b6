//! A paste prints what `cargo run` does, on input that `copy` never saw, or else it is refused.

use crate::common::rng::Rng;
use crate::common::*;
use crate::crates::{manifest, package};

enum Outcome {
	/// With the edition that it is judged in.
	Same(&'static str),
	Refused(&'static [&'static str]),
}
use Outcome::{Refused, Same};

/// Each is its name, its edition, the rest of its manifest, and its root.
const CRATES: [[&str; 4]; 12] = [
	["first", "2015", "", FIRST],
	["old", "2018", "", OLD],
	["new", "2024", "", NEW],
	["macros", "2021", "[features]\ndefault = ['fast']\nfast = []", MACROS],
	["bare", "2021", "", BARE],
	["tools", "2021", "", TOOLS],
	["between", "2021", "", BETWEEN],
	["clash", "2021", "[dependencies]\nmacros = { path = '../macros' }", CLASH],
	["modular", "2021", "", MODULAR],
	["dice", "2021", "[dependencies]\nchance = { path = '../chance' }", DICE],
	["chance", "2021", "[dependencies]\nscripted = { path = '../scripted' }", CHANCE],
	["scripted", "2021", "build = 'src/lib.rs'", "pub fn main() {}"],
];

const FIRST: &str =
	"pub fn plain(n: u64) -> u64 { let (async, await, try) = (n, 2, 3); async * await + try }";

const OLD: &str = "pub fn plain(n: u64) -> u64 { let gen = n + 1; gen }
pub fn size(n: u64) -> usize { [n as u8].into_iter().map(|it| std::mem::size_of_val(&it)).sum() }
trait Own { fn try_from(n: u64) -> u64 { n } } impl Own for u64 {}
pub fn own(n: u64) -> u64 { <u64 as Own>::try_from(n) }
#[macro_export] macro_rules! size { () => { [1u8].into_iter().map(|it| size_of_val(&it)).sum::<usize>() } }
macro_rules! either { ($one:pat) => { 1 }; ($($other:tt)*) => { 2 } }
pub fn either() -> u64 { either!(1 | 2) }";

const NEW: &str = "pub fn plain(n: u64) -> u64 { 2 * n }
pub fn scope(n: u64) -> bool {
	let memo = std::cell::RefCell::new(None::<u64>);
	let is_free = if let Some(_) = *memo.borrow() { false } else { memo.try_borrow_mut().is_ok() };
	is_free && n > 0
}
pub fn memo(n: u64) -> u64 {
	let memo = std::cell::RefCell::new(std::collections::HashMap::new());
	let value = if let Some(&v) = memo.borrow().get(&n) { v } else { memo.borrow_mut().insert(n, 7); 7 };
	value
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

/// Each of its functions but the first is an error in 2024, or means something else there.
const BETWEEN: &str = "pub fn plain(n: u64) -> u64 { if let Some(&m) = [n].first() { m } else { 0 } }
pub mod sums { pub fn count(n: u64) -> usize { [n].iter().enumerate().filter(|(_, &v)| v > 0).count() } }
pub mod lists { pub fn all(v: &[u64]) -> impl Iterator<Item = (usize, &u64)> { v.iter().enumerate().filter(|(_, &v)| v > 0) } }
pub mod linked { extern \"C\" { pub fn abs(n: i32) -> i32; } }
pub fn is_held(n: u64) -> bool { let m = std::cell::RefCell::new(vec![n]); let held = if let Some(_) = m.borrow().get(1) { false } else { m.try_borrow_mut().is_err() }; held }
macro_rules! kind { ($it:expr) => { 1 }; (_) => { 2 } } pub fn kind() -> u64 { kind!(_) }";

const CLASH: &str = "mod own { macro_rules! chmin { () => { 1 } } pub(crate) use chmin; }
pub mod named { use crate::own::chmin; pub fn get() -> u64 { chmin!() } }
pub mod by_glob { use crate::own::*; pub fn get() -> u64 { chmin!() } }
pub fn in_block() -> u64 { use crate::own::chmin; chmin!() }
pub mod foreign { use macros::step; pub fn get() -> u64 { step!() } }";

const MODULAR: &str = "#[macro_export] macro_rules! modulus { () => { 7 } }
#[macro_export] macro_rules! reduce { ($n:expr) => { $n % modulus!() } }
pub fn reduced(n: u64) -> u64 { reduce!(n) }";

const DICE: &str =
	"pub fn fixed(n: u64) -> u64 { n } pub mod random { pub fn roll() { chance::draw() } }";
const CHANCE: &str = "pub fn draw() { scripted::main() }";

const OWN_MACROS: &str = "macro_rules! vec { ($($it:tt)*) => { Vec::new() } }
macro_rules! dbg { ($it:expr) => { 0 } } macro_rules! assert { ($it:expr) => { panic!() } }";
/// As a let chain would, but with any rustc that has that edition.
const ONLY_2024: &str = "fn _first<T>(v: &[T]) -> impl Copy { v.first() }";

/// A source, in a package that has the crates which it names.
struct Case {
	path: &'static str,
	edition: &'static str,
	above_main: String,
	/// What it prints of `n`. On the one saved case, which is 0, it prints 7 instead.
	value: &'static str,
}

fn printing(edition: &'static str, value: &'static str) -> Case {
	Case { path: "src/bin/a.rs", edition, above_main: String::new(), value }
}

impl Case {
	fn below(self, code: &str) -> Case {
		Case { above_main: code.into(), ..self }
	}

	#[track_caller]
	fn gives(self, outcome: Outcome) {
		let Case { path, edition, above_main, value } = self;
		let folder =
			package(&format!("same {}", std::panic::Location::caller().line()), "", &CRATES);
		let is_example = path.starts_with("examples");
		let table = if is_example { "dev-dependencies" } else { "dependencies" };
		let mut rest = String::new();
		for [name, ..] in CRATES {
			if format!("{above_main}{value}").contains(&format!("{name}::")) {
				rest += &format!("[{table}.{name}]\npath = '{name}'\n");
			}
		}
		folder.write("Cargo.toml", &manifest("own", edition, &rest));
		folder.write("test/1.in", "0\n");
		let read =
			"let n: u64 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();";
		let print =
			format!("if n == 0 {{ println!(\"7\") }} else {{ println!(\"{{:?}}\", {value}) }}");
		folder.write(path, &format!("{above_main}\nfn main() {{\n{read}\n{print}\n}}\n"));

		let copied = folder.judge(&format!("copy {path}"));
		let edition = match outcome {
			Same(edition) => edition,
			Refused(reasons) => return drop(copied.complains(2, reasons)),
		};
		assert!(copied.clean().contains(&format!("judged in edition {edition};")));
		let mut cargo = command_at("cargo".as_ref());
		cargo.args(["build", "--offline", "--bins", "--examples", "--target-dir=target"]);
		run(cargo.env_remove("RUSTFLAGS").current_dir(&folder.0)).says(0, &[]);
		let of_cargo =
			folder.0.join(if is_example { "target/debug/examples/a" } else { "target/debug/a" });
		// This is the least usual judge: it builds without -O.
		let mut rustc = command_at("rustc".as_ref());
		run(rustc.args(["--edition", edition, "clipboard", "-o", "paste"]).current_dir(&folder.0))
			.says(0, &[]);
		let rng = &mut Rng::new(1, 0);
		for input in [0; 3].map(|_| format!("{}\n", rng.within(1..=999))) {
			let output = |program: &std::path::Path| {
				run(command_at(program).write_stdin(&*input)).says(0, &[]).stdout
			};
			assert_eq!(output(&folder.0.join("paste")), output(&of_cargo));
		}
	}
}

#[test]
fn an_old_crate_s_words_and_paths_are_rewritten() {
	printing("2021", "first::plain(n)").gives(Same("2021"));
	printing("2024", "(old::plain(n), new::plain(n))").gives(Same("2024"));
	Case { path: "examples/a.rs", ..printing("2021", "bare::inner::text(n)") }.gives(Same("2021"));
}

#[test]
fn what_changed_in_2021_keeps_the_file_in_2018() {
	printing("2021", "old::size!()").gives(Same("2018"));
	printing("2021", "(old::size(n), old::own(n))").gives(Same("2018"));
	printing("2021", "old::either()").gives(Same("2018"));
}

#[test]
fn what_changed_in_2024_keeps_the_file_on_its_side() {
	printing("2021", "new::scope(n)").gives(Same("2024"));
	printing("2021", "new::memo(n)").gives(Same("2024"));
	printing("2024", "between::is_held(n)").gives(Same("2021"));
	printing("2024", "between::kind()").gives(Same("2021"));
}

#[test]
fn a_program_that_needs_two_editions_is_refused_with_its_lines() {
	printing("2021", "(old::size!(), u8::try_from(n))").gives(Refused(&[
		"no edition fits",
		"old/src/lib.rs:5",
		"array_into_iter",
	]));
	let lines = &["no edition fits", "old/src/lib.rs:2", "new/src/lib.rs:4", "if_let_rescope"];
	printing("2021", "(old::size(n), new::scope(n))").gives(Refused(lines));
	printing("2024", "between::is_held(n)")
		.below(ONLY_2024)
		.gives(Refused(&["between/src/lib.rs:5", "if_let_rescope"]));
}

#[test]
fn code_that_the_edition_rejects_matters_only_if_it_stays() {
	printing("2024", "between::plain(n)").below(ONLY_2024).gives(Same("2024"));
	printing("2024", "between::sums::count(n)")
		.below(ONLY_2024)
		.gives(Refused(&["in 2024, between/src/lib.rs:2"]));
	printing("2024", "between::lists::all(&[n]).count()").gives(Same("2021"));
	printing("2024", "unsafe { between::linked::abs(-1) }").gives(Same("2021"));
}

#[test]
fn a_crate_that_cannot_be_pasted_matters_only_if_code_that_stays_uses_it() {
	printing("2021", "dice::fixed(n)").gives(Same("2021"));
	printing("2021", "dice::random::roll()")
		.gives(Refused(&["dice v0.1.0 uses scripted v0.1.0", "build script"]));
}

#[test]
fn a_macro_means_what_it_does_in_its_own_crate() {
	let all = "(macros::list(n), macros::local::get(), macros::in_block(), macros::exported(), macros::speed(), macros::theirs!())";
	printing("2021", all).below(OWN_MACROS).gives(Same("2021"));
	let imported = "(chmin!(), step!(), clash::named::get(), clash::by_glob::get(), clash::in_block(), clash::foreign::get())";
	printing("2021", imported)
		.below("macro_rules! chmin { () => { 8 } } macro_rules! step { () => { 9 } }")
		.gives(Same("2021"));
}

#[test]
fn a_bare_name_in_an_exported_macro_is_the_caller_s() {
	let own = "macro_rules! modulus { () => { 1000 } }";
	printing("2021", "modular::reduce!(n)").below(own).gives(Same("2021"));
	printing("2021", "modular::reduced(n)").below(own).gives(Same("2021"));
	printing("2021", "(modular::reduce!(n), modular::reduced(n))")
		.below("use modular::modulus;")
		.gives(Same("2021"));
	printing("2021", "(modular::reduce!(n), modular::reduced(n))")
		.below(own)
		.gives(Refused(&["modular/src/lib.rs:2", "`modulus`"]));
}

#[test]
fn a_macro_that_means_two_things_to_its_callers_is_refused() {
	printing("2021", "(macros::speed(), macros::speed!())").gives(Refused(&[
		"macros/src/lib.rs:6",
		"speed! of macros",
		"two crates",
	]));
	printing("2021", "(macros::both(), macros::both!())")
		.below("const N: u64 = 9;")
		.gives(Refused(&["macros/src/lib.rs:10", "$crate::"]));
	printing("2021", "macros::both!()").below("const N: u64 = 9;").gives(Same("2021"));
}

#[test]
fn what_only_cargo_knows_is_refused_where_it_is_compiled() {
	printing("2021", "macros::path()").gives(Refused(&["lib.rs:12", "module_path!"]));
	printing("2021", "macros::name()").gives(Refused(&["lib.rs:13", "option_env!"]));
	let off = "#[cfg(test)] mod tests { const AT: &str = env!(\"CARGO_MANIFEST_DIR\"); }
		fn _local() { #[cfg(feature = \"local\")] env!(\"CARGO_MANIFEST_DIR\"); }";
	printing("2021", "n").below(off).gives(Same("2021"));
}

#[test]
fn a_call_picks_the_same_impl() {
	let value = "(vec![n].size(), Box::new(0u8).kind(), tools::checked::get(), Own::MOST, <Own as Limit>::MOST)";
	printing("2021", value)
		.below("use tools::{constant::*, shadow::Kind, size::Size};")
		.gives(Same("2021"));
}

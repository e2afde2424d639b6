//! A source in a cargo package, and the crates that it uses.

use crate::common::*;
use crate::folder::Folder;
use crate::inlining::library;

pub fn manifest(name: &str, edition: &str, rest: &str) -> String {
	format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '{edition}'\n{rest}\n")
}

/// A package whose `src/bin/a.rs` must print 7. Each crate is its folder, edition, manifest and root.
pub fn package(name: &str, rest: &str, crates: &[[&str; 4]]) -> Folder {
	let folder = library(name, &[("Cargo.toml", &manifest("own-kit", "2021", rest))]);
	for [path, edition, rest, root] in crates {
		let name = path.rsplit('/').next().unwrap();
		folder.write(&format!("{path}/Cargo.toml"), &manifest(name, edition, rest));
		folder.write(&format!("{path}/src/lib.rs"), root);
	}
	folder
}

const SOURCE: &str = r#"#[macro_use] extern crate far as distant;
use far::{self, add};
use own_kit::prelude::*;
mod mine {
	pub fn one() -> u8 {
		near::ONE
	}
}
macro_rules! unit { () => { ::near::ONE * near::ONE } }
mod other { pub use near; pub fn one() -> u8 { unit!() + passed_on!() + dbg!() + distant::sums::sum(0, 0) } }
fn hidden() -> u8 { 1 }
fn main() {
	assert_eq!(TEXT, concat!("crate", "::x $crate", "::y near", "::z"));
	assert!(cfg!(feature = "usual") && far::IS_FAST && !far::IS_SLOW);
	assert_eq!(Pair(1).get(), "mine");
	println!("{}", add!(mine::one(), other::one()) + own_kit::callers!() + twice(2));
}
trait Get { fn get(&self) -> &'static str { "mine" } }
impl Get for Pair {}
"#;

const OWN: &str = r#"// Copyright A. Contestant
#![no_std]
#![recursion_limit = "300"]
#![deny(dead_code)]
#![doc = include_str!("../README.md")]
extern crate alloc;
pub mod prelude { pub use crate::parts::*; }
mod parts;
#[macro_export] macro_rules! callers { () => { crate::hidden() } }
pub fn hidden() -> u8 { 100 }
"#;

const PARTS: &str = r#"
pub const TEXT: &str = "crate::x $crate::y near::z";
pub struct Pair(pub u8);
impl Pair { pub(crate) fn get(&self) -> &'static str { "private" } }
macro_rules! own { () => { crate::hidden() } }
macro_rules! deep { () => { 0 }; ($first:tt $($rest:tt)*) => { deep!($($rest)*) } }
pub fn twice(n: u8) -> u8 {
	let zero = deep!(DEEP);
	alloc::vec![Pair(n).get()].len() as u8 * far::add!(n, n) + own!() - 100 + zero
}
"#;

const FAR: &str = r#"
#[macro_use] extern crate old as older;
pub use older::{nought as passed_on, Old};
pub const IS_FAST: bool = cfg!(feature = "fast");
pub const IS_SLOW: bool = cfg!(all(feature = "slow"));
#[cfg(feature = "slow")] extern crate absent;
#[macro_export] macro_rules! dbg { () => { 0 } }
#[cfg(target_os = "none")] #[macro_export] macro_rules! trace { () => {} }
pub mod sums {
	pub fn sum(a: u8, b: u8) -> u8 { a + b + older::zero() + nought!() }
	#[macro_export(local_inner_macros)] macro_rules! add { ($a:expr, $b:expr) => { inner!($a, $b) } }
	#[macro_export] macro_rules! inner { ($a:expr, $b:expr) => { $crate::sums::sum($a, $b) } }
}
"#;

const OLD: &str = "pub struct Old;
#[macro_export] macro_rules! nought { () => { $crate::zero() } }
mod one { pub const ZERO: u8 = 0; }
mod other { use one::ZERO; pub fn zero() -> u8 { ZERO + ::one::ZERO } }
pub use other::zero;";

#[test]
fn crates_of_every_kind_mean_what_they_do_to_cargo() {
	let uses = "[features]\ndefault = ['usual']\nusual = []\n\
		[dependencies]\nfar = { path = 'far', features = ['fast'] }\n\
		near = { package = 'from-registry', version = '0.1' }\n\
		[dev-dependencies]\nfar = { path = 'far', features = ['slow'] }";
	let far = "[features]\nfast = []\nslow = []\n[dependencies]\nold = { path = '../old' }";
	let crates = [
		["far", "2018", far, FAR],
		["old", "2015", "", OLD],
		["vendor/from-registry", "2021", "license = 'MIT'", "pub const ONE: u8 = 1;"],
	];
	let folder = package("crates", uses, &crates);
	let registry =
		"[source.crates-io]\nreplace-with = 'saved'\n[source.saved]\ndirectory = 'vendor'";
	folder.write(".cargo/config.toml", registry);
	folder.write("vendor/from-registry/.cargo-checksum.json", r#"{"files":{}}"#);
	folder.write("README.md", "");
	folder.write("src/lib.rs", OWN);
	folder.write("src/parts.rs", &PARTS.replace("DEEP", &"x ".repeat(200)));
	folder.write("src/bin/a.rs", SOURCE);
	let mut cargo = command_at("cargo".as_ref());
	cargo.args(["run", "--offline", "--quiet", "--target-dir=target"]).current_dir(&folder.0);
	assert_eq!(run(cargo.env_remove("RUSTFLAGS")).says(0, &[]).stdout, "7\n");

	assert_eq!(folder.judge("run a").says(0, &[]).stdout, "7\n");
	folder.judge("test a").clean();
	folder.write("src/bin/slow.rs", "fn main() { println!(\"{}\", 6 + near::ONE) }");
	folder.judge("stress a --runs 1 --gen true --brute src/bin/slow.rs").says(0, &["1 of 1"]);
	folder.judge("copy a").clean();
	let copied = folder.read("clipboard").unwrap();
	assert!(copied.contains("Copyright A. C") && copied.contains("licence: MIT"), "{copied}");
}

#[test]
fn the_source_stays_as_it_was_and_messages_give_its_lines() {
	let folder = package("crate lines", "", &[]);
	folder.write("src/lib.rs", "\npub fn get(n: usize) -> u8 {\n [7][n]\n}");
	folder.write("src/bin/util.rs", "// One.\n// Two.\npub const N: usize = 0;\n");
	let source = "use own_kit::get; // Mine.\nfn main() {\n\tprintln!(\"{}\", get(0));\n}";
	folder.write("src/bin/a.rs", source);
	folder.judge("copy a").clean();
	assert!(folder.read("clipboard").unwrap().starts_with(source));
	// An edit of the crate alone ends a kept build.
	let root = folder.read("src/lib.rs").unwrap();
	folder.judge("test a").clean();
	folder.write("src/lib.rs", &root.replace('7', "8"));
	folder.judge("test a").says(1, &["WA "]);
	folder.write("src/lib.rs", &root);

	for (call, place) in [
		("util::N.lenn()", "--> src/bin/a.rs:4:29"),
		("[util::N][get(0) as usize]", "src/bin/a.rs:4:24 index out of bounds"),
		("util::N + 1", "src/lib.rs:3:2 index out of bounds"),
	] {
		folder.write("src/bin/a.rs", &format!("mod util;\n{}", source.replace('0', call)));
		for command in ["test a", "copy a"] {
			folder.judge(command).says(1, &[place]);
		}
		if let Some(place) = place.strip_suffix(" index out of bounds") {
			assert!(folder.judge("run a").stderr.contains(place));
		}
	}
}

pub const DERIVE: &str = "use proc_macro::TokenStream;
	#[proc_macro] pub fn seven(_: TokenStream) -> TokenStream { \"7\".parse().unwrap() }";

#[test]
fn any_crate_is_linked_and_one_that_cannot_be_pasted_may_be_left_to_the_judge() {
	let uses = "[dependencies]\nmade = { package = 'built', path = 'built' }\n\
		derive = { path = 'derive' }\n[profile.release]\nlto = true\npanic = 'abort'";
	let crates = [
		["built", "2021", "", "pub const N: u8 = if cfg!(scripted) { 7 } else { 0 };"],
		["derive", "2021", "[lib]\nproc-macro = true", DERIVE],
	];
	let folder = package("obstacles", uses, &crates);
	folder.write("built/build.rs", "fn main() { println!(\"cargo:rustc-cfg=scripted\") }");
	let root = "pub use derive::*; pub mod far { pub const N: u8 = made::N; } pub const N: u8 = 7;";
	folder.write("src/lib.rs", root);
	let write = |value: &str| {
		folder.write("src/bin/a.rs", &format!("fn main() {{ println!(\"{{}}\", {value}) }}"))
	};
	write("own_kit::N");
	assert!(!folder.judge("copy a").clean().contains("left out"));
	write("own_kit::seven!()");
	folder.judge("test a").says(0, &["1 of 1"]);
	folder
		.judge("copy a")
		.complains(2, &["derive v0.1.0 is a procedural macro", "--judge-has derive"]);
	write("own_kit::far::N + made::N - 7");
	folder.write("test/gen.rs", "fn main() { println!(\"{}\", derive::seven!()) }");
	assert_eq!(folder.judge("gen a").clean(), "7\n");
	folder.judge("copy a").complains(2, &["built v0.1.0 needs a build script", "--force"]);
	folder.judge("copy a --force").complains(0, &["is unchecked", "build script"]);
	assert!(folder.read("clipboard").unwrap().contains("pub mod far"));
	folder.judge("copy a --judge-has derive,built").says(0, &["1 of 1", "to supply: built\n"]);

	let manifest = folder.read("Cargo.toml").unwrap() + "[package.metadata.judge]\nhas = ";
	folder.write("Cargo.toml", &(manifest.clone() + "['built', 'own-kit']"));
	write("own_kit::N");
	folder.judge("copy a").says(0, &["1 of 1", "to supply: own-kit\n"]);
	assert_eq!(folder.read("clipboard"), folder.read("src/bin/a.rs"));
	folder.write("Cargo.toml", &(manifest + "'built'"));
	folder.judge("copy a").complains(2, &["`has` must be a list"]);
}

#[test]
fn a_refusal_names_the_dependency_that_the_user_chose() {
	let crates = [
		[
			"reader",
			"2021",
			"[dependencies]\nderive = { path = '../derive' }",
			"pub use derive::seven;",
		],
		["derive", "2021", "[lib]\nproc-macro = true", DERIVE],
	];
	let folder = package("true cause", "[dependencies]\nreader = { path = 'reader' }", &crates);
	folder.write("src/lib.rs", "pub use reader::seven;");
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::seven!()) }");
	folder
		.judge("copy a")
		.complains(2, &["reader v0.1.0 uses derive v0.1.0", "--judge-has reader;"]);
	folder.judge("copy a --judge-has reader").says(0, &["to supply: reader\n"]);
}

#[test]
fn a_source_has_the_edition_and_the_variables_of_its_package() {
	let folder = package("own edition", "", &[]);
	folder.write("Cargo.toml", &manifest("own-kit", "2024", ""));
	folder.write(
		"build.rs",
		"fn main() { println!(\"cargo:rustc-cfg=made\\ncargo:rustc-env=N=7\") }",
	);
	let source = "fn main() { let memo = std::cell::RefCell::new(None::<u8>);
		if let Some(_) = *memo.borrow() {} else { *memo.borrow_mut() = Some(1) }
		assert!(cfg!(made) && env!(\"CARGO_PKG_NAME\") == \"own-kit\" && module_path!() == \"a\");
		println!(env!(\"N\")) }";
	folder.write("src/bin/a.rs", source);
	folder.judge("test a").says(0, &["1 of 1"]);
}

#[test]
fn cargo_is_asked_offline_and_holds_up_only_a_source_that_needs_it() {
	let folder = package("no cargo", "", &[]);
	folder.script(".tools/cargo", "echo \"$@\" >>asked; echo 'error: lost' >&2; exit 1");
	folder.write("src/bin/a.rs", "fn main() { println!(\"7\") }");
	folder.judge("test a").complains(0, &["gets no crates or features", "lost"]);
	folder.write("src/bin/a.rs", "fn main() { kit::run() }");
	folder.judge("test a").complains(2, &["lost"]);
	assert!(folder.read("asked").unwrap().lines().all(|words| words.contains("--offline")));
}

#[test]
fn a_build_and_a_slow_brute_force_are_forgotten_when_cargo_would_choose_other_code() {
	let number = |value: u8| format!("pub const N: u8 = {value};");
	let [seven, eight, nine] = [7, 8, 9].map(number);
	let crates = [["vendor/kit", "2021", "", &*seven], ["patch/kit", "2021", "", &*nine]];
	let folder = package("other code", "[dependencies]\nkit = '0.1'", &crates);
	let registry =
		"[source.crates-io]\nreplace-with = 'saved'\n[source.saved]\ndirectory = 'vendor'\n";
	folder.write(".cargo/config.toml", registry);
	folder.write("vendor/kit/.cargo-checksum.json", r#"{"files":{}}"#);
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", kit::N) }");
	folder.write("testdata/a/big.in", "");
	folder.write("testdata/a/brute.rs", "fn main() { while kit::N == 7 { std::thread::park() } }");
	let test = || folder.judge("test a --time-limit 0.5");
	test().says(0, &["1 of 1", "the brute force ran out of time"]);
	test().says(0, &["was not asked again"]);

	// The lock file alone holds it at the first version.
	folder.write("vendor/new/Cargo.toml", &manifest("kit", "2021", "").replace("0.1.0", "0.1.1"));
	folder.write("vendor/new/src/lib.rs", &eight);
	folder.write("vendor/new/.cargo-checksum.json", r#"{"files":{}}"#);
	let lock = folder.read("Cargo.lock").unwrap();
	folder.write("Cargo.lock", &lock.replacen("0.1.0", "0.1.1", 1));
	test().says(1, &["2 WA", "    8\n"]);
	std::fs::remove_file(folder.0.join("Cargo.lock")).unwrap();
	folder.write("patch/kit/Cargo.toml", &manifest("kit", "2021", "").replace("0.1.0", "0.1.1"));
	folder.write(
		".cargo/config.toml",
		&format!("{registry}[patch.crates-io]\nkit = {{ path = 'patch/kit' }}"),
	);
	test().says(1, &["    9\n"]);
}

#[test]
fn a_crate_prints_in_order_beside_a_template_and_does_not_hold_back_a_question() {
	let folder = package("printing crate", "", &[]);
	let root = "use std::io::Write;
		pub fn ask() -> u8 {
			print!(\"2\\n\");
			std::io::stdout().flush().unwrap();
			std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap()
		}";
	folder.write("src/lib.rs", root);
	let solve = "fn solve(_: &mut console::Scanner) { out!(1); out!(own_kit::ask()) }";
	folder.write("src/bin/a.rs", &with_solve(&read(SIMPLE_TEMPLATE), solve));
	folder.script("test/interact.sh", "read a; read b; echo 3; read c; test $a$b$c = 123");
	for command in ["test a", "copy a"] {
		folder.judge(command).says(0, &["1 of 1"]);
	}
}

#[test]
fn what_a_crate_reads_while_it_compiles_is_found_here_and_refused_for_a_judge() {
	let folder = package("crate includes", "", &[]);
	folder.write("src/lib.rs", "pub const TEXT: &str = include_str!(\"seven.txt\");");
	folder.write("src/seven.txt", "7");
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::TEXT) }");
	folder.judge("test a").clean();
	folder.write("odd, name/file", "");
	let mut judge = folder.command("copy a");
	run(judge.env("TMPDIR", folder.0.join("odd, name")))
		.says(1, &["no judge will have", "seven.txt"]);
}

#[test]
fn a_new_problem_is_a_program_of_its_package() {
	let folder = Folder::with("new in a package", &[("Cargo.toml", &manifest("own", "2024", ""))]);
	folder.write("src/bin/b.rs", "mine");
	folder.write("src/bin/c/main.rs", "mine");
	folder.judge("new a d.py").says(0, &["src/bin/a.rs and testdata/a", "created d.py"]);
	folder.judge("test a").says(0, &["1 of 1"]);
	for name in ["b", "c", "deps"] {
		folder.judge(&format!("new {name}")).complains(2, &["is taken"]);
	}
}

#[test]
fn a_crate_may_be_passed_on_in_braces_or_through_a_macro() {
	let crates = [
		["kit", "2021", "[dependencies]\nseven = { path = '../seven' }", ""],
		["seven", "2021", "", "pub fn get() -> u8 { 7 }"],
	];
	let folder = package("passed on", "[dependencies]\nkit = { path = 'kit' }", &crates);
	for (root, call) in [
		("pub use {seven};", "kit::seven::get()"),
		("pub use seven::{self};", "kit::seven::get()"),
		(
			"pub(crate) use {seven as other}; pub fn get() -> u8 { crate::other::get() }",
			"kit::get()",
		),
		("macro_rules! all { ($c:ident) => { pub use $c::*; } } all!(seven);", "kit::get()"),
		(
			"macro_rules! all { ($c:ident) => { pub use $c::{self, *}; } } all!(seven);",
			"kit::seven::get()",
		),
		(
			"macro_rules! of { ($c:ident) => { $c::get() } } pub fn get() -> u8 { of!(seven) }",
			"kit::get()",
		),
	] {
		folder.write("kit/src/lib.rs", root);
		folder.write("src/bin/a.rs", &format!("fn main() {{ println!(\"{{}}\", {call}) }}"));
		folder.judge("copy a").says(0, &["1 of 1"]);
	}
	let variable = "macro_rules! show { ($it:expr) => { println!(\"{}\", $it) } } fn main() { let kit = 7; show!(kit) }";
	folder.write("src/bin/a.rs", variable);
	folder.judge("copy a").says(0, &["src/bin/a.rs is on the clipboard"]);
}

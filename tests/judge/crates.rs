//! A source in a cargo package, and the crates that it uses.

use crate::common::*;
use crate::folder::Folder;
use crate::inlining::library;

fn manifest(name: &str, edition: &str, rest: &str) -> String {
	format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '{edition}'\n{rest}\n")
}

/// A package whose `src/bin/a.rs` must print 7. Each crate is its folder, edition, manifest and root.
fn package(name: &str, rest: &str, crates: &[[&str; 4]]) -> Folder {
	let folder = library(name, &[("Cargo.toml", &manifest("own-kit", "2021", rest))]);
	for [path, edition, rest, root] in crates {
		let name = path.rsplit('/').next().unwrap();
		folder.write(&format!("{path}/Cargo.toml"), &manifest(name, edition, rest));
		folder.write(&format!("{path}/src/lib.rs"), root);
	}
	folder.write("testdata/a/options", "");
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
	folder.write("src/lib.rs", "\npub fn get(n: usize) -> u8 {\n\t[7][n]\n}");
	folder.write("src/bin/util.rs", "// One.\n// Two.\npub const N: usize = 0;\n");
	let source = "use own_kit::get; // Mine.\nfn main() {\n\tprintln!(\"{}\", get(0));\n}";
	folder.write("src/bin/a.rs", source);
	folder.judge("copy a").clean();
	assert!(folder.read("clipboard").unwrap().starts_with(source));

	for (call, place) in [
		("util::N.lenn()", "--> src/bin/a.rs:4:29"),
		("[util::N][get(0) as usize]", "src/bin/a.rs:4:24 index out of bounds"),
		("util::N + 1", "src/lib.rs:3:5 index out of bounds"),
	] {
		folder.write("src/bin/a.rs", &format!("mod util;\n{}", source.replace('0', call)));
		for command in ["test a", "copy a"] {
			folder.judge(command).says(1, &[place]);
		}
		if place.starts_with("src/bin") {
			assert!(folder.judge("run a").stderr.contains("src/bin/a.rs:4:24"));
		}
	}
}

#[test]
fn a_crate_that_cannot_be_pasted_is_refused_only_if_it_is_used() {
	let uses = "[dependencies]\nbuilt = { path = 'built' }\nderive = { path = 'derive' }";
	let crates = [
		["built", "2021", "", "pub const N: u8 = 7;"],
		["derive", "2021", "[lib]\nproc-macro = true", "#[proc_macro] pub fn seven() {}"],
	];
	let folder = package("obstacles", uses, &crates);
	folder.write("built/build.rs", "fn main() {}");
	let root =
		"pub use derive::*; pub mod far { pub const N: u8 = built::N; } pub const N: u8 = 7;";
	folder.write("src/lib.rs", root);
	let write = |value: &str| {
		folder.write("src/bin/a.rs", &format!("fn main() {{ println!(\"{{}}\", {value}) }}"))
	};
	write("own_kit::N");
	folder.judge("copy a").clean();
	for (value, reason) in [
		("built::N", "built v0.1.0 needs a build script"),
		("own_kit::far::N", "built v0.1.0 needs a build script"),
		("own_kit::seven!()", "derive v0.1.0 is a procedural macro"),
	] {
		write(value);
		folder.judge("test a").complains(2, &[reason]);
		folder.judge("copy a").complains(2, &[reason, "--force"]);
	}
	folder.judge("copy a --force").complains(0, &["is unchecked", "procedural macro"]);
	assert_eq!(folder.read("clipboard"), folder.read("src/bin/a.rs"));
}

#[test]
fn cargo_is_asked_only_about_a_name_that_may_be_a_crate_and_only_offline() {
	let folder = package("no crate", "", &[]);
	folder.script(
		".tools/cargo",
		"echo \"$@\" >>asked; [ $1 = -vV ] || { echo 'error: lost' >&2; exit 1; }",
	);
	let solve =
		"use std::io;\nfn solve(_: &mut console::Scanner) { drop(io::stdin()); out!(i64::max(7, 0)) }";
	folder.write("src/bin/a.rs", &crate::own_problems::with_solve(&read(TEMPLATE), solve));
	folder.judge("copy a").clean();
	assert_eq!(folder.read("asked"), None);
	folder.write("src/bin/a.rs", "use std::*;\nfn main() { println!(\"{}\", cmp::max(7, 0)) }");
	folder.judge("test a").clean();
	for source in [
		"fn main() { kit::run() }",
		"use kit::kit; fn main() {}",
		"extern crate kit; fn main() {}",
		"fn kit() {} thread_local!(static N: u8 = kit::N); fn main() {}",
	] {
		folder.write("src/bin/a.rs", source);
		folder.judge("test a").complains(2, &["lost", "cargo fetch"]);
	}
	assert!(folder.read("asked").unwrap().contains("metadata --offline"));
}

#[test]
fn cargo_is_asked_again_only_when_its_answer_could_have_changed() {
	let root = "pub const N: u8 = if cfg!(feature = \"eight\") { 8 } else { 7 };";
	let uses = "[dependencies]\nkit = { path = 'kit' }";
	let folder = package("kept answer", uses, &[["kit", "2021", "[features]\neight = []", root]]);
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", kit::N) }");
	// The first answer comes with a new lock file, and so is not kept.
	folder.judge("test a").clean();
	folder.judge("test a").clean();
	folder.script(".tools/cargo", "exit 1");
	folder.judge("test a").clean();
	std::fs::remove_file(folder.0.join(".tools/cargo")).unwrap();
	folder.write(
		"kit/Cargo.toml",
		&manifest("kit", "2021", "[features]\neight = []\ndefault = ['eight']"),
	);
	folder.judge("test a").says(1, &["WA "]);
	folder.write("kit/build.rs", "fn main() {}");
	folder.judge("test a").complains(2, &["needs a build script"]);
}

#[test]
fn a_crate_that_needs_its_own_edition_gets_it_with_a_note() {
	// In 2021, the prelude has a `try_from` too.
	let root = "pub fn seven() -> u8 { u8::try_from(7u8) }\n\
		trait Own { fn try_from(n: u8) -> u8 { n } } impl Own for u8 {}";
	let folder =
		package("edition", "[dependencies]\nkit = { path = 'kit' }", &[["kit", "2018", "", root]]);
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", kit::seven()) }");
	folder.judge("copy a").complains(0, &["must offer 2018"]);
}

#[test]
fn what_a_crate_reads_while_it_compiles_is_found_here_and_refused_for_a_judge() {
	let folder = package("crate includes", "", &[]);
	folder.write("src/lib.rs", "pub const TEXT: &str = include_str!(\"seven.txt\");");
	folder.write("src/seven.txt", "7");
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", own_kit::TEXT) }");
	folder.judge("test a").clean();
	folder.judge("copy a").says(1, &["no judge will have", "seven.txt"]);
}

#[test]
fn a_macro_whose_bare_crate_has_two_meanings_is_refused() {
	let folder = package("two crates", "", &[]);
	let root = "#[macro_export] macro_rules! n { () => { crate::N } }\n\
		const N: u8 = 7; pub fn get() -> u8 { n!() }";
	folder.write("src/lib.rs", root);
	folder.write("src/bin/a.rs", "const N: u8 = 1; fn main() { println!(\"{}\", own_kit::get()) }");
	folder.judge("test a").clean();
	folder.write("src/bin/a.rs", "const N: u8 = 7; fn main() { println!(\"{}\", own_kit::n!()) }");
	folder.judge("test a").complains(2, &["n! of own-kit", "$crate::"]);
}

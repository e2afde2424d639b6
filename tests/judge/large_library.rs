//! A library as contestants grow them: macros make its types and its impls, every module implements
//! its traits for reading, and the source has a tester that is switched off.

use crate::common::*;
use crate::crates::{manifest, package};

const ROOT_OF_KIT: &str = r#"
#[macro_export] macro_rules! wrapper { ($name:ident = $inner:ty) => {
	pub struct $name(pub $inner);
	impl std::ops::Deref for $name { type Target = $inner; fn deref(&self) -> &$inner { &self.0 } }
} }
pub mod input {
	pub struct Input(pub u64);
	pub trait Readable { fn read(input: &mut Input) -> Self; }
	macro_rules! numbers { ($($kind:ty)*) => {$(
		impl Readable for $kind { fn read(input: &mut Input) -> $kind { input.0 as $kind } }
	)*} }
	numbers!(u8 u64);
	numbers!(f32 f64);
	macro_rules! methods { ($kind:ty, $one:ident, $two:ident) => {
		pub fn $one(&mut self) -> $kind { self.read() }
		pub fn $two(&mut self) -> ($kind, $kind) { self.read() }
	} }
	impl Input {
		pub fn read<T: Readable>(&mut self) -> T { T::read(self) }
		methods!(u64, long, long_pair);
		methods!(f64, real, real_pair);
	}
	impl<A: Readable, B: Readable> Readable for (A, B) { fn read(input: &mut Input) -> Self { (input.read(), input.read()) } }
}
pub mod algebra {
	pub trait Zero { fn zero() -> Self; }
	macro_rules! zeros { ($($kind:ty)*) => {$(impl Zero for $kind { fn zero() -> $kind { 0 } })*} }
	zeros!(u8 u64);
	macro_rules! alias { ($name:ident: $($bound:tt)+) => { pub trait $name: $($bound)+ {} impl<T: $($bound)+> $name for T {} } }
	alias!(Monoid: Zero + Copy + std::ops::Add<Output = Self>);
	alias!(Group: Monoid + std::ops::Sub<Output = Self>);
	pub trait Twice: Monoid { fn twice(self) -> Self { self + self } }
	impl<T: Monoid> Twice for T {}
}
"#;

/// All of these have the same names in them.
const TOPIC: &str = "pub mod topic_N {
	use crate::algebra::{Group, Zero};
	use crate::input::{Input, Readable};
	crate::wrapper!(Row = Vec<Node>);
	pub struct Node(pub u64);
	impl Node { pub fn new(n: u64) -> Node { Node(n + N) } pub fn gap<T: Group>(a: T, b: T) -> T { a - b } }
	impl Zero for Node { fn zero() -> Node { Node::new(0) } }
	impl Readable for Row { fn read(input: &mut Input) -> Row { Row(vec![Node::new(input.long())]) } }
	impl Input { pub fn row_N(&mut self) -> Row { self.read() } }
	thread_local!(static LAST: Node = Node::zero());
}\n";

const SOURCE: &str = r#"use kit::{algebra::Twice, input::Input, topic_3::Row};
#[cfg(feature = "local")] mod checks;
#[cfg(feature = "local")] fn main() { tester::run() }
#[cfg(not(feature = "local"))]
fn main() {
	let row: Row = Input(0).read();
	println!("{}", row[0].0.twice() + Input(1).long());
}
"#;

#[test]
fn only_what_the_source_needs_is_pasted_and_rustc_is_asked_only_a_few_times() {
	let topics: String = (0..20)
		.map(|number| {
			TOPIC.replace("_N", &format!("_{number}")).replace("+ N)", &format!("+ {number})"))
		})
		.collect();
	let kit = format!("{ROOT_OF_KIT}{topics}");
	let crates = [
		["kit", "2021", "", &kit],
		[
			"tester",
			"2021",
			"[dependencies]\nkit = { path = '../kit' }",
			"pub fn run() { kit::topic_7::Node::new(0); }",
		],
	];
	let folder = package("large library", "", &crates);
	let uses = "[features]\nlocal = []\n[dependencies]\nkit = { path = 'kit' }\ntester = { path = 'tester' }";
	folder.write("Cargo.toml", &manifest("a", "2024", uses));
	folder.write("src/main.rs", SOURCE);
	folder.write("src/checks.rs", "use tester::run;");
	folder.script(
		"counted",
		&format!(
			"case \"$*\" in *llvm-ir*) echo >>\"${{0%/*}}/questions\";; esac; exec {} \"$@\"",
			*QUICK_RUSTC
		),
	);
	run(folder.command("copy").env("RUSTC", folder.0.join("counted"))).says(0, &["1 of 1"]).clean();
	let copied = folder.read("clipboard").unwrap();
	assert_eq!(copied.matches("mod topic_").count(), 1, "{copied}");
	for spare in ["mod tester", "f64", "Group", "fn gap", "for Node", "row_3", "LAST"] {
		assert!(!copied.contains(spare), "{spare} in {copied}");
	}
	assert!(folder.read("questions").unwrap().len() <= 10);

	// This setting of cargo's would keep rustc from calling the text by our name for it.
	let setting = "[unstable]\ntrim-paths = true\n[profile.release]\ntrim-paths = 'object'";
	folder.write(".cargo/config.toml", setting);
	run(folder.command("copy").env("RUSTC_BOOTSTRAP", "1")).says(0, &["1 of 1"]).clean();
	assert_eq!(folder.read("clipboard").unwrap(), copied);
}

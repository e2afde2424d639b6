//! A contestant saves half-written code all the time. It must reach the compiler, which says
//! what is wrong with it, so no step before that may panic.

use super::parts::{Cuts, Parts};
use super::*;
use crate::build::{cache, package::Dependency};
use crate::syntax::Text;
use crate::system::rng::Rng;
use std::{env, fs, process};

/// A blank stands wherever the test may cut.
const SOUND: &str = r#"#![ deny ( warnings ) ] #! [ cfg ( not ( test ) ) ]
	# [ macro_use ] extern crate kit as other ; extern crate self as me ;
	# [ cfg_attr ( unix , path = "util.rs" ) ] mod util ; # [ path = "util.rs" ] mod more ;
	pub ( crate ) use :: kit :: { a :: { self , T as _ } , * } ; pub use self :: a :: { T , b } ;
	mod a { pub trait T { fn f ( ) { println ! ( ) } } impl < X > T for X { } pub mod b { } }
	/** Copyright */ # [ cfg ( all ( test , feature = "x" ) ) ] static mut N : u8 = 'c' ;
	# [ macro_export ] macro_rules ! println { ( $ x : ty ) => { $ crate :: a :: f ( crate :: N ) } }
	const unsafe fn f ( ) { include ! ( "x" ) ; mod inner { use super :: * ; } kit :: f ( ) }
	macro_rules ! print { ( ) => { console } } mod console { fn out ( ) { io :: stdin ( ) } }
	fn main ( ) { let o = :: std :: io :: stdout ( ) . lock ( ) ; t . spawn ( run ) ; o . flush }"#;

/// As the source, and as the crate that it uses.
fn take_every_step(code: &str) {
	let folder =
		env::temp_dir().join(format!("half written {} {}", process::id(), cache::hash(code)));
	let root = folder.join("a.rs");
	fs::create_dir_all(&folder).unwrap();
	fs::write(&root, code).unwrap();
	fs::write(folder.join("util.rs"), "pub fn f() {}").unwrap();
	let mut package = Package::default();
	package.source.dependencies.push(Dependency { name: "kit".into(), index: 0 });
	package.crates.push(Crate::default());
	package.crates[0].root = root.clone();
	package.crates[0].edition = "2015".into();
	let source = modules::with_modules(&root).unwrap();
	let units = Units::of(&package, source.clone(), |_| false).unwrap();
	fs::remove_dir_all(&folder).unwrap();
	crate::template::mixing::sites(&Outline::of(&source));
	units.printing();
	let (whole, _) = joining::joined(&units);
	let parts = Parts::of(&whole, true);
	let mut cuts = Cuts::default();
	cuts.imports.extend(parts.outline.imports.iter().map(|import| import.last).step_by(2));
	cuts.items.extend(parts.leftovers(&cuts, |_| true));
	parts.probe(&cuts, &cuts.items, |_| true);
	size::with_lines_of_source(&parts.without(&cuts));
}

#[test]
fn half_written_code_makes_no_step_panic() {
	for slip in [
		"#![mod util;]",
		"#[path = \"util.rs\" mod util;]",
		"#[path = \"util.rs\"] #![a] mod util;",
	] {
		take_every_step(slip);
	}
	let sound: Vec<&str> = SOUND.split_whitespace().collect();
	for end in 0..=sound.len() {
		take_every_step(&sound[..end].join("\n"));
	}
	for seed in 0..1_000 {
		let mut rng = Rng::new(seed, 0);
		let mut words = sound.clone();
		for _ in 0..rng.within(1..=4) {
			let start = rng.below(words.len());
			let end = words.len().min(start + rng.below(4));
			words.splice(start..end, (0..rng.below(2)).map(|_| rng.pick(&sound)));
		}
		take_every_step(&words.join("\n"));
	}
}

#[test]
fn no_depth_of_brackets_overflows_the_stack() {
	for (start, opening, closing) in
		[("", "mod a {", "}"), ("use ", "{", "}"), ("#[cfg(", "not(", ")")]
	{
		let end = if start.starts_with('#') { ")] fn f() {}" } else { ";" };
		let [opening, closing] = [opening.repeat(20_000), closing.repeat(20_000)];
		take_every_step(&format!("{start}{opening}test{closing}{end}"));
	}
}

#[test]
fn code_is_read_while_its_brackets_nest_200_deep() {
	let nested = |depth: usize| Text::from("(".repeat(depth) + "kit::f" + &")".repeat(depth));
	assert!(!Code::of(&nested(200)).words.is_empty() && Code::of(&nested(201)).words.is_empty());
}

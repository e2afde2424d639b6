//! A contestant saves half-written code all the time. It must reach the compiler, which says
//! what is wrong with it, so no step before that may panic.

use super::trim::{clues::Clues, growing::Growth};
use super::{parts::Parts, *};
use crate::build::{cache, crates::Crates, crates::Dependency};
use crate::syntax::console;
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
	fn g ( ) -> impl T < { 1 } > { if let A { b } = match c { } { } else if d { } else { } }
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
	let mut crates = Crates::default();
	crates.source.dependencies.push(Dependency { name: "kit".into(), index: 0 });
	crates.all.push(Crate { root: root.clone(), edition: 2015, ..Crate::default() });
	let source = modules::with_modules(&root).unwrap();
	let mut units = Units::of(&crates, &source, &|_| false);
	units.paste_more().unwrap();
	fs::remove_dir_all(&folder).unwrap();
	let outline = Outline::of(&source);
	console::std_uses(&outline.code, Template::of(&outline).as_ref());
	units.on_console();
	let (whole, _) = joining::joined(&units, 2015);
	let parts = Parts::of(&whole);
	let running = parts.ids().step_by(3).collect();
	let clues = Clues::of(&parts);
	let mut growth = Growth::new(&parts, &clues, &running, vec![true; parts.all.len()]);
	growth.read_source();
	running.iter().for_each(|&part| growth.add(part, None));
	growth.finish(true);
	growth.add_imports();
	let is_absent = &parts.absent(&parts.ids().step_by(2).collect(), &running);
	let stubs = &parts.outline.code.functions();
	probe::Probe { parts: &parts, is_absent, wanted: &running, stubs }.text();
	let trimmed = parts.without(is_absent);
	units.trim_like(&whole, &trimmed);
	editions::with_guards(&trimmed);
	size::with_lines_of_source(&trimmed);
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

//! A contestant saves half-written code all the time. It must reach the compiler, which says
//! what is wrong with it, so no step before that may panic.

use super::*;
use crate::system::rng::Rng;
use crate::toolchain::{cache, inline::comments, warnings};
use std::{env, fs, process};

/// A blank stands wherever the test may cut.
const SOUND: &str = r#"#![ deny ( warnings ) ] #! [ cfg ( not ( test ) ) ]
	# [ macro_use ] extern crate kit as other ; extern crate self as me ;
	# [ cfg_attr ( unix , path = "util.rs" ) ] mod util ; # [ path = "util.rs" ] mod more ;
	pub ( crate ) use :: kit :: { a :: { self , T as _ } , * } ; pub use self :: a :: { T , b } ;
	mod a { pub trait T { fn f ( ) { println ! ( ) } } impl < X > T for X { } pub mod b { } }
	/** Copyright */ # [ cfg ( all ( test , feature = "x" ) ) ] static mut N : u8 = 'c' ;
	# [ macro_export ] macro_rules ! println { ( $ x : ty ) => { $ crate :: a :: f ( crate :: N ) } }
	const unsafe fn f ( ) { include ! ( "x" ) ; mod inner { use super :: * ; } kit :: f ( ) }"#;

fn unit(name: &str, text: &Text, dependencies: Vec<(String, usize)>) -> Unit {
	let about = Crate {
		package: name.into(),
		name: name.into(),
		licence: String::new(),
		root: name.into(),
		edition: "2015".into(),
		features: Vec::new(),
		dependencies,
		obstacle: None,
	};
	let text = conditions::without_tests(&conditions::with_features(text, &[], &[]));
	Unit { about, module: format!("{name}_crate"), text }
}

/// As the source, and as the crate that it uses.
fn take_every_step(code: &str) {
	let folder =
		env::temp_dir().join(format!("half written {} {}", process::id(), cache::hash(code)));
	let file = folder.join("a.rs");
	fs::create_dir_all(&folder).unwrap();
	fs::write(&file, code).unwrap();
	fs::write(folder.join("util.rs"), "pub fn f() {}").unwrap();
	let (source, library) = (Whole::of(&file).unwrap().text, Text::library(&file).unwrap());
	fs::remove_dir_all(&folder).unwrap();
	has_foreign_name(&source);
	warnings::printing_above_macros(&source);
	Choices::without_crates(&library);
	let units = [unit("kit", &library, Vec::new()), unit("a", &source, vec![("kit".into(), 0)])];
	if let Ok(whole) = joined(&units.into_iter().enumerate().collect()) {
		comments::tightened(&comments::squeezed(&trim::trimmed(&whole, &["kit_crate"]), true));
	}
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
	assert!(has_foreign_name(&nested(200)) && !has_foreign_name(&nested(201)));
}

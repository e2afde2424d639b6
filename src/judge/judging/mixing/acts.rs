//! What a call into std does with the console, told by the names of the functions that it reaches.

use crate::build::listing::{Listing, Symbol};
use crate::build::Source;
use crate::system::Result;
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Act {
	TemplatePrints,
	ScannerReads,
	StartsThread,
	Writes,
	PrintsByMacro,
	Reads,
	Exits,
	/// The program calls into a crate that may use the console, and whose code could not be read.
	Unknown,
}

/// A program that does all that `act_of` looks for.
const KNOWN_MIXER: &str = r#"use std::io::Write;
fn main() {
	let _ = std::io::stdin().read_line(&mut String::new());
	let _ = std::io::stdout().write_all(b"x");
	print!("x");
	let _ = std::thread::spawn(|| ());
	std::process::exit(0)
}"#;
const ACTS_OF_STD: [Act; 5] =
	[Act::Reads, Act::Writes, Act::PrintsByMacro, Act::StartsThread, Act::Exits];

/// Gives the acts of a function that is only declared in a listing, by its name.
pub type Elsewhere<'a> = &'a mut dyn FnMut(&str) -> HashSet<Act>;

/// What a call does before it comes back to the text's own code.
pub fn of_call(listing: &Listing, callee: usize, elsewhere: Elsewhere) -> HashSet<Act> {
	reached(listing, callee, |symbol| symbol.line.is_none(), elsewhere)
}

/// What a function does, with all that it calls.
pub fn of_function(listing: &Listing, function: usize, elsewhere: Elsewhere) -> HashSet<Act> {
	reached(listing, function, |_| true, elsewhere)
}

fn reached(
	listing: &Listing,
	start: usize,
	is_followed: fn(&Symbol) -> bool,
	elsewhere: Elsewhere,
) -> HashSet<Act> {
	let mut acts = HashSet::new();
	let mut seen = HashSet::new();
	let mut pending = vec![start];
	while let Some(index) = pending.pop() {
		let symbol = &listing.symbols[index];
		let name = &symbol.name;
		// These functions write only what another call has put into a buffer.
		let only_flushes = name.contains("::drop_in_place")
			|| name.contains("::drop_glue")
			|| name.ends_with("::flush");
		if !is_followed(symbol) || only_flushes || !seen.insert(index) {
			continue;
		}
		acts.extend(act_of(name));
		if symbol.is_declared {
			acts.extend(elsewhere(name));
		}
		pending.extend(symbol.uses.iter().map(|used| used.symbol));
	}
	acts
}

fn act_of(function: &str) -> Option<Act> {
	// The function itself, or the type whose method it is.
	let path = function.trim_start_matches(['<', '&']).split([' ', '<', '>']).next()?;
	let has = |part: &str| function.contains(part);
	match path.strip_prefix("std::")? {
		"io::stdio::_print" => Some(Act::PrintsByMacro),
		"process::exit" => Some(Act::Exits),
		path if path.contains("::Stdout") && has("::write") => Some(Act::Writes),
		path if path.contains("::Stdin") && (has("::read") || has("::fill_buf")) => {
			Some(Act::Reads)
		}
		path if path.starts_with("thread::") && has("::spawn") => Some(Act::StartsThread),
		_ => None,
	}
}

/// Whether `act_of` still knows the functions of this compiler's std. Some of those names are private
/// to std, so a release may change them, and then nothing would ever be found.
pub fn are_recognised(source: &Source) -> Result<bool> {
	let (_, listing) = source.with_text(KNOWN_MIXER).listing(&["--cap-lints=warn".into()])?;
	let Some(listing) = listing else { return Ok(false) };
	let own = listing.symbols.iter().filter(|symbol| symbol.line.is_some());
	let mut found = HashSet::new();
	for used in own.flat_map(|function| &function.uses) {
		found.extend(of_call(&listing, used.symbol, &mut |_| HashSet::new()));
	}
	Ok(ACTS_OF_STD.iter().all(|act| found.contains(act)))
}

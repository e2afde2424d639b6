//! Makes a file small enough: a library loses its comments and blanks, but not its licence.

use crate::syntax::tokens::{gap_parts, notices, tokens, Token};
use crate::syntax::{Edit, Text};
use std::ops::Range;

/// The least that any of `LIMITS` takes.
pub const SMALL: usize = 50_000;
/// In bytes, as far as they are known.
const LIMITS: [(&str, usize); 10] = [
	("SPOJ", SMALL),
	("CodeChef", SMALL),
	("HackerRank", SMALL),
	("Codeforces", 64 << 10),
	("DMOJ", 64 << 10),
	("CSES", 128_000),
	("Kattis", 128 << 10),
	("DOMjudge", 256 << 10),
	("AtCoder", 512 << 10),
	("Library Checker", 1 << 20),
];

pub fn judges_that_refuse(size: usize) -> Vec<&'static str> {
	LIMITS.iter().filter(|&&(_, limit)| size > limit).map(|&(judge, _)| judge).collect()
}

/// Each step makes the library harder to read, so the second is taken only if it wins a judge.
pub fn small_enough(text: Text, is_rust: bool) -> Text {
	if text.bytes.len() <= SMALL {
		return text;
	}
	let squeezed = squeezed(&text, is_rust);
	if !is_rust {
		return squeezed;
	}
	let tightened = tightened(&squeezed);
	if judges_that_refuse(tightened.bytes.len()) == judges_that_refuse(squeezed.bytes.len()) {
		return squeezed;
	}
	tightened
}

/// Each line of the library keeps its code, and no more.
fn squeezed(text: &Text, is_rust: bool) -> Text {
	let shorter = |gap: &[u8]| {
		let parts = gap_parts(gap, is_rust);
		// A backslash joins two lines of C as if nothing stood between them.
		if parts.iter().all(|part| part.starts_with(b"\\")) {
			return String::new();
		}
		let blank = if parts.contains(&&b"\n"[..]) { "\n" } else { " " };
		notices(gap, is_rust).iter().fold(blank.to_string(), |kept, notice| kept + notice + blank)
	};
	with_gaps(text, text.library_parts(), is_rust, shorter)
}

/// For Rust: without the blanks that only set off a mark, but for the line end after a block. A
/// library that may print its own code keeps them.
fn tightened(text: &Text) -> Text {
	let tokens = tokens(&text.bytes, true);
	if tokens.iter().any(|token| token.text == b"stringify" && text.is_library_at(token.start)) {
		return text.clone();
	}
	let is_among =
		|token: &Token, marks: &[u8]| token.text.len() == 1 && marks.contains(&token.text[0]);
	let is_word = |token: &Token| token.text[0].is_ascii_alphanumeric();
	let mut edits = Vec::new();
	for pair in tokens.windows(2) {
		let place = pair[0].end()..pair[1].start;
		let are_apart = pair.iter().any(|token| is_among(token, b",;(){}[]"))
			|| (pair.iter().any(is_word)
				&& pair.iter().any(|token| is_among(token, b":=+-*/%<>&|")));
		let gap = &text.bytes[place.clone()];
		let is_spare = gap == b" " || (gap == b"\n" && pair[0].text != b"}");
		if are_apart && is_spare && text.is_library_at(place.start) {
			edits.push(Edit { place, new: String::new() });
		}
	}
	text.edited(edits)
}

/// Puts each module in the middle of a Rust source on one line, so that the source's own lines
/// keep their numbers even in what the judge does not see, such as a panic under `judge run`.
pub fn with_lines_of_source(text: &Text) -> Text {
	let mut parts = text.library_parts();
	parts.retain(|part| part.end < text.bytes.len());
	with_gaps(text, parts, true, |gap| if gap.is_empty() { String::new() } else { " ".into() })
}

fn with_gaps(
	text: &Text,
	parts: Vec<Range<usize>>,
	is_rust: bool,
	new: impl Fn(&[u8]) -> String,
) -> Text {
	let mut edits = Vec::new();
	for part in parts {
		let mut start = part.start;
		let tokens = tokens(&text.bytes[part.clone()], is_rust);
		let places = tokens.iter().map(|token| part.start + token.start..part.start + token.end());
		for place in places.chain(Some(part.end..part.end)) {
			let gap = &text.bytes[start..place.start];
			let new = new(gap);
			if new.as_bytes() != gap {
				edits.push(Edit { place: start..place.start, new });
			}
			start = place.end;
		}
	}
	text.edited(edits)
}

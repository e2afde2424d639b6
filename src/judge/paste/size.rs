//! Makes a file small enough: it loses comments and blanks, but no licence.

use crate::build::language::{PYTHON, RUST};
use crate::build::{online, OneFile};
use crate::syntax::tokens::{gap_parts, notices, tokens, Token};
use crate::syntax::{is_std_macro, Edit, Outline, Text};
use std::ops::Range;

/// Shortens a file that is too long. Each step makes the file harder to read, so it is taken only
/// if that helps. Returns whether the source's own comments had to go.
pub fn shrink(file: &mut OneFile) -> bool {
	let is_rust = *file.source.language == RUST;
	let judge = file.source.judge;
	// With no limit to go by, a step helps if one more of the judges then takes the file.
	let refusals = |text: &Text| match judge.limit {
		Some(_) if judge.refuses(&text.bytes) => 1,
		Some(_) => 0,
		None => online::that_refuse(&text.bytes).len(),
	};
	if *file.source.language == PYTHON || refusals(&file.text) == 0 {
		return false;
	}
	file.text = squeezed(&file.text, is_rust);
	if is_rust && refusals(&file.text) > 0 {
		let tightened = tightened(&file.text);
		if judge.limit.is_some() || refusals(&tightened) < refusals(&file.text) {
			file.text = tightened;
		}
	}
	if !judge.refuses(&file.text.bytes) {
		return false;
	}
	let size = file.text.bytes.len();
	file.text = without_comments(&file.text, is_rust);
	file.text.bytes.len() < size
}

/// The text without its comments. The code keeps its indentation.
fn without_comments(text: &Text, is_rust: bool) -> Text {
	let shorter = |gap: &[u8]| {
		let parts = gap_parts(gap, is_rust);
		if !parts.iter().any(|part| part.starts_with(b"/")) {
			return String::from_utf8_lossy(gap).into();
		}
		let Some(last_line_end) = parts.iter().rposition(|&part| part == b"\n") else {
			return with_notices(gap, is_rust, " ");
		};
		let indentation =
			parts[last_line_end + 1..].iter().take_while(|it| it.trim_ascii().is_empty());
		let indentation = indentation.map(|blank| char::from(blank[0]));
		with_notices(gap, is_rust, "\n") + &String::from_iter(indentation)
	};
	let whole = 0..text.bytes.len();
	with_gaps(text, vec![whole], is_rust, shorter)
}

fn with_notices(gap: &[u8], is_rust: bool, blank: &str) -> String {
	notices(gap, is_rust).iter().fold(blank.to_string(), |kept, notice| kept + notice + blank)
}

/// The text in which each line of the library keeps its code, and no more.
fn squeezed(text: &Text, is_rust: bool) -> Text {
	let shorter = |gap: &[u8]| {
		let parts = gap_parts(gap, is_rust);
		// A backslash joins two lines of C as if nothing stood between them.
		if parts.iter().all(|part| part.starts_with(b"\\")) {
			return String::new();
		}
		with_notices(gap, is_rust, if parts.contains(&&b"\n"[..]) { "\n" } else { " " })
	};
	with_gaps(text, text.library_parts(), is_rust, shorter)
}

/// A Rust text whose library has lost the blanks that only set off a mark. The line end after a
/// block stays.
fn tightened(text: &Text) -> Text {
	let outline = Outline::of(text);
	let is_printable = printable(&outline);
	let is_among =
		|token: &Token, marks: &[u8]| token.text.len() == 1 && marks.contains(&token.text[0]);
	let is_word = |token: &Token| token.text[0].is_ascii_alphanumeric();
	let mut edits = Vec::new();
	for (at, pair) in outline.code.tokens.windows(2).enumerate() {
		let place = pair[0].end()..pair[1].start;
		let are_apart = pair.iter().any(|token| is_among(token, b",;(){}[]"))
			|| (pair.iter().any(is_word)
				&& pair.iter().any(|token| is_among(token, b":=+-*/%<>&|")));
		let gap = &text.bytes[place.clone()];
		let is_spare = gap == b" " || (gap == b"\n" && pair[0].text != b"}");
		if are_apart && is_spare && !is_printable[at] && text.is_library_at(place.start) {
			edits.push(Edit { place, new: String::new() });
		}
	}
	text.edited(edits)
}

/// For each token, whether `stringify!` may be given it, and so would show its blanks.
fn printable(outline: &Outline) -> Vec<bool> {
	let code = &outline.code;
	let calls = || code.indices().filter(|&at| code.is_call(at));
	let definitions = code.indices().filter(|&at| code.words[at] == "macro_rules");
	let known = outline.macros_leading_to(definitions.map(|at| code.word(at + 2)).collect());
	// What the macro of a linked crate does is unknown.
	let may_print =
		|&name: &&str| name == "stringify" || !(known.contains(name) || is_std_macro(name));
	let suspects =
		outline.macros_leading_to(calls().map(|at| code.words[at]).filter(may_print).collect());
	let mut is_printable = vec![false; code.words.len()];
	for at in calls().filter(|&at| suspects.contains(code.words[at])) {
		is_printable[at + 2..code.after(at + 2) - 1].fill(true);
	}
	is_printable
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

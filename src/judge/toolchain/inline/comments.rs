//! Drops a library's comments and indentation, but not its copyright or licence.

use super::text::{Edit, Text};
use super::tokens::{gap_parts, tokens};
use std::ops::Range;

const SIGNS_OF_NOTICE: [&str; 4] = ["copyright", "licen", "\u{A9}", "all rights reserved"];

/// Each line of the library keeps its code, and no more.
pub fn squeezed(text: &Text, is_rust: bool) -> Text {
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
			if new(gap).as_bytes() != gap {
				edits.push(Edit { place: start..place.start, new: new(gap) });
			}
			start = place.end;
		}
	}
	text.edited(edits)
}

/// The paragraphs of comments, between two tokens, that speak of a copyright or a licence.
pub fn notices(gap: &[u8], is_rust: bool) -> Vec<String> {
	let mut paragraphs = vec![String::new()];
	let mut line_ends = 0;
	for part in gap_parts(gap, is_rust) {
		if part == b"\n" {
			line_ends += 1;
		} else if part.starts_with(b"/") {
			if line_ends > 1 {
				paragraphs.push(String::new());
			}
			let paragraph = paragraphs.last_mut().expect("it starts with one");
			if !paragraph.is_empty() {
				paragraph.push(if line_ends > 0 { '\n' } else { ' ' });
			}
			paragraph.push_str(&String::from_utf8_lossy(part));
			line_ends = 0;
		}
	}
	paragraphs.retain(|text| SIGNS_OF_NOTICE.iter().any(|sign| text.to_lowercase().contains(sign)));
	paragraphs
}

//! Compares an output with an answer, and shows where they part.

use super::verdict::Verdict;
use crate::system::files;

/// How many bytes of a line are shown on each side of a difference.
const CONTEXT: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
	Strict,
	Tokens,
	/// Word by word, and numbers may be this far out, absolutely or relatively.
	Tolerance(f64),
}

/// A verdict, and the lines that explain it.
pub type Finding = (Verdict, Vec<String>);

impl Comparison {
	/// Lenient with how the answer file was saved, and as strict as a real judge with the output.
	pub fn compare(self, answer_file: &[u8], output: &[u8]) -> Finding {
		// There, text output turns every line end into CRLF without the program's doing.
		let on_windows = cfg!(windows).then(|| files::replace(output, b"\r\n", b"\n"));
		let (answer, output) =
			(files::normalise(answer_file), on_windows.as_deref().unwrap_or(output));
		let mut finding = self.compare_texts(&answer, output);
		// An answer that was copied from a web page may have no-break spaces for spaces.
		if finding.0 == Verdict::WrongAnswer && !answer.is_ascii() {
			finding = self.compare_texts(&files::replace(&answer, b"\xC2\xA0", b" "), output);
		}
		let is_empty = finding.0 != Verdict::Accepted && answer.trim_ascii().is_empty();
		finding.1.extend(is_empty.then(|| "note: the answer file is empty".into()));
		finding
	}

	fn compare_texts(self, expected: &[u8], found: &[u8]) -> Finding {
		// An answer with no last newline was trimmed, and says nothing about how the output ends.
		let is_trimmed = expected.last().is_some_and(|&last| last != b'\n');
		let may_follow = |rest: &[u8]| rest.iter().all(|&byte| is_trimmed && byte == b'\n');
		if found.strip_prefix(expected).is_some_and(may_follow) {
			return (Verdict::Accepted, vec![]);
		}
		let common = expected.iter().zip(found).take_while(|(one, other)| one == other).count();
		let (wrong_word, is_strict) = (self.wrong_word(expected, found), self == Self::Strict);
		let places = wrong_word.filter(|_| !is_strict).unwrap_or([common; 2]);
		let (lines, hint) =
			(show([expected, found], places), "only whitespace differs: try --tokens");
		match wrong_word {
			Some(_) => (Verdict::WrongAnswer, lines),
			None if is_strict => (Verdict::PresentationError, [lines, vec![hint.into()]].concat()),
			None => (Verdict::Accepted, vec![]),
		}
	}

	/// Where the first one starts in each text.
	fn wrong_word(self, expected: &[u8], found: &[u8]) -> Option<[usize; 2]> {
		let (mut wanted, mut given) = (words(expected), words(found));
		let start = |word: Option<&[u8]>, text: &[u8]| {
			word.map_or(text.len(), |word| word.as_ptr().addr() - text.as_ptr().addr())
		};
		loop {
			match (wanted.next(), given.next()) {
				(None, None) => return None,
				(Some(one), Some(other)) if one == other || self.is_close(one, other) => {}
				(one, other) => return Some([start(one, expected), start(other, found)]),
			}
		}
	}

	fn is_close(self, expected: &[u8], found: &[u8]) -> bool {
		let Comparison::Tolerance(tolerance) = self else { return false };
		let number =
			|word| std::str::from_utf8(word).ok()?.parse().ok().filter(|x: &f64| x.is_finite());
		// The slack keeps an error of just the tolerance from failing by a rounding.
		let limit = |expected: f64| tolerance * (1.0 + 1e-6) * expected.abs().max(1.0);
		let pair = number(expected).zip(number(found));
		pair.is_some_and(|(expected, found)| (expected - found).abs() <= limit(expected))
	}
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
	text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The answer's line and the output's, round these offsets, with invisible characters escaped.
fn show([expected, found]: [&[u8]; 2], offsets: [usize; 2]) -> Vec<String> {
	let is_newline = |&byte: &u8| byte == b'\n';
	let excerpt = |text: &[u8], offset: usize| {
		let line_start = text[..offset].iter().rposition(is_newline).map_or(0, |end| end + 1);
		let start = line_start.max(offset.saturating_sub(CONTEXT));
		let Some(line) = text[start..].split_inclusive(is_newline).next() else {
			return "the end of the output".to_string();
		};
		let before = if start > line_start { "..." } else { "" };
		let after = if line.len() > 2 * CONTEXT { "..." } else { "" };
		format!("{before}\"{}\"{after}", line[..line.len().min(2 * CONTEXT)].escape_ascii())
	};
	let place = format!("line {}:", expected[..offsets[0]].split(is_newline).count());
	vec![
		format!("{place} expected {}", excerpt(expected, offsets[0])),
		format!("{:1$} found    {2}", "", place.len(), excerpt(found, offsets[1])),
	]
}

#[cfg(test)]
#[path = "../../../tests/unit/compare.rs"]
mod tests;

//! Compares an output with an answer, and shows where they part.

use super::verdict::{Judgement, Verdict};
use crate::system::files;
use std::{borrow::Cow, fmt};

/// How many bytes of a line are shown on each side of a difference.
const CONTEXT: usize = 40;
/// Real numbers that are further apart than this differ in more than their last digits.
const ROUNDING: f64 = 1e-2;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spacing {
	/// Other blanks than the answer's are PE.
	#[default]
	Exact,
	Free,
	/// Other blanks are WA, down to the last newline, as in Kattis's `space_change_sensitive`.
	Kept,
}

/// By default, the output must equal the answer.
#[derive(Clone, Copy, Default)]
pub struct Comparison {
	pub spacing: Spacing,
	pub ignores_case: bool,
	/// A number may be out by this much, or by the `relative` share of the right value.
	pub absolute: Option<f64>,
	pub relative: Option<f64>,
	/// Whether to compare as Kattis's validator does. There a number gets no slack, a vertical tab
	/// is a blank, and a no-break space is none.
	pub is_kattis: bool,
}

impl Comparison {
	pub fn tokens() -> Comparison {
		Comparison { spacing: Spacing::Free, ..Comparison::default() }
	}

	pub fn tolerance(error: f64) -> Comparison {
		Comparison { absolute: Some(error), relative: Some(error), ..Comparison::tokens() }
	}

	/// A note for `1e6`, typed where `1e-6` was meant. A Kattis package means what it says.
	pub fn note_on_tolerance(self) -> Option<String> {
		let error = self.relative.filter(|&error| error >= 1.0 && !self.is_kattis)?;
		let meant =
			if error < 10.0 { "1e-6".into() } else { format!("{error:e}").replace('e', "e-") };
		Some(format!("a tolerance of {error} accepts almost any number; did you mean a negative exponent, as in {meant}?"))
	}

	/// Judges an output. This is lenient with how the answer file was saved, and as strict as a
	/// real judge with the output.
	pub fn compare(self, answer_file: &[u8], output: &[u8]) -> Judgement {
		let mut output = Cow::from(output);
		if cfg!(windows) {
			// On Windows, text output turns every line end into CRLF without the program's doing.
			output = files::replace(&output, b"\r\n", b"\n").into();
		}
		let answer = files::normalise(answer_file);
		let mut judgement = self.compare_texts(&answer, &output);
		// An answer that was copied from a web page may have no-break spaces for spaces.
		if judgement.verdict == Verdict::WrongAnswer && !answer.is_ascii() && !self.is_kattis {
			judgement = self.compare_texts(&files::replace(&answer, b"\xC2\xA0", b" "), &output);
		}
		judgement.is_answer_empty = answer.trim_ascii().is_empty();
		if judgement.is_answer_empty && judgement.verdict != Verdict::Accepted {
			judgement.notes.push("the answer file is empty".into());
		}
		judgement
	}

	fn compare_texts(self, expected: &[u8], found: &[u8]) -> Judgement {
		let is_alike = |(one, other): &(&u8, &u8)| {
			one == other || (self.ignores_case && one.eq_ignore_ascii_case(other))
		};
		let common = expected.iter().zip(found).take_while(is_alike).count();
		// An answer with no last newline was trimmed, and says nothing about how the output ends.
		let is_trimmed =
			self.spacing != Spacing::Kept && expected.last().is_some_and(|&last| last != b'\n');
		if common == expected.len()
			&& found[common..].iter().all(|&byte| is_trimmed && byte == b'\n')
		{
			return Judgement::accepted();
		}
		let at_first_byte = || show([expected, found], [common; 2]);
		let explanation = match (self.wrong_word(expected, found), self.spacing) {
			(Some(_), Spacing::Exact) => at_first_byte(),
			(Some(places), _) => show([expected, found], places),
			(None, Spacing::Exact) => {
				let hint = "only whitespace differs: try --tokens".to_string();
				let mut judgement =
					Verdict::PresentationError.because([at_first_byte(), vec![hint]].concat());
				judgement.saving_flag = Some("--tokens".into());
				return judgement;
			}
			(None, Spacing::Kept) if !self.blanks(expected).eq(self.blanks(found)) => {
				return Verdict::WrongAnswer.because(at_first_byte())
			}
			(None, _) => {
				let mut judgement = Judgement::accepted();
				// A Kattis package says itself that blanks do not count.
				if !self.is_kattis {
					judgement.notes.extend(self.note_on_layout(expected, found));
				}
				return judgement;
			}
		};
		let mut judgement = Verdict::WrongAnswer.because(explanation);
		judgement.is_other_answer = true;
		let mut difference = "only the digits of real numbers differ";
		if (Comparison { ignores_case: true, ..self }).wrong_word(expected, found).is_none() {
			difference = "only letter case differs";
			judgement.saving_flag = Some("--ignore-case".into());
		} else if self.absolute.is_none() && self.relative.is_none() {
			judgement.saving_flag = sufficient_tolerance(expected, found);
		}
		if let Some(flag) = &judgement.saving_flag {
			judgement
				.explanation
				.push(format!("{difference}: if the statement allows, try {flag}"));
		}
		judgement
	}

	/// A note if two texts with the same words differ in their indentation or their line breaks.
	/// In a picture or a table, the layout is part of the answer.
	fn note_on_layout(self, expected: &[u8], found: &[u8]) -> Option<String> {
		let lines = |text| <[u8]>::trim_ascii_end(text).split(|&byte| byte == b'\n');
		let indentation = |line: &[u8]| line.trim_ascii_end().len() - line.trim_ascii().len();
		for (index, (wanted, given)) in lines(expected).zip(lines(found)).enumerate() {
			let difference = if self.words(wanted).count() != self.words(given).count() {
				"its line breaks differ"
			} else if indentation(wanted) != indentation(given) {
				"its indentation differs"
			} else {
				continue;
			};
			return Some(format!(
				"the output has the right words, but {difference} from the answer's at line {}; a judge that wants that layout would reject it",
				index + 1
			));
		}
		None
	}

	/// Where the first wrong word starts in each text.
	fn wrong_word(self, expected: &[u8], found: &[u8]) -> Option<[usize; 2]> {
		let mut wanted = self.words(expected);
		let mut given = self.words(found);
		let start = |word: Option<&[u8]>, text: &[u8]| {
			word.map_or(text.len(), |word| word.as_ptr().addr() - text.as_ptr().addr())
		};
		loop {
			match (wanted.next(), given.next()) {
				(None, None) => return None,
				(Some(one), Some(other)) if self.allows(one, other) => {}
				(one, other) => return Some([start(one, expected), start(other, found)]),
			}
		}
	}

	fn is_blank(self, byte: u8) -> bool {
		const VERTICAL_TAB: u8 = 0x0B;
		byte.is_ascii_whitespace() || (self.is_kattis && byte == VERTICAL_TAB)
	}

	pub fn words(self, text: &[u8]) -> impl Iterator<Item = &[u8]> {
		text.split(move |&byte| self.is_blank(byte)).filter(|word| !word.is_empty())
	}

	/// The runs of blanks, with `None` for each word.
	fn blanks(self, text: &[u8]) -> impl Iterator<Item = Option<&[u8]>> {
		let runs = text.chunk_by(move |&one, &next| self.is_blank(one) == self.is_blank(next));
		runs.map(move |run| if self.is_blank(run[0]) { Some(run) } else { None })
	}

	fn allows(self, expected: &[u8], found: &[u8]) -> bool {
		if expected == found || (self.ignores_case && expected.eq_ignore_ascii_case(found)) {
			return true;
		}
		let (Some(expected), Some(found)) = (number(expected), number(found)) else { return false };
		// The slack keeps an error of just the tolerance from failing by a rounding.
		let slack = if self.is_kattis { 1.0 } else { 1.0 + 1e-6 };
		let is_within = |limit: f64| (expected - found).abs() <= limit * slack;
		self.absolute.is_some_and(is_within)
			|| self.relative.is_some_and(|share| is_within(share * expected.abs()))
	}
}

impl fmt::Display for Comparison {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		out.write_str(match self.spacing {
			Spacing::Exact => "exact output",
			Spacing::Free => "tokens",
			Spacing::Kept => "tokens with exact spacing",
		})?;
		if self.ignores_case {
			out.write_str(" in either letter case")?;
		}
		self.absolute.or(self.relative).map_or(Ok(()), |error| write!(out, ", tolerance {error}"))
	}
}

/// The flag that would accept the output, if the texts differ only in the last digits of real
/// numbers.
fn sufficient_tolerance(expected: &[u8], found: &[u8]) -> Option<String> {
	let words = |text| Comparison::tokens().words(text);
	if words(expected).count() != words(found).count() {
		return None;
	}
	let mut worst: f64 = 0.0;
	for (one, other) in words(expected).zip(words(found)).filter(|(one, other)| one != other) {
		if !one.contains(&b'.') && !other.contains(&b'.') {
			return None;
		}
		worst = worst.max((number(one)? - number(other)?).abs() / number(one)?.abs().max(1.0));
	}
	if worst > ROUNDING {
		return None;
	}
	let exponent = worst.log10().ceil().max(-9.0);
	Some(format!("--tolerance 1e{exponent}"))
}

fn number(word: &[u8]) -> Option<f64> {
	std::str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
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

//! What a problem is. Each module here says all that the judge knows about one, and no answer
//! comes from the submissions.

pub mod battleship;
mod egocentrics;
pub mod io_speed;
mod magic_squares;
mod statement;
pub mod workloads;

use crate::system::{choose, files, Result, Rng};
use std::io::{self, Write};

pub const ALL: [&BuiltIn; 3] =
	[&egocentrics::PROBLEM, &magic_squares::PROBLEM, &battleship::PROBLEM];

pub const BENCHES: [&workloads::Bench; 3] =
	[&egocentrics::BENCH, &magic_squares::BENCH, &io_speed::BENCH];

pub type Generate = fn(kind: &str, Amount, &mut Rng, &mut dyn Write) -> io::Result<()>;
/// Judges an output for an input by the rules, or says which rule it breaks.
pub type Checker = fn(input: &str, output: &str) -> Result<()>;

pub struct BuiltIn {
	pub name: &'static str,
	/// The kinds of input that any right program must handle, the default first.
	pub kinds: &'static [Kind],
	/// The kinds of input that `judge stress` uses only on request.
	pub rare_kinds: &'static [Kind],
	pub generate: Generate,
	pub size: Size,
	/// A right output, found in the most obvious way, or why the input has none.
	pub reference: fn(input: &str) -> Result<String>,
	/// The rules that judge an output, for a problem with many right outputs.
	pub checker: Option<Checker>,
	/// Names the first line that departs from the statement, and if asked, one that only makes
	/// the input hard to read.
	pub check_input: fn(input: &str, with_pitfalls: bool) -> Result<()>,
	/// The saved cases that depart from the statement on purpose.
	pub beyond_statement: &'static [&'static str],
	/// The flag with which our submission checks the data that a user may have typed into it.
	pub self_check: Option<&'static str>,
	/// Valid inputs that are simpler than a generated one, the boldest first.
	pub simplify: fn(input: &str) -> Vec<String>,
}

/// A kind of generated input: its name, and what it is.
pub type Kind = (&'static str, &'static str);

#[derive(Clone, Copy)]
pub struct Amount {
	pub size: usize,
	pub cases: usize,
}

/// What `Amount` means for a problem.
pub struct Size {
	pub meaning: &'static str,
	/// The size that `judge gen` takes by default.
	pub usual: usize,
	/// The largest size that `judge stress` tries.
	pub stress: usize,
	pub max: usize,
	/// Whether an input is a list of cases of that size.
	pub has_cases: bool,
}

pub fn find(name: &str) -> Option<&'static BuiltIn> {
	ALL.into_iter().find(|problem| problem.name == name)
}

/// An input as text, up to the Ctrl-Z or the padding at which our submissions stop.
pub fn read_input(path: &std::path::Path) -> Result<String> {
	let mut text = files::read_text(path)?;
	text.truncate(text.find(['\x1A', '\0']).unwrap_or(text.len()));
	Ok(text)
}

impl BuiltIn {
	pub fn kind(&self, name: &str) -> Result<&'static str> {
		let names = self.kinds.iter().chain(self.rare_kinds).map(|&(name, _)| name);
		choose("kind", Some(name), names, |name| name)
	}

	pub fn text(&self, kind: &str, amount: Amount, rng: &mut Rng) -> String {
		in_memory(|output| (self.generate)(kind, amount, rng, output))
	}
}

fn in_memory(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
	let mut bytes = Vec::new();
	write(&mut bytes).expect("writing to memory cannot fail");
	String::from_utf8_lossy(&bytes).into_owned()
}

/// The next word as a number of at most 32 bits.
fn next_number<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<i64> {
	let word = words.next().ok_or("the input is cut short")?;
	let number = word.parse::<i32>().map_err(|_| format!("\"{word:.20}\" is no 32-bit number"));
	number.map(i64::from)
}

fn next_count<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<usize> {
	usize::try_from(next_number(words)?).map_err(|_| "a count is negative".into())
}

fn write_spaced(row: &[i64], output: &mut dyn Write) -> io::Result<()> {
	let end = |index: usize| if index + 1 < row.len() { ' ' } else { '\n' };
	row.iter().enumerate().try_for_each(|(index, value)| write!(output, "{value}{}", end(index)))
}

/// Simpler lists of cases: half of them, all but one, or one case made simpler.
fn simpler_lists<T: Clone + PartialEq>(cases: &[T], simplify: fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
	let mut lists = Vec::new();
	if cases.len() > 1 {
		let (front, back) = cases.split_at(cases.len() / 2);
		lists.extend([front.to_vec(), back.to_vec()]);
		lists.extend((0..cases.len()).map(|index| [&cases[..index], &cases[index + 1..]].concat()));
	}
	// A fault that needs many cases is about their number, not their contents.
	if cases.len() > 3 {
		return lists;
	}
	for (index, case) in cases.iter().enumerate() {
		let with = |simpler| [&cases[..index], &[simpler], &cases[index + 1..]].concat();
		lists.extend(simplify(case).into_iter().filter(|simpler| simpler != case).map(with));
	}
	lists
}

#[cfg(test)]
#[path = "../../../tests/unit/problems.rs"]
mod tests;

//! Reads an input line by line, as a statement describes it, to find where it first departs.

use crate::system::Result;
use std::ops::RangeInclusive;

/// The lines that are not blank, each with its number.
pub struct Lines<'a>(Box<dyn Iterator<Item = (usize, &'a str)> + 'a>);

impl<'a> Lines<'a> {
	pub fn of(input: &'a str) -> Lines<'a> {
		Lines(Box::new((1..).zip(input.lines()).filter(|(_, line)| !line.trim().is_empty())))
	}

	/// Gives the next line to `check`, and names it in the complaint.
	pub fn next<T>(&mut self, check: impl FnOnce(&str) -> Result<T>) -> Result<T> {
		let (number, line) = self.0.next().ok_or("the lines end before the last case does")?;
		check(line).map_err(|complaint| format!("line {number}: {complaint}"))
	}

	/// Reads a line with one number.
	pub fn count(&mut self, range: RangeInclusive<i64>) -> Result<usize> {
		Ok(self.next(|line| numbers(line, 1, range))? as usize)
	}

	pub fn end(mut self) -> Result<()> {
		let Some((number, _)) = self.0.next() else { return Ok(()) };
		Err(format!("line {number}: data after the last case"))
	}
}

/// Checks for so many numbers within `range`, and returns the last.
pub fn numbers(line: &str, count: usize, range: RangeInclusive<i64>) -> Result<i64> {
	let (min, max) = range.clone().into_inner();
	let mut found = 0;
	let mut last = 0;
	for word in line.split_whitespace() {
		let number = word.parse().ok().filter(|number| range.contains(number));
		last =
			number.ok_or_else(|| format!("{word:.20}, expected a number from {min} to {max}"))?;
		found += 1;
	}
	if found != count {
		let noun = if found == 1 { "number" } else { "numbers" };
		return Err(format!("{found} {noun}, expected {count}"));
	}
	Ok(last)
}

//! Not Quite Magic Squares.

use super::statement::{numbers, Lines};
use super::workloads::{workload, Bench, Rival, Source::*, Workload};
use super::{in_memory, next_count, next_number, simpler_lists, write_spaced};
use super::{Amount, BuiltIn, Kind, Size};
use crate::system::{Result, Rng};
use std::io::{self, Write};
use std::{array::from_fn, ops::RangeInclusive};

pub const PROBLEM: BuiltIn = BuiltIn {
	name: "magic_squares",
	kinds: KINDS,
	rare_kinds: SPACED_KINDS,
	generate,
	size: Size { meaning: MEANING, usual: 10, stress: 200, max: 1_000_000_000, has_cases: false },
	reference,
	checker: None,
	check_input,
	beyond_statement: &["free-form-32-bit.in"],
	self_check: None,
	simplify,
};

pub const BENCH: Bench = Bench {
	name: PROBLEM.name,
	generate,
	workloads: WORKLOADS,
	rivals: &[
		Rival { name: "idiomatic", extension: "rs", source: SIMPLE },
		Rival { name: "C++", extension: "cpp", source: include_str!("baseline.cpp") },
	],
};

const MEANING: &str = "the number of squares";

const SIMPLE: &str = include_str!("../../../simple/magic_squares.rs");
const SAMPLE: &str = include_str!("../../../../testdata/magic_squares/sample.in");

const WORKLOADS: &[Workload] = &[
	workload("ordinary", "35,000 squares", Generated("random", 35_000, 1)),
	workload("tenfold", "350,000 squares", Generated("random", 350_000, 1)),
	workload("signed", "ordinary, with negative entries", Generated("signed", 35_000, 1)),
	workload("free-form", "50,000 squares with single spaces", Generated("free-form", 50_000, 1)),
	workload("free-signed", "the same, with negative entries", Generated("free-signed", 45_000, 1)),
	workload("32-bit", "the same, with any 32-bit entries", Generated("maximum", 22_000, 1)),
	workload("crlf", "ordinary, with CRLF", Crlf("random", 35_000, 1)),
	workload("sample", "the sample alone, where start-up dominates", Given(SAMPLE)),
];

const KINDS: &[Kind] = &[
	("random", "entries from 0 to 10,000, in seven-column fields"),
	("ties", "entries from 0 to 5, so that many are equal"),
	("signed", "entries from -10,000 to 10,000"),
	("touching", "entries that fill their fields, so that the fields touch"),
];
const SPACED_KINDS: &[Kind] = &[
	("free-form", "like random, with one space between entries"),
	("free-signed", "like signed, with one space between entries"),
	("maximum", "any 32-bit entries, with one space between them"),
];

fn generate(kind: &str, amount: Amount, rng: &mut Rng, output: &mut dyn Write) -> io::Result<()> {
	let (entries, layout) = match kind {
		"ties" => (0..=1, Layout::Fields),
		"signed" => (-10_000..=9_996, Layout::Fields),
		"touching" => (-999_999..=9_999_995, Layout::Fields),
		"free-form" => (0..=9_996, Layout::Spaced),
		"free-signed" => (-10_000..=9_996, Layout::Spaced),
		"maximum" => (i32::MIN.into()..=i64::from(i32::MAX) - 4, Layout::Spaced),
		_ => (0..=9_996, Layout::Fields),
	};
	write(&mut (0..amount.size).map(|_| Puzzle::random(entries.clone(), rng)), layout, output)
}

const SIDE: usize = 10;
const FIELD_WIDTH: usize = 7;
const RAISES: [i64; 3] = [1, 2, 4];

type Square = [[i64; SIDE]; SIDE];
type Place = (usize, usize);

#[derive(Clone, Copy)]
enum Layout {
	Fields,
	Spaced,
}

/// A magic square, and where to add 1, 2 and 4.
#[derive(Clone, Debug, PartialEq)]
struct Puzzle {
	magic: Square,
	raised: [Place; 3],
}

impl Puzzle {
	fn random(entries: RangeInclusive<i64>, rng: &mut Rng) -> Puzzle {
		let mut magic = turned(from_fn(|_| rng.within(entries.clone())));
		let place = |rng: &mut Rng| (rng.below(SIDE), rng.below(SIDE));
		for _ in 0..SIDE * SIDE {
			let (top, left) = place(rng);
			let (bottom, right) = place(rng);
			// Two opposite corners gain what the other two lose, which changes no line's sum.
			let gain = entries.end() - magic[top][left].max(magic[bottom][right]);
			let loss = magic[top][right].min(magic[bottom][left]) - entries.start();
			let amount = rng.within(0..=gain.min(loss));
			magic[top][left] += amount;
			magic[bottom][right] += amount;
			magic[top][right] -= amount;
			magic[bottom][left] -= amount;
		}
		loop {
			let raised = [place(rng), place(rng), place(rng)];
			if raised[0] != raised[1] && raised[0] != raised[2] && raised[1] != raised[2] {
				return Puzzle { magic, raised };
			}
		}
	}

	fn square(&self) -> Square {
		let mut square = self.magic;
		for ((row, column), raise) in self.raised.into_iter().zip(RAISES) {
			square[row][column] += raise;
		}
		square
	}

	/// The brute force: tries every choice of three rows, and of three columns.
	fn solve(square: &Square) -> Option<Puzzle> {
		let lines_to_lower = |sums: [i64; SIDE]| {
			let mut choices =
				(0..SIDE.pow(3)).map(|code| [code % SIDE, code / SIDE % SIDE, code / SIDE / SIDE]);
			choices.find(|lines| {
				let mut sums = sums;
				for (&line, raise) in lines.iter().zip(RAISES) {
					sums[line] -= raise;
				}
				sums.iter().all(|&sum| sum == sums[0])
			})
		};
		let rows = lines_to_lower(square.map(|row| row.iter().sum()))?;
		let columns = lines_to_lower(from_fn(|column| square.iter().map(|row| row[column]).sum()))?;
		let raised: [Place; 3] = from_fn(|index| (rows[index], columns[index]));
		let mut magic = *square;
		for ((row, column), raise) in raised.into_iter().zip(RAISES) {
			magic[row][column] -= raise;
		}
		Some(Puzzle { magic, raised })
	}

	fn answer(&self) -> String {
		let places = self.raised.map(|(row, column)| format!("{:<8}{}\n", row + 1, column + 1));
		format!("{}\n{}\n", self.magic[0].iter().sum::<i64>(), places.concat())
	}

	fn simpler(&self) -> Vec<Puzzle> {
		let first_row = self.magic[0];
		let mut squares = [0, 1].map(|value| [[value; SIDE]; SIDE]).to_vec();
		squares.extend(first_row.map(|value| [[value; SIDE]; SIDE]));
		squares.extend([turned(first_row.map(|value| value / 2)), turned(first_row)]);
		let weight = |square: &Square| {
			let entries = square.as_flattened();
			let size: i64 = entries.iter().map(|entry| entry.abs()).sum();
			(entries.iter().any(|&entry| entry != entries[0]), size)
		};
		squares.retain(|square| weight(square) < weight(&self.magic));
		squares.into_iter().map(|magic| Puzzle { magic, raised: self.raised }).collect()
	}
}

/// The magic square whose rows are `first_row`, each turned one step further.
fn turned(first_row: [i64; SIDE]) -> Square {
	from_fn(|row| from_fn(|column| first_row[(row + column) % SIDE]))
}

type Puzzles<'a> = &'a mut dyn ExactSizeIterator<Item = Puzzle>;

fn write(puzzles: Puzzles, layout: Layout, output: &mut dyn Write) -> io::Result<()> {
	writeln!(output, "{}", puzzles.len())?;
	for row in puzzles.flat_map(|puzzle| puzzle.square()) {
		match layout {
			Layout::Fields => {
				row.iter().try_for_each(|entry| write!(output, "{entry:FIELD_WIDTH$}"))?;
				writeln!(output)?;
			}
			Layout::Spaced => write_spaced(&row, output)?,
		}
	}
	Ok(())
}

/// The line's ten numbers, if it is laid out in fields.
fn fields(line: &str) -> Option<Vec<&str>> {
	let line = line.trim_end();
	let (indentation, rest) = line.split_at_checked(line.len().checked_sub(SIDE * FIELD_WIDTH)?)?;
	let field = |index: usize| {
		let number = rest.get(index * FIELD_WIDTH..(index + 1) * FIELD_WIDTH)?.trim_start();
		number.parse::<i32>().ok()?;
		Some(number)
	};
	if !indentation.trim().is_empty() {
		return None;
	}
	(0..SIDE).map(field).collect()
}

fn parse(input: &str) -> Result<Vec<Puzzle>> {
	let split = |line| fields(line).unwrap_or_else(|| line.split_whitespace().collect());
	let words = &mut input.lines().flat_map(split);
	let count = next_count(words)?;
	let read_puzzle = |number: usize| {
		let mut square = Square::default();
		for entry in square.as_flattened_mut() {
			*entry = next_number(words)?;
		}
		Puzzle::solve(&square).ok_or(format!("no +1, +2 and +4 explain square {number}"))
	};
	(1..=count).map(read_puzzle).collect()
}

fn check_input(input: &str, with_pitfalls: bool) -> Result<()> {
	let mut lines = Lines::of(input);
	let check = |line: &str| match fields(line) {
		Some(_) if with_pitfalls && line.split_whitespace().count() < SIDE => {
			Err("fields touch, so they cannot be split at spaces as scanf does".into())
		}
		Some(_) => Ok(()),
		None => numbers(line, SIDE, -999_999..=9_999_999)
			.and(Err("the numbers are not in seven-column fields".into())),
	};
	for _ in 0..SIDE * lines.count(0..=i32::MAX.into())? {
		lines.next(check)?;
	}
	lines.end()
}

fn reference(input: &str) -> Result<String> {
	Ok(parse(input)?.iter().map(Puzzle::answer).collect())
}

fn simplify(input: &str) -> Vec<String> {
	let is_in_fields = input.lines().skip(1).all(|line| fields(line).is_some());
	let layout = if is_in_fields { Layout::Fields } else { Layout::Spaced };
	let lists = simpler_lists(&parse(input).unwrap_or_default(), Puzzle::simpler);
	let text = |list: Vec<Puzzle>| in_memory(|output| write(&mut list.into_iter(), layout, output));
	lists.into_iter().map(text).collect()
}

#[cfg(test)]
#[path = "../../../../tests/unit/magic_squares.rs"]
mod tests;

//! City of Egocentrics.

use super::statement::{numbers, Lines};
use super::workloads::{workload, Bench, Rival, Source::*, Workload};
use super::{in_memory, next_count, next_number, simpler_lists, write_spaced};
use super::{Amount, BuiltIn, Kind, Size};
use crate::system::{Result, Rng};
use std::io::{self, Write};
use std::{fmt::Write as _, ops::RangeInclusive};

pub const PROBLEM: BuiltIn = BuiltIn {
	name: "egocentrics",
	kinds: KINDS,
	rare_kinds: RARE_KINDS,
	generate,
	size: Size { meaning: "a city's side", usual: 100, stress: 100, max: 2_000, has_cases: true },
	reference,
	checker: None,
	check_input,
	beyond_statement: &["empty-city.in", "negative-values.in"],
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

const SIMPLE: &str = include_str!("../../../simple/egocentrics.rs");
const SAMPLE: &str = include_str!("../../../../testdata/egocentrics/sample.in");
const STATED_SIZE: usize = 100;
const STATED_VALUES: RangeInclusive<i64> = 0..=10_000;

const WORKLOADS: &[Workload] = &[
	workload("ordinary", "500 cities of N = 100", Generated("random", 100, 500)),
	workload("tenfold", "5,000 cities of N = 100", Generated("random", 100, 5_000)),
	workload("tiny", "400,000 cities of N = 1 to 5", Generated("mixed", 5, 400_000)),
	workload(
		"digits",
		"20,000 cities of N = 5 to 39, values 0 to 9",
		Generated("digits", 39, 20_000),
	),
	workload("zeros", "100 all-zero cities, where output dominates", Generated("zeros", 100, 100)),
	workload("crlf", "ordinary, with CRLF", Crlf("random", 100, 500)),
	workload("sample", "the sample alone, where start-up dominates", Given(SAMPLE)),
];

const KINDS: &[Kind] = &[
	("random", "values from 0 to 10,000"),
	("ties", "values from 0 to 2, so that many sums tie"),
	("maximum", "values of 9,999 and 10,000: the largest sums"),
	("zeros", "all zero: the worst-case output"),
	("mirrored", "symmetric cities, where large sums tie"),
	("mixed", "random cities of every size up to N"),
];

const RARE_KINDS: &[Kind] = &[
	("signed", "values from -2 to 2, beyond the statement"),
	("digits", "cities of every size from 5 up to N, with values from 0 to 9"),
];

fn generate(kind: &str, amount: Amount, rng: &mut Rng, output: &mut dyn Write) -> io::Result<()> {
	let Amount { size, cases } = amount;
	let city = |_| match kind {
		"ties" => random(size, 0..=2, rng),
		"maximum" => random(size, 9_999..=10_000, rng),
		"zeros" => random(size, 0..=0, rng),
		"mirrored" => mirrored(size, rng),
		"mixed" => random(size - rng.below(size), STATED_VALUES, rng),
		"digits" => random(size - rng.below(size.saturating_sub(4)), 0..=9, rng),
		"signed" => random(size, -2..=2, rng),
		_ => random(size, STATED_VALUES, rng),
	};
	write((0..cases).map(city), output)
}

type City = Vec<Vec<i64>>;

fn random(size: usize, values: RangeInclusive<i64>, rng: &mut Rng) -> City {
	(0..size).map(|_| (0..size).map(|_| rng.within(values.clone())).collect()).collect()
}

fn mirrored(size: usize, rng: &mut Rng) -> City {
	let source = random(size, STATED_VALUES, rng);
	let fold = |index: usize| index.min(size - 1 - index);
	let value = |row, column| source[fold(row).min(fold(column))][fold(row).max(fold(column))];
	(0..size).map(|row| (0..size).map(|column| value(row, column)).collect()).collect()
}

fn write(cities: impl ExactSizeIterator<Item = City>, output: &mut dyn Write) -> io::Result<()> {
	writeln!(output, "{}", cities.len())?;
	for city in cities {
		writeln!(output, "{}", city.len())?;
		city.iter().try_for_each(|row| write_spaced(row, output))?;
	}
	Ok(())
}

fn parse(input: &str) -> Result<Vec<City>> {
	let words = &mut input.split_whitespace();
	let count = next_count(words)?;
	let read_city = |_| {
		let size = next_count(words)?;
		(0..size).map(|_| (0..size).map(|_| next_number(words)).collect()).collect()
	};
	(0..count).map(read_city).collect()
}

/// A step of so many rows down, and columns to the right.
type Step = (isize, isize);
const DIRECTIONS: [(char, Step); 4] = [('H', (0, 1)), ('V', (1, 0)), ('D', (1, 1)), ('A', (1, -1))];

fn check_input(input: &str, _: bool) -> Result<()> {
	let mut lines = Lines::of(input);
	for _ in 0..lines.count(0..=i32::MAX.into())? {
		let size = lines.count(1..=STATED_SIZE as i64)?;
		for _ in 0..size {
			lines.next(|line| numbers(line, size, STATED_VALUES))?;
		}
	}
	lines.end()
}

fn reference(input: &str) -> Result<String> {
	let mut output = String::new();
	for city in parse(input)? {
		for (letter, (down, right)) in DIRECTIONS {
			let [after, before] = [1, -1].map(|way| carried_sums(&city, (way * down, way * right)));
			let _ = writeln!(output, "{letter}");
			for (row, column) in cells(&city).filter(|&(y, x)| after[y][x] == before[y][x]) {
				let _ = writeln!(output, "{row} {column}");
			}
		}
	}
	Ok(output)
}

type Place = (usize, usize);

fn cells(city: &City) -> impl Iterator<Item = Place> {
	let size = city.len();
	(0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

fn next_place(city: &City, (row, column): Place, (down, right): Step) -> Option<Place> {
	let row = row.checked_add_signed(down)?;
	let column = column.checked_add_signed(right)?;
	if row >= city.len() || column >= city.len() {
		return None;
	}
	Some((row, column))
}

/// For each cell, the sum of the cells beyond it. Each builds on its neighbour's.
fn carried_sums(city: &City, (down, right): Step) -> City {
	let mut sums = city.clone();
	let far_end_first =
		|index: usize, step: isize| if step > 0 { city.len() - 1 - index } else { index };
	for (row, column) in cells(city) {
		let row = far_end_first(row, down);
		let column = far_end_first(column, right);
		let next = next_place(city, (row, column), (down, right));
		sums[row][column] = next.map_or(0, |(row, column)| sums[row][column] + city[row][column]);
	}
	sums
}

fn simplify(input: &str) -> Vec<String> {
	let lists = simpler_lists(&parse(input).unwrap_or_default(), simpler_cities);
	lists.into_iter().map(|cities| in_memory(|output| write(cities.into_iter(), output))).collect()
}

fn simpler_cities(city: &City) -> Vec<City> {
	let size = city.len();
	let mut cities: Vec<City> = Vec::new();
	// Corners, and the middle, which keeps a symmetric city's centres.
	for kept in [size / 2, size - size / 8, size.saturating_sub(2), size.saturating_sub(1)] {
		let cut = size - kept;
		for (top, left) in [(0, 0), (0, cut), (cut, 0), (cut, cut), (cut / 2, cut / 2)] {
			let rows = city[top..top + kept].iter();
			cities.push(rows.map(|row| row[left..left + kept].to_vec()).collect());
		}
	}
	cities.retain(|city| !city.is_empty());
	cities.dedup();
	// Zero or halve the whole city, then a row, then (where there are few) a cell.
	let mut regions = vec![(0..size, 0..size)];
	regions.extend((0..size).map(|row| (row..row + 1, 0..size)));
	if size <= 12 {
		regions.extend(cells(city).map(|(y, x)| (y..y + 1, x..x + 1)));
	}
	for (rows, columns) in regions {
		for divisor in [i64::MAX, 2] {
			let mut simpler = city.clone();
			let values = simpler[rows.clone()].iter_mut().flat_map(|row| &mut row[columns.clone()]);
			for value in values {
				*value /= divisor;
			}
			cities.push(simpler);
		}
	}
	cities
}

#[cfg(test)]
#[path = "../../../../tests/unit/egocentrics.rs"]
mod tests;

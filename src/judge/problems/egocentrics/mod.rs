//! City of Egocentrics.

use super::statement::{numbers, Lines};
use super::workloads::{crlf, generated, sample, Workload};
use super::{in_memory, kind, next_count, next_number, on_request, simpler_lists, write_spaced};
use super::{Amount, Kind, Problem, Size};
use crate::system::{Result, Rng};
use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::RangeInclusive;

pub const PROBLEM: Problem = Problem {
	name: "egocentrics",
	kinds: KINDS,
	size: Size {
		meaning: "N, a city's side",
		usual: STATED_SIZE,
		stress: STATED_SIZE,
		max: 2_000,
		max_cases: 1_000_000_000,
	},
	reference,
	checker: None,
	audit,
	beyond_statement: &["empty-city.in", "negative-values.in"],
	self_check: None,
	simplify,
	workloads: WORKLOADS,
	rivals: &[
		("idiomatic", "rs", include_str!("idiomatic.rs")),
		("C++", "cpp", include_str!("baseline.cpp")),
	],
};

const STATED_SIZE: usize = 100;
const STATED_VALUES: RangeInclusive<i64> = 0..=10_000;

const WORKLOADS: &[Workload] = &[
	generated("ordinary", "500 cities of N = 100", "random", [100, 500]),
	generated("tenfold", "5,000 cities of N = 100", "random", [100, 5_000]),
	generated("tiny", "400,000 cities of N = 1 to 5", "mixed", [5, 400_000]),
	generated("zeros", "100 all-zero cities, where output dominates", "zeros", [100, 100]),
	crlf([100, 500]),
	sample(include_str!("../../../../testdata/egocentrics/sample.in")),
];

const KINDS: &[Kind] = &[
	kind("random", "values from 0 to 10,000", |amount, rng, output| {
		write_random(amount, STATED_VALUES, rng, output)
	}),
	kind("ties", "values from 0 to 2, so that many sums tie", |amount, rng, output| {
		write_random(amount, 0..=2, rng, output)
	}),
	kind("maximum", "values of 9,999 and 10,000: the largest sums", |amount, rng, output| {
		write_random(amount, 9_999..=10_000, rng, output)
	}),
	kind("zeros", "all zero: the worst-case output", |amount, rng, output| {
		write_random(amount, 0..=0, rng, output)
	}),
	kind("mirrored", "symmetric cities, where large sums tie", |amount, rng, output| {
		write_cities((0..amount.cases).map(|_| mirrored(amount.size, rng)), output)
	}),
	kind("mixed", "random cities of every size up to N", |amount, rng, output| {
		let city = |_| random(amount.size - rng.below(amount.size), STATED_VALUES, rng);
		write_cities((0..amount.cases).map(city), output)
	}),
	on_request("signed", "values from -2 to 2, beyond the statement", |amount, rng, output| {
		write_random(amount, -2..=2, rng, output)
	}),
];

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

fn write_random(
	amount: Amount,
	values: RangeInclusive<i64>,
	rng: &mut Rng,
	output: &mut dyn Write,
) -> io::Result<()> {
	write_cities((0..amount.cases).map(|_| random(amount.size, values.clone(), rng)), output)
}

fn write_cities(
	cities: impl ExactSizeIterator<Item = City>,
	output: &mut dyn Write,
) -> io::Result<()> {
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

/// Rows down, and columns to the right.
type Step = (isize, isize);
const DIRECTIONS: [(char, Step); 4] = [('H', (0, 1)), ('V', (1, 0)), ('D', (1, 1)), ('A', (1, -1))];

fn audit(input: &str, _: bool) -> Result<()> {
	let mut lines = Lines::of(input);
	for _ in 0..lines.count(0..=i32::MAX.into())? {
		let size = lines.count(1..=STATED_SIZE as i64)?;
		for _ in 0..size {
			lines.next(|line| numbers(line.split_whitespace(), size, STATED_VALUES))?;
		}
	}
	lines.end()
}

fn reference(input: &str) -> Result<String> {
	let mut output = String::new();
	for city in parse(input)? {
		let side_sums = if city.len() <= STATED_SIZE { walked_sums } else { carried_sums };
		for (letter, (down, right)) in DIRECTIONS {
			let (after, before) =
				(side_sums(&city, (down, right)), side_sums(&city, (-down, -right)));
			let _ = writeln!(output, "{letter}");
			for (row, column) in
				cells(&city).filter(|&(row, column)| after[row][column] == before[row][column])
			{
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
	let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
	(row < city.len() && column < city.len()).then_some((row, column))
}

/// For each cell, the sum of the cells beyond it: the brute force, which walks to the edge.
fn walked_sums(city: &City, step: Step) -> City {
	let mut sums = city.clone();
	for place in cells(city) {
		let walk = std::iter::successors(Some(place), |&place| next_place(city, place, step));
		sums[place.0][place.1] = walk.skip(1).map(|(row, column)| city[row][column]).sum();
	}
	sums
}

/// The same in O(N^2), for cities too large to walk: each cell builds on its neighbour's sum.
fn carried_sums(city: &City, step: Step) -> City {
	let mut sums = city.clone();
	let far_end_first =
		|index: usize, step: isize| if step > 0 { city.len() - 1 - index } else { index };
	for (row, column) in cells(city) {
		let place = (far_end_first(row, step.0), far_end_first(column, step.1));
		let next = next_place(city, place, step);
		sums[place.0][place.1] =
			next.map_or(0, |(row, column)| sums[row][column] + city[row][column]);
	}
	sums
}

fn simplify(input: &str) -> Vec<String> {
	let lists = simpler_lists(&parse(input).unwrap_or_default(), simpler_cities);
	lists
		.into_iter()
		.map(|cities| in_memory(|output| write_cities(cities.into_iter(), output)))
		.collect()
}

fn simpler_cities(city: &City) -> Vec<City> {
	let size = city.len();
	let mut cities: Vec<City> = Vec::new();
	// Corners, and the middle, which keeps a symmetric city's centres.
	for kept in [size / 2, size - size / 8, size.saturating_sub(2), size.saturating_sub(1)] {
		let cut = size - kept;
		for (top, left) in [(0, 0), (0, cut), (cut, 0), (cut, cut), (cut / 2, cut / 2)] {
			cities.push(
				city[top..top + kept].iter().map(|row| row[left..left + kept].to_vec()).collect(),
			);
		}
	}
	cities.retain(|city| !city.is_empty());
	cities.dedup();
	// Zero or halve the whole city, then a row, then (where there are few) a cell.
	let mut regions = vec![(0..size, 0..size)];
	regions.extend((0..size).map(|row| (row..row + 1, 0..size)));
	regions.extend(
		cells(city).filter(|_| size <= 12).map(|(row, column)| (row..row + 1, column..column + 1)),
	);
	for (rows, columns) in regions {
		for divisor in [i64::MAX, 2] {
			let mut simpler = city.clone();
			let values = simpler[rows.clone()].iter_mut().flat_map(|row| &mut row[columns.clone()]);
			values.for_each(|value| *value /= divisor);
			cities.push(simpler);
		}
	}
	cities
}

#[cfg(test)]
#[path = "../../../../tests/unit/egocentrics.rs"]
mod tests;

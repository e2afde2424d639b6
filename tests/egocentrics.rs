mod common;
#[allow(dead_code)]
#[path = "../src/bin/egocentrics.rs"]
mod submission;

use common::rng::Rng;
use common::two_paths::TwoPaths;
use common::*;
use std::ops::RangeInclusive;
use submission::{text::Reader, vector::Avx2};

const NAME: &str = "egocentrics";

type City = Vec<Vec<i64>>;

fn random_city(size: usize, values: RangeInclusive<i64>, rng: &mut Rng) -> City {
	(0..size).map(|_| (0..size).map(|_| rng.within(values.clone())).collect()).collect()
}

fn text_of(cities: &[City]) -> String {
	let line = |row: &Vec<i64>| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
	let city =
		|city: &City| format!("{}\n{}", city.len(), city.iter().map(line).collect::<String>());
	format!("{}\n{}", cities.len(), cities.iter().map(city).collect::<String>())
}

fn brute_force(cities: &[City]) -> String {
	let mut output = String::new();
	for city in cities {
		let value = |row: i64, column: i64| {
			city.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)
		};
		let size = city.len() as i64;
		for (letter, down, right) in [('H', 0, 1), ('V', 1, 0), ('D', 1, 1), ('A', 1, -1)] {
			output += &format!("{letter}\n");
			for (row, column) in (0..size * size).map(|cell| (cell / size, cell % size)) {
				let side = |way: i64| {
					(1..)
						.map_while(|step| {
							value(row + way * step * down, column + way * step * right)
						})
						.sum::<i64>()
				};
				if side(1) == side(-1) {
					output += &format!("{row} {column}\n");
				}
			}
		}
	}
	output
}

const PATHS: TwoPaths = TwoPaths(|input, output, is_vector| {
	let avx2 = Avx2::detect().filter(|_| is_vector);
	format!("{:?}", Reader::new(avx2).answer_cities(input, output))
});

/// Cities of many sizes whose numbers have every length, and tie often.
fn varied_cities(rng: &mut Rng, count: usize, max_size: usize) -> Vec<City> {
	let city = |_| {
		let (least, scale) =
			(rng.pick(&[0, 0, 0, -1]), rng.pick(&[1, 37, 4_321, 49_999, 499_999, 500_000]));
		let city = random_city(rng.below(max_size + 1), least..=2, rng);
		city.iter().map(|row| row.iter().map(|value| value * scale).collect()).collect()
	};
	(0..count).map(city).collect()
}

#[test]
fn both_paths_match_a_brute_force() {
	for seed in 0..200 {
		let cities =
			varied_cities(&mut Rng::new(seed, 0), 8, if seed % 10 == 0 { 110 } else { 20 });
		PATHS.assert_give(&brute_force(&cities), text_of(&cities).as_bytes(), &[usize::MAX]);
	}
}

#[test]
fn planted_centres_are_found_among_large_values() {
	let rng = &mut Rng::new(1, 0);
	let mut city = random_city(101, 0..=10_000, rng);
	for row in 0..50 {
		city[100 - row][30] = city[row][30];
		city[20][100 - row] = city[20][row];
	}
	let output = answer(NAME, text_of(&[city.clone()])).clean();
	let (horizontal, rest) = output.split_once('V').unwrap();
	assert!(horizontal.contains("\n20 50\n") && rest.contains("\n50 30\n"));
	assert_eq!(output, brute_force(&[city]));
}

#[test]
fn a_read_may_end_at_any_byte_of_any_form() {
	let rng = &mut Rng::new(2, 0);
	let cities = [
		random_city(9, 0..=2, rng),
		random_city(6, 99_999..=100_000, rng),
		random_city(2, -1..=1, rng),
	];
	let expected = brute_force(&cities);
	PATHS.assert_a_read_may_end_anywhere(&expected, &text_of(&cities));
}

#[test]
fn a_full_buffer_may_end_at_any_byte() {
	let cities = vec![random_city(13, 9_999..=10_000, &mut Rng::new(3, 0)); 160];
	let (text, expected) = (text_of(&cities), brute_force(&cities));
	assert!(text.len() > 1 << 17);
	for padding in 0..130 {
		PATHS.assert_give(&expected, (" ".repeat(padding) + &text).as_bytes(), &[usize::MAX]);
	}
}

#[test]
fn both_paths_treat_any_damaged_byte_alike() {
	let rng = &mut Rng::new(4, 0);
	let text = text_of(&[
		random_city(5, 0..=999, rng),
		random_city(5, 0..=999_999, rng),
		random_city(7, 0..=1, rng),
	])
	.into_bytes();
	for place in 0..text.len() {
		for byte in
			(0..=255).filter(|&byte: &u8| place % 40 == 0 || b"7 -+/:x\0\x1A\xB0".contains(&byte))
		{
			PATHS.assert_agree_when_damaged(&text, place, byte);
		}
	}
}

#[test]
fn the_largest_city_does_not_overflow() {
	for value in ["1000000 ", "-1000000 ", "999999 "] {
		let output = answer(NAME, format!("1 2000 {}", value.repeat(2000 * 2000))).clean();
		// Equal values balance only in the middle of a line of odd length.
		assert!(output.starts_with("H\nV\nD\n0 1999\n1 1998\n"));
		assert_eq!(output.lines().count(), 4 + 2 * 2000);
	}
}

#[test]
fn bad_input_names_the_city_and_keeps_earlier_answers() {
	let padding = "1 ".repeat(100);
	for (second_city, complaint) in [
		("2001", "expected a size from 0 to 2000, found \"2001\""),
		("-1", "expected a size from 0 to 2000, found \"-1\""),
		("2 1 2 x", "row 1: column 0: expected a value from -1000000 to 1000000, found \"x\""),
		("2 1 1000001", "found \"1000001\""),
		("2 1 100000000", "found \"100000000\""),
		("2 1 18446744073709551617", "found \"18446744073709551617\""),
		("2 1 2.5", "found \"2.5\""),
		("2 1 3-4", "found \"3-4\""),
		("2 1 - 4", "found \"-\""),
		("2 1 \u{2212}4", "found U+2212, a typographic dash or minus"),
		("2000", "found the end of the input"),
	] {
		let printed = answer(NAME, format!("2\n0\n{second_city} {padding}"))
			.complains(1, &["city 2: ", complaint]);
		assert_eq!(printed, "H\nV\nD\nA\n");
	}
	answer(NAME, "99999999999\n").complains(1, &["the number of cases", "99999999999"]);
}

#[test]
fn ordinary_cities_take_the_fast_paths() {
	let text = text_of(&vec![random_city(100, 0..=10_000, &mut Rng::new(5, 0)); 10]);
	for text in [text.replace('\n', "\r\n"), text] {
		for avx2 in [None, Avx2::detect()] {
			let mut reader = Reader::new(avx2);
			reader.answer_cities(&mut text.as_bytes(), &mut Vec::new()).unwrap();
			assert!(reader.in_bulk > 99_000, "{}", reader.in_bulk);
			#[cfg(target_arch = "x86_64")]
			if let Some(avx2) = reader.avx2 {
				assert_eq!((avx2.converted, avx2.solved), (reader.in_bulk, 10));
			}
		}
	}
	assert_eq!(Avx2::detect().is_some(), has_avx2());
}

#[test]
fn a_short_row_is_named_as_the_likely_cause() {
	for (input, code) in [
		("1\n2\n1 2\n3\n", 1),
		("2\n2\n1 2\n3\n2\n5000 6\n7 8\n", 1),
		("2\n2\n1 2\n3\n2\n1 6\n7 8\n", 0),
	] {
		answer(NAME, input).complains(code, &["a count or a row is probably wrong"]);
	}
}

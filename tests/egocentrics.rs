mod common;

use common::batch::{with_probes, Forms};
use common::rng::Rng;
use common::*;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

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

static FORMS: LazyLock<Forms> = LazyLock::new(|| Forms::build(NAME));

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
fn all_forms_match_a_brute_force() {
	for seed in 0..40 {
		let (count, max_size) = match seed % 10 {
			0 => (8, 110),
			1 => (2_000, 6),
			_ => (25, 20),
		};
		let cities = varied_cities(&mut Rng::new(seed, 0), count, max_size);
		assert!(FORMS.answer(text_of(&cities)).clean() == brute_force(&cities), "seed {seed}");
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
	let output = FORMS.answer(text_of(&[city.clone()])).clean();
	let (horizontal, rest) = output.split_once('V').unwrap();
	assert!(horizontal.contains("\n20 50\n") && rest.contains("\n50 30\n"));
	assert_eq!(output, brute_force(&[city]));
}

#[cfg(unix)]
#[test]
fn a_read_may_end_at_any_byte_of_any_form() {
	let rng = &mut Rng::new(2, 0);
	let cities = [
		random_city(9, 0..=2, rng),
		random_city(6, 99_999..=100_000, rng),
		random_city(2, -1..=1, rng),
	];
	let expected = brute_force(&cities);
	FORMS.assert_a_read_may_end_anywhere(&expected, &text_of(&cities));
}

#[test]
fn a_full_buffer_may_end_at_any_byte() {
	let cities = vec![random_city(13, 9_999..=10_000, &mut Rng::new(3, 0)); 160];
	FORMS.assert_a_buffer_may_end_anywhere(&brute_force(&cities), &text_of(&cities), 64);
}

#[test]
fn all_forms_treat_any_damaged_byte_alike() {
	let rng = &mut Rng::new(4, 0);
	let text = text_of(&[
		random_city(5, 0..=999, rng),
		random_city(5, 0..=999_999, rng),
		random_city(7, 0..=1, rng),
	]);
	FORMS.assert_agree_when_damaged(&text, 150);
}

#[test]
fn the_largest_city_does_not_overflow() {
	for value in ["-1000000 ", "999999 "] {
		let output = FORMS.answer(format!("1 2000 {}", value.repeat(2000 * 2000))).clean();
		// Equal values balance only in the middle of a line of odd length.
		assert!(output.starts_with("H\nV\nD\n0 1999\n1 1998\n"));
		assert_eq!(output.lines().count(), 4 + 2 * 2000);
	}
}

#[test]
fn what_follows_the_last_row_is_never_added_to_it() {
	let city = "0 ".repeat(1001 * 1000) + &"999999 ".repeat(1001);
	let path = scratch("spare lanes").join("input");
	std::fs::write(&path, format!("1 1001 {city}{}", "99999999 ".repeat(40))).unwrap();
	let output = FORMS.answer_with(&[text(&path)], "").complains(0, &["surplus"]);
	assert!(output.contains("\n999 1000\n1000 500\nV\n"));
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
		("2 1 \u{2212}4", "found \"\u{2212}4\", which is not plain ASCII"),
		("2 1 1\u{202F}000", "not plain ASCII"),
		("2 1 1\u{2007}000", "not plain ASCII"),
		("2 1 1\u{BB}2", "not plain ASCII"),
		("2000", "found the end of the input"),
	] {
		let printed = FORMS
			.answer(format!("2\n0\n{second_city} {padding}"))
			.complains(1, &["city 2: ", complaint]);
		assert_eq!(printed, "H\nV\nD\nA\n");
	}
	FORMS.answer("1000000000\n").complains(1, &["city 1: "]);
	FORMS.answer("1000000001\n").complains(1, &["the number of cases"]);
	let padded = |length: usize| FORMS.answer(format!("1 1 +{}\n", "0".repeat(length - 1))).code;
	assert_eq!([padded(64), padded(65)], [Some(0), Some(1)]);
	FORMS.answer("99999999999\n").complains(1, &["the number of cases", "99999999999"]);
}

#[test]
fn ordinary_cities_take_the_fast_paths() {
	let source = read("src/bin/egocentrics.rs");
	let probes = [
		("io.integer(-MAX_VALUE, MAX_VALUE)", 'c'),
		("let inside = load(strip.inside);", 'v'),
		("let mut odd_bytes: u8 = 0;", 'b'),
		("let mut along_row = [0; LANES];", 'p'),
		("let cells = &cells[..SIZE * SIZE];", 's'),
	];
	let full = with_probes("egocentrics probed", &source, &probes);
	let plain = with_probes("egocentrics plain probed", &forms::plain(&source).unwrap(), &probes);
	let rng = &mut Rng::new(5, 0);
	// Between them, these have values of every length up to six digits.
	let mut cities =
		Vec::from([9, 999, 10_000, 999_999].map(|most| random_city(96, 0..=most, rng)));
	cities.extend((0..500).map(|index| random_city(1 + index % 5, 0..=10_000, rng)));
	let text = text_of(&cities);
	for text in [text.replace('\n', "\r\n"), text] {
		for (program, is_vector) in [(&full, has_avx2()), (&plain, false)] {
			let trace = run(command_at(program).write_stdin(&*text)).says(0, &[]).stderr;
			let count = |letter: char| trace.matches(letter).count();
			assert!(count('c') < 1_000, "{} values were read one by one", count('c'));
			assert_eq!(count(if is_vector { 'v' } else { 'p' }), 4 * 96 * 96 / 8);
			assert_eq!((count('b') == 0, count('s')), (is_vector, 500));
		}
	}
}

#[test]
fn numbers_that_were_converted_too_early_are_still_reported() {
	let many = "1\n5\n".repeat(100);
	FORMS.answer(format!("50\n{many}")).complains(0, &["surplus"]);
	FORMS.answer(format!("300\n{many}02001\n{many}")).complains(1, &["city 101: ", "\"02001\""]);
}

#[test]
fn a_short_row_is_named_as_the_likely_cause() {
	for (input, code) in [
		("1\n2\n1 2\n3\n", 1),
		("2\n2\n1 2\n3\n2\n5000 6\n7 8\n", 1),
		("2\n2\n1 2\n3\n2\n1 6\n7 8\n", 0),
	] {
		FORMS.answer(input).complains(code, &["a count or a row is probably wrong"]);
	}
}

mod common;
#[allow(dead_code)]
#[path = "../src/bin/magic_squares.rs"]
mod submission;

use common::rng::Rng;
use common::two_paths::TwoPaths;
use common::*;
use std::ops::RangeInclusive;
use submission::{text::Reader, vector::Avx2};

const NAME: &str = "magic_squares";
const FIELD_VALUES: RangeInclusive<i64> = -999_999..=9_999_995;

/// A square with its planted answer.
struct Planted {
	entries: [i64; 100],
	answer: String,
}

/// Ten numbers of mixed lengths, in a shuffled Latin square, with three entries raised.
fn plant(values: RangeInclusive<i64>, rng: &mut Rng) -> Planted {
	let numbers: [i64; 10] =
		std::array::from_fn(|_| rng.within(values.clone()) / rng.pick(&[1, 1, 1, 100, 100_000]));
	let [mut rows, mut columns] = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]; 2];
	rng.shuffle(&mut rows);
	rng.shuffle(&mut columns);
	let mut entries: [i64; 100] =
		std::array::from_fn(|cell| numbers[(rows[cell / 10] + columns[cell % 10]) % 10]);
	// Drawn from a 2 x 2 block half the time, so that they often share a row or a column.
	let mut cells: Vec<usize> =
		if rng.below(2) == 0 { vec![88, 89, 98, 99] } else { (0..100).collect() };
	rng.shuffle(&mut cells);
	let mut answer = format!("{}\n", numbers.iter().sum::<i64>());
	for (cell, raise) in cells.into_iter().zip([1, 2, 4]) {
		entries[cell] += raise;
		answer += &format!("{:<8}{}\n", cell / 10 + 1, cell % 10 + 1);
	}
	Planted { entries, answer: answer + "\n" }
}

fn in_fields(row: &[i64]) -> String {
	row.iter().map(|entry| format!("{entry:7}")).collect::<String>() + "\n"
}

fn spaced(row: &[i64]) -> String {
	row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// The input and the expected output.
fn case(
	count: usize,
	values: RangeInclusive<i64>,
	seed: u64,
	layout: impl Fn(&[i64]) -> String,
) -> (String, String) {
	let rng = &mut Rng::new(seed, 0);
	let squares: Vec<Planted> = (0..count).map(|_| plant(values.clone(), rng)).collect();
	let rows: String =
		squares.iter().flat_map(|square| square.entries.chunks(10)).map(layout).collect();
	(format!("{count}\n{rows}"), squares.iter().map(|square| &*square.answer).collect())
}

const PATHS: TwoPaths = TwoPaths(|input, output, is_vector| {
	let avx2 = Avx2::detect().filter(|_| is_vector);
	format!("{:?}", Reader::new(avx2).answer_squares(input, output, false))
});

#[test]
fn both_paths_find_planted_answers_in_every_layout() {
	let any_32_bits = i32::MIN.into()..=i64::from(i32::MAX) - 4;
	let alternating = |row: &[i64]| if row[0] % 2 == 0 { in_fields(row) } else { spaced(row) };
	for (input, expected) in [
		case(300, 0..=1, 1, in_fields),
		case(300, FIELD_VALUES, 2, in_fields),
		case(300, -999_999..=-999_000, 3, in_fields),
		case(300, FIELD_VALUES, 4, alternating),
		case(300, any_32_bits.clone(), 5, spaced),
		case(300, any_32_bits.clone(), 6, |row| spaced(row).replace('\n', " ")),
		case(300, any_32_bits.clone(), 7, |row| spaced(&row[..3]) + &spaced(&row[3..])),
		case(300, any_32_bits, 8, |row| {
			row.iter().map(|entry| format!("{entry:+14}")).collect::<String>() + "\n"
		}),
	] {
		PATHS.assert_give(&expected, input.as_bytes(), &[usize::MAX]);
	}
}

#[test]
fn a_read_may_end_at_any_byte_of_any_form() {
	let (input, expected) = case(2, FIELD_VALUES, 9, in_fields);
	PATHS.assert_a_read_may_end_anywhere(&expected, &input);
}

#[test]
fn a_full_buffer_may_end_at_any_byte() {
	let (input, expected) = case(190, FIELD_VALUES, 10, in_fields);
	assert!(input.len() > 1 << 17);
	for padding in 0..720 {
		PATHS.assert_give(&expected, (" ".repeat(padding) + &input).as_bytes(), &[usize::MAX]);
	}
}

#[test]
fn both_paths_treat_any_damaged_byte_alike() {
	for (values, line_end) in [(FIELD_VALUES, "\n"), (FIELD_VALUES, "\r\n"), (0..=9_999_995, "\n")]
	{
		let text = case(1, values, 11, in_fields).0.replace('\n', line_end).into_bytes();
		for place in 0..text.len() {
			// Every byte in the first line and at the end; elsewhere, one of each class.
			let is_thorough = place < 80 || place + 10 > text.len();
			for byte in
				(0..=255).filter(|byte| is_thorough || b"07 -+/:x\t\r\n\0\x1A\xB0".contains(byte))
			{
				PATHS.assert_agree_when_damaged(&text, place, byte);
			}
		}
	}
}

#[test]
fn a_line_that_only_starts_like_fields_is_read_as_words() {
	// Its first 70 columns would make ten fields, the first two touching.
	let mut row = [100_000; 10];
	row[0] = 12_345_678;
	let rows = (0..10).map(|turn| {
		let mut turned = row;
		turned.rotate_right(turn);
		turned[5] += [0, 1, 2, 4, 0, 0, 0, 0, 0, 0][turn];
		format!("      {}", spaced(&turned))
	});
	let input = format!("1\n{}", rows.collect::<String>());
	for size in [1, usize::MAX] {
		PATHS.assert_give(
			"13245678\n2       6\n3       6\n4       6\n\n",
			input.as_bytes(),
			&[size],
		);
	}
}

#[test]
fn seven_columns_follows_the_statement() {
	let output = run(command(NAME).arg("--seven-columns").write_stdin(sample(NAME).0)).clean();
	assert!(
		output.starts_with("   2001\n      1      1\n      3      2\n      5      3\n\n   2001\n")
	);
	let (input, expected) = case(50, -5..=5, 12, in_fields);
	let widened = expected.lines().map(|line| {
		line.split_whitespace().map(|word| format!("{word:>7}")).collect::<String>() + "\n"
	});
	assert_eq!(
		run(command(NAME).arg("--seven-columns").write_stdin(input)).clean(),
		widened.collect::<String>()
	);
}

#[test]
fn an_unexplained_square_is_named_and_earlier_answers_are_kept() {
	let (first, expected) = case(1, 0..=99, 13, in_fields);
	let raises: [&[(usize, i64)]; 6] = [
		&[],
		&[(0, 1), (11, 2)],
		&[(0, 1), (11, 3), (22, 3)],
		&[(0, 8), (11, -1)],
		&[(0, 1), (11, 2), (22, 14)],
		&[(0, 1), (11, 2), (22, 4), (33, 5), (34, -5)],
	];
	for raises in raises {
		let mut entries = [5; 100];
		raises.iter().for_each(|&(cell, raise)| entries[cell] += raise);
		let input =
			format!("2{}{}", &first[1..], entries.chunks(10).map(in_fields).collect::<String>());
		assert_eq!(
			answer(NAME, input).complains(1, &["square 2: expected sums that +1, +2 and +4"]),
			expected
		);
	}
}

#[test]
fn a_bad_entry_is_located() {
	let padding = " 1".repeat(100);
	for entry in ["2147483648", "-2147483649", "12x", "1-"] {
		let input = format!("1\n1 2 {entry}{padding}\n");
		answer(NAME, input).complains(1, &["square 1: row 1: column 3: expected an entry", entry]);
	}
}

#[test]
fn ordinary_squares_take_the_fast_paths() {
	// Several buffers' worth. Only the last square may be too near the end for them.
	let counts = |input: &str, avx2: Option<Avx2>| {
		let mut reader = Reader::new(avx2);
		reader.answer_squares(&mut input.as_bytes(), &mut Vec::new(), false).unwrap();
		(reader.by_vector, reader.in_bulk)
	};
	let (fields, free_form) =
		(case(500, 0..=9_999, 14, in_fields).0, case(500, 0..=9_999, 14, spaced).0);
	assert!(counts(&fields, None).1 >= 497 && counts(&free_form, Avx2::detect()).1 >= 497);
	for input in [fields.replace('\n', "\r\n"), fields, case(500, FIELD_VALUES, 15, in_fields).0] {
		assert_eq!(counts(&input, Avx2::detect()).0 >= 497, has_avx2());
	}
}

#[test]
fn a_short_row_is_named_as_the_likely_cause() {
	let input = sample(NAME).0.replacen("    252", "", 1);
	let refusal = answer(NAME, input);
	assert!(refusal.stderr.len() < 120, "{}", refusal.stderr);
	refusal.complains(1, &["square 1: ", "a count or a row is probably wrong"]);
}

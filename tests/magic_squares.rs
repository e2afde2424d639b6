mod common;

use common::batch::{with_probes, Forms};
use common::rng::Rng;
use common::*;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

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

static FORMS: LazyLock<Forms> = LazyLock::new(|| Forms::build(NAME));

#[test]
fn all_forms_find_planted_answers_in_every_layout() {
	let any_32_bits = i32::MIN.into()..=i64::from(i32::MAX) - 4;
	let alternating = |row: &[i64]| if row[0] % 2 == 0 { in_fields(row) } else { spaced(row) };
	for (input, expected) in [
		case(300, 0..=1, 1, in_fields),
		case(300, FIELD_VALUES, 2, in_fields),
		case(300, -999_999..=-999_000, 3, in_fields),
		case(300, FIELD_VALUES, 4, alternating),
		case(300, -9_999_999..=9_999_995, 16, spaced),
		// Its full fields touch short ones, and so look like long entries.
		case(300, 999_990..=1_000_200, 17, in_fields),
		case(300, any_32_bits.clone(), 5, spaced),
		case(300, any_32_bits.clone(), 6, |row| spaced(row).replace('\n', " ")),
		case(300, any_32_bits.clone(), 7, |row| spaced(&row[..3]) + &spaced(&row[3..])),
		case(300, any_32_bits, 8, |row| {
			row.iter().map(|entry| format!("{entry:+14}")).collect::<String>() + "\n"
		}),
	] {
		assert_eq!(FORMS.answer(input).clean(), expected);
	}
}

#[cfg(unix)]
#[test]
fn a_read_may_end_at_any_byte_of_any_form() {
	let (input, expected) = case(2, FIELD_VALUES, 9, in_fields);
	FORMS.assert_a_read_may_end_anywhere(&expected, &input);
}

#[test]
fn a_full_buffer_may_end_at_any_byte() {
	let (input, expected) = case(190, FIELD_VALUES, 10, in_fields);
	FORMS.assert_a_buffer_may_end_anywhere(&expected, &input, 71);
}

#[test]
fn all_forms_treat_any_damaged_byte_alike() {
	for text in [
		case(3, FIELD_VALUES, 11, in_fields).0.replace('\n', "\r\n"),
		case(3, 0..=999_995, 11, in_fields).0,
		case(3, -2_000_000_000..=2_000_000_000, 11, spaced).0,
	] {
		FORMS.assert_agree_when_damaged(&text, 80);
	}
}

/// A damaged entry mostly spoils the sums, which would hide a fast path that misreads it.
#[test]
fn no_fast_path_takes_an_entry_that_only_resembles_the_right_one() {
	for (right, wrong) in [
		(5, "4294967301"),
		(5, "10000000005"),
		(5, "    --5"),
		(-5, "    --5"),
		(-5, "   -  5"),
		(-5, "    !-5"),
		(0, "      -"),
		(0, "      @"),
		(5, "      E"),
		(10, "      :"),
		(105, "    1 5"),
	] {
		let mut entries = [right; 100];
		for (cell, raise) in [(0, 1), (11, 2), (22, 4)] {
			entries[cell] += raise;
		}
		for (layout, old) in [
			(in_fields as fn(&[i64]) -> String, format!("{right:7}\n")),
			(spaced, format!("{right}\n")),
		] {
			let square: String = entries.chunks(10).map(layout).collect();
			let new = if old.len() > 7 { wrong } else { wrong.trim() };
			let damaged = square.replacen(&old, &format!("{new}\n"), 1);
			FORMS.answer(format!("3\n{square}{damaged}{square}")).complains(1, &["square 2: "]);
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
	assert_eq!(FORMS.answer(input).clean(), "13245678\n2       6\n3       6\n4       6\n\n");
}

#[test]
fn seven_columns_follows_the_statement() {
	let output = FORMS.answer_with(&["--seven-columns"], sample(NAME).0).clean();
	assert!(
		output.starts_with("   2001\n      1      1\n      3      2\n      5      3\n\n   2001\n")
	);
	for path in ["src/bin/magic_squares.rs", "src/simple/magic_squares.rs"] {
		let source = replaced(&read(path), "COLUMNS: bool = false", "COLUMNS: bool = true");
		let edited = with_probes("seven columns", &forms::short(&source), &[]);
		assert_eq!(run(command_at(&edited).write_stdin(sample(NAME).0)).clean(), output);
	}
	let (input, expected) = case(50, -5..=5, 12, in_fields);
	let widened = expected.lines().map(|line| {
		line.split_whitespace().map(|word| format!("{word:>7}")).collect::<String>() + "\n"
	});
	assert_eq!(FORMS.answer_with(&["--seven-columns"], input).clean(), widened.collect::<String>());
}

#[test]
fn an_entry_that_is_raised_twice_is_printed_twice() {
	let mut entries = [5; 100];
	entries[0] += 1 + 4;
	entries[12] += 2;
	let input = format!("1\n{}", entries.chunks(10).map(in_fields).collect::<String>());
	assert_eq!(FORMS.answer(input).clean(), "50\n1       1\n2       3\n1       1\n\n");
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
			FORMS.answer(input).complains(1, &["square 2: expected sums that +1, +2 and +4"]),
			expected
		);
	}
}

#[test]
fn a_bad_entry_is_located() {
	let padding = " 1".repeat(100);
	for entry in ["2147483648", "-2147483649", "12x", "1-"] {
		let input = format!("1\n1 2 {entry}{padding}\n");
		FORMS.answer(input).complains(1, &["square 1: row 1: column 3: expected an entry", entry]);
	}
}

#[test]
fn ordinary_squares_take_the_fast_paths() {
	let source = read("src/bin/magic_squares.rs");
	let probes = [("let mut filled = 0;", 'c'), ("Some(end - BEHIND)", 'p')];
	let full = with_probes("magic probed", &source, &probes);
	let plain = with_probes("magic plain probed", &forms::plain(&source).unwrap(), &probes);
	let fields = case(500, 0..=9_999, 14, in_fields).0;
	for (input, is_in_fields) in [
		(fields.replace('\n', "\r\n"), true),
		(fields, true),
		(case(500, -9_999..=9_999, 15, in_fields).0, true),
		(case(500, 0..=9_999, 14, spaced).0, false),
		(case(500, -9_999..=9_999, 14, spaced).0, false),
		(case(500, -2_000_000_000..=2_000_000_000, 14, spaced).0, false),
	] {
		for (program, is_vector) in [(&full, is_in_fields && has_avx2()), (&plain, false)] {
			let trace = run(command_at(program).write_stdin(&*input)).says(0, &[]).stderr;
			// The last square is left to `main`, and so may be one that a read has cut.
			assert!(trace.matches('c').count() < 50, "{trace}");
			assert_eq!(trace.matches('p').count() < 50, is_vector, "{trace}");
		}
	}
}

#[test]
fn a_short_row_is_named_as_the_likely_cause() {
	let input = sample(NAME).0.replacen("    252", "", 1);
	let refusal = FORMS.answer(input);
	assert!(refusal.stderr.len() < 120, "{}", refusal.stderr);
	refusal.complains(1, &["square 1: ", "a count or a row is probably wrong"]);
}

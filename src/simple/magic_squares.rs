//! Not Quite Magic Squares (ACM East Central Regional 1987, problem 4), in a page.
//!
//! Every row and column of a 10 x 10 square had the same sum, until 1 was added to one entry, 2 to
//! another and 4 to a third. Print that sum and the three places, laid out as in the sample.
//!
//! Only the twenty line sums matter. Together the rows exceed ten magic sums by 7, which gives the
//! magic sum. Since 1, 2 and 4 are different bits, the excess of a line, read in binary, says which
//! of the altered entries lie on it, even when they share a row or a column.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};
use std::num::ParseIntError;

/// Set to `true` for a judge that wants its output right-justified in seven columns, as the
/// statement says. The sample is flush left.
const SEVEN_COLUMNS: bool = false;

const SIZE: usize = 10;
const FIELD_WIDTH: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
	let mut input = String::new();
	io::stdin().read_to_string(&mut input)?;
	let mut numbers = input.trim_start_matches('\u{FEFF}').lines().flat_map(numbers_in);
	let mut next_number = || numbers.next().ok_or("the input is cut short");
	let mut output = BufWriter::new(io::stdout());

	for _square in 0..next_number()?? {
		let mut rows = [0; SIZE];
		let mut columns = [0; SIZE];
		for row in &mut rows {
			for column in &mut columns {
				let entry = i64::from(next_number()??);
				*row += entry;
				*column += entry;
			}
		}
		let total: i64 = rows.iter().sum();
		let magic = (total - 7) / 10;
		if total != 10 * magic + 7 || rows.iter().chain(&columns).any(|&sum| sum < magic) {
			return Err("no +1, +2 and +4 explain a square".into());
		}
		let width = if SEVEN_COLUMNS { FIELD_WIDTH } else { 0 };
		writeln!(output, "{:1$}", magic, width)?;
		for raise in [1, 2, 4] {
			let line_among = |sums: &[i64]| {
				sums.iter().position(|sum| (sum - magic) & raise != 0).ok_or("a raise is missing")
			};
			let row = line_among(&rows)? + 1;
			let column = line_among(&columns)? + 1;
			if SEVEN_COLUMNS {
				writeln!(output, "{:7}{:7}", row, column)?;
			} else {
				writeln!(output, "{:<8}{}", row, column)?;
			}
		}
		writeln!(output)?;
	}
	Ok(output.flush()?)
}

/// Entries that fill their seven-column fields touch, so a line of such fields is cut by width.
fn numbers_in(line: &str) -> Vec<Result<i32, ParseIntError>> {
	if let Some(start) = line.trim_end().len().checked_sub(SIZE * FIELD_WIDTH) {
		let field = |index| line.get(start + index * FIELD_WIDTH..)?.get(..FIELD_WIDTH);
		let fields = (0..SIZE).map(|index| field(index).unwrap_or("").trim_start().parse());
		let entries: Vec<_> = fields.collect();
		if line.bytes().take(start).all(|byte| byte <= b' ') && entries.iter().all(Result::is_ok) {
			return entries;
		}
	}
	line.split_ascii_whitespace().map(str::parse).collect()
}

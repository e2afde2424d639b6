//! Not Quite Magic Squares as most Rust programmers would write it. Fields must not touch.

use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
	let input = io::read_to_string(io::stdin())?;
	let mut numbers = input.split_ascii_whitespace().map(str::parse::<i64>);
	let mut output = BufWriter::new(io::stdout().lock());
	for _ in 0..numbers.next().ok_or("no count")?? {
		let mut rows = [0; 10];
		let mut columns = [0; 10];
		for row in &mut rows {
			for column in &mut columns {
				let entry = numbers.next().ok_or("no entry")??;
				*row += entry;
				*column += entry;
			}
		}
		let magic = (rows.iter().sum::<i64>() - 7) / 10;
		writeln!(output, "{magic}")?;
		for bit in [1, 2, 4] {
			let place = |sums: &[i64]| {
				sums.iter().position(|sum| (sum - magic) & bit != 0).ok_or("no place")
			};
			writeln!(output, "{:<8}{}", place(&rows)? + 1, place(&columns)? + 1)?;
		}
		writeln!(output)?;
	}
	Ok(output.flush()?)
}

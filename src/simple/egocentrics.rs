//! City of Egocentrics (UVa 11620), in a page.
//!
//! In an N x N grid, list the cells whose row (H), column (V), diagonal (D) or antidiagonal (A)
//! adds up to the same amount on both sides of the cell.
//!
//! Give every line a balance that starts as the line's total, and take off twice each value that
//! we walk past. On reaching a cell, the balance is what lies after it, minus what lies before it,
//! plus the cell itself. So the cell is a centre exactly when the balance equals its value. Reading
//! order walks along all lines at once, and the four directions differ only in which line a cell
//! is on. That takes O(N^2) time.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
	let mut input = String::new();
	io::stdin().read_to_string(&mut input)?;
	let mut words = input.trim_start_matches('\u{FEFF}').split_ascii_whitespace();
	let mut next_word = || words.next().ok_or("the input is cut short");
	let mut output = BufWriter::new(io::stdout());

	for _city in 0..next_word()?.parse::<usize>()? {
		let size = usize::from(next_word()?.parse::<u16>()?);
		let mut cells = Vec::new();
		for _ in 0..size * size {
			cells.push(i64::from(next_word()?.parse::<i32>()?));
		}
		print_centres(&mut output, "H", &cells, size, |row, _| row)?;
		print_centres(&mut output, "V", &cells, size, |_, column| column)?;
		print_centres(&mut output, "D", &cells, size, |row, column| size + column - row)?;
		print_centres(&mut output, "A", &cells, size, |row, column| row + column)?;
	}
	Ok(output.flush()?)
}

/// Prints the centres in one direction. `line_of` numbers its lines, from a cell's row and column.
fn print_centres(
	output: &mut impl Write,
	heading: &str,
	cells: &[i64],
	size: usize,
	line_of: impl Fn(usize, usize) -> usize,
) -> io::Result<()> {
	writeln!(output, "{}", heading)?;
	let mut balances = vec![0; 2 * size];
	for row in 0..size {
		for column in 0..size {
			balances[line_of(row, column)] += cells[row * size + column];
		}
	}
	for row in 0..size {
		for column in 0..size {
			let value = cells[row * size + column];
			let balance = &mut balances[line_of(row, column)];
			if *balance == value {
				writeln!(output, "{} {}", row, column)?;
			}
			*balance -= 2 * value;
		}
	}
	Ok(())
}

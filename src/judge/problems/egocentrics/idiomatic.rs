//! City of Egocentrics as most Rust programmers would write it.

use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
	let input = io::read_to_string(io::stdin())?;
	let mut words = input.split_ascii_whitespace();
	let mut output = BufWriter::new(io::stdout().lock());
	for _ in 0..words.next().ok_or("no count")?.parse::<usize>()? {
		let size: usize = words.next().ok_or("no size")?.parse()?;
		let cells: Vec<i32> =
			words.by_ref().take(size * size).map(str::parse).collect::<Result<_, _>>()?;
		print_centres(&mut output, "H", &cells, size, |row, _| row)?;
		print_centres(&mut output, "V", &cells, size, |_, column| column)?;
		print_centres(&mut output, "D", &cells, size, |row, column| size + column - row)?;
		print_centres(&mut output, "A", &cells, size, |row, column| row + column)?;
	}
	Ok(output.flush()?)
}

fn print_centres(
	output: &mut impl Write,
	heading: &str,
	cells: &[i32],
	size: usize,
	line: impl Fn(usize, usize) -> usize,
) -> io::Result<()> {
	writeln!(output, "{heading}")?;
	let mut balances = vec![0; 2 * size];
	for row in 0..size {
		for column in 0..size {
			balances[line(row, column)] += cells[row * size + column];
		}
	}
	for row in 0..size {
		for column in 0..size {
			let value = cells[row * size + column];
			let balance = &mut balances[line(row, column)];
			if *balance == value {
				writeln!(output, "{row} {column}")?;
			}
			*balance -= 2 * value;
		}
	}
	Ok(())
}

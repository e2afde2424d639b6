//! The template's two jobs, as most Rust programmers would write them.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
	let input = io::read_to_string(io::stdin())?;
	let mut words = input.split_ascii_whitespace();
	let job = words.next();
	let numbers = words.skip(1).map(|word| word.parse::<i64>().expect("a number"));
	let mut output = BufWriter::new(io::stdout().lock());
	if job == Some("xor") {
		writeln!(output, "{}", numbers.fold(0, |all, number| all ^ number))?;
	} else {
		for number in numbers {
			writeln!(output, "{}", number + 1)?;
		}
	}
	output.flush()
}

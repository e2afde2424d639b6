//! The template's jobs, as most Rust programmers would write them.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
	let input = io::read_to_string(io::stdin())?;
	let mut words = input.split_ascii_whitespace();
	let job = words.next();
	let parse = |word: &str| word.parse::<i64>().expect("a number");
	let mut words = words.skip(1);
	let mut output = BufWriter::new(io::stdout().lock());
	if job == Some("xor") {
		writeln!(output, "{}", words.map(parse).fold(0, |all, number| all ^ number))?;
	} else if job == Some("words") {
		let mut all = 0;
		while let (Some(word), Some(number)) = (words.next(), words.next()) {
			all ^= word.len() as i64 + parse(number);
		}
		writeln!(output, "{all}")?;
	} else if job == Some("vector") {
		let numbers: Vec<i64> = words.map(parse).collect();
		for number in numbers.iter().rev() {
			write!(output, "{number} ")?;
		}
		writeln!(output)?;
	} else {
		for number in words.map(parse) {
			writeln!(output, "{}", number + 1)?;
		}
	}
	output.flush()
}

//! The benchmark of the templates: how fast they read and print.

use super::workloads::Source::{Generated, Given};
use super::workloads::{workload, Bench, Rival, Workload};
use super::Amount;
use crate::system::Rng;
use std::io::{self, Write};

const COUNT: usize = 2_000_000;

pub const BENCH: Bench = Bench {
	name: "template",
	generate,
	workloads: &[
		workload("xor-small", "XOR of values up to 200,000", Generated("xor small", COUNT, 1)),
		workload("xor-large", "XOR of values up to 10^9", Generated("xor large", COUNT, 1)),
		workload("xor-mixed", "XOR of signed values of 1 to 18 digits", Generated("xor", COUNT, 1)),
		workload("print-small", "xor-small, each plus one", Generated("print small", COUNT, 1)),
		workload("print-large", "xor-large, each plus one", Generated("print large", COUNT, 1)),
		workload("print-mixed", "xor-mixed, each plus one", Generated("print", COUNT, 1)),
		workload(
			"vector",
			"xor-large, as a vector printed backwards",
			Generated("vector large", COUNT, 1),
		),
		workload(
			"words",
			"short words between the values of xor-small",
			Generated("words small", COUNT, 1),
		),
		COMPILING,
	],
	rivals: &[
		Rival { name: "idiomatic", extension: "rs", source: include_str!("plain.rs") },
		Rival { name: "C++", extension: "cpp", source: include_str!("baseline.cpp") },
	],
};

/// The workload in which the compiler is timed, on each Rust program.
pub const COMPILING: Workload = workload("compile", "the time to build it", Given(""));

/// A template with the jobs for its `solve`. `number` opens the call that prints a line of one
/// number, and `list` is what `out!` is given for the vector `numbers`.
pub fn program(template: &str, number: &str, list: &str) -> String {
	let (start, _) = template.split_once("fn solve").unwrap_or_default();
	let (_, end) = template.split_once("fn main").unwrap_or_default();
	let solve = include_str!("solve.rs.txt").replace("PRINT_NUMBER(", number).replace("LIST", list);
	format!("{start}{solve}fn main{end}")
}

/// Writes the job and the count, and then the numbers on one line.
fn generate(kind: &str, amount: Amount, rng: &mut Rng, output: &mut dyn Write) -> io::Result<()> {
	let (job, values) = kind.split_once(' ').unwrap_or((kind, "mixed"));
	writeln!(output, "{job} {}", amount.size)?;
	let mut number = || match values {
		"small" => rng.within(0..=200_000),
		"large" => rng.within(0..=1_000_000_000),
		_ => {
			let least = 10_i64.pow(rng.below(18) as u32);
			rng.pick(&[-1, 1]) * rng.within(least..=10 * least - 1)
		}
	};
	if job == "words" {
		return (0..amount.size / 2).try_for_each(|_| {
			let value = number();
			writeln!(output, "{} {value}", &"abcdefgh"[value as usize % 8..])
		});
	}
	super::write_spaced(&Vec::from_iter((0..amount.size).map(|_| number())), output)
}

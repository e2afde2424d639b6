//! `judge export`

use super::cli::{Args, Command, Outcome, Takes};
use super::target;
use crate::system::{terminal, Result};
use crate::toolchain::export;

pub const COMMAND: Command = Command {
	name: "export",
	summary: "Print a submission as a C file, for UVa",
	operands: "PROBLEM|SOURCE",
	takes: Takes::Program,
	details: "The file holds x86-64 Linux assembly that rustc makes from the Rust source.",
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let place = match args.word(0) {
		Some(word) => target::named(&word, args)?,
		None => None,
	};
	let place = target::source_place(args)
		.or(place)
		.ok_or_else(|| target::unknown(args.word(0).as_deref()))?;
	let text = export::c_file(&place.source)?;
	terminal::emit(|output| output.write_all(text.as_bytes()))?;
	Ok(Outcome::Passed)
}

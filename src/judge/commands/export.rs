//! `judge export`

use super::cli::{Args, Command, Outcome};
use crate::problems;
use crate::system::{terminal, Result};
use crate::toolchain::export;

pub const COMMAND: Command = Command {
	name: "export",
	summary: "Print a submission as a C file, for UVa",
	operands: "PROBLEM",
	details: "The file holds x86-64 Linux assembly that rustc makes from src/bin/PROBLEM.rs.",
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let text = export::c_file(&problems::name(args.word(0).as_deref())?)?;
	terminal::emit(|output| output.write_all(text.as_bytes()))?;
	Ok(Outcome::Passed)
}

//! `judge export`

use super::cli::{Args, Command, Outcome};
use crate::lookup::Request;
use crate::system::{terminal, Result};
use crate::{build::language::RUST, build::Recipe, export, judging::mixing};

pub const COMMAND: Command = Command {
	name: "export",
	summary: "Print a submission as a C file, for UVa",
	operands: "PROBLEM|SOURCE",
	takes_command: true,
	details: "The file holds x86-64 Linux assembly that rustc makes from the Rust source.",
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let groups = Request { languages: &[&RUST], ..args.request() }.groups_of_one()?;
	let source = export::source(groups[0].problem()?.source()?)?;
	let text = export::c_file(&source)?;
	if let Some(fault) = mixing::fault(&Recipe::Text(source))? {
		terminal::warn(&format!("warning: {fault}"));
	}
	terminal::emit(|output| output.write_all(text.as_bytes()))?;
	Ok(Outcome::Passed)
}

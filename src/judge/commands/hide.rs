//! `judge hide`

use super::cli::{Args, Command, Outcome};
use crate::arena::hiding;
use crate::system::flags::{opt, Opt};
use crate::system::{Result, Rng};

const LAYOUTS: Opt = opt("--layouts", "N", "how many").or("180");
const STEPS: Opt = opt("--steps", "N", "of hill climbing, for each").or("40");
const SEED: Opt = opt("--seed", "N", "the same seed gives the same result").or("0");

pub const COMMAND: Command = Command {
	name: "hide",
	summary: "Search for the layouts that our Battleship bot hides in",
	max_words: 0,
	options: &[&[LAYOUTS, STEPS, SEED]],
	details:
		"Prints the lines of LAYOUTS in src/bin/battleship.rs. The defaults give the shipped ones;\n\
		docs/battleship.md has a quicker setting, and what it costs.",
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let count = args.flags.setting(&LAYOUTS, 1..=1_000)?;
	let steps = args.flags.setting(&STEPS, 1..=1_000)?;
	let rng = &mut Rng::new(args.flags.seed(&SEED)?, 0);
	for line in hiding::search(count, steps, rng)?.chunks(6) {
		say!("\t{}", line.iter().map(hiding::code).collect::<Vec<_>>().join(" "));
	}
	Ok(Outcome::Passed)
}

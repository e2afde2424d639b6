//! `judge gen`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes};
use crate::problems::{self, Amount};
use crate::system::{terminal, Result, Rng};

const KIND: Opt = opt("--kind", "KIND", "default: the problem's first");
const SIZE: Opt = opt("--size", "N", "as listed above");
const CASES: Opt = opt("--cases", "N", "the number of cities, for egocentrics (default 1)");
const SEED: Opt = opt("--seed", "N", "the same seed gives the same input (default 1)");

pub const COMMAND: Command = Command {
	name: "gen",
	summary: "Write a seeded input to stdout",
	operands: "PROBLEM",
	takes: Takes::Nothing,
	max_words: 1,
	options: &[KIND, SIZE, CASES, SEED],
	details: list_kinds,
	run,
};

fn list_kinds() -> String {
	let mut text = String::new();
	for problem in problems::ALL {
		let size = &problem.size;
		text +=
			&format!("\n{}: --size is {} (default {})\n", problem.name, size.meaning, size.usual);
		for kind in problem.kinds {
			let mark = if kind.is_standard { "" } else { " *" };
			text += &format!("  {:<11}{}{mark}\n", kind.name, kind.about);
		}
	}
	text + "\n* `judge stress` uses these only when asked."
}

fn run(args: &Args) -> Result<Outcome> {
	let problem = problems::built_in(args.word(0).as_deref())?;
	let kind = args
		.value(&KIND)
		.map_or(Ok(&problem.kinds[0]), |name| problem.kind(&name.to_string_lossy()))?;
	if args.has(&CASES) && problem.size.max_cases == 1 {
		return Err(format!(
			"{} takes no --cases; its --size is {}",
			problem.name, problem.size.meaning
		));
	}
	let amount = Amount {
		size: args.number(&SIZE, 0..=problem.size.max)?.unwrap_or(problem.size.usual),
		cases: args.number(&CASES, 0..=problem.size.max_cases)?.unwrap_or(1),
	};
	let mut rng = Rng::new(args.seed(&SEED)?.unwrap_or(1), 0);
	terminal::emit(|output| (kind.write)(amount, &mut rng, output))?;
	Ok(Outcome::Passed)
}

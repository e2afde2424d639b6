//! `judge gen`

use super::cli::{opt, Args, Command, Opt, Outcome};
use crate::problems::{self, Amount, Problem};
use crate::system::{choose, terminal, Result, Rng};

const KIND: Opt = opt("--kind", "KIND", "default: the problem's first");
const SIZE: Opt = opt("--size", "N", "as listed above");
const CASES: Opt = opt("--cases", "N", "the number of cities, for egocentrics (default 1)");
const SEED: Opt = opt("--seed", "N", "the same seed gives the same input (default 1)");

pub const COMMAND: Command = Command {
	name: "gen",
	summary: "Write a seeded input to stdout",
	operands: "PROBLEM",
	options: &[&[KIND, SIZE, CASES, SEED]],
	list: list_kinds,
	run,
	..Command::PLAIN
};

fn list_kinds() -> String {
	let mut text = String::new();
	for Problem { name, size, kinds, rare_kinds, .. } in problems::ALL {
		text += &format!("\n{name}: --size is {} (default {})\n", size.meaning, size.usual);
		text.extend(kinds.iter().map(|(name, about)| format!("  {name:<13}{about}\n")));
		text.extend(rare_kinds.iter().map(|(name, about)| format!("  {name:<13}{about} *\n")));
	}
	text + "\n* `judge stress` uses these only when asked."
}

fn run(args: &Args) -> Result<Outcome> {
	let problem = choose("built-in problem", args.word(0).as_deref(), problems::ALL, |it| it.name)?;
	let Problem { name, size, kinds, .. } = problem;
	let (usual_kind, _) = kinds[0];
	let kind = problem.kind(args.text(&KIND).as_deref().unwrap_or(usual_kind))?;
	if args.has(&CASES) && !size.has_cases {
		return Err(format!("{name} takes no --cases; its --size is {}", size.meaning));
	}
	let cases = args.number(&CASES, 0..=1_000_000_000)?.unwrap_or(1);
	let amount = Amount { size: args.number(&SIZE, 0..=size.max)?.unwrap_or(size.usual), cases };
	let mut rng = Rng::new(args.seed(&SEED)?.unwrap_or(1), 0);
	terminal::emit(|output| (problem.generate)(kind, amount, &mut rng, output))?;
	Ok(Outcome::Passed)
}

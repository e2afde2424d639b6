//! `judge gen`

use super::cli::{Args, Command, Outcome};
use crate::judging::generator::{self, Generator, Preference};
use crate::problems::{self, Amount, BuiltIn};
use crate::system::flags::{opt, Opt};
use crate::system::{terminal, Result, Rng};

const KIND: Opt = opt("--kind", "KIND", "default: the problem's first");
const SIZE: Opt = opt("--size", "N", "as listed above, or for your own generator");
const CASES: Opt = opt("--cases", "N", "the number of cities, for egocentrics").or("1");
const SEED: Opt = opt("--seed", "N", "the same seed gives the same input").or("1");

pub const COMMAND: Command = Command {
	name: "gen",
	summary: "Write a seeded input to stdout",
	operands: "PROBLEM",
	options: &[&[KIND, SIZE, CASES, SEED]],
	details:
		"Your own problem's gen.* is given the seed, and then any --size. The built-in ones:\n",
	list: list_kinds,
	run,
	..Command::PLAIN
};

fn list_kinds() -> String {
	let mut text = String::new();
	for BuiltIn { name, size, kinds, rare_kinds, .. } in problems::ALL {
		text += &format!("\n{name}: --size is {} (default {})\n", size.meaning, size.usual);
		text.extend(kinds.iter().map(|(name, about)| format!("  {name:<13}{about}\n")));
		text.extend(rare_kinds.iter().map(|(name, about)| format!("  {name:<13}{about} *\n")));
	}
	text + "\n* `judge stress` uses these only when asked."
}

fn run(args: &Args) -> Result<Outcome> {
	let setup = args.request().groups_of_one()?[0].setup()?;
	let seed = args.flags.seed(&SEED)?;
	match Generator::of(&setup, Preference::BuiltIn) {
		Some(Generator::BuiltIn(problem)) => print_built_in(problem, seed, args)?,
		Some(Generator::Users(helper)) => {
			if let Some(flag) = [KIND, CASES].iter().find(|flag| args.flags.has(flag)) {
				return Err(format!("{} is for the built-in generators, not for yours", flag.name));
			}
			let size = args.flags.number(&SIZE, 0..=u64::MAX)?;
			let input = generator::run(helper, &setup, seed, size)?;
			terminal::emit(|output| output.write_all(&input))?;
		}
		None => return Err("there is no generator: save gen.* with the cases".into()),
	}
	Ok(Outcome::Passed)
}

fn print_built_in(problem: &BuiltIn, seed: u64, args: &Args) -> Result<()> {
	let BuiltIn { name, size, kinds, .. } = problem;
	let (usual_kind, _) = kinds[0];
	let kind = problem.kind(args.flags.text(&KIND).as_deref().unwrap_or(usual_kind))?;
	if args.flags.has(&CASES) && !size.has_cases {
		return Err(format!("{name} takes no --cases; its --size is {}", size.meaning));
	}
	let cases = args.flags.setting(&CASES, 0..=1_000_000_000)?;
	let amount =
		Amount { size: args.flags.number(&SIZE, 0..=size.max)?.unwrap_or(size.usual), cases };
	let mut rng = Rng::new(seed, 0);
	terminal::emit(|output| (problem.generate)(kind, amount, &mut rng, output))
}

//! `judge stress`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes, TIME_LIMIT};
use super::settings::{self, BRUTE, CHECKER, TOKENS, TOLERANCE};
use crate::judging::stress::{Failure, Generator, Subject};
use crate::system::{files, process, rng, terminal, Result};
use crate::toolchain::build;
use crate::{judging::verdict, problems};
use std::{path::Path, time::Instant};

const GEN: Opt = opt("--gen", "PROGRAM", "prints an input; its argument is the seed");
const SECONDS: Opt = opt("--seconds", "SECONDS", "how long to look (default 5)");
const RUNS: Opt = opt("--runs", "N", "try this many inputs instead");
const SEED: Opt = opt("--seed", "N", "repeat an earlier search (default: a new one)");
const KIND: Opt = opt("--kind", "KIND,...", "only these kinds; see `judge gen --help`");
const SHRINK: Opt = opt("--shrink-seconds", "N", "how long to shrink a failure (default 10)");
const SAVE: Opt = opt("--save", "DIR", "where a failure goes (default failures/PROBLEM)");

pub const COMMAND: Command = Command {
	name: "stress",
	summary: "Look for an input on which a program fails",
	operands: "[PROBLEM] [SOURCE | -- COMMAND...]",
	takes: Takes::Program,
	options: &[
		GEN, BRUTE, CHECKER, TOKENS, TOLERANCE, SECONDS, RUNS, SEED, KIND, SHRINK, SAVE, TIME_LIMIT,
	],
	details:
		"Generated inputs are checked against a brute force. The smallest failure is printed,\n\
		and saved for `judge test`. A built-in problem brings its own generators and brute force;\n\
		another may keep gen.*, brute.* and check.* in testdata/PROBLEM.",
	run,
	..Command::PLAIN
};

const SHOWN_LINES: usize = 25;

fn run(args: &Args) -> Result<Outcome> {
	let is_free = args.words.is_empty() && args.has(&GEN) && args.program.is_some();
	let name = (!is_free).then(|| problems::name(args.word(0).as_deref())).transpose()?;
	let (seed, name) = (args.seed(&SEED)?.unwrap_or_else(rng::fresh_seed), name.as_deref());
	let (duration, runs) = (args.seconds(&SECONDS, 5.0)?, args.number(&RUNS, 1..=1_000_000_000)?);
	let (shrink_time, generator) = (args.seconds(&SHRINK, 10.0)?, generator(args, name)?);
	let standard = settings::standard(args, name, true)?;
	if standard.problem.is_none() && standard.brute.is_none() && standard.checker.is_none() {
		return Err("there is no brute force: give --brute, or save brute.* with the cases".into());
	}
	let built = args.program.as_ref().map(build::runnable);
	let built = built.unwrap_or_else(|| build::submission(name.unwrap_or_default()));
	let Some(program) = verdict::compiled(built)? else { return Ok(Outcome::Failed) };
	let subject = Subject { program, standard, generator };

	let start = Instant::now();
	let by_time = || start.elapsed().div_duration_f64(duration);
	let done = |tried: u32| runs.map_or_else(by_time, |runs: u32| tried as f64 / runs as f64);
	let (tried, failure) = subject.search(seed, done)?;
	let Some((mut failure, label)) = failure else {
		say!("{tried} of {tried} inputs accepted (seed {seed})");
		return Ok(Outcome::Passed);
	};
	let is_shrunk = subject.shrink(&mut failure, shrink_time);
	let (file, Failure { input, mut judgement }) =
		(files::Rereadable::of(&failure.input)?, failure);
	if judgement.add_notes(&file.path, subject.standard.problem, args.program.is_some())
		&& is_shrunk
	{
		judgement.explanation.push("--kind with a list of the other kinds leaves it out".into());
	}
	judgement.print(&label);
	say!("{} input:", if is_shrunk { "shrunk" } else { "smallest failing" });
	print_start(&String::from_utf8_lossy(&input));

	let usual = Path::new("failures").join(name.unwrap_or("unnamed"));
	let path = args.value(&SAVE).map_or(usual, Into::into).join(format!("seed-{seed}.in"));
	files::write(&path, input)?;
	if let Some(answer) = subject.standard.answer(&file.path)? {
		files::write(&path.with_extension("out"), answer)?;
	}
	let problem = name.map(|name| process::shell_word(name.as_ref()) + " ").unwrap_or_default();
	let rest = args.as_typed(&[CHECKER, TOKENS, TOLERANCE, TIME_LIMIT]);
	say!("saved; replay with: judge test {problem}{}{rest}", process::shell_word(path.as_ref()));
	Ok(Outcome::Failed)
}

fn generator(args: &Args, name: Option<&str>) -> Result<Generator> {
	if let Some(program) = settings::helper(args, &GEN, name, "gen")? {
		let refusal = "--kind is for the built-in generators, not for yours";
		return (!args.has(&KIND)).then_some(Generator::Program(program)).ok_or(refusal.into());
	}
	let missing = "there is no generator: give --gen, or save gen.* with the cases";
	let problem = name.and_then(problems::find).ok_or(missing)?;
	let kinds = match args.text(&KIND) {
		Some(list) => list.split(',').map(|kind| problem.kind(kind)).collect::<Result<_>>()?,
		None => problem.kinds[0].iter().map(|kind| kind.0).collect(),
	};
	Ok(Generator::BuiltIn(problem, kinds))
}

fn print_start(input: &str) {
	for line in input.lines().take(SHOWN_LINES) {
		say!("{:.100}{}", terminal::escaped(line), if line.len() > 100 { "..." } else { "" });
	}
	if input.lines().count() > SHOWN_LINES {
		say!("... ({} lines in all)", input.lines().count());
	}
}

//! `judge stress`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes, TIME_LIMIT};
use super::settings::{self, BRUTE, CHECKER, TOKENS, TOLERANCE};
use crate::judging::shrink::{Failure, Subject};
use crate::problems::{self, Amount, Kind, Problem};
use crate::system::{
	files, process, rng, shown, terminal, Input, Program, Progress, Result, Rng, Scratch,
};
use crate::toolchain::{build, checkout};
use std::path::Path;
use std::time::Instant;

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
	max_words: 1,
	options: &[
		GEN, BRUTE, CHECKER, TOKENS, TOLERANCE, SECONDS, RUNS, SEED, KIND, SHRINK, SAVE, TIME_LIMIT,
	],
	details: || {
		"Generated inputs are checked against a brute force. The smallest failure is printed, and\n\
		saved for `judge test`. A built-in problem brings its own generators and brute force; another\n\
		may keep gen.*, brute.* and check.* in testdata/PROBLEM."
			.into()
	},
	run,
};

const SHOWN_LINES: usize = 25;

enum Generator {
	BuiltIn(&'static Problem, Vec<&'static Kind>),
	Program(Program),
}

fn run(args: &Args) -> Result<Outcome> {
	let is_free = args.words.is_empty() && args.has(&GEN) && args.program.is_some();
	let name = (!is_free).then(|| problems::name(args.word(0).as_deref())).transpose()?;
	let (seed, name) = (args.seed(&SEED)?.unwrap_or_else(rng::fresh_seed), name.as_deref());
	let (duration, runs) = (args.seconds(&SECONDS, 5.0)?, args.number(&RUNS, 1..=1_000_000_000)?);
	let shrink_time = args.seconds(&SHRINK, 10.0)?;
	let (generator, standard) = (generator(args, name)?, settings::standard(args, name, true)?);
	if standard.problem.is_none() && standard.brute.is_none() && standard.checker.is_none() {
		return Err(
			"nothing can judge an output: give --brute, or save brute.* with the cases".into()
		);
	}
	let (source, built) = match (&args.program, name.unwrap_or_default()) {
		(Some(program), _) => (program.path.clone().into(), build::runnable(program)),
		(None, name) => (checkout::source(name), build::submission(name)),
	};
	let Some(program) = super::test::compiled(&built, &source)? else { return Ok(Outcome::Failed) };
	let subject = Subject { program: program.clone(), standard, scratch: Scratch::new()? };

	let (start, progress) = (Instant::now(), Progress(format!("stressing {}", shown(&source))));
	let (mut smallest, mut round, mut done): (Option<(Failure, String)>, usize, f64) =
		(None, 0, 0.0);
	while done < 1.0 {
		let (origin, input) = generator.input(seed, round, &subject);
		round += 1;
		let label = format!("input {round} of seed {seed}, {origin}");
		let is_smaller = |input: &Vec<u8>| {
			smallest.as_ref().is_none_or(|(best, _)| input.len() < best.input.len())
		};
		match input
			.and_then(|input| if is_smaller(&input) { subject.failure_on(input) } else { Ok(None) })
		{
			Ok(failure) => smallest = failure.map(|failure| (failure, label)).or(smallest),
			Err(error) if smallest.is_none() => return Err(format!("{label}: {error}")),
			Err(error) => {
				terminal::warn(&format!("{label}: {error}"));
				break;
			}
		}
		done = match (runs, &generator) {
			// Shrinking finds a smaller failure sooner than more inputs would.
			(_, Generator::BuiltIn(..)) if smallest.is_some() => 1.0,
			(Some(runs), _) => round as f64 / f64::from(runs as u32),
			(None, _) => start.elapsed().div_duration_f64(duration),
		};
		progress.show(done);
	}
	drop(progress);
	let Some((mut failure, label)) = smallest else {
		say!("{round} of {round} inputs accepted (seed {seed})");
		return Ok(Outcome::Passed);
	};
	if let Generator::BuiltIn(problem, _) = generator {
		subject.shrink(&mut failure, problem, shrink_time);
	}
	let (file, is_built_in) =
		(subject.file_of(&failure.input)?, matches!(generator, Generator::BuiltIn(..)));
	if failure.judgement.add_notes(&file, subject.standard.problem, args.program.is_some())
		&& is_built_in
	{
		failure
			.judgement
			.explanation
			.push("--kind with a list of the other kinds leaves this one out".into());
	}
	failure.judgement.print(&label);
	say!("{} input:", if is_built_in { "shrunk" } else { "smallest failing" });
	print_start(&String::from_utf8_lossy(&failure.input));
	let folder =
		args.value(&SAVE).map_or(Path::new("failures").join(name.unwrap_or("unnamed")), Into::into);
	let path = folder.join(format!("seed-{seed}.in"));
	files::write(&path, &failure.input)?;
	subject
		.standard
		.answer(&file)?
		.map_or(Ok(()), |answer| files::write(&path.with_extension("out"), answer))?;
	let words =
		name.map(String::from).into_iter().chain([process::shell_word(&path.to_string_lossy())]);
	let options = args.as_typed(&[CHECKER, TOKENS, TOLERANCE, TIME_LIMIT]);
	say!("saved; replay with: judge test {}{options}", words.collect::<Vec<_>>().join(" "));
	Ok(Outcome::Failed)
}

fn generator(args: &Args, name: Option<&str>) -> Result<Generator> {
	match (
		settings::helper(args, &GEN, name, "gen")?,
		name.and_then(problems::find),
		args.value(&KIND),
	) {
		(Some(_), _, Some(_)) => Err("--kind is for the built-in generators, not for yours".into()),
		(Some(program), ..) => Ok(Generator::Program(program)),
		(None, Some(problem), Some(list)) => {
			let kinds: Result<Vec<&Kind>> =
				list.to_string_lossy().split(',').map(|kind| problem.kind(kind.trim())).collect();
			Ok(Generator::BuiltIn(problem, kinds?))
		}
		(None, Some(problem), None) => Ok(Generator::BuiltIn(
			problem,
			problem.kinds.iter().filter(|kind| kind.is_standard).collect(),
		)),
		(None, None, _) => {
			Err("there is no generator: give --gen, or save gen.* with the cases".into())
		}
	}
}

impl Generator {
	/// Where this round's input comes from, and the input.
	fn input(&self, seed: u64, round: usize, subject: &Subject) -> (String, Result<Vec<u8>>) {
		match self {
			Generator::BuiltIn(problem, kinds) => {
				let (kind, rng) = (kinds[round % kinds.len()], &mut Rng::new(seed, round as u64));
				(
					format!("kind {}", kind.name),
					Ok(kind.text(amount(problem, round, rng), rng).into()),
				)
			}
			Generator::Program(program) => {
				let (seed, mut command) = (seed + round as u64, program.command());
				command.arg(seed.to_string());
				(
					format!("from the generator's seed {seed}"),
					subject.standard.output_of("generator", command, Input::Text("")),
				)
			}
		}
	}
}

/// Sizes reach the top within some forty rounds, so that a slow program meets large inputs too.
fn amount(problem: &Problem, round: usize, rng: &mut Rng) -> Amount {
	let ceiling = problem.size.stress.min(1 + round.saturating_mul(round) / 12);
	let size = match rng.below(6) {
		0 | 1 => 1 + rng.below(ceiling.min(8)),
		2 => ceiling,
		_ => 1 + rng.below(ceiling),
	};
	// Several cases, to catch what one leaves behind for the next.
	let cases = 1 + rng.below(round.min(2 + 100 / size) + 1);
	Amount { size, cases: cases.min(problem.size.max_cases) }
}

fn print_start(input: &str) {
	for line in input.lines().take(SHOWN_LINES) {
		say!("{:.100}{}", terminal::escaped(line), if line.len() > 100 { "..." } else { "" });
	}
	if input.lines().count() > SHOWN_LINES {
		say!("... ({} lines in all)", input.lines().count());
	}
}

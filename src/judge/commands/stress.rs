//! `judge stress`

use super::cli::{Args, Command, Outcome};
use crate::judging::batch::{self, Batch};
use crate::judging::generator::{Generator, Preference};
use crate::judging::stress::{Failure, Findings, Subject};
use crate::judging::{referee::Referee, setup::Case, setup::Setup};
use crate::lookup::options::{BRUTE, DEBUG, GEN, JUDGING};
use crate::lookup::{cases, problem::UNNAMED};
use crate::system::excerpt::{counted, Bound, Excerpt};
use crate::system::flags::{opt, Opt};
use crate::system::{
	files, leftovers, os, shell_word, shown, terminal, Backup, Rereadable, Result,
};
use std::path::{Path, PathBuf};
use std::time::Instant;

const SECONDS: Opt = opt("--seconds", "SECONDS", "how long to look").or("5");
const RUNS: Opt = opt("--runs", "N", "try this many inputs instead");
const SEED: Opt = opt("--seed", "N", "repeat an earlier search (default: a new one)");
const KIND: Opt = opt("--kind", "KIND,...", "only these kinds; see `judge gen --help`");
const SHRINK: Opt = opt("--shrink-seconds", "N", "how long to shrink a failure").or("10");
const SAVE: Opt = opt("--save", "DIR", "where a failure goes (default failures/PROBLEM)");

pub const COMMAND: Command = Command {
	name: "stress",
	summary: "Look for an input on which a program fails",
	operands: "[PROBLEM|DIR] [SOURCE | -- COMMAND...]",
	takes_command: true,
	options: &[&[GEN, SECONDS, RUNS, SEED, KIND, SHRINK, SAVE], JUDGING, &[DEBUG]],
	details: "The saved failures are tried first.\n\
		Generated inputs are checked against a brute force, or without one only for crashes and\n\
		overruns. The smallest failure is printed, and saved for `judge test`, after Ctrl-C too.\n\
		A built-in problem brings its own generators and brute force; another may keep gen.*,\n\
		brute.*, check.* and interact.* with its cases.",
	run,
	..Command::PLAIN
};

const SHOWN_INPUT: Bound = Bound { lines: 25, bytes: 2_500 };
/// A small generator repeats itself by chance, but seldom this many times over.
const REPEATS: usize = 10;
/// Fewer inputs than this would often miss a fault that one input in a hundred shows.
const ENOUGH_INPUTS: u32 = 100;

fn run(args: &Args) -> Result<Outcome> {
	let group = args.request().groups_of_one()?.remove(0);
	let setup = Setup { tolerates_mixing: true, ..group.setup()? };
	setup.check_support()?;
	let seed = args.flags.seed(&SEED)?;
	let duration = args.flags.seconds(&SECONDS)?;
	let runs: Option<u32> = args.flags.number(&RUNS, 1..=1_000_000_000)?;
	let shrink_time = args.flags.seconds(&SHRINK)?;
	let Batch { recipe, setup } = group.batch(setup)?;
	let generator = Generator::of(&setup, Preference::Users)
		.ok_or("there is no generator: give --gen, or save gen.* with the cases")?;
	let kinds = kinds(generator, args)?;
	let folder = args.flags.value(&SAVE).map_or(group.failures(), PathBuf::from);
	files::check_writable(&folder.join(format!("seed-{seed}.in")))?;
	for helper in setup.helpers() {
		helper.program()?;
	}
	let backup = Backup::of(setup.backed_up.iter())?;
	let mut inputs = match generator {
		Generator::BuiltIn(problem) => format!("generated inputs of {}", problem.name),
		Generator::Users(helper) => format!("inputs from {}", shown(helper.recipe.path())),
	};
	if let (Some(brute), true) = (&setup.brute, setup.can_answer()) {
		inputs += &format!(", with answers from {}", shown(brute.recipe.path()));
	}
	let Ok(referee) = Referee::new(&setup, &recipe, recipe.build(), &backup, &inputs)? else {
		return Ok(Outcome::Failed);
	};
	let subject = Subject { referee, generator, kinds };

	if !passes_saved_failures(&subject, &group.failures())? {
		return Ok(Outcome::Failed);
	}

	leftovers::report_before_exit();
	let start = Instant::now();
	let done = |tried: u32| match runs {
		Some(runs) => f64::from(tried) / f64::from(runs),
		None => start.elapsed().div_duration_f64(duration),
	};
	let mut findings = subject.search(seed, done)?;
	if let Some(unjudged) = &findings.unjudged {
		unjudged.judgement.print(&unjudged.label);
		let path = save(unjudged, &folder, seed)?;
		let reason = unjudged.judgement.explanation.concat();
		let message =
			format!("{}: {reason}; that input is saved as {}", unjudged.label, shown(&path));
		if findings.failure.is_none() {
			return Err(message);
		}
		terminal::warn(&message);
	}
	let Some(mut failure) = findings.failure.take() else {
		report_success(&findings, seed, &setup);
		if runs.is_none() && findings.tried < ENOUGH_INPUTS {
			say!("note: that is too few inputs to mean much; generate smaller ones, or give more --seconds");
		}
		return Ok(Outcome::Passed);
	};
	let is_shrunk = subject.shrink(&mut failure, shrink_time);
	let file = Rereadable::of(&failure.input)?;
	let judgement = &mut failure.judgement;
	if subject.referee.add_notes(judgement, &file.path, &file.path) && is_shrunk {
		judgement.notes.push("--kind with a list of the other kinds leaves it out".into());
	}
	judgement.print(&failure.label);
	if os::interrupt().is_none() {
		subject.referee.show_overflow(judgement, &subject.case_at(&file.path));
	}
	say!("{} input:", if is_shrunk { "shrunk" } else { "smallest failing" });
	let input = Excerpt::of_start(&failure.input, SHOWN_INPUT);
	for line in &input.lines {
		say!("{}", terminal::escaped(line));
	}
	if input.omitted > 0 {
		say!("... and {}", counted(input.omitted, "more"));
	}
	if input.is_cut() || failure.judgement.exhibits.is_cut {
		say!("the replay below shows more of what is left out here");
	}

	let path = save(&failure, &folder, seed)?;
	let problem: String = args.words.iter().map(|word| shell_word(word) + " ").collect();
	// The answer is saved, so a replay needs no brute force.
	let rest = args
		.request()
		.as_typed(JUDGING.iter().chain([&DEBUG]).filter(|flag| flag.name != BRUTE.name));
	say!("saved; replay with: judge test {problem}{}{rest}", shell_word(path.as_ref()));
	Ok(Outcome::Failed)
}

/// Tries the saved failures, since what has broken the program once is the likeliest to do so
/// again.
fn passes_saved_failures(subject: &Subject, folder: &Path) -> Result<bool> {
	// The failures of programs with no problem share one folder, so they may be another program's.
	if !folder.is_dir() || folder.ends_with(UNNAMED) {
		return Ok(true);
	}
	for saved in cases::find(&[folder.into()]).cases {
		let may_lack_answer = saved.answer.is_none() && !subject.referee.setup.can_answer();
		if batch::judge(&subject.referee, &Case { may_lack_answer, ..saved })?.verdict.is_failure()
		{
			say!("that saved failure still fails, so no new input was tried");
			return Ok(false);
		}
	}
	Ok(true)
}

fn kinds(generator: Generator, args: &Args) -> Result<Vec<&'static str>> {
	match (generator, args.flags.text(&KIND)) {
		(Generator::BuiltIn(problem), Some(list)) => {
			list.split(',').map(|kind| problem.kind(kind)).collect()
		}
		(Generator::BuiltIn(problem), None) => {
			Ok(problem.kinds.iter().map(|&(name, _)| name).collect())
		}
		(_, Some(_)) => Err("--kind is for the built-in generators, not for yours".into()),
		(_, None) => Ok(Vec::new()),
	}
}

fn report_success(findings: &Findings, seed: u64, setup: &Setup) {
	let tried = findings.tried;
	if setup.can_answer() {
		say!("{tried} of {tried} inputs accepted (seed {seed})");
	} else {
		say!("{tried} of {tried} inputs ran without a crash or an overrun (seed {seed})");
		say!("note: no answer was checked; for that, give --brute, or save brute.* with the cases");
	}
	for note in &findings.notes {
		say!("note: {note}");
	}
	if tried > 0 && findings.empty_answers == tried {
		say!("note: every answer was empty, so a program that prints nothing passes");
	}
	let distinct = findings.distinct.len();
	if setup.generator.is_some()
		&& tried > 1
		&& (distinct == 1 || distinct * REPEATS <= tried as usize)
	{
		let noun = if distinct == 1 { "input" } else { "inputs" };
		terminal::warn(&format!("warning: only {distinct} distinct {noun} among {tried}; does the generator use its argument as the seed?"));
	}
}

/// Saves a failure under a name of its own, unless the very same failure is there already.
fn save(failure: &Failure, folder: &Path, seed: u64) -> Result<PathBuf> {
	let answer = &failure.judgement.computed_answer;
	let held = |path: &Path| if path.is_file() { files::read(path).ok() } else { None };
	let mut path = folder.join(format!("seed-{seed}.in"));
	for number in 2.. {
		let answer_path = path.with_extension("out");
		let is_free = !path.exists() && !answer_path.exists();
		if is_free
			|| (held(&path).as_ref() == Some(&failure.input) && held(&answer_path) == *answer)
		{
			break;
		}
		path.set_file_name(format!("seed-{seed}-{number}.in"));
	}
	files::write(&path, &failure.input)?;
	if let Some(answer) = answer {
		files::write(&path.with_extension("out"), answer)?;
	}
	Ok(path)
}

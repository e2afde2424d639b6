//! `judge test`

use super::cli::{Args, Command, Outcome, TIME_LIMIT};
use crate::judging::cases::{self, Case};
use crate::judging::verdict::{self, Standard, Verdict};
use crate::problems;
use crate::system::error::Result;
use crate::system::files;
use crate::system::process::{Input, Program};
use crate::toolchain::checkout;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

pub const COMMAND: Command = Command {
	name: "test",
	summary: "Run a program on saved cases",
	operands: "[PROBLEM] [FILE|DIR...] [-- COMMAND...]",
	takes_program: true,
	max_words: usize::MAX,
	options: &[TIME_LIMIT],
	details: || {
		"A case is NAME.in beside NAME.out or NAME.ans; with neither, our reference gives the\n\
         answer. Without files, the cases are those in testdata/.\n\
         Verdicts: AC accepted, WA wrong answer, PE only whitespace differs, RE runtime error,\n\
         TLE time limit exceeded."
			.into()
	},
	run,
};

/// A case with the problem that it belongs to, if known, and the program to run on it.
pub struct Trial {
	pub case: Case,
	pub problem: Option<String>,
	pub program: Program,
}

fn run(args: &Args) -> Result<Outcome> {
	let names = problems::names();
	let mut paths: Vec<PathBuf> = args.words.iter().map(PathBuf::from).collect();
	let is_problem =
		|word: &String| names.contains(word) || !(paths[0].exists() || word.contains(['/', '.']));
	let problem = match args.word(0).filter(is_problem) {
		Some(word) => {
			paths.remove(0);
			Some(problems::name(Some(&word))?)
		}
		None if paths.is_empty() && args.program.is_some() => Some(problems::name(None)?),
		None => None,
	};
	let cases = if paths.is_empty() {
		let chosen =
			names.iter().filter(|&name| problem.as_ref().is_none_or(|problem| problem == name));
		let found: Result<Vec<_>> =
			chosen.map(|name| cases::find(&[checkout::testdata(name)])).collect();
		found?.into_iter().flatten().collect()
	} else {
		cases::find(&paths)?
	};
	let plan = |case: Case| {
		let problem = problem.clone().or_else(|| problem_in_path(&case.input, &names));
		let program = match &args.program {
			Some(program) => program.clone(),
			None => checkout::program_for(&problems::name(problem.as_deref())?, None)?,
		};
		Ok(Trial { case, problem, program })
	};
	judge_all(&cases.into_iter().map(plan).collect::<Result<Vec<_>>>()?, args.time_limit()?)
}

/// The problem that the file, or the nearest folder around it, is named after.
fn problem_in_path(input: &Path, names: &BTreeSet<String>) -> Option<String> {
	let input = path::absolute(input).ok()?;
	let stems = input.ancestors().filter_map(|part| part.file_stem()?.to_str());
	// A case in a problem's folder belongs to it, whatever the case is called.
	let mut stems: Vec<&str> = stems.collect();
	if stems.len() > 1 {
		stems.swap(0, 1);
	}
	stems.into_iter().find_map(|stem| names.get(stem).cloned())
}

pub fn judge_all(trials: &[Trial], time_limit: Duration) -> Result<Outcome> {
	let mut tally: BTreeMap<Verdict, usize> = BTreeMap::new();
	for trial in trials {
		let path = &trial.case.input;
		match standard(trial) {
			Ok(standard) => {
				let judgement =
					verdict::judge(&trial.program, Input::File(path), &standard, time_limit)?;
				judgement.print(&path.display().to_string());
				*tally.entry(judgement.verdict).or_default() += 1;
			}
			Err(reason) => say!("{:<24}{}\n    not judged: {reason}", "?", path.display()),
		}
	}
	let accepted = tally.remove(&Verdict::Accepted).unwrap_or(0);
	let failures: String =
		tally.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code())).collect();
	say!("{accepted} of {} accepted{failures}", trials.len());
	if tally.is_empty() && accepted < trials.len() {
		return Err(format!("{} of the cases could not be judged", trials.len() - accepted));
	}
	Ok(Outcome::passed_if(tally.is_empty()))
}

fn standard(trial: &Trial) -> Result<Standard> {
	let problem = trial.problem.as_deref().and_then(problems::find);
	let has_checker = problem.is_some_and(|problem| problem.checker.is_some());
	match (&trial.case.answer, problem) {
		(Some(answer), _) if !has_checker => Ok(Standard::AnswerFile(answer.clone())),
		(_, Some(problem)) => {
			Standard::from_reference(problem, &files::decode(&files::read(&trial.case.input)?))
		}
		(_, None) => Err("it has no answer file, and no built-in problem is named".into()),
	}
}

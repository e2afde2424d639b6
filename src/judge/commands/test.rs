//! `judge test`

use super::cli::{Args, Command, Outcome, Takes, TIME_LIMIT};
use super::settings::{self, BRUTE, CHECKER, TOKENS, TOLERANCE};
use crate::judging::cases::{self, Case};
use crate::judging::verdict::{Judgement, Standard, Verdict};
use crate::problems;
use crate::system::{files, shown, Program, Result};
use crate::toolchain::{build, checkout, BuildError, Built};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};

pub const COMMAND: Command = Command {
	name: "test",
	summary: "Run a program on saved cases",
	operands: "[PROBLEM] [FILE|DIR...] [SOURCE | -- COMMAND...]",
	takes: Takes::Program,
	max_words: usize::MAX,
	options: &[TOKENS, TOLERANCE, CHECKER, BRUTE, TIME_LIMIT],
	details: || {
		"A case is NAME.in beside NAME.ans or NAME.out, or is laid out as a judge hands it out.\n\
		Without files, the cases are those in testdata/. A program gets a 256 MB stack where the\n\
		system allows it. Verdicts: AC accepted, WA wrong answer, PE only whitespace differs,\n\
		RE runtime error, TLE time limit exceeded, CE compile error."
			.into()
	},
	run,
};

/// Cases that are judged alike.
pub struct Batch {
	pub cases: Vec<Case>,
	pub standard: Standard,
	pub source: PathBuf,
	pub program: Built,
	pub is_users: bool,
	/// Whether the cases are surely the problem's, and so should keep to its statement.
	pub is_own: bool,
	/// Whether they are all of its saved cases, of which some are known to go beyond it.
	pub is_saved: bool,
}

impl Batch {
	/// Our submission, or what was made of it, on its saved cases.
	pub fn saved(problem: &str, source: PathBuf, program: Built, args: &Args) -> Result<Batch> {
		let cases = cases::find(&[checkout::saved_cases(problem)?])?;
		let standard = settings::standard(args, Some(problem), lacks_an_answer(&cases))?;
		let is_users = args.program.is_some();
		Ok(Batch { cases, standard, source, program, is_users, is_own: true, is_saved: true })
	}
}

fn lacks_an_answer(cases: &[Case]) -> bool {
	cases.iter().any(|case| case.answer.is_none())
}

fn run(args: &Args) -> Result<Outcome> {
	let (names, mut paths) =
		(problems::names(), Vec::from_iter(args.words.iter().map(PathBuf::from)));
	let is_problem =
		|word: &String| names.contains(word) || !(paths[0].exists() || word.contains(['/', '.']));
	let named =
		args.word(0).filter(is_problem).map(|word| problems::name(Some(&word))).transpose()?;
	paths.drain(..usize::from(named.is_some()));
	let users = args
		.program
		.as_ref()
		.map(|program| (PathBuf::from(&program.path), build::runnable(program)));
	let program_for = |problem: Option<&str>| match &users {
		Some(users) => Ok(users.clone()),
		None => {
			problems::name(problem).map(|name| (checkout::source(&name), build::submission(&name)))
		}
	};
	let mut batches = Vec::new();
	if paths.is_empty() {
		let by_source = users
			.as_ref()
			.map(|(path, _)| path.file_stem().and_then(|stem| names.get(stem.to_str()?)));
		let chosen = match named.as_ref().map(Some).or(by_source) {
			Some(name) => BTreeSet::from([problems::name(name.map(String::as_str))?]),
			None => problems::with_submissions(),
		};
		for name in chosen {
			let (source, program) = program_for(Some(&name))?;
			batches.push(Batch::saved(&name, source, program, args)?);
		}
		return judge_all(&batches);
	}
	let mut groups: BTreeMap<(Option<String>, bool), Vec<Case>> = BTreeMap::new();
	for case in cases::find(&paths)? {
		let problem = named.clone().or_else(|| problem_in_path(&case.input, &names));
		// A folder may have a problem's name by chance, so the name alone settles nothing.
		let is_saved = |name: &String| checkout::holds(name, &case.input);
		let is_own = named.is_some() || users.is_none() || problem.as_ref().is_some_and(is_saved);
		groups.entry((problem, is_own)).or_default().push(case);
	}
	for ((problem, is_own), cases) in groups {
		let (source, program) = program_for(problem.as_deref())?;
		let mut standard = settings::standard(
			args,
			problem.as_deref().filter(|_| is_own),
			lacks_an_answer(&cases),
		)?;
		standard.problem = problem.as_deref().and_then(problems::find);
		batches.push(Batch {
			cases,
			standard,
			source,
			program,
			is_users: users.is_some(),
			is_own,
			is_saved: false,
		});
	}
	judge_all(&batches)
}

/// The problem that the file, or the nearest folder around it, is named after.
fn problem_in_path(input: &Path, names: &BTreeSet<String>) -> Option<String> {
	let input = path::absolute(input).ok()?;
	// A case in a problem's folder belongs to it, whatever the case is called.
	let mut parts = input.parent().into_iter().chain(input.ancestors());
	parts.find_map(|part| names.get(part.file_stem()?.to_str()?).cloned())
}

pub fn judge_all(batches: &[Batch]) -> Result<Outcome> {
	let mut tally: BTreeMap<Verdict, usize> = BTreeMap::new();
	for batch in batches {
		let Some(program) = compiled(&batch.program, &batch.source)? else {
			*tally.entry(Verdict::CompileError).or_default() += batch.cases.len();
			continue;
		};
		for case in &batch.cases {
			let judgement = judge(batch, program, case)?;
			judgement.print(&shown(&case.input));
			*tally.entry(judgement.verdict).or_default() += 1;
		}
	}
	let total: usize = tally.values().sum();
	let [accepted, unjudged] =
		[Verdict::Accepted, Verdict::NotJudged].map(|verdict| tally.remove(&verdict).unwrap_or(0));
	let failures: String =
		tally.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code())).collect();
	say!("{accepted} of {total} accepted{failures}");
	if tally.is_empty() && unjudged > 0 {
		return Err(format!("{unjudged} of the cases could not be judged"));
	}
	Ok(Outcome::passed_if(tally.is_empty()))
}

/// `None`, after showing the compile error, if the source is at fault.
pub fn compiled<'a>(program: &'a Built, source: &Path) -> Result<Option<&'a Program>> {
	match program {
		Err(BuildError::CannotTry(error)) => return Err(error.clone()),
		Err(BuildError::Refused(said)) => Judgement::without_run(Verdict::CompileError, said)
			.print(&format!("{}: compile error", shown(source))),
		Ok(_) => {}
	}
	Ok(program.as_ref().ok())
}

fn judge(batch: &Batch, program: &Program, case: &Case) -> Result<Judgement> {
	let input = case.fault.clone().map_or_else(|| files::Rereadable::new(&case.input), Err);
	let input = match input {
		Ok(input) => input,
		Err(reason) => return Ok(Judgement::without_run(Verdict::NotJudged, &reason)),
	};
	let mut judgement = batch.standard.judge(program, &input.path, case.answer.as_deref())?;
	let is_known = |problem: &problems::Problem| {
		let is_listed = problem.beyond_statement.iter().any(|name| case.input.ends_with(name));
		batch.is_saved && judgement.verdict == Verdict::Accepted && is_listed
	};
	let problem = batch.standard.problem.filter(|problem| batch.is_own && !is_known(problem));
	judgement.add_notes(&input.path, problem, batch.is_users);
	Ok(judgement)
}

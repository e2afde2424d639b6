//! `judge test`

use super::cli::{Args, Command, Outcome, Takes, TIME_LIMIT};
use super::settings::{self, BRUTE, CHECKER, TOKENS, TOLERANCE};
use crate::judging::cases::{self, Case};
use crate::judging::verdict::{self, Judgement, Standard, Verdict};
use crate::problems;
use crate::system::{files, shown, Program, Result};
use crate::toolchain::{build, checkout, Built};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};

pub const COMMAND: Command = Command {
	name: "test",
	summary: "Run a program on saved cases",
	operands: "[PROBLEM] [FILE|DIR...] [SOURCE | -- COMMAND...]",
	takes: Takes::Program,
	max_words: usize::MAX,
	options: &[TOKENS, TOLERANCE, CHECKER, BRUTE, TIME_LIMIT],
	details:
		"A case is NAME.in beside NAME.ans or NAME.out, or is laid out as a judge hands it out.\n\
		Without files, the cases are those in testdata/. A program gets a 256 MB stack where the\n\
		system allows it. Verdicts: AC accepted, WA wrong answer, PE only whitespace differs,\n\
		RE runtime error, TLE time limit exceeded, CE compile error.",
	run,
	..Command::PLAIN
};

/// Cases that are judged alike.
pub struct Batch {
	cases: Vec<Case>,
	standard: Standard,
	program: Built,
	is_users: bool,
	origin: Origin,
	/// Whether inputs are decoded first, for a program that is meant for a judge's plain ASCII.
	pub decodes: bool,
}

/// How cases came to be taken for a problem's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
	/// They are all of its saved cases, some of which go beyond the statement on purpose.
	Saved,
	Chosen,
	/// A folder has its name, perhaps by chance. Its options and its statement have no say.
	Guessed,
}

type Owner<'a> = (Option<&'a str>, Origin);

impl Batch {
	pub fn saved(problem: &str, program: Built, args: &Args) -> Result<Batch> {
		let cases = cases::find(&[checkout::saved_cases(problem)?])?;
		Batch::new((Some(problem), Origin::Saved), cases, program, args)
	}

	fn new(of: Owner, cases: Vec<Case>, program: Built, args: &Args) -> Result<Batch> {
		let (own, origin) = (of.0.filter(|_| of.1 != Origin::Guessed), of.1);
		let is_users = args.program.is_some();
		let mut standard =
			settings::standard(args, own, cases.iter().any(|it| it.answer.is_none()))?;
		standard.problem = of.0.and_then(problems::find);
		Ok(Batch { cases, standard, program, is_users, origin, decodes: false })
	}

	fn judge(&self, program: &Program, case: &Case) -> Result<Judgement> {
		let open = || match self.decodes {
			true => files::Rereadable::of(problems::read_input(&case.input)?),
			false => files::Rereadable::new(&case.input),
		};
		let input = match case.fault.clone().map_or_else(open, Err) {
			Ok(input) => input,
			Err(reason) => return Ok(Judgement::not_judged(reason)),
		};
		let mut judgement = self.standard.judge(program, &input.path, case.answer.as_deref())?;
		let is_expected = self.origin == Origin::Saved && judgement.verdict == Verdict::Accepted;
		let problem = self.standard.problem.filter(|problem| {
			let is_listed = problem.beyond_statement.iter().any(|name| case.input.ends_with(name));
			self.origin != Origin::Guessed && !(is_expected && is_listed)
		});
		judgement.add_notes(&input.path, problem, self.is_users);
		Ok(judgement)
	}
}

fn run(args: &Args) -> Result<Outcome> {
	let (names, users) = (problems::names(), args.program.as_ref().map(build::runnable));
	let is_path = |word: &String| Path::new(word).exists() || word.contains(['/', '.']);
	let word = args.word(0).filter(|word| names.contains(word) || !is_path(word));
	let named = word.map(|word| problems::name(Some(&word))).transpose()?;
	let paths = Vec::from_iter(args.words.iter().skip(named.iter().len()).map(PathBuf::from));
	let ours = |name: Option<&str>| problems::name(name).map(|name| build::submission(&name));
	let program_for = |name: Option<&str>| users.clone().map_or_else(|| ours(name), Ok);
	let mut batches = Vec::new();
	if paths.is_empty() {
		let chosen = match named.is_some() || users.is_some() {
			true => BTreeSet::from([problems::name(named.as_deref())?]),
			false => problems::with_submissions(),
		};
		for name in chosen {
			batches.push(Batch::saved(&name, program_for(Some(&name))?, args)?);
		}
		return judge_all(&batches);
	}
	let mut groups: BTreeMap<(Option<String>, Origin), Vec<Case>> = BTreeMap::new();
	for case in cases::find(&paths)? {
		let problem = named.clone().or_else(|| problem_in_path(&case.input, &names));
		let is_kept = problem.as_ref().is_some_and(|name| checkout::holds(name, &case.input));
		let is_sure = named.is_some() || users.is_none() || is_kept;
		let origin = if is_sure { Origin::Chosen } else { Origin::Guessed };
		groups.entry((problem, origin)).or_default().push(case);
	}
	for ((problem, origin), cases) in groups {
		let problem = problem.as_deref();
		batches.push(Batch::new((problem, origin), cases, program_for(problem)?, args)?);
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
		let Some(program) = verdict::compiled(batch.program.clone())? else {
			*tally.entry(Verdict::CompileError).or_default() += batch.cases.len();
			continue;
		};
		for case in &batch.cases {
			let judgement = batch.judge(&program, case)?;
			judgement.print(&shown(&case.input));
			*tally.entry(judgement.verdict).or_default() += 1;
		}
	}
	let (total, unjudged) = (tally.values().sum::<usize>(), tally.remove(&Verdict::NotJudged));
	let accepted = tally.remove(&Verdict::Accepted).unwrap_or(0);
	let failures = tally.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code()));
	say!("{accepted} of {total} accepted{}", failures.collect::<String>());
	match unjudged.filter(|_| tally.is_empty()) {
		Some(count) => Err(format!("{count} of the cases could not be judged")),
		None => Ok(Outcome::passed_if(tally.is_empty())),
	}
}

//! `judge test`

use super::cli::{Args, Command, Outcome, Takes};
use super::settings::{DEBUG, JUDGING};
use super::target;
use crate::judging::cases::{self, Case};
use crate::judging::referee::Referee;
use crate::judging::setup::{Check, Setup};
use crate::judging::verdict::{exhibit, Judgement, Verdict, SHORT_BYTES};
use crate::problems;
use crate::system::{files, shown, Result};
use crate::toolchain::places::{self, Place};
use crate::toolchain::{checkout, Recipe};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub const COMMAND: Command = Command {
	name: "test",
	summary: "Run a program on saved cases",
	operands: "[PROBLEM] [FILE|DIR|PACKAGE...] [SOURCE | -- COMMAND...]",
	takes: Takes::Program,
	max_words: usize::MAX,
	options: &[JUDGING, &[DEBUG]],
	details:
		"A case is NAME.in beside NAME.ans or NAME.out, or is laid out as a judge hands it out.\n\
		Without files, the cases of a.rs are those in testdata/a/ or else test/, and its saved\n\
		failures. A Kattis, Polygon or Library Checker package needs no flag.\n\
		Verdicts: AC accepted, WA wrong answer, PE only whitespace differs, RE runtime error,\n\
		TLE time limit exceeded, MLE memory limit exceeded, CE compile error, ? not judged.",
	run,
	..Command::PLAIN
};

/// Cases that are judged alike.
pub struct Batch {
	pub setup: Setup,
	pub recipe: Recipe,
	/// Whether inputs are decoded first, for a program that is meant for a judge's plain ASCII.
	pub decodes: bool,
}

fn run(args: &Args) -> Result<Outcome> {
	let mut batches = Vec::new();
	for setup in setups(args)? {
		batches.push(Batch::new(target::solution(&setup, args)?, setup)?);
	}
	judge_all(&batches)
}

fn setups(args: &Args) -> Result<Vec<Setup>> {
	let mut paths: Vec<PathBuf> = args.words.iter().map(PathBuf::from).collect();
	let Some(word) = args.word(0) else {
		if args.program.is_some() {
			return Ok(vec![mention_downloads(target::single(args)?)]);
		}
		return every_problem()?.into_iter().map(|place| target::of_place(place, args)).collect();
	};
	let setups = match target::named(&word, args)? {
		Some(place) if paths.len() == 1 => {
			return Ok(vec![mention_downloads(target::of_place(place, args)?)])
		}
		Some(place) => {
			paths.remove(0);
			vec![Setup { cases: cases::find(&paths)?, ..target::of_place(place, args)? }]
		}
		None => target::of_paths(&paths, args)?,
	};
	if setups
		.iter()
		.all(|setup| setup.cases.is_empty() && !matches!(setup.check, Check::Unsupported(_)))
	{
		let places = Vec::from_iter(paths.iter().map(|path| shown(path))).join(", ");
		return Err(format!("no cases (such as NAME.in) in {places}"));
	}
	Ok(setups)
}

/// Those of the working folder, if it is outside the checkout and has any; or else the checkout's.
fn every_problem() -> Result<Vec<Place>> {
	let mut places = Vec::new();
	if !checkout::is_in_checkout() {
		for name in files::names_in("testdata".as_ref()) {
			places.push(Place::named(&name)?);
		}
		places.retain(|place| place.source.exists() && !place.is_checkouts());
	}
	if places.is_empty() {
		places.extend(problems::with_submissions().iter().map(|name| Place::in_checkout(name)));
	}
	Ok(places)
}

/// Samples that were downloaded for this problem must not be passed over in silence.
pub fn mention_downloads(setup: Setup) -> Setup {
	let folders = setup.place.iter().flat_map(Place::folders);
	for folder in folders.filter(|folder| folder.ends_with(places::DOWNLOADS)).take(1) {
		if !setup.cases.iter().any(|case| case.input.starts_with(&folder)) {
			say!(
				"note: {} is not judged, since testdata has cases for this problem",
				shown(&folder)
			);
		}
	}
	setup
}

impl Batch {
	pub fn new(recipe: Recipe, setup: Setup) -> Result<Batch> {
		if setup.cases.is_empty() && !matches!(setup.check, Check::Unsupported(_)) {
			return Err(target::no_cases(&setup));
		}
		Ok(Batch { setup, recipe, decodes: false })
	}

	fn judge(&self, referee: &Referee, case: &Case) -> Result<Judgement> {
		referee.restore(&case.input, case.answer.as_deref())?;
		let input = match &case.fault {
			Some(fault) => Err(fault.clone()),
			None if self.decodes => {
				problems::read_input(&case.input).and_then(files::Rereadable::of)
			}
			None => files::Rereadable::new(&case.input),
		};
		let input = match input {
			Ok(input) => input,
			Err(reason) => return Ok(Judgement::not_judged(reason)),
		};
		let mut judgement = referee.judge(&input.path, case.answer.as_deref())?;
		referee.look_for_overflow(&mut judgement, &input.path, case.answer.as_deref());
		if judgement.verdict == Verdict::WrongAnswer {
			let start = files::start_of(&input.path, SHORT_BYTES as u64 + 1);
			judgement.exhibits.splice(..0, exhibit("input", &start));
		}
		referee.add_notes(&mut judgement, &input.path);
		Ok(judgement)
	}
}

pub fn judge_all(batches: &[Batch]) -> Result<Outcome> {
	let mut tally: BTreeMap<Verdict, usize> = BTreeMap::new();
	for batch in batches {
		let cases = &batch.setup.cases;
		let Some(referee) = Referee::new(&batch.setup, &batch.recipe)? else {
			*tally.entry(Verdict::CompileError).or_default() += cases.len();
			continue;
		};
		let mut answers_are_empty = Vec::new();
		for case in cases {
			let judgement = batch.judge(&referee, case)?;
			judgement.print(&shown(&case.input));
			*tally.entry(judgement.verdict).or_default() += 1;
			if judgement.verdict != Verdict::NotJudged {
				answers_are_empty.push(judgement.is_answer_empty);
			}
		}
		if answers_are_empty.contains(&true) && !answers_are_empty.contains(&false) {
			say!("note: every answer file is empty, so a program that prints nothing passes");
		}
	}
	let total: usize = tally.values().sum();
	let unjudged = tally.remove(&Verdict::NotJudged).unwrap_or(0);
	let accepted = tally.remove(&Verdict::Accepted).unwrap_or(0);
	let failures = tally.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code()));
	say!("{accepted} of {total} accepted{}", failures.collect::<String>());
	if tally.is_empty() && unjudged > 0 {
		return Err(format!("{unjudged} of the cases could not be judged"));
	}
	Ok(Outcome::passed_if(tally.is_empty()))
}

//! Judges saved cases, and sums up.

use super::setup::{Case, Check, Replay, Setup};
use super::verdict::{Judgement, Verdict};
use super::{admission::Refusal, brute, referee::Referee};
use crate::build::{Built, Recipe};
use crate::problems;
use crate::system::{shell_word, shown, Backup, Rereadable, Result};
use std::{collections::BTreeMap, path::Path};

/// Cases that are judged alike.
pub struct Batch {
	pub recipe: Recipe,
	pub setup: Setup,
}

impl Batch {
	/// The program gets the stack that its online judge would give it.
	pub fn new(recipe: Recipe, mut setup: Setup) -> Batch {
		let judges = recipe.source().map(|source| source.judge).into_iter().chain(setup.judge);
		setup.limits.is_stack_free = judges.into_iter().any(|judge| judge.is_stack_unlimited);
		Batch { recipe, setup }
	}
}

/// What came of all the cases.
pub enum Outcome {
	Passed,
	Failed(Option<Remedy>),
	/// A program mixes a template with std, and so ran on no case.
	Mixes,
}

/// What might pass the first case that failed, if the program is right after all.
pub enum Remedy {
	Flag(String),
	/// The output may be another right answer.
	AnyAnswer,
}

/// Returns an error if no case fails but some cannot be judged, or if a program that should have
/// been held to an answer never was.
pub fn judge_all(batches: &[Batch]) -> Result<Outcome> {
	let backup = Backup::of(batches.iter().flat_map(|batch| &batch.setup.backed_up))?;
	// A source that is saved meanwhile must not be judged as one version here and another there.
	let mut builds: BTreeMap<(&Path, Option<&str>), Built> = BTreeMap::new();
	let mut tally = Tally::default();
	// These cases may have to wait for a brute force, so all the others go first.
	let mut postponed: Vec<(Referee, Vec<&Case>)> = Vec::new();
	for Batch { recipe, setup } in batches {
		let judge = setup.judge.map(|judge| judge.name);
		let built = builds.entry((recipe.path(), judge)).or_insert_with(|| recipe.build());
		let referee = match Referee::new(setup, recipe, built.clone(), &backup, &setup.origin)? {
			Ok(referee) => referee,
			Err(Refusal::DoesNotCompile) => {
				*tally.verdicts.entry(Verdict::CompileError).or_default() += setup.cases.len();
				continue;
			}
			Err(Refusal::Mixes) => {
				*tally.not_run.get_or_insert(0) += setup.cases.len();
				continue;
			}
		};
		if setup.cases.is_empty() {
			say!(
				"{} compiles, but ran on no case, since the problem has none",
				shown(recipe.path())
			);
		}
		let (slow, quick): (Vec<&Case>, Vec<&Case>) =
			setup.cases.iter().partition(|case| brute::is_optional(setup, case));
		tally.judge(&referee, &quick)?;
		postponed.push((referee, slow));
	}
	for (referee, cases) in &postponed {
		tally.judge(referee, cases)?;
	}
	tally.sum_up()
}

#[derive(Default)]
struct Tally<'a> {
	verdicts: BTreeMap<Verdict, usize>,
	/// For each program, whether any of its answers has been checked, or none needs to be.
	is_proved: BTreeMap<&'a Path, bool>,
	remedy: Option<Remedy>,
	/// If any program mixes a template with std, the number of cases that such programs have.
	not_run: Option<usize>,
}

impl<'a> Tally<'a> {
	fn judge(&mut self, referee: &Referee<'a>, cases: &[&Case]) -> Result<()> {
		let mut answers_are_empty = Vec::new();
		for case in cases {
			let judgement = judge(referee, case)?;
			if self.remedy.is_none() {
				self.remedy = remedy_for(&judgement, referee.setup);
			}
			*self.verdicts.entry(judgement.verdict).or_default() += 1;
			if !matches!(judgement.verdict, Verdict::NotJudged | Verdict::Ran) {
				answers_are_empty.push(judgement.is_answer_empty);
			}
		}
		*self.is_proved.entry(referee.recipe.path()).or_default() |=
			!answers_are_empty.is_empty() || referee.setup.may_go_unchecked;
		if answers_are_empty.contains(&true) && !answers_are_empty.contains(&false) {
			say!("note: every answer file is empty, so a program that prints nothing passes");
		}
		Ok(())
	}

	fn sum_up(self) -> Result<Outcome> {
		let Tally { mut verdicts, is_proved, remedy, not_run } = self;
		let unchecked = verdicts.remove(&Verdict::Ran).unwrap_or(0);
		let total = verdicts.values().sum::<usize>() + not_run.unwrap_or(0);
		let unjudged = verdicts.remove(&Verdict::NotJudged).unwrap_or(0);
		let accepted = verdicts.remove(&Verdict::Accepted).unwrap_or(0);
		let mut summary = format!("{accepted} of {total} accepted");
		for (verdict, count) in &verdicts {
			summary += &format!(", {count} {}", verdict.code());
		}
		summary.extend(not_run.map(|count| format!(", {count} not run")));
		match (total, unchecked) {
			(0, 0) => {}
			(0, _) => say!("{unchecked} ran, and no answer was checked"),
			(_, 0) => say!("{summary}"),
			_ => say!("{summary}; {unchecked} more ran with no answer to check"),
		}
		if !verdicts.is_empty() {
			return Ok(Outcome::Failed(remedy));
		} else if not_run.is_some() {
			return Ok(Outcome::Mixes);
		} else if unjudged > 0 {
			return Err(format!("{unjudged} of the cases could not be judged"));
		}
		match is_proved.into_iter().find(|&(_, is_proved)| !is_proved) {
			Some((program, _)) => {
				Err(format!("no case of {} has an answer, so this is no pass", shown(program)))
			}
			None => Ok(Outcome::Passed),
		}
	}
}

fn remedy_for(judgement: &Judgement, setup: &Setup) -> Option<Remedy> {
	let is_compared = matches!(setup.check, Check::Compare(_)) && setup.interactor.is_none();
	match &judgement.saving_flag {
		// A built-in problem is known to be compared in the right way.
		_ if !is_compared || setup.built_in.is_some() => None,
		Some(flag) => Some(Remedy::Flag(flag.clone())),
		None if judgement.is_other_answer => Some(Remedy::AnyAnswer),
		None => None,
	}
}

/// Shows the verdict, and then looks for its cause.
pub fn judge(referee: &Referee, case: &Case) -> Result<Judgement> {
	let name = shown(&case.input);
	case.restore(referee.backup)?;
	let input = match &case.fault {
		Some(fault) => Err(fault.clone()),
		None if referee.setup.decodes => problems::read_input(&case.input).and_then(Rereadable::of),
		None => Rereadable::new(&case.input),
	};
	let input = match input {
		Ok(input) => input,
		Err(reason) => {
			let judgement = Judgement::not_judged(reason);
			judgement.print(&name);
			return Ok(judgement);
		}
	};
	let readable = Case { input: input.path.clone(), ..case.clone() };
	let mut judgement = referee.judge(&readable)?;
	referee.add_notes(&mut judgement, &case.input, &input.path);
	if judgement.exhibits.is_cut {
		let hint = how_to_see_more(&referee.setup.replay, case, judgement.exhibits.is_in_full);
		judgement.exhibits.lines.push(hint);
	}
	judgement.print(&name);
	referee.show_overflow(&judgement, &readable);
	Ok(judgement)
}

fn how_to_see_more(replay: &Replay, case: &Case, is_in_full: bool) -> String {
	let Replay { problem, test_flags, run_flags } = replay;
	let word = shell_word(case.name.as_ref().map_or(case.input.as_ref(), |name| name.as_ref()));
	if is_in_full {
		return format!("to see all that the program prints: judge run {problem}{word}{run_flags}");
	}
	format!("to see more: judge test {problem}{word}{test_flags}")
}

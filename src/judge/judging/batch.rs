//! Judges saved cases, and sums up.

use super::setup::{Case, Setup};
use super::verdict::{exhibit, Judgement, Verdict, SHORT_BYTES};
use super::{brute, referee::Referee};
use crate::build::{Built, Recipe};
use crate::problems;
use crate::system::{files, shown, Backup, Rereadable, Result};
use std::{collections::BTreeMap, path::Path};

/// Cases that are judged alike.
pub struct Batch {
	pub recipe: Recipe,
	pub setup: Setup,
}

/// What came of all the cases.
pub enum Outcome {
	Passed,
	Failed(Option<Remedy>),
}

/// What might pass the first case that failed, if the program is right after all.
pub enum Remedy {
	Flag(String),
	Checker,
}

/// It is an error if none fails, but some cannot be judged, or a
/// program has no case with an answer.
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
		let Some(referee) = Referee::new(setup, recipe, built.clone(), &backup, &setup.origin)?
		else {
			*tally.verdicts.entry(Verdict::CompileError).or_default() += setup.cases.len();
			continue;
		};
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
	/// For each program, whether any of its answers has been checked.
	is_checked: BTreeMap<&'a Path, bool>,
	remedy: Option<Remedy>,
}

impl<'a> Tally<'a> {
	fn judge(&mut self, referee: &Referee<'a>, cases: &[&Case]) -> Result<()> {
		let mut answers_are_empty = Vec::new();
		for case in cases {
			let judgement = judge(referee, case)?;
			let is_compared =
				referee.setup.checker().is_none() && referee.setup.interactor.is_none();
			if self.remedy.is_none() && is_compared {
				self.remedy = match &judgement.saving_flag {
					Some(flag) => Some(Remedy::Flag(flag.clone())),
					None if judgement.verdict == Verdict::WrongAnswer => Some(Remedy::Checker),
					None => None,
				};
			}
			*self.verdicts.entry(judgement.verdict).or_default() += 1;
			if !matches!(judgement.verdict, Verdict::NotJudged | Verdict::Ran) {
				answers_are_empty.push(judgement.is_answer_empty);
			}
		}
		*self.is_checked.entry(referee.recipe.path()).or_default() |= !answers_are_empty.is_empty();
		if answers_are_empty.contains(&true) && !answers_are_empty.contains(&false) {
			say!("note: every answer file is empty, so a program that prints nothing passes");
		}
		Ok(())
	}

	fn sum_up(self) -> Result<Outcome> {
		let Tally { mut verdicts, is_checked, remedy } = self;
		let unchecked = verdicts
			.remove(&Verdict::Ran)
			.map(|count| format!("; {count} more ran with no answer to check"));
		let total: usize = verdicts.values().sum();
		let unjudged = verdicts.remove(&Verdict::NotJudged).unwrap_or(0);
		let accepted = verdicts.remove(&Verdict::Accepted).unwrap_or(0);
		let failures =
			verdicts.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code()));
		say!("{accepted} of {total} accepted{}", failures.chain(unchecked).collect::<String>());
		if !verdicts.is_empty() {
			return Ok(Outcome::Failed(remedy));
		} else if unjudged > 0 {
			return Err(format!("{unjudged} of the cases could not be judged"));
		}
		match is_checked.into_iter().find(|&(_, is_checked)| !is_checked) {
			Some((program, _)) => {
				Err(format!("no case of {} has an answer, so this is no pass", shown(program)))
			}
			None => Ok(Outcome::Passed),
		}
	}
}

/// Shows the verdict, and then looks for its cause.
pub fn judge(referee: &Referee, case: &Case) -> Result<Judgement> {
	let name = shown(&case.input);
	referee.restore(case)?;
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
	let case = Case { input: input.path.clone(), ..case.clone() };
	let mut judgement = referee.judge(&case)?;
	if judgement.verdict == Verdict::WrongAnswer {
		let start = files::start_of(&input.path, SHORT_BYTES as u64 + 1);
		judgement.exhibits.splice(..0, exhibit("input", &start));
	}
	referee.add_notes(&mut judgement, &input.path);
	judgement.print(&name);
	referee.show_overflow(&judgement, &case);
	Ok(judgement)
}

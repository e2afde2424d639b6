//! Judges saved cases, and sums up.

use super::setup::{Case, Setup};
use super::verdict::{exhibit, Judgement, Verdict, SHORT_BYTES};
use super::{brute, referee::Referee};
use crate::build::{language::Site, Built, Recipe};
use crate::problems;
use crate::system::{files, shown, Backup, Rereadable, Result};
use std::{collections::BTreeMap, path::Path};

/// Cases that are judged alike.
pub struct Batch {
	pub recipe: Recipe,
	pub setup: Setup,
}

/// Returns whether they pass. It is an error if none fails, but some cannot be judged, or a
/// program has no case with an answer.
pub fn judge_all(batches: &[Batch]) -> Result<bool> {
	let backup = Backup::of(batches.iter().flat_map(|batch| &batch.setup.backed_up))?;
	// A source that is saved meanwhile must not be judged as one version here and another there.
	let mut builds: BTreeMap<(&Path, Site), Built> = BTreeMap::new();
	let mut tally = Tally::default();
	// These cases may have to wait for a brute force, so all the others go first.
	let mut postponed: Vec<(Referee, Vec<&Case>)> = Vec::new();
	for Batch { recipe, setup } in batches {
		let built = builds.entry((recipe.path(), recipe.site)).or_insert_with(|| recipe.build());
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
}

impl<'a> Tally<'a> {
	fn judge(&mut self, referee: &Referee<'a>, cases: &[&Case]) -> Result<()> {
		let mut answers_are_empty = Vec::new();
		for case in cases {
			let judgement = judge(referee, case)?;
			judgement.print(&shown(&case.input));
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

	fn sum_up(self) -> Result<bool> {
		let Tally { mut verdicts, is_checked } = self;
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
			return Ok(false);
		} else if unjudged > 0 {
			return Err(format!("{unjudged} of the cases could not be judged"));
		}
		match is_checked.into_iter().find(|&(_, is_checked)| !is_checked) {
			Some((program, _)) => {
				Err(format!("no case of {} has an answer, so this is no pass", shown(program)))
			}
			None => Ok(true),
		}
	}
}

fn judge(referee: &Referee, case: &Case) -> Result<Judgement> {
	referee.restore(case)?;
	let input = match &case.fault {
		Some(fault) => Err(fault.clone()),
		None if referee.setup.decodes => problems::read_input(&case.input).and_then(Rereadable::of),
		None => Rereadable::new(&case.input),
	};
	let input = match input {
		Ok(input) => input,
		Err(reason) => return Ok(Judgement::not_judged(reason)),
	};
	let case = Case { input: input.path.clone(), ..case.clone() };
	let mut judgement = referee.judge(&case)?;
	referee.look_for_overflow(&mut judgement, &case);
	if judgement.verdict == Verdict::WrongAnswer {
		let start = files::start_of(&input.path, SHORT_BYTES as u64 + 1);
		judgement.exhibits.splice(..0, exhibit("input", &start));
	}
	referee.add_notes(&mut judgement, &input.path);
	Ok(judgement)
}

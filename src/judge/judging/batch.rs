//! Judges saved cases, and sums up.

use super::referee::Referee;
use super::setup::{Case, Setup};
use super::verdict::{exhibit, Judgement, Verdict, SHORT_BYTES};
use crate::problems;
use crate::system::{files, shown, Backup, Result};
use crate::toolchain::Recipe;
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
	let mut tally: BTreeMap<Verdict, usize> = BTreeMap::new();
	// For each program, whether any of its answers has been checked.
	let mut is_checked: BTreeMap<&Path, bool> = BTreeMap::new();
	for Batch { recipe, setup } in batches {
		let Some(referee) = Referee::new(setup, recipe, &backup, &setup.origin)? else {
			*tally.entry(Verdict::CompileError).or_default() += setup.cases.len();
			continue;
		};
		let mut answers_are_empty = Vec::new();
		for case in &setup.cases {
			let judgement = judge(&referee, case)?;
			judgement.print(&shown(&case.input));
			*tally.entry(judgement.verdict).or_default() += 1;
			if !matches!(judgement.verdict, Verdict::NotJudged | Verdict::Ran) {
				answers_are_empty.push(judgement.is_answer_empty);
			}
		}
		*is_checked.entry(recipe.path()).or_default() |= !answers_are_empty.is_empty();
		if answers_are_empty.contains(&true) && !answers_are_empty.contains(&false) {
			say!("note: every answer file is empty, so a program that prints nothing passes");
		}
	}
	let unchecked = tally
		.remove(&Verdict::Ran)
		.map(|count| format!("; {count} more ran with no answer to check"));
	let total: usize = tally.values().sum();
	let unjudged = tally.remove(&Verdict::NotJudged).unwrap_or(0);
	let accepted = tally.remove(&Verdict::Accepted).unwrap_or(0);
	let failures = tally.iter().map(|(verdict, count)| format!(", {count} {}", verdict.code()));
	say!("{accepted} of {total} accepted{}", failures.chain(unchecked).collect::<String>());
	if !tally.is_empty() {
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

fn judge(referee: &Referee, case: &Case) -> Result<Judgement> {
	referee.restore(case)?;
	let input = match &case.fault {
		Some(fault) => Err(fault.clone()),
		None if referee.setup.decodes => {
			problems::read_input(&case.input).and_then(files::Rereadable::of)
		}
		None => files::Rereadable::new(&case.input),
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

//! Tries generated inputs on a program, and makes a failing one smaller.

use super::generator::{self, Generator};
use super::verdict::{Judgement, Verdict};
use super::{referee::Referee, setup::Case};
use crate::build::cache;
use crate::problems::{Amount, BuiltIn};
use crate::system::{leftovers, os, terminal, Progress, Rereadable, Result, Rng};
use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

/// The first so many simplifications drop whole cases, rows or columns.
const BOLD_CANDIDATES: usize = 20;

/// The program under stress.
pub struct Subject<'a> {
	pub referee: Referee<'a>,
	pub generator: Generator<'a>,
	/// The kinds of input that a built-in generator takes in turn.
	pub kinds: Vec<&'static str>,
}

pub struct Failure {
	pub input: Vec<u8>,
	pub judgement: Judgement,
	/// Where the input came from.
	pub label: String,
}

/// What a search has found so far.
#[derive(Default)]
pub struct Findings {
	pub tried: u32,
	/// A hash of each input.
	pub distinct: HashSet<u64>,
	/// The smallest failure so far.
	pub failure: Option<Failure>,
	/// The input on which a helper gave no verdict, which ends the search.
	pub unjudged: Option<Failure>,
	/// The notes on the accepted runs.
	pub notes: Vec<String>,
	pub empty_answers: u32,
}

impl Subject<'_> {
	/// Tries inputs until `done` reaches 1, or until an interrupt.
	pub fn search(&self, seed: u64, done: impl Fn(u32) -> f64) -> Result<Findings> {
		let progress = Progress("stressing".into());
		let mut findings = Findings::default();
		// Shrinking finds a smaller failure sooner than more inputs would.
		let can_shrink = matches!(self.generator, Generator::BuiltIn(..));
		while findings.tried == 0 || done(findings.tried) < 1.0 {
			progress.show(done(findings.tried));
			let (origin, input) = self.generate(seed, findings.tried.into());
			let label = format!("input {} of seed {seed}, {origin}", findings.tried + 1);
			match input.and_then(|input| self.try_input(input, &label, &mut findings)) {
				Ok(()) => findings.tried += 1,
				Err(_) if os::interrupt().is_some() => break,
				Err(error) if findings.failure.is_none() => {
					return Err(format!("{label}: {error}"))
				}
				Err(error) => {
					terminal::warn(&format!("{label}: {error}"));
					break;
				}
			}
			if findings.unjudged.is_some() || (can_shrink && findings.failure.is_some()) {
				break;
			}
		}
		Ok(findings)
	}

	fn try_input(&self, input: Vec<u8>, label: &str, findings: &mut Findings) -> Result<()> {
		if findings.failure.as_ref().is_some_and(|failure| failure.input.len() <= input.len()) {
			return leftovers::check_interrupt();
		}
		let judgement = self.judge(&input)?;
		findings.distinct.insert(cache::hash(&input));
		if !matches!(judgement.verdict, Verdict::Accepted | Verdict::Ran) {
			let is_failure = judgement.verdict.is_failure();
			let slot = if is_failure { &mut findings.failure } else { &mut findings.unjudged };
			*slot = Some(Failure { input, judgement, label: label.into() });
			return Ok(());
		}
		if judgement.is_answer_empty {
			findings.empty_answers += 1;
		}
		for note in judgement.notes {
			if !findings.notes.contains(&note) {
				findings.notes.push(note);
			}
		}
		Ok(())
	}

	/// Where this round's input comes from, and the input.
	fn generate(&self, seed: u64, round: u64) -> (String, Result<Vec<u8>>) {
		match self.generator {
			Generator::BuiltIn(problem) => {
				let kind = self.kinds[round as usize % self.kinds.len()];
				let rng = &mut Rng::new(seed, round);
				let input = problem.text(kind, amount(problem, round as usize, rng), rng);
				(format!("kind {kind}"), Ok(input.into()))
			}
			Generator::Users(helper) => {
				let input = generator::run(helper, self.referee.setup, seed + round, None);
				(format!("from the generator's seed {}", seed + round), input)
			}
		}
	}

	fn judge(&self, input: &[u8]) -> Result<Judgement> {
		self.referee.judge(&self.case_at(&Rereadable::of(input)?.path))
	}

	/// The case for a generated input. With nothing to give an answer, the search is for crashes
	/// and overruns.
	pub fn case_at(&self, input: &Path) -> Case {
		Case {
			may_lack_answer: !self.referee.setup.can_answer(),
			is_generated: true,
			..Case::new(input, None)
		}
	}

	/// Takes any simpler input with the same verdict, until there is none or time is up.
	/// Returns whether the input is of a kind that can be shrunk.
	pub fn shrink(&self, failure: &mut Failure, time: Duration) -> bool {
		let Generator::BuiltIn(problem) = self.generator else { return false };
		let start = Instant::now();
		let progress = Progress("shrinking a failure".into());
		let mut resume_at = 0;
		'shrunk: loop {
			// Going on from the last success spares retrying what has just been ruled out.
			let simpler = (problem.simplify)(&String::from_utf8_lossy(&failure.input));
			let mut candidates: Vec<(usize, String)> = simpler.into_iter().enumerate().collect();
			let start_at = if resume_at < candidates.len() { resume_at } else { 0 };
			candidates.rotate_left(start_at);
			for (index, input) in candidates {
				if os::interrupt().is_some() {
					break;
				}
				if start.elapsed() >= time {
					failure
						.judgement
						.notes
						.push("shrinking ran out of time; --shrink-seconds gives it more".into());
					break;
				}
				progress.show(start.elapsed().div_duration_f64(time));
				let Ok(judgement) = self.judge(input.as_bytes()) else { continue };
				if judgement.verdict == failure.judgement.verdict {
					// A big step, such as a smaller city, makes the bold candidates worth retrying.
					resume_at = if index < BOLD_CANDIDATES { 0 } else { index };
					failure.input = input.into();
					failure.judgement = judgement;
					continue 'shrunk;
				}
			}
			return true;
		}
	}
}

/// The size of a round's input. Sizes reach the top within some forty rounds, so that a slow
/// program meets large inputs too.
fn amount(problem: &BuiltIn, round: usize, rng: &mut Rng) -> Amount {
	let ceiling = problem.size.stress.min(1 + round.saturating_mul(round) / 12);
	let size = match rng.below(6) {
		0 | 1 => 1 + rng.below(ceiling.min(8)),
		2 => ceiling,
		_ => 1 + rng.below(ceiling),
	};
	// Several cases, to catch what one leaves behind for the next.
	let cases = 1 + rng.below(round.min(2 + 100 / size) + 1);
	Amount { size, cases }
}

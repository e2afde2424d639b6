//! Tries generated inputs on a program, and makes a failing one smaller.

use super::verdict::{Judgement, Standard, Verdict};
use crate::problems::{Amount, Problem};
use crate::system::{files, terminal, Input, Program, Progress, Result, Rng};
use std::time::{Duration, Instant};

/// The first so many simplifications drop whole cases, rows or columns.
const BOLD_CANDIDATES: usize = 20;

/// The program under stress.
pub struct Subject {
	pub program: Program,
	pub standard: Standard,
	pub generator: Generator,
}

pub enum Generator {
	BuiltIn(&'static Problem, Vec<&'static str>),
	Program(Program),
}

pub struct Failure {
	pub input: Vec<u8>,
	pub judgement: Judgement,
}

/// The smallest failure, with a label that says where it came from.
type Found = Option<(Failure, String)>;

impl Subject {
	/// Tries inputs until `done` reaches 1. Returns their number too.
	pub fn search(&self, seed: u64, done: impl Fn(u32) -> f64) -> Result<(u32, Found)> {
		let (progress, mut round) = (Progress("stressing".into()), 0);
		let mut smallest: Found = None;
		// Shrinking finds a smaller failure sooner than more inputs would.
		let can_shrink = matches!(self.generator, Generator::BuiltIn(..));
		while round == 0 || (done(round) < 1.0 && !(can_shrink && smallest.is_some())) {
			progress.show(done(round));
			let (origin, input) = self.generate(seed, round.into());
			round += 1;
			let label = format!("input {round} of seed {seed}, {origin}");
			let to_beat = smallest.as_ref().map_or(usize::MAX, |(failure, _)| failure.input.len());
			let try_on = |input: Vec<u8>| {
				if input.len() < to_beat {
					self.failure_on(input)
				} else {
					Ok(None)
				}
			};
			match input.and_then(try_on).map_err(|error| format!("{label}: {error}")) {
				Ok(failure) => smallest = failure.map(|failure| (failure, label)).or(smallest),
				Err(error) if smallest.is_none() => return Err(error),
				Err(error) => {
					terminal::warn(&error);
					break;
				}
			}
		}
		Ok((round, smallest))
	}

	/// Where this round's input comes from, and the input.
	fn generate(&self, seed: u64, round: u64) -> (String, Result<Vec<u8>>) {
		match &self.generator {
			Generator::BuiltIn(problem, kinds) => {
				let (kind, rng) = (kinds[round as usize % kinds.len()], &mut Rng::new(seed, round));
				let input = problem.text(kind, amount(problem, round as usize, rng), rng);
				(format!("kind {kind}"), Ok(input.into()))
			}
			Generator::Program(program) => {
				let seeded = program.with([(seed + round).to_string()]);
				let input = self.standard.output_of("generator", &seeded, Input::Text(""));
				(format!("from the generator's seed {}", seed + round), input)
			}
		}
	}

	/// An input that cannot be judged is an error.
	fn failure_on(&self, input: Vec<u8>) -> Result<Option<Failure>> {
		let file = files::Rereadable::of(&input)?;
		let judgement = self.standard.judge(&self.program, &file.path, None)?;
		match judgement.verdict {
			Verdict::Accepted => Ok(None),
			Verdict::NotJudged => Err(judgement.explanation.concat()),
			_ => Ok(Some(Failure { input, judgement })),
		}
	}

	/// Takes any simpler input with the same verdict, until there is none or time is up.
	/// Returns whether the input is of a kind that can be shrunk.
	pub fn shrink(&self, failure: &mut Failure, time: Duration) -> bool {
		let Generator::BuiltIn(problem, _) = self.generator else { return false };
		let (start, progress) = (Instant::now(), Progress("shrinking a failure".into()));
		let mut resume_at = 0;
		'shrunk: loop {
			// Going on from the last success spares retrying what has just been ruled out.
			let simpler = (problem.simplify)(&String::from_utf8_lossy(&failure.input));
			let mut candidates: Vec<(usize, String)> = simpler.into_iter().enumerate().collect();
			let start_at = if resume_at < candidates.len() { resume_at } else { 0 };
			candidates.rotate_left(start_at);
			for (index, input) in candidates {
				if start.elapsed() >= time {
					let note = "note: shrinking ran out of time; --shrink-seconds gives it more";
					failure.judgement.explanation.push(note.into());
					break;
				}
				progress.show(start.elapsed().div_duration_f64(time));
				let is_alike = |new: &Failure| new.judgement.verdict == failure.judgement.verdict;
				if let Some(simpler) =
					self.failure_on(input.into()).unwrap_or(None).filter(is_alike)
				{
					// A big step, such as a smaller city, makes the bold candidates worth retrying.
					resume_at = if index < BOLD_CANDIDATES { 0 } else { index };
					*failure = simpler;
					continue 'shrunk;
				}
			}
			return true;
		}
	}
}

/// Sizes reach the top within some forty rounds, so that a slow program meets large inputs too.
fn amount(problem: &Problem, round: usize, rng: &mut Rng) -> Amount {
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

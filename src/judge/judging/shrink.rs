//! Tries generated inputs on a program, and makes a failing one smaller.

use super::verdict::{Judgement, Standard, Verdict};
use crate::problems::Problem;
use crate::system::{files, Program, Progress, Result, Scratch};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The first so many simplifications drop whole cases, rows or columns.
const BOLD_CANDIDATES: usize = 20;

/// The program under stress.
pub struct Subject {
	pub program: Program,
	pub standard: Standard,
	pub scratch: Scratch,
}

pub struct Failure {
	pub input: Vec<u8>,
	pub judgement: Judgement,
}

impl Subject {
	/// Puts an input into a file, until the next one comes.
	pub fn file_of(&self, input: &[u8]) -> Result<PathBuf> {
		let path = self.scratch.path().join("input");
		files::write(&path, input).map(|()| path)
	}

	/// An input that cannot be judged is an error.
	pub fn failure_on(&self, input: Vec<u8>) -> Result<Option<Failure>> {
		let judgement = self.standard.judge(&self.program, &self.file_of(&input)?, None)?;
		match judgement.verdict {
			Verdict::Accepted => Ok(None),
			Verdict::NotJudged => Err(judgement.explanation.concat()),
			_ => Ok(Some(Failure { input, judgement })),
		}
	}

	/// Takes any simpler input with the same verdict, until there is none or time is up.
	pub fn shrink(&self, failure: &mut Failure, problem: &Problem, time: Duration) {
		let (start, progress) = (Instant::now(), Progress("shrinking a failure".into()));
		let mut resume_at = 0;
		'shrunk: loop {
			// Going on from the last success spares retrying what has just been ruled out.
			let simpler = (problem.simplify)(&String::from_utf8_lossy(&failure.input));
			let mut candidates: Vec<(usize, String)> = simpler.into_iter().enumerate().collect();
			if resume_at < candidates.len() {
				candidates.rotate_left(resume_at);
			}
			for (index, input) in candidates {
				if start.elapsed() >= time {
					let note = "note: shrinking ran out of time; --shrink-seconds gives it more";
					return failure.judgement.explanation.push(note.into());
				}
				progress.show(start.elapsed().div_duration_f64(time));
				let is_alike = |new: &Failure| new.judgement.verdict == failure.judgement.verdict;
				if let Some(simpler) = self.failure_on(input.into()).ok().flatten().filter(is_alike)
				{
					// A big step, such as a smaller city, makes the bold candidates worth retrying.
					resume_at = if index < BOLD_CANDIDATES { 0 } else { index };
					*failure = simpler;
					continue 'shrunk;
				}
			}
			return;
		}
	}
}

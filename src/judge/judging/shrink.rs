//! Makes a failing input smaller.

use super::verdict::{self, Judgement, Standard, Verdict};
use crate::problems::Problem;
use crate::system::error::Result;
use crate::system::process::{Input, Program};
use crate::system::terminal::Progress;
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// The first so many simplifications drop whole cases, rows or columns.
const BOLD_CANDIDATES: usize = 20;
/// The program under stress.
pub struct Subject {
	pub problem: &'static Problem,
	pub program: Program,
	pub time_limit: Duration,
}

pub struct Failure {
	pub input: String,
	pub judgement: Judgement,
}

impl Subject {
	pub fn failure_on(&self, input: String) -> Result<Option<Failure>> {
		let standard = Standard::from_reference(self.problem, &input)?;
		let judgement =
			verdict::judge(&self.program, Input::Text(&input), &standard, self.time_limit)?;
		Ok((judgement.verdict != Verdict::Accepted).then_some(Failure { input, judgement }))
	}

	/// Takes any simpler input with the same verdict, until there is none or time is up.
	pub fn shrink(&self, mut failure: Failure) -> Result<Failure> {
		let (start, progress) = (Instant::now(), Progress("shrinking a failure".into()));
		let mut resume_at = 0;
		'shrunk: loop {
			// Going on from the last success spares retrying what has just been ruled out.
			let mut candidates: Vec<_> =
				(self.problem.simplify)(&failure.input).into_iter().enumerate().collect();
			if resume_at < candidates.len() {
				candidates.rotate_left(resume_at);
			}
			for (index, input) in
				candidates.into_iter().take_while(|_| start.elapsed() < SHRINK_TIME)
			{
				progress.show(start.elapsed().div_duration_f64(SHRINK_TIME));
				let verdict = failure.judgement.verdict;
				if let Some(simpler) =
					self.failure_on(input)?.filter(|new| new.judgement.verdict == verdict)
				{
					// A big step, such as a smaller city, makes the bold candidates worth retrying.
					resume_at = if index < BOLD_CANDIDATES { 0 } else { index };
					failure = simpler;
					continue 'shrunk;
				}
			}
			return Ok(failure);
		}
	}
}

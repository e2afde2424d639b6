//! Gets an answer from a brute force, and does not wait twice for one that is too slow.

use super::setup::{Case, Helper, Setup, HELPER_OUTPUT};
use super::{interaction, protocol::Call, verdict::Verdict};
use crate::build::cache;
use crate::system::{files, process, run::Ending, shown, terminal, Input, Result, Scratch};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

/// A longer wait is explained, and so is one that passes the program's time limit.
const SILENT_WAIT: Duration = Duration::from_secs(1);

pub enum Answer {
	Given(Vec<u8>),
	/// With a note that says so.
	TooSlow(String),
}

/// Whether the brute force is asked, though the case can do without its answer.
pub fn is_optional(setup: &Setup, case: &Case) -> bool {
	setup.brute.is_some() && case.may_lack_answer && setup.interactor.is_none()
}

pub fn answer(setup: &Setup, brute: &Helper, case: &Case) -> Result<Answer> {
	if !is_optional(setup, case) {
		return ask(setup, brute, case);
	}
	// An empty file of this name says that it ran out of time.
	let attempt = (
		cache::hash(files::read(&case.input)?),
		brute.recipe.identity(&brute.program()?),
		setup.helper_time(),
	);
	let record =
		cache::FOLDER.get().map(|all| all.join(format!("too slow/{}", cache::hash(attempt))));
	if record.as_ref().is_some_and(|record| record.exists()) {
		let note = "the brute force ran out of time in an earlier run, and was not asked again";
		return Ok(Answer::TooSlow(note.into()));
	}
	let message = format!(
		"waiting for the brute force {} on {}, for up to {} seconds",
		shown(brute.recipe.path()),
		shown(&case.input),
		setup.helper_time().as_secs_f64()
	);
	let delay = SILENT_WAIT.min(setup.limits.time);
	let answer =
		explain_wait(delay, &message, || process::without_pause(|| ask(setup, brute, case)))?;
	if let (Answer::TooSlow(_), Some(record)) = (&answer, record) {
		// A folder that cannot be written costs only time.
		let _ = files::write(&record, "");
	}
	Ok(answer)
}

fn explain_wait<T>(delay: Duration, message: &str, work: impl FnOnce() -> T) -> T {
	thread::scope(|scope| {
		let (_until_done, done) = mpsc::channel::<()>();
		scope.spawn(move || {
			if done.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
				terminal::warn(message);
			}
		});
		work()
	})
}

/// It may use the problem's named files or the usual streams.
fn ask(setup: &Setup, brute: &Helper, case: &Case) -> Result<Answer> {
	let named = &setup.files;
	let mut program = brute.program()?;
	if !named.names().is_empty() {
		program = program.confined(&named.names());
	}
	// In an interactive package, the answer is what the interactor writes of its own solution.
	if let (Some(interactor), true) = (&setup.interactor, brute.is_packaged) {
		let call = Call::new("interactor", interactor, &case.input, b"")?;
		let folder = Scratch::new()?;
		let (_, judgement) = interaction::judge(program.command(Some(&folder)), &call, setup)?;
		if judgement.verdict != Verdict::Accepted {
			return Err(format!("the main solution gets {}", judgement.verdict.code()));
		}
		return files::read(&call.output()).map(Answer::Given);
	}
	let stdin = Input::File(&case.input);
	let ran = named.run(&program, &case.input, stdin, HELPER_OUTPUT, setup.helper_time().into())?;
	let Some(complaint) = ran.run.complaint() else {
		return Ok(Answer::Given(ran.written.unwrap_or(ran.run.stdout)));
	};
	let complaint = format!("the brute force {complaint}");
	// The largest inputs are not for a brute force.
	if is_optional(setup, case) && matches!(ran.run.ending, Ending::TimedOut) {
		return Ok(Answer::TooSlow(complaint));
	}
	Err(complaint)
}

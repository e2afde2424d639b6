//! Gets an answer from a brute force, and does not wait twice for one that is too slow.

use super::setup::{Case, Helper, Setup, HELPER_OUTPUT};
use super::{interaction, protocol::Call, verdict::Verdict};
use crate::build::cache;
use crate::system::named_files::RunInFolder;
use crate::system::run::{Ending, LAST_WORDS};
use crate::system::{files, process, shell_word, shown, terminal, Input, Program, Result, Scratch};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

/// A wait for a brute force is explained once it is this long, or passes the program's time limit.
const SILENT_WAIT: Duration = Duration::from_secs(1);

pub enum Answer {
	Given(Vec<u8>),
	/// The brute force ran out of time on a case that can do without it. The text is a note.
	TooSlow(String),
	/// The brute force crashed on a case that can do without it. The text is a note.
	Failed(String),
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

/// The panic, if a brute force in Rust has one on this case when it is built with overflow checks.
pub fn overflow(setup: &Setup, brute: &Helper, case: &Case) -> Option<String> {
	run(setup, brute.with_checks()?.clone(), case).ok()?.run.cause_of_crash()
}

/// A brute force may use the problem's named files or the usual streams.
fn run(setup: &Setup, mut program: Program, case: &Case) -> Result<RunInFolder> {
	let named = &setup.files;
	if !named.names().is_empty() {
		program = program.confined(&named.names());
	}
	let stdin = Input::File(&case.input);
	named.run(&program, &case.input, stdin, HELPER_OUTPUT, setup.helper_time().into())
}

fn ask(setup: &Setup, brute: &Helper, case: &Case) -> Result<Answer> {
	let program = brute.program()?;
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
	let ran = run(setup, program, case)?;
	let Some(complaint) = ran.run.complaint() else {
		return Ok(Answer::Given(ran.written.unwrap_or(ran.run.stdout)));
	};
	let mut complaint = format!("the brute force {complaint}");
	if ran.run.end_of_stderr(LAST_WORDS).is_cut() && !case.is_generated {
		let [program, input] =
			[brute.recipe.path(), &case.input].map(|path| shell_word(path.as_ref()));
		complaint += &format!("; to see all of that: judge run {input} -- {program}");
	}
	// The largest inputs are not for a brute force.
	match ran.run.ending {
		_ if !is_optional(setup, case) => Err(complaint),
		Ending::TimedOut => Ok(Answer::TooSlow(complaint)),
		_ => Ok(Answer::Failed(complaint)),
	}
}

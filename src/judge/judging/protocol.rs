//! Calls a checker or an interactor as testlib or Kattis does, and reads its verdict.

use super::setup::{Helper, Protocol, HELPER_OUTPUT};
use super::verdict::{Judgement, Verdict};
use crate::system::excerpt::Excerpt;
use crate::system::run::{labelled, Ending, LAST_WORDS};
use crate::system::{files, with_path, Input, Program, Result, Run, Scratch};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

/// What programs in common languages print when they crash, with the exit code of a rejection.
const CRASHES: [&str; 5] = [
	"Traceback (most recent call last)",
	"SyntaxError:",
	" panicked at ",
	"Exception in thread",
	"\nNode.js v",
];
/// The code with which testlib exits when it gives points, even full ones.
const POINTS: i32 = 7;
/// From this code up, a shell says that a command could not start or was killed.
const SHELL_FAILURE: i32 = 126;

/// How a checker or an interactor ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
	Gives(Verdict),
	/// The helper ended by an uncaught exception, a panic or a signal.
	Crashes,
	/// The helper ended by testlib's exit code for a faulty test, such as one that lacks its
	/// answer.
	RejectsTest,
	/// The helper ended in any other way that gives no verdict.
	Fails,
}

impl Reaction {
	pub fn judgement(self, said: Vec<String>) -> Judgement {
		match self {
			Reaction::Gives(Verdict::Accepted) => Judgement::accepted(),
			Reaction::Gives(verdict) => verdict.because(said),
			Reaction::Crashes | Reaction::RejectsTest | Reaction::Fails => {
				Judgement::not_judged(said.join("; "))
			}
		}
	}
}

/// One call of a checker or an interactor, with the files that it is given.
pub struct Call<'a> {
	role: &'static str,
	helper: &'a Helper,
	pub program: Program,
	pub folder: Scratch,
}

impl<'a> Call<'a> {
	pub fn new(
		role: &'static str,
		helper: &'a Helper,
		input: &Path,
		answer: &[u8],
	) -> Result<Call<'a>> {
		let folder = Scratch::new()?;
		let input = path::absolute(input).map_err(with_path(input))?;
		let output = folder.path().join("out");
		let answer_path = folder.path().join("ans");
		files::write(&output, "")?;
		files::write(&answer_path, files::normalise(answer))?;
		let program = match &helper.protocol {
			Protocol::Testlib => helper.program()?.with([input, output, answer_path]),
			// Joining nothing leaves a slash at the end of the folder for feedback.
			Protocol::Kattis(flags) => {
				helper.program()?.with([input, answer_path, folder.path().join("")]).with(flags)
			}
		};
		Ok(Call { role, helper, program, folder })
	}

	/// Where a checker reads the output, and an interactor writes it.
	pub fn output(&self) -> PathBuf {
		self.folder.path().join("out")
	}

	pub fn accepting_code(&self) -> i32 {
		match self.helper.protocol {
			Protocol::Testlib => 0,
			Protocol::Kattis(_) => 42,
		}
	}

	/// Runs a checker on this output.
	pub fn check(&self, output: &[u8], time_limit: Duration) -> Result<Run> {
		let path = self.output();
		files::write(&path, output)?;
		let stdin = match self.helper.protocol {
			Protocol::Testlib => Input::Empty,
			Protocol::Kattis(_) => Input::File(&path),
		};
		self.program.run(stdin, HELPER_OUTPUT, time_limit)
	}

	/// How the helper ended, and the lines that tell the user so.
	pub fn reaction(&self, run: &Run) -> (Reaction, Vec<String>) {
		let stderr = String::from_utf8_lossy(&run.stderr);
		let has_crashed = CRASHES.iter().any(|sign| stderr.contains(sign));
		// testlib gives a part of the score any exit code, even 0.
		let is_partial = stderr.lines().any(|line| line.starts_with("partially correct"));
		let points = stderr
			.lines()
			.find_map(|line| line.strip_prefix("points ")?.split(' ').next()?.parse::<f64>().ok());
		// A user's own score under 1 is partial on any scale, but a package's test may be worth that.
		let may_be_full = points.map_or(self.helper.is_packaged, |points| {
			points >= 1.0 || (points > 0.0 && self.helper.is_packaged)
		});
		let reaction = match (&self.helper.protocol, run.exit_code()) {
			(Protocol::Testlib, Some(_)) if is_partial => Reaction::Gives(Verdict::WrongAnswer),
			(_, Some(code)) if code == self.accepting_code() => Reaction::Gives(Verdict::Accepted),
			(Protocol::Kattis(_), Some(43)) => Reaction::Gives(Verdict::WrongAnswer),
			(Protocol::Testlib, Some(POINTS)) if may_be_full => Reaction::Fails,
			(_, None) if matches!(run.ending, Ending::Exited(_)) => Reaction::Crashes,
			(_, Some(_)) if has_crashed => Reaction::Crashes,
			(Protocol::Kattis(_), _) | (_, None | Some(SHELL_FAILURE..)) => Reaction::Fails,
			(_, Some(3)) => Reaction::RejectsTest,
			(_, Some(2)) => Reaction::Gives(Verdict::PresentationError),
			_ => Reaction::Gives(Verdict::WrongAnswer),
		};
		let fault = run.fault().unwrap_or("exited with 0".into());
		let mut said = vec![run.with_last_words(format!("the {} {fault}", self.role))];
		said.extend(
			String::from_utf8_lossy(&run.stdout).lines().take(1).map(|line| format!("{line:.200}")),
		);
		if let Ok(message) = files::read(&self.folder.path().join("judgemessage.txt")) {
			said.extend(labelled(self.role, &Excerpt::of_end(&message, LAST_WORDS)));
		}
		if run.exit_code() == Some(POINTS) && may_be_full {
			said.push(
				"points are not supported, so whether these are full marks is unknown".into(),
			);
		}
		(reaction, said)
	}
}

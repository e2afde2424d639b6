//! Runs a compiler, and tells a fault of the source from one of the machine.

use super::messages::{self, Message};
use super::warnings;
use crate::system::{Input, Output, Program};
use std::time::Duration;

pub const TIME_LIMIT: Duration = Duration::from_secs(300);
/// What a compiler says when the machine, and not the source, has failed it.
const MISHAPS: [&str; 4] =
	["No space left on device", "quota exceeded", "File size limit", "Killed signal"];

pub type Built = Result<Program, BuildError>;

#[derive(Clone)]
pub enum BuildError {
	/// The source is at fault. These are the compiler's errors.
	Refused(String),
	CannotTry(String),
}

impl From<String> for BuildError {
	fn from(error: String) -> BuildError {
		BuildError::CannotTry(error)
	}
}

/// Keeps the first complaint, and the place that rustc gives on the line below it.
impl From<BuildError> for String {
	fn from((BuildError::Refused(text) | BuildError::CannotTry(text)): BuildError) -> String {
		let is_complaint = |line: &&str| line.contains("rror") || line.contains("undefined");
		let complaint = text.lines().find(is_complaint).unwrap_or(&text);
		let place = text.lines().find_map(|line| line.trim().strip_prefix("--> "));
		place.map_or(complaint.into(), |place| format!("{place}: {complaint}"))
	}
}

/// What a compiler has said, whether or not it made a program.
pub struct Report {
	/// Those of rustc.
	pub messages: Vec<Message>,
	/// All other lines.
	pub text: String,
	fault: Option<String>,
}

impl Report {
	pub fn of(compiler: &Program) -> Result<Report, String> {
		let run = compiler.run(Input::Empty, Output::Messages, TIME_LIMIT)?;
		let (messages, text) = messages::split(&String::from_utf8_lossy(&run.stderr));
		let report = Report { messages, text, fault: run.fault() };
		let Some(fault) = &report.fault else { return Ok(report) };
		let errors = report.errors();
		if let Some(line) = errors.lines().find(|line| MISHAPS.iter().any(|it| line.contains(it))) {
			return Err(format!("the compiler could not work: {:.300}", line.trim()));
		} else if run.exit_code().is_none() {
			return Err(format!("the compiler {fault}"));
		}
		Ok(report)
	}

	pub fn has_failed(&self) -> bool {
		self.fault.is_some()
	}

	pub fn unless_failed(self) -> Result<Report, BuildError> {
		match (&self.fault, self.errors()) {
			(None, _) => Ok(self),
			(Some(fault), errors) if errors.is_empty() => {
				Err(BuildError::Refused(format!("the compiler {fault}")))
			}
			(_, errors) => Err(BuildError::Refused(errors)),
		}
	}

	/// Warnings would bury them.
	fn errors(&self) -> String {
		(messages::errors(&self.messages) + &warnings::left_out_of(&self.text)).trim_end().into()
	}
}

pub fn compile(compiler: &Program) -> Result<Report, BuildError> {
	Report::of(compiler)?.unless_failed()
}

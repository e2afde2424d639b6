//! Runs a compiler, and tells a fault of the source from one of the machine.

use super::messages::{self, Message};
use super::warnings;
use crate::system::{lock, Input, Output, Program};
use std::{collections::BTreeMap, sync::Mutex, time::Duration};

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
	/// The messages of rustc.
	pub messages: Vec<Message>,
	/// All the lines that are no message of rustc.
	pub text: String,
	fault: Option<String>,
}

impl Report {
	pub fn of(compiler: &Program) -> Result<Report, String> {
		let run = compiler.run(Input::Empty, Output::Messages, TIME_LIMIT)?;
		let (messages, text) = messages::split(&String::from_utf8_lossy(&run.stderr));
		let report = Report { messages, text, fault: run.fault() };
		let Some(fault) = &report.fault else { return Ok(report) };
		if let Some(mishap) = mishap(&report.errors()) {
			return Err(mishap);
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

	/// The errors alone, since warnings would bury them.
	fn errors(&self) -> String {
		(messages::errors(&self.messages) + &warnings::left_out_of(&self.text)).trim_end().into()
	}
}

pub fn compile(compiler: &Program) -> Result<Report, BuildError> {
	Report::of(compiler)?.unless_failed()
}

pub fn mishap(errors: &str) -> Option<String> {
	let line = errors.lines().find(|line| MISHAPS.iter().any(|it| line.contains(it)))?;
	Some(format!("the compiler could not work: {:.300}", line.trim()))
}

/// What a rustc says of itself. It is asked only once.
pub fn about(rustc: &Program) -> String {
	static KNOWN: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
	// Which one rustup runs depends on the folder.
	let key = format!("{rustc} {:?}", rustc.working_folder);
	let ask = || {
		let run = rustc.with(["-vV"]).run(Input::Empty, Output::UpTo(1 << 12), TIME_LIMIT);
		run.map(|run| String::from_utf8_lossy(&run.stdout).into()).unwrap_or_default()
	};
	lock(&KNOWN).entry(key).or_insert_with(ask).clone()
}

/// One line of what a rustc says of itself, such as its `host` or its `release`.
pub fn fact(rustc: &Program, name: &str) -> Option<String> {
	about(rustc).lines().find_map(|line| Some(line.strip_prefix(name)?.strip_prefix(": ")?.into()))
}

/// The 95 of 1.95.0.
pub fn minor_version(release: &str) -> Option<u32> {
	release.split('.').nth(1)?.parse().ok()
}

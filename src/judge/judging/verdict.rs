//! Verdicts, and how they are shown.

use super::exhibits::Exhibits;
use crate::system::run::{Ending, Run};
use crate::system::terminal::{self, Colour};
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
	Accepted,
	/// The program ended well and within the limits, but there was no answer to check.
	Ran,
	WrongAnswer,
	/// Only whitespace differs.
	PresentationError,
	RuntimeError,
	TimeLimitExceeded,
	MemoryLimitExceeded,
	CompileError,
	/// The case or a helper is at fault, not the program.
	#[default]
	NotJudged,
}

impl Verdict {
	pub fn code(self) -> &'static str {
		match self {
			Verdict::Accepted => "AC",
			Verdict::Ran => "RAN",
			Verdict::WrongAnswer => "WA",
			Verdict::PresentationError => "PE",
			Verdict::RuntimeError => "RE",
			Verdict::TimeLimitExceeded => "TLE",
			Verdict::MemoryLimitExceeded => "MLE",
			Verdict::CompileError => "CE",
			Verdict::NotJudged => "?",
		}
	}

	pub fn is_failure(self) -> bool {
		!matches!(self, Verdict::Accepted | Verdict::Ran | Verdict::NotJudged)
	}

	pub fn because(self, explanation: Vec<String>) -> Judgement {
		Judgement { verdict: self, explanation, ..Judgement::default() }
	}
}

#[derive(Default)]
pub struct Judgement {
	pub verdict: Verdict,
	pub explanation: Vec<String>,
	pub exhibits: Exhibits,
	pub notes: Vec<String>,
	/// The answer, where it came from no file.
	pub computed_answer: Option<Vec<u8>>,
	/// Whether the output was compared with nothing but blanks.
	pub is_answer_empty: bool,
	/// The place and message of a panic, or of a sanitizer's report.
	pub cause_of_crash: Option<String>,
	/// The flag for comparing that would have accepted the output.
	pub saving_flag: Option<String>,
	/// Whether the output differs from the answer in its words, as another right answer would.
	pub is_other_answer: bool,
	time: Option<Duration>,
	peak_bytes: Option<u64>,
}

impl Judgement {
	pub fn accepted() -> Judgement {
		Verdict::Accepted.because(Vec::new())
	}

	pub fn not_judged(reason: String) -> Judgement {
		Verdict::NotJudged.because(vec![format!("not judged: {reason}")])
	}

	/// The verdict that the way in which a program ended gives by itself.
	pub fn of_ending(run: &Run) -> Judgement {
		let Some(fault) = run.fault() else { return Judgement::accepted() };
		let verdict = match run.ending {
			Ending::TimedOut => Verdict::TimeLimitExceeded,
			Ending::OutOfMemory => Verdict::MemoryLimitExceeded,
			Ending::Flooded => Verdict::WrongAnswer,
			Ending::Exited(_) => Verdict::RuntimeError,
		};
		verdict.because(vec![format!("the program {fault}")])
	}

	pub fn measure(&mut self, run: &Run) {
		self.time = Some(run.time);
		self.peak_bytes = run.peak_bytes;
		self.cause_of_crash = run.cause_of_crash();
		if run.is_memory_unchecked {
			self.notes.push("its memory could not be measured, so the limit is unchecked".into());
		}
	}

	pub fn print(&self, case: &str) {
		let colour = match self.verdict {
			Verdict::Accepted => Colour::Green,
			Verdict::Ran | Verdict::PresentationError | Verdict::NotJudged => Colour::Yellow,
			_ => Colour::Red,
		};
		let code = colour.paint(&format!("{:<3}", self.verdict.code()));
		let time = self.time.map(terminal::milliseconds).unwrap_or_default();
		say!("{code} {time:>9} {:>8}  {case}", terminal::memory(self.peak_bytes));
		for line in self.explanation.iter().chain(&self.exhibits.lines) {
			say!("    {}", terminal::escaped(line));
		}
		for note in &self.notes {
			say!("    note: {}", terminal::escaped(note));
		}
	}
}

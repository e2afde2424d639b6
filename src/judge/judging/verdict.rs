//! Judges one run, and explains a failure.

use crate::problems::{Checker, Problem};
use crate::system::error::Result;
use crate::system::files;
use crate::system::process::{self, Ending, Input, Output, Program};
use crate::system::terminal::{self, paint, Colour};
use std::path::PathBuf;
use std::time::Duration;

/// Output this far beyond twice the answer's length is a flood.
const OUTPUT_SLACK: usize = 16 << 20;
/// How many bytes of a line are shown on each side of a difference.
const CONTEXT: usize = 40;
const STDERR_LINES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
	Accepted,
	WrongAnswer,
	/// Only whitespace differs.
	PresentationError,
	RuntimeError,
	TimeLimitExceeded,
}

impl Verdict {
	pub fn code(self) -> &'static str {
		["AC", "WA", "PE", "RE", "TLE"][self as usize]
	}
}

/// What a right output is.
pub enum Standard {
	/// Read only after the run, so that its size cannot hide the program's peak memory.
	AnswerFile(PathBuf),
	/// The reference's output.
	Answer(Vec<u8>),
	/// Whatever the checker allows for this input.
	Rules(Checker, String),
}

impl Standard {
	pub fn from_reference(problem: &Problem, input: &str) -> Result<Standard> {
		let answer = (problem.reference)(input)?;
		Ok(match problem.checker {
			Some(checker) => Standard::Rules(checker, input.to_string()),
			None => Standard::Answer(answer.into_bytes()),
		})
	}
}

pub struct Judgement {
	pub verdict: Verdict,
	/// Empty when accepted.
	explanation: Vec<String>,
	time: Duration,
	peak_bytes: Option<u64>,
}

pub fn judge(
	program: &Program,
	input: Input,
	standard: &Standard,
	time_limit: Duration,
) -> Result<Judgement> {
	let answer_length = match standard {
		Standard::AnswerFile(path) => {
			path.metadata().map_err(files::with_path(path))?.len() as usize
		}
		Standard::Answer(answer) => answer.len(),
		Standard::Rules(..) => 0,
	};
	let output = Output::UpTo(2 * answer_length + OUTPUT_SLACK);
	let run = process::run(program.command(), input, output, time_limit)?;
	let (verdict, mut explanation) = match (run.fault(), standard) {
		(Some(fault), _) => {
			let verdict = match run.ending {
				Ending::Exited(_) => Verdict::RuntimeError,
				Ending::TimedOut => Verdict::TimeLimitExceeded,
				Ending::Flooded => Verdict::WrongAnswer,
			};
			(verdict, vec![format!("the program {fault}")])
		}
		(None, Standard::AnswerFile(path)) => compare(&files::read(path)?, &run.stdout),
		(None, Standard::Answer(answer)) => compare(answer, &run.stdout),
		(None, Standard::Rules(checker, input)) => {
			match checker(input, &String::from_utf8_lossy(&run.stdout)) {
				Ok(()) => (Verdict::Accepted, vec![]),
				Err(reason) => (Verdict::WrongAnswer, vec![reason]),
			}
		}
	};
	if verdict != Verdict::Accepted {
		explanation.extend(run.end_of_stderr(STDERR_LINES));
	}
	Ok(Judgement { verdict, explanation, time: run.time, peak_bytes: run.peak_bytes })
}

impl Judgement {
	pub fn print(&self, case: &str) {
		let colour = match self.verdict {
			Verdict::Accepted => Colour::Green,
			Verdict::PresentationError => Colour::Yellow,
			_ => Colour::Red,
		};
		let code = paint(colour, &format!("{:<3}", self.verdict.code()));
		let (time, memory) =
			(terminal::milliseconds(self.time), terminal::megabytes(self.peak_bytes));
		say!("{code} {time:>9} {memory:>8}  {case}");
		self.explanation.iter().for_each(|line| say!("    {line}"));
	}
}

/// Lenient with how the answer file was saved, and as strict as a real judge with the output.
fn compare(answer_file: &[u8], output: &[u8]) -> (Verdict, Vec<String>) {
	if answer_file == output {
		return (Verdict::Accepted, vec![]);
	}
	let expected = files::decode(answer_file).into_bytes();
	// There, text output turns every line end into CRLF without the program's doing.
	let on_windows = cfg!(windows).then(|| String::from_utf8_lossy(output).replace("\r\n", "\n"));
	let found = on_windows.as_ref().map_or(output, |text| text.as_bytes());
	// An answer with no last newline was trimmed, and says nothing about how the output ends.
	let is_trimmed = expected.last().is_some_and(|&last| last != b'\n');
	let may_follow = |rest: &[u8]| rest.iter().all(|&byte| is_trimmed && byte == b'\n');
	if found.strip_prefix(&expected[..]).is_some_and(may_follow) {
		(Verdict::Accepted, vec![])
	} else if words(&expected).eq(words(found)) {
		(Verdict::PresentationError, first_difference(&expected, found))
	} else {
		(Verdict::WrongAnswer, first_difference(&expected, found))
	}
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
	text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn first_difference(expected: &[u8], found: &[u8]) -> Vec<String> {
	let is_newline = |&byte: &u8| byte == b'\n';
	let common = expected.iter().zip(found).take_while(|(one, other)| one == other).count();
	let line_start = expected[..common].iter().rposition(is_newline).map_or(0, |end| end + 1);
	let start = line_start.max(common.saturating_sub(CONTEXT));
	let excerpt = |text: &[u8]| match text[start..].split_inclusive(is_newline).next() {
		None => "the end of the output".to_string(),
		Some(line) => {
			let before = if start > line_start { "..." } else { "" };
			let after = if line.len() > 2 * CONTEXT { "..." } else { "" };
			format!("{before}\"{}\"{after}", line[..line.len().min(2 * CONTEXT)].escape_ascii())
		}
	};
	let number = 1 + expected[..line_start].iter().copied().filter(is_newline).count();
	let place = format!("line {number}:");
	vec![
		format!("{place} expected {}", excerpt(expected)),
		format!("{:1$} found    {2}", "", place.len(), excerpt(found)),
	]
}

#[cfg(test)]
#[path = "../../../tests/unit/compare.rs"]
mod tests;

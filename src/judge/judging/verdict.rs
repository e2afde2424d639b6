//! Judges one run, and explains a failure.

use super::compare::{Comparison, Finding};
use crate::problems::{self, Checker, Problem};
use crate::system::{files, process, terminal, with_path, Input, Output, Program, Result, Scratch};
use std::io::Read;
use std::path::Path;
use std::{fs, time::Duration};

/// Output this far beyond twice the answer's length is a flood.
const OUTPUT_SLACK: usize = 16 << 20;
/// A generator, a brute force or a checker gets this many times the program's time limit.
const HELPER_PATIENCE: u32 = 10;
const STDERR_LINES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
	Accepted,
	WrongAnswer,
	/// Only whitespace differs.
	PresentationError,
	RuntimeError,
	TimeLimitExceeded,
	CompileError,
	/// The case or a helper is at fault, not the program.
	#[default]
	NotJudged,
}

impl Verdict {
	pub fn code(self) -> &'static str {
		["AC", "WA", "PE", "RE", "TLE", "CE", "?"][self as usize]
	}
}

/// What a right run is.
pub struct Standard {
	pub problem: Option<&'static Problem>,
	pub comparison: Comparison,
	pub checker: Option<Program>,
	pub brute: Option<Program>,
	pub time_limit: Duration,
}

/// What one output is held to.
enum Expected<'a> {
	/// Read only after the run, so that its size cannot hide the program's peak memory.
	File(&'a Path),
	Answer(Vec<u8>),
	/// Whatever a built-in problem's rules allow for this input.
	Rules(Checker, String),
}

#[derive(Default)]
pub struct Judgement {
	pub verdict: Verdict,
	pub explanation: Vec<String>,
	time: Option<Duration>,
	peak_bytes: Option<u64>,
}

impl Standard {
	/// Fails only if the program cannot be started.
	pub fn judge(
		&self,
		program: &Program,
		input: &Path,
		answer: Option<&Path>,
	) -> Result<Judgement> {
		let expected = match self.expected(input, answer) {
			Ok(expected) => expected,
			Err(reason) => return Ok(Judgement::without_run(Verdict::NotJudged, &reason)),
		};
		let answer_length = match &expected {
			Expected::File(path) => path.metadata().map_or(0, |file| file.len() as usize),
			Expected::Answer(answer) => answer.len(),
			Expected::Rules(..) => 0,
		};
		let output = Output::UpTo(2 * answer_length + OUTPUT_SLACK);
		let run = process::run(program.command(), Input::File(input), output, self.time_limit)?;
		let fault =
			|verdict| run.fault().map(|fault| (verdict, vec![format!("the program {fault}")]));
		let finding = match run.ending {
			process::Ending::Exited(_) => fault(Verdict::RuntimeError),
			process::Ending::TimedOut => fault(Verdict::TimeLimitExceeded),
			process::Ending::Flooded => fault(Verdict::WrongAnswer),
		};
		let (verdict, mut explanation) =
			match finding.map_or_else(|| self.check(input, &run.stdout, expected), Ok) {
				Ok(finding) => finding,
				Err(reason) => return Ok(Judgement::without_run(Verdict::NotJudged, &reason)),
			};
		explanation
			.extend(run.end_of_stderr(STDERR_LINES).filter(|_| verdict != Verdict::Accepted));
		Ok(Judgement { verdict, explanation, time: Some(run.time), peak_bytes: run.peak_bytes })
	}

	fn expected<'a>(&self, input: &Path, answer: Option<&'a Path>) -> Result<Expected<'a>> {
		fs::File::open(input).map_err(with_path(input))?;
		if let Some(problem) = self.problem.filter(|_| self.checker.is_none()) {
			if let Some(rules) = problem.checker {
				let text = problems::read_input(input)?;
				// Another problem's case may lie in a folder of this name.
				if (problem.reference)(&text).is_ok() {
					return Ok(Expected::Rules(rules, text));
				}
			}
		}
		let lacks_answer = "it has no answer file, and no brute force or built-in problem is named";
		answer.map(|path| Ok(Expected::File(path))).unwrap_or_else(|| {
			let answer = self.answer(input)?.or(self.checker.as_ref().map(|_| Vec::new()));
			Ok(Expected::Answer(answer.ok_or(lacks_answer)?))
		})
	}

	/// The brute force's output, or else the built-in reference's, if there is either.
	pub fn answer(&self, input: &Path) -> Result<Option<Vec<u8>>> {
		Ok(match (&self.brute, self.problem) {
			(Some(brute), _) => {
				Some(self.output_of("brute force", brute.command(), Input::File(input))?)
			}
			(None, Some(problem)) => {
				Some((problem.reference)(&problems::read_input(input)?)?.into())
			}
			(None, None) => None,
		})
	}

	/// Runs a helper that must succeed.
	pub fn output_of(
		&self,
		role: &str,
		helper: std::process::Command,
		input: Input,
	) -> Result<Vec<u8>> {
		let output = Output::UpTo(files::MAX_BYTES as usize);
		let run = process::run(helper, input, output, HELPER_PATIENCE * self.time_limit)?;
		run.complaint().map_or(Ok(run.stdout), |complaint| Err(format!("the {role} {complaint}")))
	}

	fn check(&self, input: &Path, output: &[u8], expected: Expected) -> Result<Finding> {
		let answer = match expected {
			Expected::File(path) => files::read(path)?,
			Expected::Answer(answer) => answer,
			Expected::Rules(rules, input) => {
				let fault = rules(&input, &String::from_utf8_lossy(output)).err();
				return Ok(fault
					.map_or((Verdict::Accepted, vec![]), |why| (Verdict::WrongAnswer, vec![why])));
			}
		};
		let (verdict, mut explanation) = match &self.checker {
			Some(checker) => self.ask(checker, input, [output, &files::normalise(&answer)])?,
			None => self.comparison.compare(&answer, output),
		};
		if verdict != Verdict::Accepted
			&& self.checker.is_none()
			&& files::normalise(&answer).trim_ascii().is_empty()
		{
			explanation.push("note: the answer file is empty".into());
		}
		Ok((verdict, explanation))
	}

	/// Calls a checker as testlib's are called, and reads its exit code as testlib means it.
	fn ask(&self, checker: &Program, input: &Path, texts: [&[u8]; 2]) -> Result<Finding> {
		let (folder, mut command) = (Scratch::new()?, checker.command());
		command.arg(Path::new(".").join(input));
		for (name, text) in ["output", "answer"].into_iter().zip(texts) {
			files::write(&folder.path().join(name), text)?;
			command.arg(folder.path().join(name));
		}
		let time_limit = HELPER_PATIENCE * self.time_limit;
		let run = process::run(command, Input::Text(""), Output::UpTo(OUTPUT_SLACK), time_limit)?;
		let complaint = format!("the checker {}", run.complaint().unwrap_or_default());
		let printed = String::from_utf8_lossy(&run.stdout);
		let said = [complaint.clone()].into_iter().chain(printed.lines().take(1).map(String::from));
		match run.exit_code() {
			Some(0) => Ok((Verdict::Accepted, vec![])),
			Some(2) => Ok((Verdict::PresentationError, said.collect())),
			Some(3) | None => Err(complaint),
			Some(_) => Ok((Verdict::WrongAnswer, said.collect())),
		}
	}
}

impl Judgement {
	pub fn without_run(verdict: Verdict, reason: &str) -> Judgement {
		let explanation = match verdict {
			Verdict::NotJudged => vec![format!("not judged: {reason}")],
			_ => reason.lines().take(15).map(|line| line.replace('\t', "    ")).collect(),
		};
		Judgement { verdict, explanation, ..Judgement::default() }
	}

	/// Notes where an input departs from its statement, or may have tripped the program's reader.
	/// Returns whether the statement had anything to do with it.
	pub fn add_notes(&mut self, input: &Path, problem: Option<&Problem>, is_users: bool) -> bool {
		let may_have_tripped =
			is_users && ![Verdict::Accepted, Verdict::NotJudged].contains(&self.verdict);
		let audit = |problem: &Problem| {
			(problem.audit)(&problems::read_input(input).ok()?, may_have_tripped).err()
		};
		let departure = problem.and_then(audit);
		self.explanation.extend(departure.iter().map(|line| format!("note: in the input, {line}")));
		let mut start = Vec::new();
		let _ = fs::File::open(input).and_then(|file| file.take(1 << 20).read_to_end(&mut start));
		for (is_so, form) in [
			(start.windows(2).any(|pair| pair == b"\r\n"), "has CRLF line ends"),
			(start.starts_with("\u{FEFF}".as_bytes()), "starts with a byte-order mark"),
			(files::utf16_order(&start).is_some(), "is UTF-16, often with a byte-order mark"),
		] {
			self.explanation
				.extend((is_so && may_have_tripped).then(|| format!("note: the input {form}")));
		}
		departure.is_some()
	}

	pub fn print(&self, case: &str) {
		let colour = match self.verdict {
			Verdict::Accepted => terminal::Colour::Green,
			Verdict::PresentationError | Verdict::NotJudged => terminal::Colour::Yellow,
			_ => terminal::Colour::Red,
		};
		let code = terminal::paint(colour, &format!("{:<3}", self.verdict.code()));
		let time =
			self.time.map_or(String::new(), |time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
		say!("{code} {time:>9} {:>8}  {case}", terminal::megabytes(self.peak_bytes));
		self.explanation.iter().for_each(|line| say!("    {}", terminal::escaped(line)));
	}
}

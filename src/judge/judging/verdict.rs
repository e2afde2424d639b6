//! Judges one run, and explains a failure.

use super::compare::{Comparison, Finding};
use crate::problems::{self, Checker, Problem};
use crate::system::{files, process, terminal, with_path, Input, Output, Program, Result, Scratch};
use crate::toolchain::{BuildError, Built};
use std::{fs, io::Read, path::Path, time::Duration};

/// Output this far beyond twice the answer's length is a flood.
const OUTPUT_SLACK: usize = 16 << 20;
/// A generator, a brute force or a checker gets this many times the program's time limit.
const HELPER_PATIENCE: u32 = 10;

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
	pub fn judge(&self, program: &Program, input: &Path, file: Option<&Path>) -> Result<Judgement> {
		let (expected, length) = match self.expected(input, file) {
			Ok(expected) => expected,
			Err(reason) => return Ok(Judgement::not_judged(reason)),
		};
		let output = Output::UpTo(2 * length + OUTPUT_SLACK);
		let run = program.run(Input::File(input), output, self.time_limit)?;
		let fault = Vec::from_iter(run.fault().map(|fault| format!("the program {fault}")));
		let (verdict, mut explanation) = match run.ending {
			process::Ending::TimedOut => (Verdict::TimeLimitExceeded, fault),
			process::Ending::Flooded => (Verdict::WrongAnswer, fault),
			process::Ending::Exited(status) if !status.success() => (Verdict::RuntimeError, fault),
			process::Ending::Exited(_) => match self.check(input, &run.stdout, expected) {
				Ok(finding) => finding,
				Err(reason) => return Ok(Judgement::not_judged(reason)),
			},
		};
		explanation.extend(run.end_of_stderr(5).filter(|_| verdict != Verdict::Accepted));
		Ok(Judgement { verdict, explanation, time: Some(run.time), peak_bytes: run.peak_bytes })
	}

	/// With the answer's length.
	fn expected<'a>(&self, input: &Path, file: Option<&'a Path>) -> Result<(Expected<'a>, usize)> {
		fs::File::open(input).map_err(with_path(input))?;
		let built_in = self.problem.filter(|_| self.checker.is_none());
		if let Some(Problem { checker: Some(rules), reference, .. }) = built_in {
			// Another problem's case may lie in a folder of this name.
			let text = problems::read_input(input)?;
			if reference(&text).is_ok() {
				return Ok((Expected::Rules(*rules, text), 0));
			}
		}
		if let Some(path) = file {
			let length = path.metadata().map_err(with_path(path))?.len();
			return Ok((Expected::File(path), length as usize));
		}
		let answer = self.answer(input)?.or(self.checker.as_ref().map(|_| Vec::new()));
		let answer = answer.ok_or("it has no answer file, and no brute force is named")?;
		let length = answer.len();
		Ok((Expected::Answer(answer), length))
	}

	/// The brute force's output, or else the built-in reference's, if there is either.
	pub fn answer(&self, input: &Path) -> Result<Option<Vec<u8>>> {
		let by_brute = |brute| self.output_of("brute force", brute, Input::File(input));
		let by_reference = |it: &Problem| Ok((it.reference)(&problems::read_input(input)?)?.into());
		self.brute.as_ref().map(by_brute).or_else(|| self.problem.map(by_reference)).transpose()
	}

	/// Runs a helper that must succeed.
	pub fn output_of(&self, role: &str, helper: &Program, input: Input) -> Result<Vec<u8>> {
		let run = self.run_helper(helper, input)?;
		run.complaint().map_or(Ok(run.stdout), |complaint| Err(format!("the {role} {complaint}")))
	}

	fn run_helper(&self, helper: &Program, input: Input) -> Result<process::Run> {
		let output = Output::UpTo(files::MAX_BYTES as usize);
		helper.run(input, output, HELPER_PATIENCE * self.time_limit)
	}

	fn check(&self, input: &Path, output: &[u8], expected: Expected) -> Result<Finding> {
		let answer = match expected {
			Expected::File(path) => files::read(path)?,
			Expected::Answer(answer) => answer,
			Expected::Rules(rules, text) => match rules(&text, &String::from_utf8_lossy(output)) {
				Ok(()) => return Ok((Verdict::Accepted, vec![])),
				Err(reason) => return Ok((Verdict::WrongAnswer, vec![reason])),
			},
		};
		let Some(checker) = &self.checker else {
			return Ok(self.comparison.compare(&answer, output));
		};
		// A checker is called as testlib's are, and its exit code means what theirs do.
		let folder = Scratch::new()?;
		let paths =
			[Path::new(".").join(input), folder.path().join("out"), folder.path().join("ans")];
		files::write(&paths[1], output).and(files::write(&paths[2], files::normalise(&answer)))?;
		let run = self.run_helper(&checker.with(paths), Input::Text(""))?;
		let mut said = Vec::from_iter(run.complaint().map(|words| format!("the checker {words}")));
		said.extend(String::from_utf8_lossy(&run.stdout).lines().take(1).map(String::from));
		match run.exit_code() {
			Some(0) => Ok((Verdict::Accepted, vec![])),
			Some(2) => Ok((Verdict::PresentationError, said)),
			Some(3) | None => Err(said.join("; ")),
			Some(_) => Ok((Verdict::WrongAnswer, said)),
		}
	}
}

/// `None`, after showing the compile error, if the source is at fault.
pub fn compiled(built: Built) -> Result<Option<Program>> {
	let Err(BuildError::Refused(said)) = built else { return Ok(Some(built?)) };
	let explanation = said.lines().take(15).map(|line| line.replace('\t', "    ")).collect();
	let verdict = Verdict::CompileError;
	Judgement { verdict, explanation, ..Judgement::default() }.print("compile error");
	Ok(None)
}

impl Judgement {
	pub fn not_judged(reason: String) -> Judgement {
		Judgement { explanation: vec![format!("not judged: {reason}")], ..Judgement::default() }
	}

	/// Notes where an input departs from its statement, or may have tripped the program's reader.
	/// Returns whether the statement had anything to do with it.
	pub fn add_notes(&mut self, input: &Path, problem: Option<&Problem>, is_users: bool) -> bool {
		let tripped = is_users && !matches!(self.verdict, Verdict::Accepted | Verdict::NotJudged);
		let audit = |it: &Problem| (it.audit)(&problems::read_input(input).ok()?, tripped).err();
		let (departure, mut start) = (problem.and_then(audit), Vec::new());
		self.explanation.extend(departure.iter().map(|line| format!("note: in the input, {line}")));
		let _ = fs::File::open(input).and_then(|file| file.take(1 << 20).read_to_end(&mut start));
		let forms = [
			(start.windows(2).any(|pair| pair == b"\r\n"), "note: the input has CRLF line ends"),
			(start.starts_with(b"\xEF\xBB\xBF"), "note: the input has a byte-order mark"),
			(files::utf16_order(&start).is_some(), "note: the input is UTF-16"),
		];
		self.explanation.extend(forms.iter().filter(|it| it.0 && tripped).map(|it| it.1.into()));
		departure.is_some()
	}

	pub fn print(&self, case: &str) {
		let colour = match self.verdict {
			Verdict::Accepted => terminal::Colour::Green,
			Verdict::PresentationError | Verdict::NotJudged => terminal::Colour::Yellow,
			_ => terminal::Colour::Red,
		};
		let code = colour.paint(&format!("{:<3}", self.verdict.code()));
		let time = self.time.map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
		let (time, memory) = (time.unwrap_or_default(), terminal::megabytes(self.peak_bytes));
		say!("{code} {time:>9} {memory:>8}  {case}");
		self.explanation.iter().for_each(|line| say!("    {}", terminal::escaped(line)));
	}
}

//! Runs one program on one case, and gives the verdict.

use super::named_files::RunInFolder;
use super::setup::{Case, Check, Helper, Setup};
use super::verdict::{exhibit, Judgement, Verdict};
use super::{expected::Expected, interaction, protocol::Call, protocol::Reaction};
use crate::build::{BuildError, Built, Recipe};
use crate::problems::{self, BuiltIn};
use crate::system::run::last_lines;
use crate::system::{files, leftovers, process, terminal};
use crate::system::{Backup, Input, Output, Program, Result, Run, Scratch};
use std::io::{self, Write};
use std::{cell::OnceCell, path::Path};

const NO_ANSWER: &str = "the checker was given no answer, only an empty file";
const WITH_CHECKS: &str = "with overflow checks and debug assertions";
const SHOWN_LINES: usize = 5;
const SHOWN_COMPILER_LINES: usize = 200;

/// The program's run, and what came of it.
type Trial = (Run, Judgement);

pub struct Referee<'a> {
	pub setup: &'a Setup,
	pub recipe: &'a Recipe,
	program: Program,
	/// The same with checks for overflow, once a failure has asked for it.
	checked: OnceCell<Option<Program>>,
	backup: &'a Backup,
}

impl<'a> Referee<'a> {
	/// `None`, after showing the compile error, if the source is at fault.
	pub fn new(
		setup: &'a Setup,
		recipe: &'a Recipe,
		built: Built,
		backup: &'a Backup,
		inputs: &str,
	) -> Result<Option<Referee<'a>>> {
		for helper in setup.checker().into_iter().chain(&setup.interactor) {
			helper.program()?;
		}
		if !matches!(built, Err(BuildError::CannotTry(_))) {
			setup.announce(recipe, inputs);
		}
		let Some(program) = prepare(setup, recipe, built)? else { return Ok(None) };
		Ok(Some(Referee { setup, recipe, program, checked: OnceCell::new(), backup }))
	}

	/// Undoes what a run has done to a case.
	pub fn restore(&self, case: &Case) -> Result<()> {
		case.files().try_for_each(|path| self.backup.restore(path))
	}

	/// Fails only if the program cannot be started, or the judge is interrupted.
	pub fn judge(&self, case: &Case) -> Result<Judgement> {
		process::without_pause(|| self.attempt(&self.program, case))
	}

	/// Overflow is the commonest hidden bug, and an optimised build passes over it. This takes a build,
	/// so it is for after the verdict has been shown.
	pub fn show_overflow(&self, judgement: &Judgement, case: &Case) {
		let has_failed = matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
		// Where nothing has given an answer, an overflow would go unseen.
		let is_unproved = case.may_lack_answer
			&& judgement.computed_answer.is_none()
			&& matches!(judgement.verdict, Verdict::Ran | Verdict::Accepted);
		let is_suspect = has_failed || (is_unproved && self.setup.checks_max_tests);
		if !is_suspect {
			return;
		}
		let build =
			|| Some(self.recipe.with_checks()?.build().ok()?.confined(&self.setup.files.names()));
		let Some(checked) = self.checked.get_or_init(build) else { return };
		let Ok(again) = self.attempt(checked, case) else { return };
		let cause = match again.cause_of_crash {
			Some(cause) if judgement.explanation.contains(&cause) => return,
			Some(cause) => cause,
			None if !has_failed && again.verdict.is_failure() => again.explanation.join("; "),
			None => return,
		};
		// A hash wraps on purpose, so a panic here changes no verdict.
		let label = if has_failed { "" } else { "note: " };
		say!("    {label}{WITH_CHECKS}: {}", terminal::escaped(&cause));
	}

	fn attempt(&self, program: &Program, case: &Case) -> Result<Judgement> {
		let expected = match Expected::of(self.setup, case) {
			Ok(expected) => expected,
			Err(reason) => return not_judged(reason),
		};
		let (mut run, mut judgement) = match &self.setup.interactor {
			Some(interactor) => self.converse(program, interactor, case, &expected)?,
			None => self.run_alone(program, case, &expected)?,
		};
		run.stderr = self.recipe.in_users_lines(&String::from_utf8_lossy(&run.stderr)).into();
		judgement.measure(&run);
		if judgement.verdict.is_failure() {
			judgement.explanation.extend(judgement.cause_of_crash.clone());
		}
		if self.setup.shows_dialogue {
			let _ = io::stderr().write_all(&run.stderr);
		} else if judgement.verdict.is_failure() {
			judgement.exhibits.extend(last_lines("stderr", &run.stderr, SHOWN_LINES));
		}
		match expected {
			Expected::Computed(answer) => judgement.computed_answer = Some(answer),
			Expected::Rules { example, .. } => judgement.computed_answer = Some(example.into()),
			Expected::Nothing if self.setup.checker().is_some() => {
				judgement.notes.push(NO_ANSWER.into())
			}
			Expected::Unchecked(note) => judgement.notes.extend(note),
			Expected::Nothing | Expected::File(_) => {}
		}
		Ok(judgement)
	}

	fn run_alone(&self, program: &Program, case: &Case, expected: &Expected) -> Result<Trial> {
		let named = &self.setup.files;
		let stdin = named.stdin(Input::File(&case.input));
		let output = Output::UpTo(self.setup.most_output.unwrap_or(expected.most_output()));
		let RunInFolder { run, written, advice } =
			named.run(program, &case.input, stdin, output, self.setup.limits)?;

		let mut judgement = Judgement::of_ending(&run);
		if judgement.verdict.is_failure() {
			judgement.exhibits = last_lines("stdout", &run.stdout, SHOWN_LINES);
		} else if let (Some(name), None) = (&named.output, &written) {
			judgement = Verdict::WrongAnswer.because(vec![format!("the program wrote no {name}")]);
		} else {
			let output = written.as_ref().unwrap_or(&run.stdout);
			judgement = self.check(case, output, expected).or_else(not_judged)?;
		}
		if judgement.verdict.is_failure() {
			judgement.notes.extend(advice);
		}
		Ok((run, judgement))
	}

	/// If the interactor accepts, any checker then reads what it wrote.
	fn converse(
		&self,
		program: &Program,
		interactor: &Helper,
		case: &Case,
		expected: &Expected,
	) -> Result<Trial> {
		let call = Call::new("interactor", interactor, &case.input, &expected.answer()?)?;
		let folder = Scratch::new()?;
		let (run, mut judgement) =
			interaction::judge(program.command(Some(&folder)), &call, self.setup)?;
		if judgement.verdict == Verdict::Accepted && self.setup.checker().is_some() {
			let transcript = judgement.exhibits;
			let checked =
				files::read(&call.output()).and_then(|it| self.check(case, &it, expected));
			judgement = checked.or_else(not_judged)?;
			judgement.exhibits = transcript;
		}
		if judgement.verdict == Verdict::Accepted || self.setup.shows_dialogue {
			judgement.exhibits.clear();
		}
		Ok((run, judgement))
	}

	fn check(&self, case: &Case, output: &[u8], expected: &Expected) -> Result<Judgement> {
		if let Expected::Rules { rules, input, .. } = expected {
			return Ok(match rules(input, &String::from_utf8_lossy(output)) {
				Ok(()) => Judgement::accepted(),
				Err(reason) => Verdict::WrongAnswer.because(vec![reason]),
			});
		} else if let Expected::Unchecked(_) = expected {
			return Ok(Verdict::Ran.because(Vec::new()));
		}
		self.restore(case)?;
		let answer = expected.answer()?;
		let mut judgement = match &self.setup.check {
			Check::Compare(comparison) => comparison.compare(&answer, output),
			Check::Checker(checker) => {
				let call = Call::new("checker", checker, &case.input, &answer)?;
				let is_max_test = case.may_lack_answer && matches!(expected, Expected::Nothing);
				match call.check(output, self.setup.helper_time())? {
					(Reaction::RejectsTest, said) if is_max_test => Verdict::Ran.because(said),
					(reaction, said) => reaction.judgement(said),
				}
			}
		};
		if judgement.verdict == Verdict::WrongAnswer {
			if !matches!(expected, Expected::Nothing) {
				judgement.exhibits = exhibit("answer", &files::normalise(&answer));
			}
			judgement.exhibits.extend(exhibit("output", output));
		}
		Ok(judgement)
	}

	/// Notes where an input departs from its statement, or may have tripped a user's reader.
	/// Returns whether the statement had anything to do with it.
	pub fn add_notes(&self, judgement: &mut Judgement, input: &Path) -> bool {
		let has_tripped = !self.setup.is_ours && judgement.verdict.is_failure();
		let is_meant = |problem: &BuiltIn| {
			let folder = Path::new("testdata").join(problem.name);
			let is_listed =
				problem.beyond_statement.iter().any(|name| input.ends_with(folder.join(name)));
			is_listed && judgement.verdict == Verdict::Accepted
		};
		let problem =
			self.setup.built_in.filter(|problem| self.setup.notes_departures && !is_meant(problem));
		let departure = problem.and_then(|problem| {
			(problem.check_input)(&problems::read_input(input).ok()?, has_tripped).err()
		});
		judgement.notes.extend(departure.iter().map(|line| format!("in the input, {line}")));
		if has_tripped {
			let start = files::start_of(input, 1 << 20);
			if start.windows(2).any(|pair| pair == b"\r\n") {
				judgement.notes.push("the input has CRLF line ends".into());
			}
			if start.starts_with(b"\xEF\xBB\xBF") {
				judgement.notes.push("the input has a byte-order mark".into());
			}
			if files::utf16_order(&start).is_some() {
				judgement.notes.push("the input is UTF-16".into());
			}
		}
		departure.is_some()
	}
}

fn not_judged(reason: String) -> Result<Judgement> {
	leftovers::check_interrupt()?;
	Ok(Judgement::not_judged(reason))
}

/// The program on trial. A source runs in a folder of its own, and so does any user of named files.
pub fn prepare(setup: &Setup, recipe: &Recipe, built: Built) -> Result<Option<Program>> {
	let program = compiled(built)?;
	let own_files = setup.files.names();
	if matches!(recipe, Recipe::Command(_)) && own_files.is_empty() {
		return Ok(program);
	}
	Ok(program.map(|program| program.confined(&own_files)))
}

/// `None`, after showing the compile error, if the source is at fault.
pub fn compiled(built: Built) -> Result<Option<Program>> {
	let Err(BuildError::Refused(said)) = built else { return Ok(Some(built?)) };
	let mut lines: Vec<String> = said.lines().map(|line| line.replace('\t', "    ")).collect();
	if lines.len() > SHOWN_COMPILER_LINES {
		let rest = lines.split_off(SHOWN_COMPILER_LINES);
		lines.push(format!("... and {} more lines from the compiler", rest.len()));
	}
	Verdict::CompileError.because(lines).print("compile error");
	Ok(None)
}

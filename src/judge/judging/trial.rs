//! One run of a program on one case: its verdict, and the texts that explain it.

use super::exhibits::Exhibits;
use super::protocol::{Call, Reaction};
use super::setup::{Case, Check, Helper, Setup};
use super::verdict::{Judgement, Verdict};
use super::{expected::Expected, interaction};
use crate::system::{dialogue::Dialogue, named_files::RunInFolder};
use crate::system::{files, leftovers, Backup, Input, Output, Program, Result, Run, Scratch};

const NEEDS_ANSWER: &str = "the checker needs an answer, which this case lacks";

pub struct Trial<'a> {
	pub setup: &'a Setup,
	pub case: &'a Case,
	pub expected: &'a Expected<'a>,
	pub backup: &'a Backup,
}

/// What has come of a trial.
pub struct Hearing {
	pub judgement: Judgement,
	pub conduct: Conduct,
	checker: Option<Run>,
}

/// What the program did.
pub enum Conduct {
	Alone(RunInFolder),
	Talked(Dialogue),
}

impl Conduct {
	pub fn run(&mut self) -> &mut Run {
		match self {
			Conduct::Alone(ran) => &mut ran.run,
			Conduct::Talked(dialogue) => &mut dialogue.program,
		}
	}
}

impl Trial<'_> {
	pub fn hold(&self, program: &Program) -> Result<Hearing> {
		match &self.setup.interactor {
			Some(interactor) => self.converse(program, interactor),
			None => self.run_alone(program),
		}
	}

	fn run_alone(&self, program: &Program) -> Result<Hearing> {
		let Trial { setup, case, expected, .. } = self;
		let named = &setup.files;
		let stdin = named.stdin(Input::File(&case.input));
		let output = Output::UpTo(setup.most_output.unwrap_or(expected.most_output()));
		let ran = named.run(program, &case.input, stdin, output, setup.limits)?;

		let mut checker = None;
		let mut judgement = match (ran.run.fault(), &named.output, &ran.written) {
			(Some(_), _, _) => Judgement::of_ending(&ran.run),
			(None, Some(name), None) => {
				Verdict::WrongAnswer.because(vec![format!("the program wrote no {name}")])
			}
			_ => self.check(ran.output(), &mut checker).or_else(not_judged)?,
		};
		if judgement.verdict.is_failure() {
			judgement.notes.extend(ran.advice.clone());
		}
		Ok(Hearing { judgement, conduct: Conduct::Alone(ran), checker })
	}

	/// Runs the program with its interactor. If the interactor accepts, any checker then reads what
	/// it wrote.
	fn converse(&self, program: &Program, interactor: &Helper) -> Result<Hearing> {
		let call = Call::new("interactor", interactor, &self.case.input, &self.expected.answer()?)?;
		let folder = Scratch::new()?;
		let (dialogue, mut judgement) =
			interaction::judge(program.command(Some(&folder)), &call, self.setup)?;
		let mut checker = None;
		if judgement.verdict == Verdict::Accepted && self.setup.checker().is_some() {
			let checked = files::read(&call.output()).and_then(|it| self.check(&it, &mut checker));
			judgement = checked.or_else(not_judged)?;
		}
		Ok(Hearing { judgement, conduct: Conduct::Talked(dialogue), checker })
	}

	/// Judges an output. If a checker does that, its run is left in `checker_run`.
	fn check(&self, output: &[u8], checker_run: &mut Option<Run>) -> Result<Judgement> {
		self.case.restore(self.backup)?;
		match (self.expected, &self.setup.check) {
			(Expected::Unchecked(_), _) | (_, Check::AnyAnswer) => {
				Ok(Verdict::Ran.because(Vec::new()))
			}
			(Expected::Rules { rules, input, .. }, _) => {
				Ok(match rules(input, &String::from_utf8_lossy(output)) {
					Ok(()) => Judgement::accepted(),
					Err(reason) => Verdict::WrongAnswer.because(vec![reason]),
				})
			}
			(_, Check::Compare(comparison)) => {
				Ok(comparison.compare(&self.expected.answer()?, output))
			}
			(_, Check::Checker(checker)) => {
				let call =
					Call::new("checker", checker, &self.case.input, &self.expected.answer()?)?;
				let run = checker_run.insert(call.check(output, self.setup.helper_time())?);
				let (reaction, said) = call.reaction(run);
				if self.misses_answer(checker, reaction, output)? {
					return Ok(Verdict::Ran.because([vec![NEEDS_ANSWER.into()], said].concat()));
				}
				Ok(reaction.judgement(said))
			}
		}
	}

	/// Whether a checker objects to a max test only because that has no answer. Either it says so,
	/// or it accepts the same output once that stands in for the answer too.
	fn misses_answer(&self, checker: &Helper, reaction: Reaction, output: &[u8]) -> Result<bool> {
		let accepts = Reaction::Gives(Verdict::Accepted);
		let is_max_test = self.case.may_lack_answer && matches!(self.expected, Expected::Nothing);
		if !is_max_test || reaction == accepts {
			return Ok(false);
		} else if reaction == Reaction::RejectsTest {
			return Ok(true);
		}
		let call = Call::new("checker", checker, &self.case.input, output)?;
		let (second_reaction, _) = call.reaction(&call.check(output, self.setup.helper_time())?);
		Ok(second_reaction == accepts)
	}

	/// The texts to show with the verdict. A case that passes has none, unless the user has asked.
	pub fn exhibits(&self, hearing: &Hearing) -> Exhibits {
		let verdict = hearing.judgement.verdict;
		let mut exhibits = Exhibits::new(self.case.detail, verdict);
		let is_for_user_to_compare = verdict == Verdict::Ran
			&& matches!(self.setup.check, Check::AnyAnswer)
			&& self.case.answer.is_some();
		if exhibits.is_in_full || verdict == Verdict::WrongAnswer || is_for_user_to_compare {
			self.add_case(&mut exhibits);
			if let Conduct::Alone(ran) = &hearing.conduct {
				if ran.run.fault().is_none() {
					exhibits.add_text("output", ran.output());
				}
			}
		}
		let has_passed = matches!(verdict, Verdict::Accepted | Verdict::Ran);
		// A dialogue that was shown as it went on is not shown again.
		if self.setup.shows_dialogue || (has_passed && !exhibits.is_in_full) {
			return exhibits;
		}
		match &hearing.conduct {
			Conduct::Alone(RunInFolder { run, .. }) => {
				if run.fault().is_some() {
					exhibits.add_stdout(run);
				}
				exhibits.add_stderr("stderr", run);
			}
			Conduct::Talked(dialogue) => {
				exhibits.add_dialogue(dialogue);
				exhibits.add_stderr("stderr", &dialogue.program);
				exhibits.add_helper("interactor", &dialogue.interactor);
			}
		}
		if let Some(run) = &hearing.checker {
			exhibits.add_helper("checker", run);
		}
		exhibits
	}

	fn add_case(&self, exhibits: &mut Exhibits) {
		// A generated input is shown later, once it has been shrunk.
		if !self.case.is_generated {
			exhibits.add_text("input", &files::read(&self.case.input).unwrap_or_default());
		}
		if matches!(self.expected, Expected::File(_) | Expected::Computed(_) | Expected::Brute(..))
		{
			let answer = self.expected.answer().unwrap_or_default();
			exhibits.add_text("answer", &files::normalise(&answer));
		}
	}
}

/// The verdict for a case that cannot be judged, unless the reason is an interrupt.
pub fn not_judged(reason: String) -> Result<Judgement> {
	leftovers::check_interrupt()?;
	Ok(Judgement::not_judged(reason))
}

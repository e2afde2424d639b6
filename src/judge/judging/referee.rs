//! Runs one program on one case, and gives the verdict.

use super::admission::{self, Admitted};
use super::brute;
use super::expected::Expected;
use super::setup::{Case, Setup};
use super::trial::{not_judged, Trial};
use super::verdict::{Judgement, Verdict};
use crate::build::{BuildError, Built, Recipe};
use crate::problems::{self, BuiltIn};
use crate::system::{files, process, shown, terminal, Backup, Program, Result};
use std::io::{self, Write};
use std::{cell::OnceCell, path::Path};

const NO_ANSWER: &str = "the checker was given no answer, only an empty file";
const WITH_CHECKS: &str = "with overflow checks and debug assertions";

pub struct Referee<'a> {
	pub setup: &'a Setup,
	pub recipe: &'a Recipe,
	program: Program,
	/// The program with checks for overflow, once a failure has asked for it.
	checked: OnceCell<Option<Program>>,
	pub backup: &'a Backup,
}

impl<'a> Referee<'a> {
	/// Says what was chosen, and then sees whether the program may run.
	pub fn new(
		setup: &'a Setup,
		recipe: &'a Recipe,
		built: Built,
		backup: &'a Backup,
		inputs: &str,
	) -> Result<Admitted<Referee<'a>>> {
		for helper in setup.checker().into_iter().chain(&setup.interactor) {
			helper.program()?;
		}
		if !matches!(built, Err(BuildError::CannotTry(_))) {
			setup.announce(recipe, inputs);
		}
		let admitted = admission::admit(setup, recipe, built)?;
		Ok(admitted.map(|program| Referee {
			setup,
			recipe,
			program,
			checked: OnceCell::new(),
			backup,
		}))
	}

	/// Judges one case. This fails only if the program cannot be started, or the judge is
	/// interrupted.
	pub fn judge(&self, case: &Case) -> Result<Judgement> {
		process::without_pause(|| self.attempt(&self.program, case))
	}

	/// Runs a suspect case again with overflow checks, and prints any panic. Overflow is the
	/// commonest hidden bug, and an optimised build passes over it. This takes a build, so it comes
	/// after the verdict has been shown.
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
		let trial = Trial { setup: self.setup, case, expected: &expected, backup: self.backup };
		let mut hearing = trial.hold(program)?;
		let run = hearing.conduct.run();
		run.stderr = self.recipe.in_users_lines(&String::from_utf8_lossy(&run.stderr)).into();
		let mut notes = Vec::new();
		if let Expected::Brute(helper, _) = &expected {
			let name = shown(helper.recipe.path());
			let is_disputed =
				hearing.judgement.verdict == Verdict::WrongAnswer && run.fault().is_none();
			let overflow =
				if is_disputed { brute::overflow(self.setup, helper, case) } else { None };
			match overflow {
				Some(cause) if case.may_lack_answer => {
					hearing.judgement = Verdict::Ran.because(Vec::new());
					notes.push(format!("the brute force {name} answers otherwise, but is not believed, since {WITH_CHECKS} it fails: {cause}"));
				}
				Some(cause) => notes.push(format!("the answer comes from the brute force {name}, which may be at fault, since {WITH_CHECKS} it fails: {cause}")),
				// `stress` names the brute force once, and not for each input that passes.
				None if case.is_generated && !is_disputed => {}
				None => notes.push(format!("the answer comes from the brute force {name}")),
			}
		}
		let exhibits = trial.exhibits(&hearing);
		let run = hearing.conduct.run();
		let mut judgement = hearing.judgement;
		judgement.exhibits = exhibits;
		judgement.notes.extend(notes);
		judgement.measure(run);
		if judgement.verdict.is_failure() {
			judgement.explanation.extend(judgement.cause_of_crash.clone());
		}
		let stack = self.setup.limits.stack();
		let is_killed = judgement.verdict == Verdict::RuntimeError && run.exit_code().is_none();
		if is_killed && run.peak_bytes >= Some(stack) {
			let size = terminal::memory(Some(stack));
			judgement.notes.push(format!("it may have overflowed its stack of {size}; if your judge gives more, name that with --for"));
		}
		if self.setup.shows_dialogue {
			let _ = io::stderr().write_all(&run.stderr);
		}
		match expected {
			Expected::Unchecked(note) => judgement.notes.extend(note),
			Expected::Nothing if self.setup.checker().is_some() => {
				judgement.notes.push(NO_ANSWER.into())
			}
			_ if judgement.verdict == Verdict::Ran => {}
			Expected::Computed(answer) | Expected::Brute(_, answer) => {
				judgement.computed_answer = Some(answer)
			}
			Expected::Rules { example, .. } => judgement.computed_answer = Some(example.into()),
			Expected::Nothing | Expected::File(_) => {}
		}
		Ok(judgement)
	}

	/// Notes where an input departs from its statement, or may have tripped a user's reader.
	/// `input` is what the program was given for the file `saved`. Returns whether it departs.
	pub fn add_notes(&self, judgement: &mut Judgement, saved: &Path, input: &Path) -> bool {
		let has_tripped = !self.setup.is_ours && judgement.verdict.is_failure();
		let is_meant = |problem: &BuiltIn| {
			let folder = Path::new("testdata").join(problem.name);
			let is_listed =
				problem.beyond_statement.iter().any(|name| saved.ends_with(folder.join(name)));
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

//! The one value that says how a problem is judged.

use super::{compare::Comparison, exhibits::Detail};
use crate::build::{online::OnlineJudge, Aim, Recipe};
use crate::paste;
use crate::problems::BuiltIn;
use crate::system::{files, shown, terminal, Limits, Output, Program, Result};
use crate::system::{named_files::NamedFiles, Backup};
use std::path::{Path, PathBuf};
use std::{sync::OnceLock, time::Duration};

/// A helper gets this many times the program's time limit.
const HELPER_PATIENCE: u32 = 10;

#[derive(Clone, Default)]
pub struct Case {
	pub input: PathBuf,
	/// The word that picks this case on the command line, if it has a shorter one than its path.
	pub name: Option<String>,
	pub detail: Detail,
	/// Whether `stress` has made the input, which then lies in a temporary file.
	pub is_generated: bool,
	pub answer: Option<PathBuf>,
	/// A file that could be the missing answer, under a name that the judge does not know.
	pub possible_answer: Option<PathBuf>,
	/// Why the file cannot be judged, though it looks like a case.
	pub fault: Option<String>,
	/// Whether the case is worth running with no answer, to see its time and memory.
	pub may_lack_answer: bool,
}

impl Case {
	pub fn new(input: &Path, answer: Option<PathBuf>) -> Case {
		Case { input: input.into(), answer, ..Case::default() }
	}

	pub fn faulty(path: &Path, fault: impl ToString) -> Case {
		Case { fault: Some(fault.to_string()), ..Case::new(path, None) }
	}

	pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
		[&self.input].into_iter().chain(&self.answer)
	}

	/// Undoes what a run has done to the case's files.
	pub fn restore(&self, backup: &Backup) -> Result<()> {
		self.files().try_for_each(|path| backup.restore(path))
	}
}

#[derive(Default)]
pub struct Setup {
	/// The title of the problem, if it has come from its page.
	pub title: Option<String>,
	/// Where the cases and settings come from.
	pub origin: String,
	/// Notes on what the lookup has passed over.
	pub notes: Vec<String>,
	/// What a package asks for that the judge cannot do. A flag for comparing overrules it.
	pub unsupported: Option<String>,
	pub cases: Vec<Case>,
	/// Whether the program may pass though no answer is checked, since the problem has none to give.
	pub may_go_unchecked: bool,
	pub replay: Replay,
	/// The user's files that the program could overwrite.
	pub backed_up: Vec<PathBuf>,
	/// The built-in problem that lends its generators, its reference, and any rules for an output.
	pub built_in: Option<&'static BuiltIn>,
	/// Whether an input gets a note if it departs from the built-in problem's statement.
	pub notes_departures: bool,
	/// Whether the program is our submission, which reads a file however it was saved.
	pub is_ours: bool,
	/// Whether inputs are decoded first, for a program that is meant for a judge's plain ASCII.
	pub decodes: bool,
	/// Whether max tests are run once more, with overflow checks.
	pub checks_max_tests: bool,
	/// Whether a program that mixes a template with std only gets a warning, as while debugging.
	pub tolerates_mixing: bool,
	/// Whether a dialogue with the interactor is shown as it goes on.
	pub shows_dialogue: bool,
	/// The online judge that a flag, the problem's options or its package has named.
	pub judge: Option<&'static OnlineJudge>,
	pub limits: Limits,
	/// Whether a package has left its time limit to be guessed.
	pub is_time_guessed: bool,
	/// The most bytes of output, where a package limits that.
	pub most_output: Option<usize>,
	pub files: NamedFiles,
	pub check: Check,
	pub interactor: Option<Helper>,
	pub generator: Option<Helper>,
	pub brute: Option<Helper>,
}

/// The words round a case, in a command that judges it or runs it again.
#[derive(Default)]
pub struct Replay {
	/// The words that name the problem and its source, each with a space after it.
	pub problem: String,
	/// The user's flags and command, as far as `judge test` takes them.
	pub test_flags: String,
	/// The user's flags and command, as far as `judge run` takes them.
	pub run_flags: String,
}

/// What makes an output right.
pub enum Check {
	Compare(Comparison),
	/// Several outputs are right and there is no checker, so the user compares them by eye.
	AnyAnswer,
	Checker(Box<Helper>),
}

impl Default for Check {
	fn default() -> Check {
		Check::Compare(Comparison::default())
	}
}

/// How a checker or an interactor is called, and what its exit code means.
pub enum Protocol {
	Testlib,
	/// Kattis's protocol, with the flags that follow its paths.
	Kattis(Vec<String>),
}

/// A program that helps to judge. It is built when it is first needed.
pub struct Helper {
	pub recipe: Recipe,
	pub protocol: Protocol,
	/// Whether the helper belongs to a package. Such a helper needs nothing from the working
	/// folder, while a user's own may.
	pub is_packaged: bool,
	built: OnceLock<Result<Program>>,
	checked: OnceLock<Option<Program>>,
}

impl Helper {
	pub fn users(recipe: Recipe) -> Helper {
		Helper { is_packaged: false, ..Helper::packaged(recipe, Protocol::Testlib) }
	}

	pub fn packaged(recipe: Recipe, protocol: Protocol) -> Helper {
		Helper {
			recipe,
			protocol,
			is_packaged: true,
			built: OnceLock::new(),
			checked: OnceLock::new(),
		}
	}

	pub fn program(&self) -> Result<Program> {
		let program = self.built.get_or_init(|| self.to_run()?.build_helper()).clone()?;
		Ok(if self.is_packaged { program.confined(&[]) } else { program })
	}

	fn to_run(&self) -> Result<Recipe> {
		paste::to_run(self.recipe.clone().settled(&Aim::Local)?)
	}

	/// The program with overflow checks, if it is in Rust.
	pub fn with_checks(&self) -> Option<&Program> {
		let build = || self.to_run().ok()?.with_checks()?.build().ok();
		self.checked.get_or_init(build).as_ref()
	}
}

impl Setup {
	pub fn checker(&self) -> Option<&Helper> {
		match &self.check {
			Check::Checker(checker) => Some(checker),
			_ => None,
		}
	}

	pub fn helpers(&self) -> impl Iterator<Item = &Helper> {
		self.checker().into_iter().chain(&self.interactor).chain(&self.generator).chain(&self.brute)
	}

	pub fn check_support(&self) -> Result<()> {
		if let Some(reason) = &self.unsupported {
			return Err(reason.clone());
		}
		if self.interactor.is_some() && !self.files.names().is_empty() {
			return Err(
				"an interactive program talks on stdin and stdout, and takes no --files".into()
			);
		}
		Ok(())
	}

	/// Says what was chosen, in one line on stderr, and then gives the notes.
	pub fn announce(&self, program: &Recipe, inputs: &str) {
		let named =
			|role: &str, helper: &Helper| format!("the {role} {}", shown(helper.recipe.path()));
		let mut parts =
			Vec::from_iter(self.interactor.iter().map(|helper| named("interactor", helper)));
		match &self.check {
			Check::Checker(checker) => parts.push(named("checker", checker)),
			_ if self.interactor.is_some() => {}
			Check::AnyAnswer => parts.push("any answer".into()),
			_ if self.built_in.is_some_and(|problem| problem.checker.is_some()) => {
				parts.push("the game's rules".into())
			}
			Check::Compare(comparison) => parts.push(comparison.to_string()),
		}
		parts.extend(self.files.input.iter().map(|name| format!("input from {name}")));
		parts.extend(self.files.output.iter().map(|name| format!("output to {name}")));
		parts.push(format!("{} s", self.limits.time.as_secs_f64()));
		parts.extend(self.limits.bytes.map(|bytes| terminal::memory(Some(bytes))));
		let judge = program.source().map(|source| source.judge).filter(|judge| judge.is_named());
		parts.extend(judge.map(|judge| format!("for {}", judge.title)));
		terminal::warn(&self.titled(format!("{program} on {inputs}: {}", parts.join(", "))));
		if self.is_time_guessed {
			let seconds = self.limits.time.as_secs_f64();
			say!("note: the package states no time limit, so {seconds} s is a guess; give the real one with --time-limit");
		}
		for note in &self.notes {
			say!("note: {note}");
		}
	}

	/// Puts the problem's title in front of a line, so that the user sees which problem it is about.
	pub fn titled(&self, line: String) -> String {
		match &self.title {
			Some(title) => format!("{}: {line}", terminal::escaped(title)),
			None => line,
		}
	}

	/// Whether anything can judge an output for which there is no answer file.
	pub fn can_answer(&self) -> bool {
		match self.check {
			_ if self.interactor.is_some() => true,
			Check::Checker(_) => true,
			Check::AnyAnswer => false,
			Check::Compare(_) => self.built_in.is_some() || self.brute.is_some(),
		}
	}

	pub fn helper_time(&self) -> Duration {
		HELPER_PATIENCE * self.limits.time
	}
}

pub const HELPER_OUTPUT: Output = Output::UpTo(files::MAX_BYTES as usize);

#[cfg(test)]
#[path = "../../../tests/unit/setup.rs"]
mod tests;

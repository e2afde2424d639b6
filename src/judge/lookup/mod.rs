//! What the user means. `resolve` turns the words of a command into what is judged and how, and
//! nothing below this layer searches the disk for a problem.

mod cases;
mod homes;
mod layouts;
pub mod options;
mod packages;
pub mod place;
mod target;
mod words;
pub mod workspace;

pub use {place::Place, target::Target, workspace::Workspace};

use crate::judging::batch::Batch;
use crate::system::{flags::Flags, Program, Result};
use crate::toolchain::language::Language;
use std::ffi::OsString;
use target::Group;
use words::Words;

pub struct Request<'a> {
	pub workspace: &'a Workspace,
	pub words: &'a [OsString],
	/// What followed `--`.
	pub command: Option<&'a Program>,
	pub flags: &'a Flags,
	/// Those in which a name's source is looked for.
	pub languages: &'a [&'static Language],
}

/// There is always at least one.
pub fn resolve(request: &Request) -> Result<Vec<Target>> {
	let mut targets = Vec::new();
	for words in Words::read(request)? {
		let (mut found, _) = match words.problem() {
			Some(problem) if words.paths.is_empty() => problem.saved(),
			_ => (cases::find(&words.paths), None),
		};
		for (home, cases) in homes::group(request, &words, &found) {
			let group = Group { request, words: &words, found: &found, home };
			let has_cases = !cases.is_empty() || group.package().is_some();
			targets.push(group.target(cases));
			// They are shown once, with the first cases that run.
			if has_cases {
				found.notes.clear();
			}
		}
	}
	Ok(targets)
}

/// For a command that takes a single problem.
pub fn resolve_one(request: &Request) -> Result<Vec<Target>> {
	let targets = resolve(request)?;
	if targets.iter().any(|target| target.place != targets[0].place) {
		return Err(request.ask_for("a problem"));
	}
	Ok(targets)
}

impl Request<'_> {
	fn named(&self, name: &str) -> Place {
		Place::named(self.workspace, name, "".as_ref(), self.languages)
	}

	fn ask_for(&self, what: &str) -> String {
		format!("name {what}; choose from {}", Vec::from_iter(self.workspace.names()).join(", "))
	}
}

/// What `test` and `copy` run.
pub fn batches(targets: Vec<Target>) -> Result<Vec<Batch>> {
	let mut batches = Vec::new();
	for Target { program, setup, no_cases, .. } in targets {
		let setup = setup?;
		setup.check_support()?;
		if !setup.cases.is_empty() {
			batches.push(Batch { recipe: program?, setup });
		} else if let Some(reason) = no_cases {
			return Err(program.err().unwrap_or(reason));
		}
	}
	Ok(batches)
}

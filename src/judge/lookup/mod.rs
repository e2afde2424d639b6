//! What the user means. Nothing below this layer searches the disk for a problem.
//!
//! 1. `words` sorts a command's words into a name, a source and paths.
//! 2. `problem` finds what a name or a source stands for, with its cases and its settings.
//! 3. `grouping` puts the cases that are judged alike into one `Group`.
//! 4. A command asks a `group` for its program or its setup.

mod case_names;
pub mod cases;
pub mod contests;
mod group;
mod grouping;
mod layouts;
pub mod options;
mod packages;
pub mod problem;
mod request;
mod settings;
mod words;
pub mod workspace;

pub use {group::Group, problem::Problem, request::Request, workspace::Workspace};

use crate::judging::{batch::Batch, setup::Setup};
use crate::system::Result;
use std::rc::Rc;
use words::Words;

impl<'a> Request<'a> {
	/// The groups of cases that the request means. There is always at least one.
	pub fn groups(self) -> Result<Vec<Group<'a>>> {
		let each_problem = Words::read(&self)?.into_iter();
		Ok(each_problem.flat_map(|words| grouping::split(self, Rc::new(words))).collect())
	}

	/// The groups for a command that takes a single problem.
	pub fn groups_of_one(self) -> Result<Vec<Group<'a>>> {
		let groups = self.groups()?;
		if groups.iter().any(|group| group.problem() != groups[0].problem()) {
			return Err(self.ask_for("a problem"));
		}
		Ok(groups)
	}
}

/// What `test` and `copy` run: the cases of each group, on the program that is given for it.
pub fn batches(
	groups: &[Group],
	with_program: impl Fn(&Group, Setup) -> Result<Batch>,
) -> Result<Vec<Batch>> {
	let mut batches = Vec::new();
	for group in groups {
		let setup = group.setup()?;
		setup.check_support()?;
		if !setup.cases.is_empty() || group.has_only_options() {
			batches.push(with_program(group, setup)?);
		} else if let Some(reason) = group.why_no_cases() {
			// A missing program is the first thing to mend.
			with_program(group, setup)?;
			return Err(reason);
		}
	}
	Ok(batches)
}

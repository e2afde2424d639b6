//! What a command asks of the lookup.

use super::{problem::Problem, workspace::Workspace};
use crate::build::language::Language;
use crate::system::flags::{Flags, Opt};
use crate::system::{shell_word, Program};
use std::{ffi::OsString, rc::Rc};

#[derive(Clone, Copy)]
pub struct Request<'a> {
	pub workspace: &'a Workspace,
	pub words: &'a [OsString],
	/// The program that followed `--`.
	pub command: Option<&'a Program>,
	pub flags: &'a Flags,
	/// The languages in which a name's source is looked for.
	pub languages: &'a [&'static Language],
}

impl Request<'_> {
	pub(super) fn named(&self, name: &str) -> Rc<Problem> {
		Problem::named(self.workspace, name, "".as_ref(), self.languages)
	}

	/// The end of a command that we suggest: each of `options` that the user gave, and then the program.
	pub fn as_typed<'a>(&self, options: impl IntoIterator<Item = &'a Opt>) -> String {
		let mut text = String::new();
		for option in options {
			match (self.flags.value(option), option.value) {
				(Some(value), Some(_)) => {
					text += &format!(" {} {}", option.name, shell_word(value))
				}
				(Some(_), None) => text += &format!(" {}", option.name),
				(None, _) => {}
			}
		}
		text.extend(self.command.iter().map(|command| format!(" -- {command}")));
		text
	}

	pub(super) fn ask_for(&self, what: &str) -> String {
		format!("name {what}; choose from {}", Vec::from_iter(self.workspace.names()).join(", "))
	}
}

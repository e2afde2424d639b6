//! The command line: finding the command, checking its options, and `--help`.

use crate::build::{cache, language};
use crate::lookup::{Request, Workspace};
use crate::system::flags::{Flags, Opt};
use crate::system::{choose, Program, Result};
use std::ffi::OsString;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
	Failed,
	Passed,
}

impl Outcome {
	pub fn passed_if(is_passed: bool) -> Outcome {
		if is_passed {
			Outcome::Passed
		} else {
			Outcome::Failed
		}
	}
}

/// Commands that `--help` lists together.
pub struct Section {
	pub title: &'static str,
	pub commands: &'static [Command],
}

pub struct Command {
	pub name: &'static str,
	pub summary: &'static str,
	/// What may follow the name, for `--help`.
	pub operands: &'static str,
	/// Whether `-- COMMAND...` may end the line.
	pub takes_command: bool,
	pub max_words: usize,
	/// Whether a word with one dash in front is left for the command to judge.
	pub allows_dash: bool,
	/// The command's options, in groups, so that commands can share one.
	pub options: &'static [&'static [Opt]],
	/// The rest of `--help`: some prose, then any list that has to be made.
	pub details: &'static str,
	pub list: fn() -> String,
	pub run: fn(&Args) -> Result<Outcome>,
}

pub struct Args {
	pub words: Vec<OsString>,
	pub flags: Flags,
	/// The user's `-- COMMAND...`.
	pub command: Option<Program>,
	pub workspace: Workspace,
}

impl Args {
	pub fn request(&self) -> Request<'_> {
		Request {
			workspace: &self.workspace,
			words: &self.words,
			command: self.command.as_ref(),
			flags: &self.flags,
			languages: language::ALL,
		}
	}
}

pub fn dispatch(sections: &[Section], mut words: Vec<OsString>) -> Result<Outcome> {
	let is_help = |word: &OsString| word == "--help" || word == "-h";
	if words.first().is_some_and(|word| word == "help") {
		words.remove(0);
		words.push("--help".into());
	}
	let name = words.first().map(|word| word.to_string_lossy());
	let commands = sections.iter().flat_map(|section| section.commands);
	let command = choose("command", name.as_deref(), commands, |command| command.name);
	match name.as_deref() {
		Some("--version" | "-V") => say!("judge {}", env!("CARGO_PKG_VERSION")),
		Some("--help" | "-h") => {
			say!("usage: judge COMMAND [--help], or judge --version");
			for Section { title, commands } in sections {
				say!("\n{title}:");
				for command in *commands {
					say!("  {:<8}{}", command.name, command.summary);
				}
			}
			say!("\n{OVERVIEW}");
		}
		_ if words.iter().take_while(|&word| word != "--").any(is_help) => command?.print_help(),
		_ => return command.and_then(|command| (command.run)(&command.parse(&words[1..])?)),
	}
	Ok(Outcome::Passed)
}

const OVERVIEW: &str = "\
`-- COMMAND...` at the end runs a program of yours in place of our submission.
A .rs, .c, .cpp or .py file will do for any program.
Exit codes: 0 all accepted, 1 a failure found, 2 wrong usage or not judged.";

impl Command {
	/// The defaults for the fields that a command does not set.
	pub const PLAIN: Command = Command {
		name: "test",
		summary: "",
		operands: "",
		takes_command: false,
		max_words: usize::MAX,
		allows_dash: false,
		options: &[],
		details: "",
		list: String::new,
		run: |_| Ok(Outcome::Passed),
	};

	fn all_options(&self) -> impl Iterator<Item = &'static Opt> {
		self.options.iter().copied().flatten()
	}

	fn usage(&self) -> String {
		format!("usage: judge {} {}", self.name, self.operands).trim_end().into()
	}

	fn print_help(&self) {
		say!("{}\n\n{}.\n{}{}\n", self.usage(), self.summary, self.details, (self.list)());
		for Opt { name, value, help, default } in self.all_options() {
			let default = default.map(|it| format!(" (default {it})")).unwrap_or_default();
			say!("  {:<23}{help}{default}", format!("{name} {}", value.unwrap_or("")));
		}
	}

	fn parse(&self, words: &[OsString]) -> Result<Args> {
		let workspace = Workspace::find();
		if let Some(folder) = workspace.builds() {
			cache::FOLDER.get_or_init(|| folder);
		}
		let mut args =
			Args { words: Vec::new(), flags: Flags::default(), command: None, workspace };
		let mut words = words.iter();
		while let Some(word) = words.next() {
			let text = word.to_string_lossy();
			if text == "--" && self.takes_command {
				let path = words.next().ok_or("name a program after --")?;
				args.command = Some(Program::at(path).with(words.by_ref()));
			} else if text.starts_with(if self.allows_dash { "--" } else { "-" })
				&& text != "-"
				&& !self.options.is_empty()
			{
				args.flags.read(&text, &mut words, self.all_options())?;
			} else if args.words.len() < self.max_words {
				args.words.push(word.clone());
			} else {
				return Err(format!("unexpected {word:?}; {}", self.usage()));
			}
		}
		Ok(args)
	}
}

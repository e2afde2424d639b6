//! The command line: finding the command, checking its options, and `--help`.

use crate::judging::setup::USUAL_TIME_LIMIT;
use crate::system::{choose, shell_word, Program, Result};
use crate::toolchain::language::is_source;
use std::ffi::{OsStr, OsString};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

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
	pub takes: Takes,
	pub max_words: usize,
	/// In groups, so that commands can share one.
	pub options: &'static [&'static [Opt]],
	/// The rest of `--help`: some prose, then any list that has to be made.
	pub details: &'static str,
	pub list: fn() -> String,
	pub run: fn(&Args) -> Result<Outcome>,
}

/// Whether a command runs programs of the user's, for which `-- COMMAND...` may end the line.
#[derive(PartialEq)]
pub enum Takes {
	Nothing,
	/// One, which may also be a source file among the words.
	Program,
	Players,
}

pub struct Opt {
	pub name: &'static str,
	/// What the value is called; `None` for a switch.
	value: Option<&'static str>,
	help: &'static str,
}

pub const fn opt(name: &'static str, value: &'static str, help: &'static str) -> Opt {
	Opt { name, value: Some(value), help }
}

pub const fn switch(name: &'static str, help: &'static str) -> Opt {
	Opt { name, value: None, help }
}

pub const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "for one run of a program (default 3)");

#[derive(Clone, Default)]
pub struct Args {
	pub words: Vec<OsString>,
	pub options: Vec<(&'static str, OsString)>,
	/// The user's `-- COMMAND...`.
	pub program: Option<Program>,
}

impl Args {
	pub fn word(&self, index: usize) -> Option<String> {
		self.words.get(index).map(|word| word.to_string_lossy().into_owned())
	}

	/// Those of `options` that were given, and the program, to end a command that we suggest.
	pub fn as_typed(&self, options: &[Opt]) -> String {
		let mut words: Vec<&OsStr> = Vec::new();
		for option in options.iter().filter(|option| self.has(option)) {
			words.push(option.name.as_ref());
			words.extend(option.value.and(self.value(option)));
		}
		if let Some(program) = &self.program {
			words.extend([OsStr::new("--"), &program.path]);
			words.extend(program.arguments.iter().map(OsString::as_os_str));
		}
		words.iter().map(|word| format!(" {}", shell_word(word))).collect()
	}

	pub fn text(&self, option: &Opt) -> Option<String> {
		self.value(option).map(|value| value.to_string_lossy().into_owned())
	}

	pub fn value(&self, option: &Opt) -> Option<&OsStr> {
		self.options.iter().rfind(|(name, _)| *name == option.name).map(|(_, value)| &**value)
	}

	pub fn has(&self, option: &Opt) -> bool {
		self.value(option).is_some()
	}

	pub fn number<T>(&self, option: &Opt, range: RangeInclusive<T>) -> Result<Option<T>>
	where
		T: FromStr + PartialOrd + Display,
	{
		let Some(text) = self.value(option) else { return Ok(None) };
		match text.to_string_lossy().parse() {
			Ok(number) if range.contains(&number) => Ok(Some(number)),
			_ => {
				let (min, max) = range.into_inner();
				Err(format!("{} takes a number from {min} to {max}, not {text:?}", option.name))
			}
		}
	}

	/// Half of the range is left for the seeds that count up from this one.
	pub fn seed(&self, option: &Opt) -> Result<Option<u64>> {
		self.number(option, 0..=u64::MAX / 2)
	}

	pub fn seconds(&self, option: &Opt, default: f64) -> Result<Duration> {
		Ok(Duration::from_secs_f64(self.number(option, 0.001..=86_400.0)?.unwrap_or(default)))
	}

	pub fn time_limit(&self) -> Result<Duration> {
		self.seconds(&TIME_LIMIT, USUAL_TIME_LIMIT.as_secs_f64())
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
	/// What a command is, but for the fields that it sets.
	pub const PLAIN: Command = Command {
		name: "test",
		summary: "",
		operands: "",
		takes: Takes::Nothing,
		max_words: 1,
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
		for Opt { name, value, help } in self.all_options() {
			say!("  {:<23}{help}", format!("{name} {}", value.unwrap_or("")));
		}
	}

	pub fn parse(&self, words: &[OsString]) -> Result<Args> {
		let mut args = Args::default();
		let mut sources = Vec::new();
		let mut words = words.iter().cloned();
		while let Some(word) = words.next() {
			let text = word.to_string_lossy();
			if text == "--" && self.takes != Takes::Nothing {
				let path = words.next().ok_or("name a program after --")?;
				args.program = Some(Program::at(path).with(words.by_ref()));
			} else if text.starts_with('-') && text != "-" && !self.options.is_empty() {
				let mut parts = text.splitn(2, '=');
				let option =
					choose("option", parts.next(), self.all_options(), |option| option.name)?;
				let name = option.name;
				let value = match (option.value, parts.next().map(OsString::from)) {
					(None, None) => OsString::new(),
					(None, Some(_)) => return Err(format!("{name} takes no value")),
					(Some(_), Some(value)) => value,
					(Some(what), None) => words.next().ok_or(format!("{name} needs {what}"))?,
				};
				args.options.push((name, value));
			} else if self.takes == Takes::Program && is_source(word.as_ref()) {
				sources.push(word);
			} else if args.words.len() < self.max_words {
				args.words.push(word);
			} else {
				return Err(format!("unexpected {word:?}; {}", self.usage()));
			}
		}
		// After `--` the program is settled, and a source has only come in with `cases/*`.
		if let (None, [one, other, ..]) = (&args.program, &sources[..]) {
			return Err(format!("{one:?} or {other:?}? Name the program after --"));
		}
		Ok(Args { program: args.program.or(sources.first().map(Program::at)), ..args })
	}
}

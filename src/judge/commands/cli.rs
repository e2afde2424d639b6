//! The command line: finding the command, checking its options, and `--help`.

use crate::system::error::{choose, Result};
use crate::system::process::Program;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

#[derive(PartialEq)]
pub enum Outcome {
	Passed,
	Failed,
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

pub struct Command {
	pub name: &'static str,
	pub summary: &'static str,
	/// What may follow the name, for `--help`.
	pub operands: &'static str,
	/// Whether `-- COMMAND...` may end the line.
	pub takes_program: bool,
	pub max_words: usize,
	pub options: &'static [Opt],
	/// The rest of `--help`.
	pub details: fn() -> String,
	pub run: fn(&Args) -> Result<Outcome>,
}

pub struct Opt {
	pub name: &'static str,
	/// What the value is called; `None` for a switch.
	pub value: Option<&'static str>,
	pub help: &'static str,
}

pub const TIME_LIMIT: Opt = Opt {
	name: "--time-limit",
	value: Some("SECONDS"),
	help: "for one run of the program (default 3)",
};

#[derive(Default)]
pub struct Args {
	pub words: Vec<OsString>,
	options: Vec<(&'static str, OsString)>,
	/// The user's `-- COMMAND...`.
	pub program: Option<Program>,
}

impl Args {
	pub fn word(&self, index: usize) -> Option<String> {
		self.words.get(index).map(|word| word.to_string_lossy().into_owned())
	}

	/// The ` -- COMMAND...`, if any, to end a command that we suggest.
	pub fn program_as_typed(&self) -> String {
		self.program.as_ref().map_or(String::new(), |program| format!(" -- {program}"))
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
				let (name, min, max) = (option.name, range.start(), range.end());
				Err(format!("{name} takes a number from {min} to {max}, not {text:?}"))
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
		self.seconds(&TIME_LIMIT, 3.0)
	}
}

pub fn dispatch(commands: &[Command], mut words: Vec<OsString>) -> Result<Outcome> {
	let is_help = |word: &OsString| word == "--help" || word == "-h";
	if words.first().is_some_and(|word| word == "help") {
		words.remove(0);
		words.push("--help".into());
	}
	if words.first().is_some_and(is_help) {
		say!("{}", overview(commands));
		return Ok(Outcome::Passed);
	}
	let name = words.first().map(|word| word.to_string_lossy());
	let command = choose("command", name.as_deref(), commands, |command| command.name)?;
	if words.iter().take_while(|&word| word != "--").any(is_help) {
		say!("{}", command.help());
		return Ok(Outcome::Passed);
	}
	(command.run)(&command.parse(words.into_iter().skip(1))?)
}

fn overview(commands: &[Command]) -> String {
	let lines: String =
		commands.iter().map(|each| format!("  {:<8}{}\n", each.name, each.summary)).collect();
	format!(
		"usage: judge COMMAND [--help]\n\n{lines}\n\
         `-- COMMAND...` at the end runs a program of yours in place of our submission.\n\
         Exit codes: 0 all accepted, 1 a failure found, 2 wrong usage."
	)
}

impl Command {
	fn usage(&self) -> String {
		format!("usage: judge {} {}", self.name, self.operands)
	}

	fn help(&self) -> String {
		let mut text = format!("{}\n\n{}.\n{}\n", self.usage(), self.summary, (self.details)());
		for option in self.options {
			text += &format!(
				"\n  {:<22}{}",
				format!("{} {}", option.name, option.value.unwrap_or("")),
				option.help
			);
		}
		text.trim_end().to_string()
	}

	fn parse(&self, mut words: impl Iterator<Item = OsString>) -> Result<Args> {
		let mut args = Args::default();
		while let Some(word) = words.next() {
			let text = word.to_string_lossy();
			if text == "--" && self.takes_program {
				let path = words.next().ok_or("name a program after --")?;
				args.program =
					Some(Program { path, arguments: words.by_ref().collect(), _folder: None });
			} else if text.starts_with('-') && text != "-" && !self.options.is_empty() {
				let (name, attached) = match text.split_once('=') {
					Some((name, value)) => (name, Some(OsString::from(value))),
					None => (&*text, None),
				};
				let option = choose("option", Some(name), self.options, |option| option.name)?;
				let value = match (option.value, attached) {
					(None, None) => OsString::new(),
					(None, Some(_)) => return Err(format!("{name} takes no value")),
					(Some(what), attached) => {
						attached.or_else(|| words.next()).ok_or(format!("{name} needs {what}"))?
					}
				};
				args.options.push((option.name, value));
			} else if args.words.len() < self.max_words {
				args.words.push(word);
			} else {
				return Err(format!("unexpected {word:?}; {}", self.usage()));
			}
		}
		Ok(args)
	}
}

//! The command line: finding the command, checking its options, and `--help`.

use crate::system::{choose, process, Program, Result};
use crate::toolchain::build;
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
	pub takes: Takes,
	pub max_words: usize,
	pub options: &'static [Opt],
	/// The rest of `--help`.
	pub details: fn() -> String,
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

pub const TIME_LIMIT: Opt =
	opt("--time-limit", "SECONDS", "for one run of the program (default 3)");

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
		if let Some(Program { path, arguments, .. }) = &self.program {
			words.extend(
				[OsStr::new("--"), path].into_iter().chain(arguments.iter().map(AsRef::as_ref)),
			);
		}
		words
			.iter()
			.map(|word| format!(" {}", process::shell_word(&word.to_string_lossy())))
			.collect()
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
	if words.first().is_some_and(|word| word == "--version" || word == "-V") {
		say!("judge {}", env!("CARGO_PKG_VERSION"));
		return Ok(Outcome::Passed);
	} else if words.first().is_some_and(is_help) {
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
		"usage: judge COMMAND [--help], or judge --version\n\n{lines}\n\
         `-- COMMAND...` at the end runs a program of yours in place of our submission.\n\
         A .rs, .c, .cpp or .py file will do for any program.\n\
         Exit codes: 0 all accepted, 1 a failure found, 2 wrong usage."
	)
}

impl Command {
	/// What a command is, but for the fields that it sets.
	pub const PLAIN: Command = Command {
		name: "test",
		summary: "",
		operands: "",
		takes: Takes::Nothing,
		max_words: 0,
		options: &[],
		details: String::new,
		run: |_| Ok(Outcome::Passed),
	};

	fn usage(&self) -> String {
		format!("usage: judge {} {}", self.name, self.operands)
	}

	fn help(&self) -> String {
		let mut text = format!("{}\n\n{}.\n{}\n", self.usage(), self.summary, (self.details)());
		for option in self.options {
			text += &format!(
				"\n  {:<23}{}",
				format!("{} {}", option.name, option.value.unwrap_or("")),
				option.help
			);
		}
		text.trim_end().to_string()
	}

	pub fn parse(&self, mut words: impl Iterator<Item = OsString>) -> Result<Args> {
		let (mut args, mut sources) = (Args::default(), Vec::new());
		while let Some(word) = words.next() {
			let text = word.to_string_lossy();
			if text == "--" && self.takes != Takes::Nothing {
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
			} else if self.takes == Takes::Program && build::is_source(word.as_ref()) {
				sources.push(word);
			} else if args.words.len() < self.max_words {
				args.words.push(word);
			} else {
				return Err(format!("unexpected {word:?}; {}", self.usage().trim_end()));
			}
		}
		// After `--` the program is settled, and a source has only come in with `cases/*`.
		match (&args.program, &sources[..]) {
			(None, [one, other, ..]) => {
				return Err(format!("{one:?} or {other:?}? Name the program after --"))
			}
			(None, [source]) => args.program = Some(Program::at(source)),
			_ => {}
		}
		Ok(args)
	}
}

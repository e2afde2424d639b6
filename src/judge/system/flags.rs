//! Flags, whether they were typed or saved in a file.

use super::{choose, rng, Result};
use std::ffi::{OsStr, OsString};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

pub struct Opt {
	pub name: &'static str,
	/// What the value is called; `None` for a switch.
	pub value: Option<&'static str>,
	pub help: &'static str,
	/// The default is both shown and used, so `--help` cannot be wrong about it.
	pub default: Option<&'static str>,
}

impl Opt {
	pub const fn or(self, default: &'static str) -> Opt {
		Opt { default: Some(default), ..self }
	}
}

pub const fn opt(name: &'static str, value: &'static str, help: &'static str) -> Opt {
	Opt { name, value: Some(value), help, default: None }
}

pub const fn switch(name: &'static str, help: &'static str) -> Opt {
	Opt { name, value: None, help, default: None }
}

#[derive(Default)]
pub struct Flags(Vec<(&'static str, OsString)>);

impl Flags {
	/// Takes in one of the `known` flags. Its value follows an `=`, or is the next of `rest`.
	pub fn read<'a>(
		&mut self,
		word: &str,
		rest: &mut impl Iterator<Item = impl Into<OsString>>,
		known: impl IntoIterator<Item = &'a Opt>,
	) -> Result<()> {
		let mut parts = word.splitn(2, '=');
		let option = choose("option", parts.next(), known, |option| option.name)?;
		let name = option.name;
		let value = match (option.value, parts.next()) {
			(None, Some(_)) => return Err(format!("{name} takes no value")),
			(Some(what), None) => rest.next().ok_or(format!("{name} needs {what}"))?.into(),
			(_, value) => value.unwrap_or_default().into(),
		};
		self.set(option, value);
		Ok(())
	}

	pub fn set(&mut self, option: &Opt, value: OsString) {
		self.0.push((option.name, value));
	}

	pub fn value(&self, option: &Opt) -> Option<&OsStr> {
		self.0.iter().rfind(|(name, _)| *name == option.name).map(|(_, value)| &**value)
	}

	pub fn text(&self, option: &Opt) -> Option<String> {
		let typed = self.value(option).map(|value| value.to_string_lossy().into_owned());
		typed.or(option.default.map(String::from))
	}

	pub fn has(&self, option: &Opt) -> bool {
		self.value(option).is_some()
	}

	pub fn number<T>(&self, option: &Opt, range: RangeInclusive<T>) -> Result<Option<T>>
	where
		T: FromStr + PartialOrd + Display,
	{
		let Some(text) = self.text(option) else { return Ok(None) };
		match text.parse() {
			Ok(number) if range.contains(&number) => Ok(Some(number)),
			_ => {
				let (min, max) = range.into_inner();
				Err(format!("{} takes a number from {min} to {max}, not {text:?}", option.name))
			}
		}
	}

	/// The number for an option that has a default.
	pub fn setting<T>(&self, option: &Opt, range: RangeInclusive<T>) -> Result<T>
	where
		T: FromStr + PartialOrd + Display,
	{
		self.number(option, range)?.ok_or(format!("give {}", option.name))
	}

	/// The seed that was given, or else the option's default, or else a new one. Half of the range
	/// is left for the seeds that count up from it.
	pub fn seed(&self, option: &Opt) -> Result<u64> {
		Ok(self.number(option, 0..=u64::MAX / 2)?.unwrap_or_else(rng::fresh_seed))
	}

	/// The time that an option gives. With neither a value nor a default, there is no limit.
	pub fn seconds(&self, option: &Opt) -> Result<Duration> {
		Ok(self.number(option, 0.001..=86_400.0)?.map_or(Duration::MAX, Duration::from_secs_f64))
	}
}

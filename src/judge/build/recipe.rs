//! How to get a program.

use super::compiler::{BuildError, Built};
use super::language::{Language, PYTHON, RUST};
use super::settling::{self, Aim};
use super::source::{OneFile, Source};
use super::{cache, python};
use crate::system::{files, shown, Program, Result};
use std::{fmt, path::Path};

#[derive(Clone)]
pub enum Recipe {
	/// A program that is ready as it is.
	Command(Program),
	File(Source),
	Text(OneFile),
	/// A source whose crates do not compile, and their errors.
	Broken(Source, String),
}

impl Recipe {
	/// The recipe for a program, which is built first if it is a source in one of our languages.
	pub fn of(program: Program) -> Recipe {
		let path = Path::new(&program.path);
		match Language::of(path) {
			Some(language) if path.is_file() => Recipe::File(Source {
				arguments: program.arguments.clone(),
				..Source::at(path, language)
			}),
			_ => Recipe::Command(program),
		}
	}

	pub fn at(path: &Path) -> Recipe {
		Recipe::of(Program::at(path))
	}

	/// The same recipe, once the judge, the edition and the crates of its source are decided.
	pub fn settled(self, aim: &Aim) -> Result<Recipe> {
		let Recipe::File(source) = self else { return Ok(self) };
		match settling::settle(source.clone(), aim) {
			Err(BuildError::Refused(errors)) => Ok(Recipe::Broken(source, errors)),
			settled => Ok(Recipe::File(settled?)),
		}
	}

	pub fn source(&self) -> Option<&Source> {
		match self {
			Recipe::Command(_) => None,
			Recipe::File(source) | Recipe::Broken(source, _) => Some(source),
			Recipe::Text(file) => Some(&file.source),
		}
	}

	/// The recipe with a change to how it is built, if it is built at all.
	pub fn changed(mut self, change: impl FnOnce(&mut Source)) -> Recipe {
		match &mut self {
			Recipe::Command(_) => {}
			Recipe::File(source) | Recipe::Broken(source, _) => change(source),
			Recipe::Text(file) => change(&mut file.source),
		}
		self
	}

	pub fn path(&self) -> &Path {
		match self {
			Recipe::Command(program) => program.path.as_ref(),
			Recipe::File(source) | Recipe::Broken(source, _) => &source.path,
			Recipe::Text(file) => &file.source.path,
		}
	}

	pub fn build(&self) -> Built {
		match self {
			Recipe::Command(program) => Ok(program.clone()),
			Recipe::File(source) => source.build(),
			Recipe::Text(file) => file.build(),
			Recipe::Broken(_, errors) => Err(BuildError::Refused(errors.clone())),
		}
	}

	/// Builds a program that is not on trial, so a compile error is just an error.
	pub fn build_helper(&self) -> Result<Program> {
		self.clone().changed(|source| source.runs_in_place = true).build().map_err(|error| {
			format!("{} cannot be built: {}", shown(self.path()), String::from(error))
		})
	}

	/// The recipe with checks for overflow, if it is for Rust that has none. The crates stay as
	/// they are.
	pub fn with_checks(&self) -> Option<Recipe> {
		self.source().filter(|source| *source.language == RUST && !source.is_debug)?;
		Some(self.clone().changed(|source| {
			source.is_debug = true;
			source.shows_warnings = false;
		}))
	}

	/// A number that changes when the program that was built from this recipe could behave
	/// differently.
	pub fn identity(&self, built: &Program) -> u64 {
		let parts = match self.source() {
			Some(source) if *source.language != PYTHON => vec![built.path.clone().into()],
			_ => [vec![self.path().into()], python::modules_beside(self.path())].concat(),
		};
		let contents = Vec::from_iter(parts.iter().map(|path| files::read(path).ok()));
		cache::hash((self.path().file_name(), PYTHON.tool().to_string(), contents))
	}

	/// A message from the program, with the user's own files and lines.
	pub fn in_users_lines(&self, message: &str) -> String {
		match self {
			Recipe::Text(file) => file.in_users_lines(message),
			_ => message.into(),
		}
	}
}

/// Shows a recipe as it would be typed.
impl fmt::Display for Recipe {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		let arguments = match self {
			Recipe::Command(program) => &program.arguments,
			Recipe::File(source) | Recipe::Broken(source, _) => &source.arguments,
			Recipe::Text(file) => &file.source.arguments,
		};
		Program::at(self.path()).with(arguments).fmt(out)
	}
}

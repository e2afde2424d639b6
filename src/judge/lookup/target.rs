//! Puts together the program and the setup for one group of cases.

use super::cases::{self, Found};
use super::homes::{self, Home};
use super::{options, place::UNNAMED, words::Words, Place, Request};
use crate::judging::setup::{Case, Setup};
use crate::problems;
use crate::system::{shown, Result};
use crate::toolchain::{language::is_source, Recipe};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Cases that are judged alike. A part that is in doubt stops only a command that needs it.
pub struct Target {
	/// The problem whose source is the program.
	pub place: Result<Place>,
	pub program: Result<Recipe>,
	pub setup: Result<Setup>,
	/// Why there are no cases, unless another target of the same problem has some.
	pub no_cases: Option<String>,
	/// The files and folders that the user gave, but for packages.
	pub paths: Vec<PathBuf>,
	/// Where a failure is saved.
	pub failures: PathBuf,
}

/// All that is known of the cases that share a home.
pub(super) struct Group<'a> {
	pub request: &'a Request<'a>,
	pub words: &'a Words,
	pub found: &'a Found,
	pub home: Home,
}

impl Group<'_> {
	pub fn target(&self, cases: Vec<Case>) -> Target {
		let place = self.place();
		let setup = self.setup(place.as_ref().ok(), cases);
		let mut program = match self.request.command {
			Some(command) => Ok(Recipe::of(command.clone())),
			None => place.clone().and_then(|place| place.recipe()),
		};
		if let (Ok(recipe), Ok(setup)) = (&mut program, &setup) {
			recipe.is_debug = self.request.flags.has(&options::DEBUG);
			recipe.site = setup.site;
			recipe.shows_warnings = true;
		}
		let is_empty = match (self.package(), &setup) {
			(Some(_), Ok(setup)) => setup.cases.is_empty(),
			_ => self.found.is_empty(),
		};
		let no_cases = if is_empty { Some(self.why_no_cases()) } else { None };
		let mut paths = self.words.paths.clone();
		paths.retain(|path| !self.found.packages.contains(path));
		Target { place, program, setup, no_cases, paths, failures: self.failures() }
	}

	/// The package whose tests are all meant, if any.
	pub fn package(&self) -> Option<&PathBuf> {
		self.home.settings.as_ref().filter(|folder| self.found.packages.contains(folder))
	}

	/// Whether the program is one that the judge does not build, and so runs in the user's folder.
	fn is_command(&self) -> bool {
		self.request.command.is_some_and(|command| !is_source(command.path.as_ref()))
	}

	fn place(&self) -> Result<Place> {
		if self.is_command() {
			return Err("name the source, and no command".into());
		}
		let given = self.words.source.as_ref().or(self.words.name.as_ref());
		match given.or(self.home.problem.as_ref()) {
			Some(place) => Ok(place.clone()),
			None => Err(self.request.ask_for("a source, a program after --, or a problem")),
		}
	}

	fn setup(&self, place: Option<&Place>, cases: Vec<Case>) -> Result<Setup> {
		let settings = self.home.settings.as_deref();
		let source = place.and_then(|place| place.source().ok());
		let mut setup = options::setup(settings, source, self.request.flags)?;
		// A path inside a package means only those of its tests.
		if self.package().is_none() {
			setup.cases.clear();
		}
		setup.cases.extend(cases);
		let mut named = self.home.problem.iter().chain(&self.words.name);
		setup.built_in = named.find_map(|place| problems::find(&place.name));
		setup.is_ours = setup.built_in.is_some() && place.is_some_and(|place| place.is_submission);
		setup.notes_departures = setup.is_ours || !self.home.is_guess;
		setup.origin = self.found.origin_of(&setup.cases, settings);
		setup.notes.extend(self.found.notes.iter().cloned());
		setup.notes.extend(options::note_on_unused(&self.unused_programs(&setup, source)));
		if self.is_command() {
			setup.backed_up = cases::pairs_in("".as_ref());
			setup.backed_up.extend(setup.cases.iter().flat_map(Case::files).cloned());
		}
		Ok(setup)
	}

	/// The programs with no role that lie beside the cases, or at the top of a searched folder.
	fn unused_programs(&self, setup: &Setup, source: Option<&Path>) -> Vec<&PathBuf> {
		let mut used: Vec<&Path> = setup.helpers().map(|helper| helper.recipe.path()).collect();
		used.extend(source);
		if let Some(command) = self.request.command {
			used.push(command.path.as_ref());
			used.extend(command.arguments.iter().map(Path::new));
		}
		let mut folders: HashSet<&Path> = self.found.paths.iter().map(PathBuf::as_path).collect();
		folders.extend(setup.cases.iter().filter_map(|case| case.input.parent()));
		let is_near = |folder: &Path| {
			folders.contains(folder) || folder.parent().is_some_and(|it| it.ends_with("testdata"))
		};
		let mut unused = Vec::from_iter(&self.found.programs);
		unused.retain(|program| program.parent().is_some_and(is_near));
		unused.retain(|program| !options::is_helper(program));
		unused.retain(|program| used.iter().all(|path| path.file_stem() != program.file_stem()));
		unused
	}

	fn why_no_cases(&self) -> String {
		match (self.package().or(self.words.paths.first()), &self.home.problem) {
			(Some(path), _) => format!("no cases (such as NAME.in) in {}", shown(path)),
			(None, Some(problem)) => problem.why_no_cases(),
			(None, None) => self.request.ask_for("a problem"),
		}
	}

	/// An input among a problem's failures will be judged by that problem's settings, so it goes
	/// there only if it was found with them.
	fn failures(&self) -> PathBuf {
		let Some(problem) = &self.home.problem else { return UNNAMED.into() };
		let is_meant = self.words.name.is_some() || problem.has_files();
		if is_meant && homes::settings_of(problem) == self.home.settings {
			return problem.failures().remove(0);
		}
		UNNAMED.into()
	}
}

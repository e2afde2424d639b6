//! Cases that are judged alike, and the program and the setup for them.

use super::problem::{Problem, UNNAMED};
use super::settings::{self, Settings};
use super::{cases, options, request::Request, words::Words};
use crate::build::{language::is_source, online, Aim, Recipe};
use crate::judging::batch::Batch;
use crate::judging::setup::{Case, Replay, Setup};
use crate::system::{files, shell_word, shown, Result};
use crate::{paste, problems};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub struct Group<'a> {
	pub(super) request: Request<'a>,
	pub(super) words: Rc<Words>,
	/// The problem that the cases belong to.
	pub(super) owner: Option<Rc<Problem>>,
	/// Whether a file or a folder merely has the owner's name, perhaps by chance.
	pub(super) is_guess: bool,
	/// The settings that hold, the nearest first. Only the last can say how the cases are judged.
	pub(super) settings: Vec<Settings>,
	pub(super) cases: Vec<Case>,
	/// Whether the group's settings are a package, all of whose tests are meant too.
	pub(super) has_package: bool,
	/// Notes on what the search has passed over.
	pub(super) notes: Vec<String>,
}

impl Group<'_> {
	/// The problem whose source is the program.
	pub fn problem(&self) -> Result<&Problem> {
		if self.is_command() {
			return Err("name the source, and no command".into());
		}
		let given = self.words.source.as_deref().or(self.words.name.as_deref());
		let wanted = "a source, a program after --, or a problem";
		given.or(self.owner.as_deref()).ok_or_else(|| self.request.ask_for(wanted))
	}

	/// The program on trial, with the setup for its cases.
	pub fn batch(&self, setup: Setup) -> Result<Batch> {
		let recipe = match self.request.command {
			Some(command) => Recipe::of(command.clone()),
			None => self.problem()?.recipe()?,
		};
		let recipe = recipe.changed(|source| {
			source.is_debug = self.request.flags.has(&options::DEBUG);
			source.shows_warnings = true;
		});
		let aim = Aim::Submission { judge: setup.judge.unwrap_or(&online::USUAL), has: None };
		Ok(Batch::new(paste::to_run(recipe.settled(&aim)?)?, setup))
	}

	pub fn setup(&self) -> Result<Setup> {
		let problem = self.problem().ok();
		let source = problem.and_then(|problem| problem.source().ok());
		let mut setup = options::setup(&self.settings, source, self.request.flags)?;
		// A path inside a package means only those of its tests.
		if !self.has_package {
			setup.cases.clear();
		}
		setup.cases.extend(self.cases.iter().cloned());
		let mut named = self.owner.iter().chain(&self.words.name);
		setup.built_in = named.find_map(|problem| problems::find(&problem.name));
		setup.is_ours = setup.built_in.is_some() && problem.is_some_and(|it| it.is_submission);
		setup.notes_departures = setup.is_ours || !self.is_guess;
		setup.origin = self.words.cases().origin_of(&setup.cases, self.settings_folder());
		if self.has_only_options() {
			setup.may_go_unchecked = true;
			setup.origin = shown(self.settings_folder().unwrap_or("".as_ref()));
		}
		setup.title = self.owner.as_ref().and_then(|owner| owner.title()).map(String::from);
		// A page may have no samples, and its owner only a max test.
		setup.may_go_unchecked |= setup.title.is_some();
		setup.replay = self.replay();
		setup.notes.extend(self.words.doubt.clone());
		if let (Some(problem), Some(source)) = (problem, source) {
			for other in problem.sources.iter().filter(|&other| other != source) {
				setup
					.notes
					.push(format!("{} is only the template, so it is left out", shown(other)));
			}
		}
		setup.notes.extend(self.notes.iter().cloned());
		setup.notes.extend(options::note_on_unused(&self.unused_programs(&setup, source)));
		if self.is_command() {
			setup.backed_up = cases::pairs_in("".as_ref());
			setup.backed_up.extend(setup.cases.iter().flat_map(Case::files).cloned());
		}
		Ok(setup)
	}

	/// Whether the problem was started with no samples, as an interactive one is. Its folder then
	/// holds its options, and nothing that could be a case under a name that we do not know.
	pub(super) fn has_only_options(&self) -> bool {
		let Some(folder) = self.settings_folder() else { return false };
		let is_setting = |path: &PathBuf| path.ends_with("options") || settings::is_helper(path);
		let is_own = self.owner.as_ref().is_some_and(|owner| owner.owns(folder));
		is_own
			&& !self.is_command()
			&& self.words.cases().is_empty()
			&& self.words.given.paths.iter().all(|path| files::is_same(path, folder))
			&& folder.join("options").is_file()
			&& files::in_folder(folder).iter().all(is_setting)
	}

	fn replay(&self) -> Replay {
		let mut problem = String::new();
		// A letter may mean another problem by then, and a name never does.
		if let Some(named) = &self.words.name {
			problem += &(shell_word(named.name.as_ref()) + " ");
		}
		let source = self.words.source.as_ref().and_then(|it| it.source().ok());
		if let (Some(source), None) = (source, self.request.command) {
			problem += &(shell_word(source.as_ref()) + " ");
		}
		Replay {
			problem,
			test_flags: self.request.as_typed(options::JUDGING.iter().chain([&options::DEBUG])),
			run_flags: self.request.as_typed(options::RUNNING),
		}
	}

	/// The case that the user picked by name, or else the files and folders that were given, other
	/// than packages.
	pub fn paths(&self) -> Vec<&PathBuf> {
		if let Some(input) = &self.words.picked {
			return vec![input];
		}
		let given = &self.words.given;
		given.paths.iter().filter(|path| !given.packages.contains(path)).collect()
	}

	/// Where a failure is saved. Among a problem's failures it will be judged by that problem's
	/// settings, so it goes there only if it was found with them.
	pub fn failures(&self) -> PathBuf {
		let Some(owner) = &self.owner else { return UNNAMED.into() };
		let is_meant = self.words.name.is_some() || owner.has_files();
		if is_meant && owner.settings == self.settings {
			return owner.failures().remove(0);
		}
		UNNAMED.into()
	}

	/// The message for a group that has no cases, or `None` if another group of the same search has
	/// some.
	pub(super) fn why_no_cases(&self) -> Option<String> {
		let mut searched = self.words.given.paths.first().map(PathBuf::as_path);
		if self.has_package {
			searched = self.settings_folder();
		} else if !self.words.cases().is_empty() {
			return None;
		}
		Some(match (searched, &self.owner) {
			(Some(path), _) => format!("no cases (such as NAME.in) in {}", shown(path)),
			(None, Some(owner)) => owner.why_no_cases(),
			(None, None) => self.request.ask_for("a problem"),
		})
	}

	/// Where the user would put `options` or a checker. A package has its own.
	pub fn folder_for_settings(&self) -> Option<PathBuf> {
		if self.settings.iter().any(|settings| settings.package.is_some()) {
			return None;
		}
		let own = || self.owner.as_ref().map(|owner| owner.base.join("testdata").join(&owner.name));
		let given = self.words.given.paths.iter().find(|path| path.is_dir()).cloned();
		self.settings_folder().map(PathBuf::from).or_else(own).or(given)
	}

	fn settings_folder(&self) -> Option<&Path> {
		let judging = self.settings.iter().find(|settings| settings.judges());
		judging.or(self.settings.first()).map(|settings| &*settings.folder)
	}

	/// Whether the program is one that the judge does not build, and so runs in the user's folder.
	fn is_command(&self) -> bool {
		self.request.command.is_some_and(|command| !is_source(command.path.as_ref()))
	}

	/// The programs with no role that lie beside the cases, or at the top of a searched folder.
	fn unused_programs(&self, setup: &Setup, source: Option<&Path>) -> Vec<&PathBuf> {
		let mut used: Vec<&Path> = setup.helpers().map(|helper| helper.recipe.path()).collect();
		used.extend(source);
		if let Some(command) = self.request.command {
			used.push(command.path.as_ref());
			used.extend(command.arguments.iter().map(Path::new));
		}
		let found = self.words.cases();
		let mut folders: HashSet<&Path> = found.paths.iter().map(PathBuf::as_path).collect();
		folders.extend(setup.cases.iter().filter_map(|case| case.input.parent()));
		let is_near = |folder: &Path| {
			folders.contains(folder) || folder.parent().is_some_and(|it| it.ends_with("testdata"))
		};
		let mut unused = Vec::from_iter(&found.programs);
		unused.retain(|program| program.parent().is_some_and(is_near));
		unused.retain(|program| !settings::is_helper(program));
		unused.retain(|program| used.iter().all(|path| path.file_stem() != program.file_stem()));
		unused
	}
}

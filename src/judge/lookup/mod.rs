//! What the user means. `resolve` turns the words of a command into what is judged and how, and
//! nothing below this layer searches the disk for a problem.

mod cases;
mod homes;
mod layouts;
pub mod options;
mod packages;
pub mod place;
mod words;
pub mod workspace;

pub use {place::Place, workspace::Workspace};

use crate::judging::{batch::Batch, setup::Case, setup::Setup};
use crate::problems;
use crate::system::{flags::Flags, shown, Program, Result};
use crate::toolchain::{language::Language, Recipe};
use cases::Found;
use homes::Home;
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use words::Words;

/// Where the failures of a program that belongs to no problem are saved.
const UNNAMED: &str = "failures/unnamed";

pub struct Request<'a> {
	pub workspace: &'a Workspace,
	pub words: &'a [OsString],
	/// What followed `--`.
	pub command: Option<&'a Program>,
	pub flags: &'a Flags,
	/// Those in which a name's source is looked for.
	pub languages: &'a [&'static Language],
}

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

/// There is always at least one.
pub fn resolve(request: &Request) -> Result<Vec<Target>> {
	let mut targets = Vec::new();
	for words in Words::read(request)? {
		let (mut found, _) = match words.problem() {
			Some(problem) if words.paths.is_empty() => problem.saved(),
			_ => (cases::find(&words.paths), None),
		};
		for (home, cases) in homes::group(request, &words, &found) {
			let has_cases = !cases.is_empty()
				|| found.packages.iter().any(|it| home.settings.as_ref() == Some(it));
			targets.push(request.target(&words, &found, &home, cases));
			if has_cases {
				found.notes.clear();
			}
		}
	}
	Ok(targets)
}

/// For a command that takes a single problem.
pub fn resolve_one(request: &Request) -> Result<Vec<Target>> {
	let targets = resolve(request)?;
	if targets.iter().any(|target| target.place != targets[0].place) {
		return Err(request.ask_for("a problem"));
	}
	Ok(targets)
}

impl Request<'_> {
	fn named(&self, name: &str) -> Place {
		Place::named(self.workspace, name, "".as_ref(), self.languages)
	}

	fn ask_for(&self, what: &str) -> String {
		format!("name {what}; choose from {}", Vec::from_iter(self.workspace.names()).join(", "))
	}

	/// Those beside the setup's cases, or at the top of a folder that was searched.
	fn idle_programs<'a>(
		&self,
		found: &'a Found,
		setup: &Setup,
		source: Option<&Path>,
	) -> Vec<&'a PathBuf> {
		let mut used: Vec<&Path> =
			setup.helpers().map(|helper| helper.recipe.path()).chain(source).collect();
		let words = self.command.into_iter().flat_map(|it| it.arguments.iter().chain([&it.path]));
		used.extend(words.map(Path::new));
		let mut folders: HashSet<&Path> =
			setup.cases.iter().filter_map(|case| case.input.parent()).collect();
		folders.extend(found.paths.iter().map(PathBuf::as_path));
		let mut idle = Vec::from_iter(&found.programs);
		idle.retain(|program| {
			let is_near = program.ancestors().nth(1).is_some_and(|at| {
				folders.contains(at) || at.parent().is_some_and(|it| it.ends_with("testdata"))
			});
			is_near
				&& !options::is_helper(program)
				&& !used.iter().any(|it| it.file_stem() == program.file_stem())
		});
		idle
	}

	fn target(&self, words: &Words, found: &Found, home: &Home, cases: Vec<Case>) -> Target {
		let command = self.command.cloned().map(Recipe::of);
		let is_command = command.as_ref().is_some_and(|recipe| recipe.language().is_none());
		let place = match words.source.as_ref().or(words.name.as_ref()).or(home.problem.as_ref()) {
			_ if is_command => Err("name the source, and no command".into()),
			Some(place) => Ok(place.clone()),
			None => Err(self.ask_for("a source, a program after --, or a problem")),
		};
		let mut program = command.map_or_else(|| place.clone()?.recipe(), Ok);
		let package = found.packages.iter().find(|&path| home.settings.as_ref() == Some(path));
		let source = place.as_ref().ok().and_then(|place| place.source().ok());
		let mut setup = options::setup(home.settings.as_deref(), source, self.flags);
		let mut is_empty = found.is_empty();
		if let Ok(setup) = &mut setup {
			match package {
				Some(_) => is_empty = setup.cases.is_empty(),
				None => setup.cases.clear(),
			}
			setup.cases.extend(cases);
			let mut named = home.problem.iter().chain(&words.name);
			setup.built_in = named.find_map(|place| problems::find(&place.name));
			setup.is_ours = setup.built_in.is_some() && place.iter().any(|it| it.is_submission);
			setup.notes_departures = setup.is_ours || !home.is_guess;
			setup.origin = found.origin_of(&setup.cases, home.settings.as_deref());
			setup.notes.extend(found.notes.iter().cloned());
			setup.notes.extend(options::note_on_idle(&self.idle_programs(found, setup, source)));
			if is_command {
				setup.exposed = cases::pairs_in("".as_ref());
				setup.exposed.extend(setup.cases.iter().flat_map(Case::files).cloned());
			}
		}
		if let (Ok(recipe), Ok(setup)) = (&mut program, &setup) {
			recipe.is_debug = self.flags.has(&options::DEBUG);
			recipe.site = setup.site;
			recipe.shows_warnings = true;
		}
		let no_cases = match (package.or(words.paths.first()), &home.problem) {
			_ if !is_empty => None,
			(Some(path), _) => Some(format!("no cases (such as NAME.in) in {}", shown(path))),
			(None, Some(problem)) => Some(problem.why_no_cases()),
			(None, None) => Some(self.ask_for("a problem")),
		};
		// Among a problem's failures, an input will be judged by that problem's settings.
		let keeper = home.problem.as_ref().filter(|problem| {
			(words.name.is_some() || problem.has_files())
				&& homes::settings_of(problem) == home.settings
		});
		let paths =
			words.paths.iter().filter(|path| !found.packages.contains(path)).cloned().collect();
		let failures = keeper.map_or(UNNAMED.into(), |problem| problem.failures().remove(0));
		Target { place, program, setup, no_cases, paths, failures }
	}
}

/// What `test` and `copy` run.
pub fn batches(targets: Vec<Target>) -> Result<Vec<Batch>> {
	let mut batches = Vec::new();
	for Target { program, setup, no_cases, .. } in targets {
		let setup = setup?;
		setup.check_support()?;
		if !setup.cases.is_empty() {
			batches.push(Batch { recipe: program?, setup });
		} else if let Some(reason) = no_cases {
			return Err(program.err().unwrap_or(reason));
		}
	}
	Ok(batches)
}

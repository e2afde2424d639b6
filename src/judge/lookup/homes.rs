//! Groups cases by the problem that they belong to, and the folder that says how they are judged.

use super::{cases::Found, layouts, options, place::UNNAMED, words::Words, Place, Request};
use crate::judging::setup::Case;
use crate::problems;
use crate::system::files;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Clone, Default, PartialEq)]
pub struct Home {
	/// A package, or a folder with options or helpers.
	pub settings: Option<PathBuf>,
	pub problem: Option<Place>,
	/// Whether a file or a folder merely has that problem's name, perhaps by chance.
	pub is_guess: bool,
}

/// The first group is that of the first folder, even if that holds no case.
pub fn group(request: &Request, words: &Words, found: &Found) -> Vec<(Home, Vec<Case>)> {
	let mut names = request.workspace.names();
	if request.command.is_some() || words.source.is_some() {
		names.retain(|name| problems::find(name).is_some());
	}
	let first = found.paths.first().map_or(Path::new(""), PathBuf::as_path);
	let mut entries: Vec<(&Path, Option<&Case>)> = Vec::new();
	if first.is_dir() || found.cases.is_empty() {
		entries.push((first, None));
	}
	entries.extend(found.packages.iter().map(|package| (&**package, None)));
	entries.extend(found.cases.iter().map(|case| (&*case.input, Some(case))));

	let mut homes = HashMap::new();
	let mut groups: Vec<(Home, Vec<Case>)> = Vec::new();
	for (path, case) in entries {
		let folder = if case.is_some() { path.parent().unwrap_or(path) } else { path };
		// A case in a problem's folder belongs to it, whatever the case is called.
		let whole = files::absolute(folder);
		let mut parts = [&whole, path].into_iter().chain(whole.ancestors());
		let namesake = parts.find_map(|part| names.get(part.file_stem()?.to_str()?));
		let home = homes.entry((folder, namesake)).or_insert_with(|| match words.problem() {
			_ if !words.paths.is_empty() => of_given(request, words, folder, namesake),
			Some(problem) => {
				let settings = nearest(folder, &found.paths).or_else(|| settings_of(problem));
				Home { settings, problem: Some(problem.clone()), is_guess: false }
			}
			None => Home::default(),
		});
		// A download may have a folder called testdata too, but has no source for it.
		let is_users = |problem: &Place| {
			!problem.sources.is_empty() || request.workspace.around.contains(&problem.base)
		};
		let is_own = || {
			whole.ends_with(UNNAMED)
				|| home.problem.iter().any(|it| is_users(it) && it.owns(folder))
		};
		let case = case.map(|case| Case {
			may_lack_answer: case.answer.is_none() && is_own(),
			..case.clone()
		});
		match groups.iter_mut().find(|(other, _)| other == home) {
			Some((_, cases)) => cases.extend(case),
			None => groups.push((home.clone(), Vec::from_iter(case))),
		}
	}
	groups
}

/// For a folder that the user has pointed at, or into. If it says nothing, the problem does.
fn of_given(request: &Request, words: &Words, folder: &Path, namesake: Option<&String>) -> Home {
	let whole = files::absolute(folder);
	if let Some(package) = whole.ancestors().find(|folder| layouts::is_package(folder)) {
		let package = if package == whole { folder.into() } else { files::nearby(package) };
		return Home { settings: Some(package), problem: words.name.clone(), is_guess: false };
	}
	let owner = whole.ancestors().find_map(|folder| owner_of(request, folder));
	let source = words.source.clone().filter(Place::has_files);
	let meant = owner.clone().or(words.name.clone()).or(source);
	let is_guess = meant.is_none();
	let problem = meant.or(namesake.map(|name| request.named(name)));

	let mut settings = nearest(folder, &words.paths);
	let usual = problem.as_ref().and_then(settings_of);
	// What lies beside a source may be for any of its neighbours, so its own settings come first.
	if usual.is_none() || !problem.iter().any(|it| files::is_same(&it.base, folder)) {
		settings = settings.or_else(|| nearest(folder, &[folder.into()]));
	}
	// So that a failure is replayed as it was found: `judge test PACKAGE failures/unnamed`.
	if owner.is_none() && owner_of(request, &words.paths[0]).is_none() {
		settings = settings.or_else(|| nearest(&words.paths[0], &words.paths));
	}
	Home { settings: settings.or(usual), problem, is_guess }
}

/// The nearest folder round `start` that has settings, and lies within one of `searched`.
fn nearest(start: &Path, searched: &[PathBuf]) -> Option<PathBuf> {
	let is_in_view = |at: &&Path| searched.iter().any(|path| at.starts_with(path));
	let mut folders =
		start.ancestors().take_while(|at| is_in_view(at) && !at.ends_with("testdata"));
	let nearest = folders.find(|folder| options::are_in(folder))?;
	Some(if layouts::is_package(nearest) { nearest.into() } else { files::nearby(nearest) })
}

pub fn settings_of(problem: &Place) -> Option<PathBuf> {
	let (_, settings) = problem.saved();
	settings.map(|folder| files::nearby(&folder))
}

/// The problem NAME, for `testdata/NAME` and `failures/NAME`.
fn owner_of(request: &Request, folder: &Path) -> Option<Place> {
	let folder = files::absolute(folder);
	let parent = folder.parent()?;
	let is_failures = parent.ends_with("failures") && !folder.ends_with(UNNAMED);
	if !(is_failures || parent.ends_with("testdata")) || !folder.is_dir() {
		return None;
	}
	let name = folder.file_name()?.to_str()?;
	let base = files::nearby(parent.parent()?);
	let sources = Place::named(request.workspace, name, &base, request.languages).sources;
	Some(Place::new(request.workspace, name, &base, sources))
}

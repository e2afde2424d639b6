//! Groups cases by the problem that they belong to, and the folder that says how they are judged.

use super::problem::{Problem, UNNAMED};
use super::settings::Settings;
use super::{case_names, group::Group, layouts, request::Request, words::Words};
use crate::judging::setup::Case;
use crate::problems;
use crate::system::files;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Divides the cases into groups. The first group is that of the first folder, even if that holds
/// no case.
pub fn split(request: Request, words: Rc<Words>) -> Vec<Group> {
	let mut names = request.workspace.names();
	if request.command.is_some() || words.source.is_some() {
		names.retain(|name| problems::find(name).is_some());
	}
	let mut groups: Vec<Group> = Vec::new();
	let mut known: HashMap<(PathBuf, Option<&String>), usize> = HashMap::new();
	let mut index_for = |folder: &Path, path: &Path, groups: &mut Vec<_>| {
		// A case in a problem's folder belongs to it, whatever the case is called.
		let whole = files::absolute(folder);
		let mut parts = [&whole, path].into_iter().chain(whole.ancestors());
		let namesake = parts.find_map(|part| names.get(part.file_stem()?.to_str()?));
		let join = || join(groups, empty_group(request, &words, folder, namesake));
		*known.entry((folder.into(), namesake)).or_insert_with(join)
	};

	let found = words.cases();
	let first = found.paths.first().map_or(Path::new(""), PathBuf::as_path);
	if words.picked.is_none() && (first.is_dir() || found.cases.is_empty()) {
		index_for(first, first, &mut groups);
	}
	for package in &found.packages {
		let index = index_for(package, package, &mut groups);
		groups[index].has_package = words.picked.is_none();
	}
	// A name picks among a problem's own cases, so a case that was given is suggested by its path.
	let own_cases = if words.given.paths.is_empty() { &found.cases[..] } else { &[] };
	let mut short_names = case_names::of(own_cases);
	for case in &found.cases {
		if words.picked.as_ref().is_some_and(|picked| *picked != case.input) {
			continue;
		}
		let folder = case.input.parent().unwrap_or(&case.input);
		let index = index_for(folder, &case.input, &mut groups);
		let group = &mut groups[index];
		let has_no_answer = case.answer.is_none() && case.possible_answer.is_none();
		let may_lack_answer = has_no_answer && is_for_max_tests(group, folder);
		let name = short_names.remove(&*case.input);
		let detail = words.detail_of(&case.input);
		group.cases.push(Case { may_lack_answer, name, detail, ..case.clone() });
	}
	// The notes are shown once, with the first cases that run.
	for group in &mut groups {
		group.notes.clone_from(&found.notes);
		if group.has_package || !group.cases.is_empty() {
			break;
		}
	}
	groups
}

/// Returns the place of the group that is like `new`, and adds `new` if there is none.
fn join<'a>(groups: &mut Vec<Group<'a>>, new: Group<'a>) -> usize {
	let is_alike = |group: &Group| {
		group.settings == new.settings && group.owner == new.owner && group.is_guess == new.is_guess
	};
	groups.iter().position(is_alike).unwrap_or_else(|| {
		groups.push(new);
		groups.len() - 1
	})
}

/// A group for the cases in `folder`.
fn empty_group<'a>(
	request: Request<'a>,
	words: &Rc<Words>,
	folder: &Path,
	namesake: Option<&String>,
) -> Group<'a> {
	let mut group = Group {
		request,
		words: words.clone(),
		owner: words.problem().cloned(),
		is_guess: false,
		settings: Vec::new(),
		cases: Vec::new(),
		has_package: false,
		notes: Vec::new(),
	};
	let found = words.cases();
	let mut choices = found.settings_round(folder);
	let whole = files::absolute(folder);
	if !words.given.paths.is_empty() {
		if let Some(package) = whole.ancestors().find(|folder| layouts::is_package(folder)) {
			let package = if package == whole { folder.into() } else { files::nearby(package) };
			return Group {
				settings: Vec::from_iter(Settings::of(&package, &[])),
				owner: words.name.clone(),
				..group
			};
		}
		let by_folder = whole.ancestors().find_map(|folder| owner_of(&request, folder));
		let by_source = words.source.clone().filter(|problem| problem.has_files());
		let meant = by_folder.clone().or(words.name.clone()).or(by_source);
		group.is_guess = meant.is_none();
		group.owner = meant.or_else(|| namesake.map(|name| request.named(name)));
		// What lies beside a source may be for any of its neighbours, so its own settings come first.
		let has_own = |it: &Rc<Problem>| {
			it.settings.iter().any(Settings::judges) && files::is_same(&it.base, folder)
		};
		if !group.owner.iter().any(has_own) && !folder.ends_with("testdata") {
			choices.extend(found.settings.get(folder));
		}
		// A failure is replayed with the settings that it was found with, as in `judge test PACKAGE
		// failures/unnamed`.
		if by_folder.is_none() && holds_failure(folder, &words.given.paths) {
			let mut others = words.given.paths.clone();
			others.retain(|path| owner_of(&request, path).is_none());
			others.sort();
			choices.extend(others.iter().flat_map(|path| found.settings_round(path)));
		}
	}
	choices.extend(group.owner.iter().flat_map(|owner| &owner.settings));
	group.settings = Settings::chosen(choices);
	group
}

/// Whether `judge stress` has saved in this folder what belongs to no problem.
fn holds_failure(folder: &Path, given: &[PathBuf]) -> bool {
	let is_failure = |path: &PathBuf| {
		path.parent() == Some(folder) && layouts::name_of(path).starts_with("seed-")
	};
	files::absolute(folder).ends_with(UNNAMED) || given.iter().any(is_failure)
}

/// The problem NAME, for `testdata/NAME` and `failures/NAME`.
fn owner_of(request: &Request, folder: &Path) -> Option<Rc<Problem>> {
	let folder = files::absolute(folder);
	let parent = folder.parent()?;
	let is_failures = parent.ends_with("failures") && !folder.ends_with(UNNAMED);
	if !(is_failures || parent.ends_with("testdata")) || !folder.is_dir() {
		return None;
	}
	let name = folder.file_name()?.to_str()?;
	let base = files::nearby(parent.parent()?);
	let sources = Problem::named(request.workspace, name, &base, request.languages).sources.clone();
	Some(Problem::find(request.workspace, name, &base, sources))
}

/// Whether the user saves inputs with no answer in this folder on purpose.
fn is_for_max_tests(group: &Group, folder: &Path) -> bool {
	// A download may have a folder called testdata too, but has no source for it.
	let is_users = |problem: &Problem| {
		!problem.sources.is_empty() || group.request.workspace.around.contains(&problem.base)
	};
	files::absolute(folder).ends_with(UNNAMED)
		|| group.owner.iter().any(|owner| is_users(owner) && owner.owns(folder))
}

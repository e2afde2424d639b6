//! Turns what the user points at into how it is judged, and the program to judge.

use super::cli::Args;
use super::settings::{self, DEBUG};
use crate::judging::cases::{self, Case};
use crate::judging::{package, setup::Setup};
use crate::problems;
use crate::system::{choose, shown, Result};
use crate::toolchain::places::{self, Place};
use crate::toolchain::{checkout, Recipe};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};

/// The problem that a word names; `None` if the word is a path.
pub fn named(word: &str, args: &Args) -> Result<Option<Place>> {
	let is_known = problems::names().contains(word);
	let has_program = args.program.is_some();
	if is_known && has_program {
		// Only the cases matter then, so two sources of this name are no reason to stop.
		let is_nearer =
			|place: &Place| problems::find(word).is_none() && !place.folders().is_empty();
		return Ok(Some(
			Place::named(word).ok().filter(is_nearer).unwrap_or_else(|| Place::in_checkout(word)),
		));
	}
	let is_there = Path::new(word).exists();
	if word.contains(path::is_separator) || (is_there && has_program) {
		return Ok(None);
	}
	let place = Place::named(word)?;
	if is_known || place.source.exists() {
		return Ok(Some(place));
	}
	if is_there || word.contains('.') {
		return Ok(None);
	}
	Err(unknown(Some(word)))
}

pub fn unknown(word: Option<&str>) -> String {
	choose("problem", word, problems::names(), |name| name).err().unwrap_or_default()
}

/// The one problem of a command: a name, a folder or a package, or else that of the source.
pub fn single(args: &Args) -> Result<Setup> {
	match args.word(0) {
		Some(word) => match named(&word, args)? {
			Some(place) => of_place(place, args),
			None if Path::new(&args.words[0]).is_dir() => of_folder(args.words[0].as_ref(), args),
			None => {
				Err(format!("{} is no problem, source or folder", shown(args.words[0].as_ref())))
			}
		},
		None => of_place(source_place(args).ok_or_else(|| unknown(None))?, args),
	}
}

pub fn source_place(args: &Args) -> Option<Place> {
	let recipe = Recipe::of(args.program.clone()?);
	recipe.language().map(|_| Place::of_source(recipe.path()))
}

/// The problem of the user's source, if that has a folder of cases.
pub fn source_with_cases(args: &Args) -> Option<Place> {
	source_place(args).filter(|place| !place.folders().is_empty())
}

/// For a program that belongs to no problem.
pub fn of_flags(args: &Args) -> Result<Setup> {
	let mut setup = Setup::default();
	settings::apply(&mut setup, args)?;
	Ok(setup)
}

/// With its saved cases, and the failures that `judge stress` has found.
pub fn of_place(place: Place, args: &Args) -> Result<Setup> {
	let built_in = problems::find(&place.name);
	let mut folders = place.folders();
	if built_in.is_some() {
		folders.extend(Place::in_checkout(&place.name).folders());
	}
	let mut setup = Setup { built_in, is_audited: true, ..Setup::default() };
	if let Some(folder) = folders.first() {
		settings::apply_saved(&mut setup, folder, args)?;
	}
	settings::apply(&mut setup, args)?;
	for folder in folders {
		if setup.cases.is_empty() {
			setup.cases = cases::find(&[folder])?;
		}
	}
	let failures: Vec<PathBuf> =
		place.failures().into_iter().filter(|each| each.is_dir()).collect();
	setup.cases.extend(cases::find(&failures)?);
	setup.place = Some(place);
	Ok(setup)
}

fn of_folder(folder: &Path, args: &Args) -> Result<Setup> {
	let mut setup = said_by(folder, args)?;
	if !package::is_package(folder) {
		setup.cases = cases::find(&[folder.into()])?;
	}
	Ok(setup)
}

/// What a package or a folder of cases says, under the flags. Only a package names its cases.
fn said_by(folder: &Path, args: &Args) -> Result<Setup> {
	let mut setup = package::read(folder)?;
	if !package::is_package(folder) {
		settings::apply_saved(&mut setup, folder, args)?;
	}
	settings::apply(&mut setup, args)?;
	if let Some(name) = name_under("testdata", folder) {
		let base = places::nearby(&folder.join("../..").canonicalize().unwrap_or_default());
		setup.built_in = problems::find(&name);
		setup.is_audited = true;
		setup.place = Some(Place::in_folder(&base, &name));
	}
	Ok(setup)
}

/// The cases in these files and folders, grouped by how they are judged.
pub fn of_paths(paths: &[PathBuf], args: &Args) -> Result<Vec<Setup>> {
	let (packages, others): (Vec<PathBuf>, Vec<PathBuf>) =
		paths.iter().cloned().partition(|path| package::is_package(path));
	let mut setups: Vec<Setup> =
		packages.iter().map(|folder| said_by(folder, args)).collect::<Result<_>>()?;
	let pointed_at: Vec<PathBuf> =
		others.iter().filter(|path| path.is_dir()).map(|path| absolute(path)).collect();
	let names = problems::names();
	let mut homes: BTreeMap<PathBuf, Option<PathBuf>> = BTreeMap::new();
	let mut groups: BTreeMap<(Option<PathBuf>, Option<String>), Vec<Case>> = BTreeMap::new();
	for case in cases::find(&others)? {
		let input = absolute(&case.input);
		let folder = input.parent().unwrap_or(&input);
		let home =
			homes.entry(folder.into()).or_insert_with(|| home_of(folder, &pointed_at)).clone();
		let is_packaged = home.as_deref().is_some_and(package::is_package);
		let name = if is_packaged { None } else { namesake(&input, &names) };
		groups.entry((home, name)).or_default().push(case);
	}
	for ((home, name), cases) in groups {
		let mut setup = match (&home, &name, &args.program) {
			(Some(home), ..) => said_by(home, args)?,
			(None, Some(name), None) => of_place(Place::named(name)?, args)?,
			_ => for_loose_cases(&paths[0], args)?,
		};
		// A folder may have a problem's name by chance, so that name lends only what is missing.
		if let (Some(name), None) = (&name, setup.built_in) {
			setup.built_in = problems::find(name);
			setup.is_audited = args.program.is_none();
		}
		if let (Some(name), None, None) = (&name, &setup.place, &args.program) {
			setup.place = Some(Place::named(name)?);
		}
		let is_whole_package = home.is_some_and(|home| {
			package::is_package(&home)
				&& pointed_at.iter().any(|path| absolute(&home).starts_with(path))
		});
		if !is_whole_package {
			setup.cases = cases;
		}
		setups.push(setup);
	}
	Ok(setups)
}

/// Cases that say nothing themselves go with the first word's, or else with the source's.
fn for_loose_cases(first: &Path, args: &Args) -> Result<Setup> {
	if package::is_package(first)
		|| (settings::are_in(first) && name_under("testdata", first).is_none())
	{
		return said_by(first, args);
	}
	if let Some(place) = source_with_cases(args) {
		return of_place(place, args);
	}
	of_flags(args)
}

/// The nearest folder round a case that says how it is judged.
fn home_of(start: &Path, pointed_at: &[PathBuf]) -> Option<PathBuf> {
	if let Some(package) = start.ancestors().find(|folder| package::is_package(folder)) {
		return Some(folder_name(package));
	}
	start.ancestors().find_map(|folder| {
		if let Some(name) = name_under("failures", folder) {
			let base = places::nearby(folder.parent()?.parent()?);
			let places = [Place::in_folder(&base, &name), Place::in_checkout(&name)];
			return places.iter().flat_map(Place::folders).next();
		}
		let is_in_view = folder == start || pointed_at.iter().any(|path| folder.starts_with(path));
		let is_home =
			name_under("testdata", folder).is_some() || (is_in_view && settings::are_in(folder));
		if is_home {
			Some(folder_name(folder))
		} else {
			None
		}
	})
}

/// The problem that the file, or the nearest folder around it, is named after.
fn namesake(input: &Path, names: &BTreeSet<String>) -> Option<String> {
	// A case in a problem's folder belongs to it, whatever the case is called.
	let mut parts = input.parent().into_iter().chain(input.ancestors());
	parts.find_map(|part| names.get(part.file_stem()?.to_str()?).cloned())
}

/// The name of a folder that lies straight within one called `parent`.
fn name_under(parent: &str, folder: &Path) -> Option<String> {
	let folder = absolute(folder);
	if !folder.parent()?.ends_with(parent) {
		return None;
	}
	Some(folder.file_name()?.to_str()?.into())
}

/// Without the `..` that would hide which folders are around it.
fn absolute(path: &Path) -> PathBuf {
	let mut plain = PathBuf::new();
	for part in path::absolute(Path::new(".").join(path)).unwrap_or_default().components() {
		if part == path::Component::ParentDir {
			plain = plain.join(part).canonicalize().unwrap_or_default();
		} else {
			plain.push(part);
		}
	}
	plain
}

fn folder_name(folder: &Path) -> PathBuf {
	let short = places::nearby(folder);
	if short.as_os_str().is_empty() {
		return ".".into();
	}
	short
}

/// The user's program, or else the problem's own source.
pub fn solution(setup: &Setup, args: &Args) -> Result<Recipe> {
	let recipe = match (&args.program, &setup.place) {
		(Some(program), _) => Recipe::of(program.clone()),
		(None, Some(place)) => place.recipe()?,
		(None, None) => {
			return Err(format!("name a source or a program after --, or {}", unknown(None)))
		}
	};
	Ok(Recipe { is_debug: args.has(&DEBUG), ..recipe })
}

/// Why a setup has no cases.
pub fn no_cases(setup: &Setup) -> String {
	let Some(place) = &setup.place else { return "found no cases there".into() };
	let name = &place.name;
	if let Some(folder) = place.folders().first() {
		return format!("no cases (such as NAME.in) in {}", shown(folder));
	}
	let advice = "or name your cases: judge test PROBLEM FOLDER";
	if place.source == checkout::source(name) {
		let searched = checkout::places_searched();
		return format!("found no testdata/{name} in or above {searched}; run the judge in a checkout, {advice}");
	}
	format!(
		"found no testdata/{name} or {} beside {}; save some there, {advice}",
		places::DOWNLOADS,
		shown(&place.source)
	)
}

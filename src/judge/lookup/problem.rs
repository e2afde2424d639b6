//! A problem: which source its name means, and where it keeps its files.

use super::cases::{self, Cases};
use super::workspace::{self, Workspace};
use super::{layouts, options, settings::Settings};
use crate::build::language::{is_source, Language};
use crate::build::Recipe;
use crate::problems;
use crate::starting::{self, Brief};
use crate::system::{files, shown, Result};
use std::path::{Path, PathBuf};
use std::{cell::RefCell, env, rc::Rc};

/// Where `oj download` puts samples.
pub const DOWNLOADS: &str = "test";
/// Where the failures of a program that belongs to no problem are saved.
pub const UNNAMED: &str = "failures/unnamed";

#[derive(Default)]
pub struct Problem {
	pub name: String,
	/// The folder that holds the problem's `testdata`.
	pub base: PathBuf,
	/// All the sources that the name could mean.
	pub sources: Vec<PathBuf>,
	/// The problem's title and its files, from its own `options`.
	pub brief: Brief,
	/// Whether the problem is the checkout's own, and not a user's file of that name.
	pub is_submission: bool,
	/// The existing folders that may hold the problem's cases, the first choice first.
	folders: Vec<PathBuf>,
	/// The cases that lie beside the source, such as `A_input0.txt` for `A.py`.
	pub(super) files_beside: Vec<PathBuf>,
	/// The problem's cases and its saved failures.
	pub(super) saved: Cases,
	/// The settings that lie with the problem's cases, or else in its first folder, as
	/// `Settings::chosen` gives them.
	pub(super) settings: Vec<Settings>,
}

impl PartialEq for Problem {
	fn eq(&self, other: &Problem) -> bool {
		self.name == other.name && self.base == other.base && self.sources == other.sources
	}
}

impl Problem {
	/// The problem with this name and these sources. Its folders are searched only the first time
	/// that it is asked for.
	pub fn find(
		workspace: &Workspace,
		name: &str,
		base: &Path,
		sources: Vec<PathBuf>,
	) -> Rc<Problem> {
		let mut new =
			Problem { name: name.into(), base: base.into(), sources, ..Problem::default() };
		thread_local!(static KNOWN: RefCell<Vec<Rc<Problem>>> = RefCell::default());
		if let Some(problem) = KNOWN.with_borrow(|all| all.iter().find(|&it| **it == new).cloned())
		{
			return problem;
		}
		new.is_submission = is_submission(workspace, name, new.sources.first());
		new.brief = options::brief_in(&base.join("testdata").join(name));
		new.folders = new.find_folders(workspace);
		new.files_beside = new.find_files_beside();
		new.find_saved();
		let problem = Rc::new(new);
		KNOWN.with_borrow_mut(|all| all.push(problem.clone()));
		problem
	}

	pub fn submission(workspace: &Workspace, name: &str) -> Rc<Problem> {
		let root = workspace.checkout.clone().unwrap_or_default();
		Problem::find(workspace, name, &root, Vec::from_iter(workspace.submission(name)))
	}

	pub fn of_source(workspace: &Workspace, source: &Path) -> Rc<Problem> {
		let name = source.file_stem().unwrap_or_default().to_string_lossy();
		Problem::find(workspace, &name, &base_of(source), vec![source.into()])
	}

	/// The problem with the nearest source of this name: in `start`, in the working folder, in a
	/// folder above that which has cases for it, or in the checkout.
	pub fn named(
		workspace: &Workspace,
		name: &str,
		start: &Path,
		wanted: &[&Language],
	) -> Rc<Problem> {
		let mut bases = workspace.around.clone();
		bases.retain(|folder| folder.join("testdata").join(name).is_dir());
		let submission = workspace.submission(name);
		for folder in [start.into(), PathBuf::new()].iter().chain(&bases) {
			let mut sources = sources_in(folder);
			sources.extend(sources_in(&folder.join("src/bin")));
			if sources.iter().all(|path| path.file_stem() != Some(name.as_ref())) {
				sources.extend(
					programs_of_package(folder)
						.into_iter()
						.filter(|it| it.ends_with("src/main.rs")),
				);
			}
			sources.retain(|path| {
				path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
					&& Language::of(path).is_some_and(|language| wanted.contains(&language))
			});
			let is_exact = |path: &PathBuf| path.file_stem() == Some(name.as_ref());
			let has_exact = sources.iter().any(is_exact);
			// A source that differs in letter case is never taken, but it casts doubt on the
			// checkout's.
			if has_exact || submission.is_none() {
				sources.retain(is_exact);
			}
			let Some(base) = sources.first().map(|source| base_of(source)) else { continue };
			if workspace.is_in_checkout || !has_exact {
				sources.extend(submission);
				sources.dedup_by(|one, other| files::is_same(one, other));
			}
			return Problem::find(workspace, name, &base, sources);
		}
		match bases.first() {
			Some(base) if !is_submission(workspace, name, submission.as_ref()) => {
				Problem::find(workspace, name, base, Vec::new())
			}
			_ => Problem::submission(workspace, name),
		}
	}

	/// The problem's one source. If it has several, those that are still a template give way to one
	/// that the user has written, or else to the one that was started last.
	pub fn source(&self) -> Result<&Path> {
		let name = &self.name;
		if let [only] = &self.sources[..] {
			return Ok(only);
		}
		let written = Vec::from_iter(self.sources.iter().filter(|path| !self.is_untouched(path)));
		let saved_at = |path: &&PathBuf| path.metadata().and_then(|file| file.modified()).ok();
		let newest = self.sources.iter().rev().max_by_key(saved_at);
		match (&written[..], newest) {
			(_, None) => {
				Err(format!("found no source for {name}; name one, or a program after --"))
			}
			// A source in another folder must not stand in for a problem that has just been started.
			(&[source], _) if base_of(source) == self.base => Ok(source),
			([], Some(source)) => Ok(source),
			_ => {
				let all = Vec::from_iter(self.sources.iter().map(|path| shown(path)));
				Err(format!("{name} could be {}; name the file itself", all.join(" or ")))
			}
		}
	}

	pub fn is_untouched(&self, source: &Path) -> bool {
		starting::is_untouched(source, &self.brief, workspace::templates().as_deref())
	}

	pub fn title(&self) -> Option<&str> {
		self.brief.heading.as_ref().map(|heading| &*heading.title)
	}

	/// The recipe for the problem's source, or without one, for the executable that lies beside the
	/// judge.
	pub fn recipe(&self) -> Result<Recipe> {
		let judge = env::current_exe().unwrap_or_default();
		let beside = judge.with_file_name(format!("{}{}", self.name, env::consts::EXE_SUFFIX));
		if self.sources.is_empty() && beside.is_file() {
			return Ok(Recipe::at(&beside));
		}
		Ok(Recipe::at(self.source()?).changed(|source| source.is_alone = self.is_submission))
	}

	fn find_folders(&self, workspace: &Workspace) -> Vec<PathBuf> {
		let own = Path::new("testdata").join(&self.name);
		let mut choices = if self.is_submission {
			vec![own.clone(), self.base.join(&own)]
		} else {
			vec![self.base.join(&own), self.base.join(DOWNLOADS), own.clone(), DOWNLOADS.into()]
		};
		if problems::find(&self.name).is_some() {
			choices.extend(workspace.checkout.iter().map(|root| root.join(&own)));
		}
		let mut folders = Vec::new();
		for folder in choices {
			if folder.is_dir() && !folders.contains(&folder) {
				folders.push(folder);
			}
		}
		folders
	}

	/// The cases that are named after the source. Of `A.py` and `A_2.py`, the longer name has first
	/// claim.
	fn find_files_beside(&self) -> Vec<PathBuf> {
		let is_named_after = |file: &Path, name: &str| {
			let rest = layouts::name_of(file).strip_prefix(&name.to_lowercase()).map(String::from);
			rest.is_some_and(|rest| rest.starts_with(|next: char| !next.is_alphanumeric()))
		};
		let mut files = files::in_folder(&self.base);
		files.retain(|file| is_named_after(file, &self.name) && layouts::role(file).is_some());
		for other in sources_in(&self.base).iter().filter_map(|path| path.file_stem()?.to_str()) {
			files.retain(|file| other.len() <= self.name.len() || !is_named_after(file, other));
		}
		files
	}

	fn find_saved(&mut self) {
		let mut choices = Vec::from_iter(self.folders.iter().map(|at| cases::find(&[at.into()])));
		choices.push(Cases { paths: vec![self.base.clone()], ..cases::find(&self.files_beside) });
		// The problem's first folder may hold options and helpers, though its cases lie elsewhere.
		let first_settings =
			self.folders.first().and_then(|at| choices[0].settings.get(at)).cloned();
		let has_real_cases =
			choices.iter().any(|it| is_download(it, &self.base) && !it.real_inputs().is_empty());
		let mut notes = Vec::new();
		for choice in &mut choices {
			choice.drop_examples(|_| has_real_cases);
			if choice.is_empty() {
				notes.append(&mut choice.notes);
			}
		}
		let programs = if choices[0].is_empty() { choices[0].programs.clone() } else { Vec::new() };
		let mut saved = choose_cases(choices, &self.base);
		saved.notes.extend(notes);
		saved.programs.extend(programs);

		let mut settings =
			Vec::from_iter(saved.paths.iter().filter_map(|at| saved.settings.get(at)));
		settings.extend(&first_settings);
		settings.dedup();
		self.settings = Settings::chosen(settings.iter().copied());
		if let Some(other) = settings.get(self.settings.len()) {
			let [used, other] = [settings[0], other].map(|each| shown(&each.folder));
			saved.notes.push(format!("the settings in {used} replace those in {other}"));
		}
		let mut failures = self.failures();
		failures.retain(|folder| folder.is_dir());
		saved.append(cases::find(&failures));
		self.saved = saved;
	}

	pub fn has_files(&self) -> bool {
		!self.folders.is_empty() || !self.files_beside.is_empty()
	}

	pub fn why_no_cases(&self) -> String {
		let looked = match (self.folders.first(), self.sources.first()) {
			(Some(folder), _) => return format!("no cases (such as NAME.in) in {}", shown(folder)),
			(_, Some(source)) if !self.is_submission => format!("or test beside {}", shown(source)),
			_ => format!("in {}", shown(&files::absolute(&self.base))),
		};
		let advice = "save some there, or name your cases: judge test PROBLEM FOLDER";
		format!("found no testdata/{} {looked}; {advice}", self.name)
	}

	/// Whether a folder lies in the problem's own `testdata/NAME`, or among its failures.
	pub fn owns(&self, folder: &Path) -> bool {
		let mut own = self.folders.clone();
		own.retain(|folder| folder.parent().is_some_and(|parent| parent.ends_with("testdata")));
		own.extend(self.failures());
		own.iter().any(|own| files::absolute(folder).starts_with(files::absolute(own)))
	}

	/// Where another version of the source may lie, such as the one in C for UVa.
	pub fn other_form(&self, folder: &str, extension: &str) -> PathBuf {
		self.base.join("src").join(folder).join(format!("{}.{extension}", self.name))
	}

	/// Where `judge stress` saves, and then any other folder where it may have.
	pub fn failures(&self) -> Vec<PathBuf> {
		let here = Path::new("failures").join(&self.name);
		let beside = self.base.join(&here);
		if self.is_submission && !files::is_same(&beside, &here) {
			return vec![here, beside];
		}
		vec![beside]
	}
}

fn is_submission(workspace: &Workspace, name: &str, source: Option<&PathBuf>) -> bool {
	match (source, workspace.submission(name)) {
		(Some(source), Some(submission)) => files::is_same(source, &submission),
		(source, _) => source.is_none() && problems::find(name).is_some(),
	}
}

/// The first choice that has cases. Max tests go with downloaded samples, and do not replace them.
fn choose_cases(choices: Vec<Cases>, base: &Path) -> Cases {
	let mut choices = choices.into_iter().filter(|found| !found.is_empty());
	let mut chosen = choices.next().unwrap_or_default();
	let is_other =
		|other: &Cases| is_download(other, base) && !chosen.paths.contains(&other.paths[0]);
	let Some(mut samples) = choices.find(is_other) else { return chosen };
	let has_answers =
		chosen.cases.iter().any(|case| case.answer.is_some()) || !chosen.packages.is_empty();
	let is_interactive =
		chosen.programs.iter().any(|it| it.file_stem() == Some("interact".as_ref()));
	if !has_answers && !is_interactive {
		samples.append(chosen);
		return samples;
	}
	let [other, used] = [&samples, &chosen].map(|each| shown(&each.paths[0]));
	chosen.notes.push(format!("{other} is not judged, since {used} has cases for this problem"));
	chosen
}

/// Whether the cases lie in `test/` or beside the source, as other tools save them.
fn is_download(cases: &Cases, base: &Path) -> bool {
	cases.paths[0].ends_with(DOWNLOADS) || cases.paths[0] == base
}

/// The folder that holds a source's `testdata`. That is its own folder, or the root of the project
/// if it lies in `src`, `src/bin` or the like.
fn base_of(source: &Path) -> PathBuf {
	let folder = source.parent().unwrap_or(source);
	let has_own = folder.join("testdata").exists() || folder.join(DOWNLOADS).exists();
	let root = files::nearby(&folder.join(".."));
	if files::absolute(folder).ends_with("src") && root.join("Cargo.toml").is_file() {
		let has_files =
			has_own || folder.join("failures").exists() || !cases::pairs_in(folder).is_empty();
		return if has_files { folder.into() } else { root };
	}
	let root = files::nearby(&folder.join("../.."));
	let is_in_src = files::absolute(&folder.join("..")).ends_with("src");
	let is_project = root.join("testdata").is_dir() || root.join("Cargo.toml").is_file();
	if is_in_src && is_project && !has_own {
		return root;
	}
	folder.into()
}

/// The sources that cargo takes for programs, if the folder has a manifest.
pub fn programs_of_package(folder: &Path) -> Vec<PathBuf> {
	let mut programs = sources_in(&folder.join("src/bin"));
	programs.push(folder.join("src/main.rs"));
	programs.retain(|path| is_source(path) && folder.join("Cargo.toml").is_file());
	programs
}

/// The sources in a folder, unless it is a `bin` into which `judge copy` saves.
pub fn sources_in(folder: &Path) -> Vec<PathBuf> {
	let is_made = files::absolute(folder).ends_with("bin") && folder.join("../testdata").is_dir();
	let mut sources = files::in_folder(folder);
	sources.retain(|path| !is_made && is_source(path));
	sources
}

//! What each word of a command is, and what no word at all means.

use super::cases::{self, Cases};
use super::contests::{self, Meaning};
use super::problem::{programs_of_package, sources_in, Problem, DOWNLOADS};
use super::{case_names, layouts, request::Request, settings};
use crate::build::language::{self, is_program, is_source};
use crate::judging::exhibits::Detail;
use crate::system::{files, os, shell_word, shown, Result};
use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

enum Word {
	Name(Meaning),
	Source,
	/// A file or a folder of cases, or a package.
	Cases,
	/// A program that the judge does not build, such as `Main.java` or an executable.
	Program,
	/// A word that is none of those may still be the name of one of the problem's cases.
	Other,
}

/// All that the user has said of one problem.
#[derive(Default)]
pub struct Words {
	pub name: Option<Rc<Problem>>,
	/// The problem of a source that was given.
	pub source: Option<Rc<Problem>>,
	/// The paths that were given, and what lies there.
	pub given: Cases,
	/// The input of the one case that was picked by its name.
	pub picked: Option<PathBuf>,
	/// A note for the user, if the name could have been meant for another problem.
	pub doubt: Option<String>,
}

impl Words {
	pub fn problem(&self) -> Option<&Rc<Problem>> {
		self.name.as_ref().or(self.source.as_ref())
	}

	/// The cases that were given, or else the problem's own.
	pub fn cases(&self) -> &Cases {
		match self.problem() {
			Some(problem) if self.given.paths.is_empty() => &problem.saved,
			_ => &self.given,
		}
	}

	pub fn read(request: &Request) -> Result<Vec<Words>> {
		if request.words.is_empty() && request.command.is_none() {
			return implied(request);
		}
		let mut words = Words::default();
		let mut sources: Vec<&Path> = Vec::new();
		let mut programs: Vec<&Path> = Vec::new();
		let mut paths: Vec<PathBuf> = Vec::new();
		let mut others: Vec<&Path> = Vec::new();
		let has_program =
			request.command.is_some() || request.words.iter().any(|word| is_source(word.as_ref()));
		for word in request.words.iter().map(Path::new) {
			let is_first = words.name.is_none() && paths.is_empty();
			// After a problem's name, a word that is no path can only be a case.
			if words.name.is_some() && word.symlink_metadata().is_err() {
				others.push(word);
				continue;
			}
			match classify(request, word, is_first, has_program)? {
				Word::Name(_) if words.name.is_some() => others.push(word),
				Word::Other => others.push(word),
				Word::Name(Meaning { problem, doubt }) => {
					words.name = Some(problem);
					words.doubt = doubt;
				}
				Word::Source => sources.push(word),
				Word::Cases => paths.push(word.into()),
				Word::Program => programs.push(word),
			}
		}
		words.given = cases::find(&paths);
		if let Some(command) = request.command {
			// The program is settled, and these have come in with the cases, as by `cases/*`.
			let is_among_cases = |word: &&Path| {
				paths.iter().any(|path| path.is_file() && path.parent() == word.parent())
			};
			words
				.given
				.programs
				.extend(programs.iter().copied().filter(is_among_cases).map(PathBuf::from));
			programs.retain(|word| !is_among_cases(word));
			if sources.len() > 1 || is_source(command.path.as_ref()) {
				words
					.given
					.programs
					.extend(sources.iter().copied().filter(is_among_cases).map(PathBuf::from));
				sources.retain(|word| !is_among_cases(word));
			}
			if is_source(command.path.as_ref()) && !sources.contains(&command.path.as_ref()) {
				sources.push(command.path.as_ref());
			}
		}
		match (&programs[..], &sources[..]) {
			([word, ..], _) if request.command.is_some() => {
				return Err(format!("unexpected {word:?}; the program is the command after --"))
			}
			([word, ..], _) => {
				let example = "as in `-- java Main.java` or `-- ./main`";
				let word = shell_word(word.as_ref());
				return Err(format!("{word} is a program that the judge does not build; give its command after --, {example}"));
			}
			([], [one, other, ..]) if request.command.is_some() => {
				return Err(format!("{one:?} or {other:?}? Name one source"))
			}
			([], [one, other, ..]) => {
				return Err(format!("{one:?} or {other:?}? Name the program after --"))
			}
			([], [source]) => words.source = Some(Problem::of_source(request.workspace, source)),
			([], []) => {}
		}
		words.pick_case(request, &others)?;
		Ok(vec![words])
	}

	/// `others` are the words that mean nothing else.
	fn pick_case(&mut self, request: &Request, others: &[&Path]) -> Result<()> {
		let Some(word) = others.first() else { return Ok(()) };
		let name = word.to_string_lossy();
		if self.problem().is_none() && self.given.paths.is_empty() {
			let advice = request.ask_for("one");
			return Err(format!(
				"{} is no problem, source, case or package: {advice}",
				shown(word)
			));
		} else if let Some(extra) = others.get(1) {
			return Err(format!("unexpected {extra:?}; name one problem, and at most one case"));
		}
		self.picked = Some(match case_names::find(&self.cases().cases, &name) {
			Err(_) if request.workspace.names().contains(&*name) => {
				return Err(format!("unexpected {word:?}; name one problem"))
			}
			found => found?,
		});
		Ok(())
	}

	/// How much is to be shown of the case with this input.
	pub fn detail_of(&self, input: &Path) -> Detail {
		let mut files = self.given.paths.iter().filter(|path| !path.is_dir());
		if self.picked.is_some() {
			Detail::Full
		} else if files.next().is_some_and(|file| file == input) && files.next().is_none() {
			Detail::FullUnlessAccepted
		} else {
			Detail::Brief
		}
	}
}

/// Says what a word is. One that is both a path and a name is the name only at the front, and only
/// if the problem is known, the file is a build of its source, or no other program is given.
fn classify(request: &Request, word: &Path, is_first: bool, has_program: bool) -> Result<Word> {
	if is_source(word) {
		return Ok(Word::Source);
	}
	let is_data = word.symlink_metadata().is_ok() && !is_program(word);
	let name = word.to_str().filter(|name| !name.contains(path::is_separator));
	if let (Some(name), true) = (name, is_first || !is_data) {
		let problem = Problem::named(request.workspace, name, "".as_ref(), language::ALL);
		let is_build = word.is_file() && os::is_executable(word);
		if !is_data || is_build {
			if let Some(meaning) = contests::meaning_of(request, name)? {
				return Ok(Word::Name(meaning));
			}
		}
		let is_meant = !problem.sources.is_empty() && (!is_data || is_build || !has_program);
		if is_meant || request.workspace.names().contains(name) {
			return Ok(Word::Name(Meaning { problem: request.named(name), doubt: None }));
		}
	}
	if is_data {
		Ok(Word::Cases)
	} else if word.exists() {
		Ok(Word::Program)
	} else {
		Ok(Word::Other)
	}
}

/// The working folder's problems. Only a folder with no cases of its own means the checkout's.
fn implied(request: &Request) -> Result<Vec<Words>> {
	let workspace = request.workspace;
	let here = Path::new("");
	let mut sources = sources_in(here);
	let is_build_script =
		|path: &Path| path.ends_with("build.rs") && Path::new("Cargo.toml").is_file();
	sources.retain(|path| !settings::is_helper(path) && !is_build_script(path));
	if sources.is_empty() && !workspace.is_in_checkout {
		sources = programs_of_package(here);
	}
	let stems = sources.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_string()));
	let names: BTreeSet<String> = stems.chain(files::names_in("testdata".as_ref())).collect();
	let mut problems: Vec<Rc<Problem>> = names.iter().map(|name| request.named(name)).collect();
	problems.retain(|problem| {
		let base =
			if workspace.is_in_checkout || problem.is_submission { here } else { &problem.base };
		let has_folder = base.join("testdata").join(&problem.name).is_dir();
		!problem.sources.is_empty() && (has_folder || !problem.files_beside.is_empty())
	});
	if workspace.checkout.as_deref() == Some(here) || (problems.is_empty() && !has_cases()) {
		let names = workspace.submissions();
		problems.retain(|problem| !names.contains(&problem.name));
		problems.extend(names.iter().map(|name| Problem::submission(workspace, name)));
	}
	let of_name = |problem| Words { name: Some(problem), ..Words::default() };
	let mut words = Words::default();
	match &sources[..] {
		_ if !problems.is_empty() => return Ok(problems.into_iter().map(of_name).collect()),
		[] => {}
		[source] => words.source = Some(Problem::of_source(workspace, source)),
		[one, other, ..] => return Err(format!("{one:?} or {other:?}? Name the program to judge")),
	}
	if !words.source.as_ref().is_some_and(|problem| problem.has_files()) {
		words.given = cases::find(&[".".into()]);
	}
	Ok(vec![words])
}

/// Whether there are cases in the working folder or just below it. To look further could mean a
/// whole home folder.
fn has_cases() -> bool {
	let has_any = |name: &str| Path::new(name).is_dir() && !cases::find(&[name.into()]).is_empty();
	let mut folders = files::in_folder("".as_ref());
	folders.push(PathBuf::new());
	has_any("testdata")
		|| has_any(DOWNLOADS)
		|| folders.iter().any(|at| layouts::is_package(at) || !cases::pairs_in(at).is_empty())
}

//! What each word of a command is, and what no word at all means.

use super::place::{sources_in, Place, DOWNLOADS};
use super::{cases, layouts, options, Request};
use crate::system::{files, os, shell_word, shown, Result};
use crate::toolchain::language::{self, is_program, is_source};
use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};

enum Word {
	Name(Place),
	Source,
	/// A file or a folder of cases, or a package.
	Cases,
	/// One that the judge does not build, such as `Main.java` or an executable.
	Program,
}

/// All that the user has said of one problem.
#[derive(Default)]
pub struct Words {
	pub name: Option<Place>,
	/// The problem of a source that was given.
	pub source: Option<Place>,
	pub paths: Vec<PathBuf>,
}

impl Words {
	pub fn problem(&self) -> Option<&Place> {
		self.name.as_ref().or(self.source.as_ref())
	}

	pub fn read(request: &Request) -> Result<Vec<Words>> {
		if request.words.is_empty() && request.command.is_none() {
			return implied(request);
		}
		let mut words = Words::default();
		let mut sources: Vec<&Path> = Vec::new();
		let has_program =
			request.command.is_some() || request.words.iter().any(|word| is_source(word.as_ref()));
		for word in request.words.iter().map(Path::new) {
			let is_first = words.name.is_none() && words.paths.is_empty();
			match classify(request, word, is_first, has_program)? {
				Word::Name(_) if words.name.is_some() => {
					return Err(format!("unexpected {word:?}; name one problem"))
				}
				Word::Name(place) => words.name = Some(place),
				Word::Source => sources.push(word),
				Word::Cases => words.paths.push(word.into()),
				// After `--` the program is settled, and this one has come in with `cases/*`.
				Word::Program if request.command.is_some() => {}
				Word::Program => {
					let example = "as in `-- java Main.java` or `-- ./main`";
					let word = shell_word(word.as_ref());
					return Err(format!("{word} is a program that the judge does not build; give its command after --, {example}"));
				}
			}
		}
		match (request.command.map(|command| Path::new(&command.path)), &sources[..]) {
			(Some(path), _) if is_source(path) => sources = vec![path],
			(None, [one, other, ..]) => {
				return Err(format!("{one:?} or {other:?}? Name the program after --"))
			}
			_ => {}
		}
		if let [source] = sources[..] {
			words.source = Some(Place::of_source(request.workspace, source));
		}
		Ok(vec![words])
	}
}

/// A word that is both a path and a name is the name only at the front, and only if the problem is
/// known, the file is a build of its source, or no other program is given.
fn classify(request: &Request, word: &Path, is_first: bool, has_program: bool) -> Result<Word> {
	if is_source(word) {
		return Ok(Word::Source);
	}
	let is_data = word.symlink_metadata().is_ok() && !is_program(word);
	let name = word.to_str().filter(|name| !name.contains(path::is_separator));
	if let (Some(name), true) = (name, is_first || !is_data) {
		let place = Place::named(request.workspace, name, "".as_ref(), language::ALL);
		let is_build = word.is_file() && os::is_executable(word);
		let is_meant = !place.sources.is_empty() && (!is_data || is_build || !has_program);
		if is_meant || request.workspace.names().contains(name) {
			return Ok(Word::Name(request.named(name)));
		}
	}
	if is_data {
		return Ok(Word::Cases);
	} else if word.exists() {
		return Ok(Word::Program);
	}
	Err(format!(
		"{} is no problem, source, case or package: {}",
		shown(word),
		request.ask_for("one")
	))
}

/// The working folder's problems. Only a folder with no cases of its own means the checkout's.
fn implied(request: &Request) -> Result<Vec<Words>> {
	let workspace = request.workspace;
	let here = Path::new("");
	let mut sources = sources_in(here);
	sources.retain(|path| !options::is_helper(path));
	let stems = sources.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_string()));
	let names: BTreeSet<String> = stems.chain(files::names_in("testdata".as_ref())).collect();
	let mut places: Vec<Place> = names.iter().map(|name| request.named(name)).collect();
	places.retain(|place| {
		let base = if workspace.is_in_checkout || place.is_submission { here } else { &place.base };
		let has_folder = base.join("testdata").join(&place.name).is_dir();
		!place.sources.is_empty() && (has_folder || !place.files_beside().is_empty())
	});
	if workspace.checkout.as_deref() == Some(here) || (places.is_empty() && !has_cases()) {
		let names = workspace.submissions();
		places.retain(|place| !names.contains(&place.name));
		places.extend(names.iter().map(|name| Place::submission(workspace, name)));
	}
	let of_name = |place| Words { name: Some(place), ..Words::default() };
	let mut words = Words::default();
	match &sources[..] {
		_ if !places.is_empty() => return Ok(places.into_iter().map(of_name).collect()),
		[] => {}
		[source] => words.source = Some(Place::of_source(workspace, source)),
		[one, other, ..] => return Err(format!("{one:?} or {other:?}? Name the program to judge")),
	}
	if !words.source.as_ref().is_some_and(Place::has_files) {
		words.paths.push(".".into());
	}
	Ok(vec![words])
}

/// In the working folder or just below it. To look further could mean a whole home folder.
fn has_cases() -> bool {
	let has_any = |name: &str| Path::new(name).is_dir() && !cases::find(&[name.into()]).is_empty();
	let mut folders = files::in_folder("".as_ref());
	folders.push(PathBuf::new());
	has_any("testdata")
		|| has_any(DOWNLOADS)
		|| folders.iter().any(|at| layouts::is_package(at) || !cases::pairs_in(at).is_empty())
}

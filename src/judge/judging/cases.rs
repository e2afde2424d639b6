//! Finds input files and pairs them with their answers.

use super::layouts::{self, name_of, Role};
use crate::system::{files, shown, with_path, Result};
use std::collections::{HashMap, HashSet};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

#[derive(Clone)]
pub struct Case {
	pub input: PathBuf,
	pub answer: Option<PathBuf>,
	/// Why it cannot be judged, though it looks like a case.
	pub fault: Option<String>,
}

impl Case {
	pub fn faulty(path: &Path, fault: impl ToString) -> Case {
		Case { input: path.into(), answer: None, fault: Some(fault.to_string()) }
	}

	pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
		[&self.input].into_iter().chain(&self.answer)
	}
}

pub fn looks_like_case(path: &Path) -> bool {
	layouts::role(path).is_some()
}

/// The cases under the folders in `paths`, and each file in `paths` whatever its name.
/// An answer file stands for its input, so that `cases/*` runs each case once.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Case>> {
	let mut finder = Finder::default();
	for path in paths {
		fs::symlink_metadata(path).map_err(with_path(path))?;
		if path.is_dir() {
			finder.walk(path);
		} else if layouts::role(path) != Some(Role::Answer) {
			finder.add(path);
		} else if let Some(input) = finder.partners(path, Role::Answer).first() {
			finder.add(input);
		} else {
			finder.answers.push(path.clone());
		}
	}
	let mut cases = finder.cases;
	let inputs: HashSet<String> = cases.iter().map(|case| identity(&case.input)).collect();
	for answer in finder.answers {
		// A compiler's `a.out`, and a user's `1.mine.out` beside `1.in`, are no sign of a lost input.
		let beside = answer.with_extension("").with_extension("in");
		let is_stray = name_of(&answer) == "a.out" || inputs.contains(&identity(&beside));
		if !is_stray && !finder.claimed.contains(&identity(&answer)) {
			cases.push(Case::faulty(&answer, "it looks like an answer, but has no input"));
		}
	}
	cases.sort_by_cached_key(|case| (natural_order(&case.input), case.input.clone()));
	cases.dedup_by(|one, other| one.input == other.input);
	Ok(cases)
}

/// The inputs and answers that lie in pairs in the working folder itself.
pub fn paired_here() -> Vec<PathBuf> {
	let mut finder = Finder::default();
	for path in files::in_folder("".as_ref()) {
		if layouts::role(&path) == Some(Role::Input) {
			finder.add(&path);
		}
	}
	let paired = finder.cases.iter().filter(|case| case.answer.is_some());
	paired.flat_map(Case::files).cloned().collect()
}

#[derive(Default)]
struct Finder {
	cases: Vec<Case>,
	/// Files that should turn out to be some case's answer.
	answers: Vec<PathBuf>,
	/// Those that did, even if they lost to a better one, as `.out` does beside `.ans`.
	claimed: HashSet<String>,
	visited: HashSet<PathBuf>,
	/// For each folder, read once: its entries by their names in lower case.
	listings: HashMap<PathBuf, HashMap<String, Vec<PathBuf>>>,
}

impl Finder {
	fn walk(&mut self, folder: &Path) {
		if let Err(error) = self.try_walk(folder) {
			self.cases.push(Case::faulty(folder, error));
		}
	}

	fn try_walk(&mut self, folder: &Path) -> io::Result<()> {
		let real = folder.canonicalize()?;
		fs::read_dir(folder)?;
		if !self.visited.insert(real.clone()) {
			return Ok(());
		}
		let mut entries = files::in_folder(folder);
		entries.sort_by_key(|path| path.is_symlink());
		for path in &entries {
			match (path.canonicalize(), layouts::role(path)) {
				// A link back up would only lead here again, past whatever lies on the way.
				(Ok(target), _) if real.starts_with(&target) => {}
				_ if path.is_dir() => self.walk(path),
				(_, Some(Role::Answer)) => self.answers.push(path.clone()),
				(Err(_), _) => self.cases.push(Case::faulty(path, "it is a broken link")),
				(_, Some(Role::Input)) if path.is_file() => self.add(path),
				(_, Some(Role::Input)) => {
					self.cases.push(Case::faulty(path, "it is not a regular file"))
				}
				(_, None) => {}
			}
		}
		Ok(())
	}

	fn add(&mut self, input: &Path) {
		let answers = self.partners(input, Role::Input);
		self.claimed.extend(answers.iter().map(|answer| identity(answer)));
		self.cases.push(match answers.into_iter().next() {
			Some(answer) if answer.exists() && !answer.is_file() => {
				Case::faulty(input, format!("{} is not a regular file", shown(&answer)))
			}
			answer => Case { input: input.into(), answer, fault: None },
		});
	}

	/// The files that could make a case with this one, the best first.
	fn partners(&mut self, path: &Path, role: Role) -> Vec<PathBuf> {
		let mut places = layouts::partner_places(path, role);
		let names: Vec<PathBuf> = places
			.iter()
			.map(PathBuf::as_path)
			.chain([path])
			.filter_map(Path::file_name)
			.map(PathBuf::from)
			.collect();
		for folder in layouts::partner_folders(path, role) {
			if let Some(folder) = self.named(&folder) {
				places.extend(names.iter().map(|name| folder.join(name)));
			}
		}
		let found = places.iter().filter_map(|place| self.named(place));
		found.filter(|partner| partner != path).collect()
	}

	/// The entry at `path`, where letter case counts only to break a tie.
	fn named(&mut self, path: &Path) -> Option<PathBuf> {
		let folder = path.parent()?;
		let listing = self.listings.entry(folder.into()).or_insert_with(|| {
			let mut listing: HashMap<String, Vec<PathBuf>> = HashMap::new();
			for file in files::in_folder(folder) {
				listing.entry(name_of(&file)).or_default().push(file);
			}
			listing
		});
		let files = listing.get(&name_of(path))?.iter();
		files.max_by_key(|file| file.file_stem() == path.file_stem()).cloned()
	}
}

fn identity(path: &Path) -> String {
	path::absolute(path).unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Pads each run of digits, so that 2 comes before 10.
fn natural_order(path: &Path) -> PathBuf {
	let text = path.to_string_lossy();
	let runs = text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
	let width = |run: &[u8]| if run[0].is_ascii_digit() { 40 } else { 0 };
	let padded = runs.map(|run| format!("{:0>1$}", String::from_utf8_lossy(run), width(run)));
	padded.collect::<String>().into()
}

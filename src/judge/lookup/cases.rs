//! Finds input files and pairs them with their answers.

use super::layouts::{self, name_of, Role};
use super::settings::Settings;
use crate::build::language::is_program;
use crate::judging::setup::Case;
use crate::starting;
use crate::system::{files, shown};
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{self, Path, PathBuf};

/// What a search has found.
#[derive(Default)]
pub struct Cases {
	/// Where the cases were looked for.
	pub paths: Vec<PathBuf>,
	pub cases: Vec<Case>,
	/// The packages that were found. Each lists its own cases.
	pub packages: Vec<PathBuf>,
	/// The programs that lie in the folders that were searched.
	pub programs: Vec<PathBuf>,
	/// The settings of each folder that was read and has any.
	pub settings: HashMap<PathBuf, Settings>,
	/// Notes on what was passed over.
	pub notes: Vec<String>,
}

impl Cases {
	pub fn is_empty(&self) -> bool {
		self.cases.is_empty() && self.packages.is_empty()
	}

	pub fn append(&mut self, other: Cases) {
		self.paths.extend(other.paths);
		self.cases.extend(other.cases);
		self.packages.extend(other.packages);
		self.programs.extend(other.programs);
		self.settings.extend(other.settings);
		self.notes.extend(other.notes);
	}

	/// Leaves out the template's example, with a note, from each folder that `has_real_cases`.
	pub fn drop_examples(&mut self, has_real_cases: impl Fn(&Path) -> bool) {
		let notes = &mut self.notes;
		self.cases.retain(|case| {
			let gives_way = is_example(case) && case.input.parent().is_some_and(&has_real_cases);
			if gives_way {
				let name = shown(&case.input);
				notes.push(format!("{name} is only the template's example, so it is left out"));
			}
			!gives_way
		});
	}

	/// The inputs that have an answer, other than the template's example.
	pub fn real_inputs(&self) -> Vec<PathBuf> {
		let real = self.cases.iter().filter(|case| case.answer.is_some() && !is_example(case));
		real.map(|case| case.input.clone()).collect()
	}

	/// The settings of a folder and of the folders round it, as far as the search went, the nearest
	/// first.
	pub fn settings_round(&self, folder: &Path) -> Vec<&Settings> {
		let was_searched = |at: &&Path| {
			self.paths.iter().any(|path| at.starts_with(path)) && !at.ends_with("testdata")
		};
		folder.ancestors().take_while(was_searched).filter_map(|at| self.settings.get(at)).collect()
	}

	/// Says where some of the cases, and their settings, come from.
	pub fn origin_of(&self, cases: &[Case], settings: Option<&Path>) -> String {
		const NAMED: usize = 3;
		let is_used =
			|path: &&PathBuf| cases.iter().flat_map(Case::files).any(|file| file.starts_with(path));
		let paths: Vec<&PathBuf> = self.paths.iter().filter(is_used).take(NAMED + 1).collect();
		let mut names: Vec<String> = paths.iter().map(|path| shown(path)).collect();
		if let Some(last) = names.get_mut(NAMED) {
			*last = "more".into();
		}
		match settings.filter(|&folder| !paths.iter().any(|path| files::is_same(path, folder))) {
			Some(folder) => format!("{} as {} says", names.join(" and "), shown(folder)),
			None => names.join(" and "),
		}
	}
}

fn is_example(case: &Case) -> bool {
	case.answer.as_ref().is_some_and(|answer| starting::is_example(&case.input, answer))
}

/// The cases under the folders in `paths`, and each file in `paths` whatever its name.
/// An answer file stands for its input, so that `cases/*` runs each case once.
pub fn find(paths: &[PathBuf]) -> Cases {
	let mut finder = Finder::default();
	for path in paths {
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
	let mut found = Cases { paths: paths.into(), ..finder.found };
	let inputs: HashSet<String> = found.cases.iter().map(|case| identity(&case.input)).collect();
	for answer in finder.answers {
		// A compiler's `a.out`, and a user's `1.mine.out` beside `1.in`, are no sign of a lost input.
		let beside = answer.with_extension("").with_extension("in");
		let is_stray = name_of(&answer) == "a.out" || inputs.contains(&identity(&beside));
		if is_stray || finder.claimed.contains(&identity(&answer)) {
			continue;
		}
		if layouts::may_be_prose(&answer) {
			found
				.notes
				.push(format!("{} has no input, so it is taken for no case", shown(&answer)));
		} else {
			found.cases.push(Case::faulty(&answer, "it looks like an answer, but has no input"));
		}
	}
	found.cases.sort_by_cached_key(|case| (natural_order(&case.input), case.input.clone()));
	found.cases.dedup_by(|one, other| one.input == other.input);
	let real = found.real_inputs();
	found.drop_examples(|folder| real.iter().any(|input| input.starts_with(folder)));
	found
}

/// The inputs and answers that lie in pairs in a folder itself.
pub fn pairs_in(folder: &Path) -> Vec<PathBuf> {
	let mut finder = Finder::default();
	for path in files::in_folder(folder) {
		if layouts::role(&path) == Some(Role::Input) {
			finder.add(&path);
		}
	}
	let paired = finder.found.cases.iter().filter(|case| case.answer.is_some());
	paired.flat_map(Case::files).cloned().collect()
}

/// A folder's entries, by their names in lower case.
type Listing = HashMap<String, Vec<PathBuf>>;

#[derive(Default)]
struct Finder {
	found: Cases,
	/// Files that should turn out to be some case's answer.
	answers: Vec<PathBuf>,
	/// The answers that belong to a case, even if they lost to a better one, as `.out` does beside
	/// `.ans`.
	claimed: HashSet<String>,
	unclaimed: HashMap<PathBuf, Vec<PathBuf>>,
	visited: HashSet<PathBuf>,
	/// The folders that have been read, so that each is read once.
	listings: HashMap<PathBuf, Listing>,
}

impl Finder {
	fn walk(&mut self, folder: &Path) {
		if let Err(error) = self.try_walk(folder) {
			self.found.cases.push(Case::faulty(folder, error));
		}
	}

	fn try_walk(&mut self, folder: &Path) -> io::Result<()> {
		let real = folder.canonicalize()?;
		let mut entries = files::try_in_folder(folder)?;
		if !self.visited.insert(real.clone()) {
			return Ok(());
		}
		self.remember(folder, &entries);
		if layouts::is_package(folder) {
			self.found.packages.push(folder.into());
			return Ok(());
		}
		entries.sort_by_key(|path| path.is_symlink());
		for path in &entries {
			match (path.canonicalize(), layouts::role(path)) {
				// A link back up would only lead here again, past whatever lies on the way.
				(Ok(target), _) if real.starts_with(&target) => {}
				_ if path.is_dir() => self.walk(path),
				(_, Some(Role::Answer)) => self.answers.push(path.clone()),
				(Err(_), _) => self.found.cases.push(Case::faulty(path, "it is a broken link")),
				(_, Some(Role::Input)) if path.is_file() => self.add(path),
				(_, Some(Role::Input)) => {
					self.found.cases.push(Case::faulty(path, "it is not a regular file"))
				}
				(_, None) if is_program(path) => self.found.programs.push(path.clone()),
				(_, None) => {}
			}
		}
		Ok(())
	}

	fn add(&mut self, input: &Path) {
		self.list(input.parent().unwrap_or(input));
		let answers = self.partners(input, Role::Input);
		self.claimed.extend(answers.iter().map(|answer| identity(answer)));
		let case = match answers.into_iter().next() {
			Some(answer) if answer.exists() && !answer.is_file() => {
				Case::faulty(input, format!("{} is not a regular file", shown(&answer)))
			}
			Some(answer) => Case::new(input, Some(answer)),
			None => Case { possible_answer: self.possible_answer(input), ..Case::new(input, None) },
		};
		self.found.cases.push(case);
	}

	/// A file that could be the answer of an input which has none under any name that the judge
	/// knows.
	fn possible_answer(&mut self, input: &Path) -> Option<PathBuf> {
		let mut folders = layouts::partner_folders(input, Role::Input);
		folders.insert(0, input.parent()?.into());
		folders.iter().find_map(|folder| {
			self.unclaimed_in(folder).iter().find(|it| layouts::could_be_answer(it, input)).cloned()
		})
	}

	/// The files in a folder that are no input, no input's answer, no program and no options.
	fn unclaimed_in(&mut self, folder: &Path) -> &[PathBuf] {
		if !self.unclaimed.contains_key(folder) {
			let mut files: Vec<PathBuf> = self.list(folder).values().flatten().cloned().collect();
			files.retain(|file| match layouts::role(file) {
				Some(Role::Input) => false,
				Some(Role::Answer) if !self.partners(file, Role::Answer).is_empty() => false,
				_ => file.is_file() && !is_program(file) && !file.ends_with("options"),
			});
			files.sort();
			self.unclaimed.insert(folder.into(), files);
		}
		&self.unclaimed[folder]
	}

	/// The files that could make a case with this one, the best first.
	fn partners(&mut self, path: &Path, role: Role) -> Vec<PathBuf> {
		if let Some(twin) = layouts::twin(path) {
			return vec![twin];
		}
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
		let files = self.list(path.parent()?).get(&name_of(path))?.iter();
		files.max_by_key(|file| file.file_stem() == path.file_stem()).cloned()
	}

	fn list(&mut self, folder: &Path) -> &Listing {
		if !self.listings.contains_key(folder) {
			self.remember(folder, &files::in_folder(folder));
		}
		&self.listings[folder]
	}

	fn remember(&mut self, folder: &Path, entries: &[PathBuf]) {
		let mut listing = Listing::new();
		for entry in entries {
			listing.entry(name_of(entry)).or_default().push(entry.clone());
		}
		self.listings.insert(folder.into(), listing);
		if let Some(settings) = Settings::of(folder, entries) {
			self.found.settings.insert(folder.into(), settings);
		}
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

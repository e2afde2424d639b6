//! Finds input files and pairs them with their answers, in the layouts that judges hand out.

use crate::system::{shown, with_path, Result};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{self, Path, PathBuf};

/// What an input's folder or name may start with, and what its answer's then does.
const ROLES: [(&str, &str); 2] = [("input", "output"), ("in", "out")];

pub struct Case {
	pub input: PathBuf,
	pub answer: Option<PathBuf>,
	/// Why it cannot be judged, though it looks like a case.
	pub fault: Option<String>,
}

/// The cases under the folders in `paths`, and each file in `paths` whatever its name.
/// An answer file stands for its input, so that `cases/*` runs each case once.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Case>> {
	let mut finder = Finder::default();
	for path in paths {
		fs::symlink_metadata(path).map_err(with_path(path))?;
		match path.is_dir() {
			true => finder.walk(path),
			false if is_answer(path) => finder.add_answer(path),
			false => finder.add(path, None),
		}
	}
	let answers = finder.cases.iter().filter_map(|case| case.answer.as_ref());
	let claimed: HashSet<PathBuf> = answers.flat_map(path::absolute).collect();
	for answer in std::mem::take(&mut finder.answers) {
		let is_spare = has_extension(&answer, &["out"])
			&& finder.named(&answer.with_extension("ans")).is_some();
		if !is_spare && !path::absolute(&answer).is_ok_and(|answer| claimed.contains(&answer)) {
			finder.add(&answer, Some("it looks like an answer, but has no input".into()));
		}
	}
	let mut cases = finder.cases;
	cases.sort_by_cached_key(|case| (natural_order(&case.input), case.input.clone()));
	cases.dedup_by(|one, other| one.input == other.input);
	let places: Vec<String> = paths.iter().map(|path| shown(path)).collect();
	let none = || format!("no cases (such as NAME.in) in {}", places.join(", "));
	Some(cases).filter(|cases| !cases.is_empty()).ok_or_else(none)
}

#[derive(Default)]
struct Finder {
	cases: Vec<Case>,
	/// Files that should turn out to be some case's answer.
	answers: Vec<PathBuf>,
	visited: HashSet<PathBuf>,
	/// For each folder, read once: its entries by their names in lower case.
	listings: HashMap<PathBuf, HashMap<String, Vec<PathBuf>>>,
}

impl Finder {
	fn walk(&mut self, folder: &Path) {
		let listed = fs::read_dir(folder)
			.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
		let (real, mut entries): (PathBuf, Vec<PathBuf>) = match (folder.canonicalize(), listed) {
			(Ok(real), Ok(entries)) => (real, entries),
			(Err(error), _) | (_, Err(error)) => return self.add(folder, Some(error.to_string())),
		};
		if !self.visited.insert(real.clone()) {
			return;
		}
		entries.sort_by_key(|path| (path.is_symlink(), path.clone()));
		for path in entries.iter().filter(|path| !name_of(path).starts_with('.')) {
			if path.is_dir() {
				// A link back up would only lead here again, past whatever lies on the way.
				if !path.canonicalize().is_ok_and(|target| real.starts_with(target)) {
					self.walk(path);
				}
			} else if is_answer(path) {
				// A compiler's `a.out` and a user's `1.mine.out` are no sign of a missing input.
				let is_stray = name_of(path) == "a.out" || name_of(path).matches('.').count() > 1;
				self.answers.extend((!is_stray).then(|| path.clone()));
			} else if Self::is_input(path)
				|| (!path.exists() && !has_extension(path, &["md", "pdf"]))
			{
				let fault =
					if path.exists() { "it is not a regular file" } else { "it is a broken link" };
				self.add(path, (!path.is_file()).then(|| fault.into()));
			}
		}
	}

	fn add(&mut self, input: &Path, fault: Option<String>) {
		let answer = answer_places(input).iter().find_map(|place| self.named(place));
		self.cases.push(Case {
			input: input.into(),
			answer: answer.filter(|_| fault.is_none()),
			fault,
		});
	}

	/// Adds the input that a named answer file belongs to.
	fn add_answer(&mut self, answer: &Path) {
		let name = name_of(answer);
		let renamed = ROLES.iter().find_map(|(input, output)| swap_prefix(&name, output, input));
		let inputs = [answer.with_extension("in"), answer.with_extension("")].into_iter();
		let mut inputs = inputs.chain(renamed.map(|name| answer.with_file_name(name)));
		let is_its =
			|input: &PathBuf| answer_places(input).iter().any(|place| name_of(place) == name);
		match inputs
			.find_map(|input| self.named(&input).filter(|input| input.is_file() && is_its(input)))
		{
			Some(input) => self.add(&input, None),
			None => self.answers.push(answer.into()),
		}
	}

	fn is_input(path: &Path) -> bool {
		let (name, folder) = (name_of(path), folder_name(path));
		let has_role = ROLES
			.iter()
			.any(|(input, _)| folder == *input || swap_prefix(&name, input, "").is_some());
		has_extension(path, &["in"])
			|| (has_role && has_extension(path, &["txt"]))
			|| (path.extension().is_none() && (name.parse::<u64>().is_ok() || folder == "in"))
	}

	/// The entry at `path`, where letter case counts only to break a tie.
	fn named(&mut self, path: &Path) -> Option<PathBuf> {
		let folder = path.parent()?;
		let listing = self.listings.entry(folder.into()).or_insert_with(|| {
			let mut listing: HashMap<String, Vec<PathBuf>> = HashMap::new();
			for entry in fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten() {
				listing
					.entry(name_of(&entry.path()))
					.or_default()
					.push(folder.join(entry.file_name()));
			}
			listing
		});
		listing
			.get(&name_of(path))?
			.iter()
			.max_by_key(|file| file.file_stem() == path.file_stem())
			.cloned()
	}
}

/// Where an input's answer may lie, the best place first: `.out` beside `.ans` is only an example.
fn answer_places(input: &Path) -> Vec<PathBuf> {
	let (name, folder) = (name_of(input), folder_name(input));
	let renamed = ROLES.iter().find_map(|(input, output)| swap_prefix(&name, input, output));
	let mut places = ["ans", "out", "a"].map(|extension| input.with_extension(extension)).to_vec();
	places.extend(renamed.map(|name| input.with_file_name(name)));
	if let Some((_, twin)) = ROLES.iter().find(|(role, _)| folder == *role) {
		let here = path::absolute(input).unwrap_or_default();
		let twin = here.parent().unwrap_or(&here).with_file_name(twin);
		let names = places.iter().map(PathBuf::as_path).chain([input]).filter_map(Path::file_name);
		places.extend(names.map(|name| twin.join(name)).collect::<Vec<_>>());
	}
	places
}

fn is_answer(path: &Path) -> bool {
	let (name, folder) = (name_of(path), folder_name(path));
	let has_role = ROLES
		.iter()
		.any(|(_, output)| folder == *output || swap_prefix(&name, output, "").is_some());
	has_extension(path, &["ans", "out"])
		|| (has_role && has_extension(path, &["txt"]))
		|| (folder == "out" && path.extension().is_none())
		|| name.strip_suffix(".a").is_some_and(|number| number.parse::<u64>().is_ok())
}

/// Only a whole word counts: `in1.txt` starts with `in`, and `index.txt` does not.
fn swap_prefix(name: &str, old: &str, new: &str) -> Option<String> {
	let rest = name.strip_prefix(old).filter(|rest| !rest.starts_with(char::is_alphabetic))?;
	Some(format!("{new}{rest}"))
}

fn name_of(path: &Path) -> String {
	path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn folder_name(path: &Path) -> String {
	path::absolute(path).ok().and_then(|path| path.parent().map(name_of)).unwrap_or_default()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
	path.extension().is_some_and(|own| extensions.iter().any(|each| own.eq_ignore_ascii_case(each)))
}

/// Pads each run of digits, so that 2 comes before 10.
fn natural_order(path: &Path) -> PathBuf {
	let text = path.to_string_lossy();
	let runs = text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
	let width = |run: &[u8]| if run[0].is_ascii_digit() { 40 } else { 0 };
	runs.map(|run| format!("{:0>1$}", String::from_utf8_lossy(run), width(run)))
		.collect::<String>()
		.into()
}

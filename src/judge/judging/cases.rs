//! Finds input files and pairs them with their answers, in the layouts that judges hand out.

use crate::system::{shown, with_path, Result};
use std::collections::{HashMap, HashSet};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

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
			true => finder.walk(path).unwrap_or_else(|error| finder.refuse(path, error)),
			false if role(path) == Some(Role::Answer) => finder.add_answer(path),
			false => finder.add(path),
		}
	}
	// An answer that lost to a better one, such as `.out` beside `.ans`, still has its input.
	let key = |path: &Path| Some(path::absolute(path).ok()?.to_string_lossy().to_lowercase());
	let places = finder.cases.iter().flat_map(|case| answer_places(&case.input));
	let claimed: HashSet<Option<String>> = places.map(|place| key(&place)).collect();
	finder.answers.retain(|answer| !claimed.contains(&key(answer)));
	for answer in &finder.answers.clone() {
		finder.refuse(answer, "it looks like an answer, but has no input");
	}
	let mut cases = finder.cases;
	cases.sort_by_cached_key(|case| (natural_order(&case.input), case.input.clone()));
	cases.dedup_by(|one, other| one.input == other.input);
	let places = Vec::from_iter(paths.iter().map(|path| shown(path))).join(", ");
	(!cases.is_empty()).then_some(cases).ok_or(format!("no cases (such as NAME.in) in {places}"))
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
	fn walk(&mut self, folder: &Path) -> io::Result<()> {
		let real = folder.canonicalize()?;
		let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
		let mut entries = entries.collect::<io::Result<Vec<PathBuf>>>()?;
		let is_new = self.visited.insert(real.clone());
		entries.sort_by_key(|path| (path.is_symlink(), path.clone()));
		for path in entries.iter().filter(|path| is_new && !name_of(path).starts_with('.')) {
			// A compiler's `a.out` and a user's `1.mine.out` are no sign of a missing input.
			let is_stray = name_of(path) == "a.out" || name_of(path).matches('.').count() > 1;
			match (path.canonicalize(), role(path)) {
				// A link back up would only lead here again, past whatever lies on the way.
				(Ok(target), _) if real.starts_with(&target) => {}
				_ if path.is_dir() => self.walk(path).unwrap_or_else(|why| self.refuse(path, why)),
				(_, Some(Role::Answer)) => self.answers.extend((!is_stray).then(|| path.clone())),
				(Err(_), _) => self.refuse(path, "it is a broken link"),
				(_, Some(Role::Input)) if path.is_file() => self.add(path),
				(_, Some(Role::Input)) => self.refuse(path, "it is not a regular file"),
				(_, None) => {}
			}
		}
		Ok(())
	}

	fn add(&mut self, input: &Path) {
		let answer = answer_places(input).iter().find_map(|place| self.named(place));
		self.cases.push(Case { input: input.into(), answer, fault: None });
	}

	fn refuse(&mut self, path: &Path, fault: impl ToString) {
		self.cases.push(Case { input: path.into(), answer: None, fault: Some(fault.to_string()) });
	}

	/// Adds the input that lies beside a named answer file.
	fn add_answer(&mut self, answer: &Path) {
		let renamed = ROLES.iter().find_map(|(new, old)| swap_prefix(&name_of(answer), old, new));
		let bare = answer.with_extension(if name_of(answer).ends_with(".a") { "" } else { "in" });
		let places = [Some(bare), renamed.map(|name| answer.with_file_name(name))];
		match places.iter().flatten().find_map(|place| self.named(place)) {
			Some(input) => self.add(&input),
			None => self.answers.push(answer.into()),
		}
	}

	/// The entry at `path`, where letter case counts only to break a tie.
	fn named(&mut self, path: &Path) -> Option<PathBuf> {
		let folder = path.parent()?;
		let listing = self.listings.entry(folder.into()).or_insert_with(|| {
			let mut listing: HashMap<String, Vec<PathBuf>> = HashMap::new();
			let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
			for file in entries.map(|entry| folder.join(entry.file_name())) {
				listing.entry(name_of(&file)).or_default().push(file);
			}
			listing
		});
		let files = listing.get(&name_of(path))?.iter();
		files.max_by_key(|file| file.file_stem() == path.file_stem()).cloned()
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

#[derive(PartialEq)]
pub enum Role {
	Input,
	Answer,
}

/// What a file is, by its name and its folder's.
pub fn role(path: &Path) -> Option<Role> {
	let (name, folder) = (name_of(path), folder_name(path));
	let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
	let starts = |word: &str| swap_prefix(&name, word, "").is_some();
	let is_number = stem.parse::<u64>().is_ok();
	match extension {
		"in" => Some(Role::Input),
		"ans" | "out" => Some(Role::Answer),
		"a" if is_number => Some(Role::Answer),
		"txt" if ROLES.iter().any(|role| starts(role.1)) => Some(Role::Answer),
		"txt" if ROLES.iter().any(|role| starts(role.0) || folder == role.0) => Some(Role::Input),
		"txt" if ROLES.iter().any(|role| folder == role.1) => Some(Role::Answer),
		"" if folder == "out" => Some(Role::Answer),
		"" if folder == "in" || is_number => Some(Role::Input),
		_ => None,
	}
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

/// Pads each run of digits, so that 2 comes before 10.
fn natural_order(path: &Path) -> PathBuf {
	let text = path.to_string_lossy();
	let runs = text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
	let width = |run: &[u8]| if run[0].is_ascii_digit() { 40 } else { 0 };
	let padded = runs.map(|run| format!("{:0>1$}", String::from_utf8_lossy(run), width(run)));
	padded.collect::<String>().into()
}

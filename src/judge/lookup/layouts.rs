//! The names that judges and editors give to inputs, answers and packages.

use std::path::{self, Path, PathBuf};

const INPUT_WORDS: [&str; 5] = ["in", "input", "inputs", "inp", "i"];
/// The words that mark an answer, the best first: an `out` beside an `ans` is only an example.
const ANSWER_WORDS: [&str; 8] =
	["ans", "answer", "answers", "expected", "out", "output", "outputs", "o"];
/// Extensions that say nothing about a file's role.
const PLAIN: [&str; 2] = ["txt", "dat"];

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
	Kattis,
	Polygon,
	LibraryChecker,
}

/// The format of a folder that is a package, and the file that marks it.
pub fn package_format(folder: &Path) -> Option<(Format, PathBuf)> {
	let markers = [
		(Format::Kattis, "problem.yaml"),
		(Format::Polygon, "problem.xml"),
		(Format::LibraryChecker, "info.toml"),
		(Format::Kattis, "domjudge-problem.ini"),
	];
	let mut markers = markers.into_iter().map(|(format, name)| (format, folder.join(name)));
	markers.find(|(_, marker)| marker.is_file())
}

pub fn is_package(folder: &Path) -> bool {
	package_format(folder).is_some()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
	Input,
	Answer,
}

impl Role {
	fn of_word(word: &str) -> Option<Role> {
		if INPUT_WORDS.contains(&word) {
			Some(Role::Input)
		} else if ANSWER_WORDS.contains(&word) {
			Some(Role::Answer)
		} else {
			None
		}
	}

	fn partner_words(self) -> &'static [&'static str] {
		match self {
			Role::Input => &ANSWER_WORDS,
			Role::Answer => &INPUT_WORDS,
		}
	}
}

/// A name in lower case, split round the word that gives its role.
struct Marked<'a> {
	before: &'a str,
	role: Role,
	after: &'a str,
}

/// Finds the word that gives a file its role. That word is the name's last, as in `2.in.txt` and
/// `A_input0.txt`, or else its first.
fn marked(name: &str) -> Option<Marked<'_>> {
	let stem = match name.rsplit_once('.') {
		Some((stem, extension)) if PLAIN.contains(&extension) => stem,
		_ => name,
	};
	let end = stem.trim_end_matches(|each: char| !each.is_alphabetic()).len();
	let last = stem[..end].trim_end_matches(char::is_alphabetic).len();
	// These two words are also found at the end of a longer word, as in `sampleInput`.
	let start = ["input", "output"]
		.iter()
		.find_map(|word| stem[..end].strip_suffix(word))
		.map_or(last, str::len);
	let first_end = stem.find(|each: char| !each.is_alphabetic()).unwrap_or(stem.len());
	let is_data = stem.len() < name.len();
	let split = |start: usize, end: usize| {
		let word = &name[start..end];
		// A single letter counts only as USACO has it: `I.1`.
		let is_usaco = start == 0 && name[end..].strip_prefix('.').is_some_and(is_number);
		if word.len() == 1 && !is_usaco {
			return None;
		}
		Some(Marked { before: &name[..start], role: Role::of_word(word)?, after: &name[end..] })
	};
	// Without an extension for data, a bare `out` or `sample_input` is as likely a program.
	let is_telling = is_data
		|| name[..start].ends_with('.')
		|| name.ends_with(|each: char| each.is_ascii_digit());
	match split(start, end) {
		Some(marked) if is_telling => Some(marked),
		_ if is_data => split(0, first_end),
		_ => None,
	}
}

/// What a file is, by its name and its folder's.
pub fn role(path: &Path) -> Option<Role> {
	let name = name_of(path);
	let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
	match (marked(&name), folder_role(path)) {
		(Some(_), Some(role)) if twin(path).is_some() => Some(role),
		(Some(marked), _) => Some(marked.role),
		_ if extension == "a" && is_number(stem) => Some(Role::Answer),
		(_, Some(role)) if extension.is_empty() || PLAIN.contains(&extension) => Some(role),
		_ if is_number(&name) => Some(Role::Input),
		_ => None,
	}
}

/// The file of the same name in the other folder of a pair such as `in/` and `out/`. Then the
/// folders give the roles, whatever the name suggests, as in AtCoder's `out/in01.txt`.
pub fn twin(path: &Path) -> Option<PathBuf> {
	let role = folder_role(path)?;
	let file = path.file_name()?;
	let is_copy = |folder: &Path| folder.join(file).with_extension("out").exists();
	let mut twins = partner_folders(path, role).into_iter().map(|folder| folder.join(file));
	let twin = twins.find(|twin| twin.is_file())?;
	// A copy of `in/1.in` beside `out/1.out` is no answer.
	if is_copy(path.parent()?) || is_copy(twin.parent()?) {
		return None;
	}
	Some(twin)
}

/// Whether a file may be mere prose, as `answers.txt` or `notes-out.txt` may. That is a text file
/// with no number, outside any `out/`.
pub fn may_be_prose(path: &Path) -> bool {
	let name = name_of(path);
	let Some((stem, extension)) = name.split_once('.') else { return false };
	PLAIN.contains(&extension) && !stem.contains(char::is_numeric) && folder_role(path).is_none()
}

/// Where the other file of a file's case may lie, the best place first. Letter case is not settled.
pub fn partner_places(path: &Path, role: Role) -> Vec<PathBuf> {
	let name = name_of(path);
	let extensions: &[&str] = match role {
		Role::Input => &["ans", "ans.txt", "out", "a"],
		Role::Answer if name.ends_with(".a") => &[""],
		Role::Answer => &["in"],
	};
	let mut places: Vec<PathBuf> =
		extensions.iter().map(|each| path.with_extension(each)).collect();
	if let Some(Marked { before, after, .. }) = marked(&name) {
		// Notepad adds `.txt` to a name, and may have saved only one of the two.
		for after in [after, &format!("{after}.txt"), after.strip_suffix(".txt").unwrap_or(after)] {
			let renamed = role.partner_words().iter().map(|word| format!("{before}{word}{after}"));
			places.extend(renamed.map(|name| path.with_file_name(name)));
		}
	}
	places
}

/// Whether a file could be an input's answer, by their names alone. For `2.in`, that is a file with
/// the same numbers and words, such as `2.sol` or `result2.txt`, or one such as `expected.txt`.
/// Markdown and backups of the input do not count.
pub fn could_be_answer(file: &Path, input: &Path) -> bool {
	let (name, input_name) = (name_of(file), name_of(input));
	let is_backup =
		|ending: &str| [".kept", ".bak", ".orig", "~"].iter().any(|mark| ending.starts_with(mark));
	if name == input_name
		|| name.ends_with(".md")
		|| name.strip_prefix(&input_name).is_some_and(is_backup)
	{
		return false;
	}
	let numbers = |name: &str| -> Vec<String> {
		let runs = name.split(|each: char| !each.is_numeric()).filter(|run| !run.is_empty());
		runs.map(|run| run.trim_start_matches('0').into()).collect()
	};
	let is_own =
		|word: &&str| !word.is_empty() && !INPUT_WORDS.contains(word) && !PLAIN.contains(word);
	let words = Vec::from_iter(name.split(|each: char| !each.is_alphabetic()));
	let mut own_words = input_name.split(|each: char| !each.is_alphabetic()).filter(is_own);
	let is_named_after =
		numbers(&name) == numbers(&input_name) && own_words.all(|word| words.contains(&word));
	is_named_after || (role(file) == Some(Role::Answer) && may_be_prose(file))
}

/// The folders beside a file's own that may hold the other file of its case, under any of that
/// file's names.
pub fn partner_folders(path: &Path, role: Role) -> Vec<PathBuf> {
	if folder_role(path) != Some(role) {
		return Vec::new();
	}
	let folder = match path.parent() {
		Some(folder) if folder.file_name().is_some() => folder.to_path_buf(),
		_ => path::absolute(path).unwrap_or_default().parent().unwrap_or(path).to_path_buf(),
	};
	role.partner_words().iter().map(|word| folder.with_file_name(word)).collect()
}

fn folder_role(path: &Path) -> Option<Role> {
	let name = name_of(path::absolute(path).ok()?.parent()?);
	// A contest has problems called I and O.
	if name.len() == 1 {
		return None;
	}
	Role::of_word(&name)
}

fn is_number(text: &str) -> bool {
	!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn name_of(path: &Path) -> String {
	path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

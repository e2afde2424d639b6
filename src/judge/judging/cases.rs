//! Finds input files and pairs them with their answers.

use crate::system::error::Result;
use crate::system::files::with_path;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
	pub input: PathBuf,
	pub answer: Option<PathBuf>,
}

/// Every `NAME.in` under the folders in `paths`, and each file in `paths` whatever its name.
/// An answer file stands for its input, so that `cases/*` runs each case once.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Case>> {
	let mut inputs = Vec::new();
	let mut listings = Listings::default();
	for path in paths {
		if fs::metadata(path).map_err(with_path(path))?.is_dir() {
			collect_inputs(path, &mut inputs)?;
		} else if ANSWER_EXTENSIONS.iter().any(|extension| has_extension(path, extension)) {
			let input = listings.sibling(path, "in");
			inputs.push(input.ok_or(format!("{} has no .in file beside it", path.display()))?);
		} else {
			inputs.push(path.clone());
		}
	}
	if inputs.is_empty() {
		let places: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
		return Err(format!("no cases (NAME.in) in {}", places.join(", ")));
	}
	inputs.sort();
	inputs.dedup();
	let pair = |input: PathBuf| {
		let answer =
			ANSWER_EXTENSIONS.iter().find_map(|extension| listings.sibling(&input, extension));
		Case { input, answer }
	};
	Ok(inputs.into_iter().map(pair).collect())
}

fn has_extension(path: &Path, extension: &str) -> bool {
	path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Links to folders are not followed, since they can form a loop.
fn collect_inputs(folder: &Path, inputs: &mut Vec<PathBuf>) -> Result<()> {
	for entry in fs::read_dir(folder).map_err(with_path(folder))? {
		let path = entry.map_err(with_path(folder))?.path();
		let is_hidden =
			path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
		if !is_hidden && path.is_dir() && !path.is_symlink() {
			collect_inputs(&path, inputs)?;
		} else if !is_hidden && path.is_file() && has_extension(&path, "in") {
			inputs.push(path);
		}
	}
	Ok(())
}

/// For each folder, read once: its files by their names in lower case.
#[derive(Default)]
struct Listings(HashMap<PathBuf, HashMap<String, Vec<PathBuf>>>);

impl Listings {
	/// The file beside `path` with another extension. Letter case counts only to break a tie.
	fn sibling(&mut self, path: &Path, extension: &str) -> Option<PathBuf> {
		let lower_case =
			|path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
		let folder = path.parent()?;
		let files = self.0.entry(folder.to_path_buf()).or_insert_with(|| {
			let mut files: HashMap<String, Vec<PathBuf>> = HashMap::new();
			for entry in fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten() {
				files
					.entry(lower_case(&entry.path()))
					.or_default()
					.push(folder.join(entry.file_name()));
			}
			files
		});
		let matches = files.get(&lower_case(&path.with_extension(extension)))?;
		matches.iter().max_by_key(|file| file.file_stem() == path.file_stem()).cloned()
	}
}

//! Saves a text that `copy` has made, so that it can be read, and copied by hand.

use crate::build::{cache, package};
use crate::lookup::Problem;
use crate::system::{files, shown, Result};
use std::path::{Path, PathBuf};

/// Saves it under the problem's name, then `mark`, and then the extension of `source`.
pub fn save_like(problem: &Problem, source: &Path, mark: &str, text: &[u8]) -> Result<PathBuf> {
	let extension = source.extension().unwrap_or_default().to_string_lossy();
	save(problem, &format!("{mark}.{extension}"), text)
}

/// Saves it in the problem's `bin`. A hidden file holds a hash of what we wrote, so that we know whether
/// the user has written there since.
pub fn save(problem: &Problem, ending: &str, text: &[u8]) -> Result<PathBuf> {
	// In `src/bin`, cargo would take it for a program.
	let root = package::root_of(&problem.base)
		.filter(|root| files::absolute(&problem.base).starts_with(root.join("src")));
	let base = root.map_or(problem.base.clone(), |root| files::nearby(&root));
	let path = base.join("bin").join(format!("{}{ending}", problem.name));
	let record = path.with_file_name(format!(".{}{ending}.hash", problem.name));
	if let Ok(held) = files::read(&path) {
		if held != text && files::read_text(&record) != Ok(cache::hash(&held[..]).to_string()) {
			say!("what {} held is kept as {}", shown(&path), shown(&files::set_aside(&path)?));
		}
	}
	files::write(&path, text)?;
	files::write(&record, cache::hash(text).to_string())?;
	Ok(path)
}

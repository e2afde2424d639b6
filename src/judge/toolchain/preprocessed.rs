//! Proves that a paste of C or C++ is the user's program: preprocessed alone, it must read none of
//! the user's files, and come out as the source does here.

use super::build::{compile, BuildError, Recipe};
use super::language::{PYTHON, RUST};
use super::{cache, inline::tokens::tokens, search_path};
use crate::system::{files, shown, terminal, Program, Result, Scratch};
use std::path::Path;

/// Macros that tell where a line stands, or when it was compiled.
const VARYING: &str =
	"__FILE__ __FILE_NAME__ __BASE_FILE__ __LINE__ __INCLUDE_LEVEL__ __DATE__ __TIME__ __TIMESTAMP__";
const SHOWN_BEFORE: usize = 3;
const SHOWN_TOKENS: usize = 12;

/// What is wrong with the paste, if anything.
pub fn fault(paste: &Recipe, source: &Path) -> Result<Option<String>> {
	let (Some(language), Some(text)) = (paste.language(), &paste.text) else { return Ok(None) };
	if [&RUST, &PYTHON].contains(&language) {
		return Ok(None);
	}
	let folder = Scratch::new()?;
	let [alone, rules, output] =
		[source.file_name().unwrap_or_default(), "rules".as_ref(), "output".as_ref()]
			.map(|name| folder.path().join(name));
	let preprocess = |tool: Program, file: &Path| -> std::result::Result<Vec<u8>, BuildError> {
		let fixed = VARYING.split(' ').map(|name| format!("-D{name}=0"));
		let tool =
			tool.with([file]).with(paste.flags(language)).with(fixed).with(["-w", "-E", "-P"]);
		compile(&tool.with(["-MMD", "-MF"]).with([&rules]).with(["-o"]).with([&output]))?;
		Ok(files::read(&output)?)
	};
	files::write(&alone, &text.bytes)?;
	let there = preprocess(paste.tool(language), &alone)?;
	// These rules leave out the system's headers.
	let reads = cache::prerequisites(&files::read_text(&rules)?).unwrap_or_default();
	if let Some(file) = reads.iter().find(|file| !file.starts_with(folder.path())) {
		return Ok(Some(format!("does not stand alone: no judge will have {}", shown(file))));
	}
	match preprocess(search_path::without_files(language.tool()), &Path::new(".").join(source)) {
		Ok(here) => Ok(difference(&here, &there)),
		Err(error) => {
			let error = String::from(error);
			terminal::warn(&format!(
				"note: the paste could not be compared with its source: {error}"
			));
			Ok(None)
		}
	}
}

fn difference(here: &[u8], there: &[u8]) -> Option<String> {
	let words = |text| Vec::from_iter(tokens(text, false).into_iter().map(|token| token.text));
	let here = words(here);
	let there = words(there);
	if here == there {
		return None;
	}
	let common = here.iter().zip(&there).take_while(|(one, other)| one == other).count();
	let shown = &here[common.saturating_sub(SHOWN_BEFORE)..];
	let excerpt = shown[..shown.len().min(SHOWN_TOKENS)].join(&b' ');
	let excerpt = terminal::escaped(&String::from_utf8_lossy(&excerpt));
	Some(format!(
		"is another program without your headers and their folders, near `{excerpt:.100}`"
	))
}

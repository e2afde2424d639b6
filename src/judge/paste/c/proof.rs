//! Proves that a paste of C or C++ is the user's program: preprocessed alone, it must read none of
//! the user's files, and come out as the source does here.

use crate::build::language::{PYTHON, RUST};
use crate::build::{cache, compiler::compile, search_path, BuildError, OneFile};
use crate::syntax::tokens::tokens;
use crate::system::{files, shown, terminal, Program, Result, Scratch};
use std::path::Path;

/// Macros that tell where a line stands, or when it was compiled.
const VARYING: &str =
	"__FILE__ __FILE_NAME__ __BASE_FILE__ __LINE__ __INCLUDE_LEVEL__ __DATE__ __TIME__ __TIMESTAMP__";
const SHOWN_BEFORE: usize = 3;
const SHOWN_TOKENS: usize = 12;

/// What is wrong with the paste, if anything.
pub fn fault(paste: &OneFile, source: &Path) -> Result<Option<String>> {
	let language = paste.source.language;
	if [&RUST, &PYTHON].contains(&language) {
		return Ok(None);
	}
	let folder = Scratch::new()?;
	let [rules, output] = ["rules", "output"].map(|name| folder.path().join(name));
	let preprocess = |tool: Program, file: &Path| -> std::result::Result<Vec<u8>, BuildError> {
		let fixed = VARYING.split(' ').map(|name| format!("-D{name}=0"));
		let tool = paste.source.with_flags(tool.with([file])).with(fixed).with(["-w", "-E", "-P"]);
		compile(&tool.with(["-MMD", "-MF"]).with([&rules]).with(["-o"]).with([&output]))?;
		Ok(files::read(&output)?)
	};
	let there = preprocess(paste.source.tool(), &paste.write_into(&folder)?)?;
	// These rules leave out the system's headers.
	let reads = cache::prerequisites(&files::read_text(&rules)?).unwrap_or_default();
	if let Some(file) = reads.iter().find(|file| !file.starts_with(folder.path())) {
		return Ok(Some(format!("does not stand alone: no judge will have {}", shown(file))));
	}
	let source = Path::new(".").join(source);
	let bare = search_path::without_files(language.tool());
	let has_names = bare.arguments != language.tool().arguments;
	match preprocess(bare, &source) {
		Ok(here) => {
			// The difference may be meant, as with -DLOCAL.
			let as_tested =
				if has_names { preprocess(language.tool(), &source).ok() } else { None };
			if let Some(excerpt) = as_tested.and_then(|text| difference(&text, &here)) {
				terminal::warn(&format!("note: no judge has the -D or -include of your compiler's flags, so this is judged without them, and differs near {excerpt}"));
			}
			let complaint = "is another program without your headers and their folders";
			Ok(difference(&here, &there).map(|excerpt| format!("{complaint}, near {excerpt}")))
		}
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
	Some(format!("`{excerpt:.100}`"))
}

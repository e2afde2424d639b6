//! Where things are: the checkout, its problems, their executables, and users' text files.

use crate::process::Program;
use crate::{cli, problems, Result};
use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// For a file that the judge must hold in memory.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// The checkout around the working folder or around this executable; failing that, the one that
/// `cargo install` built from.
fn root() -> PathBuf {
	let here = env::current_dir().unwrap_or_default();
	let executable = env::current_exe().unwrap_or_default();
	let built_from = Path::new(env!("CARGO_MANIFEST_DIR"));
	let mut candidates = here.ancestors().chain(executable.ancestors()).chain([built_from]);
	let is_checkout =
		|folder: &&Path| folder.join("testdata").is_dir() && folder.join("src/bin").is_dir();
	// Relative where possible, so that paths print short.
	let found = candidates.find(is_checkout).unwrap_or(&here);
	found.strip_prefix(&here).unwrap_or(found).to_path_buf()
}

/// Whether the checkout is the one that the user is in.
pub fn is_in_checkout() -> bool {
	let root = root();
	root.join("src/bin").is_dir()
		&& env::current_dir().is_ok_and(|here| here.starts_with(here.join(&root)))
}

pub fn source(problem: &str) -> PathBuf {
	root().join("src/bin").join(format!("{problem}.rs"))
}

pub fn read_source(problem: &str) -> Result<String> {
	let path = source(problem);
	fs::read_to_string(&path).map_err(blame(&path))
}

/// Where a C export goes: git ignores all of `bin`.
pub fn exported(problem: &str) -> PathBuf {
	root().join("bin").join(format!("{problem}.c"))
}

/// A `testdata` folder of the user's own, in the working folder, comes first.
pub fn testdata(problem: &str) -> PathBuf {
	let local = Path::new("testdata").join(problem);
	if local.is_dir() {
		local
	} else {
		root().join(local)
	}
}

/// The built-in problems, and any that `make new` has added.
pub fn problem_names() -> BTreeSet<String> {
	let files = fs::read_dir(root().join("src/bin")).into_iter().flatten().flatten();
	let added =
		files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rs")?.into()));
	let names = problems::ALL.iter().map(|problem| problem.name.to_string()).chain(added);
	names.filter(|name| !name.starts_with('.')).collect()
}

pub fn problem_name(wanted: Option<&str>) -> Result<String> {
	cli::choose("problem", wanted, problem_names(), |name| name)
}

/// The user's program if there is one, or else our submission, which lies beside this executable.
pub fn program_for(problem: &str, users: Option<&Program>) -> Result<Program> {
	if let Some(program) = users {
		return Ok(program.clone());
	}
	let judge =
		env::current_exe().map_err(|error| format!("cannot find the judge itself: {error}"))?;
	let path = judge.with_file_name(format!("{problem}{}", env::consts::EXE_SUFFIX));
	if !path.is_file() {
		return Err(format!("{} is not built; run make", path.display()));
	}
	Ok(Program::at(&path))
}

/// Turns an I/O error into a line that names the path.
pub fn blame(path: &Path) -> impl Fn(io::Error) -> String + '_ {
	move |error| format!("{}: {error}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
	let too_long = || format!("{} is over the limit of 1 GiB", path.display());
	let file = fs::File::open(path).map_err(blame(path))?;
	if file.metadata().map_err(blame(path))?.len() > MAX_FILE_BYTES {
		return Err(too_long());
	}
	// A pipe or a device has no length to go by.
	let mut bytes = Vec::new();
	file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(blame(path))?;
	if bytes.len() as u64 > MAX_FILE_BYTES {
		return Err(too_long());
	}
	Ok(bytes)
}

/// Creates the folder too.
pub fn write(path: &Path, contents: &str) -> Result<()> {
	path.parent()
		.map_or(Ok(()), fs::create_dir_all)
		.and_then(|()| fs::write(path, contents))
		.map_err(blame(path))
}

/// A file's text, without what editors and shells add: a byte-order mark, UTF-16, carriage returns,
/// no-break spaces and a final Ctrl-Z.
pub fn decode(bytes: &[u8]) -> String {
	let from_utf16 = |unit: fn([u8; 2]) -> u16| {
		let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
		String::from_utf16_lossy(&units).into()
	};
	let text = match bytes {
		[0xFF, 0xFE, ..] => from_utf16(u16::from_le_bytes),
		[0xFE, 0xFF, ..] => from_utf16(u16::from_be_bytes),
		_ => String::from_utf8_lossy(bytes),
	};
	let text = text.trim_start_matches('\u{FEFF}');
	let text = text.trim_end().strip_suffix('\x1A').unwrap_or(text);
	text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " ")
}

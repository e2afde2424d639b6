//! Turns a source file into a program, as an online judge does.

use super::checkout;
use crate::system::{files, os, process, rng, shown, Input, Output, Program, Result, Scratch};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};
use std::{ffi::OsString, io::Read, process::Command, time::Duration};

const TIME_LIMIT: Duration = Duration::from_secs(300);

struct Language {
	extensions: &'static [&'static str],
	/// The environment variable that names its tool, and the tool without one.
	tool: [&'static str; 2],
	/// `None` if the tool is an interpreter.
	flags: Option<&'static str>,
}

const RUST_FLAGS: &str = "--edition 2021 -O -Awarnings --crate-name main";
const CPP_FLAGS: &str = "-O2 -w -DONLINE_JUDGE -std=gnu++2a";
const RUST: Language =
	Language { extensions: &["rs"], tool: ["RUSTC", "rustc"], flags: Some(RUST_FLAGS) };
const LANGUAGES: [Language; 4] = [
	RUST,
	Language { extensions: &["c"], tool: ["CC", "cc"], flags: Some("-O2 -w -DONLINE_JUDGE -lm") },
	Language { extensions: &["cpp", "cc", "cxx"], tool: ["CXX", "c++"], flags: Some(CPP_FLAGS) },
	Language { extensions: &["py"], tool: ["PYTHON", "python3"], flags: None },
];
const PYTHON_CHECK: &str =
	"import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub type Built = std::result::Result<Program, BuildError>;

#[derive(Clone)]
pub enum BuildError {
	/// The source is at fault. This is all that the compiler said.
	Refused(String),
	CannotTry(String),
}

impl From<String> for BuildError {
	fn from(error: String) -> BuildError {
		BuildError::CannotTry(error)
	}
}

/// Keeps the first complaint, and the place that rustc gives on the line below it.
impl From<BuildError> for String {
	fn from((BuildError::Refused(text) | BuildError::CannotTry(text)): BuildError) -> String {
		let is_complaint = |line: &&str| line.contains("rror") || line.contains("undefined");
		let complaint = text.lines().find(is_complaint).unwrap_or(&text);
		let place = text.lines().find_map(|line| line.trim().strip_prefix("--> "));
		place.map_or(complaint.into(), |place| format!("{place}: {complaint}"))
	}
}

impl Language {
	fn of(path: &Path) -> Option<&'static Language> {
		let extension = path.extension()?.to_str()?.to_lowercase();
		LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
	}

	fn tool(&self) -> OsString {
		env::var_os(self.tool[0]).filter(|name| !name.is_empty()).unwrap_or(self.tool[1].into())
	}
}

pub fn is_source(path: &Path) -> bool {
	Language::of(path).is_some() && path.is_file()
}

pub fn rustc() -> Command {
	Command::new(RUST.tool())
}

pub fn compile(compiler: Command) -> std::result::Result<(), BuildError> {
	let run = process::run(compiler, Input::Text(""), Output::Discarded, TIME_LIMIT)?;
	let Some(fault) = run.fault() else { return Ok(()) };
	let said = String::from_utf8_lossy(&run.stderr).trim_end().to_string();
	Err(BuildError::Refused(if said.is_empty() { format!("the compiler {fault}") } else { said }))
}

/// Builds a source where it lies, every time, since it may include its neighbours. Any other
/// program is ready as it is.
pub fn runnable(program: &Program) -> Built {
	// With a folder in front, a compiler cannot take the name for an option.
	let source = Path::new(".").join(&program.path);
	let Some(language) = Language::of(&source).filter(|_| source.is_file()) else {
		return Ok(program.clone());
	};
	let mut tool = Command::new(language.tool());
	let Some(flags) = language.flags else {
		let mut start = [0; 2];
		let _ = fs::File::open(&source).and_then(|mut file| file.read_exact(&mut start));
		if start == *b"#!" && os::is_executable(&source) {
			return Ok(Program::at(source).with(&program.arguments));
		}
		tool.args(["-c", PYTHON_CHECK]).arg(&source);
		compile(tool)?;
		return Ok(Program::at(language.tool()).with([source]).with(&program.arguments));
	};
	let built = Program::in_scratch()?;
	tool.arg(source).args(flags.split(' ')).arg("-o").arg(&built.path);
	compile(tool).map(|()| built.with(&program.arguments))
}

/// `runnable`, for a program that is not on trial: a compile error is just an error.
pub fn helper(program: &Program) -> Result<Program> {
	let name = shown(program.path.as_ref());
	runnable(program).map_err(|error| format!("{name} cannot be built: {}", String::from(error)))
}

/// Builds `text` as a pasted file is built: where it can find no other file. The result thus
/// depends on the text alone, so the latest build of each `file` is kept in the checkout.
pub fn alone(file: &str, text: &str, more_flags: &[&str]) -> Built {
	let language = Language::of(file.as_ref()).unwrap_or(&RUST);
	let flags = language.flags.unwrap_or_default();
	let hasher = BuildHasherDefault::<DefaultHasher>::default();
	let key = hasher.hash_one((text, language.tool(), flags, more_flags)).to_string();
	let (built, kept) = (Program::in_scratch()?, checkout::builds().map(|all| all.join(file)));
	if kept.as_ref().is_some_and(|kept| fs::copy(kept.join(&key), &built.path).is_ok()) {
		return Ok(built);
	}
	let (folder, mut compiler) = (Scratch::new()?, Command::new(language.tool()));
	files::write(&folder.path().join(file), text)?;
	compiler.arg(Path::new(".").join(file)).args(flags.split(' ')).args(more_flags);
	compiler.arg("-o").arg(&built.path).current_dir(folder.path());
	compile(compiler)?;
	// A checkout that cannot be written costs only time.
	let keep = |kept: PathBuf| {
		let (_, partial) = (fs::remove_dir_all(&kept), kept.join(rng::fresh_seed().to_string()));
		fs::create_dir_all(&kept).and_then(|()| fs::copy(&built.path, &partial))?;
		fs::rename(partial, kept.join(key))
	};
	kept.map(keep);
	Ok(built)
}

/// A problem's source as it stands; without one, the executable that lies beside the judge.
pub fn submission(problem: &str) -> Built {
	let (file, source) = (format!("{problem}.rs"), checkout::source(problem));
	if source.exists() {
		return alone(&file, &checkout::read_source(problem)?, &[]);
	}
	let judge = env::current_exe().unwrap_or_default();
	let path = judge.with_file_name(format!("{problem}{}", env::consts::EXE_SUFFIX));
	let missing = || format!("there is no {}; name your program after --", shown(&source)).into();
	path.is_file().then(|| Program::at(&path)).ok_or_else(missing)
}

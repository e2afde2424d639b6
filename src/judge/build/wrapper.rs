//! Gets from cargo the command with which it would compile a source.
//!
//! The judge is cargo's wrapper of rustc, so cargo hands it each such command. It runs those for a
//! library, but notes the one that has `MARK`, and stops cargo there.

use crate::system::{files, terminal, with_path, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

/// `cargo rustc` gives this to the one target that it was asked for.
pub const MARK: &str = "--cfg=noted_by_the_judge";
/// This variable tells the judge that it is the wrapper, and names the folder for its notes.
const NOTES: &str = "JUDGE_NOTES";
/// This variable names pipes that close when cargo ends.
const JOB_SERVER: &str = "CARGO_MAKEFLAGS";

/// How cargo calls rustc.
pub struct Call {
	pub compiler: String,
	pub arguments: Vec<String>,
	pub folder: PathBuf,
	/// The variables that differ from ours.
	pub variables: Vec<(String, String)>,
}

/// Makes the judge both of cargo's wrappers. That keeps out one of the user's, such as sccache, which
/// would take the judge for a compiler. An empty variable would keep it out too, but cargo would then
/// no longer remember rustc's answers, and would run it six more times for each build.
pub fn install(cargo: &mut Command, notes: &Path) -> Result<()> {
	let judge = env::current_exe().map_err(with_path("judge".as_ref()))?;
	cargo.env("RUSTC_WRAPPER", &judge).env("RUSTC_WORKSPACE_WRAPPER", &judge).env(NOTES, notes);
	Ok(())
}

/// Acts as cargo's wrapper, or returns `None` if the judge was not started as that.
pub fn run() -> Option<ExitCode> {
	let notes = PathBuf::from(env::var_os(NOTES)?);
	Some(pass_on_or_note(&notes).unwrap_or_else(|error| {
		terminal::warn(&error);
		ExitCode::FAILURE
	}))
}

fn pass_on_or_note(notes: &Path) -> Result<ExitCode> {
	// As both wrappers, the judge may be named twice in front of the compiler.
	let judge = env::args_os().next().unwrap_or_default();
	let command = Vec::from_iter(env::args_os().skip_while(|word| *word == judge));
	let mut words = vec![files::absolute("".as_ref()).display().to_string()];
	for word in command.iter().map(|word| word.to_string_lossy().into_owned()) {
		// cargo puts a command that is too long into a file, which rustc reads.
		match word.strip_prefix('@').map(fs::read_to_string) {
			Some(Ok(text)) => words.extend(text.lines().map(String::from)),
			_ => words.push(word),
		}
	}
	if words.iter().any(|word| word == MARK) {
		let pairs = env::vars_os()
			.filter_map(|(name, value)| Some(format!("{}={}", name.to_str()?, value.to_str()?)));
		files::write(&notes.join("variables"), Vec::from_iter(pairs).join("\0"))?;
		files::write(&notes.join("words"), words.join("\0"))?;
		return Ok(ExitCode::FAILURE);
	}
	let (compiler, arguments) = command.split_first().ok_or("cargo has named no compiler")?;
	let status = Command::new(compiler).args(arguments).status();
	let code = status.map_err(with_path(compiler.as_ref()))?.code();
	Ok(code.map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

/// The command that the wrapper has noted, or `None` if cargo did not get that far.
pub fn noted(notes: &Path) -> Option<Call> {
	let words = fs::read_to_string(notes.join("words")).ok()?;
	let mut words = words.split('\0').filter(|&word| word != MARK).map(String::from);
	let mut variables = Vec::new();
	for pair in fs::read_to_string(notes.join("variables")).ok()?.split('\0') {
		let (name, value) = pair.split_once('=')?;
		let is_new = !name.is_empty() && env::var(name).ok().as_deref() != Some(value);
		if is_new && name != NOTES && name != JOB_SERVER {
			variables.push((name.into(), value.into()));
		}
	}
	let folder = words.next()?.into();
	let compiler = words.next()?;
	Some(Call { compiler, arguments: words.collect(), folder, variables })
}

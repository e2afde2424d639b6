//! Calls the Rust compiler directly, as an online judge does.

use crate::system::error::Result;
use crate::system::leftovers::Scratch;
use crate::system::process::{self, Input, Output, Program};
use std::env;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(300);

pub type Built = std::result::Result<Program, BuildError>;

pub enum BuildError {
	/// The source is at fault.
	Refused(String),
	NoCompiler(String),
}

impl From<String> for BuildError {
	fn from(error: String) -> BuildError {
		BuildError::NoCompiler(error)
	}
}

impl From<BuildError> for String {
	fn from((BuildError::Refused(line) | BuildError::NoCompiler(line)): BuildError) -> String {
		line
	}
}

/// `$RUSTC`, or the one on the path, with short messages.
pub fn command() -> Command {
	let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
	rustc.args(["--edition", "2021", "--error-format", "short"]);
	rustc
}

/// Runs a compiler. Gives the line with its first complaint if it refuses.
pub fn complaint_of(compiler: Command) -> Result<Option<String>> {
	let run = process::run(compiler, Input::Text(""), Output::Discarded, TIME_LIMIT)?;
	let stderr = String::from_utf8_lossy(&run.stderr_tail);
	let first_error =
		stderr.lines().find(|line| line.contains("error") || line.contains("undefined"));
	Ok(run.fault().map(|fault| first_error.map_or(format!("the compiler {fault}"), String::from)))
}

/// Builds `source` with `rustc -O`, alone in `scratch`, where it can find no other file.
pub fn rust(name: &str, source: &str, scratch: &Scratch) -> Built {
	let file = Path::new(name).with_extension("rs");
	crate::system::files::write(&scratch.path().join(&file), source)?;
	let executable = scratch.path().join(format!("{name}{}", env::consts::EXE_SUFFIX));
	let mut rustc = command();
	rustc.arg("-O").arg(scratch.path().join(file)).arg("-o").arg(&executable);
	match complaint_of(rustc)? {
		None => Ok(Program { _folder: Some(scratch.clone()), ..Program::at(&executable) }),
		Some(complaint) => Err(BuildError::Refused(scratch.shorten(&complaint))),
	}
}

//! Calls the Rust compiler directly, as an online judge does.

use crate::process::{self, Input, Output, Program, Scratch};
use crate::Result;
use std::env;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(300);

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
pub fn build(
	name: &str,
	source: &str,
	scratch: &Scratch,
) -> Result<std::result::Result<Program, String>> {
	let file = Path::new(name).with_extension("rs");
	crate::project::write(&scratch.path().join(&file), source)?;
	let executable = scratch.path().join(format!("{name}{}", env::consts::EXE_SUFFIX));
	let mut rustc = command();
	rustc.arg("-O").arg(scratch.path().join(file)).arg("-o").arg(&executable);
	Ok(complaint_of(rustc)?.map_or(
		Ok(Program { _folder: Some(scratch.clone()), ..Program::at(&executable) }),
		|complaint| Err(scratch.shorten(&complaint)),
	))
}

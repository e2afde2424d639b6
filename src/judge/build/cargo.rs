//! Runs cargo, which may download nothing.

use super::compiler::{self, BuildError};
use super::language::RUST;
use super::messages::{self, Message};
use super::source::Source;
use super::wrapper::{self, Call};
use crate::system::{files, json::Json, process, shown};
use crate::system::{Input, Output, Progress, Result, Run, Scratch};
use std::{path::Path, process::Command, time::Duration};

/// cargo names this flag when it lacks a crate.
const OFFLINE: &str = "--offline";
const TIME_LIMIT: Duration = Duration::from_secs(3600);

/// What came of a build.
pub struct Work {
	/// cargo's report on each crate that it has built, or found built.
	pub artifacts: Vec<Json>,
	/// The command that cargo was stopped at, if cargo had `wrapper::MARK` to give.
	pub call: Option<Call>,
}

pub fn has_kind(target: &Json, kind: &str) -> bool {
	target["kind"].texts().any(|it| it == kind)
}

pub fn is_library(target: &Json) -> bool {
	target["kind"].texts().any(|kind| kind.ends_with("lib") || kind == "proc-macro")
}

/// The target of this machine. The program is to run here, whatever the user's configuration says.
pub fn host() -> String {
	compiler::fact(&RUST.tool(), "host").unwrap_or_default()
}

/// Runs a command of cargo's that builds, in the way that suits `source`.
pub fn build(
	root: &Path,
	command: &str,
	rest: &[&str],
	source: &Source,
) -> std::result::Result<Work, BuildError> {
	let is_debug = source.is_debug;
	let profile = if is_debug { "judge-debug" } else { "judge" };
	let mut cargo = cargo(root);
	cargo.args([command, "--message-format=json", "--target", &host(), "--profile", profile]);
	for setting in [
		"inherits='release'".into(),
		"lto=false".into(),
		"panic='unwind'".into(),
		format!("debug-assertions={is_debug}"),
		format!("overflow-checks={is_debug}"),
		// By this setting, `is_for_program` tells the crates of a macro or a build script from the others.
		format!("build-override.overflow-checks={}", !is_debug),
	] {
		cargo.args(["--config", &format!("profile.{profile}.{setting}")]);
	}
	// This variable beats all of the user's own rustflags.
	cargo.args(rest).env("CARGO_ENCODED_RUSTFLAGS", source.judge.rust_defines().join("\x1F"));

	let notes = Scratch::new()?;
	let progress = Progress("cargo is building the crates".into());
	progress.show(0.0);
	let run = run(cargo, &notes)?;
	let mut lines = Vec::from_iter(String::from_utf8_lossy(&run.stdout).lines().map(Json::of_tool));
	let call = wrapper::noted(notes.path());
	if let (Some(complaint), None) = (complaint(&run, root), &call) {
		let said = Vec::from_iter(lines.iter().map(|line| Message::of(&line["message"])));
		let errors = messages::errors(&said);
		return Err(match compiler::mishap(&errors) {
			Some(mishap) => BuildError::CannotTry(mishap),
			None if errors.is_empty() => BuildError::CannotTry(complaint),
			None => BuildError::Refused(errors),
		});
	}
	lines
		.retain(|line| line["reason"].text() == "compiler-artifact" && is_library(&line["target"]));
	Ok(Work { artifacts: lines, call })
}

/// Whether an artifact is the one for the program, of a crate that cargo has also built for a macro
/// or a build script.
pub fn is_for_program(artifact: &Json, source: &Source) -> bool {
	artifact["profile"]["overflow_checks"].is_true() == source.is_debug
}

pub fn metadata(root: &Path, scope: &str) -> Result<Json> {
	let mut cargo = cargo(root);
	cargo.args(["metadata", "--format-version=1", scope]);
	let run = run(cargo, &Scratch::new()?)?;
	complaint(&run, root).map_or(Ok(Json::of_tool(&String::from_utf8_lossy(&run.stdout))), Err)
}

fn cargo(root: &Path) -> Command {
	let mut cargo = Command::new("cargo");
	cargo.args([OFFLINE, "--color=never"]).current_dir(root).env("RUSTUP_AUTO_INSTALL", "0");
	// Our RUSTC may hold more words, which cargo would take for part of a path.
	let rustc = RUST.tool();
	cargo.env_remove("RUSTC");
	if !RUST.is_usual(&rustc) {
		cargo.env("RUSTC", rustc.confined(&[]).path);
	}
	if let Some(name) = rustc.arguments.first().and_then(|word| word.to_str()?.strip_prefix('+')) {
		cargo.env("RUSTUP_TOOLCHAIN", name);
	}
	cargo
}

/// `notes` is the folder in which the wrapper may note a command.
fn run(mut cargo: Command, notes: &Scratch) -> Result<Run> {
	wrapper::install(&mut cargo, notes.path())?;
	process::run(cargo, Input::Empty, Output::UpTo(256 << 20), TIME_LIMIT.into())
}

/// cargo's error and its causes, in one line.
fn complaint(run: &Run, root: &Path) -> Option<String> {
	let fault = run.fault()?;
	let said = String::from_utf8_lossy(&run.stderr);
	let lines = said.lines().skip_while(|line| !line.starts_with("error"));
	// An excerpt of a file has a bar in its margin.
	let is_excerpt = |line: &str| line.trim_start_matches(char::is_numeric).trim().starts_with('|');
	let words = lines
		.map(str::trim)
		.filter(|line| !is_excerpt(line) && !line.contains(OFFLINE))
		.flat_map(str::split_whitespace);
	let error = Vec::from_iter(words).join(" ");
	let cause = if error.is_empty() { &fault } else { error.trim_start_matches("error: ") };
	let is_missing = said.contains(OFFLINE);
	let advice =
		if is_missing { "; the judge downloads nothing, so try `cargo fetch`" } else { "" };
	let manifest = shown(&files::nearby(&root.join("Cargo.toml")));
	Some(format!("cargo fails on {manifest}: {cause:.1000}{advice}"))
}

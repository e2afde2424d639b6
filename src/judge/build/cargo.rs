//! Runs cargo, which may download nothing.

use super::compiler::BuildError;
use super::language::RUST;
use super::messages::{self, Message};
use crate::system::{files, json::Json, process, shown, Input, Output, Progress, Result, Run};
use std::{path::Path, process::Command, time::Duration};

const TIME_LIMIT: Duration = Duration::from_secs(3600);

pub fn has_kind(target: &Json, kind: &str) -> bool {
	target["kind"].texts().any(|it| it == kind)
}

pub fn is_library(target: &Json) -> bool {
	target["kind"].texts().any(|kind| kind.ends_with("lib") || kind == "proc-macro")
}

/// Builds a library, or all that a program needs. Returns cargo's lines of JSON.
pub fn build(
	root: &Path,
	target: &Json,
	host: &str,
	is_debug: bool,
	is_online: bool,
) -> std::result::Result<Vec<Json>, BuildError> {
	let mut flags = messages::edition_flags().to_vec();
	if is_online {
		flags.push("--cfg=ONLINE_JUDGE".into());
	}
	// The user's own profile may make crates that only cargo could link.
	let profile = if is_debug { "judge-debug" } else { "judge" };
	let settings = [
		format!("profile.{profile}.inherits='release'"),
		format!("profile.{profile}.lto=false"),
		format!("profile.{profile}.panic='unwind'"),
		format!("profile.{profile}.overflow-checks={is_debug}"),
		format!("profile.{profile}.debug-assertions={is_debug}"),
		format!("target.'cfg(all())'.rustflags={flags:?}"),
	];
	// Without -vv, cargo hides the lints of a crate from a registry.
	let mut words =
		vec!["rustc", "-vv", "--message-format=json", "--target", host, "--profile", profile];
	words.extend(settings.iter().flat_map(|setting| ["--config", setting]));
	let kind = format!("--{}", target["kind"].texts().next().unwrap_or_default());
	if is_library(target) {
		words.push("--lib");
	} else {
		// Asked for its version, rustc leaves the program itself alone.
		words.extend([&kind, target["name"].text(), "--", "--version"]);
	}
	let progress = Progress("cargo is building the crates".into());
	progress.show(0.0);
	let run = cargo(root, &words)?;
	let stdout = String::from_utf8_lossy(&run.stdout);
	let lines = Vec::from_iter(stdout.lines().filter(|it| it.starts_with('{')).map(Json::of_tool));
	let Some(complaint) = complaint(&run, root) else { return Ok(lines) };
	let errors =
		messages::errors(&Vec::from_iter(lines.iter().map(|it| Message::of(&it["message"]))));
	Err(if errors.is_empty() {
		BuildError::CannotTry(complaint)
	} else {
		BuildError::Refused(errors)
	})
}

pub fn metadata(root: &Path, scope: &str) -> Result<Json> {
	let run = cargo(root, &["metadata", "--format-version=1", scope])?;
	complaint(&run, root).map_or(Ok(Json::of_tool(&String::from_utf8_lossy(&run.stdout))), Err)
}

fn cargo(root: &Path, words: &[&str]) -> Result<Run> {
	let mut cargo = Command::new("cargo");
	cargo.args(["--offline", "--color=never"]).args(words).current_dir(root);
	cargo
		.env("RUSTUP_AUTO_INSTALL", "0")
		.env_remove("RUSTFLAGS")
		.env_remove("CARGO_ENCODED_RUSTFLAGS");
	// Our RUSTC may hold flags, which cargo would take for part of a path.
	cargo.env_remove("RUSTC");
	if !RUST.is_tool_usual() {
		cargo.env("RUSTC", RUST.tool().confined(&[]).path);
	}
	process::run(cargo, Input::Empty, Output::UpTo(256 << 20), TIME_LIMIT.into())
}

fn complaint(run: &Run, root: &Path) -> Option<String> {
	let fault = run.fault()?;
	let said = String::from_utf8_lossy(&run.stderr);
	let error = said.lines().find_map(|line| line.strip_prefix("error: ")).unwrap_or(&fault);
	let manifest = shown(&files::nearby(&root.join("Cargo.toml")));
	Some(format!(
		"cargo fails on {manifest}: {error}; the judge downloads nothing, so try `cargo fetch`"
	))
}

//! Asks cargo about a package, offline. That takes a third as long as a build, so the answer is
//! kept until a file that it depends on changes.

use crate::system::{files, json::Json, process, Input, Output, Result};
use crate::toolchain::cache;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{collections::BTreeSet, fs, process::Command};

const TIME_LIMIT: Duration = Duration::from_secs(120);
/// What cargo reads, in a package's folder or above it.
const SETTINGS: [&str; 4] = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", ".cargo/config"];
/// What it takes for a target, merely because the file is there.
const TARGETS: [&str; 2] = ["build.rs", "src/lib.rs"];

pub struct Answer {
	pub metadata: Json,
	/// A line for each crate: its features, a bar, and its package.
	pub tree: String,
}

pub fn answer(manifest: &Path) -> Result<Answer> {
	// Its lines are a stamp, the metadata and the tree.
	let record =
		cache::FOLDER.get().map(|all| all.join(format!("cargo/{}", cache::hash(manifest))));
	let kept = record.as_ref().and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
	if let [old_stamp, metadata, tree] = Vec::from_iter(kept.splitn(3, '\n'))[..] {
		let metadata = Json::parse(metadata);
		if stamp(&metadata) == old_stamp {
			return Ok(Answer { metadata, tree: tree.into() });
		}
	}
	let start = SystemTime::now();
	// Without a platform, cargo wants the crates for every other one too.
	let version = ask(manifest, &["-vV"])?;
	let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
	let text =
		ask(manifest, &["metadata", "--offline", "--format-version=1", "--filter-platform", host])?;
	let format = "--format={f}|{p} ";
	let tree = ask(
		manifest,
		&["tree", "--offline", "--edges=normal,no-proc-macro", "--prefix=none", format],
	)?;
	let metadata = Json::parse(&text);
	let new = format!("{}\n{}\n{tree}", stamp(&metadata), text.trim_end());
	if let (Some(record), true) =
		(record, settings(&metadata).iter().all(|it| !cache::is_saved_since(it, start)))
	{
		// A folder that cannot be written costs only time.
		let _ = files::write(&record, new);
	}
	Ok(Answer { metadata, tree })
}

fn folders(metadata: &Json) -> impl Iterator<Item = &Path> {
	metadata["packages"]
		.items()
		.iter()
		.filter_map(|it| Path::new(it["manifest_path"].text()).parent())
}

fn settings(metadata: &Json) -> BTreeSet<PathBuf> {
	folders(metadata)
		.flat_map(Path::ancestors)
		.flat_map(|at| SETTINGS.map(|name| at.join(name)))
		.collect()
}

fn stamp(metadata: &Json) -> String {
	let contents = Vec::from_iter(settings(metadata).iter().map(|file| fs::read(file).ok()));
	let targets =
		Vec::from_iter(folders(metadata).map(|at| TARGETS.map(|name| at.join(name).exists())));
	cache::hash((contents, targets)).to_string()
}

fn ask(manifest: &Path, words: &[&str]) -> Result<String> {
	let mut cargo = Command::new("cargo");
	cargo.args(words).current_dir(manifest.with_file_name(""));
	// Our RUSTC may hold flags, which cargo would take for part of a path.
	cargo.env_remove("RUSTC").env("RUSTUP_AUTO_INSTALL", "0").env("CARGO_TERM_COLOR", "never");
	let run = process::run(cargo, Input::Empty, Output::UpTo(256 << 20), TIME_LIMIT.into())?;
	let Some(fault) = run.fault() else { return Ok(String::from_utf8_lossy(&run.stdout).into()) };
	let said = String::from_utf8_lossy(&run.stderr);
	let error = said.lines().find_map(|line| line.strip_prefix("error: ")).unwrap_or(&fault);
	Err(format!(
		"cargo cannot list the crates: {error}; the judge downloads nothing, so try `cargo fetch`"
	))
}

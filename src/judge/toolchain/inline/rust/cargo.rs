//! Asks cargo, offline, which crates a source may use.

use crate::system::{files, json::Json, process, Input, Output, Result};
use std::path::{Path, PathBuf};
use std::{collections::HashMap, process::Command, time::Duration};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const LIBRARIES: [&str; 5] = ["lib", "rlib", "dylib", "cdylib", "proc-macro"];

#[derive(Clone)]
pub struct Crate {
	/// Such as `ac-library-rs v0.2.0`.
	pub package: String,
	pub name: String,
	pub licence: String,
	pub root: PathBuf,
	pub edition: String,
	pub features: Vec<String>,
	/// Each by the name that this crate's code has for it, and its index.
	pub dependencies: Vec<(String, usize)>,
	/// What it needs that no pasted file can have.
	pub obstacle: Option<&'static str>,
}

pub fn manifest_of(source: &Path) -> Option<PathBuf> {
	files::absolute(source).ancestors().map(|at| at.join("Cargo.toml")).find(|it| it.is_file())
}

/// The source itself comes last.
pub fn crates(manifest: &Path, source: &Path) -> Result<Vec<Crate>> {
	// Without a platform, cargo wants the crates for every other one too.
	let version = ask(manifest, &["-vV"])?;
	let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
	let words = ["metadata", "--offline", "--format-version=1", "--filter-platform", host];
	let metadata = Json::parse(&ask(manifest, &words)?);
	let nodes = metadata["resolve"]["nodes"].items();
	let index_of = |id: &Json| nodes.iter().position(|node| node["id"].text() == id.text());
	let packages: HashMap<&str, &Json> =
		metadata["packages"].items().iter().map(|it| (it["id"].text(), it)).collect();

	let mut crates = Vec::new();
	for node in nodes {
		let mut found = described(packages.get(node["id"].text()).unwrap_or(&&Json::Other));
		found.features = node["features"].items().iter().map(|it| it.text().into()).collect();
		for dependency in node["deps"].items() {
			// The other kinds are for tests and for build scripts.
			if dependency["dep_kinds"].items().iter().any(|it| it["kind"].text().is_empty()) {
				let name = dependency["name"].text();
				found.dependencies.extend(index_of(&dependency["pkg"]).map(|it| (name.into(), it)));
			}
		}
		crates.push(found);
	}
	// A workspace's own manifest has no package.
	let Some(own) = index_of(&metadata["resolve"]["root"]) else { return Ok(Vec::new()) };
	if crates.iter().any(|each| !each.features.is_empty()) {
		narrow_features(&mut crates, manifest)?;
	}
	let mut program =
		Crate { name: "source".into(), root: source.into(), obstacle: None, ..crates[own].clone() };
	if !crates[own].name.is_empty() {
		program.dependencies.push((crates[own].name.clone(), own));
	}
	crates.push(program);
	Ok(crates)
}

fn described(package: &Json) -> Crate {
	let target = |kinds: &[&str]| {
		let is_wanted =
			|it: &&Json| it["kind"].items().iter().any(|kind| kinds.contains(&kind.text()));
		package["targets"].items().iter().find(is_wanted)
	};
	let library = target(&LIBRARIES).unwrap_or(&Json::Other);
	let mut obstacle = target(&["custom-build"]).map(|_| "needs a build script");
	if target(&["proc-macro"]).is_some() {
		obstacle = Some("is a procedural macro");
	}
	Crate {
		package: format!("{} v{}", package["name"].text(), package["version"].text()),
		name: library["name"].text().replace('-', "_"),
		licence: package["license"].text().into(),
		root: files::nearby(library["src_path"].text().as_ref()),
		edition: package["edition"].text().into(),
		features: Vec::new(),
		dependencies: Vec::new(),
		obstacle,
	}
}

/// The metadata has the features that anything in the workspace wants, its tests included. The
/// tree has those that `cargo run` gets.
fn narrow_features(crates: &mut [Crate], manifest: &Path) -> Result<()> {
	let words =
		["tree", "--offline", "--edges=normal,no-proc-macro", "--prefix=none", "--format={f}|{p} "];
	let tree = ask(manifest, &words)?;
	for (features, package) in tree.lines().filter_map(|line| line.split_once('|')) {
		for each in crates.iter_mut().filter(|it| package.starts_with(&format!("{} ", it.package)))
		{
			each.features = features.split(',').map(String::from).collect();
		}
	}
	Ok(())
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

//! The crates that a source may use, as cargo tells of them.

use super::asking::{answer, Answer};
use crate::system::{files, json::Json, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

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
	let Answer { metadata, tree } = answer(manifest)?;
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
	narrow_features(&mut crates, &tree);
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
fn narrow_features(crates: &mut [Crate], tree: &str) {
	for (features, package) in tree.lines().filter_map(|line| line.split_once('|')) {
		for each in crates.iter_mut().filter(|it| package.starts_with(&format!("{} ", it.package)))
		{
			each.features = features.split(',').map(String::from).collect();
		}
	}
}

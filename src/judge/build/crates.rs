//! The crates that cargo has built for a source, and which of them uses which.

use super::cargo::{self, has_kind};
use super::online::{Edition, USUAL_EDITION};
use super::package::{self, Package};
use super::source::Source;
use crate::system::{files, json::Json, Result};
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Crate {
	/// The name of the package, such as `ac-library-rs`.
	pub package: String,
	pub version: String,
	/// The name of the crate in code, such as `ac_library`.
	pub name: String,
	pub licence: String,
	pub origin: Origin,
	pub root: PathBuf,
	pub edition: Edition,
	/// The options that cargo sets for the crate, such as `feature="std"`.
	pub cfgs: Vec<String>,
	pub dependencies: Vec<Dependency>,
	/// Whether cargo knows the crate as a program. This is set only for the source.
	pub is_target: bool,
	pub is_procedural_macro: bool,
	pub has_build_script: bool,
	/// The files that cargo has made of the crate.
	pub files: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
	#[default]
	SamePackage,
	Folder,
	Git,
	Registry,
}

#[derive(Clone)]
pub struct Dependency {
	/// The name that the crate has in the code which uses it.
	pub name: String,
	/// The crate's place among `Crates::all`.
	pub index: usize,
}

#[derive(Default)]
pub struct Crates {
	pub source: Crate,
	pub all: Vec<Crate>,
}

impl Crates {
	/// The crates for a source that is in no package.
	pub fn none(source: &Source) -> Crates {
		Crates { source: Crate { edition: source.edition, ..Crate::default() }, all: Vec::new() }
	}

	/// The crates of a package that has been built for the source.
	pub fn of(package: &Package, source: &Source) -> Result<Crates> {
		let mut crates = Crates::none(source);
		crates.source.edition = package.edition();
		crates.source.is_target = package.target != Json::Null;
		crates.source.cfgs = source.linkage.as_ref().map(|it| it.cfgs()).unwrap_or_default();
		let own_id = &package.about["id"];
		let has_others = package.artifacts.iter().any(|it| it["package_id"] != *own_id);
		// Without a platform, cargo wants the crates for every other one too.
		let metadata = if has_others {
			cargo::metadata(&package.root, &format!("--filter-platform={}", cargo::host()))?
		} else {
			Json::Null
		};
		let mut artifacts = Vec::from_iter(&package.artifacts);
		artifacts.sort_by_key(|it| (it["package_id"].text(), !cargo::is_for_program(it, source)));
		artifacts.dedup_by_key(|it| it["package_id"].text());
		let index_of = |id: &Json| artifacts.iter().position(|it| it["package_id"] == *id);
		let dependencies = |id: &Json, is_wanted: &dyn Fn(&Json) -> bool| -> Vec<Dependency> {
			let edges = by_id(&metadata["resolve"]["nodes"], id)["deps"].items().iter();
			let wanted = edges.filter(|edge| edge["dep_kinds"].items().iter().any(is_wanted));
			let built = wanted.filter_map(|edge| Some((edge, index_of(&edge["pkg"])?)));
			built
				.map(|(edge, index)| Dependency { name: edge["name"].text().into(), index })
				.collect()
		};
		for artifact in &artifacts {
			let id = &artifact["package_id"];
			let mut found = described(artifact, by_id(&metadata["packages"], id));
			if id == own_id {
				found =
					Crate { origin: Origin::SamePackage, ..described(artifact, &package.about) };
			}
			found.dependencies = dependencies(id, &|it| it["kind"] == Json::Null);
			crates.all.push(found);
		}
		crates.source.dependencies = dependencies(own_id, &|it| package.gets(it));
		if let Some(index) = index_of(own_id) {
			crates
				.source
				.dependencies
				.push(Dependency { name: crates.all[index].name.clone(), index });
		}
		Ok(crates)
	}

	pub fn is_or_leads_to(&self, start: usize, wanted: usize) -> bool {
		start == wanted || self.leads_to(start, wanted)
	}

	/// Whether the first crate uses the second, perhaps by way of others.
	pub fn leads_to(&self, start: usize, wanted: usize) -> bool {
		let mut is_seen = vec![false; self.all.len()];
		let mut pending = vec![start];
		while let Some(index) = pending.pop() {
			for Dependency { index, .. } in &self.all[index].dependencies {
				if !std::mem::replace(&mut is_seen[*index], true) {
					pending.push(*index);
				}
			}
		}
		is_seen[wanted]
	}
}

fn by_id<'a>(list: &'a Json, id: &Json) -> &'a Json {
	list.items().iter().find(|it| it["id"] == *id).unwrap_or(&Json::Null)
}

fn described(artifact: &Json, package: &Json) -> Crate {
	let target = &artifact["target"];
	let origin = match package["source"].text().split('+').next() {
		Some("registry" | "sparse") => Origin::Registry,
		Some("git") => Origin::Git,
		_ => Origin::Folder,
	};
	Crate {
		package: package["name"].text().into(),
		version: package["version"].text().into(),
		name: package::crate_name(target),
		licence: package["license"].text().into(),
		origin,
		root: files::nearby(target["src_path"].text().as_ref()),
		edition: package::edition_of(target).unwrap_or(USUAL_EDITION),
		cfgs: artifact["features"].texts().map(|name| format!("feature=\"{name}\"")).collect(),
		dependencies: Vec::new(),
		is_target: false,
		is_procedural_macro: has_kind(target, "proc-macro"),
		has_build_script: package["targets"].items().iter().any(|it| has_kind(it, "custom-build")),
		files: package::files_of(artifact),
	}
}

//! The cargo package that a source lies in. cargo builds its crates, and rustc links them.

use super::cargo::{self, has_kind, is_library};
use super::{cache, compiler::BuildError, messages::Message};
use crate::system::{files, json::Json, Result};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::thread;

#[derive(Clone, Default)]
pub struct Crate {
	/// Such as `ac-library-rs`.
	pub package: String,
	pub version: String,
	/// Such as `ac_library`.
	pub name: String,
	pub licence: String,
	pub root: PathBuf,
	pub edition: String,
	/// Such as `feature="std"`.
	pub cfgs: Vec<String>,
	pub dependencies: Vec<Dependency>,
	pub is_procedural_macro: bool,
	pub has_build_script: bool,
	built: PathBuf,
}

#[derive(Clone)]
pub struct Dependency {
	/// What the code that uses it calls it.
	pub name: String,
	/// Among the package's `crates`.
	pub index: usize,
}

#[derive(Default)]
pub struct Package {
	pub source: Crate,
	/// There are none until it is built.
	pub crates: Vec<Crate>,
	/// What rustc said of them.
	pub messages: Vec<Message>,
	/// Those that cargo gives to the source's compiler.
	pub variables: Vec<(String, String)>,
	/// As cargo describes it.
	pub about: Json,
	/// Where rustc finds what the crates need.
	search_flags: BTreeSet<String>,
}

/// What rustc is told beyond our usual flags, which it overrules.
#[derive(Clone, Default, Hash)]
pub struct Linkage {
	pub edition: Option<String>,
	pub crate_name: Option<String>,
	pub flags: Vec<String>,
	pub variables: Vec<(String, String)>,
	/// Changes when cargo builds a crate again.
	stamps: Vec<u64>,
}

/// The folder of the nearest manifest.
pub fn root_of(path: &Path) -> Option<PathBuf> {
	files::absolute(path).ancestors().find(|at| at.join("Cargo.toml").is_file()).map(Path::to_owned)
}

impl Package {
	pub fn of(source: &Path) -> Result<Option<Package>> {
		let Some(root) = root_of(source) else { return Ok(None) };
		let metadata = cargo::metadata(&root, "--no-deps")?;
		let manifest = root.join("Cargo.toml");
		let is_own = |it: &&Json| files::is_same(it["manifest_path"].text().as_ref(), &manifest);
		// A workspace's own manifest has no package.
		let Some(about) = metadata["packages"].items().iter().find(is_own) else { return Ok(None) };
		let target = target_of(about, source);
		let name = target["name"].text().replace('-', "_");
		let edition = if name.is_empty() { &about["edition"] } else { &target["edition"] };
		let variables = [
			("CARGO_PKG_NAME", about["name"].text()),
			("CARGO_PKG_VERSION", about["version"].text()),
			("CARGO_MANIFEST_DIR", &root.to_string_lossy()),
			("CARGO_BIN_NAME", target["name"].text()),
			("CARGO_CRATE_NAME", &name),
		]
		.map(|(name, value)| (name.into(), value.into()));
		Ok(Some(Package {
			source: Crate {
				name,
				root: source.into(),
				edition: edition.text().into(),
				..Crate::default()
			},
			variables: variables.into(),
			about: about.clone(),
			..Package::default()
		}))
	}

	/// All that `cargo run` would build before the source.
	pub fn build(
		&mut self,
		is_debug: bool,
		is_online: bool,
	) -> std::result::Result<(), BuildError> {
		let about = self.about.clone();
		let own_target = target_of(&about, &self.source.root);
		let is_for_tests = ["example", "test", "bench"].iter().any(|it| has_kind(own_target, it));
		let is_needed = |it: &Json| {
			it["kind"].text().is_empty() || (is_for_tests && it["kind"].text() == "dev")
		};
		let has_dependencies = about["dependencies"].items().iter().any(is_needed);
		let targets = about["targets"].items();
		let has_more = targets.iter().any(|it| is_library(it) || has_kind(it, "custom-build"));
		if !has_dependencies && !has_more && about["features"]["default"].items().is_empty() {
			return Ok(());
		}
		let root = Path::new(about["manifest_path"].text()).with_file_name("");
		let version = cache::rustc_version();
		let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
		// Any other source borrows the crates of a target.
		let mut borrowed = targets.iter().filter(|it| is_library(it)).chain(targets);
		let target = if self.source.name.is_empty() { borrowed.next() } else { Some(own_target) };
		// Without a platform, cargo wants the crates for every other one too.
		let scope =
			if has_dependencies { format!("--filter-platform={host}") } else { "--no-deps".into() };
		let (lines, metadata) = thread::scope(|threads| {
			let metadata = threads.spawn(|| cargo::metadata(&root, &scope));
			let lines =
				cargo::build(&root, target.unwrap_or(own_target), host, is_debug, is_online);
			(lines, metadata.join().expect("asking cargo does not panic"))
		});
		let (lines, metadata) = (lines?, metadata?);
		let indices = self.take_in(&lines, &metadata, host);

		for node in metadata["resolve"]["nodes"].items() {
			let dependencies = |is_wanted: &dyn Fn(&Json) -> bool| -> Vec<Dependency> {
				let all = node["deps"].items().iter();
				let wanted = all.filter(|it| it["dep_kinds"].items().iter().any(is_wanted));
				let built = wanted.filter_map(|it| Some((it, *indices.get(it["pkg"].text())?)));
				built
					.map(|(it, index)| Dependency { name: it["name"].text().into(), index })
					.collect()
			};
			if let Some(&index) = indices.get(node["id"].text()) {
				self.crates[index].dependencies = dependencies(&|it| it["kind"].text().is_empty());
			}
			if node["id"].text() == about["id"].text() {
				self.source.dependencies = dependencies(&is_needed);
			}
		}
		if let Some(&index) = indices.get(about["id"].text()) {
			self.source
				.dependencies
				.push(Dependency { name: self.crates[index].name.clone(), index });
		}
		Ok(())
	}

	/// Reads what cargo printed as it built. Returns the index of each package's crate.
	fn take_in(&mut self, lines: &[Json], metadata: &Json, host: &str) -> HashMap<String, usize> {
		let mut indices = HashMap::new();
		// What only a build script or a macro uses lies in another folder.
		let is_for_program = |path: &str| Path::new(path).iter().rev().take(5).any(|it| it == host);
		for line in lines {
			let id = line["package_id"].text();
			let is_own = id == self.about["id"].text();
			match line["reason"].text() {
				"compiler-message" => {
					let mut message = Message::of(&line["message"]);
					for span in &mut message.spans {
						span.place.file =
							Path::new(metadata["workspace_root"].text()).join(&span.place.file);
					}
					self.messages.push(message);
				}
				"build-script-executed" if is_for_program(line["out_dir"].text()) => {
					self.search_flags
						.extend(line["linked_paths"].texts().map(|it| format!("-L{it}")));
					if is_own {
						self.source.cfgs.extend(line["cfgs"].texts().map(String::from));
						self.variables.push(("OUT_DIR".into(), line["out_dir"].text().into()));
						for pair in line["env"].items() {
							let mut words = pair.texts().map(String::from);
							self.variables.extend(words.next().zip(words.next()));
						}
					}
				}
				"compiler-artifact" if !has_kind(&line["target"], "custom-build") => {
					let mut packages = metadata["packages"].items().iter();
					let found =
						described(line, packages.find(|it| it["id"].text() == id).unwrap_or(line));
					if is_own {
						self.source.cfgs.extend(found.cfgs.clone());
					}
					if found.is_procedural_macro || is_for_program(&found.built.to_string_lossy()) {
						let folder = found.built.with_file_name("");
						self.search_flags.insert(format!("-Ldependency={}", folder.display()));
						indices.insert(id.into(), self.crates.len());
						self.crates.push(found);
					}
				}
				_ => {}
			}
		}
		indices
	}

	/// For the source as cargo would compile it.
	pub fn linkage(&self) -> Linkage {
		let mut linkage = self.linkage_with(&self.source.dependencies);
		linkage.flags.extend(self.source.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
		if !self.source.name.is_empty() {
			linkage.crate_name = Some(self.source.name.clone());
		}
		linkage
	}

	/// For a text that has no features, and only these crates.
	pub fn linkage_with(&self, dependencies: &[Dependency]) -> Linkage {
		let mut flags = Vec::from_iter(self.search_flags.iter().cloned());
		let mut stamps = Vec::new();
		for Dependency { name, index } in dependencies {
			let built = &self.crates[*index].built;
			flags.push(format!("--extern={name}={}", built.display()));
			stamps.push(cache::stamp(built));
		}
		let edition = Some(self.source.edition.clone());
		Linkage { edition, crate_name: None, flags, variables: self.variables.clone(), stamps }
	}
}

fn target_of<'a>(package: &'a Json, source: &Path) -> &'a Json {
	let name = source.file_name().unwrap_or_default();
	let is_it = |path: &Path| path.ends_with(name) && files::is_same(path, source);
	let mut programs = package["targets"].items().iter().filter(|it| !is_library(it));
	programs.find(|it| is_it(it["src_path"].text().as_ref())).unwrap_or(&Json::Null)
}

fn described(artifact: &Json, package: &Json) -> Crate {
	let target = &artifact["target"];
	let is_procedural_macro = has_kind(target, "proc-macro");
	let built =
		artifact["filenames"].texts().find(|it| is_procedural_macro || it.ends_with(".rlib"));
	Crate {
		package: package["name"].text().into(),
		version: package["version"].text().into(),
		name: target["name"].text().replace('-', "_"),
		licence: package["license"].text().into(),
		root: files::nearby(target["src_path"].text().as_ref()),
		edition: target["edition"].text().into(),
		cfgs: artifact["features"].texts().map(|name| format!("feature=\"{name}\"")).collect(),
		dependencies: Vec::new(),
		is_procedural_macro,
		has_build_script: package["targets"].items().iter().any(|it| has_kind(it, "custom-build")),
		built: built.unwrap_or_default().into(),
	}
}

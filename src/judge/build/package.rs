//! The cargo package that a source lies in. cargo builds its crates, and says how to compile it.

use super::cargo::{self, has_kind, is_library};
use super::online::{self, Edition, OnlineJudge};
use super::{compiler::BuildError, linkage::Linkage, source::Source, wrapper};
use crate::system::{files, json::Json, shown, Result};
use std::path::{Path, PathBuf};

pub struct Package {
	pub root: PathBuf,
	/// The package as cargo describes it.
	pub about: Json,
	/// The program that the source is, or else `Null`.
	pub target: Json,
	/// cargo's reports on the crates, once it has built them.
	pub artifacts: Vec<Json>,
	/// The table `[workspace.metadata.judge]`.
	shared_settings: Json,
}

/// The folder of the nearest manifest.
pub fn root_of(path: &Path) -> Option<PathBuf> {
	files::absolute(path).ancestors().find(|at| at.join("Cargo.toml").is_file()).map(Path::to_owned)
}

pub fn edition_of(target: &Json) -> Option<Edition> {
	target["edition"].text().parse().ok()
}

/// The name that a library has in a source of the same package.
pub fn crate_name(target: &Json) -> String {
	target["name"].text().replace('-', "_")
}

/// The files that rustc needs in order to link a crate.
pub fn files_of(artifact: &Json) -> Vec<PathBuf> {
	let mut files = Vec::from_iter(artifact["filenames"].texts().map(PathBuf::from));
	let endings = ["rlib", "rmeta", std::env::consts::DLL_EXTENSION];
	let wanted =
		if has_kind(&artifact["target"], "proc-macro") { &endings[2..] } else { &endings[..2] };
	files.retain(|file| wanted.iter().any(|ending| file.extension() == Some(ending.as_ref())));
	files
}

impl Package {
	pub fn of(source: &Path) -> Result<Option<Package>> {
		let Some(root) = root_of(source) else { return Ok(None) };
		let metadata = cargo::metadata(&root, "--no-deps")?;
		let manifest = root.join("Cargo.toml");
		let is_own = |it: &&Json| files::is_same(it["manifest_path"].text().as_ref(), &manifest);
		// A workspace's own manifest has no package.
		let Some(about) = metadata["packages"].items().iter().find(is_own) else { return Ok(None) };
		let is_source = |target: &&Json| {
			let path = Path::new(target["src_path"].text());
			path.file_name() == source.file_name() && files::is_same(path, source)
		};
		let mut programs = about["targets"].items().iter().filter(|it| !is_library(it));
		Ok(Some(Package {
			root,
			about: about.clone(),
			target: programs.find(is_source).cloned().unwrap_or_default(),
			artifacts: Vec::new(),
			shared_settings: metadata["metadata"]["judge"].clone(),
		}))
	}

	/// The names under which cargo builds the package's programs.
	pub fn programs(&self) -> Vec<String> {
		let programs = self.about["targets"].items().iter().filter(|it| has_kind(it, "bin"));
		programs.map(|program| program["name"].text().into()).collect()
	}

	pub fn edition(&self) -> Edition {
		edition_of(&self.target).or(edition_of(&self.about)).unwrap_or(online::USUAL_EDITION)
	}

	/// The crates that the manifest says the online judge has.
	pub fn has(&self) -> Result<Vec<String>> {
		match self.setting("has") {
			list @ (Json::List(_) | Json::Null) => Ok(list.texts().map(String::from).collect()),
			_ => Err(self.located("`has` must be a list of crates, such as [\"proconio\"]")),
		}
	}

	/// The online judge that the manifest names.
	pub fn judge(&self) -> Result<Option<&'static OnlineJudge>> {
		match self.setting("for") {
			Json::Null => Ok(None),
			Json::Text(name) => online::named(name).map(Some).map_err(|why| self.located(&why)),
			_ => Err(self.located("`for` must be the name of a judge, such as \"atcoder\"")),
		}
	}

	fn setting(&self, key: &str) -> &Json {
		match &self.about["metadata"]["judge"][key] {
			Json::Null => &self.shared_settings[key],
			own => own,
		}
	}

	fn located(&self, complaint: &str) -> String {
		format!("{}: {complaint}", shown(&files::nearby(&self.root.join("Cargo.toml"))))
	}

	/// Whether cargo builds anything before a program, or switches on a feature.
	pub fn has_more_than_programs(&self) -> bool {
		let comes_first = |target: &Json| is_library(target) || has_kind(target, "custom-build");
		self.about["dependencies"].items().iter().any(|it| self.gets(it))
			|| self.about["targets"].items().iter().any(comes_first)
			|| !self.about["features"]["default"].items().is_empty()
	}

	/// Whether the source gets a dependency of this kind.
	pub fn gets(&self, dependency: &Json) -> bool {
		let is_for_tests = ["example", "test", "bench"].iter().any(|it| has_kind(&self.target, it));
		dependency["kind"] == Json::Null || (is_for_tests && dependency["kind"].text() == "dev")
	}

	/// Builds all that `cargo run` would build before the source, and returns how cargo would
	/// compile that.
	pub fn build(&mut self, source: &Source) -> std::result::Result<Linkage, BuildError> {
		let target = self.lender().clone();
		let kind = format!("--{}", target["kind"].texts().next().unwrap_or_default());
		let mut words =
			if is_library(&target) { vec!["--lib"] } else { vec![&kind, target["name"].text()] };
		words.extend(["--", wrapper::MARK]);
		let work = cargo::build(&self.root, "rustc", &words, source)?;
		let call = work.call.ok_or(self.located("cargo did not say how it compiles a program"))?;
		let mut linkage = Linkage::of(call, source.judge);
		self.artifacts = work.artifacts;
		if is_library(&target) {
			self.artifacts = cargo::build(&self.root, "build", &["--lib"], source)?.artifacts;
			let own = self.artifacts.iter().rfind(|it| it["package_id"] == self.about["id"]);
			linkage.add_crate(&crate_name(&target), &own.map(files_of).unwrap_or_default());
		}
		if target != self.target {
			linkage = linkage.without(&["--crate-name="]);
		}
		Ok(linkage)
	}

	/// The target whose command the source is compiled with. That is its own, if it is a target; or
	/// else that of a program, or of the library.
	fn lender(&self) -> &Json {
		let mut targets =
			Vec::from_iter([&self.target].into_iter().chain(self.about["targets"].items()));
		targets.retain(|&it| *it != Json::Null && !has_kind(it, "custom-build"));
		let is_program =
			|it: &Json| has_kind(it, "bin") && it["required-features"].items().is_empty();
		let own = targets.iter().find(|&&it| *it == self.target);
		let program = targets.iter().find(|it| is_program(it));
		let library = targets.iter().find(|it| is_library(it));
		own.or(program).or(library).or(targets.first()).unwrap_or(&&Json::Null)
	}
}

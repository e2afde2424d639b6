//! Where a new problem's files go, for `new` and `listen`.

use super::cli::Args;
use crate::build::language::{self, Language, RUST};
use crate::build::package;
use crate::lookup::{workspace, Problem, Workspace};
use crate::starting;
use crate::system::flags::{opt, Opt};
use crate::system::{choose, files, Result};
use std::path::{Path, PathBuf};

pub const AS: Opt =
	opt("--as", "TEMPLATE", "for Rust: full, the fastest, or simple, the one to read");

const LONGEST_NAME: usize = 64;
/// Names that cargo or this package has a use for.
const RESERVED: [&str; 5] = ["judge", "build", "deps", "examples", "incremental"];

pub struct Starter<'a> {
	pub workspace: &'a Workspace,
	/// The template for Rust, if one was asked for.
	chosen: Option<&'static str>,
}

/// The places of one problem, whether or not it exists.
pub struct Start {
	pub name: String,
	pub source: PathBuf,
	pub cases: PathBuf,
	/// Of the checkout or the cargo package that it belongs to.
	root: Option<PathBuf>,
}

impl Starter<'_> {
	pub fn of(args: &Args) -> Result<Starter<'_>> {
		let mut chosen = None;
		if let Some(name) = args.flags.text(&AS) {
			let templates = [("full", starting::FULL), ("simple", starting::SIMPLE)];
			let (_, text) =
				choose("template", Some(&name.to_lowercase()), templates, |(name, _)| name)?;
			chosen = Some(text);
		}
		Ok(Starter { workspace: &args.workspace, chosen })
	}

	/// `ending` is that of its source.
	pub fn place(&self, name: &str, ending: &str) -> Result<Start> {
		let is_allowed = |each: char| each.is_ascii_alphanumeric() || each == '_' || each == '-';
		if name.is_empty()
			|| name.starts_with('-')
			|| !name.chars().all(is_allowed)
			|| name.len() > LONGEST_NAME
		{
			let rule =
				format!("use up to {LONGEST_NAME} letters, digits, _ and -, with no - in front");
			return Err(format!("{name:?} is no problem name: {rule}"));
		}
		let file = Path::new(name).with_extension(ending);
		let root = match &self.workspace.checkout {
			Some(root) if self.workspace.is_in_checkout => Some(root.clone()),
			_ if Language::of(&file) == Some(&RUST) => package_root(),
			_ => None,
		};
		let source = root.as_ref().map_or(file.clone(), |root| root.join("src/bin").join(&file));
		let cases = root.clone().unwrap_or_default().join("testdata").join(name);
		Ok(Start { name: name.into(), source, cases, root })
	}

	/// The sources of that name, in any language, that lie where its own would.
	pub fn namesakes(&self, start: &Start) -> Vec<PathBuf> {
		let base = start.root.clone().unwrap_or_default();
		let mut sources =
			Problem::named(self.workspace, &start.name, &base, language::ALL).sources.clone();
		sources.retain(|source| {
			source.parent() == start.source.parent() || source.parent() == Some(&base)
		});
		sources
	}

	pub fn is_taken(&self, start: &Start) -> bool {
		let Start { name, source, cases, root } = start;
		// Rust may join a draft in another language. Anything else would only put the name in doubt.
		let has_namesake = Language::of(source) != Some(&RUST) && !self.namesakes(start).is_empty();
		// cargo also takes a folder for a program, and a package may have its sources at the top.
		let is_taken_by_cargo = root.as_ref().is_some_and(|root| {
			let others =
				[source.with_extension("").join("main.rs"), root.join(name).with_extension("rs")];
			RESERVED.contains(&&**name) || others.iter().any(|path| path.exists())
		});
		has_namesake
			|| is_taken_by_cargo
			|| (self.workspace.is_in_checkout && cases.exists())
			|| source.symlink_metadata().is_ok()
	}

	/// What its source starts as. This fails if the problem could not be written.
	pub fn text(&self, start: &Start) -> Result<String> {
		files::check_writable(&start.source)?;
		files::check_writable(&start.cases.join("options"))?;
		let template = match self.chosen {
			Some(template) if Language::of(&start.source) == Some(&RUST) => template.into(),
			_ => starting::usual(&start.source, workspace::templates().as_deref())?,
		};
		Ok(starting::filled_in(&template, &start.source))
	}
}

/// That of the working folder's cargo package. A workspace's own manifest has no package.
fn package_root() -> Option<PathBuf> {
	let root = package::root_of("".as_ref())?;
	if !files::read_text(&root.join("Cargo.toml")).ok()?.contains("[package") {
		return None;
	}
	Some(files::nearby(&root))
}

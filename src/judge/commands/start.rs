//! Where a new problem's files go, for `new` and `listen`.

use super::cli::Args;
use crate::build::language::{self, Language, RUST};
use crate::build::package::{self, Package};
use crate::lookup::{options, workspace, Problem, Workspace};
use crate::starting::{self, Draft};
use crate::system::flags::{opt, Opt};
use crate::system::{choose, files, Result};
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub const AS: Opt =
	opt("--as", "TEMPLATE", "for Rust: full, the fastest, or simple, the one to read");

const LONGEST_NAME: usize = 64;
/// Names that cargo or this package has a use for.
const RESERVED: [&str; 5] = ["judge", "build", "deps", "examples", "incremental"];

pub struct Starter<'a> {
	pub workspace: &'a Workspace,
	/// The template for Rust, if one was asked for.
	chosen: Option<&'static str>,
	/// The root of the cargo package that the working folder lies in.
	package: Option<PathBuf>,
	/// The names of that package's programs. cargo builds nothing if two share a name.
	programs: Vec<String>,
}

/// The places of one problem, whether or not it exists.
pub struct Start {
	pub name: String,
	pub source: PathBuf,
	pub cases: PathBuf,
	/// The root of the checkout or the cargo package that the problem belongs to.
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
		let mut starter =
			Starter { workspace: &args.workspace, chosen, package: None, programs: Vec::new() };
		match Package::of("".as_ref()) {
			Ok(None) => {}
			Ok(Some(package)) => {
				starter.package = Some(files::nearby(&package.root));
				starter.programs = package.programs();
			}
			// cargo cannot describe a package that has no source yet.
			Err(_) => starter.package = package::root_of("".as_ref()).map(|it| files::nearby(&it)),
		}
		Ok(starter)
	}

	/// The folder whose `testdata` has the record of the contests that were received here.
	pub fn home(&self) -> PathBuf {
		self.root_for(&RUST).unwrap_or_default()
	}

	fn root_for(&self, language: &Language) -> Option<PathBuf> {
		match &self.workspace.checkout {
			Some(root) if self.workspace.is_in_checkout => Some(root.clone()),
			_ if *language == RUST => self.package.clone(),
			_ => None,
		}
	}

	/// Where the files of a problem go, if its source has this ending.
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
		let root = self.root_for(Language::of(&file).unwrap_or(&RUST));
		let source = root.as_ref().map_or(file.clone(), |root| root.join("src/bin").join(&file));
		let cases = root.clone().unwrap_or_default().join("testdata").join(name);
		Ok(Start { name: name.into(), source, cases, root })
	}

	fn problem(&self, start: &Start) -> Rc<Problem> {
		let base = start.root.clone().unwrap_or_default();
		Problem::named(self.workspace, &start.name, &base, language::ALL)
	}

	/// The problem's sources, in any language, that lie where a new one would.
	pub fn namesakes(&self, start: &Start) -> Vec<PathBuf> {
		let base = start.root.clone().unwrap_or_default();
		let folders = [base.join("src/bin"), base];
		let mut sources = self.problem(start).sources.clone();
		sources.retain(|source| folders.iter().any(|folder| source.parent() == Some(folder)));
		sources
	}

	/// Whether the problem has sources, all of which would give way to a new one.
	pub fn has_only_templates(&self, start: &Start) -> bool {
		let sources = self.namesakes(start);
		!sources.is_empty() && sources.iter().all(|path| self.problem(start).is_untouched(path))
	}

	pub fn is_taken(&self, start: &Start) -> bool {
		let Start { name, source, cases, root } = start;
		let is_rust = Language::of(source) == Some(&RUST);
		// A package may also have its sources at the top, where cargo does not see them.
		let is_taken_in_package = root.as_ref().is_some_and(|root| {
			RESERVED.contains(&&**name)
				|| self.programs.contains(name)
				|| root.join(name).with_extension("rs").exists()
		});
		if source.symlink_metadata().is_ok() || (is_rust && is_taken_in_package) {
			return true;
		} else if self.has_only_templates(start) {
			return false;
		}
		// Rust may join a draft in another language. Anything else would only put the name in doubt.
		let has_namesake = !is_rust && !self.namesakes(start).is_empty();
		has_namesake || is_taken_in_package || (self.workspace.is_in_checkout && cases.exists())
	}

	/// The template for a new source. This fails if the problem could not be written.
	pub fn template(&self, start: &Start) -> Result<String> {
		files::check_writable(&start.source)?;
		files::check_writable(&start.cases.join("options"))?;
		match self.chosen {
			Some(template) if Language::of(&start.source) == Some(&RUST) => Ok(template.into()),
			_ => starting::usual(&start.source, workspace::templates().as_deref()),
		}
	}
}

impl Start {
	/// The new source, with the title and the files that the problem's `options` have by now.
	pub fn draft(&self, template: &str) -> Draft {
		starting::draft(template, &self.source, &options::brief_in(&self.cases))
	}
}

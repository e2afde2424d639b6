//! The one value that says how a problem is judged.

use super::{cases::Case, compare::Comparison};
use crate::problems::Problem;
use crate::system::{files, Input, Limits, Output, Program, Result, Scratch};
use crate::toolchain::{places::Place, Recipe};
use std::path::Path;
use std::{sync::OnceLock, time::Duration};

pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(3);
/// A helper gets this many times the program's time limit.
const HELPER_PATIENCE: u32 = 10;

#[derive(Clone)]
pub struct Setup {
	/// Where its source and saved failures lie, if it has a name.
	pub place: Option<Place>,
	/// It lends its generators, its reference, and any rules for an output.
	pub built_in: Option<&'static Problem>,
	/// Whether its inputs are held to that problem's statement.
	pub is_audited: bool,
	pub cases: Vec<Case>,
	pub limits: Limits,
	pub files: NamedFiles,
	pub check: Check,
	pub interactor: Option<Helper>,
	pub generator: Option<Helper>,
	pub brute: Option<Helper>,
}

impl Default for Setup {
	fn default() -> Setup {
		Setup {
			place: None,
			built_in: None,
			is_audited: false,
			cases: Vec::new(),
			limits: USUAL_TIME_LIMIT.into(),
			files: NamedFiles::default(),
			check: Check::Compare(Comparison::Strict),
			interactor: None,
			generator: None,
			brute: None,
		}
	}
}

/// What makes an output right.
#[derive(Clone)]
pub enum Check {
	Compare(Comparison),
	Checker(Box<Helper>),
	/// A package asks for something that the judge cannot do. A flag may still say how to compare.
	Unsupported(String),
}

/// The files that a program uses in place of stdin and stdout.
#[derive(Clone, Default, PartialEq)]
pub struct NamedFiles {
	pub input: Option<String>,
	pub output: Option<String>,
}

/// How a checker or an interactor is called, and what its exit code means.
#[derive(Clone, Default)]
pub enum Protocol {
	#[default]
	Testlib,
	/// With the flags that follow its paths.
	Kattis(Vec<String>),
}

/// A program that helps to judge. It is built when it is first needed.
#[derive(Clone)]
pub struct Helper {
	pub recipe: Recipe,
	pub protocol: Protocol,
	/// A package's needs nothing from the working folder, while a user's own may.
	pub is_confined: bool,
	built: OnceLock<Result<Program>>,
}

impl Helper {
	pub fn users(recipe: Recipe) -> Helper {
		Helper { recipe, protocol: Protocol::Testlib, is_confined: false, built: OnceLock::new() }
	}

	pub fn packaged(recipe: Recipe, protocol: Protocol) -> Helper {
		Helper { recipe, protocol, is_confined: true, built: OnceLock::new() }
	}

	pub fn program(&self) -> Result<Program> {
		let program = self.built.get_or_init(|| self.recipe.build_helper()).clone()?;
		Ok(if self.is_confined { program.confined() } else { program })
	}
}

impl Setup {
	pub fn checker(&self) -> Option<&Helper> {
		match &self.check {
			Check::Checker(checker) => Some(checker),
			_ => None,
		}
	}

	pub fn helpers(&self) -> impl Iterator<Item = &Helper> {
		self.checker().into_iter().chain(&self.interactor).chain(&self.generator).chain(&self.brute)
	}

	pub fn helper_time(&self) -> Duration {
		HELPER_PATIENCE * self.limits.time
	}

	pub fn generate(&self, generator: &Helper, seed: u64) -> Result<Vec<u8>> {
		let seeded = generator.program()?.with([seed.to_string()]);
		let run = seeded.run(Input::Text(""), HELPER_OUTPUT, self.helper_time())?;
		match run.complaint() {
			Some(complaint) => Err(format!("the generator {complaint}")),
			None => Ok(run.stdout),
		}
	}
}

pub const HELPER_OUTPUT: Output = Output::UpTo(files::MAX_BYTES as usize);

impl NamedFiles {
	/// Plain names; an empty one or `-` stands for the usual stream.
	pub fn new(input: &str, output: &str) -> Result<NamedFiles> {
		let file = |name: &str| match name {
			"" | "-" | "stdin" | "stdout" => Ok(None),
			_ if Path::new(name).file_name() == Some(name.as_ref()) => Ok(Some(name.to_string())),
			_ => Err(format!("{name:?} is no plain name for a file")),
		};
		let files = NamedFiles { input: file(input)?, output: file(output)? };
		if files.input.is_some() && files.input == files.output {
			return Err(format!("the input and the output cannot both be {input:?}"));
		}
		Ok(files)
	}

	pub fn is_any(&self) -> bool {
		self.input.is_some() || self.output.is_some()
	}

	/// A folder for one run, with the input in it if that has a name.
	pub fn folder_for(&self, input: &Path) -> Result<Scratch> {
		let folder = Scratch::new()?;
		if let Some(name) = &self.input {
			files::write(&folder.path().join(name), files::read(input)?)?;
		}
		Ok(folder)
	}

	/// What was written to the named output, if anything.
	pub fn written(&self, folder: &Scratch) -> Result<Option<Vec<u8>>> {
		let path = self.output.as_ref().map(|name| folder.path().join(name));
		path.filter(|path| path.is_file()).map(|path| files::read(&path)).transpose()
	}

	/// For a program that wrote files when its stdout was wanted.
	pub fn advice(&self, folder: &Scratch) -> Option<String> {
		let name = files::names_in(folder.path())
			.find(|name| Some(name) != self.input.as_ref() && Some(name) != self.output.as_ref())?;
		Some(format!("the program wrote {name}; if that is its output, give --files IN,OUT"))
	}
}

//! Turns a recipe into a program, as an online judge does.

use super::cache::{self, Cache};
use super::compiler::{self, compile, BuildError, Built};
use super::language::{Language, Site, PYTHON, RUST};
use super::{package::Package, python, python::Role, recipe::Recipe, warnings};
use crate::system::{shown, terminal, Input, Output, Program, Result, Scratch};
use std::path::{self, Path};
use std::{env, fs};

/// In what gcc's preprocessor prints, this names a precompiled header.
const PRECOMPILED: &str = "#pragma GCC pch_preprocess ";

impl Recipe {
	/// For a program that is not on trial: a compile error is just an error.
	pub fn build_helper(&self) -> Result<Program> {
		self.build().map_err(|error| {
			format!("{} cannot be built: {}", shown(self.path()), String::from(error))
		})
	}

	/// The one that a Rust file lies in, with its crates built. A source that compiles without them
	/// is not held up if cargo fails.
	pub fn package(&self) -> std::result::Result<Option<Package>, BuildError> {
		let mut package = None;
		let built = Package::of(self.path()).map_err(BuildError::from).and_then(|found| {
			let Some(found) = found else { return Ok(()) };
			package.insert(found).build(self.is_debug, self.site != Site::Kattis)
		});
		if let Err(error) = built {
			let linkage = Some(package.as_ref().map(Package::linkage).unwrap_or_default());
			if (Recipe { linkage, ..self.clone() }).check(&[])?.has_failed() {
				return Err(error);
			}
			let name = shown(self.path());
			terminal::warn(&format!(
				"note: {name} gets no crates or features: {}",
				String::from(error)
			));
		}
		Ok(package)
	}

	/// With its linkage settled, so that cargo is asked only once.
	pub fn linked(&self) -> std::result::Result<Recipe, BuildError> {
		if self.linkage.is_some() || self.text.is_some() || self.language() != Some(&RUST) {
			return Ok(self.clone());
		}
		let linkage = self.package()?.as_ref().map(Package::linkage).unwrap_or_default();
		Ok(Recipe { linkage: Some(linkage), ..self.clone() })
	}

	pub fn build(&self) -> Built {
		match (self.linked()?.attempt(), self.language()) {
			(Err(BuildError::Refused(said)), Some(language)) => {
				Err(self.source_or_tool_fault(language, said))
			}
			(built, _) => built,
		}
	}

	/// Without asking who is to blame for a failure.
	fn attempt(&self) -> Built {
		let Some(language) = self.language() else { return Ok(self.program.clone()) };
		let folder = Scratch::new()?;
		let source = self.source_in(&folder)?;
		let built = if *language == PYTHON {
			let role = match self {
				Recipe { is_alone: true, .. } => Role::Alone,
				Recipe { is_on_trial: true, .. } => Role::OnTrial,
				_ => Role::Helper,
			};
			python::build(self.tool(language), role, self.path(), &source, folder.path())
		} else {
			self.compiled(language, &source, folder.path())
		};
		match built {
			Ok(program) => {
				Ok(Program { folder: Some(folder), ..program.with(&self.program.arguments) })
			}
			Err(BuildError::Refused(said)) => Err(BuildError::Refused(self.in_users_lines(
				&said.replace(&*source.to_string_lossy(), &self.path().to_string_lossy()),
			))),
			error => error,
		}
	}

	fn compiled(&self, language: &Language, source: &Path, folder: &Path) -> Built {
		let mut compiler =
			self.with_flags(language, self.tool(language).with([source]).with(&self.companions));
		let mut name = self.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
		if self.text.is_none() {
			name += &format!("-{}", cache::hash(path::absolute(self.path()).ok()));
		}
		if self.is_debug {
			name += "-debug";
		}
		let real = self.path().display().to_string();
		let without_folder = |text: &str| text.replace(&*source.to_string_lossy(), &real);
		let preprocessed = if *language == RUST { String::new() } else { preprocessed(&compiler)? };
		let texts = (
			self.bytes(),
			without_folder(&preprocessed),
			Vec::from_iter(compiler.arguments.iter().filter(|word| *word != source)),
		);
		let cache = Cache::new(&name, language, (self.path(), texts, self.is_alone, &self.linkage));
		let built = folder.join("main").with_extension(env::consts::EXE_EXTENSION);
		if let Some(warnings) = cache.fetch(&built) {
			self.show(&warnings);
			return Ok(Program::at(built));
		}

		// Either kind of compiler then lists what it has read in `main.d`.
		compiler = compiler.with([if *language == RUST { "--emit=link,dep-info" } else { "-MD" }]);
		let rules = built.with_extension("d");
		if *language != RUST {
			compiler = compiler.with(["-MF".as_ref(), &*rules]);
		} else if self.text.is_some() && !real.contains('=') {
			// An equals sign would split the mapping.
			compiler = compiler.with([format!("--remap-path-prefix={}={real}", source.display())]);
		}
		let report = compile(&compiler.with(["-o".as_ref(), &*built]))?;
		let warnings =
			without_folder(&warnings::likely_bugs(&report.messages, &report.text).join("\n"));
		self.show(&warnings);
		let rules = fs::read_to_string(rules).unwrap_or_default();
		let Some(mut reads) = cache::prerequisites(&rules) else { return Ok(Program::at(built)) };
		reads.retain(|path| !path.starts_with(folder));
		let variables =
			rules.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split_once('='));
		let mut users = reads
			.iter()
			.map(|file| shown(file))
			.chain(variables.map(|(name, _)| format!("${name}")));
		if let (Some(what), true) = (users.next(), *language == RUST && self.is_alone) {
			return Err(BuildError::Refused(format!("error: no judge will have {what}")));
		}
		// The rules do not say what the environment held.
		if !rules.contains("# env-dep:") {
			cache.store(&built, &reads, &warnings);
		}
		Ok(Program::at(built))
	}

	fn show(&self, warnings: &str) {
		if self.is_on_trial {
			self.in_users_lines(warnings).lines().for_each(terminal::warn);
		}
	}

	/// The source is at fault only if the same tool can build a trivial one.
	fn source_or_tool_fault(&self, language: &Language, said: String) -> BuildError {
		if *language == PYTHON {
			return BuildError::Refused(said);
		}
		let name = Path::new("trivial").with_extension(language.extensions[0]);
		let text =
			if *language == RUST { "fn main() {}\n" } else { "int main(void) { return 0; }\n" };
		match (Recipe { site: self.site, is_alone: self.is_alone, ..Recipe::pasted(&name, text) })
			.attempt()
		{
			Ok(_) => BuildError::Refused(said),
			Err(error) => {
				format!("the compiler cannot build anything: {}", String::from(error)).into()
			}
		}
	}
}

/// Only the preprocessor knows which headers a source of C or C++ would get today. If it fails,
/// the compiler will say why.
fn preprocessed(compiler: &Program) -> Result<String> {
	let preprocessor = compiler.with(["-E", "-fpch-preprocess", "-w"]);
	let run = preprocessor.run(Input::Empty, Output::UpTo(256 << 20), compiler::TIME_LIMIT)?;
	let text = String::from_utf8_lossy(&run.stdout);
	let precompiled = text.lines().filter_map(|line| line.strip_prefix(PRECOMPILED));
	let stamps =
		Vec::from_iter(precompiled.map(|name| cache::stamp(name.trim_matches('"').as_ref())));
	Ok(format!("{:?} {stamps:?} {text}", run.fault()))
}

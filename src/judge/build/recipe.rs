//! How to get a program, and the command line of its compiler.

use super::language::{Language, Site, PYTHON, RUST};
use super::{cache, package::Linkage, python, search_path};
use crate::syntax::Text;
use crate::system::{files, shown, Program, Result, Scratch};
use std::path::{Path, PathBuf};

/// A source to build, or a command that is ready as it is.
#[derive(Clone)]
pub struct Recipe {
	pub program: Program,
	/// What is built in place of the file. The path is then only its name in messages.
	pub text: Option<Text>,
	/// Whether it must do without the user's other files, as at an online judge.
	pub is_alone: bool,
	/// For Rust. Without one, a file gets that of its cargo package.
	pub linkage: Option<Linkage>,
	/// Further sources that are linked with it.
	pub companions: Vec<PathBuf>,
	/// A folder of headers.
	pub include: Option<PathBuf>,
	pub site: Site,
	/// Whether it is the program that is judged, and no helper. Then its warnings are shown.
	pub is_on_trial: bool,
	/// Whether it checks for overflow and the like as it runs.
	pub is_debug: bool,
}

impl Recipe {
	pub fn of(program: Program) -> Recipe {
		Recipe {
			program,
			text: None,
			is_alone: false,
			linkage: None,
			companions: Vec::new(),
			include: None,
			site: Site::Usual,
			is_on_trial: false,
			is_debug: false,
		}
	}

	pub fn at(path: &Path) -> Recipe {
		Recipe::of(Program::at(path))
	}

	pub fn pasted(path: &Path, text: impl Into<Text>) -> Recipe {
		Recipe { text: Some(text.into()), is_alone: true, ..Recipe::at(path) }
	}

	pub fn path(&self) -> &Path {
		self.program.path.as_ref()
	}

	/// `None` for a command.
	pub fn language(&self) -> Option<&'static Language> {
		if self.text.is_none() && !self.path().is_file() {
			return None;
		}
		Language::of(self.path())
	}

	/// Those of its text, if it has one.
	pub fn bytes(&self) -> &[u8] {
		self.text.as_ref().map_or(&[], |text| &text.bytes)
	}

	/// Rust is always UTF-8.
	pub fn rust_text(&self) -> Result<String> {
		String::from_utf8(self.bytes().into())
			.map_err(|_| format!("{} is not in UTF-8", shown(self.path())))
	}

	/// The same with checks for overflow, in its crates too.
	pub fn with_checks(&self) -> Recipe {
		let linkage = if self.text.is_some() { self.linkage.clone() } else { None };
		Recipe { is_debug: true, is_on_trial: false, linkage, ..self.clone() }
	}

	/// As a judge builds it that sets no `ONLINE_JUDGE`, and has debug assertions on.
	pub fn as_other_build(&self) -> Recipe {
		Recipe { site: Site::Kattis, is_debug: true, ..self.clone() }
	}

	/// Changes when the program that was built from it could behave differently.
	pub fn identity(&self, built: &Program) -> u64 {
		let parts = match self.language() {
			Some(language) if *language != PYTHON => vec![built.path.clone().into()],
			_ => [vec![self.path().into()], python::modules_beside(self.path())].concat(),
		};
		let contents = Vec::from_iter(parts.iter().map(|path| files::read(path).ok()));
		cache::hash((self.path().file_name(), PYTHON.tool().to_string(), contents))
	}

	/// The file to give to a compiler.
	pub fn source_in(&self, folder: &Scratch) -> Result<PathBuf> {
		let Some(text) = &self.text else {
			// With a folder in front if need be, so that it cannot be taken for an option.
			let is_like_option = self.program.path.as_encoded_bytes().starts_with(b"-");
			return Ok(Path::new(if is_like_option { "." } else { "" }).join(self.path()));
		};
		let source = folder.path().join("alone").join(self.path().file_name().unwrap_or_default());
		files::write(&source, &text.bytes)?;
		Ok(source)
	}

	/// A message from the compiler or the program, with the user's own files and lines.
	pub fn in_users_lines(&self, message: &str) -> String {
		match &self.text {
			Some(text) => text.in_users_lines(message, &self.path().to_string_lossy()),
			None => message.into(),
		}
	}

	/// The command that builds its text, for timing.
	pub fn compiler(&self, language: &Language) -> Result<Program> {
		let folder = Scratch::new()?;
		let source = self.source_in(&folder)?;
		let compiler = self.with_flags(language, self.tool(language).with([&source]));
		let compiler = compiler.with(["-o".into(), source.with_extension("built")]);
		Ok(Program { folder: Some(folder), ..compiler })
	}

	pub fn tool(&self, language: &Language) -> Program {
		if self.is_alone {
			return search_path::alone(language.tool());
		}
		language.tool()
	}

	/// Adds each of our flags, and of the linkage, that the tool's own do not beat.
	pub fn with_flags(&self, language: &Language, mut tool: Program) -> Program {
		let linkage = self.linkage.clone().unwrap_or_default();
		let checks = if self.is_debug { language.checks } else { &[] };
		let ours = language.flags_at(self.site).into_iter().chain(checks.iter().copied());
		let mut flags: Vec<String> = Vec::new();
		for flag in ours.filter(|flag| !flag.is_beaten_by(&tool)) {
			flags.push(match (flag.text.split_once('='), &linkage.edition, &linkage.crate_name) {
				(Some(("--edition", _)), Some(edition), _) => format!("--edition={edition}"),
				(Some(("--crate-name", _)), _, Some(name)) => format!("--crate-name={name}"),
				_ => flag.text.into(),
			});
		}
		tool = tool.with(flags).with(linkage.flags);
		if let (Some(folder), true) = (&self.include, *language != RUST) {
			tool = tool.with(["-I".as_ref(), &**folder]);
		}
		Program { set: linkage.variables, ..tool }
	}
}

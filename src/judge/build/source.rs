//! A source, or a text in its place, and the command line of its compiler.

use super::language::{self, Language, RUST};
use super::online::{self, Edition, OnlineJudge, Standard};
use super::{compiler, linkage::Linkage, messages, search_path, supply::Supply};
use crate::syntax::Text;
use crate::system::{files, shell_word, shown, Program, Result, Scratch};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A file, and how it is built. `settling` fills in the fields from `judge` to `supply`.
#[derive(Clone)]
pub struct Source {
	pub path: PathBuf,
	pub language: &'static Language,
	/// The arguments for the program that is made of the source.
	pub arguments: Vec<OsString>,
	/// The online judge whose way of building is followed.
	pub judge: &'static OnlineJudge,
	pub edition: Edition,
	/// The editions that a paste may take instead, if its library needs one. The best comes first.
	pub other_editions: Vec<Edition>,
	pub cpp_standard: Standard,
	/// How cargo would compile the source, if it lies in a package.
	pub linkage: Option<Linkage>,
	pub supply: Rc<Supply>,
	/// The Rust that this C file was exported from.
	pub exported_from: Option<Rc<OneFile>>,
	/// Further sources that are linked with this one.
	pub companions: Vec<PathBuf>,
	/// A folder of headers.
	pub include: Option<PathBuf>,
	/// Whether the source must do without the user's other files, as at an online judge.
	pub is_alone: bool,
	/// Whether the compiler's warnings of likely bugs are shown.
	pub shows_warnings: bool,
	/// Whether a Python source runs where it lies, as a helper does, and not from a copy.
	pub runs_in_place: bool,
	/// Whether the program checks for overflow and the like as it runs.
	pub is_debug: bool,
}

/// A text that is built in place of a source, whose path is then only its name in messages.
#[derive(Clone)]
pub struct OneFile {
	pub source: Source,
	pub text: Text,
}

impl Source {
	pub fn at(path: &Path, language: &'static Language) -> Source {
		Source {
			path: path.into(),
			language,
			arguments: Vec::new(),
			judge: &online::USUAL,
			edition: online::USUAL_EDITION,
			other_editions: Vec::new(),
			cpp_standard: online::USUAL_STANDARD,
			linkage: None,
			supply: Rc::default(),
			exported_from: None,
			companions: Vec::new(),
			include: None,
			is_alone: false,
			shows_warnings: false,
			runs_in_place: false,
			is_debug: false,
		}
	}

	pub fn with_text(&self, text: impl Into<Text>) -> OneFile {
		OneFile { source: self.clone(), text: text.into() }
	}

	/// The version of the source's rustc, such as 1.95.0.
	pub fn rustc_release(&self) -> Option<String> {
		compiler::fact(&self.bare_tool(), "release")
	}

	/// The compiler with the user's flags, and none of cargo's or ours.
	pub fn bare_tool(&self) -> Program {
		let mut tool = self.language.tool();
		if self.is_alone {
			tool = search_path::alone(tool);
		}
		search_path::take(&mut tool, &["--edition"]);
		match &self.linkage {
			Some(linkage) => linkage.in_place_of(&tool),
			None => tool,
		}
	}

	/// The compiler with cargo's flags and the user's. The user's come last, and so beat cargo's.
	pub fn tool(&self) -> Program {
		let mut tool = self.bare_tool();
		let flags = self.linkage.iter().flat_map(|linkage| &linkage.flags);
		tool.arguments.splice(..0, flags.map(OsString::from));
		tool
	}

	/// Adds each of our flags that the tool's own do not beat.
	pub fn with_flags(&self, tool: Program) -> Program {
		let checks = if self.is_debug { self.language.checks } else { &[] };
		let mut ours = [&self.language.flags_at(self.judge, self.cpp_standard), checks].concat();
		ours.retain(|flag| !language::has_any(&tool, flag.beaten_by));
		let mut tool = tool.with(ours.iter().map(|flag| flag.text));
		if *self.language == RUST {
			return tool
				.with(self.judge.rust_defines())
				.with([format!("--edition={}", self.edition)]);
		}
		for name in self.judge.c_defines() {
			if !language::has_any(&tool, &[name]) {
				tool = tool.with([format!("-D{name}")]);
			}
		}
		match &self.include {
			Some(folder) => tool.with(["-I".as_ref(), &**folder]),
			None => tool,
		}
	}

	/// A command that the user can type to see all that the compiler has to say of the source.
	pub fn command_to_check(&self) -> String {
		if let Some(folder) = self.linkage.as_ref().and_then(|linkage| linkage.folder()) {
			let manifest = files::nearby(&folder.join("Cargo.toml"));
			return format!("cargo check --manifest-path {}", shell_word(manifest.as_ref()));
		}
		let mut tool = self.with_flags(self.tool().with([&self.as_argument()]));
		tool.arguments.retain(|word| word != messages::FLAG);
		tool.to_string()
	}

	/// The file to give to a compiler.
	pub fn as_argument(&self) -> PathBuf {
		if self.linkage.is_some() {
			// The compiler that cargo has named runs in another folder.
			return files::absolute(&self.path);
		}
		let is_like_option = self.path.as_os_str().as_encoded_bytes().starts_with(b"-");
		Path::new(if is_like_option { "." } else { "" }).join(&self.path)
	}
}

impl OneFile {
	/// A text that stands alone, and is built in the usual way.
	pub fn alone(path: &Path, language: &'static Language, text: impl Into<Text>) -> OneFile {
		Source { is_alone: true, ..Source::at(path, language) }.with_text(text)
	}

	pub fn with_text(&self, text: impl Into<Text>) -> OneFile {
		self.source.with_text(text)
	}

	pub fn in_edition(&self, edition: Edition) -> OneFile {
		Source { edition, ..self.source.clone() }.with_text(self.text.clone())
	}

	/// The text as a string. Rust is always UTF-8.
	pub fn rust_text(&self) -> Result<String> {
		String::from_utf8(self.text.bytes.clone())
			.map_err(|_| format!("{} is not in UTF-8", shown(&self.source.path)))
	}

	/// Writes the text into a folder, and returns the file to give to a compiler.
	pub fn write_into(&self, folder: &Scratch) -> Result<PathBuf> {
		let name = self.source.path.file_name().unwrap_or_default();
		let path = folder.path().join("alone").join(name);
		files::write(&path, &self.text.bytes)?;
		Ok(path)
	}

	/// A message from the compiler or the program, with the user's own files and lines.
	pub fn in_users_lines(&self, message: &str) -> String {
		self.text.in_users_lines(message, &self.source.path.to_string_lossy())
	}

	/// The command that builds the text, for timing.
	pub fn compiler(&self) -> Result<Program> {
		let folder = Scratch::new()?;
		let file = self.write_into(&folder)?;
		let compiler = self.source.with_flags(self.source.tool().with([&file]));
		let compiler = compiler.with(["-o".into(), file.with_extension("built")]);
		Ok(Program { folder: Some(folder), ..compiler })
	}
}

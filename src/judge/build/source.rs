//! A source, or a text in its place, and the command line of its compiler.

use super::language::{Language, RUST};
use super::online::{self, Edition, OnlineJudge};
use super::{compiler, linkage::Linkage, search_path};
use crate::syntax::Text;
use crate::system::{files, shown, Program, Result, Scratch};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A file, and how it is built.
#[derive(Clone)]
pub struct Source {
	pub path: PathBuf,
	pub language: &'static Language,
	/// For the program that is made of it.
	pub arguments: Vec<OsString>,
	/// The one whose way of building is followed.
	pub judge: &'static OnlineJudge,
	/// For Rust. An `--edition` in the user's `RUSTC` beats it.
	pub edition: Edition,
	/// For Rust in a cargo package.
	pub linkage: Option<Linkage>,
	/// Further sources that are linked with it.
	pub companions: Vec<PathBuf>,
	/// A folder of headers.
	pub include: Option<PathBuf>,
	/// Whether it must do without the user's other files, as at an online judge.
	pub is_alone: bool,
	/// Whether it is the program that is judged, and no helper. Then its warnings are shown.
	pub is_on_trial: bool,
	/// Whether it checks for overflow and the like as it runs.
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
			linkage: None,
			companions: Vec::new(),
			include: None,
			is_alone: false,
			is_on_trial: false,
			is_debug: false,
		}
	}

	pub fn with_text(&self, text: impl Into<Text>) -> OneFile {
		OneFile { source: self.clone(), text: text.into() }
	}

	/// Those that it may be built in for its judge, the best first.
	pub fn editions(&self) -> Vec<Edition> {
		let asked = search_path::take(&mut RUST.tool(), &["--edition"]).pop();
		match asked.and_then(|edition| edition.to_str()?.parse().ok()) {
			Some(edition) => vec![edition],
			None => self.judge.editions_for(self.edition),
		}
	}

	/// Such as 1.95.0.
	pub fn rustc_release(&self) -> Option<String> {
		compiler::fact(&self.bare_tool(), "release")
	}

	/// With the user's flags, and none of cargo's or ours.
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

	/// With cargo's flags too. The user's come last, and so beat those.
	pub fn tool(&self) -> Program {
		let mut tool = self.bare_tool();
		let flags = self.linkage.iter().flat_map(|linkage| &linkage.flags);
		tool.arguments.splice(..0, flags.map(OsString::from));
		tool
	}

	/// Adds each of our flags that the tool's own do not beat.
	pub fn with_flags(&self, tool: Program) -> Program {
		let checks = if self.is_debug { self.language.checks } else { &[] };
		let mut ours = [&self.language.flags_at(self.judge), checks].concat();
		ours.retain(|flag| !flag.is_beaten_by(&tool));
		let tool = tool.with(ours.iter().map(|flag| flag.text));
		match &self.include {
			_ if *self.language == RUST => tool.with([format!("--edition={}", self.edition)]),
			Some(folder) => tool.with(["-I".as_ref(), &**folder]),
			None => tool,
		}
	}

	/// The file to give to a compiler.
	pub fn as_argument(&self) -> PathBuf {
		if self.linkage.is_some() {
			// That compiler runs in another folder.
			return files::absolute(&self.path);
		}
		let is_like_option = self.path.as_os_str().as_encoded_bytes().starts_with(b"-");
		Path::new(if is_like_option { "." } else { "" }).join(&self.path)
	}
}

impl OneFile {
	/// One that stands alone, and is built in the usual way.
	pub fn alone(path: &Path, language: &'static Language, text: impl Into<Text>) -> OneFile {
		Source { is_alone: true, ..Source::at(path, language) }.with_text(text)
	}

	pub fn with_text(&self, text: impl Into<Text>) -> OneFile {
		self.source.with_text(text)
	}

	pub fn in_edition(&self, edition: Edition) -> OneFile {
		Source { edition, ..self.source.clone() }.with_text(self.text.clone())
	}

	/// Rust is always UTF-8.
	pub fn rust_text(&self) -> Result<String> {
		String::from_utf8(self.text.bytes.clone())
			.map_err(|_| format!("{} is not in UTF-8", shown(&self.source.path)))
	}

	/// Returns the file to give to a compiler.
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

	/// The command that builds it, for timing.
	pub fn compiler(&self) -> Result<Program> {
		let folder = Scratch::new()?;
		let file = self.write_into(&folder)?;
		let compiler = self.source.with_flags(self.source.tool().with([&file]));
		let compiler = compiler.with(["-o".into(), file.with_extension("built")]);
		Ok(Program { folder: Some(folder), ..compiler })
	}
}

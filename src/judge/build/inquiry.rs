//! Asks rustc about a source, with no program made. A place in a recipe's text has an empty path.

use super::{compiler::Report, language::RUST, messages::Message, recipe::Recipe, search_path};
use crate::system::{files, Result, Scratch};

pub struct Functions {
	/// A line for each that would be in the program, in order. `None` if it does not compile.
	pub names: Option<String>,
	pub messages: Vec<Message>,
}

impl Recipe {
	pub fn check(&self, flags: &[String]) -> Result<Report> {
		self.emit("metadata", flags, &Scratch::new()?)
	}

	pub fn functions(&self, flags: &[String]) -> Result<Functions> {
		let folder = Scratch::new()?;
		// Nothing may be inlined.
		let plain = [
			"-Copt-level=0",
			"-Cdebug-assertions=off",
			"-Ccodegen-units=1",
			"-Cno-prepopulate-passes",
		];
		let report = self.emit("llvm-ir", &[flags, &plain.map(String::from)].concat(), &folder)?;
		if report.has_failed() {
			return Ok(Functions { names: None, messages: report.messages });
		}
		// A comment above each function gives its name in Rust.
		let code = files::read_text(&folder.path().join("emitted"))?;
		let mut names = Vec::from_iter(
			code.lines().filter(|line| line.starts_with("; ") && line.contains("::")),
		);
		names.sort_unstable();
		Ok(Functions { names: Some(names.join("\n") + "\n"), messages: report.messages })
	}

	fn emit(&self, kind: &str, flags: &[String], folder: &Scratch) -> Result<Report> {
		let source = self.source_in(folder)?;
		let mut tool = self.tool(&RUST);
		// The answer must be in JSON, and for the edition that is asked about.
		search_path::take(&mut tool, &["--error-format", "--color"]);
		if self.linkage.as_ref().is_some_and(|linkage| linkage.edition.is_some()) {
			search_path::take(&mut tool, &["--edition"]);
		}
		let rustc = self.with_flags(&RUST, tool.with([&source]).with(flags));
		let rustc = rustc.with([format!("--emit={kind}"), "-o".into()]);
		let mut report = Report::of(&rustc.with([folder.path().join("emitted")]))?;
		for span in report.messages.iter_mut().flat_map(|message| &mut message.spans) {
			for place in [&mut span.place].into_iter().chain(&mut span.call) {
				if place.file.starts_with(folder.path()) {
					place.file.clear();
				}
			}
		}
		Ok(report)
	}
}

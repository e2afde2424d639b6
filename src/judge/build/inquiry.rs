//! Asks rustc about a text, with no program made.

use super::compiler::{self, Report};
use super::{listing::Listing, messages::TEXT_NAME, search_path, source::OneFile};
use crate::system::{files, Result, Scratch};

/// Nothing may be inlined, and each function and each call must have its line.
const PLAIN: [&str; 5] = [
	"-Copt-level=0",
	"-Cdebug-assertions=off",
	"-Ccodegen-units=1",
	"-Cno-prepopulate-passes",
	"-Cdebuginfo=1",
];
/// With this mangling, the name of a function has its type arguments.
const MANGLING: &str = "-Csymbol-mangling-version=v0";
/// Before 1.59, rustc has only the other one.
const HAS_MANGLING: u32 = 59;

impl OneFile {
	pub fn check(&self, flags: &[String]) -> Result<Report> {
		self.emit("metadata", flags, &Scratch::new()?)
	}

	/// There is no listing if it does not compile.
	pub fn listing(&self, flags: &[String]) -> Result<(Report, Option<Listing>)> {
		let mut flags = [flags, &PLAIN.map(String::from)].concat();
		let version = self.source.rustc_release().as_deref().and_then(compiler::minor_version);
		if version.is_none_or(|version| version >= HAS_MANGLING) {
			flags.push(MANGLING.into());
		}
		let folder = Scratch::new()?;
		let report = self.emit("llvm-ir", &flags, &folder)?;
		if report.has_failed() {
			return Ok((report, None));
		}
		let code = files::read(&folder.path().join("emitted"))?;
		Ok((report, Some(Listing::of(&String::from_utf8_lossy(&code)))))
	}

	fn emit(&self, kind: &str, flags: &[String], folder: &Scratch) -> Result<Report> {
		let file = self.write_into(folder)?;
		let mut tool = self.source.tool();
		// The answer must be in JSON.
		search_path::take(&mut tool, &["--error-format", "--color"]);
		let rustc = self.source.with_flags(tool.with([&file]).with(flags));
		let naming = format!("--remap-path-prefix={}={TEXT_NAME}", file.display());
		let rustc = rustc.with([naming, format!("--emit={kind}"), "-o".into()]);
		Report::of(&rustc.with([folder.path().join("emitted")]))
	}
}

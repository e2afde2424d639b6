//! Asks rustc about a text, with no program made.

use super::compiler::{self, Report};
use super::{listing::Listing, messages::TEXT_NAME, search_path, source::OneFile};
use crate::system::{files, Program, Result, Scratch};

/// The flags for a listing, in which nothing may be inlined, and each function and each call must
/// have its line.
const PLAIN: [&str; 5] = [
	"-Copt-level=0",
	"-Cdebug-assertions=off",
	"-Ccodegen-units=1",
	"-Cno-prepopulate-passes",
	"-Cdebuginfo=1",
];
/// There is no code for unwinding, since a panic is a runtime error whatever is dropped after it.
const COMPARABLE: [&str; 5] = [
	"-Cdebug-assertions=off",
	"-Ccodegen-units=1",
	"-Cpanic=abort",
	"-Cdebuginfo=0",
	"--cap-lints=allow",
];
/// With this mangling, the name of a function has its type arguments.
const MANGLING: &str = "-Csymbol-mangling-version=v0";
/// The minor version of the first rustc that has the v0 mangling.
const HAS_MANGLING: u32 = 59;

impl OneFile {
	pub fn check(&self, flags: &[String]) -> Result<Report> {
		self.emit("metadata", flags, &Scratch::new()?)
	}

	/// rustc's report, and the listing of the program if the text compiles.
	pub fn listing(&self, flags: &[String]) -> Result<(Report, Option<Listing>)> {
		let mut flags = flags.to_vec();
		let version = self.source.rustc_release().as_deref().and_then(compiler::minor_version);
		if version.is_none_or(|version| version >= HAS_MANGLING) {
			flags.push(MANGLING.into());
		}
		let (report, listing) = self.plain_listing(&flags)?;
		// Without the lines of its functions, a listing would make all of the text look unused.
		let has_lines = |listing: &Listing| listing.symbols.iter().any(|it| it.line.is_some());
		Ok((report, listing.filter(has_lines)))
	}

	/// The listing of a text that is a library. Its functions have the names that cargo's build
	/// gives them.
	pub fn listing_as_crate(&self) -> Result<Option<Listing>> {
		let flags = ["--crate-type=lib", "--cap-lints=allow"].map(String::from);
		let (_, listing) = self.plain_listing(&flags)?;
		Ok(listing)
	}

	fn plain_listing(&self, flags: &[String]) -> Result<(Report, Option<Listing>)> {
		let folder = Scratch::new()?;
		let report = self.emit("llvm-ir", &[flags, &PLAIN.map(String::from)].concat(), &folder)?;
		if report.has_failed() {
			return Ok((report, None));
		}
		let code = files::read(&folder.path().join("emitted"))?;
		Ok((report, Some(Listing::of(&String::from_utf8_lossy(&code)))))
	}

	/// The assembly at this level of optimisation, if the text compiles.
	pub fn optimised_code(&self, level: u8) -> Result<Option<Vec<u8>>> {
		let folder = Scratch::new()?;
		let flags = [&COMPARABLE.map(String::from)[..], &[format!("-Copt-level={level}")]].concat();
		if self.emit("asm", &flags, &folder)?.has_failed() {
			return Ok(None);
		}
		files::read(&folder.path().join("emitted")).map(Some)
	}

	fn emit(&self, kind: &str, flags: &[String], folder: &Scratch) -> Result<Report> {
		self.emit_with(self.source.tool(), kind, flags, folder)
	}

	/// `tool` is rustc, or a program that takes the same words.
	pub(super) fn emit_with(
		&self,
		mut tool: Program,
		kind: &str,
		flags: &[String],
		folder: &Scratch,
	) -> Result<Report> {
		let file = self.write_into(folder)?;
		// The answer must be in JSON, and must call the text by our name for it.
		search_path::take(&mut tool, &["--error-format", "--color", "--remap-path-scope"]);
		let rustc = self.source.with_flags(tool.with([&file]).with(flags));
		let naming = format!("--remap-path-prefix={}={TEXT_NAME}", file.display());
		let rustc = rustc.with([naming, format!("--emit={kind}"), "-o".into()]);
		Report::of(&rustc.with([folder.path().join("emitted")]))
	}
}

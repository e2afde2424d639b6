//! Asks clippy whether a program uses a part of std that is newer than the online judge's rustc.

use super::{compiler, source::OneFile};
use crate::syntax::Code;
use crate::system::{files, leftovers, Result, Scratch};

const LINT: &str = "clippy::incompatible_msrv";

/// How a program stands with the online judge's rustc.
pub enum Fit {
	/// clippy was not asked, is missing, or could not compile the program.
	Unchecked,
	/// clippy has found nothing. It does not see new syntax.
	Passed,
	/// This call is too new, unless it falls back on a function of that name in the program itself.
	Doubtful(String),
	TooNew(String),
}

pub fn fit(file: &OneFile) -> Result<Fit> {
	let Some(theirs) = older_rustc(file) else { return Ok(Fit::Unchecked) };
	let folder = Scratch::new()?;
	files::write(&folder.path().join("clippy.toml"), format!("msrv = \"{theirs}\"\n"))?;
	let mut driver = file.source.tool();
	driver.path = "clippy-driver".into();
	driver.set.push(("CLIPPY_CONF_DIR".into(), folder.path().display().to_string()));
	let flags = ["--cap-lints=warn", "-Aclippy::all", "--force-warn", LINT].map(String::from);
	let asked = file.emit_with(driver, "metadata", &flags, &folder);
	leftovers::check_interrupt()?;
	let Ok(report) = asked else { return Ok(Fit::Unchecked) };
	// An old clippy does not know the lint, and says so under this code.
	if report.has_failed() || report.messages.iter().any(|message| message.code == "E0602") {
		return Ok(Fit::Unchecked);
	}
	let code = Code::of(&file.text);
	let mut fit = Fit::Passed;
	for message in report.messages.iter().filter(|message| message.code == LINT) {
		let Some(span) = message.spans.first() else { continue };
		let Some(offset) = span.place.offset_in_text().or(span.outermost().offset_in_text()) else {
			continue;
		};
		let token = code.at(offset);
		let name = code.path_at(token).and_then(|mut path| path.pop()).unwrap_or(code.word(token));
		// The message quotes the judge's version, and then the one that has brought the item.
		let since = message.text.rsplit('`').nth(1).unwrap_or("newer");
		let finding = format!(
			"{}: std's `{name}` needs rustc {since}, and {} has {theirs}",
			code.origin(token),
			file.source.judge.title
		);
		// A library that predates `isqrt` has its own, which std's hides only from a newer rustc.
		if !declares(&code, name) {
			return Ok(Fit::TooNew(finding));
		}
		fit = Fit::Doubtful(finding);
	}
	Ok(fit)
}

/// The version of the online judge's rustc, if that is older than the user's.
pub fn older_rustc(file: &OneFile) -> Option<&'static str> {
	let theirs = file.source.judge.rustc?;
	let ours = file.source.rustc_release()?;
	if compiler::minor_version(theirs) >= compiler::minor_version(&ours) {
		return None;
	}
	Some(theirs)
}

/// Whether a trait in the text has a function of this name.
fn declares(code: &Code, name: &str) -> bool {
	code.indices().filter(|&at| code.words[at] == "trait").any(|start| {
		let end = code.after(code.end_of_header(start));
		code.words[start..end].windows(2).any(|pair| pair == ["fn", name])
	})
}

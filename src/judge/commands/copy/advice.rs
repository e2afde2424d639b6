//! What `copy` says of a file that it copies: what it holds, what was checked, and how to submit it.

use crate::build::clippy::{self, Fit};
use crate::build::language::{self, is_source, C, CPP, RUST};
use crate::build::online::{self, Edition};
use crate::build::{compiler, supply, OneFile};
use crate::lookup::Group;
use crate::paste::Paste;
use crate::system::{shown, terminal, Result};

const NEWEST_EDITION: Edition = 2024;
/// The minor version of the first rustc that has the newest edition.
const HAS_NEWEST_EDITION: u32 = 85;

/// Says what is left out of the file, and how large it is.
pub fn describe(Paste { file, left_out, .. }: &Paste) {
	let judge = file.source.judge;
	if !left_out.is_empty() {
		let names = Vec::from_iter(left_out.iter().map(|about| &*about.package));
		say!("left out, for the online judge to supply: {}", names.join(", "));
	}
	for difference in left_out.iter().filter_map(|about| supply::other_version(judge, about)) {
		say!("note: {difference}");
	}
	let text = &file.text.bytes;
	say!("the file has {} bytes", text.len());
	let refusing = online::that_refuse(text).join(", ");
	if !judge.is_named() && !refusing.is_empty() {
		let size = online::sent_size(text);
		terminal::warn(&format!(
			"warning: with two for each line end, {size} bytes are too many for {refusing}"
		));
	}
}

/// Prints the last lines. `is_ours` says whether the file is one of our own submissions.
pub fn conclude(file: &OneFile, fit: &Fit, group: &Group, is_ours: bool) -> Result<()> {
	if file.source.judge.is_named() {
		say!("on {}, select {}", file.source.judge.title, selection(file, fit));
	} else if *file.source.language != RUST {
		return Ok(());
	} else if is_ours {
		// Ours compile in every edition, so all that matters is whether their judge takes Rust.
		if is_source(&group.problem()?.other_form("uva", "c")) {
			say!("UVa takes no Rust: the file for UVa comes from make with AS=c, or with --as c");
		}
	} else {
		describe_usual_build(file, group)?;
	}
	Ok(())
}

/// Says how the file was built. With no judge named, a pass is a promise only for a judge that
/// builds as we did.
fn describe_usual_build(file: &OneFile, group: &Group) -> Result<()> {
	let source = &file.source;
	let version = || source.rustc_release().as_deref().and_then(compiler::minor_version);
	let is_lone = source.linkage.is_none() && source.edition < NEWEST_EDITION;
	if is_lone
		&& version() >= Some(HAS_NEWEST_EDITION)
		&& file.in_edition(NEWEST_EDITION).check(&[])?.has_failed()
	{
		say!("note: it does not compile in edition {NEWEST_EDITION}, which is all that AtCoder offers");
	}
	// make takes no flags, so the advice is one that works with it too.
	let remedy = match group.folder_for_settings() {
		Some(folder) => format!("put --for JUDGE into {}", shown(&folder.join("options"))),
		None => "give --for JUDGE".into(),
	};
	say!("it was judged in edition {}; to build it as your judge does, {remedy}", source.edition);
	Ok(())
}

/// The language to select at the online judge, and how far our build matches the one there.
fn selection(file: &OneFile, fit: &Fit) -> String {
	let source = &file.source;
	let judge = source.judge;
	if *source.language == C && judge.c_standard.is_some() {
		return "ANSI C".into();
	} else if *source.language == CPP && !language::has_any(&source.tool(), language::STANDARDS) {
		let year = source.cpp_standard.year;
		if judge.cpp_standards.is_empty() {
			return format!("C++ (this was judged as C++{year})");
		}
		return format!("C++{year}");
	} else if *source.language != RUST {
		return source.language.title.into();
	}
	let edition = source.edition;
	let language = if judge.editions.is_empty() {
		format!("Rust (its edition is unknown, and this was judged in {edition})")
	} else {
		format!("Rust {edition}")
	};
	let ours = source.rustc_release().unwrap_or_default();
	let theirs = match clippy::older_rustc(file) {
		Some(theirs) => theirs,
		None if judge.rustc.is_some() => return language,
		None => {
			return format!("{language}; its rustc is unknown, and this was judged with {ours}")
		}
	};
	let checked = match fit {
		Fit::Passed => format!(
			"clippy found nothing of std that {theirs} lacks, but new syntax is not checked"
		),
		Fit::Doubtful(finding) => {
			format!("{finding}, so there the file's own function of that name must do")
		}
		Fit::TooNew(finding) => finding.clone(),
		Fit::Unchecked => {
			format!("nothing was checked against {theirs}, which takes clippy (rustup component add clippy)")
		}
	};
	format!("{language}; its rustc is {theirs}, and this was judged with {ours}; {checked}")
}

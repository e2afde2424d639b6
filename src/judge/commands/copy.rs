//! `judge copy`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes, TIME_LIMIT};
use super::test::{judge_all, Batch};
use crate::problems;
use crate::system::{choose, files, process, shown, Input, Output, Program, Result};
use crate::toolchain::{build, checkout, clipboard, export, BuildError, Built};
use std::path::PathBuf;

const AS: Opt = opt("--as", "LANGUAGE", "rust (the default), or c for UVa");

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "PROBLEM",
	options: &[AS, TIME_LIMIT],
	takes: Takes::Nothing,
	max_words: 1,
	details: || {
		"The file must compile alone and pass its cases. Uses pbcopy, wl-copy, xclip or clip.exe.\n\
		As c, it is src/uva/PROBLEM.c if there is one, and else what `judge export` prints."
			.into()
	},
	run,
};

/// With the flags that every C source gets, these are UVa's.
const UVA_FLAGS: &[&str] = &["-pipe", "-ansi"];

fn run(args: &Args) -> Result<Outcome> {
	let problem = problems::name(args.word(0).as_deref())?;
	let language =
		args.value(&AS).map_or("rust".into(), |name| name.to_string_lossy().to_lowercase());
	let (path, built) = match choose("language", Some(&language), ["rust", "c"], |name| name)? {
		"c" => c_file(&problem)?,
		_ => (
			checkout::source(&problem),
			build::alone(&format!("{problem}.rs"), &checkout::read_source(&problem)?, &[]),
		),
	};
	let refuse = |reason: String| {
		say!("not copied: {} {reason}", shown(&path));
		Ok(Outcome::Failed)
	};
	let program = match built {
		Ok(program) => program,
		Err(BuildError::CannotTry(error)) => {
			return Err(format!("cannot check {}: {error}", shown(&path)))
		}
		Err(refusal) => {
			return refuse(format!("does not compile alone: {}", String::from(refusal)))
		}
	};
	if let Some(flag) = problems::find(&problem).and_then(|problem| problem.self_check) {
		let command = Program { arguments: vec![flag.into()], ..program.clone() }.command();
		let run = process::run(command, Input::Text(""), Output::Discarded, args.time_limit()?)?;
		if let Some(complaint) = run.complaint() {
			return refuse(format!("{flag} {complaint}"));
		}
	}
	if judge_all(&[Batch::saved(&problem, path.clone(), Ok(program), args)?])? == Outcome::Failed {
		return refuse("fails a case".into());
	}
	match clipboard::copy(&path) {
		Some(tool) => say!("{} is on the clipboard ({tool})", shown(&path)),
		None => say!("no clipboard tool worked; copy this file yourself: {}", shown(&path)),
	}
	Ok(Outcome::Passed)
}

/// The file to copy, and its program. Either kind is also saved in `bin`.
fn c_file(problem: &str) -> Result<(PathBuf, Built)> {
	let (written, saved) = (checkout::uva_source(problem), checkout::exported(problem));
	if !written.exists() && !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
		return Err(
			"only x86-64 Linux can check an export; `judge export` prints it unchecked".into()
		);
	}
	let text =
		if written.exists() { files::read_text(&written)? } else { export::c_file(problem)? };
	files::write(&saved, &text)?;
	Ok((
		if written.exists() { written } else { saved },
		build::alone(&format!("{problem}.c"), &text, UVA_FLAGS),
	))
}

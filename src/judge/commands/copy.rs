//! `judge copy`

use super::cli::{opt, Args, Command, Opt, Outcome, TIME_LIMIT};
use super::test::{judge_all, Batch};
use crate::problems;
use crate::system::{choose, files, shown, Input, Output, Result};
use crate::toolchain::{build, checkout, clipboard, export, forms, BuildError, Built};
use std::path::PathBuf;

const AS: Opt = opt("--as", "LANGUAGE", "rust (the default), short, or c for UVa");

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "PROBLEM",
	options: &[AS, TIME_LIMIT],
	details: "The file must compile alone and pass its cases. As c, it is src/uva/PROBLEM.c, or\n\
		else what `judge export` prints. Uses pbcopy, wl-copy, xclip or clip.exe.",
	run,
	..Command::PLAIN
};

/// With the flags that every C source gets, these are UVa's.
const UVA_FLAGS: &[&str] = &["-pipe", "-ansi"];

fn run(args: &Args) -> Result<Outcome> {
	let problem = problems::name(args.word(0).as_deref())?;
	let language = args.text(&AS).unwrap_or("rust".into()).to_lowercase();
	let (path, built) =
		match choose("language", Some(&language), ["rust", "short", "c"], |name| name)? {
			"c" => c_file(&problem)?,
			"short" => {
				let text = forms::short(&checkout::read_source(&problem)?);
				let file = format!("{problem}_short.rs");
				let path = checkout::exported(&problem).with_file_name(&file);
				files::write(&path, &text)?;
				(path, build::alone(&file, &text, &[]))
			}
			_ => (checkout::source(&problem), build::submission(&problem)),
		};
	// An installed judge may have the program, but not its source.
	files::read(&path)?;
	let refuse = |reason: String| {
		say!("not copied: {} {reason}", shown(&path));
		Ok(Outcome::Failed)
	};
	let program = match built {
		Err(BuildError::CannotTry(why)) => return Err(format!("{}: {why}", shown(&path))),
		Err(error) => return refuse(format!("does not compile alone: {}", String::from(error))),
		Ok(program) => program,
	};
	if let Some(flag) = problems::find(&problem).and_then(|problem| problem.self_check) {
		let run =
			program.with([flag]).run(Input::Text(""), Output::Discarded, args.time_limit()?)?;
		if let Some(complaint) = run.complaint() {
			return refuse(format!("{flag} {complaint}"));
		}
	}
	let mut batch = Batch::saved(&problem, Ok(program), args)?;
	batch.decodes = path == checkout::uva_source(&problem);
	if judge_all(&[batch])? == Outcome::Failed {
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
	let can_run_exports = cfg!(all(target_arch = "x86_64", target_os = "linux"));
	let (text, path) = match written.exists() {
		true => (files::read_text(&written)?, written),
		false if can_run_exports => (export::c_file(problem)?, saved.clone()),
		false => return Err("only x86-64 Linux can check an export; use `judge export`".into()),
	};
	files::write(&saved, &text)?;
	Ok((path, build::alone(&format!("{problem}.c"), &text, UVA_FLAGS)))
}

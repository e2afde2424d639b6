//! `judge copy`

use super::cli::{Args, Command, Opt, Outcome, TIME_LIMIT};
use super::test::{judge_all, Trial};
use crate::judging::cases;
use crate::problems;
use crate::system::error::{self, Result};
use crate::system::files;
use crate::system::leftovers::Scratch;
use crate::toolchain::build;
use crate::toolchain::checkout;
use crate::toolchain::export;

const AS: Opt =
	Opt { name: "--as", value: Some("LANGUAGE"), help: "rust (the default), or c for UVa" };

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "PROBLEM",
	takes_program: false,
	max_words: 1,
	options: &[AS, TIME_LIMIT],
	details: || {
		"The file must compile alone and pass its cases. Uses pbcopy, wl-copy, xclip or clip.exe."
			.into()
	},
	run,
};

fn run(args: &Args) -> Result<Outcome> {
	let problem = problems::name(args.word(0).as_deref())?;
	let language =
		args.value(&AS).map_or("rust".into(), |name| name.to_string_lossy().to_lowercase());
	let scratch = Scratch::new()?;
	let (path, built) =
		if error::choose("language", Some(&language), ["rust", "c"], |name| name)? == "c" {
			let (path, text) = (checkout::exported(&problem), export::c_file(&problem)?);
			files::write(&path, &text)?;
			(path, export::build(&text, &scratch))
		} else {
			(
				checkout::source(&problem),
				build::rust(&problem, &checkout::read_source(&problem)?, &scratch),
			)
		};
	let program = match built {
		Ok(program) => program,
		Err(build::BuildError::NoCompiler(error)) => return Err(error),
		Err(build::BuildError::Refused(complaint)) => {
			say!("not copied: {} does not compile alone: {complaint}", path.display());
			return Ok(Outcome::Failed);
		}
	};
	if let Some(flag) = crate::problems::find(&problem).and_then(|problem| problem.self_check) {
		let mut command = program.command();
		command.arg(flag);
		let run = crate::system::process::run(
			command,
			crate::system::process::Input::Text(""),
			crate::system::process::Output::Discarded,
			args.time_limit()?,
		)?;
		if run.fault().is_some() {
			say!("not copied: {}", String::from_utf8_lossy(&run.stderr_tail).trim_end());
			return Ok(Outcome::Failed);
		}
	}
	let trial = |case| Trial { case, problem: Some(problem.clone()), program: program.clone() };
	let trials: Vec<Trial> =
		cases::find(&[checkout::testdata(&problem)])?.into_iter().map(trial).collect();
	if judge_all(&trials, args.time_limit()?)? == Outcome::Failed {
		say!("not copied: {} fails a case", path.display());
		return Ok(Outcome::Failed);
	}
	match crate::toolchain::clipboard::copy(&path) {
		Some(tool) => say!("{} is on the clipboard ({tool})", path.display()),
		None => say!("no clipboard tool worked; copy this file yourself: {}", path.display()),
	}
	Ok(Outcome::Passed)
}

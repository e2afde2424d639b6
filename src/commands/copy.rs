//! `judge copy`

use super::test::{judge_all, Trial};
use crate::cli::{self, Args, Command, Opt, Outcome, TIME_LIMIT};
use crate::process::Scratch;
use crate::{cases, export, project, rustc, Result};
use std::fs::File;
use std::path::Path;
use std::process::{self, Stdio};
use std::time::{Duration, Instant};

const AS: Opt = Opt { name: "--as", value: "LANGUAGE", help: "rust (the default), or c for UVa" };

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "PROBLEM",
	max_words: 1,
	options: &[AS, TIME_LIMIT],
	details: || {
		"The file must compile alone and pass its cases. Uses pbcopy, wl-copy, xclip or clip.exe."
			.into()
	},
	run,
};

const CLIPBOARDS: [(&str, &[&str]); 4] =
	[("pbcopy", &[]), ("wl-copy", &[]), ("xclip", &["-selection", "clipboard"]), ("clip.exe", &[])];
const CLIPBOARD_PATIENCE: Duration = Duration::from_secs(5);

fn run(args: &Args) -> Result<Outcome> {
	let problem = project::problem_name(args.word(0).as_deref())?;
	let language =
		args.value(&AS).map_or("rust".into(), |name| name.to_string_lossy().to_lowercase());
	let scratch = Scratch::new()?;
	let (path, built) =
		if cli::choose("language", Some(&language), ["rust", "c"], |name| name)? == "c" {
			let (path, text) = (project::exported(&problem), export::c_file(&problem)?);
			project::write(&path, &text)?;
			(path, export::build(&text, &scratch)?)
		} else {
			(
				project::source(&problem),
				rustc::build(&problem, &project::read_source(&problem)?, &scratch)?,
			)
		};
	let program = match built {
		Ok(program) => program,
		Err(complaint) => {
			say!("not copied: {} does not compile alone: {complaint}", path.display());
			return Ok(Outcome::Failed);
		}
	};
	if let Some(flag) = crate::problems::find(&problem).and_then(|problem| problem.self_check) {
		let mut command = program.command();
		command.arg(flag);
		let run = crate::process::run(
			command,
			crate::process::Input::Text(""),
			crate::process::Output::Discarded,
			args.time_limit()?,
		)?;
		if run.fault().is_some() {
			say!("not copied: {}", String::from_utf8_lossy(&run.stderr_tail).trim_end());
			return Ok(Outcome::Failed);
		}
	}
	let trial = |case| Trial { case, problem: Some(problem.clone()), program: program.clone() };
	let trials: Vec<Trial> =
		cases::find(&[project::testdata(&problem)])?.into_iter().map(trial).collect();
	if judge_all(&trials, args.time_limit()?)? == Outcome::Failed {
		say!("not copied: {} fails a case", path.display());
		return Ok(Outcome::Failed);
	}
	match CLIPBOARDS
		.iter()
		.find(|(tool, arguments)| copy_with(tool, arguments, &path) == Some(true))
	{
		Some((tool, _)) => say!("{} is on the clipboard ({tool})", path.display()),
		None => say!("no clipboard tool worked; copy this file yourself: {}", path.display()),
	}
	Ok(Outcome::Passed)
}

/// Not `process::run`, which would kill the child that xclip and wl-copy leave to hold the text.
fn copy_with(tool: &str, arguments: &[&str], path: &Path) -> Option<bool> {
	let mut command = process::Command::new(tool);
	command
		.args(arguments)
		.stdin(File::open(path).ok()?)
		.stdout(Stdio::null())
		.stderr(Stdio::null());
	let (mut child, start) = (command.spawn().ok()?, Instant::now());
	while child.try_wait().ok()?.is_none() && start.elapsed() < CLIPBOARD_PATIENCE {
		std::thread::sleep(Duration::from_millis(10));
	}
	let _ = child.kill();
	Some(child.wait().ok()?.success())
}

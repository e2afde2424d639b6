//! `judge run`

use super::cli::{Args, Command, Outcome};
use crate::judging::referee;
use crate::lookup::{self, options::DEBUG, options::FILES, Request};
use crate::system::flags::{opt, Opt};
use crate::system::{process, shown, terminal, Input, Output, Result};
use std::{ffi::OsString, path::Path, time::Duration};

const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "default: none");

pub const COMMAND: Command = Command {
	name: "run",
	summary: "Build a program if need be, and run it on a file or the terminal",
	operands: "NAME|SOURCE [FILE]",
	takes_command: true,
	options: &[&[DEBUG, FILES, TIME_LIMIT]],
	details: "All that it prints is shown. Its time and memory follow on stderr.",
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let words: Vec<OsString> = args.words.iter().filter(|&word| word != "-").cloned().collect();
	let mut target = lookup::resolve_one(&Request { words: &words, ..args.request() })?.remove(0);
	// By itself, a folder says which problem is meant.
	if words.len() == 1 && args.command.is_none() {
		target.paths.retain(|path| !path.is_dir());
	}
	let file = match &target.paths[..] {
		[_, extra, ..] => return Err(format!("unexpected {extra:?}; give one file")),
		[path] if path.is_dir() => {
			return Err(format!("{} is a folder; give one file", shown(path)))
		}
		files => files.first(),
	};
	let setup = target.setup?;
	let recipe = target.program?;
	let Some(program) = referee::prepare(&setup, &recipe, recipe.build())? else {
		return Ok(Outcome::Failed);
	};

	let path = file.map_or(Path::new("/dev/stdin"), Path::new);
	let folder = setup.files.folder_for(path)?;
	let input = match (&setup.files.input, &file) {
		(Some(_), _) => Input::Empty,
		(None, Some(_)) => Input::File(path),
		(None, None) => Input::Inherited,
	};
	let time_limit = args.flags.seconds(&TIME_LIMIT, Duration::MAX)?;
	let run =
		process::run(program.command(Some(&folder)), input, Output::Shown, time_limit.into())?;
	if let Some(written) = setup.files.written(&folder)? {
		terminal::emit(|output| output.write_all(&written))?;
	}
	if let Some(advice) = setup.files.advice(&folder) {
		terminal::warn(&advice);
	}
	let mut report = vec![terminal::milliseconds(run.time), terminal::memory(run.peak_bytes)];
	report.extend(run.fault().map(|fault| format!("the program {fault}")));
	report.retain(|part| !part.is_empty());
	terminal::warn(&report.join(", "));
	Ok(Outcome::passed_if(run.fault().is_none()))
}

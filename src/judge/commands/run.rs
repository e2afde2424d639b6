//! `judge run`

use super::cli::{Args, Command, Outcome};
use crate::judging::{named_files::RunInFolder, referee};
use crate::lookup::{options::DEBUG, options::FILES, Request};
use crate::system::flags::{opt, Opt};
use crate::system::{shown, terminal, Input, Output, Result};
use crate::template::mixing;
use std::{ffi::OsString, path::Path};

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
	let group = Request { words: &words, ..args.request() }.groups_of_one()?.remove(0);
	let mut paths = group.paths();
	// By itself, a folder says which problem is meant.
	if words.len() == 1 && args.command.is_none() {
		paths.retain(|path| !path.is_dir());
	}
	let (input, stdin) = match paths[..] {
		[] => (Path::new("/dev/stdin"), Input::Inherited),
		[path] if path.is_dir() => {
			return Err(format!("{} is a folder; give one file", shown(path)))
		}
		[path] => (path.as_path(), Input::File(path)),
		[_, extra, ..] => return Err(format!("unexpected {extra:?}; give one file")),
	};
	let setup = group.setup()?;
	let recipe = group.program()?;
	let Some(program) = referee::prepare(&setup, &recipe, recipe.build())? else {
		return Ok(Outcome::Failed);
	};
	mixing::warn(&recipe)?;

	let limits = args.flags.seconds(&TIME_LIMIT)?.into();
	let RunInFolder { run, written, advice } =
		setup.files.run(&program, input, setup.files.stdin(stdin), Output::Shown, limits)?;
	terminal::emit(|output| output.write_all(&written.unwrap_or_default()))?;
	if let Some(advice) = advice {
		terminal::warn(&advice);
	}
	let mut report = vec![terminal::milliseconds(run.time), terminal::memory(run.peak_bytes)];
	report.extend(run.fault().map(|fault| format!("the program {fault}")));
	report.retain(|part| !part.is_empty());
	terminal::warn(&report.join(", "));
	Ok(Outcome::passed_if(run.fault().is_none()))
}

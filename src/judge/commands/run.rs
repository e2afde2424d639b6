//! `judge run`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes};
use super::settings::{DEBUG, FILES};
use super::target;
use crate::judging::referee;
use crate::system::{files, process, terminal, Input, Output, Result};
use std::{path::Path, time::Duration};

const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "default: none");

pub const COMMAND: Command = Command {
	name: "run",
	summary: "Build a program if need be, and run it on a file or the terminal",
	operands: "NAME|SOURCE [FILE]",
	takes: Takes::Program,
	max_words: 2,
	options: &[&[DEBUG, FILES, TIME_LIMIT]],
	details: "All that it prints is shown. Its time and memory follow on stderr.",
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let mut problem = args.clone();
	let names = if args.program.is_some() { 0 } else { 1 };
	let file = match &problem.words.split_off(names.min(args.words.len()))[..] {
		[] => None,
		[file] if file == "-" => None,
		[file] => Some(file.clone()),
		[_, extra, ..] => return Err(format!("unexpected {extra:?}; give one file")),
	};
	let is_command = args.program.is_some() && target::source_place(args).is_none();
	let setup = if is_command { target::of_flags(args)? } else { target::single(&problem)? };
	let recipe = target::solution(&setup, args)?;
	let Some(program) = referee::prepare(&setup, &recipe)? else { return Ok(Outcome::Failed) };

	let path = file.as_ref().map_or(Path::new("/dev/stdin"), Path::new);
	if path.is_dir() {
		return Err(format!("{} is a folder; give one file", files::shown(path)));
	}
	let folder = setup.files.folder_for(path)?;
	let input = match (&setup.files.input, &file) {
		(Some(_), _) => Input::Text(""),
		(None, Some(_)) => Input::File(path),
		(None, None) => Input::Inherited,
	};
	let time_limit = if args.has(&TIME_LIMIT) { args.time_limit()? } else { Duration::MAX };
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

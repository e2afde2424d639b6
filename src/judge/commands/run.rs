//! `judge run`

use super::cli::{Args, Command, Outcome};
use crate::build::Recipe;
use crate::judging::batch::{self, Batch};
use crate::judging::exhibits::Detail;
use crate::judging::referee::Referee;
use crate::judging::setup::{Case, Setup};
use crate::judging::{admission, verdict::Verdict};
use crate::lookup::options::RUNNING;
use crate::lookup::Request;
use crate::system::flags::{opt, Opt};
use crate::system::named_files::RunInFolder;
use crate::system::{shown, terminal, Backup, Input, Limits, Output, Result};
use std::{ffi::OsString, path::Path};

const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "default: none");

pub const COMMAND: Command = Command {
	name: "run",
	summary: "Build a program if need be, and run it on a case, a file or the terminal",
	operands: "NAME|SOURCE [CASE|FILE]",
	takes_command: true,
	options: &[RUNNING, &[TIME_LIMIT]],
	details: "All that it prints is shown. Its time and memory follow on stderr.\n\
		With a file and an interactor, the two talk within the problem's limits, and all that\n\
		they say is shown.",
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
	let Batch { recipe, setup } =
		group.batch(Setup { tolerates_mixing: true, ..group.setup()? })?;
	if setup.interactor.is_some() && !paths.is_empty() {
		return converse(Setup { shows_dialogue: true, ..setup }, &recipe, input);
	}
	if setup.title.is_some() {
		terminal::warn(&setup.titled(recipe.to_string()));
	}
	let Ok(program) = admission::admit(&setup, &recipe, recipe.build())? else {
		return Ok(Outcome::Failed);
	};
	let time = args.flags.seconds(&TIME_LIMIT)?;
	let limits = Limits { time, bytes: None, ..setup.limits };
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

/// Runs the program with its interactor. The file is the interactor's, and the program never sees
/// it.
fn converse(setup: Setup, recipe: &Recipe, input: &Path) -> Result<Outcome> {
	setup.check_support()?;
	let backup = Backup::of(setup.backed_up.iter())?;
	let Ok(referee) = Referee::new(&setup, recipe, recipe.build(), &backup, &shown(input))? else {
		return Ok(Outcome::Failed);
	};
	let mut case = setup.cases.first().cloned().unwrap_or(Case::new(input, None));
	case.detail = Detail::Brief;
	match batch::judge(&referee, &case)?.verdict {
		Verdict::NotJudged => Err(format!("{} could not be judged", shown(input))),
		verdict => Ok(Outcome::passed_if(!verdict.is_failure())),
	}
}

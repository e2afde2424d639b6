//! `judge copy`: `forms` makes the file, `checks` judges it, and `advice` says how to submit it.
//! `saving` puts a text that is no file of the user's into `bin`.

mod advice;
mod checks;
mod forms;
mod saving;

use super::cli::{Args, Command, Outcome};
use crate::build::clippy::Fit;
use crate::build::language::{self, C, RUST};
use crate::lookup::{options::JUDGING, Request};
use crate::system::flags::{opt, switch, Opt};
use crate::system::{choose, clipboard, files, shown, terminal, Result};
use forms::Form;

const AS: Opt = opt("--as", "FORM", "rust (the default), simple, short, or c for UVa");
const JUDGE_HAS: Opt =
	opt("--judge-has", "CRATE,...", "the online judge has these, so leave them out");
const FORCE: Opt = switch("--force", "copy it even if the check fails");

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "[PROBLEM|DIR] [SOURCE]",
	takes_command: true,
	options: &[&[AS, JUDGE_HAS, FORCE], JUDGING],
	details: "Your own modules, crates and headers are put into the file, which must then compile alone\n\
		and pass its cases. As simple, it is src/simple/PROBLEM.rs. As short, it has no module\n\
		`fast`. As c, it is src/uva/PROBLEM.c, or else what `judge export` prints.\n\
		Uses pbcopy, wl-copy, xclip or clip.exe.",
	run,
	..Command::PLAIN
};

const OVERRULE: &str = "to copy it anyway, give --force (with make, FORCE=1)";

fn run(args: &Args) -> Result<Outcome> {
	let name = args.flags.text(&AS).unwrap_or("rust".into()).to_lowercase();
	let name = choose("form", Some(&name), ["rust", "simple", "short", "c"], |name| name)?;
	let languages = match name {
		"simple" => &[&RUST],
		"c" => &[&RUST, &C][..],
		_ => language::ALL,
	};
	let groups = Request { languages, ..args.request() }.groups_of_one()?;
	let problem = groups[0].problem()?;
	let setup = groups[0].setup()?;
	let form = Form::of(name, problem);
	let has = args.flags.text(&JUDGE_HAS);
	let has = has.map(|list| list.split(',').map(|name| name.trim().into()).collect());
	let paste = form.paste(problem, setup.judge, has)?;
	let file = &paste.file;
	let mut fit = Fit::Unchecked;
	let fault = match &paste.refusal {
		Some(reason) => Err(reason.clone()),
		None => checks::fault_of(file, form, &groups, &setup, &mut fit),
	};
	let mut path = file.source.path.clone();
	match (fault, args.flags.has(&FORCE)) {
		(Ok(None), _) => {}
		(Ok(Some(fault)), true) => terminal::warn(&format!("warning: {} {fault}", shown(&path))),
		(Err(reason), true) => {
			terminal::warn(&format!("warning: {} is unchecked: {reason}", shown(&path)))
		}
		(Ok(Some(fault)), false) => {
			say!("not copied: {} {fault}; {OVERRULE}", shown(&path));
			return Ok(Outcome::Failed);
		}
		(Err(reason), false) => return Err(format!("{reason}; {OVERRULE}")),
	}
	if form != Form::Simple && problem.is_untouched(problem.source().unwrap_or(&path)) {
		say!("note: {} is still the template's example", problem.name);
	}
	advice::describe(&paste);
	let text = &file.text.bytes;
	let outcome = match clipboard::copy(text) {
		Some(tool) => format!("{} is on the clipboard ({tool})", shown(&path)),
		None => {
			if files::read(&path).as_ref() != Ok(text) {
				path = saving::save_like(problem, &path, "_judged", text)?;
			}
			format!("no clipboard tool worked; copy this file yourself: {}", shown(&path))
		}
	};
	say!("{}", setup.titled(outcome));
	advice::conclude(file, &fit, &groups[0], setup.is_ours)?;
	Ok(Outcome::Passed)
}

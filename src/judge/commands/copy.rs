//! `judge copy`

use super::cli::{Args, Command, Outcome};
use crate::judging::batch::{judge_all, Batch};
use crate::judging::referee;
use crate::lookup::{self, options::JUDGING, Place, Request, Target};
use crate::system::flags::{opt, switch, Opt};
use crate::system::{choose, files, shown, terminal, with_path, Input, Output, Result};
use crate::toolchain::language::{self, flag, is_source, Flag, Language, C, RUST};
use crate::toolchain::{clipboard, export, forms, kept, BuildError, Recipe};
use std::{fs, path::PathBuf};

const AS: Opt = opt("--as", "FORM", "rust (the default), short, or c for UVa");
const FORCE: Opt = switch("--force", "copy it even if the check fails");

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "[PROBLEM|DIR] [SOURCE]",
	takes_command: true,
	options: &[&[AS, FORCE], JUDGING],
	details: "The file must compile alone and pass its cases. As short, it has no module `fast`.\n\
		As c, it is src/uva/PROBLEM.c, or else what `judge export` prints.\n\
		Uses pbcopy, wl-copy, xclip or clip.exe.",
	run,
	..Command::PLAIN
};

/// With the flags that every C source gets, these are UVa's.
const UVA_FLAGS: &[Flag] = &[flag("-pipe", &[]), flag("-ansi", &["-std"])];
const OVERRULE: &str = "to copy it anyway, give --force (with make, FORCE=1)";

fn run(args: &Args) -> Result<Outcome> {
	let form = args.flags.text(&AS).unwrap_or("rust".into()).to_lowercase();
	let form = choose("form", Some(&form), ["rust", "short", "c"], |name| name)?;
	let languages = if form == "c" { &[&RUST, &C] } else { language::ALL };
	let targets = lookup::resolve_one(&Request { languages, ..args.request() })?;
	let place = targets[0].place.clone()?;
	let recipe = match form {
		"short" => short_form(&place)?,
		"c" => c_form(&place)?,
		_ => as_it_stands(&place)?,
	};
	let mut path = recipe.path().to_path_buf();
	match (fault_of(&recipe, targets, &place), args.flags.has(&FORCE)) {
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
	let text = recipe.text.unwrap_or_default();
	if let Some(tool) = clipboard::copy(&text) {
		say!("{} is on the clipboard ({tool})", shown(&path));
		return Ok(Outcome::Passed);
	}
	if files::read(&path).as_ref() != Ok(&text) {
		path = save(
			&place,
			&format!("_judged.{}", path.extension().unwrap_or_default().to_string_lossy()),
			&text,
		)?;
	}
	say!("no clipboard tool worked; copy this file yourself: {}", shown(&path));
	Ok(Outcome::Passed)
}

/// What is wrong with the file, if anything.
fn fault_of(recipe: &Recipe, targets: Vec<Target>, place: &Place) -> Result<Option<String>> {
	let is_export = recipe.path() == place.base.join("bin").join(format!("{}.c", place.name));
	if is_export && !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
		return Err("only x86-64 Linux can check an export".into());
	}
	let built = recipe.build();
	if let Err(error @ BuildError::Refused(_)) = built.clone() {
		referee::compiled(built)?;
		return Ok(Some(format!("does not compile alone: {}", String::from(error))));
	}
	let setup = targets[0].setup.as_ref()?;
	if let (Some(flag), true) =
		(setup.built_in.and_then(|problem| problem.self_check), setup.is_ours)
	{
		let run = built?.with([flag]).run(Input::Text(""), Output::Discarded, setup.limits.time)?;
		if let Some(complaint) = run.complaint() {
			return Ok(Some(format!("{flag} {complaint}")));
		}
	}
	let targets =
		targets.into_iter().map(|target| Target { program: Ok(recipe.clone()), ..target });
	let mut batches: Vec<Batch> = lookup::batches(targets.collect())?;
	for batch in &mut batches {
		batch.setup.decodes = recipe.path() == place.uva_source();
	}
	Ok(if judge_all(&batches)? { None } else { Some("fails a case".into()) })
}

fn as_it_stands(place: &Place) -> Result<Recipe> {
	let source = place.source()?;
	Ok(Recipe::pasted(source, files::read(source)?))
}

fn short_form(place: &Place) -> Result<Recipe> {
	let source = place.source()?;
	if Language::of(source) != Some(&RUST) {
		return as_it_stands(place);
	}
	let text = forms::short(&fs::read_to_string(source).map_err(with_path(source))?);
	Ok(Recipe::pasted(&save(place, "_short.rs", text.as_bytes())?, text))
}

/// A C file that was written for UVa, or else the export. Either is also saved in `bin`.
fn c_form(place: &Place) -> Result<Recipe> {
	if place.source().is_ok_and(|source| Language::of(source) == Some(&C)) {
		return as_it_stands(place);
	}
	let written = place.uva_source();
	let is_written = is_source(&written) && (place.is_submission || place.sources.is_empty());
	let text =
		if is_written { files::read_text(&written)? } else { export::c_file(place.source()?)? };
	let saved = save(place, ".c", text.as_bytes())?;
	Ok(Recipe {
		flags: UVA_FLAGS,
		..Recipe::pasted(if is_written { &written } else { &saved }, text)
	})
}

/// Into the problem's `bin`. A hidden file holds a hash of what we wrote, so that we know whether
/// the user has written there since.
fn save(place: &Place, ending: &str, text: &[u8]) -> Result<PathBuf> {
	let path = place.base.join("bin").join(format!("{}{ending}", place.name));
	let record = path.with_file_name(format!(".{}{ending}.hash", place.name));
	if let Ok(held) = files::read(&path) {
		if held != text && files::read_text(&record) != Ok(kept::hash(&held[..]).to_string()) {
			say!("what {} held is kept as {}", shown(&path), shown(&files::set_aside(&path)?));
		}
	}
	files::write(&path, text)?;
	files::write(&record, kept::hash(text).to_string())?;
	Ok(path)
}

//! `judge copy`

use super::cli::{opt, switch, Args, Command, Opt, Outcome, Takes};
use super::settings::JUDGING;
use super::target;
use super::test::{judge_all, mention_downloads, Batch};
use crate::judging::{referee, setup::Setup};
use crate::system::{choose, files, shown, terminal, with_path, Input, Output, Result};
use crate::toolchain::language::{flag, is_source, Flag, Language, C, RUST};
use crate::toolchain::places::{self, Place};
use crate::toolchain::{clipboard, export, forms, BuildError, Recipe};
use std::fs;

const AS: Opt = opt("--as", "FORM", "rust (the default), short, or c for UVa");
const FORCE: Opt = switch("--force", "copy it even if the check fails");

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "[PROBLEM|DIR] [SOURCE]",
	takes: Takes::Program,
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
	let form = args.text(&AS).unwrap_or("rust".into()).to_lowercase();
	let form = choose("form", Some(&form), ["rust", "short", "c"], |name| name)?;
	let setup = mention_downloads(target::single(args)?);
	let place = match (target::source_place(args), &args.program, &setup.place) {
		(Some(place), ..) => place,
		(None, None, Some(place)) => place.clone(),
		_ => return Err("name the source to copy".into()),
	};
	let recipe = match form {
		"short" => short_form(&place)?,
		"c" => c_form(&place)?,
		_ => places::pasted(&place.source)?,
	};
	let path = recipe.path().to_path_buf();
	match (fault_of(recipe, setup, &place), args.has(&FORCE)) {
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
	match clipboard::copy(&path) {
		Some(tool) => say!("{} is on the clipboard ({tool})", shown(&path)),
		None => say!("no clipboard tool worked; copy this file yourself: {}", shown(&path)),
	}
	Ok(Outcome::Passed)
}

/// What is wrong with the file, if anything.
fn fault_of(recipe: Recipe, setup: Setup, place: &Place) -> Result<Option<String>> {
	let is_c_for_uva = recipe.path() == place.uva_source();
	let is_export = !is_c_for_uva && recipe.path() == place.made(".c");
	if is_export && !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
		return Err("only x86-64 Linux can check an export".into());
	}
	let built = recipe.build();
	if let Err(error @ BuildError::Refused(_)) = built.clone() {
		referee::compiled(built)?;
		return Ok(Some(format!("does not compile alone: {}", String::from(error))));
	}
	if let (Some(flag), true) =
		(setup.built_in.and_then(|problem| problem.self_check), place.is_checkouts())
	{
		let run = built?.with([flag]).run(Input::Text(""), Output::Discarded, setup.limits.time)?;
		if let Some(complaint) = run.complaint() {
			return Ok(Some(format!("{flag} {complaint}")));
		}
	}
	let batch = Batch { decodes: is_c_for_uva, ..Batch::new(recipe, setup)? };
	match judge_all(&[batch])? {
		Outcome::Passed => Ok(None),
		Outcome::Failed => Ok(Some("fails a case".into())),
	}
}

fn short_form(place: &Place) -> Result<Recipe> {
	if Language::of(&place.source) != Some(&RUST) {
		return places::pasted(&place.source);
	}
	let text = forms::short(&fs::read_to_string(&place.source).map_err(with_path(&place.source))?);
	let path = place.made("_short.rs");
	files::write(&path, &text)?;
	Ok(Recipe::pasted(&path, text))
}

/// A C file that was written for UVa, or else the export. Either is also saved in `bin`.
fn c_form(place: &Place) -> Result<Recipe> {
	if Language::of(&place.source) == Some(&C) {
		return places::pasted(&place.source);
	}
	let written = place.uva_source();
	let is_written = is_source(&written) && (place.is_checkouts() || !place.source.exists());
	let text =
		if is_written { files::read_text(&written)? } else { export::c_file(&place.source)? };
	let saved = place.made(".c");
	files::write(&saved, &text)?;
	Ok(Recipe {
		flags: UVA_FLAGS,
		..Recipe::pasted(if is_written { &written } else { &saved }, text)
	})
}

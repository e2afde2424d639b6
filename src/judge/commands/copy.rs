//! `judge copy`

use super::cli::{Args, Command, Outcome};
use crate::judging::batch::{judge_all, Batch};
use crate::judging::referee;
use crate::lookup::{self, options::JUDGING, workspace, Place, Request, Target};
use crate::system::flags::{opt, switch, Opt};
use crate::system::{choose, files, shown, terminal, Input, Output, Result};
use crate::toolchain::language::{self, is_source, Language, Site, C, RUST};
use crate::toolchain::{cache, clipboard, export, forms, inline, template, BuildError, Recipe};
use std::path::{Path, PathBuf};

const AS: Opt = opt("--as", "FORM", "rust (the default), simple, short, or c for UVa");
const FORCE: Opt = switch("--force", "copy it even if the check fails");

pub const COMMAND: Command = Command {
	name: "copy",
	summary: "Check a submission, then put it on the clipboard",
	operands: "[PROBLEM|DIR] [SOURCE]",
	takes_command: true,
	options: &[&[AS, FORCE], JUDGING],
	details: "Your own modules and headers are put into the file, which must then compile alone\n\
		and pass its cases. As simple, it is src/simple/PROBLEM.rs. As short, it has no module\n\
		`fast`. As c, it is src/uva/PROBLEM.c, or else what `judge export` prints.\n\
		Uses pbcopy, wl-copy, xclip or clip.exe.",
	run,
	..Command::PLAIN
};

const OVERRULE: &str = "to copy it anyway, give --force (with make, FORCE=1)";

fn run(args: &Args) -> Result<Outcome> {
	let form = args.flags.text(&AS).unwrap_or("rust".into()).to_lowercase();
	let form = choose("form", Some(&form), ["rust", "simple", "short", "c"], |name| name)?;
	let languages = match form {
		"simple" => &[&RUST],
		"c" => &[&RUST, &C][..],
		_ => language::ALL,
	};
	let targets = lookup::resolve_one(&Request { languages, ..args.request() })?;
	let place = targets[0].place.clone()?;
	let mut recipe = match form {
		"simple" => simple_form(&place)?,
		"short" => short_form(&place)?,
		"c" => c_form(&place)?,
		_ => whole_form(&place)?,
	};
	if let (Ok(setup), Site::Usual) = (&targets[0].setup, recipe.site) {
		recipe.site = setup.site;
	}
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
	let templates = workspace::templates();
	if form != "simple"
		&& template::is_untouched(place.source().unwrap_or(&path), templates.as_deref())
	{
		say!("note: {} is still the template's example", place.name);
	}
	let text = recipe.text.unwrap_or_default();
	if let Some(tool) = clipboard::copy(&text) {
		say!("{} is on the clipboard ({tool})", shown(&path));
		return Ok(Outcome::Passed);
	}
	if files::read(&path).as_ref() != Ok(&text) {
		path = save(&place, &like(&path, "_judged"), &text)?;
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
	let built = Recipe { shows_warnings: !is_export, ..recipe.clone() }.build();
	if let Err(error @ BuildError::Refused(_)) = built.clone() {
		referee::compiled(built)?;
		return Ok(Some(format!("does not compile alone: {}", String::from(error))));
	}
	let setup = targets[0].setup.as_ref()?;
	if let (Some(flag), true) =
		(setup.built_in.and_then(|problem| problem.self_check), setup.is_ours)
	{
		let run = built?.with([flag]).run(Input::Empty, Output::Discarded, setup.limits.time)?;
		if let Some(complaint) = run.complaint() {
			return Ok(Some(format!("{flag} {complaint}")));
		}
	}
	let targets =
		targets.into_iter().map(|target| Target { program: Ok(recipe.clone()), ..target });
	let mut batches: Vec<Batch> = lookup::batches(targets.collect())?;
	let for_plain_text = [place.other_form("uva", "c"), place.other_form("simple", "rs")];
	for batch in &mut batches {
		batch.setup.decodes = for_plain_text.iter().any(|path| path == recipe.path());
	}
	Ok(if judge_all(&batches)? { None } else { Some("fails a case".into()) })
}

/// With the user's own files in it. If there are any it is saved, since messages give its lines.
fn whole_form(place: &Place) -> Result<Recipe> {
	let source = place.source()?;
	let text = inline::whole(source)?;
	if files::read(source)? == text {
		return Ok(Recipe::pasted(source, text));
	}
	Ok(Recipe::pasted(&save(place, &like(source, "_inlined"), &text)?, text))
}

fn simple_form(place: &Place) -> Result<Recipe> {
	let source = place.other_form("simple", "rs");
	if !source.is_file() {
		return Err(format!("{} has no simple form: there is no {}", place.name, shown(&source)));
	}
	Ok(Recipe::pasted(&source, files::read(&source)?))
}

fn short_form(place: &Place) -> Result<Recipe> {
	let source = place.source()?;
	if Language::of(source) != Some(&RUST) {
		return whole_form(place);
	}
	let text = forms::short(&inline::text(source)?);
	Ok(Recipe::pasted(&save(place, "_short.rs", text.as_bytes())?, text))
}

/// A C file that was written for UVa, or else the export. Either is also saved in `bin`.
fn c_form(place: &Place) -> Result<Recipe> {
	if place.source().is_ok_and(|source| Language::of(source) == Some(&C)) {
		return whole_form(place);
	}
	let written = place.other_form("uva", "c");
	let is_written = is_source(&written) && (place.is_submission || place.sources.is_empty());
	let text =
		if is_written { files::read_text(&written)? } else { export::c_file(place.source()?)? };
	let saved = save(place, ".c", text.as_bytes())?;
	Ok(Recipe {
		site: Site::Uva,
		..Recipe::pasted(if is_written { &written } else { &saved }, text)
	})
}

/// The end of a name: `mark`, and then the extension of `source`.
fn like(source: &Path, mark: &str) -> String {
	format!("{mark}.{}", source.extension().unwrap_or_default().to_string_lossy())
}

/// Into the problem's `bin`. A hidden file holds a hash of what we wrote, so that we know whether
/// the user has written there since.
fn save(place: &Place, ending: &str, text: &[u8]) -> Result<PathBuf> {
	let path = place.base.join("bin").join(format!("{}{ending}", place.name));
	let record = path.with_file_name(format!(".{}{ending}.hash", place.name));
	if let Ok(held) = files::read(&path) {
		if held != text && files::read_text(&record) != Ok(cache::hash(&held[..]).to_string()) {
			say!("what {} held is kept as {}", shown(&path), shown(&files::set_aside(&path)?));
		}
	}
	files::write(&path, text)?;
	files::write(&record, cache::hash(text).to_string())?;
	Ok(path)
}

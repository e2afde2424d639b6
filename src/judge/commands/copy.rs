//! `judge copy`

use super::cli::{Args, Command, Outcome};
use crate::build::language::{self, is_source, Language, Site, C, RUST};
use crate::build::{cache, BuildError, Recipe};
use crate::export::{self, forms};
use crate::judging::batch::judge_all;
use crate::judging::referee;
use crate::lookup::{self, options::JUDGING, workspace, Group, Problem, Request};
use crate::paste::{self, Destination, Paste};
use crate::syntax::Text;
use crate::system::flags::{opt, switch, Opt};
use crate::system::{choose, clipboard, files, shown, terminal, Input, Output, Result};
use crate::template::{self, mixing};
use std::path::{Path, PathBuf};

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

#[derive(Clone, Copy, PartialEq)]
enum Form {
	Whole,
	Simple,
	Short,
	/// A C file that was written for UVa.
	Uva,
	Export,
}

impl Form {
	fn of(name: &str, problem: &Problem) -> Form {
		let language = problem.source().ok().and_then(Language::of);
		let is_ours = problem.is_submission || problem.sources.is_empty();
		match name {
			"simple" => Form::Simple,
			"short" if language == Some(&RUST) => Form::Short,
			"c" if language == Some(&C) => Form::Whole,
			"c" if is_ours && is_source(&problem.other_form("uva", "c")) => Form::Uva,
			"c" => Form::Export,
			_ => Form::Whole,
		}
	}
}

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
	let form = Form::of(name, problem);
	let site = if matches!(form, Form::Uva | Form::Export) { Site::Uva } else { groups[0].site() };
	let has = args
		.flags
		.text(&JUDGE_HAS)
		.map(|list| Vec::from_iter(list.split(',').map(|it| it.trim().into())));
	let (paste, exported) = match file_of(form, problem, site, has.as_deref()) {
		Ok(made) => made,
		// A judge may have the header that could not be put in.
		Err(reason) if form == Form::Whole => {
			let source = problem.source()?;
			let recipe = Recipe::pasted(source, files::read(source)?);
			(Paste { refusal: Some(reason), ..Paste::of(recipe) }, None)
		}
		Err(reason) => return Err(reason),
	};
	let Paste { recipe, refusal, left_out, editions } = paste;
	let fault = match refusal {
		Some(reason) => Err(reason),
		None => fault_of(&recipe, exported.as_ref(), form, &groups),
	};
	let mut path = recipe.path().to_path_buf();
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
	let templates = workspace::templates();
	if form != Form::Simple
		&& template::is_untouched(problem.source().unwrap_or(&path), templates.as_deref())
	{
		say!("note: {} is still the template's example", problem.name);
	}
	if !left_out.is_empty() {
		say!("left out, for the online judge to supply: {}", left_out.join(", "));
	}
	if editions.contains(&"2021") {
		say!("the online judge may use edition {}", editions.join(" or "));
	} else if !editions.is_empty() {
		terminal::warn(&format!(
			"note: the online judge must offer {}, since edition 2021 would not do",
			editions.join(" or ")
		));
	}
	let text = recipe.bytes();
	say!("the file has {} bytes", text.len());
	let judges = paste::judges_that_refuse(text.len());
	if !judges.is_empty() {
		terminal::warn(&format!(
			"warning: {} bytes are too many for {}",
			text.len(),
			judges.join(", ")
		));
	}
	if let Some(tool) = clipboard::copy(text) {
		say!("{} is on the clipboard ({tool})", shown(&path));
		return Ok(Outcome::Passed);
	}
	if files::read(&path).as_deref() != Ok(text) {
		path = save(problem, &like(&path, "_judged"), text)?;
	}
	say!("no clipboard tool worked; copy this file yourself: {}", shown(&path));
	Ok(Outcome::Passed)
}

/// What is wrong with the file, if anything. `exported` is the Rust that it was made from.
fn fault_of(
	recipe: &Recipe,
	exported: Option<&Recipe>,
	form: Form,
	groups: &[Group],
) -> Result<Option<String>> {
	let is_export = form == Form::Export;
	if is_export && !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
		return Err("only x86-64 Linux can check an export".into());
	}
	let built = recipe.build();
	if let Err(error @ BuildError::Refused(_)) = built.clone() {
		referee::compiled(built)?;
		return Ok(Some(format!("does not compile alone: {}", String::from(error))));
	}
	if form == Form::Whole {
		if let Some(fault) = paste::difference_from_source(recipe, groups[0].problem()?.source()?)?
		{
			return Ok(Some(fault));
		}
	}
	if let Some(fault) = mixing::fault(exported.unwrap_or(recipe))? {
		return Ok(Some(format!("mixes the template with std: {fault}")));
	}
	let setup = groups[0].setup()?;
	if let (Some(flag), true) =
		(setup.built_in.and_then(|problem| problem.self_check), setup.is_ours)
	{
		let run = built?.with([flag]).run(Input::Empty, Output::Discarded, setup.limits.time)?;
		if let Some(complaint) = run.complaint() {
			return Ok(Some(format!("{flag} {complaint}")));
		}
	}
	let on_trial = Recipe { is_on_trial: !is_export, ..recipe.clone() };
	let mut batches = lookup::batches(groups, |_| Ok(on_trial.clone()))?;
	for batch in &mut batches {
		batch.setup.checks_max_tests = true;
		batch.setup.decodes = matches!(form, Form::Simple | Form::Uva);
	}
	Ok(if judge_all(&batches)? { None } else { Some("fails a case".into()) })
}

/// Also returns the Rust of an export. A text that is no file of the user's is saved, so that it
/// can be read, and copied by hand.
fn file_of(
	form: Form,
	problem: &Problem,
	site: Site,
	has: Option<&[String]>,
) -> Result<(Paste, Option<Recipe>)> {
	let one_file = || {
		paste::of(Recipe { site, ..Recipe::at(problem.source()?) }, Destination::OnlineJudge(has))
	};
	let of_file =
		|path: &Path, text: Vec<u8>| Paste::of(Recipe { site, ..Recipe::pasted(path, text) });
	let paste = match form {
		Form::Whole => {
			let mut paste = one_file()?;
			let recipe = &mut paste.recipe;
			if files::read(recipe.path())? != recipe.bytes() {
				recipe.program.path =
					save(problem, &like(recipe.path(), "_inlined"), recipe.bytes())?.into();
			}
			paste
		}
		Form::Simple => {
			let source = problem.other_form("simple", "rs");
			if !source.is_file() {
				let name = &problem.name;
				return Err(format!(
					"{name} has no simple form: there is no {}; for its own source, leave out --as",
					shown(&source)
				));
			}
			of_file(&source, files::read(&source)?)
		}
		Form::Short => {
			let mut paste = one_file()?;
			let text = forms::short(&paste.recipe.rust_text()?);
			paste.recipe.program.path = save(problem, "_short.rs", text.as_bytes())?.into();
			paste.recipe.text = Some(Text::source(paste.recipe.path())?);
			paste
		}
		Form::Uva => {
			let source = problem.other_form("uva", "c");
			let text = files::read_text(&source)?.into_bytes();
			save(problem, ".c", &text)?;
			of_file(&source, text)
		}
		Form::Export => {
			let source = export::source(problem.source()?)?;
			let text = export::c_file(&source)?.into_bytes();
			return Ok((of_file(&save(problem, ".c", &text)?, text), Some(source)));
		}
	};
	Ok((paste, None))
}

/// The end of a name: `mark`, and then the extension of `source`.
fn like(source: &Path, mark: &str) -> String {
	format!("{mark}.{}", source.extension().unwrap_or_default().to_string_lossy())
}

/// Into the problem's `bin`. A hidden file holds a hash of what we wrote, so that we know whether
/// the user has written there since.
fn save(problem: &Problem, ending: &str, text: &[u8]) -> Result<PathBuf> {
	let path = problem.base.join("bin").join(format!("{}{ending}", problem.name));
	let record = path.with_file_name(format!(".{}{ending}.hash", problem.name));
	if let Ok(held) = files::read(&path) {
		if held != text && files::read_text(&record) != Ok(cache::hash(&held[..]).to_string()) {
			say!("what {} held is kept as {}", shown(&path), shown(&files::set_aside(&path)?));
		}
	}
	files::write(&path, text)?;
	files::write(&record, cache::hash(text).to_string())?;
	Ok(path)
}

//! `judge copy`

use super::cli::{Args, Command, Outcome};
use crate::build::language::{self, is_source, Language, C, CPP, RUST};
use crate::build::online::{self, Edition, OnlineJudge};
use crate::build::{cache, compiler, package, BuildError, OneFile, Recipe, Source};
use crate::export;
use crate::judging::batch::{self, Remedy};
use crate::judging::{mixing, referee};
use crate::lookup::{self, options::JUDGING, Group, Problem, Request};
use crate::paste::{self, forms, Paste};
use crate::syntax::Text;
use crate::system::flags::{opt, switch, Opt};
use crate::system::{choose, clipboard, files, shown, terminal, Input, Output, Result};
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
const NEWEST_EDITION: Edition = 2024;
/// The first rustc that has it is 1.85.
const HAS_NEWEST_EDITION: u32 = 85;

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
	let judge = groups[0].setup()?.judge;
	let has = args
		.flags
		.text(&JUDGE_HAS)
		.map(|list| Vec::from_iter(list.split(',').map(|it| it.trim().into())));
	let (Paste { file, refusal, left_out }, exported) =
		file_of(form, problem, judge, has.as_deref())?;
	let fault = match refusal {
		Some(reason) => Err(reason),
		None => fault_of(&file, exported, form, &groups),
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
	if !left_out.is_empty() {
		say!("left out, for the online judge to supply: {}", left_out.join(", "));
	}
	let text = &file.text.bytes;
	say!("the file has {} bytes", text.len());
	if !file.source.judge.is_named() {
		describe_usual_build(&file)?;
	}
	if let Some(tool) = clipboard::copy(text) {
		say!(
			"{}",
			groups[0].setup()?.titled(format!("{} is on the clipboard ({tool})", shown(&path)))
		);
	} else {
		if files::read(&path).as_ref() != Ok(text) {
			path = save(problem, &like(&path, "_judged"), text)?;
		}
		say!("no clipboard tool worked; copy this file yourself: {}", shown(&path));
	}
	if file.source.judge.is_named() {
		say!("{}", how_to_submit(&file.source));
	}
	Ok(Outcome::Passed)
}

/// With no judge named, a pass is a promise only for a judge that builds as we did.
fn describe_usual_build(file: &OneFile) -> Result<()> {
	let size = file.text.bytes.len();
	let judges = online::that_refuse(size);
	if !judges.is_empty() {
		terminal::warn(&format!("warning: {size} bytes are too many for {}", judges.join(", ")));
	}
	let source = &file.source;
	if *source.language != RUST {
		return Ok(());
	}
	say!(
		"it was judged in edition {}; to build it as your judge does, give --for JUDGE",
		source.edition
	);
	let version = || source.rustc_release().as_deref().and_then(compiler::minor_version);
	let is_lone = source.linkage.is_none() && source.edition < NEWEST_EDITION;
	if is_lone
		&& version() >= Some(HAS_NEWEST_EDITION)
		&& file.in_edition(NEWEST_EDITION).check(&[])?.has_failed()
	{
		say!("note: it does not compile in edition {NEWEST_EDITION}, which is all that AtCoder offers");
	}
	Ok(())
}

fn how_to_submit(source: &Source) -> String {
	let judge = source.judge;
	let opening = format!("on {}, select", judge.title);
	if *source.language == C && judge.c_standard.is_some() {
		return format!("{opening} ANSI C");
	} else if *source.language == CPP {
		let standard = if judge.cpp_standard == online::USUAL.cpp_standard { 20 } else { 23 };
		return format!("{opening} C++ (this was judged as C++{standard})");
	} else if *source.language != RUST {
		return format!("{opening} {}", source.language.title);
	}
	let mut advice = format!("{opening} Rust {}", source.edition);
	if judge.editions.is_empty() {
		advice = format!(
			"{opening} Rust (its edition is unknown, and this was judged in {})",
			source.edition
		);
	}
	if let (Some(theirs), Some(ours)) = (judge.rustc, source.rustc_release()) {
		if compiler::minor_version(theirs) < compiler::minor_version(&ours) {
			advice += &format!("; its rustc is {theirs}, and this was judged with {ours}");
		}
	}
	advice
}

/// What is wrong with the file, if anything. `exported` is the Rust that it was made from.
fn fault_of(
	file: &OneFile,
	exported: Option<OneFile>,
	form: Form,
	groups: &[Group],
) -> Result<Option<String>> {
	let is_export = form == Form::Export;
	if is_export && !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
		return Err("only x86-64 Linux can check an export".into());
	}
	let judge = file.source.judge;
	if *file.source.language == RUST && !judge.takes_rust {
		return Err(format!("{} takes no Rust, so give --as c (with make, AS=c)", judge.title));
	}
	let size = online::sent_size(&file.text.bytes);
	if let Some(limit) = judge.limit.filter(|&limit| size > limit) {
		let title = judge.title;
		return Ok(Some(format!(
			"has {size} bytes, with two for each line end, and {title} takes {limit}"
		)));
	}
	let recipe = Recipe::Text(file.clone()).changed(|source| source.is_on_trial = false);
	let built = recipe.build();
	if let Err(error @ BuildError::Refused(_)) = built.clone() {
		referee::compiled(built)?;
		return Ok(Some(format!("does not compile alone: {}", String::from(error))));
	}
	if form == Form::Whole {
		if let Some(fault) = paste::difference_from_source(file, groups[0].problem()?.source()?)? {
			return Ok(Some(fault));
		}
	}
	if let Some(fault) = mixing::fault(&exported.map_or(recipe.clone(), Recipe::Text))? {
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
	let on_trial = recipe.changed(|source| source.is_on_trial = !is_export);
	let mut batches = lookup::batches(groups, |_, _| Ok(on_trial.clone()))?;
	for batch in &mut batches {
		batch.setup.checks_max_tests = true;
		batch.setup.decodes = matches!(form, Form::Simple | Form::Uva);
	}
	let batch::Outcome::Failed(remedy) = batch::judge_all(&batches)? else { return Ok(None) };
	let hint = match (remedy, groups[0].folder_for_settings()) {
		(Some(Remedy::Flag(flag)), Some(folder)) => {
			format!("; if the statement allows, put {flag} into {}", shown(&folder.join("options")))
		}
		(Some(Remedy::AnyAnswer), Some(folder)) => {
			format!(
				"; if several answers are right, give --any-answer or put it into {}, or save a checker as {}",
				shown(&folder.join("options")),
				shown(&folder.join("check.*"))
			)
		}
		_ => String::new(),
	};
	Ok(Some(format!("fails a case{hint}")))
}

/// Also returns the Rust of an export. A text that is no file of the user's is saved, so that it
/// can be read, and copied by hand.
fn file_of(
	form: Form,
	problem: &Problem,
	judge: Option<&'static OnlineJudge>,
	has: Option<&[String]>,
) -> Result<(Paste, Option<OneFile>)> {
	let judge = match judge {
		Some(judge) if judge.is_named() => judge,
		_ if matches!(form, Form::Uva | Form::Export) => &online::UVA,
		other => other.unwrap_or(&online::USUAL),
	};
	let of_file = |path: &Path, language, text: Vec<u8>| {
		let source = Source { judge, is_alone: true, ..Source::at(path, language) };
		Paste::of(Source { edition: source.editions()[0], ..source }.with_text(text))
	};
	let paste = match form {
		Form::Whole => {
			let mut paste = one_file(problem, judge, has)?;
			let OneFile { source, text } = &mut paste.file;
			if files::read(&source.path)? != text.bytes {
				source.path = save(problem, &like(&source.path, "_inlined"), &text.bytes)?;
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
			of_file(&source, &RUST, files::read(&source)?)
		}
		Form::Short => {
			let mut paste = one_file(problem, judge, has)?;
			let text = forms::short(&paste.file.rust_text()?);
			paste.file.source.path = save(problem, "_short.rs", text.as_bytes())?;
			paste.file.text = Text::source(&paste.file.source.path)?;
			paste
		}
		Form::Uva => {
			let source = problem.other_form("uva", "c");
			let text = files::read_text(&source)?.into_bytes();
			save(problem, ".c", &text)?;
			of_file(&source, &C, text)
		}
		Form::Export => {
			let source = export::source(problem.source()?)?;
			let text = export::c_file(&source)?.into_bytes();
			return Ok((of_file(&save(problem, ".c", &text)?, &C, text), Some(source)));
		}
	};
	Ok((paste, None))
}

/// The problem's source with its library, as small as its judge needs.
fn one_file(
	problem: &Problem,
	judge: &'static OnlineJudge,
	has: Option<&[String]>,
) -> Result<Paste> {
	let path = problem.source()?;
	let language = Language::of(path).ok_or(format!("{} is no source", shown(path)))?;
	let source = Source {
		judge,
		is_alone: problem.is_submission,
		is_on_trial: true,
		..Source::at(path, language)
	};
	let mut paste = match paste::for_judge(source.clone(), has) {
		Ok(paste) => paste,
		// A judge may have the header that could not be put in.
		Err(reason) => {
			Paste { refusal: Some(reason), ..Paste::of(source.with_text(files::read(path)?)) }
		}
	};
	if paste::shrink(&mut paste.file) {
		say!(
			"the source's own comments are left out, since with them it is too long for {}",
			paste.file.source.judge.title
		);
	}
	Ok(paste)
}

/// The end of a name: `mark`, and then the extension of `source`.
fn like(source: &Path, mark: &str) -> String {
	format!("{mark}.{}", source.extension().unwrap_or_default().to_string_lossy())
}

/// Into the problem's `bin`. A hidden file holds a hash of what we wrote, so that we know whether
/// the user has written there since.
fn save(problem: &Problem, ending: &str, text: &[u8]) -> Result<PathBuf> {
	// In `src/bin`, cargo would take it for a program.
	let root = package::root_of(&problem.base)
		.filter(|root| files::absolute(&problem.base).starts_with(root.join("src")));
	let base = root.map_or(problem.base.clone(), |root| files::nearby(&root));
	let path = base.join("bin").join(format!("{}{ending}", problem.name));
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

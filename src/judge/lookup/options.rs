//! The flags that say how to judge, whether they are typed or kept with a problem's cases.

use super::packages;
use super::settings::{Settings, HELPERS};
use crate::build::language::is_source;
use crate::build::{online, Recipe};
use crate::judging::compare::Comparison;
use crate::judging::setup::{Check, Helper, Setup};
use crate::starting::{heading::Heading, Brief};
use crate::system::flags::{opt, switch, Flags, Opt};
use crate::system::named_files::NamedFiles;
use crate::system::{files, shown, terminal::MEGABYTE, Result};
use std::path::{Path, PathBuf};

pub const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "for one run of a program").or("3");
pub const TOKENS: Opt = switch("--tokens", "compare word by word, whatever the whitespace");
pub const TOLERANCE: Opt = opt("--tolerance", "EPS", "--tokens, with this error in numbers");
const IGNORE_CASE: Opt =
	switch("--ignore-case", "take YES for Yes, however else they are compared");
pub const ANY_ANSWER: Opt =
	switch("--any-answer", "several answers are right: show each output, and check none");
pub const CHECKER: Opt = opt("--checker", "PROGRAM", "is given INPUT OUTPUT ANSWER; 0 accepts");
pub const INTERACTOR: Opt =
	opt("--interactor", "PROGRAM", "talks to the program; called as a checker is");
pub const BRUTE: Opt = opt("--brute", "PROGRAM", "gives the answer where there is no answer file");
pub const GEN: Opt = opt("--gen", "PROGRAM", "prints an input; its argument is the seed");
pub const FILES: Opt =
	opt("--files", "IN,OUT", "the program reads and writes files of these names");
pub const MEMORY_LIMIT: Opt =
	opt("--memory-limit", "MB", "on peak resident memory (default: none)");
pub const FOR: Opt = opt("--for", "JUDGE", "build as that online judge does, such as codeforces");
pub const DEBUG: Opt = switch("--debug", "build with overflow checks, or with sanitizers");

/// The flags that every command which gives verdicts takes.
pub const JUDGING: &[Opt] = &[
	TOKENS,
	TOLERANCE,
	IGNORE_CASE,
	ANY_ANSWER,
	CHECKER,
	INTERACTOR,
	BRUTE,
	FILES,
	TIME_LIMIT,
	MEMORY_LIMIT,
	FOR,
];

/// The flags that `judge run` shares with those commands.
pub const RUNNING: &[Opt] = &[DEBUG, FOR, FILES, INTERACTOR];

/// The flags that an options file may hold.
const SAVED: &[Opt] =
	&[TOKENS, TOLERANCE, IGNORE_CASE, ANY_ANSWER, FILES, TIME_LIMIT, MEMORY_LIMIT, FOR];
/// The flag for each kind of helper, in the order of `HELPERS`.
const HELPER_FLAGS: [Opt; 4] = [CHECKER, INTERACTOR, BRUTE, GEN];

fn lay_over(
	settings: &Settings,
	setup: &mut Setup,
	source: Option<&Path>,
	typed: &Flags,
) -> Result<()> {
	if let Some((format, marker)) = &settings.package {
		packages::read(&settings.folder, *format, marker, source, setup);
		return Ok(());
	}
	let file = settings.folder.join("options");
	let located = |why: String| format!("{}: {why}", shown(&file));
	let text = if settings.has_options { files::read_text(&file)? } else { String::new() };
	let mut saved = parse(&text).map_err(located)?;
	add_helpers(&mut saved, &settings.helpers, typed)?;
	apply(setup, &saved).map_err(located)
}

/// A note for programs among the cases that the judge has no use for. A misnamed checker could mean
/// a false AC.
pub fn note_on_unused(programs: &[&PathBuf]) -> Option<String> {
	const NAMED: usize = 4;
	let mut names: Vec<String> = programs.iter().take(NAMED).map(|path| shown(path)).collect();
	if programs.is_empty() {
		return None;
	} else if programs.len() > NAMED {
		names.push(format!("and {} more", programs.len() - NAMED));
	}
	let roles = HELPERS.map(|stem| format!("{stem}.*")).join(", ");
	Some(format!("not used: {}. The names that count are {roles}, as a source that the judge builds or an executable", names.join(", ")))
}

/// What the chosen settings say, with the typed flags laid over them.
pub fn setup(settings: &[Settings], source: Option<&Path>, typed: &Flags) -> Result<Setup> {
	let mut setup = Setup::default();
	for each in settings.iter().rev() {
		lay_over(each, &mut setup, source, typed)?;
	}
	apply(&mut setup, typed)?;
	if typed.has(&IGNORE_CASE) && setup.checker().is_some() {
		return Err("a checker takes no --ignore-case; add --tokens to compare without it".into());
	}
	match &setup.check {
		Check::Compare(comparison) => setup.notes.extend(comparison.note_on_tolerance()),
		Check::AnyAnswer => setup.may_go_unchecked = true,
		Check::Checker(_) => {}
	}
	Ok(setup)
}

/// The flags in a folder's `options`. It has none if the file is missing or faulty.
pub fn saved_in(folder: &Path) -> Flags {
	files::read_text(&folder.join("options")).and_then(|text| parse(&text)).unwrap_or_default()
}

pub fn brief_in(folder: &Path) -> Brief {
	let text = files::read_text(&folder.join("options")).unwrap_or_default();
	// A fault in the options is reported when the problem is judged.
	let flags = parse(&text).unwrap_or_default();
	let mut setup = Setup::default();
	let _ = apply(&mut setup, &flags);
	let judge = flags.text(&FOR).and_then(|name| online::named(&name).ok());
	Brief { heading: Heading::in_options(&text), files: setup.files, judge }
}

fn parse(text: &str) -> Result<Flags> {
	let mut flags = Flags::default();
	let lines = text.lines().flat_map(|line| line.split('#').next());
	let mut words = lines.flat_map(str::split_whitespace);
	while let Some(word) = words.next() {
		flags.read(word, &mut words, SAVED)?;
	}
	Ok(flags)
}

/// Adds a folder's helpers as the flags that they stand for. A helper that `typed` overrules is not
/// looked at.
fn add_helpers(flags: &mut Flags, helpers: &[PathBuf], typed: &Flags) -> Result<()> {
	for (stem, option) in HELPERS.iter().zip(&HELPER_FLAGS).filter(|(_, option)| !typed.has(option))
	{
		let mut found = helpers.to_vec();
		found.retain(|path| path.file_stem() == Some(stem.as_ref()));
		// Beside a source, an executable is most likely an old build of it.
		if found.iter().any(|path| is_source(path)) {
			found.retain(|path| is_source(path));
		}
		match &found[..] {
			[] => {}
			[path] => flags.set(option, path.into()),
			[one, ..] => return Err(format!("{} is not the only {stem}.*", shown(one))),
		}
	}
	Ok(())
}

/// Lays flags over a setup. Any flag for comparing but `--ignore-case` replaces the whole comparison.
fn apply(setup: &mut Setup, flags: &Flags) -> Result<()> {
	let tolerance = flags.number(&TOLERANCE, 0.0..=1e9)?;
	if let Some(checker) = helper(flags, &CHECKER) {
		setup.check = Check::Checker(checker.into());
	} else if flags.has(&ANY_ANSWER) {
		setup.check = Check::AnyAnswer;
	} else if let Some(error) = tolerance {
		setup.check = Check::Compare(Comparison::tolerance(error));
	} else if flags.has(&TOKENS) {
		setup.check = Check::Compare(Comparison::tokens());
	}
	if let (Check::Compare(comparison), true) = (&mut setup.check, flags.has(&IGNORE_CASE)) {
		comparison.ignores_case = true;
	}
	if [&CHECKER, &ANY_ANSWER, &TOLERANCE, &TOKENS].iter().any(|option| flags.has(option)) {
		setup.notes.extend(setup.unsupported.take().map(|reason| format!("overruled: {reason}")));
	}
	setup.interactor = helper(flags, &INTERACTOR).or(setup.interactor.take());
	setup.brute = helper(flags, &BRUTE).or(setup.brute.take());
	setup.generator = helper(flags, &GEN).or(setup.generator.take());
	if let Some(names) = flags.text(&FILES) {
		let (input, output) =
			names.split_once(',').ok_or("--files takes two names, as in in.txt,out.txt")?;
		setup.files = NamedFiles::new(input, output)?;
	}
	if let Some(name) = flags.text(&FOR) {
		setup.judge = Some(online::named(&name)?);
	}
	if flags.has(&TIME_LIMIT) {
		setup.limits.time = flags.seconds(&TIME_LIMIT)?;
		setup.is_time_guessed = false;
	}
	if let Some(megabytes) = flags.number(&MEMORY_LIMIT, 1.0..=1e7)? {
		setup.limits.bytes = Some((megabytes * MEGABYTE as f64) as u64);
	} else if flags.has(&DEBUG) {
		// A sanitizer's own memory would be counted against the program.
		setup.limits.bytes = None;
	}
	Ok(())
}

fn helper(flags: &Flags, option: &Opt) -> Option<Helper> {
	let path = Path::new(flags.value(option)?);
	// A bare name that is no file here is looked for on the PATH.
	let folder = if path.is_file() && path.components().count() == 1 { "." } else { "" };
	Some(Helper::users(Recipe::at(&Path::new(folder).join(path))))
}

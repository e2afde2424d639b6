//! The flags that say how to judge, whether they are typed or kept with a problem's cases.

use super::cli::{opt, switch, Args, Command, Opt, TIME_LIMIT};
use crate::judging::cases;
use crate::judging::compare::Comparison;
use crate::judging::setup::{Check, Helper, NamedFiles, Setup};
use crate::system::{files, os, shown, terminal::MEGABYTE, Result};
use crate::toolchain::{language::is_source, Recipe};
use std::path::{Path, PathBuf};

pub const TOKENS: Opt = switch("--tokens", "compare word by word, whatever the whitespace");
pub const TOLERANCE: Opt = opt("--tolerance", "EPS", "--tokens, with this error in numbers");
pub const CHECKER: Opt = opt("--checker", "PROGRAM", "is given INPUT OUTPUT ANSWER; 0 accepts");
pub const INTERACTOR: Opt =
	opt("--interactor", "PROGRAM", "talks to the program; called as a checker is");
const BRUTE: Opt = opt("--brute", "PROGRAM", "gives the answer where there is no answer file");
pub const GEN: Opt = opt("--gen", "PROGRAM", "prints an input; its argument is the seed");
pub const FILES: Opt =
	opt("--files", "IN,OUT", "the program reads and writes files of these names");
pub const MEMORY_LIMIT: Opt =
	opt("--memory-limit", "MB", "on peak resident memory (default: none)");
pub const DEBUG: Opt = switch("--debug", "build with overflow checks, or with sanitizers");

/// What every command that gives verdicts takes.
pub const JUDGING: &[Opt] =
	&[TOKENS, TOLERANCE, CHECKER, INTERACTOR, BRUTE, FILES, TIME_LIMIT, MEMORY_LIMIT];

/// What an options file may hold.
const SAVED: Command = Command {
	options: &[&[TOKENS, TOLERANCE, FILES, TIME_LIMIT, MEMORY_LIMIT]],
	max_words: 0,
	..Command::PLAIN
};
/// Each kind of helper that a folder may hold, by its name without the extension.
const HELPERS: [(&str, Opt); 4] =
	[("check", CHECKER), ("interact", INTERACTOR), ("brute", BRUTE), ("gen", GEN)];

/// Whether a folder says anything about how its cases are judged.
pub fn are_in(folder: &Path) -> bool {
	folder.join("options").is_file()
		|| HELPERS.iter().any(|(stem, _)| !helpers(folder, stem).is_empty())
}

/// Takes in a folder's `options`, and its helpers as the flags that they stand for. Those that
/// `typed` overrules are not looked at.
pub fn apply_saved(setup: &mut Setup, folder: &Path, typed: &Args) -> Result<()> {
	let file = folder.join("options");
	let located = |why: String| format!("{}: {why}", shown(&file));
	let mut saved = Args::default();
	if file.is_file() {
		let text = files::read_text(&file)?;
		let lines = text.lines().flat_map(|line| line.split('#').next());
		let words = Vec::from_iter(lines.flat_map(str::split_whitespace).map(Into::into));
		saved = SAVED.parse(&words).map_err(located)?;
	}
	for (stem, option) in HELPERS.iter().filter(|(_, option)| !typed.has(option)) {
		match &helpers(folder, stem)[..] {
			[] => {}
			[path] => saved.options.push((option.name, path.into())),
			[one, ..] => return Err(format!("{} is not the only {stem}.*", shown(one))),
		}
	}
	apply(setup, &saved).map_err(located)
}

fn helpers(folder: &Path, stem: &str) -> Vec<PathBuf> {
	let mut found = files::in_folder(folder);
	found.retain(|path| path.file_stem() == Some(stem.as_ref()) && path.is_file());
	// Beside a source, an executable is most likely an old build of it.
	if found.iter().any(|path| is_source(path)) {
		found.retain(|path| is_source(path));
	}
	let is_program = |path: &Path| {
		is_source(path)
			|| os::is_executable(path)
			|| files::start_of(path, 2) == b"#!"
			|| path.extension().is_some_and(|each| each == "sh" || each == "exe")
	};
	found.retain(|path| is_program(path) && !cases::looks_like_case(path));
	found
}

/// Lays flags over a setup. Any flag for comparing replaces the whole comparison.
pub fn apply(setup: &mut Setup, args: &Args) -> Result<()> {
	let tolerance = args.number(&TOLERANCE, 0.0..=1e9)?;
	if let Some(checker) = helper(args, &CHECKER) {
		setup.check = Check::Checker(checker.into());
	} else if let Some(error) = tolerance {
		setup.check = Check::Compare(Comparison::tolerance(error));
	} else if args.has(&TOKENS) {
		setup.check = Check::Compare(Comparison::tokens());
	}
	setup.interactor = helper(args, &INTERACTOR).or(setup.interactor.take());
	setup.brute = helper(args, &BRUTE).or(setup.brute.take());
	setup.generator = helper(args, &GEN).or(setup.generator.take());
	if let Some(names) = args.text(&FILES) {
		let (input, output) =
			names.split_once(',').ok_or("--files takes two names, as in in.txt,out.txt")?;
		setup.files = NamedFiles::new(input, output)?;
	}
	if args.has(&TIME_LIMIT) {
		setup.limits.time = args.time_limit()?;
	}
	if let Some(megabytes) = args.number(&MEMORY_LIMIT, 1.0..=1e7)? {
		setup.limits.bytes = Some((megabytes * MEGABYTE as f64) as u64);
	} else if args.has(&DEBUG) {
		// A sanitizer's own memory would be blamed on the program.
		setup.limits.bytes = None;
	}
	Ok(())
}

fn helper(args: &Args, option: &Opt) -> Option<Helper> {
	let path = Path::new(args.value(option)?);
	// A bare name that is no file here is looked for on the PATH.
	let folder = if path.is_file() && path.components().count() == 1 { "." } else { "" };
	Some(Helper::users(Recipe::at(&Path::new(folder).join(path))))
}

//! How a problem is judged: by the flags given, and else by what its `testdata` folder holds.

use super::cli::{opt, switch, Args, Command, Opt, TIME_LIMIT};
use crate::judging::{cases, compare::Comparison, verdict::Standard};
use crate::problems;
use crate::system::{files, shown, Program, Result};
use crate::toolchain::{build, checkout};
use std::path::{Path, PathBuf};

pub const TOKENS: Opt = switch("--tokens", "compare word by word, whatever the whitespace");
pub const TOLERANCE: Opt = opt("--tolerance", "EPS", "--tokens, with this error in numbers");
pub const CHECKER: Opt = opt("--checker", "PROGRAM", "is given INPUT OUTPUT ANSWER; 0 accepts");
pub const BRUTE: Opt = opt("--brute", "PROGRAM", "gives the answer where there is no answer file");

/// What an options file may hold.
const SAVED: Command = Command { options: &[TOKENS, TOLERANCE, TIME_LIMIT], ..Command::PLAIN };

/// `own` names the problem whose folder has a say. The brute force is built only if `needs_brute`.
pub fn standard(args: &Args, own: Option<&str>, needs_brute: bool) -> Result<Standard> {
	let (mut args, file) = (args.clone(), own.map(|name| checkout::testdata(name).join("options")));
	if let Some(file) = file.filter(|file| file.exists()) {
		let (text, located) = (files::read_text(&file)?, |why| format!("{}: {why}", shown(&file)));
		let lines = text.lines().flat_map(|line| line.split('#').next());
		let words = Vec::from_iter(lines.flat_map(str::split_whitespace).map(Into::into));
		let saved = Command { max_words: 0, ..SAVED }.parse(&words).map_err(located)?;
		comparison(&saved).and(saved.time_limit()).map_err(located)?;
		args.options.splice(..0, saved.options);
	}
	Ok(Standard {
		problem: own.and_then(problems::find),
		comparison: comparison(&args)?,
		checker: helper(&args, &CHECKER, own, "check")?,
		brute: if needs_brute { helper(&args, &BRUTE, own, "brute")? } else { None },
		time_limit: args.time_limit()?,
	})
}

fn comparison(args: &Args) -> Result<Comparison> {
	let exact = if args.has(&TOKENS) { Comparison::Tokens } else { Comparison::Strict };
	Ok(args.number(&TOLERANCE, 0.0..=1e9)?.map_or(exact, Comparison::Tolerance))
}

/// The program that `option` names, or else the problem's own `stem.*`, ready to run.
pub fn helper(args: &Args, option: &Opt, own: Option<&str>, stem: &str) -> Result<Option<Program>> {
	let listing = own.into_iter().flat_map(|name| checkout::testdata(name).read_dir()).flatten();
	let mut found: Vec<PathBuf> = listing.flatten().map(|entry| entry.path()).collect();
	found.retain(|path| path.file_stem() == Some(stem.as_ref()) && path.is_file());
	// Beside a source, an executable is most likely an old build of it.
	let has_source = found.iter().any(|path| build::is_source(path));
	found.retain(|path| build::is_source(path) || !(has_source || cases::role(path).is_some()));
	let path = match (args.value(option).map(Path::new), &found[..]) {
		(Some(path), _) if path.is_file() => Path::new(".").join(path),
		(Some(path), _) => path.into(),
		(None, []) => return Ok(None),
		(None, [path]) => path.clone(),
		(None, [one, ..]) => return Err(format!("{} is not the only {stem}.*", shown(one))),
	};
	build::helper(&Program::at(path)).map(Some)
}

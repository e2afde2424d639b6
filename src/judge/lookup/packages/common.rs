//! What the formats of packages have in common.

use crate::build::{language::is_source, Recipe};
use crate::judging::setup::{Case, Helper, Protocol, Setup};
use crate::lookup::cases;
use crate::system::{shown, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const NO_POINTS: &str =
	"this problem is scored: each test is judged, but no points are worked out";

pub fn testlib(source: &Path, headers: PathBuf) -> Result<Helper> {
	if !is_source(source) {
		return Err(format!("{} is missing, or is not in Rust, C, C++ or Python", shown(source)));
	}
	let recipe = Recipe::at(source).changed(|source| source.include = Some(headers));
	Ok(Helper::packaged(recipe, Protocol::Testlib))
}

/// The cases under these paths. A package's tests all have answers, so one without is faulty.
pub fn cases_in(mut paths: Vec<PathBuf>) -> Vec<Case> {
	paths.retain(|path| path.exists());
	let mut cases = cases::find(&paths).cases;
	for case in cases.iter_mut().filter(|case| case.answer.is_none()) {
		case.fault.get_or_insert("it has no answer file".into());
	}
	cases
}

/// The value of a key from a file of `key = value` lines, without its quotes or its comment.
pub fn assigned<'a>(text: &'a str, key: &str) -> Option<&'a str> {
	let mut pairs = text.lines().filter_map(|line| line.split(['#', ';']).next()?.split_once('='));
	let (_, value) = pairs.rfind(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
	Some(value.trim().trim_matches(['\'', '"']).trim()).filter(|value| !value.is_empty())
}

pub fn number(word: &str) -> Result<f64> {
	match word.trim().parse() {
		Ok(number) if (0.0..1e15).contains(&number) => Ok(number),
		_ => Err(format!("{word:?} is no number that fits here")),
	}
}

pub fn set_time_limit(setup: &mut Setup, seconds: f64) -> Result<()> {
	if !(0.001..=86_400.0).contains(&seconds) {
		return Err(format!("a time limit of {seconds} s is not supported"));
	}
	setup.limits.time = Duration::from_secs_f64(seconds);
	setup.is_time_guessed = false;
	Ok(())
}

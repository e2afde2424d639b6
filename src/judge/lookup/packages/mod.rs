//! Reads problem packages. Whatever can change a verdict is honoured, or refused by name.

mod kattis;
mod library_checker;
mod polygon;
mod yaml;

use super::cases;
use super::layouts::Format;
use crate::judging::setup::{Case, Helper, Protocol, Setup};
use crate::system::{shown, Result};
use crate::toolchain::{language::is_source, Recipe};
use std::path::{Path, PathBuf};
use std::time::Duration;

const NO_POINTS: &str = "this problem is scored: each test is judged, but no points are worked out";

/// For judging `source`, if the program is one. What cannot be done is noted, for a flag to overrule.
pub fn read(
	folder: &Path,
	format: Format,
	marker: &Path,
	source: Option<&Path>,
	setup: &mut Setup,
) {
	setup.is_time_guessed = true;
	let outcome = match format {
		Format::Kattis => kattis::read(folder, source, setup),
		Format::Polygon => polygon::read(folder, setup),
		Format::LibraryChecker => library_checker::read(folder, setup),
	};
	setup.unsupported = outcome.err().map(|reason| format!("{}: {reason}", shown(marker)));
}

fn testlib(source: &Path, headers: PathBuf) -> Result<Helper> {
	if !is_source(source) {
		return Err(format!("{} is missing, or is not in Rust, C, C++ or Python", shown(source)));
	}
	Ok(Helper::packaged(Recipe { include: Some(headers), ..Recipe::at(source) }, Protocol::Testlib))
}

/// A package's tests all have answers.
fn cases_in(mut paths: Vec<PathBuf>) -> Vec<Case> {
	paths.retain(|path| path.exists());
	let mut cases = cases::find(&paths).cases;
	for case in cases.iter_mut().filter(|case| case.answer.is_none()) {
		case.fault.get_or_insert("it has no answer file".into());
	}
	cases
}

/// From a file of `key = value` lines, without its quotes or its comment.
fn assigned<'a>(text: &'a str, key: &str) -> Option<&'a str> {
	let mut pairs = text.lines().filter_map(|line| line.split(['#', ';']).next()?.split_once('='));
	let (_, value) = pairs.rfind(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
	Some(value.trim().trim_matches(['\'', '"']).trim()).filter(|value| !value.is_empty())
}

fn number(word: &str) -> Result<f64> {
	match word.trim().parse() {
		Ok(number) if (0.0..1e15).contains(&number) => Ok(number),
		_ => Err(format!("{word:?} is no number that fits here")),
	}
}

fn set_time_limit(setup: &mut Setup, seconds: f64) -> Result<()> {
	if !(0.001..=86_400.0).contains(&seconds) {
		return Err(format!("a time limit of {seconds} s is not supported"));
	}
	setup.limits.time = Duration::from_secs_f64(seconds);
	setup.is_time_guessed = false;
	Ok(())
}

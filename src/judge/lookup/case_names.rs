//! The short names by which a command picks one of a problem's cases, as in `judge test a 1`.

use crate::judging::setup::Case;
use crate::system::{shown, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// How many cases a message lists.
const LISTED: usize = 10;

/// The input of the case that `word` means. That is the case whose file has this name, with or
/// without its ending; or else `sample-WORD`; or else the one whose name ends in this number.
pub fn find(cases: &[Case], word: &str) -> Result<PathBuf> {
	let sample = format!("sample-{word}");
	let number: Option<u64> = word.parse().ok();
	let rules: [&dyn Fn(&Path) -> bool; 3] = [
		&|input| stem(input) == word || input.ends_with(word),
		&|input| stem(input) == sample,
		&|input| number.is_some() && last_number(&stem(input)) == number,
	];
	for fits in rules {
		let mut inputs = cases.iter().map(|case| &case.input).filter(|input| fits(input));
		match (inputs.next(), inputs.next()) {
			(Some(input), None) => return Ok(input.clone()),
			(Some(one), Some(other)) => {
				let (one, other) = (shown(one), shown(other));
				return Err(format!("{word} could be {one} or {other}; name the file itself"));
			}
			_ => {}
		}
	}
	let mut names: Vec<String> = cases.iter().take(LISTED).map(|case| stem(&case.input)).collect();
	if cases.len() > LISTED {
		names.push(format!("and {} more", cases.len() - LISTED));
	}
	let choice = if names.is_empty() { "none".into() } else { names.join(", ") };
	Err(format!(
		"{} is no problem, source, case or package; the cases here are: {choice}",
		shown(word.as_ref())
	))
}

/// For each input, the name that `find` takes for it. An input is left out if it shares its name
/// with another, or if a command would take that name for a path or a flag.
pub fn of(cases: &[Case]) -> HashMap<&Path, String> {
	let mut by_name: HashMap<String, Vec<&Path>> = HashMap::new();
	for case in cases {
		by_name.entry(stem(&case.input)).or_default().push(&case.input);
	}
	by_name.retain(|name, inputs| {
		inputs.len() == 1 && !Path::new(name).exists() && !name.starts_with('-')
	});
	by_name.into_iter().map(|(name, inputs)| (inputs[0], name)).collect()
}

fn stem(input: &Path) -> String {
	input.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn last_number(name: &str) -> Option<u64> {
	name.rsplit(|each: char| !each.is_ascii_digit()).next()?.parse().ok()
}

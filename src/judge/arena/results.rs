//! The file that `judge arena --save` writes and `--compare` reads: a line for each pair of games,
//! with the opponent, the pair's first seed, and how many of the two A won.

use crate::system::{files, shown, Result};
use std::{collections::HashMap, path::Path};

/// An opponent, and a seed.
pub type Pair = (String, u64);

pub fn read(path: &Path) -> Result<HashMap<Pair, usize>> {
	let mut results = HashMap::new();
	for (index, line) in files::read_text(path)?.lines().enumerate() {
		if line.trim().is_empty() {
			continue;
		}
		let is_new =
			parse(line.trim_end()).is_some_and(|(pair, wins)| results.insert(pair, wins).is_none());
		if !is_new {
			return Err(format!(
				"{}: line {} is damaged: expected an opponent, a new even seed, and 0, 1 or 2 wins",
				shown(path),
				index + 1
			));
		}
	}
	Ok(results)
}

fn parse(line: &str) -> Option<(Pair, usize)> {
	let (rest, wins) = line.rsplit_once(' ')?;
	let (opponent, seed) = rest.rsplit_once(' ')?;
	match (seed.parse::<u64>(), wins.parse()) {
		(Ok(seed), Ok(wins @ 0..=2)) if seed % 2 == 0 => Some(((opponent.into(), seed), wins)),
		_ => None,
	}
}

pub fn write(path: &Path, results: impl Iterator<Item = (Pair, usize)>) -> Result<()> {
	let lines = results.map(|((opponent, seed), wins)| format!("{opponent} {seed} {wins}\n"));
	files::write(path, lines.collect::<String>())
}

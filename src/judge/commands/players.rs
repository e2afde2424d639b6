//! The Battleship players that a command line names.

use super::cli::Args;
use crate::problems::battleship::partners::{
	Group, Partner, FIELD, HELD_OUT, PARTNERS, STRONG, TUNING,
};
use crate::problems::battleship::player::{is_bot_edited, Player, CROWD, OURS};
use crate::system::{choose, terminal, Program, Result};
use crate::toolchain::build;
use std::ffi::OsString;
use std::path::{self, Path};

const YOURS: &str = "yours";

/// The part of `--help` that the Battleship commands share.
pub fn help() -> String {
	let about =
		"\nA player is `ours`, an executable or a source, `yours` for the `-- COMMAND...` (the\n\
		first player unless you place it), `crowd` for a new opponent in each pair of games, or a\n\
		sparring partner:";
	let row = |row: &[Partner]| Vec::from_iter(row.iter().map(|each| each.name)).join(" ");
	PARTNERS.chunks(5).fold(about.into(), |text, names| text + "\n  " + &row(names))
}

/// The players that the command line names, with groups spelled out. There is always one.
pub fn from_args(args: &Args) -> Result<Vec<Player>> {
	let mut words = args.words.clone();
	if args.program.is_some() && !words.iter().any(|word| word == YOURS) {
		words.insert(0, YOURS.into());
	} else if words.is_empty() {
		words.push(OURS.into());
	}
	let mut players = Vec::new();
	let time_limit = args.time_limit()?;
	for word in &words {
		let name = terminal::escaped(&word.to_string_lossy());
		let program = if name == YOURS {
			build::helper(args.program.as_ref().ok_or("`yours` needs a `-- COMMAND...`")?)?
		} else if name.contains(path::is_separator) || build::is_source(word.as_ref()) {
			build::helper(&Program::at(word))?
		} else if name == OURS && is_bot_edited() {
			terminal::warn("the bot has changed, so it plays as a program; `make` speeds that up");
			build::submission("battleship")?
		} else {
			players.extend(built_in(&name)?);
			continue;
		};
		players.push(Player::Program { name, program: anchored(&program), time_limit });
	}
	Ok(players)
}

pub fn built_in(name: &str) -> Result<Vec<Player>> {
	let members = |groups: &[Group]| {
		PARTNERS.iter().filter(|each| groups.contains(&each.group)).map(Player::Partner).collect()
	};
	let choices = [(OURS, vec![Player::Ours]), (CROWD, vec![Player::Crowd])]
		.into_iter()
		.chain([FIELD, TUNING, HELD_OUT, STRONG].map(|pool| (pool.name, members(pool.groups))))
		.chain(PARTNERS.iter().map(|each| (each.name, vec![Player::Partner(each)])));
	Ok(choose("player", Some(name), choices, |choice| choice.0)?.1)
}

/// A program plays in a folder of its own, so the words that name files here become absolute.
fn anchored(program: &Program) -> Program {
	let anchor = |word: &OsString, may_be_bare: bool| {
		let (path, text) = (Path::new(word), word.to_string_lossy());
		let is_path = (text.contains(path::is_separator) || text == ".") && path.exists();
		match path::absolute(path) {
			Ok(absolute) if is_path || (may_be_bare && path.is_file()) => absolute.into(),
			_ => word.clone(),
		}
	};
	let mut anchored = program.clone();
	anchored.path = anchor(&program.path, false);
	anchored.arguments.iter_mut().for_each(|word| *word = anchor(word, true));
	anchored
}

//! The Battleship players that a command line names.

use super::cli::Args;
use crate::problems::battleship::partners::{Group, FIELD, HELD_OUT, PARTNERS, TUNING};
use crate::problems::battleship::player::{edited_source, Player, CROWD, OURS};
use crate::system::error::{self, Result};
use crate::system::{leftovers::Scratch, process::Program, terminal};
use crate::toolchain::build;
use std::ffi::OsString;
use std::path::{self, Path};

const YOURS: &str = "yours";

/// The part of `--help` that the Battleship commands share.
pub fn help() -> String {
	let names: Vec<String> = PARTNERS
		.chunks(5)
		.map(|row| row.iter().map(|each| format!(" {}", each.name)).collect())
		.collect();
	format!(
        "A player is `{OURS}`, the path of an executable, `{YOURS}` for the `-- COMMAND...` (which is the\n\
         first player unless you place it), `{CROWD}` for a new opponent in each pair of games, or\n\
         a sparring partner:\n {}",
        names.join("\n ")
    )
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
	for word in &words {
		let name = word.to_string_lossy().into_owned();
		let time_limit = args.time_limit()?;
		if name == YOURS {
			let program = args.program.as_ref().ok_or("`yours` needs a `-- COMMAND...`")?;
			players.push(Player::Program { name, program: anchored(program), time_limit });
		} else if name.contains(path::is_separator) {
			players.push(Player::Program {
				name,
				program: anchored(&Program::at(word.as_ref())),
				time_limit,
			});
		} else if let Some(source) = edited_source().filter(|_| name == OURS) {
			terminal::warn("the bot has changed, so it plays as a program; `make` speeds that up");
			let program = build::rust("battleship", &source, &Scratch::new()?)?;
			players.push(Player::Program { name, program, time_limit });
		} else {
			players.extend(built_in(&name)?);
		}
	}
	Ok(players)
}

pub fn built_in(name: &str) -> Result<Vec<Player>> {
	let members = |groups: &[Group]| {
		PARTNERS.iter().filter(|each| groups.contains(&each.group)).map(Player::Partner).collect()
	};
	let choices = [(OURS, vec![Player::Ours]), (CROWD, vec![Player::Crowd])]
		.into_iter()
		.chain([FIELD, TUNING, HELD_OUT].map(|(name, groups)| (name, members(groups))))
		.chain(PARTNERS.iter().map(|each| (each.name, vec![Player::Partner(each)])));
	Ok(error::choose("player", Some(name), choices, |choice| choice.0)?.1)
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
	let arguments = program.arguments.iter().map(|word| anchor(word, true)).collect();
	Program { path: anchor(&program.path, false), arguments, ..program.clone() }
}

//! The Battleship players that a command line names.

use super::cli::Args;
use crate::arena::partners::{Partner, Purpose, FIELD, HELD_OUT, PARTNERS, STRONG, TUNING};
use crate::arena::player::{Player, CROWD, OURS, OUR_SOURCE};
use crate::build::{language::is_source, Aim, Recipe};
use crate::lookup::{options::TIME_LIMIT, Problem};
use crate::paste;
use crate::system::{choose, files, terminal, Result};
use std::path;

const YOURS: &str = "yours";

/// The part of `--help` that the Battleship commands share.
pub fn help() -> String {
	let about =
		"\nA player is `ours`, an executable or a source, `yours` for the `-- COMMAND...` (the\n\
		first player unless you place it), `crowd` for a new opponent in each pair of games, or a\n\
		sparring partner:";
	let row = |row: &[Partner]| Vec::from_iter(row.iter().map(|each| each.name)).join(" ");
	PARTNERS.chunks(4).fold(about.into(), |text, names| text + "\n  " + &row(names))
}

/// The players that the command line names, with groups spelled out. There is always one.
pub fn from_args(args: &Args) -> Result<Vec<Player>> {
	let mut words = args.words.clone();
	if args.command.is_some() && !words.iter().any(|word| word == YOURS) {
		words.insert(0, YOURS.into());
	} else if words.is_empty() {
		words.push(OURS.into());
	}
	let mut players = Vec::new();
	let time_limit = args.flags.seconds(&TIME_LIMIT)?;
	for word in &words {
		let name = terminal::escaped(&word.to_string_lossy());
		let recipe = if name == YOURS {
			Recipe::of(args.command.clone().ok_or("`yours` needs a `-- COMMAND...`")?)
		} else if name.contains(path::is_separator) || is_source(word.as_ref()) {
			Recipe::at(word.as_ref())
		} else if name == OURS && is_bot_edited(args) {
			terminal::warn("the bot has changed, so it plays as a program; `make` speeds that up");
			Problem::submission(&args.workspace, "battleship").recipe()?
		} else {
			players.extend(built_in(&name)?);
			continue;
		};
		players.push(Player::Program {
			name,
			program: paste::to_run(recipe.settled(&Aim::Local)?)?.build_helper()?.confined(&[]),
			time_limit,
		});
	}
	Ok(players)
}

/// Whether the bot's source is no longer what the judge has compiled in.
pub fn is_bot_edited(args: &Args) -> bool {
	let source = args.workspace.submission("battleship");
	source.is_some_and(|path| !files::read(&path).is_ok_and(|text| text == OUR_SOURCE.as_bytes()))
}

pub fn built_in(name: &str) -> Result<Vec<Player>> {
	let members = |purposes: &[Purpose]| {
		PARTNERS
			.iter()
			.filter(|each| purposes.contains(&each.purpose))
			.map(Player::Partner)
			.collect()
	};
	let choices = [(OURS, vec![Player::Ours]), (CROWD, vec![Player::Crowd])]
		.into_iter()
		.chain([FIELD, TUNING, HELD_OUT, STRONG].map(|pool| (pool.name, members(pool.purposes))))
		.chain(PARTNERS.iter().map(|each| (each.name, vec![Player::Partner(each)])));
	let (_, players) = choose("player", Some(name), choices, |(name, _)| name)?;
	Ok(players)
}

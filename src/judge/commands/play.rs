//! `judge play`

use super::cli::{Args, Command, Outcome};
use super::players;
use crate::arena::draw;
use crate::arena::player::{self, Player, Reply};
use crate::arena::referee::Game;
use crate::lookup::options::TIME_LIMIT;
use crate::problems::battleship::rules::{cell_name, Fleet, View, OPEN};
use crate::system::flags::{opt, switch, Opt};
use crate::system::{choose, files, rng, shown, terminal, Result};
use std::{path::Path, time::Duration};

const SEED: Opt = opt("--seed", "N", "replay a game (default: a new one)");
const MOVES: Opt = switch("--moves", "draw every move (the default on a terminal)");
const END: Opt = switch("--end", "draw just the end (the default elsewhere)");
const DELAY: Opt = opt("--delay", "MS", "between moves on a terminal").or("150");
const HEAT: Opt = switch("--heat", "draw our bot's heat map beside its latest shot");
const BOARD: Opt = opt("--board", "FILE", "no game: the heat map and shot for this board");
const AT: Opt = opt("--at", "MOVE", "print only the board that A gets for this shot");
const SIDE: Opt = opt("--side", "A|B", "whose board --at prints");
pub const FLEETS: Opt = opt("--fleets", "FILE", "B's fleets: INIT lines, or one fleet a line");

pub const COMMAND: Command = Command {
	name: "play",
	summary: "Draw one game of Battleship, or explain one shot",
	operands: "[A [B]] [-- COMMAND...]",
	takes_command: true,
	max_words: 2,
	options: &[&[SEED, MOVES, END, DELAY, HEAT, BOARD, AT, SIDE, FLEETS, TIME_LIMIT]],
	details: "By default, ours plays density.",
	list: players::help,
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let seed = args.flags.number(&SEED, 0..=u64::MAX)?.unwrap_or_else(rng::fresh_seed);
	if (args.flags.has(&HEAT) || args.flags.has(&BOARD)) && players::is_bot_edited(args) {
		return Err("src/bin/battleship.rs has changed; run make to get its heat map".into());
	}
	let delay = Duration::from_millis(args.flags.setting(&DELAY, 0..=60_000)?);
	if let Some(path) = args.flags.value(&BOARD) {
		if !args.words.is_empty() || args.command.is_some() {
			return Err("--board explains our bot's shot, and takes no players".into());
		}
		return explain(path.as_ref(), seed);
	}
	let mut players = players::from_args(args)?;
	if players.len() == 1 {
		players.extend(players::built_in("density")?);
	}
	let [one, other] = &players[..] else {
		return Err("a game has two players; for more, use `judge arena`".into());
	};
	let players = [one, other];
	let ours = players.iter().position(|player| matches!(player, Player::Ours));
	if args.flags.has(&HEAT) && ours.is_none() {
		return Err("--heat needs `ours` among the players".into());
	}

	let game = Game::play(players, &fleets_for_b(args)?, seed)?;
	if args.flags.has(&AT) {
		return print_board(&game, args);
	}
	let names = [("A", one), ("B", other)]
		.map(|(side, player)| format!("{side} {}", terminal::end_of(player.name(), 19)));
	say!("{} against {}, seed {seed}; {} moves first", names[0], names[1], names[game.first]);
	if let Some(fleets) = game.fleets {
		let heat_side = if args.flags.has(&HEAT) { ours } else { None };
		let replay = draw::Replay { game: &game, fleets, names: &names, heat_side };
		let shows_moves =
			!args.flags.has(&END) && (args.flags.has(&MOVES) || terminal::is_interactive());
		replay.draw(if shows_moves { 0 } else { game.turns }, delay)?;
	}
	let winner = &names[game.winner];
	let loser = &names[1 - game.winner];
	match &game.forfeit {
		Some(fault) => say!("{winner} wins: {loser} forfeits at {fault}"),
		None => say!("{winner} wins in {} shots", game.attacks[game.winner].shots.len()),
	}
	Ok(Outcome::passed_if(game.forfeit.is_none()))
}

/// The fleets in the file that `FLEETS` names, if that flag is given.
pub fn fleets_for_b(args: &Args) -> Result<Vec<Fleet>> {
	let Some(path) = args.flags.value(&FLEETS).map(Path::new) else { return Ok(Vec::new()) };
	match Fleet::parse_all(&files::read_text(path)?) {
		Ok(fleets) if fleets.is_empty() => Err(format!("{} holds no fleet", shown(path))),
		parsed => parsed.map_err(|fault| format!("{}: {fault}", shown(path))),
	}
}

/// Prints a bot's input and nothing else, so that it can go into a file or a pipe.
fn print_board(game: &Game, args: &Args) -> Result<Outcome> {
	let letter = args.flags.text(&SIDE).unwrap_or("A".into()).to_uppercase();
	let (_, side) = choose("side", Some(&letter), [("A", 0), ("B", 1)], |(letter, _)| letter)?;
	let fleets = game.fleets.ok_or("the game ended before its first shot")?;
	let attack = &game.attacks[side];
	let index = args.flags.number(&AT, 1..=attack.seeds.len())?.unwrap_or(1) - 1;
	say!("{}", View::after(&attack.shots[..index], &fleets[1 - side]));
	let shot = attack.shots.get(index).map_or("no legal cell".into(), |&cell| cell_name(cell));
	let seed = attack.seeds[index];
	terminal::warn(&format!("{letter} fired at {shot}; that move's seed is {seed}"));
	Ok(Outcome::Passed)
}

fn explain(path: &Path, seed: u64) -> Result<Outcome> {
	let located = |reason: String| format!("{}: {reason}", shown(path));
	let view = View::parse(&crate::problems::read_input(path)?).map_err(located)?;
	view.cells(OPEN).next().ok_or_else(|| located("the board has no open cell".into()))?;
	let shot = match Player::Ours.sit()?.ask(Some(&view), seed, &|text| view.parse_shot(text))? {
		Reply::Move(cell) => cell,
		Reply::Forfeit(fault) => return Err(located(fault)),
	};
	let title = format!("ours fires at {}", cell_name(shot));
	let Ok(heat) = player::heat(&view) else {
		say!("{title}; no fleet fits this board, so there is no heat map");
		return Ok(Outcome::Passed);
	};
	say!("{}", draw::side_by_side(&[draw::heat_map(&title, &view, &heat, shot)]).join("\n"));
	say!("{}", draw::HEAT_LEGEND);
	if view.cells(OPEN).any(|cell| heat[cell] > heat[shot] + 0.005) {
		say!("It passes over hotter cells to seek short ships, space its shots or stay unpredictable.");
	}
	Ok(Outcome::Passed)
}

//! `judge play`

use crate::cli::{Args, Command, Opt, Outcome, TIME_LIMIT};
use crate::game::draw;
use crate::game::player::{self, Player};
use crate::game::referee::Game;
use crate::game::rules::{cell_name, Cell, Fleet, View, OPEN};
use crate::{project, rng, terminal, Result};
use std::path::Path;
use std::time::Duration;

const SEED: Opt = Opt { name: "--seed", value: "N", help: "replay a game (default: a new one)" };
const MOVES: Opt =
	Opt { name: "--moves", value: "", help: "draw every move (the default on a terminal)" };
const END: Opt =
	Opt { name: "--end", value: "", help: "draw just the end (the default elsewhere)" };
const DELAY: Opt =
	Opt { name: "--delay", value: "MS", help: "between moves on a terminal (default 150)" };
const HEAT: Opt =
	Opt { name: "--heat", value: "", help: "draw our bot's heat map beside its latest shot" };
const BOARD: Opt =
	Opt { name: "--board", value: "FILE", help: "no game: the heat map and shot for this board" };

pub const COMMAND: Command = Command {
	name: "play",
	summary: "Draw one game of Battleship, or explain one shot",
	operands: "[A [B]] [-- COMMAND...]",
	max_words: 2,
	options: &[SEED, MOVES, END, DELAY, HEAT, BOARD, TIME_LIMIT],
	details: || format!("By default, ours plays density.\n{}", player::help()),
	run,
};

fn run(args: &Args) -> Result<Outcome> {
	let seed = args.seed(&SEED)?.unwrap_or_else(rng::fresh_seed);
	let delay = Duration::from_millis(args.number(&DELAY, 0..=60_000)?.unwrap_or(150));
	if let Some(path) = args.value(&BOARD) {
		if !args.words.is_empty() || args.program.is_some() {
			return Err("--board explains our bot's shot, and takes no players".into());
		}
		return explain(path.as_ref(), seed);
	}
	let mut players = player::from_args(args)?;
	if players.len() == 1 {
		players.extend(player::built_in("density")?);
	}
	let [one, other] = &players[..] else {
		return Err("a game has two players; for more, use `judge arena`".into());
	};
	let players = [one, other];
	let ours = players.iter().position(|player| matches!(player, Player::Ours));
	if args.has(&HEAT) && ours.is_none() {
		return Err("--heat needs `ours` among the players".into());
	}

	let game = Game::play(players, seed)?;
	let names = [format!("A {}", one.name()), format!("B {}", other.name())];
	say!("{} against {}, seed {seed}; {} moves first", names[0], names[1], names[game.first]);
	if let Some(fleets) = game.fleets {
		let replay = Replay {
			game: &game,
			fleets,
			names: &names,
			heat_side: ours.filter(|_| args.has(&HEAT)),
		};
		let shows_moves = !args.has(&END) && (args.has(&MOVES) || terminal::is_interactive());
		replay.draw(if shows_moves { 0 } else { game.turns }, delay)?;
	}
	let (winner, loser) = (&names[game.winner], &names[1 - game.winner]);
	match &game.forfeit {
		Some(fault) => say!("{winner} wins: {loser} forfeits at {fault}"),
		None => say!("{winner} wins in {} shots", game.attacks[game.winner].shots.len()),
	}
	Ok(Outcome::passed_if(game.forfeit.is_none()))
}

struct Replay<'a> {
	game: &'a Game,
	fleets: [Fleet; 2],
	names: &'a [String; 2],
	heat_side: Option<usize>,
}

impl Replay<'_> {
	fn draw(&self, from_turn: usize, delay: Duration) -> Result<()> {
		say!("{}", draw::BOARD_LEGEND);
		if self.heat_side.is_some() {
			say!("{}", draw::HEAT_LEGEND);
		}
		for turn in from_turn..=self.game.turns {
			let mut lines = self.frame(turn)?;
			if terminal::is_interactive() && turn > from_turn {
				std::thread::sleep(delay);
				// Back up over the last frame, and clear it.
				lines[0] = format!("\x1b[{}A\x1b[J", lines.len());
			}
			say!("{}", lines.join("\n"));
		}
		Ok(())
	}

	fn view_after(&self, side: usize, shots: &[Cell]) -> View {
		let mut view = View::FRESH;
		shots.iter().for_each(|&cell| view.fire(cell, &self.fleets[1 - side]));
		view
	}

	/// The picture after `turn` shots in all.
	fn frame(&self, turn: usize) -> Result<Vec<String>> {
		let shots_of = |side: usize| {
			&self.game.attacks[side].shots[..(turn + usize::from(side == self.game.first)) / 2]
		};
		let board = |side: usize| {
			let (shots, title) = (shots_of(1 - side), &self.names[side]);
			draw::board(
				title,
				&self.view_after(1 - side, shots),
				&self.fleets[side],
				shots.last().copied(),
			)
		};
		let mut panels = vec![board(0), board(1)];
		if let Some((side, [earlier @ .., shot])) =
			self.heat_side.map(|side| (side, shots_of(side)))
		{
			let view = self.view_after(side, earlier);
			panels.push(draw::heat_map(
				"heat before our latest shot",
				&view,
				&player::heat(&view)?,
				*shot,
			));
		}
		let mover = (self.game.first + turn + 1) % 2;
		let caption = shots_of(mover).last().map_or("the fleets".into(), |&cell| {
			format!(
				"shot {}: {} fires at {}",
				shots_of(mover).len(),
				self.names[mover],
				cell_name(cell)
			)
		});
		Ok([vec![String::new()], draw::side_by_side(&panels), vec![caption]].concat())
	}
}

fn explain(path: &Path, seed: u64) -> Result<Outcome> {
	let located = |reason: String| format!("{}: {reason}", path.display());
	let view = View::parse(&project::decode(&project::read(path)?)).map_err(located)?;
	view.cells(OPEN).next().ok_or_else(|| located("the board has no open cell".into()))?;
	let shot = view.parse_shot(&Player::Ours.sit()?.ask(Some(&view), seed)??)?;
	match player::heat(&view) {
		Ok(heat) => {
			let title = format!("ours fires at {}", cell_name(shot));
			say!(
				"{}\n{}",
				draw::side_by_side(&[draw::heat_map(&title, &view, &heat, shot)]).join("\n"),
				draw::HEAT_LEGEND
			);
			if view.cells(OPEN).any(|cell| heat[cell] > heat[shot] + 0.005) {
				say!("It passes over hotter cells to seek short ships, space its shots or stay unpredictable."
);
			}
		}
		Err(reason) => say!("ours fires at {}; {reason}, so there is no heat map", cell_name(shot)),
	}
	Ok(Outcome::Passed)
}

//! The players: our bot, a local opponent, or any program that speaks the judge's protocol.

use super::partners::Partner;
use super::placement::Placement;
use super::shooting::{Habits, Shooter};
use crate::problems::battleship::bot::grid::{Board, Heat};
use crate::problems::battleship::bot::{Bot, KNOWN_FLEETS, STYLES};
use crate::problems::battleship::rules::{cell_name, View};
use crate::system::{lock, process, Input, Output, Program, Result, Rng, Scratch};
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

static OUR_BOT: LazyLock<Bot> = LazyLock::new(|| Bot::new(STYLES, KNOWN_FLEETS));
/// The text that `OUR_BOT` was compiled from.
pub const OUR_SOURCE: &str = include_str!("../../bin/battleship.rs");

pub const OURS: &str = "ours";
pub const CROWD: &str = "crowd";
/// A bound on a bot's output, far above what any move needs.
const MAX_OUTPUT: Output = Output::UpTo(1 << 16);

#[derive(Clone)]
pub enum Player {
	Ours,
	/// A player that draws its habits and its placement afresh with each fleet.
	Crowd,
	Partner(&'static Partner),
	Program {
		name: String,
		program: Program,
		time_limit: Duration,
	},
}

/// Our bot's view of the chance that each cell holds a ship.
pub fn heat(view: &View) -> Result<Heat> {
	let board = Board::from_marks(&view.0);
	Ok(OUR_BOT.posterior(&board).ok_or("no fleet fits this board")?.chances(1))
}

fn our_move(view: Option<&View>, seed: u64) -> String {
	static FLEETS: Mutex<BTreeMap<u64, String>> = Mutex::new(BTreeMap::new());
	if let Some(view) = view {
		return OUR_BOT.reply(Some(Board::from_marks(&view.0)), &seed.to_string(), None);
	}
	if let Some(fleet) = lock(&FLEETS).get(&seed) {
		return fleet.clone();
	}
	let fleet = OUR_BOT.reply(None, &seed.to_string(), None);
	lock(&FLEETS).insert(seed, fleet.clone());
	fleet
}

impl Player {
	/// How many seeds in a row give this player the same `INIT`. Our search for a fleet takes as
	/// long as several games, and a program gets the same seeds so that our executable plays the
	/// same games.
	pub fn games_per_fleet(&self) -> u64 {
		match self {
			Player::Crowd | Player::Partner(_) => 2,
			Player::Ours | Player::Program { .. } => 8,
		}
	}

	pub fn name(&self) -> &str {
		match self {
			Player::Ours => OURS,
			Player::Crowd => CROWD,
			Player::Partner(partner) => partner.name,
			Player::Program { name, .. } => name,
		}
	}

	/// Starts a game.
	pub fn sit(&self) -> Result<Seat<'_>> {
		let folder = if let Player::Program { .. } = self { Some(Scratch::new()?) } else { None };
		Ok(Seat {
			player: self,
			folder,
			shooter: None,
			slowest: Duration::ZERO,
			last: Duration::ZERO,
		})
	}
}

/// A move, or the fault that forfeits the game.
pub enum Reply<T> {
	Move(T),
	Forfeit(String),
}

type Parse<'a, T> = &'a dyn Fn(&str) -> Result<T>;

/// A player during one game.
pub struct Seat<'a> {
	pub player: &'a Player,
	folder: Option<Scratch>,
	/// The shooter of a local opponent, once that has placed its fleet.
	shooter: Option<Shooter>,
	pub slowest: Duration,
	/// The time of the player's latest move.
	pub last: Duration,
}

impl Seat<'_> {
	/// Asks for a shot at `view`, or without one for a fleet. Fails if a program cannot be started.
	pub fn ask<T>(&mut self, view: Option<&View>, seed: u64, parse: Parse<T>) -> Result<Reply<T>> {
		let start = Instant::now();
		let mut process_time = None;
		let output = match self.player {
			Player::Ours => Ok(our_move(view, seed)),
			Player::Crowd | Player::Partner(_) => Ok(self.local_move(view, &mut Rng::new(seed, 0))),
			Player::Program { program, time_limit: limit, .. } => {
				let input = view.map_or("INIT".into(), View::to_string);
				let mut command = program.command(self.folder.as_ref());
				command.env("BATTLESHIP_SEED", seed.to_string());

				let run = process::run(command, Input::Text(&input), MAX_OUTPUT, (*limit).into())?;
				process_time = Some(run.time);
				match run.complaint() {
					Some(complaint) => Err(format!("it {complaint}")),
					None => Ok(String::from_utf8_lossy(&run.stdout).into_owned()),
				}
			}
		};
		self.last = process_time.unwrap_or_else(|| start.elapsed());
		self.slowest = self.slowest.max(self.last);
		match output.and_then(|output| parse(&output)) {
			Ok(reply) => Ok(Reply::Move(reply)),
			Err(fault) => Ok(Reply::Forfeit(fault)),
		}
	}

	fn local_move(&mut self, view: Option<&View>, rng: &mut Rng) -> String {
		if let (Some(view), Some(shooter)) = (view, &mut self.shooter) {
			return shooter.shot(view, rng).map(cell_name).unwrap_or_default();
		}
		let (habits, placement) = match self.player {
			Player::Partner(partner) => (partner.habits, partner.placement),
			_ => (Habits::draw(rng), Placement::draw(rng)),
		};
		self.shooter = Some(Shooter::new(habits));
		placement.fleet(rng).to_string()
	}
}

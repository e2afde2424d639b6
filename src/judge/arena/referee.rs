//! Referees a game. A player sees only its own shots, so each side's attack is played out on its
//! own, to the end, and the turn order then decides who got there first. The loser's shot count is
//! therefore a whole one too.

use super::player::{Player, Reply, Seat};
use crate::problems::battleship::rules::{Cell, Fleet, View};
use crate::system::{process, Result, Rng};
use std::time::Duration;

/// 0 for player A, 1 for player B.
pub type Side = usize;

/// One side's shots at the other's fleet.
#[derive(Default)]
pub struct Attack {
	pub shots: Vec<Cell>,
	/// The `BATTLESHIP_SEED` of each move that the player was asked for.
	pub seeds: Vec<u64>,
	/// What ended the attack before the fleet had sunk.
	pub fault: Option<String>,
	pub time: Duration,
}

impl Attack {
	pub fn play(seat: &mut Seat, target: &Fleet, rng: &mut Rng) -> Result<Attack> {
		let mut attack = Attack::default();
		let mut view = View::FRESH;
		while !view.is_all_sunk() && attack.fault.is_none() {
			let seed = rng.bits();
			let number = attack.seeds.len() + 1;
			attack.seeds.push(seed);
			match seat.ask(Some(&view), seed, &|text| view.parse_shot(text))? {
				Reply::Move(cell) => {
					view.fire(cell, target);
					attack.shots.push(cell);
				}
				Reply::Forfeit(why) => attack.fault = Some(format!("shot {number}: {why}")),
			}
			attack.time += seat.last;
		}
		Ok(attack)
	}

	/// The misses after the last submarine sank.
	pub fn waste(&self, target: &Fleet) -> usize {
		let late = self.shots.iter().rev().take_while(|cell| !target.submarines().contains(cell));
		late.filter(|&&cell| target.ship_at(cell).is_none()).count()
	}
}

/// A player's fleet. A forfeit is an error here, since no figure would mean anything after it.
pub fn ask_for_fleet(seat: &mut Seat, seed: u64) -> Result<Fleet> {
	match process::without_pause(|| seat.ask(None, seed, &Fleet::parse))? {
		Reply::Move(fleet) => Ok(fleet),
		Reply::Forfeit(fault) => Err(format!("{} forfeits at INIT: {fault}", seat.player.name())),
	}
}

#[derive(Default)]
pub struct Game {
	pub first: Side,
	/// The two fleets, unless one of them was refused.
	pub fleets: Option<[Fleet; 2]>,
	pub attacks: [Attack; 2],
	pub winner: Side,
	/// How many shots had been fired, by both sides, when the game was decided.
	pub turns: usize,
	/// The loser's fault, if that decided the game.
	pub forfeit: Option<String>,
	pub slowest: [Duration; 2],
}

impl Game {
	/// Seeds 2k and 2k + 1 are a pair: the same fleets, with A first and then with B first.
	/// If there are `fleets_for_b`, the pairs take them in turn in place of B's own.
	pub fn play(players: [&Player; 2], fleets_for_b: &[Fleet], seed: u64) -> Result<Game> {
		// The whole game, since a bot may keep a file from one move to the next.
		process::without_pause(|| Game::play_once(players, fleets_for_b, seed))
	}

	fn play_once(players: [&Player; 2], fleets_for_b: &[Fleet], seed: u64) -> Result<Game> {
		let first = (seed % 2) as Side;
		let mut seats = [players[0].sit()?, players[1].sit()?];
		let mut game = Game { first, ..Game::default() };
		let mut fleets = Vec::new();
		for side in [first, 1 - first] {
			let rng = &mut Rng::new(seed / players[side].games_per_fleet(), side as u64);
			match seats[side].ask(None, rng.bits(), &Fleet::parse)? {
				Reply::Move(fleet) => fleets.push(fleet),
				Reply::Forfeit(fault) => {
					game.winner = 1 - side;
					game.forfeit = Some(format!("INIT: {fault}"));
					break;
				}
			}
		}
		if game.forfeit.is_none() {
			let given = fleets_for_b.get((seed / 2) as usize % fleets_for_b.len().max(1));
			let fleets = [fleets[first], *given.unwrap_or(&fleets[1 - first])];
			for side in [0, 1] {
				let rng = &mut Rng::new(seed, 2 + side as u64);
				game.attacks[side] = Attack::play(&mut seats[side], &fleets[1 - side], rng)?;
			}
			game.fleets = Some(fleets);
			game.decide();
		}
		game.slowest = seats.map(|seat| seat.slowest);
		Ok(game)
	}

	/// Decides the game by the attack that ends first, whether by a last sinking or by a fault.
	fn decide(&mut self) {
		let last_turn = |side: Side| {
			// A move that forfeits takes a turn, but fires no shot.
			let attack = &self.attacks[side];
			let moves = attack.shots.len() + if attack.fault.is_some() { 1 } else { 0 };
			if side == self.first {
				2 * moves - 1
			} else {
				2 * moves
			}
		};
		let side = if last_turn(0) < last_turn(1) { 0 } else { 1 };
		self.turns = last_turn(side) - if self.attacks[side].fault.is_some() { 1 } else { 0 };
		self.forfeit = self.attacks[side].fault.clone();
		self.winner = if self.forfeit.is_some() { 1 - side } else { side };
	}
}

#[cfg(test)]
#[path = "../../../tests/unit/referee.rs"]
mod tests;

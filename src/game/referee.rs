//! Referees a game. A player sees only its own shots, so each side's attack is played out on its
//! own, to the end, and the turn order then decides who got there first. The loser's shot count is
//! therefore a whole one too.

use super::player::{Player, Seat};
use super::rules::{Cell, Fleet, View};
use crate::rng::Rng;
use crate::Result;
use std::time::Duration;

/// 0 for player A, 1 for player B.
pub type Side = usize;

/// One side's shots at the other's fleet.
#[derive(Default)]
pub struct Attack {
	pub shots: Vec<Cell>,
	/// The `BATTLESHIP_SEED` of each move that it was asked for.
	pub seeds: Vec<u64>,
	/// What ended the attack before the fleet had sunk.
	pub fault: Option<String>,
}

impl Attack {
	pub fn play(seat: &mut Seat, target: &Fleet, rng: &mut Rng) -> Result<Attack> {
		let (mut attack, mut view) = (Attack::default(), View::FRESH);
		while !view.is_all_sunk() && attack.fault.is_none() {
			let seed = rng.bits();
			attack.seeds.push(seed);
			match seat.ask(Some(&view), seed)?.and_then(|text| view.parse_shot(&text)) {
				Ok(cell) => {
					view.fire(cell, target);
					attack.shots.push(cell);
				}
				Err(fault) => {
					attack.fault = Some(format!("shot {}: {fault}", attack.shots.len() + 1))
				}
			}
		}
		Ok(attack)
	}

	/// The misses after the last submarine sank.
	pub fn waste(&self, target: &Fleet) -> usize {
		let late = self.shots.iter().rev().take_while(|cell| !target.submarines().contains(cell));
		late.filter(|&&cell| target.ship_at(cell).is_none()).count()
	}
}

/// A player's fleet, or the fault that forfeits the game.
pub fn ask_for_fleet(seat: &mut Seat, seed: u64) -> Result<std::result::Result<Fleet, String>> {
	Ok(seat
		.ask(None, seed)?
		.and_then(|text| Fleet::parse(&text))
		.map_err(|fault| format!("INIT: {fault}")))
}

pub struct Game {
	pub first: Side,
	/// Absent if a fleet was refused.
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
		let first = (seed % 2) as Side;
		let mut seats = [players[0].sit()?, players[1].sit()?];
		let mut game = Game {
			first,
			fleets: None,
			attacks: Default::default(),
			winner: first,
			turns: 0,
			forfeit: None,
			slowest: [Duration::ZERO; 2],
		};
		let mut fleets = Vec::new();
		for side in [first, 1 - first] {
			match ask_for_fleet(&mut seats[side], Rng::new(seed / 2, side as u64).bits())? {
				Ok(fleet) => fleets.push(fleet),
				Err(fault) => {
					(game.winner, game.forfeit) = (1 - side, Some(fault));
					break;
				}
			}
		}
		if game.forfeit.is_none() {
			let given = (seed / 2).checked_rem(fleets_for_b.len() as u64);
			let fleets = [
				fleets[first],
				given.map_or(fleets[1 - first], |index| fleets_for_b[index as usize]),
			];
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

	/// The attack that ends first, by a last sinking or by a fault, decides.
	fn decide(&mut self) {
		let last_turn = |side: Side| {
			let moves =
				self.attacks[side].shots.len() + usize::from(self.attacks[side].fault.is_some());
			2 * moves - usize::from(side == self.first)
		};
		let side = if last_turn(0) < last_turn(1) { 0 } else { 1 };
		self.turns = last_turn(side) - usize::from(self.attacks[side].fault.is_some());
		self.forfeit = self.attacks[side].fault.clone();
		self.winner = if self.forfeit.is_some() { 1 - side } else { side };
	}
}

#[cfg(test)]
mod tests {
	use super::*;
	use crate::game::rules::SAMPLE_FLEET;

	/// The winner, the turns and whether it was a forfeit, from each side's shots and fault.
	fn decided(first: Side, attacks: [(usize, bool); 2]) -> (Side, usize, bool) {
		let attacks = attacks.map(|(shots, has_fault)| Attack {
			shots: vec![0; shots],
			seeds: Vec::new(),
			fault: has_fault.then(String::new),
		});
		let mut game = Game {
			first,
			fleets: None,
			attacks,
			winner: 0,
			turns: 0,
			forfeit: None,
			slowest: Default::default(),
		};
		game.decide();
		(game.winner, game.turns, game.forfeit.is_some())
	}

	#[test]
	fn the_first_mover_wins_a_tie() {
		assert_eq!(decided(0, [(50, false), (50, false)]), (0, 99, false));
		assert_eq!(decided(1, [(50, false), (50, false)]), (1, 99, false));
		assert_eq!(decided(0, [(51, false), (50, false)]), (1, 100, false));
	}

	#[test]
	fn a_fault_counts_only_if_the_game_gets_that_far() {
		assert_eq!(decided(0, [(10, true), (50, false)]), (1, 20, true));
		assert_eq!(decided(0, [(50, true), (50, false)]), (1, 100, false));
		assert_eq!(decided(0, [(0, true), (0, true)]), (1, 0, true));
	}

	#[test]
	fn waste_is_the_misses_after_the_last_submarine() {
		let fleet = Fleet::parse(SAMPLE_FLEET).unwrap();
		let attack = Attack { shots: vec![1, 0, 2, 42, 3, 64, 5, 74], ..Attack::default() };
		assert_eq!(attack.waste(&fleet), 2);
	}
}

//! A shooter that draws whole fleets that fit the board, and counts how often each cell is taken.

use crate::problems::battleship::rules::*;
use crate::system::Rng;

/// A bound on the readings of a board. Real games stay far below it.
const MAX_READINGS: usize = 20_000;
/// For each fleet wanted, how many draws may fail because ships collide.
const TRIES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
	Likeliest,
	/// Fires at the cell that tells most. That puts off sure hits, and probes beside wounded ships.
	EvenChance,
}

/// How often a sample of fleets has a ship in each cell.
pub struct Sample {
	counts: [usize; AREA],
	fleets: usize,
}

/// One way for ships to account for the hit and sunk cells.
#[derive(Clone, Copy)]
struct Reading {
	taken: Cells,
	/// How many ships of each length are left to place.
	left: [usize; 6],
	/// How many ways there are to tell the reading's ships of equal length apart.
	orders: usize,
}

impl Sample {
	/// Draws a sample, in which every fleet that fits the board is equally likely.
	pub fn draw(view: &View, wanted: usize, rng: &mut Rng) -> Sample {
		let open = view.marked(OPEN);
		let free: [Vec<Cells>; 6] = POSITIONS
			.each_ref()
			.map(|all| all.iter().copied().filter(|ship| ship & !open == 0).collect());
		// A reading is drawn by its number of completions, collisions included, which are dropped.
		let readings = readings(view);
		let mut total = 0.0;
		let mut running_totals = Vec::with_capacity(readings.len());
		for reading in &readings {
			let choices = free
				.iter()
				.zip(reading.left)
				.map(|(free, left)| (free.len() as f64).powi(left as i32));
			total += reading.orders as f64 * choices.product::<f64>();
			running_totals.push(total);
		}
		let mut sample = Sample { counts: [0; AREA], fleets: 0 };
		for _ in 0..TRIES * wanted {
			if sample.fleets == wanted || total == 0.0 {
				break;
			}
			let ticket = total * rng.fraction();
			let reading = readings[running_totals.partition_point(|&sum| sum <= ticket)];
			let Some(fleet) = reading.completed(&free, rng) else { continue };
			for cell in each(fleet.taken & open) {
				sample.counts[cell] += 1;
			}
			sample.fleets += 1;
		}
		sample
	}

	/// The score of a cell, which is higher for a better shot.
	pub fn score(&self, cell: Cell, aim: Aim) -> u64 {
		let count = self.counts[cell];
		let score = match aim {
			Aim::Likeliest => count,
			// Between equally telling cells, the likelier goes first.
			Aim::EvenChance => count.min(self.fleets - count) * (self.fleets + 1) + count,
		};
		score as u64
	}
}

impl Reading {
	/// Adds a ship to the reading, or returns `None` if it collides with another.
	fn with(mut self, ship: Cells, length: usize) -> Option<Reading> {
		if ship & self.taken != 0 || self.left[length] == 0 {
			return None;
		}
		self.taken |= ship;
		self.orders *= self.left[length];
		self.left[length] -= 1;
		Some(self)
	}

	fn completed(mut self, free: &[Vec<Cells>; 6], rng: &mut Rng) -> Option<Reading> {
		for length in (1..free.len()).rev() {
			while self.left[length] > 0 {
				self = self.with(rng.pick(&free[length]), length)?;
			}
		}
		Some(self)
	}
}

fn readings(view: &View) -> Vec<Reading> {
	let [open, hit, dead] = [OPEN, HIT, DEAD].map(|mark| view.marked(mark));
	let is_wounded = |ship: Cells| ship & hit != 0 && ship & open != 0 && ship & !(hit | open) == 0;
	// Cells are covered in order, so a ship can only be added at the first of its struck cells.
	let mut by_first_cell: [Vec<(Cells, usize)>; AREA] = std::array::from_fn(|_| Vec::new());
	for (length, ships) in POSITIONS.iter().enumerate() {
		for &ship in ships.iter().filter(|&&ship| ship & !dead == 0 || is_wounded(ship)) {
			by_first_cell[(ship & !open).trailing_zeros() as usize].push((ship, length));
		}
	}
	let left = std::array::from_fn(|length| LENGTHS.iter().filter(|&&own| own == length).count());
	let mut partial = vec![Reading { taken: 0, left, orders: 1 }];
	let mut complete = Vec::new();
	while let Some(reading) = partial.pop() {
		match each(dead & !reading.taken).chain(each(hit & !reading.taken)).next() {
			Some(cell) => {
				partial.extend(
					by_first_cell[cell]
						.iter()
						.filter_map(|&(ship, length)| reading.with(ship, length)),
				);
			}
			None if complete.len() < MAX_READINGS => complete.push(reading),
			None => break,
		}
	}
	complete
}

#[cfg(test)]
#[path = "../../../tests/unit/sampling.rs"]
mod tests;

//! How the sparring partners shoot: the habits of public bots, flaws included.

use super::rules::*;
use crate::rng::Rng;
use std::sync::LazyLock;

/// Which of the equally good cells a partner takes. It decides where submarines are found last.
#[derive(Clone, Copy)]
pub enum Ties {
	ReadingOrder,
	Backwards,
	ByColumn,
	Random,
	/// The end of the bottom row, then the rest of the border, at random.
	BorderFirst,
}

#[derive(Clone, Copy)]
pub enum Shooting {
	/// Counts the ship positions through each cell, weighted towards open hits.
	Density { tracks_sunk: bool, bonus: Bonus },
	/// Prefers the cell with the most open water within this many steps, in straight lines.
	OpenSpace { reach: usize },
	/// Hunts at random, and follows lines of hits.
	Follow(Bonus),
}

#[derive(Clone, Copy)]
pub enum Bonus {
	None,
	Checkerboard,
	Corners,
	SampleFleet,
}

impl Bonus {
	fn cells(self) -> Vec<Cell> {
		match self {
			Bonus::None => vec![],
			Bonus::Checkerboard => (0..AREA).filter(|&cell| colour(cell) == 0).collect(),
			Bonus::Corners => vec![0, SIDE - 1, AREA - SIDE, AREA - 1],
			Bonus::SampleFleet => {
				let ships = Fleet::parse(SAMPLE_FLEET).into_iter().flat_map(|fleet| fleet.0);
				ships.map(|ship| ship.first).collect()
			}
		}
	}
}

type Scores = [u64; AREA];

/// Outweighs any reason to hunt.
const TARGET: u64 = 1_000;

impl Shooting {
	/// `None` only if no cell is open.
	pub fn shot(self, ties: Ties, view: &View, rng: &mut Rng) -> Option<Cell> {
		let scores = self.scores(view);
		view.cells(OPEN).max_by_key(|&cell| {
			let preference = match ties {
				Ties::ReadingOrder => AREA - cell,
				Ties::Backwards => cell,
				Ties::ByColumn => AREA - (cell % SIDE * SIDE + cell / SIDE),
				Ties::Random => rng.below(1 << 20),
				Ties::BorderFirst => {
					let tier = usize::from(is_on_border(cell)) + usize::from(cell >= AREA - 4);
					(tier << 20) + rng.below(1 << 20)
				}
			};
			(scores[cell], preference)
		})
	}

	fn scores(self, view: &View) -> Scores {
		match self {
			Shooting::Density { tracks_sunk, bonus } => {
				let lengths = if tracks_sunk { guess_afloat(view) } else { LENGTHS[2..].to_vec() };
				let mut scores = density(view, &lengths);
				for cell in bonus.cells() {
					scores[cell] += match bonus {
						Bonus::Corners => 4,
						_ => scores[cell].div_ceil(2),
					};
				}
				scores
			}
			Shooting::OpenSpace { reach } => std::array::from_fn(|cell| {
				let space = |direction| run_of(view, OPEN, cell, direction).min(reach) as u64;
				TARGET * line_of_hits(view, cell) + DIRECTIONS.into_iter().map(space).sum::<u64>()
			}),
			Shooting::Follow(bonus) => {
				let mut scores = std::array::from_fn(|cell| TARGET * line_of_hits(view, cell));
				bonus.cells().into_iter().for_each(|cell| scores[cell] += 1);
				scores
			}
		}
	}
}

fn run_of(view: &View, mark: u8, cell: Cell, direction: (isize, isize)) -> usize {
	ray(cell, direction).take_while(|&next| view.0[next] == mark).count()
}

/// The longest run of hits that a shot at `cell` would extend.
fn line_of_hits(view: &View, cell: Cell) -> u64 {
	DIRECTIONS.into_iter().map(|direction| run_of(view, HIT, cell, direction)).fold(0, usize::max)
		as u64
}

/// A bit for each cell.
type Mask = u128;

fn mask(cells: impl Iterator<Item = Cell>) -> Mask {
	cells.fold(0, |mask, cell| mask | 1 << cell)
}

/// Every position of a ship, indexed by its length.
static POSITIONS: LazyLock<[Vec<(Ship, Mask)>; 6]> = LazyLock::new(|| {
	std::array::from_fn(|length| Ship::all(length).map(|ship| (ship, mask(ship.cells()))).collect())
});

fn density(view: &View, lengths: &[usize]) -> Scores {
	let hits = mask(view.cells(HIT));
	let usable = hits | mask(view.cells(OPEN));
	let mut scores = [0; AREA];
	for &(ship, cells) in lengths.iter().flat_map(|&length| &POSITIONS[length]) {
		if cells & usable == cells {
			let weight = TARGET.pow((cells & hits).count_ones());
			ship.cells().for_each(|cell| scores[cell] += weight);
		}
	}
	scores
}

/// The long ships still afloat, by one greedy reading of the wrecks, longest first.
fn guess_afloat(view: &View) -> Vec<usize> {
	let mut wrecks = mask(view.cells(DEAD));
	let mut afloat = Vec::new();
	for &length in LENGTHS[2..].iter().rev() {
		match POSITIONS[length].iter().find(|&&(_, cells)| cells & wrecks == cells) {
			Some((_, cells)) => wrecks ^= cells,
			None => afloat.push(length),
		}
	}
	// An open hit proves the guess wrong if it leaves nothing to hit.
	if view.cells(HIT).next().is_some() {
		afloat.push(2);
	}
	afloat
}

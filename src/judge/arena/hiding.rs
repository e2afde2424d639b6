//! Searches for the layouts that our bot hides its fleet in.

use super::opposition::Opposition;
use super::shooting::{Habits, Shooter};
use crate::problems::battleship::rules::*;
use crate::system::{in_parallel, Result, Rng};

/// Layouts that are sought at once. Each batch makes up for the weak spots of those before it.
const BATCH: usize = 4;
/// A step's candidates are halved until one is left. Each round doubles the games.
const CANDIDATES: usize = 16;
const FIRST_ROUND_GAMES: usize = 24;
/// The best of thousands of pairs of cells is partly luck, so the last choice gets fresh games:
/// this many for each step of the climb.
const FINAL_GAMES: usize = 60;
/// Once a shooter only guesses, the rest of its game is a shuffle. Several cost little, and
/// take most of the luck out of a score.
const SHUFFLES: usize = 4;
/// Games of each finished layout against each shooter.
const CHECK_GAMES: usize = 2;
/// What a submarine's cell would cost, in chance to win, if every earlier layout had one there too.
/// It keeps the submarines spread over the board.
const CROWDING_COST: f64 = 0.2;
/// The first layouts say little, so that share starts from this many imagined ones.
const IMAGINED_LAYOUTS: usize = 8;
const LONG_SHIP_CELLS: usize = 16;
/// Indexes of a fleet.
const LONG_SHIPS: [usize; 5] = [2, 3, 4, 5, 6];

/// One long ship gets a new place, most often near a submarine.
fn changed(mut fleet: Fleet, rng: &mut Rng) -> Fleet {
	let moved = rng.pick(&LONG_SHIPS);
	let submarine = fleet.0[rng.below(2)].set();
	let near = rng.pick(&[around(submarine), around(around(submarine)), Cells::MAX]);
	let others = fleet.set() ^ fleet.0[moved].set();
	let is_free = |ship: &Ship| ship.set() & others == 0 && ship.set() & near != 0;
	let places: Vec<Ship> = Ship::all(LENGTHS[moved]).filter(is_free).collect();
	if !places.is_empty() {
		fleet.0[moved] = rng.pick(&places);
	}
	fleet
}

/// In the notation of the bot's `LAYOUTS`.
pub fn code(layout: &Fleet) -> String {
	let code = |ship: &Ship| match ship.step {
		SIDE => format!("{:02x}", ship.first + AREA),
		_ => format!("{:02x}", ship.first),
	};
	layout.0.iter().map(code).collect()
}

/// For each cell, the shot on which the game would have ended with the last submarine there.
/// A submarine changes a shooter's course little, so one game speaks for all of its places.
fn endings(habits: Habits, fleet: &Fleet, rng: &mut Rng) -> [[usize; AREA]; SHUFFLES] {
	let long_ships = fleet.long_ships();
	let mut shooter = Shooter::new(habits);
	let mut view = View::FRESH;
	// The shots at other cells, and how many came before the long ships were found.
	let mut order: Vec<Cell> = Vec::with_capacity(AREA);
	let mut hunt = 0;
	while let Some(cell) = shooter.shot(&view, rng) {
		if shooter.is_guessing {
			if view.marked(OPEN) & long_ships != 0 {
				hunt = order.len();
			}
			break;
		}
		view.fire(cell, fleet);
		if long_ships & 1 << cell == 0 {
			order.push(cell);
		} else {
			hunt = order.len();
		}
	}
	let aimed = order.len();
	order.extend(each(view.marked(OPEN) & !long_ships));
	std::array::from_fn(|_| {
		rng.shuffle(&mut order[aimed..]);
		let mut endings = [LONG_SHIP_CELLS + hunt; AREA];
		for (index, &cell) in order.iter().enumerate().skip(hunt) {
			endings[cell] = LONG_SHIP_CELLS + index + 1;
		}
		endings
	})
}

/// Our chance, out of 255, to have sunk a uniform fleet within so many shots: both submarines
/// must lie among the cells that we have tried.
fn win_chance(shots: usize) -> u8 {
	(255 * (shots - LONG_SHIP_CELLS).pow(2) / (AREA - LONG_SHIP_CELLS).pow(2)) as u8
}

/// A layout on trial, with our chance to win each game so far, by the last submarine's cell.
struct Candidate {
	layout: Fleet,
	chances: Vec<Vec<u8>>,
}

impl Candidate {
	fn new(layout: Fleet) -> Candidate {
		Candidate { layout, chances: vec![Vec::new(); AREA] }
	}

	fn play(&mut self, habits: Habits, seed: u64) {
		for endings in endings(habits, &self.layout, &mut Rng::new(seed, 0)) {
			for (chances, shots) in self.chances.iter_mut().zip(endings) {
				chances.push(win_chance(shots));
			}
		}
	}
}

/// What the layouts found so far leave to be desired.
struct Needs {
	opposition: Opposition,
	layouts: usize,
	/// How many lie in each cell.
	submarines: [usize; AREA],
}

impl Needs {
	fn climb(&self, steps: usize, rng: &mut Rng) -> Fleet {
		let shooters = self.opposition.weighted();
		let mut layouts: Vec<Fleet> = (0..CANDIDATES).map(|_| Fleet::uniform(rng)).collect();
		for _ in 0..steps {
			let best = self.best_of(&layouts, &shooters, rng);
			layouts = vec![best];
			layouts.resize_with(CANDIDATES, || changed(best, rng));
		}
		let mut last = Candidate::new(layouts[0]);
		for _ in 0..FINAL_GAMES * steps {
			last.play(rng.weighted(&shooters), rng.bits());
		}
		self.with_best_submarines(&last)
	}

	fn best_of(&self, layouts: &[Fleet], shooters: &[(Habits, usize)], rng: &mut Rng) -> Fleet {
		let mut candidates: Vec<Candidate> = layouts.iter().copied().map(Candidate::new).collect();
		while candidates.len() > 1 {
			for _ in 0..FIRST_ROUND_GAMES * CANDIDATES / candidates.len() {
				// All meet the same shooter with the same dice, so that luck cancels out.
				let habits = rng.weighted(shooters);
				let seed = rng.bits();
				for candidate in &mut candidates {
					candidate.play(habits, seed);
				}
			}
			candidates.sort_by_cached_key(|each| {
				let (worth, _) = self.best_submarines(each);
				-worth
			});
			candidates.truncate(candidates.len() / 2);
		}
		self.with_best_submarines(&candidates[0])
	}

	fn with_best_submarines(&self, candidate: &Candidate) -> Fleet {
		let (_, cells) = self.best_submarines(candidate);
		let mut layout = candidate.layout;
		layout.0[..2].copy_from_slice(&cells.map(Ship::submarine));
		layout
	}

	/// The best two cells, after their worth.
	fn best_submarines(&self, Candidate { layout, chances }: &Candidate) -> (i64, [Cell; 2]) {
		let all_games = 255.0 * chances[0].len() as f64;
		let cost = CROWDING_COST * all_games / (self.layouts + IMAGINED_LAYOUTS) as f64;
		let worth = |[other, one]: [Cell; 2]| {
			let wins = chances[one].iter().zip(&chances[other]).map(|(a, b)| u32::from(*a.max(b)));
			let crowding = cost * (self.submarines[one] + self.submarines[other]) as f64;
			(i64::from(wins.sum::<u32>()) - crowding as i64, [one, other])
		};
		free_pairs(layout.long_ships()).map(worth).max().unwrap_or_default()
	}

	fn note(&mut self, layout: &Fleet, rng: &mut Rng) {
		let [one, other] = layout.submarines();
		self.opposition.note(|habits| {
			let games = (0..CHECK_GAMES).flat_map(|_| endings(habits, layout, rng));
			let shots: usize = games.map(|endings| endings[one].max(endings[other])).sum();
			shots as f64 / (CHECK_GAMES * SHUFFLES) as f64
		});
		self.layouts += 1;
		self.submarines[one] += 1;
		self.submarines[other] += 1;
	}
}

/// Climbs to each of `count` layouts in so many steps.
pub fn search(count: usize, steps: usize, rng: &mut Rng) -> Result<Vec<Fleet>> {
	let mut needs = Needs { opposition: Opposition::draw(rng), layouts: 0, submarines: [0; AREA] };
	let mut layouts: Vec<Fleet> = Vec::new();
	while layouts.len() < count {
		let label = format!("{} of {count} layouts", layouts.len());
		let seed = rng.bits();
		let climb = |index: usize| Ok(needs.climb(steps, &mut Rng::new(seed, index as u64)));
		for layout in in_parallel(&label, BATCH.min(count - layouts.len()), climb)? {
			needs.note(&layout, rng);
			layouts.push(layout);
		}
	}
	Ok(layouts)
}

//! How the local opponents shoot: the habits of public bots, flaws included.

use super::sampling::{Aim, Sample};
use crate::problems::battleship::rules::*;
use crate::system::Rng;

/// How a shooter scores a cell while it has no hit to follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hunt {
	Blind,
	/// Scores a cell by the positions of ships that pass through the cell.
	Density(Counted),
	/// Scores a cell by the open water within this many steps, in straight lines.
	OpenWater(usize),
	/// Gives a cell a point for each open neighbour, and a point off for each wreck beside it.
	Neighbours {
		is_wall_open: bool,
	},
	/// Scores a cell by the width of the water round the cell, times its height.
	Spans,
	/// Scores a cell by a sample of whole fleets that fit the board. This takes care of hits too.
	Sample {
		fleets: usize,
		aim: Aim,
	},
}

/// The ships that a hunt by density counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counted {
	Afloat,
	LongestAfloat,
	OneOfEachLength,
	WholeFleet,
}

/// How a shooter finishes a ship that it has hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Follow {
	/// Fires at the first open neighbour of the first hit.
	Probe,
	/// Fires beside a hit, and first at the end of a line of hits.
	Line,
	/// Fires as `Line` does, and breaks ties by where most ships fit.
	LineThenRoom,
	/// Fires at the end of the longest line of hits. The hunt breaks ties.
	LongestLine,
	/// The hunt by density goes on, with positions through hits far ahead.
	Density,
}

/// Which of the equally good cells a shooter takes. It decides where submarines are found last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ties {
	ReadingOrder,
	Backwards,
	ByColumn,
	Random,
	/// Takes the end of the bottom row, then the rest of the border, at random.
	BorderFirst,
	/// Takes first the cells that are low on the board, and closed in by wrecks and walls.
	NooksFirst,
}

#[derive(Clone, Copy, Debug)]
pub struct Habits {
	pub hunt: Hunt,
	pub follow: Follow,
	pub ties: Ties,
	/// The order in which the shooter looks round a hit, as indexes of `DIRECTIONS`.
	pub directions: [usize; 4],
	/// Every cell's score starts here. Above 0, a liking for a colour outlasts the hunt.
	pub base_score: u64,
	/// Cells of this checkerboard colour score half as much again.
	pub colour: Option<usize>,
	/// These cells score a little more.
	pub favourites: &'static [Cell],
	/// Whether the shooter notes each ship's length as it sinks. Others guess the lengths from the
	/// wrecks.
	pub has_memory: bool,
	/// Whether the shooter believes that ships never touch.
	pub shuns_wrecks: bool,
	/// The order for which the shooter drops its hunt, once the long ships are sunk.
	pub hideouts: Option<Ties>,
	/// For `Follow::Density`: each hit in a position multiplies its weight by this.
	pub hit_weight: u64,
}

pub const CORNERS: &[Cell] = &[0, 9, 90, 99];
const FAVOURITE_BONUS: u64 = 4;
/// For `Ties::NooksFirst`: a side that is closed is worth this many rows further down.
const ROWS_FOR_A_SIDE: usize = 3;
/// Random preferences are below this.
const LUCK: usize = 1 << 20;
/// The weight of a hit, which outweighs any reason to hunt.
const HIT_WEIGHT: u64 = 1_000;

impl Habits {
	pub const fn plain(hunt: Hunt, follow: Follow, ties: Ties) -> Habits {
		Habits {
			hunt,
			follow,
			ties,
			directions: [0, 1, 2, 3],
			base_score: if matches!(hunt, Hunt::Blind) { 1 } else { 0 },
			colour: None,
			favourites: &[],
			has_memory: false,
			shuns_wrecks: false,
			hideouts: None,
			hit_weight: HIT_WEIGHT,
		}
	}

	/// Draws the habits of a member of the crowd. The shares, in percent, are rough counts among 23
	/// public bots.
	pub fn draw(rng: &mut Rng) -> Habits {
		// With each hunt, how often its ties go in reading order, backwards, and at random.
		let (hunt, [forwards, backwards, random]) = rng.weighted(&[
			((Hunt::Blind, [10, 0, 85]), 27),
			((Hunt::Density(Counted::Afloat), [25, 5, 65]), 20),
			((Hunt::Density(Counted::LongestAfloat), [25, 5, 65]), 12),
			((Hunt::Density(Counted::OneOfEachLength), [55, 10, 30]), 22),
			((Hunt::Neighbours { is_wall_open: true }, [55, 10, 30]), 9),
			((Hunt::Neighbours { is_wall_open: false }, [55, 10, 30]), 4),
			((Hunt::Spans, [55, 10, 30]), 6),
		]);
		let mut directions = [0, 1, 2, 3];
		rng.shuffle(&mut directions);
		let follows = [(Follow::Probe, 25), (Follow::Line, 45), (Follow::LineThenRoom, 30)];
		let ties = [Ties::ReadingOrder, Ties::Backwards, Ties::Random, Ties::ByColumn];
		Habits {
			hunt,
			follow: rng.weighted(&follows),
			ties: ties[rng.weighted(&[(0, forwards), (1, backwards), (2, random), (3, 5)])],
			directions,
			base_score: if matches!(hunt, Hunt::Neighbours { .. }) { 6 } else { 1 },
			colour: rng.weighted(&[(None, 80), (Some(0), 15), (Some(1), 5)]),
			favourites: rng.weighted(&[(&[], 93), (CORNERS, 7)]),
			has_memory: rng.below(100) < 70,
			shuns_wrecks: rng.below(100) < 10,
			hideouts: rng.weighted(&[(Some(Ties::BorderFirst), 6), (None, 94)]),
			hit_weight: HIT_WEIGHT,
		}
	}
}

/// A shooter with some habits, during one game.
pub struct Shooter {
	habits: Habits,
	wrecks: Cells,
	/// The lengths of the long ships that the shooter takes to be afloat, longest first.
	afloat: Vec<usize>,
}

type Scores = [u64; AREA];
/// For each direction and cell, how many cells of water lie in a row beyond it.
type Room = [[usize; AREA]; 4];
const LONG_SHIPS: [usize; 5] = [5, 4, 3, 2, 2];

impl Shooter {
	pub fn new(habits: Habits) -> Shooter {
		Shooter { habits, wrecks: 0, afloat: LONG_SHIPS.to_vec() }
	}

	/// The next shot, or `None` if no cell is open.
	pub fn shot(&mut self, view: &View, rng: &mut Rng) -> Option<Cell> {
		self.count_wrecks(view.marked(DEAD));
		let hits = view.marked(HIT);
		if let Some(cell) = self.probe(view, hits) {
			return Some(cell);
		}
		let mut ties = self.habits.ties;
		let scores = match (self.habits.hunt, self.habits.hideouts) {
			(Hunt::Sample { fleets, aim }, _) => {
				let sample = Sample::draw(view, fleets, rng);
				std::array::from_fn(|cell| sample.score(cell, aim))
			}
			(_, Some(hideouts)) if self.afloat.is_empty() => {
				ties = hideouts;
				[0; AREA]
			}
			_ => self.scores(view, hits),
		};
		view.cells(OPEN).max_by_key(|&cell| (scores[cell], self.preference(ties, cell, rng)))
	}

	fn preference(&self, ties: Ties, cell: Cell, rng: &mut Rng) -> usize {
		let tier = match ties {
			Ties::ReadingOrder => return AREA - cell,
			Ties::Backwards => return cell,
			Ties::ByColumn => return AREA - (cell % SIDE * SIDE + cell / SIDE),
			Ties::Random => 0,
			Ties::BorderFirst if cell >= AREA - 4 => 2,
			Ties::BorderFirst if is_on_border(cell) => 1,
			Ties::BorderFirst => 0,
			Ties::NooksFirst => {
				let open_sides = (around(1 << cell) & !self.wrecks).count_ones() as usize;
				cell / SIDE + ROWS_FOR_A_SIDE * (DIRECTIONS.len() - open_sides)
			}
		};
		tier * LUCK + rng.below(LUCK)
	}

	fn count_wrecks(&mut self, mut wrecks: Cells) {
		let sunk_length = (wrecks & !self.wrecks).count_ones() as usize;
		self.wrecks = wrecks;
		if sunk_length == 0 {
			return;
		}
		if self.habits.has_memory {
			if let Some(index) = self.afloat.iter().position(|&length| length == sunk_length) {
				self.afloat.remove(index);
			}
			return;
		}
		// One greedy reading of the wrecks, which ships that touch can fool.
		self.afloat.clear();
		for length in LONG_SHIPS {
			match POSITIONS[length].iter().find(|&&ship| ship & !wrecks == 0) {
				Some(ship) => wrecks ^= ship,
				None => self.afloat.push(length),
			}
		}
	}

	/// A neighbour of a hit, for the habits that take no notice of their hunt meanwhile.
	fn probe(&self, view: &View, hits: Cells) -> Option<Cell> {
		let follow = self.habits.follow;
		if hits == 0 || matches!(follow, Follow::LongestLine | Follow::Density) {
			return None;
		}
		let room = room(view, &[OPEN, HIT]);
		let step = |cell: Cell, way: usize| ray(cell, DIRECTIONS[way]).next();
		let probes = each(hits).flat_map(|hit| self.habits.directions.map(|way| (hit, way)));
		let ranked = probes.filter_map(|(hit, way)| {
			let cell = step(hit, way).filter(|&cell| view.0[cell] == OPEN)?;
			let back = (way + 2) % DIRECTIONS.len();
			let is_in_line = step(hit, back).is_some_and(|behind| view.0[behind] == HIT);
			let fits = |&length: &usize| {
				positions_through(room[way][cell].min(length - 2), room[back][cell], length)
			};
			let rank = match follow {
				Follow::Probe => (false, 0),
				Follow::LineThenRoom => (is_in_line, self.afloat.iter().map(fits).sum()),
				_ => (is_in_line, 0),
			};
			Some((cell, rank))
		});
		ranked.min_by_key(|&(_, rank)| std::cmp::Reverse(rank)).map(|(cell, _)| cell)
	}

	fn scores(&self, view: &View, hits: Cells) -> Scores {
		let habits = &self.habits;
		let mut scores = self.hunt(view, hits).map(|score| score + habits.base_score);
		if let Some(liked) = habits.colour {
			for cell in (0..AREA).filter(|&cell| colour(cell) == liked) {
				scores[cell] += scores[cell].div_ceil(2);
			}
		}
		for &cell in habits.favourites {
			scores[cell] += FAVOURITE_BONUS;
		}
		if habits.shuns_wrecks {
			for cell in each(around(self.wrecks)) {
				scores[cell] /= 5;
			}
		}
		if habits.follow == Follow::LongestLine && hits != 0 {
			let lines = room(view, &[HIT]);
			for cell in each(around(hits)) {
				scores[cell] +=
					HIT_WEIGHT * lines.iter().fold(0, |most, way| way[cell].max(most)) as u64;
			}
		}
		scores
	}

	fn hunt(&self, view: &View, hits: Cells) -> Scores {
		let by_room = |marks: &[u8], score: &dyn Fn([usize; 4]) -> usize| -> Scores {
			let room = room(view, marks);
			std::array::from_fn(|cell| score([0, 1, 2, 3].map(|way| room[way][cell])) as u64)
		};
		match self.habits.hunt {
			Hunt::Blind | Hunt::Sample { .. } => [0; AREA],
			Hunt::Density(counted) => self.density(counted, view, hits),
			Hunt::OpenWater(reach) => {
				by_room(&[OPEN], &|runs| runs.map(|it| it.min(reach)).iter().sum())
			}
			Hunt::Spans => by_room(&[OPEN, HIT], &|[e, s, w, n]| (w + 1 + e) * (n + 1 + s) - 1),
			Hunt::Neighbours { is_wall_open } => std::array::from_fn(|cell| {
				let points = |way| match ray(cell, way).next().map(|next| view.0[next]) {
					Some(OPEN) => 2,
					Some(DEAD) => 0,
					None if is_wall_open => 2,
					_ => 1,
				};
				DIRECTIONS.into_iter().map(points).sum()
			}),
		}
	}

	fn density(&self, counted: Counted, view: &View, hits: Cells) -> Scores {
		let lengths: &[usize] = match counted {
			// An open hit proves a guess wrong that leaves nothing to hit.
			Counted::Afloat if hits != 0 => &[&self.afloat[..], &[2]].concat(),
			Counted::Afloat => &self.afloat,
			Counted::LongestAfloat => &self.afloat[..self.afloat.len().min(1)],
			Counted::OneOfEachLength => &LONG_SHIPS[..4],
			Counted::WholeFleet => &LONG_SHIPS,
		};
		// No ship reaches more than four cells past any of its own.
		let along: [u64; 25] = std::array::from_fn(|room| {
			lengths.iter().map(|&length| positions_through(room / 5, room % 5, length)).sum()
		});
		let room = room(view, &[OPEN, HIT]);
		let mut scores: Scores = std::array::from_fn(|cell| {
			let on_axis =
				|way: usize| along[5 * room[way][cell].min(4) + room[way + 2][cell].min(4)];
			on_axis(0) + on_axis(1)
		});
		if self.habits.follow == Follow::Density && hits != 0 {
			let water = hits | view.marked(OPEN);
			let ships = lengths.iter().flat_map(|&length| &POSITIONS[length]);
			for &ship in ships.filter(|&ship| ship & hits != 0 && ship & !water == 0) {
				let weight = self.habits.hit_weight.pow((ship & hits).count_ones());
				for cell in each(ship) {
					scores[cell] += weight - 1;
				}
			}
		}
		scores
	}
}

/// How many positions along one line cover a cell that has this much water on its two sides.
fn positions_through(before: usize, after: usize, length: usize) -> u64 {
	(before.min(length - 1) + after.min(length - 1) + 2).saturating_sub(length) as u64
}

/// Measures the water round each cell, where the cells with one of `marks` count as water.
fn room(view: &View, marks: &[u8]) -> Room {
	// A factor of 0 or 1 spares the loop below a branch on every cell.
	let is_water =
		view.0.map(|mark| usize::from(mark == marks[0] || mark == marks[marks.len() - 1]));
	let mut room = [[0; AREA]; 4];
	for step in 1..SIDE {
		for line in 0..SIDE {
			let across = line * SIDE + step;
			let down = step * SIDE + line;
			let back = AREA - 1 - across;
			let up = AREA - 1 - down;
			room[0][back] = (room[0][back + 1] + 1) * is_water[back + 1];
			room[1][up] = (room[1][up + SIDE] + 1) * is_water[up + SIDE];
			room[2][across] = (room[2][across - 1] + 1) * is_water[across - 1];
			room[3][down] = (room[3][down - SIDE] + 1) * is_water[down - SIDE];
		}
	}
	room
}

//! How the local opponents shoot: the habits of public bots, flaws included.

use super::rules::*;
use crate::system::Rng;
use std::sync::LazyLock;

/// How a shooter scores a cell while it has no hit to follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hunt {
	Blind,
	/// By the positions of ships that pass through the cell.
	Density(Counted),
	/// By the open water within this many steps, in straight lines.
	OpenWater(usize),
	/// A point for each open neighbour, and a point off for each wreck beside it.
	Neighbours {
		is_wall_open: bool,
	},
	/// By the width of the water round the cell, times its height.
	Spans,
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
	/// The first open neighbour of the first hit.
	Probe,
	/// The same, but the end of a line of hits goes first.
	Line,
	/// As `Line`, then wherever most ships fit.
	LineThenRoom,
	/// The end of the longest line of hits. The hunt breaks ties.
	LongestLine,
	/// The hunt by density goes on, with positions through hits far ahead.
	Density,
}

/// Which of the equally good cells a shooter takes. It decides where submarines are found last.
#[derive(Clone, Copy, Debug)]
pub enum Ties {
	ReadingOrder,
	Backwards,
	ByColumn,
	Random,
	/// The end of the bottom row, then the rest of the border, at random.
	BorderFirst,
}

#[derive(Clone, Copy, Debug)]
pub struct Habits {
	pub hunt: Hunt,
	pub follow: Follow,
	pub ties: Ties,
	/// The order in which it looks round a hit, as indexes of `DIRECTIONS`.
	pub directions: [usize; 4],
	/// Every cell's score starts here. Above 0, a liking for a colour outlasts the hunt.
	pub base_score: u64,
	/// Cells of this checkerboard colour score half as much again.
	pub colour: Option<usize>,
	/// These cells score a little more.
	pub favourites: &'static [Cell],
	/// Notes each ship's length as it sinks. Others guess the lengths from the wrecks.
	pub has_memory: bool,
	/// Believes that ships never touch.
	pub shuns_wrecks: bool,
	/// Drops its hunt for `Ties::BorderFirst` once the long ships are sunk.
	pub knows_hideouts: bool,
}

pub const CORNERS: &[Cell] = &[0, 9, 90, 99];
const FAVOURITE_BONUS: u64 = 4;
/// Outweighs any reason to hunt.
const HIT_WEIGHT: u64 = 1_000;

impl Habits {
	pub const fn plain(hunt: Hunt, follow: Follow, ties: Ties) -> Habits {
		Habits {
			hunt,
			follow,
			ties,
			directions: [0, 1, 2, 3],
			base_score: matches!(hunt, Hunt::Blind) as u64,
			colour: None,
			favourites: &[],
			has_memory: false,
			shuns_wrecks: false,
			knows_hideouts: false,
		}
	}

	/// A member of the crowd. The shares, in percent, are rough counts among 23 public bots.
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
			knows_hideouts: rng.below(100) < 6,
		}
	}
}

/// Some habits, during one game.
pub struct Shooter {
	habits: Habits,
	wrecks: Cells,
	/// The lengths of the long ships that it takes to be afloat, longest first.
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

	/// `None` only if no cell is open.
	pub fn shot(&mut self, view: &View, rng: &mut Rng) -> Option<Cell> {
		self.count_wrecks(view.marked(DEAD));
		let hits = view.marked(HIT);
		if let Some(cell) = self.probe(view, hits) {
			return Some(cell);
		}
		let (scores, ties) = match self.habits.knows_hideouts && self.afloat.is_empty() {
			true => ([0; AREA], Ties::BorderFirst),
			false => (self.scores(view, hits), self.habits.ties),
		};
		each(view.marked(OPEN)).max_by_key(|&cell| {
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
			u128::from(scores[cell]) << 32 | preference as u128
		})
	}

	fn count_wrecks(&mut self, mut wrecks: Cells) {
		let sunk_length = (wrecks & !self.wrecks).count_ones() as usize;
		self.wrecks = wrecks;
		if sunk_length > 0 && self.habits.has_memory {
			let index = self.afloat.iter().position(|&length| length == sunk_length);
			index.map(|index| self.afloat.remove(index));
		} else if sunk_length > 0 {
			// One greedy reading of the wrecks, which ships that touch can fool.
			self.afloat = LONG_SHIPS.to_vec();
			self.afloat.retain(|&length| {
				let wreck = POSITIONS[length].iter().find(|&&ship| ship & !wrecks == 0);
				wreck.map(|ship| wrecks ^= ship).is_none()
			});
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
			let (cell, back) = (step(hit, way).filter(|&cell| view.0[cell] == OPEN)?, way ^ 2);
			let is_in_line = step(hit, back).is_some_and(|behind| view.0[behind] == HIT);
			let (ahead, behind) = (room[way][cell], room[back][cell]);
			let fits = |&length: &usize| positions_through(ahead.min(length - 2), behind, length);
			let lengths = self.afloat.iter().filter(|_| follow == Follow::LineThenRoom);
			Some((cell, (is_in_line && follow != Follow::Probe, lengths.map(fits).sum::<u64>())))
		});
		ranked.min_by_key(|&(_, rank)| std::cmp::Reverse(rank)).map(|(cell, _)| cell)
	}

	fn scores(&self, view: &View, hits: Cells) -> Scores {
		let habits = &self.habits;
		let mut scores = self.hunt(view, hits).map(|score| score + habits.base_score);
		if let Some(liked) = habits.colour {
			let cells = (0..AREA).filter(|&cell| colour(cell) == liked);
			cells.for_each(|cell| scores[cell] += scores[cell].div_ceil(2));
		}
		habits.favourites.iter().for_each(|&cell| scores[cell] += FAVOURITE_BONUS);
		if habits.shuns_wrecks {
			each(around(self.wrecks)).for_each(|cell| scores[cell] /= 5);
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
			Hunt::Blind => [0; AREA],
			Hunt::Density(counted) => self.density(counted, view, hits),
			Hunt::OpenWater(reach) => {
				by_room(&[OPEN], &|runs| runs.map(|it| it.min(reach)).iter().sum())
			}
			Hunt::Spans => by_room(&[OPEN, HIT], &|[e, s, w, n]| (w + 1 + e) * (n + 1 + s) - 1),
			Hunt::Neighbours { is_wall_open } => std::array::from_fn(|cell| {
				let points = |way| match ray(cell, way).next().map(|next| view.0[next]) {
					Some(OPEN) => 2,
					Some(DEAD) => 0,
					mark => 1 + u64::from(mark.is_none() && is_wall_open),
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
				let weight = HIT_WEIGHT.pow((ship & hits).count_ones());
				each(ship).for_each(|cell| scores[cell] += weight - 1);
			}
		}
		scores
	}
}

/// Every position of a ship, indexed by its length.
static POSITIONS: LazyLock<[Vec<Cells>; 6]> =
	LazyLock::new(|| std::array::from_fn(|length| Ship::all(length).map(Ship::set).collect()));

/// How many positions along one line cover a cell that has this much water on its two sides.
fn positions_through(before: usize, after: usize, length: usize) -> u64 {
	(before.min(length - 1) + after.min(length - 1) + 2).saturating_sub(length) as u64
}

/// Takes the cells with one of `marks` for water.
fn room(view: &View, marks: &[u8]) -> Room {
	let is_water =
		view.0.map(|mark| usize::from(mark == marks[0] || mark == marks[marks.len() - 1]));
	let mut room = [[0; AREA]; 4];
	for step in 1..SIDE {
		for line in 0..SIDE {
			let (across, down) = (line * SIDE + step, step * SIDE + line);
			let (back, up) = (AREA - 1 - across, AREA - 1 - down);
			room[0][back] = (room[0][back + 1] + 1) * is_water[back + 1];
			room[1][up] = (room[1][up + SIDE] + 1) * is_water[up + SIDE];
			room[2][across] = (room[2][across - 1] + 1) * is_water[across - 1];
			room[3][down] = (room[3][down - SIDE] + 1) * is_water[down - SIDE];
		}
	}
	room
}

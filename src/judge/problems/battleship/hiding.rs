//! Searches for the layouts that our bot hides its fleet in.

use super::partners::{Group, PARTNERS};
use super::rules::*;
use super::shooting::{Habits, Shooter};
use crate::system::{in_parallel, Result, Rng};

/// Layouts that are sought at once. Each batch makes up for the weak spots of those before it.
const BATCH: usize = 4;
const CROWD_SIZE: usize = 1_000;
/// Named partners join the crowd, so that no layout leans on the quirks of one model.
const PARTNER_COPIES: usize = 10;
/// A step's candidates are halved until one is left. Each round doubles the games.
const CANDIDATES: usize = 16;
const FIRST_ROUND_GAMES: usize = 48;
/// Games of each finished layout against each shooter.
const CHECK_GAMES: usize = 4;
/// A shooter that needs fewer shots than this on average counts for more from then on.
const SAFE_SHOTS: f64 = 80.0;
/// What a submarine's cell would cost, in chance to win, if every earlier layout had one there too.
/// It keeps the submarines spread over the board.
const CROWDING_COST: f64 = 0.4;
/// The first layouts say little, so averages start from this many imagined ones.
const IMAGINED_LAYOUTS: usize = 8;

/// A fleet of which two long ships have no fixed place, so that it hardly ever repeats.
#[derive(Clone, Copy)]
pub struct Layout {
	fleet: Fleet,
	/// Indexes of `fleet`.
	roaming: [usize; 2],
}

impl Layout {
	/// As the bot draws it: the roaming ships lie anywhere but beside a submarine.
	fn draw(&self, rng: &mut Rng) -> Fleet {
		let beside = around(self.fleet.0[0].set() | self.fleet.0[1].set());
		Fleet::draw(rng, |index, rng| match self.roaming.contains(&index) {
			true => Ship::random_where(LENGTHS[index], rng, |ship| ship.set() & beside == 0),
			false => self.fleet.0[index],
		})
	}

	/// One long ship gets a new fixed place, most often near a submarine.
	fn changed(&self, rng: &mut Rng) -> Layout {
		let (mut fleet, mut long_ships) = (self.draw(rng), [2, 3, 4, 5, 6]);
		rng.shuffle(&mut long_ships);
		let moved = long_ships[0];
		// If it was roaming, a fixed ship takes over.
		let fixed = long_ships.into_iter().find(|index| !self.roaming.contains(index));
		let roaming = self.roaming.map(|index| fixed.filter(|_| index == moved).unwrap_or(index));
		let submarine = fleet.0[rng.below(2)].set();
		let near = rng.pick(&[around(submarine), around(around(submarine)), Cells::MAX]);
		let others = fleet.set() ^ fleet.0[moved].set();
		let is_free = |ship: &Ship| ship.set() & others == 0 && ship.set() & near != 0;
		let places: Vec<Ship> = Ship::all(LENGTHS[moved]).filter(is_free).collect();
		if !places.is_empty() {
			fleet.0[moved] = rng.pick(&places);
		}
		Layout { fleet, roaming }
	}

	/// In the notation of the bot's `LAYOUTS`.
	pub fn code(&self) -> String {
		let code = |(index, ship): (usize, &Ship)| match self.roaming.contains(&index) {
			true => "--".to_string(),
			false => format!("{:02x}", ship.first + AREA * usize::from(ship.step == SIDE)),
		};
		self.fleet.0.iter().enumerate().map(code).collect()
	}
}

/// For each cell, the shot on which the game would have ended with the last submarine there.
/// A submarine changes a shooter's course little, so one game speaks for all of its places.
fn endings(habits: Habits, fleet: &Fleet, rng: &mut Rng) -> [usize; AREA] {
	let (mut shooter, mut view, mut turns) = (Shooter::new(habits), View::FRESH, [0; AREA]);
	for turn in 1..=AREA {
		let Some(cell) = shooter.shot(&view, rng) else { break };
		view.fire(cell, fleet);
		turns[cell] = turn;
	}
	let long_ships = fleet.0[2..].iter().flat_map(|ship| ship.cells());
	let all_sunk = long_ships.fold(0, |last, cell| turns[cell].max(last));
	turns.map(|turn| turn.max(all_sunk))
}

/// Our chance, out of 255, to have sunk a uniform fleet within so many shots: both submarines
/// must lie among the cells that we have tried.
fn win_chance(shots: usize) -> u8 {
	(255 * (shots - 16).pow(2) / (AREA - 16).pow(2)) as u8
}

/// A layout on trial, with our chance to win each game so far, by the last submarine's cell.
struct Candidate {
	layout: Layout,
	chances: Vec<Vec<u8>>,
}

/// What the layouts found so far leave to be desired.
struct Needs {
	/// The shooters, each with the total of its shots against those layouts.
	shooters: Vec<(Habits, f64)>,
	layouts: usize,
	submarines: [usize; AREA],
}

impl Needs {
	fn climb(&self, steps: usize, rng: &mut Rng) -> Layout {
		let weight = |total: f64| {
			let imagined = IMAGINED_LAYOUTS as f64 * SAFE_SHOTS;
			let mean = (total + imagined) / (self.layouts + IMAGINED_LAYOUTS) as f64;
			let shortfall = (SAFE_SHOTS - mean).max(0.0);
			10 + (3.0 * shortfall * shortfall.sqrt()) as usize
		};
		let shooters: Vec<(Habits, usize)> =
			self.shooters.iter().map(|&(habits, total)| (habits, weight(total))).collect();
		let start = |rng: &mut Rng| Layout { fleet: Fleet::uniform(rng), roaming: [5, 6] };
		let mut layouts: Vec<Layout> = (0..CANDIDATES).map(|_| start(rng)).collect();
		for _ in 0..steps {
			let best = self.best_of(&layouts, &shooters, rng);
			layouts = vec![best];
			layouts.resize_with(CANDIDATES, || best.changed(rng));
		}
		layouts[0]
	}

	fn best_of(&self, layouts: &[Layout], shooters: &[(Habits, usize)], rng: &mut Rng) -> Layout {
		let enter = |&layout| Candidate { layout, chances: vec![Vec::new(); AREA] };
		let mut candidates: Vec<Candidate> = layouts.iter().map(enter).collect();
		while candidates.len() > 1 {
			for _ in 0..FIRST_ROUND_GAMES * CANDIDATES / candidates.len() {
				// All meet the same shooter with the same dice, so that luck cancels out.
				let (habits, seed) = (rng.weighted(shooters), rng.bits());
				for Candidate { layout, chances } in &mut candidates {
					let fleet = layout.draw(&mut Rng::new(seed, 0));
					let endings = endings(habits, &fleet, &mut Rng::new(seed, 1));
					chances.iter_mut().zip(endings).for_each(|(all, at)| all.push(win_chance(at)));
				}
			}
			candidates.sort_by_cached_key(|each| -self.best_submarines(each).0);
			candidates.truncate(candidates.len() / 2);
		}
		let (mut layout, (_, cells)) = (candidates[0].layout, self.best_submarines(&candidates[0]));
		layout.fleet.0[..2].copy_from_slice(&cells.map(Ship::submarine));
		layout
	}

	/// The best two cells, and their worth.
	fn best_submarines(&self, Candidate { layout, chances }: &Candidate) -> (i64, [Cell; 2]) {
		let fixed = (2..7).filter(|index| !layout.roaming.contains(index));
		let taken = fixed.fold(0, |taken, index| taken | layout.fleet.0[index].set());
		let all_games = 255.0 * chances[0].len() as f64;
		let cost = CROWDING_COST * all_games / (self.layouts + IMAGINED_LAYOUTS) as f64;
		let worth = |[other, one]: [Cell; 2]| {
			let wins = chances[one].iter().zip(&chances[other]).map(|(a, b)| u32::from(*a.max(b)));
			let crowding = cost * (self.submarines[one] + self.submarines[other]) as f64;
			(i64::from(wins.sum::<u32>()) - crowding as i64, [one, other])
		};
		free_pairs(taken).map(worth).max().unwrap_or_default()
	}

	fn note(&mut self, layout: &Layout, rng: &mut Rng) {
		let [one, other] = layout.fleet.submarines();
		for (habits, total) in &mut self.shooters {
			for _ in 0..CHECK_GAMES {
				let endings = endings(*habits, &layout.draw(rng), rng);
				*total += endings[one].max(endings[other]) as f64 / CHECK_GAMES as f64;
			}
		}
		self.layouts += 1;
		self.submarines[one] += 1;
		self.submarines[other] += 1;
	}
}

/// Climbs to each of `count` layouts in so many steps.
pub fn search(count: usize, steps: usize, rng: &mut Rng) -> Result<Vec<Layout>> {
	let mut habits: Vec<Habits> = (0..CROWD_SIZE).map(|_| Habits::draw(rng)).collect();
	let partners = PARTNERS.iter().filter(|partner| partner.group != Group::HeldOut);
	habits.extend(partners.flat_map(|partner| [partner.habits; PARTNER_COPIES]));
	let shooters = habits.into_iter().map(|habits| (habits, 0.0)).collect();
	let mut needs = Needs { shooters, layouts: 0, submarines: [0; AREA] };
	let mut layouts: Vec<Layout> = Vec::new();
	while layouts.len() < count {
		let (label, seed) = (format!("{} of {count} layouts", layouts.len()), rng.bits());
		let climb = |index: usize| Ok(needs.climb(steps, &mut Rng::new(seed, index as u64)));
		for layout in in_parallel(&label, BATCH.min(count - layouts.len()), climb)? {
			needs.note(&layout, rng);
			layouts.push(layout);
		}
	}
	Ok(layouts)
}

//! Battleship (HackerRank, two players)
//!
//! Task: the judge starts the program afresh for each move. `INIT` asks for a fleet of lengths
//! 1, 1, 2, 2, 3, 4 and 5 on a 10 x 10 board; a board of `-`, `m`, `h` and `d` asks for a shot.
//!
//! Idea: ships may touch, so `ddd` can be a cruiser, or a destroyer and a submarine. We list every
//! hypothesis about the sunk and hit cells, and weigh it by the room it leaves for unseen ships,
//! under a few styles in which people place fleets. That gives each cell its posterior chance of
//! holding a ship, and we fire where it is highest: at the long ships first.
//! Nothing betrays a submarine, so the last one decides most games. `INIT` searches for a new
//! fleet: it moves one ship at a time, and keeps each move that does better in simulated games.
//!
//! Complexity: O(hypotheses x (positions of a ship + known fleets)); the hypotheses are capped.
//! Limits: the board is 10 x 10. Any board with an open cell gets a shot, even an impossible one.
//! Status: matches the sample, and enumeration late in a game; not tried on the judge.

use self::grid::*;
pub use self::posterior::{Bot, Posterior};
use self::random::Rng;
pub use self::styles::*;
use std::env;
use std::time::{Duration, Instant};

/// Opponents' fleets, each as its `INIT` lines joined by commas. An edited copy is recognised too.
/// The first is the statement's sample.
pub const KNOWN_FLEETS: &[&str] = &["0 0,4 2,6 4:7 4,3 7:3 8,7 7:7 9,1 4:4 4,4 0:8 0"];

/// The most time for `INIT`, since the judge's limit is unknown, and it may build without `-O`.
const SEARCH_TIME: Duration = Duration::from_millis(400);

const NAME: &str = "battleship";
const USAGE: &str = "\
usage: battleship [--check] [FILE]
Plays one move of Battleship: a fleet for INIT, or a shot for a board.
Set BATTLESHIP_SEED to make the move repeatable.
  --check  make no move, but name any mistyped entry of KNOWN_FLEETS
";

fn main() {
	let (source, only_checks) = io::arguments(Some("--check"));
	if only_checks {
		if let Some(typo) = KNOWN_FLEETS.iter().find(|text| protocol::fleet(text).is_none()) {
			io::quit(1, &format!("KNOWN_FLEETS: {:?} is no legal fleet", typo));
		}
		return;
	}
	let mut scanner = io::Scanner::new(source);
	let board = protocol::read(&mut scanner);
	let bot = Bot::new(STYLES, KNOWN_FLEETS);
	let reply = match env::var("BATTLESHIP_SEED") {
		Ok(ref seed) if !seed.is_empty() => bot.reply(board, seed, None),
		_ => bot.reply(board, &random::seed(), Some(Instant::now() + SEARCH_TIME)),
	};
	io::write(reply.as_bytes());
	scanner.finish();
}

/// Below this many expected cells of long ships, we seek submarines, or touching wrecks would
/// lead us astray.
const HUNT_IS_OVER: f64 = 0.5;

/// The reasons to fire at a cell, the weightiest first.
#[derive(PartialEq, PartialOrd)]
struct Rank {
	/// A certain hit costs nothing, and may spare us a miss.
	is_certain: bool,
	score: f64,
	luck: u64,
	cell: usize,
}

impl Bot {
	/// Returns a shot at the board, or a fleet if there is none. Without a deadline, the seed fixes
	/// the move.
	pub fn reply(&self, board: Option<Board>, seed: &str, deadline: Option<Instant>) -> String {
		match board {
			None => hiding::fleet(&mut Rng::new(seed, 0), deadline).map(protocol::line).concat(),
			// The board joins the seed, or one seed would give the same dice for a whole game.
			Some(board) => protocol::line(1 << self.shot(&board, &mut Rng::new(seed, board.open))),
		}
	}

	fn shot(&self, board: &Board, rng: &mut Rng) -> usize {
		let (scores, certain) = match self.posterior(board) {
			Some(ref known) if known.chances(2).iter().sum::<f64>() < HUNT_IS_OVER => {
				(submarine_scores(board, known), known.certain)
			}
			Some(ref known) => (hunt_scores(board, known, rng), known.certain),
			// No fleet fits, but a legal shot still beats a forfeit.
			None => ([0.0; AREA], around(board.hit)),
		};
		let mut best = Rank { is_certain: false, score: f64::MIN, luck: 0, cell: 0 };
		for cell in each(board.open) {
			let is_certain = certain & 1 << cell != 0;
			let rank = Rank { is_certain, score: scores[cell], luck: rng.bits(), cell };
			if rank > best {
				best = rank;
			}
		}
		best.cell
	}
}

/// What a hit on a wounded ship is worth: enough to finish it first.
const WOUNDED_WORTH: f64 = 3.0;
/// What a hit on an unseen ship of length 1 to 5 is worth. The longest turn up anyway as we seek
/// destroyers, and trying a likely submarine in passing shortens the last search.
const UNSEEN_WORTH: [f64; LONGEST] = [0.1, 1.0, 0.5, 0.3, 0.15];
/// Shots two steps apart leave no gap for a destroyer, while neighbours overlap. So each earlier
/// shot at those distances changes a cell's worth by this fraction.
const TWO_STEPS_BONUS: f64 = 0.15;
const ONE_STEP_PENALTY: f64 = 0.2;
/// Few ships fit through a border cell, so by chance alone we would always come there last.
const BORDER_BONUS: f64 = 0.15;
/// Beside a wounded ship the chances differ more, so the three terms above count this many times.
const WOUNDED_SPACING: f64 = 2.0;
/// Random extra worth, up to this fraction, so that no fleet can count on being found last.
const HUNT_NOISE: f64 = 0.2;

/// Scores each cell by the worth of the ships that it may hold, and by its spacing from earlier
/// shots.
fn hunt_scores(board: &Board, posterior: &Posterior, rng: &mut Rng) -> Heat {
	heat(|cell| {
		let one_step = around(1 << cell);
		let shots_in = |cells: Cells| count(cells & !board.open) as f64;
		let mut spacing =
			TWO_STEPS_BONUS * shots_in(around(one_step)) - ONE_STEP_PENALTY * shots_in(one_step);
		if BORDER & 1 << cell != 0 {
			spacing += BORDER_BONUS;
		}
		let mut unseen = 0.0;
		for (chances, worth) in posterior.unseen.iter().zip(UNSEEN_WORTH) {
			unseen += chances[cell] * worth;
		}
		// A shot at a wounded ship serves the hunt only if it misses.
		let chance = posterior.wounded[cell];
		let wounded = chance * WOUNDED_WORTH * (1.0 + WOUNDED_SPACING * spacing * (1.0 - chance));
		wounded + unseen * (1.0 + spacing) * (1.0 + HUNT_NOISE * rng.fraction())
	})
}

/// The last so many open cells come in random order, or one place would always be safe from us.
const RANDOM_TAIL: usize = 32;
/// Among the last cells, only one that is this many times as likely as the average goes first.
const STRONG_LEAD: f64 = 2.0;

/// Scores each cell for the last search, when only submarines are likely to be left.
fn submarine_scores(board: &Board, posterior: &Posterior) -> Heat {
	let chances = posterior.chances(1);
	if count(board.open) > RANDOM_TAIL {
		return chances;
	}
	let average = chances.iter().sum::<f64>() / count(board.open) as f64;
	heat(|cell| chances[cell].max(STRONG_LEAD * average))
}

/// Searches for a fleet that is slow to sink. It starts from a random one, moves one ship at a
/// time, and keeps a move if that raises our mean chance to win against simulated shooters. A
/// shooter fires where most positions of ships pass, follows its hits, and has habits of its own.
/// Each game ends when the long ships have sunk, and a formula gives our chance from there. The
/// search stops after `GAMES` games, or at the deadline.
mod hiding {
	use super::*;
	use std::cmp::Reverse;

	/// The games in one search. Shooters join as it goes, so early steps are cheap and late ones
	/// sure.
	const GAMES: usize = 36_000;
	const FIRST_SHOOTERS: usize = 16;
	const GAMES_PER_SHOOTER: usize = 48;
	/// A move is given up once it trails by this much of a win.
	const MAX_DEFICIT: f64 = 0.25;

	/// One submarine lies from this cell on, where many searches end, and the other before it.
	const LOW_CELL: usize = 80;
	/// Each submarine may choose among this many random cells. Given a free choice, they would pile
	/// into corners that a spy could learn.
	const HIGH_CHOICES: usize = 4;
	const LOW_CHOICES: usize = 6;

	/// A kind of shooter. It fires where most of the `counted` ships fit.
	#[derive(Clone, Copy)]
	struct Kind {
		share: f64,
		counted: Ships,
		/// The ships that this kind still counts after they have sunk.
		forgotten: Ships,
		/// The chance that a shooter breaks ties in reading order, or backwards, and not at random.
		orderly: f64,
		follows: &'static [Follow],
		seeks_nooks: bool,
	}

	/// Which cell beside a hit goes first: any, one that extends a line of hits, or the one of
	/// those with the most room for ships.
	#[derive(Clone, Copy, PartialEq)]
	enum Follow {
		Any,
		Line,
		LineThenRoom,
	}

	/// No kind hunts blindly, since against a blind hunter one fleet is much like another.
	const KINDS: [Kind; 5] = [STRONG, NOOK_SEEKER, CARELESS, FORGETFUL, SHORT_SIGHTED];
	const STRONG: Kind = Kind {
		share: 0.55,
		counted: LONG_SHIPS,
		forgotten: NO_SHIP,
		orderly: 0.0,
		follows: &[Follow::LineThenRoom],
		seeks_nooks: false,
	};
	const NOOK_SEEKER: Kind = Kind { share: 0.09, seeks_nooks: true, ..STRONG };
	/// The other kinds model public bots, but are orderly more often, since a fleet can hide from
	/// those.
	const CARELESS: Kind = Kind {
		share: 0.14,
		orderly: 0.8,
		follows: &[Follow::Any, Follow::Line, Follow::LineThenRoom],
		..STRONG
	};
	const FORGETFUL: Kind = Kind { share: 0.16, forgotten: LONG_SHIPS, orderly: 0.9, ..CARELESS };
	const SHORT_SIGHTED: Kind =
		Kind { share: 0.06, counted: ONE_DESTROYER, forgotten: ONE_DESTROYER, ..FORGETFUL };
	/// The share of the orderly shooters that go backwards.
	const BACKWARDS_SHARE: f64 = 0.15;
	/// The share of all shooters that like one colour of the checkerboard, or the border.
	const LIKING_SHARE: f64 = 0.28;
	/// A liked cell scores as if so many more ships fitted through it.
	const LIKING: usize = 3;

	const LONG_CELLS: usize = 16;
	const FREE_CELLS: usize = AREA - LONG_CELLS;
	/// Each cell of each long ship may lie on a given cell, across or down.
	const TOP_SCORE: usize = 2 * LONG_CELLS + LIKING;
	/// A shooter who seeks nooks values a closed side of a cell as much as this many rows further down.
	const ROWS_FOR_A_SIDE: usize = 3;

	/// A fleet's ships stand in the order of `LENGTHS`, so the submarines come first.
	type Fleet = [Cells; LENGTHS.len()];
	const SUBMARINES: usize = 2;

	/// A set of long ships, with a bit for each.
	type Ships = usize;
	const NO_SHIP: Ships = 0;
	const ONE_DESTROYER: Ships = 0b00001;
	const LONG_SHIPS: Ships = 0b11111;

	/// A ship reaches at most so far from a cell of its own.
	const REACH: usize = LONGEST - 1;
	/// The ways in which a cell, and those within its reach along a line, can be water or not.
	const PATTERNS: usize = 1 << (2 * REACH + 1);
	/// For each pattern, which has a bit set for water: how many positions cover its middle cell.
	type Density = [u8; PATTERNS];

	pub fn fleet(rng: &mut Rng, deadline: Option<Instant>) -> Fleet {
		let mut places = LENGTHS.map(positions);
		places[0] = (0..HIGH_CHOICES).map(|_| 1 << rng.below(LOW_CELL)).collect();
		places[1] =
			(0..LOW_CHOICES).map(|_| 1 << (LOW_CELL + rng.below(AREA - LOW_CELL))).collect();
		let mut best = Fleet::default();
		for (ship, places) in places.iter().enumerate() {
			best = moved(best, ship, places, ALL, rng);
		}
		let densities: Vec<Density> = (NO_SHIP..=LONG_SHIPS).map(density).collect();
		let mut shooters = Vec::new();
		let mut chances = Vec::new();
		let mut games = 0;
		while games < GAMES && !matches!(deadline, Some(end) if Instant::now() > end) {
			while shooters.len() < FIRST_SHOOTERS + games / GAMES_PER_SHOOTER {
				let shooter = Shooter::new(&densities, rng);
				chances.push(shooter.play(&best, &densities));
				shooters.push(shooter);
			}
			let ship = rng.below(LENGTHS.len());
			let near = rng.pick(&[around(best[0]), around(best[1]), BORDER, ALL]);
			let fleet = moved(best, ship, &places[ship], near, rng);
			// Both fleets meet the same shooters, so that luck cancels out.
			let first = rng.below(shooters.len());
			let mut results = chances.clone();
			let mut gain = 0.0;
			for index in (first..shooters.len()).chain(0..first) {
				if fleet == best || gain < -MAX_DEFICIT {
					break;
				}
				results[index] = shooters[index].play(&fleet, &densities);
				gain += results[index] - chances[index];
				games += 1;
			}
			if gain > 0.0 {
				best = fleet;
				chances = results;
			}
		}
		best
	}

	/// Gives a ship one of its `places` that covers a cell of `near`, if any is free.
	fn moved(mut fleet: Fleet, ship: usize, places: &[Cells], near: Cells, rng: &mut Rng) -> Fleet {
		let others = union(&fleet) & !fleet[ship];
		let mut free = places.to_vec();
		free.retain(|place| place & others == 0 && place & near != 0);
		if !free.is_empty() {
			fleet[ship] = rng.pick(&free);
		}
		fleet
	}

	fn density(ships: Ships) -> Density {
		let mut density = [0; PATTERNS];
		for ship in each(ships as Cells) {
			let length = LENGTHS[SUBMARINES + ship];
			for shift in 0..length {
				let position = ((1 << length) - 1) << (REACH - shift);
				for water in (0..PATTERNS).filter(|water| water & position == position) {
					density[water] += 1;
				}
			}
		}
		density
	}

	/// A set of cells, line by line. Each line starts with `REACH` bits of wall, so that a shift
	/// by a cell's place in the line gives its pattern.
	struct Lines {
		rows: [usize; SIDE],
		columns: [usize; SIDE],
	}
	const WHOLE_LINE: usize = ((1 << SIDE) - 1) << REACH;
	const WHOLE_BOARD: Lines = Lines { rows: [WHOLE_LINE; SIDE], columns: [WHOLE_LINE; SIDE] };

	impl Lines {
		fn remove(&mut self, cell: usize) {
			self.rows[cell / SIDE] &= !(1 << (REACH + cell % SIDE));
			self.columns[cell % SIDE] &= !(1 << (REACH + cell / SIDE));
		}

		/// How many positions within the set cover the cell.
		fn score(&self, cell: usize, density: &Density) -> usize {
			let across = self.rows[cell / SIDE] >> (cell % SIDE);
			let down = self.columns[cell % SIDE] >> (cell / SIDE);
			usize::from(density[across % PATTERNS] + density[down % PATTERNS])
		}
	}

	struct Shooter {
		kind: Kind,
		follow: Follow,
		/// Whether the shooter fires at random once the long ships have sunk.
		guesses: bool,
		bonus: [usize; AREA],
		/// The order in which the shooter takes cells that tie, and each cell's turn in that order.
		order: Vec<usize>,
		turns: [usize; AREA],
		/// For each score, the turns of the cells that have it on an empty board.
		opening: [Cells; TOP_SCORE + 1],
	}

	fn random_kind(rng: &mut Rng) -> Kind {
		let mut left = rng.fraction();
		for kind in KINDS {
			left -= kind.share;
			if left < 0.0 {
				return kind;
			}
		}
		STRONG
	}

	impl Shooter {
		fn new(densities: &[Density], rng: &mut Rng) -> Shooter {
			let kind = random_kind(rng);
			let is_orderly = rng.fraction() < kind.orderly;
			let mut order: Vec<usize> = (0..AREA).collect();
			if !is_orderly {
				order.sort_by_cached_key(|_| rng.bits());
			} else if rng.fraction() < BACKWARDS_SHARE {
				order.reverse();
			}
			let mut bonus = [0; AREA];
			if rng.fraction() < LIKING_SHARE {
				each(rng.pick(&[DARK, BORDER])).for_each(|cell| bonus[cell] = LIKING);
			}
			let mut turns = [0; AREA];
			let mut opening = [0; TOP_SCORE + 1];
			for (turn, &cell) in order.iter().enumerate() {
				turns[cell] = turn;
				let score = WHOLE_BOARD.score(cell, &densities[kind.counted]) + bonus[cell];
				opening[score] |= 1 << turn;
			}
			let guesses = !is_orderly && kind.forgotten == NO_SHIP;
			Shooter { kind, follow: rng.pick(kind.follows), guesses, bonus, order, turns, opening }
		}

		/// Our chance to win a game with this fleet against this shooter.
		fn play(&self, fleet: &Fleet, densities: &[Density]) -> f64 {
			let mut game = NEW_GAME;
			let mut density = &densities[self.kind.counted];
			// Scores only fall, so a cell may wait at its old score until no other is better.
			let mut waiting = self.opening;
			for best in (0..=TOP_SCORE).rev() {
				for turn in each(waiting[best]) {
					let cell = self.order[turn];
					let score = game.water.score(cell, density) + self.bonus[cell];
					if score < best {
						waiting[score] |= 1 << turn;
					} else if game.open & 1 << cell != 0 {
						game.fire(cell, fleet);
						while game.hits != 0 {
							game.fire(self.lead(&game, density), fleet);
						}
						density = &densities[self.kind.counted & game.afloat | self.kind.forgotten];
						let hidden = game.open & union(&fleet[..SUBMARINES]);
						if game.afloat == NO_SHIP && (hidden == 0 || self.guesses) {
							return self.chance(game.open, hidden, union(&fleet[SUBMARINES..]));
						}
					}
				}
			}
			1.0
		}

		/// The best cell beside a hit.
		fn lead(&self, game: &Game, density: &Density) -> usize {
			let mut cells = around(game.hits) & game.open;
			let mut ends_of_lines = 0;
			for step in [1, SIDE] {
				let pairs = game.hits & game.hits >> step;
				ends_of_lines |= pairs >> step | pairs << (2 * step);
			}
			if self.follow != Follow::Any && cells & ends_of_lines != 0 {
				cells &= ends_of_lines;
			}
			let rank = |&cell: &usize| {
				let mut lead =
					Lead { positions_with_hit: 0, positions: 0, turn: Reverse(self.turns[cell]) };
				if self.follow == Follow::LineThenRoom {
					lead.positions = game.water.score(cell, density);
					lead.positions_with_hit = lead.positions - game.untried.score(cell, density);
				}
				lead
			};
			each(cells).max_by_key(rank).unwrap_or(0)
		}

		/// Our chance once the long ships are wrecks, and only the `hidden` submarines are left.
		fn chance(&self, open: Cells, hidden: Cells, wrecks: Cells) -> f64 {
			// Say that the shooter needs a share x of the free cells. In the same time we search
			// that share of its own, and find each of two submarines with chance x. So we win with
			// x * x.
			let share = |spared: usize| 1.0 - spared as f64 / FREE_CELLS as f64;
			let used = share(count(open));
			if hidden == 0 {
				used * used
			} else if self.kind.seeks_nooks {
				// This shooter spares the cells that are less of a nook than each submarine's.
				let closed_sides = |cell: usize| 4 - count(around(1 << cell) & !wrecks);
				let nook = |cell: usize| cell / SIDE + ROWS_FOR_A_SIDE * closed_sides(cell);
				let last = each(hidden).map(nook).min().unwrap_or(0);
				share(each(open).filter(|&cell| nook(cell) < last).count()).powi(2)
			} else if count(hidden) == 1 {
				// x = used + t * (1 - used), with t uniform from 0 to 1. So t has the mean 1/2 and
				// t * t the mean 1/3, which gives this mean of x * x.
				(1.0 + used + used * used) / 3.0
			} else {
				// With two hidden, t is the later of two such numbers, so those means are
				// 2/3 and 1/2.
				(3.0 + 2.0 * used + used * used) / 6.0
			}
		}
	}

	struct Game {
		open: Cells,
		hits: Cells,
		afloat: Ships,
		/// `water` has the cells that are open or hit, and `untried` only the open ones.
		water: Lines,
		untried: Lines,
	}
	const NEW_GAME: Game =
		Game { open: ALL, hits: 0, afloat: LONG_SHIPS, water: WHOLE_BOARD, untried: WHOLE_BOARD };

	/// Reasons to try a cell beside a hit, the weightiest first.
	#[derive(PartialEq, Eq, PartialOrd, Ord)]
	struct Lead {
		positions_with_hit: usize,
		positions: usize,
		turn: Reverse<usize>,
	}

	impl Game {
		fn fire(&mut self, cell: usize, fleet: &Fleet) {
			let long_ships = &fleet[SUBMARINES..];
			self.open &= !(1 << cell);
			self.untried.remove(cell);
			match long_ships.iter().position(|ship| ship & 1 << cell != 0) {
				None => self.water.remove(cell),
				Some(ship) if long_ships[ship] & self.open != 0 => self.hits |= 1 << cell,
				Some(sunk) => {
					self.afloat &= !(1 << sunk);
					self.hits &= !long_ships[sunk];
					each(long_ships[sunk]).for_each(|wreck| self.water.remove(wreck));
				}
			}
		}
	}
}

/// Works out each open cell's chance of holding a ship. It lists the hypotheses, which are the ways
/// to explain the sunk and hit cells by ships. Each is weighed by how likely every kind of opponent
/// is to place those ships, and to fit the unseen ones into the open water. That weight is shared
/// out among the positions of the ships, and summed for each cell.
pub mod posterior {
	use super::*;
	use std::ops::{Add, Mul};

	type ByStyle = [f64; STYLES.len()];

	/// Ships that account for the sunk and hit cells, and the lengths of the others.
	struct Hypothesis {
		seen: Vec<Cells>,
		taken: Cells,
		unseen: Vec<usize>,
	}

	pub struct Posterior {
		/// Each cell's chance of holding a ship that has been hit.
		pub wounded: Heat,
		/// Each cell's chance of holding an unseen ship, for the lengths 1 to 5.
		pub unseen: [Heat; LONGEST],
		/// The cells that hold a ship in every fleet that fits the board.
		pub certain: Cells,
	}

	impl Posterior {
		/// Each cell's chance of holding a wounded ship, or an unseen one of this length or more.
		pub fn chances(&self, shortest: usize) -> Heat {
			let unseen = &self.unseen[shortest - 1..];
			heat(|cell| unseen.iter().fold(self.wounded[cell], |sum, heat| sum + heat[cell]))
		}

		fn add(&mut self, ship: &Ship, cells: Cells, weight: f64) {
			let heat =
				if ship.is_seen { &mut self.wounded } else { &mut self.unseen[ship.length - 1] };
			for cell in each(cells) {
				heat[cell] += weight;
			}
		}
	}

	/// The share of opponents who use a known fleet.
	const KNOWN_SHARE: f64 = 0.2;
	/// `KNOWN_SHARE` is split among the known fleets as if this many more were listed. So the first
	/// few fleets in the list do not claim all of it.
	const UNLISTED_FLEETS: usize = 2;
	/// The chance that an opponent with a known fleet leaves a given ship where it was.
	const KEPT: f64 = 0.75;
	/// A ship that is moved in a known fleet is placed in this style, which is `BY_HAND`.
	const EDITING_STYLE: usize = 0;

	/// A kind of opponent. It keeps each ship of `fleet` with the chance `kept`, and places the
	/// others in its style.
	struct Opponent {
		share: f64,
		style: usize,
		kept: f64,
		fleet: Vec<Cells>,
	}

	/// One ship of a hypothesis, which must lie within `area`.
	struct Ship {
		length: usize,
		is_seen: bool,
		area: Cells,
		/// How many ships of this length were still to be placed, this one included.
		alike: f64,
		/// The ship's positions within `area`, each with its prior chance.
		priors: Vec<(Cells, ByStyle)>,
		total: ByStyle,
	}

	/// The end of the bottom row, where a search in reading order ends.
	const LAST_FOUR: Cells = ship(AREA - 4, 1, 4);

	/// How often each trait turns up at random. Dividing by these makes a style's chances
	/// add up to 1.
	const INLAND_CHANCE: f64 = 0.78;
	const BORDER_CHANCE: f64 = 0.36;
	const LAST_FOUR_CHANCE: f64 = 0.075;
	const SIDE_BY_SIDE_CHANCE: f64 = 0.04;
	const ONE_COLOUR_CHANCE: f64 = 0.5;
	/// A random ship is likelier to touch another, the longer it is and the more cells lie beside
	/// the earlier ships.
	const TOUCHING_BASE: f64 = 0.003;
	const TOUCHING_BY_LENGTH: f64 = 0.004;
	const MAX_TOUCHING_CHANCE: f64 = 0.8;

	/// A position has the trait if it covers one of `cells`.
	struct Trait {
		cells: Cells,
		at_random: f64,
		weights: ByStyle,
	}

	/// These limits bound a shot's time on very odd boards. A step is the work of testing a
	/// position.
	const MAX_HYPOTHESES: usize = 2_000;
	const MAX_STEPS: usize = 1_000_000;
	const HYPOTHESIS_STEPS: usize = 50;
	const FITTING_STEPS: usize = 100;

	pub struct Bot {
		styles: Styles,
		opponents: Vec<Opponent>,
		/// All the positions of a ship, for each length.
		positions: Vec<Vec<Cells>>,
	}

	impl Bot {
		/// A mistyped fleet is left out: to stop would forfeit the game.
		pub fn new(styles: Styles, known: &[&str]) -> Bot {
			let fleets: Vec<_> = known.iter().filter_map(|text| protocol::fleet(text)).collect();
			let share = KNOWN_SHARE / (fleets.len() + UNLISTED_FLEETS) as f64;
			let mut opponents = Vec::new();
			for fleet in fleets {
				opponents.push(Opponent { share, style: EDITING_STYLE, kept: KEPT, fleet });
			}
			for (style, &Style { share, .. }) in styles.iter().enumerate() {
				opponents.push(Opponent { share, style, kept: 0.0, fleet: Vec::new() });
			}
			Bot { styles, opponents, positions: (0..=LONGEST).map(positions).collect() }
		}

		/// Returns `None` if no fleet fits the board.
		pub fn posterior(&self, board: &Board) -> Option<Posterior> {
			let hypotheses = self.hypotheses(board);
			let certain = self.certain_cells(board, &hypotheses);
			let mut sums =
				Posterior { wounded: [0.0; AREA], unseen: [[0.0; AREA]; LONGEST], certain };
			let mut total = 0.0;
			for hypothesis in &hypotheses {
				total += self.weigh(board, hypothesis, &mut sums);
			}
			if total <= 0.0 {
				return None;
			}
			for chance in sums.unseen.iter_mut().flatten().chain(&mut sums.wounded) {
				*chance /= total;
			}
			Some(sums)
		}

		/// Lists every way to cover the sunk and hit cells with ships. Each step covers the first
		/// cell that is left, so no way is found twice.
		fn hypotheses(&self, board: &Board) -> Vec<Hypothesis> {
			let is_seen = |ship: &Cells| {
				let is_afloat = ship & (board.dead | board.miss) == 0 && ship & board.open != 0;
				ship & !board.dead == 0 || (is_afloat && ship & board.hit != 0)
			};
			let ships: Vec<Cells> = self.positions.concat().into_iter().filter(is_seen).collect();
			let mut partial = vec![Hypothesis { seen: vec![], taken: 0, unseen: LENGTHS.to_vec() }];
			let mut complete = Vec::new();
			let mut steps = 0;
			while let Some(mut last) = partial.pop() {
				if steps >= MAX_STEPS || complete.len() == MAX_HYPOTHESES {
					break;
				}
				steps += ships.len() + HYPOTHESIS_STEPS;
				// Sunk cells go first: they leave the fewest choices.
				let mut left = each(board.dead & !last.taken).chain(each(board.hit & !last.taken));
				if let Some(cell) = left.next() {
					let fits = |&&ship: &&Cells| ship & 1 << cell != 0 && ship & last.taken == 0;
					partial.extend(ships.iter().filter(fits).filter_map(|&ship| last.with(ship)));
				} else {
					last.seen.sort_by_key(|&ship| AREA - count(ship));
					complete.push(last);
				}
			}
			complete
		}

		/// Returns the weight of a hypothesis, and shares that out among its ships' positions.
		/// Unseen ships are placed as if they could not collide.
		fn weigh(&self, board: &Board, hypothesis: &Hypothesis, sums: &mut Posterior) -> f64 {
			let seen = &hypothesis.seen;
			let mut ships = Vec::with_capacity(LENGTHS.len());
			let mut scale = 1.0;
			for (index, &cells) in seen.iter().enumerate() {
				ships.push(Ship { is_seen: true, ..self.ship(&[cells], cells, &seen[..index]) });
				scale *= ships[index].alike;
			}
			let water = board.open & !hypothesis.taken;
			let mut used = 0.0;
			for &length in hypothesis.unseen.iter().rev() {
				ships.push(self.ship(&self.positions[length], water, seen));
				if length == 1 {
					// For a submarine, collisions are easy: the other ships just use up cells.
					scale *= f64::max(1.0 - used / count(water) as f64, 0.0);
				}
				used += length as f64;
			}
			let mut total = 0.0;
			let mut by_style = [ByStyle::default(); LENGTHS.len()];
			for opponent in &self.opponents {
				let chances = ships.iter().map(|ship| opponent.chance(ship));
				let weight = scale * opponent.share * chances.product::<f64>();
				if weight == 0.0 {
					continue;
				}
				total += weight;
				for (ship, by_style) in ships.iter().zip(&mut by_style) {
					let others = weight / opponent.chance(ship);
					for cells in opponent.listed(ship) {
						sums.add(ship, cells & board.open, others * opponent.kept / ship.alike);
					}
					by_style[opponent.style] += others * (1.0 - opponent.kept);
				}
			}
			for (ship, weights) in ships.iter().zip(by_style) {
				for &(cells, prior) in &ship.priors {
					let weight = combine(prior, weights, f64::mul).iter().sum();
					sums.add(ship, cells & board.open, weight);
				}
			}
			total
		}

		/// A ship that takes one of `positions` within `area`, after the `earlier` ones.
		fn ship(&self, positions: &[Cells], area: Cells, earlier: &[Cells]) -> Ship {
			let length = count(positions[0]);
			let twin = earlier.iter().copied().find(|&ship| count(ship) == length);
			let traits = self.traits(length, union(earlier), twin);
			let mut plain = [1.0 / self.positions[length].len() as f64; STYLES.len()];
			for &Trait { at_random, weights, .. } in &traits {
				let mean = |weight: f64| 1.0 + (weight - 1.0) * at_random;
				plain = combine(plain, weights, |prior, weight| prior / mean(weight));
			}
			let mut priors = Vec::with_capacity(positions.len());
			let mut total = ByStyle::default();
			for &cells in positions.iter().filter(|&cells| cells & !area == 0) {
				let mut prior = plain;
				for own in traits.iter().filter(|each| each.cells & cells != 0) {
					prior = combine(prior, own.weights, f64::mul);
				}
				priors.push((cells, prior));
				total = combine(total, prior, f64::add);
			}
			let alike = if length <= 2 && twin.is_none() { 2.0 } else { 1.0 };
			Ship { length, is_seen: false, area, alike, priors, total }
		}

		/// What the styles care about in a ship. `twin` is an earlier one of the same length.
		fn traits(&self, length: usize, earlier: Cells, twin: Option<Cells>) -> Vec<Trait> {
			let of = |cells, at_random, weight: fn(Style) -> f64| Trait {
				cells,
				at_random,
				weights: self.styles.map(weight),
			};
			let beside = around(earlier);
			let by_cell = TOUCHING_BASE + TOUCHING_BY_LENGTH * length as f64;
			let touching = (count(beside) as f64 * by_cell).min(MAX_TOUCHING_CHANCE);
			if length > 1 {
				return vec![
					of(!BORDER, INLAND_CHANCE, |style| style.long_inland),
					of(beside, touching, |style| style.long_touching),
				];
			}
			let mut traits = vec![
				of(BORDER, BORDER_CHANCE, |style| style.submarine_on_border),
				of(beside, touching, |style| style.submarine_touching),
				of(LAST_FOUR, LAST_FOUR_CHANCE, |style| style.submarine_in_last_four),
			];
			if let Some(twin) = twin {
				let colour = if twin & DARK == 0 { !DARK } else { DARK };
				traits.extend([
					of(around(twin), SIDE_BY_SIDE_CHANCE, |style| style.submarines_side_by_side),
					of(colour, ONE_COLOUR_CHANCE, |style| style.submarines_on_one_colour),
				]);
			}
			traits
		}

		/// The cells that no whole fleet avoids. Unlike the chances, this is exact.
		fn certain_cells(&self, board: &Board, hypotheses: &[Hypothesis]) -> Cells {
			let mut certain = board.open;
			let mut steps = 0;
			for cell in each(board.open).map(|cell| 1 << cell) {
				if certain & cell == 0 {
					continue;
				}
				let mut avoiding = hypotheses.iter().filter(|each| each.taken & cell == 0);
				let fleet = avoiding.find_map(|each| {
					let water = board.open & !each.taken & !cell;
					Some(each.taken | self.fit(&each.unseen, water, &mut steps)?)
				});
				match fleet {
					Some(fleet) => certain &= fleet,
					None if steps >= MAX_STEPS => return 0,
					None => {}
				}
			}
			certain
		}

		/// The cells of any one way to put ships of these lengths into `water`.
		fn fit(&self, lengths: &[usize], water: Cells, steps: &mut usize) -> Option<Cells> {
			*steps += FITTING_STEPS;
			match *lengths {
				[] => Some(0),
				_ if *steps > MAX_STEPS || count(water) < lengths.iter().sum() => None,
				[ref shorter @ .., longest] => {
					let mut ships = self.positions[longest].iter().filter(|&at| at & !water == 0);
					ships.find_map(|ship| Some(ship | self.fit(shorter, water & !ship, steps)?))
				}
			}
		}
	}

	impl Hypothesis {
		/// Adds a seen ship, or returns `None` if no ship of that length is left.
		fn with(&self, ship: Cells) -> Option<Hypothesis> {
			let index = self.unseen.binary_search(&count(ship)).ok()?;
			let mut unseen = self.unseen.clone();
			unseen.remove(index);
			Some(Hypothesis {
				seen: [&self.seen[..], &[ship]].concat(),
				taken: self.taken | ship,
				unseen,
			})
		}
	}

	impl Opponent {
		/// The ships of this opponent's known fleet that `ship` could be.
		fn listed<'a>(&'a self, ship: &'a Ship) -> impl Iterator<Item = Cells> + 'a {
			let ships = self.fleet.iter().copied();
			ships.filter(move |&cells| cells & !ship.area == 0 && count(cells) == ship.length)
		}

		/// The chance that this opponent has put `ship` within the ship's area.
		fn chance(&self, ship: &Ship) -> f64 {
			let listed = self.listed(ship).count() as f64 / ship.alike;
			self.kept * listed + (1.0 - self.kept) * ship.total[self.style]
		}
	}

	fn combine(mut one: ByStyle, other: ByStyle, join: impl Fn(f64, f64) -> f64) -> ByStyle {
		for (one, other) in one.iter_mut().zip(other) {
			*one = join(*one, other);
		}
		one
	}
}

/// The ways in which people place their ships. A style starts from a random fleet, and makes a
/// position more or less likely for each trait that it has, such as lying on the border.
mod styles {
	/// A trait's field says how many times as likely that trait makes a position.
	#[derive(Clone, Copy)]
	pub struct Style {
		pub share: f64,
		/// A long ship is inland unless it lies wholly on the border.
		pub long_inland: f64,
		pub long_touching: f64,
		pub submarine_on_border: f64,
		pub submarine_touching: f64,
		pub submarine_in_last_four: f64,
		pub submarines_side_by_side: f64,
		pub submarines_on_one_colour: f64,
	}

	pub type Styles = [Style; 6];
	/// The styles' shares of all opponents come from a count among public bots.
	pub const STYLES: Styles = [BY_HAND, AT_RANDOM, APART, SIDE_BY_SIDE, BOTH_COLOURS, IN_NOOKS];
	pub const AT_RANDOM: Style = Style {
		share: 0.38,
		long_inland: 1.0,
		long_touching: 1.0,
		submarine_on_border: 1.0,
		submarine_touching: 1.0,
		submarine_in_last_four: 1.0,
		submarines_side_by_side: 1.0,
		submarines_on_one_colour: 1.0,
	};
	/// Of 16 submarines placed by hand, 8 lay in the last four cells, and 5 more on the border.
	const BY_HAND: Style = Style {
		share: 0.30,
		long_inland: 0.7,
		submarine_on_border: 4.0,
		submarine_in_last_four: 9.0,
		submarines_side_by_side: 6.0,
		..AT_RANDOM
	};
	const APART: Style =
		Style { share: 0.12, long_touching: 0.01, submarine_touching: 0.01, ..AT_RANDOM };
	const SIDE_BY_SIDE: Style = Style { share: 0.06, submarines_side_by_side: 999.0, ..AT_RANDOM };
	const BOTH_COLOURS: Style = Style { share: 0.06, submarines_on_one_colour: 0.01, ..AT_RANDOM };
	const IN_NOOKS: Style = Style {
		share: 0.08,
		long_touching: 2.0,
		submarine_on_border: 2.0,
		submarine_touching: 3.0,
		..AT_RANDOM
	};
}

/// The board and its geometry. A set of cells is a 128-bit number, with bit `10 * row + column` for
/// each cell. So a ship is a set too, and a shift moves all of its cells at once.
pub mod grid {
	use std::iter;

	pub const SIDE: usize = 10;
	pub const AREA: usize = SIDE * SIDE;

	pub const LENGTHS: [usize; 7] = [1, 1, 2, 2, 3, 4, 5];
	pub const LONGEST: usize = 5;

	pub type Cells = u128;
	/// A number for each cell.
	pub type Heat = [f64; AREA];

	pub const ALL: Cells = (1 << AREA) - 1;
	const LEFT: Cells = ship(0, SIDE, SIDE);
	const RIGHT: Cells = ship(9, SIDE, SIDE);
	pub const BORDER: Cells = LEFT | RIGHT | ship(0, 1, SIDE) | ship(90, 1, SIDE);

	/// One colour of a checkerboard: a pattern of two rows, five times over.
	pub const DARK: Cells = (ship(0, 2, 5) | ship(11, 2, 5)) * ship(0, 2 * SIDE, 5);

	#[derive(Clone, Copy)]
	pub struct Board {
		pub open: Cells,
		pub miss: Cells,
		pub hit: Cells,
		pub dead: Cells,
	}

	impl Board {
		/// Makes a board from the marks `-`, `m`, `h` and `d`, in reading order.
		pub fn from_marks(marks: &[u8; AREA]) -> Board {
			let all = |mark: u8| (0..AREA).filter(|&at| marks[at] == mark).map(|at| 1 << at).sum();
			Board { open: all(b'-'), miss: all(b'm'), hit: all(b'h'), dead: all(b'd') }
		}
	}

	/// The ship of `length` cells that starts at `first`. Each cell lies `step` after the last.
	pub const fn ship(first: usize, step: usize, length: usize) -> Cells {
		match length {
			0 => 0,
			_ => 1 << first | ship(first + step, step, length - 1),
		}
	}

	/// Every position of a ship of this length.
	pub fn positions(length: usize) -> Vec<Cells> {
		let across = (0..AREA).filter(|at| length > 0 && at % SIDE + length <= SIDE);
		let down = (0..AREA).filter(|at| length > 1 && at / SIDE + length <= SIDE);
		across.map(|at| ship(at, 1, length)).chain(down.map(|at| ship(at, SIDE, length))).collect()
	}

	/// The cells that share a side with one of `cells`.
	pub fn around(cells: Cells) -> Cells {
		((cells & !RIGHT) << 1 | (cells & !LEFT) >> 1 | cells << SIDE | cells >> SIDE) & ALL
	}

	pub fn union(ships: &[Cells]) -> Cells {
		ships.iter().fold(0, |all, ship| all | ship)
	}

	pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
		iter::from_fn(move || {
			if cells == 0 {
				return None;
			}
			let first = cells.trailing_zeros() as usize;
			cells &= cells - 1;
			Some(first)
		})
	}

	pub fn count(cells: Cells) -> usize {
		cells.count_ones() as usize
	}

	pub fn heat(mut value: impl FnMut(usize) -> f64) -> Heat {
		let mut heat = [0.0; AREA];
		for (cell, slot) in heat.iter_mut().enumerate() {
			*slot = value(cell);
		}
		heat
	}
}

/// Seeded random numbers, by the generator SplitMix64. One seed gives the same moves in every
/// build.
mod random {
	use std::collections::hash_map::RandomState;
	use std::hash::{BuildHasher, Hasher};

	/// std keys its hashers from the system's randomness.
	pub fn seed() -> String {
		RandomState::new().build_hasher().finish().to_string()
	}

	pub struct Rng(u64);

	impl Rng {
		pub fn new(seed: &str, salt: u128) -> Rng {
			let mut rng = Rng(0);
			for byte in seed.bytes().chain(salt.to_le_bytes()) {
				rng.0 = rng.bits() ^ u64::from(byte);
			}
			rng
		}

		pub fn bits(&mut self) -> u64 {
			self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
			let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
			let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
			mixed ^ (mixed >> 31)
		}

		/// A random number that is at least 0 and below 1.
		pub fn fraction(&mut self) -> f64 {
			(self.bits() >> 11) as f64 / (1u64 << 53) as f64
		}

		pub fn below(&mut self, bound: usize) -> usize {
			(self.bits() % bound as u64) as usize
		}

		pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
			items[self.below(items.len())]
		}
	}
}

/// Reads and writes the judge's formats. A cell is its row and column, and a ship is its two ends.
mod protocol {
	use super::io::{is_blank, Scanner};
	use super::*;

	/// Returns the board, or `None` for `INIT`. The judge sends no last newline, so nothing waits
	/// for one.
	pub fn read(scanner: &mut Scanner) -> Option<Board> {
		scanner.skip(is_blank);
		if scanner.take(b"INIT") {
			return None;
		}
		if !scanner.take(b"10") {
			scanner.refuse("expected INIT or the size 10");
		}
		let mut marks = [0; AREA];
		for (row, marks) in marks.chunks_mut(SIDE).enumerate() {
			if !is_blank(scanner.peek(0)) {
				if row == 0 {
					scanner.refuse("expected a line end after the size 10");
				}
				scanner.refuse(&format!("row {}: expected a line end after ten cells", row - 1));
			}
			scanner.skip(is_blank);
			for (column, mark) in marks.iter_mut().enumerate() {
				scanner.skip(|byte| byte == b' ' || byte == b'\t');
				*mark = scanner.peek(0).to_ascii_lowercase();
				if !b"-mhd".iter().any(|&known| scanner.take(&[known])) {
					let place = format!("row {}: column {}", row, column);
					scanner.refuse(&(place + ": expected one of - m h d"));
				}
			}
		}
		if !marks.contains(&b'-') {
			io::quit(1, "expected a board with an open cell, found none");
		}
		Some(Board::from_marks(&marks))
	}

	/// The line of output for a ship or a shot: its two ends, or its single cell.
	pub fn line(cells: Cells) -> String {
		let names: Vec<_> = each(cells).map(|at| format!("{} {}", at / SIDE, at % SIDE)).collect();
		match names[..] {
			[ref first, .., ref last] => format!("{}:{}\n", first, last),
			_ => names.concat() + "\n",
		}
	}

	/// The ships in an entry of `KNOWN_FLEETS`, if they make a legal fleet.
	pub fn fleet(entry: &str) -> Option<Vec<Cells>> {
		if entry.split(',').count() != LENGTHS.len() {
			return None;
		}
		let mut ships = Vec::new();
		for (text, length) in entry.split(',').zip(LENGTHS) {
			let (one, other) = text.split_once(':').unwrap_or((text, text));
			let ends = [cell(one)?, cell(other)?];
			let first = ends[0].min(ends[1]);
			let last = ends[0].max(ends[1]);
			let has_ends =
				|&ship: &Cells| ship.trailing_zeros() as usize == first && ship >> last == 1;
			let ship = positions(length).into_iter().find(has_ends)?;
			if ship & union(&ships) != 0 {
				return None;
			}
			ships.push(ship);
		}
		Some(ships)
	}

	fn cell(name: &str) -> Option<usize> {
		let (row, column) = name.trim().split_once(' ')?;
		let line = |word: &str| word.parse::<usize>().ok().filter(|&it| it < SIDE);
		Some(line(row)? * SIDE + line(column)?)
	}
}

/// Input and output. The scanner reads no further than it must, and drops what editors add to a
/// text. Bad input ends the program with one line and exit code 1.
mod io {
	use super::{NAME, USAGE};
	use std::io::{self, ErrorKind, Read, Write};
	use std::{env, fs::File, process};

	/// This byte stands for the end of the input, as it does on DOS.
	const END: u8 = 0x1A;

	pub struct Scanner {
		source: Box<dyn Read>,
		unread: Vec<u8>,
	}

	impl Scanner {
		pub fn new(source: Box<dyn Read>) -> Scanner {
			Scanner { source, unread: Vec::new() }
		}

		/// The byte at this offset. It waits for that, and for the rest of a character that a read
		/// has cut.
		pub fn peek(&mut self, offset: usize) -> u8 {
			while self.unread.len() < offset + 3 && !self.unread[offset..].iter().any(u8::is_ascii)
			{
				let mut buffer = [0; 1024];
				let length = receive(&mut *self.source, &mut buffer);
				self.unread.extend(&buffer[..length]);
				let kept = drop_filler(&mut self.unread);
				self.unread.truncate(kept);
			}
			self.unread[offset]
		}

		pub fn skip(&mut self, is_skipped: fn(u8) -> bool) {
			while is_skipped(self.peek(0)) {
				self.unread.remove(0);
			}
		}

		/// Takes `word`, in either letter case, if it comes next.
		pub fn take(&mut self, word: &[u8]) -> bool {
			if !(0..word.len()).all(|at| self.peek(at).eq_ignore_ascii_case(&word[at])) {
				return false;
			}
			self.unread.drain(..word.len());
			true
		}

		/// Ends the program with a message that quotes as much of the next word as has arrived.
		pub fn refuse(&self, expected: &str) -> ! {
			let length = self.unread.iter().take_while(|&&byte| !ends_word(byte)).count();
			let found = match self.unread.first() {
				Some(&byte) if is_blank(byte) => String::from("the end of the line"),
				_ => quote(&self.unread[..length]),
			};
			quit(1, &format!("{}, found {}", expected, found))
		}

		pub fn finish(self) {
			if !self.unread.into_iter().all(ends_word) {
				quit(0, "warning: ignored surplus data; a count or a row is probably wrong");
			}
		}
	}

	#[inline(always)]
	pub fn ends_word(byte: u8) -> bool {
		is_blank(byte) || byte == END
	}

	#[inline(always)]
	pub fn is_blank(byte: u8) -> bool {
		matches!(byte, b' ' | b'\t'..=b'\r')
	}

	/// Opens the file that the command line names, or else stdin, and says whether `flag` was
	/// given.
	pub fn arguments(flag: Option<&str>) -> (Box<dyn Read>, bool) {
		let mut path = None;
		let mut has_flag = false;
		for argument in env::args_os().skip(1) {
			let word = argument.to_str().unwrap_or("");
			if word == "--help" || word == "-h" {
				write(USAGE.as_bytes());
				process::exit(0);
			} else if Some(word) == flag {
				has_flag = true;
			} else if path.is_some() || (word.starts_with('-') && word != "-") {
				quit(2, &format!("unexpected {:?}; try --help", argument));
			} else {
				path = Some(argument);
			}
		}
		match path {
			Some(ref path) if path.to_str() != Some("-") => match File::open(path) {
				Ok(file) => (Box::new(file), has_flag),
				Err(error) => quit(1, &format!("cannot open {:?}: {}", path, error)),
			},
			_ => (Box::new(io::stdin()), has_flag),
		}
	}

	/// Waits for some text, not for a full buffer, and returns its length. The end of the input
	/// arrives as the byte `END`.
	fn receive(source: &mut dyn Read, buffer: &mut [u8]) -> usize {
		buffer[0] = END;
		match source.read(buffer) {
			Ok(length) => length.max(1),
			Err(error) => quit(1, &format!("cannot read: {}", error)),
		}
	}

	/// Undoes what editors do to plain text, and returns the length that is left. The zeros of
	/// UTF-16 go; a byte-order mark or a no-break space becomes a space; padding becomes `END`.
	fn drop_filler(text: &mut [u8]) -> usize {
		const SPACES: [&[u8]; 5] =
			[b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"\xC2\xA0", b"\xA0"];
		// Taking 1 turns a zero into 255, so one quick pass rules out both kinds of byte.
		if text.iter().fold(0, |highest, byte| byte.wrapping_sub(1).max(highest)) < 0x7F {
			return text.len();
		}
		let mut kept = 0;
		for index in 0..text.len() {
			let byte = if text[index..].starts_with(b"\0\0") { END } else { text[index] };
			if byte != 0 {
				text[kept] = byte;
				kept += 1;
			}
			if !byte.is_ascii() {
				if let Some(space) = SPACES.iter().find(|space| text[..kept].ends_with(space)) {
					kept -= space.len() - 1;
					text[kept - 1] = b' ';
				}
			}
		}
		kept
	}

	/// Quotes a word for a message, and shortens it if it is long.
	fn quote(word: &[u8]) -> String {
		const SHOWN: usize = 24;
		let start = String::from_utf8_lossy(&word[..word.len().min(SHOWN)]);
		let start = start.replace(char::is_control, "?");
		if word.is_empty() {
			String::from("the end of the input")
		} else if !word.iter().all(u8::is_ascii_graphic) {
			format!("\"{}\", which is not plain ASCII", start)
		} else if word.len() > SHOWN {
			format!("\"{}...\"", start)
		} else {
			format!("\"{}\"", start)
		}
	}

	pub fn write(text: &[u8]) {
		match io::stdout().write_all(text).and_then(|()| io::stdout().flush()) {
			Ok(()) => {}
			Err(ref error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
			Err(error) => quit(1, &format!("cannot write: {}", error)),
		}
	}

	pub fn quit(code: i32, message: &str) -> ! {
		let _ = io::stderr().write_all(format!("{}: {}\n", NAME, message).as_bytes());
		process::exit(code)
	}
}

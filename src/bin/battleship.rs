//! Battleship (HackerRank, two players)
//!
//! Task: the judge starts the program afresh for each move. `INIT` asks for a fleet of lengths
//! 1, 1, 2, 2, 3, 4 and 5 on a 10 x 10 board; a board of `-`, `m`, `h` and `d` asks for a shot.
//!
//! Idea: ships may touch, so `ddd` can be a cruiser, or a destroyer and a submarine. We list every
//! hypothesis about the sunk and hit cells, and weigh it by the room it leaves for the ships not
//! yet seen, under each of a few styles in which people place fleets. That gives each cell its
//! posterior chance of holding a ship, and we fire where it is highest: at the long ships first.
//! Nothing betrays a submarine, so the last one decides most games. We hide ours in layouts that a
//! search has found to outlast a crowd of simulated bots.
//!
//! Complexity: O(hypotheses x (positions of a ship + known fleets)); the hypotheses are capped.
//! Limits: the board is 10 x 10. Any board with an open cell gets a shot, even an impossible one.
//! Status: matches the sample, and exhaustive enumeration late in a game; not tried on the judge.

use self::console::{Ending, Stop};
use self::grid::{around, each, Cells, AREA, BORDER, SIDE};
pub use self::grid::{Board, Heat};
use self::posterior::{Model, Posterior};
use self::random::Rng;
use std::env;
use std::io::{Read, Write};

/// Fleets that you have seen opponents use: each is its `INIT` lines, joined by commas. An edited
/// copy of one is recognised too. The first is the statement's sample.
pub const KNOWN_FLEETS: &[&str] = &["0 0,4 2,6 4:7 4,3 7:3 8,7 7:7 9,1 4:4 4,4 0:8 0"];

const LENGTHS: [usize; 7] = [1, 1, 2, 2, 3, 4, 5];

/// A way of placing a fleet: the share of opponents who use it, and how much likelier it makes a
/// position for each of the traits in the table below.
#[derive(Clone, Copy)]
pub struct Style(pub f64, pub [f64; 7]);

/// Rounded from a survey of public bots. Of 16 submarines placed by hand, 8 lay in the last four
/// cells, where a search in reading order ends, and 5 more on the border.
#[rustfmt::skip]
pub const STYLES: [Style; 6] = [
	//           long ship:    submarine:              second submarine:
	//           inland touch  border touch last four  beside first  its colour
	Style(0.30, [0.7,   1.0,   4.0,   1.0,  9.0,       6.0,          1.0]),  // by hand
	Style(0.38, [1.0,   1.0,   1.0,   1.0,  1.0,       1.0,          1.0]),  // at random
	Style(0.12, [1.0,   0.01,  1.0,   0.01, 1.0,       1.0,          1.0]),  // ships apart
	Style(0.06, [1.0,   1.0,   1.0,   1.0,  1.0,       999.0,        1.0]),  // side by side
	Style(0.06, [1.0,   1.0,   1.0,   1.0,  1.0,       1.0,          0.01]), // both colours
	Style(0.08, [1.0,   2.0,   2.0,   3.0,  1.0,       1.0,          1.0]),  // hidden in nooks
];
/// The share of opponents who use a known fleet. While few are listed, less of it is claimed.
const KNOWN_SHARE: f64 = 0.2;
/// The chance that such an opponent leaves a ship where it was, and does not move it by hand.
const KEPT: f64 = 0.75;

/// What a hit is worth: on a wounded ship, enough to finish it first; then on an unseen ship of
/// each length. The longest turn up anyway while we look for the destroyers, and trying a likely
/// submarine in passing shortens the search that follows the hunt.
const WORTH: [f64; 6] = [3.0, 0.1, 1.0, 0.5, 0.3, 0.15];
/// Shots two steps apart leave no gap for a destroyer, while neighbouring shots overlap. So each
/// earlier shot at those distances changes the worth of seeking in a cell by this fraction.
const TWO_STEPS_BONUS: f64 = 0.15;
const ONE_STEP_PENALTY: f64 = 0.2;
/// Few ships fit through a border cell, so by chance alone we would always come there last.
const BORDER_BONUS: f64 = 0.15;
/// Random extra worth, up to this fraction, so that no fleet can count on being found last.
const HUNT_NOISE: f64 = 0.2;
/// Below this many expected cells of long ships, we turn to the submarines. Hunting on for an
/// unlikely ship would let touching wrecks lead us astray.
const HUNT_IS_OVER: f64 = 0.5;
/// The last so many open cells come in random order, or one place would always be safe from us.
/// Only a cell that is `STRONG_LEAD` times likelier than the average still goes first.
const RANDOM_TAIL: u32 = 32;
const STRONG_LEAD: f64 = 2.0;

/// Where we hide, as printed by `judge hide`. A word is a fleet, with two hex digits a ship: its
/// first cell, plus 100 if it points down. A ship marked `--` is placed at random.
const LAYOUTS: &str = "
	6162--9f--4c54 0c62----a8a99d 1562--71--a95d 0c6214----4c5d 4d57b3--105e-- 4d57b362----5d
	57581e----9c5d 566012----249d 1263----5e0e9e 206366----5f55 0159--67--555f 386367----a79e
	005e--15--9a37 444e61----955a 085c--ad--985e 4e5b----800f89 105e--60ac--90 2155----999c90
	1160----a6a703 174f62----4b41 2f5f----81a49c 5354--3f14--91 2b5fa9----529c 0954----73905f
	2261----5e549e 1c5c----98a397 2258a9----945e 535d--b5--5f85 0b51----5e6883 0b51----615383
	044a--70--4c85 0659----618b4b 0e45----168a4b 424c----602434 4552----7d8a8f 4b4c--bb--a95c
	1459--65--604b 1a6006----5b92 1460----79539d 23600d----a79b 0357--a00b--94 265a--23--a12c
	0a62----b0a79f 2961----96a69e 1b58--94--9f93 4e58--94--5f40 0f55----06a387 3943----3fa949
	4e5d----a5955f 1359----5c604b 00485b--a5--83 2d5d----24509a 335c----a26499 4161b0----a85c
	154f----4c4255 4c56--bd5e6a-- 195f--7a61--91 1b5e----b00e90 195f----610c91 385b--9fa1a2--
	0159----554c5f 0c62----b3745d 0c62----025e05 3a63----b23f35 235e89----6090 0f55--6b--5c87
	08571b--535e-- 3a61----b2a935 1159----564c5f 415d----2e995f 4045----42604b 404a----ac5d97
	4163----604c55 1f60----a6a79b 0957----1b5e04 4858----608d4a 2b5b39----a398 4344--ba--8b5a
	4e582fb7--5f-- 4757----935e84 1262----a8a70d 185e----600c90 5253----883d55 0460af----0f92
	104f--01--5641 154f22----8b55 154f--92--9455 2b4f----609755 2f63--5a--9f9e 2e51b0----9b83
	1c6203----a78b 1351--0b--558e 265f----019351 024562----0440 0d53----5b0f85 4c56--aab2--5c
	2261a9----549e 0162----a8a99d 0358----0b5f4a 0158----ac5f8a 1759----554c5f 1763a7--02--95
	2f6164--a7--9c 195c--16--a15e 265d--a9--9e5f 365d----395f98 434d--60--9553 0c62--06--a99d
	1859----69604b 2560--62--9492 195ebd--21--90 555640--a9--93 1853----1a5a85 444e--5b93--8b
	444e----799154 2f58--41--4b5e 1a60----800d92 265b--05aa--98 0055--0257--90 06597b----9e5f
";

const USAGE: &str = "\
usage: battleship [--check] [FILE]
Plays one move of HackerRank's Battleship: a fleet for INIT, or a shot for a board.
Set BATTLESHIP_SEED to make the move repeatable.
  --check  make no move, but name any mistyped entry of KNOWN_FLEETS
";

fn main() {
	console::run("battleship", USAGE, Some("--check"), |input, output, only_checks| {
		if only_checks {
			let typo = KNOWN_FLEETS.iter().find(|text| protocol::fleet(text).is_none());
			let refuse = |text| Stop::Error(format!("KNOWN_FLEETS: {:?} is no legal fleet", text));
			return typo.map(refuse).map_or(Ok(Ending::Clean), Err);
		}
		let seed = env::var("BATTLESHIP_SEED").ok().filter(|seed| !seed.is_empty());
		Bot::new(STYLES, KNOWN_FLEETS).answer(input, output, &seed.unwrap_or_else(random::seed))
	});
}

pub struct Bot {
	pub model: Model,
}

impl Bot {
	/// A mistyped fleet is left out: to stop would forfeit the game.
	pub fn new(styles: [Style; STYLES.len()], known_fleets: &[&str]) -> Bot {
		let fleets = known_fleets.iter().filter_map(|text| protocol::fleet(text));
		Bot { model: Model::new(styles, fleets.collect()) }
	}

	/// Plays one move. The same input and seed give the same move.
	pub fn answer(
		&self,
		input: &mut dyn Read,
		output: &mut dyn Write,
		seed: &str,
	) -> Result<Ending, Stop> {
		let (board, ending) = protocol::read(input)?;
		let text = match board {
			None => hide(&mut Rng::new(seed, 0)).into_iter().map(protocol::line).collect(),
			// The board joins the seed, or one seed would give the same dice for a whole game.
			Some(board) => protocol::line(1 << self.shot(&board, &mut Rng::new(seed, board.open))),
		};
		console::write(output, text.as_bytes())?;
		Ok(ending)
	}

	fn shot(&self, board: &Board, rng: &mut Rng) -> usize {
		let (scores, certain) = match self.model.posterior(board) {
			Some(ref known) if known.long_ships().iter().sum::<f64>() < HUNT_IS_OVER => {
				(submarine_scores(board, known), known.certain)
			}
			Some(ref known) => (hunt_scores(board, known, rng), known.certain),
			// No fleet fits, but a legal shot still beats a forfeit.
			None => ([0.0; AREA], around(board.hit)),
		};
		// A certain hit costs nothing, and what it shows may spare us a miss.
		let ranks =
			each(board.open).map(|cell| (certain >> cell & 1, scores[cell], rng.bits(), cell));
		ranks.fold((0, f64::MIN, 0, 0), |best, rank| if rank > best { rank } else { best }).3
	}
}

fn hunt_scores(board: &Board, posterior: &Posterior, rng: &mut Rng) -> Heat {
	grid::heat(|cell| {
		let one_step = around(1 << cell);
		let count_shots = |cells: Cells| f64::from((cells & !board.open).count_ones());
		let spacing = TWO_STEPS_BONUS * count_shots(around(one_step))
			- ONE_STEP_PENALTY * count_shots(one_step)
			+ BORDER_BONUS * (BORDER >> cell & 1) as f64;
		let worth = |kind: usize| posterior.chances[kind][cell] * WORTH[kind];
		let unseen: f64 = (1..WORTH.len()).map(worth).sum();
		// A shot at a wounded ship serves the hunt only if it misses.
		let wounded = worth(0) * (1.0 + 2.0 * spacing * (1.0 - posterior.chances[0][cell]));
		wounded + unseen * (1.0 + spacing) * (1.0 + HUNT_NOISE * rng.fraction())
	})
}

fn submarine_scores(board: &Board, posterior: &Posterior) -> Heat {
	let (chances, open) = (posterior.any_ship(), board.open.count_ones());
	let average = chances.iter().sum::<f64>() / f64::from(open);
	let floor = if open <= RANDOM_TAIL { STRONG_LEAD * average } else { 0.0 };
	grid::heat(|cell| chances[cell].max(floor))
}

/// One of `LAYOUTS`, with its free ships anywhere but beside a submarine.
fn hide(rng: &mut Rng) -> Vec<Cells> {
	let layout = rng.pick(LAYOUTS.split_whitespace());
	let ship = |index: usize| match usize::from_str_radix(&layout[2 * index..][..2], 16) {
		Ok(code) => grid::ship(code % AREA, if code < AREA { 1 } else { SIDE }, LENGTHS[index]),
		Err(_) => 0,
	};
	let mut fleet: Vec<Cells> = (0..LENGTHS.len()).map(ship).collect();
	while let Some(index) = fleet.iter().rposition(|&ship| ship == 0) {
		let taken = fleet.iter().fold(around(fleet[0] | fleet[1]), |taken, ship| taken | ship);
		fleet[index] = rng.pick(grid::positions(LENGTHS[index]).filter(|ship| ship & taken == 0));
	}
	fleet
}

/// Each open cell's chance of holding a ship.
pub mod posterior {
	use super::grid::{self, around, count, each, Board, Cells, Heat, AREA, BORDER, DARK};
	use super::{Style, KEPT, KNOWN_SHARE, LENGTHS, STYLES};

	/// These bound the time, on boards far odder than a real game leaves.
	const MAX_HYPOTHESES: usize = 2_000;
	const MAX_STEPS: usize = 1_000_000;

	type ByStyle = [f64; STYLES.len()];

	fn zip<F: Fn(f64, f64) -> f64>(mut one: ByStyle, other: ByStyle, join: F) -> ByStyle {
		one.iter_mut().zip(&other).for_each(|(one, other)| *one = join(*one, *other));
		one
	}

	/// Ships that account for the sunk and hit cells, and the lengths of the others.
	struct Hypothesis {
		seen: Vec<Cells>,
		taken: Cells,
		unseen: Vec<usize>,
	}

	pub struct Posterior {
		/// For ships not yet hit, by their length. Index 0 is for those that have been hit.
		pub chances: [Heat; 6],
		/// Cells that hold a ship in every fleet that fits the board.
		pub certain: Cells,
	}

	impl Posterior {
		pub fn long_ships(&self) -> Heat {
			grid::heat(|cell| [0, 2, 3, 4, 5].iter().map(|&kind| self.chances[kind][cell]).sum())
		}

		pub fn any_ship(&self) -> Heat {
			grid::heat(|cell| self.chances.iter().map(|heat| heat[cell]).sum())
		}
	}

	/// One kind of opponent. It places in a style, but for the ships that it keeps of a fleet.
	struct Opponent {
		share: f64,
		style: usize,
		kept: f64,
		fleet: Vec<Cells>,
	}

	/// One ship of a hypothesis, which must lie within `area`.
	struct Ship {
		length: usize,
		area: Cells,
		/// How many ships of its length were still to be placed, itself included.
		alike: f64,
		/// Its positions there, each with its prior chance.
		priors: Vec<(Cells, ByStyle)>,
		total: ByStyle,
	}

	pub struct Model {
		/// Indexed by the traits of a `Style`.
		weights: Vec<ByStyle>,
		opponents: Vec<Opponent>,
		/// Indexed by length.
		positions: Vec<Vec<Cells>>,
	}

	impl Model {
		pub fn new(styles: [Style; STYLES.len()], known_fleets: Vec<Vec<Cells>>) -> Model {
			let share = KNOWN_SHARE / (known_fleets.len() + 2) as f64;
			let known = known_fleets.into_iter().map(|fleet| (share, 0, KEPT, fleet));
			let all = known.chain((0..STYLES.len()).map(|at| (styles[at].0, at, 0.0, vec![])));
			let all = all.map(|(share, style, kept, fleet)| Opponent { share, style, kept, fleet });
			let positions = (0..6).map(|length| grid::positions(length).collect()).collect();
			let weights = (0..7).map(|index| styles.map(|style| style.1[index])).collect();
			Model { weights, opponents: all.collect(), positions }
		}

		/// `None` if no fleet fits the board.
		pub fn posterior(&self, board: &Board) -> Option<Posterior> {
			let (hypotheses, mut chances) = (self.hypotheses(board), [[0.0; AREA]; 6]);
			let total: f64 = hypotheses.iter().map(|it| self.weigh(board, it, &mut chances)).sum();
			chances.iter_mut().flatten().for_each(|chance| *chance /= total);
			let certain = self.certain_cells(board, &hypotheses);
			Some(Posterior { chances, certain }).filter(|_| total > 0.0)
		}

		/// Every way to cover the sunk and hit cells with ships. A search that always covers the
		/// first cell left meets each way once.
		fn hypotheses(&self, board: &Board) -> Vec<Hypothesis> {
			let is_seen = |ship: &Cells| {
				let is_afloat = ship & (board.dead | board.miss) == 0 && ship & board.open != 0;
				ship & !board.dead == 0 || (is_afloat && ship & board.hit != 0)
			};
			let ships: Vec<Cells> = self.positions.concat().into_iter().filter(is_seen).collect();
			let mut partial = vec![Hypothesis { seen: vec![], taken: 0, unseen: LENGTHS.to_vec() }];
			let (mut complete, mut steps) = (Vec::new(), 0);
			while let Some(mut last) = partial.pop().filter(|_| steps < MAX_STEPS) {
				steps += ships.len() + 50;
				// Sunk cells go first: they leave the fewest choices.
				let mut left = each(board.dead & !last.taken).chain(each(board.hit & !last.taken));
				if let Some(cell) = left.next() {
					let fits = |ship: &&Cells| *ship & (last.taken | 1 << cell) == 1 << cell;
					partial.extend(ships.iter().filter(fits).filter_map(|&ship| {
						let index = last.unseen.binary_search(&count(ship)).ok()?;
						let unseen = [&last.unseen[..index], &last.unseen[index + 1..]].concat();
						let seen = [&last.seen[..], &[ship]].concat();
						Some(Hypothesis { seen, taken: last.taken | ship, unseen })
					}));
				} else if complete.len() < MAX_HYPOTHESES {
					last.seen.sort_by_key(|&ship| AREA - count(ship));
					complete.push(last);
				}
			}
			complete
		}

		/// Returns the hypothesis's weight, and shares it out among its ships' positions. Unseen
		/// ships are placed independently, which ignores that they might collide.
		fn weigh(&self, board: &Board, hypothesis: &Hypothesis, sums: &mut [Heat; 6]) -> f64 {
			let (seen, mut ships, mut scale) = (&hypothesis.seen, Vec::with_capacity(7), 1.0);
			for (index, &cells) in seen.iter().enumerate() {
				ships.push(self.ship(&[cells], cells, &seen[..index]));
				scale *= ships[index].alike;
			}
			let (water, mut used) = (board.open & !hypothesis.taken, 0.0);
			for &length in hypothesis.unseen.iter().rev() {
				ships.push(self.ship(&self.positions[length], water, seen));
				// For a submarine, collisions are easy: the other ships just use up cells.
				let free = 1.0 - used / count(water) as f64;
				scale *= if length == 1 { free.max(0.0) } else { 1.0 };
				used += length as f64;
			}
			let mut add = |ship: &Ship, cells: Cells, weight: f64| {
				let heat = &mut sums[if ship.area == water { ship.length } else { 0 }];
				each(cells & board.open).for_each(|cell| heat[cell] += weight);
			};
			let (mut total, mut by_style) = (0.0, [ByStyle::default(); 7]);
			for opponent in &self.opponents {
				let mut chances = [0.0; 7];
				(0..7).for_each(|index| chances[index] = opponent.chance(&ships[index]));
				let weight = scale * opponent.share * chances.iter().product::<f64>();
				total += weight;
				for (index, ship) in ships.iter().enumerate().filter(|_| weight > 0.0) {
					let (others, kept) = (weight / chances[index], opponent.kept);
					opponent.listed(ship).for_each(|at| add(ship, at, others * kept / ship.alike));
					by_style[index][opponent.style] += others * (1.0 - kept);
				}
			}
			for (ship, weights) in ships.iter().zip(by_style) {
				for &(cells, prior) in &ship.priors {
					add(ship, cells, zip(prior, weights, |a, b| a * b).iter().sum());
				}
			}
			total
		}

		/// A ship that takes one of `positions` within `area`, after the `earlier` ones.
		fn ship(&self, positions: &[Cells], area: Cells, earlier: &[Cells]) -> Ship {
			let (length, beside) = (count(positions[0]), around(earlier.iter().sum()));
			let twin = *earlier.iter().find(|&&ship| count(ship) == length).unwrap_or(&0);
			let colour = if twin & DARK == 0 { !DARK } else { DARK };
			// Roughly the share of its positions that touch an earlier ship.
			let touching = (count(beside) as f64 * (0.003 + 0.004 * length as f64)).min(0.8);
			// The traits of a `Style`: the cells that give each, and its chance in a uniform fleet.
			#[rustfmt::skip]
			let traits = [
				(!BORDER, 0.78), (beside, touching),
				(BORDER, 0.36), (beside, touching), (0xF << 96, 0.075),
				(around(twin), 0.04), (colour, 0.5),
			];
			let relevant = if length > 1 { 0..2 } else { 2..5 + 2 * (twin != 0) as usize };
			let mut plain = [1.0 / self.positions[length].len() as f64; STYLES.len()];
			for index in relevant.clone() {
				let mean = |weight: f64| 1.0 + (weight - 1.0) * traits[index].1;
				plain = zip(plain, self.weights[index], |prior, weight| prior / mean(weight));
			}
			let (mut priors, mut total) = (Vec::with_capacity(positions.len()), ByStyle::default());
			for &cells in positions.iter().filter(|&cells| cells & !area == 0) {
				let own = relevant.clone().filter(|&index| traits[index].0 & cells != 0);
				let prior = own.fold(plain, |prior, at| zip(prior, self.weights[at], |a, b| a * b));
				priors.push((cells, prior));
				total = zip(total, prior, |a, b| a + b);
			}
			let alike = if length <= 2 && twin == 0 { 2.0 } else { 1.0 };
			Ship { length, area, alike, priors, total }
		}

		/// Exact, unlike the chances: a cell is certain unless some whole fleet avoids it.
		fn certain_cells(&self, board: &Board, hypotheses: &[Hypothesis]) -> Cells {
			let (mut certain, mut untried, mut steps) = (board.open, board.open, 0);
			while let Some(cell) = each(certain & untried).next().map(|cell| 1 << cell) {
				let fleet = hypotheses.iter().filter(|it| it.taken & cell == 0).find_map(|it| {
					let water = board.open & !it.taken & !cell;
					Some(it.taken | self.fit(&it.unseen, water, &mut steps)?)
				});
				certain &= fleet.unwrap_or(if steps < MAX_STEPS { certain } else { 0 });
				untried ^= cell;
			}
			certain
		}

		/// The cells of any one way to put ships of these lengths into `water`.
		fn fit(&self, lengths: &[usize], water: Cells, steps: &mut usize) -> Option<Cells> {
			*steps += 100;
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

	impl Opponent {
		/// The ships of its known fleet that `ship` could be.
		fn listed<'a>(&'a self, ship: &'a Ship) -> impl Iterator<Item = Cells> + 'a {
			let same = self.fleet.iter().zip(&LENGTHS).filter(move |pair| *pair.1 == ship.length);
			same.map(|pair| *pair.0).filter(move |cells| cells & !ship.area == 0)
		}

		/// The chance that it has put `ship` within its area.
		fn chance(&self, ship: &Ship) -> f64 {
			let listed = self.listed(ship).count() as f64 / ship.alike;
			self.kept * listed + (1.0 - self.kept) * ship.total[self.style]
		}
	}
}

/// Sets of cells as bits. A cell's number is `10 * row + column`.
pub mod grid {
	use std::iter;

	pub const SIDE: usize = 10;
	pub const AREA: usize = SIDE * SIDE;

	pub type Cells = u128;
	/// A number for each cell.
	pub type Heat = [f64; AREA];

	const ALL: Cells = (1 << AREA) - 1;
	const LEFT: Cells = ship(0, SIDE, SIDE);
	const RIGHT: Cells = ship(9, SIDE, SIDE);
	pub const BORDER: Cells = LEFT | RIGHT | ship(0, 1, SIDE) | ship(90, 1, SIDE);

	/// One colour of a checkerboard: a pattern of two rows, five times over.
	pub const DARK: Cells = (ship(0, 2, 5) | ship(11, 2, 5)) * ship(0, 2 * SIDE, 5);

	#[derive(Clone, Copy, Default)]
	pub struct Board {
		pub open: Cells,
		pub miss: Cells,
		pub hit: Cells,
		pub dead: Cells,
	}

	impl Board {
		/// From `-`, `m`, `h` and `d` in reading order.
		pub fn from_marks(marks: &[u8; AREA]) -> Board {
			let all = |wanted: u8| {
				marks.iter().rev().fold(0, |cells, &mark| cells << 1 | (mark == wanted) as Cells)
			};
			Board { open: all(b'-'), miss: all(b'm'), hit: all(b'h'), dead: all(b'd') }
		}
	}

	/// `length` cells from `first`, each `step` after the last.
	pub const fn ship(first: usize, step: usize, length: usize) -> Cells {
		if length == 0 {
			0
		} else {
			1 << first | ship(first + step, step, length - 1)
		}
	}

	/// Every position of a ship of this length.
	pub fn positions(length: usize) -> impl Iterator<Item = Cells> {
		let (across, down) = (ship(0, 1, length), ship(0, SIDE, length));
		let in_rows = (0..AREA).filter(move |first| length > 0 && first % SIDE + length <= SIDE);
		let in_columns = (0..AREA + SIDE - SIDE * length).filter(move |_| length > 1);
		in_rows.map(move |first| across << first).chain(in_columns.map(move |first| down << first))
	}

	/// The cells that share a side with one of `cells`.
	pub fn around(cells: Cells) -> Cells {
		((cells & !RIGHT) << 1 | (cells & !LEFT) >> 1 | cells << SIDE | cells >> SIDE) & ALL
	}

	pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
		iter::from_fn(move || {
			let first = cells.trailing_zeros() as usize;
			cells &= cells.checked_sub(1)?;
			Some(first)
		})
	}

	pub fn count(cells: Cells) -> usize {
		cells.count_ones() as usize
	}

	pub fn heat<F: FnMut(usize) -> f64>(mut value: F) -> Heat {
		let mut heat = [0.0; AREA];
		heat.iter_mut().enumerate().for_each(|(cell, slot)| *slot = value(cell));
		heat
	}
}

/// SplitMix64.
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

		pub fn pick<T: Copy, I: Iterator<Item = T>>(&mut self, choices: I) -> T {
			let choices: Vec<T> = choices.collect();
			choices[(self.fraction() * choices.len() as f64) as usize]
		}

		/// At least 0 and below 1.
		pub fn fraction(&mut self) -> f64 {
			(self.bits() >> 11) as f64 / (1u64 << 53) as f64
		}
	}
}

/// The judge's input and output.
mod protocol {
	use super::console::{ends_word, is_blank, Decoder, Ending, Stop, CTRL_Z};
	use super::grid::{self, each, Board, Cells, AREA, SIDE};
	use std::{collections::VecDeque, io::Read};

	/// A board, or `None` for `INIT`. The judge sends no last newline, so nothing waits for one.
	pub fn read(input: &mut dyn Read) -> Result<(Option<Board>, Ending), Stop> {
		let mut scanner = Scanner { decoder: Decoder::new(input), unread: VecDeque::new() };
		scanner.skip(is_blank)?;
		let board = if scanner.take(b"INIT")? { None } else { Some(read_board(&mut scanner)?) };
		let is_clean = scanner.unread.into_iter().all(ends_word);
		Ok((board, if is_clean { Ending::Clean } else { Ending::Surplus }))
	}

	fn read_board(scanner: &mut Scanner) -> Result<Board, Stop> {
		if !scanner.take(b"10")? {
			return Err(scanner.refuse("INIT or the size 10", AREA));
		}
		let mut marks = [0; AREA];
		for (row, marks) in marks.chunks_mut(SIDE).enumerate() {
			if scanner.skip(is_blank)? == 0 {
				let what =
					["a line end after the size 10", "a line end after ten cells"][row.min(1)];
				return Err(scanner.refuse(what, AREA).at("row", row.saturating_sub(1)));
			}
			for (column, mark) in marks.iter_mut().enumerate() {
				scanner.skip(|byte| byte == b' ' || byte == b'\t')?;
				*mark = scanner.peek(0)?.to_ascii_lowercase();
				if !b"-mhd".contains(mark) {
					let stop = scanner.refuse("one of - m h d", 1);
					return Err(stop.at("column", column).at("row", row));
				}
				scanner.unread.pop_front();
			}
		}
		let is_full = || Stop::Error("expected a board with an open cell, found none".into());
		Some(Board::from_marks(&marks)).filter(|board| board.open != 0).ok_or_else(is_full)
	}

	struct Scanner<'a> {
		decoder: Decoder<'a>,
		unread: VecDeque<u8>,
	}

	impl Scanner<'_> {
		/// Waits for the byte if need be; `CTRL_Z` at the end of the input.
		fn peek(&mut self, offset: usize) -> Result<u8, Stop> {
			if offset == self.unread.len() {
				let mut buffer = [CTRL_Z; 1024];
				let length = self.decoder.read(&mut buffer)?;
				self.unread.extend(&buffer[..length.max(1)]);
			}
			Ok(self.unread[offset])
		}

		fn skip(&mut self, is_skipped: fn(u8) -> bool) -> Result<usize, Stop> {
			let mut count = 0;
			while is_skipped(self.peek(0)?) {
				count += self.unread.drain(..1).count();
			}
			Ok(count)
		}

		/// Takes `word`, in either letter case, if it comes next.
		fn take(&mut self, word: &[u8]) -> Result<bool, Stop> {
			let mut length = 0;
			while length < word.len() && self.peek(length)?.to_ascii_uppercase() == word[length] {
				length += 1;
			}
			Ok(length == word.len() && self.unread.drain(..length).count() > 0)
		}

		/// Quotes the next word, or its first `length` characters.
		fn refuse(&mut self, what: &str, length: usize) -> Stop {
			self.unread.truncate(length);
			self.decoder.expected(what, self.unread.make_contiguous())
		}
	}

	/// A line with a ship's two ends, or with a single cell.
	pub fn line(cells: Cells) -> String {
		let names: Vec<_> = each(cells).map(|at| format!("{} {}", at / SIDE, at % SIDE)).collect();
		match names[..] {
			[ref first, .., ref last] => format!("{}:{}\n", first, last),
			_ => names.concat() + "\n",
		}
	}

	/// The ships in an entry of `KNOWN_FLEETS`, if they make a legal fleet.
	pub fn fleet(text: &str) -> Option<Vec<Cells>> {
		let cell = |end: &str| match *end.trim().as_bytes() {
			[row @ b'0'..=b'9', b' ', column @ b'0'..=b'9'] => {
				Some(1 << (row % 16 * 10 + column % 16))
			}
			_ => None,
		};
		let mut ships: Vec<Cells> = Vec::new();
		for (index, text) in text.split(',').enumerate() {
			let ends = text.split(':').try_fold(0, |ends: Cells, end| Some(ends | cell(end)?))?;
			let tips = |ship: Cells| 1 << ship.trailing_zeros() | 1 << (127 - ship.leading_zeros());
			let ship =
				grid::positions(*super::LENGTHS.get(index)?).find(|&ship| ends == tips(ship));
			ships.push(ship.filter(|ship| ship & ships.iter().sum::<Cells>() == 0)?);
		}
		Some(ships).filter(|ships| ships.len() == super::LENGTHS.len())
	}
}

/// The command line, the exit code and text encodings. Every submission has this same module.
pub mod console {
	use std::io::{self, ErrorKind, Read, Write};
	use std::{env, fs::File, process};

	/// Whether anything was read beyond the last case.
	#[derive(Debug, PartialEq)]
	pub enum Ending {
		Clean,
		Surplus,
	}

	/// Why a run ends early.
	#[derive(Debug, PartialEq)]
	pub enum Stop {
		Error(String),
		ClosedPipe,
	}

	const MISCOUNT: &str = "a count or a row is probably wrong";

	impl Stop {
		/// Says where an error happened.
		pub fn at(self, place: &str, number: usize) -> Stop {
			match self {
				Stop::Error(message) => Stop::Error(format!("{} {}: {}", place, number, message)),
				Stop::ClosedPipe => Stop::ClosedPipe,
			}
		}

		/// Adds the usual reason why data comes too early or too late.
		pub fn miscounted(self) -> Stop {
			match self {
				Stop::Error(message) if !message.ends_with(MISCOUNT) => {
					Stop::Error(format!("{}; {}", message, MISCOUNT))
				}
				other => other,
			}
		}
	}

	/// Runs `solve` on stdin or a named file, and tells it whether `flag` was given.
	pub fn run<F>(name: &str, usage: &str, flag: Option<&str>, solve: F)
	where
		F: FnOnce(&mut dyn Read, &mut dyn Write, bool) -> Result<Ending, Stop>,
	{
		let quit = |code: i32, message: &str| -> ! {
			let _ = write(&mut io::stderr(), format!("{}: {}\n", name, message).as_bytes());
			process::exit(code)
		};
		let (mut path, mut has_flag) = (None, false);
		for argument in env::args_os().skip(1) {
			let word = argument.to_str().unwrap_or("");
			if word == "--help" || word == "-h" {
				return write(&mut io::stdout(), usage.as_bytes()).unwrap_or(());
			} else if Some(word) == flag {
				has_flag = true;
			} else if path.is_some() || (word.starts_with('-') && word != "-") {
				quit(2, &format!("unexpected {:?}; try --help", argument));
			} else {
				path = Some(argument);
			}
		}
		let mut input: Box<dyn Read> = match path.filter(|path| path.to_str() != Some("-")) {
			None => Box::new(io::stdin()),
			Some(path) => match File::open(&path) {
				Ok(file) => Box::new(file),
				Err(error) => quit(1, &format!("cannot open {:?}: {}", path, error)),
			},
		};
		match solve(&mut *input, &mut io::stdout(), has_flag) {
			Ok(Ending::Clean) | Err(Stop::ClosedPipe) => {}
			Ok(Ending::Surplus) => quit(0, &format!("warning: ignored surplus data; {}", MISCOUNT)),
			Err(Stop::Error(message)) => quit(1, &message),
		}
	}

	pub fn write(output: &mut dyn Write, text: &[u8]) -> Result<(), Stop> {
		output.write_all(text).and_then(|()| output.flush()).map_err(|error| match error.kind() {
			ErrorKind::BrokenPipe => Stop::ClosedPipe,
			_ => Stop::Error(format!("cannot write: {}", error)),
		})
	}

	/// Ends a text file on DOS and Windows.
	pub const CTRL_Z: u8 = 0x1A;

	#[inline]
	pub fn is_blank(byte: u8) -> bool {
		matches!(byte, b' ' | b'\t'..=b'\r')
	}

	/// A blank, or the padding that may follow the last case.
	#[inline]
	pub fn ends_word(byte: u8) -> bool {
		is_blank(byte) || byte == CTRL_Z || byte == 0
	}

	/// Gives each character as one byte. A byte-order mark or a no-break space becomes a space.
	pub struct Decoder<'a> {
		input: &'a mut dyn Read,
		/// The first two bytes, which tell UTF-16 from UTF-8.
		opening: Option<[u8; 2]>,
		/// The start of a character that the last read cut in two.
		held: Vec<u8>,
		/// The first character beyond ASCII. Each of those becomes the byte 0xFF.
		foreign: Option<u32>,
	}

	impl<'a> Decoder<'a> {
		pub fn new(input: &'a mut dyn Read) -> Self {
			Decoder { input, opening: None, held: Vec::new(), foreign: None }
		}

		/// Waits for some text, not for a full buffer. Returns its length: 0 at the end.
		pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Stop> {
			let held = self.held.len();
			buffer[..held].copy_from_slice(&self.held);
			let fresh = match self.input.read(&mut buffer[held..]) {
				Ok(length) => length,
				Err(error) if error.kind() == ErrorKind::Interrupted => return self.read(buffer),
				Err(error) => return Err(Stop::Error(format!("cannot read: {}", error))),
			};
			let (raw, mut used, mut length) = (&mut buffer[..held + fresh], 0, 0);
			self.opening = self.opening.or_else(|| Some([*raw.first()?, *raw.get(1)?]));
			let is_one_byte_wide = self.decode(b" ").is_some();
			if fresh == 0 || (is_one_byte_wide && raw.is_ascii()) {
				self.held.clear();
				return Ok(raw.len());
			}
			while let Some((code, width)) = self.decode(&raw[used..]) {
				let is_space = matches!(code, 0xFEFF | 0xA0 | 0x2007 | 0x202F);
				self.foreign = self.foreign.or(Some(code).filter(|_| code > 0x7F && !is_space));
				raw[length] = if is_space { b' ' } else { code.min(0xFF) as u8 };
				used += width;
				length += 1;
			}
			self.held = raw[used..].to_vec();
			Some(length).filter(|_| length > 0).map_or_else(|| self.read(buffer), Ok)
		}

		/// The first character of `raw`, and its width; `None` if it is incomplete.
		fn decode(&self, raw: &[u8]) -> Option<(u32, usize)> {
			let byte = |index: usize| raw.get(index).map(|&byte| u32::from(byte));
			let (first, width) = (byte(0)?, raw[0].leading_ones() as usize);
			let is_utf8 = width > 1 && raw.iter().take(width).skip(1).all(|next| next >> 6 == 2);
			let join = |code: u32, next: &u8| code << 6 | u32::from(next & 0x3F);
			Some(match self.opening? {
				[0xFF, 0xFE] | [_, 0] => (byte(1)? << 8 | first, 2),
				[0xFE, 0xFF] | [0, _] => (first << 8 | byte(1)?, 2),
				_ if is_utf8 => {
					(raw.get(1..width)?.iter().fold(first & 0xFF >> width, join), width)
				}
				// Windows-1252 is Unicode's first page, but for such marks as its two dashes.
				_ => (if let 0x96 | 0x97 = first { first - 0x96 + 0x2013 } else { first }, 1),
			})
		}

		/// The error for finding the word that starts `text`, which is all that has arrived.
		pub fn expected(&self, what: &str, text: &[u8]) -> Stop {
			let word = text.split(|&byte| ends_word(byte)).next().unwrap_or(text);
			let odd = word.iter().find(|byte| !byte.is_ascii_graphic()).or(text.first());
			let found = match odd
				.filter(|_| text.iter().any(|&byte| byte != 0))
				.map_or(CTRL_Z, |&byte| byte)
			{
				b'\n' | b'\r' => String::from("the end of the line"),
				CTRL_Z => String::from("the end of the input"),
				b'!'..=b'~' => {
					let shown: String = word.iter().take(24).map(|&byte| byte as char).collect();
					format!("\"{}{}\"", shown, if word.len() > 24 { "..." } else { "" })
				}
				byte if byte.is_ascii() => format!("control character {}", byte),
				byte => {
					let code = self.foreign.unwrap_or(u32::from(byte)) as usize;
					let digit =
						|place: usize| b"0123456789ABCDEF"[(code >> (4 * place)) % 16] as char;
					let hex: String =
						(0..if code > 0xFFFF { 6 } else { 4 }).rev().map(digit).collect();
					match code {
						0x2010..=0x2015 | 0x2212 => {
							format!("U+{}, a typographic dash or minus", hex)
						}
						_ => format!("U+{}, a character that is not ASCII", hex),
					}
				}
			};
			Stop::Error(format!("expected {}, found {}", what, found))
		}
	}
}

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
//! search has found to outlast simulated bots, both ordinary and strong.
//!
//! Complexity: O(hypotheses x (positions of a ship + known fleets)); the hypotheses are capped.
//! Limits: the board is 10 x 10. Any board with an open cell gets a shot, even an impossible one.
//! Status: matches the sample, and exhaustive enumeration late in a game; not tried on the judge.

use self::grid::{around, count, each, Cells, AREA, BORDER, SIDE};
pub use self::grid::{Board, Heat};
use self::posterior::{Model, Posterior};
use self::random::Rng;
use std::env;

/// Fleets that you have seen opponents use: each is its `INIT` lines, joined by commas. An edited
/// copy of one is recognised too. The first is the statement's sample.
pub const KNOWN_FLEETS: &[&str] = &["0 0,4 2,6 4:7 4,3 7:3 8,7 7:7 9,1 4:4 4,4 0:8 0"];
/// The share of opponents who use a known fleet.
const KNOWN_SHARE: f64 = 0.2;
/// That share is split as if this many more were listed, so that a short list claims less of it.
const UNLISTED_FLEETS: usize = 2;
/// The chance that such an opponent leaves a ship where it was, and does not move it by hand.
const KEPT: f64 = 0.75;

/// A way of placing a fleet. Each field but `share` says how many times as likely it makes a
/// position that has that trait.
#[derive(Clone, Copy)]
pub struct Style {
	/// Of all opponents.
	share: f64,
	/// A long ship that does not lie wholly on the border.
	long_inland: f64,
	long_touching: f64,
	submarine_on_border: f64,
	submarine_touching: f64,
	submarine_in_last_four: f64,
	submarines_side_by_side: f64,
	/// On the same colour of a checkerboard.
	submarines_on_one_colour: f64,
}

/// The shares are rounded counts among public bots.
pub const STYLES: [Style; 6] = [BY_HAND, AT_RANDOM, APART, SIDE_BY_SIDE, BOTH_COLOURS, IN_NOOKS];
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
/// Where `BY_HAND` stands in `STYLES`: a ship that leaves a known fleet is moved in that style.
const EDITING_STYLE: usize = 0;
/// The end of the bottom row, where a search in reading order ends.
const LAST_FOUR: Cells = grid::ship(AREA - 4, 1, 4);

/// Roughly how often each trait turns up at random. With these, a style's chances add up to 1.
const INLAND_CHANCE: f64 = 0.78;
const BORDER_CHANCE: f64 = 0.36;
const LAST_FOUR_CHANCE: f64 = 0.075;
const SIDE_BY_SIDE_CHANCE: f64 = 0.04;
const ONE_COLOUR_CHANCE: f64 = 0.5;
/// That of touching grows with each cell beside an earlier ship, faster for a longer ship.
const TOUCHING_BASE: f64 = 0.003;
const TOUCHING_BY_LENGTH: f64 = 0.004;
const MAX_TOUCHING_CHANCE: f64 = 0.8;

/// What a hit on a wounded ship is worth: enough to finish it first.
const WOUNDED_WORTH: f64 = 3.0;
/// The same for an unseen ship of length 1 to 5. The longest turn up anyway while we look for the
/// destroyers, and trying a likely submarine in passing shortens the search that follows the hunt.
const UNSEEN_WORTH: [f64; LONGEST] = [0.1, 1.0, 0.5, 0.3, 0.15];
/// Shots two steps apart leave no gap for a destroyer, while neighbouring shots overlap. So each
/// earlier shot at those distances changes the worth of seeking in a cell by this fraction.
const TWO_STEPS_BONUS: f64 = 0.15;
const ONE_STEP_PENALTY: f64 = 0.2;
/// Few ships fit through a border cell, so by chance alone we would always come there last.
const BORDER_BONUS: f64 = 0.15;
/// Beside a wounded ship those three count this many times over, as the chances there differ more.
const WOUNDED_SPACING: f64 = 2.0;
/// Random extra worth, up to this fraction, so that no fleet can count on being found last.
const HUNT_NOISE: f64 = 0.2;
/// Below this many expected cells of long ships, we turn to the submarines. Hunting on for an
/// unlikely ship would let touching wrecks lead us astray.
const HUNT_IS_OVER: f64 = 0.5;
/// The last so many open cells come in random order, or one place would always be safe from us.
const RANDOM_TAIL: usize = 32;
/// Among those, only a cell that is this many times as likely as the average still goes first.
const STRONG_LEAD: f64 = 2.0;

/// These bound a move's time, on boards far odder than a real game leaves. A step is about the
/// work of testing one position; a hypothesis and a try at fitting a ship cost more of them.
const MAX_HYPOTHESES: usize = 2_000;
const MAX_STEPS: usize = 1_000_000;
const HYPOTHESIS_STEPS: usize = 50;
const FITTING_STEPS: usize = 100;

/// Where we hide, as printed by `judge hide`. A word is a fleet, with two hex digits a ship: its
/// first cell, plus 100 if it points down. There are so many that one seen before tells little.
const LAYOUTS: &str = "
	0957525a43105f 1563a9b0a7965e 1d630700b21095 2b62641f9aa79f 354e626baba26d 1b5bbd125ea293
	2f4f00845f5641 1b5bbc235da09d 1259550565600d 055f5cb0722e51 0c59721107005b 274a435b556e19
	0d5cbd65a00497 26536c755b9e95 454940bd2d7b4b 0060628b021752 10565314b39d5c 01588407609f4a
	01558eb105495a 385d29b09e5f50 2263604e002455 1e562696b15d8d 43630860ab3d9e 15614abd5e549e
	0957b46243765d 1f5a93bd15a18c 02570db75f9a04 0a4e6d8b5a5e54 3858b09ea7a95e 235e6074055690
	16516d30a00a8e 154f436a015e55 3a44bc346e012c 064a75030e555a 023a615d2d8e04 2e62742501a99d
	105f1b08a4951e 26610bb38e939e 0e5fa55679649a 286079b464a79b 1759b45b5d688f 175462876e5c8f
	0c6234648aa79f 004853b51a6d83 1157803c220c17 093b4e81034276 134e805a520a8b 0357621aaa5e0e
	206318a9ada822 415a38ae564c5d 0d556008014c18 53635bb184055e 285ea4bda0979b 0f4c62bb6e7e65
	00488f5b578d5e 1b54236170568f 125e629a1a5595 3a6034066ea717 04556a38574c69 2f5a6d265da797
	5262b464b35c54 1b5d615a430e54 52625a81009f54 08627880797a9f 0a564da5619f5c 41630880574c65
	1c59086e610d94 0c631fa45c9d9e 124f006081a58a 1c596b6d618b94 3e5c75aaad8697 064c62435d7e52
	00550260572890 2963bb875a9c9e 1b62a81266959d 416334644c0d55 516189bd849053 1561a99301549e
	2e5eb4049a569b 194f5dac431455 4e5c5564465e49 305a789d96a122 4858553ca95f4a 1c599f10610494
	1859ab1baa6998 0957bd3f97105d 3a494db6609540 15625d66766e6d 0a586d75609f93 0c4f08618b9455
	1a57bd02725e92 315300bd077a9e 2d5f5abb34529c 11620caea0a103 2663605a6b9555 14475bbd668c84
	2a5c79aa7b4a97 2b5d5a0823509a 4c5bb78843a098 3863a3a9a75e9e 115c08250e005e 2263385a3fa82d
	25550cb40f9d92 1c57a9744a5e94 106235123c035a 2e600b6252899b 004e60bd94798b 4c5d54628e7b87
	2e609f08a6a59d 1f5abb4e8a8c97 0c605c0007a19d 3a5b6ca12da296 105e0060789d90 4a5900b70e4c5f
	4f5367613f5b55 2b4662191e8d5b 266155a0676e9e 2d5f6d0eb0049a 12457bbd818a4b 08415c61954c0e
	4462838018962d 346062ac282d77 044ab2550fa99d 0d4834b7148d96 223baabb0ca12d 2f5b62265da751
	014e6d805e9f54 014ebd60939576 154e52946d9502 0c45bd60818a96 064c6208937e52 205e64bb1b6f22
	2b52640546a322 1550568c355a8d 0a54b05c735f46 516174b3a81453 3d4058345d954a 494e0dbd5e7b54
	0848107d5c4a03 094a1195554c80 1f620e5c778c97 27601462475394 083dac578c5f8b 226338800e2d9e
	105c3a23570b5e 38587477aba795 1963074b1b9a55 2751106d5d9f53 055816b8a97d9d 115eaf808ba803
	05555a62577790 45525abd5e8a54 0857804e815e51 1662650daa8b8e 1a29bb6b0e2092 014a5803954c5e
	005778020b7905 02431595682276 0c5a6cb76d8c97 41639e086f4c55 26415eb0619593 41585a924ca25e
	0c6200baa8a79f 2f616e066c959e 2b6360a981669e 1551b34a5b0053 245f95b3a01891 205fb477aea622
	3a5d735a417f9a 0a4e92bb32a969 1343a922613c76 4e5808a5ac5f95 565a586d6e425d 2663b66e5e169e
	4a4bb71f39423c 2757b693a91094 2661afa795a69e 206314a919a88f 486360a97a2e55 1963835a4c560a
";

const LENGTHS: [usize; 7] = [1, 1, 2, 2, 3, 4, 5];
const LONGEST: usize = 5;

const NAME: &str = "battleship";
const USAGE: &str = "\
usage: battleship [--check] [FILE]
Plays one move of HackerRank's Battleship: a fleet for INIT, or a shot for a board.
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
	let seed = match env::var("BATTLESHIP_SEED") {
		Ok(seed) if !seed.is_empty() => seed,
		_ => random::seed(),
	};
	let mut scanner = io::Scanner::new(source);
	let board = protocol::read(&mut scanner);
	io::write(Bot::new(STYLES, KNOWN_FLEETS).reply(board, &seed).as_bytes());
	scanner.finish();
}

pub struct Bot {
	pub model: Model,
}

/// Why to fire at a cell, the weightiest reason first.
#[derive(PartialEq, PartialOrd)]
struct Rank {
	/// A certain hit costs nothing, and what it shows may spare us a miss.
	is_certain: bool,
	score: f64,
	luck: u64,
}

impl Bot {
	/// A mistyped fleet is left out: to stop would forfeit the game.
	pub fn new(styles: [Style; STYLES.len()], known_fleets: &[&str]) -> Bot {
		let fleets = known_fleets.iter().filter_map(|text| protocol::fleet(text));
		Bot { model: Model::new(styles, fleets.collect()) }
	}

	/// A shot at the board, or without one a fleet. The same board and seed give the same move.
	pub fn reply(&self, board: Option<Board>, seed: &str) -> String {
		match board {
			None => hide(&mut Rng::new(seed, 0)).into_iter().map(protocol::line).collect(),
			// The board joins the seed, or one seed would give the same dice for a whole game.
			Some(board) => protocol::line(1 << self.shot(&board, &mut Rng::new(seed, board.open))),
		}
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
		let mut best_cell = 0;
		let mut best = Rank { is_certain: false, score: f64::MIN, luck: 0 };
		for cell in each(board.open) {
			let is_certain = certain & 1 << cell != 0;
			let rank = Rank { is_certain, score: scores[cell], luck: rng.bits() };
			if rank > best {
				best = rank;
				best_cell = cell;
			}
		}
		best_cell
	}
}

fn hunt_scores(board: &Board, posterior: &Posterior, rng: &mut Rng) -> Heat {
	grid::heat(|cell| {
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

fn submarine_scores(board: &Board, posterior: &Posterior) -> Heat {
	let chances = posterior.any_ship();
	if count(board.open) > RANDOM_TAIL {
		return chances;
	}
	let average = chances.iter().sum::<f64>() / count(board.open) as f64;
	grid::heat(|cell| chances[cell].max(STRONG_LEAD * average))
}

/// One of `LAYOUTS`.
fn hide(rng: &mut Rng) -> Vec<Cells> {
	let layouts: Vec<&str> = LAYOUTS.split_whitespace().collect();
	let layout = layouts[(rng.fraction() * layouts.len() as f64) as usize];
	let ship = |index: usize| {
		let code = usize::from_str_radix(&layout[2 * index..][..2], 16).expect("two hex digits");
		let step = if code < AREA { 1 } else { SIDE };
		grid::ship(code % AREA, step, LENGTHS[index])
	};
	(0..LENGTHS.len()).map(ship).collect()
}

/// Each open cell's chance of holding a ship.
pub mod posterior {
	use super::grid::{union, DARK};
	use super::*;

	type ByStyle = [f64; STYLES.len()];

	/// Ships that account for the sunk and hit cells, and the lengths of the others.
	struct Hypothesis {
		seen: Vec<Cells>,
		taken: Cells,
		unseen: Vec<usize>,
	}

	pub struct Posterior {
		/// For ships that have been hit.
		pub wounded: Heat,
		/// For the others, of length 1 to 5.
		pub unseen: [Heat; LONGEST],
		/// Cells that hold a ship in every fleet that fits the board.
		pub certain: Cells,
	}

	impl Posterior {
		pub fn long_ships(&self) -> Heat {
			self.wounded_or(&self.unseen[1..])
		}

		pub fn any_ship(&self) -> Heat {
			self.wounded_or(&self.unseen)
		}

		fn wounded_or(&self, unseen: &[Heat]) -> Heat {
			grid::heat(|cell| unseen.iter().fold(self.wounded[cell], |sum, heat| sum + heat[cell]))
		}

		fn add(&mut self, ship: &Ship, cells: Cells, weight: f64) {
			let heat =
				if ship.is_seen { &mut self.wounded } else { &mut self.unseen[ship.length - 1] };
			for cell in each(cells) {
				heat[cell] += weight;
			}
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
		is_seen: bool,
		area: Cells,
		/// How many ships of its length were still to be placed, itself included.
		alike: f64,
		/// Its positions there, each with its prior chance.
		priors: Vec<(Cells, ByStyle)>,
		total: ByStyle,
	}

	/// A position has the trait if it covers one of `cells`.
	struct Trait {
		cells: Cells,
		chance_at_random: f64,
		weights: ByStyle,
	}

	pub struct Model {
		styles: [Style; STYLES.len()],
		opponents: Vec<Opponent>,
		/// Indexed by length.
		positions: Vec<Vec<Cells>>,
	}

	impl Model {
		pub fn new(styles: [Style; STYLES.len()], known_fleets: Vec<Vec<Cells>>) -> Model {
			let mut opponents = Vec::new();
			let share = KNOWN_SHARE / (known_fleets.len() + UNLISTED_FLEETS) as f64;
			for fleet in known_fleets {
				opponents.push(Opponent { share, style: EDITING_STYLE, kept: KEPT, fleet });
			}
			for (style, &Style { share, .. }) in styles.iter().enumerate() {
				opponents.push(Opponent { share, style, kept: 0.0, fleet: Vec::new() });
			}
			let positions = (0..=LONGEST).map(|length| grid::positions(length).collect());
			Model { styles, opponents, positions: positions.collect() }
		}

		/// `None` if no fleet fits the board.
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

		/// Every way to cover the sunk and hit cells with ships. A search that always covers the
		/// first cell left meets each way once.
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

		/// Returns the hypothesis's weight, and shares it out among its ships' positions. Unseen
		/// ships are placed independently, which ignores that they might collide.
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
					let weight =
						combine(prior, weights, |prior, weight| prior * weight).iter().sum();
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
			for &Trait { chance_at_random, weights, .. } in &traits {
				let mean = |weight: f64| 1.0 + (weight - 1.0) * chance_at_random;
				plain = combine(plain, weights, |prior, weight| prior / mean(weight));
			}
			let mut priors = Vec::with_capacity(positions.len());
			let mut total = ByStyle::default();
			for &cells in positions.iter().filter(|&cells| cells & !area == 0) {
				let mut prior = plain;
				for own in traits.iter().filter(|each| each.cells & cells != 0) {
					prior = combine(prior, own.weights, |prior, weight| prior * weight);
				}
				priors.push((cells, prior));
				total = combine(total, prior, |total, prior| total + prior);
			}
			let alike = if length <= 2 && twin.is_none() { 2.0 } else { 1.0 };
			Ship { length, is_seen: false, area, alike, priors, total }
		}

		/// What the styles care about in a ship. `twin` is an earlier one of the same length.
		fn traits(&self, length: usize, earlier: Cells, twin: Option<Cells>) -> Vec<Trait> {
			let of = |cells: Cells, chance_at_random: f64, weight: fn(Style) -> f64| Trait {
				cells,
				chance_at_random,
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

		/// Exact, unlike the chances: a cell is certain unless some whole fleet avoids it.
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
		/// `None` if no ship of that length is left.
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
		/// The ships of its known fleet that `ship` could be.
		fn listed<'a>(&'a self, ship: &'a Ship) -> impl Iterator<Item = Cells> + 'a {
			let ships = self.fleet.iter().copied();
			ships.filter(move |&cells| cells & !ship.area == 0 && count(cells) == ship.length)
		}

		/// The chance that it has put `ship` within its area.
		fn chance(&self, ship: &Ship) -> f64 {
			let listed = self.listed(ship).count() as f64 / ship.alike;
			self.kept * listed + (1.0 - self.kept) * ship.total[self.style]
		}
	}

	fn combine<F: Fn(f64, f64) -> f64>(mut one: ByStyle, other: ByStyle, join: F) -> ByStyle {
		for (one, other) in one.iter_mut().zip(other) {
			*one = join(*one, other);
		}
		one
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

	#[derive(Clone, Copy)]
	pub struct Board {
		pub open: Cells,
		pub miss: Cells,
		pub hit: Cells,
		pub dead: Cells,
	}

	impl Board {
		/// From `-`, `m`, `h` and `d` in reading order.
		pub fn from_marks(marks: &[u8; AREA]) -> Board {
			let all = |mark: u8| (0..AREA).filter(|&at| marks[at] == mark).map(|at| 1 << at).sum();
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
		let across = ship(0, 1, length);
		let down = ship(0, SIDE, length);
		let mut positions = Vec::new();
		if length > 0 {
			let firsts = (0..AREA).filter(|first| first % SIDE + length <= SIDE);
			positions.extend(firsts.map(|first| across << first));
		}
		if length > 1 {
			let firsts = (0..AREA).filter(|first| first / SIDE + length <= SIDE);
			positions.extend(firsts.map(|first| down << first));
		}
		positions.into_iter()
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

	pub fn heat<F: FnMut(usize) -> f64>(mut value: F) -> Heat {
		let mut heat = [0.0; AREA];
		for (cell, slot) in heat.iter_mut().enumerate() {
			*slot = value(cell);
		}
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

		/// At least 0 and below 1.
		pub fn fraction(&mut self) -> f64 {
			(self.bits() >> 11) as f64 / (1u64 << 53) as f64
		}
	}
}

/// The judge's input and output.
mod protocol {
	use super::grid::{self, each, Board, Cells, AREA, SIDE};
	use super::io::{self, is_blank, Scanner};
	use super::LENGTHS;

	/// A board, or `None` for `INIT`. The judge sends no last newline, so nothing waits for one.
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
				match row {
					0 => scanner.refuse("expected a line end after the size 10"),
					_ => scanner
						.refuse(&format!("row {}: expected a line end after ten cells", row - 1)),
				}
			}
			scanner.skip(is_blank);
			for (column, mark) in marks.iter_mut().enumerate() {
				scanner.skip(|byte| byte == b' ' || byte == b'\t');
				*mark = match b"-mhd".iter().find(|&&mark| scanner.take(&[mark])) {
					Some(&mark) => mark,
					None => scanner.refuse(&format!(
						"row {}: column {}: expected one of - m h d",
						row, column
					)),
				};
			}
		}
		if !marks.contains(&b'-') {
			io::quit(1, "expected a board with an open cell, found none");
		}
		Some(Board::from_marks(&marks))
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
	pub fn fleet(entry: &str) -> Option<Vec<Cells>> {
		if entry.split(',').count() != LENGTHS.len() {
			return None;
		}
		let mut ships = Vec::new();
		for (text, length) in entry.split(',').zip(LENGTHS) {
			let (one, other) = text.split_once(':').unwrap_or((text, text));
			let ends = [cell(one.trim())?, cell(other.trim())?];
			let first = ends[0].min(ends[1]);
			let last = ends[0].max(ends[1]);
			let has_ends =
				|&ship: &Cells| ship.trailing_zeros() as usize == first && ship >> last == 1;
			let ship = grid::positions(length).find(has_ends)?;
			if ship & grid::union(&ships) != 0 {
				return None;
			}
			ships.push(ship);
		}
		Some(ships)
	}

	fn cell(name: &str) -> Option<usize> {
		match *name.as_bytes() {
			[row @ b'0'..=b'9', b' ', column @ b'0'..=b'9'] => {
				Some(usize::from(row - b'0') * SIDE + usize::from(column - b'0'))
			}
			_ => None,
		}
	}
}

/// Input and output. Bad input ends the program with one line and exit code 1.
mod io {
	use super::{NAME, USAGE};
	use std::io::{self, ErrorKind, Read, Write};
	use std::{env, fs::File, process};

	/// Stands for the end of the input, as it does on DOS.
	const END: u8 = 0x1A;

	pub struct Scanner {
		source: Box<dyn Read>,
		unread: Vec<u8>,
	}

	impl Scanner {
		pub fn new(source: Box<dyn Read>) -> Scanner {
			Scanner { source, unread: Vec::new() }
		}

		/// Waits for the byte if need be, and for the rest of a character that a read has cut.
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

		/// Quotes as much of the next word as has arrived.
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

	/// The file that the command line names, or else stdin; and whether `flag` was given.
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

	/// Waits for some text, not for a full buffer, and returns its length. `END` comes last.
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

	/// A word for a message.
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

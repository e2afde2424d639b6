//! Battleship (HackerRank, two players)
//!
//! Task: the judge starts the program afresh for each move. `INIT` asks for a fleet of lengths
//! 1, 1, 2, 2, 3, 4 and 5 on a 10 x 10 board; a board of `-`, `m`, `h` and `d` asks for a shot.
//!
//! Idea: ships may touch, so `ddd` can be a cruiser, or a destroyer and a submarine. We list every
//! reading of the sunk and hit cells, and weigh it by the room it leaves for the ships not yet
//! seen, under each of a few styles in which people place fleets. That gives each cell its chance
//! of holding a ship. While a long ship is afloat we fire where one is likeliest, keeping our
//! shots two steps apart. But nothing betrays a submarine, so the last one decides most games:
//! we look first where people hide theirs, and hide one of ours where bots look last.
//!
//! Complexity: O(readings x positions of a ship); the search for readings is capped.
//! Limits: the board is 10 x 10. Any board with an open cell gets a shot, even an impossible one.
//! Status: matches the sample, and exhaustive enumeration late in a game; not tried on the judge.

use self::console::{Ending, Stop};
use self::grid::{around, each, Cells, BORDER, DARK, SIDE};
pub use self::grid::{Board, Heat};
use self::posterior::{Model, Outlook, Style};
use self::random::Rng;
use std::env;
use std::io::{Read, Write};

const LENGTHS: [usize; 7] = [1, 1, 2, 2, 3, 4, 5];

/// What we expect of an opponent before the first shot. The shares and weights are rounded from a
/// survey of 16 public bots, about half of which place their fleets at random.
const STYLES: [Style; 4] = [
	Style { share: 0.5, ..Style::UNIFORM },
	Style { share: 0.06, side_by_side: 1.0, ..Style::UNIFORM },
	Style { share: 0.38, ..BY_HAND },
	Style { share: 0.06, keeps_sample: 0.5, ..BY_HAND },
];
/// Of 16 submarines placed by hand, 8 lay in the last four cells and 5 more on the border; 3 of
/// the 8 pairs lay side by side.
const BY_HAND: Style =
	Style { submarine_on_border: 4.0, submarine_at_end: 35.0, side_by_side: 0.3, ..Style::UNIFORM };

/// What finding a ship of each length is worth. The longest turn up anyway while we look for the
/// destroyers; trying a likely submarine in passing shortens the search that follows the hunt.
const WORTH: [f64; 6] = [0.0, 0.3, 1.0, 0.67, 0.45, 0.3];
/// The same for hitting a wounded ship again: enough to finish one before seeking another.
const WOUNDED_WORTH: f64 = 3.0;
/// Shots two steps apart leave no gap for a destroyer, while neighbouring shots overlap. So each
/// earlier shot at those distances changes a cell's score by this fraction.
const TWO_STEPS_BONUS: f64 = 0.15;
const ONE_STEP_PENALTY: f64 = 0.2;
/// Few ships fit through a border cell, so by chance alone we would always come there last.
const BORDER_BONUS: f64 = 0.15;
/// Random extra score, up to this fraction, so that no fleet can count on being found last.
const HUNT_NOISE: f64 = 0.2;
/// Below this many expected cells of long ships, we turn to the submarines. Hunting on for an
/// unlikely ship would let touching wrecks lead us astray.
const HUNT_IS_OVER: f64 = 0.5;
/// A cell jumps the queue if it is this many times likelier than average to hold a submarine.
/// The rest come in random order, which leaves no safe place to hide from us.
const SUBMARINE_HUNCH: f64 = 2.0;

/// Where our first submarine lies, in percent. Most bots end by searching in reading order, and
/// some go backwards. The two colours get equal shares.
#[rustfmt::skip]
const HIDEOUTS: [(usize, f64); 14] = [
	(0, 6.0), (1, 7.0), (2, 5.5), (3, 4.5),
	(90, 2.0), (91, 2.0), (92, 2.5), (93, 3.0), (94, 4.0),
	(95, 6.0), (96, 11.0), (97, 14.5), (98, 19.0), (99, 13.0),
];
/// The first cell of rows 7 and 8. They hold 23% of the other cells, which matches the share of
/// the hideouts in row 0.
const LOW_ROWS: usize = 70;
/// The weight of a long ship along the border, where hunting by density looks last.
const BORDER_PULL: f64 = 30.0;
/// The weight of one two steps from a submarine. Its wreck leaves the submarine in a narrow gap,
/// which hunters pass over.
const SHELTER_PULL: f64 = 100.0;
/// The weight of one that touches another ship: whoever hits either fires all around it. It is not
/// zero, so that a ship always has a place.
const TOUCHING: f64 = 1e-4;

const USAGE: &str = "\
usage: battleship [FILE]
Plays one move of HackerRank's Battleship: a fleet for INIT, or a shot for a board.
Set BATTLESHIP_SEED to make the move repeatable.
";

fn main() {
	console::run("battleship", USAGE, None, |input, output, _| {
		let seed = env::var("BATTLESHIP_SEED").ok().filter(|seed| !seed.is_empty());
		Bot::default().answer(input, output, &seed.unwrap_or_else(random::fresh_seed))
	});
}

pub struct Bot {
	pub model: Model,
}

impl Default for Bot {
	fn default() -> Bot {
		Bot { model: Model::new(STYLES) }
	}
}

impl Bot {
	/// Plays one move. The same input and seed give the same move.
	pub fn answer(
		&self,
		input: &mut dyn Read,
		output: &mut dyn Write,
		seed: &str,
	) -> Result<Ending, Stop> {
		let (board, ending) = protocol::read(input)?;
		let text = match board {
			None => {
				let fleet = self.fleet(&mut Rng::new(seed, 0));
				fleet.into_iter().map(protocol::line).collect()
			}
			// The board joins the seed, or one seed would give the same dice for a whole game.
			Some(board) => protocol::line(1 << self.shot(&board, &mut Rng::new(seed, board.open))),
		};
		console::write(output, text.as_bytes())?;
		Ok(ending)
	}

	fn shot(&self, board: &Board, rng: &mut Rng) -> usize {
		let scores = match self.model.outlook(board) {
			Some(ref outlook) if outlook.long_ships().iter().sum::<f64>() < HUNT_IS_OVER => {
				submarine_scores(board, outlook)
			}
			Some(ref outlook) => hunt_scores(board, outlook, rng),
			// No fleet fits, but a legal shot still beats a forfeit.
			None => grid::heat(|cell| (around(board.hit) >> cell & 1) as f64),
		};
		let mut best = (f64::MIN, 0.0, 0);
		for cell in each(board.open) {
			let candidate = (scores[cell], rng.fraction(), cell);
			if candidate > best {
				best = candidate;
			}
		}
		best.2
	}

	/// Draws the ships one by one, each by its `hiding_weight` among the positions still free.
	fn fleet(&self, rng: &mut Rng) -> Vec<Cells> {
		let mut fleet: Vec<Cells> = Vec::new();
		for &length in &LENGTHS {
			let taken = fleet.iter().fold(0, |taken, ship| taken | ship);
			let (mut total, mut chosen) = (0.0, 0);
			for ship in grid::positions(length).filter(|ship| ship & taken == 0) {
				let weight = hiding_weight(ship, &fleet);
				total += weight;
				if rng.fraction() * total < weight {
					chosen = ship;
				}
			}
			fleet.push(chosen);
		}
		fleet
	}
}

fn hunt_scores(board: &Board, outlook: &Outlook, rng: &mut Rng) -> Heat {
	grid::heat(|cell| {
		let one_step = around(1 << cell);
		let count_shots = |cells: Cells| f64::from((cells & !board.open).count_ones());
		let spacing = TWO_STEPS_BONUS * count_shots(around(one_step))
			- ONE_STEP_PENALTY * count_shots(one_step)
			+ BORDER_BONUS * (BORDER >> cell & 1) as f64;
		let unseen: f64 =
			outlook.unseen.iter().zip(&WORTH).map(|(chances, worth)| chances[cell] * worth).sum();
		let worth = unseen + outlook.wounded[cell] * WOUNDED_WORTH;
		worth * (1.0 + spacing) * (1.0 + HUNT_NOISE * rng.fraction())
	})
}

fn submarine_scores(board: &Board, outlook: &Outlook) -> Heat {
	let chances = outlook.any_ship();
	let average = chances.iter().sum::<f64>() / f64::from(board.open.count_ones());
	grid::heat(|cell| chances[cell].max(SUBMARINE_HUNCH * average))
}

fn hiding_weight(ship: Cells, earlier: &[Cells]) -> f64 {
	let cell = ship.trailing_zeros() as usize;
	let hideout = HIDEOUTS.iter().find(|hideout| hideout.0 == cell);
	match *earlier {
		[] => hideout.map_or(0.0, |hideout| hideout.1),
		// The second submarine covers for the first: whichever colour a bot hunts on, and from
		// whichever end it searches, one of the two comes late. It favours no cell overall.
		[first] => {
			let is_other_colour = (ship & DARK == 0) != (first & DARK == 0);
			let is_other_end = (first >> SIDE == 0) == (cell >= LOW_ROWS);
			(hideout.is_none() && is_other_colour && is_other_end) as u8 as f64
		}
		_ if earlier.iter().any(|&other| ship & around(other) != 0) => TOUCHING,
		[first, second, ..] => {
			let border = if ship & !BORDER == 0 { BORDER_PULL } else { 1.0 };
			border * if ship & around(around(first | second)) != 0 { SHELTER_PULL } else { 1.0 }
		}
	}
}

/// Each open cell's chance of holding a ship.
pub mod posterior {
	use super::grid::{self, around, each, Board, Cells, Heat, AREA, BORDER};

	/// A way of placing a fleet. Weights are relative to an ordinary position's 1.
	#[derive(Clone, Copy)]
	pub struct Style {
		/// The fraction of opponents who place like this.
		pub share: f64,
		pub submarine_on_border: f64,
		/// The weight of the last four cells, where a search in reading order ends.
		pub submarine_at_end: f64,
		/// The chance that the second submarine is put beside the first.
		pub side_by_side: f64,
		/// The chance that a ship stays where the statement's sample fleet has it.
		pub keeps_sample: f64,
	}

	impl Style {
		pub const UNIFORM: Style = Style {
			share: 1.0,

			submarine_on_border: 1.0,
			submarine_at_end: 1.0,
			side_by_side: 0.0,
			keeps_sample: 0.0,
		};

		fn weight(&self, ship: Cells) -> f64 {
			if ship.count_ones() > 1 || ship & BORDER == 0 {
				1.0
			} else if ship >> (AREA - 4) == 0 {
				self.submarine_on_border
			} else {
				self.submarine_at_end
			}
		}
	}

	const SAMPLE_FLEET: [Cells; 7] = [
		grid::ship(0, 1, 1),
		grid::ship(42, 1, 1),
		grid::ship(64, 10, 2),
		grid::ship(37, 1, 2),
		grid::ship(77, 1, 3),
		grid::ship(14, 10, 4),
		grid::ship(40, 10, 5),
	];
	/// How many ships there are of each length.
	const FLEET: Counts = [0, 2, 2, 1, 1, 1];
	/// A cell has 3.6 neighbours on average.
	const NEIGHBOURS: f64 = 3.6;
	/// These bound the time. Boards from real games stay far below them; past them, the chances
	/// come from the readings found so far.
	const MAX_READINGS: usize = 2_000;
	const MAX_STEPS: usize = 2_000_000;

	const STYLE_COUNT: usize = super::STYLES.len();
	type ByStyle = [f64; STYLE_COUNT];
	type Counts = [usize; 6];

	#[inline(always)]
	fn by_style<F: Fn(usize) -> f64>(value: F) -> ByStyle {
		let mut values = [0.0; STYLE_COUNT];
		values.iter_mut().enumerate().for_each(|(style, slot)| *slot = value(style));
		values
	}

	/// A position of a ship, and the chance that a ship of its length is put there.
	struct Berth {
		cells: Cells,
		length: usize,
		prior: ByStyle,
	}

	/// Ships that account for sunk and hit cells.
	#[derive(Clone, Copy)]
	struct Reading {
		taken: Cells,
		submarines: Cells,
		unseen: Counts,
		weight: ByStyle,
	}

	pub struct Outlook {
		/// For ships that have been hit.
		pub wounded: Heat,
		/// For ships that have not, by their length.
		pub unseen: [Heat; 6],
	}

	impl Outlook {
		pub fn long_ships(&self) -> Heat {
			let unseen = |cell: usize| self.unseen[2..].iter().map(|heat| heat[cell]).sum::<f64>();
			grid::heat(|cell| self.wounded[cell] + unseen(cell))
		}

		pub fn any_ship(&self) -> Heat {
			let long_ships = self.long_ships();
			grid::heat(|cell| long_ships[cell] + self.unseen[1][cell])
		}
	}

	pub struct Model {
		styles: [Style; STYLE_COUNT],
		berths: Vec<Berth>,
	}

	impl Model {
		pub fn new(styles: [Style; STYLE_COUNT]) -> Model {
			let mut berths = Vec::new();
			for (length, &count) in FLEET.iter().enumerate().skip(1) {
				let totals = by_style(|style| {
					grid::positions(length).map(|ship| styles[style].weight(ship)).sum()
				});
				berths.extend(grid::positions(length).map(|cells| {
					let in_sample = SAMPLE_FLEET.contains(&cells) as u8 as f64 / count as f64;
					let prior = by_style(|index| {
						let (style, keeps) = (&styles[index], styles[index].keeps_sample);
						keeps * in_sample + (1.0 - keeps) * style.weight(cells) / totals[index]
					});
					Berth { cells, length, prior }
				}));
			}
			Model { styles, berths }
		}

		/// `None` if no fleet fits the board.
		pub fn outlook(&self, board: &Board) -> Option<Outlook> {
			let mut open_water: [Vec<(&Berth, f64)>; 6] = Default::default();
			for berth in self.berths.iter().filter(|berth| berth.cells & !board.open == 0) {
				open_water[berth.length].push((berth, 0.0));
			}
			let mut outlook = Outlook { wounded: [0.0; AREA], unseen: [[0.0; AREA]; 6] };
			let mut total = 0.0;
			for reading in &self.readings(board) {
				let weight = self.add_unseen_ships(board, reading, &mut open_water);
				each(reading.taken & board.open).for_each(|cell| outlook.wounded[cell] += weight);
				total += weight;
			}
			if total == 0.0 {
				return None;
			}
			for &(berth, mass) in open_water.iter().flatten().filter(|pair| pair.1 > 0.0) {
				each(berth.cells)
					.for_each(|cell| outlook.unseen[berth.length][cell] += mass / total);
			}
			outlook.wounded.iter_mut().for_each(|chance| *chance /= total);
			Some(outlook)
		}

		/// Every way to cover the sunk and hit cells with ships. A search that always covers the
		/// first cell left meets each way once.
		fn readings(&self, board: &Board) -> Vec<Reading> {
			let is_sunk = |cells: Cells| cells & !board.dead == 0;
			let is_wounded = |cells: Cells| {
				cells & (board.dead | board.miss) == 0
					&& cells & board.hit != 0
					&& cells & board.open != 0
			};
			let seen: Vec<&Berth> = self
				.berths
				.iter()
				.filter(|berth| is_sunk(berth.cells) || is_wounded(berth.cells))
				.collect();

			let weight = by_style(|style| self.styles[style].share);
			let mut partial = vec![Reading { taken: 0, submarines: 0, unseen: FLEET, weight }];
			let (mut complete, mut steps) = (Vec::new(), 0);
			while let Some(reading) =
				partial.pop().filter(|_| complete.len() < MAX_READINGS && steps < MAX_STEPS)
			{
				// Sunk cells go first: they leave the fewest choices.
				let cell = match each(board.dead & !reading.taken)
					.chain(each(board.hit & !reading.taken))
					.next()
				{
					Some(cell) => 1 << cell,
					None => {
						complete.push(reading);
						continue;
					}
				};
				steps += seen.len();
				for berth in seen
					.iter()
					.filter(|berth| berth.cells & cell != 0 && reading.has_room_for(berth))
				{
					let (mut next, chance) = (reading, self.chance(berth, &reading));
					let candidates = reading.unseen[berth.length] as f64;
					next.weight =
						by_style(|style| reading.weight[style] * chance[style] * candidates);
					next.taken |= berth.cells;
					next.submarines |= if berth.length == 1 { berth.cells } else { 0 };
					next.unseen[berth.length] -= 1;
					partial.push(next);
				}
			}
			complete
		}

		/// Returns the reading's full weight, and shares it out among the berths where its unseen
		/// ships may lie. Those are placed independently, which ignores that they might collide.
		fn add_unseen_ships(
			&self,
			board: &Board,
			reading: &Reading,
			open_water: &mut [Vec<(&Berth, f64)>; 6],
		) -> f64 {
			let lengths = (1..FLEET.len()).rev().filter(|&length| reading.unseen[length] > 0);
			let free = f64::from((board.open & !reading.taken).count_ones());
			let (mut weight, mut rooms, mut used) = (reading.weight, [[0.0; STYLE_COUNT]; 6], 0.0);
			for length in lengths.clone() {
				let berths = open_water[length].iter().filter(|pair| reading.has_room_for(pair.0));
				rooms[length] = berths.fold([0.0; STYLE_COUNT], |room, pair| {
					let chance = self.chance(pair.0, reading);
					by_style(|style| room[style] + chance[style])
				});
				for _ in 0..reading.unseen[length] {
					// For a submarine, collisions are easy: other ships just use up cells.
					let fits = if length == 1 { (1.0 - used / free).max(0.0) } else { 1.0 };
					weight = by_style(|style| weight[style] * rooms[length][style] * fits);
					used += length as f64;
				}
			}
			for length in lengths {
				let (ships, room) = (reading.unseen[length] as f64, rooms[length]);
				let share =
					by_style(|style| ships * weight[style] / room[style].max(f64::MIN_POSITIVE));
				for (berth, mass) in
					open_water[length].iter_mut().filter(|pair| reading.has_room_for(pair.0))
				{
					let chance = self.chance(berth, reading);
					*mass += by_style(|style| chance[style] * share[style]).iter().sum::<f64>();
				}
			}
			weight.iter().sum()
		}

		/// The berth's prior, given the submarine that the reading has already placed, if any.
		#[inline(always)]
		fn chance(&self, berth: &Berth, reading: &Reading) -> ByStyle {
			if berth.length > 1 || reading.submarines == 0 {
				return berth.prior;
			}
			let beside =
				if berth.cells & around(reading.submarines) != 0 { 1.0 / NEIGHBOURS } else { 0.0 };
			by_style(|style| {
				let pairs = self.styles[style].side_by_side;
				pairs * beside + (1.0 - pairs) * berth.prior[style]
			})
		}
	}

	impl Reading {
		fn has_room_for(&self, berth: &Berth) -> bool {
			self.unseen[berth.length] > 0 && berth.cells & self.taken == 0
		}
	}
}

/// Sets of cells as bits. A cell's number is `10 * row + column`.
mod grid {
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
		let in_rows = (0..AREA).filter(move |first| first % SIDE + length <= SIDE);
		let in_columns = (0..AREA - SIDE * (length - 1)).filter(move |_| length > 1);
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
	pub fn fresh_seed() -> String {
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

		fn bits(&mut self) -> u64 {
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
	use super::console::{self, expected, is_blank, Decoder, Ending, Stop, CTRL_Z};
	use super::grid::{each, Board, Cells, AREA, SIDE};
	use std::io::Read;

	/// A board, or `None` for `INIT`. The judge sends no last newline, so nothing waits for one.
	pub fn read(input: &mut dyn Read) -> Result<(Option<Board>, Ending), Stop> {
		let mut scanner =
			Scanner { decoder: Decoder::new(input), buffer: [0; 1024], cursor: 0, end: 0 };
		let first = scanner.next_after(is_blank)?;
		let board = if first.eq_ignore_ascii_case(&b'I') {
			scanner.finish_word(first, b"INIT")?;
			None
		} else {
			scanner.finish_word(first, b"10")?;
			Some(read_board(&mut scanner)?)
		};
		let has_surplus = console::has_data(&scanner.buffer[scanner.cursor..scanner.end]);
		Ok((board, if has_surplus { Ending::Surplus } else { Ending::Clean }))
	}

	fn read_board(scanner: &mut Scanner) -> Result<Board, Stop> {
		let mut marks = [0; AREA];
		for (row, marks) in marks.chunks_mut(SIDE).enumerate() {
			let separator = scanner.next_after(|_| false)?;
			if !is_blank(separator) {
				let what = if row == 0 {
					"a line end after the size 10"
				} else {
					"a line end after ten cells"
				};
				return Err(refusal(what, &[separator]).at("row", row.saturating_sub(1)));
			}
			for (column, mark) in marks.iter_mut().enumerate() {
				let byte = scanner.next_after(|byte| {
					byte == b' ' || byte == b'\t' || (column == 0 && is_blank(byte))
				})?;
				*mark = byte.to_ascii_lowercase();
				if !b"-mhd".contains(mark) {
					return Err(refusal("one of - m h d", &[byte])
						.at("column", column)
						.at("row", row));
				}
			}
		}
		let board = Board::from_marks(&marks);
		if board.open == 0 {
			return Err(Stop::Error("expected a board with an open cell, found none".to_string()));
		}
		Ok(board)
	}

	fn refusal(what: &str, word: &[u8]) -> Stop {
		expected(what, word.strip_suffix(&[CTRL_Z]).unwrap_or(word))
	}

	struct Scanner<'a> {
		decoder: Decoder<'a>,
		buffer: [u8; 1024],
		cursor: usize,
		end: usize,
	}

	impl Scanner<'_> {
		/// The next byte that is not to be skipped; `CTRL_Z` at the end of the input.
		fn next_after<F: Fn(u8) -> bool>(&mut self, is_skipped: F) -> Result<u8, Stop> {
			loop {
				if self.cursor == self.end {
					self.end = self.decoder.read(&mut self.buffer)?;
					self.cursor = 0;
					if self.end == 0 {
						return Ok(CTRL_Z);
					}
				}
				self.cursor += 1;
				if !is_skipped(self.buffer[self.cursor - 1]) {
					return Ok(self.buffer[self.cursor - 1]);
				}
			}
		}

		/// Reads the rest of `wanted`, in either case, and stops at the first byte that differs.
		fn finish_word(&mut self, first: u8, wanted: &[u8]) -> Result<(), Stop> {
			let mut word = vec![first];
			while word.eq_ignore_ascii_case(&wanted[..word.len()]) {
				if word.len() == wanted.len() {
					return Ok(());
				}
				word.push(self.next_after(|_| false)?);
			}
			word.retain(|&byte| !is_blank(byte));
			Err(refusal("INIT or the size 10", &word))
		}
	}

	/// A line with a ship's two ends, or with a single cell.
	pub fn line(cells: Cells) -> String {
		let names: Vec<String> =
			each(cells).map(|cell| format!("{} {}", cell / SIDE, cell % SIDE)).collect();
		match names[..] {
			[ref first, .., ref last] => format!("{}:{}\n", first, last),
			_ => names.concat() + "\n",
		}
	}
}

/// The command line, the exit code and text encodings. Every submission has this same module.
mod console {
	use std::fs::File;
	use std::io::{self, ErrorKind, Read, Write};
	use std::{env, process};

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

	impl Stop {
		/// Says where an error happened.
		pub fn at(self, place: &str, number: usize) -> Stop {
			match self {
				Stop::Error(message) => Stop::Error(format!("{} {}: {}", place, number, message)),
				Stop::ClosedPipe => Stop::ClosedPipe,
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
				let _ = write(&mut io::stdout(), usage.as_bytes());
				return;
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
			Ok(Ending::Surplus) => quit(0, "warning: ignored surplus data after the last case"),
			Err(Stop::Error(message)) => quit(1, &message),
		}
	}

	pub fn write(output: &mut dyn Write, text: &[u8]) -> Result<(), Stop> {
		match output.write_all(text).and_then(|()| output.flush()) {
			Ok(()) => Ok(()),
			Err(ref error) if error.kind() == ErrorKind::BrokenPipe => Err(Stop::ClosedPipe),
			Err(error) => Err(Stop::Error(format!("cannot write: {}", error))),
		}
	}

	/// Ends a text file on DOS and Windows.
	pub const CTRL_Z: u8 = 0x1A;

	#[inline]
	pub fn is_blank(byte: u8) -> bool {
		matches!(byte, b' ' | b'\t'..=b'\r')
	}

	/// Whether `rest` is more than the padding that may follow the last case.
	#[inline]
	pub fn has_data(rest: &[u8]) -> bool {
		rest.iter().any(|&byte| !is_blank(byte) && byte != CTRL_Z)
	}

	/// The error for finding `word`, which is empty at the end of the input.
	pub fn expected(what: &str, word: &[u8]) -> Stop {
		let found = match word.iter().find(|byte| !byte.is_ascii_graphic()) {
			_ if word.is_empty() => String::from("the end of the input"),
			Some(&b'\n') | Some(&b'\r') => String::from("the end of the line"),
			Some(&byte) if byte.is_ascii() => format!("control character {}", byte as usize),
			Some(_) => String::from("a character that is not ASCII"),
			None => {
				let shown: String = word.iter().take(24).map(|&byte| byte as char).collect();
				let cut = if shown.len() < word.len() { "..." } else { "" };
				format!("\"{}{}\"", shown, cut)
			}
		};
		Stop::Error(format!("expected {}, found {}", what, found))
	}

	#[derive(Clone, Copy, PartialEq)]
	enum Encoding {
		Unknown,
		Utf8,
		Utf16 { big_endian: bool },
	}

	/// Narrows UTF-16 to bytes, and turns a byte-order mark or a no-break space into a space.
	pub struct Decoder<'a> {
		input: &'a mut dyn Read,
		encoding: Encoding,
		/// The start of a character that the last read cut in two.
		held: Vec<u8>,
	}

	impl<'a> Decoder<'a> {
		pub fn new(input: &'a mut dyn Read) -> Self {
			Decoder { input, encoding: Encoding::Unknown, held: Vec::new() }
		}

		/// Waits for some text, not for a full buffer. Returns its length: 0 at the end.
		pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Stop> {
			loop {
				let held = self.held.len();
				buffer[..held].copy_from_slice(&self.held);
				let fresh = match self.input.read(&mut buffer[held..]) {
					Ok(length) => length,
					Err(ref error) if error.kind() == ErrorKind::Interrupted => continue,
					Err(error) => return Err(Stop::Error(format!("cannot read: {}", error))),
				};
				self.held.clear();
				let raw = &mut buffer[..held + fresh];
				let is_wide = matches!(self.encoding, Encoding::Utf16 { .. });
				if fresh == 0 || (!is_wide && raw.iter().fold(0, |all, byte| all | byte) < 0x80) {
					self.encoding = Encoding::Utf8;
					return Ok(raw.len());
				}
				let (mut used, mut length) = (0, 0);
				while let Some((byte, width)) = self.decode(&raw[used..]) {
					raw[length] = byte;
					used += width;
					length += 1;
				}
				self.held.extend_from_slice(&raw[used..]);
				if length > 0 {
					return Ok(length);
				}
			}
		}

		/// The first character of `raw` as one byte, and its width; `None` if it is incomplete.
		fn decode(&mut self, raw: &[u8]) -> Option<(u8, usize)> {
			if self.encoding == Encoding::Unknown {
				self.encoding = match *raw {
					[0xFF] | [0xFE] => return None,
					[0xFF, 0xFE, ..] => Encoding::Utf16 { big_endian: false },
					[0xFE, 0xFF, ..] => Encoding::Utf16 { big_endian: true },
					_ => Encoding::Utf8,
				};
			}
			if let Encoding::Utf16 { big_endian } = self.encoding {
				let unit = u16::from_le_bytes([*raw.first()?, *raw.get(1)?]);
				return match if big_endian { unit.swap_bytes() } else { unit } {
					0xFEFF | 0x00A0 | 0x2007 | 0x202F => Some((b' ', 2)),
					unit => Some((unit.min(0xFF) as u8, 2)),
				};
			}
			match *raw {
				[] | [0xC2] | [0xE2] | [0xE2, 0x80] | [0xEF] | [0xEF, 0xBB] => None,
				[0xEF, 0xBB, 0xBF, ..] => Some((b' ', 3)),
				[0xE2, 0x80, 0x87, ..] | [0xE2, 0x80, 0xAF, ..] => Some((b' ', 3)),
				[0xC2, 0xA0, ..] => Some((b' ', 2)),
				[0xA0, ..] => Some((b' ', 1)), // Windows-1252's no-break space
				[byte, ..] => Some((byte, 1)),
			}
		}
	}
}

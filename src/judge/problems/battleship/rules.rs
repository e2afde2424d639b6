//! The rules of Battleship and the judge's protocol. Only the sets of cells come from our bot.

pub use super::bot::grid::{around, each, Cells};
use crate::system::rng::Rng;
use std::{fmt, sync::LazyLock};

pub const SIDE: usize = 10;
pub const AREA: usize = SIDE * SIDE;
/// The lengths of the ships, in the order that a bot must print its ships.
pub const LENGTHS: [usize; 7] = [1, 1, 2, 2, 3, 4, 5];
/// The fleet in the problem statement.
pub const SAMPLE_FLEET: &str = "0 0\n4 2\n6 4:7 4\n3 7:3 8\n7 7:7 9\n1 4:4 4\n4 0:8 0";

pub const OPEN: u8 = b'-';
pub const MISS: u8 = b'm';
pub const HIT: u8 = b'h';
pub const DEAD: u8 = b'd';

/// A cell, numbered `10 * row + column`.
pub type Cell = usize;

pub fn cell_name(cell: Cell) -> String {
	format!("{} {}", cell / SIDE, cell % SIDE)
}

fn parse_cell(text: &str) -> Option<Cell> {
	let number = |word: &str| word.parse().ok().filter(|&number: &usize| number < SIDE);
	match text.split_whitespace().collect::<Vec<_>>()[..] {
		[row, column] => Some(number(row)? * SIDE + number(column)?),
		_ => None,
	}
}

/// The start of a bot's output, safe to print on one line.
fn quote(text: &str) -> String {
	format!("{:?}", text.chars().take(30).collect::<String>())
}

/// Every two places for the submarines, the later cell first, that avoid `taken`.
pub fn free_pairs(taken: Cells) -> impl Iterator<Item = [Cell; 2]> {
	let free_below = move |end: Cell| each(!taken & ((1 << end) - 1));
	free_below(AREA).flat_map(move |one| free_below(one).map(move |other| [one, other]))
}

pub fn is_on_border(cell: Cell) -> bool {
	[cell / SIDE, cell % SIDE].iter().any(|&line| line == 0 || line == SIDE - 1)
}

/// The cell's colour on a checkerboard: 0 or 1.
pub fn colour(cell: Cell) -> usize {
	(cell / SIDE + cell % SIDE) % 2
}

pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The cells beyond `cell` in one direction, up to the edge.
pub fn ray(cell: Cell, (down, right): (isize, isize)) -> impl Iterator<Item = Cell> {
	(1..).map_while(move |distance: isize| {
		let row = (cell / SIDE).checked_add_signed(down * distance)?;
		let column = (cell % SIDE).checked_add_signed(right * distance)?;
		if row >= SIDE || column >= SIDE {
			return None;
		}
		Some(row * SIDE + column)
	})
}

pub fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
	DIRECTIONS.into_iter().filter_map(move |direction| ray(cell, direction).next())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
	pub first: Cell,
	/// The distance between the ship's cells: 1 along a row, and `SIDE` down a column.
	pub step: usize,
	pub length: usize,
}

impl Ship {
	pub fn submarine(cell: Cell) -> Ship {
		Ship { first: cell, step: 1, length: 1 }
	}

	/// Every position of a ship of this length.
	pub fn all(length: usize) -> impl Iterator<Item = Ship> {
		let both_ways = move |first: Cell| [1, SIDE].map(|step| Ship { first, step, length });
		(0..AREA).flat_map(both_ways).filter(move |ship| match ship.step {
			1 => ship.first % SIDE + length <= SIDE,
			_ => length > 1 && ship.first / SIDE + length <= SIDE,
		})
	}

	pub fn random(length: usize, rng: &mut Rng) -> Ship {
		let line = rng.below(SIDE);
		let start = rng.below(SIDE + 1 - length);
		if length > 1 && rng.below(2) == 0 {
			Ship { first: start * SIDE + line, step: SIDE, length }
		} else {
			Ship { first: line * SIDE + start, step: 1, length }
		}
	}

	pub fn random_where(length: usize, rng: &mut Rng, is_wanted: impl Fn(Ship) -> bool) -> Ship {
		Rng::until(|| Ship::random(length, rng), |&ship| is_wanted(ship))
	}

	pub fn set(self) -> Cells {
		self.cells().fold(0, |set, cell| set | 1 << cell)
	}

	pub fn cells(self) -> impl Iterator<Item = Cell> {
		(0..self.length).map(move |index| self.first + index * self.step)
	}

	fn last(self) -> Cell {
		self.first + (self.length - 1) * self.step
	}

	/// Reads a ship as `R C`, or as `R C:R C` with the ends in either order.
	fn parse(line: &str, length: usize) -> Option<Ship> {
		if length == 1 {
			return parse_cell(line).map(Ship::submarine);
		}
		let (one, other) = line.split_once(':')?;
		let (one, other) = (parse_cell(one)?, parse_cell(other)?);
		Ship::all(length).find(|ship| (ship.first, ship.last()) == (one.min(other), one.max(other)))
	}
}

/// Every position of a ship, indexed by its length.
pub static POSITIONS: LazyLock<[Vec<Cells>; 6]> = LazyLock::new(|| {
	let of_length = |length| Ship::all(length).map(Ship::set).filter(|&set| set != 0).collect();
	std::array::from_fn(of_length)
});

/// Seven ships, in the order of `LENGTHS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet(pub [Ship; 7]);

impl Fleet {
	/// Draws with `ship_at(index, rng)` until no ships overlap.
	pub fn draw(rng: &mut Rng, ship_at: impl Fn(usize, &mut Rng) -> Ship) -> Fleet {
		let any = || Fleet(std::array::from_fn(|index| ship_at(index, rng)));
		Rng::until(any, |fleet| fleet.overlap().is_none())
	}

	/// Draws a fleet so that every legal fleet is equally likely.
	pub fn uniform(rng: &mut Rng) -> Fleet {
		Fleet::draw(rng, |index, rng| Ship::random(LENGTHS[index], rng))
	}

	/// A bot's answer to `INIT`, or why it is illegal.
	pub fn parse(text: &str) -> Result<Fleet, String> {
		let lines: Vec<&str> = text.trim().lines().collect();
		if lines.len() != LENGTHS.len() {
			return Err(format!("a fleet has 7 lines, not {}", lines.len()));
		}
		let mut fleet = Fleet([Ship::submarine(0); 7]);
		for (index, (line, length)) in lines.into_iter().zip(LENGTHS).enumerate() {
			fleet.0[index] = Ship::parse(line, length).ok_or_else(|| {
				format!("{} is not a ship of length {length} on the board", quote(line))
			})?;
		}
		match fleet.overlap() {
			Some(cell) => Err(format!("two ships overlap at {}", cell_name(cell))),
			None => Ok(fleet),
		}
	}

	/// Any number of fleets, in which a comma may stand for a line end.
	pub fn parse_all(text: &str) -> Result<Vec<Fleet>, String> {
		let lines = text.split([',', '\n']).map(|line| line.trim().trim_matches('"'));
		let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
		let parse = |(index, lines): (usize, &[&str])| {
			Fleet::parse(&lines.join("\n")).map_err(|fault| format!("fleet {}: {fault}", index + 1))
		};
		lines.chunks(LENGTHS.len()).enumerate().map(parse).collect()
	}

	pub fn overlap(&self) -> Option<Cell> {
		let mut is_taken = [false; AREA];
		let mut cells = self.0.into_iter().flat_map(Ship::cells);
		cells.find(|&cell| std::mem::replace(&mut is_taken[cell], true))
	}

	pub fn set(&self) -> Cells {
		self.0.iter().fold(0, |set, ship| set | ship.set())
	}

	pub fn long_ships(&self) -> Cells {
		self.0[2..].iter().fold(0, |set, ship| set | ship.set())
	}

	pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
		self.0.into_iter().find(|ship| ship.cells().any(|own| own == cell))
	}

	pub fn submarines(&self) -> [Cell; 2] {
		[self.0[0].first, self.0[1].first]
	}
}

impl fmt::Display for Fleet {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		self.0.iter().try_for_each(|ship| match ship.length {
			1 => writeln!(out, "{}", cell_name(ship.first)),
			_ => writeln!(out, "{}:{}", cell_name(ship.first), cell_name(ship.last())),
		})
	}
}

/// What a shooter sees of the other side: `OPEN`, `MISS`, `HIT` or `DEAD` in each cell.
#[derive(Clone, Copy, PartialEq)]
pub struct View(pub [u8; AREA]);

impl View {
	pub const FRESH: View = View([OPEN; AREA]);

	pub fn parse(text: &str) -> Result<View, String> {
		let packed = text.split_whitespace().collect::<String>().to_ascii_lowercase();
		let marks = packed.strip_prefix("10").and_then(|marks| marks.as_bytes().try_into().ok());
		let is_known = |mark: &u8| [OPEN, MISS, HIT, DEAD].contains(mark);
		let view = marks.map(View).filter(|view| view.0.iter().all(is_known));
		view.ok_or_else(|| "a board is 10, then ten rows of ten of - m h d".into())
	}

	pub fn cells(&self, mark: u8) -> impl Iterator<Item = Cell> {
		each(self.marked(mark))
	}

	pub fn marked(&self, mark: u8) -> Cells {
		// In two halves, since shifts of 64 bits are several times faster.
		let bits =
			|half: &[u8]| half.iter().rfold(0, |bits, &it| bits << 1 | u64::from(it == mark));
		Cells::from(bits(&self.0[..64])) | Cells::from(bits(&self.0[64..])) << 64
	}

	/// A bot's answer to this board, or why it is illegal.
	pub fn parse_shot(&self, text: &str) -> Result<Cell, String> {
		let is_one_line = text.trim().lines().count() == 1;
		match parse_cell(text) {
			Some(cell) if is_one_line && self.0[cell] == OPEN => Ok(cell),
			Some(cell) if is_one_line => {
				Err(format!("{} has been fired at already", cell_name(cell)))
			}
			_ => Err(format!("{} is not a cell of the board", quote(text.trim()))),
		}
	}

	pub fn fire(&mut self, cell: Cell, fleet: &Fleet) {
		let Some(ship) = fleet.ship_at(cell) else {
			self.0[cell] = MISS;
			return;
		};
		self.0[cell] = HIT;
		if ship.cells().all(|own| self.0[own] == HIT) {
			for own in ship.cells() {
				self.0[own] = DEAD;
			}
		}
	}

	pub fn after(shots: &[Cell], fleet: &Fleet) -> View {
		let mut view = View::FRESH;
		for &cell in shots {
			view.fire(cell, fleet);
		}
		view
	}

	pub fn is_all_sunk(&self) -> bool {
		self.cells(DEAD).count() == LENGTHS.iter().sum()
	}
}

/// Shows a board as the judge sends it, with no last newline.
impl fmt::Display for View {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		write!(out, "{SIDE}")?;
		self.0.chunks(SIDE).try_for_each(|row| write!(out, "\n{}", String::from_utf8_lossy(row)))
	}
}

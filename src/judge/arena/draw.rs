//! Boards, heat maps and whole games as lines of text.

use super::{player, referee::Game};
use crate::problems::battleship::rules::{
	cell_name, Cell, Fleet, View, AREA, DEAD, HIT, MISS, SIDE,
};
use crate::system::terminal::Colour::{Dim, Green, Red, Yellow};
use crate::system::{terminal, Result};
use std::time::Duration;

/// Lines of equal visible width, so that panels can stand side by side.
pub type Panel = Vec<String>;

const BOARD_LEGEND: &str = "# ship   m miss   h hit   d sunk   capital: the latest shot";
pub const HEAT_LEGEND: &str =
	"heat: our bot's chance, in percent, that a cell holds a ship; > is its shot";

fn panel(title: &str, cell_width: usize, cell_text: impl Fn(Cell) -> String) -> Panel {
	let width = 1 + SIDE * cell_width;
	let numbers: String = (0..SIDE).map(|column| format!("{column:cell_width$}")).collect();
	let row_text = |row: usize| {
		let cells: String = (row * SIDE..(row + 1) * SIDE).map(&cell_text).collect();
		Dim.paint(&row.to_string()) + &cells
	};
	let heading = [format!("{title:<width$.width$}"), Dim.paint(&format!(" {numbers}"))];
	heading.into_iter().chain((0..SIDE).map(row_text)).collect()
}

/// The mark that is drawn for a cell, or `None` if the cell is open.
fn mark(view: &View, cell: Cell, is_latest: bool) -> Option<String> {
	let colour = match view.0[cell] {
		MISS => Dim,
		HIT => Yellow,
		DEAD => Red,
		_ => return None,
	};
	let letter = char::from(view.0[cell]);
	Some(colour.paint(&if is_latest { letter.to_ascii_uppercase() } else { letter }.to_string()))
}

fn board(title: &str, view: &View, fleet: &Fleet, latest: Option<Cell>) -> Panel {
	panel(title, 2, |cell| {
		let unhit = || if fleet.ship_at(cell).is_some() { "#" } else { "." }.to_string();
		format!(" {}", mark(view, cell, latest == Some(cell)).unwrap_or_else(unhit))
	})
}

pub fn heat_map(title: &str, view: &View, heat: &[f64; AREA], shot: Cell) -> Panel {
	panel(title, 3, |cell| {
		let percent = (100.0 * heat[cell]).round().min(99.0);
		match mark(view, cell, false) {
			Some(letter) => format!("  {letter}"),
			None if cell == shot => Green.paint(&format!("{:>3}", format!(">{percent}"))),
			None => format!("{percent:3}"),
		}
	})
}

pub fn side_by_side(panels: &[Panel]) -> Vec<String> {
	let line =
		|index: usize| panels.iter().map(|panel| &*panel[index]).collect::<Vec<_>>().join("   ");
	(0..SIDE + 2).map(|index| line(index).trim_end().to_string()).collect()
}

pub struct Replay<'a> {
	pub game: &'a Game,
	pub fleets: [Fleet; 2],
	pub names: &'a [String; 2],
	pub heat_side: Option<usize>,
}

impl Replay<'_> {
	pub fn draw(&self, from_turn: usize, delay: Duration) -> Result<()> {
		say!("{}", BOARD_LEGEND);
		if self.heat_side.is_some() {
			say!("{}", HEAT_LEGEND);
		}
		for turn in from_turn..=self.game.turns {
			let mut lines = self.frame(turn)?;
			if terminal::is_interactive() && turn > from_turn {
				std::thread::sleep(delay);
				// Back up over the last frame, and clear it.
				lines[0] = format!("\x1b[{}A\x1b[J", lines.len());
			}
			say!("{}", lines.join("\n"));
		}
		Ok(())
	}

	/// The picture after `turn` shots in all.
	fn frame(&self, turn: usize) -> Result<Vec<String>> {
		let fired = |side: usize| if side == self.game.first { turn.div_ceil(2) } else { turn / 2 };
		let shots_of = |side: usize| &self.game.attacks[side].shots[..fired(side)];
		let board = |side: usize| {
			let shots = shots_of(1 - side);
			let fleet = &self.fleets[side];
			board(&self.names[side], &View::after(shots, fleet), fleet, shots.last().copied())
		};
		let mut panels = vec![board(0), board(1)];
		if let Some((side, [earlier @ .., shot])) =
			self.heat_side.map(|side| (side, shots_of(side)))
		{
			let view = View::after(earlier, &self.fleets[1 - side]);
			let heat = player::heat(&view)?;
			panels.push(heat_map("heat before our latest shot", &view, &heat, *shot));
		}
		let mover = (self.game.first + turn + 1) % 2;
		let name = &self.names[mover];
		let shots = shots_of(mover);
		let caption = |&cell| format!("shot {}: {name} fires at {}", shots.len(), cell_name(cell));
		let caption = shots.last().map_or("the fleets".into(), caption);
		Ok([vec![String::new()], side_by_side(&panels), vec![caption]].concat())
	}
}

//! Boards and heat maps as lines of text.

use super::rules::{Cell, Fleet, View, AREA, DEAD, HIT, MISS, SIDE};
use crate::system::terminal;

/// Lines of equal visible width, so that panels can stand side by side.
pub type Panel = Vec<String>;

pub const BOARD_LEGEND: &str = "# ship   m miss   h hit   d sunk   capital: the latest shot";
pub const HEAT_LEGEND: &str =
	"heat: our bot's chance, in percent, that a cell holds a ship; > is its shot";

fn panel(title: &str, cell_width: usize, cell_text: impl Fn(Cell) -> String) -> Panel {
	let width = 1 + SIDE * cell_width;
	let numbers: String = (0..SIDE).map(|column| format!("{column:cell_width$}")).collect();
	let row_text = |row: usize| {
		let cells: String = (row * SIDE..(row + 1) * SIDE).map(&cell_text).collect();
		terminal::paint(terminal::Colour::Dim, &row.to_string()) + &cells
	};
	let heading = [
		format!("{title:<width$.width$}"),
		terminal::paint(terminal::Colour::Dim, &format!(" {numbers}")),
	];
	heading.into_iter().chain((0..SIDE).map(row_text)).collect()
}

/// `None` for an open cell.
fn mark(view: &View, cell: Cell, is_latest: bool) -> Option<String> {
	let colour = match view.0[cell] {
		MISS => terminal::Colour::Dim,
		HIT => terminal::Colour::Yellow,
		DEAD => terminal::Colour::Red,
		_ => return None,
	};
	let letter = char::from(view.0[cell]);
	Some(terminal::paint(
		colour,
		&if is_latest { letter.to_ascii_uppercase() } else { letter }.to_string(),
	))
}

pub fn board(title: &str, view: &View, fleet: &Fleet, latest: Option<Cell>) -> Panel {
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
			None if cell == shot => {
				terminal::paint(terminal::Colour::Green, &format!("{:>3}", format!(">{percent}")))
			}
			None => format!("{percent:3}"),
		}
	})
}

pub fn side_by_side(panels: &[Panel]) -> Vec<String> {
	let line =
		|index: usize| panels.iter().map(|panel| &*panel[index]).collect::<Vec<_>>().join("   ");
	(0..SIDE + 2).map(|index| line(index).trim_end().to_string()).collect()
}

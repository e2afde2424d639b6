//! Battleship. This judges one move at a time; `arena` plays whole games.

pub mod rules;

/// The submission itself, so that long runs need not start a process for each move.
#[allow(dead_code)]
#[path = "../../../bin/battleship.rs"]
pub mod bot;

use super::{statement::Lines, BuiltIn, Kind, Size};
use crate::system::{Result, Rng};
use rules::*;

pub const PROBLEM: BuiltIn = BuiltIn {
	name: "battleship",
	kinds: KINDS,
	rare_kinds: &[],
	generate: |kind, amount, rng, output| match kind {
		"init" => write!(output, "INIT"),
		_ => write!(output, "{}", board(amount.size, kind == "mid-game", rng)),
	},
	size: Size { meaning: "the shots fired", usual: 40, stress: 99, max: 99, has_cases: false },
	reference,
	checker: Some(check),
	check_input,
	beyond_statement: &[],
	self_check: Some("--check"),
	simplify,
};

const KINDS: &[Kind] = &[
	("mid-game", "a board left by a player who follows up hits"),
	("random", "a board left by random shots, with many open hits"),
	("init", "the request for a fleet"),
];

/// A board after so many shots. It stops short of the shot that would end the game.
fn board(shots: usize, follows_hits: bool, rng: &mut Rng) -> View {
	let fleet = Fleet::uniform(rng);
	let mut view = View::FRESH;
	for _ in 0..shots {
		let mut targets: Vec<Cell> = view.cells(HIT).flat_map(neighbours).collect();
		targets.retain(|&cell| follows_hits && view.0[cell] == OPEN);
		if targets.is_empty() {
			targets.extend(view.cells(OPEN));
		}
		let mut next = view;
		next.fire(rng.pick(&targets), &fleet);
		if next.is_all_sunk() {
			break;
		}
		view = next;
	}
	view
}

fn is_init(input: &str) -> bool {
	input.trim().eq_ignore_ascii_case("INIT")
}

fn check_input(input: &str, _: bool) -> Result<()> {
	let mut lines = Lines::of(input);
	let expect =
		|is_so: bool, what: &str| if is_so { Ok(()) } else { Err(format!("expected {what}")) };
	lines.next(|line| expect(["INIT", "10"].contains(&line.trim()), "INIT or 10"))?;
	let is_row = |row: &str| row.len() == SIDE && row.chars().all(|mark| "-mhd".contains(mark));
	let rows = if is_init(input) { 0 } else { SIDE };
	for _ in 0..rows {
		lines.next(|line| expect(is_row(line.trim()), "ten of - m h d"))?;
	}
	lines.end()
}

fn reference(input: &str) -> Result<String> {
	if is_init(input) {
		return Ok(format!("{SAMPLE_FLEET}\n"));
	}
	let cell = View::parse(input)?.cells(OPEN).next().ok_or("the board has no open cell")?;
	Ok(format!("{}\n", cell_name(cell)))
}

fn check(input: &str, output: &str) -> Result<()> {
	if is_init(input) {
		return Fleet::parse(output).map(drop);
	}
	View::parse(input)?.parse_shot(output).map(drop)
}

/// Boards with one miss or one open hit taken back, which the same fleet still fits.
fn simplify(input: &str) -> Vec<String> {
	let Ok(view) = View::parse(input) else { return Vec::new() };
	let without = |cell: Cell| {
		let mut simpler = view;
		simpler.0[cell] = OPEN;
		simpler.to_string()
	};
	view.cells(MISS).chain(view.cells(HIT)).map(without).collect()
}

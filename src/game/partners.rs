//! The sparring field: sixteen partners with the styles of sixteen public bots, in the same
//! proportions, and one strong opponent. The fixed fleets are our own inventions.

use super::placement::Placement::{self, AlongBorder, Fixed, Uniform, Where};
use super::placement::{
	ships_apart, submarines_on_border, submarines_on_both_colours, submarines_side_by_side,
};
use super::shooting::Bonus::{self, Checkerboard, Corners, SampleFleet};
use super::shooting::Shooting::{self, Density, Follow, OpenSpace};
use super::shooting::Ties::{self, Backwards, BorderFirst, ByColumn, Random, ReadingOrder};

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
	/// Played while our bot's constants are chosen.
	Tuning,
	/// Never played for that, so that its results show whether the constants carry over.
	HeldOut,
	/// Outside the field's average.
	Strong,
}
use Group::{HeldOut, Strong, Tuning};

/// A name for several groups, on the command line and in the arena's totals.
pub type Pool = (&'static str, &'static [Group]);
pub const FIELD: Pool = ("field", &[Tuning, HeldOut]);
pub const TUNING: Pool = ("tuning", &[Tuning]);
pub const HELD_OUT: Pool = ("held-out", &[HeldOut]);

#[derive(Clone, Copy)]
pub struct Partner {
	pub name: &'static str,
	pub group: Group,
	pub shooting: Shooting,
	pub ties: Ties,
	pub placement: Placement,
}

const fn partner(
	name: &'static str,
	group: Group,
	shooting: Shooting,
	ties: Ties,
	placement: Placement,
) -> Partner {
	Partner { name, group, shooting, ties, placement }
}

const fn density(bonus: Bonus) -> Shooting {
	Density { tracks_sunk: true, bonus }
}

const fn forgetful(bonus: Bonus) -> Shooting {
	Density { tracks_sunk: false, bonus }
}

const fn fixed(fleet: &'static str, roaming: usize) -> Placement {
	Fixed { fleet, roaming }
}

const SAMPLE_PAIR: Placement = fixed("9 7,9 8,6 4:7 4,3 7:3 8,7 7:7 9,0 2:0 5,4 0:8 0", 0);
const SAMPLE_SPLIT: Placement = fixed("0 0,9 6,6 4:7 4,2 7:2 8,5 7:5 9,1 4:4 4,4 0:8 0", 0);
const STAIRS: Placement = fixed("9 8,9 9,0 0:0 1,1 0:1 1,2 0:2 2,3 0:3 3,4 0:4 4", 0);
const SCATTERED: Placement = fixed("2 9,5 5,8 1:8 2,0 6:0 7,3 2:5 2,7 5:7 8,1 1:1 5", 0);
const WALLS: Placement = fixed("6 0,3 6,8 3:9 3,0 3:0 4,5 8:7 8,2 2:5 2,3 9:7 9", 0);
const FRAME: Placement = fixed("0 0,9 7,9 1:9 2,0 7:0 8,6 0:8 0,0 1:0 4,2 9:6 9", 1);
const ISLANDS: Placement = fixed("0 0,9 9,1 7:2 7,8 1:8 2,5 5:5 7,2 1:5 1,9 3:9 7", 2);

pub const PARTNERS: [Partner; 17] = [
	partner("density", Tuning, density(Bonus::None), ReadingOrder, Uniform),
	partner("density-random", Tuning, density(Bonus::None), Random, Uniform),
	partner("density-checker", Tuning, density(Checkerboard), Random, SAMPLE_PAIR),
	partner("density-corners", Tuning, density(Corners), ReadingOrder, AlongBorder(5)),
	partner("density-backwards", HeldOut, density(Checkerboard), Backwards, Where(ships_apart)),
	partner("forgetful", Tuning, forgetful(Bonus::None), ReadingOrder, SCATTERED),
	partner(
		"forgetful-random",
		HeldOut,
		forgetful(Bonus::None),
		Random,
		Where(submarines_on_both_colours),
	),
	partner("forgetful-checker", HeldOut, forgetful(Checkerboard), ReadingOrder, SAMPLE_SPLIT),
	partner("neighbours", Tuning, OpenSpace { reach: 1 }, ReadingOrder, STAIRS),
	partner("open-space", Tuning, OpenSpace { reach: 4 }, Backwards, Uniform),
	partner("open-columns", HeldOut, OpenSpace { reach: 2 }, ByColumn, FRAME),
	partner("follow", Tuning, Follow(Bonus::None), Random, Where(submarines_side_by_side)),
	partner("follow-checker", Tuning, Follow(Checkerboard), Random, Uniform),
	partner("follow-sample", Tuning, Follow(SampleFleet), Random, ISLANDS),
	partner("follow-corners", HeldOut, Follow(Corners), Random, Uniform),
	partner("follow-walls", HeldOut, Follow(Bonus::None), Random, WALLS),
	partner(
		"border-first",
		Strong,
		density(Checkerboard),
		BorderFirst,
		Where(submarines_on_border),
	),
];

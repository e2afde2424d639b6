//! The named sparring partners: fixed points among the crowd's habits and placements. Sixteen make
//! up the field, one expects hideouts on the border, and the rest are the strong group. The fixed
//! fleets are our own inventions.

use super::placement::{Placement::*, *};
use super::sampling::Aim;
use super::shooting::Ties::{
	self, Backwards, BorderFirst, ByColumn, NooksFirst, Random, ReadingOrder,
};
use super::shooting::{Counted, Follow, Habits, Hunt, CORNERS};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
	/// A partner that is played while our bot's constants are chosen.
	Tuning,
	/// A partner that is never played to choose a constant, so that its results show whether the
	/// constants carry over.
	HeldOut,
	/// A partner that stays outside the field's average.
	Extra,
	/// Shooters of the kind that the top of a leaderboard has.
	Strong,
}
use Purpose::{Extra, HeldOut, Strong, Tuning};

/// A name for the partners of some purposes, on the command line and in the arena's totals.
#[derive(Clone, Copy)]
pub struct Pool {
	pub name: &'static str,
	pub purposes: &'static [Purpose],
}
pub const FIELD: Pool = Pool { name: "field", purposes: &[Tuning, HeldOut] };
pub const TUNING: Pool = Pool { name: "tuning", purposes: &[Tuning] };
pub const HELD_OUT: Pool = Pool { name: "held-out", purposes: &[HeldOut] };
pub const STRONG: Pool = Pool { name: "strong", purposes: &[Strong] };

#[derive(Clone, Copy)]
pub struct Partner {
	pub name: &'static str,
	pub purpose: Purpose,
	pub habits: Habits,
	pub placement: Placement,
}

const fn partner(
	name: &'static str,
	purpose: Purpose,
	habits: Habits,
	fleets: Placement,
) -> Partner {
	Partner { name, purpose, habits, placement: fleets }
}

const fn density(ties: Ties) -> Habits {
	Habits::plain(Hunt::Density(Counted::Afloat), Follow::Density, ties)
}

const fn forgetful(ties: Ties) -> Habits {
	Habits::plain(Hunt::Density(Counted::WholeFleet), Follow::Density, ties)
}

const fn open_water(reach: usize, ties: Ties) -> Habits {
	Habits::plain(Hunt::OpenWater(reach), Follow::LongestLine, ties)
}

const fn checker(habits: Habits) -> Habits {
	Habits { colour: Some(0), ..habits }
}

const fn corners(habits: Habits) -> Habits {
	Habits { favourites: CORNERS, ..habits }
}

const fn sampler(aim: Aim) -> Habits {
	Habits::plain(Hunt::Sample { fleets: 1_000, aim }, Follow::Density, Random)
}

/// The textbook shooter counts the positions of the ships afloat, with great weight on those
/// through hits.
const TEXTBOOK: Habits = Habits { has_memory: true, ..density(Random) };
const FOLLOW: Habits = Habits::plain(Hunt::Blind, Follow::LongestLine, Random);
/// This shooter opens on one end of each ship of the statement's sample fleet.
const SAMPLE_FIRST: Habits = Habits { favourites: &[0, 42, 64, 37, 77, 14, 40], ..FOLLOW };

const SAMPLE_PAIR: Placement = Fixed("9 7,9 8,6 4:7 4,3 7:3 8,7 7:7 9,0 2:0 5,4 0:8 0", 0);
const SAMPLE_SPLIT: Placement = Fixed("0 0,9 6,6 4:7 4,2 7:2 8,5 7:5 9,1 4:4 4,4 0:8 0", 0);
const STAIRS: Placement = Fixed("9 8,9 9,0 0:0 1,1 0:1 1,2 0:2 2,3 0:3 3,4 0:4 4", 0);
const SCATTERED: Placement = Fixed("2 9,5 5,8 1:8 2,0 6:0 7,3 2:5 2,7 5:7 8,1 1:1 5", 0);
const WALLS: Placement = Fixed("6 0,3 6,8 3:9 3,0 3:0 4,5 8:7 8,2 2:5 2,3 9:7 9", 0);
const FRAME: Placement = Fixed("0 0,9 7,9 1:9 2,0 7:0 8,6 0:8 0,0 1:0 4,2 9:6 9", 1);
const ISLANDS: Placement = Fixed("0 0,9 9,1 7:2 7,8 1:8 2,5 5:5 7,2 1:5 1,9 3:9 7", 2);

#[rustfmt::skip]
pub const PARTNERS: [Partner; 23] = [
	partner("density", Tuning, density(ReadingOrder), Uniform),
	partner("density-random", Tuning, density(Random), Uniform),
	partner("density-checker", Tuning, checker(density(Random)), SAMPLE_PAIR),
	partner("density-corners", Tuning, corners(density(ReadingOrder)), AlongBorder(5)),
	partner("density-backwards", HeldOut, checker(density(Backwards)), Where(ships_apart)),
	partner("forgetful", Tuning, forgetful(ReadingOrder), SCATTERED),
	partner("forgetful-random", HeldOut, forgetful(Random), Where(submarines_on_both_colours)),
	partner("forgetful-checker", HeldOut, checker(forgetful(ReadingOrder)), SAMPLE_SPLIT),
	partner("neighbours", Tuning, open_water(1, ReadingOrder), STAIRS),
	partner("open-space", Tuning, open_water(4, Backwards), Uniform),
	partner("open-columns", HeldOut, open_water(2, ByColumn), FRAME),
	partner("follow", Tuning, FOLLOW, Where(submarines_side_by_side)),
	partner("follow-checker", Tuning, checker(FOLLOW), Uniform),
	partner("follow-sample", Tuning, SAMPLE_FIRST, ISLANDS),
	partner("follow-corners", HeldOut, corners(FOLLOW), Uniform),
	partner("follow-walls", HeldOut, FOLLOW, WALLS),
	partner("border-first", Extra, checker(density(BorderFirst)), Where(submarines_on_border)),
	partner("textbook", Strong, TEXTBOOK, Uniform),
	partner("textbook-checker", Strong, checker(TEXTBOOK), Uniform),
	partner("textbook-mild", Strong, Habits { hit_weight: 10, ..TEXTBOOK }, Uniform),
	partner("sampler", Strong, sampler(Aim::Likeliest), Uniform),
	partner("sampler-even", Strong, sampler(Aim::EvenChance), Uniform),
	partner("nook-seeker", Strong, Habits { hideouts: Some(NooksFirst), ..TEXTBOOK }, Uniform),
];

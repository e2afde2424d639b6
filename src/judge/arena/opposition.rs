//! The shooters that the search for layouts hides from, and how much each one counts.

use super::partners::{Group, PARTNERS, TEXTBOOK};
use super::sampling::Aim;
use super::shooting::{Habits, Hunt, Ties};
use crate::system::Rng;

/// Each kind's share of the games, in percent. A new entry plays all of the top ten and only a
/// sample of the rest, so the strong kinds have more than half.
const CROWD_SHARE: usize = 45;
const TEXTBOOK_SHARE: usize = 34;
const SAMPLER_SHARE: usize = 17;
const SEEKER_SHARE: usize = 4;

const CROWD_SIZE: usize = 1_000;
/// Named partners join the crowd, so that no layout leans on the quirks of one model.
const PARTNER_COPIES: usize = 10;
/// A sampler that draws so few fleets is quick enough, and probes where the real one does. The one
/// that fires at the likeliest cell plays much as the textbook does, and needs no stand-in.
const QUICK_SAMPLER: Hunt = Hunt::Sample { fleets: 64, aim: Aim::EvenChance };
/// Within its kind, a shooter counts for more the further it stays under this many shots.
const SAFE_SHOTS: f64 = 80.0;
const SHORTFALL_WEIGHT: f64 = 0.3;
/// The first layouts say little, so each mean starts from this many that took `SAFE_SHOTS`.
const IMAGINED_LAYOUTS: f64 = 8.0;
/// Weights are whole numbers; a percent is this many.
const PERCENT: f64 = 100_000.0;

pub struct Opposition {
	kinds: Vec<Kind>,
	layouts: f64,
}

struct Kind {
	share: usize,
	rivals: Vec<Rival>,
}

struct Rival {
	habits: Habits,
	/// The total of its mean shots against the layouts so far.
	shots: f64,
}

impl Kind {
	fn new(share: usize, members: Vec<Habits>) -> Kind {
		let rival = |habits: Habits| Rival { habits, shots: IMAGINED_LAYOUTS * SAFE_SHOTS };
		Kind { share, rivals: members.into_iter().map(rival).collect() }
	}
}

impl Opposition {
	pub fn draw(rng: &mut Rng) -> Opposition {
		let mut crowd: Vec<Habits> = (0..CROWD_SIZE).map(|_| Habits::draw(rng)).collect();
		let mut textbooks = Vec::new();
		// Our own bot is too slow to play here. This one looks for submarines much as it does.
		let mut seekers = vec![Habits { hideouts: Some(Ties::BorderFirst), ..TEXTBOOK }];
		for partner in PARTNERS {
			let habits = partner.habits;
			match (partner.group, habits.hunt) {
				(Group::HeldOut, _) | (_, Hunt::Sample { .. }) => {}
				(Group::Tuning | Group::Extra, _) => crowd.extend([habits; PARTNER_COPIES]),
				(Group::Strong, _) if habits.hideouts.is_some() => seekers.push(habits),
				(Group::Strong, _) => textbooks.push(habits),
			}
		}
		let kinds = vec![
			Kind::new(CROWD_SHARE, crowd),
			Kind::new(TEXTBOOK_SHARE, textbooks),
			Kind::new(SAMPLER_SHARE, vec![Habits { hunt: QUICK_SAMPLER, ..TEXTBOOK }]),
			Kind::new(SEEKER_SHARE, seekers),
		];
		Opposition { kinds, layouts: IMAGINED_LAYOUTS }
	}

	pub fn weighted(&self) -> Vec<(Habits, usize)> {
		let weight = |rival: &Rival| {
			let shortfall = (SAFE_SHOTS - rival.shots / self.layouts).max(0.0);
			1.0 + SHORTFALL_WEIGHT * shortfall * shortfall.sqrt()
		};
		let mut shooters = Vec::new();
		for Kind { share, rivals } in &self.kinds {
			let scale = *share as f64 * PERCENT / rivals.iter().map(weight).sum::<f64>();
			shooters.extend(
				rivals.iter().map(|rival| (rival.habits, (scale * weight(rival)) as usize)),
			);
		}
		shooters
	}

	/// Takes in each shooter's mean shots against one more layout.
	pub fn note(&mut self, mut mean_shots: impl FnMut(Habits) -> f64) {
		for rival in self.kinds.iter_mut().flat_map(|kind| &mut kind.rivals) {
			rival.shots += mean_shots(rival.habits);
		}
		self.layouts += 1.0;
	}
}

//! The shooters that the search for layouts hides from, and how much each one counts.

use super::partners::{Purpose, PARTNERS, TEXTBOOK};
use super::sampling::Aim;
use super::shooting::{Habits, Hunt, Ties};
use crate::system::Rng;

/// Each family's share of the games, in percent. A new entry plays all of the top ten and only a
/// sample of the rest, so the strong families have more than half.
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
/// Within its family, a shooter counts for more the further it stays under this many shots.
const SAFE_SHOTS: f64 = 80.0;
const SHORTFALL_WEIGHT: f64 = 0.3;
/// The first layouts say little, so each mean starts from this many that took `SAFE_SHOTS`.
const IMAGINED_LAYOUTS: f64 = 8.0;
/// Weights are whole numbers; a percent is this many.
const PERCENT: f64 = 100_000.0;

pub struct Opposition {
	families: Vec<Family>,
	layouts: f64,
}

struct Family {
	share: usize,
	members: Vec<Member>,
}

struct Member {
	habits: Habits,
	/// The total of its mean shots against the layouts so far.
	shots: f64,
}

impl Family {
	fn new(share: usize, habits: Vec<Habits>) -> Family {
		let member = |habits: Habits| Member { habits, shots: IMAGINED_LAYOUTS * SAFE_SHOTS };
		Family { share, members: habits.into_iter().map(member).collect() }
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
			match (partner.purpose, habits.hunt) {
				(Purpose::HeldOut, _) | (_, Hunt::Sample { .. }) => {}
				(Purpose::Tuning | Purpose::Extra, _) => crowd.extend([habits; PARTNER_COPIES]),
				(Purpose::Strong, _) if habits.hideouts.is_some() => seekers.push(habits),
				(Purpose::Strong, _) => textbooks.push(habits),
			}
		}
		let families = vec![
			Family::new(CROWD_SHARE, crowd),
			Family::new(TEXTBOOK_SHARE, textbooks),
			Family::new(SAMPLER_SHARE, vec![Habits { hunt: QUICK_SAMPLER, ..TEXTBOOK }]),
			Family::new(SEEKER_SHARE, seekers),
		];
		Opposition { families, layouts: IMAGINED_LAYOUTS }
	}

	pub fn weighted(&self) -> Vec<(Habits, usize)> {
		let weight = |member: &Member| {
			let shortfall = (SAFE_SHOTS - member.shots / self.layouts).max(0.0);
			1.0 + SHORTFALL_WEIGHT * shortfall * shortfall.sqrt()
		};
		let mut shooters = Vec::new();
		for Family { share, members } in &self.families {
			let scale = *share as f64 * PERCENT / members.iter().map(weight).sum::<f64>();
			shooters.extend(
				members.iter().map(|member| (member.habits, (scale * weight(member)) as usize)),
			);
		}
		shooters
	}

	/// Takes in each shooter's mean shots against one more layout.
	pub fn note(&mut self, mut mean_shots: impl FnMut(Habits) -> f64) {
		for member in self.families.iter_mut().flat_map(|family| &mut family.members) {
			member.shots += mean_shots(member.habits);
		}
		self.layouts += 1.0;
	}
}

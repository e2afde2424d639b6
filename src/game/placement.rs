//! How the sparring partners place their fleets.

use super::rules::*;
use crate::rng::Rng;

#[derive(Clone, Copy)]
pub enum Placement {
	Uniform,
	/// Uniform among the fleets that pass a test.
	Where(fn(&Fleet) -> bool),
	/// This many of the longest ships lie along the border.
	AlongBorder(usize),
	/// A fleet as a bot prints it, with commas for line ends. So many submarines move at random.
	Fixed {
		fleet: &'static str,
		roaming: usize,
	},
}

impl Placement {
	pub fn fleet(self, rng: &mut Rng) -> Fleet {
		match self {
			Placement::Uniform => Fleet::uniform(rng),
			Placement::Where(is_wanted) => loop {
				let fleet = Fleet::uniform(rng);
				if is_wanted(&fleet) {
					return fleet;
				}
			},
			Placement::AlongBorder(count) => Fleet::draw(rng, |index, rng| loop {
				let ship = Ship::random(LENGTHS[index], rng);
				if index + count < LENGTHS.len() || ship.cells().all(is_on_border) {
					return ship;
				}
			}),
			Placement::Fixed { fleet, roaming } => {
				let fixed =
					Fleet::parse(&fleet.replace(',', "\n")).expect("a partner's fleet is legal");
				Fleet::draw(rng, |index, rng| match index < roaming {
					true => Ship::random(1, rng),
					false => fixed.0[index],
				})
			}
		}
	}
}

pub fn submarines_on_both_colours(fleet: &Fleet) -> bool {
	let [one, other] = fleet.submarines();
	colour(one) != colour(other)
}

pub fn submarines_side_by_side(fleet: &Fleet) -> bool {
	let [one, other] = fleet.submarines();
	neighbours(one).any(|cell| cell == other)
}

pub fn submarines_on_border(fleet: &Fleet) -> bool {
	fleet.submarines().into_iter().all(is_on_border)
}

pub fn ships_apart(fleet: &Fleet) -> bool {
	fleet.0.iter().all(|&ship| {
		let mut around = ship.cells().flat_map(neighbours);
		around.all(|cell| fleet.ship_at(cell).is_none_or(|found| found == ship))
	})
}

//! How the local opponents place their fleets.

use crate::problems::battleship::rules::*;
use crate::system::Rng;

#[derive(Clone, Copy)]
pub enum Placement {
	Uniform,
	/// The fleet is uniform among the fleets that pass a test.
	Where(fn(&Fleet) -> bool),
	/// This many of the longest ships lie along the border.
	AlongBorder(usize),
	/// A fleet as a bot prints it, with commas for line ends. The number says how many of its
	/// submarines move at random.
	Fixed(&'static str, usize),
	/// A fixed fleet as people choose one. The number is the percentage of ships that stay as in
	/// the sample.
	ByHand(usize),
}

impl Placement {
	/// Draws the placement of a member of the crowd. The weights are counts among 17 public bots.
	pub fn draw(rng: &mut Rng) -> Placement {
		rng.weighted(&[
			(Placement::Uniform, 5),
			(Placement::Where(submarines_on_both_colours), 1),
			(Placement::Where(submarines_side_by_side), 1),
			(Placement::Where(ships_apart), 2),
			(Placement::AlongBorder(5), 1),
			(Placement::AlongBorder(2), 2),
			(Placement::ByHand(0), 4),
			(Placement::ByHand(50), 1),
		])
	}

	pub fn fleet(self, rng: &mut Rng) -> Fleet {
		match self {
			Placement::Uniform => Fleet::uniform(rng),
			Placement::Where(is_wanted) => Rng::until(|| Fleet::uniform(rng), is_wanted),
			Placement::AlongBorder(count) => Fleet::draw(rng, |index, rng| {
				let fits = |ship: Ship| index + count < 7 || ship.cells().all(is_on_border);
				Ship::random_where(LENGTHS[index], rng, fits)
			}),
			Placement::ByHand(kept) => by_hand(kept, rng),
			Placement::Fixed(fleet, roaming) => {
				let fixed = Fleet::parse_all(fleet).expect("a partner's fleet is legal")[0];
				Fleet::draw(
					rng,
					|at, rng| if at < roaming { Ship::random(1, rng) } else { fixed.0[at] },
				)
			}
		}
	}
}

type Region = fn(Cell) -> bool;

/// Places a fleet as people do. Of 16 submarines that were placed by hand, 8 lay in the last four
/// cells and 5 more on the border; 3 of the 8 pairs lay side by side.
fn by_hand(kept: usize, rng: &mut Rng) -> Fleet {
	let sample = Fleet::parse(SAMPLE_FLEET).expect("the sample is legal");
	let is_pair = kept == 0 && rng.below(8) < 3;
	let regions: [(Region, usize); 3] =
		[(|cell| cell >= AREA - 4, 6), (is_on_border, 6), (|cell| !is_on_border(cell), 4)];
	let ship = |index: usize, rng: &mut Rng| match (rng.below(100) < kept, LENGTHS[index]) {
		(true, _) => sample.0[index],
		(false, 1) => {
			let is_in_region = rng.weighted(&regions);
			Ship::random_where(1, rng, |ship| is_in_region(ship.first))
		}
		(false, length) => Ship::random(length, rng),
	};
	Rng::until(|| Fleet::draw(rng, ship), |fleet| submarines_side_by_side(fleet) == is_pair)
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
	fleet.0.iter().all(|ship| around(ship.set()) & fleet.set() & !ship.set() == 0)
}

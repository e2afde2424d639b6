//! Seeded random numbers (SplitMix64), the same on every machine.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Rng(u64);

/// A new seed, short enough to type.
pub fn fresh_seed() -> u64 {
	RandomState::new().hash_one(()) % 1_000_000_000
}

impl Rng {
	/// Each `stream` of a seed is a sequence unrelated to the others.
	pub fn new(seed: u64, stream: u64) -> Rng {
		Rng(Rng(Rng(seed).bits() ^ stream).bits())
	}

	pub fn bits(&mut self) -> u64 {
		self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
		let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
		let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
		mixed ^ (mixed >> 31)
	}

	pub fn below(&mut self, bound: usize) -> usize {
		((u128::from(self.bits()) * bound as u128) >> 64) as usize
	}

	pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
		range.start() + self.below((range.end() - range.start() + 1) as usize) as i64
	}

	pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
		items[self.below(items.len())]
	}

	/// Picks each choice in proportion to its weight.
	pub fn weighted<T: Copy>(&mut self, choices: &[(T, usize)]) -> T {
		let mut ticket = self.below(choices.iter().map(|&(_, weight)| weight).sum());
		for &(choice, weight) in choices {
			if ticket < weight {
				return choice;
			}
			ticket -= weight;
		}
		unreachable!("the ticket is below the sum of the weights")
	}

	/// A random number that is at least 0 and below 1.
	pub fn fraction(&mut self) -> f64 {
		// As many bits as an `f64` holds exactly.
		(self.bits() >> 11) as f64 / (1u64 << 53) as f64
	}

	/// Draws again and again, until it has something wanted.
	pub fn until<T>(draw: impl FnMut() -> T, is_wanted: impl Fn(&T) -> bool) -> T {
		std::iter::repeat_with(draw).find(is_wanted).expect("the draws never end")
	}

	pub fn shuffle<T>(&mut self, items: &mut [T]) {
		for last in (1..items.len()).rev() {
			items.swap(last, self.below(last + 1));
		}
	}
}

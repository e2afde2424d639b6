//! Holds a batch submission's plain path and vector path to the same results.

use super::{saved_forms, Pieces};
use std::io::Read;

/// Solves in process, on the vector path if asked, and says how the run ended.
pub struct TwoPaths(pub fn(input: &mut dyn Read, output: &mut Vec<u8>, is_vector: bool) -> String);

impl TwoPaths {
	/// The output, and how the run ended.
	fn solve(&self, text: &[u8], sizes: &[usize], is_vector: bool) -> (String, String) {
		let mut output = Vec::new();
		let ending = (self.0)(&mut Pieces { text, sizes }, &mut output, is_vector);
		(String::from_utf8(output).unwrap(), ending)
	}

	#[track_caller]
	pub fn assert_give(&self, expected: &str, text: &[u8], sizes: &[usize]) {
		for is_vector in [false, true] {
			let (output, ending) = self.solve(text, sizes, is_vector);
			assert!(
				output == expected && ending == "Ok(Clean)",
				"vector {is_vector}, reads {sizes:?}: {ending}"
			);
		}
	}

	#[track_caller]
	pub fn assert_a_read_may_end_anywhere(&self, expected: &str, text: &str) {
		for (_, bytes) in saved_forms(text) {
			for split in 1..bytes.len() {
				self.assert_give(expected, &bytes, &[split, usize::MAX]);
			}
			(1..80).for_each(|size| self.assert_give(expected, &bytes, &[size]));
		}
	}

	#[track_caller]
	pub fn assert_agree_when_damaged(&self, text: &[u8], place: usize, byte: u8) {
		let mut damaged = text.to_vec();
		damaged[place] = byte;
		let [plain, vector] =
			[false, true].map(|is_vector| self.solve(&damaged, &[usize::MAX], is_vector));
		assert_eq!(plain, vector, "byte {byte} at {place}");
	}
}

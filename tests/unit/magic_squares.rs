use super::*;

#[test]
fn the_reference_answers_the_sample() {
	let answer = reference(include_str!("../../testdata/magic_squares/sample.in"));
	assert_eq!(answer.as_deref(), Ok(include_str!("../../testdata/magic_squares/sample.out")));
}

#[test]
fn the_reference_finds_what_was_planted() {
	for seed in 0..300 {
		let planted = Puzzle::random(-999_999..=9_999_995, &mut Rng::new(seed, 0));
		let input =
			in_memory(|output| write(&mut [planted.clone()].into_iter(), Layout::Fields, output));
		assert_eq!(parse(&input), Ok(vec![planted]));
	}
}

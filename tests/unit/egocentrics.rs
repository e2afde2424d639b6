use super::*;

#[test]
fn the_reference_answers_the_sample() {
	let answer = reference(include_str!("../../testdata/egocentrics/sample.in"));
	assert_eq!(answer.as_deref(), Ok(include_str!("../../testdata/egocentrics/sample.out")));
}

#[test]
fn carried_sums_equal_walked_sums() {
	for size in 0..12 {
		let city = random(size, -9..=9, &mut Rng::new(1, size as u64));
		for step in
			DIRECTIONS.into_iter().flat_map(|(_, (down, right))| [(down, right), (-down, -right)])
		{
			assert_eq!(carried_sums(&city, step), walked_sums(&city, step));
		}
	}
}

/// For each cell, the sum of the cells beyond it: the brute force, which walks to the edge.
fn walked_sums(city: &City, step: Step) -> City {
	let mut sums = city.clone();
	for place in cells(city) {
		let walk = std::iter::successors(Some(place), |&place| next_place(city, place, step));
		sums[place.0][place.1] = walk.skip(1).map(|(row, column)| city[row][column]).sum();
	}
	sums
}

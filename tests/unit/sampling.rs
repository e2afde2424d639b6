use super::*;

#[test]
fn every_fleet_that_fits_is_equally_likely() {
	// If the wreck at 3 0 is a destroyer, the hit one has 2 places and the submarines then 6. If it
	// is both submarines, there is one way to fit the two destroyers: 13 fleets in all.
	let rows = "dddddmmmmm mmmmmmdddd dddmmmmmmm ddmmmmmmmm mmmm-hmmmm -mmmm--m-m";
	let view = View::parse(&format!("10 {rows} {}", "m".repeat(40))).unwrap();
	let sample = Sample::draw(&view, 20_000, &mut Rng::new(1, 0));
	let thirteenths = |cell: Cell| (13.0 * sample.counts[cell] as f64 / 20_000.0).round();
	assert_eq!([44, 55, 56, 50].map(thirteenths), [10.0, 10.0, 7.0, 6.0]);
	let best = |aim: Aim| view.cells(OPEN).max_by_key(|&cell| sample.score(cell, aim)).unwrap();
	assert!([44, 55].contains(&best(Aim::Likeliest)));
	assert!([56, 50, 58].contains(&best(Aim::EvenChance)));
}

use super::*;

#[test]
fn intervals_match_the_formulas() {
	assert_eq!(Mean::of([1.0, 2.0, 3.0, 6.0]).to_string(), "3.00 ±2.12");
	assert_eq!(Mean::of([]).to_string(), "-");
	let rounded = |(low, high): (f64, f64)| format!("{low:.3} {high:.3}");
	assert_eq!(rounded(rate_interval(0.5, 100.0)), "0.404 0.596");
	assert_eq!(rounded(rate_interval(1.0, 10.0)), "0.722 1.000");
}

#[test]
fn samples_that_repeat_each_other_count_once() {
	let repeated = Mean::of_groups([1.0, 2.0, 3.0, 6.0].map(|sample| vec![sample; 8]).to_vec());
	assert_eq!(repeated.to_string(), "3.00 ±2.12");
	let wins = Mean::of_groups((0..100).map(|index| vec![f64::from(index % 2); 8]).collect());
	assert_eq!(wins.effective_trials().round(), 99.0);
}

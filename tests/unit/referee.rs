use super::*;
use crate::problems::battleship::rules::SAMPLE_FLEET;

/// The winner, the turns and whether it was a forfeit, from each side's shots and fault.
fn decided(first: Side, attacks: [(usize, bool); 2]) -> (Side, usize, bool) {
	let attacks = attacks.map(|(shots, has_fault)| Attack {
		shots: vec![0; shots],
		fault: has_fault.then(String::new),
		..Attack::default()
	});
	let mut game = Game { first, attacks, ..Game::default() };
	game.decide();
	(game.winner, game.turns, game.forfeit.is_some())
}

#[test]
fn the_first_mover_wins_a_tie() {
	assert_eq!(decided(0, [(50, false), (50, false)]), (0, 99, false));
	assert_eq!(decided(1, [(50, false), (50, false)]), (1, 99, false));
	assert_eq!(decided(0, [(51, false), (50, false)]), (1, 100, false));
}

#[test]
fn a_fault_counts_only_if_the_game_gets_that_far() {
	assert_eq!(decided(0, [(10, true), (50, false)]), (1, 20, true));
	assert_eq!(decided(0, [(50, true), (50, false)]), (1, 100, false));
	assert_eq!(decided(0, [(0, true), (0, true)]), (1, 0, true));
}

#[test]
fn waste_is_the_misses_after_the_last_submarine() {
	let fleet = Fleet::parse(SAMPLE_FLEET).unwrap();
	let attack = Attack { shots: vec![1, 0, 2, 42, 3, 64, 5, 74], ..Attack::default() };
	assert_eq!(attack.waste(&fleet), 2);
}

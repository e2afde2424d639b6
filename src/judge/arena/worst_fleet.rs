//! Searches for the fixed fleet that a player takes longest to sink.

use super::placement::{ships_apart, Placement};
use super::player::Player;
use super::referee::Attack;
use crate::problems::battleship::rules::{free_pairs, Cell, Fleet, Ship, AREA, LENGTHS};
use crate::system::{in_parallel, process, Result, Rng};

const STARTS: [Placement; 3] =
	[Placement::Uniform, Placement::AlongBorder(5), Placement::Where(ships_apart)];
const GENERATIONS: usize = 6;
/// How many fleets breed, and how many meet in the final.
const SURVIVORS: usize = 8;
/// The number of games for a first opinion of a fleet.
const TRIAL_GAMES: usize = 50;

/// Attacks `fleet` once. A forfeit is an error here, since no figure would mean anything after it.
pub fn attack(player: &Player, fleet: &Fleet, rng: &mut Rng) -> Result<Attack> {
	let dice = rng.clone();
	let attack = process::without_pause(|| {
		*rng = dice.clone();
		let mut seat = player.sit()?;
		let seed = rng.bits();
		// A bot with a state file expects `INIT` first. Ours keeps nothing, and would search in vain.
		if !matches!(player, Player::Ours) {
			super::referee::ask_for_fleet(&mut seat, seed)?;
		}
		Attack::play(&mut seat, fleet, rng)
	})?;
	match &attack.fault {
		Some(fault) => Err(format!("{} forfeits at {fault}", player.name())),
		None => Ok(attack),
	}
}

/// Evolves the long ships, and puts the submarines of each layout where the player looks last.
/// Spends about `games` games. The winner is a lucky one, so measure it afresh.
pub fn search(player: &Player, games: usize, rng: &mut Rng) -> Result<Fleet> {
	let brood = (games / (GENERATIONS + 1) / (2 * TRIAL_GAMES)).max(1);
	let trial_games = TRIAL_GAMES.min(games);
	let mut best: Vec<(usize, Fleet)> = Vec::new();
	for generation in 0..GENERATIONS {
		let seed = rng.bits();
		let label = format!("worst fleet, generation {} of {GENERATIONS}", generation + 1);
		let children = in_parallel(&label, brood, |index| {
			let rng = &mut Rng::new(seed, index as u64);
			let layout = if best.is_empty() {
				STARTS[index % STARTS.len()].fleet(rng)
			} else {
				let (_, parent) = &best[index % best.len()];
				with_one_ship_moved(parent, rng)
			};
			let fleet =
				with_latest_submarines(&layout, &orders(player, &layout, trial_games, rng)?);
			Ok((total_shots(&orders(player, &fleet, trial_games, rng)?), fleet))
		})?;
		best.extend(children);
		best.sort_by_key(|&(shots, _)| std::cmp::Reverse(shots));
		best.truncate(SURVIVORS);
	}
	let seed = rng.bits();
	let final_games = games.div_ceil((GENERATIONS + 1) * SURVIVORS);
	let finalists = in_parallel("worst fleet, final", best.len(), |index| {
		let (_, fleet) = best[index];
		let rng = &mut Rng::new(seed, index as u64);
		Ok((total_shots(&orders(player, &fleet, final_games, rng)?), fleet))
	})?;
	let (_, worst) = finalists.into_iter().max_by_key(|&(shots, _)| shots).unwrap_or(best[0]);
	Ok(worst)
}

/// The cells of one attack, in the order fired at.
type Order = Vec<Cell>;

fn orders(player: &Player, fleet: &Fleet, games: usize, rng: &mut Rng) -> Result<Vec<Order>> {
	(0..games).map(|_| Ok(attack(player, fleet, rng)?.shots)).collect()
}

fn total_shots(orders: &[Order]) -> usize {
	orders.iter().map(Vec::len).sum()
}

fn with_one_ship_moved(fleet: &Fleet, rng: &mut Rng) -> Fleet {
	let moved = 2 + rng.below(LENGTHS.len() - 2);
	Fleet::draw(
		rng,
		|at, rng| if at == moved { Ship::random(LENGTHS[at], rng) } else { fleet.0[at] },
	)
}

/// Moves the submarines to the two cells of which the later was reached latest.
fn with_latest_submarines(fleet: &Fleet, orders: &[Order]) -> Fleet {
	let turn_of_each = |order: &Order| {
		// A cell never fired at would have come, on average, half-way through the rest.
		let mut turns = [(order.len() + AREA) / 2; AREA];
		for (turn, &cell) in order.iter().enumerate() {
			turns[cell] = turn;
		}
		turns
	};
	let turns: Vec<[usize; AREA]> = orders.iter().map(turn_of_each).collect();
	let pairs = free_pairs(fleet.long_ships());
	let lateness =
		|&[a, b]: &[Cell; 2]| turns.iter().map(|turn| turn[a].max(turn[b])).sum::<usize>();
	let mut fleet = *fleet;
	let latest = pairs.max_by_key(lateness).unwrap_or(fleet.submarines());
	fleet.0[..2].copy_from_slice(&latest.map(Ship::submarine));
	fleet
}

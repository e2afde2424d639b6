//! `judge audit`

use super::cli::{Args, Command, Outcome};
use super::players;
use crate::arena::player::Player;
use crate::arena::referee::ask_for_fleet;
use crate::arena::statistics::Mean;
use crate::arena::worst_fleet::{self, attack};
use crate::lookup::options::TIME_LIMIT;
use crate::problems::battleship::rules::{Fleet, AREA};
use crate::system::flags::{opt, Opt};
use crate::system::{in_parallel, Result, Rng};
use std::collections::HashSet;

const GAMES: Opt = opt("--games", "N", "on uniform fleets, and for the search").or("1000");
const SEED: Opt = opt("--seed", "N", "the same seed gives the same result").or("0");

pub const COMMAND: Command = Command {
	name: "audit",
	summary: "Measure a Battleship player's waste and weak spots",
	operands: "[PLAYER] [-- COMMAND...]",
	takes_command: true,
	max_words: 1,
	options: &[&[GAMES, SEED, TIME_LIMIT]],
	details: "Reports waste on uniform fleets, time a move, how predictable the player's fleets\n\
		are, and the worst fixed fleet that a search can find.",
	list: players::help,
	run,
	..Command::PLAIN
};

/// A search for a fleet takes as long as several games. So past the first few, the player is asked
/// for only one fleet in so many games.
const FIRST_FLEETS: usize = 200;
const GAMES_PER_FLEET: usize = 5;

fn run(args: &Args) -> Result<Outcome> {
	let games: usize = args.flags.setting(&GAMES, 2..=1_000_000)?;
	let rng = &mut Rng::new(args.flags.seed(&SEED)?, 0);
	let [player] = &players::from_args(args)?[..] else {
		return Err("an audit takes one player".into());
	};
	say!("{}, with 95% intervals", player.name());
	let fleets = usize::max(games.min(FIRST_FLEETS), games / GAMES_PER_FLEET);
	audit_placement(player, fleets, rng.bits())?;
	audit_shooting(player, games, rng.bits())?;

	let fleet = worst_fleet::search(player, games, rng)?;
	let seed = rng.bits();
	let shots = in_parallel("worst fleet, fresh games", games.div_ceil(10).max(2), |index| {
		Ok(attack(player, &fleet, &mut Rng::new(seed, index as u64))?.shots.len() as f64)
	})?;
	say!("worst fleet found: {}", fleet.to_string().trim_end().replace('\n', ", "));
	say!("  shots, on {} fresh games: {}", shots.len(), Mean::of(shots.clone()));
	Ok(Outcome::Passed)
}

fn audit_shooting(player: &Player, games: usize, seed: u64) -> Result<()> {
	let samples: Vec<[f64; 3]> = in_parallel("uniform fleets", games, |index| {
		let rng = &mut Rng::new(seed, index as u64);
		let fleet = Fleet::uniform(rng);
		let attack = attack(player, &fleet, rng)?;
		let shots = attack.shots.len() as f64;
		Ok([shots, attack.waste(&fleet) as f64, attack.time.as_secs_f64() * 1e3 / shots])
	})?;
	say!("against {games} uniform fleets");
	for (index, figure) in ["shots", "waste", "ms a move"].iter().enumerate() {
		say!("  {figure}: {}", Mean::of(samples.iter().map(|sample| sample[index])));
	}
	Ok(())
}

fn audit_placement(player: &Player, count: usize, seed: u64) -> Result<()> {
	let fleets = in_parallel("own fleets", count, |index| {
		let mut fleet = ask_for_fleet(&mut player.sit()?, Rng::new(seed, index as u64).bits())?;
		// Ships of one length are interchangeable.
		fleet.0.sort_by_key(|&ship| (ship.length, ship));
		Ok(fleet)
	})?;
	let mut frequencies = [0; AREA];
	for cell in fleets.iter().flat_map(Fleet::submarines) {
		frequencies[cell] += 1;
	}
	// A spy who has studied the very fleet does better than one who knows the true frequencies, and
	// a spy who has studied only the others does worse.
	let too_low = fleets.iter().map(|fleet| shots_of_spy(fleet, &frequencies));
	let too_high = fleets.iter().map(|fleet| {
		let mut of_others = frequencies;
		for cell in fleet.submarines() {
			of_others[cell] -= 1;
		}
		shots_of_spy(fleet, &of_others)
	});
	let shots = Mean::between(Mean::of(too_low), Mean::of(too_high));
	say!("{count} of its own fleets");
	say!("  repeats: {}", count - fleets.iter().collect::<HashSet<_>>().len());
	say!("  shots to sink both submarines, likeliest cell first: {shots}");
	Ok(())
}

/// The shots that a spy needs to sink both submarines, if it tries the likeliest cell first.
fn shots_of_spy(fleet: &Fleet, frequencies: &[usize; AREA]) -> f64 {
	let rank = |cell: usize| (frequencies[cell], cell);
	let turn = |cell| (0..AREA).filter(|&other| rank(other) >= rank(cell)).count();
	let [one, other] = fleet.submarines().map(turn);
	one.max(other) as f64
}

//! `judge arena`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes, TIME_LIMIT};
use super::play::{fleets_for_b, FLEETS};
use super::players;
use crate::problems::battleship::partners::{Pool, FIELD, HELD_OUT, STRONG};
use crate::problems::battleship::player::Player;
use crate::problems::battleship::referee::{Game, Side};
use crate::problems::battleship::statistics::{rate_interval, Mean};
use crate::system::{files, in_parallel, process, terminal, Result};
use std::{collections::HashMap, time::Duration};

const GAMES: Opt = opt("--games", "N", "against each opponent, rounded up to pairs (default 200)");
const SEED: Opt = opt("--seed", "N", "the first game's, rounded down to even (default 0)");
const SAVE: Opt = opt("--save", "FILE", "keep the result of each game");
const COMPARE: Opt = opt("--compare", "FILE", "show the change since that --save");

pub const COMMAND: Command = Command {
	name: "arena",
	summary: "Play many games of Battleship, A against each B",
	operands: "[A [B...]] [-- COMMAND...]",
	takes: Takes::Players,
	max_words: usize::MAX,
	options: &[GAMES, SEED, FLEETS, SAVE, COMPARE, TIME_LIMIT],
	details: "By default, ours plays every partner, then the crowd.\n\
		B may be a group: field, tuning or held-out.",
	list: players::help,
	run,
};

/// How many forfeits, lost seeds, and opponents with lost seeds are named.
const EXAMPLES: usize = 3;
const NAME_WIDTH: usize = 17;

/// What the table needs from one game. The figures are A's.
struct Score {
	seed: u64,
	has_won: bool,
	/// Shots and waste, if A sank the whole fleet.
	attack: Option<[usize; 2]>,
	forfeit: Option<(Side, String)>,
	slowest: [Duration; 2],
}

fn run(args: &Args) -> Result<Outcome> {
	let games: usize = args.number(&GAMES, 1..=1_000_000)?.unwrap_or(200);
	let games = games.next_multiple_of(2);
	let first_seed = args.seed(&SEED)?.unwrap_or(0) / 2 * 2;
	let mut opponents = players::from_args(args)?;
	let hero = opponents.remove(0);
	if opponents.is_empty() {
		opponents = [players::built_in("field")?, players::built_in("border-first")?].concat();
		opponents.push(Player::Crowd);
	}
	let fleets = fleets_for_b(args)?;
	let earlier = args.value(&COMPARE).map(|path| files::read_text(path.as_ref())).transpose()?;

	say!("{}: {games} games against each, with 95% intervals", hero.name());
	print_row(["opponent", "wins", "shots", "waste", "forfeits", "slowest ms"].map(String::from));
	let mut matches: Vec<Vec<Score>> = Vec::new();
	for opponent in &opponents {
		let label = format!("{} ({} of {})", opponent.name(), matches.len() + 1, opponents.len());
		let seed = first_seed + (matches.len() * games) as u64;
		let scores = in_parallel(&label, games, |index| {
			let seed = seed + index as u64;
			Ok(score(Game::play([&hero, opponent], &fleets, seed)?, seed))
		})?;
		print_scores(opponent.name(), &Vec::from_iter(&scores));
		matches.push(scores);
	}
	let mut last_size = 1;
	for Pool { name, groups } in [HELD_OUT, FIELD, STRONG] {
		if name == "strong" {
			last_size = 1;
		}
		let is_member = |p: &Player| matches!(p, Player::Partner(p) if groups.contains(&p.group));
		let members = opponents.iter().zip(&matches).filter(|(player, _)| is_member(player));
		let scores: Vec<&Score> = members.flat_map(|(_, scores)| scores).collect();
		if scores.len() / games > last_size {
			last_size = scores.len() / games;
			print_scores(&format!("{name} ({last_size})"), &scores);
		}
	}
	say!("Shots and waste are A's; forfeits and slowest moves are A's/B's.");
	say!("Seeds count up from {first_seed}, {games} for each opponent in turn.");

	let mut results = Vec::from_iter(opponents.iter().map(Player::name).zip(&matches));
	if let Some(path) = args.value(&SAVE) {
		let pairs = results.iter().flat_map(|(opponent, scores)| pairs(opponent, scores));
		let lines = pairs.map(|(pair, wins)| format!("{pair} {wins}\n"));
		files::write(path.as_ref(), lines.collect::<String>())?;
	}
	earlier.map_or(Ok(()), |text| print_changes(&text, &results))?;
	for &(opponent, scores) in &results {
		let forfeits = scores.iter().filter_map(|it| Some((it.seed, it.forfeit.as_ref()?)));
		for (seed, (side, fault)) in forfeits.take(EXAMPLES) {
			let loser = [hero.name(), opponent][*side];
			say!("seed {seed} against {opponent}: {loser} forfeits at {fault}");
		}
	}
	results.sort_by_key(|(_, scores)| scores.iter().filter(|score| score.has_won).count());
	for (opponent, scores) in results.iter().take(EXAMPLES) {
		let lost = scores.iter().filter(|score| !score.has_won).take(EXAMPLES);
		let seeds: Vec<String> = lost.map(|score| score.seed.to_string()).collect();
		if !seeds.is_empty() {
			say!("Lost to {opponent}: seeds {}", seeds.join(", "));
		}
	}
	let (name, rest) = (process::shell_word(hero.name().as_ref()), args.as_typed(&[FLEETS]));
	say!("Replay any game with: judge play {name} OPPONENT --seed SEED{rest}");
	Ok(Outcome::passed_if(matches.iter().flatten().all(|score| score.forfeit.is_none())))
}

fn score(game: Game, seed: u64) -> Score {
	let attack = &game.attacks[0];
	let sunk_fleet = game.fleets.filter(|_| attack.fault.is_none()).map(|fleets| fleets[1]);
	Score {
		seed,
		has_won: game.winner == 0,
		attack: sunk_fleet.map(|fleet| [attack.shots.len(), attack.waste(&fleet)]),
		forfeit: game.forfeit.map(|fault| (1 - game.winner, fault)),
		slowest: game.slowest,
	}
}

/// Each pair of games as a saved file has it: its name, and how many of the two A won.
fn pairs(opponent: &str, scores: &[Score]) -> Vec<(String, f64)> {
	let wins = |pair: &[Score]| pair.iter().filter(|score| score.has_won).count() as f64;
	scores.chunks(2).map(|pair| (format!("{opponent} {}", pair[0].seed), wins(pair))).collect()
}

/// Comparing seed by seed cancels the luck of the fleets, so a smaller change shows.
fn print_changes(saved: &str, results: &[(&str, &Vec<Score>)]) -> Result<()> {
	let earlier: HashMap<&str, &str> = saved.lines().flat_map(|it| it.rsplit_once(' ')).collect();
	let before = |pair: &str| earlier.get(pair)?.parse::<f64>().ok();
	for (opponent, scores) in results {
		let change = |(pair, wins): (String, f64)| Some(50.0 * (wins - before(&pair)?));
		let changes: Option<Vec<f64>> = pairs(opponent, scores).into_iter().map(change).collect();
		let changes = changes.ok_or("--compare needs the opponents and seeds of its --save")?;
		say!("Change in wins against {opponent}: {} points", Mean::of(changes));
	}
	Ok(())
}

/// The two games of a pair share their fleets, so each interval counts a pair as one trial.
fn print_scores(name: &str, scores: &[&Score]) {
	let rate = scores.iter().filter(|score| score.has_won).count() as f64 / scores.len() as f64;
	let (low, high) = rate_interval(rate, scores.len() / 2);
	let mean = |figure: usize| {
		let of_game = |score: &&Score| Some(score.attack?[figure] as f64);
		let of_pair = |pair: &[&Score]| Mean::of(pair.iter().filter_map(of_game)).value;
		Mean::of(scores.chunks(2).map(of_pair).filter(|value| !value.is_nan())).to_string()
	};
	let losers = || scores.iter().filter_map(|score| Some(score.forfeit.as_ref()?.0));
	let forfeits = |side: Side| losers().filter(|&loser| loser == side).count();
	let times =
		|side: Side| scores.iter().map(move |score| score.slowest[side].as_secs_f64() * 1e3);
	let slowest = |side: Side| times(side).fold(0.0, f64::max);
	print_row([
		name.to_string(),
		format!("{:.1}% ({:.1}-{:.1})", 100.0 * rate, 100.0 * low, 100.0 * high),
		mean(0),
		mean(1),
		format!("{}/{}", forfeits(0), forfeits(1)),
		format!("{:.1}/{:.1}", slowest(0), slowest(1)),
	]);
}

fn print_row([name, wins, shots, waste, forfeits, slowest]: [String; 6]) {
	let name = terminal::end_of(&name, NAME_WIDTH);
	say!("{name:<NAME_WIDTH$} {wins:>19} {shots:>11} {waste:>10} {forfeits:>8} {slowest:>10}");
}

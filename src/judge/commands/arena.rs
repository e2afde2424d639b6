//! `judge arena`

use super::cli::{Args, Command, Outcome};
use super::play::{fleets_for_b, FLEETS};
use super::players;
use crate::arena::partners::{Pool, FIELD, HELD_OUT, STRONG};
use crate::arena::player::Player;
use crate::arena::referee::{Game, Side};
use crate::arena::results::{self, Pair};
use crate::arena::statistics::{rate_interval, Mean};
use crate::lookup::options::TIME_LIMIT;
use crate::problems::battleship::rules::Fleet;
use crate::system::flags::{opt, Opt};
use crate::system::{files, in_parallel, leftovers, os, shell_word, shown, terminal, Result};
use std::{collections::HashMap, path::Path, time::Duration};

const GAMES: Opt = opt("--games", "N", "against each opponent, rounded up to pairs").or("200");
const SEED: Opt = opt("--seed", "N", "the first game's, rounded down to even").or("0");
const SAVE: Opt = opt("--save", "FILE", "keep the result of each game");
const COMPARE: Opt = opt("--compare", "FILE", "show the change since that --save");

pub const COMMAND: Command = Command {
	name: "arena",
	summary: "Play many games of Battleship, A against each B",
	operands: "[A [B...]] [-- COMMAND...]",
	takes_command: true,
	max_words: usize::MAX,
	options: &[&[GAMES, SEED, FLEETS, SAVE, COMPARE, TIME_LIMIT]],
	details: "By default, ours plays the field, border-first, then the crowd.\n\
		B may be a group: field, tuning, held-out or strong. Ctrl-C reports the games so far.",
	list: players::help,
	run,
	..Command::PLAIN
};

/// How many forfeits, lost seeds, and opponents with lost seeds are named.
const EXAMPLES: usize = 3;
const NAME_WIDTH: usize = 17;

/// What the table needs from one game. The figures are A's.
struct Score {
	seed: u64,
	/// Games with the same number here have a fleet in common.
	block: u64,
	has_won: bool,
	/// The number of A's shots, if it sank the whole fleet.
	shots: Option<usize>,
	waste: Option<usize>,
	forfeit: Option<(Side, String)>,
	slowest: [Duration; 2],
}

/// The games against one opponent.
struct Match<'a> {
	opponent: &'a Player,
	first_seed: u64,
	scores: Vec<Score>,
}

impl Match<'_> {
	fn wins(&self) -> usize {
		self.scores.iter().filter(|score| score.has_won).count()
	}
}

/// Each pair of these games, and how many of the two A won.
fn pairs<'a>(opponent: &'a str, scores: &'a [Score]) -> impl Iterator<Item = (Pair, usize)> + 'a {
	scores.chunks(2).map(move |pair| {
		let wins = pair.iter().filter(|score| score.has_won).count();
		((opponent.into(), pair[0].seed), wins)
	})
}

fn run(args: &Args) -> Result<Outcome> {
	let games: usize = args.flags.setting(&GAMES, 1..=1_000_000)?;
	let games = games.next_multiple_of(2);
	let first_seed = args.flags.seed(&SEED)? / 2 * 2;
	let mut opponents = players::from_args(args)?;
	let hero = opponents.remove(0);
	if opponents.is_empty() {
		opponents = [players::built_in("field")?, players::built_in("border-first")?].concat();
		opponents.push(Player::Crowd);
	}
	let fleets = fleets_for_b(args)?;
	let first_seeds = (first_seed..).step_by(games);
	let mut matches: Vec<Match> = opponents
		.iter()
		.zip(first_seeds)
		.map(|(opponent, first_seed)| Match { opponent, first_seed, scores: Vec::new() })
		.collect();
	let earlier = args
		.flags
		.value(&COMPARE)
		.map(|path| comparable(path.as_ref(), &matches, games))
		.transpose()?;
	if let Some(path) = args.flags.value(&SAVE) {
		files::check_writable(path.as_ref())?;
	}

	leftovers::report_before_exit();
	say!("{}: {games} games against each, with 95% intervals", hero.name());
	print_row(["opponent", "wins", "shots", "waste", "forfeits", "slowest ms"].map(String::from));
	for (number, Match { opponent, first_seed, scores }) in (1..).zip(&mut matches) {
		let label = format!("{} ({number} of {})", opponent.name(), opponents.len());
		let seeds = Vec::from_iter((*first_seed..).take(games));
		*scores = play_all([&hero, opponent], &fleets, &seeds, &label)?;
		if scores.is_empty() {
			break;
		}
		print_scores(opponent.name(), &Vec::from_iter(&*scores));
	}
	let is_complete = matches.iter().all(|each| each.scores.len() == games);
	matches.retain(|each| !each.scores.is_empty());
	print_pools(&matches);
	say!("Shots and waste are A's; forfeits and slowest moves are A's/B's.");
	say!("Seeds count up from {first_seed}, {games} for each opponent in turn.");
	if !is_complete {
		say!(
			"Interrupted after {} games.",
			matches.iter().map(|each| each.scores.len()).sum::<usize>()
		);
	}

	if let Some(earlier) = &earlier {
		print_changes(earlier, &matches);
	}
	if let Some(path) = args.flags.value(&SAVE) {
		save(path.as_ref(), &matches, is_complete)?;
	}
	print_losses(&hero, &mut matches);
	let rest = args.request().as_typed(&[FLEETS]);
	say!(
		"Replay any game with: judge play {} OPPONENT --seed SEED{rest}",
		shell_word(hero.name().as_ref())
	);
	Ok(Outcome::passed_if(
		matches.iter().flat_map(|each| &each.scores).all(|score| score.forfeit.is_none()),
	))
}

/// Plays all the games. After an interrupt, it returns the pairs that were played up to there.
fn play_all(
	players: [&Player; 2],
	fleets: &[Fleet],
	seeds: &[u64],
	label: &str,
) -> Result<Vec<Score>> {
	let block_size = players[0].games_per_fleet().max(players[1].games_per_fleet());
	let play = |&seed: &u64| match leftovers::check_interrupt()
		.and_then(|()| Game::play(players, fleets, seed))
	{
		Ok(game) => Ok(Some(score(game, seed, seed / block_size))),
		Err(_) if os::interrupt().is_some() => Ok(None),
		Err(error) => Err(error),
	};
	// One thread takes a whole block, so that no two search for the same fleet.
	let blocks = Vec::from_iter(seeds.chunk_by(|one, next| one / block_size == next / block_size));
	let played: Vec<Vec<Option<Score>>> =
		in_parallel(label, blocks.len(), |index| blocks[index].iter().map(play).collect())?;
	let mut scores: Vec<Score> = played.into_iter().flatten().map_while(|score| score).collect();
	scores.truncate(scores.len() / 2 * 2);
	Ok(scores)
}

fn score(game: Game, seed: u64, block: u64) -> Score {
	let [attack, _] = &game.attacks;
	let sunk_fleet = match (game.fleets, &attack.fault) {
		(Some([_, fleet]), None) => Some(fleet),
		_ => None,
	};
	Score {
		seed,
		block,
		has_won: game.winner == 0,
		shots: sunk_fleet.map(|_| attack.shots.len()),
		waste: sunk_fleet.map(|fleet| attack.waste(&fleet)),
		forfeit: game.forfeit.map(|fault| (1 - game.winner, fault)),
		slowest: game.slowest,
	}
}

/// Saved results that cover every game that is about to be played.
fn comparable(path: &Path, matches: &[Match], games: usize) -> Result<HashMap<Pair, usize>> {
	let earlier = results::read(path)?;
	for Match { opponent, first_seed, .. } in matches {
		let mut seeds = (*first_seed..).take(games).step_by(2);
		if !seeds.all(|seed| earlier.contains_key(&(opponent.name().into(), seed))) {
			return Err("--compare needs the opponents and seeds of its --save".into());
		}
	}
	Ok(earlier)
}

/// Saves the results. A run that was cut short does not replace an earlier one.
fn save(path: &Path, matches: &[Match], is_complete: bool) -> Result<()> {
	let mut path = path.to_path_buf();
	if !is_complete && path.is_file() {
		path.as_mut_os_string().push(".partial");
		say!("The games so far are in {}.", shown(&path));
	}
	if path.is_file() && !files::is_device(&path) && results::read(&path).is_err() {
		say!(
			"{} held no results; it is kept as {}.",
			shown(&path),
			shown(&files::set_aside(&path)?)
		);
	}
	results::write(&path, matches.iter().flat_map(|each| pairs(each.opponent.name(), &each.scores)))
}

/// Prints the change in wins. Comparing seed by seed cancels the luck of the fleets, so a smaller
/// change shows.
fn print_changes(earlier: &HashMap<Pair, usize>, matches: &[Match]) {
	for each in matches {
		let name = each.opponent.name();
		// One game is 50 points of its pair.
		let change = |(pair, wins): (Pair, usize)| 50.0 * (wins as f64 - earlier[&pair] as f64);
		let blocks = each.scores.chunk_by(|one, next| one.block == next.block);
		let changes = blocks.map(|block| pairs(name, block).map(change).collect());
		say!("Change in wins against {name}: {} points", Mean::of_groups(changes.collect()));
	}
}

/// Prints a total for each group of which several members were played, unless it repeats the last
/// one.
fn print_pools(matches: &[Match]) {
	let mut last_members = Vec::new();
	for Pool { name, purposes } in [HELD_OUT, FIELD, STRONG] {
		let is_member = |each: &&Match| matches!(each.opponent, Player::Partner(partner) if purposes.contains(&partner.purpose));
		let members: Vec<&Match> = matches.iter().filter(is_member).collect();
		let seeds: Vec<u64> = members.iter().map(|each| each.first_seed).collect();
		if members.len() > 1 && seeds != last_members {
			let scores: Vec<&Score> = members.iter().flat_map(|each| &each.scores).collect();
			print_scores(&format!("{name} ({})", members.len()), &scores);
		}
		last_members = seeds;
	}
}

fn print_losses(hero: &Player, matches: &mut [Match]) {
	for Match { opponent, scores, .. } in &*matches {
		let forfeits =
			scores.iter().filter_map(|score| Some((score.seed, score.forfeit.as_ref()?)));
		for (seed, (side, fault)) in forfeits.take(EXAMPLES) {
			let loser = [hero, opponent][*side].name();
			say!("seed {seed} against {}: {loser} forfeits at {fault}", opponent.name());
		}
	}
	matches.sort_by_key(Match::wins);
	for Match { opponent, scores, .. } in matches.iter().take(EXAMPLES) {
		let lost = scores.iter().filter(|score| !score.has_won).take(EXAMPLES);
		let seeds: Vec<String> = lost.map(|score| score.seed.to_string()).collect();
		if !seeds.is_empty() {
			say!("Lost to {}: seeds {}", opponent.name(), seeds.join(", "));
		}
	}
}

/// Prints one row of the table. Games that share a fleet tell less than independent ones would, and
/// each interval allows for that.
fn print_scores(name: &str, scores: &[&Score]) {
	let blocks = Vec::from_iter(scores.chunk_by(|one, next| one.block == next.block));
	let mean = |figure: fn(&Score) -> Option<usize>| {
		let of_game = |score: &&Score| Some(figure(score)? as f64);
		let of_block = |block: &&[&Score]| block.iter().filter_map(of_game).collect();
		Mean::of_groups(blocks.iter().map(of_block).collect())
	};
	let wins = mean(|score| Some(score.has_won.into()));
	let rate = wins.value;
	// At worst a block is one trial, and at best a pair is.
	let trials = wins.effective_trials().max(blocks.len() as f64).min(scores.len() as f64 / 2.0);
	let (low, high) = rate_interval(rate, trials);
	let losers = || scores.iter().filter_map(|score| score.forfeit.as_ref().map(|&(side, _)| side));
	let forfeits = |side: Side| losers().filter(|&loser| loser == side).count();
	let times =
		|side: Side| scores.iter().map(move |score| score.slowest[side].as_secs_f64() * 1e3);
	let slowest = |side: Side| times(side).fold(0.0, f64::max);
	print_row([
		name.to_string(),
		format!("{:.1}% ({:.1}-{:.1})", 100.0 * rate, 100.0 * low, 100.0 * high),
		mean(|score| score.shots).to_string(),
		mean(|score| score.waste).to_string(),
		format!("{}/{}", forfeits(0), forfeits(1)),
		format!("{:.1}/{:.1}", slowest(0), slowest(1)),
	]);
}

fn print_row([name, wins, shots, waste, forfeits, slowest]: [String; 6]) {
	let name = terminal::end_of(&name, NAME_WIDTH);
	say!("{name:<NAME_WIDTH$} {wins:>19} {shots:>11} {waste:>10} {forfeits:>8} {slowest:>10}");
}

mod common;
#[allow(dead_code, unused_imports)]
#[path = "../src/judge/problems/battleship/rules.rs"]
mod rules;
#[allow(dead_code)]
#[path = "../src/bin/battleship.rs"]
mod submission;
/// Where `rules` looks for its random numbers.
use common as system;
use submission as bot;

use common::rng::Rng;
use common::*;
use rules::*;
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::LazyLock;
use submission::{grid::Board, Bot, AT_RANDOM, KNOWN_FLEETS, STYLES};

const NAME: &str = "battleship";

/// Those of the first seeds, which the tests share because each takes a search.
static FLEETS: LazyLock<Vec<String>> =
	LazyLock::new(|| (0..12).map(|seed| ask(&shipped(), "INIT", seed)).collect());

/// Built without `-O`, with a dot on stderr for each simulated game, a search of only 300 of them,
/// and a clock that has always run out.
static HURRIED: LazyLock<PathBuf> = LazyLock::new(|| {
	let source = read("src/bin/battleship.rs");
	let source = with_constant(&source, "const GAMES: usize", "300");
	let source = with_constant(&source, "const SEARCH_TIME: Duration", "Duration::ZERO");
	let probes = [("games += 1;", '.'), ("complete.push(last);", 'h')];
	batch::with_probes("bot probed", &source, &probes)
});

/// Gives a constant of the bot another value, whatever a user has set it to.
fn with_constant(source: &str, declaration: &str, value: &str) -> String {
	let (before, rest) = source.split_once(&format!("{declaration} = ")).expect(declaration);
	let (_, after) = rest.split_once(';').unwrap();
	format!("{before}{declaration} = {value};{after}")
}

fn shipped() -> Bot {
	Bot::new(STYLES, KNOWN_FLEETS)
}

fn ask_executable(input: &str, seed: u64) -> String {
	run(command(NAME).env("BATTLESHIP_SEED", seed.to_string()).write_stdin(input)).clean()
}

fn ask(bot: &Bot, input: &str, seed: u64) -> String {
	let board = View::parse(input).ok().map(|view| Board::from_marks(&view.0));
	assert!(board.is_some() || input == "INIT");
	bot.reply(board, &seed.to_string(), None)
}

fn view_of(marks: &str) -> View {
	View::parse(&format!("10 {marks:-<100}")).unwrap()
}

/// The boards that the bot sees in one game.
fn game(bot: &Bot, fleet: &Fleet, seed: u64) -> Vec<View> {
	let (mut view, mut views) = (View::FRESH, Vec::new());
	while !view.is_all_sunk() {
		views.push(view);
		view.fire(view.parse_shot(&ask(bot, &view.to_string(), seed)).unwrap(), fleet);
	}
	views
}

#[test]
fn the_executable_plays_whole_games_with_the_moves_of_the_source() {
	let bot = shipped();
	for seed in 0..2 {
		let fleet = ask_executable("INIT", seed);
		assert_eq!(fleet, FLEETS[seed as usize]);
		for view in game(&bot, &Fleet::parse(&fleet).unwrap(), seed) {
			assert_eq!(ask_executable(&view.to_string(), seed), ask(&bot, &view.to_string(), seed));
		}
	}
}

#[test]
fn each_seed_gives_a_legal_fleet_of_its_own_with_its_submarines_spread_out() {
	let fleets: HashSet<Fleet> = FLEETS.iter().map(|text| Fleet::parse(text).unwrap()).collect();
	assert_eq!(fleets.len(), FLEETS.len());
	let submarines: HashSet<Cell> = fleets.iter().flat_map(Fleet::submarines).collect();
	assert!(submarines.len() >= 16, "{submarines:?}");
}

#[test]
fn the_clock_stops_the_search_with_a_legal_fleet_unless_a_seed_is_set() {
	let unseeded = |_| {
		let mut bot = command_at(&HURRIED);
		run(bot.env_remove("BATTLESHIP_SEED").write_stdin("INIT")).clean()
	};
	let fleets = (0..8).map(unseeded).map(|text| Fleet::parse(&text).unwrap());
	assert_eq!(fleets.collect::<HashSet<_>>().len(), 8);
	let games = run(command_at(&HURRIED).write_stdin("INIT")).stderr.len();
	assert!((300..330).contains(&games), "{games}");
	assert!(read("docs/battleship.md").contains("stops after 0.4 s"));
}

#[test]
fn the_sample_gives_7_9_with_any_seed_and_in_either_case() {
	let (bot, (input, output)) = (shipped(), sample(NAME));
	(0..500).for_each(|seed| assert_eq!(ask(&bot, &input, seed), output));
	assert_eq!(answer(NAME, input.to_uppercase()).clean(), output);
	let fleet = run(command_at(&HURRIED).write_stdin("INIT"));
	for (form, bytes) in saved_forms("iNit\n") {
		assert_eq!(run(command_at(&HURRIED).write_stdin(bytes)), fleet, "{form}");
	}
}

#[cfg(unix)]
#[test]
fn input_may_arrive_a_byte_at_a_time() {
	for (form, bytes) in saved_forms(&sample(NAME).0) {
		assert_eq!(
			fed_in_pieces(&mut std::process::Command::new(executable(NAME)), &bytes, 1).clean(),
			"7 9\n",
			"{form}"
		);
	}
}

#[test]
fn any_board_with_an_open_cell_gets_a_legal_shot() {
	let bot = shipped();
	let mut views = vec![
		view_of(&"d".repeat(99)),
		view_of(&"h".repeat(99)),
		view_of(&"m".repeat(99)),
		view_of(&"h-".repeat(50)),
	];
	for seed in 0..400 {
		let rng = &mut Rng::new(seed, 0);
		let mut view = View::FRESH;
		let marks = rng.pick(&[&b"h"[..], b"d", b"hd", b"mmmh", b"mmmmhd"]);
		(0..rng.pick(&[7, 14, 40, 99])).for_each(|_| view.0[rng.below(AREA)] = rng.pick(marks));
		views.push(view);
	}
	for view in views {
		assert!(view.parse_shot(&ask(&bot, &view.to_string(), 0)).is_ok(), "{view}");
	}
}

#[test]
fn the_list_of_hypotheses_stops_at_two_thousand() {
	// These wounded ships can lie in far more ways.
	let board = view_of(&"--h----h------------".repeat(2)).to_string();
	assert_eq!(run(command_at(&HURRIED).write_stdin(board)).says(0, &[]).stderr.len(), 2_000);
}

#[test]
fn a_malformed_board_is_refused() {
	let board = sample(NAME).0;
	for (input, complaint) in [
		(board.replacen("10", "9", 1), "expected INIT or the size 10, found \"9\""),
		(board.replacen("10", "100", 1), "expected a line end after the size 10"),
		(board.replace('d', "x"), "row 4: column 2: expected one of - m h d, found \"x-----m-\""),
		(
			board.replace('d', ""),
			"row 4: column 9: expected one of - m h d, found the end of the line",
		),
		(board.replace('d', "dd"), "row 4: expected a line end after ten cells"),
		(board.replace('-', "m"), "expected a board with an open cell"),
		("INI".into(), "found \"INI\""),
		(board.replacen('-', "\u{2013}", 1), "\u{2013}---------\", which is not plain ASCII"),
	] {
		assert_eq!(answer(NAME, input).complains(1, &[complaint]), "");
	}
}

#[test]
fn people_s_favourite_cells_are_searched_before_the_rest() {
	let bot = shipped();
	let fleet = Fleet::parse("9 7\n9 8\n1 1:1 2\n3 3:4 3\n6 1:6 3\n2 6:5 6\n7 4:7 8").unwrap();
	let shots: usize = (0..20).map(|seed| game(&bot, &fleet, seed).len()).sum();
	assert!(shots < 20 * 60, "{shots}");
}

#[test]
fn the_last_open_cells_come_in_random_order() {
	// Only the submarines are left. None of these cells has a strong lead, though they differ.
	let sunk = "dddddmmmmm mmmmmmdddd dddmmmmmmm mmmmddmmdd".replace(' ', "");
	let view = view_of(&(sunk + &"-m-m-m-m-mm-m-m-m-m-".repeat(2) + &"m".repeat(20)));
	let bot = shipped();
	let shots: HashSet<String> = (0..300).map(|seed| ask(&bot, &view.to_string(), seed)).collect();
	assert_eq!(shots.len(), 20);
}

/// Lists every fleet that fits a board, and counts how often each cell holds a ship.
struct Census {
	/// By length: the positions that the marks allow.
	positions: [Vec<Cells>; 6],
	struck: Cells,
	/// For long ships, and for submarines.
	counts: [[f64; AREA]; 2],
}

impl Census {
	/// Returns the number of ways to place the ships `left`.
	fn place(&mut self, left: &[usize], taken: Cells) -> f64 {
		if (self.struck & !taken).count_ones() as usize > left.iter().sum() {
			return 0.0;
		}
		let Some((&length, shorter)) = left.split_last() else { return 1.0 };
		let mut total = 0.0;
		for index in 0..self.positions[length].len() {
			let ship = self.positions[length][index];
			let ways = if ship & taken == 0 { self.place(shorter, taken | ship) } else { 0.0 };
			each(ship).for_each(|cell| self.counts[usize::from(length == 1)][cell] += ways);
			total += ways;
		}
		total
	}
}

/// Each cell's exact chance, in a uniform fleet, of a long ship and of a submarine.
fn exact_chances(view: &View) -> [[f64; AREA]; 2] {
	let [open, hit, dead] = [OPEN, HIT, DEAD].map(|mark| view.marked(mark));
	let is_allowed =
		|ship: &Cells| ship & !dead == 0 || (ship & !(open | hit) == 0 && ship & open != 0);
	let positions =
		std::array::from_fn(|length| Ship::all(length).map(Ship::set).filter(is_allowed).collect());
	let mut census = Census { positions, struck: hit | dead, counts: [[0.0; AREA]; 2] };
	let total = census.place(&LENGTHS, 0);
	census.counts.map(|cells| cells.map(|count| count / total))
}

/// The largest errors of the uniform model, for long ships and for submarines. Certainty must be
/// exact.
fn errors(view: &View) -> [f64; 2] {
	let uniform = Bot::new([AT_RANDOM; STYLES.len()], &[]);
	let posterior = uniform.posterior(&Board::from_marks(&view.0)).unwrap();
	let [long_ships, submarines] = exact_chances(view);
	for cell in view.cells(OPEN) {
		let is_certain = long_ships[cell] + submarines[cell] > 1.0 - 1e-12;
		assert_eq!(posterior.certain >> cell & 1 == 1, is_certain, "cell {cell} of\n{view}");
	}
	[(posterior.chances(2), long_ships), (posterior.unseen[0], submarines)].map(
		|(chances, exact)| {
			view.cells(OPEN).map(|cell| (chances[cell] - exact[cell]).abs()).fold(0.0, f64::max)
		},
	)
}

#[test]
fn the_posterior_matches_exhaustive_enumeration_where_wrecks_are_ambiguous() {
	let water = |rows: usize| "m".repeat(10 * rows);
	let big_three = "dddddmmmmm mmmmmmdddd dddmmmmmmm".replace(' ', "");
	for rest in [
		// Each pair is a destroyer or two submarines.
		"mmmmddmmdd ---mmmmmmm -m--m-m-mm",
		// A destroyer beside a submarine, either way round, and a hit.
		"mmmmmdddmm -h-mmmmmmm --m--m-mmm",
		// Two hits: one destroyer each, since together they would have sunk.
		"mmmm--mmmm mmm-hh-mmm -mmm-mmm-m",
	] {
		let view = view_of(&(big_three.clone() + &rest.replace(' ', "") + &water(4)));
		assert!(errors(&view)[0] < 1e-9, "{view}");
	}
}

#[test]
fn the_posterior_is_close_to_exhaustive_enumeration_late_in_real_games() {
	let bot = shipped();
	let mut positions = 0;
	for seed in 0..12 {
		let views = game(&bot, &Fleet::uniform(&mut Rng::new(seed, 0)), seed);
		let is_late =
			|view: &&View| view.cells(DEAD).count() >= 14 && view.cells(MISS).count() >= 30;
		for view in views.iter().filter(is_late).step_by(4).take(3) {
			let [long_ships, submarines] = errors(view);
			assert!(long_ships < 0.02 && submarines < 0.05, "{long_ships} {submarines}\n{view}");
			positions += 1;
		}
	}
	assert!(positions >= 20);
}

#[test]
fn a_certain_hit_goes_before_any_risk() {
	let bot = shipped();
	let wounded =
		view_of(&("-".repeat(44) + "m--------dd-------h-hm-------hh---------h---------m"));
	// No cell is hit here. The destroyer fits only where it leaves the cruiser its one place.
	let sunk = "dddddmmmmm mmmmmmdddd ddmmmdmmdm mmmmmmmmmm";
	let crowded = view_of(&(format!("{sunk} ---mm--m-m").replace(' ', "") + &"m".repeat(50)));
	for (view, certain) in [(wounded, &[63][..]), (crowded, &[40, 41, 42, 45, 46])] {
		let found = bot.posterior(&Board::from_marks(&view.0)).unwrap().certain;
		assert_eq!(each(found).collect::<Vec<_>>(), certain);
		for seed in 0..50 {
			assert!(
				certain.contains(&view.parse_shot(&ask(&bot, &view.to_string(), seed)).unwrap())
			);
		}
	}
}

fn on_one_line(fleet: &Fleet) -> String {
	fleet.to_string().trim().replace('\n', ",")
}

#[test]
fn our_fleets_outlast_ordinary_and_strong_shooters() {
	let file = scratch("our fleets").join("fleets");
	std::fs::write(&file, FLEETS.concat()).unwrap();
	for (shooter, least) in [
		("crowd", 81.0),
		("textbook", 84.0),
		("density-random", 83.0),
		("nook-seeker", 80.0),
		("neighbours", 85.0),
		("density-corners", 80.0),
	] {
		let shots = |fleets: &[&str]| -> f64 {
			let words = [&["arena", shooter, "density", "--games", "600"], fleets].concat();
			row(&judge(&words).clean(), "density")[3].parse().unwrap()
		};
		let ours = shots(&["--fleets", text(&file)]);
		let uniform = shots(&[]);
		assert!(uniform < least && least < ours, "{shooter} needs {ours}, and {uniform} by chance");
	}
}

/// A shooter's order is private, so a `main` within `hiding` asks.
#[test]
fn a_simulated_shooter_follows_a_hit_in_its_own_order() {
	let probe = "mod hiding {
		pub fn probe() {
			let densities: Vec<Density> = (NO_SHIP..=LONG_SHIPS).map(density).collect();
			let game = Game { open: ALL & !(1 << 44), hits: 1 << 44, ..NEW_GAME };
			let mut rng = Rng::new(\"\", 0);
			for _ in 0..200 {
				let shooter = Shooter::new(&densities, &mut rng);
				let first = shooter.order.iter().find(|cell| [34, 43, 45, 54].contains(cell));
				assert_eq!(Some(&shooter.lead(&game, &densities[NO_SHIP])), first);
			}
			print!(\"{:.3}\", KINDS.iter().map(|kind| kind.share).sum::<f64>());
		}";
	let source = replaced(&read("src/bin/battleship.rs"), "mod hiding {", probe);
	let source =
		replaced(&source, "fn main() {", "fn main() { hiding::probe(); std::process::exit(0);");
	let source = format!("#![allow(warnings)]\n{source}");
	let program = batch::with_probes("bot's shooters", &source, &[]);
	assert_eq!(run(&mut command_at(&program)).clean(), "1.000");
}

#[test]
fn known_fleets_fall_quickly_even_with_a_ship_moved() {
	let rng = &mut Rng::new(1, 0);
	let fleets: Vec<Fleet> = (0..50).map(|_| Fleet::uniform(rng)).collect();
	let entries: Vec<String> = fleets.iter().map(on_one_line).collect();
	let bot = Bot::new(STYLES, &entries.iter().map(String::as_str).collect::<Vec<_>>());
	assert!(fleets.iter().step_by(7).all(|fleet| game(&bot, fleet, 0).len() < 40));
	let shots_with_one_moved = |(index, known): (usize, &Fleet)| {
		let edited = Fleet::draw(rng, |ship, rng| match ship == index % 7 {
			true => Ship::random(LENGTHS[ship], rng),
			false => known.0[ship],
		});
		game(&bot, &edited, 0).len()
	};
	// An unknown fleet takes 74.
	assert!(fleets[..7].iter().enumerate().map(shots_with_one_moved).sum::<usize>() < 7 * 55);
}

#[test]
fn every_known_fleet_is_legal() {
	run(command(NAME).arg("--check")).clean();
	for entry in KNOWN_FLEETS {
		assert_eq!(Fleet::parse_all(entry).map(|fleets| fleets.len()), Ok(1), "{entry}");
	}
}

#[test]
fn a_mistyped_known_fleet_is_left_out() {
	let sample = Fleet::parse(SAMPLE_FLEET).unwrap();
	let shots = |entry: &str| game(&Bot::new(STYLES, &[entry]), &sample, 0).len();
	let right = on_one_line(&sample);
	assert!(shots(&right.replace("6 4:7 4", " 7 4 : 6 4")) < 30);
	let unlisted = game(&Bot::new(STYLES, &[]), &sample, 0).len();
	assert!(unlisted > 40);
	for (old, new) in [
		("4 2", "4 0"),
		("8 0", "9 0"),
		(",4 0:8 0", ""),
		("8 0", "8 0,5 5"),
		("0 0", "0 10"),
		("3 8", "\u{e9}"),
	] {
		assert_eq!(shots(&right.replace(old, new)), unlisted, "{new}");
	}
}

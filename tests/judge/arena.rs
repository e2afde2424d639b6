//! `judge play`, `arena` and `audit`.

use crate::common::*;
use std::fs;

const FLEET: &str = "0 0\n4 2\n6 4:7 4\n3 7:3 8\n7 7:7 9\n1 4:4 4\n4 0:8 0";

#[test]
fn a_game_is_drawn_and_replayed_from_its_seed() {
	let play = |seed| judge(&["play", "ours", "follow", "--seed", seed, "--heat", "--moves"]);
	let [game, again, twin, other] = ["4", "4", "5", "6"].map(|seed| play(seed).clean());
	assert!(
		game == again && game != other && game.contains("shot 1:") && game.contains("shot 18:")
	);
	assert!(game.contains("A ours moves first") && twin.contains("B follow moves first"));
	assert!(game.contains("heat before") && game.lines().all(|line| line.len() <= 80));
	assert_eq!(fleets_in(&game), fleets_in(&twin), "a pair shares its fleets");
	let unseeded = || judge(&["play"]).says(0, &["A ours against B density, seed "]).stdout;
	assert_ne!(unseeded().lines().next(), unseeded().lines().next());
}

#[test]
fn the_arena_counts_the_games_that_play_shows() {
	let has_won = |seed: &u64| {
		judge(&["play", "ours", "follow", "--seed", &seed.to_string()])
			.clean()
			.contains("A ours wins")
	};
	let table = judge(&["arena", "ours", "follow", "--games", "4", "--seed", "22"]).clean();
	assert_eq!(row(&table, "follow")[1], format!("{}.0%", 25 * (22..26).filter(has_won).count()));
	let rounded = judge(&["arena", "density", "follow", "--games", "9", "--seed", "21"]).clean();
	assert!(rounded.contains("count up from 20, 10 for each"), "{rounded}");
}

#[test]
fn the_executable_and_the_source_play_the_same_games() {
	let ours = executable("battleship");
	let table = |player: &str| {
		judge(&["arena", player, "density", "--games", "4", "--time-limit", "60"]).clean()
	};
	assert_eq!(row(&table(ours.to_str().unwrap()), "density"), row(&table("ours"), "density"));
}

#[test]
fn no_partner_ever_forfeits() {
	let table = judge(&["arena", "--games", "2"])
		.says(0, &["field (16)", "held-out (6)", "border-first", "\ncrowd "])
		.stdout;
	assert_eq!(table.matches(" 0/0 ").count(), 17 + 1 + 2);
	for (group, size) in [("tuning", 10), ("held-out", 6)] {
		let table = judge(&["arena", "follow", group, "--games", "2"]).clean();
		assert_eq!(table.matches(" 0/0 ").count(), size + 1, "{table}");
	}
	// Our bot takes far longer over a game than a partner does.
	judge(&["arena", "follow", "field", "border-first", "crowd", "--games", "20"]).clean();
}

#[test]
fn the_strong_group_plays_legally_and_near_the_floor() {
	let table =
		judge(&["arena", "follow", "strong", "--games", "2"]).says(0, &["strong (6)"]).stdout;
	assert_eq!(table.matches(" 0/0 ").count(), 6 + 1);
	// Following hits at random wastes about four shots.
	for (shooter, games) in [("textbook", "200"), ("sampler-even", "30")] {
		let table = judge(&["arena", shooter, "density", "--games", games]).clean();
		assert!(row(&table, "density")[5].parse::<f64>().unwrap() < 4.0, "{table}");
	}
}

#[test]
fn an_illegal_player_forfeits_with_the_reason_and_the_arena_goes_on() {
	let after_init = |shot: &str| format!("if grep -q INIT; then echo '{FLEET}'; else {shot}; fi");
	for (script, time_limit, reason) in [
		("echo 0 0".to_string(), "60", "INIT: a fleet has 7 lines"),
		(format!("echo '{}'", FLEET.replace("4 2", "4 0")), "60", "INIT: two ships overlap at 4 0"),
		(format!("echo '{}'", FLEET.replace("8 0", "9 0")), "60", "not a ship of length 5"),
		(after_init("echo 3 3"), "60", "shot 2: 3 3 has been fired at already"),
		(after_init("echo -1 0"), "60", "shot 1: \"-1 0\" is not a cell"),
		(after_init("echo oops >&2; exit 4"), "60", "status: 4; stderr: oops"),
		(after_init("yes"), "60", "far too much"),
		("sleep 1000".to_string(), "0.1", "ran out of time"),
	] {
		let arguments = [
			"arena",
			"follow",
			"density",
			"--games",
			"2",
			"--time-limit",
			time_limit,
			"--",
			"sh",
			"-c",
			&script,
		];
		let table = judge(&arguments).says(1, &[reason]).stdout;
		assert!(row(&table, "density")[1] == "0.0%" && table.contains(" 2/0 "), "{table}");
	}
}

#[test]
fn a_bot_gets_a_fresh_folder_and_no_last_newline() {
	let folder = scratch("stateful bot");
	let script = format!(
		r#"input=$(cat; echo .)
        case $input in *"
.") exit 1;; esac
        if [ "$input" = INIT. ]; then [ ! -e state ] && echo 0 >state && echo '{FLEET}'; exit; fi
        read cell <state; echo $((cell + 1)) >state; echo $((cell / 10)) $((cell % 10))"#
	);
	fs::write(folder.join("bot.sh"), script).unwrap();
	let arguments =
		["arena", "follow", "yours", "--games", "4", "--time-limit", "60", "--", "sh", "bot.sh"];
	run(command("judge").args(arguments).current_dir(&folder)).says(0, &[" 0/0 "]);
	assert_eq!(files_in(&folder).len(), 1);
}

#[test]
fn a_board_file_gets_a_heat_map() {
	judge(&["play", "--board", "testdata/battleship/sample.in"])
		.says(0, &["fires at 7 9", "h  h>"]);
	judge(&["play", "--board", "testdata/battleship/no-fleet-fits.in"])
		.says(0, &["fires at 4 5", "no fleet fits"]);
	judge(&["play", "--board", "testdata/battleship/init.in"]).complains(2, &["a board is"]);
	judge(&["play", "ours", "densty"]).complains(2, &["density", "border-first"]);
}

#[test]
fn an_audit_exposes_a_predictable_player() {
	// Its fleet is fixed, and it shoots in reading order once the long ships have sunk.
	let report = judge(&["audit", "neighbours", "--games", "40"]).clean();
	for finding in [
		"repeats: 39",
		"likeliest cell first: 2.00",
		"fresh games: 100.00",
		"  waste: ",
		"  ms a move: ",
	] {
		assert!(report.contains(finding), "{report}");
	}
}

/// The later of two uniform cells is the 67.33rd on average, in any order.
#[test]
fn an_audit_of_few_fleets_does_not_flatter_the_spy() {
	for (games, fleets) in [("60", 60), ("1100", 220)] {
		let report = judge(&["audit", "follow-checker", "--games", games]).clean();
		assert!(report.contains(&format!("\n{fleets} of its own fleets")), "{report}");
		let line = report.lines().find_map(|line| line.split_once("likeliest cell first: "));
		let (shots, margin) = line.unwrap().1.split_once(" ±").unwrap();
		let error = shots.parse::<f64>().unwrap() - 67.33;
		assert!(error.abs() < margin.parse().unwrap(), "{report}");
	}
}

#[test]
fn the_named_partners_play_as_they_always_have() {
	let table = judge(&["arena", "density-checker", "field", "--games", "20"]).clean();
	assert_eq!(
		row(&table, "field")[..8].join(" "),
		"field (16) 65.9% (58.3-72.8) 76.62 ±1.96 0.53 ±0.44"
	);
	let table = judge(&["arena", "open-columns", "field", "--games", "20"]).clean();
	assert_eq!(
		row(&table, "field")[..8].join(" "),
		"field (16) 39.1% (31.8-46.8) 75.79 ±2.92 2.05 ±0.80"
	);
}

fn fleets_in(game: &str) -> String {
	game[game.find("\n0 ").unwrap()..game.find("the fleets").unwrap()].to_string()
}

#[test]
fn the_crowd_is_drawn_afresh_for_each_pair() {
	let start = |seed: u64| {
		fleets_in(
			&judge(&["play", "neighbours", "crowd", "--moves", "--seed", &seed.to_string()])
				.clean(),
		)
	};
	assert!(start(0) == start(1) && start(0) != start(2));
	// A blind shooter opens anywhere, one that counts positions in the middle, others in a corner.
	let opening = |seed: u64| {
		judge(&["play", "crowd", "neighbours", "--at", "2", "--seed", &(2 * seed).to_string()])
			.stdout
	};
	let cells: Vec<usize> =
		(0..40).map(|seed| opening(seed).find(['m', 'h', 'd']).unwrap()).collect();
	let count = |cell: usize| cells.iter().filter(|&&place| place == 3 + cell + cell / 10).count();
	assert!(count(0) >= 2 && count(44) >= 4 && count(0) + count(44) < 30, "{cells:?}");
}

#[test]
fn a_file_of_fleets_stands_for_the_opponent_s() {
	let file = scratch("fleet file").join("my fleets");
	let other = FLEET.replace("0 0", "9 9").replace('\n', ",");
	fs::write(&file, format!("\u{FEFF}{}\r\n\r\n\"{other}\",", FLEET.replace('\n', "\r\n")))
		.unwrap();
	let corner = |seed: &str| {
		let game =
			judge(&["play", "follow", "crowd", "--moves", "--fleets", text(&file), "--seed", seed]);
		fleets_in(&game.clean()).trim().ends_with('#')
	};
	assert_eq!(["0", "1", "2", "4"].map(corner), [false, false, true, false]);
	judge(&["arena", "follow", "crowd", "--games", "4", "--fleets", text(&file)])
		.says(0, &["SEED --fleets '"]);
	fs::write(&file, format!("{other}\n{}", other.replace("9 9", "4 0"))).unwrap();
	judge(&["arena", "--fleets", text(&file)]).complains(2, &["fleet 2: two ships overlap at 4 0"]);
	fs::write(&file, "\n").unwrap();
	judge(&["arena", "--fleets", text(&file)]).complains(2, &["holds no fleet"]);
}

#[test]
fn a_loss_is_traced_to_the_board_and_the_shot() {
	let table = judge(&["arena", "ours", "crowd", "--games", "20"]).clean();
	let lost = table.lines().find_map(|line| line.strip_prefix("Lost to crowd: seeds ")).unwrap();
	let seed = lost.split(',').next().unwrap();
	judge(&["play", "ours", "crowd", "--seed", seed]).says(0, &["B crowd wins"]);
	let board = judge(&["play", "ours", "crowd", "--seed", seed, "--at", "12"]).says(0, &["10\n"]);
	assert_eq!(board.stdout.matches(['m', 'h', 'd']).count(), 11);
	let (shot, move_seed) =
		(&board.stderr["judge: A fired at ".len()..][..3], board.stderr.split(' ').next_back());
	let (file, move_seed) = (scratch("traced").join("board"), move_seed.unwrap().trim());
	fs::write(&file, &board.stdout).unwrap();
	judge(&["play", "--board", text(&file), "--seed", move_seed])
		.says(0, &[&format!("fires at {shot}")]);
	let reply = run(command("battleship").arg(&file).env("BATTLESHIP_SEED", move_seed)).clean();
	assert_eq!(reply.trim(), shot);
	let other = judge(&["play", "ours", "crowd", "--seed", seed, "--at", "12", "--side", "B"]);
	assert!(other.stderr.starts_with("judge: B fired at") && other.stdout != board.stdout);
	judge(&["play", "--seed", "1", "--at", "101"]).complains(2, &["--at takes a number from 1 to"]);
}

#[test]
fn a_long_path_keeps_its_end_and_the_columns() {
	let bot = scratch("a folder with a long name").join("bot-v2");
	std::os::unix::fs::symlink("/bin/false", &bot).unwrap();
	let table =
		judge(&["arena", "follow", text(&bot), "--games", "2"]).says(1, &["name/bot-v2 "]).stdout;
	let widths: Vec<usize> =
		table.lines().skip(1).take(2).map(|line| line.chars().count()).collect();
	assert_eq!(widths[0], widths[1], "{table}");
}

#[test]
fn a_run_is_compared_with_a_saved_one() {
	let file = scratch("before").join("results");
	let arena = |player: &str, games: &str, option: &str| {
		judge(&["arena", player, "crowd", "--games", games, option, text(&file)])
	};
	let wins = |table: &str| row(table, "crowd")[1].trim_end_matches('%').parse::<f64>().unwrap();
	let before = wins(&arena("follow", "100", "--save").clean());
	arena("follow", "100", "--compare").says(0, &["crowd: 0.00 ±0.00 points"]);
	let after = arena("density", "100", "--compare").clean();
	assert!(after.contains(&format!("crowd: {:.2} ±", wins(&after) - before)), "{after}");
	arena("follow", "102", "--compare").complains(2, &["seeds of its --save"]);
}

#[test]
fn our_fleet_serves_eight_games_and_the_intervals_allow_for_that() {
	// This shooter leaves nothing to chance, so its count of shots depends on the fleet alone.
	let shots = |games: &str| {
		let table = judge(&["arena", "density", "ours", "--games", games, "--seed", "6"]).clean();
		row(&table, "ours")[3..5].to_vec()
	};
	let [first, later] = ["2", "10"].map(shots);
	let [first, mean] = [&first[0], &later[0]].map(|word| word.parse::<f64>().unwrap());
	// Two games against one fleet and eight against the next make just two samples.
	let margin = 1.96 * 2.0 * (2.0 * (mean - first)).abs() / 10.0;
	assert!(margin > 0.0 && later[1] == format!("±{margin:.2}"), "{first} {later:?}");
}

//! `judge play`, `arena` and `audit`.
#![cfg(unix)]

mod common;

use common::*;
use std::fs;

const FLEET: &str = "0 0\n4 2\n6 4:7 4\n3 7:3 8\n7 7:7 9\n1 4:4 4\n4 0:8 0";

/// A table row's words, without the times, which vary.
fn row(table: &str, opponent: &str) -> Vec<String> {
	let line = table.lines().find(|line| line.starts_with(&format!("{opponent} "))).unwrap();
	line.split_whitespace().take(8).map(String::from).collect()
}

#[test]
fn a_game_is_drawn_and_replayed_from_its_seed() {
	let play = |seed: &str| judge(&["play", "ours", "follow", "--seed", seed, "--heat"]).clean();
	assert!(play("4") == play("4") && play("4") != play("6"));
	assert!(play("4").contains("A ours moves first") && play("5").contains("B follow moves first"));
	assert!(play("4").contains("heat before") && play("4").lines().all(|line| line.len() <= 80));
	let fleets = |seed: &str| {
		let moves =
			judge(&["play", "--moves", "--seed", seed]).says(0, &["shot 1:", "shot 18:"]).stdout;
		moves[moves.find('\n').unwrap()..moves.find("the fleets").unwrap()].to_string()
	};
	assert_eq!(fleets("4"), fleets("5"), "a pair shares its fleets");
}

#[test]
fn the_arena_counts_the_games_that_play_shows() {
	let has_won = |seed: &u64| {
		judge(&["play", "ours", "follow", "--seed", &seed.to_string()])
			.clean()
			.contains("A ours wins")
	};
	let table = judge(&["arena", "ours", "follow", "--games", "10", "--seed", "20"]).clean();
	assert_eq!(row(&table, "follow")[1], format!("{}.0%", 10 * (20..30).filter(has_won).count()));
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
	let table = judge(&["arena", "--games", "10"])
		.says(0, &["field (16)", "held-out (6)", "border-first"])
		.stdout;
	assert_eq!(table.matches(" 0/0 ").count(), 17 + 2);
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
		["arena", "ours", "yours", "--games", "4", "--time-limit", "60", "--", "sh", "bot.sh"];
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
	for finding in ["repeats: 39", "likeliest cell first: 2.00", "fresh games: 100.00"] {
		assert!(report.contains(finding), "{report}");
	}
}

//! What the judge shows only on a terminal.

use crate::common::*;
use crate::folder::Folder;
use std::time::{Duration, Instant};

const ON_TERMINAL: &str = "import pty, sys; pty.spawn(sys.argv[1:])";

fn shown(folder: &Folder, no_colour: &str, words: &str) -> String {
	let mut python = command_at("python3".as_ref());
	python.args(["-c", ON_TERMINAL]).arg(executable("judge")).args(words.split(' '));
	run(python.env("TERM", "xterm").env("NO_COLOR", no_colour).current_dir(&folder.0)).stdout
}

#[test]
fn a_terminal_gets_colour_progress_and_every_move() {
	if !has_tool("python3") {
		return;
	}
	let folder = Folder::with("terminal", &[("1.in", ""), ("1.out", "")]);
	assert!(shown(&folder, "", "test . -- true").contains("\x1b[32mAC"));
	assert!(!shown(&folder, "1", "test . -- true").contains('\x1b'));
	let stress = "stress --gen true --runs 1 -- true";
	assert!(shown(&folder, "", stress).contains("] stressing"));
	assert!(!folder.judge(stress).stderr.contains("stressing"));

	let play = "play follow follow --seed 1";
	let start = Instant::now();
	assert!(shown(&folder, "1", &format!("{play} --delay 10")).contains("shot 9:"));
	// No game has fewer than 35 moves, and a machine can only be slower.
	assert!(start.elapsed() >= Duration::from_millis(10 * 35));
	assert!(!shown(&folder, "1", &format!("{play} --end")).contains("shot 9:"));
	assert!(!folder.judge(play).clean().contains("shot 9:"));
}

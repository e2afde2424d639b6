//! The commands, in the order that `judge --help` lists them.

mod arena;
mod audit;
mod bench;
mod cli;
mod copy;
mod export;
mod generate;
mod listen;
mod new;
mod play;
mod players;
mod receiving;
mod run;
mod start;
mod stress;
mod test;

use crate::system::{os, terminal};
use cli::{Outcome, Section};
use std::{ffi::OsString, process::ExitCode};

const ALL: &[Section] = &[
	Section {
		title: "Every day",
		commands: &[
			new::COMMAND,
			run::COMMAND,
			test::COMMAND,
			stress::COMMAND,
			copy::COMMAND,
			listen::COMMAND,
		],
	},
	Section {
		title: "Now and then",
		commands: &[generate::COMMAND, bench::COMMAND, export::COMMAND],
	},
	Section { title: "Battleship", commands: &[play::COMMAND, arena::COMMAND, audit::COMMAND] },
];

pub fn run(words: Vec<OsString>) -> ExitCode {
	let outcome = cli::dispatch(ALL, words);
	if let Some(signal) = os::interrupt() {
		// As a shell reports a death by that signal.
		return ExitCode::from(128 + signal as u8);
	}
	match terminal::LOST_REPORT.get().cloned().map_or(outcome, Err) {
		Ok(Outcome::Passed) => ExitCode::SUCCESS,
		Ok(Outcome::Failed) => ExitCode::from(1),
		Err(message) => {
			terminal::warn(&message);
			ExitCode::from(2)
		}
	}
}

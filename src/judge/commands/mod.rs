//! The commands, in the order that `judge --help` lists them.

mod arena;
mod audit;
mod bench;
mod cli;
mod copy;
mod export;
mod generate;
mod hide;
mod new;
mod play;
mod players;
mod settings;
mod stress;
mod test;

use crate::system::terminal;
use cli::{Command, Outcome};
use std::{ffi::OsString, process::ExitCode};

const ALL: &[Command] = &[
	test::COMMAND,
	generate::COMMAND,
	stress::COMMAND,
	bench::COMMAND,
	play::COMMAND,
	arena::COMMAND,
	audit::COMMAND,
	hide::COMMAND,
	export::COMMAND,
	copy::COMMAND,
	new::COMMAND,
];

pub fn run(words: Vec<OsString>) -> ExitCode {
	let outcome = cli::dispatch(ALL, words);
	match terminal::LOST_REPORT.get().cloned().map_or(outcome, Err) {
		Ok(Outcome::Passed) => ExitCode::SUCCESS,
		Ok(Outcome::Failed) => ExitCode::from(1),
		Err(message) => {
			terminal::warn(&message);
			ExitCode::from(2)
		}
	}
}

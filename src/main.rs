//! `judge`: know the verdict before submitting.

#[macro_use]
mod terminal;

mod bench;
mod cases;
mod cli;
mod commands;
mod export;
mod game;
mod problems;
mod process;
mod project;
mod rng;
mod rustc;
mod verdict;

use std::process::ExitCode;

/// An error is one line for the user: the judge could not do what was asked.
type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
	match cli::dispatch(commands::ALL, std::env::args_os().skip(1).collect()) {
		Ok(cli::Outcome::Passed) => ExitCode::SUCCESS,
		Ok(cli::Outcome::Failed) => ExitCode::from(1),
		Err(message) => {
			terminal::warn(&message);
			ExitCode::from(2)
		}
	}
}

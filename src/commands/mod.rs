//! The commands, in the order that `judge --help` lists them.

mod arena;
mod audit;
mod copy;
mod generate;
mod hide;
mod new;
mod play;
mod stress;
mod test;

use crate::cli::Command;

pub const ALL: &[Command] = &[
	test::COMMAND,
	generate::COMMAND,
	stress::COMMAND,
	crate::bench::COMMAND,
	play::COMMAND,
	arena::COMMAND,
	audit::COMMAND,
	hide::COMMAND,
	crate::export::COMMAND,
	copy::COMMAND,
	new::COMMAND,
];

//! `judge`: know the verdict before submitting.
//!
//! Each of these modules uses only those before it: `system`, `toolchain`, `problems`, `arena`,
//! `judging`, `lookup`, `commands`.

#[macro_use]
mod system;

mod arena;
mod commands;
mod judging;
mod lookup;
mod problems;
mod toolchain;

fn main() -> std::process::ExitCode {
	commands::run(std::env::args_os().skip(1).collect())
}

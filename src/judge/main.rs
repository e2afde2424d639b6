//! `judge`: know the verdict before submitting.
//!
//! Each of these modules uses only those before it: `system`, `syntax`, `build`, `paste`,
//! `starting`, `export`, `problems`, `arena`, `judging`, `lookup`, `commands`.

#[macro_use]
mod system;

mod arena;
mod build;
mod commands;
mod export;
mod judging;
mod lookup;
mod paste;
mod problems;
mod starting;
mod syntax;

fn main() -> std::process::ExitCode {
	build::wrapper::run().unwrap_or_else(|| commands::run(std::env::args_os().skip(1).collect()))
}

//! Processes, files, the terminal, random numbers, threads and errors.

#[macro_use]
pub mod terminal;

mod error;
pub mod files;
mod leftovers;
pub mod os;
pub mod process;
pub mod rng;
mod threads;

pub use error::{choose, Result};
pub use files::{shown, with_path};
pub use leftovers::Scratch;
pub use process::{Input, Output, Program, Run};
pub use {rng::Rng, terminal::Progress, threads::in_parallel};

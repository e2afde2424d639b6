//! Processes, files, the terminal, random numbers, threads and errors.

#[macro_use]
pub mod terminal;

pub mod error;
pub mod files;
pub mod leftovers;
pub mod os;
pub mod process;
pub mod rng;
pub mod threads;

//! Processes, files, the terminal, the clipboard, a port, random numbers, threads and errors.

#[macro_use]
pub mod terminal;

mod backup;
pub mod clipboard;
pub mod dialogue;
mod error;
pub mod excerpt;
pub mod files;
pub mod flags;
pub mod http;
pub mod json;
pub mod leftovers;
pub mod named_files;
pub mod os;
pub mod process;
mod procfs;
mod program;
pub mod rng;
pub mod run;
mod threads;

pub use error::{choose, Result};
pub use files::{shown, with_path};
pub use process::{Input, Limits, Output};
pub use program::{shell_word, Program};
pub use {backup::Backup, leftovers::Rereadable, leftovers::Scratch};
pub use {rng::Rng, run::Run, terminal::Progress, threads::in_parallel, threads::lock};

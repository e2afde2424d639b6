//! A source becomes a program: the compilers, cargo, and the builds that are kept.

mod building;
pub mod cache;
mod cargo;
pub mod compiler;
mod inquiry;
pub mod language;
pub mod messages;
pub mod package;
mod python;
mod recipe;
pub mod search_path;
mod warnings;

pub use compiler::{BuildError, Built};
pub use recipe::Recipe;

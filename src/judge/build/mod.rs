//! A source becomes a program: the compilers, cargo, and the builds that are kept.

mod building;
pub mod cache;
mod cargo;
pub mod clippy;
pub mod compiler;
pub mod crates;
mod inquiry;
pub mod language;
mod linkage;
pub mod listing;
pub mod messages;
pub mod online;
pub mod package;
mod python;
mod recipe;
pub mod search_path;
pub mod settling;
mod source;
pub mod supply;
mod warnings;
pub mod wrapper;

pub use compiler::{BuildError, Built};
pub use recipe::Recipe;
pub use settling::Aim;
pub use source::{OneFile, Source};

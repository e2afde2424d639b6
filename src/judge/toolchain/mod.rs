//! Where sources lie, and what turns them into something to run or to paste.

pub mod build;
pub mod checkout;
pub mod clipboard;
pub mod export;
pub mod forms;
mod kept;
pub mod language;
pub mod places;

pub use build::{BuildError, Built, Recipe};

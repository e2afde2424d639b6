//! What turns a source into something to run or to paste.

pub mod build;
pub mod cache;
pub mod clipboard;
pub mod export;
pub mod forms;
pub mod inline;
pub mod language;
pub mod paste;
pub mod preprocessed;
mod python;
mod search_path;
pub mod template;
mod warnings;

pub use build::{BuildError, Built, Recipe};

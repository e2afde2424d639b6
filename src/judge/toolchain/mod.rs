//! The checkout, and what turns its sources into something to run or to paste.

pub mod build;
pub mod checkout;
pub mod clipboard;
pub mod export;
pub mod forms;

pub use build::{BuildError, Built};

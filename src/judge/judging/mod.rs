//! Running cases: comparing, verdicts, diagnosis, stress tests and timing.

pub mod batch;
pub mod compare;
mod expected;
mod interaction;
pub mod named_files;
mod protocol;
pub mod referee;
pub mod setup;
pub mod stress;
pub mod timing;
pub mod verdict;

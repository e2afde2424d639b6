//! Running cases: comparing, verdicts, diagnosis, stress tests and timing.

pub mod admission;
pub mod batch;
mod brute;
pub mod compare;
pub mod exhibits;
mod expected;
pub mod generator;
mod interaction;
pub mod mixing;
mod protocol;
pub mod referee;
pub mod setup;
pub mod stress;
pub mod timing;
mod trial;
pub mod verdict;

//! Finding cases, giving verdicts, stressing failures and timing programs.

pub mod cases;
pub mod compare;
mod interaction;
mod layouts;
pub mod package;
mod protocol;
pub mod referee;
pub mod setup;
pub mod stress;
pub mod timing;
pub mod verdict;

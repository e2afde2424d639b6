//! Finding cases, giving verdicts, stressing failures and timing programs.

pub mod cases;
pub mod compare;
pub mod stress;
pub mod timing;
pub mod verdict;

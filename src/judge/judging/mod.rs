//! Finding cases, giving verdicts, shrinking failures and timing programs.

pub mod cases;
pub mod compare;
pub mod shrink;
pub mod timing;
pub mod verdict;

//! The judge and the Makefile, as a user meets them. One program, so that it is built once.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod arena;
mod bench;
mod cases;
mod checkout;
mod export;
mod make;
mod own_problems;
mod sources;
mod stress;
mod uva;
mod verdicts;

//! The judge and the Makefile, as a user meets them. One program, so that it is built once.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod arena;
mod bench;
mod cargo;
mod cases;
mod checkout;
mod compilers;
mod contests;
mod crates;
mod everyday;
mod export;
mod feedback;
mod folder;
mod inlining;
mod interactive;
mod judges_compiler;
mod large_library;
mod layers;
mod limits;
mod listen;
mod listener;
mod lookup;
mod make;
mod max_tests;
mod mixing;
mod online_judges;
mod own_problems;
mod packages;
mod reports;
mod safety;
mod same_program;
mod simple_template;
mod sources;
mod stress;
mod template;
mod terminal;
mod trimming;
mod uva;
mod verdicts;
mod warnings;

//! Whole games of Battleship: the rules, the players, the referee, and figures about them.

pub mod draw;
pub mod hiding;
pub mod partners;
pub mod placement;
pub mod player;
pub mod referee;
pub mod rules;
pub mod shooting;
pub mod statistics;
pub mod worst_fleet;

/// The submission itself, so that long runs need not start a process for each move.
#[allow(dead_code)]
#[path = "../bin/battleship.rs"]
mod bot;

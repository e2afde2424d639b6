//! Whole games of Battleship: the players, the referee and statistics.

pub mod draw;
pub mod partners;
mod placement;
pub mod player;
pub mod referee;
pub mod results;
mod sampling;
mod shooting;
pub mod statistics;
pub mod worst_fleet;

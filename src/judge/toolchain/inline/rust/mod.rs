//! Rust's modules and crates. Every step works on tokens, so no string is ever rewritten.
//!
//! 1. `modules` fills in each `mod name;`.
//! 2. `crates` adds each crate that `cargo` finds. `relocation` makes a module of it, and `links`
//!    lets the others name it.
//! 3. `conditions` leaves out tests, and `trim` the modules that nothing reaches and whose `impls`
//!    cannot matter.
//!
//! They read a text as `code`, or as an `outline` whose paths `names` follows.

mod asking;
mod cargo;
mod code;
mod conditions;
pub mod crates;
mod impls;
mod links;
pub(super) mod modules;
mod names;
pub mod outline;
mod relocation;
mod trim;

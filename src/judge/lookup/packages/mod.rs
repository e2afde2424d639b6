//! Reads problem packages. Whatever can change a verdict is honoured, or refused by name.

mod common;
mod kattis;
mod library_checker;
mod polygon;
mod yaml;

use super::layouts::Format;
use crate::judging::setup::Setup;
use crate::system::shown;
use std::path::Path;

/// Fills in the setup for judging `source`, if the program is one. What cannot be done is noted,
/// for a flag to overrule.
pub fn read(
	folder: &Path,
	format: Format,
	marker: &Path,
	source: Option<&Path>,
	setup: &mut Setup,
) {
	setup.is_time_guessed = true;
	let outcome = match format {
		Format::Kattis => kattis::read(folder, source, setup),
		Format::Polygon => polygon::read(folder, setup),
		Format::LibraryChecker => library_checker::read(folder, setup),
	};
	setup.unsupported = outcome.err().map(|reason| format!("{}: {reason}", shown(marker)));
}

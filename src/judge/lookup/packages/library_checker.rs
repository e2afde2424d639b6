//! A problem's folder in the repository of Library Checker.

use super::common::{assigned, cases_in, number, set_time_limit, testlib};
use crate::judging::setup::{Check, Setup};
use crate::system::{files, terminal::MEGABYTE, Result};
use std::path::Path;

const MEMORY: u64 = 1024 * MEGABYTE;

pub fn read(folder: &Path, setup: &mut Setup) -> Result<()> {
	if !folder.join("in").is_dir() {
		return Err("its tests are not generated; run the repository's generate.py".into());
	}
	setup.cases = cases_in(vec![folder.join("in"), folder.join("out")]);
	setup.limits.bytes = Some(MEMORY);
	if let Some(seconds) = assigned(&files::read_text(&folder.join("info.toml"))?, "timelimit") {
		set_time_limit(setup, number(seconds)?)?;
	}
	let checker = testlib(&folder.join("checker.cpp"), folder.join("../../common"))?;
	setup.check = Check::Checker(checker.into());
	Ok(())
}

//! A package from Polygon. Only the few elements of its XML that matter are matched.

use super::common::{number, set_time_limit, testlib, NO_POINTS};
use crate::judging::setup::{Case, Check, Setup};
use crate::system::named_files::NamedFiles;
use crate::system::{files, Result};
use std::path::Path;

const MAX_TESTS: f64 = 100_000.0;

pub fn read(folder: &Path, setup: &mut Setup) -> Result<()> {
	let xml = &files::read_text(&folder.join("problem.xml"))?;
	let tests =
		between(xml, "<testset name=\"tests\"", "</testset>").ok_or("it has no set of tests")?;
	let field =
		|tag: &str| between(tests, &format!("<{tag}>"), "<").ok_or(format!("it has no <{tag}>"));
	set_time_limit(setup, number(field("time-limit")?)? / 1000.0)?;
	setup.limits.bytes = Some(number(field("memory-limit")?)? as u64);
	if tests.contains(" points=\"") {
		setup.notes.push(NO_POINTS.into());
	}
	let helper = |opening: &str, closing: &str| {
		let source = between(between(xml, opening, closing)?, "<source", ">");
		let path = source.and_then(|tag| attribute(tag, "path")).unwrap_or_default();
		Some(testlib(&folder.join(path), folder.join("files")))
	};
	// The main solution gives any answer that the package lacks.
	setup.brute = helper(" tag=\"main\"", "</solution>").and_then(Result::ok);
	let needs_answers = setup.brute.is_none() && !xml.contains("<interactor");

	let count = number(field("test-count")?)?.min(MAX_TESTS) as usize;
	for index in 1..=tests.matches("<test ").count().max(count) {
		let input = folder.join(numbered(field("input-path-pattern")?, index)?);
		let answer = folder.join(numbered(field("answer-path-pattern")?, index)?);
		let mut case = Case::new(&input, Some(answer).filter(|answer| answer.is_file()));
		if !input.is_file() || (needs_answers && case.answer.is_none()) {
			let remedy = "download the full package, or run doall.sh";
			case.fault = Some(format!("it is missing, or has no answer and no main solution that the judge can build; {remedy}"));
		}
		setup.cases.push(case);
	}

	let judging = between(xml, "<judging", ">").unwrap_or_default();
	let setting = |name: &str| attribute(judging, name).unwrap_or_default();
	setup.files = NamedFiles::new(setting("input-file"), setting("output-file"))?;
	if !["", "1"].contains(&setting("run-count")) || xml.contains("<asset name=\"solution\"") {
		return Err("a problem with several runs or a grader is not supported".into());
	}
	setup.interactor = helper("<interactor", "</interactor>").transpose()?;
	let checker = helper("<checker", "</checker>").ok_or("it names no checker")??;
	setup.check = Check::Checker(checker.into());
	Ok(())
}

/// Fills in a pattern such as `tests/%02d`.
fn numbered(pattern: &str, index: usize) -> Result<String> {
	let unknown = || format!("the pattern {pattern:?} is not supported");
	let (before, rest) = pattern.split_once('%').ok_or_else(unknown)?;
	let (width, after) = rest.split_once('d').ok_or_else(unknown)?;
	let width = usize::from(format!("0{width}").parse::<u8>().map_err(|_| unknown())?);
	Ok(format!("{before}{index:0width$}{after}"))
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
	between(tag, &format!(" {name}=\""), "\"")
}

fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
	let (_, rest) = text.split_once(opening)?;
	let (inside, _) = rest.split_once(closing)?;
	Some(inside)
}

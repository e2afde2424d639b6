//! `judge bench`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes};
use crate::judging::timing::Race;
use crate::problems::workloads::{Rival, READ_ONLY};
use crate::problems::{self, Problem};
use crate::system::{choose, files, Program, Result};
use crate::toolchain::{forms, places::Place, BuildError, Recipe};
use std::collections::BTreeSet;

const RUNS: Opt = opt("--runs", "N", "of each program on each workload (default 11)");
const WORKLOAD: Opt = opt("--workload", "NAME", "only this one");
const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "for one run of a program (default 60)");

pub const COMMAND: Command = Command {
	name: "bench",
	summary: "Time our submissions against other programs",
	operands: "[PROBLEM] [SOURCE | -- COMMAND...]",
	takes: Takes::Program,
	options: &[&[RUNS, WORKLOAD, TIME_LIMIT]],
	details:
		"The others are our plain path, short form and C file, idiomatic Rust, typical fast C++,\n\
		a program that only reads, and yours. Needs 250 MB in the temporary folder. Workloads:",
	list: list_workloads,
	run,
	..Command::PLAIN
};

fn list_workloads() -> String {
	let names = |problem: &Problem| Vec::from_iter(problem.workloads.iter().map(|each| each.name));
	timed().map(|problem| format!("\n  {}: {}", problem.name, names(problem).join(", "))).collect()
}

fn timed() -> impl Iterator<Item = &'static Problem> {
	problems::ALL.into_iter().filter(|problem| !problem.workloads.is_empty())
}

fn run(args: &Args) -> Result<Outcome> {
	let runs = args.number(&RUNS, 1..=10_000)?.unwrap_or(11);
	let time_limit = args.seconds(&TIME_LIMIT, 60.0)?;
	let only = args.text(&WORKLOAD);
	let mut problems: Vec<&Problem> = timed().collect();
	if !args.words.is_empty() || args.program.is_some() {
		problems = vec![choose("problem to time", args.word(0).as_deref(), timed(), |it| it.name)?];
	}
	if only.is_some() {
		let names = problems.iter().flat_map(|problem| problem.workloads).map(|each| each.name);
		choose("workload", only.as_deref(), BTreeSet::from_iter(names), |name| name)?;
	}
	let mut is_all_agreed = true;
	say!("Whole-process medians of {runs} interleaved runs; ratio is time over our time.");
	for problem in problems {
		let race = Race { problem, runners: runners(problem, args)?, runs, time_limit };
		let is_chosen = |name: &str| only.as_ref().is_none_or(|only| only == name);
		for workload in problem.workloads.iter().filter(|each| is_chosen(each.name)) {
			is_all_agreed &= race.time(workload)?;
		}
	}
	Ok(Outcome::passed_if(is_all_agreed))
}

/// Ours first. A rival whose source or compiler is missing is left out.
fn runners(problem: &Problem, args: &Args) -> Result<Vec<(&'static str, Program)>> {
	let place = Place::in_checkout(problem.name);
	let mut runners = vec![("ours", place.recipe()?.build()?)];
	let source = files::read_text(&place.source).ok();
	let plain = source.as_deref().and_then(forms::plain);
	let short = source.as_deref().map(forms::short);
	let uva = files::read_text(&place.uva_source()).ok();
	let ours = [("plain", "rs", &plain), ("short", "rs", &short), ("UVa C", "c", &uva)];
	let ours = ours.into_iter().filter_map(|(name, extension, source)| {
		Some(Rival { name, extension, source: source.as_deref()? })
	});
	for Rival { name, extension, source } in
		ours.chain(problem.rivals.iter().copied()).chain([READ_ONLY])
	{
		let file = format!("{} {name}.{extension}", problem.name);
		match Recipe::pasted(file.as_ref(), source.into()).build() {
			Err(BuildError::CannotTry(error)) => say!("{name} is left out: {error}"),
			built => runners.push((name, built?)),
		}
	}
	if let Some(program) = &args.program {
		runners.push(("yours", Recipe::of(program.clone()).build()?));
	}
	Ok(runners)
}

//! `judge bench`

use super::cli::{Args, Command, Outcome};
use crate::judging::timing::Race;
use crate::lookup::Place;
use crate::problems::workloads::{Rival, READ_ONLY};
use crate::problems::{self, Problem};
use crate::system::flags::{opt, Opt};
use crate::system::{choose, files, Program, Result};
use crate::toolchain::{forms, language::is_source, BuildError, Recipe};
use std::{collections::BTreeSet, time::Duration};

const RUNS: Opt = opt("--runs", "N", "of each program on each workload (default 11)");
const WORKLOAD: Opt = opt("--workload", "NAME", "only this one");
const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "for one run of a program (default 60)");

pub const COMMAND: Command = Command {
	name: "bench",
	summary: "Time our submissions against other programs",
	operands: "[PROBLEM] [SOURCE | -- COMMAND...]",
	takes_command: true,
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
	let runs = args.flags.number(&RUNS, 1..=10_000)?.unwrap_or(11);
	let time_limit = args.flags.seconds(&TIME_LIMIT, Duration::from_secs(60))?;
	let only = args.flags.text(&WORKLOAD);
	let (sources, names): (Vec<_>, Vec<_>) =
		args.words.iter().partition(|word| is_source(word.as_ref()));
	if let Some(extra) = names.get(1).or(sources.get(1)) {
		return Err(format!("unexpected {extra:?}; name one problem and one program"));
	}
	let yours = args.command.clone().or(sources.first().map(Program::at));
	let mut problems: Vec<&Problem> = timed().collect();
	if !names.is_empty() || yours.is_some() {
		let name = names.first().map(|name| name.to_string_lossy());
		problems = vec![choose("problem to time", name.as_deref(), timed(), |it| it.name)?];
	}
	if only.is_some() {
		let names = problems.iter().flat_map(|problem| problem.workloads).map(|each| each.name);
		choose("workload", only.as_deref(), BTreeSet::from_iter(names), |name| name)?;
	}
	let mut is_all_agreed = true;
	say!("Whole-process medians of {runs} interleaved runs; ratio is time over our time.");
	for problem in problems {
		let mut runners = runners(problem, args)?;
		if let Some(program) = &yours {
			runners.push(("yours", Recipe::of(program.clone()).build()?));
		}
		let race = Race { problem, runners, runs, time_limit };
		let is_chosen = |name: &str| only.as_ref().is_none_or(|only| only == name);
		for workload in problem.workloads.iter().filter(|each| is_chosen(each.name)) {
			is_all_agreed &= race.time(workload)?;
		}
	}
	Ok(Outcome::passed_if(is_all_agreed))
}

/// Ours first. A rival whose source or compiler is missing is left out.
fn runners(problem: &Problem, args: &Args) -> Result<Vec<(&'static str, Program)>> {
	let place = Place::submission(&args.workspace, problem.name);
	let mut runners = vec![("ours", place.recipe()?.build()?)];
	let source = place.source().and_then(files::read_text).ok();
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
		match Recipe::pasted(file.as_ref(), source).build() {
			Err(BuildError::CannotTry(error)) => say!("{name} is left out: {error}"),
			built => runners.push((name, built?)),
		}
	}
	Ok(runners)
}

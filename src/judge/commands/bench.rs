//! `judge bench`

use super::cli::{opt, Args, Command, Opt, Outcome, Takes};
use crate::judging::timing::{time_workload, Runner, Settings};
use crate::problems::{self, workloads::READ_ONLY, Problem};
use crate::system::{choose, files, Result, Scratch};
use crate::toolchain::{build, checkout, BuildError};

const RUNS: Opt = opt("--runs", "N", "of each program on each workload (default 11)");
const WORKLOAD: Opt = opt("--workload", "NAME", "only this one");
const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "for one run of a program (default 60)");

pub const COMMAND: Command = Command {
	name: "bench",
	summary: "Time our submissions against other programs",
	operands: "[PROBLEM] [SOURCE | -- COMMAND...]",
	takes: Takes::Program,
	max_words: 1,
	options: &[RUNS, WORKLOAD, TIME_LIMIT],
	details: || {
		let list = |problem: &Problem| {
			let names: Vec<&str> = problem.workloads.iter().map(|workload| workload.name).collect();
			format!("\n  {}: {}", problem.name, names.join(", "))
		};
		"The others are our plain path, an idiomatic solution, typical fast C++, the C file for UVa,\n\
		a program that only reads, and yours. Needs 250 MB in the temporary folder. Workloads:"
			.to_string() + &timed().map(list).collect::<String>()
	},
	run,
};

fn timed() -> impl Iterator<Item = &'static Problem> {
	problems::ALL.into_iter().filter(|problem| !problem.workloads.is_empty())
}

fn run(args: &Args) -> Result<Outcome> {
	let settings = Settings {
		runs: args.number(&RUNS, 1..=10_000)?.unwrap_or(11),
		time_limit: args.seconds(&TIME_LIMIT, 60.0)?,
	};
	let mut problems: Vec<&Problem> = timed().collect();
	if !args.words.is_empty() || args.program.is_some() {
		problems =
			vec![choose("problem to time", args.word(0).as_deref(), problems, |each| each.name)?];
	}
	let only = args.value(&WORKLOAD).map(|name| name.to_string_lossy());
	if only.is_some() {
		let names = problems.iter().flat_map(|problem| problem.workloads).map(|each| each.name);
		choose(
			"workload",
			only.as_deref(),
			std::collections::BTreeSet::from_iter(names),
			|name| name,
		)?;
	}
	let (scratch, mut is_all_agreed) = (Scratch::new()?, true);
	say!(
		"Whole-process medians of {} interleaved runs; ratio is time over our time.",
		settings.runs
	);
	for problem in problems {
		let (runners, input) = (runners(problem, args)?, scratch.path().join("input"));
		let is_chosen = |name: &str| only.as_ref().is_none_or(|only| only == name);
		for workload in problem.workloads.iter().filter(|each| is_chosen(each.name)) {
			is_all_agreed &= time_workload(problem, workload, &runners, &input, &settings)?;
		}
	}
	Ok(Outcome::passed_if(is_all_agreed))
}

/// Ours first. A rival whose source or compiler is missing is left out.
fn runners(problem: &Problem, args: &Args) -> Result<Vec<Runner>> {
	let runner = |name, program| Runner { name, program, is_solution: name != READ_ONLY.0 };
	let mut runners = vec![runner("ours", build::submission(problem.name)?)];
	let plain =
		checkout::read_source(problem.name).ok().and_then(|text| build::without_vectors(&text));
	let uva = files::read_text(&checkout::uva_source(problem.name)).ok();
	let ours = [("plain", "rs", plain), ("UVa C", "c", uva)];
	let ours = ours
		.iter()
		.filter_map(|(name, extension, text)| Some((*name, *extension, text.as_deref()?)));
	for (name, extension, text) in ours.chain(problem.rivals.iter().copied()).chain([READ_ONLY]) {
		match build::alone(&format!("{} {name}.{extension}", problem.name), text, &[]) {
			Err(BuildError::CannotTry(error)) => say!("{name} is left out: {error}"),
			built => runners.push(runner(name, built?)),
		}
	}
	let yours = args.program.as_ref().map(build::runnable).transpose()?;
	runners.extend(yours.map(|program| runner("yours", program)));
	Ok(runners)
}

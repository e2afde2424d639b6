//! `judge bench`

use super::cli::{Args, Command, Outcome};
use crate::judging::timing::Race;
use crate::lookup::Problem;
use crate::problems::workloads::{Bench, Rival, Workload, READ_ONLY};
use crate::problems::{template, BENCHES};
use crate::system::flags::{opt, Opt};
use crate::system::{choose, files, Program, Result};
use crate::toolchain::{forms, language::is_source, BuildError, Recipe};
use std::{collections::BTreeSet, time::Duration};

const RUNS: Opt = opt("--runs", "N", "of each program on each workload (default 11)");
const WORKLOAD: Opt = opt("--workload", "NAME", "only this one");
const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "for one run of a program (default 60)");

pub const COMMAND: Command = Command {
	name: "bench",
	summary: "Time our submissions and the template against other programs",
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
	let names = |bench: &Bench| Vec::from_iter(bench.workloads.iter().map(|each| each.name));
	BENCHES.map(|bench| format!("\n  {}: {}", bench.name, names(bench).join(", "))).concat()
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
	let mut benches = BENCHES.to_vec();
	if !names.is_empty() || yours.is_some() {
		let name = names.first().map(|name| name.to_string_lossy());
		benches = vec![choose("problem to time", name.as_deref(), BENCHES, |it| it.name)?];
	}
	let is_chosen = |workload: &&Workload| only.as_ref().is_none_or(|only| only == workload.name);
	if only.is_some() {
		let names = benches.iter().flat_map(|bench| bench.workloads).map(|each| each.name);
		choose("workload", only.as_deref(), BTreeSet::from_iter(names), |name| name)?;
		benches.retain(|bench| bench.workloads.iter().any(|each| is_chosen(&each)));
	}
	let mut is_all_agreed = true;
	say!("Whole-process medians of {runs} interleaved runs; ratio is time over our time.");
	for bench in benches {
		let mut runners = runners(bench, args)?;
		if let Some(program) = &yours {
			runners.push(("yours", Recipe::of(program.clone()).build()?));
		}
		let race = Race { bench, runners, runs, time_limit };
		for workload in bench.workloads.iter().filter(is_chosen) {
			is_all_agreed &= race.time(workload)?;
		}
	}
	Ok(Outcome::passed_if(is_all_agreed))
}

/// Ours first. A rival whose source or compiler is missing is left out.
fn runners(bench: &Bench, args: &Args) -> Result<Vec<(&'static str, Program)>> {
	let problem = Problem::submission(&args.workspace, bench.name);
	let (ours, forms) = if bench.name == template::BENCH.name {
		let with_println = template::program("println!(\"{}\", ");
		let ours = Recipe::pasted("template.rs".as_ref(), template::program("out!("));
		(ours, vec![("println", "rs", Some(with_println))])
	} else {
		let source = problem.source().and_then(files::read_text).ok();
		let forms = vec![
			("plain", "rs", source.as_deref().and_then(forms::plain)),
			("short", "rs", source.as_deref().map(forms::short)),
			("UVa C", "c", files::read_text(&problem.other_form("uva", "c")).ok()),
		];
		(problem.recipe()?.with_library()?, forms)
	};
	let mut runners = vec![("ours", ours.build()?)];
	let forms = forms.iter().filter_map(|(name, extension, source)| {
		Some(Rival { name, extension, source: source.as_deref()? })
	});
	for Rival { name, extension, source } in
		forms.chain(bench.rivals.iter().copied()).chain([READ_ONLY])
	{
		let file = format!("{} {name}.{extension}", bench.name);
		match Recipe::pasted(file.as_ref(), source).build() {
			Err(BuildError::CannotTry(error)) => say!("{name} is left out: {error}"),
			built => runners.push((name, built?)),
		}
	}
	Ok(runners)
}

//! `judge bench`

use super::cli::{Args, Command, Outcome};
use crate::build::language::{is_source, Language, RUST};
use crate::build::{Aim, BuildError, OneFile, Recipe};
use crate::judging::timing::Race;
use crate::lookup::Problem;
use crate::paste::{self, forms};
use crate::problems::workloads::{Bench, Rival, Workload, READ_ONLY};
use crate::problems::{io_speed, BENCHES};
use crate::starting::{FULL, SIMPLE};
use crate::system::flags::{opt, Opt};
use crate::system::{choose, files, Program, Result};
use std::collections::BTreeSet;

const OURS: &str = "ours";
const RUNS: Opt = opt("--runs", "N", "of each program on each workload").or("11");
const WORKLOAD: Opt = opt("--workload", "NAME", "only this one");
const TIME_LIMIT: Opt = opt("--time-limit", "SECONDS", "for one run of a program").or("60");

pub const COMMAND: Command = Command {
	name: "bench",
	summary: "Time our submissions and the template against other programs",
	operands: "[PROBLEM] [SOURCE | -- COMMAND...]",
	takes_command: true,
	options: &[&[RUNS, WORKLOAD, TIME_LIMIT]],
	details:
		"The others are our other forms and the simple template, idiomatic Rust, typical fast C++,\n\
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
	let runs = args.flags.setting(&RUNS, 1..=10_000)?;
	let time_limit = args.flags.seconds(&TIME_LIMIT)?;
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
		let mut race = Race { bench, runners: Vec::new(), runs, time_limit };
		let recipes = recipes(bench, args)?;
		for (name, recipe) in &recipes {
			match recipe.build() {
				Err(BuildError::CannotTry(error)) if *name != OURS => {
					say!("{name} is left out: {error}")
				}
				built => race.runners.push((name, built?)),
			}
		}
		if let Some(program) = &yours {
			let recipe = Recipe::of(program.clone()).settled(&Aim::Local)?;
			race.runners.push(("yours", paste::to_run(recipe)?.build_helper()?));
		}
		for workload in bench.workloads.iter().filter(is_chosen) {
			is_all_agreed &= if workload.name == io_speed::COMPILING.name {
				Race { runners: compilers(&recipes)?, ..race }.time(workload)?
			} else {
				race.time(workload)?
			};
		}
	}
	Ok(Outcome::passed_if(is_all_agreed))
}

/// The programs to time, ours first. A rival whose source is missing is left out.
fn recipes(bench: &Bench, args: &Args) -> Result<Vec<(&'static str, Recipe)>> {
	let problem = Problem::submission(&args.workspace, bench.name);
	let (ours, forms) = if bench.name == io_speed::BENCH.name {
		let forms = vec![
			("println", "rs", Some(io_speed::program(FULL, "println!(\"{}\", ", "numbers"))),
			("simple", "rs", Some(io_speed::program(SIMPLE, "out!(", "console::spaced(&numbers)"))),
		];
		let text = io_speed::program(FULL, "out!(", "numbers");
		(Recipe::Text(OneFile::alone("template.rs".as_ref(), &RUST, text)), forms)
	} else {
		let source = problem.source().and_then(files::read_text).ok();
		let forms = vec![
			("plain", "rs", source.as_deref().and_then(forms::plain)),
			("short", "rs", source.as_deref().map(forms::short)),
			("UVa C", "c", files::read_text(&problem.other_form("uva", "c")).ok()),
		];
		(paste::to_run(problem.recipe()?.settled(&Aim::Local)?)?, forms)
	};
	let forms = forms.iter().filter_map(|(name, extension, source)| {
		Some(Rival { name, extension, source: source.as_deref()? })
	});
	let mut recipes = vec![(OURS, ours)];
	for rival in forms.chain(bench.rivals.iter().copied()).chain([READ_ONLY]) {
		let file = format!("{} {}.{}", bench.name, rival.name, rival.extension);
		let language = Language::of(file.as_ref()).unwrap_or(&RUST);
		recipes.push((
			rival.name,
			Recipe::Text(OneFile::alone(file.as_ref(), language, rival.source)),
		));
	}
	Ok(recipes)
}

fn compilers(recipes: &[(&'static str, Recipe)]) -> Result<Vec<(&'static str, Program)>> {
	let mut compilers = Vec::new();
	for (name, recipe) in recipes {
		match recipe {
			Recipe::Text(file) if *file.source.language == RUST => {
				compilers.push((*name, file.compiler()?))
			}
			_ => {}
		}
	}
	Ok(compilers)
}

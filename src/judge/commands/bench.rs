//! `judge bench`

use super::cli::{self, Args, Command, Opt, Outcome};
use crate::judging::timing::{time_workload, Runner, Settings};
use crate::problems::{self, workloads::READ_ONLY, Problem};
use crate::system::error::{self, Result};
use crate::system::leftovers::Scratch;
use crate::toolchain::{build, checkout};

const RUNS: Opt =
	Opt { name: "--runs", value: Some("N"), help: "of each program on each workload (default 11)" };
const WORKLOAD: Opt = Opt { name: "--workload", value: Some("NAME"), help: "only this one" };
const TIME_LIMIT: Opt = Opt { help: "for one run of a program (default 60)", ..cli::TIME_LIMIT };

pub const COMMAND: Command = Command {
	name: "bench",
	summary: "Time our submissions against other programs",
	operands: "[PROBLEM] [-- COMMAND...]",
	takes_program: true,
	max_words: 1,
	options: &[RUNS, WORKLOAD, TIME_LIMIT],
	details: || {
		let list = |problem: &Problem| {
			let names: Vec<&str> = problem.workloads.iter().map(|workload| workload.name).collect();
			format!("\n  {}: {}", problem.name, names.join(", "))
		};
		"The others are an idiomatic solution, a program that only reads, and your COMMAND.\n\
         Needs rustc, and 250 MB in the temporary folder. Workloads:"
			.to_string()
			+ &timed().map(list).collect::<String>()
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
	let problems: Vec<&Problem> = match (args.word(0), &args.program) {
		(None, None) => timed().collect(),
		(name, _) => {
			vec![error::choose("problem to time", name.as_deref(), timed(), |problem| {
				problem.name
			})?]
		}
	};
	let only = args.value(&WORKLOAD).map(|name| name.to_string_lossy());
	if only.is_some() {
		let names =
			problems.iter().flat_map(|problem| problem.workloads).map(|workload| workload.name);
		error::choose(
			"workload",
			only.as_deref(),
			std::collections::BTreeSet::from_iter(names),
			|name| name,
		)?;
	}

	let scratch = Scratch::new()?;
	let input = scratch.path().join("input");
	let read_only = build::rust("read_only", READ_ONLY, &scratch)?;
	let mut is_all_agreed = true;
	say!(
		"Whole-process medians of {} interleaved runs; ratio is time over our time.",
		settings.runs
	);
	for problem in problems {
		let mut runners = vec![
			Runner {
				name: "ours",
				program: checkout::program_for(problem.name, None)?,
				is_solution: true,
			},
			Runner {
				name: "idiomatic",
				program: build::rust("idiomatic", problem.rivals[0].2, &scratch)?,
				is_solution: true,
			},
			Runner { name: "read only", program: read_only.clone(), is_solution: false },
		];
		runners.extend(args.program.clone().map(|program| Runner {
			name: "yours",
			program,
			is_solution: true,
		}));
		for workload in problem
			.workloads
			.iter()
			.filter(|each| only.as_ref().is_none_or(|name| name == each.name))
		{
			is_all_agreed &= time_workload(problem, workload, &runners, &input, &settings)?;
		}
	}
	Ok(Outcome::passed_if(is_all_agreed))
}

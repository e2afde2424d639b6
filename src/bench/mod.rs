//! `judge bench`

mod workloads;

use crate::cli::{self, Args, Command, Opt, Outcome};
use crate::process::{self, Input, Output, Program, Run, Scratch};
use crate::rng::Rng;
use crate::terminal::{self, Progress};
use crate::{project, rustc, verdict, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;
use workloads::{Suite, Workload, SUITES};

const RUNS: Opt =
	Opt { name: "--runs", value: "N", help: "of each program on each workload (default 11)" };
const WORKLOAD: Opt = Opt { name: "--workload", value: "NAME", help: "only this one" };
const TIME_LIMIT: Opt = Opt { help: "for one run of a program (default 60)", ..cli::TIME_LIMIT };

pub const COMMAND: Command = Command {
	name: "bench",
	summary: "Time our submissions against other programs",
	operands: "[PROBLEM] [-- COMMAND...]",
	max_words: 1,
	options: &[RUNS, WORKLOAD, TIME_LIMIT],
	details: || {
		let list = |suite: &Suite| {
			let names: Vec<&str> = suite.workloads.iter().map(|workload| workload.name).collect();
			format!("\n  {}: {}", suite.problem, names.join(", "))
		};
		"The others are an idiomatic solution, a program that only reads, and your COMMAND.\n\
         Needs rustc, and 250 MB in the temporary folder. Workloads:"
			.to_string()
			+ &SUITES.iter().map(list).collect::<String>()
	},
	run,
};

const READ_ONLY: &str = include_str!("rivals/read_only.rs");
/// Several times the longest answer of any workload.
const MAX_OUTPUT: usize = 512 << 20;

struct Runner {
	name: &'static str,
	program: Program,
	is_solution: bool,
}

struct Settings {
	runs: usize,
	time_limit: Duration,
}

fn run(args: &Args) -> Result<Outcome> {
	let settings = Settings {
		runs: args.number(&RUNS, 1..=10_000)?.unwrap_or(11),
		time_limit: args.seconds(&TIME_LIMIT, 60.0)?,
	};
	let suites: Vec<&Suite> = match (args.word(0), &args.program) {
		(None, None) => SUITES.iter().collect(),
		(name, _) => {
			vec![cli::choose("problem to time", name.as_deref(), &SUITES, |suite| suite.problem)?]
		}
	};
	let only = args.value(&WORKLOAD).map(|name| name.to_string_lossy());
	if only.is_some() {
		let names = suites.iter().flat_map(|suite| suite.workloads).map(|workload| workload.name);
		cli::choose(
			"workload",
			only.as_deref(),
			std::collections::BTreeSet::from_iter(names),
			|name| name,
		)?;
	}

	let scratch = Scratch::new()?;
	let input = scratch.path().join("input");
	let read_only = rustc::build("read_only", READ_ONLY, &scratch)??;
	let mut is_all_agreed = true;
	say!(
		"Whole-process medians of {} interleaved runs; ratio is time over our time.",
		settings.runs
	);
	for suite in suites {
		let mut runners = vec![
			Runner {
				name: "ours",
				program: project::program_for(suite.problem, None)?,
				is_solution: true,
			},
			Runner {
				name: "idiomatic",
				program: rustc::build("idiomatic", suite.idiomatic, &scratch)??,
				is_solution: true,
			},
			Runner { name: "read only", program: read_only.clone(), is_solution: false },
		];
		runners.extend(args.program.clone().map(|program| Runner {
			name: "yours",
			program,
			is_solution: true,
		}));
		for workload in
			suite.workloads.iter().filter(|each| only.as_ref().is_none_or(|name| name == each.name))
		{
			is_all_agreed &= time_workload(suite, workload, &runners, &input, &settings)?;
		}
	}
	Ok(Outcome::passed_if(is_all_agreed))
}

/// Prints one table. A program that fails or disagrees is named and left out of it.
fn time_workload(
	suite: &Suite,
	workload: &Workload,
	runners: &[Runner],
	input: &Path,
	settings: &Settings,
) -> Result<bool> {
	let progress = Progress(format!("{} {}", suite.problem, workload.name));
	progress.show(0.0);
	let bytes = workload.write(suite.problem, input)?;
	let run_once = |runner: &Runner, output: Output| {
		process::run(runner.program.command(), Input::File(input), output, settings.time_limit)
	};

	let mut faults: Vec<Option<String>> = Vec::new();
	let mut our_answer = None;
	for runner in runners {
		let run = run_once(runner, Output::UpTo(MAX_OUTPUT))?;
		let answer = fingerprint(&run.stdout);
		let disagrees = runner.is_solution && *our_answer.get_or_insert(answer) != answer;
		faults.push(run.fault().or(disagrees.then(|| "disagrees with ours".into())));
	}

	// A new order each round, since a program inherits the caches that the one before it left.
	let mut runs: Vec<Vec<Run>> = runners.iter().map(|_| Vec::new()).collect();
	let mut order: Vec<usize> = (0..runners.len()).collect();
	for round in 0..settings.runs {
		progress.show(round as f64 / settings.runs as f64);
		Rng::new(round as u64, 0).shuffle(&mut order);
		for &index in &order {
			if faults[index].is_none() {
				let run = run_once(&runners[index], Output::Discarded)?;
				faults[index] = run.fault();
				runs[index].push(run);
			}
		}
	}
	drop(progress);

	say!(
		"\n{} {}: {} ({})",
		suite.problem,
		workload.name,
		workload.about,
		terminal::megabytes(Some(bytes))
	);
	say!("  {:<10}{:>11}{:>8}{:>11}{:>8}", "program", "time", "MB/s", "memory", "ratio");
	for ((runner, own_runs), fault) in runners.iter().zip(&runs).zip(&faults) {
		if let Some(fault) = fault {
			say!("  {:<10} {fault}", runner.name);
			continue;
		}
		let seconds = median_seconds(own_runs);
		let memory = terminal::megabytes(own_runs.iter().filter_map(|run| run.peak_bytes).max());
		let (speed, ratio) = (bytes as f64 / 1e6 / seconds, seconds / median_seconds(&runs[0]));
		say!("  {:<10}{:>8.2} ms{speed:>8.0}{memory:>11}{ratio:>8.2}", runner.name, seconds * 1e3);
	}
	Ok(faults.iter().all(Option::is_none))
}

/// Ignores layout, which is for `judge test` to check: magic squares have two.
fn fingerprint(output: &[u8]) -> u64 {
	let mut hasher = DefaultHasher::new();
	verdict::words(output).for_each(|word| word.hash(&mut hasher));
	hasher.finish()
}

fn median_seconds(runs: &[Run]) -> f64 {
	let mut times: Vec<Duration> = runs.iter().map(|run| run.time).collect();
	times.sort();
	times.get(times.len() / 2).map_or(f64::NAN, Duration::as_secs_f64)
}

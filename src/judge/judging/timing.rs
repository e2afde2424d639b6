//! Times programs against each other.

use super::compare;
use crate::problems::{workloads::Workload, Problem};
use crate::system::{process, terminal, Input, Output, Program, Progress, Result, Rng, Run};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

/// Several times the longest answer of any workload.
const MAX_OUTPUT: usize = 512 << 20;

pub struct Runner {
	pub name: &'static str,
	pub program: Program,
	pub is_solution: bool,
}

pub struct Settings {
	pub runs: usize,
	pub time_limit: Duration,
}

/// Prints one table. A program that fails or disagrees is named and left out of it.
pub fn time_workload(
	problem: &Problem,
	workload: &Workload,
	runners: &[Runner],
	input: &Path,
	settings: &Settings,
) -> Result<bool> {
	let progress = Progress(format!("{} {}", problem.name, workload.name));
	progress.show(0.0);
	let bytes = workload.write(problem, input)?;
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
		problem.name,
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
	compare::words(output).for_each(|word| word.hash(&mut hasher));
	hasher.finish()
}

fn median_seconds(runs: &[Run]) -> f64 {
	let mut times: Vec<Duration> = runs.iter().map(|run| run.time).collect();
	times.sort();
	times.get(times.len() / 2).map_or(f64::NAN, Duration::as_secs_f64)
}

//! Times programs against each other.

use super::compare;
use crate::problems::workloads::{Workload, READ_ONLY};
use crate::problems::Problem;
use crate::system::{terminal, Input, Output, Program, Progress, Result, Rng, Run, Scratch};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

/// Several times the longest answer of any workload.
const MAX_OUTPUT: usize = 512 << 20;

pub struct Race {
	pub problem: &'static Problem,
	/// By name, ours first.
	pub runners: Vec<(&'static str, Program)>,
	pub runs: usize,
	pub time_limit: Duration,
}

impl Race {
	/// Prints one table. A program that fails or disagrees is named and left out of it.
	pub fn time(&self, Workload(name, about, source): &Workload) -> Result<bool> {
		let title = format!("{} {name}", self.problem.name);
		let (scratch, progress) = (Scratch::new()?, Progress(title.clone()));
		let input = scratch.path().join("input");
		let bytes = source.write(self.problem, &input)?;
		let run =
			|program: &Program, output| program.run(Input::File(&input), output, self.time_limit);

		let (mut faults, mut our_answer): (Vec<Option<String>>, _) = (Vec::new(), None);
		for (name, program) in &self.runners {
			let run = run(program, Output::UpTo(MAX_OUTPUT))?;
			let answer = fingerprint(&run.stdout);
			let disagrees = *name != READ_ONLY.0 && *our_answer.get_or_insert(answer) != answer;
			faults.push(run.fault().or(disagrees.then(|| "disagrees with ours".into())));
		}

		// A new order each round, since a program inherits the caches that the one before it left.
		let mut runs: Vec<Vec<Run>> = faults.iter().map(|_| Vec::new()).collect();
		let mut order: Vec<usize> = (0..faults.len()).filter(|&at| faults[at].is_none()).collect();
		for round in 0..self.runs {
			progress.show(round as f64 / self.runs as f64);
			Rng::new(round as u64, 0).shuffle(&mut order);
			for &index in &order {
				runs[index].push(run(&self.runners[index].1, Output::Discarded)?);
				faults[index] = faults[index].take().or(runs[index][round].fault());
			}
			order.retain(|&index| faults[index].is_none());
		}
		drop(progress);

		say!("\n{title}: {about} ({})", terminal::megabytes(Some(bytes)));
		say!("  {:<10}{:>11}{:>8}{:>11}{:>8}", "program", "time", "MB/s", "memory", "ratio");
		for (((name, _), own), fault) in self.runners.iter().zip(&runs).zip(&faults) {
			let (time, peak) = (median_ms(own), own.iter().filter_map(|run| run.peak_bytes).max());
			let (speed, memory) = (bytes as f64 / 1e3 / time, terminal::megabytes(peak));
			let ratio = time / median_ms(&runs[0]);
			let row = format!("{time:>8.2} ms{speed:>8.0}{memory:>11}{ratio:>8.2}");
			say!("  {name:<10}{}", fault.as_ref().map_or(row, |fault| format!(" {fault}")));
		}
		Ok(faults.iter().all(Option::is_none))
	}
}

/// Ignores layout, which is for `judge test` to check: magic squares have two.
fn fingerprint(output: &[u8]) -> u64 {
	let mut hasher = DefaultHasher::new();
	compare::words(output).for_each(|word| word.hash(&mut hasher));
	hasher.finish()
}

fn median_ms(runs: &[Run]) -> f64 {
	let mut times: Vec<Duration> = runs.iter().map(|run| run.time).collect();
	times.sort();
	times.get(times.len() / 2).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}

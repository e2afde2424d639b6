//! Times programs against each other.

use super::compare::Comparison;
use crate::problems::workloads::{Bench, Workload, READ_ONLY};
use crate::system::{terminal, Input, Output, Program, Progress, Result, Rng, Run, Scratch};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

/// A bound on the output, at several times the longest answer of any workload.
const MAX_OUTPUT: usize = 512 << 20;

pub struct Race {
	pub bench: &'static Bench,
	/// The programs by name, ours first.
	pub runners: Vec<(&'static str, Program)>,
	pub runs: usize,
	pub time_limit: Duration,
}

/// One program's part in a race.
struct Entry<'a> {
	name: &'static str,
	program: &'a Program,
	runs: Vec<Run>,
	fault: Option<String>,
}

impl Race {
	/// Prints one table. A program that fails or disagrees is named and left out of it.
	pub fn time(&self, workload: &Workload) -> Result<bool> {
		let title = format!("{} {}", self.bench.name, workload.name);
		let progress = Progress(title.clone());
		let scratch = Scratch::new()?;
		let input = scratch.path().join("input");
		let bytes = workload.source.write(self.bench.generate, &input)?;
		let run =
			|program: &Program, output| program.run(Input::File(&input), output, self.time_limit);

		let mut entries: Vec<Entry> = Vec::new();
		let mut our_answer = None;
		for (name, program) in &self.runners {
			let run = run(program, Output::UpTo(MAX_OUTPUT))?;
			let answer = fingerprint(&run.stdout);
			let mut fault = run.fault();
			if *name != READ_ONLY.name && *our_answer.get_or_insert(answer) != answer {
				fault.get_or_insert("disagrees with ours".into());
			}
			entries.push(Entry { name, program, runs: Vec::new(), fault });
		}

		for round in 0..self.runs {
			progress.show(round as f64 / self.runs as f64);
			// A new order each round, since a program inherits the caches that the one before it left.
			let mut order: Vec<&mut Entry> =
				entries.iter_mut().filter(|entry| entry.fault.is_none()).collect();
			Rng::new(round as u64, 0).shuffle(&mut order);
			for entry in order {
				let run = run(entry.program, Output::Discarded)?;
				entry.fault = run.fault();
				entry.runs.push(run);
			}
		}
		drop(progress);

		say!("\n{title}: {} ({:.1} MB)", workload.about, bytes as f64 / 1e6);
		say!("  {:<10}{:>11}{:>8}{:>11}{:>8}", "program", "time", "MB/s", "memory", "ratio");
		for Entry { name, runs, fault, .. } in &entries {
			let time = median_ms(runs);
			let speed = bytes as f64 / 1e3 / time;
			let memory = terminal::memory(runs.iter().filter_map(|run| run.peak_bytes).max());
			let ratio = time / median_ms(&entries[0].runs);
			match fault {
				Some(fault) => say!("  {name:<10} {fault}"),
				None => say!("  {name:<10}{time:>8.2} ms{speed:>8.0}{memory:>11}{ratio:>8.2}"),
			}
		}
		Ok(entries.iter().all(|entry| entry.fault.is_none()))
	}
}

/// A hash of an output's words. Its layout is for `judge test` to check, and magic squares have
/// two.
fn fingerprint(output: &[u8]) -> u64 {
	let mut hasher = DefaultHasher::new();
	for word in Comparison::tokens().words(output) {
		word.hash(&mut hasher);
	}
	hasher.finish()
}

fn median_ms(runs: &[Run]) -> f64 {
	let mut times: Vec<Duration> = runs.iter().map(|run| run.time).collect();
	times.sort();
	times.get(times.len() / 2).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}

//! Many games on all cores, and 95% intervals for what they show.

use crate::terminal::Progress;
use crate::Result;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{fmt, thread};

/// `job(0)`, `job(1)` and so on, in order. The first error stops the rest.
pub fn in_parallel<T: Send>(
	label: &str,
	count: usize,
	job: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
	let (next, job) = (&AtomicUsize::new(0), &job);
	let progress = Progress(label.to_string());
	thread::scope(|scope| {
		let (sender, finished) = mpsc::channel();
		for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
			let sender = sender.clone();
			scope.spawn(move || loop {
				let index = next.fetch_add(1, Ordering::Relaxed);
				if index >= count || sender.send((index, job(index))).is_err() {
					return;
				}
			});
		}
		drop(sender);
		let mut results = Vec::new();
		for (index, result) in finished {
			results.push((index, result?));
			if results.len() % count.div_ceil(100) == 0 {
				progress.show(results.len() as f64 / count as f64);
			}
		}
		results.sort_by_key(|&(index, _)| index);
		Ok(results.into_iter().map(|(_, result)| result).collect())
	})
}

/// Standard errors in a 95% interval.
const Z: f64 = 1.96;

pub struct Mean {
	pub value: f64,
	/// Half of the interval; not a number if there are fewer than two samples.
	margin: f64,
}

impl Mean {
	pub fn of(samples: impl IntoIterator<Item = f64>) -> Mean {
		let samples: Vec<f64> = samples.into_iter().collect();
		let count = samples.len() as f64;
		let value = samples.iter().sum::<f64>() / count;
		let variance =
			samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
		Mean { value, margin: Z * (variance / count).sqrt() }
	}
}

impl fmt::Display for Mean {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		out.pad(&match (self.value, self.margin) {
			(value, _) if value.is_nan() => "-".into(),
			(value, margin) if margin.is_nan() => format!("{value:.2}"),
			(value, margin) => format!("{value:.2} ±{margin:.2}"),
		})
	}
}

/// Wilson's interval, which stays honest near 0 and 1.
pub fn rate_interval(rate: f64, trials: usize) -> (f64, f64) {
	let pull = Z * Z / trials as f64;
	let centre = (rate + pull / 2.0) / (1.0 + pull);
	let margin = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
	((centre - margin).max(0.0), (centre + margin).min(1.0))
}

#[cfg(test)]
mod tests {
	use super::*;

	#[test]
	fn intervals_match_the_formulas() {
		assert_eq!(Mean::of([1.0, 2.0, 3.0, 6.0]).to_string(), "3.00 ±2.12");
		assert_eq!(Mean::of([]).to_string(), "-");
		let rounded = |(low, high): (f64, f64)| format!("{low:.3} {high:.3}");
		assert_eq!(rounded(rate_interval(0.5, 100)), "0.404 0.596");
		assert_eq!(rounded(rate_interval(1.0, 10)), "0.722 1.000");
	}
}

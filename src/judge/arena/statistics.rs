//! 95% intervals for what many games show.

use std::fmt;

/// The number of standard errors in a 95% interval.
const Z: f64 = 1.96;

pub struct Mean {
	pub value: f64,
	/// Half of the interval; not a number if there are fewer than two groups.
	margin: f64,
}

impl Mean {
	pub fn of(samples: impl IntoIterator<Item = f64>) -> Mean {
		Mean::of_groups(samples.into_iter().map(|sample| vec![sample]).collect())
	}

	/// The mean of groups of samples. The samples of a group may depend on each other, as games
	/// with the same fleet do.
	pub fn of_groups(mut groups: Vec<Vec<f64>>) -> Mean {
		groups.retain(|group| !group.is_empty());
		let count = groups.iter().flatten().count() as f64;
		let value = groups.iter().flatten().sum::<f64>() / count;
		let deviation = |group: &Vec<f64>| group.iter().map(|sample| sample - value).sum::<f64>();
		let squares: f64 = groups.iter().map(|group| deviation(group).powi(2)).sum();
		let groups = groups.len() as f64;
		let margin = if groups < 2.0 {
			f64::NAN
		} else {
			Z * (squares * groups / (groups - 1.0)).sqrt() / count
		};
		Mean { value, margin }
	}

	/// The mean of a value that one estimate puts too low, and another too high. Its interval
	/// covers both of theirs.
	pub fn between(low: Mean, high: Mean) -> Mean {
		let least = low.value - low.margin;
		let most = high.value + high.margin;
		Mean { value: (least + most) / 2.0, margin: (most - least) / 2.0 }
	}

	/// How many independent trials would give a rate this margin.
	pub fn effective_trials(&self) -> f64 {
		self.value * (1.0 - self.value) * (Z / self.margin).powi(2)
	}
}

impl fmt::Display for Mean {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		out.pad(&match (self.value, self.margin) {
			(value, _) if value.is_nan() => "-".into(),
			(value, margin) if margin.is_nan() => format!("{value:.2} ±?"),
			(value, margin) => format!("{value:.2} ±{margin:.2}"),
		})
	}
}

/// Wilson's interval, which stays honest near 0 and 1.
pub fn rate_interval(rate: f64, trials: f64) -> (f64, f64) {
	let pull = Z * Z / trials;
	let centre = (rate + pull / 2.0) / (1.0 + pull);
	let margin = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
	((centre - margin).max(0.0), (centre + margin).min(1.0))
}

#[cfg(test)]
#[path = "../../../tests/unit/statistics.rs"]
mod tests;

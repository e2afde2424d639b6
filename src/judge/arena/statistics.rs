//! 95% intervals for what many games show.

use std::fmt;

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
#[path = "../../../tests/unit/statistics.rs"]
mod tests;

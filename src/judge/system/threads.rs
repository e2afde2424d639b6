//! Many jobs on all cores, and locks that outlive a panic.

use super::error::Result;
use super::terminal::Progress;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{mpsc, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Returns the results of `job(0)`, `job(1)` and so on, in order. The first error stops the rest.
pub fn in_parallel<T: Send>(
	label: &str,
	count: usize,
	job: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
	let next = &AtomicUsize::new(0);
	let job = &job;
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

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
	mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! What Linux shows of running processes in `/proc`. Other systems show nothing.

use std::{fs, path::Path, thread, time::Duration};

/// How often to look at a process that is loading a program. The looks are a millisecond apart.
const MAX_LOOKS: usize = 500;

fn read(file: impl AsRef<Path>) -> String {
	String::from_utf8_lossy(&fs::read(Path::new("/proc").join(file)).unwrap_or_default()).into()
}

/// The processes, or the threads of one.
fn numbers_in(folder: &str) -> Vec<i32> {
	let entries = fs::read_dir(Path::new("/proc").join(folder)).into_iter().flatten().flatten();
	entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// The processes that may have started no earlier than `first`.
pub fn started_since(first: i32) -> Vec<i32> {
	let mut processes = numbers_in("");
	let latest = read("loadavg").split_whitespace().last().and_then(|word| word.parse().ok());
	processes.retain(|&pid| may_follow(pid, first, latest));
	processes
}

/// Whether a process may have started after `first`. Numbers are given out in rising order, until
/// they run out and start again.
fn may_follow(pid: i32, first: i32, latest: Option<i32>) -> bool {
	pid >= first || latest.is_none_or(|latest| latest < first)
}

/// Whether a process has `mark` in its environment. While a process loads a program, its
/// environment shows as empty or cut short. So the answer is no only if two looks agree, with no
/// loading between them.
pub fn has_in_environment(pid: i32, mark: &str) -> bool {
	let mut last_look = None;
	for _ in 0..MAX_LOOKS {
		let environment = read(format!("{pid}/environ"));
		if environment.contains(mark) {
			return true;
		} else if last_look.as_ref() == Some(&environment) {
			return false;
		}
		let is_loading = figure(&format!("{pid}/status"), "VmExe:") == Some(0);
		if is_loading {
			thread::sleep(Duration::from_millis(1));
		}
		last_look = if is_loading { None } else { Some(environment) };
	}
	false
}

/// One figure of a process's memory, or 0.
pub fn bytes(file: &str, field: &str) -> u64 {
	figure(file, field).unwrap_or(0) * 1024
}

fn figure(file: &str, field: &str) -> Option<u64> {
	read(file).split_whitespace().skip_while(|&word| word != field).nth(1)?.parse().ok()
}

/// The highest peak of any of the processes; or what they now hold together, if that passes `most`.
pub fn peak_bytes(processes: &[i32], most: Option<u64>) -> u64 {
	let each = |file: &str, field: &str| -> Vec<u64> {
		processes.iter().map(|pid| bytes(&format!("{pid}/{file}"), field)).collect()
	};
	let peaks = each("status", "VmHWM:");
	let highest = peaks.iter().copied().max().unwrap_or(0);
	if most.is_none_or(|most| highest > most || peaks.iter().sum::<u64>() <= most) {
		return highest;
	}
	// This figure counts a shared page once, but takes far longer to get.
	highest.max(each("smaps_rollup", "Pss:").iter().sum())
}

/// Whether a thread of these processes computes or sleeps for a set time, or else one waits on a
/// pipe.
pub fn is_busy(processes: &[i32]) -> Option<bool> {
	let mut answer = None;
	for pid in processes {
		for thread in numbers_in(&format!("{pid}/task")) {
			let waits_in = read(format!("{pid}/task/{thread}/wchan"));
			let status = read(format!("{pid}/task/{thread}/status"));
			if status.contains("State:\tR") || waits_in.contains("nanosleep") {
				return Some(true);
			} else if waits_in.contains("pipe") {
				answer = Some(false);
			}
		}
	}
	answer
}

#[cfg(test)]
#[path = "../../../tests/unit/procfs.rs"]
mod tests;

//! What Linux shows of running processes in `/proc`. Other systems show nothing.

use std::{fs, path::Path};

pub fn read(file: impl AsRef<Path>) -> String {
	String::from_utf8_lossy(&fs::read(Path::new("/proc").join(file)).unwrap_or_default()).into()
}

/// The processes, or the threads of one.
pub fn numbers_in(folder: &str) -> Vec<i32> {
	let entries = fs::read_dir(Path::new("/proc").join(folder)).into_iter().flatten().flatten();
	entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// One figure of a process's memory, or 0.
pub fn bytes(file: &str, field: &str) -> u64 {
	let text = read(file);
	let mut words = text.split_whitespace().skip_while(|&word| word != field);
	words.nth(1).and_then(|kibibytes| kibibytes.parse().ok()).unwrap_or(0) * 1024
}

/// The highest peak of any one of them; or what they now hold together, if that passes `most`.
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

/// Whether one of their threads computes or sleeps for a set time, or else one waits on a pipe.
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

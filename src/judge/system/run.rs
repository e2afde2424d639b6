//! What came of running a program.

use super::terminal;
use std::{process::ExitStatus, time::Duration};

/// What starts the report of a panic, and what marks the heart of a sanitizer's.
const PANIC: &str = " panicked at ";
const SANITIZERS: [&str; 3] = [": runtime error: ", "SUMMARY: AddressSanitizer", "Assertion '"];

#[derive(Clone, Copy, Default)]
pub enum Ending {
	Exited(ExitStatus),
	#[default]
	TimedOut,
	OutOfMemory,
	Flooded,
}

#[derive(Default)]
pub struct Run {
	pub ending: Ending,
	pub stdout: Vec<u8>,
	pub stderr: Vec<u8>,
	pub time: Duration,
	pub processor_time: Option<Duration>,
	pub peak_bytes: Option<u64>,
	/// Whether it had a limit on memory that could not be held against it.
	pub is_memory_unchecked: bool,
}

impl Run {
	/// The fault and the last words on stderr, in one line.
	pub fn complaint(&self) -> Option<String> {
		Some(self.with_last_words(self.fault()?))
	}

	/// `opening`, and then the end of stderr, in one line.
	pub fn with_last_words(&self, opening: String) -> String {
		[vec![opening], last_lines("stderr", &self.stderr, 3)].concat().join("; ")
	}

	pub fn exit_code(&self) -> Option<i32> {
		let Ending::Exited(status) = self.ending else { return None };
		status.code()
	}

	/// What went wrong, unless the program exited with 0.
	pub fn fault(&self) -> Option<String> {
		match self.ending {
			Ending::Exited(status) if status.success() => None,
			Ending::Exited(status) => Some(format!("ended with {status}")),
			Ending::TimedOut => Some("ran out of time".into()),
			Ending::OutOfMemory => Some("used too much memory".into()),
			Ending::Flooded => Some("printed far too much".into()),
		}
	}

	/// The place and message of the first panic or sanitizer's report, however much follows it.
	pub fn cause_of_crash(&self) -> Option<String> {
		let text = String::from_utf8_lossy(&self.stderr);
		let mut lines = text.lines();
		let cause = loop {
			let line = lines.next()?;
			if let Some((_, rest)) = line.split_once(PANIC) {
				// Older versions of Rust put the message on the same line.
				match rest.strip_suffix(':') {
					Some(place) => break format!("{place} {}", lines.next().unwrap_or_default()),
					None => break rest.to_string(),
				}
			}
			if SANITIZERS.iter().any(|mark| line.contains(mark)) {
				break line.to_string();
			}
		};
		Some(format!("{cause:.400}"))
	}
}

/// Each with `label` in front.
pub fn last_lines(label: &str, bytes: &[u8], count: usize) -> Vec<String> {
	const LOOKED_AT: usize = 1 << 16;
	let text =
		String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(LOOKED_AT)..]).replace('\t', " ");
	let lines: Vec<&str> =
		text.trim_end().lines().filter(|line| !line.contains("RUST_BACKTRACE")).collect();
	let last = &lines[lines.len().saturating_sub(count)..];
	last.iter().map(|line| format!("{label}: {}", terminal::end_of(line, 200))).collect()
}

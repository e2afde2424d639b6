//! What came of running a program.

use super::excerpt::{counted, Bound, Excerpt};
use std::{process::ExitStatus, time::Duration};

/// What starts the report of a panic, and what marks the heart of a sanitizer's.
const PANIC: &str = " panicked at ";
const SANITIZERS: [&str; 3] = [": runtime error: ", "SUMMARY: AddressSanitizer", "Assertion '"];

/// How much of a helper's stderr goes into a complaint about it.
pub const LAST_WORDS: Bound = Bound { lines: 3, bytes: 600 };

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
	/// Both ends of stderr. The middle of a very long one is dropped.
	pub stderr: Vec<u8>,
	pub lines_dropped_from_stderr: usize,
	pub time: Duration,
	pub processor_time: Option<Duration>,
	pub peak_bytes: Option<u64>,
	/// Whether the program had a limit on memory that could not be held against it.
	pub is_memory_unchecked: bool,
}

impl Run {
	/// The fault and the last words on stderr, in one line.
	pub fn complaint(&self) -> Option<String> {
		Some(self.with_last_words(self.fault()?))
	}

	/// `opening`, and then the end of stderr, in one line.
	pub fn with_last_words(&self, opening: String) -> String {
		[vec![opening], labelled("stderr", &self.end_of_stderr(LAST_WORDS))].concat().join("; ")
	}

	pub fn end_of_stderr(&self, bound: Bound) -> Excerpt {
		// Rust's advice after a panic would push out a line of the user's own.
		let mut lines = Vec::from_iter(self.stderr.split_inclusive(|&byte| byte == b'\n'));
		lines.retain(|line| !line.starts_with(b"note: run with `RUST_BACKTRACE"));
		let mut excerpt = Excerpt::of_end(&lines.concat(), bound);
		excerpt.omitted += self.lines_dropped_from_stderr;
		excerpt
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

/// The end of a stream, with `label` in front of each line, after a count of the lines before those.
pub fn labelled(label: &str, end: &Excerpt) -> Vec<String> {
	let mut lines = Vec::new();
	if end.omitted > 0 {
		lines.push(format!("... {} of {label}", counted(end.omitted, "earlier")));
	}
	lines.extend(end.lines.iter().map(|line| format!("{label}: {}", line.replace('\t', " "))));
	lines
}

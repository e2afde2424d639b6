//! Joins a program to an interactor, and listens in.

use super::process::{self, lock, Limits, Output, Process};
use super::run::{Ending, Run};
use super::{terminal, Result};
use std::collections::VecDeque;
use std::io::Write;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const KEPT_LINES: usize = 10;
const KEPT_BYTES: usize = 200;
/// The end of one side's output is held back this long, so that the other's reaction to it cannot
/// overtake the exit that caused it.
const HELD_BACK: Duration = Duration::from_millis(100);
/// An interactor that is waiting for the program ends this soon after the program is stopped.
const REACTION: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Side {
	Program,
	Interactor,
}

pub struct Dialogue {
	pub program: Run,
	pub interactor: Run,
	/// Whether the interactor ended, or hung, while it could still hear the program.
	pub is_interactor_first: bool,
	/// Whether the program ran out of time while it hardly computed.
	pub was_idle: bool,
	/// The end of what was said, and by whom.
	pub transcript: Vec<String>,
}

#[derive(Default)]
struct Log {
	lines: VecDeque<(Side, Vec<u8>)>,
	latest: Option<(Side, Instant)>,
	/// How long the program has waited for answers that came.
	waiting: Duration,
}

impl Log {
	fn add(&mut self, side: Side, bytes: &[u8]) {
		if let (Side::Interactor, Some((_, since))) = (side, self.latest) {
			self.waiting += since.elapsed();
		}
		self.latest = Some((side, Instant::now()));
		for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
			let is_continued =
				|(speaker, line): &(Side, Vec<u8>)| *speaker == side && !line.ends_with(b"\n");
			let mut line = Vec::new();
			if self.lines.back().is_some_and(is_continued) {
				line = self.lines.pop_back().map(|(_, line)| line).unwrap_or_default();
			}
			line.extend_from_slice(piece);
			line.drain(..line.len().saturating_sub(KEPT_BYTES));
			self.lines.push_back((side, line));
			if self.lines.len() > KEPT_LINES {
				self.lines.pop_front();
			}
		}
	}
}

/// Carries one side's output to the other.
struct Relay {
	/// Gives back the listener's input when the speaker has closed its output.
	thread: Option<thread::JoinHandle<Option<ChildStdin>>>,
	/// When the speaker was first seen to be done.
	done_at: Option<Instant>,
}

impl Relay {
	fn start(
		side: Side,
		speaker: &mut Process,
		listener: &mut Process,
		log: &Arc<Mutex<Log>>,
	) -> Relay {
		let source = speaker.stdout.take();
		let mut sink = listener.stdin.take();
		let log = log.clone();
		let thread = thread::spawn(move || {
			process::each_piece(source?, |piece| {
				lock(&log).add(side, piece);
				// A listener that has left must not bring the speaker down with it.
				if let Some(sink) = &mut sink {
					let _ = sink.write_all(piece);
				}
				true
			});
			sink
		});
		Relay { thread: Some(thread), done_at: None }
	}

	/// Closes the listener's input when it is time. After a clean exit, order does not matter.
	fn pass_on_end(&mut self, has_succeeded: bool) {
		if self.thread.as_ref().is_some_and(thread::JoinHandle::is_finished) {
			let done_at = *self.done_at.get_or_insert_with(Instant::now);
			if has_succeeded || done_at.elapsed() >= HELD_BACK {
				self.thread = None;
			}
		}
	}
}

/// The interactor exits with `accepting_code` if it has no complaint, and has `patience` in all.
pub fn run(
	[mut program, mut interactor]: [Command; 2],
	limits: Limits,
	patience: Duration,
	accepting_code: i32,
) -> Result<Dialogue> {
	program.stdin(Stdio::piped());
	interactor.stdin(Stdio::piped());
	let mut interactor = Process::start(interactor, Output::UpTo(0), patience.into())?;
	let mut program = Process::start(program, Output::UpTo(0), limits)?;
	let log = Arc::new(Mutex::new(Log {
		latest: Some((Side::Program, program.start)),
		..Log::default()
	}));
	let mut questions = Relay::start(Side::Program, &mut program, &mut interactor, &log);
	let mut answers = Relay::start(Side::Interactor, &mut interactor, &mut program, &log);

	let exit_code = |process: &Process| process.exit().map(|exit| exit.status.code());
	let has_objected = |interactor: &Process| {
		exit_code(interactor).is_some_and(|code| code != Some(accepting_code))
	};
	let mut stop = None;
	while stop.is_none()
		&& program.exit().is_none()
		&& !(has_objected(&interactor) && questions.thread.is_some())
	{
		process::wait_a_tick()?;
		questions.pass_on_end(false);
		answers.pass_on_end(exit_code(&interactor) == Some(Some(accepting_code)));
		// Waiting counts twice: passing on a question takes about as long as passing on an answer.
		let allowed = patience.min(limits.time + 2 * lock(&log).waiting);
		if program.is_over_memory() {
			stop = Some(Ending::OutOfMemory);
		} else if program.start.elapsed() > allowed && program.exit().is_none() {
			stop = Some(Ending::TimedOut);
		}
	}
	let has_succeeded = exit_code(&program) == Some(Some(0));

	let mut program = program.finish(stop);
	let busy = program.processor_time;
	if busy.is_some_and(|busy| busy > limits.time) && matches!(program.ending, Ending::Exited(_)) {
		program.ending = Ending::TimedOut;
	}

	let ended = Instant::now();
	let wait = if program.fault().is_none() { patience } else { REACTION };
	while interactor.exit().is_none() && ended.elapsed() < wait {
		questions.pass_on_end(has_succeeded);
		process::wait_a_tick()?;
	}
	let is_timed_out = matches!(program.ending, Ending::TimedOut);
	let was_idle = is_timed_out && busy.is_none_or(|busy| busy < limits.time / 2);
	// Only after that wait: until then, an answer may be stuck behind a full pipe.
	let is_unanswered = lock(&log).latest.is_some_and(|(side, _)| side == Side::Program);
	let (stop, is_interactor_first) = match interactor.exit() {
		Some(_) => (None, questions.thread.is_some()),
		None => (Some(Ending::TimedOut), was_idle && is_unanswered),
	};
	let interactor = interactor.finish(stop);
	let transcript = lock(&log).lines.iter().map(spoken).collect();
	Ok(Dialogue { program, interactor, is_interactor_first, was_idle, transcript })
}

fn spoken((side, line): &(Side, Vec<u8>)) -> String {
	let speaker = if *side == Side::Program { "program:   " } else { "interactor:" };
	let line = String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(line));
	format!("{speaker} {}", terminal::end_of(&line, 100))
}

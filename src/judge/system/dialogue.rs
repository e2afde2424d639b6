//! Joins a program to an interactor, and listens in.

use super::process::{self, Limits, Output, Process};
use super::run::{Ending, Run};
use super::threads::lock;
use super::{terminal, Result};
use std::collections::VecDeque;
use std::io::Write;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

const KEPT_LINES: usize = 200;
/// A longer line of a transcript keeps only its end.
const LINE_WIDTH: usize = 100;
/// The end of one side's output is held back until the other has been idle this long, so that what
/// it makes of the last words cannot be taken for what it makes of the end.
const HELD_BACK: Duration = Duration::from_millis(50);
const LONGEST_HOLD: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
	Program,
	Interactor,
}

impl Speaker {
	fn label(self) -> &'static str {
		match self {
			Speaker::Program => "program:   ",
			Speaker::Interactor => "interactor:",
		}
	}
}

pub struct Dialogue {
	pub program: Run,
	pub interactor: Run,
	/// Whether the interactor ended, or ran out of time, while it could still hear the program.
	pub is_interactor_first: bool,
	/// The end of what was said, and by whom.
	pub transcript: Vec<Spoken>,
	/// How many lines were said before those.
	pub earlier_lines: usize,
}

pub struct Spoken {
	/// The line, with its speaker in front.
	pub text: String,
	pub is_cut: bool,
}

#[derive(Default)]
struct Log {
	lines: VecDeque<(Speaker, Vec<u8>)>,
	earlier_lines: usize,
	/// Whether the interactor has spoken since the last look.
	has_answered: bool,
	/// Whether all of the dialogue goes to the user too.
	is_shown: bool,
	/// Who has spoken the start of the line that is being shown.
	in_mid_line: Option<Speaker>,
}

impl Log {
	fn add(&mut self, speaker: Speaker, bytes: &[u8]) {
		self.has_answered |= speaker == Speaker::Interactor;
		for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
			if self.is_shown {
				self.show(speaker, piece);
			}
			match self.lines.back_mut() {
				Some((last, line)) if *last == speaker && !line.ends_with(b"\n") => {
					line.extend_from_slice(piece);
					line.drain(..line.len().saturating_sub(2 * LINE_WIDTH));
				}
				_ => self.lines.push_back((speaker, piece.into())),
			}
			if self.lines.len() > KEPT_LINES {
				self.lines.pop_front();
				self.earlier_lines += 1;
			}
		}
	}

	/// Shows a piece of a line.
	fn show(&mut self, speaker: Speaker, piece: &[u8]) {
		let opening = match self.in_mid_line {
			Some(last) if last == speaker => String::new(),
			Some(_) => format!("\n{} ", speaker.label()),
			None => format!("{} ", speaker.label()),
		};
		let _ = terminal::emit(|output| output.write_all(&[opening.as_bytes(), piece].concat()));
		self.in_mid_line = if piece.ends_with(b"\n") { None } else { Some(speaker) };
	}
}

/// Carries one side's output to the other.
struct Relay {
	/// This thread gives back the listener's input when the speaker has closed its output. Dropping
	/// it closes that input.
	thread: Option<thread::JoinHandle<Option<ChildStdin>>>,
	/// When the speaker was last seen to go on, and when either side was.
	spoke_at: Instant,
	busy_at: Instant,
}

impl Relay {
	fn start(
		speaker: Speaker,
		from: &mut Process,
		to: &mut Process,
		log: &Arc<Mutex<Log>>,
	) -> Relay {
		let source = from.stdout.take();
		let mut sink = to.stdin.take();
		let log = log.clone();
		let thread = thread::spawn(move || {
			process::each_piece(source?, |piece| {
				lock(&log).add(speaker, piece);
				// A listener that has left must not bring the speaker down with it.
				if let Some(sink) = &mut sink {
					let _ = sink.write_all(piece);
				}
				true
			});
			sink
		});
		Relay { thread: Some(thread), spoke_at: Instant::now(), busy_at: Instant::now() }
	}

	/// Closes the listener's input when it is time.
	fn pass_on_end(&mut self, listener: &Process) {
		let Some(thread) = &self.thread else { return };
		if !thread.is_finished() {
			self.spoke_at = Instant::now();
			self.busy_at = Instant::now();
		} else if self.spoke_at.elapsed() < LONGEST_HOLD && listener.is_busy() == Some(true) {
			self.busy_at = Instant::now();
		} else if self.busy_at.elapsed() >= HELD_BACK {
			self.thread = None;
		}
	}
}

/// Lets a program and its interactor talk. The interactor exits with `accepting_code` if it has no
/// complaint. It may think for `patience`.
pub fn run(
	[mut program, mut interactor]: [Command; 2],
	limits: Limits,
	patience: Duration,
	accepting_code: i32,
	is_shown: bool,
) -> Result<Dialogue> {
	program.stdin(Stdio::piped());
	interactor.stdin(Stdio::piped());
	let mut interactor = Process::start(interactor, Output::UpTo(0), patience.into())?;
	let mut program = Process::start(program, Output::UpTo(0), limits)?;
	let log = Arc::new(Mutex::new(Log { is_shown, ..Log::default() }));
	let mut questions = Relay::start(Speaker::Program, &mut program, &mut interactor, &log);
	let mut answers = Relay::start(Speaker::Interactor, &mut interactor, &mut program, &log);

	let mut looked_at = Instant::now();
	process::watch(|| {
		let tick = mem::replace(&mut looked_at, Instant::now()).elapsed();
		let (for_program, for_interactor) = excuses(&interactor, &log, tick);
		program.excused = patience.min(program.excused + for_program);
		interactor.excused += for_interactor;
		if !interactor.is_over() {
			questions.pass_on_end(&interactor);
		} else if interactor.exit_code() == Some(accepting_code) {
			answers.thread = None;
		} else if questions.thread.is_some() {
			return true;
		}
		answers.pass_on_end(&program);
		program.is_over()
	})?;
	let mut program = program.finish();
	if program.processor_time > Some(limits.time) && matches!(program.ending, Ending::Exited(_)) {
		program.ending = Ending::TimedOut;
	}

	// After a fault of the program's, all that matters is whether the interactor objects unprompted.
	let has_failed = program.fault().is_some();
	let ended_at = Instant::now();
	if has_failed {
		interactor.excused = Duration::MAX;
	}
	process::watch(|| {
		if interactor.is_over() {
			return true;
		}
		questions.pass_on_end(&interactor);
		has_failed && (questions.thread.is_none() || ended_at.elapsed() > LONGEST_HOLD)
	})?;
	let is_interactor_first = interactor.is_over() && questions.thread.is_some();
	let interactor = interactor.finish();
	// A relay lets go of the log only when it has heard the last words.
	process::wait_until(|| Arc::strong_count(&log) == 1);
	if lock(&log).in_mid_line.is_some() {
		say!("");
	}
	let transcript = lock(&log).lines.iter().map(spoken).collect();
	let earlier_lines = lock(&log).earlier_lines;
	Ok(Dialogue { program, interactor, is_interactor_first, transcript, earlier_lines })
}

/// How much of a tick does not count against the program, and how much does not count against the
/// interactor. Each is charged only while it keeps the other waiting: passing lines on takes the
/// judge's time.
fn excuses(interactor: &Process, log: &Mutex<Log>, tick: Duration) -> (Duration, Duration) {
	if mem::take(&mut lock(log).has_answered) {
		return (tick, tick);
	}
	// Where the system does not say, the side that spoke last is taken to be waiting.
	let speaker = lock(log).lines.back().map(|&(speaker, _)| speaker);
	match (interactor.is_busy(), speaker) {
		(Some(true), _) | (None, Some(Speaker::Program)) => (tick, Duration::ZERO),
		(Some(false), _) | (None, Some(Speaker::Interactor)) => (Duration::ZERO, tick),
		(None, None) => (tick, tick),
	}
}

fn spoken((speaker, line): &(Speaker, Vec<u8>)) -> Spoken {
	let line = String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(line));
	let end = terminal::end_of(&line, LINE_WIDTH);
	Spoken { is_cut: end != terminal::escaped(&line), text: format!("{} {end}", speaker.label()) }
}

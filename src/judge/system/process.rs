//! Runs a program that may hang, flood its output, ignore its input or leave children behind.

use super::error::Result;
use super::files::with_path;
use super::leftovers::{self, Group};
use super::run::Ending;
use super::{os, Run};
use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fs::File, path::Path, thread};

/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 128 << 10;
/// How long to wait for output that a child which escaped the kill may be holding open.
const GRACE: Duration = Duration::from_millis(500);
/// How often the clock and the memory are looked at. An exit is noticed at once.
const TICK: Duration = Duration::from_millis(10);
/// Beyond our heap, what a child touches of our code before it becomes the program.
const FORK_OVERHEAD: u64 = 2 << 20;
/// A peak this low is near enough to the truth, whoever's it is.
const SMALL_PEAK: u64 = 4 << 20;
const PIECE: usize = 1 << 16;
const MAX_PAUSES: usize = 20;

#[derive(Clone, Copy)]
pub enum Input<'a> {
	File(&'a Path),
	/// Sent through a pipe.
	Text(&'a str),
	/// The judge's own.
	Inherited,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
	/// Kept in `Run::stdout`. The program is stopped if it prints more than this many bytes.
	UpTo(usize),
	Discarded,
	/// Goes straight to the user, and so does stderr.
	Shown,
}

#[derive(Clone, Copy)]
pub struct Limits {
	pub time: Duration,
	/// Of resident memory.
	pub bytes: Option<u64>,
}

impl From<Duration> for Limits {
	fn from(time: Duration) -> Limits {
		Limits { time, bytes: None }
	}
}

/// Does `work` again if the judge was suspended meanwhile, since its clocks then ran on.
pub fn without_pause<T>(mut work: impl FnMut() -> Result<T>) -> Result<T> {
	for _ in 0..MAX_PAUSES {
		let pauses = os::pauses();
		let result = work();
		if os::pauses() == pauses {
			return result;
		}
	}
	Err(format!("the judge was suspended {MAX_PAUSES} times during one run"))
}

/// Fails only if the program cannot be started, or the judge is interrupted.
pub fn run(mut command: Command, input: Input, output: Output, limits: Limits) -> Result<Run> {
	command.stdin(match input {
		Input::File(path) => File::open(path).map_err(with_path(path))?.into(),
		Input::Text(_) => Stdio::piped(),
		Input::Inherited => Stdio::inherit(),
	});
	let mut process = Process::start(command, output, limits)?;
	if let (Some(mut stdin), Input::Text(text)) = (process.stdin.take(), input) {
		let text = text.to_string();
		thread::spawn(move || stdin.write_all(text.as_bytes()));
	}
	let most = if let Output::UpTo(most) = output { most } else { 0 };
	let stdout = Capture::of(process.stdout.take(), move |bytes| bytes.len() <= most);
	let mut stop = None;
	while stop.is_none() && process.exit().is_none() {
		wait_a_tick()?;
		if stdout.length() > most {
			stop = Some(Ending::Flooded);
		} else if process.is_over_memory() {
			stop = Some(Ending::OutOfMemory);
		} else if process.start.elapsed() > limits.time && process.exit().is_none() {
			stop = Some(Ending::TimedOut);
		}
	}
	let mut run = process.finish(stop);
	run.stdout = stdout.finish();
	if run.stdout.len() > most {
		run.ending = Ending::Flooded;
	} else if matches!(run.ending, Ending::Exited(_)) && run.time > limits.time {
		run.ending = Ending::TimedOut;
	}
	Ok(run)
}

pub fn wait_a_tick() -> Result<()> {
	thread::park_timeout(TICK);
	leftovers::check_interrupt()
}

/// Waits a little for something that another thread will announce.
fn wait_until(is_done: impl Fn() -> bool) {
	let start = Instant::now();
	while !is_done() && start.elapsed() < GRACE {
		thread::park_timeout(TICK);
	}
}

/// A running program. Dropping it kills it and its descendants.
pub struct Process {
	pub stdin: Option<ChildStdin>,
	pub stdout: Option<ChildStdout>,
	pub start: Instant,
	id: u32,
	group: Group,
	exit: Arc<OnceLock<os::Exit>>,
	stderr: Capture,
	most_bytes: Option<u64>,
	/// A peak up to this may be the judge's own.
	inherited_bytes: u64,
}

impl Process {
	pub fn start(mut command: Command, output: Output, limits: Limits) -> Result<Process> {
		leftovers::check_interrupt()?;
		match output {
			Output::UpTo(_) => command.stdout(Stdio::piped()),
			Output::Discarded => command.stdout(Stdio::null()),
			Output::Shown => command.stdout(Stdio::inherit()),
		};
		os::give_stack(&mut command);
		if output != Output::Shown {
			// A backtrace would bury the message of a panic.
			command.stderr(Stdio::piped()).env("RUST_BACKTRACE", "0");
			os::isolate(&mut command);
		}
		let inherited_bytes = os::inherited_bytes() + FORK_OVERHEAD;
		let start = Instant::now();
		let (mut child, group) = leftovers::spawn(&mut command)
			.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
		let process = Process {
			stdin: child.stdin.take(),
			stdout: child.stdout.take(),
			start,
			id: child.id(),
			group,
			exit: Arc::default(),
			stderr: Capture::of(child.stderr.take(), keep_both_ends),
			most_bytes: limits.bytes,
			inherited_bytes,
		};
		let exit = process.exit.clone();
		let watcher = thread::current();
		thread::spawn(move || {
			if let Ok(ended) = os::wait(child) {
				exit.get_or_init(|| ended);
			}
			watcher.unpark();
		});
		Ok(process)
	}

	pub fn exit(&self) -> Option<&os::Exit> {
		self.exit.get()
	}

	/// Stopping it early keeps a runaway from taking the whole machine.
	pub fn is_over_memory(&self) -> bool {
		self.most_bytes.is_some_and(|most| os::status_bytes(&self.id.to_string(), "VmHWM:") > most)
	}

	/// Kills what is left. `stop` says why, if the program has not ended by itself.
	pub fn finish(self, stop: Option<Ending>) -> Run {
		drop(self.group);
		wait_until(|| self.exit.get().is_some());
		let mut run =
			Run { time: self.start.elapsed(), stderr: self.stderr.finish(), ..Run::default() };
		let Some(exit) = self.exit.get() else { return run };
		run.ending = stop.unwrap_or(Ending::Exited(exit.status));
		run.time = exit.at - self.start;
		run.processor_time = exit.processor_time;
		run.peak_bytes =
			exit.peak_bytes.filter(|&peak| peak > self.inherited_bytes || peak < SMALL_PEAK);
		let Some(most) = self.most_bytes else { return run };
		if run.peak_bytes.is_some_and(|peak| peak > most) {
			run.ending = Ending::OutOfMemory;
		}
		// Even a peak that may be the judge's is an upper bound.
		run.is_memory_unchecked =
			run.peak_bytes.is_none() && exit.peak_bytes.is_none_or(|peak| peak > most);
		run
	}
}

fn keep_both_ends(bytes: &mut Vec<u8>) -> bool {
	if bytes.len() > 2 * STDERR_KEPT {
		bytes.splice(STDERR_KEPT..bytes.len() - STDERR_KEPT / 2, *b"\n[the middle is left out]\n");
	}
	true
}

/// A stream that is read by a thread of its own, so that it can block neither another nor the clock.
struct Capture {
	bytes: Arc<Mutex<Vec<u8>>>,
	is_over: Arc<AtomicBool>,
}

impl Capture {
	/// `goes_on` sees, and may shorten, all that has come so far.
	fn of(
		stream: Option<impl Read + Send + 'static>,
		goes_on: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
	) -> Capture {
		// Memory that starts in this thread can be handed back before the next program is measured.
		let bytes = Arc::new(Mutex::new(Vec::with_capacity(PIECE)));
		let capture = Capture { bytes, is_over: Arc::new(stream.is_none().into()) };
		let Some(stream) = stream else { return capture };
		let bytes = capture.bytes.clone();
		let is_over = capture.is_over.clone();
		let watcher = thread::current();
		thread::spawn(move || {
			each_piece(stream, |piece| {
				let mut bytes = lock(&bytes);
				bytes.extend_from_slice(piece);
				goes_on(&mut bytes)
			});
			is_over.store(true, Ordering::Release);
			watcher.unpark();
		});
		capture
	}

	fn length(&self) -> usize {
		lock(&self.bytes).len()
	}

	fn finish(self) -> Vec<u8> {
		wait_until(|| self.is_over.load(Ordering::Acquire));
		std::mem::take(&mut lock(&self.bytes))
	}
}

/// Hands on what arrives, until the stream ends or `take` has had enough.
pub fn each_piece(mut stream: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
	let mut buffer = vec![0; PIECE];
	loop {
		match stream.read(&mut buffer) {
			Ok(length) if length > 0 && take(&buffer[..length]) => {}
			Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
			_ => return,
		}
	}
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
	mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

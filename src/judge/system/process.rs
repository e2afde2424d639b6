//! Runs a program that may hang, flood its output, ignore its input or leave children behind.

use super::error::Result;
use super::files::with_path;
use super::leftovers::{self, Cleanup};
use super::run::Ending;
use super::threads::lock;
use super::{os, procfs, rng, Run};
use std::io::{self, Read, Write};
use std::process::{self, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{fs::File, path::Path, thread};

/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 128 << 10;
const MESSAGES_KEPT: usize = 128 << 20;
/// How long to wait for output that a child which escaped the kill may be holding open.
const GRACE: Duration = Duration::from_millis(500);
/// How often the clock and the memory are looked at. An exit is noticed at once.
const TICK: Duration = Duration::from_millis(10);
/// What a child touches of our code before it becomes the program, beyond our heap.
const FORK_OVERHEAD: u64 = 2 << 20;
/// A peak this low is near enough to the truth, whoever's it is.
const SMALL_PEAK: u64 = 4 << 20;
/// The stack that a program gets, as on most judges.
const USUAL_STACK: u64 = 256 << 20;
/// The stack where only the memory limit would bound it, and there is no such limit.
const FREE_STACK: u64 = 2 << 30;
const PIECE: usize = 1 << 16;
const MAX_PAUSES: usize = 20;

#[derive(Clone, Copy)]
pub enum Input<'a> {
	Empty,
	File(&'a Path),
	/// A text that is sent through a pipe.
	Text(&'a str),
	/// The judge's own stdin.
	Inherited,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
	/// The output is kept in `Run::stdout`. The program is stopped if it prints more than this many
	/// bytes.
	UpTo(usize),
	Discarded,
	/// The output is a compiler's, so stdout is discarded, and far more of stderr is kept.
	Messages,
	/// The output goes straight to the user, and so does stderr.
	Shown,
}

#[derive(Clone, Copy)]
pub struct Limits {
	pub time: Duration,
	/// The limit on resident memory.
	pub bytes: Option<u64>,
	/// Whether the stack may take all of that memory.
	pub is_stack_free: bool,
}

impl Default for Limits {
	fn default() -> Limits {
		Duration::from_secs(3).into()
	}
}

impl Limits {
	/// The size of the stack, in bytes.
	pub fn stack(&self) -> u64 {
		if !self.is_stack_free {
			return USUAL_STACK;
		}
		self.bytes.map_or(FREE_STACK, |bytes| bytes.max(USUAL_STACK))
	}
}

impl From<Duration> for Limits {
	fn from(time: Duration) -> Limits {
		Limits { time, bytes: None, is_stack_free: false }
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

/// Runs a program to its end. This fails only if the program cannot be started, or the judge is
/// interrupted.
pub fn run(mut command: Command, input: Input, output: Output, limits: Limits) -> Result<Run> {
	command.stdin(match input {
		Input::Empty => Stdio::null(),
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
	watch(|| stdout.length() > most || process.is_over())?;
	let mut run = process.finish();
	run.stdout = stdout.finish();
	if run.stdout.len() > most {
		run.ending = Ending::Flooded;
	}
	Ok(run)
}

/// Asks at every tick, and whenever a process ends, until the answer is yes.
pub fn watch(mut is_done: impl FnMut() -> bool) -> Result<()> {
	loop {
		thread::park_timeout(TICK);
		leftovers::check_interrupt()?;
		if is_done() {
			return Ok(());
		}
	}
}

/// Waits a little for something that another thread will announce.
pub fn wait_until(is_done: impl Fn() -> bool) {
	let start = Instant::now();
	while !is_done() && start.elapsed() < GRACE {
		thread::park_timeout(TICK);
	}
}

/// A running program. Dropping it kills it and its descendants.
pub struct Process {
	pub stdin: Option<ChildStdin>,
	pub stdout: Option<ChildStdout>,
	/// Time that does not count against the program's limit.
	pub excused: Duration,
	start: Instant,
	id: u32,
	/// The program's descendants inherit a variable of this name, even those that leave its
	/// session.
	mark: String,
	killer: Cleanup,
	exit: Arc<OnceLock<os::Exit>>,
	stderr: Capture,
	lines_dropped_from_stderr: Arc<AtomicUsize>,
	limits: Limits,
	/// Whether a look has found the program over a limit.
	is_stopped: bool,
	/// The most memory that the program and its descendants were seen to hold. Its exit reports on
	/// them only if it has waited for them.
	seen_bytes: u64,
	/// A peak up to this may be the judge's own.
	inherited_bytes: u64,
}

impl Process {
	pub fn start(mut command: Command, output: Output, limits: Limits) -> Result<Process> {
		leftovers::check_interrupt()?;
		match output {
			Output::UpTo(_) => command.stdout(Stdio::piped()),
			Output::Discarded | Output::Messages => command.stdout(Stdio::null()),
			Output::Shown => command.stdout(Stdio::inherit()),
		};
		os::give_stack(&mut command, limits.stack());
		if output != Output::Shown {
			// A backtrace would bury the message of a panic.
			command.stderr(Stdio::piped()).env("RUST_BACKTRACE", "0");
			os::isolate(&mut command);
		}
		let inherited_bytes = os::inherited_bytes() + FORK_OVERHEAD;
		let start = Instant::now();
		let mark = format!("JUDGE_RUN_{}_{}", process::id(), rng::fresh_seed());
		let (mut child, killer) = Cleanup::after(|| {
			let child = command.env(&mark, "1").spawn();
			let child = child
				.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
			let id = child.id();
			let mark = mark.clone();
			Ok((child, move || os::kill_all(id, &mark)))
		})?;
		let stderr_kept = if output == Output::Messages { MESSAGES_KEPT } else { STDERR_KEPT };
		let dropped = Arc::new(AtomicUsize::new(0));
		let process = Process {
			stdin: child.stdin.take(),
			stdout: child.stdout.take(),
			start,
			excused: Duration::ZERO,
			id: child.id(),
			mark,
			killer,
			exit: Arc::default(),
			lines_dropped_from_stderr: dropped.clone(),
			stderr: Capture::of(child.stderr.take(), move |bytes| {
				dropped.fetch_add(keep_both_ends(bytes, stderr_kept), Ordering::SeqCst);
				true
			}),
			limits,
			is_stopped: false,
			seen_bytes: 0,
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

	pub fn exit_code(&self) -> Option<i32> {
		self.exit.get()?.status.code()
	}

	/// Whether the program is at work, or else is waiting on a pipe or has ended. `None` if that is
	/// unknown.
	pub fn is_busy(&self) -> Option<bool> {
		if self.exit.get().is_some() {
			return Some(false);
		}
		procfs::is_busy(&os::members(self.id, &self.mark))
	}

	/// Takes one look, and returns whether the program has ended or passed a limit.
	pub fn is_over(&mut self) -> bool {
		if self.is_stopped || self.exit.get().is_some() {
			return true;
		}
		let is_late = self.start.elapsed().saturating_sub(self.excused) > self.limits.time;
		if is_late || self.limits.bytes.is_some() {
			let bytes = procfs::peak_bytes(&os::members(self.id, &self.mark), self.limits.bytes);
			self.seen_bytes = self.seen_bytes.max(bytes);
		}
		self.is_stopped = is_late || self.limits.bytes.is_some_and(|most| self.seen_bytes > most);
		self.is_stopped
	}

	/// Kills whatever is left of the program, and reports on its run.
	pub fn finish(self) -> Run {
		drop(self.killer);
		wait_until(|| self.exit.get().is_some());
		let mut run =
			Run { time: self.start.elapsed(), stderr: self.stderr.finish(), ..Run::default() };
		run.lines_dropped_from_stderr = self.lines_dropped_from_stderr.load(Ordering::SeqCst);
		let Some(exit) = self.exit.get() else { return run };
		run.time = exit.at - self.start;
		run.processor_time = exit.processor_time;
		if !self.is_stopped && run.time.saturating_sub(self.excused) <= self.limits.time {
			run.ending = Ending::Exited(exit.status);
		}
		let peak = exit.peak_bytes.map(|peak| peak.max(self.seen_bytes));
		run.peak_bytes = peak.filter(|&peak| {
			peak > self.inherited_bytes || peak < SMALL_PEAK || peak == self.seen_bytes
		});
		let Some(most) = self.limits.bytes else { return run };
		if self.seen_bytes > most || run.peak_bytes > Some(most) {
			run.ending = Ending::OutOfMemory;
		}
		// Even a peak that may be the judge's is an upper bound.
		run.is_memory_unchecked = run.peak_bytes.is_none() && peak.is_none_or(|peak| peak > most);
		run
	}
}

/// Drops the middle of a text that has grown too long, and returns how many lines fewer it then has.
fn keep_both_ends(bytes: &mut Vec<u8>, kept: usize) -> usize {
	if bytes.len() <= 2 * kept {
		return 0;
	}
	bytes.splice(kept..bytes.len() - kept / 2, *b" ... ").filter(|&byte| byte == b'\n').count()
}

/// A stream that is read by a thread of its own, so that it can block neither another nor the clock.
struct Capture {
	bytes: Arc<Mutex<Vec<u8>>>,
	is_over: Arc<AtomicBool>,
}

impl Capture {
	/// Starts to read a stream. `goes_on` sees, and may shorten, all that has come so far.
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

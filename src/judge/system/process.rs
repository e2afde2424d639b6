//! Runs a program that may hang, flood its output, ignore its input or leave children behind.

use super::error::Result;
use super::files::with_path;
use super::leftovers::{self, Scratch};
use super::os;
use std::ffi::{OsStr, OsString};
use std::io::{ErrorKind, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};
use std::{fs::File, path::Path, thread};

/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 4096;
/// How long to wait for output that a child which escaped the kill may be holding open.
const GRACE: Duration = Duration::from_millis(500);
/// Beyond our heap, what a child touches of our code before it becomes the program.
const FORK_OVERHEAD: u64 = 2 << 20;
/// A peak this low is near enough to the truth, whoever's it is.
const SMALL_PEAK: u64 = 4 << 20;

/// A command as words. No shell ever sees it.
#[derive(Clone)]
pub struct Program {
	pub path: OsString,
	pub arguments: Vec<OsString>,
	/// Where it was built. The folder lasts as long as the program does.
	_folder: Option<Scratch>,
}

impl Program {
	pub fn at(path: impl AsRef<OsStr>) -> Program {
		Program { path: path.as_ref().into(), arguments: Vec::new(), _folder: None }
	}

	/// A place to build one.
	pub fn in_scratch() -> Result<Program> {
		let folder = Scratch::new()?;
		let path = folder.path().join("main").with_extension(std::env::consts::EXE_EXTENSION);
		Ok(Program { _folder: Some(folder), ..Program::at(path) })
	}

	/// With more arguments.
	pub fn with(&self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
		let words = self.arguments.iter().cloned().chain(words.into_iter().map(Into::into));
		Program { arguments: words.collect(), ..self.clone() }
	}

	pub fn run(&self, input: Input, output: Output, time_limit: Duration) -> Result<Run> {
		run(self.command(), input, output, time_limit)
	}

	pub fn command(&self) -> Command {
		let mut command = Command::new(&self.path);
		command.args(&self.arguments);
		command
	}
}

/// Quotes a word of a command that we suggest, so that it stays text when pasted.
pub fn shell_word(word: &OsStr) -> String {
	let (bytes, word) = (word.as_encoded_bytes(), word.to_string_lossy());
	let is_plain = |each: char| each.is_alphanumeric() || "_-./=:,+".contains(each);
	if !word.is_empty() && word.chars().all(is_plain) {
		word.to_string()
	} else if word.contains(char::is_control) || word.as_bytes() != bytes {
		format!("$'{}'", bytes.escape_ascii())
	} else {
		format!("'{}'", word.replace('\'', r"'\''"))
	}
}

#[derive(Clone, Copy)]
pub enum Input<'a> {
	File(&'a Path),
	/// Sent through a pipe.
	Text(&'a str),
}

pub enum Output {
	/// Kept in `Run::stdout`. The program is stopped if it prints more than this many bytes.
	UpTo(usize),
	Discarded,
}

#[derive(Default)]
pub enum Ending {
	Exited(ExitStatus),
	#[default]
	TimedOut,
	Flooded,
}

#[derive(Default)]
pub struct Run {
	pub ending: Ending,
	pub stdout: Vec<u8>,
	pub stderr: Vec<u8>,
	pub time: Duration,
	pub peak_bytes: Option<u64>,
}

impl Run {
	pub fn end_of_stderr(&self, count: usize) -> impl Iterator<Item = String> {
		let text = String::from_utf8_lossy(&self.stderr).replace('\t', " ");
		let shown = |line: &str| format!("stderr: {}", super::terminal::end_of(line, 200));
		let lines: Vec<String> = text.trim_end().lines().rev().take(count).map(shown).collect();
		lines.into_iter().rev()
	}

	/// The fault and the last words on stderr, in one line.
	pub fn complaint(&self) -> Option<String> {
		let words = self.end_of_stderr(3).filter(|line| !line.contains("RUST_BACKTRACE"));
		Some(words.fold(self.fault()?, |line, words| format!("{line}; {words}")))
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
			Ending::Flooded => Some("printed far too much".into()),
		}
	}
}

enum Event {
	Stdout(Vec<u8>),
	Stderr(Vec<u8>),
	Exit(ExitStatus, Option<u64>, Instant),
}

/// Fails only if the program cannot be started.
pub fn run(mut command: Command, input: Input, output: Output, limit: Duration) -> Result<Run> {
	command.stderr(Stdio::piped()).stdin(match input {
		Input::File(path) => File::open(path).map_err(with_path(path))?.into(),
		Input::Text(_) => Stdio::piped(),
	});
	let (stdout, output_limit) = match output {
		Output::UpTo(limit) => (Stdio::piped(), limit),
		Output::Discarded => (Stdio::null(), 0),
	};
	os::isolate(command.stdout(stdout));
	let measurable_bytes = os::inherited_bytes() + FORK_OVERHEAD;
	let start = Instant::now();
	let (mut child, group) = leftovers::spawn(&mut command)
		.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;

	// Each stream has a thread, so that none can block another or the clock.
	let (sender, events) = mpsc::sync_channel(16);
	if let (Some(mut stdin), Input::Text(text)) = (child.stdin.take(), input) {
		let text = text.to_string();
		thread::spawn(move || stdin.write_all(text.as_bytes()));
	}
	let (to_stdout, to_stderr) = (sender.clone(), sender.clone());
	child.stdout.take().map(|pipe| thread::spawn(|| forward(pipe, Event::Stdout, to_stdout)));
	child.stderr.take().map(|pipe| thread::spawn(|| forward(pipe, Event::Stderr, to_stderr)));
	thread::spawn(move || {
		if let Ok((status, peak_bytes)) = os::wait(child) {
			let _ = sender.send(Event::Exit(status, peak_bytes, Instant::now()));
		}
	});

	let mut run = Run { time: limit, ..Run::default() };
	let (mut group, mut deadline) = (Some(group), start + limit);
	loop {
		let left = deadline.checked_duration_since(Instant::now());
		match left.and_then(|left| events.recv_timeout(left).ok()) {
			Some(Event::Stderr(bytes)) => {
				run.stderr.extend(bytes);
				if run.stderr.len() > 2 * STDERR_KEPT {
					run.stderr.drain(STDERR_KEPT..run.stderr.len() - STDERR_KEPT);
				}
				continue;
			}
			Some(Event::Stdout(bytes)) if run.stdout.len() + bytes.len() <= output_limit => {
				run.stdout.extend(bytes);
				continue;
			}
			Some(Event::Stdout(_)) => run.ending = Ending::Flooded,
			Some(Event::Exit(status, peak_bytes, end)) => {
				run.time = end - start;
				run.peak_bytes =
					peak_bytes.filter(|&peak| peak > measurable_bytes || peak < SMALL_PEAK);
				if group.is_some() {
					run.ending = Ending::Exited(status);
				}
			}
			None if group.is_none() => return Ok(run),
			None => {}
		}
		// The run is decided. Dropping the group kills what is left; then the pipes drain.
		if group.take().is_some() {
			deadline = Instant::now() + GRACE;
		}
	}
}

fn forward(mut stream: impl Read, event: fn(Vec<u8>) -> Event, sender: SyncSender<Event>) {
	let mut buffer = vec![0; 1 << 16];
	loop {
		match stream.read(&mut buffer) {
			Ok(length) if length > 0 && sender.send(event(buffer[..length].to_vec())).is_ok() => {}
			Err(error) if error.kind() == ErrorKind::Interrupted => {}
			_ => return,
		}
	}
}

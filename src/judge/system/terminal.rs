//! Printing: colour and progress on a terminal, plain lines anywhere else.

use super::error::Result;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

/// `println!` that outlives a closed pipe, so that the exit code still gives the verdict.
macro_rules! say {
	($($format:tt)*) => { $crate::system::terminal::say(format_args!($($format)*)) };
}

/// Why the report is incomplete, if it is.
pub static LOST_REPORT: OnceLock<String> = OnceLock::new();

pub fn say(line: std::fmt::Arguments) {
	if let Err(error) = emit(|output| writeln!(output, "{line}")) {
		LOST_REPORT.get_or_init(|| error);
	}
}

pub fn warn(message: &str) {
	let _ = writeln!(io::stderr(), "judge: {}", escaped(message));
}

/// Spells out control characters, and those that turn text round.
pub fn escaped(text: &str) -> String {
	let turns = |it: char| matches!(it, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
	let mut escaped = String::new();
	for character in text.chars() {
		if character.is_control() || turns(character) {
			escaped.extend(character.escape_default());
		} else {
			escaped.push(character);
		}
	}
	escaped
}

/// Writes a command's product to stdout. A reader that has seen enough is no error.
pub fn emit(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
	let mut output = io::BufWriter::new(io::stdout().lock());
	match write(&mut output).and_then(|()| output.flush()) {
		Err(error) if error.kind() != ErrorKind::BrokenPipe => {
			Err(format!("cannot write: {error}"))
		}
		_ => Ok(()),
	}
}

pub fn is_interactive() -> bool {
	io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The colours that we print in, each with its ANSI code.
#[derive(Clone, Copy)]
pub enum Colour {
	Dim = 2,
	Red = 31,
	Green = 32,
	Yellow = 33,
}

impl Colour {
	pub fn paint(self, text: &str) -> String {
		let is_wanted =
			is_interactive() && std::env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
		if !is_wanted {
			return text.into();
		}
		format!("\x1b[{}m{text}\x1b[0m", self as u8)
	}
}

/// A bar on stderr that is wiped when dropped.
pub struct Progress(pub String);

impl Progress {
	const WIDTH: usize = 30;

	pub fn show(&self, fraction: f64) {
		let done = "#".repeat((fraction.min(1.0) * Self::WIDTH as f64) as usize);
		let line = format!("[{done:.<0$}] {1}", Self::WIDTH, self.0);
		decorate(&format!("\r{line:<72.72}"));
	}
}

/// Writes what only a person at a terminal should see.
pub fn decorate(text: &str) {
	if is_interactive() && io::stderr().is_terminal() {
		let _ = io::stderr().write_all(text.as_bytes());
	}
}

impl Drop for Progress {
	fn drop(&mut self) {
		// Spaces wipe the line, so that no escape code is needed.
		decorate(&format!("\r{:72}\r", ""));
	}
}

/// The end of a text, in at most `width` characters. A long path keeps its end, which tells it from
/// its neighbours.
pub fn end_of(text: &str, width: usize) -> String {
	let text = escaped(text);
	match text.chars().count() {
		length if length <= width => text,
		length => "...".chars().chain(text.chars().skip(length + 3 - width)).collect(),
	}
}

/// A megabyte, as judges count memory.
pub const MEGABYTE: u64 = 1 << 20;

/// An amount of memory as text, which is empty where the system gives no figure.
pub fn memory(bytes: Option<u64>) -> String {
	bytes.map_or(String::new(), |bytes| format!("{:.1} MB", bytes as f64 / MEGABYTE as f64))
}

pub fn milliseconds(time: std::time::Duration) -> String {
	format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

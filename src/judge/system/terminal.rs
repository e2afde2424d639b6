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
	let spelt = |it: char| (it.is_control() || turns(it)).then(|| it.escape_default().to_string());
	text.chars().map(|it| spelt(it).unwrap_or(it.into())).collect()
}

/// Writes a command's product to stdout. A reader that has seen enough is no error.
pub fn emit(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
	let mut output = io::BufWriter::new(io::stdout().lock());
	let error = write(&mut output).and_then(|()| output.flush()).err();
	let error = error.filter(|error| error.kind() != ErrorKind::BrokenPipe);
	error.map_or(Ok(()), |error| Err(format!("cannot write: {error}")))
}

pub fn is_interactive() -> bool {
	io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The values are ANSI codes.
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
		let painted = format!("\x1b[{}m{text}\x1b[0m", self as u8);
		Some(painted).filter(|_| is_wanted).unwrap_or(text.into())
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

/// At most `width` characters. A long path keeps its end, which tells it from its neighbours.
pub fn end_of(text: &str, width: usize) -> String {
	let text = escaped(text);
	match text.chars().count() {
		length if length <= width => text,
		length => "...".chars().chain(text.chars().skip(length + 3 - width)).collect(),
	}
}

/// Empty where the system gives no figure.
pub fn megabytes(bytes: Option<u64>) -> String {
	bytes.map_or(String::new(), |bytes| format!("{:.1} MB", bytes as f64 / 1e6))
}

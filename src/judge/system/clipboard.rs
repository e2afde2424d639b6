//! Puts a text on the clipboard.

use super::{os, Rereadable};
use std::fs::File;
use std::process::{self, Stdio};
use std::time::{Duration, Instant};

const CLIPBOARDS: [(&str, &[&str]); 4] =
	[("pbcopy", &[]), ("wl-copy", &[]), ("xclip", &["-selection", "clipboard"]), ("clip.exe", &[])];
const CLIPBOARD_PATIENCE: Duration = Duration::from_secs(5);

/// The name of the tool that took the text, if one did.
pub fn copy(text: &[u8]) -> Option<&'static str> {
	let works =
		|(tool, arguments): &(&str, &[&str])| copy_with(tool, arguments, text) == Some(true);
	CLIPBOARDS.into_iter().find(works).map(|(tool, _)| tool)
}

/// Gives the text to one tool. This does not use `process::run`, which would kill the child that
/// xclip and wl-copy leave to hold the text.
fn copy_with(tool: &str, arguments: &[&str], text: &[u8]) -> Option<bool> {
	let mut bytes = text.to_vec();
	// clip.exe takes UTF-8 for the console's code page, but knows UTF-16 by its zeros. A byte-order
	// mark would land on the clipboard.
	if let ("clip.exe", Ok(text), false) = (tool, std::str::from_utf8(text), text.is_ascii()) {
		bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
	}
	let saved = Rereadable::of(bytes).ok()?;
	let file = File::open(&saved.path).ok()?;
	let mut command = process::Command::new(tool);
	command.args(arguments).stdin(file).stdout(Stdio::null()).stderr(Stdio::null());
	// In a session of its own, that child outlives the terminal's hang-up.
	os::isolate(&mut command);
	let mut child = command.spawn().ok()?;
	let start = Instant::now();
	while child.try_wait().ok()?.is_none() && start.elapsed() < CLIPBOARD_PATIENCE {
		std::thread::sleep(Duration::from_millis(10));
	}
	let _ = child.kill();
	Some(child.wait().ok()?.success())
}

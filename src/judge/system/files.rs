//! Reading and writing users' files.

use super::error::Result;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

/// For a file that the judge must hold in memory.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// Turns an I/O error into a line that names the path.
pub fn with_path(path: &Path) -> impl Fn(io::Error) -> String + '_ {
	move |error| format!("{}: {error}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
	let too_long = || format!("{} is over the limit of 1 GiB", path.display());
	let file = fs::File::open(path).map_err(with_path(path))?;
	if file.metadata().map_err(with_path(path))?.len() > MAX_FILE_BYTES {
		return Err(too_long());
	}
	// A pipe or a device has no length to go by.
	let mut bytes = Vec::new();
	file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(with_path(path))?;
	if bytes.len() as u64 > MAX_FILE_BYTES {
		return Err(too_long());
	}
	Ok(bytes)
}

/// Creates the folder too.
pub fn write(path: &Path, contents: &str) -> Result<()> {
	path.parent()
		.map_or(Ok(()), fs::create_dir_all)
		.and_then(|()| fs::write(path, contents))
		.map_err(with_path(path))
}

/// A file's text, without what editors and shells add: a byte-order mark, UTF-16, carriage returns,
/// no-break spaces and a final Ctrl-Z.
pub fn decode(bytes: &[u8]) -> String {
	let from_utf16 = |unit: fn([u8; 2]) -> u16| {
		let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
		String::from_utf16_lossy(&units).into()
	};
	let text = match bytes {
		[0xFF, 0xFE, ..] => from_utf16(u16::from_le_bytes),
		[0xFE, 0xFF, ..] => from_utf16(u16::from_be_bytes),
		_ => String::from_utf8_lossy(bytes),
	};
	let text = text.trim_start_matches('\u{FEFF}');
	let text = text.trim_end().strip_suffix('\x1A').unwrap_or(text);
	text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " ")
}

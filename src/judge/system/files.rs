//! Reading and writing users' files.

use super::{terminal, Result, Scratch};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// For a file that the judge must hold in memory.
pub const MAX_BYTES: u64 = 1 << 30;

/// A file's name is its owner's text, and must not steer a terminal or forge a line.
pub fn shown(path: &Path) -> String {
	let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
	let spelt = |bytes: &[u8]| bytes.escape_ascii().to_string();
	chunks.map(|chunk| terminal::escaped(chunk.valid()) + &spelt(chunk.invalid())).collect()
}

/// Turns an I/O error into a line that names the path.
pub fn with_path(path: &Path) -> impl Fn(io::Error) -> String + '_ {
	move |error| format!("{}: {error}", shown(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
	let (file, mut bytes) = (fs::File::open(path).map_err(with_path(path))?, Vec::new());
	// A pipe or a device has no length to go by, so it is read up to the limit.
	let fits = file.metadata().map_err(with_path(path))?.len() <= MAX_BYTES;
	let limit = if fits { MAX_BYTES + 1 } else { 0 };
	let length = file.take(limit).read_to_end(&mut bytes).map_err(with_path(path))?;
	let too_long = || format!("{} is over the limit of 1 GiB", shown(path));
	((length as u64) < limit).then_some(bytes).ok_or_else(too_long)
}

/// Creates the folder too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
	let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
	folder.and_then(|()| fs::write(path, contents)).map_err(with_path(path))
}

/// A file that can be read many times over: what comes from a pipe is saved first.
pub struct Rereadable {
	pub path: PathBuf,
	_folder: Option<Scratch>,
}

impl Rereadable {
	pub fn new(path: &Path) -> Result<Rereadable> {
		if path.is_file() && !path.starts_with("/dev") {
			return Ok(Rereadable { path: path.into(), _folder: None });
		}
		Rereadable::of(read(path)?)
	}

	pub fn of(contents: impl AsRef<[u8]>) -> Result<Rereadable> {
		let folder = Scratch::new()?;
		write(&folder.path().join("input"), contents)?;
		Ok(Rereadable { path: folder.path().join("input"), _folder: Some(folder) })
	}
}

/// The one place where a user's file becomes text.
pub fn read_text(path: &Path) -> Result<String> {
	let bytes = normalise(&read(path)?);
	// What is not UTF-8 is taken for Latin-1, as which Windows saves a no-break space.
	let text = String::from_utf8(bytes)
		.unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect());
	Ok(text.replace(['\u{A0}', '\u{FEFF}'], " "))
}

/// How to read two bytes of the text, if it is UTF-16.
pub fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
	match bytes {
		[0xFF, 0xFE, ..] | [_, 0, ..] => Some(u16::from_le_bytes),
		[0xFE, 0xFF, ..] | [0, _, ..] => Some(u16::from_be_bytes),
		_ => None,
	}
}

/// Text without what editors and shells add: a byte-order mark, UTF-16, carriage returns and a
/// final Ctrl-Z. Every other byte stays as it is, valid UTF-8 or not.
pub fn normalise(bytes: &[u8]) -> Vec<u8> {
	let narrowed = utf16_order(bytes).map(|unit| {
		let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
		String::from_utf16_lossy(&units)
	});
	let text = narrowed.as_ref().map_or(bytes, |text| text.as_bytes());
	let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
	let text = text.trim_ascii_end().strip_suffix(b"\x1A").unwrap_or(text);
	replace(&replace(text, b"\r\n", b"\n"), b"\r", b"\n")
}

pub fn replace(mut text: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
	let mut replaced = Vec::with_capacity(text.len());
	while let Some(start) = text.windows(old.len()).position(|it| it[0] == old[0] && it == old) {
		replaced.extend(text[..start].iter().chain(new));
		text = &text[start + old.len()..];
	}
	replaced.extend_from_slice(text);
	replaced
}

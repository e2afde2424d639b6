//! Reading and writing users' files.

use super::{rng, terminal, Result};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

/// The limit for a file that the judge must hold in memory.
pub const MAX_BYTES: u64 = 1 << 30;

/// A path as it is printed. A file's name is its owner's text, and must not steer a terminal or
/// forge a line.
pub fn shown(path: &Path) -> String {
	if path.as_os_str().is_empty() {
		return ".".into();
	}
	let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
	let spelt = |bytes: &[u8]| bytes.escape_ascii().to_string();
	chunks.map(|chunk| terminal::escaped(chunk.valid()) + &spelt(chunk.invalid())).collect()
}

/// Turns an I/O error into a line that names the path.
pub fn with_path(path: &Path) -> impl Fn(io::Error) -> String + '_ {
	move |error| format!("{}: {error}", shown(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
	let file = fs::File::open(path).map_err(with_path(path))?;
	let too_long = || format!("{} is over the limit of 1 GiB", shown(path));
	if file.metadata().map_err(with_path(path))?.len() > MAX_BYTES {
		return Err(too_long());
	}
	// A pipe or a device has no length to go by, so it is read up to the limit.
	let mut bytes = Vec::new();
	file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(with_path(path))?;
	if bytes.len() as u64 > MAX_BYTES {
		return Err(too_long());
	}
	Ok(bytes)
}

/// The first `length` bytes of a file, or none if it cannot be read.
pub fn start_of(path: &Path, length: u64) -> Vec<u8> {
	let mut start = Vec::new();
	let _ = fs::File::open(path).and_then(|file| file.take(length).read_to_end(&mut start));
	start
}

/// Writes a file, and creates its folder. The file is replaced at one stroke, so it is never half
/// written.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
	if is_device(path) {
		return fs::write(path, contents).map_err(with_path(path));
	}
	// Through a link, it is the target that is replaced.
	let target = path.canonicalize().unwrap_or(path.into());
	let draft = target.with_file_name(format!(".judge-{}", rng::fresh_seed()));
	let written = fs::create_dir_all(target.parent().unwrap_or(path))
		.and_then(|()| fs::write(&draft, contents))
		.and_then(|()| fs::rename(&draft, &target));
	if written.is_err() {
		let _ = fs::remove_file(&draft);
	}
	written.map_err(with_path(path))
}

/// Moves a file that is about to be replaced to a name that is no case, and returns that name.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
	let real = nearby(&path.canonicalize().unwrap_or(path.into()));
	let named = |ending: &str| {
		let mut name = real.clone();
		name.as_mut_os_string().push(ending);
		name
	};
	let mut kept = named(".kept");
	for number in 2.. {
		if kept.symlink_metadata().is_err() || have_same_contents(&kept, &real) {
			break;
		}
		kept = named(&format!(".kept-{number}"));
	}
	fs::rename(&real, &kept).map_err(with_path(path))?;
	Ok(kept)
}

pub fn have_same_contents(one: &Path, other: &Path) -> bool {
	one.is_file() && other.is_file() && read(one).is_ok_and(|bytes| read(other) == Ok(bytes))
}

pub fn is_same(one: &Path, other: &Path) -> bool {
	let real = |path: &Path| absolute(path).canonicalize().ok();
	real(one).is_some_and(|one| real(other) == Some(one))
}

/// The full path, without the `..` that would hide which folders are around it.
pub fn absolute(path: &Path) -> PathBuf {
	let mut plain = PathBuf::new();
	for part in path::absolute(Path::new(".").join(path)).unwrap_or_default().components() {
		plain.push(part);
		if part == path::Component::ParentDir {
			plain = plain.canonicalize().unwrap_or(plain);
		}
	}
	plain
}

/// The path relative to the working folder, if it lies within that. The working folder itself is
/// the empty path.
pub fn nearby(path: &Path) -> PathBuf {
	let absolute = absolute(path);
	absolute.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(&absolute).into()
}

/// Whether `write` is likely to succeed, for a look before long work. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<()> {
	if is_device(path) {
		return Ok(());
	}
	if path.is_dir() {
		return Err(format!("{} is a folder", shown(path)));
	}
	let within = Path::new(".").join(path);
	let folder = within.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(path);
	let probe = folder.join(format!(".judge-{}", rng::fresh_seed()));
	fs::write(&probe, "").and_then(|()| fs::remove_file(&probe)).map_err(with_path(path))
}

/// Whether a path is a device, such as a terminal or a pipe, or names one of our own streams.
pub fn is_device(path: &Path) -> bool {
	let is_stream = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd"]
		.iter()
		.any(|name| path.starts_with(name));
	is_stream || (path.exists() && !path.is_file() && !path.is_dir())
}

/// The entries of a folder, in order, without hidden files.
pub fn try_in_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
	let names = fs::read_dir(Path::new(".").join(folder))?
		.flatten()
		.map(|entry| entry.file_name())
		.filter(|name| !name.as_encoded_bytes().starts_with(b"."));
	let mut paths: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
	paths.sort();
	Ok(paths)
}

/// The entries of a folder, or none if it cannot be read.
pub fn in_folder(folder: &Path) -> Vec<PathBuf> {
	try_in_folder(folder).unwrap_or_default()
}

pub fn names_in(folder: &Path) -> impl Iterator<Item = String> {
	in_folder(folder).into_iter().filter_map(|path| Some(path.file_name()?.to_str()?.into()))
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

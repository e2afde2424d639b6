//! What the test files share. Each uses only a part.
#![allow(dead_code)]

pub mod batch;
#[path = "../../src/judge/paste/forms.rs"]
pub mod forms;
#[path = "../../src/judge/system/rng.rs"]
pub mod rng;

use assert_cmd::Command;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, process};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The problems that the repository came with.
pub const ORIGINALS: [&str; 3] = ["egocentrics", "magic_squares", "battleship"];
pub const TEMPLATE: &str = "src/templates/full.rs";
pub const SIMPLE_TEMPLATE: &str = "src/templates/simple.rs";
/// Builds in a third of the time, and passes over overflow as `-O` does. Its full path spares each
/// of hundreds of runs the way through rustup.
pub static QUICK_RUSTC: LazyLock<String> = LazyLock::new(|| {
	let root = run(Command::new("rustc").arg("--print=sysroot")).clean();
	let flags = "-Copt-level=0 -Cdebug-assertions=off -Cstrip=symbols -Ccodegen-units=1";
	format!("\"{}/bin/rustc\" {flags}", root.trim())
});
/// Turns a hang into a failure; no test depends on speed.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Every file in `src/bin`, so that a new problem is tested without any edit here.
pub fn submissions() -> Vec<String> {
	let files = files_in(&Path::new(ROOT).join("src/bin"));
	let sources =
		files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs"));
	sources.map(|file| file.file_stem().unwrap().to_string_lossy().into_owned()).collect()
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
	let entries =
		fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
	let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
	files.sort();
	files
}

pub fn executable(name: &str) -> PathBuf {
	Path::new(env!("CARGO_BIN_EXE_egocentrics"))
		.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX))
}

pub fn command(name: &str) -> Command {
	command_at(&executable(name))
}

pub fn command_at(path: &Path) -> Command {
	let mut command = Command::new(path);
	command.env("BATTLESHIP_SEED", "1").timeout(PATIENCE);
	// So that no template of the user's is found.
	command.env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"));
	command
}

pub fn read(path: &str) -> String {
	fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// Fails if `old` is not there, so that an edit of the source cannot leave a test toothless.
#[track_caller]
pub fn replaced(text: &str, old: &str, new: &str) -> String {
	assert!(text.contains(old), "the source no longer has `{old}`, which this test rewrites");
	text.replace(old, new)
}

/// A new problem's source, with another `solve`.
pub fn with_solve(template: &str, solve: &str) -> String {
	let (start, end) =
		(template.find("/// `input` has").unwrap(), template.find("fn main").unwrap());
	format!("{}{solve}\n{}", &template[..start], &template[end..])
}

/// As a browser sends it, with two bytes for each line end.
pub fn sent_size(text: &str) -> usize {
	text.len() + text.matches('\n').count()
}

/// Replaces a source's list of known fleets, if it has one.
pub fn with_fleets(source: &str, list: &str) -> String {
	let Some((before, rest)) = source.split_once("pub const KNOWN_FLEETS") else {
		return source.into();
	};
	format!("{before}{list}{}", rest.split_once("];").unwrap().1)
}

/// The docs must promise that so many fit.
pub fn bot_with_fleets(count: usize) -> String {
	assert!(read("docs/battleship.md").contains(&format!("up to {count} fleets")));
	let entry = "\t\"0 0,4 2,6 4:7 4,3 7:3 8,7 7:7 9,1 4:4 4,4 0:8 0\",\n";
	let list = format!("pub const KNOWN_FLEETS: &[&str] = &[\n{}];", entry.repeat(count));
	with_fleets(&read("src/bin/battleship.rs"), &list)
}

pub fn sample(problem: &str) -> (String, String) {
	(
		read(&format!("testdata/{problem}/sample.in")),
		read(&format!("testdata/{problem}/sample.out")),
	)
}

/// An empty folder with a space in its path.
pub fn scratch(name: &str) -> PathBuf {
	let mut folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
	// There each test is a process, and makes its own copy of what tests share.
	if env::var_os("NEXTEST").is_some() {
		folder.push(process::id().to_string());
	}
	folder.push(format!("scratch {name}"));
	let _ = fs::remove_dir_all(&folder);
	fs::create_dir_all(&folder).unwrap();
	folder
}

/// A finished run, as text.
#[derive(Debug, PartialEq)]
pub struct Ran {
	pub code: Option<i32>,
	pub stdout: String,
	/// Without `chosen`.
	pub stderr: String,
	/// The lines in which the judge says which source, cases, comparison and limits it chose.
	pub chosen: String,
}

impl From<process::Output> for Ran {
	fn from(output: process::Output) -> Ran {
		let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
		let is_choice = |line: &&str| {
			line.starts_with("judge: ") && (line.ends_with(" s\n") || line.contains(" s, "))
		};
		let all = text(&output.stderr);
		let (chosen, stderr) = all.split_inclusive('\n').partition(is_choice);
		Ran { code: output.status.code(), stdout: text(&output.stdout), stderr, chosen }
	}
}

pub fn run(command: &mut Command) -> Ran {
	command.output().unwrap().into()
}

pub fn answer(problem: &str, input: impl AsRef<[u8]>) -> Ran {
	run(command(problem).write_stdin(input.as_ref()))
}

impl Ran {
	/// The output of a run that exited with 0 and wrote nothing to stderr.
	#[track_caller]
	pub fn clean(self) -> String {
		assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:#?}");
		self.stdout
	}

	#[track_caller]
	pub fn says(self, code: i32, pieces: &[&str]) -> Ran {
		assert!(code == 0 || !pieces.is_empty(), "a failure must say why");
		assert_eq!(self.code, Some(code), "{self:#?}");
		for piece in pieces {
			assert!(self.stdout.contains(piece), "no {piece:?} in\n{}{}", self.stdout, self.stderr);
		}
		self
	}

	/// For a run whose stderr has other lines too, as make's does.
	#[track_caller]
	pub fn fails_with(self, code: i32, piece: &str) -> Ran {
		assert!(
			self.code == Some(code) && self.stderr.contains(piece),
			"wanted {piece:?}: {self:#?}"
		);
		self
	}

	/// Checks for one line on stderr, and returns what was printed before it.
	#[track_caller]
	pub fn complains(self, code: i32, pieces: &[&str]) -> String {
		let is_one_line = self.stderr.lines().count() == 1;
		let has_pieces = pieces.iter().all(|piece| self.stderr.contains(piece));
		assert!(
			self.code == Some(code) && is_one_line && has_pieces,
			"wanted {pieces:?}: {self:#?}"
		);
		self.stdout
	}
}

/// Each of the program's reads gets `size` bytes, since its stdin keeps messages apart.
#[cfg(unix)]
pub fn fed_in_pieces(command: &mut process::Command, input: &[u8], size: usize) -> Ran {
	let (ours, theirs) = std::os::unix::net::UnixDatagram::pair().unwrap();
	let child = command
		.env("BATTLESHIP_SEED", "1")
		.stdin(std::os::fd::OwnedFd::from(theirs))
		.stdout(process::Stdio::piped())
		.stderr(process::Stdio::piped())
		.spawn()
		.unwrap();
	// The command would hold the other end open.
	command.stdin(process::Stdio::null());
	let input = input.to_vec();
	// An empty message is the end of the input. The program may leave before it.
	std::thread::spawn(move || {
		input.chunks(size).chain([&[][..]]).all(|piece| ours.send(piece).is_ok())
	});
	Ran::from(within_patience(|| child.wait_with_output()).expect("it hangs").unwrap())
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
	[0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(bytes_of).collect()
}

/// `text` as people save it. None of these may change an answer.
pub fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
	let crlf = text.replace('\n', "\r\n");
	let mixed = text
		.lines()
		.zip(["\n", "\r\n", "\r"].iter().cycle())
		.map(|(line, end)| format!("{line}{end}"));
	let no_break = format!("\u{A0}{}", text.replace(' ', "\u{A0}"));
	let texts = [
		("as it is", text.to_string()),
		("CRLF", crlf.clone()),
		("CR", text.replace('\n', "\r")),
		("mixed line ends", mixed.collect()),
		("tabs", text.replace(' ', "\t")),
		("indentation", format!("\t  {}", text.replace('\n', "\n\t  "))),
		("trailing spaces", text.replace('\n', "  \t\n")),
		("long trailing spaces", text.replacen('\n', &format!("{}\n", " ".repeat(1100)), 2)),
		("blank lines", format!("\n \n{}", text.replace('\n', "\n\n"))),
		("no last newline", text.trim_end().to_string()),
		("UTF-8 BOM", format!("\u{FEFF}{text}")),
		("no-break spaces", no_break.clone()),
		("a mark on every line", text.replace('\n', "\n\u{FEFF}")),
		("Ctrl-Z", format!("{crlf}\x1A")),
		("NUL padding", format!("{}\0\0\0\0", text.trim_end())),
		("Ctrl-Z on the last line", format!("{}\x1A", text.trim_end())),
	];
	let others = [
		("UTF-16LE", utf16(&crlf, u16::to_le_bytes)),
		("UTF-16BE", utf16(text, u16::to_be_bytes)),
		("UTF-16LE without a mark", utf16(text, u16::to_le_bytes)[2..].to_vec()),
		("UTF-16BE without a mark", utf16(text, u16::to_be_bytes)[2..].to_vec()),
		("UTF-16 with no-break spaces", utf16(&no_break, u16::to_le_bytes)),
		("Windows-1252", no_break.chars().map(|each| each as u8).collect()),
	];
	texts.map(|(name, text)| (name, text.into_bytes())).into_iter().chain(others).collect()
}

pub fn judge(arguments: &[&str]) -> Ran {
	judge_in(ROOT.as_ref(), arguments)
}

pub fn judge_in(folder: &Path, arguments: &[&str]) -> Ran {
	run(command("judge").env("RUSTC", &*QUICK_RUSTC).args(patient(arguments)).current_dir(folder))
}

/// Lifts the time limit where a test sets none, so that a slow machine fails no test.
pub fn patient<'a>(arguments: &[&'a str]) -> Vec<&'a str> {
	let mut words = arguments.to_vec();
	if ["test", "stress", "copy", "play", "arena"].iter().any(|name| words.first() == Some(name)) {
		words.insert(1, "--time-limit=100");
	}
	words
}

/// A new folder with these files.
pub fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
	let folder = scratch(name);
	for (file, text) in files {
		let path = folder.join(file);
		fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
	}
	folder
}

/// `None` if `work` hangs.
pub fn within_patience<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
	let (sender, receiver) = std::sync::mpsc::channel();
	std::thread::spawn(move || sender.send(work()).is_ok());
	receiver.recv_timeout(PATIENCE).ok()
}

pub fn has_avx2() -> bool {
	#[cfg(target_arch = "x86_64")]
	return is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1");
	#[cfg(not(target_arch = "x86_64"))]
	false
}

pub fn text(path: &Path) -> &str {
	path.to_str().unwrap()
}

/// The words of a row of the arena's table, without the times, which vary.
pub fn row(table: &str, opponent: &str) -> Vec<String> {
	let line = table.lines().find(|line| line.starts_with(&format!("{opponent} "))).unwrap();
	line.split_whitespace().take(8).map(String::from).collect()
}

/// Says so if it is missing. That goes straight to stderr, which tests cannot hide.
pub fn has_tool(name: &str) -> bool {
	let is_there = process::Command::new(name).arg("--version").output().is_ok();
	if !is_there {
		assert!(
			env::var_os("OLD_CC").is_none(),
			"OLD_CC asks for every test, but {name} is missing"
		);
		let _ = writeln!(io::stderr(), "skipped: a test that needs {name}");
	}
	is_there
}

pub fn can_run_exports() -> bool {
	let is_x86_linux = cfg!(all(target_arch = "x86_64", target_os = "linux"));
	has_tool(if is_x86_linux { "cc" } else { "x86-64 Linux" })
}

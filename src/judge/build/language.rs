//! The languages that the judge builds, and the command for each.

use super::messages;
use super::online::{OnlineJudge, Standard};
use crate::system::{files, os, Program};
use std::env;
use std::path::Path;

/// A flag of ours. It is left out if a word of the user's tool contains one of `beaten_by`.
#[derive(Clone, Copy)]
pub struct Flag {
	pub text: &'static str,
	pub beaten_by: &'static [&'static str],
}

const fn flag(text: &'static str, beaten_by: &'static [&'static str]) -> Flag {
	Flag { text, beaten_by }
}

pub struct Language {
	/// The name that Kattis gives the language.
	pub name: &'static str,
	pub title: &'static str,
	pub extensions: &'static [&'static str],
	/// The environment variable that names the language's tool, and the tool without one.
	variable: &'static str,
	usual_tool: &'static str,
	flags: &'static [Flag],
	/// The flags that `--debug` adds.
	pub checks: &'static [Flag],
}

const OPTIMISED: Flag = flag("-O2", &["-O"]);
/// The flags for warnings. They are left out beside `-Werror`, where they would change the verdict.
const WARNINGS: [Flag; 2] = [flag("-Wall", &["-Werror"]), flag("-Wextra", &["-Werror"])];
/// The ways in which a flag may choose a standard of C or C++.
pub const STANDARDS: &[&str] = &["-std", "-ansi"];
/// On Windows, the size of the stack is fixed in the executable.
const C_STACK: Flag = flag("-Wl,--stack,268435456", &[",--stack"]);
const RUST_STACK: Flag = if cfg!(target_env = "msvc") {
	flag("-Clink-arg=/STACK:268435456", &["/STACK"])
} else {
	flag("-Clink-arg=-Wl,--stack,268435456", &[",--stack"])
};
const SANITIZERS: &[Flag] = &[
	flag("-g", &[]),
	flag("-fsanitize=address,undefined", &["-fsanitize="]),
	flag("-fno-sanitize-recover=all", &["sanitize-recover"]),
	flag("-D_GLIBCXX_ASSERTIONS", &[]),
];

pub const RUST: Language = Language {
	name: "rust",
	title: "Rust",
	extensions: &["rs"],
	variable: "RUSTC",
	usual_tool: "rustc",
	flags: &[
		flag("-O", &["-O", "opt-level"]),
		flag("--crate-name=main", &["--crate-name"]),
		flag(messages::FLAG, &["--error-format", "--color"]),
	],
	checks: &[flag("-Coverflow-checks", &[]), flag("-Cdebug-assertions", &[])],
};
pub const C: Language = Language {
	name: "c",
	title: "C",
	extensions: &["c"],
	variable: "CC",
	usual_tool: "cc",
	flags: &[OPTIMISED, WARNINGS[0], WARNINGS[1], flag("-lm", &[])],
	checks: SANITIZERS,
};
pub const CPP: Language = Language {
	name: "cpp",
	title: "C++",
	extensions: &["cpp", "cc", "cxx", "c++"],
	variable: "CXX",
	usual_tool: "c++",
	flags: &[OPTIMISED, WARNINGS[0], WARNINGS[1]],
	checks: SANITIZERS,
};
pub const PYTHON: Language = Language {
	name: "python3",
	title: "Python 3",
	extensions: &["py"],
	variable: "PYTHON",
	// On Windows, `python3` is mostly a stub that opens a shop.
	usual_tool: if cfg!(windows) { "python" } else { "python3" },
	flags: &[],
	checks: &[],
};

pub const ALL: &[&Language] = &[&RUST, &C, &CPP, &PYTHON];

/// The endings of programs in other languages, and how executables start.
const OTHER_ENDINGS: &str =
	"java class jar kt scala go js ts rb php pl lua cs fs hs ml pas d nim zig swift jl sh bat exe";
const EXECUTABLE_STARTS: [&[u8]; 4] =
	[b"#!/", b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];

impl PartialEq for Language {
	fn eq(&self, other: &Language) -> bool {
		self.variable == other.variable
	}
}

impl Language {
	pub fn of(path: &Path) -> Option<&'static Language> {
		// To compilers, and to Kattis, a capital C is C++.
		let extension = path.extension()?.to_str()?;
		let extension = if extension == "C" { "cpp".into() } else { extension.to_lowercase() };
		ALL.iter().copied().find(|language| language.extensions.contains(&&*extension))
	}

	pub fn flags_at(&self, judge: &OnlineJudge, standard: Standard) -> Vec<Flag> {
		let mut flags = self.flags.to_vec();
		if *self == CPP {
			flags.push(flag(standard.flag, STANDARDS));
		} else if *self == C {
			flags.extend(judge.c_standard.map(|standard| flag(standard, STANDARDS)));
		}
		if cfg!(windows) {
			flags.push(if *self == RUST { RUST_STACK } else { C_STACK });
		}
		flags
	}

	/// The user's tool for this language. As in make, its variable may hold flags too.
	pub fn tool(&self) -> Program {
		let value = env::var_os(self.variable).unwrap_or_default();
		if Path::new(&value).is_file() && Path::new(&value).components().count() > 1 {
			return Program::at(value);
		}
		match &words(&value.to_string_lossy())[..] {
			[] => Program::at(self.usual_tool),
			[tool, flags @ ..] => Program::at(tool).with(flags),
		}
	}

	pub fn is_usual(&self, tool: &Program) -> bool {
		tool.path == self.usual_tool
	}
}

/// Whether a word of the user's tool has one of these parts.
pub fn has_any(tool: &Program, parts: &[&str]) -> bool {
	let mut words = tool.arguments.iter().map(|word| word.to_string_lossy());
	// A part with a dash must start the word, since `-O` is also part of `-DMY-OWN`.
	let has = |word: &str, part: &str| {
		if part.starts_with('-') {
			word.starts_with(part)
		} else {
			word.contains(part)
		}
	};
	words.any(|word| parts.iter().any(|part| has(&word, part)))
}

pub fn is_source(path: &Path) -> bool {
	Language::of(path).is_some() && path.is_file()
}

/// Whether a file is a program, in any language. Being executable proves nothing, since on some
/// disks every file is.
pub fn is_program(path: &Path) -> bool {
	if !path.is_file() || files::is_device(path) {
		return false;
	}
	let start = files::start_of(path, 4);
	is_source(path)
		|| OTHER_ENDINGS.split(' ').any(|ending| path.extension() == Some(ending.as_ref()))
		|| (os::is_executable(path) && EXECUTABLE_STARTS.iter().any(|mark| start.starts_with(mark)))
}

/// Splits as a shell does, at blanks that no quote or backslash protects. Nothing is expanded.
fn words(text: &str) -> Vec<String> {
	let mut words = vec![String::new()];
	let mut quote = None;
	let mut characters = text.chars().peekable();
	while let Some(character) = characters.next() {
		let word = words.last_mut().expect("it starts with one");
		match (quote, character) {
			// On Windows, a backslash separates folders.
			(None, '\\') if !cfg!(windows) => word.extend(characters.next()),
			(Some('"'), '\\') if !cfg!(windows) => {
				word.push(characters.next_if(|next| "\"\\$`".contains(*next)).unwrap_or('\\'))
			}
			(None, '\'' | '"') => quote = Some(character),
			(None, _) if character.is_whitespace() => words.push(String::new()),
			(Some(opening), _) if opening == character => quote = None,
			_ => word.push(character),
		}
	}
	words.retain(|word| !word.is_empty());
	words
}

//! cargo's command for a source, without what the judge chooses itself.

use super::{cache, crates::Crate, online::OnlineJudge, wrapper::Call};
use crate::system::{files, Program};
use std::path::{Path, PathBuf};

/// The flags of cargo's that are dropped, since the judge says what is made, where, and how it is
/// reported.
const OURS: [&str; 15] = [
	"--emit=",
	"--out-dir=",
	"--error-format=",
	"--json=",
	"--color=",
	"--diagnostic-width=",
	"--check-cfg=",
	"--crate-type=",
	"--edition=",
	"--target=",
	"-Copt-level=",
	"-Cextra-filename=",
	"-Cincremental=",
	"--remap-path-",
	"-Zremap-path-",
];
/// The flags that come from the manifest or the build script, which no online judge has.
const OF_MANIFEST: [&str; 7] =
	["--cfg=", "--allow=", "--warn=", "--deny=", "--forbid=", "-l", "-Clink-arg"];

#[derive(Clone)]
pub struct Linkage {
	/// The compiler, with its folder and its variables.
	compiler: Program,
	/// cargo's flags, each joined to its value in one word.
	pub flags: Vec<String>,
}

impl Linkage {
	pub fn of(
		Call { compiler, arguments, folder, variables }: Call,
		judge: &OnlineJudge,
	) -> Linkage {
		let mut flags = Vec::new();
		let mut words = arguments.into_iter().peekable();
		while let Some(mut word) = words.next() {
			let is_long = word.starts_with("--");
			if !word.starts_with('-') {
				// This is the source.
				continue;
			} else if !word.contains('=') && (is_long || word.len() == 2) {
				let value = words.next_if(|next| !next.starts_with('-'));
				word.extend(value.map(|value| if is_long { format!("={value}") } else { value }));
			}
			flags.push(word);
		}
		let compiler =
			Program { working_folder: Some(folder), set: variables, ..Program::at(compiler) };
		// `Source::with_flags` adds the judge's names, for a source in a package as for any other.
		flags.retain(|flag| !judge.rust_defines().contains(flag));
		Linkage { compiler, flags }.without(&OURS)
	}

	/// The folder in which cargo runs the compiler.
	pub fn folder(&self) -> Option<&Path> {
		self.compiler.working_folder.as_deref()
	}

	/// Leaves out the flags that start in these ways.
	pub fn without(mut self, starts: &[&str]) -> Linkage {
		self.flags.retain(|flag| !starts.iter().any(|start| flag.starts_with(start)));
		self
	}

	pub fn for_online_judge(self) -> Linkage {
		self.without(&OF_MANIFEST)
	}

	/// Gives the source a crate, by the files that cargo has made of it.
	pub fn add_crate(&mut self, name: &str, files: &[PathBuf]) {
		self.flags.extend(files.iter().map(|file| format!("--extern={name}={}", file.display())));
	}

	/// Whether the source is given this crate.
	pub fn links(&self, about: &Crate) -> bool {
		let mut files = self.values_of("--extern=").filter_map(|value| value.split_once('='));
		files.any(|(_, file)| {
			about.files.iter().any(|own| own.file_stem() == Path::new(file).file_stem())
		})
	}

	/// The options that cargo sets for the source, such as `feature="std"`.
	pub fn cfgs(&self) -> Vec<String> {
		self.values_of("--cfg=").map(String::from).collect()
	}

	pub fn sets(&self, variable: &str) -> bool {
		self.compiler.set.iter().any(|(name, _)| name == variable)
	}

	/// cargo's compiler, with the flags of the user's own. cargo has already seen to a `+nightly`.
	pub fn in_place_of(&self, users: &Program) -> Program {
		let words = users.confined(&[]).arguments.into_iter();
		let flags = words.skip_while(|word| !word.as_encoded_bytes().starts_with(b"-"));
		Program { unset: users.unset, ..self.compiler.with(flags) }
	}

	/// Numbers that change when cargo builds a crate again, or a build script makes another
	/// library.
	pub fn stamps(&self) -> Vec<u64> {
		let folder = self.compiler.working_folder.clone().unwrap_or_default();
		let path_in =
			|value: &str| folder.join(value.split_once('=').map_or(value, |(_, path)| path));
		let mut linked = Vec::from_iter(self.values_of("--extern=").map(path_in));
		for search in self.values_of("-L").filter(|search| !search.starts_with("dependency=")) {
			linked.extend(files::in_folder(&path_in(search)));
		}
		linked.iter().map(|file| cache::stamp(file)).collect()
	}

	fn values_of<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> {
		self.flags.iter().filter_map(move |flag| flag.strip_prefix(start))
	}
}

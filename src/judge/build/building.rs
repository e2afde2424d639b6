//! Turns a source or a text into a program, as an online judge does.

use super::cache::{self, Cache, Record};
use super::compiler::{self, compile, BuildError, Built};
use super::language::{PYTHON, RUST};
use super::source::{OneFile, Source};
use super::{python, python::Role, warnings};
use crate::system::{files, shown, Input, Output, Program, Result, Scratch};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// In what gcc's preprocessor prints, this names a precompiled header.
const PRECOMPILED: &str = "#pragma GCC pch_preprocess ";

/// One run of a compiler on one source, in a folder of its own.
struct Job<'a> {
	source: &'a Source,
	/// What the compiler is given: the source itself, or a text in `folder`.
	file: PathBuf,
	folder: Scratch,
	in_users_lines: &'a dyn Fn(&str) -> String,
}

impl Source {
	pub fn build(&self) -> Built {
		let in_users_lines = &|message: &str| message.into();
		let job =
			Job { source: self, file: self.as_argument(), folder: Scratch::new()?, in_users_lines };
		job.run().map_err(|error| self.blame(error))
	}

	/// Whether the source compiles where it lies. Nothing is printed, and the build is kept, so
	/// asking costs little.
	pub fn compiles(&self) -> bool {
		Source { is_alone: false, shows_warnings: false, ..self.clone() }.build().is_ok()
	}

	/// Decides who is to blame for an error. The source is at fault only if the same tool can build
	/// a trivial one.
	fn blame(&self, error: BuildError) -> BuildError {
		if *self.language == PYTHON || matches!(error, BuildError::CannotTry(_)) {
			return error;
		}
		let is_rust = *self.language == RUST;
		let trivial = Source {
			path: Path::new("trivial").with_extension(self.language.extensions[0]),
			companions: Vec::new(),
			is_debug: false,
			..self.clone()
		};
		let text = if is_rust { "fn main() {}\n" } else { "int main(void) { return 0; }\n" };
		match trivial.with_text(text).attempt() {
			Ok(_) => error,
			Err(other) => {
				format!("the compiler cannot build anything: {}", String::from(other)).into()
			}
		}
	}
}

impl OneFile {
	pub fn build(&self) -> Built {
		self.attempt().map_err(|error| self.source.blame(error))
	}

	/// Builds the text without asking who is to blame for a failure.
	fn attempt(&self) -> Built {
		let folder = Scratch::new()?;
		let in_users_lines = &|message: &str| self.in_users_lines(message);
		Job { source: &self.source, file: self.write_into(&folder)?, folder, in_users_lines }.run()
	}
}

impl Job<'_> {
	fn run(self) -> Built {
		let source = self.source;
		let built = if *source.language == PYTHON {
			let role = match source {
				Source { is_alone: true, .. } => Role::Alone,
				Source { runs_in_place: true, .. } => Role::InPlace,
				_ => Role::FromCopy,
			};
			python::build(source.tool(), role, &source.path, &self.file, self.folder.path())
		} else {
			self.compiled()
		};
		match built {
			Ok(program) => {
				Ok(Program { folder: Some(self.folder), ..program.with(&source.arguments) })
			}
			Err(BuildError::Refused(said)) => {
				Err(BuildError::Refused((self.in_users_lines)(&self.by_its_own_name(&said))))
			}
			error => error,
		}
	}

	fn compiled(&self) -> Built {
		let source = self.source;
		let is_rust = *source.language == RUST;
		let compiler = source.with_flags(source.tool().with([&self.file]).with(&source.companions));
		let text = files::read(&self.file)?;
		let preprocessed = if is_rust { String::new() } else { preprocessed(&compiler)? };
		let words = Vec::from_iter(compiler.arguments.iter().filter(|word| **word != self.file));
		let stamps = source.linkage.as_ref().map(|linkage| linkage.stamps());
		let recipe = (&source.path, &text, self.by_its_own_name(&preprocessed), words, stamps);
		let cache = Cache::new(&source.bare_tool(), recipe);
		let built = self.folder.path().join("main").with_extension(env::consts::EXE_EXTENSION);
		let names = self.names_in_cache();

		let record = match names.iter().find_map(|name| cache.fetch(name, &built)) {
			Some(record) => record,
			None => {
				let (record, is_whole) = self.compile(compiler, &built)?;
				if is_whole && files::read(&self.file) == Ok(text) {
					cache.store(&names[0], &built, &record);
				}
				record
			}
		};
		if source.shows_warnings {
			warnings::show(&(self.in_users_lines)(&record.warnings), || source.command_to_check());
		}
		match record.reads.first() {
			Some(file) if is_rust && source.is_alone => Err(lacked(&shown(file))),
			_ => Ok(Program::at(built)),
		}
	}

	/// The names under which the cache may hold this build. The first is the build's own. The
	/// second is that of the source file, since a text may be just what the file held when that was
	/// built.
	fn names_in_cache(&self) -> Vec<String> {
		let Source { path, is_debug, .. } = self.source;
		let name = path.file_name().unwrap_or_default().to_string_lossy();
		let ending = if *is_debug { "-debug" } else { "" };
		let of_file = format!("{name}-{}{ending}", cache::hash(files::absolute(path)));
		if self.file.starts_with(self.folder.path()) {
			return vec![format!("{name}{ending}"), of_file];
		}
		vec![of_file]
	}

	/// Runs the compiler. Returns the record, and whether the record has all that went into the
	/// build.
	fn compile(
		&self,
		mut compiler: Program,
		built: &Path,
	) -> std::result::Result<(Record, bool), BuildError> {
		let source = self.source;
		// Either kind of compiler lists what it has read there.
		let rules = built.with_extension("d");
		if *source.language == RUST {
			compiler = compiler.with(["--emit=link,dep-info"]).with(self.remappings());
		} else {
			compiler = compiler.with(["-MD", "-MF"]).with([&rules]);
		}
		let report = compile(&compiler.with(["-o".as_ref(), built]))?;
		let warnings = warnings::likely_bugs(&report.messages, &report.text).join("\n");
		let rules = fs::read_to_string(rules).unwrap_or_default();
		let mut variables =
			rules.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split_once('='));
		if let (Some((name, _)), true) = (variables.next(), source.is_alone) {
			return Err(lacked(&format!("${name}")));
		}
		let listed = cache::prerequisites(&rules);
		let is_whole = listed.is_some() && !rules.contains("# env-dep:");
		let mut reads = listed.unwrap_or_default();
		reads.retain(|path| *path != self.file && !path.starts_with(self.folder.path()));
		Ok((Record { reads, warnings: self.by_its_own_name(&warnings) }, is_whole))
	}

	/// The flags that make a panic name a file as the user would. rustc takes the last one that
	/// fits.
	fn remappings(&self) -> Vec<String> {
		let mut remappings = Vec::new();
		if self.source.linkage.is_some() {
			let here = files::absolute("".as_ref());
			remappings.push(format!("--remap-path-prefix={}=", here.display()));
		}
		let real = self.source.path.display().to_string();
		// An equals sign would split the mapping.
		if self.file != self.source.path && !real.contains('=') {
			remappings.push(format!("--remap-path-prefix={}={real}", self.file.display()));
		}
		remappings
	}

	fn by_its_own_name(&self, message: &str) -> String {
		message.replace(&*self.file.to_string_lossy(), &self.source.path.to_string_lossy())
	}
}

fn lacked(what: &str) -> BuildError {
	BuildError::Refused(format!("error: no judge will have {what}"))
}

/// The preprocessed text, as a key for the cache. Only the preprocessor knows which headers a
/// source of C or C++ would get today. If it fails, the compiler will say why.
fn preprocessed(compiler: &Program) -> Result<String> {
	let preprocessor = compiler.with(["-E", "-fpch-preprocess", "-w"]);
	let run = preprocessor.run(Input::Empty, Output::UpTo(256 << 20), compiler::TIME_LIMIT)?;
	let text = String::from_utf8_lossy(&run.stdout);
	let precompiled = text.lines().filter_map(|line| line.strip_prefix(PRECOMPILED));
	let stamps =
		Vec::from_iter(precompiled.map(|name| cache::stamp(name.trim_matches('"').as_ref())));
	Ok(format!("{:?} {stamps:?} {text}", run.fault()))
}

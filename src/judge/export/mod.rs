//! A submission as one C file, for judges that take no Rust.
//!
//! rustc compiles the source against `small_std.rs` into assembly that calls only libc, and the C
//! file holds that assembly in a top-level `__asm__`.

mod assembly;
mod c_text;

use crate::build::language::{Language, RUST};
use crate::build::{compiler, messages, online, settling, Aim, BuildError, OneFile, Source};
use crate::paste::{self, forms};
use crate::syntax::{console::Template, Outline};
use crate::system::{files, shown, terminal, Result, Scratch};
use std::path::Path;

const SMALL_STD: &str = include_str!("small_std.rs");
const TARGET: &str = "x86_64-unknown-linux-gnu";
const ENTRY: &str = "rust_main";
/// The fastest level whose file stays under `PREFERRED_SIZE` is taken.
const OPT_LEVELS: [(&str, &str); 4] = [("3", ""), ("2", SPARING), ("s", ""), ("z", "")];
/// With these options of LLVM, loops are still vectorised, which `s` gives up, but hardly anything
/// is copied.
const SPARING: &str = "-unroll-threshold=0 -unroll-runtime=false -force-vector-interleave=1 \
	-inline-threshold=25 -inlinehint-threshold=50";
/// UVa's limit is unconfirmed; the old judge is said to have stopped at 40 KB.
const PREFERRED_SIZE: usize = 40_000;

/// The Rust that is exported, as one file. UVa has no crates.
pub fn source(path: &Path) -> Result<OneFile> {
	if Language::of(path) != Some(&RUST) {
		return Err(format!("{} is no Rust source, and only those are exported", shown(path)));
	}
	paste::for_judge(settling::settle(Source::at(path, &RUST), &Aim::Local)?)?.unless_refused()
}

pub fn c_file(paste: &OneFile) -> Result<String> {
	let path = &paste.source.path;
	let mut source = paste.rust_text()?;
	// With the module `fast`, no level of optimisation would fit.
	if forms::has_optional_fast(&source) {
		source = forms::short(&source);
	}
	source = forms::plain(&source).unwrap_or(source);
	let scratch = Scratch::new()?;
	let problem = shown(path.file_stem().unwrap_or_default().as_ref());
	let folder = if path.parent().is_some_and(|folder| folder.ends_with("src/bin")) {
		"src/bin/"
	} else {
		""
	};
	let mut text = String::new();
	for (level, tuning) in OPT_LEVELS {
		let flags = [format!("-Copt-level={level}"), format!("-Cllvm-args={tuning}")];
		// From here on size comes first, so rustc should be free to keep one copy of a function.
		if level == "s" {
			source = source.replace("#[inline(always)]", "#[inline]");
		}
		let statements = match compile(paste, &source, &flags, &scratch) {
			// LLVM's options may change from one version to the next.
			Err(_) if !tuning.is_empty() => continue,
			assembly => assembly::reduce(&assembly?, ENTRY)?,
		};
		text = format!(
            "/* Generated from {folder}{problem}.rs by `judge export {problem}`; edit that file, not this.\n \
             * It is the Rust program, compiled by rustc (opt-level {level}) to assembly for x86-64 Linux, with\n \
             * macros for the commonest words: `gcc -E` spells them out. It uses only stdin and stdout. */\n\
             void {ENTRY}(void);\nint main(void) {{ {ENTRY}(); return 0; }}\n{}",
            c_text::top_level_asm(&statements)
        );
		if online::sent_size(text.as_bytes()) < PREFERRED_SIZE {
			return Ok(text);
		}
	}
	let size = online::sent_size(text.as_bytes());
	terminal::warn(&format!("warning: at {size} bytes, the file may be too long for UVa"));
	Ok(text)
}

fn compile(paste: &OneFile, source: &str, level: &[String], scratch: &Scratch) -> Result<String> {
	let path = |name: &str| scratch.path().join(name);
	let rustc = |file: &str, text: &str, flags: &[&str]| -> Result<Option<String>> {
		files::write(&path(file), text)?;
		let rustc = RUST
			.tool()
			.with([messages::FLAG, "--cfg=ONLINE_JUDGE"])
			.with(["--target", TARGET, "--cap-lints=allow", "-Cpanic=abort", "-Ccodegen-units=1"])
			.with(level)
			.with(flags)
			.with([format!("--remap-path-prefix={}=", scratch.path().display())])
			.with([path(file), "--out-dir".into(), scratch.path().into()]);
		match compiler::compile(&rustc) {
			Err(BuildError::CannotTry(error)) => Err(error),
			outcome => Ok(outcome.err().map(String::from)),
		}
	};
	if let Some(complaint) =
		rustc("small_std.rs", SMALL_STD, &["--crate-type=rlib", "--edition=2021"])?
	{
		return Err(format!("the export needs `rustup target add {TARGET}`: {complaint}"));
	}
	let file = paste.source.path.file_name().unwrap_or_default().to_string_lossy();
	let small_std = format!("--extern=std={}", path("libsmall_std.rlib").display());
	let with_entry =
		format!("{source}\n#[unsafe(no_mangle)] extern \"C\" fn {ENTRY}() {{ main() }}\n");
	// Without `link`, rustc skips link-time optimisation, and core's code is left out.
	let flags = [
		&format!("--edition={}", paste.source.edition),
		"--crate-type=staticlib",
		"--crate-name=solution",
		&small_std,
		"-Clto=fat",
		"--emit=asm,link",
	];
	if let Some(complaint) = rustc(&file, &with_entry, &flags)? {
		let failed = |error| format!("{file} does not compile: {}", String::from(error));
		paste.with_text(source).build().map_err(failed)?;
		let outline = Outline::of(&paste.text);
		let console = Template::of(&outline).map(|template| template.console.tokens.clone());
		if console.is_some_and(|tokens| outline.code.words[tokens].contains(&"Mutex")) {
			return Err(format!("{file} starts from the simple template, which does not export; move its `solve` into the full one"));
		}
		return Err(format!("{file} uses more of std than the export provides: {complaint}"));
	}
	Ok(String::from_utf8_lossy(&files::read(&path("solution.s"))?).into_owned())
}

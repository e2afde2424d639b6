//! Holds all forms of a batch submission to the same results.

use super::rng::Rng;
use super::*;
use std::thread;

pub struct Forms {
	problem: &'static str,
	/// The whole file, the same as other processors see it, and its short form.
	programs: [PathBuf; 3],
}

impl Forms {
	pub fn build(problem: &'static str) -> Forms {
		let source = read(&format!("src/bin/{problem}.rs"));
		let short = forms::short(&source);
		let short = thread::spawn(move || compile(&format!("{problem} short"), &short, "1"));
		let plain = compile(&format!("{problem} plain"), &forms::plain(&source).unwrap(), "1");
		let short = short.join().unwrap();
		Forms { problem, programs: [executable(problem), plain, short] }
	}

	/// What every form does with this input.
	#[track_caller]
	pub fn answer_with(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
		let input = input.as_ref();
		let [full, plain, short] = self.programs.each_ref().map(|program| {
			// Searching cargo's folders for libc would add a third to each of thousands of runs.
			run(command_at(program)
				.env_remove("LD_LIBRARY_PATH")
				.args(arguments)
				.write_stdin(input))
		});
		let start = input[..input.len().min(2000)].escape_ascii();
		assert!(
			full == short && plain == short,
			"{}: {}{}{}on {start}",
			self.problem,
			full.stderr,
			plain.stderr,
			short.stderr
		);
		full
	}

	#[track_caller]
	pub fn answer(&self, input: impl AsRef<[u8]>) -> Ran {
		self.answer_with(&[], input)
	}

	#[cfg(unix)]
	#[track_caller]
	pub fn assert_a_read_may_end_anywhere(&self, expected: &str, text: &str) {
		for (form, bytes) in saved_forms(text) {
			for size in [1, 5, 757] {
				for program in &self.programs {
					assert_eq!(
						fed_in_pieces(&mut process::Command::new(program), &bytes, size).clean(),
						expected,
						"{form}, {size}"
					);
				}
			}
		}
	}

	/// A file is read a whole buffer at a time, so leading blanks move the place where it is cut.
	#[track_caller]
	pub fn assert_a_buffer_may_end_anywhere(&self, expected: &str, text: &str, paddings: usize) {
		assert!(text.len() > 1 << 17);
		let path = scratch(&format!("{} buffers", self.problem)).join("input");
		for padding in 0..paddings {
			fs::write(&path, " ".repeat(padding * 11) + text).unwrap();
			assert!(self.answer_with(&[super::text(&path)], "").clean() == expected, "{padding}");
		}
	}

	/// Tries every value of a byte, and then one byte of each class in many places.
	#[track_caller]
	pub fn assert_agree_when_damaged(&self, text: &str, places: usize) {
		const CLASSES: &[u8] = b"07 -+/:x\t\r\n\0\x1A\xA0\xB0";
		let rng = &mut Rng::new(1, 0);
		let bytes: Vec<u8> = (0..=255).chain((0..places).map(|_| rng.pick(CLASSES))).collect();
		let mut refusals = 0;
		for byte in bytes {
			let mut damaged = text.as_bytes().to_vec();
			damaged[rng.below(text.len())] = byte;
			if self.answer(damaged).code == Some(1) {
				refusals += 1;
			}
		}
		assert!(refusals > 150, "{refusals}");
	}
}

/// With overflow checks.
fn compile(name: &str, source: &str, level: &str) -> PathBuf {
	let folder = folder_with(name, &[("main.rs", source)]);
	let flags = ["--edition=2021", "-Coverflow-checks", &format!("-Copt-level={level}"), "main.rs"];
	run(command_at("rustc".as_ref()).args(flags).current_dir(&folder)).clean();
	folder.join(format!("main{}", env::consts::EXE_SUFFIX))
}

/// A line of a source, by how it starts, and a letter to print on stderr whenever it is reached.
pub type Probe = (&'static str, char);

/// Builds a source that tells which of its paths run.
pub fn with_probes(name: &str, source: &str, probes: &[Probe]) -> PathBuf {
	let mut source = source.to_string();
	for (line, letter) in probes {
		let line = format!("\t{line}");
		assert_eq!(source.matches(&line).count(), 1, "{line}");
		source = source.replace(&line, &format!("eprint!(\"{letter}\"); {line}"));
	}
	compile(name, &source, "0")
}

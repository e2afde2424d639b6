//! Makes a template read and write a problem's named files in place of stdin and stdout.
//!
//! The code for that is added only to a source that needs it, so no other source is longer.

use crate::build::language::{Language, PYTHON, RUST};
use crate::syntax::tokens::tokens;
use crate::system::named_files::NamedFiles;

/// The full template reads and writes only through these calls.
const READ: &str = "io::stdin().read(";
const WRITE: &str = "io::stdout().write_all(";
const MAIN: &str = "fn main() {";

const READER: &str = r#"
/// Reads the next piece of the problem's input file.
#[allow(dead_code)]
fn read_input_file(buffer: &mut [u8]) -> std::io::Result<usize> {
	use std::io::{Read, Seek, SeekFrom};
	use std::sync::atomic::{AtomicU64, Ordering};
	static POSITION: AtomicU64 = AtomicU64::new(0);
	let mut file = std::fs::File::open("FILE")?;
	file.seek(SeekFrom::Start(POSITION.load(Ordering::Relaxed)))?;
	let length = file.read(buffer)?;
	POSITION.fetch_add(length as u64, Ordering::Relaxed);
	Ok(length)
}
"#;
const WRITER: &str = r#"
/// Adds to the problem's output file, which `main` has created.
fn write_output_file(text: &[u8]) -> std::io::Result<()> {
	use std::io::Write;
	std::fs::OpenOptions::new().append(true).open("FILE")?.write_all(text)
}
"#;

impl NamedFiles {
	/// The template, set up to use these files. Returns `None` if it has no place for that,
	/// as one of the user's own may not.
	pub fn applied_to(&self, template: &str, language: &Language) -> Option<String> {
		if self.names().is_empty() {
			Some(template.into())
		} else if *language == RUST {
			self.in_rust(template)
		} else if *language == PYTHON {
			Some(self.in_python(template))
		} else {
			self.in_c(template)
		}
	}

	/// A sentence for the top of a new source, such as "It reads input.txt, and writes output.txt."
	pub fn described(&self) -> Option<String> {
		match (&self.input, &self.output) {
			(None, None) => None,
			(input, output) => Some(format!(
				"It reads {}, and writes {}.",
				input.as_deref().unwrap_or("stdin"),
				output.as_deref().unwrap_or("stdout")
			)),
		}
	}

	fn in_rust(&self, template: &str) -> Option<String> {
		if ![READ, WRITE, MAIN, "mod console"].iter().all(|part| template.contains(part)) {
			return None;
		}
		let mut source = template.to_string();
		if let Some(name) = &self.input {
			source = source.replace(READ, "crate::read_input_file(");
			source += &READER.replace("\"FILE\"", &format!("{name:?}"));
		}
		if let Some(name) = &self.output {
			let create =
				format!("std::fs::File::create({name:?}).expect(\"cannot create the output\");");
			source = source.replace(WRITE, "crate::write_output_file(");
			source = source.replacen(MAIN, &format!("{MAIN}\n\t{create}"), 1);
			source += &WRITER.replace("\"FILE\"", &format!("{name:?}"));
		}
		Some(source)
	}

	fn in_c(&self, template: &str) -> Option<String> {
		let tokens = tokens(template.as_bytes(), false);
		let main =
			tokens.windows(2).position(|pair| pair[0].text == b"main" && pair[1].text == b"(")?;
		let body = tokens[main..].iter().find(|token| token.text == b"{")?.end();
		let mut calls = Vec::new();
		calls.extend(self.input.iter().map(|name| format!("freopen({name:?}, \"r\", stdin)")));
		calls.extend(self.output.iter().map(|name| format!("freopen({name:?}, \"w\", stdout)")));
		let include = if template.contains("<stdio.h>") { "" } else { "#include <stdio.h>\n" };
		let (head, rest) = template.split_at(body);
		Some(format!("{include}{head}\n    if (!{}) return 1;{rest}", calls.join(" || !")))
	}

	fn in_python(&self, template: &str) -> String {
		let mut lines = String::from("import sys\n");
		lines.extend(self.input.iter().map(|name| format!("sys.stdin = open({name:?})\n")));
		lines
			.extend(self.output.iter().map(|name| format!("sys.stdout = open({name:?}, \"w\")\n")));
		let is_preamble =
			|line: &&str| line.starts_with('#') || line.starts_with("from __future__");
		let preamble: String = template.split_inclusive('\n').take_while(is_preamble).collect();
		let rest = &template[preamble.len()..];
		format!("{preamble}{lines}{}", rest.strip_prefix("import sys\n").unwrap_or(rest))
	}
}

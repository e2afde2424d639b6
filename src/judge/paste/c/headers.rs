//! Puts the user's own headers in place of each `#include`.
//!
//! Which branch of an `#if` the judge takes is unknown. So a header that guards itself is left out
//! only where it is sure to have come before, and elsewhere its guard decides.

use crate::build::language::Language;
use crate::build::search_path::{Header, SearchPath};
use crate::paste::whole::Whole;
use crate::syntax::tokens::{tokens, Token};
use crate::syntax::Text;
use crate::system::{with_path, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

struct Headers {
	search_path: SearchPath,
	/// The headers that will not come again: before any `#if`, and in each branch that is open.
	seen: Vec<Vec<Seen>>,
	/// All the headers that say `#pragma once`. Each gets a guard with its number here.
	once: Vec<PathBuf>,
	/// The file that first defined each macro.
	definers: HashMap<Vec<u8>, PathBuf>,
}

struct Seen {
	file: PathBuf,
	/// The macro that keeps the header out, if an `#undef` of that macro would let it in again.
	guard: Option<Vec<u8>>,
}

/// The source with the user's headers put in. A source that names none comes back byte for byte.
pub fn put_into(source: &Path, language: &Language) -> Result<Whole> {
	let search_path = SearchPath::of(language);
	let mut whole = Whole::default();
	Headers { search_path, seen: vec![Vec::new()], once: Vec::new(), definers: HashMap::new() }
		.append(&mut whole, source, &Text::source(source)?)?;
	Ok(whole)
}

impl Headers {
	fn append(&mut self, whole: &mut Whole, file: &Path, text: &Text) -> Result<()> {
		let tokens = tokens(&text.bytes, false);
		let mut lines: Vec<&[Token]> = tokens.chunk_by(|_, next| !next.starts_line).collect();
		let real = file.canonicalize().map_err(with_path(file))?;
		let mut once_guard = None;
		if whole.depth > 0 && lines.iter().any(|line| is_pragma_once(line)) {
			self.once.push(real.clone());
			let number = self.once.iter().take_while(|&other| *other != real).count();
			let name = format!("INCLUDED_ONCE_{number}");
			whole.text.push(format!("#ifndef {name}\n"));
			once_guard = Some(name);
		}
		// A guard that another file has defined may keep this one out, like any other `#if`.
		let is_own = |guard: &Guard| self.definers.get(guard.name).is_none_or(|it| *it == real);
		if let Some(Guard { name, opening, closing }) = guard_of(&lines).filter(is_own) {
			self.mark_seen(&real, Some(name));
			lines.remove(closing);
			lines.remove(opening);
		}
		let depth = self.seen.len();
		let mut copied = 0;
		for line in lines.into_iter().filter(|line| line[0].text == b"#") {
			let mut cut = |part: &[Token], whole: &mut Whole| {
				whole.text.copy(text, copied..part[0].start);
				copied = part[part.len() - 1].end();
			};
			let word = line.get(2).map_or(&b""[..], |token| token.text);
			match (directive(line), &once_guard) {
				(b"if" | b"ifdef" | b"ifndef", _) => self.seen.push(Vec::new()),
				(b"else" | b"elif" | b"elifdef" | b"elifndef", _) if self.seen.len() > 1 => {
					self.seen.pop();
					self.seen.push(Vec::new());
				}
				(b"endif", _) if self.seen.len() > 1 => drop(self.seen.pop()),
				(b"define", _) => drop(self.definers.entry(word.into()).or_insert(real.clone())),
				(b"undef", _) => {
					for branch in &mut self.seen {
						branch.retain(|seen| seen.guard.as_deref() != Some(word));
					}
				}
				(b"pragma", Some(name)) if word == b"once" => {
					cut(&line[..3], whole);
					whole.text.push(format!("#define {name}"));
					if self.seen.len() == depth {
						self.mark_seen(&real, None);
					}
				}
				(b"include", _) => match self.locate(file, text, &line[2..]) {
					Some((Header::Users(header), length)) => {
						cut(&line[..2 + length], whole);
						self.include(whole, &header)?;
					}
					Some((Header::Judges(name), _)) if !whole.left_to_judge.contains(&name) => {
						whole.left_to_judge.push(name)
					}
					_ => {}
				},
				_ => {}
			}
			// The judge will not have the file, but must take the branch that it takes here.
			for start in (0..line.len()).filter(|&index| line[index].text == b"__has_include") {
				let name = line.get(start + 2..).unwrap_or_default();
				if let Some((Header::Users(_), length)) = self.locate(file, text, name) {
					cut(&line[start..line.len().min(start + 2 + length + 1)], whole);
					whole.text.push(" 1 ");
				}
			}
		}
		whole.text.copy(text, copied..text.bytes.len());
		if once_guard.is_some() {
			whole.text.push("\n#endif\n");
		}
		Ok(())
	}

	fn include(&mut self, whole: &mut Whole, header: &Path) -> Result<()> {
		let real = header.canonicalize().map_err(with_path(header))?;
		if self.seen.iter().flatten().any(|seen| seen.file == real) {
			return Ok(());
		}
		whole.nest(header, |whole, text| self.append(whole, header, text))
	}

	fn mark_seen(&mut self, file: &Path, guard: Option<&[u8]>) {
		let seen = Seen { file: file.into(), guard: guard.map(Vec::from) };
		self.seen.last_mut().expect("the first is never closed").push(seen);
	}

	/// The header that these tokens start by naming, and how many of them its name takes.
	fn locate(&self, file: &Path, text: &Text, tokens: &[Token]) -> Option<(Header, usize)> {
		let first = tokens.first()?;
		if first.text != b"<" {
			return Some((self.search_path.find(first.quoted()?, file.parent())?, 1));
		}
		let last = tokens.iter().position(|token| token.text == b">")?;
		let name = String::from_utf8_lossy(&text.bytes[first.end()..tokens[last].start]);
		Some((self.search_path.find(&name, None)?, last + 1))
	}
}

/// The word after the `#`, or nothing.
fn directive<'a>(line: &[Token<'a>]) -> &'a [u8] {
	match line {
		[mark, word, ..] if mark.text == b"#" => word.text,
		_ => b"",
	}
}

fn is_pragma_once(line: &[Token]) -> bool {
	directive(line) == b"pragma" && line.get(2).is_some_and(|word| word.text == b"once")
}

/// An `#ifndef NAME` or `#if !defined(NAME)` round all of a file that defines `NAME`.
struct Guard<'a> {
	name: &'a [u8],
	/// The numbers of the guard's two lines.
	opening: usize,
	closing: usize,
}

fn guard_of<'a>(lines: &[&[Token<'a>]]) -> Option<Guard<'a>> {
	let opening = lines.iter().position(|line| !is_pragma_once(line))?;
	let closing = lines.iter().rposition(|line| !is_pragma_once(line))?;
	let name = match Vec::from_iter(lines[opening].iter().map(|token| token.text))[..] {
		[b"#", b"ifndef", name] | [b"#", b"if", b"!", b"defined", name] => name,
		[b"#", b"if", b"!", b"defined", b"(", name, b")"] => name,
		_ => return None,
	};
	let mut depth = 0;
	let mut is_defined = false;
	for line in lines.get(opening + 1..closing)? {
		match directive(line) {
			b"if" | b"ifdef" | b"ifndef" => depth += 1,
			b"endif" | b"else" | b"elif" if depth == 0 => return None,
			b"endif" => depth -= 1,
			b"define" if depth == 0 => is_defined |= line.get(2).is_some_and(|it| it.text == name),
			_ => {}
		}
	}
	if !is_defined || directive(lines[closing]) != b"endif" {
		return None;
	}
	Some(Guard { name, opening, closing })
}

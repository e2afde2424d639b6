//! Puts the user's own headers in place of each `#include "name"`.
//!
//! Which branch of an `#if` the judge takes is unknown. So a header that guards itself is left out
//! only where it is sure to have come before, and elsewhere its guard decides.

use super::tokens::{tokens, Token};
use super::Whole;
use crate::system::{with_path, Result};
use crate::toolchain::language::Language;
use std::path::{Path, PathBuf};

struct Headers {
	/// Where the user's compiler looks, after the folder of the file that includes.
	folders: Vec<PathBuf>,
	/// The guarded ones that have come: before any `#if`, and in each branch that is open.
	seen: Vec<Vec<PathBuf>>,
	/// All that say `#pragma once`. Each gets a guard with its number here.
	once: Vec<PathBuf>,
}

pub(super) fn append(
	whole: &mut Whole,
	file: &Path,
	text: &[u8],
	language: &Language,
) -> Result<()> {
	let words = language.tool().arguments;
	let mut words = words.iter().filter_map(|word| word.to_str());
	let mut folders = Vec::new();
	while let Some(word) = words.next() {
		match word.strip_prefix("-I").or(word.strip_prefix("-iquote")) {
			Some("") => folders.extend(words.next().map(PathBuf::from)),
			folder => folders.extend(folder.map(PathBuf::from)),
		}
	}
	Headers { folders, seen: vec![Vec::new()], once: Vec::new() }.append(whole, file, text)
}

impl Headers {
	fn append(&mut self, whole: &mut Whole, file: &Path, text: &[u8]) -> Result<()> {
		let tokens = tokens(text, false);
		let mut lines: Vec<&[Token]> = tokens.chunk_by(|_, next| !next.starts_line).collect();
		let real = file.canonicalize().map_err(with_path(file))?;
		let is_once = whole.depth > 0 && lines.iter().any(|line| is_pragma_once(line));
		let is_guarded = has_guard(&lines);
		if is_once || is_guarded {
			if self.seen.iter().any(|branch| branch.contains(&real)) {
				return Ok(());
			}
			self.seen.last_mut().expect("the first is never closed").push(real.clone());
		}
		if is_guarded {
			lines = lines[1..lines.len() - 1].to_vec();
		}
		if is_once {
			self.once.push(real.clone());
			let number = self.once.iter().take_while(|&other| *other != real).count();
			let guard = format!("#ifndef INCLUDED_ONCE_{number}\n#define INCLUDED_ONCE_{number}\n");
			whole.text.extend(guard.as_bytes());
		}
		let mut copied = 0;
		for line in lines {
			let mut cut_up_to = |last: &Token, whole: &mut Whole| {
				whole.text.extend(&text[copied..line[0].start]);
				copied = last.end();
			};
			match (directive(line), line.get(2)) {
				(b"if" | b"ifdef" | b"ifndef", _) => self.seen.push(Vec::new()),
				(b"else" | b"elif" | b"elifdef" | b"elifndef" | b"endif", _)
					if self.seen.len() > 1 =>
				{
					self.seen.pop();
					if directive(line) != b"endif" {
						self.seen.push(Vec::new());
					}
				}
				(b"pragma", Some(last)) if is_once && is_pragma_once(line) => {
					cut_up_to(last, whole)
				}
				(b"include", Some(name)) => {
					let Some(header) = self.locate(file, name) else { continue };
					cut_up_to(name, whole);
					whole.nest(&header, |whole, text| self.append(whole, &header, text))?;
				}
				_ => {}
			}
		}
		whole.text.extend(&text[copied..]);
		if is_once {
			whole.text.extend(b"\n#endif\n");
		}
		Ok(())
	}

	fn locate(&self, file: &Path, name: &Token) -> Option<PathBuf> {
		let name = name.quoted()?;
		let folders = file.parent().into_iter().chain(self.folders.iter().map(PathBuf::as_path));
		folders.map(|folder| folder.join(name)).find(|header| header.is_file())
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

/// Whether all of a file lies within `#ifndef NAME` or `#if !defined(NAME)`, and it defines `NAME`.
fn has_guard(lines: &[&[Token]]) -> bool {
	let [first, second, ..] = lines else { return false };
	let name = match Vec::from_iter(first.iter().map(|token| token.text))[..] {
		[b"#", b"ifndef", name] | [b"#", b"if", b"!", b"defined", name] => name,
		[b"#", b"if", b"!", b"defined", b"(", name, b")"] => name,
		_ => return false,
	};
	let mut depth = 0;
	let closing = lines.iter().position(|line| {
		match directive(line) {
			b"if" | b"ifdef" | b"ifndef" => depth += 1,
			b"endif" => depth -= 1,
			b"else" | b"elif" => return depth == 1,
			_ => {}
		}
		depth == 0
	});
	let defines_it =
		directive(second) == b"define" && second.get(2).is_some_and(|it| it.text == name);
	defines_it && closing == Some(lines.len() - 1)
}

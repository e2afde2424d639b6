//! Turns each `mod name;` into `mod name { ... }`, and finds its file as rustc does.

use super::tokens::{tokens, Token};
use super::Whole;
use crate::system::{shown, Result};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A `#[path = "..."]` that waits for its module.
struct PathAttribute {
	place: Range<usize>,
	path: PathBuf,
}

/// `folder` holds the files of this file's modules.
pub(super) fn append(whole: &mut Whole, file: &Path, text: &[u8], folder: &Path) -> Result<()> {
	let tokens = tokens(text, true);
	let words: Vec<&[u8]> = tokens.iter().map(|token| token.text).collect();
	// For each open brace, the folder of the module that it opens, if it opens one.
	let mut braces: Vec<Option<PathBuf>> = Vec::new();
	let mut attribute: Option<PathAttribute> = None;
	let mut next_module: Option<PathBuf> = None;
	let mut copied = 0;
	for index in 0..words.len() {
		match words[index..] {
			[b"#", b"[", b"path", b"=", _, b"]", ..] => {
				attribute = path_attribute(&tokens[index..])
			}
			[b"mod", name, next @ (b";" | b"{"), ..] => {
				let name = String::from_utf8_lossy(name.strip_prefix(b"r#").unwrap_or(name));
				let within = braces.iter().flatten().next_back().map(PathBuf::as_path);
				let usual = within.unwrap_or(folder).join(&*name);
				// Outside any inline module, a path starts from the folder of the file itself.
				let start = within.or(file.parent()).unwrap_or(folder);
				let given = attribute.as_ref().map(|attribute| start.join(&attribute.path));
				if next == b"{" {
					next_module = Some(given.unwrap_or(usual));
					continue;
				}
				// One that has no file may be switched off; if not, the compiler will say so.
				let Some((inner, children)) = locate(given, usual)? else { continue };
				if let Some(PathAttribute { place, .. }) = &attribute {
					whole.text.extend(&text[copied..place.start]);
					copied = place.end;
				}
				whole.text.extend([&text[copied..tokens[index + 2].start], b" {\n"].concat());
				copied = tokens[index + 2].end();
				whole.nest(&inner, |whole, text| append(whole, &inner, text, &children))?;
				whole.text.push(b'}');
			}
			[b"{", ..] => braces.push(next_module.take()),
			[b"}", ..] => drop(braces.pop()),
			_ => {}
		}
		if matches!(words[index], b";" | b"{" | b"}") {
			attribute = None;
		}
	}
	whole.text.extend(&text[copied..]);
	Ok(())
}

fn path_attribute(tokens: &[Token]) -> Option<PathAttribute> {
	let [opening, _, _, _, value, closing, ..] = tokens else { return None };
	let mut path = value.quoted()?.to_string();
	if value.text.starts_with(b"\"") {
		path = path.replace(r"\\", r"\");
	}
	Some(PathAttribute { place: opening.start..closing.end(), path: path.into() })
}

/// A module's file, and the folder of its own modules.
fn locate(given: Option<PathBuf>, usual: PathBuf) -> Result<Option<(PathBuf, PathBuf)>> {
	let (mut files, children) = match given {
		Some(file) => (vec![file.clone()], file.with_file_name("")),
		None => (vec![usual.with_extension("rs"), usual.join("mod.rs")], usual),
	};
	files.retain(|file| file.is_file());
	if let [one, other] = &files[..] {
		return Err(format!("a module is in both {} and {}", shown(one), shown(other)));
	}
	Ok(files.pop().map(|file| (file, children)))
}

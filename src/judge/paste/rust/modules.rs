//! Turns each `mod name;` into `mod name { ... }`, and finds its file as rustc does.

use crate::paste::whole::Whole;
use crate::syntax::{Code, Text};
use crate::system::{shown, Result};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A `#[path = "..."]`, or one within a `cfg_attr`.
struct PathAttribute {
	tokens: Range<usize>,
	condition: Option<String>,
	path: PathBuf,
}

/// The source with its modules put in. A source that names none comes back byte for byte.
pub fn with_modules(source: &Path) -> Result<Text> {
	of_crate(source, &Text::source(source)?)
}

pub fn of_crate(root: &Path, text: &Text) -> Result<Text> {
	let mut whole = Whole::default();
	append_module(&mut whole, root, text, root.parent().unwrap_or(root))?;
	Ok(whole.text)
}

/// Adds a file with its modules put in. `folder` holds the files of this file's modules.
fn append_module(whole: &mut Whole, file: &Path, text: &Text, folder: &Path) -> Result<()> {
	let code = Code::of(text);
	// For each open brace, the folder of the module that it opens, if it opens one.
	let mut braces: Vec<Option<PathBuf>> = Vec::new();
	let mut next_module: Option<PathBuf> = None;
	let mut attributes: Vec<PathAttribute> = Vec::new();
	let mut item_start = 0;
	let mut copied = 0;
	let mut following = 0;
	while following < code.words.len() {
		let index = following;
		following += 1;
		match code.words[index..] {
			["#", "!", "[", ..] => {
				following = code.after(index + 2);
				item_start = following;
				attributes.clear();
			}
			["#", "[", ..] => {
				following = code.after(index + 1);
				attributes.extend(path_attribute(&code, index));
			}
			["mod", name, next @ (";" | "{"), ..] => {
				let within = braces.iter().flatten().next_back().map(PathBuf::as_path);
				let usual = within.unwrap_or(folder).join(name.trim_start_matches("r#"));
				// Outside any inline module, a path starts from the folder of the file itself.
				let start = within.or(file.parent()).unwrap_or(folder);
				let plain = attributes.iter().find(|attribute| attribute.condition.is_none());
				if next == "{" {
					next_module = Some(plain.map_or(usual, |it| start.join(&it.path)));
					continue;
				}
				let head = code.place(item_start..index + 2);
				let cut = plain.map_or(head.end..head.end, |it| code.place(it.tokens.clone()));
				whole.text.copy(text, copied..head.start);
				copied = code.tokens[index + 2].end();
				for (condition, path) in choices(&attributes) {
					whole.text.push(condition);
					// A module that has no file may be switched off; if not, the compiler will say
					// so.
					let Some((inner, children)) = locate(path.map(|it| start.join(it)), &usual)?
					else {
						whole.text.copy(text, head.start..copied);
						continue;
					};
					whole.text.copy(text, head.start..cut.start);
					whole.text.copy(text, cut.end..head.end);
					whole.text.push(" {");
					whole.nest(&inner, |whole, text| {
						whole.text.push_generated("\n");
						append_module(whole, &inner, text, &children)
					})?;
					whole.text.push("}");
				}
			}
			["{", ..] => braces.push(next_module.take()),
			["}", ..] => drop(braces.pop()),
			_ => {}
		}
		if matches!(code.words[index], ";" | "{" | "}") {
			attributes.clear();
			item_start = index + 1;
		}
	}
	whole.text.copy(text, copied..text.bytes.len());
	Ok(())
}

/// The attribute whose `#` is at `start`, if it gives a path.
fn path_attribute(code: &Code, start: usize) -> Option<PathAttribute> {
	let tokens = start..code.after(start + 1);
	let key = tokens.clone().find(|&index| code.words[index..].starts_with(&["path", "="]))?;
	let condition = match code.word(start + 2) {
		"path" => None,
		"cfg_attr" => Some(code.text_of(code.arguments(start + 3).first()?.clone())),
		_ => return None,
	};
	Some(PathAttribute { tokens, condition, path: code.string(key + 2)?.into() })
}

/// Each path that a module may have, after the attribute that says when it does. Which condition
/// holds at the judge is unknown, so the module is put in once for each.
fn choices(attributes: &[PathAttribute]) -> Vec<(String, Option<&Path>)> {
	let mut choices = Vec::new();
	let mut earlier: Vec<&str> = Vec::new();
	let mut last_path = None;
	for PathAttribute { condition, path, .. } in attributes {
		let Some(own) = condition else {
			last_path = Some(path.as_path());
			break;
		};
		let attribute = format!("#[cfg(all({own}, not(any({}))))] ", earlier.join(", "));
		choices.push((attribute, Some(path.as_path())));
		earlier.push(own);
	}
	let otherwise = format!("#[cfg(not(any({})))] ", earlier.join(", "));
	choices.push((if earlier.is_empty() { String::new() } else { otherwise }, last_path));
	choices
}

/// A module's file, and the folder of its own modules.
fn locate(given: Option<PathBuf>, usual: &Path) -> Result<Option<(PathBuf, PathBuf)>> {
	let (mut files, children) = match given {
		Some(file) => (vec![file.clone()], file.with_file_name("")),
		None => (vec![usual.with_extension("rs"), usual.join("mod.rs")], usual.into()),
	};
	files.retain(|file| file.is_file());
	if let [one, other] = &files[..] {
		return Err(format!("a module is in both {} and {}", shown(one), shown(other)));
	}
	Ok(files.pop().map(|file| (file, children)))
}

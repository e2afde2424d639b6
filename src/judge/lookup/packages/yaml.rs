//! As much YAML as a package's settings need: keys, with words or more keys for their values.

use crate::system::{files, Result};
use std::path::Path;

/// Each key, with the text of its value.
#[derive(Default)]
pub struct Yaml(Vec<(String, String)>);

impl Yaml {
	/// Reads a file. One that is not there has no keys.
	pub fn read(path: &Path) -> Result<Yaml> {
		if !path.exists() {
			return Ok(Yaml::default());
		}
		let text = files::read_text(path)?.replace('\t', " ");
		let lines =
			text.lines().filter(|line| !line.starts_with(['#', '%']) && !line.starts_with("---"));
		Yaml::of(&Vec::from_iter(lines.flat_map(|line| line.split(" #").next())).join("\n"))
	}

	fn of(text: &str) -> Result<Yaml> {
		let mut items: Vec<String> = Vec::new();
		if let Some(inside) = within(text, '{', '}') {
			items.extend(split_at_commas(inside).map(String::from));
		} else {
			let indentation = |line: &str| line.len() - line.trim_start().len();
			let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
			let margin = lines.peek().map_or(0, |line| indentation(line));
			for line in lines {
				let goes_on =
					indentation(line) > margin || line.trim_start().starts_with(['-', ']', '}']);
				match items.last_mut() {
					Some(item) if goes_on => *item += &format!("\n{line}"),
					_ => items.push(line.into()),
				}
			}
		}
		let pairs = items.iter().filter_map(|item| item.split_once(':'));
		let yaml = Yaml(pairs.map(|(key, value)| (unquoted(key).into(), value.into())).collect());
		if yaml.keys().any(|key| key == "<<") {
			return Err("YAML's << is not supported".into());
		}
		Ok(yaml)
	}

	pub fn keys(&self) -> impl Iterator<Item = &str> {
		self.0.iter().map(|(key, _)| key.as_str())
	}

	/// The value of a key, or `None` if the key is missing or null.
	fn value(&self, key: &str) -> Result<Option<&str>> {
		let Some((_, value)) = self.0.iter().rfind(|(name, _)| name == key) else {
			return Ok(None);
		};
		match value.trim() {
			"" | "~" | "null" | "Null" | "NULL" => Ok(None),
			odd if odd.starts_with(['&', '*', '!']) => {
				Err(format!("{key} has an anchor or a tag, which is not supported"))
			}
			_ => Ok(Some(value)),
		}
	}

	/// The keys under a key.
	pub fn section(&self, key: &str) -> Result<Yaml> {
		Yaml::of(self.value(key)?.unwrap_or_default())
	}

	/// The items of a list, or the words of a text.
	pub fn words(&self, key: &str) -> Result<Option<Vec<String>>> {
		let Some(value) = self.value(key)?.map(str::trim) else { return Ok(None) };
		let words: Vec<&str> = if let Some(inside) = within(value, '[', ']') {
			split_at_commas(inside).map(unquoted).collect()
		} else if value.starts_with("- ") {
			value.lines().map(|line| unquoted(line.trim().trim_start_matches("- "))).collect()
		} else if value.starts_with(['>', '|']) {
			value.split_whitespace().skip(1).collect()
		} else {
			unquoted(value).split_whitespace().collect()
		};
		if words.iter().any(|word| word.starts_with(['"', '\'', '[', '{']) || word.ends_with(':')) {
			return Err(format!("{key} is neither a text nor a list that the judge can read"));
		}
		Ok(Some(words.into_iter().map(String::from).collect()))
	}
}

fn within(text: &str, opening: char, closing: char) -> Option<&str> {
	text.trim().strip_prefix(opening)?.strip_suffix(closing)
}

fn unquoted(text: &str) -> &str {
	within(text, '"', '"').or(within(text, '\'', '\'')).unwrap_or(text.trim())
}

/// Splits a text at the commas that lie outside quotes and brackets.
fn split_at_commas(text: &str) -> impl Iterator<Item = &str> {
	let mut closings = Vec::new();
	let is_separator = move |character: char| {
		match (closings.last(), character) {
			(Some(&closing), _) if closing == character => drop(closings.pop()),
			(Some('"' | '\''), _) => {}
			(_, '"' | '\'') => closings.push(character),
			(_, '[') => closings.push(']'),
			(_, '{') => closings.push('}'),
			_ => {}
		}
		character == ',' && closings.is_empty()
	};
	text.split(is_separator).filter(|item| !item.trim().is_empty())
}

#[cfg(test)]
#[path = "../../../../tests/unit/yaml.rs"]
mod tests;

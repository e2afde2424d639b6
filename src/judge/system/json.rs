//! Reads the JSON that a tool has printed. A number, `true` or `false` is kept as its text.

use std::{iter::Peekable, ops::Index, str::Chars};

#[derive(Clone, Default)]
pub enum Json {
	Text(String),
	List(Vec<Json>),
	/// Its keys and their values, in turn.
	Object(Vec<Json>),
	/// Or whatever is missing.
	#[default]
	Null,
}

impl Json {
	pub fn parse(text: &str) -> Json {
		value(&mut text.chars().peekable()).unwrap_or(Json::Null)
	}

	/// Empty if it is no text.
	pub fn text(&self) -> &str {
		let Json::Text(text) = self else { return "" };
		text
	}

	pub fn texts(&self) -> impl Iterator<Item = &str> {
		self.items().iter().map(Json::text)
	}

	/// Empty if it is no list.
	pub fn items(&self) -> &[Json] {
		let Json::List(items) = self else { return &[] };
		items
	}
}

impl Index<&str> for Json {
	type Output = Json;

	fn index(&self, key: &str) -> &Json {
		let Json::Object(parts) = self else { return &Json::Null };
		let pair = parts.chunks_exact(2).find(|pair| pair[0].text() == key);
		pair.map_or(&Json::Null, |pair| &pair[1])
	}
}

/// `None` at a closing bracket.
fn value(rest: &mut Peekable<Chars>) -> Option<Json> {
	match rest.find(|&next| !next.is_whitespace() && next != ',' && next != ':')? {
		']' | '}' => None,
		'[' => Some(Json::List(std::iter::from_fn(|| value(rest)).collect())),
		'{' => Some(Json::Object(std::iter::from_fn(|| value(rest)).collect())),
		'"' => text(rest).map(Json::Text),
		first => {
			let mut word = String::from(first);
			word.extend(std::iter::from_fn(|| rest.next_if(|next| !",]}".contains(*next))));
			Some(if word == "null" { Json::Null } else { Json::Text(word) })
		}
	}
}

fn text(rest: &mut Peekable<Chars>) -> Option<String> {
	let mut text = String::new();
	loop {
		match rest.next()? {
			'"' => return Some(text),
			'\\' => text.push(match rest.next()? {
				'n' => '\n',
				'r' => '\r',
				't' => '\t',
				'u' => {
					let code = u32::from_str_radix(&String::from_iter(rest.take(4)), 16).ok()?;
					char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
				}
				other => other,
			}),
			other => text.push(other),
		}
	}
}

//! Reads JSON, and refuses any text that is not that.

use super::Result;
use std::{iter::Peekable, ops::Index, str::Chars};

/// rustc nests its messages twice as deep as the macros that they are about.
const TOOLS_DEPTH: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
	Text(String),
	Number(f64),
	Bool(bool),
	List(Vec<Json>),
	Object(Vec<(String, Json)>),
	/// JSON's `null`, which also stands for whatever is missing.
	#[default]
	Null,
}

impl Json {
	/// Reads a JSON text, in which lists and objects may lie `max_depth` deep within each other.
	pub fn parse(text: &str, max_depth: usize) -> Result<Json> {
		let mut reader = Reader { rest: text.chars().peekable(), max_depth };
		let value = reader.value(0)?;
		match reader.next_mark() {
			None => Ok(value),
			extra => Err(unexpected(extra)),
		}
	}

	/// What cargo or rustc has printed. Their other lines count as `Null`.
	pub fn of_tool(line: &str) -> Json {
		Json::parse(line, TOOLS_DEPTH).unwrap_or_default()
	}

	/// The text, which is empty if this is another kind of value.
	pub fn text(&self) -> &str {
		let Json::Text(text) = self else { return "" };
		text
	}

	pub fn texts(&self) -> impl Iterator<Item = &str> {
		self.items().iter().map(Json::text)
	}

	pub fn number(&self) -> Option<f64> {
		let Json::Number(number) = self else { return None };
		Some(*number)
	}

	pub fn is_true(&self) -> bool {
		*self == Json::Bool(true)
	}

	/// The items, of which there are none if this is no list.
	pub fn items(&self) -> &[Json] {
		let Json::List(items) = self else { return &[] };
		items
	}
}

impl Index<&str> for Json {
	type Output = Json;

	fn index(&self, wanted: &str) -> &Json {
		let Json::Object(fields) = self else { return &Json::Null };
		fields.iter().rfind(|(key, _)| key == wanted).map_or(&Json::Null, |(_, value)| value)
	}
}

struct Reader<'a> {
	rest: Peekable<Chars<'a>>,
	max_depth: usize,
}

impl Reader<'_> {
	fn value(&mut self, depth: usize) -> Result<Json> {
		match self.next_mark() {
			Some('[' | '{') if depth == self.max_depth => {
				Err(format!("it nests more than {depth} deep"))
			}
			Some('[') => self.separated(']', |reader| reader.value(depth + 1)).map(Json::List),
			Some('{') => self.separated('}', |reader| reader.field(depth + 1)).map(Json::Object),
			Some('"') => self.text().map(Json::Text),
			Some(first) if first.is_ascii_alphanumeric() || first == '-' => self.word(first),
			other => Err(unexpected(other)),
		}
	}

	/// What stands between the commas, up to the closing bracket.
	fn separated<T>(
		&mut self,
		closing: char,
		item: impl Fn(&mut Self) -> Result<T>,
	) -> Result<Vec<T>> {
		let mut items = Vec::new();
		self.skip_blanks();
		if self.rest.next_if_eq(&closing).is_some() {
			return Ok(items);
		}
		loop {
			items.push(item(self)?);
			match self.next_mark() {
				Some(',') => {}
				Some(mark) if mark == closing => return Ok(items),
				other => return Err(unexpected(other)),
			}
		}
	}

	fn field(&mut self, depth: usize) -> Result<(String, Json)> {
		self.expect('"')?;
		let key = self.text()?;
		self.expect(':')?;
		Ok((key, self.value(depth)?))
	}

	fn word(&mut self, first: char) -> Result<Json> {
		let is_in_word = |next: &char| next.is_ascii_alphanumeric() || "+-.".contains(*next);
		let mut word = String::from(first);
		word.extend(std::iter::from_fn(|| self.rest.next_if(is_in_word)));
		match (&*word, word.parse()) {
			("null", _) => Ok(Json::Null),
			("true", _) => Ok(Json::Bool(true)),
			("false", _) => Ok(Json::Bool(false)),
			(_, Ok(number)) if is_number(&word) => Ok(Json::Number(number)),
			_ => Err(format!("\"{word:.20}\" is no value")),
		}
	}

	/// Reads a text, from after its opening quote.
	fn text(&mut self) -> Result<String> {
		let mut text = String::new();
		loop {
			match self.rest.next() {
				Some('"') => return Ok(text),
				Some('\\') => text.push(self.escape()?),
				Some(plain @ ' '..) => text.push(plain),
				other => return Err(unexpected(other)),
			}
		}
	}

	/// Reads an escape, from after its backslash.
	fn escape(&mut self) -> Result<char> {
		match self.rest.next() {
			Some(same @ ('"' | '\\' | '/')) => Ok(same),
			Some('b') => Ok('\x08'),
			Some('f') => Ok('\x0C'),
			Some('n') => Ok('\n'),
			Some('r') => Ok('\r'),
			Some('t') => Ok('\t'),
			Some('u') => {
				let mut units = vec![self.unit()?];
				let is_half = char::from_u32(units[0].into()).is_none();
				if is_half && self.rest.by_ref().take(2).eq("\\u".chars()) {
					units.push(self.unit()?);
				}
				match char::decode_utf16(units).next() {
					Some(Ok(character)) => Ok(character),
					_ => Err("a \\u escape is only half of a character".into()),
				}
			}
			other => Err(unexpected(other)),
		}
	}

	/// Reads four hexadecimal digits.
	fn unit(&mut self) -> Result<u16> {
		let mut unit = 0;
		for _ in 0..4 {
			let next = self.rest.next();
			let digit = next.and_then(|it| it.to_digit(16)).ok_or_else(|| unexpected(next))?;
			unit = 16 * unit + digit as u16;
		}
		Ok(unit)
	}

	fn expect(&mut self, wanted: char) -> Result<()> {
		match self.next_mark() {
			Some(mark) if mark == wanted => Ok(()),
			other => Err(unexpected(other)),
		}
	}

	fn next_mark(&mut self) -> Option<char> {
		self.skip_blanks();
		self.rest.next()
	}

	fn skip_blanks(&mut self) {
		while self.rest.next_if(|next| " \t\r\n".contains(*next)).is_some() {}
	}
}

/// Whether a word that Rust takes for a number is one in JSON too. JSON has no `inf`, `.5`, `5.` or
/// `05`.
fn is_number(word: &str) -> bool {
	let mantissa = word.trim_start_matches('-').split(['e', 'E']).next().unwrap_or_default();
	let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
	let is_whole_right = whole == "0" || whole.starts_with(|first| matches!(first, '1'..='9'));
	is_whole_right && !fraction.is_empty()
}

fn unexpected(found: Option<char>) -> String {
	found.map_or("it is cut short".into(), |found| format!("{found:?} is out of place"))
}

#[cfg(test)]
#[path = "../../../tests/unit/json.rs"]
mod tests;

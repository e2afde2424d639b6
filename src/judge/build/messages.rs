//! What rustc says, read from its JSON.

use crate::system::json::Json;
use std::{fmt, path::PathBuf};

pub const FLAG: &str = "--error-format=json";
/// What rustc calls a text that it is asked about. The name is fixed, since it goes into the code.
pub const TEXT_NAME: &str = "the one file";

#[derive(Clone)]
pub struct Message {
	/// A lint's name, or an error's code such as `E0407`.
	pub code: String,
	pub is_error: bool,
	pub text: String,
	/// The message's label, and its notes on what is missing.
	details: String,
	rendered: String,
	/// The code that the message is about.
	pub spans: Vec<Span>,
}

#[derive(Clone)]
pub struct Span {
	pub place: Place,
	/// The outermost call, if a macro has made this code.
	pub call: Option<Place>,
}

#[derive(Clone)]
pub struct Place {
	file: PathBuf,
	offset: usize,
	line: usize,
	column: usize,
}

impl Message {
	pub fn of(json: &Json) -> Message {
		let spans = json["spans"].items().iter().filter(|it| it["is_primary"].is_true());
		let labels = spans.clone().map(|span| span["label"].text());
		let notes = json["children"].items().iter().map(|note| note["message"].text());
		let details = labels.chain(notes.filter(|note| note.contains(" not ")));
		Message {
			code: json["code"]["code"].text().into(),
			is_error: json["level"].text().starts_with("error"),
			text: json["message"].text().into(),
			details: Vec::from_iter(details).join(" "),
			rendered: json["rendered"].text().into(),
			spans: spans.map(Span::of).collect(),
		}
	}

	/// The names between the message's backticks.
	pub fn names(&self) -> impl Iterator<Item = &str> {
		let quoted = [&self.text, &self.details].map(|text| text.split('`').skip(1).step_by(2));
		quoted.into_iter().flatten().flat_map(names_in)
	}
}

impl Span {
	fn of(json: &Json) -> Span {
		let mut call = None;
		let mut outer = &json["expansion"]["span"];
		while let Json::Object(_) = outer {
			call = Some(Place::of(outer));
			outer = &outer["expansion"]["span"];
		}
		Span { place: Place::of(json), call }
	}

	pub fn outermost(&self) -> &Place {
		self.call.as_ref().unwrap_or(&self.place)
	}
}

impl Place {
	fn of(json: &Json) -> Place {
		let number = |key: &str| json[key].number().unwrap_or_default() as usize;
		Place {
			file: json["file_name"].text().into(),
			offset: number("byte_start"),
			line: number("line_start"),
			column: number("column_start"),
		}
	}

	/// The offset of the place, if it lies in the text that rustc was asked about.
	pub fn offset_in_text(&self) -> Option<usize> {
		if self.file.as_os_str() != TEXT_NAME {
			return None;
		}
		Some(self.offset)
	}
}

impl fmt::Display for Place {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		write!(out, "{}:{}:{}", self.file.display(), self.line, self.column)
	}
}

/// The messages in a compiler's stderr, and its other lines.
pub fn split(stderr: &str) -> (Vec<Message>, String) {
	let (json, text): (Vec<&str>, Vec<&str>) = stderr.lines().partition(|it| it.starts_with("{\""));
	(json.into_iter().map(|line| Message::of(&Json::of_tool(line))).collect(), text.join("\n"))
}

/// The errors among the messages, as rustc would have printed them.
pub fn errors(messages: &[Message]) -> String {
	messages.iter().filter(|it| it.is_error).map(|it| &*it.rendered).collect()
}

/// The names in a path, a type or the like. A bracket stands for a tuple or a slice, which has
/// none.
pub fn names_in(code: &str) -> impl Iterator<Item = &str> {
	let words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
	words.filter(|name| !name.is_empty()).chain(code.matches(['(', '[']))
}

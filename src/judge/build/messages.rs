//! What rustc says, read from its JSON.

use crate::system::json::Json;
use std::{fmt, path::PathBuf};

pub const FLAG: &str = "--error-format=json";

/// Each of these lints finds code whose meaning changes in this edition.
pub const EDITION_LINTS: [(&str, &str); 7] = [
	("array_into_iter", "2021"),
	("rust_2021_incompatible_closure_captures", "2021"),
	("rust_2021_prelude_collisions", "2021"),
	("non_fmt_panics", "2021"),
	("if_let_rescope", "2024"),
	("tail_expr_drop_order", "2024"),
	("boxed_slice_into_iter", "2024"),
];

#[derive(Clone)]
pub struct Message {
	/// A lint's name, or such as `E0407`.
	pub code: String,
	pub is_error: bool,
	pub text: String,
	rendered: String,
	/// What it is about.
	pub spans: Vec<Span>,
}

#[derive(Clone)]
pub struct Span {
	pub place: Place,
	/// If a macro made this code: the outermost call.
	pub call: Option<Place>,
}

#[derive(Clone)]
pub struct Place {
	pub file: PathBuf,
	pub offset: usize,
	pub line: usize,
	column: usize,
}

impl Message {
	pub fn of(json: &Json) -> Message {
		let spans = json["spans"].items().iter().filter(|it| it["is_primary"].is_true());
		Message {
			code: json["code"]["code"].text().into(),
			is_error: json["level"].text().starts_with("error"),
			text: json["message"].text().into(),
			rendered: json["rendered"].text().into(),
			spans: spans.map(Span::of).collect(),
		}
	}

	/// The names between its backticks.
	pub fn names(&self) -> impl Iterator<Item = &str> {
		let quoted = self.text.split('`').skip(1).step_by(2);
		quoted.flat_map(|code| code.split(|it: char| !it.is_alphanumeric() && it != '_'))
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

/// As rustc would have printed them.
pub fn errors(messages: &[Message]) -> String {
	messages.iter().filter(|it| it.is_error).map(|it| &*it.rendered).collect()
}

/// Whatever the code allows, these lints then speak, and none of them is an error.
pub fn edition_flags() -> [String; EDITION_LINTS.len()] {
	EDITION_LINTS.map(|(lint, _)| format!("--force-warn={lint}"))
}

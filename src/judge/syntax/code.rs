//! The tokens of a Rust text, with their brackets matched.

use super::text::{Edit, Text};
use super::tokens::{notices, tokens, Token};
use std::{ops::Range, str};

/// After one of these keywords, `::` starts a path.
const KEYWORDS: [&str; 14] = [
	"use", "as", "impl", "for", "in", "return", "mut", "dyn", "where", "if", "while", "match",
	"let", "const",
];
/// The macros of std that need no import.
pub const STD_MACROS: &str = "assert assert_eq assert_ne cfg column compile_error concat dbg \
	debug_assert debug_assert_eq debug_assert_ne env eprint eprintln file format format_args include \
	include_bytes include_str line matches module_path option_env panic print println stringify \
	thread_local todo try unimplemented unreachable vec write writeln";
/// How deep brackets may nest. Code that follows brackets inwards does so on the stack.
const MAX_DEPTH: usize = 200;

/// The number of a token in its text. Neighbouring tokens have neighbouring numbers.
pub type TokenId = usize;

/// A range of `TokenId`s is called tokens, and a range of bytes is called a place.
pub struct Code<'a> {
	pub text: &'a Text,
	pub tokens: Vec<Token<'a>>,
	pub words: Vec<&'a str>,
	ends: Vec<TokenId>,
}

/// A function that has a body, wherever it stands.
#[derive(Clone, PartialEq)]
pub struct Function {
	pub keyword_at: TokenId,
	/// The tokens of the body, with its braces.
	pub body: Range<TokenId>,
}

impl<'a> Code<'a> {
	/// The code has no tokens if its brackets do not pair up. The compiler then says what is wrong.
	pub fn of(text: &'a Text) -> Code<'a> {
		let tokens = tokens(&text.bytes, true);
		let words =
			Vec::from_iter(tokens.iter().map(|it| str::from_utf8(it.text).unwrap_or_default()));
		match ends_of(&words) {
			Some(ends) => Code { text, tokens, words, ends },
			None => Code { text, tokens: Vec::new(), words: Vec::new(), ends: Vec::new() },
		}
	}

	/// The text of a token, which is empty outside the code.
	pub fn word(&self, index: TokenId) -> &'a str {
		self.words.get(index).copied().unwrap_or_default()
	}

	pub fn before(&self, index: TokenId) -> &'a str {
		self.word(index.wrapping_sub(1))
	}

	/// The next token, or for an opening bracket, the one after its partner.
	pub fn after(&self, index: TokenId) -> TokenId {
		self.ends.get(index).copied().unwrap_or(self.words.len())
	}

	/// The first of these words from `start` on, outside any brackets that open there.
	pub fn find(&self, mut start: TokenId, wanted: &[&str]) -> TokenId {
		while start < self.words.len() && !wanted.contains(&self.words[start]) {
			start = self.after(start);
		}
		start
	}

	/// The `{` or the `;` that ends the header of the item that starts here.
	pub fn end_of_header(&self, mut start: TokenId) -> TokenId {
		loop {
			start = self.find(start, &["{", ";"]);
			// As in `Mint<{ P }>`.
			let is_argument = matches!(self.before(start), "<" | "," | "=")
				&& matches!(self.word(self.after(start)), ">" | ",");
			if !is_argument {
				return start;
			}
			start = self.after(start);
		}
	}

	/// All the functions in order, so that each comes before those within it.
	pub fn functions(&self) -> Vec<Function> {
		let mut functions = Vec::new();
		for keyword_at in
			self.indices().filter(|&at| self.words[at] == "fn" && self.word(at + 1) != "(")
		{
			let opening = self.end_of_header(keyword_at);
			if self.word(opening) == "{" {
				functions.push(Function { keyword_at, body: opening..self.after(opening) });
			}
		}
		functions
	}

	/// What stands between the commas, in the brackets that open here.
	pub fn arguments(&self, opening: TokenId) -> Vec<Range<TokenId>> {
		let mut arguments = Vec::new();
		let mut start = opening + 1;
		while start + 1 < self.after(opening) {
			let end = self.find(start, &[",", ")", "]", "}"]);
			arguments.push(start..end);
			start = end + 1;
		}
		arguments.retain(|argument| !argument.is_empty());
		arguments
	}

	/// The path that starts here, if one does. A leading `::` is left off.
	pub fn path_at(&self, index: TokenId) -> Option<Vec<&'a str>> {
		let is_member = self.before(index) == "." && self.word(index.wrapping_sub(2)) != ".";
		let is_variable = self.before(index) == "$" && self.word(index) != "crate";
		let goes_on = self.before(index) == "::" && !self.is_leading(index - 1);
		if !is_name(self.word(index)) || is_member || is_variable || goes_on {
			return None;
		}
		let mut path = vec![self.words[index]];
		let mut next = index + 1;
		while self.word(next) == "::" && is_name(self.word(next + 1)) {
			path.push(self.words[next + 1]);
			next += 2;
		}
		Some(path)
	}

	/// Whether this token is a `::` that starts a path.
	pub fn is_leading(&self, index: TokenId) -> bool {
		match self.before(index) {
			_ if self.word(index) != "::" => false,
			">" => self.tokens[index - 1].end() < self.tokens[index].start,
			word => !is_name(word) || KEYWORDS.contains(&word),
		}
	}

	/// Whether this token is the name of a macro that is being called.
	pub fn is_call(&self, index: TokenId) -> bool {
		let has_arguments = matches!(self.word(index + 2), "(" | "[" | "{");
		// As in `if !(a || b)`.
		let is_name = is_name(self.word(index)) && !KEYWORDS.contains(&self.word(index));
		self.word(index + 1) == "!" && has_arguments && is_name
	}

	/// Whether this is the first token within an attribute.
	pub fn starts_attribute(&self, index: TokenId) -> bool {
		matches!(self.words[..index], [.., "#", "["] | [.., "#", "!", "["])
	}

	/// All of the attribute that has this first token within it.
	pub fn attribute(&self, start: TokenId) -> Range<TokenId> {
		let opening = if self.word(start - 2) == "!" { start - 3 } else { start - 2 };
		opening..self.after(start - 1)
	}

	/// The value of a literal that holds a path or a name.
	pub fn string(&self, index: TokenId) -> Option<String> {
		let inside = self.tokens.get(index)?.quoted()?;
		Some(if self.word(index).starts_with('"') {
			inside.replace(r"\\", r"\")
		} else {
			inside.into()
		})
	}

	pub fn place(&self, tokens: Range<TokenId>) -> Range<usize> {
		self.tokens[tokens.start].start..self.tokens[tokens.end.min(self.tokens.len()) - 1].end()
	}

	pub fn text_of(&self, tokens: Range<TokenId>) -> String {
		String::from_utf8_lossy(&self.text.bytes[self.place(tokens)]).into()
	}

	/// The token that has this byte, or else the next.
	pub fn at(&self, offset: usize) -> TokenId {
		self.tokens.partition_point(|token| token.end() <= offset)
	}

	/// The user's file, line and column that a token comes from.
	pub fn origin(&self, index: TokenId) -> String {
		self.text.origin(self.tokens[index].start).map(|it| it.to_string()).unwrap_or_default()
	}

	pub fn indices(&self) -> Range<TokenId> {
		0..self.words.len()
	}

	pub fn is_library(&self, index: TokenId) -> bool {
		self.tokens.get(index).is_some_and(|token| self.text.is_library_at(token.start))
	}

	pub fn replace(&self, tokens: Range<TokenId>, new: impl Into<String>) -> Edit {
		Edit { place: self.place(tokens), new: new.into() }
	}

	/// An edit that inserts a text before a token, or at the end of the text.
	pub fn insert(&self, index: TokenId, new: String) -> Edit {
		let offset = self.tokens.get(index).map_or(self.text.bytes.len(), |token| token.start);
		Edit { place: offset..offset, new }
	}

	/// An edit that removes tokens. In a library the comments above them go too, other than a
	/// copyright or a licence.
	pub fn remove(&self, tokens: Range<TokenId>) -> Edit {
		let gap = self.tokens.get(tokens.start.wrapping_sub(1)).map_or(0, Token::end);
		let place = self.place(tokens);
		let start = if self.text.is_library_at(gap) { gap } else { place.start };
		let notices = notices(&self.text.bytes[start..place.start], true);
		// As a doc comment, it would need an item below it.
		let plain = |notice: &String| {
			notice
				.replace("///", "// ")
				.replace("//!", "// ")
				.replace("/**", "/* *")
				.replace("/*!", "/* !")
		};
		let new = notices.iter().map(|notice| format!("\n{}\n", plain(notice))).collect();
		Edit { place: start..place.end, new }
	}
}

/// For each word, what `Code::after` gives.
fn ends_of(words: &[&str]) -> Option<Vec<TokenId>> {
	let mut ends = Vec::from_iter(1..=words.len());
	let mut open = Vec::new();
	for (index, word) in words.iter().enumerate() {
		match *word {
			"(" | "[" | "{" if open.len() == MAX_DEPTH => return None,
			"(" | "[" | "{" => open.push(index),
			")" | "]" | "}" => ends[open.pop()?] = index + 1,
			_ => {}
		}
	}
	if !open.is_empty() {
		return None;
	}
	Some(ends)
}

pub fn is_name(word: &str) -> bool {
	word.starts_with(|first: char| first.is_alphabetic() || first == '_') && !word.contains('"')
}

pub fn is_std_macro(name: &str) -> bool {
	STD_MACROS.split_whitespace().any(|it| it == name)
}

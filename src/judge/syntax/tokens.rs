//! Splits Rust, C or C++ just finely enough that nothing in a comment or a string passes for code.

const SIGNS_OF_NOTICE: [&str; 4] = ["copyright", "licen", "\u{A9}", "all rights reserved"];

pub struct Token<'a> {
	pub text: &'a [u8],
	pub start: usize,
	pub starts_line: bool,
}

impl Token<'_> {
	pub fn end(&self) -> usize {
		self.start + self.text.len()
	}

	/// What stands between the token's quotes, if it is a string.
	pub fn quoted(&self) -> Option<&str> {
		let (_, rest) = std::str::from_utf8(self.text).ok()?.split_once('"')?;
		let (inside, _) = rest.rsplit_once('"')?;
		Some(inside)
	}
}

/// Words, literals, `::` and single marks, without the blanks and comments between them.
pub fn tokens(text: &[u8], is_rust: bool) -> Vec<Token<'_>> {
	let mut tokens = Vec::new();
	let mut start = if text.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
	let mut starts_line = true;
	while start < text.len() {
		let rest = &text[start..];
		if let Some(length) = gap_length(rest, is_rust) {
			starts_line |= rest[0] == b'\n';
			start += length;
		} else {
			let length = token_length(rest, is_rust).min(rest.len());
			tokens.push(Token { text: &rest[..length], start, starts_line });
			starts_line = false;
			start += length;
		}
	}
	tokens
}

/// Each blank and each comment between two tokens.
pub fn gap_parts(mut gap: &[u8], is_rust: bool) -> Vec<&[u8]> {
	let mut parts = Vec::new();
	while let Some(length) = gap_length(gap, is_rust) {
		let (part, rest) = gap.split_at(length.min(gap.len()));
		parts.push(part);
		gap = rest;
	}
	parts
}

/// The paragraphs of comments, between two tokens, that speak of a copyright or a licence.
pub fn notices(gap: &[u8], is_rust: bool) -> Vec<String> {
	let mut paragraphs = vec![String::new()];
	let mut line_ends = 0;
	for part in gap_parts(gap, is_rust) {
		if part == b"\n" {
			line_ends += 1;
		} else if part.starts_with(b"/") {
			if line_ends > 1 {
				paragraphs.push(String::new());
			}
			let paragraph = paragraphs.last_mut().expect("it starts with one");
			if !paragraph.is_empty() {
				paragraph.push(if line_ends > 0 { '\n' } else { ' ' });
			}
			paragraph.push_str(&String::from_utf8_lossy(part));
			line_ends = 0;
		}
	}
	paragraphs.retain(|text| SIGNS_OF_NOTICE.iter().any(|sign| text.to_lowercase().contains(sign)));
	paragraphs
}

fn gap_length(text: &[u8], is_rust: bool) -> Option<usize> {
	match text {
		[b'/', b'/', ..] if is_rust => Some(find(text, b"\n")),
		[b'/', b'/', ..] => Some(unescaped(text, b"\n")),
		[b'/', b'*', ..] => Some(block_comment_length(text, is_rust)),
		[b'\\', b'\n', ..] => Some(2),
		[b'\\', b'\r', b'\n', ..] => Some(3),
		[byte, ..] if byte.is_ascii_whitespace() => Some(1),
		_ => None,
	}
}

/// The length of the block comment that starts the text. Only in Rust can such comments nest.
fn block_comment_length(text: &[u8], is_rust: bool) -> usize {
	let mut depth = 1;
	let mut length = 2;
	while depth > 0 && length < text.len() {
		match &text[length..] {
			[b'*', b'/', ..] => depth -= 1,
			[b'/', b'*', ..] if is_rust => depth += 1,
			_ => {
				length += 1;
				continue;
			}
		}
		length += 2;
	}
	length
}

fn token_length(text: &[u8], is_rust: bool) -> usize {
	// C++ has numbers such as 1'000.
	let is_in_word = |byte: &&u8| {
		byte.is_ascii_alphanumeric()
			|| matches!(byte, b'_' | 0x80..)
			|| (**byte == b'\'' && !is_rust && text[0].is_ascii_digit())
	};
	let (word, rest) = text.split_at(text.iter().take_while(is_in_word).count());
	let hashes = rest.iter().take_while(|&&byte| byte == b'#').count();
	let raw = |opening: usize, closing: Vec<u8>| {
		word.len() + opening + find(&rest[opening..], &closing) + closing.len()
	};
	match (word, rest) {
		(b"r" | b"br" | b"cr", _) if is_rust && rest.get(hashes) == Some(&b'"') => {
			raw(hashes + 1, [b"\"", &rest[..hashes]].concat())
		}
		(b"r", [b'#', name @ ..]) if is_rust => 2 + name.iter().take_while(is_in_word).count(),
		(b"R" | b"LR" | b"uR" | b"UR" | b"u8R", [b'"', ..]) if !is_rust => {
			let opening = find(rest, b"(");
			raw(opening, [b")", &rest[1..opening], b"\""].concat())
		}
		([], [b'"', inside @ ..]) if is_rust => unescaped(inside, b"\"") + 2,
		// A lifetime or a label has no second quote.
		([], [b'\'', inside @ ..]) if is_rust => match inside {
			[b'\\' | 0x80.., ..] | [_, b'\'', ..] => unescaped(inside, b"'") + 2,
			_ => 1,
		},
		// In C, a quote that nothing closes ends with its line.
		([], [quote @ (b'"' | b'\''), inside @ ..]) => {
			let length = unescaped(inside, &[*quote, b'\n']);
			length + if inside.get(length) == Some(quote) { 2 } else { 1 }
		}
		([], [b':', b':', ..]) => 2,
		_ => word.len().max(1),
	}
}

/// Where `wanted` first stands, or else the end.
fn find(text: &[u8], wanted: &[u8]) -> usize {
	text.windows(wanted.len()).position(|window| window == wanted).unwrap_or(text.len())
}

/// Where one of `ends` first stands with no backslash before it, or else the end.
fn unescaped(text: &[u8], ends: &[u8]) -> usize {
	let mut length = 0;
	while length < text.len() && !ends.contains(&text[length]) {
		length += match &text[length..] {
			[b'\\', b'\r', b'\n', ..] => 3,
			[b'\\', _, ..] => 2,
			_ => 1,
		};
	}
	length
}

//! The start or the end of a text that may be too long to show, with a count of what is left out.

/// How much of a text an excerpt may have.
#[derive(Clone, Copy)]
pub struct Bound {
	pub lines: usize,
	pub bytes: usize,
}

pub struct Excerpt {
	pub lines: Vec<String>,
	/// How many lines of the text are left out altogether.
	pub omitted: usize,
	/// Whether a line is shown only in part. Three dots stand for the rest of it.
	has_cut_line: bool,
}

impl Excerpt {
	pub fn of_start(text: &[u8], bound: Bound) -> Excerpt {
		let start = &text[..text.len().min(bound.bytes)];
		let shown: Vec<&[u8]> = lines_of(start).take(bound.lines).collect();
		let length: usize = shown.iter().map(|line| line.len()).sum();
		let rest = &text[length..];
		let has_cut_line =
			!text[..length].ends_with(b"\n") && !rest.is_empty() && !rest.starts_with(b"\n");
		let mut lines: Vec<String> = shown.into_iter().map(as_text).collect();
		if let (true, Some(last)) = (has_cut_line, lines.last_mut()) {
			last.push_str("...");
		}
		Excerpt { omitted: lines_of(text).count() - lines.len(), lines, has_cut_line }
	}

	pub fn of_end(text: &[u8], bound: Bound) -> Excerpt {
		let text = text.trim_ascii_end();
		let end = &text[text.len().saturating_sub(bound.bytes)..];
		let shown: Vec<&[u8]> = lines_of(end).rev().take(bound.lines).collect();
		let length: usize = shown.iter().map(|line| line.len()).sum();
		let before = &text[..text.len() - length];
		let has_cut_line = !before.is_empty() && !before.ends_with(b"\n");
		let mut lines: Vec<String> = shown.into_iter().rev().map(as_text).collect();
		if let (true, Some(first)) = (has_cut_line, lines.first_mut()) {
			first.insert_str(0, "...");
		}
		Excerpt { omitted: lines_of(text).count() - lines.len(), lines, has_cut_line }
	}

	pub fn is_cut(&self) -> bool {
		self.omitted > 0 || self.has_cut_line
	}
}

/// A count of lines in words, such as "1 more line" or "9 earlier lines".
pub fn counted(lines: usize, adjective: &str) -> String {
	let noun = if lines == 1 { "line" } else { "lines" };
	format!("{lines} {adjective} {noun}")
}

fn lines_of(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
	text.split_inclusive(|&byte| byte == b'\n')
}

fn as_text(line: &[u8]) -> String {
	String::from_utf8_lossy(line).lines().collect()
}

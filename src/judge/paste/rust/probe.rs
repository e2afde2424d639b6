//! A text for rustc to judge, in which each part of the library has the lints for unused code on.
//!
//! Each part starts a line, and keeps that line whatever else is left out. So a line tells which part
//! a function belongs to, and two probes of the same program compile to the very same code.

use super::parts::{Kind, PartId, Parts};
use crate::build::listing::Listing;
use crate::build::messages::{Message, Place};
use crate::build::OneFile;
use crate::syntax::outline::ROOT;
use crate::syntax::{Function, TokenId};
use crate::system::Result;
use std::collections::{BTreeSet, HashMap, HashSet};

pub const LINTS: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

pub struct Probe<'a> {
	pub parts: &'a Parts<'a>,
	pub is_absent: &'a [bool],
	/// The wanted parts. The lints take them for used, and so also all that they use.
	pub wanted: &'a BTreeSet<PartId>,
	/// Each of these functions gets a body that always compiles.
	pub stubs: &'a [Function],
}

/// What rustc has made of a probe.
pub struct Answer {
	pub messages: Vec<Message>,
	/// The listing of the program, or else the compiler's last words.
	pub listing: Result<Listing>,
	starts: Vec<Start>,
}

/// Where a token starts in the text of a probe.
pub struct Start {
	offset: usize,
	line: usize,
}

impl Probe<'_> {
	/// Has rustc compile the probe, as it would compile `file`.
	pub fn ask(&self, file: &OneFile, flags: &[String]) -> Result<Answer> {
		let (text, starts) = self.text();
		// The probe says `deny`, which no `allow(warnings)` can silence.
		let flags = [flags, &["--cap-lints=warn", "-Adead_code"].map(String::from)].concat();
		let (report, listing) = file.with_text(text).listing(&flags)?;
		let listing = listing.ok_or_else(|| report.text.lines().next().unwrap_or_default().into());
		Ok(Answer { messages: report.messages, listing, starts })
	}

	/// The text of the probe, and where each token starts in it.
	pub fn text(&self) -> (Vec<u8>, Vec<Start>) {
		let code = &self.parts.outline.code;
		let is_hidden = self.hidden();
		let additions = self.additions();
		let firsts: HashSet<TokenId> =
			self.parts.all.iter().map(|part| part.item.tokens.start).collect();
		let mut text: Vec<u8> = Vec::new();
		let mut line = 1;
		let mut push = |bytes: &[u8], is_shown: bool| {
			line += bytes.iter().filter(|&&byte| byte == b'\n').count();
			text.extend(bytes.iter().filter(|&&byte| is_shown || byte == b'\n'));
			Start { offset: text.len(), line }
		};
		let mut starts = Vec::new();
		let mut copied = 0;
		for (at, token) in code.tokens.iter().enumerate() {
			let is_shown = !is_hidden[at];
			push(&code.text.bytes[copied..token.start], is_shown);
			if firsts.contains(&at) {
				push(b"\n", true);
			}
			starts.push(push(additions.get(&at).map_or(b"", |it| it.as_bytes()), is_shown));
			push(token.text, is_shown);
			copied = token.end();
		}
		(text, starts)
	}

	/// For each token, whether it is left out.
	fn hidden(&self) -> Vec<bool> {
		let code = &self.parts.outline.code;
		let mut ranges = self.parts.absent_branches(self.is_absent);
		for item in self.parts.absent_items(self.is_absent) {
			// The source's own `mod name;` stays.
			let inside = item.keyword_at + 3..item.tokens.end - 1;
			ranges.push(if code.is_library(item.keyword_at) {
				item.tokens.clone()
			} else {
				inside
			});
		}
		for Function { keyword_at, body } in self.stubs {
			ranges.push(body.start + 1..body.end - 1);
			// No stub can be an `impl Trait`.
			let result = code.after(code.find(*keyword_at, &["("]))
				..code.find(*keyword_at, &["where"]).min(body.start);
			if code.words.get(result.clone()).is_some_and(|words| words.contains(&"impl")) {
				ranges.push(result);
			}
		}
		let mut is_hidden = vec![false; code.words.len()];
		for range in ranges.into_iter().filter(|range| !range.is_empty()) {
			is_hidden[range].fill(true);
		}
		is_hidden
	}

	/// The attributes and stubs that the probe adds, by the token that each goes in front of.
	fn additions(&self) -> HashMap<TokenId, String> {
		let outline = &self.parts.outline;
		let mut additions = HashMap::new();
		// rustc takes all that the source makes public for used.
		for item in outline.items.iter().filter(|item| item.module == ROOT) {
			if outline.code.word(item.head) == "pub" && outline.code.word(item.head + 1) != "(" {
				additions.insert(item.head + 1, "(crate) ".into());
			}
		}
		for (index, part) in self.parts.iter() {
			// What a macro makes cannot be cut by itself, so it takes the level of its module.
			let is_allowed = self.wanted.contains(&index) || part.item.keyword == "mod";
			let level = if is_allowed { "allow" } else { "deny " };
			let takes_level =
				!matches!(part.kind, Kind::Import(_) | Kind::Fixed) && !part.item.is_macro_call();
			if takes_level {
				additions.insert(part.item.head, format!("#[{level}({})] ", LINTS.join(", ")));
			}
		}
		additions.extend(self.stubs.iter().map(|stub| (stub.body.end - 1, "loop {}".into())));
		additions
	}
}

impl Answer {
	pub fn errors(&self) -> impl Iterator<Item = &Message> {
		self.messages.iter().filter(|message| message.is_error)
	}

	pub fn token_at(&self, place: &Place) -> Option<TokenId> {
		let offset = place.offset_in_text()?;
		self.starts.partition_point(|start| start.offset <= offset).checked_sub(1)
	}

	/// For each function of the text that the program can reach: its name, and the first token on
	/// its line.
	pub fn functions(&self) -> impl Iterator<Item = (&str, TokenId)> {
		self.listing.iter().flat_map(|listing| &listing.symbols).filter_map(|symbol| {
			let line = symbol.line?;
			Some((&*symbol.name, self.starts.partition_point(|start| start.line < line)))
		})
	}

	/// Whether the program can reach a function on the line of this token.
	pub fn runs(&self, token: TokenId) -> bool {
		let symbols = self.listing.iter().flat_map(|listing| &listing.symbols);
		symbols.filter_map(|symbol| symbol.line).any(|line| line == self.starts[token].line)
	}
}

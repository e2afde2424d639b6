//! The code of a program, read from the LLVM assembly that rustc prints for it.
//!
//! Only what the program can reach counts: rustc also emits every `static`, used or not.

use super::{cache, messages::TEXT_NAME};
use std::collections::HashMap;

pub struct Listing {
	/// The symbols, in the order in which they are reached.
	pub symbols: Vec<Symbol>,
	/// A hash of the symbols' code, with every name that rustc has made up left out. Two texts with
	/// the same fingerprint are the same program.
	pub fingerprint: u64,
}

/// A function or a piece of data.
pub struct Symbol {
	/// A function's path in Rust, from the comment above it.
	pub name: String,
	/// The line on which the text defines the symbol, if it does.
	pub line: Option<usize>,
	/// Whether it is a function whose code lies in another crate.
	pub is_declared: bool,
	pub uses: Vec<Use>,
}

pub struct Use {
	/// The place of the used symbol among the listing's `symbols`.
	pub symbol: usize,
	/// Where the use stands, if that is in the text.
	pub place: Option<Position>,
}

#[derive(Clone, Copy)]
pub struct Position {
	pub line: usize,
	pub column: usize,
}

/// What the assembly says of one symbol.
struct Entry<'a> {
	name: &'a str,
	lines: Vec<&'a str>,
}

impl Entry<'_> {
	fn is_declared(&self) -> bool {
		self.lines[0].starts_with("declare")
	}
}

/// The assembly, in its parts.
#[derive(Default)]
struct Assembly<'a> {
	entries: HashMap<&'a str, Entry<'a>>,
	/// The symbols that the system or the linker may use.
	roots: Vec<&'a str>,
	/// The nodes of debugging information, by their numbers.
	nodes: HashMap<&'a str, &'a str>,
}

impl Listing {
	pub fn of(text: &str) -> Listing {
		let assembly = Assembly::of(text);
		let mut reached = assembly.roots.clone();
		let mut numbers: HashMap<&str, usize> = reached.iter().copied().zip(0..).collect();
		let mut symbols = Vec::new();
		let mut code = String::new();
		while let Some(&label) = reached.get(symbols.len()) {
			let own @ Entry { name, lines } = &assembly.entries[label];
			let mut uses = Vec::new();
			for (index, line) in lines.iter().enumerate() {
				// An `invoke` goes on in a second line.
				let end =
					lines.get(index + 1).filter(|next| next.trim_start().starts_with("to label"));
				for piece in pieces(line) {
					let Some((&label, entry)) = assembly.entries.get_key_value(piece) else {
						code += without_made_up_name(piece);
						continue;
					};
					let symbol = *numbers.entry(label).or_insert_with(|| {
						reached.push(label);
						reached.len() - 1
					});
					// What is defined elsewhere is known only by its name.
					if entry.is_declared() {
						code += label;
					} else {
						code += &format!("@{symbol}");
					}
					uses.push(Use { symbol, place: assembly.place_of(end.unwrap_or(line)) });
				}
			}
			let line = assembly.place_of(lines[0]).map(|position| position.line);
			symbols.push(Symbol {
				name: name.to_string(),
				line,
				is_declared: own.is_declared(),
				uses,
			});
		}
		Listing { symbols, fingerprint: cache::hash(code) }
	}
}

impl<'a> Assembly<'a> {
	fn of(text: &'a str) -> Assembly<'a> {
		let mut assembly = Assembly::default();
		let mut name = "";
		let mut lines = text.lines();
		while let Some(line) = lines.next() {
			if let Some(comment) = line.strip_prefix("; ").filter(|it| it.contains("::")) {
				name = comment;
			} else if line.starts_with('!') {
				let (number, node) = line.split_once(" = ").unwrap_or_default();
				assembly.nodes.insert(number, node);
			} else if ["define ", "declare ", "@"].iter().any(|start| line.starts_with(start)) {
				let mut entry = Entry { name: std::mem::take(&mut name), lines: vec![line] };
				if line.starts_with("define ") {
					entry.lines.extend(lines.by_ref().take_while(|&line| line != "}"));
				}
				let Some(label) = pieces(line).find(|piece| piece.starts_with('@')) else {
					continue;
				};
				let is_unseen =
					|word| matches!(word, "internal" | "private" | "declare" | "external");
				if !line.split(' ').take(3).any(is_unseen) {
					assembly.roots.push(label);
				}
				assembly.entries.insert(label, entry);
			}
		}
		assembly.roots.sort_unstable();
		assembly
	}

	/// The line and column that a line of assembly was made from, if that is in the text.
	fn place_of(&self, line: &str) -> Option<Position> {
		let (_, rest) = line.rsplit_once("!dbg ")?;
		let node = self.nodes.get(rest.split([' ', ',']).next()?)?;
		let scope = || field(self.nodes.get(field(node, "scope")?)?, "file");
		let file = self.nodes.get(field(node, "file").or_else(scope)?)?;
		if !file.contains(&format!("(filename: \"{TEXT_NAME}\"")) {
			return None;
		}
		let number = |name: &str| field(node, name)?.parse().ok();
		let line = number("line")?;
		// Code that the compiler has made up is on line 0.
		if line == 0 {
			return None;
		}
		Some(Position { line, column: number("column").unwrap_or(1) })
	}
}

fn field<'a>(node: &'a str, name: &str) -> Option<&'a str> {
	let mut fields = node.split([',', '(', ')']);
	fields.find_map(|field| field.trim().strip_prefix(name)?.strip_prefix(": "))
}

/// A line without its comment, cut before and after each string and each name that has a mark in
/// front.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
	const MARKS: [char; 4] = ['@', '%', '!', '#'];
	std::iter::from_fn(move || {
		let body = rest.strip_prefix(MARKS).unwrap_or(rest);
		let length = if let Some(inside) = body.strip_prefix('"') {
			inside.find('"').map(|end| end + 2)
		} else if body.len() < rest.len() {
			body.find(|it: char| !it.is_ascii_alphanumeric() && !"_.$-".contains(it))
		} else {
			body.find(|it: char| MARKS.contains(&it) || it == '"' || it == ';')
		};
		let mark_length = rest.len() - body.len();
		let (piece, after) = rest.split_at(mark_length + length.unwrap_or(body.len()));
		if piece.is_empty() {
			return None;
		}
		rest = after;
		Some(piece)
	})
}

/// A piece of assembly, or nothing if rustc has made it up. The numbers of nodes and attributes,
/// and the names of types, change when unused code is cut.
fn without_made_up_name(piece: &str) -> &str {
	if piece.starts_with(['!', '#']) || piece.starts_with("%\"") {
		return "";
	}
	piece
}

//! The parts of a library that could be left out, and the text without some of them.

use crate::syntax::outline::Item;
use crate::syntax::{Edit, Outline, Text};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// Those that find what is unused.
pub const LINTS: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

pub struct Parts<'a> {
	pub outline: Outline<'a>,
	/// The library's items and their members, each after the one that holds it.
	pub items: Vec<Item<'a>>,
	/// For each token, the innermost of those that it lies in.
	owners: Vec<Option<usize>>,
	/// Whether a probe says `pub(crate)` for `pub`. rustc takes much that is public for used.
	is_private: bool,
}

/// What is left out.
#[derive(Clone, Default, PartialEq)]
pub struct Cuts {
	pub items: BTreeSet<usize>,
	/// Each by its last token.
	pub imports: BTreeSet<usize>,
}

impl<'a> Parts<'a> {
	pub fn of(text: &'a Text, is_private: bool) -> Parts<'a> {
		let outline = Outline::of(text);
		let code = &outline.code;
		let mut items = Vec::new();
		for item in outline.items.iter().filter(|item| code.is_library(item.tokens.end - 1)) {
			// A module in a macro's body stands for many.
			if outline.macro_round(item.keyword_at).is_none_or(|it| it.tokens == item.tokens) {
				items.push(item.clone());
				items.extend(outline.members(item));
			}
		}
		let mut owners = vec![None; code.words.len()];
		for (index, item) in items.iter().enumerate() {
			owners[item.tokens.clone()].fill(Some(index));
		}
		Parts { outline, items, owners, is_private }
	}

	pub fn owner(&self, token: usize) -> Option<usize> {
		*self.owners.get(token)?
	}

	/// Or a trait. An associated type is none.
	pub fn is_type(&self, index: usize) -> bool {
		let Item { keyword, name_at, .. } = self.items[index];
		let is_member = self.outline.item_before(name_at).is_some_and(|it| it.name_at != name_at);
		matches!(keyword, "struct" | "enum" | "union" | "trait" | "type") && !is_member
	}

	/// The imports from this token to the end of its branch of a `use`.
	pub fn imports_from(&self, token: usize) -> impl Iterator<Item = usize> + '_ {
		let imports = &self.outline.imports;
		let end = self.outline.code.find(token, &[",", ";", "}"]);
		let later = &imports[imports.partition_point(|import| import.last < token)..];
		later.iter().map(|import| import.last).take_while(move |&last| last < end)
	}

	/// What no lint finds: an empty `impl`, an exported macro that nothing names, and a module of which
	/// nothing can be named. That may still have an `impl` that counts, so it must also be idle.
	pub fn leftovers(&self, cuts: &Cuts, is_idle: impl Fn(&Item) -> bool) -> Vec<usize> {
		let code = &self.outline.code;
		let mut is_cut = vec![false; code.words.len()];
		for (index, item) in self.items.iter().enumerate() {
			if cuts.items.contains(&index) || self.is_emptied(item, cuts) || item.keyword == "#" {
				is_cut[item.tokens.clone()].fill(true);
			}
		}
		let mut offers_name = vec![false; code.words.len()];
		for item in &self.outline.items {
			let is_own_import = item.keyword == "use" && item.head == item.keyword_at;
			offers_name[item.keyword_at] =
				!is_own_import && !matches!(item.keyword, "impl" | "mod");
		}
		let mut mentions: HashMap<&str, Range<usize>> = HashMap::new();
		for at in code.indices().filter(|&at| !is_cut[at]) {
			mentions.entry(code.words[at]).or_insert(at..at).end = at;
		}
		let is_unnamed = |name: &str, item: &Item| {
			mentions
				.get(name)
				.is_none_or(|it| item.tokens.start <= it.start && it.end < item.tokens.end)
		};
		let is_left_over = |item: &Item| {
			let opening = code.find(item.keyword_at, &["{", ";"]);
			let mut rest = (opening + 1..item.tokens.end - 1).filter(|&at| !is_cut[at]);
			match item.keyword {
				"impl" => self.is_inherent_impl(item) && rest.next().is_none(),
				"macro_rules" => self.outline.is_exported(item) && is_unnamed(item.name, item),
				"mod" if item.inner.is_none() || !is_idle(item) => false,
				"mod" if rest.clone().any(|at| self.is_own_constant(at)) => false,
				"mod" if is_unnamed(item.name, item) => rest.all(|at| {
					code.words[at] != "macro_rules" || is_unnamed(code.word(at + 2), item)
				}),
				"mod" => rest.all(|at| !offers_name[at]),
				_ => false,
			}
		};
		(0..self.items.len())
			.filter(|&it| !is_cut[self.items[it].keyword_at] && is_left_over(&self.items[it]))
			.collect()
	}

	pub fn without(&self, cuts: &Cuts) -> Text {
		let items =
			cuts.items.iter().filter_map(|&index| self.outline.leave_out(&self.items[index]));
		self.outline.code.text.edited(items.chain(self.import_edits(cuts)).collect())
	}

	/// For rustc to judge. It has the lints on for each part, and leads back to the whole text.
	/// A type that is `marked` leaves a module in its place, so that no namesake can take over.
	pub fn probe(
		&self,
		cuts: &Cuts,
		kept: &BTreeSet<usize>,
		is_marked: impl Fn(usize) -> bool,
	) -> Text {
		let code = &self.outline.code;
		let lints = LINTS.join(", ");
		let mut edits = self.import_edits(cuts);
		for (index, item) in self.items.iter().enumerate() {
			// What a macro makes cannot be cut, so it goes by its module, and keeps what it uses.
			let level =
				if kept.contains(&index) || item.keyword == "mod" { "allow" } else { "deny" };
			if cuts.items.contains(&index) && is_marked(index) {
				edits
					.push(code.replace(item.tokens.clone(), format!("pub mod {} {{}}", item.name)));
			} else if cuts.items.contains(&index) {
				edits.extend(self.outline.leave_out(item));
			} else if item.keyword == "#" {
				if matches!(code.word(item.keyword_at + 3), "allow" | "expect") {
					edits.push(code.replace(item.tokens.clone(), ""));
				}
			} else if !item.is_macro_call() && !self.is_emptied(item, cuts) {
				edits.push(code.insert(item.head, format!("#[{level}({lints})] ")));
			}
		}
		let is_public =
			|&at: &usize| self.is_private && code.words[at] == "pub" && code.word(at + 1) != "(";
		edits.extend(
			code.indices().filter(is_public).map(|at| code.insert(at + 1, "(crate) ".into())),
		);
		code.text.flattened().edited(edits)
	}

	/// Whether this is the `const` of a type's own constant. Without it, a trait's could be taken.
	fn is_own_constant(&self, at: usize) -> bool {
		let code = &self.outline.code;
		let is_constant = code.words[at] == "const" && code.word(at + 2) == ":";
		is_constant && self.outline.item_before(at).is_some_and(|it| self.is_inherent_impl(it))
	}

	fn is_inherent_impl(&self, item: &Item) -> bool {
		let code = &self.outline.code;
		let header = item.keyword_at..code.find(item.keyword_at, &["{"]);
		item.keyword == "impl" && !code.words[header].contains(&"for")
	}

	fn is_emptied(&self, item: &Item, cuts: &Cuts) -> bool {
		item.keyword == "use" && self.is_all_cut(item.keyword_at, cuts)
	}

	fn is_all_cut(&self, start: usize, cuts: &Cuts) -> bool {
		self.imports_from(start).all(|last| cuts.imports.contains(&last))
	}

	fn import_edits(&self, cuts: &Cuts) -> Vec<Edit> {
		let code = &self.outline.code;
		let mut edits = Vec::new();
		let owners: BTreeSet<usize> =
			cuts.imports.iter().filter_map(|&it| self.owner(it)).collect();
		for item in owners.into_iter().map(|index| &self.items[index]) {
			if self.is_all_cut(item.keyword_at, cuts) {
				edits.extend(self.outline.leave_out(item));
				continue;
			}
			let mut branches: Vec<Range<usize>> = vec![item.tokens.clone()];
			while let Some(branch) = branches.pop() {
				if branch != item.tokens && self.is_all_cut(branch.start, cuts) {
					let end =
						if code.word(branch.end) == "," { branch.end + 1 } else { branch.end };
					edits.push(code.replace(branch.start..end, ""));
				} else if let Some(opening) = branch.into_iter().find(|&at| code.words[at] == "{") {
					branches.extend(code.arguments(opening));
				}
			}
		}
		edits
	}
}

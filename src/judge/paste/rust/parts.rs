//! The parts of a library that could be left out, and the text without some of them.

use super::conditions;
use crate::syntax::outline::Item;
use crate::syntax::{Outline, Text, TokenId};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::{Index, IndexMut, Range};
use std::path::PathBuf;

/// A file, and an offset in it.
type Origin = (PathBuf, usize);

/// The number of a part among `Parts::all`. It also indexes any list that has an entry for each part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartId(usize);

impl<T> Index<PartId> for Vec<T> {
	type Output = T;

	fn index(&self, PartId(number): PartId) -> &T {
		&self[number]
	}
}

impl<T> IndexMut<PartId> for Vec<T> {
	fn index_mut(&mut self, PartId(number): PartId) -> &mut T {
		&mut self[number]
	}
}

impl<T> Index<PartId> for [T] {
	type Output = T;

	fn index(&self, PartId(number): PartId) -> &T {
		&self[number]
	}
}

pub struct Parts<'a> {
	pub outline: Outline<'a>,
	/// The parts, each after the one that holds it.
	pub all: Vec<Part<'a>>,
	/// For each token, the innermost part that it lies in.
	owners: Vec<Option<PartId>>,
}

/// An item, a member of one, or one name in a `use`.
pub struct Part<'a> {
	pub kind: Kind,
	/// The item that the part is, or for an import, its whole `use`.
	pub item: Item<'a>,
	pub name: &'a str,
	pub parent: Option<PartId>,
	/// Whether the part has a `cfg` that depends on the judge.
	pub is_conditional: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
	/// An item or a member. rustc's lints say when it is unused.
	Linted,
	/// One name in a `use`, with its place among the outline's imports. The lints speak of it too.
	Import(usize),
	/// An `impl` of a trait, or a call of a macro. No lint speaks of those.
	Unlinted,
	/// The definition of a macro. It is absent when nothing names it.
	Macro,
	/// A module, a type's own `impl` or a `use`. It is absent when nothing is left in it.
	Holder,
	/// A part that is absent only with what holds it, such as an inner attribute.
	Fixed,
}

impl Part<'_> {
	pub fn is_private_import(&self) -> bool {
		self.item.keyword == "use" && self.item.head == self.item.keyword_at
	}
}

impl<'a> Parts<'a> {
	pub fn of(text: &'a Text) -> Parts<'a> {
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
		let owners = vec![None; code.words.len()];
		let mut parts = Parts { outline, all: Vec::new(), owners };
		for item in items {
			parts.add(parts.kind_of(&item), item.name, item.tokens.clone(), &item);
		}
		for index in 0..parts.outline.imports.len() {
			let import = &parts.outline.imports[index];
			let holder = parts.owner(import.last).map(|owner| parts.all[owner].item.clone());
			if let Some(item) = holder.filter(|item| item.keyword == "use") {
				parts.add(Kind::Import(index), import.name, import.last..import.last + 1, &item);
			}
		}
		parts
	}

	fn add(&mut self, kind: Kind, name: &'a str, tokens: Range<TokenId>, item: &Item<'a>) {
		let is_open = |&start: &TokenId| conditions::allows(&self.outline.code, start).is_none();
		let is_conditional =
			!matches!(kind, Kind::Import(_)) && item.attributes.iter().any(is_open);
		let parent = self.owner(tokens.start);
		self.owners[tokens].fill(Some(PartId(self.all.len())));
		self.all.push(Part { kind, item: item.clone(), name, parent, is_conditional });
	}

	fn kind_of(&self, item: &Item) -> Kind {
		let code = &self.outline.code;
		match item.keyword {
			"#" => Kind::Fixed,
			"crate" if self.outline.has_attribute(item, "macro_use") => Kind::Fixed,
			"macro_rules" => Kind::Macro,
			"mod" | "use" => Kind::Holder,
			"impl" if code.words[self.header(item)].contains(&"for") => Kind::Unlinted,
			"impl" => Kind::Holder,
			"crate" => Kind::Unlinted,
			_ if item.is_macro_call() || item.name.starts_with('_') => Kind::Unlinted,
			_ => Kind::Linted,
		}
	}

	fn header(&self, item: &Item) -> Range<TokenId> {
		item.keyword_at..self.outline.code.end_of_header(item.keyword_at).min(item.tokens.end)
	}

	pub fn ids(&self) -> impl DoubleEndedIterator<Item = PartId> {
		(0..self.all.len()).map(PartId)
	}

	pub fn iter(&self) -> impl DoubleEndedIterator<Item = (PartId, &Part<'a>)> {
		self.ids().map(|id| (id, &self.all[id]))
	}

	/// The members of an `impl` or a trait, which follow it directly.
	pub fn members_of(&self, holder: PartId) -> impl Iterator<Item = PartId> + '_ {
		let later = (holder.0 + 1..self.all.len()).map(PartId);
		later.take_while(move |&id| self.all[id].parent == Some(holder))
	}

	pub fn owner(&self, token: TokenId) -> Option<PartId> {
		*self.owners.get(token)?
	}

	/// The `impl` or the trait that a part lies directly in.
	pub fn holder_of_member(&self, index: PartId) -> Option<PartId> {
		self.all[index].parent.filter(|&it| matches!(self.all[it].item.keyword, "impl" | "trait"))
	}

	pub fn is_member(&self, index: PartId) -> bool {
		self.holder_of_member(index).is_some()
	}

	/// A part and those that hold it, from the inside out.
	pub fn ancestors(&self, index: PartId) -> impl Iterator<Item = PartId> + '_ {
		std::iter::successors(Some(index), |&inner| self.all[inner].parent)
	}

	/// The imports from this token to the end of its branch of a `use`.
	pub fn imports_from(&self, token: TokenId) -> Vec<PartId> {
		let is_in_use = self.owner(token).is_some_and(|it| self.all[it].item.keyword == "use");
		let end = if is_in_use { self.outline.code.find(token, &[",", ";", "}"]) } else { token };
		let owners = (token..end).filter_map(|at| self.owner(at));
		owners.filter(|&owner| matches!(self.all[owner].kind, Kind::Import(_))).collect()
	}

	/// For each part, whether it is cut or lies in one that is.
	pub fn within(&self, cuts: &BTreeSet<PartId>) -> Vec<bool> {
		self.ids().map(|index| self.ancestors(index).any(|it| cuts.contains(&it))).collect()
	}

	/// For each part, whether it is absent: it is cut, or lies in one that is, or is a macro or a
	/// holder that then has no use. A running or a wanted part always has a use.
	pub fn absent(
		&self,
		cuts: &BTreeSet<PartId>,
		running_or_wanted: &BTreeSet<PartId>,
	) -> Vec<bool> {
		let is_cut = self.within(cuts);
		// What holds a running or a wanted part has a use too.
		let in_use: HashSet<PartId> = running_or_wanted
			.iter()
			.filter(|&&it| !is_cut[it])
			.flat_map(|&it| self.ancestors(it))
			.collect();
		let mentioned = self.mentions(&is_cut, &in_use);
		let mut cuts = cuts.clone();
		let mut has_contents = vec![false; self.all.len()];
		for (index, part) in self.iter().rev().filter(|&(it, _)| !is_cut[it]) {
			let is_useless = match part.kind {
				Kind::Macro => !mentioned.contains(part.name),
				Kind::Holder => !has_contents[index],
				_ => false,
			};
			let is_own_import = part.kind == Kind::Holder && part.is_private_import();
			let is_aside = part.item.keyword == "#"
				|| is_own_import
				|| (part.is_conditional && !mentioned.contains(part.name));
			if is_useless && !in_use.contains(&index) {
				cuts.insert(index);
			} else if let (Some(parent), false) = (part.parent, is_aside) {
				has_contents[parent] = true;
			}
		}
		self.within(&cuts)
	}

	/// The words of the code that is sure to stay, and of the macros that it leads to.
	fn mentions(&self, is_cut: &[bool], in_use: &HashSet<PartId>) -> HashSet<&'a str> {
		let Outline { code, imports, .. } = &self.outline;
		let mut pending = Vec::new();
		let mut leads_to: HashMap<&str, Vec<&str>> = HashMap::new();
		for import in imports {
			leads_to.entry(import.name).or_default().extend(import.path.last());
		}
		for at in code.indices() {
			let Some(owner) = self.owner(at) else {
				pending.push(code.words[at]);
				continue;
			};
			let Part { kind, item, name, is_conditional, .. } = &self.all[owner];
			if is_cut[owner] || item.keyword == "use" || (at == item.name_at && !name.is_empty()) {
				continue;
			} else if *kind == Kind::Macro && !in_use.contains(&owner) {
				leads_to.entry(name).or_default().push(code.words[at]);
			} else if !is_conditional || in_use.contains(&owner) {
				pending.push(code.words[at]);
			}
		}
		let mut mentioned = HashSet::new();
		while let Some(word) = pending.pop() {
			if mentioned.insert(word) {
				pending.extend(leads_to.remove(word).unwrap_or_default());
			}
		}
		mentioned
	}

	/// The outermost items that are absent.
	pub fn absent_items<'b>(&'b self, is_absent: &'b [bool]) -> impl Iterator<Item = &'b Item<'a>> {
		let parts = self.iter().filter(|(index, part)| {
			is_absent[*index] && !part.parent.is_some_and(|parent| is_absent[parent])
		});
		parts.filter(|(_, part)| !matches!(part.kind, Kind::Import(_))).map(|(_, part)| &part.item)
	}

	/// In each `use` that stays, the tokens of the branches that do not.
	pub fn absent_branches(&self, is_absent: &[bool]) -> Vec<Range<TokenId>> {
		let code = &self.outline.code;
		let mut absent = Vec::new();
		let uses = self
			.ids()
			.filter(|&it| self.all[it].kind == Kind::Holder && self.all[it].item.keyword == "use");
		for item in uses.filter(|&it| !is_absent[it]).map(|it| &self.all[it].item) {
			let tree = item.keyword_at + 1..item.tokens.end - 1;
			let mut branches = vec![tree];
			while let Some(branch) = branches.pop() {
				let is_whole = code.before(branch.start) == "use";
				if !self.imports_from(branch.start).iter().all(|&it| is_absent[it]) {
					let opening = branch.into_iter().find(|&at| code.words[at] == "{");
					branches.extend(opening.into_iter().flat_map(|at| code.arguments(at)));
				} else if is_whole {
					absent.push(item.tokens.clone());
				} else {
					let end =
						if code.word(branch.end) == "," { branch.end + 1 } else { branch.end };
					absent.push(branch.start..end);
				}
			}
		}
		absent
	}

	pub fn without(&self, is_absent: &[bool]) -> Text {
		let code = &self.outline.code;
		let items = self.absent_items(is_absent).filter_map(|item| self.outline.leave_out(item));
		let branches = self.absent_branches(is_absent).into_iter().map(|it| code.remove(it));
		code.text.edited(items.chain(branches).collect())
	}

	/// Where each part stands in the user's files.
	pub fn origins(&self) -> HashSet<Origin> {
		self.ids().filter_map(|index| self.origin(index)).collect()
	}

	/// The text without the parts that come from these places. An `extern crate` stays, since the
	/// links to other crates are made from it.
	pub fn without_origins(&self, left_out: &HashSet<Origin>) -> Text {
		let is_left_out =
			|&index: &PartId| self.origin(index).is_some_and(|it| left_out.contains(&it));
		let cuts =
			self.ids().filter(is_left_out).filter(|&it| self.all[it].item.keyword != "crate");
		self.without(&self.within(&cuts.collect()))
	}

	/// Where a part stands in the user's files, by a token of it that no step rewrites.
	fn origin(&self, index: PartId) -> Option<Origin> {
		let Part { kind, item, .. } = &self.all[index];
		let token = match *kind {
			Kind::Import(import) => self.outline.imports[import].last,
			_ if item.keyword == "mod" => item.keyword_at,
			_ => item.tokens.end - 1,
		};
		let code = &self.outline.code;
		let origin = code.text.origin(code.tokens[token].start)?;
		Some((origin.file.into(), origin.offset))
	}
}

//! The modules, items and imports of a Rust text. What is no valid Rust is left to the compiler.

use super::code::{is_name, is_std_macro, Code, TokenId};
use super::text::{Edit, Text};
use std::collections::HashSet;
use std::ops::{Index, Range};

/// The number of a module among an outline's `modules`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ModuleId(usize);

impl Index<ModuleId> for Vec<Module> {
	type Output = Module;

	fn index(&self, ModuleId(number): ModuleId) -> &Module {
		&self[number]
	}
}

pub const ROOT: ModuleId = ModuleId(0);
const KEYWORDS: [&str; 13] = [
	"fn",
	"struct",
	"enum",
	"union",
	"trait",
	"type",
	"mod",
	"use",
	"impl",
	"static",
	"const",
	"crate",
	"macro_rules",
];

pub struct Outline<'a> {
	pub code: Code<'a>,
	pub modules: Vec<Module>,
	pub items: Vec<Item<'a>>,
	pub imports: Vec<Import<'a>>,
}

pub struct Module {
	pub parent: ModuleId,
	/// The place of the module among the outline's items. It is `None` for the root, and for a
	/// module within a function or a macro.
	pub item: Option<usize>,
	/// The item that the module is, or else that it lies in.
	owner: Option<usize>,
	pub body: Range<TokenId>,
	/// The tokens of the module's body that lie in no inner module, and in no `use`.
	pub own_tokens: Vec<TokenId>,
}

#[derive(Clone)]
pub struct Item<'a> {
	pub module: ModuleId,
	/// The item's tokens, with its attributes. An inner attribute is an item by itself.
	pub tokens: Range<TokenId>,
	/// The first token within each attribute.
	pub attributes: Vec<TokenId>,
	/// The first token after the attributes.
	pub head: TokenId,
	/// The item's keyword, such as `fn`. It is `crate` for `extern crate`, and any other word for a
	/// call of a macro.
	pub keyword: &'a str,
	pub keyword_at: TokenId,
	pub name: &'a str,
	pub name_at: TokenId,
	/// The module that the item is, if any.
	pub inner: Option<ModuleId>,
}

impl Item<'_> {
	pub fn is_macro_call(&self) -> bool {
		!KEYWORDS.contains(&self.keyword) && self.keyword != "#"
	}
}

/// One leaf of a `use`.
pub struct Import<'a> {
	pub module: ModuleId,
	pub path: Vec<&'a str>,
	/// Where the path starts, after any leading `::`.
	pub start: TokenId,
	/// The name that the import gives, or `*` for a glob.
	pub name: &'a str,
	/// The last token of this leaf.
	pub last: TokenId,
	/// Whether the `use` has any kind of `pub`.
	pub is_public: bool,
}

impl<'a> Outline<'a> {
	pub fn of(text: &'a Text) -> Outline<'a> {
		let code = Code::of(text);
		let all = 0..code.words.len();
		let mut outline =
			Outline { code, modules: Vec::new(), items: Vec::new(), imports: Vec::new() };
		outline.add_module(ROOT, None, None, all);
		outline
	}

	pub fn module_ids(&self) -> impl Iterator<Item = ModuleId> {
		(0..self.modules.len()).map(ModuleId)
	}

	/// A module and those round it, from the inside out.
	pub fn ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> + '_ {
		let parent =
			|&inner: &ModuleId| if inner == ROOT { None } else { Some(self.modules[inner].parent) };
		std::iter::successors(Some(module), parent)
	}

	pub fn has_attribute(&self, item: &Item, name: &str) -> bool {
		item.attributes.iter().any(|&start| self.code.word(start) == name)
	}

	pub fn at_root(&self, keyword: &str, name: &str) -> Option<&Item<'a>> {
		self.items.iter().find(|it| it.module == ROOT && it.keyword == keyword && it.name == name)
	}

	/// The items within an `impl` or a trait.
	pub fn members(&self, item: &Item) -> Vec<Item<'a>> {
		let mut members = Vec::new();
		let mut start = self.code.end_of_header(item.keyword_at) + 1;
		while matches!(item.keyword, "impl" | "trait") && start < item.tokens.end - 1 {
			let member = self.item_at(item.module, start, item.tokens.end - 1);
			start = member.tokens.end;
			members.push(member);
		}
		members
	}

	/// Whether a macro has `macro_export`, perhaps by way of `cfg_attr`.
	pub fn is_exported(&self, item: &Item) -> bool {
		self.code.words[item.tokens.start..item.keyword_at].contains(&"macro_export")
	}

	pub fn exported_macros(&self) -> impl Iterator<Item = &Item<'a>> {
		self.items.iter().filter(|item| item.keyword == "macro_rules" && self.is_exported(item))
	}

	/// The last item that starts at this token or before it.
	pub fn item_before(&self, index: TokenId) -> Option<&Item<'a>> {
		self.items[..self.items.partition_point(|item| item.tokens.start <= index)].last()
	}

	pub fn exported_round(&self, index: TokenId) -> Option<&Item<'a>> {
		self.macro_round(index).filter(|item| self.is_exported(item))
	}

	/// The definition of a macro that a token lies in.
	pub fn macro_round(&self, index: TokenId) -> Option<&Item<'a>> {
		let item = self.item_before(index)?;
		// A macro may have modules in it, whose items come after it.
		let outer = self.ancestors(item.module).filter_map(|module| self.modules[module].owner);
		let mut around = [item].into_iter().chain(outer.map(|owner| &self.items[owner]));
		around.find(|item| item.keyword == "macro_rules" && item.tokens.contains(&index))
	}

	/// The tokens that give a macro one of these names by itself. The macro may make a path of it, as
	/// `all!(seven)` may make `use seven::*`. A variable that has such a name does not count.
	pub fn given_to_macros(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<TokenId> {
		let code = &self.code;
		let is_variable = |name: TokenId| {
			let mut item = self.item_before(name).map_or(0..0, |item| item.tokens.clone());
			item.any(|at| {
				let is_bound = matches!(code.before(at), "let" | "mut") || code.word(at + 1) == ":";
				is_bound && code.words[at] == code.words[name]
			})
		};
		let is_bare = |&at: &TokenId| {
			is_wanted(code.words[at])
				&& code.path_at(at).is_some_and(|path| path.len() == 1)
				&& !code.is_call(at)
				&& !is_variable(at)
		};
		let calls = code.indices().filter(|&at| code.is_call(at) && !is_std_macro(code.words[at]));
		calls.flat_map(|call| call + 3..code.after(call + 2)).filter(is_bare).collect()
	}

	/// The macros in `names`, and each name under which a call may lead to one of them.
	pub fn macros_leading_to(&self, mut names: HashSet<&'a str>) -> HashSet<&'a str> {
		let code = &self.code;
		let mut count = 0;
		while count < names.len() {
			count = names.len();
			for at in code.indices().filter(|&at| code.words[at] == "macro_rules") {
				let mut body = at + 3..code.after(at + 3);
				if body.any(|call| code.is_call(call) && names.contains(code.words[call])) {
					names.insert(code.word(at + 2));
				}
			}
			for import in &self.imports {
				if import.path.last().is_some_and(|name| names.contains(name)) {
					names.insert(import.name);
				}
			}
		}
		names
	}

	/// The edit that leaves an item out. The source's own lines stay, so there only a `mod name;`
	/// can be left empty.
	pub fn leave_out(&self, item: &Item) -> Option<Edit> {
		if self.code.is_library(item.keyword_at) {
			return Some(self.code.remove(item.tokens.clone()));
		} else if item.inner.is_some() && self.code.is_library(item.tokens.end - 1) {
			return Some(self.code.replace(item.keyword_at + 2..item.tokens.end, "{}"));
		}
		None
	}

	fn add_module(
		&mut self,
		parent: ModuleId,
		item: Option<usize>,
		owner: Option<usize>,
		body: Range<TokenId>,
	) {
		let module = ModuleId(self.modules.len());
		self.modules.push(Module {
			parent,
			item,
			owner,
			body: body.clone(),
			own_tokens: Vec::new(),
		});
		let mut start = body.start;
		while start < body.end {
			let item = self.item_at(module, start, body.end);
			start = item.tokens.end;
			self.items.push(item);
			self.look_inside(self.items.len() - 1);
		}
	}

	fn item_at(&self, module: ModuleId, start: TokenId, limit: TokenId) -> Item<'a> {
		let code = &self.code;
		let mut attributes = Vec::new();
		let mut at = start;
		while code.word(at) == "#" && code.word(at + 1) == "[" {
			attributes.push(at + 2);
			at = code.after(at + 1);
		}
		let head = at;
		if code.word(at) == "pub" {
			at = if code.word(at + 1) == "(" { code.after(at + 1) } else { at + 1 };
		}
		let is_qualifier = |at: TokenId| match code.word(at) {
			"const" => matches!(code.word(at + 1), "fn" | "unsafe" | "async" | "extern"),
			word => matches!(word, "unsafe" | "async" | "extern") || word.starts_with('"'),
		};
		while is_qualifier(at) {
			at += 1;
		}
		let is_path = code.word(at) == "crate" && code.word(at + 1) == "::";
		let keyword = if is_path { "::" } else { code.word(at) };
		let mut end = match keyword {
			"#" if code.word(at + 1) == "!" => code.after(at + 2),
			"use" | "type" | "static" | "const" => code.after(code.find(at, &[";"])),
			_ => code.after(code.end_of_header(at)),
		};
		if keyword == "#" {
			attributes.push(at + 3);
		}
		end = end.min(limit).max(start + 1);
		let name_at = match (keyword, code.word(at + 1)) {
			("crate", _) => end.saturating_sub(2),
			("macro_rules", _) | ("static", "mut") => at + 2,
			_ => at + 1,
		};
		let has_name = KEYWORDS.contains(&keyword) && keyword != "use" && keyword != "impl";
		Item {
			module,
			tokens: start..end,
			attributes,
			head: head.min(end - 1),
			keyword,
			keyword_at: at.min(end - 1),
			name: if has_name { code.word(name_at) } else { "" },
			name_at,
			inner: None,
		}
	}

	/// Finds the modules and imports in an item, at any depth.
	fn look_inside(&mut self, item: usize) {
		let Item { module, tokens, keyword_at, .. } = self.items[item].clone();
		let mut index = tokens.start;
		while index < tokens.end {
			let own_item = if index == keyword_at { Some(item) } else { None };
			match self.code.words[index..] {
				["mod", _, "{", ..] => {
					let end = self.code.after(index + 2);
					if own_item.is_some() {
						self.items[item].inner = Some(ModuleId(self.modules.len()));
					}
					self.add_module(module, own_item, Some(item), index + 3..end - 1);
					index = end;
				}
				// With a `<`, it lists what an `impl Trait` captures.
				["use", next, ..] if next != "<" => {
					let is_public = matches!(self.code.before(index), "pub" | ")");
					let import =
						Import { module, path: Vec::new(), start: 0, name: "", last: 0, is_public };
					self.add_imports(import, index + 1);
					index = self.code.find(index, &[";", ")", "]", "}"]);
				}
				_ => {
					self.modules[module.0].own_tokens.push(index);
					index += 1;
				}
			}
		}
	}

	/// Adds the leaves of the tree that starts at `index`. `import` has the path up to there.
	fn add_imports(&mut self, mut import: Import<'a>, mut index: TokenId) {
		loop {
			match self.code.word(index) {
				"{" => {
					for tree in self.code.arguments(index) {
						self.add_imports(
							Import { path: import.path.clone(), ..import },
							tree.start,
						);
					}
					return;
				}
				"::" | "$" => {}
				"self" if !import.path.is_empty() => {}
				"*" => import.name = "*",
				"as" => {
					import.name = self.code.word(index + 1);
					import.last = index + 1;
					break;
				}
				word if is_name(word) => {
					if import.path.is_empty() {
						import.start = index;
					}
					import.path.push(word);
					import.name = word;
				}
				_ => break,
			}
			import.last = index;
			index += 1;
		}
		if !import.path.is_empty() {
			self.imports.push(import);
		}
	}
}

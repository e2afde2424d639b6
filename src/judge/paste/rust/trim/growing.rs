//! Guesses what else some code needs, by the names in it. This only spares rustc the many rounds in
//! which it would ask for one layer after another.

use super::clues::{self, Clues, Names};
use crate::paste::rust::parts::{Kind, PartId, Parts};
use crate::syntax::outline::{Import, ModuleId, ROOT};
use crate::syntax::TokenId;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Parts, each with the one that has asked for it. `None` stands for the source.
pub type Asked = BTreeMap<PartId, Option<PartId>>;

pub struct Growth<'a> {
	parts: &'a Parts<'a>,
	clues: &'a Clues<'a>,
	running: &'a BTreeSet<PartId>,
	pub is_absent: Vec<bool>,
	pub added: Asked,
	/// The parts that have been added, and not yet read.
	pending: Vec<PartId>,
	/// Each macro that has been read, and the module that it was called in.
	expanded: HashSet<(PartId, ModuleId)>,
	/// All the names that have been read.
	named: Names<'a>,
	/// The methods that are called by code that is not running.
	called: Names<'a>,
	/// The functions that the code which has been read defines.
	defined: Names<'a>,
}

impl<'a> Growth<'a> {
	pub fn new(
		parts: &'a Parts,
		clues: &'a Clues,
		running: &'a BTreeSet<PartId>,
		is_absent: Vec<bool>,
	) -> Growth<'a> {
		Growth {
			parts,
			clues,
			running,
			is_absent,
			added: Asked::new(),
			pending: Vec::new(),
			expanded: HashSet::new(),
			named: Names::new(),
			called: Names::new(),
			defined: Names::new(),
		}
	}

	pub fn add(&mut self, part: PartId, asker: Option<PartId>) {
		for index in self.parts.ancestors(part) {
			if self.is_absent[index] {
				self.is_absent[index] = false;
				self.added.insert(index, asker);
				self.pending.push(index);
			}
		}
	}

	/// Adds what the source names. Its imports stay even if nothing uses them, so this returns the
	/// parts that they name.
	pub fn read_source(&mut self) -> Vec<PartId> {
		let outline = &self.parts.outline;
		let mut imported = Vec::new();
		for import in outline.imports.iter().filter(|it| self.parts.owner(it.last).is_none()) {
			imported.extend(self.follow(&import.path, import.module, None));
		}
		for module in outline.module_ids() {
			for &at in &outline.modules[module].own_tokens {
				if self.parts.owner(at).is_none() {
					self.read(at, module, None, true);
				}
			}
		}
		imported
	}

	/// Reads the added parts until they name nothing more. If the growth `is_generous`, each `impl`
	/// for what stays is added too.
	pub fn finish(&mut self, is_generous: bool) {
		let parts = self.parts;
		while !self.pending.is_empty() {
			while let Some(index) = self.pending.pop() {
				self.read_part(index);
			}
			for index in parts.ids() {
				if self.is_absent[index] && self.comes_along(index, is_generous) {
					self.add(index, parts.all[index].parent);
				}
			}
		}
	}

	fn read_part(&mut self, index: PartId) {
		let parts = self.parts;
		let part = &parts.all[index];
		let module = part.item.module;
		if let Kind::Import(import) = part.kind {
			self.follow(&parts.outline.imports[import].path, module, Some(index));
			return;
		} else if part.kind == Kind::Macro || matches!(part.item.keyword, "use" | "mod") {
			return;
		}
		// A call of a macro may make many functions, of which only some run.
		let is_running = self.running.contains(&index) && !part.item.is_macro_call();
		for at in part.item.tokens.clone() {
			if parts.owner(at) == Some(index) {
				self.read(at, module, Some(index), is_running);
			}
		}
	}

	/// Adds the imports that the added code may need, such as that of a trait whose methods it
	/// calls.
	pub fn add_imports(&mut self) {
		let Parts { outline, all, .. } = self.parts;
		let with_code = self.added.keys().map(|&it| &all[it].item).filter(|it| it.keyword != "mod");
		let modules: HashSet<ModuleId> = with_code.map(|item| item.module).collect();
		for (index, part) in self.parts.iter() {
			let Kind::Import(import) = part.kind else { continue };
			let Import { path, module, .. } = &outline.imports[import];
			let mut targets = self.clues.definers(path[path.len() - 1]).to_vec();
			targets.retain(|&it| !matches!(all[it].kind, Kind::Import(_)));
			let is_there = targets.is_empty() || targets.iter().any(|&it| !self.is_absent[it]);

			let is_new = targets.iter().any(|it| self.added.contains_key(it));
			if is_there && (modules.contains(module) || (is_new && !part.is_private_import())) {
				self.add(index, None);
			}
		}
	}

	fn read(&mut self, at: TokenId, module: ModuleId, asker: Option<PartId>, is_running: bool) {
		let code = &self.parts.outline.code;
		let name = code.words[at];
		if name != "crate" && clues::name_at(code, at).is_none() {
			return;
		}
		self.named.insert(name);
		if code.before(at) == "fn" {
			self.defined.insert(name);
		} else if !is_running && matches!(code.before(at), "." | "::") {
			// What running code calls is running too, so only other code needs this guess.
			self.called.insert(name);
		}
		if clues::is_defining(code.before(at)) {
			return;
		}
		let Some(path) = code.path_at(at) else { return };
		// Each further name of the path takes two tokens, with its `::`.
		let last = at + 2 * (path.len() - 1);
		self.follow(&path, module, asker);
		if code.is_call(last) {
			for definition in self.clues.macros_named(code.words[last]) {
				self.add(definition, asker);
				if self.expanded.insert((definition, module)) {
					for inner in self.parts.all[definition].item.tokens.clone() {
						self.read(inner, module, asker, false);
					}
				}
			}
		}
	}

	/// Adds what each name of a path seems to stand for, and returns the last of those.
	fn follow(&mut self, path: &[&str], module: ModuleId, asker: Option<PartId>) -> Vec<PartId> {
		let mut found = Vec::new();
		for (step, &name) in path.iter().enumerate() {
			found = match path[..step].last().copied() {
				None | Some("self") => self.in_scope(name, module),
				Some("super") => self.in_scope(name, self.parts.outline.modules[module].parent),
				Some("crate") => self.in_scope(name, ROOT),
				Some(_) if matches!(path[0], "std" | "core" | "alloc") => Vec::new(),
				Some(outer) => self.within(name, outer),
			};
			for &part in &found {
				self.add(part, asker);
			}
		}
		found
	}

	fn in_scope(&self, name: &str, module: ModuleId) -> Vec<PartId> {
		let Parts { outline, all, .. } = self.parts;
		let mut found = self.clues.definers(name).to_vec();
		found.retain(|&it| all[it].item.module == module);
		let is_glob = |import: &&Import| import.module == module && import.name == "*";
		if found.is_empty() && !self.clues.definers(name).is_empty() {
			for Import { path, .. } in outline.imports.iter().filter(is_glob) {
				found.extend(match path[path.len() - 1] {
					"super" if module != ROOT => {
						self.in_scope(name, outline.modules[module].parent)
					}
					"crate" if module != ROOT => self.in_scope(name, ROOT),
					outer => self.within(name, outer),
				});
			}
		}
		found
	}

	/// The parts of this name in any module called `outer`, or in the modules whose names that one
	/// passes on.
	fn within(&self, name: &str, outer: &str) -> Vec<PartId> {
		let Parts { outline, all, .. } = self.parts;
		let modules =
			Vec::from_iter(self.clues.definers(outer).iter().filter_map(|&it| all[it].item.inner));
		let lies_there = |&part: &PartId| modules.contains(&all[part].item.module);
		let mut found =
			Vec::from_iter(self.clues.definers(name).iter().copied().filter(lies_there));
		if found.is_empty() {
			let calls =
				self.parts.ids().filter(lies_there).filter(|&it| all[it].item.is_macro_call());
			found.extend(
				calls
					.filter(|&it| !self.parts.is_member(it))
					.find(|&it| self.clues.of[it].own.contains(name)),
			);
		}
		let passes_on =
			outline.imports.iter().any(|it| it.name == "*" && modules.contains(&it.module));
		if found.is_empty() && passes_on {
			found.extend(
				self.clues.definers(name).iter().filter(|&&it| all[it].item.keyword != "use"),
			);
		}
		found
	}

	/// Whether an absent member, or an `impl`, goes with what is there.
	fn comes_along(&self, index: PartId, is_generous: bool) -> bool {
		let all = &self.parts.all;
		let part = &all[index];
		let has_subjects = || self.clues.absent_subjects(index, &self.is_absent).is_empty();
		let Some(holder) = self.parts.holder_of_member(index) else {
			// An `impl` with no function never runs, though a default method may run because of it.
			let is_marker = || {
				part.item.keyword == "impl"
					&& !self.parts.outline.code.words[part.item.tokens.clone()].contains(&"fn")
			};
			return part.kind == Kind::Unlinted && (is_generous || is_marker()) && has_subjects();
		};
		let is_function = part.item.keyword == "fn";
		let mentions = if is_function && !is_generous { &self.called } else { &self.named };
		let is_mentioned = mentions.contains(part.name);
		match all[holder].kind {
			Kind::Holder => is_mentioned && has_subjects(),
			_ if self.is_absent[holder] => false,
			Kind::Linted => {
				is_mentioned || self.defined.contains(part.name) || part.name.is_empty()
			}
			// The member is in an `impl` of a trait, and goes as the trait's own member does.
			_ => {
				let mut declarations = self.clues.declarations(holder, part.name).peekable();
				declarations.peek().is_none() || declarations.any(|it| !self.is_absent[it])
			}
		}
	}
}

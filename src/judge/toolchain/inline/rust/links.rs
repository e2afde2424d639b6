//! Lets the source, or a crate, name the crates that it uses once those are modules.
//!
//! `mod kit_crate_uses` has those that `kit` uses, under its names for them. A module that needs
//! one gets them by a glob at its end, so that its own lines stay and its own names come first.

use super::super::text::Edit;
use super::crates::Unit;
use super::outline::{Outline, ROOT};
use std::collections::{BTreeMap, BTreeSet};

pub struct Links<'a> {
	units: &'a BTreeMap<usize, Unit>,
	unit: &'a Unit,
	outline: &'a Outline<'a>,
	/// Each name that all of its modules have for a crate, and the item that gives it.
	crates: BTreeMap<&'a str, String>,
	/// Each that `#[macro_use]` gives to all of its modules, and its path.
	macros: BTreeMap<String, String>,
	pub edits: Vec<Edit>,
}

impl<'a> Links<'a> {
	pub fn of(units: &'a BTreeMap<usize, Unit>, unit: &'a Unit, outline: &'a Outline) -> Links<'a> {
		let mut links = Links {
			units,
			unit,
			outline,
			crates: BTreeMap::new(),
			macros: BTreeMap::new(),
			edits: Vec::new(),
		};
		for (name, index) in &unit.about.dependencies {
			links.crates.insert(name, format!("pub use crate::{} as {name};", units[index].module));
		}
		let words = &outline.code.words;
		for start in (0..words.len()).filter(|&at| words[at..].starts_with(&["extern", "crate"])) {
			links.replace_extern_crate(start);
		}
		for item in outline.items.iter().filter(|item| item.keyword == "macro_rules") {
			links.macros.remove(item.name);
		}
		for module in 0..outline.modules.len() {
			links.link(module);
		}
		links
	}

	/// The module that lists the crates, if there are any.
	pub fn list(&self) -> String {
		if self.crates.is_empty() {
			return String::new();
		}
		let entries: String = self.crates.values().map(|item| format!("\t{item}\n")).collect();
		format!("\n#[allow(unused)]\nmod {}_uses {{\n{entries}}}\n", self.unit.module)
	}

	/// At the root, such an item gives its name to all modules.
	fn replace_extern_crate(&mut self, start: usize) {
		let Outline { code, items, .. } = self.outline;
		let end = code.find(start, &[";"]);
		let name = code.word(start + 2);
		let alias = code.before(end);
		let item = items.iter().find(|item| item.keyword_at == start + 1 && item.module == ROOT);
		let dependency = self.unit.about.dependencies.iter().find(|(own, _)| own == name);
		let used = match dependency {
			Some((_, index)) => Some(&self.units[index]),
			None if name == "self" && code.is_library(start) => Some(self.unit),
			None => None,
		};
		let mut line = code.text_of(start..end);
		if let Some(used) = used {
			line = format!("use crate::{} as {alias}", used.module);
			self.edits.push(code.replace(start..end, &line));
			let attributes = item.iter().flat_map(|item| &item.attributes);
			for &attribute in attributes.filter(|&&at| code.word(at) == "macro_use") {
				self.edits
					.push(code.replace(code.attribute(attribute), "#[allow(unused_imports)]"));
				self.macros.extend(self.macros_of(used));
			}
		}
		if item.is_some() && !["_", "std", "core"].contains(&alias) {
			self.crates.insert(alias, format!("pub {line};"));
		}
	}

	/// Its own, and those that it passes on from the crates that it uses.
	fn macros_of(&self, unit: &Unit) -> BTreeMap<String, String> {
		let outline = Outline::of(&unit.text);
		let mut macros = BTreeMap::new();
		let used = unit.about.dependencies.iter().map(|(_, index)| &self.units[index]);
		for (name, path) in used.flat_map(|used| self.macros_of(used)) {
			for import in outline.imports.iter().filter(|import| import.module == ROOT) {
				if import.name == "*" && import.path.len() == 1 {
					macros.insert(name.clone(), path.clone());
				} else if import.path.last() == Some(&&*name) {
					macros.insert(import.name.into(), path.clone());
				}
			}
		}
		for item in outline.exported_macros() {
			macros.insert(item.name.into(), format!("crate::{}_{}", unit.module, item.name));
		}
		macros
	}

	fn link(&mut self, module: usize) {
		let Outline { code, modules, imports, .. } = self.outline;
		let imports = Vec::from_iter(imports.iter().filter(|import| import.module == module));
		let mut starts = modules[module].own_tokens.clone();
		starts.retain(|&at| {
			code.path_at(at).is_some() && (code.word(at + 1) == "::" || code.is_call(at))
		});
		starts.extend(imports.iter().map(|import| import.start));
		let list = format!("crate::{}_uses", self.unit.module);
		let mut needs = BTreeSet::new();
		for index in starts {
			let name = code.words[index];
			let (in_full, import) = match (code.is_call(index), self.macros.get(name)) {
				(true, Some(path)) if imports.iter().all(|import| import.name != name) => {
					(path.clone(), format!("{path} as {name}"))
				}
				(false, _) if self.crates.contains_key(name) => {
					(format!("{list}::{name}"), format!("{list}::*"))
				}
				_ => continue,
			};
			// A macro is expanded in other modules, and what a glob brings cannot be made public.
			let is_made_public =
				code.word(index + 1) != "::" && code.before(index.saturating_sub(1)) == "pub";
			if code.before(index) == "::" {
				self.edits.push(code.replace(index - 1..index + 1, in_full));
			} else if is_made_public || self.outline.macro_round(index).is_some() {
				self.edits.push(code.replace(index..index + 1, in_full));
			} else {
				needs.insert(format!("#[allow(unused_imports)] use {import}; "));
			}
		}
		let mut lines = String::from_iter(needs);
		// The file may end in a comment.
		if module == ROOT && !lines.is_empty() {
			lines = format!("\n{}\n", lines.trim_end());
		}
		self.edits.push(code.insert(modules[module].body.end, lines));
	}
}

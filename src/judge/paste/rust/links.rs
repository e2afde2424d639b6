//! Lets the source, or a crate, name the crates that it uses once those are modules.
//!
//! `mod pasted_kit_uses` has those that `kit` uses, under its names for them. A module that needs
//! one gets them by a glob at its end, so that its own lines stay and its own names come first.

use super::units::{Unit, Units};
use crate::build::crates::Dependency;
use crate::syntax::outline::{ModuleId, ROOT};
use crate::syntax::{is_std_macro, Edit, Outline, TokenId};
use std::collections::{BTreeMap, BTreeSet};

pub struct Links<'a> {
	units: &'a Units<'a>,
	unit: &'a Unit<'a>,
	outline: &'a Outline<'a>,
	/// Each name that all of the unit's modules have for a crate, and the item that gives it.
	crates: BTreeMap<&'a str, String>,
	/// Each macro that `#[macro_use]` gives to all of the unit's modules, with its path.
	macros: BTreeMap<String, String>,
	/// What must stand at the root of the file.
	at_root: String,
	pub edits: Vec<Edit>,
}

impl<'a> Links<'a> {
	pub fn of(units: &'a Units, unit: &'a Unit, outline: &'a Outline) -> Links<'a> {
		let mut links = Links {
			units,
			unit,
			outline,
			crates: BTreeMap::new(),
			macros: BTreeMap::new(),
			at_root: String::new(),
			edits: Vec::new(),
		};
		for Dependency { name, index } in &unit.dependencies {
			let path = units.crates[index].path();
			if path != format!("::{name}") {
				links.crates.insert(name, format!("pub use {path} as {name};"));
			}
		}
		let words = &outline.code.words;
		for start in
			outline.code.indices().filter(|&at| words[at..].starts_with(&["extern", "crate"]))
		{
			links.replace_extern_crate(start);
		}
		for item in outline.items.iter().filter(|item| item.keyword == "macro_rules") {
			links.macros.remove(item.name);
		}
		let given_to_macros = outline.given_to_macros(|name| links.crates.contains_key(name));
		for module in outline.module_ids() {
			links.link(module, &given_to_macros);
		}
		links
	}

	/// The module that lists the crates, if there are any.
	pub fn list(&self) -> String {
		if self.crates.is_empty() {
			return self.at_root.clone();
		}
		let entries: String = self.crates.values().map(|item| format!("\t{item}\n")).collect();
		format!(
			"{}\n#[allow(unused)]\nmod {} {{\n{entries}}}\n",
			self.at_root,
			self.unit.named("uses")
		)
	}

	/// Rewrites an `extern crate` as a `use`. At the root, such an item gives its name to all
	/// modules.
	fn replace_extern_crate(&mut self, start: TokenId) {
		let Outline { code, items, .. } = self.outline;
		let end = code.find(start, &[";"]);
		let name = code.word(start + 2);
		let alias = code.before(end);
		let item = items.iter().find(|item| item.keyword_at == start + 1 && item.module == ROOT);
		let dependency = self.unit.dependencies.iter().find(|it| it.name == name);
		let used = match dependency {
			Some(dependency) => Some(&self.units.crates[&dependency.index]),
			None if name == "self" && code.is_library(start) => Some(self.unit),
			None => None,
		};
		let mut line = code.text_of(start..end);
		let is_linked = used.is_none_or(|used| used.text.is_none());
		match used {
			// The source may go on naming a crate that the judge has.
			Some(used) if is_linked && !code.is_library(start) => {
				if used.name != name {
					self.edits.push(
						code.replace(start..end, format!("extern crate {} as {alias}", used.name)),
					);
				}
				return;
			}
			None if !code.is_library(start) => return,
			Some(used) => {
				line = format!("use {} as {alias}", used.path());
				self.edits.push(code.replace(start..end, &line));
			}
			None => {}
		}
		let attributes =
			item.iter().flat_map(|item| &item.attributes).map(|&at| code.attribute(at));
		for attribute in attributes.filter(|it| code.words[it.clone()].contains(&"macro_use")) {
			self.edits.push(code.replace(attribute, "#[allow(unused_imports)]"));
			// std's own macros are those of alloc and core too.
			if let Some(used) = used {
				self.take_macros_of(used);
			}
		}
		if item.is_some() && !["_", "std", "core"].contains(&alias) {
			self.crates.insert(alias, format!("pub {line};"));
		}
	}

	/// Takes in a crate's own macros, and those that it passes on from the crates that it uses.
	fn take_macros_of(&mut self, unit: &Unit) {
		let Some(outline) = unit.text.as_ref().map(Outline::of) else {
			self.at_root += &format!("#[macro_use]\nextern crate {} as _;\n", unit.name);
			return;
		};
		for import in outline.imports.iter().filter(|import| import.module == ROOT) {
			let used = unit.dependencies.iter().find(|it| it.name == import.path[0]);
			match (import.name, used) {
				_ if !import.is_public => {}
				("*", Some(used)) => self.take_macros_of(&self.units.crates[&used.index]),
				(name, None) if is_std_macro(name) => {}
				// The name may be no macro, but then nothing calls it as one.
				(name, _) => {
					self.macros.entry(name.into()).or_insert(format!("{}::{name}", unit.path()));
				}
			}
		}
		for item in outline.exported_macros() {
			self.macros.insert(item.name.into(), format!("crate::{}", unit.named(item.name)));
		}
	}

	/// `given_to_macros` are the tokens that give a macro the name of a crate.
	fn link(&mut self, module: ModuleId, given_to_macros: &[TokenId]) {
		let Outline { code, modules, imports, .. } = self.outline;
		let imports = Vec::from_iter(imports.iter().filter(|import| import.module == module));
		let mut starts = modules[module].own_tokens.clone();
		starts.retain(|&at| {
			code.path_at(at).is_some() && (code.word(at + 1) == "::" || code.is_call(at))
		});
		starts.extend(imports.iter().map(|import| import.start));
		let list = format!("crate::{}", self.unit.named("uses"));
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
			let is_made_public = imports.iter().any(|import| {
				import.start == index
					&& import.path.len() == 1
					&& import.name != "*"
					&& import.is_public
			});
			let is_in_macro = self.outline.macro_round(index).is_some();
			if code.before(index) == "::" {
				self.edits.push(code.replace(index - 1..index + 1, in_full));
			} else if is_made_public
				|| is_in_macro
				|| (code.is_call(index) && code.is_library(index))
			{
				self.edits.push(code.replace(index..index + 1, in_full));
			} else {
				needs.insert(format!("#[allow(unused_imports)] use {import}; "));
			}
		}
		// A macro that is given a crate's name may make it public, and takes no path in its place.
		if given_to_macros.iter().any(|at| modules[module].own_tokens.binary_search(at).is_ok()) {
			needs.insert(format!("#[allow(unused_imports)] pub use {list}::*; "));
		}
		let mut lines = String::from_iter(needs);
		// The file may end in a comment.
		if module == ROOT && !lines.is_empty() {
			lines = format!("\n{}\n", lines.trim_end());
		}
		self.edits.push(code.insert(modules[module].body.end, lines));
	}
}

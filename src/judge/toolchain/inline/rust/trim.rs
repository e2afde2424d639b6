//! Leaves out the modules of a library that nothing reaches. In doubt, a module stays.

use super::super::text::{Edit, Text};
use super::impls;
use super::names::{Meanings, Names, Route, Target};
use super::outline::{Import, Outline, ROOT};
use std::collections::HashSet;

/// `crates` names the modules at the root that stand for crates.
pub fn trimmed(text: &Text, crates: &[&str]) -> Text {
	let outline = &Outline::of(text);
	let names = &Names::of(outline);
	let is_crate = |module: usize| {
		let item = outline.modules[module].item.map(|item| &outline.items[item]);
		item.is_some_and(|item| item.module == ROOT && crates.contains(&item.name))
	};
	let mut kept: HashSet<usize> = HashSet::new();
	let mut pending = vec![ROOT];
	while !pending.is_empty() {
		while let Some(module) = pending.pop() {
			if kept.insert(module) {
				pending.extend(needs_of(names, module));
			}
		}
		for module in (0..outline.modules.len()).filter(|module| !kept.contains(module)) {
			// Nothing in a crate counts until something names that crate, as rustc does not link it.
			let is_linked = outline.ancestors(module).all(|it| kept.contains(&it) || !is_crate(it));
			if is_linked && impls::may_matter(names, module, &kept) {
				pending.push(module);
			}
		}
	}
	text.edited(cuts(names, &kept))
}

/// The modules that must stay if this one does.
fn needs_of(names: &Names, module: usize) -> Vec<usize> {
	let Outline { code, modules, items, .. } = names.outline;
	let mut meanings = names.used_in(module);
	let is_trait = |it: &Target| it.item(names.outline).is_some_and(|item| item.keyword == "trait");
	for (import, found) in names.imports().filter(|(import, _)| import.module == module) {
		// A library's `pub use` needs nothing by itself, unless it hides a trait's name from us.
		let is_re_export =
			import.item.is_some_and(|it| items[it].is_public) && code.is_library(import.start);
		let is_renamed = import.path.last() != Some(&import.name);
		if !is_re_export || (is_renamed && found.keys().any(is_trait)) {
			meanings.push(found.clone());
		}
	}
	// A trait that is in scope is used by its methods' names, and not by its own.
	let words: HashSet<&str> = names.outline.words_of(module).collect();
	for item in items.iter().filter(|item| item.keyword == "trait") {
		let is_used = |pair: &[&str]| matches!(pair[0], "fn" | "const") && words.contains(pair[1]);
		if code.words[item.tokens.clone()].windows(2).any(is_used) {
			meanings.push(names.follow(module, &[item.name]));
		}
	}
	let mut needs = Vec::from_iter(meanings.into_iter().flat_map(Meanings::into_values).flatten());
	needs.push(modules[module].parent);
	for (index, inner) in modules.iter().enumerate().filter(|(_, it)| it.parent == module) {
		if inner.item.is_none() || !code.is_library(inner.body.end) {
			needs.push(index);
		}
	}
	needs
}

/// The modules that go, and the re-exports that would lead into them.
fn cuts(names: &Names, kept: &HashSet<usize>) -> Vec<Edit> {
	let Outline { code, items, .. } = names.outline;
	let mut edits = Vec::new();
	for item in items.iter().filter(|item| item.inner.is_some_and(|it| !kept.contains(&it))) {
		edits.extend(names.outline.leave_out(item));
	}
	let is_open = |route: &Route| route.iter().all(|module| kept.contains(module));
	let imports =
		Vec::from_iter(names.imports().filter(|(import, _)| kept.contains(&import.module)));
	for leaves in imports.chunk_by(|(one, _), (next, _)| one.item == next.item) {
		let mut paths = Vec::new();
		for (import, meanings) in leaves {
			if meanings.is_empty() || meanings.values().any(is_open) {
				paths.push(spelt_out(import, code.before(import.start) == "::"));
			}
		}
		match leaves[0].0.item.map(|item| &items[item]) {
			Some(item) if paths.is_empty() => edits.extend(names.outline.leave_out(item)),
			Some(item) if paths.len() < leaves.len() => {
				let shorter = format!("use {{{}}};", paths.join(", "));
				edits.push(code.replace(item.keyword_at..item.tokens.end, shorter));
			}
			_ => {}
		}
	}
	edits
}

fn spelt_out(Import { path, name, .. }: &Import, has_leading_colons: bool) -> String {
	let whole = format!("{}{}", if has_leading_colons { "::" } else { "" }, path.join("::"));
	match *name {
		"*" => format!("{whole}::*"),
		_ if path.last() == Some(name) => whole,
		_ => format!("{whole} as {name}"),
	}
}

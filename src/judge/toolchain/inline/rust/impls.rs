//! Whether a module that nothing names could still change what the program does.

use super::code::Code;
use super::names::{Meanings, Names, Target};
use super::outline::{Item, Outline};
use std::{collections::HashSet, ops::Range};

/// With one of these, code may act though nothing names it.
const ACTS_UNNAMED: [&str; 6] =
	["no_mangle", "export_name", "link_section", "global_allocator", "global_asm", "include"];
const TYPES: [&str; 4] = ["struct", "enum", "union", "trait"];

/// An `impl` cannot matter if it is about a type or a trait that is left out.
pub fn may_matter(names: &Names, module: usize, kept: &HashSet<usize>) -> bool {
	let outline = names.outline;
	let code = &outline.code;
	if outline.words_of(module).any(|word| ACTS_UNNAMED.contains(&word)) {
		return true;
	}
	let mut has_impl_by_macro = false;
	for &start in &outline.modules[module].own_tokens {
		let is_type = matches!(code.before(start), ":" | ">" | "&" | "<" | "," | "=" | "mut");
		if code.words[start] != "impl" || is_type {
			continue;
		}
		let header = header(code, start);
		if header.clone().any(|index| is_left_out(names, module, index, kept)) {
			continue;
		} else if !code.words[header].contains(&"$") {
			return true;
		}
		has_impl_by_macro = true;
	}
	// Whatever a macro fills in, it can touch only what this module names, or has an alias for.
	let mut meanings = names.used_in(module);
	meanings
		.extend(names.imports().filter(|(it, _)| it.module == module).map(|(_, it)| it.clone()));
	let named = meanings.iter().flat_map(Meanings::keys).filter_map(|target| target.item(outline));
	let foreign: Vec<&Item> = named.filter(|item| item.module != module).collect();
	has_impl_by_macro |= foreign.iter().any(|item| may_expand_to_impl(outline, item));
	has_impl_by_macro
		&& foreign.iter().any(|item| kept.contains(&item.module) || item.keyword == "type")
}

/// By itself, or by calling another of the library's macros.
fn may_expand_to_impl(Outline { code, items, .. }: &Outline, item: &Item) -> bool {
	let is_own =
		|at: usize| code.before(at) == "::" || items.iter().any(|it| it.name == code.words[at]);
	let may_be_impl = |at: usize| code.words[at] == "impl" || (code.is_call(at) && is_own(at));
	item.keyword == "macro_rules" && item.tokens.clone().any(may_be_impl)
}

/// The trait and the type of an `impl`, without its parameters and bounds.
fn header(code: &Code, start: usize) -> Range<usize> {
	let end = code.find(start, &["{", ";", "where", ")", "}"]);
	let mut depth = 0;
	for index in start + 1..end {
		match code.words[index] {
			"<" => depth += 1,
			">" if code.before(index) != "-" => depth -= 1,
			_ => {}
		}
		if depth == 0 {
			return index..end;
		}
	}
	start..end
}

/// Whether a type or a trait that no kept module has is named here.
fn is_left_out(names: &Names, module: usize, index: usize, kept: &HashSet<usize>) -> bool {
	let Outline { code, modules, .. } = names.outline;
	// The module may declare it within a function, or within a macro as `struct $name`.
	let declares_it = |&at: &usize| {
		TYPES.contains(&code.words[at])
			&& code.word(at + 1) == code.words[index]
			&& (code.words[index] != "$" || code.word(at + 2) == code.word(index + 1))
	};
	if !matches!(code.before(index), "::" | "$")
		&& modules[module].own_tokens.iter().any(declares_it)
	{
		return true;
	}
	let Some(path) = code.path_at(index) else { return false };
	let meanings = names.follow(module, &path);
	let is_gone = |target: &Target| {
		let item = target.item(names.outline);
		item.is_some_and(|item| TYPES.contains(&item.keyword) && !kept.contains(&item.module))
	};
	!meanings.is_empty() && meanings.keys().all(is_gone)
}

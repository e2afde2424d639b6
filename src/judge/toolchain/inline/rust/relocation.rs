//! Rewrites a crate so that it means the same as a module.
//!
//! The crate `kit` becomes `mod kit_crate`. An exported macro always lands at the root of the file,
//! so its `m` becomes `kit_crate_m` there, and the module offers that as `m`.

use super::super::text::Edit;
use super::code::Code;
use super::crates::Unit;
use super::outline::{Item, Outline, ROOT};
use crate::system::{files, Result};
use std::collections::BTreeSet;

/// Lints that a crate has turned on for itself would find fault with it as a module.
const LINTS: [&str; 3] = ["deny", "forbid", "warn"];
/// These work only at the top of the file.
const OF_WHOLE_FILE: [&str; 2] = ["recursion_limit", "feature"];

/// Makes each path that starts from the crate's root start from its module.
pub fn paths(unit: &Unit, outline: &Outline, source: &Code) -> Result<Vec<Edit>> {
	let code = &outline.code;
	let own = format!("crate::{}", unit.module);
	let macros: BTreeSet<&str> = outline.exported_macros().map(|item| item.name).collect();
	let imports: BTreeSet<usize> = outline.imports.iter().map(|import| import.start).collect();
	let mut edits = Vec::new();
	for index in (0..code.words.len()).filter(|&at| code.path_at(at).is_some()) {
		let word = code.words[index];
		let is_alone = code.word(index + 1) != "::";
		let is_leading = code.before(index) == "::";
		let is_macro = code.is_call(index) || (imports.contains(&index) && is_alone);
		// Before 2018, these started from the root too.
		let is_from_root = unit.about.edition == "2015" && (imports.contains(&index) || is_leading);
		let new = match (code.before(index), word) {
			("extern", _) | (_, "self" | "super" | "std" | "core") => continue,
			("$", "crate") => own.clone(),
			(_, "crate") if !means_own_crate(unit, outline, index, source)? => continue,
			("(", "crate") if is_alone => format!("in {own}"),
			(_, "crate") => own.clone(),
			_ if is_from_root || (is_macro && macros.contains(word)) => format!("{own}::{word}"),
			_ => continue,
		};
		edits.push(code.replace(if is_leading { index - 1 } else { index }..index + 1, new));
	}
	Ok(edits)
}

/// In an exported macro, a bare `crate` is that of whoever calls the macro.
fn means_own_crate(unit: &Unit, outline: &Outline, index: usize, source: &Code) -> Result<bool> {
	let exported_round =
		|at: usize| outline.macro_round(at).filter(|item| outline.is_exported(item));
	let Some(Item { name, .. }) = exported_round(index) else { return Ok(true) };
	let calls = |code: &Code| -> Vec<usize> {
		(0..code.words.len()).filter(|&at| code.words[at] == *name && code.is_call(at)).collect()
	};
	let is_called_here = calls(&outline.code).into_iter().any(|at| exported_round(at).is_none());
	// What is `pub(crate)` there is open to the whole file, whoever calls.
	if !is_called_here || outline.code.word(index + 1) != "::" {
		return Ok(false);
	} else if !calls(source).is_empty() {
		let package = &unit.about.package;
		return Err(format!("{name}! of {package} says `crate::`, and is called from two crates; it may mean `$crate::`"));
	}
	Ok(true)
}

pub fn exported_macros(unit: &Unit, outline: &Outline) -> Vec<Edit> {
	let Outline { code, modules, items, .. } = outline;
	let module = &unit.module;
	let mut edits = Vec::new();
	let mut offers = BTreeSet::new();
	for item in outline.exported_macros() {
		edits.push(code.insert(item.keyword_at + 2, format!("{module}_")));
		// It is offered under the same conditions as it is defined.
		let outer = outline.ancestors(item.module).filter_map(|it| Some(&items[modules[it].item?]));
		let attributes = outer.chain([item]).flat_map(|each| &each.attributes);
		let conditions = attributes.filter(|&&start| code.word(start) == "cfg");
		let conditions: String =
			conditions.map(|&it| code.text_of(code.attribute(it)) + " ").collect();
		offers.insert(format!("\n{conditions}pub use crate::{module}_{0} as {0};", item.name));
	}
	edits.push(code.insert(modules[ROOT].body.end, String::from_iter(offers)));
	edits
}

/// Drops those that mean nothing on a module, or do harm there. Some are added to `top` instead.
pub fn attributes(outline: &Outline, top: &mut String) -> Vec<Edit> {
	let Outline { code, items, .. } = outline;
	let of_crate = items.iter().filter(|item| item.module == ROOT && item.keyword == "#");
	let of_crate: BTreeSet<usize> =
		of_crate.flat_map(|item| item.attributes.last()).copied().collect();
	let mut edits = Vec::new();
	for start in (0..code.words.len()).filter(|&at| code.starts_attribute(at)) {
		let name = code.words[start];
		let tokens = code.attribute(start);
		let words = &code.words[tokens.clone()];
		let is_lint =
			LINTS.iter().any(|lint| name == *lint || (name == "cfg_attr" && words.contains(lint)));
		let reads_docs = words.contains(&"doc") && words.contains(&"include_str");
		let is_for_crate = of_crate.contains(&start) && name != "cfg" && name != "allow";
		if is_for_crate && OF_WHOLE_FILE.contains(&name) {
			*top += &code.text_of(tokens.clone());
		}
		if is_lint || reads_docs || is_for_crate {
			edits.push(code.replace(tokens, ""));
		}
	}
	edits
}

/// So that a file which is read while compiling is still found, or is refused by its name.
pub fn included_files(code: &Code) -> Vec<Edit> {
	let anchored = |index: usize| {
		let beside = code.text.origin(code.tokens[index].start)?.file;
		let path = files::absolute(&beside.with_file_name("").join(code.string(index + 3)?));
		Some(code.replace(index + 3..index + 4, format!("{path:?}")))
	};
	let reads = |&at: &usize| matches!(code.words[at], "include" | "include_str" | "include_bytes");
	(0..code.words.len())
		.filter(reads)
		.filter(|&at| code.is_call(at))
		.filter_map(anchored)
		.collect()
}

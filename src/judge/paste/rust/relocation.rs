//! Rewrites a crate so that it means the same as a module.
//!
//! The crate `kit` becomes `mod pasted::kit`. An exported macro always lands at the root of the file,
//! so its `m` becomes `pasted_kit_m` there, and the module offers that as `m`.

use super::units::Unit;
use crate::build::online::Edition;
use crate::syntax::outline::{Item, ModuleId, ROOT};
use crate::syntax::{is_std_macro, Code, Edit, Outline, TokenId};
use crate::system::files;
use std::collections::{BTreeSet, HashMap};

/// The attributes that are dropped. Lints that a crate has turned on for itself would find fault
/// with it as a module, and the rest only speak to whoever reads or uses it.
const NEEDLESS: [&str; 6] = ["deny", "forbid", "warn", "doc", "must_use", "deprecated"];
/// These attributes work only at the top of the file.
const OF_WHOLE_FILE: [&str; 2] = ["recursion_limit", "feature"];
/// Each of these keywords is an ordinary name before its edition.
const LATER_KEYWORDS: [(&str, Edition); 4] =
	[("async", 2018), ("await", 2018), ("try", 2018), ("gen", 2024)];

/// Makes each path that starts from the crate's root start from its module. `edition` is the file's.
pub fn paths(unit: &Unit, outline: &Outline, edition: Edition) -> Vec<Edit> {
	let code = &outline.code;
	let own = unit.path();
	let macros = macros_by_name(outline);
	let imports: BTreeSet<usize> = outline.imports.iter().map(|import| import.start).collect();
	let mut edits = Vec::new();
	for index in code.indices() {
		let word = code.words[index];
		let has_become_keyword = |&(keyword, since): &(&str, Edition)| {
			keyword == word && unit.about.edition < since && since <= edition
		};
		if LATER_KEYWORDS.iter().any(has_become_keyword) {
			edits.push(code.replace(index..index + 1, format!("r#{word}")));
		}
		let is_alone = code.word(index + 1) != "::";
		let is_leading = code.before(index) == "::";
		let is_macro = code.is_call(index) || (imports.contains(&index) && is_alone);
		let is_exported =
			|| macros.get(word).is_some_and(|all| means_exported(outline, all, index));
		// Before 2018, these started from the root too.
		let is_from_root = unit.about.edition == 2015 && (imports.contains(&index) || is_leading);
		let new = match (code.before(index), word) {
			_ if code.path_at(index).is_none() => continue,
			("extern", _) | (_, "self" | "super" | "std" | "core") => continue,
			("$", "crate") => own.clone(),
			(_, "crate") if outline.exported_round(index).is_some() => continue,
			("(", "crate") if is_alone => format!("in {own}"),
			(_, "crate") => own.clone(),
			_ if is_from_root || (is_macro && is_exported()) => format!("{own}::{word}"),
			_ if edition == 2015
				&& imports.contains(&index)
				&& !is_leading
				&& !(is_alone && macros.contains_key(word)) =>
			{
				format!("self::{word}")
			}
			_ => continue,
		};
		edits.push(code.replace(if is_leading { index - 1 } else { index }..index + 1, new));
	}
	edits
}

fn macros_by_name<'a>(outline: &'a Outline) -> HashMap<&'a str, Vec<&'a Item<'a>>> {
	let mut macros: HashMap<&str, Vec<&Item>> = HashMap::new();
	for item in outline.items.iter().filter(|item| item.keyword == "macro_rules") {
		macros.entry(item.name).or_default().push(item);
	}
	macros
}

/// Where a macro's bare name has its meaning from.
enum Scope<'a> {
	/// A definition further up in the same function.
	Block,
	Definition(&'a Item<'a>),
	Import,
}

fn scope_of<'a>(outline: &Outline, namesakes: &[&'a Item], index: TokenId) -> Scope<'a> {
	// A macro holds to the end of its module, or of the one round that if it says `macro_use`.
	let is_closed = |&module: &ModuleId| {
		outline.modules[module]
			.item
			.is_none_or(|it| !outline.has_attribute(&outline.items[it], "macro_use"))
	};
	let holds_here = |item: &&&Item| {
		let scope = outline.ancestors(item.module).find(is_closed).unwrap_or(ROOT);
		(item.keyword_at..outline.modules[scope].body.end).contains(&index)
	};
	let code = &outline.code;
	// A definition within a function is no item. The last before this token holds if its block is
	// still open.
	let is_in_block = |at: TokenId| {
		code.words[at..].starts_with(&["macro_rules", "!", code.words[index]])
			&& namesakes.iter().all(|item| item.keyword_at != at)
			&& code.find(at, &["}"]) > index
	};
	let item_start = outline.item_before(index).map_or(index, |item| item.tokens.start);
	if (item_start..index).any(is_in_block) {
		return Scope::Block;
	}
	namesakes.iter().rfind(holds_here).map_or(Scope::Import, |item| Scope::Definition(item))
}

/// Whether a macro's bare name stands for the exported one among these namesakes.
fn means_exported(outline: &Outline, namesakes: &[&Item], index: TokenId) -> bool {
	match scope_of(outline, namesakes, index) {
		Scope::Block => false,
		Scope::Definition(item) => outline.is_exported(item),
		// In a macro's body, the import would be the caller's.
		Scope::Import => {
			let is_in_macro = outline.macro_round(index).is_some();
			!is_std_macro(outline.code.words[index])
				&& namesakes.iter().any(|it| outline.is_exported(it))
				&& (is_in_macro || namesakes.len() == 1)
		}
	}
}

/// The source's macros hold in all that follows them, and would clash with a namesake that a crate
/// imports. So such a namesake is called by its path.
pub fn imported_macros(unit: &Unit, outline: &Outline, source: &Outline) -> Vec<Edit> {
	let code = &outline.code;
	let clashing = macros_by_name(source);
	let own = macros_by_name(outline);
	let mut edits = Vec::new();
	for (module, at) in outline
		.module_ids()
		.flat_map(|it| outline.modules[it].own_tokens.iter().map(move |&at| (it, at)))
	{
		let name = code.words[at];
		if !clashing.contains_key(name) || !code.is_call(at) || code.path_at(at).is_none() {
			continue;
		}
		let namesakes = own.get(name).map_or(&[][..], |all| all);
		let is_left_to_caller = outline.exported_round(at).is_some()
			|| (outline.macro_round(at).is_some() && !namesakes.is_empty());
		if is_left_to_caller || !matches!(scope_of(outline, namesakes, at), Scope::Import) {
			continue;
		}
		let mut imports =
			outline.imports.iter().filter(|it| it.module == module && it.name == name);
		let item_start = outline.item_before(at).map_or(at, |item| item.tokens.start);
		let in_block = imports.clone().rfind(|import| (item_start..at).contains(&import.last));
		let path = match in_block.map(|import| &import.path[..]) {
			Some(["crate", rest @ ..]) => format!("{}::{}", unit.path(), rest.join("::")),
			Some(path) => path.join("::"),
			None if is_std_macro(name) && imports.next().is_none() => continue,
			None => format!("self::{name}"),
		};
		edits.push(code.replace(at..at + 1, path));
	}
	edits
}

pub fn exported_macros(unit: &Unit, outline: &Outline) -> Vec<Edit> {
	let Outline { code, modules, items, .. } = outline;
	let mut edits = Vec::new();
	let mut offers = BTreeSet::new();
	for item in outline.exported_macros() {
		edits.push(code.insert(item.keyword_at + 2, unit.named("")));
		// The macro is offered under the same conditions as it is defined.
		let outer = outline.ancestors(item.module).filter_map(|it| Some(&items[modules[it].item?]));
		let attributes = outer.chain([item]).flat_map(|each| &each.attributes);
		let conditions = attributes.filter(|&&start| code.word(start) == "cfg");
		let conditions: String =
			conditions.map(|&it| code.text_of(code.attribute(it)) + " ").collect();
		offers.insert(format!(
			"\n{conditions}pub use crate::{} as {};",
			unit.named(item.name),
			item.name
		));
	}
	edits.push(code.insert(modules[ROOT].body.end, String::from_iter(offers)));
	edits
}

/// Drops the attributes that mean nothing on a module, or do harm there. Some are added to `top`
/// instead.
pub fn attributes(outline: &Outline, top: &mut String) -> Vec<Edit> {
	let Outline { code, items, .. } = outline;
	let of_crate = items.iter().filter(|item| item.module == ROOT && item.keyword == "#");
	let of_crate: BTreeSet<usize> =
		of_crate.flat_map(|item| item.attributes.last()).copied().collect();
	// In a macro or its call, a pattern may need the attribute.
	let is_in_call = |at: TokenId| {
		!["deny", "forbid"].contains(&code.words[at])
			&& outline
				.item_before(at)
				.is_some_and(|it| it.is_macro_call() || it.keyword == "macro_rules")
	};
	let mut edits = Vec::new();
	for start in code.indices().filter(|&at| code.starts_attribute(at)) {
		let name = code.words[start];
		let tokens = code.attribute(start);
		let is_needless = match name {
			"cfg_attr" => code
				.arguments(start + 1)
				.iter()
				.skip(1)
				.all(|it| NEEDLESS.contains(&code.words[it.start])),
			_ => NEEDLESS.contains(&name),
		};
		let is_for_crate = of_crate.contains(&start) && name != "cfg" && name != "allow";
		if is_for_crate && OF_WHOLE_FILE.contains(&name) {
			*top += &code.text_of(tokens.clone());
		}
		if (is_needless && !is_in_call(start)) || is_for_crate {
			edits.push(code.replace(tokens, ""));
		}
	}
	edits
}

/// Gives each included file its full path, so that it is still found, or is refused by its name.
pub fn included_files(code: &Code) -> Vec<Edit> {
	let anchored = |index: TokenId| {
		let beside = code.text.origin(code.tokens[index].start)?.file;
		let path = files::absolute(&beside.with_file_name("").join(code.string(index + 3)?));
		Some(code.replace(index + 3..index + 4, format!("{path:?}")))
	};
	let reads =
		|&at: &TokenId| matches!(code.words[at], "include" | "include_str" | "include_bytes");
	code.indices().filter(reads).filter(|&at| code.is_call(at)).filter_map(anchored).collect()
}

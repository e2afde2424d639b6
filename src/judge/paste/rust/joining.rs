//! Puts the crates after the source, so that the source's lines keep their numbers.

use super::relocation::{self, STD_MACROS};
use super::units::{Unit, Units};
use super::{conditions, links::Links};
use crate::build::package::Crate;
use crate::syntax::{Edit, Outline, Text};
use std::collections::HashSet;

/// A crate's warnings are not the user's to mend.
const ALLOW: &str = "#[allow(warnings, unused, static_mut_refs)]";

/// A crate that flushes or reads through std knows nothing of a template's buffer.
const PRINTING_AT_ONCE: &str = r#"
#[allow(dead_code)]
fn print_at_once(text: std::fmt::Arguments) { print!("{}", text); console::flush() }
#[allow(unused_macros)]
macro_rules! print { ($($it:tt)*) => { $crate::print_at_once(format_args!($($it)*)) } }
#[allow(unused_macros)]
macro_rules! println {
	() => { print!("\n") };
	($($it:tt)*) => { print!("{}\n", format_args!($($it)*)) };
}
"#;

struct Member<'a> {
	unit: &'a Unit<'a>,
	outline: Outline<'a>,
}

/// Also returns why the one file may differ from the program, if it may.
pub fn joined(units: &Units) -> (Text, Option<String>) {
	let members = units
		.pasted()
		.flat_map(|unit| Some(Member { unit, outline: Outline::of(unit.text.as_ref()?) }));
	let members = Vec::from_iter(members);
	let mut text = Text::default();
	let mut top = String::new();
	let mut lists = String::new();
	let mut refusal = None;
	for (number, member @ Member { unit, outline }) in members.iter().enumerate() {
		let links = Links::of(units, unit, outline);
		lists += &links.list();
		let mut edits = links.edits;
		edits.extend(as_expanded(member, &members, &mut refusal));
		edits.extend(relocation::included_files(&outline.code));
		if number == 0 {
			text = outline.code.text.edited(edits);
			continue;
		}
		edits.extend(relocation::paths(unit, outline));
		edits.extend(relocation::exported_macros(unit, outline));
		edits.extend(relocation::attributes(outline, &mut top));
		let body = outline.code.text.edited(edits);
		text.end_line();
		if number == 1 {
			text.push_generated(&macros_for_crates(&members, !units.linked().is_empty()));
			// In a private module, what is public but unused is dead code.
			text.push(format!("\n{ALLOW}\nmod pasted {{"));
		}
		let Crate { package, version, licence, .. } = unit.about;
		let licence =
			if licence.is_empty() { String::new() } else { format!(", licence: {licence}") };
		text.push_generated(&format!("\n// {package} v{version}{licence}\n"));
		text.push(format!("pub mod {} {{\n", unit.path.trim_start_matches("crate::pasted::")));
		text.copy(&body, 0..body.bytes.len());
		text.end_line();
		text.push("}\n");
	}
	if members.len() > 1 {
		text.push("}\n");
	}
	if !lists.is_empty() {
		text.end_line();
		text.push_generated(&lists);
	}
	(text.edited(vec![Edit { place: 0..0, new: top }]), refusal)
}

/// The source's macros hold in all that follows them. These undo that, but for printing.
fn macros_for_crates(members: &[Member], has_linked: bool) -> String {
	let source = &members[0].outline;
	let mut macros = String::new();
	for name in STD_MACROS.split_whitespace().filter(|name| !name.contains("print")) {
		if source.code.words.windows(3).any(|words| words == ["macro_rules", "!", name]) {
			macros += &format!("\n#[allow(unused_macros)]\nmacro_rules! {name} {{ ($($it:tt)*) => {{ ::std::{name}! {{ $($it)* }} }} }}\n");
		}
	}
	let Some(console) = source.at_root("mod", "console") else { return macros };
	let has_buffer = source.code.words[console.tokens.clone()].contains(&"flush");
	let mut words = source.code.words[..console.tokens.start].to_vec();
	words.extend(&source.code.words[console.tokens.end..]);
	words.extend(members[1..].iter().flat_map(|member| &member.outline.code.words));
	let uses_std = has_linked || words.contains(&"stdin") || words.contains(&"stdout");
	if has_buffer && uses_std && source.at_root("macro_rules", "print").is_some() {
		macros += PRINTING_AT_ONCE;
	}
	macros
}

/// In an exported macro, a feature or a bare `crate::` is that of the crate which calls the macro.
fn as_expanded(member: &Member, members: &[Member], refusal: &mut Option<String>) -> Vec<Edit> {
	let code = &member.outline.code;
	let bare_crates = code
		.indices()
		.filter(|&at| code.words[at..].starts_with(&["crate", "::"]) && code.before(at) != "$");
	let places = bare_crates.map(|at| at..at + 1).chain(conditions::options(code));
	let mut callers: Option<Vec<HashSet<&str>>> = None;
	let mut edits = Vec::new();
	for tokens in places {
		let Some(item) = member.outline.exported_round(tokens.start) else { continue };
		let called = callers.get_or_insert_with(|| {
			members.iter().map(|it| expanded_by(it, &member.outline)).collect()
		});
		let meaning = |unit: &Unit| match code.words[tokens.start] {
			"crate" => Some(unit.path.clone()),
			_ => conditions::settled(code, tokens.clone(), &unit.about.cfgs).map(|edit| edit.new),
		};
		let expanders = members.iter().zip(called).filter(|(_, macros)| macros.contains(item.name));
		let mut meanings = Vec::from_iter(expanders.map(|(member, _)| meaning(member.unit)));
		meanings.dedup();
		if meanings.len() > 1 {
			let advice =
				if code.words[tokens.start] == "crate" { "; it may mean `$crate::`" } else { "" };
			refusal.get_or_insert(format!(
				"{}: {}! of {} is called from two crates, and `{}` means something else in each{advice}",
				code.origin(tokens.start), item.name, member.unit.about.package, code.text_of(tokens.clone())
			));
		}
		let new = meanings.into_iter().next().unwrap_or_else(|| meaning(member.unit));
		edits.extend(new.map(|new| code.replace(tokens, new)));
	}
	edits
}

/// The macros that a crate calls, also by way of those that `owner` exports.
fn expanded_by<'a>(caller: &Member<'a>, owner: &Outline<'a>) -> HashSet<&'a str> {
	let Outline { code, imports, .. } = &caller.outline;
	let calls = code
		.indices()
		.filter(|&at| code.is_call(at) && caller.outline.exported_round(at).is_none());
	let mut pending = Vec::from_iter(calls.map(|at| code.words[at]));
	// It may be called by another name.
	let renamed = imports.iter().filter(|it| code.before(it.last) == "as");
	pending.extend(renamed.flat_map(|import| import.path.last()));
	let mut names = HashSet::new();
	while let Some(name) = pending.pop() {
		if names.insert(name) {
			let tokens = owner
				.exported_macros()
				.filter(|it| it.name == name)
				.flat_map(|it| it.tokens.clone());
			pending
				.extend(tokens.filter(|&at| owner.code.is_call(at)).map(|at| owner.code.words[at]));
		}
	}
	names
}

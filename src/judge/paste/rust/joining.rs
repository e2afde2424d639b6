//! Puts the crates after the source, so that the source's lines keep their numbers.

use super::units::{Unit, Units};
use super::{conditions, links::Links, relocation};
use crate::build::{crates::Crate, online::Edition};
use crate::syntax::console::{self, StdUse, Template};
use crate::syntax::{Code, Edit, Outline, Text, STD_MACROS};
use std::{collections::HashSet, ops::Range};

/// The attribute for pasted crates, since a crate's warnings are not the user's to mend.
const ALLOW: &str = "#[allow(warnings, unused, static_mut_refs)]";

/// Macros that write out at once, since a crate that flushes or reads through std knows nothing of
/// a template's buffer.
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

/// Returns the one text, and why the one file may differ from the program, if it may.
pub fn joined(units: &Units, edition: Edition) -> (Text, Option<String>) {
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
		let mut renamings = links.edits;
		if number > 0 {
			renamings.extend(relocation::paths(unit, outline, edition));
			renamings.extend(relocation::imported_macros(unit, outline, &members[0].outline));
		}
		// Of two edits in one place, the first is made.
		let mut edits = as_expanded(member, &members, &renamings, &mut refusal);
		edits.extend(renamings);
		// What `stringify!` is given is only text, so it stays as it was written.
		let texts = stringified(&outline.code);
		edits.retain(|edit| !texts.iter().any(|text| text.contains(&edit.place.start)));
		edits.extend(relocation::included_files(&outline.code));
		if number == 0 {
			text = outline.code.text.edited(edits);
			continue;
		}
		edits.extend(relocation::exported_macros(unit, outline));
		edits.extend(relocation::attributes(outline, &mut top));
		let body = outline.code.text.edited(edits);
		text.end_line();
		if number == 1 {
			text.push_generated(&macros_for_crates(&members, units.linked().next().is_some()));
			// In a private module, what is public but unused is dead code.
			text.push(format!("\n{ALLOW}\nmod pasted {{"));
		}
		let Crate { package, version, licence, .. } = unit.about;
		let licence =
			if licence.is_empty() { String::new() } else { format!(", licence: {licence}") };
		text.push_generated(&format!("\n// {package} v{version}{licence}\n"));
		text.push(format!("pub mod {} {{\n", unit.name));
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

/// The place of what each `stringify!` is given.
fn stringified(code: &Code) -> Vec<Range<usize>> {
	let calls = code.indices().filter(|&at| code.words[at] == "stringify" && code.is_call(at));
	calls.map(|at| code.place(at + 2..code.after(at + 2))).collect()
}

/// Macros that give the crates std's own again, since the source's macros hold in all that follows
/// them. A template's printing stays.
fn macros_for_crates(members: &[Member], has_linked: bool) -> String {
	let source = &members[0].outline;
	let template = Template::of(source);
	let mut macros = String::new();
	for name in STD_MACROS.split_whitespace() {
		let is_template_s = template.is_some() && name.contains("print");
		if !is_template_s && defines(source, name) {
			macros += &format!("\n#[allow(unused_macros)]\nmacro_rules! {name} {{ ($($it:tt)*) => {{ ::std::{name}! {{ $($it)* }} }} }}\n");
		}
	}
	let Some(template) = template else { return macros };
	let mut uses = console::std_uses(&source.code, Some(&template));
	uses.extend(members[1..].iter().flat_map(|it| console::std_uses(&it.outline.code, None)));
	if has_linked || uses.iter().any(|&(_, used)| used == StdUse::Handle) {
		macros += PRINTING_AT_ONCE;
	}
	macros
}

fn defines(outline: &Outline, name: &str) -> bool {
	outline.code.words.windows(3).any(|words| words == ["macro_rules", "!", name])
}

/// The edits that give an exported macro's body the meaning that it has for its callers. There a
/// feature, a bare `crate::` or the bare name of another macro belongs to the crate which calls the
/// macro, while `renamings` would make it the owner's.
fn as_expanded(
	member: &Member,
	members: &[Member],
	renamings: &[Edit],
	refusal: &mut Option<String>,
) -> Vec<Edit> {
	let code = &member.outline.code;
	let renamed: HashSet<usize> = renamings.iter().map(|edit| edit.place.start).collect();
	let is_bare = |&at: &usize| match code.words[at..] {
		_ if matches!(code.before(at), "$" | "::") => false,
		["crate", "::", ..] => true,
		_ => code.is_call(at) && renamed.contains(&code.tokens[at].start),
	};
	let places =
		code.indices().filter(is_bare).map(|at| at..at + 1).chain(conditions::options(code));
	let mut callers: Option<Vec<HashSet<&str>>> = None;
	let mut edits = Vec::new();
	for tokens in places {
		let Some(item) = member.outline.exported_round(tokens.start) else { continue };
		let called = callers.get_or_insert_with(|| {
			members.iter().map(|it| expanded_by(it, &member.outline)).collect()
		});
		let word = code.words[tokens.start];
		let has_own_macros =
			code.words[item.tokens.start..item.head].contains(&"local_inner_macros");
		let meaning = |caller: &Member| match word {
			"crate" => Some(caller.unit.path()),
			_ if !code.is_call(tokens.start) => {
				conditions::settled(code, tokens.clone(), &caller.unit.about.cfgs)
					.map(|edit| edit.new)
			}
			_ if !has_own_macros && has_namesake(caller, member, word) => Some(word.into()),
			_ => None,
		};
		let expanders = members.iter().zip(called).filter(|(_, macros)| macros.contains(item.name));
		let mut meanings = Vec::from_iter(expanders.map(|(caller, _)| meaning(caller)));
		meanings.dedup();
		if meanings.len() > 1 {
			let is_feature = tokens.len() > 1;
			let advice = if is_feature { "" } else { "; it may mean `$crate::`" };
			refusal.get_or_insert(format!(
				"{}: {}! of {} is called from two crates, and `{}` means something else in each{advice}",
				code.origin(tokens.start), item.name, member.unit.about.package, code.text_of(tokens.clone())
			));
		}
		let new = meanings.into_iter().next().unwrap_or_else(|| meaning(member));
		edits.extend(new.map(|new| code.replace(tokens, new)));
	}
	edits
}

/// Whether a crate has a macro of this name that is not the owner's.
fn has_namesake(caller: &Member, owner: &Member, name: &str) -> bool {
	let is_owner = |word: &str| {
		let mut dependencies = caller.unit.about.dependencies.iter();
		dependencies.any(|it| it.name == word && Some(it.index) == owner.unit.index)
	};
	let mut imports = caller.outline.imports.iter();
	let is_imported = imports.any(|import| import.name == name && !is_owner(import.path[0]));
	caller.unit.index != owner.unit.index && (is_imported || defines(&caller.outline, name))
}

/// The macros that a crate calls, also by way of those that `owner` exports.
fn expanded_by<'a>(caller: &Member<'a>, owner: &Outline<'a>) -> HashSet<&'a str> {
	let Outline { code, imports, .. } = &caller.outline;
	let calls = code
		.indices()
		.filter(|&at| code.is_call(at) && caller.outline.exported_round(at).is_none());
	let mut pending = Vec::from_iter(calls.map(|at| code.words[at]));
	// A macro may be called by another name.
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

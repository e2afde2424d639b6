//! Puts the crates that a source uses after it, each as a module.

use super::super::{text::Edit, Text, Whole};
use super::cargo::{self, Crate};
use super::code::Code;
use super::names::{Names, Target};
use super::outline::{Import, Outline};
use super::{conditions, links::Links, modules, relocation, trim};
use crate::system::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// What may start a path with no crate to give it.
const ALWAYS_THERE: &str =
	"self super crate std core alloc clippy rustfmt diagnostic bool char str f32 f64 \
	i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// As a module, most of a crate is dead code.
const ALLOW: &str = "#[allow(warnings, unused, static_mut_refs)]";

/// A crate, or the source, with its modules put in.
pub(super) struct Unit {
	pub(super) about: Crate,
	pub(super) module: String,
	pub(super) text: Text,
}

/// The texts that may serve as the one file, the smallest first.
pub struct Choices {
	pub texts: Vec<Text>,
	/// Those that its crates are written in. Without a crate there are none.
	pub editions: BTreeSet<String>,
}

impl Choices {
	pub fn without_crates(source: &Text) -> Choices {
		let mut texts = vec![source.clone()];
		if !source.library_parts().is_empty() {
			let whole = conditions::without_tests(source);
			texts = vec![trim::trimmed(&whole, &[]), whole];
		}
		Choices { texts, editions: BTreeSet::new() }
	}

	/// `None` if it uses no crate. `text` is the source with its modules.
	pub fn with_crates(source: &Path, text: &Text) -> Result<Option<Choices>> {
		let Some(manifest) = cargo::manifest_of(source).filter(|_| has_foreign_name(text)) else {
			return Ok(None);
		};
		let units = used(cargo::crates(&manifest, source)?, text)?;
		if units.len() < 2 {
			return Ok(None);
		}
		let whole = joined(&units)?;
		let modules = Vec::from_iter(units.values().map(|unit| &*unit.module));
		let mut texts = vec![trim::trimmed(&whole, &modules), whole];
		for unit in units.values() {
			let Crate { package, obstacle: Some(obstacle), .. } = &unit.about else { continue };
			if Outline::of(&texts[0]).items.iter().any(|item| item.name == unit.module) {
				return Err(format!(
					"the crate {package} {obstacle}, so it cannot be put into one file"
				));
			}
			texts.truncate(1);
		}
		let editions = units.values().map(|unit| unit.about.edition.clone()).collect();
		Ok(Some(Choices { texts, editions }))
	}
}

pub fn is_in_package(source: &Path) -> bool {
	cargo::manifest_of(source).is_some()
}

/// Whether a path starts with a name that the text does not define. If none does, cargo is not asked.
fn has_foreign_name(text: &Text) -> bool {
	let outline = Outline::of(text);
	let names = Names::of(&outline);
	let code = &outline.code;
	let may_be_crate = |name: &str| !ALWAYS_THERE.split(' ').any(|known| known == name);
	// A function or a macro may share a crate's name.
	let starts_paths = |target: &Target| {
		let item = target.item(&outline);
		item.is_none_or(|it| matches!(it.keyword, "struct" | "enum" | "trait" | "type" | "crate"))
	};
	let is_foreign = |module: usize, start: usize| {
		let name = code.words[start];
		let is_own =
			code.before(start) != "::" && names.follow(module, &[name]).keys().any(starts_paths);
		may_be_crate(name) && !is_own
	};
	for Import { module, start, name, path, .. } in &outline.imports {
		// An import such as `use kit::kit;` seems to define its own first name.
		if is_foreign(*module, *start) || (*name == path[0] && may_be_crate(name)) {
			return true;
		}
	}
	outline.modules.iter().enumerate().any(|(module, about)| {
		about.own_tokens.iter().any(|&index| match code.path_at(index).as_deref() {
			Some(["extern"]) => {
				code.word(index + 1) == "crate" && may_be_crate(code.word(index + 2))
			}
			Some([first, _, ..]) => {
				!first.starts_with(char::is_uppercase) && is_foreign(module, index)
			}
			_ => false,
		})
	})
}

/// By their indices: the source, which is the last, and each crate that it leads to.
fn used(crates: Vec<Crate>, source: &Text) -> Result<BTreeMap<usize, Unit>> {
	let mut units: BTreeMap<usize, Unit> = BTreeMap::new();
	let Some(program) = crates.last() else { return Ok(units) };
	let mut pending = vec![crates.len() - 1];
	while let Some(index) = pending.pop() {
		if units.contains_key(&index) {
			continue;
		}
		let mut about = crates[index].clone();
		let text = if units.is_empty() { source.clone() } else { read(&about)? };
		let text = conditions::with_features(&text, &about.features, &program.features);
		let text = conditions::without_tests(&text);
		let words = Code::of(&text).words;
		about.dependencies.retain(|(name, _)| about.obstacle.is_none() && words.contains(&&**name));
		pending.extend(about.dependencies.iter().map(|&(_, index)| index));
		let namesakes = units.values().filter(|unit| unit.about.name == about.name).count();
		let number = if namesakes == 0 { String::new() } else { (namesakes + 1).to_string() };
		units.insert(index, Unit { module: format!("{}_crate{number}", about.name), about, text });
	}
	Ok(units)
}

/// Of one that cannot be pasted, the root is enough to tell whether anything reaches it.
fn read(about: &Crate) -> Result<Text> {
	let text = Text::library(&about.root)?;
	if about.obstacle.is_some() {
		return Ok(text);
	}
	let mut whole = Whole::default();
	modules::append(&mut whole, &about.root, &text)?;
	Ok(whole.text)
}

/// The source comes first, so that its lines keep their numbers and its `println!` serves all.
fn joined(units: &BTreeMap<usize, Unit>) -> Result<Text> {
	let mut text = Text::default();
	let mut top = String::new();
	let mut lists = String::new();
	let mut source: Option<Code> = None;
	for unit in units.values().rev() {
		let outline = Outline::of(&unit.text);
		let links = Links::of(units, unit, &outline);
		lists += &links.list();
		let mut edits = links.edits;
		edits.extend(relocation::included_files(&outline.code));
		let Some(source) = &source else {
			text = unit.text.edited(edits);
			text.end_line();
			source = Some(outline.code);
			continue;
		};
		edits.extend(relocation::paths(unit, &outline, source)?);
		edits.extend(relocation::exported_macros(unit, &outline));
		edits.extend(relocation::attributes(&outline, &mut top));
		let body = unit.text.edited(edits);
		let Crate { package, licence, .. } = &unit.about;
		let licence =
			if licence.is_empty() { String::new() } else { format!(", licence: {licence}") };
		text.push_before(&body, &format!("\n{ALLOW}\npub mod {} {{\n", unit.module));
		text.push(format!("// {package}{licence}\n\n"));
		text.copy(&body, 0..body.bytes.len());
		text.end_line();
		text.push("}\n");
	}
	text.push(lists);
	Ok(text.edited(vec![Edit { place: 0..0, new: top }]))
}

#[cfg(test)]
#[path = "../../../../../tests/unit/crates.rs"]
mod tests;

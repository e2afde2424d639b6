//! The source, and the crates that it leads to.
//!
//! A crate is linked at first. It is pasted only once all that use it have been pasted and trimmed,
//! so one that only unused code names is never read.

use super::{conditions, modules, parts::Parts};
use crate::build::crates::{Crate, Crates, Dependency};
use crate::syntax::{console, Outline, Text};
use crate::system::Result;
use std::collections::{BTreeMap, HashSet};

#[derive(Clone)]
pub struct Unit<'a> {
	pub about: &'a Crate,
	/// The unit's place among the package's crates. The source has none.
	pub index: Option<usize>,
	/// The unit's name in the one file, which is the crate's own unless two crates share that.
	pub name: String,
	/// The unit's text, with its modules put in. A crate that is linked has none.
	pub text: Option<Text>,
	/// The crates that the unit's code names.
	pub dependencies: Vec<&'a Dependency>,
	/// The first crate that names this one, unless the source does.
	pub user: Option<usize>,
}

#[derive(Clone)]
pub struct Units<'a> {
	all: &'a Crates,
	/// Whether a crate is to stay linked.
	is_left_out: &'a dyn Fn(&Crate) -> bool,
	pub source: Unit<'a>,
	pub crates: BTreeMap<usize, Unit<'a>>,
}

impl Unit<'_> {
	/// The unit's path in the one file.
	pub fn path(&self) -> String {
		match (self.index, &self.text) {
			(None, _) => "crate".into(),
			(_, None) => format!("::{}", self.name),
			_ => format!("crate::pasted::{}", self.name),
		}
	}

	/// A name for something of the unit's at the root of the file, such as `pasted_kit_uses`.
	pub fn named(&self, ending: &str) -> String {
		format!("{}_{ending}", self.path().trim_start_matches("crate::").replace("::", "_"))
	}

	fn set_text(&mut self, text: Text) {
		let outline = Outline::of(&text);
		let code = &outline.code;
		let mut is_off = vec![false; code.words.len()];
		for item in conditions::switched_off(&outline) {
			is_off[item.tokens.clone()].fill(true);
		}
		let paths =
			code.indices().filter(|&at| code.word(at + 1) == "::" || code.before(at) == "crate");
		let imports = outline.imports.iter().map(|import| import.start);
		let is_crate = |name: &str| self.about.dependencies.iter().any(|it| it.name == name);
		let starts = paths.chain(imports).chain(outline.given_to_macros(is_crate));
		let names: HashSet<&str> =
			starts.filter(|&at| !is_off[at]).map(|at| code.words[at]).collect();
		self.dependencies =
			self.about.dependencies.iter().filter(|it| names.contains(&*it.name)).collect();
		self.text = Some(text);
	}

	fn paste(&mut self, text: &Text) {
		self.set_text(conditions::without_tests(&conditions::with_features(
			text,
			&self.about.cfgs,
		)));
	}
}

impl<'a> Units<'a> {
	pub fn of(
		all: &'a Crates,
		source: &Text,
		is_left_out: &'a dyn Fn(&Crate) -> bool,
	) -> Units<'a> {
		let unit = Unit {
			about: &all.source,
			index: None,
			name: String::new(),
			text: None,
			dependencies: Vec::new(),
			user: None,
		};
		let mut units = Units { all, is_left_out, source: unit, crates: BTreeMap::new() };
		units.source.paste(source);
		units.follow_names();
		units
	}

	/// The units whose text is in the file, the source first.
	pub fn pasted(&self) -> impl Iterator<Item = &Unit<'a>> {
		[&self.source].into_iter().chain(self.crates.values().filter(|unit| unit.text.is_some()))
	}

	pub fn linked(&self) -> impl Iterator<Item = &Unit<'a>> {
		self.crates.values().filter(|unit| unit.text.is_none())
	}

	/// The crates that are linked only because they cannot be pasted.
	pub fn blocked(&self) -> impl Iterator<Item = &Unit<'a>> {
		self.linked()
			.filter(|unit| !(self.is_left_out)(unit.about) && obstacle(unit.about).is_some())
	}

	/// Pastes each crate that no other is still waiting to use. Returns whether there was any.
	pub fn paste_more(&mut self) -> Result<bool> {
		let can_be_pasted =
			|unit: &&Unit| !(self.is_left_out)(unit.about) && obstacle(unit.about).is_none();
		let waiting =
			Vec::from_iter(self.linked().filter(can_be_pasted).filter_map(|unit| unit.index));
		for (index, unit) in self.crates.iter_mut().filter(|(index, _)| waiting.contains(index)) {
			if !waiting.iter().any(|&other| self.all.leads_to(other, *index)) {
				let root = &unit.about.root;
				unit.paste(&modules::of_crate(root, &Text::library(root)?)?);
			}
		}
		self.follow_names();
		Ok(!waiting.is_empty())
	}

	/// Takes from each unit what trimming has taken from the one file.
	pub fn trim_like(&mut self, whole: &Text, trimmed: &Text) {
		let gone = &Parts::of(whole).origins() - &Parts::of(trimmed).origins();
		for unit in self.crates.values_mut().chain([&mut self.source]) {
			if let Some(text) = &unit.text {
				unit.set_text(Parts::of(text).without_origins(&gone));
			}
		}
		self.follow_names();
	}

	/// The crates that use std's console, or that lead to one that does.
	pub fn on_console(&self) -> Vec<&'a Crate> {
		let found = Vec::from_iter(
			self.crates.iter().filter(|(_, it)| it.text.iter().any(console::is_named_in)),
		);
		let leads_there =
			|index: usize| found.iter().any(|(&it, _)| self.all.is_or_leads_to(index, it));
		self.crates
			.iter()
			.filter(|(&index, _)| leads_there(index))
			.map(|(_, unit)| unit.about)
			.collect()
	}

	/// Links each crate that is newly named, and forgets each that no longer is.
	fn follow_names(&mut self) {
		let mut known = std::mem::take(&mut self.crates);
		let mut pending =
			Vec::from_iter(self.source.dependencies.iter().map(|it| (it.index, None)));
		while !pending.is_empty() {
			let (index, user) = pending.remove(0);
			if !self.crates.contains_key(&index) {
				let unit = known.remove(&index).unwrap_or_else(|| self.link(index));
				pending.extend(unit.dependencies.iter().map(|it| (it.index, Some(index))));
				self.crates.insert(index, Unit { user, ..unit });
			}
		}
	}

	fn link(&self, index: usize) -> Unit<'a> {
		let about = &self.all.all[index];
		let has_namesake = self.all.all.iter().filter(|other| other.name == about.name).count() > 1;
		let mut name = about.name.clone();
		if has_namesake && !(self.is_left_out)(about) {
			name += &format!("_{index}");
		}
		Unit { about, index: Some(index), name, text: None, dependencies: Vec::new(), user: None }
	}
}

/// What a crate needs that no pasted file can have.
pub fn obstacle(about: &Crate) -> Option<&'static str> {
	if about.is_procedural_macro {
		Some("is a procedural macro")
	} else if about.has_build_script {
		Some("needs a build script")
	} else {
		None
	}
}

//! Follows a call into a crate that is linked and not pasted, such as one that the online judge has.
//! The program's listing only declares such a function, so rustc is asked for the crate's own.

use super::acts::{self, Act};
use crate::build::crates::Crates;
use crate::build::{listing::Listing, messages::names_in, Source};
use crate::paste;
use crate::syntax::{console, Code};
use crate::system::Result;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub struct Linked<'a> {
	source: &'a Source,
	crates: Rc<Crates>,
	/// The linked crates whose text names std's console, the procedural macros, which may write any
	/// code, and the crates that lead to one of those.
	suspects: Vec<usize>,
	/// The listing of each suspect that has been asked for, if it could be made.
	listings: HashMap<usize, Option<Rc<Listing>>>,
}

impl<'a> Linked<'a> {
	pub fn of(source: &'a Source, code: &Code) -> Result<Linked<'a>> {
		let crates = source.crates()?;
		let is_called = |&index: &usize| {
			let about = &crates.all[index];
			let mut aliases = crates.source.dependencies.iter().filter(|it| it.index == index);
			let is_named = code.words.contains(&&*about.name)
				|| aliases.any(|alias| code.words.contains(&&*alias.name));
			is_named && source.linkage.as_ref().is_some_and(|linkage| linkage.links(about))
		};
		let names_console = |&index: &usize| {
			let about = &crates.all[index];
			about.is_procedural_macro
				|| paste::text_of_crate(about).is_ok_and(|text| console::is_named_in(&text))
		};
		let mut suspects = Vec::from_iter(0..crates.all.len());
		let called = Vec::from_iter(suspects.iter().copied().filter(is_called));
		suspects.retain(|&index| called.iter().any(|&start| crates.is_or_leads_to(start, index)));
		let on_console = Vec::from_iter(suspects.iter().copied().filter(names_console));
		suspects.retain(|&index| on_console.iter().any(|&end| crates.is_or_leads_to(index, end)));
		Ok(Linked { source, crates, suspects, listings: HashMap::new() })
	}

	pub fn is_empty(&self) -> bool {
		self.suspects.is_empty()
	}

	/// What a function of this name does, if it belongs to a suspect.
	pub fn acts_of(&mut self, function: &str) -> HashSet<Act> {
		let crates = self.crates.clone();
		let mut owners = self.suspects.clone();
		owners.retain(|&index| names_in(function).any(|name| name == crates.all[index].name));
		for &index in &owners {
			let make = || listing_of(self.source, &crates, index).map(Rc::new);
			let Some(listing) = self.listings.entry(index).or_insert_with(make).clone() else {
				continue;
			};
			let mut symbols = listing.symbols.iter();
			if let Some(found) = symbols.position(|it| it.name == function && !it.is_declared) {
				return acts::of_function(&listing, found, &mut |name| self.acts_of(name));
			}
		}
		if owners.is_empty() {
			return HashSet::new();
		}
		HashSet::from([Act::Unknown])
	}
}

/// The listing of one crate, compiled with its own edition, features and crates.
fn listing_of(source: &Source, crates: &Crates, index: usize) -> Option<Listing> {
	let about = &crates.all[index];
	let mut linkage = source.linkage.clone()?.without(&["--extern=", "--cfg=", "--crate-name="]);
	linkage.flags.push(format!("--crate-name={}", about.name));
	linkage.flags.extend(about.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
	for dependency in &about.dependencies {
		linkage.add_crate(&dependency.name, &crates.all[dependency.index].files);
	}
	let library = Source { linkage: Some(linkage), edition: about.edition, ..source.clone() };
	library.with_text(paste::text_of_crate(about).ok()?).listing_as_crate().ok()?
}

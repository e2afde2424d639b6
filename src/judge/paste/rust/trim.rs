//! Leaves out of a library what rustc finds unused.
//!
//! Each round cuts what the lints point at, and then whatever the errors show to have hung on that,
//! such as an `impl` for a type that is gone. After any other error the round is undone, and what
//! the error names is kept. In the end, rustc must make the same functions as it did at the start.

use super::conditions;
use super::parts::{Cuts, Parts, LINTS};
use crate::build::messages::{Message, Place};
use crate::build::Recipe;
use crate::paste::size;
use crate::syntax::{outline::Item, Outline, Text};
use crate::system::{shown, terminal, Result};
use std::collections::{BTreeSet, HashSet};

/// An import names nothing; a member is not in its trait; a module stands for a type or a trait.
const NO_IMPORT: [&str; 2] = ["E0432", "E0433"];
const NO_MEMBER: [&str; 3] = ["E0407", "E0437", "E0438"];
const NO_TYPE: [&str; 2] = ["E0404", "E0573"];
/// The linker finds such an item, though nothing names it.
const LINKED: [&str; 4] = ["no_mangle", "export_name", "global_allocator", "link_section"];
const SYSTEMS: [&str; 4] = ["windows", "unix", "target_os", "target_pointer_width"];
/// Real libraries settle in fewer than ten.
const MAX_ROUNDS: usize = 40;

struct Trimmer<'a> {
	recipe: &'a Recipe,
	parts: Parts<'a>,
	/// What stays whatever rustc says, and so keeps all that it uses.
	kept: BTreeSet<usize>,
	/// The words in the names of the program's functions. With none, no module is taken for idle.
	functions: Option<HashSet<&'a str>>,
	/// Whether it has code for a judge that sets no `ONLINE_JUDGE`, or builds without `-O`.
	has_other_build: bool,
}

/// What rustc says of a probe, with each place as an offset in the whole text.
type Said = Vec<Message>;

/// `None` if it does not compile as it is.
pub fn trimmed(recipe: &Recipe) -> Result<Option<Recipe>> {
	let whole = recipe.text.clone().unwrap_or_default();
	let Some(functions) = recipe.functions(&[])?.names else { return Ok(None) };
	if whole.library_parts().is_empty() {
		return Ok(Some(recipe.clone()));
	} else if whole.bytes.len() > 2 * size::SMALL {
		terminal::warn(&format!("asking rustc what {} needs of its library", shown(recipe.path())));
	}
	// The first try takes the steps that can go wrong.
	for known in [Some(&*functions), None] {
		let Some(text) = Trimmer::new(recipe, &whole, known)?.trimmed()? else { continue };
		let trimmed = Recipe { text: Some(text), ..recipe.clone() };
		if trimmed.functions(&[])?.names.as_ref() == Some(&functions) {
			return Ok(Some(trimmed));
		}
	}
	terminal::warn("note: the trimmed library is not the same program, so the whole of it is used");
	Ok(Some(recipe.clone()))
}

/// Those in code for another system, which rustc does not see, and in the source's imports, which
/// stay even if they are unused.
fn names_beyond_the_lints<'a>(Outline { code, imports, .. }: &Outline<'a>) -> HashSet<&'a str> {
	let imports = imports.iter().filter(|it| !code.is_library(it.last) && it.path[0] != "std");
	let mut names: HashSet<&str> = imports.flat_map(|it| it.path.last()).copied().collect();
	for start in code.indices().filter(|&at| code.words[at] == "cfg" && code.starts_attribute(at)) {
		let attribute = code.attribute(start);
		if code.words[attribute.clone()].iter().any(|word| SYSTEMS.contains(word)) {
			names
				.extend(&code.words[start..code.after(code.find(attribute.end, &[";", "{", "}"]))]);
		}
	}
	names
}

impl<'a> Trimmer<'a> {
	fn new(recipe: &'a Recipe, whole: &'a Text, functions: Option<&'a str>) -> Result<Trimmer<'a>> {
		let parts = Parts::of(whole, functions.is_some());
		let names = names_beyond_the_lints(&parts.outline);
		let kept =
			(0..parts.items.len()).filter(|&it| names.contains(parts.items[it].name)).collect();
		let code = &parts.outline.code;
		let mut options = conditions::options(code).into_iter().map(|it| code.words[it.start]);
		let has_other_build = options.any(|it| matches!(it, "ONLINE_JUDGE" | "debug_assertions"))
			&& !recipe.as_other_build().check(&[])?.has_failed();
		let functions = functions.map(|names| names.split("::").collect());
		Ok(Trimmer { recipe, parts, kept, functions, has_other_build })
	}

	/// `None` if even the first probe does not compile.
	fn trimmed(mut self) -> Result<Option<Text>> {
		let mut cuts = Cuts::default();
		let mut said = self.ask(self.recipe, &cuts, |_| false)?;
		if said.iter().any(|message| message.is_error) {
			return Ok(None);
		}
		for _ in 0..MAX_ROUNDS {
			let mut trial = self.with_unused(&cuts, &said);
			if trial == cuts {
				break;
			}
			said = self.settle(&cuts, &mut trial)?;
			let errors = Vec::from_iter(said.iter().filter(|message| message.is_error));
			if errors.is_empty() {
				cuts = trial;
			} else if self.keep_more(&errors, &cuts, &trial) {
				said = self.ask(self.recipe, &cuts, |_| false)?;
			} else {
				break;
			}
		}
		Ok(Some(self.parts.without(&cuts)))
	}

	fn ask(&self, recipe: &Recipe, cuts: &Cuts, is_marked: impl Fn(usize) -> bool) -> Result<Said> {
		let probe = self.parts.probe(cuts, &self.kept, is_marked);
		// The probe says `deny`, which no `allow(warnings)` can silence.
		let flags = ["--cap-lints=warn", "-Adead_code"].map(String::from);
		let mut said =
			Recipe { text: Some(probe.clone()), ..recipe.clone() }.check(&flags)?.messages;
		for span in said.iter_mut().flat_map(|message| &mut message.spans) {
			for place in [&mut span.place].into_iter().chain(&mut span.call) {
				place.offset = probe.origin(place.offset).map_or(0, |origin| origin.offset);
			}
		}
		Ok(said)
	}

	/// The token at a place, and the part that it lies in.
	fn find(&self, place: &Place) -> Option<(usize, usize)> {
		let token = self.parts.outline.code.at(place.offset);
		if !place.file.as_os_str().is_empty() {
			return None;
		}
		Some((token, self.parts.owner(token)?))
	}

	fn with_unused(&self, cuts: &Cuts, said: &Said) -> Cuts {
		let mut trial = cuts.clone();
		let spans = said.iter().filter(|it| LINTS.contains(&&*it.code)).flat_map(|it| &it.spans);
		for (token, index) in
			spans.filter(|it| it.call.is_none()).filter_map(|it| self.find(&it.place))
		{
			let item = &self.parts.items[index];
			if item.keyword == "use" {
				trial.imports.extend(self.parts.imports_from(token));
			} else if token == item.name_at && !item.name.is_empty() {
				trial.items.insert(index);
			}
		}
		let is_idle = |module: &Item| {
			let words = &self.parts.outline.code.words[module.tokens.clone()];
			let has_function = |all: &HashSet<&str>| all.contains(module.name);
			!self.functions.as_ref().is_none_or(has_function)
				&& !LINKED.iter().any(|it| words.contains(it))
		};
		let leftovers = self.parts.leftovers(&trial, is_idle);
		trial.items.extend(leftovers.into_iter().filter(|index| !self.kept.contains(index)));
		trial
	}

	/// Adds to the trial all that hangs on it, and returns what rustc says of it then.
	fn settle(&self, cuts: &Cuts, trial: &mut Cuts) -> Result<Said> {
		let mut marked: HashSet<usize> = trial.items.difference(&cuts.items).copied().collect();
		marked.retain(|&index| self.parts.is_type(index));
		loop {
			let said = self.ask(self.recipe, trial, |index| marked.contains(&index))?;
			let before = trial.clone();
			for error in said.iter().filter(|message| message.is_error) {
				self.cut_what_hangs(error, &marked, trial);
			}
			if *trial != before {
				continue;
			} else if said.iter().any(|message| message.is_error) {
				return Ok(said);
			} else if !marked.is_empty() {
				marked.clear();
			} else if self.has_other_build {
				let other = self.ask(&self.recipe.as_other_build(), trial, |_| false)?;
				return Ok(if other.iter().any(|message| message.is_error) { other } else { said });
			} else {
				return Ok(said);
			}
		}
	}

	fn cut_what_hangs(&self, error: &Message, marked: &HashSet<usize>, trial: &mut Cuts) {
		let code = &*error.code;
		// An alias may stand for a type that stays.
		let is_gone = |name: &str| {
			let items = marked.iter().map(|&index| &self.parts.items[index]);
			let kinds = Vec::from_iter(items.filter(|it| it.name == name).map(|it| it.keyword));
			!kinds.is_empty() && !kinds.contains(&"type")
		};
		let names_what_is_gone =
			NO_TYPE.contains(&code) && error.names().last().is_some_and(is_gone);
		for (token, index) in error.spans.iter().filter_map(|span| self.find(span.outermost())) {
			let item = &self.parts.items[index];
			let is_cut = match item.keyword {
				_ if self.kept.contains(&index) => false,
				"use" if NO_IMPORT.contains(&code) => {
					trial.imports.extend(self.parts.imports_from(token));
					false
				}
				"impl" => names_what_is_gone,
				// No lint speaks of such a name.
				"fn" if item.name.starts_with('_') => true,
				"fn" | "type" | "const" => {
					NO_MEMBER.contains(&code) && error.spans[0].call.is_none()
				}
				_ => false,
			};
			if is_cut {
				trial.items.insert(index);
			}
		}
	}

	/// Returns whether it found anything that the errors may be about.
	fn keep_more(&mut self, errors: &[&Message], cuts: &Cuts, trial: &Cuts) -> bool {
		let items = &self.parts.items;
		let names: HashSet<&str> = errors.iter().flat_map(|error| error.names()).collect();
		let tried = || trial.items.difference(&cuts.items).copied();
		let mut suspects =
			Vec::from_iter(tried().filter(|&index| names.contains(items[index].name)));
		if suspects.is_empty() {
			suspects.extend(tried().filter(|&index| items[index].keyword == "mod"));
		}
		let before = self.kept.len();
		self.kept.extend(suspects);
		self.kept.len() > before
	}
}

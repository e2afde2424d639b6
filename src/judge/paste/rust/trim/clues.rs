//! Guesses, from the names in a complaint, which part of a library is missing. A wrong guess costs
//! only time or bytes, since rustc has the last word.

use crate::paste::rust::parts::{Kind, Part, PartId, Parts};
use crate::syntax::{is_name, outline::Item, Code, TokenId};
use std::collections::{HashMap, HashSet};

const TYPES: [&str; 5] = ["struct", "enum", "union", "trait", "type"];
const VALUES: [&str; 4] = ["fn", "const", "static", "mod"];
const OTHER_KEYWORDS: [&str; 8] = ["Self", "impl", "for", "as", "mut", "pub", "dyn", "crate"];

/// The weights of names. A name that the library defines says far more than one such as `usize`.
const LIBRARY_S_NAME: usize = 1_000_000;
const OTHER_NAME: usize = 1_000;

pub type Names<'a> = HashSet<&'a str>;

pub struct Clues<'a> {
	parts: &'a Parts<'a>,
	/// The clue for each part.
	pub of: Vec<Clue<'a>>,
	/// The parts that seem to define each name, other than members.
	definers: HashMap<&'a str, Vec<PartId>>,
}

/// How well a part fits a complaint. The first field weighs most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
	/// The summed weights of the complaint's names that the part has.
	by_names: usize,
	/// How many surrounding names the part shares with the one that the complaint is about.
	nearness: usize,
}

#[derive(Default)]
pub struct Clue<'a> {
	/// The names that a complaint may have if the part is absent.
	pub own: Names<'a>,
	/// The names of what holds the part, which tell namesakes apart.
	around: Names<'a>,
	/// The types and traits that an `impl` or a call of a macro is for.
	subjects: Names<'a>,
	/// For a call of a macro, the definitions that it leads to.
	pub macros: HashSet<PartId>,
}

impl<'a> Clues<'a> {
	pub fn of(parts: &'a Parts<'a>) -> Clues<'a> {
		let mut clues = Clues { parts, of: Vec::new(), definers: HashMap::new() };
		// This has the names of the members of each trait and each module.
		let mut members: HashMap<&str, Names> = HashMap::new();
		for (index, part) in parts.iter().filter(|(_, part)| !part.name.is_empty()) {
			let mut holders = parts.ancestors(index).skip(1).map(|it| &parts.all[it]);
			let holder = holders.find(|it| it.item.keyword != "use");
			members.entry(holder.map_or("", |it| it.name)).or_default().insert(part.name);
			if !parts.is_member(index) {
				clues.definers.entry(part.name).or_default().push(index);
			}
		}
		for (index, part) in parts.iter() {
			let mut clue = clues.of_part(part);
			let is_trait = |name: &&&str| {
				clues.definers(name).iter().any(|&it| parts.all[it].item.keyword == "trait")
			};
			let offered = clue.subjects.iter().filter(|name| part.name == "*" || is_trait(name));
			clue.own.extend(Vec::from_iter(offered.filter_map(|name| members.get(name)).flatten()));
			if part.item.keyword == "trait" {
				clue.own.extend(members.get(part.name).into_iter().flatten());
			}
			for holder in parts.ancestors(index).skip(1) {
				clue.around.insert(parts.all[holder].name);
				clue.around.extend(&clues.of[holder].subjects);
			}
			if !parts.is_member(index) {
				for name in clues.defined_by_call(part, &clue) {
					clues.definers.entry(name).or_default().push(index);
				}
			}
			clues.of.push(clue);
		}
		clues
	}

	fn of_part(&self, part: &Part<'a>) -> Clue<'a> {
		let outline = &self.parts.outline;
		let code = &outline.code;
		let item = &part.item;
		let mut clue = Clue::default();
		if let Kind::Import(index) = part.kind {
			clue.subjects.extend(outline.imports[index].path.last());
			clue.own.insert(part.name);
		} else if item.keyword == "impl" {
			clue.subjects = subjects_of_impl(code, item.keyword_at);
			if part.kind == Kind::Unlinted {
				clue.own = outline.members(item).iter().map(|member| member.name).collect();
				clue.own.extend(&clue.subjects);
			}
		} else if item.is_macro_call() {
			clue.macros = self.macros_called_in(item);
			clue.subjects = arguments(code, item).filter_map(|at| name_at(code, at)).collect();
			for at in clue.macros.iter().flat_map(|&it| self.parts.all[it].item.tokens.clone()) {
				if code.words[at] == "impl" {
					clue.subjects.extend(subjects_of_impl(code, at));
				} else if is_defining(code.before(at)) {
					clue.own.extend(name_at(code, at));
				}
			}
			clue.own.extend(&clue.subjects);
		} else if !part.name.is_empty() {
			clue.own.insert(part.name);
		}
		clue
	}

	/// The definitions of the macros that an item calls, and of those that they call in turn.
	fn macros_called_in(&self, item: &Item) -> HashSet<PartId> {
		let code = &self.parts.outline.code;
		let mut found = HashSet::new();
		let mut pending = vec![item];
		while let Some(item) = pending.pop() {
			let called = item.tokens.clone().filter(|&at| code.is_call(at));
			for definition in called.flat_map(|at| self.macros_named(code.words[at])) {
				if found.insert(definition) {
					pending.push(&self.parts.all[definition].item);
				}
			}
		}
		found
	}

	/// The definitions that a call of this name may mean, by way of any imports.
	pub fn macros_named(&self, name: &str) -> Vec<PartId> {
		let Parts { outline, all, .. } = self.parts;
		let mut found = self.definers(name).to_vec();
		let mut next = 0;
		while let Some(&index) = found.get(next) {
			next += 1;
			if let Kind::Import(import) = all[index].kind {
				let targets =
					outline.imports[import].path.last().map_or(&[][..], |it| self.definers(it));
				found.extend(Vec::from_iter(targets.iter().filter(|it| !found.contains(it))));
			}
		}
		found.retain(|&index| all[index].kind == Kind::Macro);
		found
	}

	/// The members of this name, in the library's traits that an `impl` may be for.
	pub fn declarations<'b>(
		&'b self,
		holder: PartId,
		name: &'b str,
	) -> impl Iterator<Item = PartId> + 'b {
		let all = &self.parts.all;
		let named = self.of[holder].subjects.iter().flat_map(|subject| self.definers(subject));
		let traits = named.filter(|&&it| all[it].item.keyword == "trait");
		let members = traits.flat_map(|&declarer| self.parts.members_of(declarer));
		members.filter(move |&member| all[member].name == name)
	}

	/// The names that a call of a macro seems to define, which is what follows a word such as
	/// `struct`, in the call or in its macro. Where the macro has `struct $name`, that is taken for
	/// the first argument.
	fn defined_by_call(&self, part: &Part, clue: &Clue) -> Names<'a> {
		let code = &self.parts.outline.code;
		let mut names = Names::new();
		if !part.item.is_macro_call() {
			return names;
		}
		let bodies = clue.macros.iter().flat_map(|&it| self.parts.all[it].item.tokens.clone());
		for at in bodies.chain(arguments(code, &part.item)) {
			let is_type = TYPES.contains(&code.before(at));
			if code.words[at] == "$" && is_type {
				names.extend(arguments(code, &part.item).find_map(|at| name_at(code, at)));
			} else if code.before(at) == "static" || (is_type && code.before(at) != "type") {
				names.extend(name_at(code, at));
			}
		}
		names
	}

	pub fn definers(&self, name: &str) -> &[PartId] {
		self.definers.get(name).map_or(&[], |all| all)
	}

	/// The absent types and traits that an `impl` or a call of a macro is for. For a member, they
	/// are those of its `impl`.
	pub fn absent_subjects(&self, index: PartId, is_absent: &[bool]) -> Names<'a> {
		let Parts { all, .. } = self.parts;
		let outer = self.parts.holder_of_member(index).unwrap_or(index);
		let is_absent_subject = |name: &&str| {
			let mut definers = self.definers(name).to_vec();
			definers.retain(|&it| {
				TYPES.contains(&all[it].item.keyword) || all[it].item.is_macro_call()
			});
			match definers.iter().find(|&&it| all[it].item.module == all[outer].item.module) {
				Some(&nearest) => is_absent[nearest] && nearest != outer,
				None => !definers.is_empty() && definers.iter().all(|&it| is_absent[it]),
			}
		};
		self.of[outer].subjects.iter().copied().filter(is_absent_subject).collect()
	}

	/// The candidates that fit these names best. The fewer candidates have a name, the more it
	/// counts. Of two that fit as well, the one nearer to the `asker` is taken.
	pub fn best(&self, candidates: &[PartId], names: &Names, asker: Option<PartId>) -> Vec<PartId> {
		let has = |part: PartId, name: &str| {
			self.of[part].own.contains(name) || self.of[part].around.contains(name)
		};
		let weight = |name: &str| {
			let is_defined = |&definer: &PartId| self.parts.all[definer].item.keyword != "use";
			let worth = if self.definers(name).iter().any(is_defined) {
				LIBRARY_S_NAME
			} else {
				OTHER_NAME
			};
			let sharers = candidates.iter().filter(|&&part| has(part, name)).count();
			worth / sharers.max(1)
		};
		let weights = Vec::from_iter(names.iter().map(|&name| (name, weight(name))));
		let score = |part: PartId| {
			let own_weights = weights.iter().filter(|(name, _)| has(part, name));
			let nearness = match asker {
				Some(asker) => self.of[part].around.intersection(&self.of[asker].around).count(),
				None => 0,
			};
			Fit { by_names: own_weights.map(|(_, weight)| weight).sum(), nearness }
		};
		let best = candidates.iter().map(|&part| score(part)).max();
		candidates.iter().copied().filter(|&part| Some(score(part)) == best).collect()
	}
}

pub fn is_defining(word: &str) -> bool {
	TYPES.contains(&word) || VALUES.contains(&word)
}

/// The name at a token, unless that is a keyword, or a variable of a macro.
pub fn name_at<'a>(code: &Code<'a>, at: TokenId) -> Option<&'a str> {
	let word = code.word(at);
	if !is_name(word)
		|| is_defining(word)
		|| OTHER_KEYWORDS.contains(&word)
		|| code.before(at) == "$"
	{
		return None;
	}
	Some(word)
}

fn arguments(code: &Code, call: &Item) -> impl Iterator<Item = TokenId> {
	code.find(call.keyword_at, &["!", "{"]).min(call.tokens.end)..call.tokens.end
}

/// The names in the trait and in the type of an `impl`, without its parameters and their bounds.
fn subjects_of_impl<'a>(code: &Code<'a>, keyword_at: TokenId) -> Names<'a> {
	let end = code.end_of_header(keyword_at).min(code.find(keyword_at, &["where", ")", "}"]));
	let mut parameters = Names::new();
	let mut start = keyword_at + 1;
	let mut depth = 0;
	while start < end && (depth > 0 || code.words[start] == "<" && start == keyword_at + 1) {
		match code.words[start] {
			"<" => depth += 1,
			">" if code.before(start) != "-" => depth -= 1,
			word if depth == 1 && matches!(code.before(start), "<" | "," | "const") => {
				parameters.insert(word);
			}
			_ => {}
		}
		start = code.after(start);
	}
	let mut subjects = Names::new();
	for at in start..end {
		// A bracket stands for a tuple or a slice, which has no name.
		if matches!(code.words[at], "(" | "[") && code.before(at) != "$" {
			subjects.insert(code.words[at]);
		} else {
			subjects.extend(name_at(code, at));
		}
	}
	&subjects - &parameters
}

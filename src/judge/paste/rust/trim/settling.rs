//! Asks rustc about a plan, and mends it until it gives the same program.

use super::clues::Names;
use super::growing::Asked;
use super::{Build, Plan, Trimmer, MAX_QUESTIONS};
use crate::build::listing::Listing;
use crate::build::messages::{names_in, Message};
use crate::paste::rust::parts::{Kind, PartId};
use crate::paste::rust::probe::{Answer, Probe};
use crate::syntax::outline::ROOT;
use crate::system::Result;
use std::collections::{HashMap, HashSet};

/// The errors which say that a member is not in its trait.
const NO_MEMBER: [&str; 3] = ["E0407", "E0437", "E0438"];
/// The errors which say that a name means nothing. No `impl` can cure those.
const NO_NAME: [&str; 10] =
	["", "E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0531", "E0532", "E0576"];
/// After this many guesses for one complaint, all that it could mean is put back.
const PATIENCE: usize = 3;

/// For each complaint, and the part that it is about, the guesses that it has had.
type Heard = HashMap<(Option<PartId>, String), Vec<Vec<PartId>>>;

impl Trimmer<'_> {
	/// Asks rustc about a plan, and mends it until it gives the same program: what refers to an
	/// absent part is cut, and what rustc asks for is put back. Returns `None` if that fails.
	pub(super) fn settle(&mut self, mut plan: Plan, build: Build) -> Result<Option<Plan>> {
		let mut heard = Heard::new();
		while self.questions < MAX_QUESTIONS {
			self.questions += 1;
			let is_absent = &self.absent(&plan);
			let wanted = &plan.wanted.keys().copied().collect();
			let probe = Probe { parts: self.parts, is_absent, wanted, stubs: &self.mended.stubs };
			let answer = probe.ask(build.file, &[])?;
			let wanted = match (&answer.listing, build.whole) {
				(Ok(listing), Some(whole)) if listing.fingerprint != whole.fingerprint => {
					self.wanted_for_lost_function(listing, whole, &mut heard, is_absent)
				}
				(Ok(_), _) => {
					return Ok(Some(Plan { pointed_at: self.pointed_at(&answer), ..plan }))
				}
				(Err(_), _) if self.cut_what_refers_to_absent(&answer, &mut plan) => Asked::new(),
				(Err(_), _) => self.wanted_by_errors(&answer, &mut plan, &mut heard, is_absent),
			};
			self.put_back(&mut plan, wanted);
			if self.absent(&plan) == *is_absent {
				break;
			}
		}
		Ok(None)
	}

	/// One guess at what to put back when a plan compiles to another program. It comes from the
	/// first function that this program lacks.
	fn wanted_for_lost_function(
		&self,
		listing: &Listing,
		whole: &Listing,
		heard: &mut Heard,
		is_absent: &[bool],
	) -> Asked {
		let staying: Names = listing.symbols.iter().map(|symbol| &*symbol.name).collect();
		let Some(lost) = whole.symbols.iter().find(|symbol| !staying.contains(&*symbol.name))
		else {
			return Asked::new();
		};
		if heard.insert((None, lost.name.clone()), Vec::new()).is_some() {
			return Asked::new();
		}
		let names = names_in(&lost.name).collect();
		let likely =
			self.with_subjects(&self.candidates(is_absent, &names, None), is_absent, &names);
		self.clues.best(&likely, &names, None).into_iter().map(|part| (part, None)).collect()
	}

	fn wanted_by_errors(
		&self,
		answer: &Answer,
		plan: &mut Plan,
		heard: &mut Heard,
		is_absent: &[bool],
	) -> Asked {
		let mut wanted = Asked::new();
		let mut in_this_answer = HashSet::new();
		for error in answer.errors() {
			let token = error.spans.first().and_then(|span| answer.token_at(span.outermost()));
			let asker = token.and_then(|token| self.parts.owner(token));
			if !in_this_answer.insert((asker, &error.text)) {
				continue;
			}
			let guesses = heard.entry((asker, error.text.clone())).or_default();
			// A guess that has not helped may be cut again in a later round.
			let is_import = |part: PartId| matches!(self.parts.all[part].kind, Kind::Import(_));
			for part in guesses.iter().flatten().filter(|&&part| !is_import(part)) {
				plan.wanted.remove(part);
			}
			guesses.push(self.guesses_for(error, asker, guesses.len() >= PATIENCE, is_absent));
			for &part in guesses.last().into_iter().flatten() {
				wanted.entry(part).or_insert(asker);
			}
		}
		wanted
	}

	/// Cuts each import of an absent part, and each member that its trait has lost. Returns whether
	/// there was any.
	fn cut_what_refers_to_absent(&self, answer: &Answer, plan: &mut Plan) -> bool {
		let mut cuts = Vec::new();
		for error in answer.errors() {
			for token in error
				.spans
				.iter()
				.filter(|it| it.call.is_none())
				.filter_map(|it| answer.token_at(&it.place))
			{
				cuts.extend(self.parts.imports_from(token));
				if NO_MEMBER.contains(&&*error.code) {
					cuts.extend(self.parts.owner(token).filter(|it| !self.running.contains(it)));
				}
			}
		}
		cuts.retain(|part| !plan.wanted.contains_key(part) && !plan.cuts.contains(part));
		plan.cuts.extend(&cuts);
		!cuts.is_empty()
	}

	/// The parts that an error most likely asks for. If such guesses have not helped before, all
	/// that it could mean.
	fn guesses_for(
		&self,
		error: &Message,
		asker: Option<PartId>,
		is_again: bool,
		is_absent: &[bool],
	) -> Vec<PartId> {
		let names = error.names().collect();
		let mut candidates = self.candidates(is_absent, &names, asker);
		if NO_NAME.contains(&&*error.code) {
			candidates.retain(|&part| self.parts.all[part].item.keyword != "impl");
		}
		let likely = self.with_subjects(&candidates, is_absent, &names);
		if likely.is_empty() {
			return self.clues.best(&candidates, &names, asker);
		} else if is_again {
			return likely;
		}
		self.clues.best(&likely, &names, asker)
	}

	/// The absent parts that have one of these names, and could come back by themselves.
	pub(super) fn candidates(
		&self,
		is_absent: &[bool],
		names: &Names,
		asker: Option<PartId>,
	) -> Vec<PartId> {
		let parts = self.parts;
		let module = asker.map_or(ROOT, |asker| parts.all[asker].item.module);
		let can_return = |index: PartId| {
			let part = &parts.all[index];
			let is_in_reach = !part.is_private_import()
				|| parts.outline.ancestors(module).any(|it| it == part.item.module);
			let mut holders = parts.ancestors(index).skip(1);
			is_in_reach
				&& holders.all(|it| !is_absent[it] || parts.all[it].kind == Kind::Holder)
				&& !parts.ancestors(index).any(|it| self.mended.cuts.contains(&it))
		};
		let is_named = |index: PartId| !self.clues.of[index].own.is_disjoint(names);
		parts.ids().filter(|&it| is_absent[it] && is_named(it) && can_return(it)).collect()
	}

	/// The parts that could be put back: each type or trait that they are for is present, or has
	/// one of `names`.
	pub(super) fn with_subjects(
		&self,
		parts: &[PartId],
		is_absent: &[bool],
		names: &Names,
	) -> Vec<PartId> {
		parts
			.iter()
			.copied()
			.filter(|&it| self.clues.absent_subjects(it, is_absent).is_subset(names))
			.collect()
	}

	/// Puts parts back as wanted, with all that they seem to need.
	pub(super) fn put_back(&self, plan: &mut Plan, wanted: Asked) {
		let mut growth = self.growth(self.absent(plan));
		for (&part, &asker) in &wanted {
			growth.add(part, asker);
		}
		growth.finish(false);
		self.take_in(growth, plan);
		plan.wanted.extend(wanted);
	}
}

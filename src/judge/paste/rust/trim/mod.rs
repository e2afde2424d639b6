//! Leaves out of a library what the program does not need.
//!
//! The library is divided into `parts`: items, their members, and the names in a `use`. We guess which
//! to leave out, and rustc judges each guess: the file must compile to the very code that it did at
//! the start. A wrong guess thus costs only time or bytes. These words describe a part:
//!
//! | Word | Meaning |
//! |---|---|
//! | running | The part has a function that the compiled program can reach. |
//! | cut | The plan leaves the part out. |
//! | absent | The file lacks the part. It is cut, or lies in one that is, or is a module or a macro with no use left. |
//! | wanted | The part stays, since rustc or another part has asked for it. |
//! | unused | The part is neither running nor wanted, and a lint points at it or no lint could. It is cut next. |
//!
//! # An example
//!
//! Say that the source calls `Dsu::new(3).size(0)`, and this is its library:
//!
//! ```text
//! use std::fmt;
//! pub struct Dsu(Vec<usize>);
//! impl Dsu { pub fn new(..) {..}  pub fn size(..) {..}  pub fn groups(..) {..} }
//! impl fmt::Debug for Dsu {..}
//! pub fn gcd(..) {..}
//! ```
//!
//! 1. rustc compiles the whole file. Its listing shows that `new` and `size` are running.
//! 2. The first plan cuts every part but those two and what they seem to name (`growing`). That
//!    leaves `Dsu` and its `impl`, and `use std::fmt`, since an import is kept with its module's code.
//! 3. rustc compiles that plan (`settling`). If the source also had an unused function that prints
//!    a `Dsu`, rustc would complain that `Dsu` lacks `Debug`. `clues` would match those names to the
//!    `impl`, which would be put back as wanted, and rustc would be asked again.
//! 4. Now the code is the same as at the start, and a lint points at `use std::fmt`. That part is
//!    unused, so it is cut, and the plan is settled again. If cutting several parts cannot be
//!    settled, each half is tried alone, so a part that must stay keeps only itself.
//! 5. No part is unused any more. `elsewhere` puts back what only another system or another build
//!    would need, and the text is made without the absent parts.

pub mod clues;
mod elsewhere;
pub mod growing;
mod settling;

use super::mending::{self, Fault, Mended};
use super::parts::{Kind, PartId, Parts};
use super::probe::{Answer, LINTS};
use crate::build::{listing::Listing, messages::names_in, online, OneFile};
use crate::syntax::{Text, TokenId};
use crate::system::{shown, terminal, Result};
use clues::{Clues, Names};
use growing::{Asked, Growth};
use std::collections::BTreeSet;

/// How often rustc may be asked about one file. Real libraries need ten or twenty times.
const MAX_QUESTIONS: usize = 100;

struct Trimmer<'a> {
	parts: &'a Parts<'a>,
	clues: Clues<'a>,
	mended: &'a Mended,
	/// The parts with a function that the program can reach.
	running: BTreeSet<PartId>,
	questions: usize,
}

/// One way to build the file, and the listing that the untrimmed file gives that way, if that is
/// known.
#[derive(Clone, Copy)]
struct Build<'a> {
	file: &'a OneFile,
	whole: Option<&'a Listing>,
}

#[derive(Clone, Default, PartialEq)]
struct Plan {
	cuts: BTreeSet<PartId>,
	/// What has been put back, and the part that wanted it. It stays as long as that part does.
	wanted: Asked,
	/// The parts that the lints point at, once the cuts are made.
	pointed_at: BTreeSet<PartId>,
}

/// The text without the absent parts, or the first error if code that the program needs does not
/// compile.
pub fn trimmed(file: &OneFile) -> Result<Result<Text>> {
	let parts = &Parts::of(&file.text);
	if file.text.bytes.len() > 2 * online::SMALLEST_LIMIT {
		terminal::warn(&format!(
			"asking rustc what {} needs of its library",
			shown(&file.source.path)
		));
	}
	let mended = match mending::mended(file, parts, &[], |token| parts.owner(token).is_some())? {
		Ok(mended) => mended,
		Err(reason) => return Ok(Err(reason)),
	};
	let mut trimmer = Trimmer::new(parts, &mended);
	let build = Build { file, whole: mended.answer.listing.as_ref().ok() };
	let mut plan = trimmer.first_plan(build)?;
	loop {
		let unused = trimmer.unused(&mut plan);
		if unused.is_empty() {
			break;
		}
		plan = trimmer.cut(plan, &unused, build)?;
	}
	if trimmer.questions == MAX_QUESTIONS {
		terminal::warn("note: trimming did not settle, so the file may hold more than it needs");
	}
	trimmer.questions = 0;
	plan = trimmer.fit_for_other_systems(plan, build)?;
	plan = trimmer.fit_for_other_build(plan, build)?;
	let is_absent = trimmer.absent(&plan);
	match mended.faults.iter().find(|fault| trimmer.matters(fault, &is_absent)) {
		Some(fault) => Ok(Err(fault.reason.clone())),
		None => Ok(Ok(parts.without(&is_absent))),
	}
}

impl<'a> Trimmer<'a> {
	fn new(parts: &'a Parts, mended: &'a Mended) -> Trimmer<'a> {
		let clues = Clues::of(parts);
		let mut running = BTreeSet::new();
		for (name, token) in mended.answer.functions() {
			let Some(owner) = parts.owner(token) else { continue };
			running.extend(parts.ancestors(owner));
			if parts.all[owner].kind == Kind::Macro {
				let calls =
					Vec::from_iter(parts.ids().filter(|&it| clues.of[it].macros.contains(&owner)));
				let likeliest = clues.best(&calls, &names_in(name).collect(), None);
				running.extend(likeliest.into_iter().flat_map(|call| parts.ancestors(call)));
			}
		}
		Trimmer { parts, clues, mended, running, questions: 0 }
	}

	fn first_plan(&mut self, build: Build) -> Result<Plan> {
		for is_generous in [false, true] {
			let mut growth = self.growth(vec![true; self.parts.all.len()]);
			let imported = growth.read_source();
			for &part in &self.running {
				growth.add(part, None);
			}
			growth.finish(is_generous);
			let can_be_cut = |&it: &PartId| {
				!matches!(self.parts.all[it].kind, Kind::Holder | Kind::Macro | Kind::Fixed)
			};
			let mut plan =
				Plan { cuts: self.parts.ids().filter(can_be_cut).collect(), ..Plan::default() };
			self.take_in(growth, &mut plan);
			if is_generous {
				plan.wanted.clear();
			}
			plan.wanted.extend(imported.into_iter().map(|part| (part, None)));
			if let Some(settled) = self.settle(plan, build)? {
				return Ok(settled);
			}
		}
		Ok(Plan {
			cuts: self.mended.cuts.clone(),
			pointed_at: self.pointed_at(&self.mended.answer),
			..Plan::default()
		})
	}

	fn growth(&self, is_absent: Vec<bool>) -> Growth<'_> {
		Growth::new(self.parts, &self.clues, &self.running, is_absent)
	}

	/// Takes the parts that a growth has added out of the cuts. No lint would say that an `impl` or
	/// a call of a macro still has a use, so those become wanted.
	fn take_in(&self, mut growth: Growth, plan: &mut Plan) {
		growth.add_imports();
		plan.cuts.retain(|part| !growth.added.contains_key(part));
		plan.cuts.extend(&self.mended.cuts);
		growth.added.retain(|&part, _| self.parts.all[part].kind == Kind::Unlinted);
		plan.wanted.extend(growth.added);
	}

	fn pointed_at(&self, answer: &Answer) -> BTreeSet<PartId> {
		let mut found = BTreeSet::new();
		let spans =
			answer.messages.iter().filter(|it| LINTS.contains(&&*it.code)).flat_map(|it| &it.spans);
		for token in
			spans.filter(|it| it.call.is_none()).filter_map(|it| answer.token_at(&it.place))
		{
			found.extend(self.parts.imports_from(token));
			let is_named_here = |&owner: &PartId| {
				let part = &self.parts.all[owner];
				matches!(part.kind, Kind::Linted | Kind::Macro) && token == part.item.name_at
			};
			found.extend(self.parts.owner(token).filter(is_named_here));
		}
		found
	}

	fn absent(&self, plan: &Plan) -> Vec<bool> {
		self.parts
			.absent(&plan.cuts, &self.running.iter().chain(plan.wanted.keys()).copied().collect())
	}

	/// The unused parts, which are worth trying to cut next.
	fn unused(&self, plan: &mut Plan) -> Vec<PartId> {
		let is_absent = self.absent(plan);
		plan.wanted.retain(|_, asker| asker.is_none_or(|asker| !is_absent[asker]));
		let is_unlinted_and_not_running = |index: PartId| {
			self.parts.all[index].kind == Kind::Unlinted && !self.running.contains(&index)
		};
		let mut unused = Vec::from_iter(
			self.parts
				.ids()
				.filter(|&it| plan.pointed_at.contains(&it) || is_unlinted_and_not_running(it)),
		);
		unused.retain(|it| {
			!is_absent[*it] && !plan.wanted.contains_key(it) && self.questions < MAX_QUESTIONS
		});
		unused
	}

	/// Each of the unused parts ends up cut or wanted.
	fn cut(&mut self, mut plan: Plan, unused: &[PartId], build: Build) -> Result<Plan> {
		let mut trial = plan.clone();
		trial.cuts.extend(unused.iter().filter(|part| !plan.wanted.contains_key(part)));
		if let Some(settled) = self.settle(trial, build)? {
			return Ok(settled);
		} else if unused.len() == 1 || self.questions == MAX_QUESTIONS {
			plan.wanted.extend(unused.iter().map(|&part| (part, None)));
			return Ok(plan);
		}
		let (front, back) = unused.split_at(unused.len() / 2);
		plan = self.cut(plan, front, build)?;
		self.cut(plan, back, build)
	}

	/// Whether the code that had to be mended at this fault may be part of the program.
	fn matters(&self, fault: &Fault, is_absent: &[bool]) -> bool {
		let parts = self.parts;
		let Some(owner) = parts.owner(fault.token) else { return true };
		let part = &parts.all[owner];
		if !self.mended.cuts.contains(&owner) || part.item.keyword == "use" {
			return !is_absent[owner] && part.item.keyword != "use";
		}
		// The part was cut from the start, so something else may have taken its place.
		let code = &parts.outline.code;
		let stays = |at: TokenId| parts.owner(at).is_none_or(|owner| !is_absent[owner]);
		let item = &part.item;
		let macros = self.clues.of[owner].macros.iter().map(|&it| &parts.all[it].item);
		if macros.chain([item]).any(|it| code.words[it.tokens.clone()].contains(&"impl"))
			&& part.name.is_empty()
		{
			return self.clues.absent_subjects(owner, is_absent).is_empty();
		}
		let defined = item.tokens.clone().filter(|&at| clues::is_defining(code.before(at)));
		let mut names: Names = defined.filter_map(|at| clues::name_at(code, at)).collect();
		if names.is_empty() {
			names.extend(&self.clues.of[owner].own);
		}
		let is_named = code.indices().any(|at| names.contains(code.words[at]) && stays(at));
		is_named && self.clues.absent_subjects(owner, is_absent).is_empty()
	}
}

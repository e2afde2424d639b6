//! Leaves out of a library what the program does not need.
//!
//! The first round keeps only the functions that the program can reach, and what they seem to name.
//! Later ones cut what rustc's lints point at. Whatever rustc misses is put back, until the program
//! compiles to the very code that it did at the start. If that fails, the round is made by halves,
//! so what cannot be cut keeps only itself.

pub mod clues;
mod elsewhere;
pub mod growing;
mod settling;

use super::mending::{self, Fault, Mended};
use super::parts::{Kind, Parts};
use super::probe::{Answer, LINTS};
use crate::build::{listing::Listing, messages::names_in, online, OneFile};
use crate::syntax::Text;
use crate::system::{shown, terminal, Result};
use clues::{Clues, Names};
use growing::{Asked, Growth};
use std::collections::BTreeSet;

/// Real libraries need ten or twenty.
const MAX_QUESTIONS: usize = 100;

struct Trimmer<'a> {
	parts: &'a Parts<'a>,
	clues: Clues<'a>,
	mended: &'a Mended,
	/// The parts with a function that the program can reach.
	running: BTreeSet<usize>,
	questions: usize,
}

/// One way to build the file, and what the whole of it gives that way, if that is known.
#[derive(Clone, Copy)]
struct Build<'a> {
	file: &'a OneFile,
	whole: Option<&'a Listing>,
}

#[derive(Clone, Default, PartialEq)]
struct Plan {
	cuts: BTreeSet<usize>,
	/// What has been put back, and the part that missed it. It stays as long as that part does.
	wanted: Asked,
	/// What the lints point at, once those cuts are made.
	unused: BTreeSet<usize>,
}

/// The first error instead, if code that the program needs does not compile.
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
		let spare = trimmer.spare(&mut plan);
		if spare.is_empty() {
			break;
		}
		plan = trimmer.cut(plan, &spare, build)?;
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
				let calls = Vec::from_iter(
					parts.indices().filter(|&it| clues.of[it].macros.contains(&owner)),
				);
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
			let can_be_cut = |&it: &usize| {
				!matches!(self.parts.all[it].kind, Kind::Holder | Kind::Macro | Kind::Fixed)
			};
			let mut plan =
				Plan { cuts: self.parts.indices().filter(can_be_cut).collect(), ..Plan::default() };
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
			unused: self.unused(&self.mended.answer),
			..Plan::default()
		})
	}

	fn growth(&self, is_absent: Vec<bool>) -> Growth<'_> {
		Growth::new(self.parts, &self.clues, &self.running, is_absent)
	}

	/// No lint would say that an `impl` or a call of a macro is still needed, so those count as wanted.
	fn take_in(&self, mut growth: Growth, plan: &mut Plan) {
		growth.add_imports();
		plan.cuts.retain(|part| !growth.added.contains_key(part));
		plan.cuts.extend(&self.mended.cuts);
		growth.added.retain(|&part, _| self.parts.all[part].kind == Kind::Unlinted);
		plan.wanted.extend(growth.added);
	}

	fn unused(&self, answer: &Answer) -> BTreeSet<usize> {
		let mut unused = BTreeSet::new();
		let spans =
			answer.messages.iter().filter(|it| LINTS.contains(&&*it.code)).flat_map(|it| &it.spans);
		for token in
			spans.filter(|it| it.call.is_none()).filter_map(|it| answer.token_at(&it.place))
		{
			unused.extend(self.parts.imports_from(token));
			let is_named_here = |&owner: &usize| {
				let part = &self.parts.all[owner];
				matches!(part.kind, Kind::Linted | Kind::Macro) && token == part.item.name_at
			};
			unused.extend(self.parts.owner(token).filter(is_named_here));
		}
		unused
	}

	fn absent(&self, plan: &Plan) -> Vec<bool> {
		self.parts
			.absent(&plan.cuts, &self.running.iter().chain(plan.wanted.keys()).copied().collect())
	}

	/// What is worth trying to cut next.
	fn spare(&self, plan: &mut Plan) -> Vec<usize> {
		let is_absent = self.absent(plan);
		plan.wanted.retain(|_, asker| asker.is_none_or(|asker| !is_absent[asker]));
		let is_idle = |index: usize| {
			self.parts.all[index].kind == Kind::Unlinted && !self.running.contains(&index)
		};
		let mut spare = Vec::from_iter(
			self.parts.indices().filter(|&it| plan.unused.contains(&it) || is_idle(it)),
		);
		spare.retain(|it| {
			!is_absent[*it] && !plan.wanted.contains_key(it) && self.questions < MAX_QUESTIONS
		});
		spare
	}

	/// Each of the spare parts ends up cut or wanted.
	fn cut(&mut self, mut plan: Plan, spare: &[usize], build: Build) -> Result<Plan> {
		let mut trial = plan.clone();
		trial.cuts.extend(spare.iter().filter(|part| !plan.wanted.contains_key(part)));
		if let Some(settled) = self.settle(trial, build)? {
			return Ok(settled);
		} else if spare.len() == 1 || self.questions == MAX_QUESTIONS {
			plan.wanted.extend(spare.iter().map(|&part| (part, None)));
			return Ok(plan);
		}
		let (front, back) = spare.split_at(spare.len() / 2);
		plan = self.cut(plan, front, build)?;
		self.cut(plan, back, build)
	}

	/// Whether what is broken there may be part of the program.
	fn matters(&self, fault: &Fault, is_absent: &[bool]) -> bool {
		let parts = self.parts;
		let Some(owner) = parts.owner(fault.token) else { return true };
		let part = &parts.all[owner];
		if !self.mended.cuts.contains(&owner) || part.item.keyword == "use" {
			return !is_absent[owner] && part.item.keyword != "use";
		}
		// It was left out from the start, so something else may have taken its place.
		let code = &parts.outline.code;
		let stays = |at: usize| parts.owner(at).is_none_or(|owner| !is_absent[owner]);
		let item = &part.item;
		let macros = self.clues.of[owner].macros.iter().map(|&it| &parts.all[it].item);
		if macros.chain([item]).any(|it| code.words[it.tokens.clone()].contains(&"impl"))
			&& part.name.is_empty()
		{
			return self.clues.gone_subjects(owner, is_absent).is_empty();
		}
		let defined = item.tokens.clone().filter(|&at| clues::is_defining(code.before(at)));
		let mut names: Names = defined.filter_map(|at| clues::name_at(code, at)).collect();
		if names.is_empty() {
			names.extend(&self.clues.of[owner].own);
		}
		let is_named = code.indices().any(|at| names.contains(code.words[at]) && stays(at));
		is_named && self.clues.gone_subjects(owner, is_absent).is_empty()
	}
}

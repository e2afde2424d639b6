//! A judge may not build the file as we do, so it gets back what it needs there.

use super::{Build, Plan, Trimmer};
use crate::build::{online, Source};
use crate::paste::rust::{parts::Kind, parts::PartId, probe::Probe};
use crate::system::Result;
use std::collections::BTreeSet;

impl Trimmer<'_> {
	/// rustc does not see code for another system, so all that such code names is put back.
	pub(super) fn fit_for_other_systems(&mut self, mut plan: Plan, build: Build) -> Result<Plan> {
		loop {
			let wanted = self.wanted_by_other_systems(&self.absent(&plan));
			let mut trial = plan.clone();
			self.put_back(&mut trial, wanted.into_iter().map(|part| (part, None)).collect());
			if trial == plan {
				return Ok(plan);
			}
			let Some(settled) = self.settle(trial, build)? else { return Ok(plan) };
			plan = settled;
		}
	}

	/// The absent parts that are for another system, or that code for another system names.
	fn wanted_by_other_systems(&self, is_absent: &[bool]) -> Vec<PartId> {
		let parts = self.parts;
		let code = &parts.outline.code;
		let is_unseen =
			|&it: &PartId| parts.all[it].kind == Kind::Unlinted && parts.all[it].is_conditional;
		let mut conditional = Vec::from_iter(parts.ids().filter(is_unseen));
		let mut named = Vec::new();
		for start in
			code.indices().filter(|&at| code.words[at] == "cfg" && code.starts_attribute(at))
		{
			let attribute = code.attribute(start);
			if !code.words[attribute.clone()].iter().any(|word| is_about_system(word)) {
				continue;
			}
			match parts.owner(start) {
				Some(owner) if is_absent[owner] => {
					if parts.all[owner].is_conditional {
						conditional.push(owner);
					}
				}
				asker => {
					let end = code.after(code.find(attribute.end, &[";", "{", "}"]));
					let names = code.words[attribute.end..end].iter().copied().collect();
					let candidates = self.candidates(is_absent, &names, asker);
					named.extend(self.with_subjects(&candidates, is_absent, &names));
				}
			}
		}
		let has_place = |part: PartId| {
			parts.all[part].parent.is_none_or(|parent| !is_absent[parent])
				&& self.clues.absent_subjects(part, is_absent).is_empty()
		};
		conditional.retain(|&part| is_absent[part] && has_place(part));
		[conditional, named].concat()
	}

	/// A judge may set no `ONLINE_JUDGE`, or build without `-O`. If the code that stays can tell,
	/// that code gets what it needs there too.
	pub(super) fn fit_for_other_build(&mut self, plan: Plan, build: Build) -> Result<Plan> {
		let code = &self.parts.outline.code;
		let is_absent = self.absent(&plan);
		let stays = |word: &str| {
			let mut tokens = code.indices().filter(|&at| code.words[at] == word);
			tokens.any(|at| self.parts.owner(at).is_none_or(|owner| !is_absent[owner]))
		};
		let mut source = Source { is_debug: true, ..build.file.source.clone() };
		let is_define_in_doubt = source.judge.defines_in_rust.is_none() && stays("ONLINE_JUDGE");
		if is_define_in_doubt {
			source.judge = &online::PACKAGED;
		} else if !stays("debug_assertions") {
			return Ok(plan);
		}
		let file = &source.with_text("");
		// Most judges set no such name, so there it must be the same program, and not only compile.
		let mut whole = None;
		if is_define_in_doubt {
			let is_absent = &self.parts.within(&self.mended.cuts);
			let probe = Probe {
				parts: self.parts,
				is_absent,
				wanted: &BTreeSet::new(),
				stubs: &self.mended.stubs,
			};
			whole = probe.ask(file, &[])?.listing.ok();
		}
		match self.settle(plan.clone(), Build { file, whole: whole.as_ref() })? {
			Some(wider) if wider.cuts != plan.cuts || wider.wanted != plan.wanted => {
				Ok(self.settle(wider, build)?.unwrap_or(plan))
			}
			_ => Ok(plan),
		}
	}
}

fn is_about_system(option: &str) -> bool {
	matches!(option, "windows" | "unix") || option.starts_with("target_")
}

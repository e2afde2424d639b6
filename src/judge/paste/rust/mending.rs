//! Gets a text to compile though some of it is broken, so that rustc can say what is used.
//!
//! A broken function gets a stub for its body, and so calls still find it. Any other broken part is
//! left out.

use super::parts::Parts;
use super::probe::{Answer, Probe};
use crate::build::{messages::Message, OneFile};
use crate::syntax::Function;
use crate::system::Result;
use std::collections::BTreeSet;

pub struct Mended {
	pub stubs: Vec<Function>,
	pub cuts: BTreeSet<usize>,
	/// In the order in which they were found.
	pub faults: Vec<Fault>,
	pub answer: Answer,
}

pub struct Fault {
	/// The start of the function or the part that is broken.
	pub token: usize,
	/// The error and its place, in one line.
	pub reason: String,
}

/// The first error, if it cannot be done by changing only such tokens.
pub fn mended(
	file: &OneFile,
	parts: &Parts,
	flags: &[String],
	may_change: impl Fn(usize) -> bool,
) -> Result<Result<Mended>> {
	let code = &parts.outline.code;
	let functions = code.functions();
	let mut stubs: Vec<Function> = Vec::new();
	let mut cuts = BTreeSet::new();
	let mut faults: Vec<Fault> = Vec::new();
	loop {
		let is_absent = &parts.within(&cuts);
		let answer =
			Probe { parts, is_absent, kept: &BTreeSet::new(), stubs: &stubs }.ask(file, flags)?;
		let Err(last_words) = &answer.listing else {
			return Ok(Ok(Mended { stubs, cuts, faults, answer }));
		};
		let reason = |error: &Message| {
			let token = error.spans.first().and_then(|span| answer.token_at(span.outermost()));
			let place = token.map(|token| code.origin(token) + ": ").unwrap_or_default();
			format!("{place}{}", error.text)
		};
		let known = faults.len();
		let mut beyond_repair = None;
		for error in answer.errors() {
			for span in &error.spans {
				let tokens = [&span.place, span.outermost()].map(|place| answer.token_at(place));
				let round = |token: usize| functions.iter().find(|it| it.body.contains(&token));
				let [_, Some(token)] = tokens else { continue };
				if !may_change(token) {
					beyond_repair.get_or_insert(reason(error));
				} else if let Some(function) = tokens.into_iter().flatten().find_map(round) {
					if !stubs.contains(function) {
						stubs.push(function.clone());
						faults.push(Fault { token: function.keyword_at, reason: reason(error) });
					}
				} else {
					let mut broken = parts.imports_from(token);
					if broken.is_empty() {
						broken.extend(parts.owner(token));
					}
					if broken.into_iter().filter(|&part| cuts.insert(part)).count() > 0 {
						faults.push(Fault { token, reason: reason(error) });
					}
				}
			}
		}
		if beyond_repair.is_some() || faults.len() == known {
			// After the first round, an error may only follow from what was left out.
			let cause = faults[..known]
				.iter()
				.find(|it| parts.owner(it.token).is_some_and(|it| cuts.contains(&it)));
			let first = answer.errors().next().map_or(last_words.clone(), reason);
			return Ok(Err(cause
				.map(|fault| fault.reason.clone())
				.or(beyond_repair)
				.unwrap_or(first)));
		}
	}
}

//! Gets a text to compile though some of it is broken, so that rustc can say what is used.
//!
//! A broken function gets a stub for its body, and so calls still find it. Any other broken part is
//! left out.

use super::parts::{PartId, Parts};
use super::probe::{Answer, Probe};
use crate::build::{messages::Message, messages::Span, OneFile};
use crate::syntax::{Function, TokenId};
use crate::system::Result;
use std::collections::BTreeSet;

pub struct Mended {
	pub stubs: Vec<Function>,
	pub cuts: BTreeSet<PartId>,
	/// The faults, in the order in which they were found.
	pub faults: Vec<Fault>,
	pub answer: Answer,
}

pub struct Fault {
	/// The start of the function or the part that is broken.
	pub token: TokenId,
	/// The error and its place, in one line.
	pub reason: String,
}

/// Mends the text until it compiles. Returns the first error instead, if that cannot be done by
/// changing only the tokens that `may_change`.
pub fn mended(
	file: &OneFile,
	parts: &Parts,
	flags: &[String],
	may_change: impl Fn(TokenId) -> bool,
) -> Result<Result<Mended>> {
	let mut mending = Mending {
		parts,
		functions: parts.outline.code.functions(),
		stubs: Vec::new(),
		cuts: BTreeSet::new(),
		faults: Vec::new(),
	};
	loop {
		let is_absent = &parts.within(&mending.cuts);
		let probe = Probe { parts, is_absent, wanted: &BTreeSet::new(), stubs: &mending.stubs };
		let answer = probe.ask(file, flags)?;
		let Err(last_words) = &answer.listing else {
			let Mending { stubs, cuts, faults, .. } = mending;
			return Ok(Ok(Mended { stubs, cuts, faults, answer }));
		};
		// After the first round, an error may only follow from what was cut, so that comes first.
		let mut cause = mending.reason_for_first_cut();
		let known_faults = mending.faults.len();
		let mut is_beyond_repair = false;
		for error in answer.errors() {
			for span in &error.spans {
				let Some(token) = answer.token_at(span.outermost()) else { continue };
				let reason = mending.reason(error, &answer);
				if may_change(token) {
					mending.mend(token, span, &answer, reason);
				} else {
					is_beyond_repair = true;
					cause.get_or_insert(reason);
				}
			}
		}
		if is_beyond_repair || mending.faults.len() == known_faults {
			let first_error = answer.errors().next().map(|error| mending.reason(error, &answer));
			return Ok(Err(cause.or(first_error).unwrap_or(last_words.clone())));
		}
	}
}

/// What has been done so far to get a text to compile.
struct Mending<'a> {
	parts: &'a Parts<'a>,
	functions: Vec<Function>,
	stubs: Vec<Function>,
	cuts: BTreeSet<PartId>,
	faults: Vec<Fault>,
}

impl Mending<'_> {
	/// Gives a stub to the function that an error lies in, or else cuts the part. `token` is where
	/// the error stands, or where the macro that made it is called.
	fn mend(&mut self, token: TokenId, span: &Span, answer: &Answer, reason: String) {
		let function_round =
			|token: TokenId| self.functions.iter().find(|it| it.body.contains(&token));
		let within_macro = answer.token_at(&span.place).and_then(function_round);
		if let Some(function) = within_macro.or_else(|| function_round(token)) {
			if !self.stubs.contains(function) {
				self.stubs.push(function.clone());
				self.faults.push(Fault { token: function.keyword_at, reason });
			}
			return;
		}
		let mut broken = self.parts.imports_from(token);
		if broken.is_empty() {
			broken.extend(self.parts.owner(token));
		}
		if broken.iter().any(|part| !self.cuts.contains(part)) {
			self.cuts.extend(broken);
			self.faults.push(Fault { token, reason });
		}
	}

	fn reason_for_first_cut(&self) -> Option<String> {
		let is_cut = |fault: &&Fault| {
			self.parts.owner(fault.token).is_some_and(|part| self.cuts.contains(&part))
		};
		self.faults.iter().find(is_cut).map(|fault| fault.reason.clone())
	}

	/// An error and its place in the user's files, in one line.
	fn reason(&self, error: &Message, answer: &Answer) -> String {
		match error.spans.first().and_then(|span| answer.token_at(span.outermost())) {
			Some(token) => format!("{}: {}", self.parts.outline.code.origin(token), error.text),
			None => error.text.clone(),
		}
	}
}

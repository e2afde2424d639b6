//! What an output is held to: an answer file, a computed answer, or a problem's rules.

use super::brute::{self, Answer};
use super::setup::{Case, Check, Helper, Setup};
use crate::problems::{self, BuiltIn, Checker};
use crate::system::{files, shown, with_path, Result};
use std::{fs, path::Path};

/// Output this far beyond twice the answer's length is a flood.
const OUTPUT_SLACK: usize = 16 << 20;
/// Output beyond this length is a flood, where no answer gives a length to go by.
const MOST_UNCHECKED_OUTPUT: usize = 256 << 20;

pub enum Expected<'a> {
	/// An answer file. It is read only after the run, so that its size cannot hide the program's
	/// peak memory.
	File(&'a Path),
	/// The answer of a built-in problem's reference.
	Computed(Vec<u8>),
	/// A brute force, and the answer that it gave.
	Brute(&'a Helper, Vec<u8>),
	/// Whatever a built-in problem's rules allow for this input, of which `example` is one.
	Rules { rules: Checker, input: String, example: String },
	/// There is no answer, so a checker or an interactor has to do without one.
	Nothing,
	/// Only the way in which the program ends is judged. There may be a note on why.
	Unchecked(Option<String>),
}

impl<'a> Expected<'a> {
	/// Finds what a case's output is held to. An error says why the case cannot be judged.
	pub fn of(setup: &'a Setup, case: &'a Case) -> Result<Expected<'a>> {
		let input = &case.input;
		fs::File::open(input).map_err(with_path(input))?;
		let is_left_to_helper = setup.checker().is_some() || setup.interactor.is_some();
		if let (Some(BuiltIn { checker: Some(rules), reference, .. }), false) =
			(setup.built_in, is_left_to_helper)
		{
			// Another problem's case may lie in a folder of this name.
			let input = problems::read_input(input)?;
			if let Ok(example) = reference(&input) {
				return Ok(Expected::Rules { rules: *rules, input, example });
			}
		}
		match (&case.answer, &setup.brute, setup.built_in) {
			(Some(path), _, _) => {
				path.metadata().map(|_| Expected::File(path)).map_err(with_path(path))
			}
			_ if matches!(setup.check, Check::AnyAnswer) && setup.interactor.is_none() => {
				Ok(Expected::Unchecked(None))
			}
			(_, Some(helper), _) => Ok(match brute::answer(setup, helper, case)? {
				Answer::Given(answer) => Expected::Brute(helper, answer),
				Answer::TooSlow(note) | Answer::Failed(note) => Expected::Unchecked(Some(note)),
			}),
			(_, _, Some(problem)) => {
				Ok(Expected::Computed((problem.reference)(&problems::read_input(input)?)?.into()))
			}
			_ if setup.interactor.is_some() => Ok(Expected::Nothing),
			_ => match &case.possible_answer {
				Some(file) => Err(format!(
					"{} could be its answer; if so, rename it to {}, and if not, move it away",
					shown(file),
					shown(&input.with_extension("out"))
				)),
				None if is_left_to_helper => Ok(Expected::Nothing),
				None if case.may_lack_answer => Ok(Expected::Unchecked(None)),
				None => Err("it has no answer file, and no brute force is named".into()),
			},
		}
	}

	pub fn most_output(&self) -> usize {
		let length = match self {
			Expected::File(path) => path.metadata().map_or(0, |file| file.len() as usize),
			Expected::Computed(answer) | Expected::Brute(_, answer) => answer.len(),
			Expected::Rules { .. } | Expected::Nothing => 0,
			Expected::Unchecked(_) => return MOST_UNCHECKED_OUTPUT,
		};
		2 * length + OUTPUT_SLACK
	}

	pub fn answer(&self) -> Result<Vec<u8>> {
		match self {
			Expected::File(path) => files::read(path),
			Expected::Computed(answer) | Expected::Brute(_, answer) => Ok(answer.clone()),
			_ => Ok(Vec::new()),
		}
	}
}

//! Chooses what makes the inputs for `gen` and `stress`.

use super::setup::{Helper, Setup, HELPER_OUTPUT};
use crate::problems::BuiltIn;
use crate::system::{run::LAST_WORDS, shown, terminal, Input, Program, Result};

#[derive(Clone, Copy)]
pub enum Generator<'a> {
	BuiltIn(&'static BuiltIn),
	Users(&'a Helper),
}

/// Which generator a command takes where there is both a built-in one and one of the user's.
#[derive(Clone, Copy, PartialEq)]
pub enum Preference {
	/// A seed of `gen` must give the input that it always has.
	BuiltIn,
	Users,
}

impl<'a> Generator<'a> {
	pub fn of(setup: &'a Setup, preference: Preference) -> Option<Generator<'a>> {
		match (setup.built_in, &setup.generator) {
			(Some(problem), Some(unused)) if preference == Preference::BuiltIn => {
				let unused = shown(unused.recipe.path());
				terminal::warn(&format!(
					"{unused} is not used: gen takes the built-in generator, and only stress takes yours"
				));
				Some(Generator::BuiltIn(problem))
			}
			(_, Some(helper)) => Some(Generator::Users(helper)),
			(built_in, None) => built_in.map(Generator::BuiltIn),
		}
	}
}

/// What a user's generator prints for a seed, and for any size after that.
pub fn run(generator: &Helper, setup: &Setup, seed: u64, size: Option<u64>) -> Result<Vec<u8>> {
	let numbers = [seed].into_iter().chain(size).map(|number| number.to_string());
	let program = generator.program()?.with(numbers.clone());
	let run = program.run(Input::Empty, HELPER_OUTPUT, setup.helper_time())?;
	match run.complaint() {
		Some(complaint) if run.end_of_stderr(LAST_WORDS).is_cut() => {
			let command = Program::at(generator.recipe.path()).with(numbers);
			Err(format!("the generator {complaint}; to see all of that: judge run -- {command}"))
		}
		Some(complaint) => Err(format!("the generator {complaint}")),
		None => Ok(run.stdout),
	}
}

//! What a program must pass before it runs on any case: it compiles, and does not mix a template
//! with std.

use super::{mixing, setup::Setup, verdict::Verdict};
use crate::build::{language::PYTHON, BuildError, Built, Recipe};
use crate::system::{terminal, Program, Result};

const SHOWN_COMPILER_LINES: usize = 200;

/// Why a program does not get to run. The user has been told.
pub enum Refusal {
	DoesNotCompile,
	Mixes,
}

pub type Admitted<T> = std::result::Result<T, Refusal>;

/// Returns the program on trial, if it may run. A source runs in a folder of its own, and so does
/// any user of named files.
pub fn admit(setup: &Setup, recipe: &Recipe, built: Built) -> Result<Admitted<Program>> {
	if let Err(BuildError::Refused(errors)) = &built {
		show_compile_error(recipe, errors);
		return Ok(Err(Refusal::DoesNotCompile));
	}
	let program = built?;
	match mixing::fault(recipe)? {
		Some(fault) if setup.tolerates_mixing => terminal::warn(&format!("warning: {fault}")),
		Some(fault) => {
			say!("not accepted: {fault}");
			return Ok(Err(Refusal::Mixes));
		}
		None => {}
	}
	let own_files = setup.files.names();
	if matches!(recipe, Recipe::Command(_)) && own_files.is_empty() {
		return Ok(Ok(program));
	}
	Ok(Ok(program.confined(&own_files)))
}

pub fn show_compile_error(recipe: &Recipe, errors: &str) {
	let mut lines: Vec<String> = errors.lines().map(|line| line.replace('\t', "    ")).collect();
	if lines.len() > SHOWN_COMPILER_LINES {
		let rest = lines.split_off(SHOWN_COMPILER_LINES);
		let mut count = format!("... and {} more lines from the compiler", rest.len());
		if let Some(source) = recipe.source().filter(|source| *source.language != PYTHON) {
			count += &format!("; to see them: {}", source.command_to_check());
		}
		lines.push(count);
	}
	Verdict::CompileError.because(lines).print("compile error");
}

//! The verdict on a program that talks to an interactor.

use super::protocol::{Call, Reaction};
use super::setup::Setup;
use super::verdict::{Judgement, Verdict};
use crate::system::dialogue::{self, Dialogue};
use crate::system::Result;
use std::process::Command;

const FLUSH_HINT: &str = "it was waiting, not computing: does it flush its output after each line?";

#[derive(Debug, PartialEq)]
enum Decision {
	ProgramsFault,
	InteractorsVerdict,
	/// The interactor broke down on finding the program gone.
	ProgramLeftEarly,
}

/// Decides in Kattis's order: an interactor that objected first, then the program's own fault, and
/// then the interactor's verdict.
fn decide(is_interactor_first: bool, has_program_failed: bool, reaction: Reaction) -> Decision {
	if is_interactor_first && reaction != Reaction::Gives(Verdict::Accepted) {
		Decision::InteractorsVerdict
	} else if has_program_failed {
		Decision::ProgramsFault
	} else if reaction == Reaction::Crashes {
		Decision::ProgramLeftEarly
	} else {
		Decision::InteractorsVerdict
	}
}

pub fn judge(program: Command, call: &Call, setup: &Setup) -> Result<(Dialogue, Judgement)> {
	let commands = [program, call.program.command(Some(&call.folder))];
	let talk = dialogue::run(
		commands,
		setup.limits,
		setup.helper_time(),
		call.accepting_code(),
		setup.shows_dialogue,
	)?;
	let run = &talk.program;
	let (reaction, mut said) = call.reaction(&talk.interactor);
	let mut judgement = match decide(talk.is_interactor_first, run.fault().is_some(), reaction) {
		Decision::ProgramsFault => Judgement::of_ending(run),
		Decision::InteractorsVerdict => reaction.judgement(said),
		Decision::ProgramLeftEarly => {
			said.insert(0, "the program ended while the interactor was waiting for more".into());
			Verdict::WrongAnswer.because(said)
		}
	};
	let was_idle = run.processor_time.is_none_or(|time| time < setup.limits.time / 2);
	if judgement.verdict == Verdict::TimeLimitExceeded && was_idle {
		judgement.explanation.push(FLUSH_HINT.into());
	}
	Ok((talk, judgement))
}

#[cfg(test)]
#[path = "../../../tests/unit/interaction.rs"]
mod tests;

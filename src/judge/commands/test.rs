//! `judge test`

use super::cli::{Args, Command, Outcome};
use crate::judging::batch::{self, Remedy};
use crate::lookup::{self, options::DEBUG, options::JUDGING};
use crate::system::Result;

pub const COMMAND: Command = Command {
	name: "test",
	summary: "Run a program on saved cases",
	operands: "[PROBLEM] [CASE | FILE|DIR|PACKAGE...] [SOURCE | -- COMMAND...]",
	takes_command: true,
	options: &[JUDGING, &[DEBUG]],
	details:
		"A case is NAME.in beside NAME.ans or NAME.out, or is laid out as a judge hands it out.\n\
		Without files, the cases of a.rs are those in testdata/a/ or else test/, and its saved\n\
		failures. A Kattis, Polygon or Library Checker package needs no flag.\n\
		A case's name, such as sample-1 or just 1, judges that case alone and shows it in full.\n\
		Verdicts: AC accepted, WA wrong answer, PE only whitespace differs, RE runtime error,\n\
		TLE time limit exceeded, MLE memory limit exceeded, CE compile error, ? not judged.\n\
		RAN is for an input in testdata/a/ that has no answer, such as a max test, and for every\n\
		case under --any-answer.",
	run,
	..Command::PLAIN
};

fn run(args: &Args) -> Result<Outcome> {
	let batches = lookup::batches(&args.request().groups()?, |group, setup| group.batch(setup))?;
	let outcome = batch::judge_all(&batches)?;
	if let batch::Outcome::Failed(Some(Remedy::AnyAnswer)) = outcome {
		say!("if several answers are right, give --any-answer, or a --checker");
	}
	Ok(Outcome::passed_if(matches!(outcome, batch::Outcome::Passed)))
}

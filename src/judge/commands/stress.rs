//! `judge stress`

use super::cli::{Args, Command, Opt, Outcome, TIME_LIMIT};
use crate::judging::shrink::Subject;
use crate::problems::{self, Amount, Kind, Problem};
use crate::system::error::Result;
use crate::system::files;
use crate::system::process::shell_word;
use crate::system::rng::{self, Rng};
use crate::system::terminal::Progress;
use crate::toolchain::checkout;
use std::path::Path;
use std::time::Instant;

const SECONDS: Opt =
	Opt { name: "--seconds", value: Some("SECONDS"), help: "how long to look (default 5)" };
const RUNS: Opt = Opt { name: "--runs", value: Some("N"), help: "try this many inputs instead" };
const SEED: Opt =
	Opt { name: "--seed", value: Some("N"), help: "repeat an earlier search (default: a new one)" };
const KIND: Opt =
	Opt { name: "--kind", value: Some("KIND"), help: "only this kind; see `judge gen --help`" };
const SAVE: Opt = Opt {
	name: "--save",
	value: Some("DIR"),
	help: "where a failure goes (default failures/PROBLEM)",
};

pub const COMMAND: Command = Command {
	name: "stress",
	summary: "Look for an input on which a program fails",
	operands: "PROBLEM [-- COMMAND...]",
	takes_program: true,
	max_words: 1,
	options: &[SECONDS, RUNS, SEED, KIND, SAVE, TIME_LIMIT],
	details: || {
		"Generated inputs, small ones first, are checked against a brute force. A failing input\n\
         is shrunk, printed, and saved with its answer for `judge test`."
			.into()
	},
	run,
};

const SHOWN_LINES: usize = 25;

fn run(args: &Args) -> Result<Outcome> {
	let problem = problems::choose(args.word(0).as_deref())?;
	let program = checkout::program_for(problem.name, args.program.as_ref())?;
	let subject = Subject { problem, program, time_limit: args.time_limit()? };
	let kinds: Vec<&Kind> = match args.value(&KIND) {
		Some(name) => vec![problem.kind(&name.to_string_lossy())?],
		None => problem.kinds.iter().filter(|kind| kind.is_standard).collect(),
	};
	let seed = args.seed(&SEED)?.unwrap_or_else(rng::fresh_seed);
	let (duration, runs) = (args.seconds(&SECONDS, 5.0)?, args.number(&RUNS, 1..=1_000_000_000)?);

	let (start, progress) = (Instant::now(), Progress(format!("stressing {}", problem.name)));
	let mut round: usize = 0;
	loop {
		let (kind, mut rng) = (kinds[round % kinds.len()], Rng::new(seed, round as u64));
		let input = kind.text(amount(problem, round, &mut rng), &mut rng);
		round += 1;
		if let Some(failure) = subject.failure_on(input)? {
			drop(progress);
			let failure = subject.shrink(failure)?;
			failure.judgement.print(&format!("input {round} of seed {seed}, kind {}", kind.name));
			subject.report(&failure.input, seed, args)?;
			return Ok(Outcome::Failed);
		}
		let done = runs.map_or(start.elapsed().div_duration_f64(duration), |runs: usize| {
			round as f64 / runs as f64
		});
		if done >= 1.0 {
			drop(progress);
			say!("{round} of {round} inputs accepted (seed {seed})");
			return Ok(Outcome::Passed);
		}
		progress.show(done);
	}
}

/// Sizes reach the top within some forty rounds, so that a slow program meets large inputs too.
fn amount(problem: &Problem, round: usize, rng: &mut Rng) -> Amount {
	let ceiling = problem.size.stress.min(1 + round.saturating_mul(round) / 12);
	let size = match rng.below(6) {
		0 | 1 => 1 + rng.below(ceiling.min(8)),
		2 => ceiling,
		_ => 1 + rng.below(ceiling),
	};
	// Several cases, to catch what one leaves behind for the next.
	let cases = 1 + rng.below(round.min(2 + 100 / size) + 1);
	Amount { size, cases: cases.min(problem.size.max_cases) }
}

impl Subject {
	fn report(&self, input: &str, seed: u64, args: &Args) -> Result<()> {
		say!("shrunk input:");
		for line in input.lines().take(SHOWN_LINES) {
			say!("{line:.100}{}", if line.len() > 100 { "..." } else { "" });
		}
		if input.lines().count() > SHOWN_LINES {
			say!("... ({} lines in all)", input.lines().count());
		}
		let name = self.problem.name;
		let folder = args.value(&SAVE).map_or(Path::new("failures").join(name), Into::into);
		let path = folder.join(format!("seed-{seed}.in"));
		files::write(&path, input)?;
		files::write(&path.with_extension("out"), &(self.problem.reference)(input)?)?;
		let limit = args
			.value(&TIME_LIMIT)
			.map_or(String::new(), |_| format!(" --time-limit {}", self.time_limit.as_secs_f64()));
		let program = args.program_as_typed();
		say!(
			"saved; replay with: judge test {name} {}{limit}{program}",
			shell_word(&path.to_string_lossy())
		);
		Ok(())
	}
}

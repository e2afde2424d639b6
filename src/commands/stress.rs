//! `judge stress`

use crate::cli::{Args, Command, Opt, Outcome, TIME_LIMIT};
use crate::problems::{self, Amount, Kind, Problem};
use crate::process::{shell_word, Input, Program};
use crate::rng::{self, Rng};
use crate::terminal::Progress;
use crate::verdict::{self, Judgement, Standard, Verdict};
use crate::{project, Result};
use std::path::Path;
use std::time::{Duration, Instant};

const SECONDS: Opt =
	Opt { name: "--seconds", value: "SECONDS", help: "how long to look (default 5)" };
const RUNS: Opt = Opt { name: "--runs", value: "N", help: "try this many inputs instead" };
const SEED: Opt =
	Opt { name: "--seed", value: "N", help: "repeat an earlier search (default: a new one)" };
const KIND: Opt =
	Opt { name: "--kind", value: "KIND", help: "only this kind; see `judge gen --help`" };
const SAVE: Opt =
	Opt { name: "--save", value: "DIR", help: "where a failure goes (default failures/PROBLEM)" };

pub const COMMAND: Command = Command {
	name: "stress",
	summary: "Look for an input on which a program fails",
	operands: "PROBLEM [-- COMMAND...]",
	max_words: 1,
	options: &[SECONDS, RUNS, SEED, KIND, SAVE, TIME_LIMIT],
	details: || {
		"Generated inputs, small ones first, are checked against a brute force. A failing input\n\
         is shrunk, printed, and saved with its answer for `judge test`."
			.into()
	},
	run,
};

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// The first so many simplifications drop whole cases, rows or columns.
const BOLD_CANDIDATES: usize = 20;
const SHOWN_LINES: usize = 25;

/// The program under stress.
struct Subject {
	problem: &'static Problem,
	program: Program,
	time_limit: Duration,
}

struct Failure {
	input: String,
	judgement: Judgement,
}

fn run(args: &Args) -> Result<Outcome> {
	let problem = problems::choose(args.word(0).as_deref())?;
	let program = project::program_for(problem.name, args.program.as_ref())?;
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
	fn failure_on(&self, input: String) -> Result<Option<Failure>> {
		let standard = Standard::from_reference(self.problem, &input)?;
		let judgement =
			verdict::judge(&self.program, Input::Text(&input), &standard, self.time_limit)?;
		Ok((judgement.verdict != Verdict::Accepted).then_some(Failure { input, judgement }))
	}

	/// Takes any simpler input with the same verdict, until there is none or time is up.
	fn shrink(&self, mut failure: Failure) -> Result<Failure> {
		let (start, progress) = (Instant::now(), Progress("shrinking a failure".into()));
		let mut resume_at = 0;
		'shrunk: loop {
			// Going on from the last success spares retrying what has just been ruled out.
			let mut candidates: Vec<_> =
				(self.problem.simplify)(&failure.input).into_iter().enumerate().collect();
			if resume_at < candidates.len() {
				candidates.rotate_left(resume_at);
			}
			for (index, input) in
				candidates.into_iter().take_while(|_| start.elapsed() < SHRINK_TIME)
			{
				progress.show(start.elapsed().div_duration_f64(SHRINK_TIME));
				let verdict = failure.judgement.verdict;
				if let Some(simpler) =
					self.failure_on(input)?.filter(|new| new.judgement.verdict == verdict)
				{
					// A big step, such as a smaller city, makes the bold candidates worth retrying.
					resume_at = if index < BOLD_CANDIDATES { 0 } else { index };
					failure = simpler;
					continue 'shrunk;
				}
			}
			return Ok(failure);
		}
	}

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
		project::write(&path, input)?;
		project::write(&path.with_extension("out"), &(self.problem.reference)(input)?)?;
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

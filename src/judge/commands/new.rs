//! `judge new`

use super::cli::{Args, Command, Outcome};
use super::start::{Start, Starter, AS};
use crate::build::language::Language;
use crate::lookup::{contests::Contests, problem::DOWNLOADS};
use crate::starting::EXAMPLE;
use crate::system::{files, shown, Result};
use std::path::Path;

pub const COMMAND: Command = Command {
	name: "new",
	summary: "Start one problem or several",
	operands: "NAME...",
	options: &[&[AS]],
	allows_dash: true,
	details:
		"Writes NAME.rs, with a scanner and a small example, and testdata/NAME/. A name that ends\n\
		in .cpp, .c or .py gets that language. In a cargo package, Rust goes into src/bin/.\n\
		A file such as ~/.config/judge/template.rs replaces the usual template with that ending.",
	run,
	..Command::PLAIN
};

const OPTIONS: &str = "# Flags for every judging of this problem. Remove a # to use one.\n\
	--tokens\n# --tolerance 1e-6\n# --ignore-case\n# --time-limit 2\n# --memory-limit 256\n\
	# --files input.txt,output.txt\n# --for codeforces\n";

fn run(args: &Args) -> Result<Outcome> {
	let workspace = &args.workspace;
	let starter = Starter::of(args)?;
	// All are checked before any is written.
	let mut starts: Vec<(Start, String)> = Vec::new();
	for word in args.words.iter().map(|word| word.to_string_lossy()) {
		let (name, ending) = match word.rsplit_once('.') {
			Some(parts) if Language::of(Path::new(&*word)).is_some() => parts,
			_ => (&*word, "rs"),
		};
		let start = place(&starter, name, ending)?;
		if starter.is_taken(&start) {
			return Err(format!("the name {name} is taken"));
		} else if starts.iter().any(|(other, _)| other.name == start.name) {
			return Err(format!("the name {name} is taken twice"));
		}
		let template = starter.template(&start)?;
		starts.push((start, template));
	}
	let (first, _) = starts.first().ok_or("name the problem to start, as in: judge new a")?;

	let mut next = "write `solve`,";
	for (start, template) in &starts {
		let Start { source, cases, .. } = start;
		// Outside a checkout, samples may have been downloaded first.
		let has_samples =
			cases.exists() || (!workspace.is_in_checkout && Path::new(DOWNLOADS).is_dir());
		let draft = start.draft(template);
		files::write(source, draft.text)?;
		if !has_samples {
			for (name, text) in EXAMPLE {
				files::write(&cases.join(name), text)?;
			}
			next = "write `solve`, replace the sample,";
		}
		if !cases.join("options").exists() {
			files::write(&cases.join("options"), OPTIONS)?;
		}
		say!("created {} and {}", shown(source), shown(cases));
		if let Some(note) = draft.note {
			say!("note: {note}");
		}
	}
	let judge = if workspace.is_in_checkout { "bin/judge" } else { "judge" };
	say!("next: {next} then run: {judge} test {}", first.name);
	Ok(Outcome::Passed)
}

/// In a contest, `b.cpp` gives its problem B a source in that language, as long as B has only the
/// template that `listen` wrote.
fn place(starter: &Starter, name: &str, ending: &str) -> Result<Start> {
	let own = starter.place(name, ending)?;
	let contests = Contests::of(&starter.home())?;
	let Some(latest) = contests.name_of(name) else { return Ok(own) };
	let received = starter.place(latest, ending)?;
	let is_meant = starter.has_only_templates(&received) && !starter.is_taken(&received);
	Ok(if is_meant && !own.cases.exists() { received } else { own })
}

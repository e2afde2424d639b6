//! `judge new`

use super::cli::{Args, Command, Outcome};
use crate::system::error::Result;
use crate::system::files;
use crate::toolchain::checkout;

pub const COMMAND: Command = Command {
	name: "new",
	summary: "Start another problem",
	operands: "NAME",
	takes_program: false,
	max_words: 1,
	options: &[],
	details: || {
		"Writes src/bin/NAME.rs, which holds the scanner and a small example, and testdata/NAME/."
			.into()
	},
	run,
};

/// In it, `NAME` stands for the problem.
const TEMPLATE: &str = include_str!("../toolchain/template.rs.txt");

/// Names that cargo or this package has a use for.
const RESERVED: [&str; 5] = ["judge", "build", "deps", "examples", "incremental"];

fn run(args: &Args) -> Result<Outcome> {
	let name = args.word(0).unwrap_or_default();
	let is_allowed = |each: char| each.is_ascii_lowercase() || each.is_ascii_digit() || each == '_';
	if !name.starts_with(|first: char| first.is_ascii_lowercase())
		|| !name.chars().all(is_allowed)
		|| name.len() > 32
	{
		return Err(format!(
			"{name:?} is no problem name: use a lower-case letter, then up to 31 of a-z, 0-9 and _"
		));
	}
	let (source, cases) = (checkout::source(&name), checkout::testdata(&name));
	if !checkout::is_in_checkout() {
		return Err("run this in a checkout of the repository".into());
	} else if RESERVED.contains(&&*name) || source.exists() || cases.exists() {
		return Err(format!("the name {name} is taken"));
	}
	files::write(&source, &TEMPLATE.replace("NAME", &name))?;
	files::write(&cases.join("sample.in"), "2\n3\n1 2 3\n2\n10 -4\n")?;
	files::write(&cases.join("sample.out"), "6\n6\n")?;
	say!("created {} and {}", source.display(), cases.display());
	say!("next: write `answer`, replace the sample, then run: make && bin/judge test {name}");
	Ok(Outcome::Passed)
}

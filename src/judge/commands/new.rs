//! `judge new`

use super::cli::{Args, Command, Outcome};
use crate::system::{files, shown, Result};
use crate::toolchain::checkout;

pub const COMMAND: Command = Command {
	name: "new",
	summary: "Start another problem",
	operands: "NAME",
	details: "Writes src/bin/NAME.rs, with a scanner and a small example, and testdata/NAME/.",
	run,
	..Command::PLAIN
};

/// In it, `NAME` stands for the problem.
const TEMPLATE: &str = include_str!("../toolchain/template.rs.txt");
const OPTIONS: &str = "# Flags for every judging of this problem. Remove a # to use one.\n\
	# --tokens\n# --tolerance 1e-6\n# --time-limit 2\n";

/// Names that cargo or this package has a use for.
const RESERVED: [&str; 5] = ["judge", "build", "deps", "examples", "incremental"];

fn run(args: &Args) -> Result<Outcome> {
	let name = args.word(0).unwrap_or_default();
	let is_allowed = |each: char| each.is_ascii_lowercase() || each.is_ascii_digit() || each == '_';
	let starts_well = name.starts_with(|first: char| first.is_ascii_lowercase());
	if !starts_well || !name.chars().all(is_allowed) || name.len() > 32 {
		let rule = "use a lower-case letter, then up to 31 of a-z, 0-9 and _";
		return Err(format!("{name:?} is no problem name: {rule}"));
	}
	let (source, cases) = (checkout::source(&name), checkout::testdata(&name));
	if !checkout::is_in_checkout() {
		return Err("run this in a checkout of the repository".into());
	} else if RESERVED.contains(&&*name) || source.exists() || cases.exists() {
		return Err(format!("the name {name} is taken"));
	}
	files::write(&source, TEMPLATE.replace("NAME", &name))?;
	files::write(&cases.join("sample.in"), "2\n3\n1 2 3\n2\n10 -4\n")?;
	files::write(&cases.join("sample.out"), "6\n6\n")?;
	files::write(&cases.join("options"), OPTIONS)?;
	say!("created {} and {}", shown(&source), shown(&cases));
	say!("next: write `solve`, replace the sample, then run: bin/judge test {name}");
	Ok(Outcome::Passed)
}

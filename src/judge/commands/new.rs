//! `judge new`

use super::cli::{Args, Command, Outcome};
use crate::lookup::{place::DOWNLOADS, workspace};
use crate::system::{files, shown, Result};
use crate::toolchain::template;
use std::path::Path;

pub const COMMAND: Command = Command {
	name: "new",
	summary: "Start a problem",
	operands: "NAME",
	max_words: 1,
	details:
		"Writes NAME.rs, with a scanner and a small example, and testdata/NAME/. In a checkout,\n\
		the source goes into src/bin/. A file ~/.config/judge/template.rs replaces the template.",
	run,
	..Command::PLAIN
};

const OPTIONS: &str = "# Flags for every judging of this problem. Remove a # to use one.\n\
	--tokens\n# --tolerance 1e-6\n# --time-limit 2\n# --memory-limit 256\n\
	# --files input.txt,output.txt\n";
const LONGEST_NAME: usize = 64;

/// Names that cargo or this package has a use for.
const RESERVED: [&str; 5] = ["judge", "build", "deps", "examples", "incremental"];

fn run(args: &Args) -> Result<Outcome> {
	let name = args.words.first().map(|word| word.to_string_lossy()).unwrap_or_default();
	let is_allowed = |each: char| each.is_ascii_alphanumeric() || each == '_' || each == '-';
	if name.is_empty()
		|| name.starts_with('-')
		|| !name.chars().all(is_allowed)
		|| name.len() > LONGEST_NAME
	{
		let rule = format!("use up to {LONGEST_NAME} letters, digits, _ and -, with no - in front");
		return Err(format!("{name:?} is no problem name: {rule}"));
	}
	let is_in_checkout = args.workspace.is_in_checkout;
	let (base, folder, judge) = match &args.workspace.checkout {
		Some(root) if is_in_checkout => (root.as_path(), "src/bin", "bin/judge"),
		_ => (Path::new(""), "", "judge"),
	};
	let source = base.join(folder).join(format!("{name}.rs"));
	let cases = base.join("testdata").join(&*name);
	// Outside a checkout, samples may have been downloaded first.
	let is_taken = is_in_checkout && (RESERVED.contains(&&*name) || cases.exists());
	if is_taken || source.symlink_metadata().is_ok() {
		return Err(format!("the name {name} is taken"));
	}
	let text = template::for_source(&source, workspace::templates().as_deref())?;
	let has_samples = cases.exists() || (!is_in_checkout && Path::new(DOWNLOADS).is_dir());
	files::check_writable(&cases.join("options"))?;
	files::write(&source, text)?;
	if !has_samples {
		files::write(&cases.join("sample.in"), "2\n3\n1 2 3\n2\n10 -4\n")?;
		files::write(&cases.join("sample.out"), "6\n6\n")?;
	}
	if !cases.join("options").exists() {
		files::write(&cases.join("options"), OPTIONS)?;
	}
	say!("created {} and {}", shown(&source), shown(&cases));
	let sample = if has_samples { "" } else { " replace the sample," };
	say!("next: write `solve`,{sample} then run: {judge} test {name}");
	Ok(Outcome::Passed)
}

//! `judge new`

use super::cli::{Args, Command, Outcome};
use crate::build::language::{self, Language, RUST};
use crate::build::package;
use crate::lookup::{problem::DOWNLOADS, workspace, Problem, Workspace};
use crate::system::flags::{opt, Opt};
use crate::system::{choose, files, shown, Result};
use crate::template;
use std::path::{Path, PathBuf};

const AS: Opt = opt("--as", "TEMPLATE", "for Rust: full, the fast one, or simple, the short one");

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
	# --files input.txt,output.txt\n";
const LONGEST_NAME: usize = 64;

/// Names that cargo or this package has a use for.
const RESERVED: [&str; 5] = ["judge", "build", "deps", "examples", "incremental"];

/// What is to be written for one name.
struct Start {
	name: String,
	source: PathBuf,
	text: String,
	cases: PathBuf,
}

fn run(args: &Args) -> Result<Outcome> {
	let workspace = &args.workspace;
	let mut chosen = None;
	if let Some(name) = args.flags.text(&AS) {
		let templates = [("full", template::FULL), ("simple", template::SIMPLE)];
		let (_, text) =
			choose("template", Some(&name.to_lowercase()), templates, |(name, _)| name)?;
		chosen = Some(text);
	}
	// All are checked before any is written.
	let mut starts: Vec<Start> = Vec::new();
	for word in &args.words {
		let start = plan(workspace, &word.to_string_lossy(), chosen)?;
		if starts.iter().any(|other| other.name == start.name) {
			return Err(format!("the name {} is taken twice", start.name));
		}
		starts.push(start);
	}
	let first = starts.first().ok_or("name the problem to start, as in: judge new a")?;

	let mut next = "write `solve`,";
	for Start { source, text, cases, .. } in &starts {
		// Outside a checkout, samples may have been downloaded first.
		let has_samples =
			cases.exists() || (!workspace.is_in_checkout && Path::new(DOWNLOADS).is_dir());
		files::write(source, text)?;
		if !has_samples {
			files::write(&cases.join("sample.in"), "2\n3\n1 2 3\n2\n10 -4\n")?;
			files::write(&cases.join("sample.out"), "6\n6\n")?;
			next = "write `solve`, replace the sample,";
		}
		if !cases.join("options").exists() {
			files::write(&cases.join("options"), OPTIONS)?;
		}
		say!("created {} and {}", shown(source), shown(cases));
	}
	let judge = if workspace.is_in_checkout { "bin/judge" } else { "judge" };
	say!("next: {next} then run: {judge} test {}", first.name);
	Ok(Outcome::Passed)
}

/// That of the working folder's cargo package. A workspace's own manifest has no package.
fn package_root() -> Option<PathBuf> {
	let root = package::root_of("".as_ref())?;
	if !files::read_text(&root.join("Cargo.toml")).ok()?.contains("[package") {
		return None;
	}
	Some(files::nearby(&root))
}

fn plan(workspace: &Workspace, word: &str, chosen: Option<&str>) -> Result<Start> {
	let (name, ending) = match word.rsplit_once('.') {
		Some(parts) if Language::of(word.as_ref()).is_some() => parts,
		_ => (word, "rs"),
	};
	let is_allowed = |each: char| each.is_ascii_alphanumeric() || each == '_' || each == '-';
	if name.is_empty()
		|| name.starts_with('-')
		|| !name.chars().all(is_allowed)
		|| name.len() > LONGEST_NAME
	{
		let rule = format!("use up to {LONGEST_NAME} letters, digits, _ and -, with no - in front");
		return Err(format!("{word:?} is no problem name: {rule}"));
	}
	let root = match &workspace.checkout {
		Some(root) if workspace.is_in_checkout => Some(root.clone()),
		_ if Language::of(&Path::new("a").with_extension(ending)) == Some(&RUST) => package_root(),
		_ => None,
	};
	let base = &root.clone().unwrap_or_default();
	let folder = if root.is_some() { base.join("src/bin") } else { PathBuf::new() };
	let source = folder.join(format!("{name}.{ending}"));
	let cases = base.join("testdata").join(name);
	// Rust may join a draft in another language. Anything else would only put the name in doubt.
	let problem = Problem::named(workspace, name, base, language::ALL);
	let has_namesake = Language::of(&source) != Some(&RUST)
		&& problem.sources.iter().any(|it| it.parent() == source.parent());
	// cargo also takes a folder for a program, and a package may have its sources at the top.
	let others = [folder.join(name).join("main.rs"), base.join(name).with_extension("rs")];
	let is_taken_by_cargo = RESERVED.contains(&name) || others.iter().any(|path| path.exists());
	let is_in_use =
		(root.is_some() && is_taken_by_cargo) || (workspace.is_in_checkout && cases.exists());
	if has_namesake || is_in_use || source.symlink_metadata().is_ok() {
		return Err(format!("the name {name} is taken"));
	}
	files::check_writable(&source)?;
	files::check_writable(&cases.join("options"))?;
	let template = match chosen {
		Some(template) if Language::of(&source) == Some(&RUST) => template.into(),
		_ => template::usual(&source, workspace::templates().as_deref())?,
	};
	let text = template::filled_in(&template, &source);
	Ok(Start { name: name.into(), source, text, cases })
}

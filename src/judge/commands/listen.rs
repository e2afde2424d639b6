//! `judge listen`

use super::cli::{Args, Command, Outcome};
use super::start::{Start, Starter, AS};
use crate::build::language::{self, Language};
use crate::problems;
use crate::starting::page::{Page, Sample};
use crate::system::flags::{opt, Opt};
use crate::system::{choose, files, http::Server, leftovers, os, shown, terminal, Result};
use std::{path::Path, time::Duration};

const LANGUAGE: Opt = opt("--language", "ENDING", "rs, cpp, c or py").or("rs");
const PORT: Opt = opt("--port", "N", "default: the first free one of the extension's");

pub const COMMAND: Command = Command {
	name: "listen",
	summary: "Start each problem that you click on in the browser, until Ctrl-C",
	max_words: 0,
	options: &[&[AS, LANGUAGE, PORT]],
	details:
		"Needs the browser extension Competitive Companion. Each problem gets a source, as from\n\
		`judge new`, and a folder with its samples, its limits and its judge. Nothing of yours is\n\
		ever replaced.",
	run,
	..Command::PLAIN
};

/// The extension posts each problem to all of these.
const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
/// A problem of such a name would be taken for something else, by the judge or by Windows.
const CONFUSING: &str = "test testdata failures unnamed bin src target main lib gen brute check interact con prn aux nul";

fn run(args: &Args) -> Result<Outcome> {
	let starter = Starter::of(args)?;
	let ending = ending(&args.flags.text(&LANGUAGE).unwrap_or_default().to_lowercase())?;
	let server = match args.flags.number(&PORT, 0..=u16::MAX)? {
		Some(port) => Server::at(port).map_err(|error| format!("cannot listen on port {port}: {error}"))?,
		None => PORTS.into_iter().find_map(|port| Server::at(port).ok()).ok_or(
			"all of the extension's ports are taken; add another in its options, and give that as --port",
		)?,
	};
	leftovers::report_before_exit();
	say!("listening on port {} until Ctrl-C; click Competitive Companion on the page of a problem or a contest", server.port);
	while os::interrupt().is_none() {
		let Ok(post) = server.posts.recv_timeout(Duration::from_millis(50)) else { continue };
		let page = post.body.as_deref().map_err(String::clone).and_then(Page::of);
		let report = page.and_then(|page| start(&starter, &page, ending));
		match &report {
			Ok(line) => say!("{line}"),
			Err(reason) => terminal::warn(&format!("a message is refused: {reason}")),
		}
		post.reply(report.is_ok());
	}
	Ok(Outcome::Passed)
}

/// A language may be called by its name too.
fn ending(word: &str) -> Result<&'static str> {
	let is_meant = |language: &&&Language| {
		language.extensions.contains(&word) || language.name.trim_end_matches('3') == word
	};
	match language::ALL.iter().find(is_meant) {
		Some(language) => Ok(language.extensions[0]),
		None => {
			choose("language", Some(word), language::ALL.iter().map(|it| it.extensions[0]), |it| it)
		}
	}
}

/// Writes whatever the problem lacks, and returns a line on that.
fn start(starter: &Starter, page: &Page, ending: &str) -> Result<String> {
	let start = place(starter, page, ending)?;
	let text = starter.text(&start)?;
	let is_new = !start.cases.exists();
	let mut count = write_missing(&start.cases.join("options"), &page.options())?;
	if starter.namesakes(&start).is_empty() {
		count += write_missing(&start.source, &text)?;
	}
	for (index, Sample { input, answer }) in page.samples.iter().enumerate() {
		let path = start.cases.join(format!("sample-{}.in", index + 1));
		let pair = [(path.with_extension("out"), answer), (path, input)];
		// If the user has changed one of the two, the other would no longer go with it.
		if pair.iter().all(|(path, text)| {
			!path.exists() || files::read(path).is_ok_and(|it| it == text.as_bytes())
		}) {
			for (path, text) in pair {
				count += write_missing(&path, text)?;
			}
		}
	}
	let cases = shown(&start.cases);
	let mut parts = vec![match (count, page.samples.len()) {
		(0, _) => format!("{cases} has all of it already"),
		(1, _) if !is_new => format!("added 1 file that {} lacked", start.name),
		_ if !is_new => format!("added {count} files that {} lacked", start.name),
		(_, 0) => format!("created {} and {cases}, with no samples", shown(&start.source)),
		(_, 1) => format!("created {} and {cases}, with 1 sample", shown(&start.source)),
		(_, samples) => {
			format!("created {} and {cases}, with {samples} samples", shown(&start.source))
		}
	}];
	if page.is_interactive {
		parts.push(format!(
			"it is interactive, so it needs an interactor in {}",
			shown(&start.cases.join("interact.*"))
		));
	}
	parts.extend(page.notes.iter().cloned());
	let judge = page.judge.map(|judge| format!(" ({})", judge.title)).unwrap_or_default();
	Ok(format!("{}{judge}: {}", page.title, parts.join("; ")))
}

/// Where an earlier click has put it; or else the first of `a`, `a-2`, `a-3` and so on that is free.
fn place(starter: &Starter, page: &Page, ending: &str) -> Result<Start> {
	let stem = page.name();
	let mut start = starter.place(&stem, ending)?;
	let all = start.cases.with_file_name("");
	let is_its = |name: &String| {
		let is_numbered =
			name.strip_prefix(&stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
		is_numbered
			&& files::read_text(&all.join(name).join("options")).is_ok_and(|it| page.has_saved(&it))
	};
	if let Some(name) = files::names_in(&all).find(is_its) {
		return starter.place(&name, ending);
	}
	let is_in_use = |start: &Start| {
		let failures = all.with_file_name("failures").join(&start.name);
		let has_files =
			[&start.cases, &failures].iter().any(|path| path.symlink_metadata().is_ok());
		let is_confusing = CONFUSING.split(' ').any(|name| name == start.name)
			|| problems::find(&start.name).is_some();
		has_files || is_confusing || starter.is_taken(start) || !starter.namesakes(start).is_empty()
	};
	let mut number = 1;
	while is_in_use(&start) {
		number += 1;
		start = starter.place(&format!("{stem}-{number}"), ending)?;
	}
	Ok(start)
}

/// Returns how many files it has written.
fn write_missing(path: &Path, text: &str) -> Result<usize> {
	if path.symlink_metadata().is_ok() {
		return Ok(0);
	}
	files::write(path, text).map(|()| 1)
}

//! `judge listen`

use super::cli::{Args, Command, Outcome};
use super::receiving::Receiver;
use super::start::{Starter, AS};
use crate::build::language::{self, Language};
use crate::starting::page::Page;
use crate::system::flags::{opt, Opt};
use crate::system::{choose, http::Server, leftovers, os, terminal, Result};
use std::time::Duration;

const LANGUAGE: Opt = opt("--language", "ENDING", "rs, cpp, c or py (default rs, and cpp for UVa)");
const PORT: Opt = opt("--port", "N", "default: the first free one of the extension's");

pub const COMMAND: Command = Command {
	name: "listen",
	summary: "Start each problem that you click on in the browser, until Ctrl-C",
	max_words: 0,
	options: &[&[AS, LANGUAGE, PORT]],
	details:
		"Needs the browser extension Competitive Companion. Each problem gets a source, as from\n\
		`judge new`, and a folder with its samples, its limits and its judge. Nothing of yours is\n\
		ever replaced. A problem gets a name such as 118a, and for the other commands a bare letter\n\
		means that letter in the latest contest.",
	run,
	..Command::PLAIN
};

/// The extension posts each problem to all of these ports.
const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];

fn run(args: &Args) -> Result<Outcome> {
	let ending = args.flags.text(&LANGUAGE).map(|word| ending(&word.to_lowercase())).transpose()?;
	let mut receiver = Receiver::new(Starter::of(args)?, ending);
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
		let report = page.and_then(|page| receiver.receive(&page));
		match &report {
			Ok(line) => say!("{line}"),
			Err(reason) => terminal::warn(&format!(
				"a message from the browser was not saved, because {reason}"
			)),
		}
		post.reply(report.is_ok());
	}
	Ok(Outcome::Passed)
}

/// The ending of a source in the language that the user has typed. A language may be called by its
/// name too.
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

//! The texts that are shown under a verdict: the input, the answer, and what the program printed.

use super::verdict::Verdict;
use crate::system::dialogue::Dialogue;
use crate::system::excerpt::{counted, Bound, Excerpt};
use crate::system::{run, Run};

const BRIEF_START: Bound = Bound { lines: 15, bytes: 600 };
const BRIEF_END: Bound = Bound { lines: 5, bytes: 1_000 };
const BRIEF_DIALOGUE_LINES: usize = 10;
/// A text that is shown in full has a bound too, so that a max test does not flood the terminal.
const FULL: Bound = Bound { lines: 200, bytes: 16_000 };

/// How much the user wants to see of a case.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Detail {
	/// The case is one of many, so a failure shows a few lines of each text.
	#[default]
	Brief,
	/// The case was given by its path, which may be that of a large piped input.
	FullUnlessAccepted,
	/// The case was asked for by its name.
	Full,
}

#[derive(Default)]
pub struct Exhibits {
	pub lines: Vec<String>,
	pub is_in_full: bool,
	/// Whether anything has been left out, so that the report should say how to see it.
	pub is_cut: bool,
}

impl Exhibits {
	pub fn new(detail: Detail, verdict: Verdict) -> Exhibits {
		let is_in_full = match detail {
			Detail::Brief => false,
			Detail::FullUnlessAccepted => verdict != Verdict::Accepted,
			Detail::Full => true,
		};
		Exhibits { is_in_full, ..Exhibits::default() }
	}

	/// Adds the start of a text, under its title.
	pub fn add_text(&mut self, title: &str, text: &[u8]) {
		if text.is_empty() {
			self.lines.push(format!("{title}: empty"));
			return;
		}
		let excerpt = Excerpt::of_start(text, self.bound(BRIEF_START));
		self.lines.push(format!("{title}:"));
		self.lines.extend(excerpt.lines.iter().map(|line| format!("  {line}")));
		if excerpt.omitted > 0 {
			self.lines.push(format!("  ... and {}", counted(excerpt.omitted, "more")));
		}
		self.is_cut |= excerpt.is_cut();
	}

	/// Adds the end of stdout, for a program that did not get to finish.
	pub fn add_stdout(&mut self, run: &Run) {
		self.add_end("stdout", Excerpt::of_end(&run.stdout, self.bound(BRIEF_END)));
	}

	pub fn add_stderr(&mut self, label: &str, run: &Run) {
		self.add_end(label, run.end_of_stderr(self.bound(BRIEF_END)));
	}

	/// A verdict quotes only a helper's last words, so a full report adds all that it has said.
	pub fn add_helper(&mut self, role: &str, run: &Run) {
		if !run.end_of_stderr(run::LAST_WORDS).is_cut() {
			return;
		}
		if self.is_in_full {
			self.add_stderr(&format!("{role}'s stderr"), run);
		} else {
			self.is_cut = true;
		}
	}

	pub fn add_dialogue(&mut self, dialogue: &Dialogue) {
		let transcript = &dialogue.transcript;
		let most = if self.is_in_full { FULL.lines } else { BRIEF_DIALOGUE_LINES };
		let (earlier, last) = transcript.split_at(transcript.len().saturating_sub(most));
		let omitted = dialogue.earlier_lines + earlier.len();
		if omitted > 0 {
			self.lines.push(format!("... {} of the dialogue", counted(omitted, "earlier")));
		} else if last.is_empty() {
			self.lines.push("neither side said anything".into());
		}
		self.lines.extend(last.iter().map(|line| line.text.clone()));
		self.is_cut |= omitted > 0 || last.iter().any(|line| line.is_cut);
	}

	fn add_end(&mut self, label: &str, end: Excerpt) {
		self.lines.extend(run::labelled(label, &end));
		self.is_cut |= end.is_cut();
	}

	fn bound(&self, brief: Bound) -> Bound {
		if self.is_in_full {
			FULL
		} else {
			brief
		}
	}
}

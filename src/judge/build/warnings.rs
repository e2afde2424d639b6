//! Picks the warnings that point to bugs out of what a compiler has said.
//!
//! No warning is switched on or off in the Rust compiler, so that a source's own `deny` means what
//! it does on a judge.

use super::messages::Message;
use crate::system::terminal;

const LINTS: &str =
	"unused_must_use unused_assignments unused_comparisons unconditional_recursion \
	unreachable_patterns path_statements invalid_nan_comparisons irrefutable_let_patterns \
	dropping_references dropping_copy_types forgetting_references forgetting_copy_types \
	undropped_manually_drops noop_method_call";
/// The signs of a likely bug. One of them is in the first line of such a warning from gcc or clang.
#[rustfmt::skip]
const SIGNS: [&str; 26] = [
	"-Wreturn-type", "uninitialized]", "-Wformat=", "-Wformat]", "-Wformat-extra-args", "-Wunused-value",
	"-Wunused-comparison", "nodiscard", "-Warray-bounds", "-Waggressive-loop", "overflow]", "-Wshift",
	"by-zero]", "assignment used as", "assignment as a condition", "around comparison", "comparisons like",
	"-Wsequence-point", "-Wunsequenced", "-Wempty-body", "-Wimplicit-function", "-Wreturn-local-addr",
	"-Winfinite-recursion", "-Wtype-limits", "-Wsizeof", "-Wtautological",
];
const SHOWN: usize = 5;

/// A line for each warning that points to a bug, with its place in front.
pub fn likely_bugs(messages: &[Message], text: &str) -> Vec<String> {
	let mut found = Vec::new();
	for message in messages.iter().filter(|it| LINTS.split(' ').any(|lint| lint == it.code)) {
		let place = message.spans.first().map(|span| span.outermost());
		found.extend(place.map(|place| format!("{place}: warning: {}", message.text)));
	}
	// What lies in /usr is a library's own business.
	let warnings = text.lines().filter(|line| is_warning(line) && !line.starts_with("/usr/"));
	found
		.extend(warnings.filter(|it| SIGNS.iter().any(|sign| it.contains(sign))).map(String::from));
	found.dedup();
	found
}

/// Prints the first few of these lines. `command` gives one that shows them all.
pub fn show(warnings: &str, command: impl Fn() -> String) {
	warnings.lines().take(SHOWN).for_each(terminal::warn);
	let rest = warnings.lines().skip(SHOWN).count();
	if rest > 0 {
		terminal::warn(&format!("... and {rest} more warnings; to see them: {}", command()));
	}
}

/// The lines of gcc or clang, without those of its warnings.
pub fn left_out_of(said: &str) -> String {
	let mut is_in_warning = false;
	let mut lines: Vec<&str> = Vec::new();
	for line in said.lines() {
		if is_warning(line) {
			is_in_warning = true;
			// gcc names the function first.
			lines.truncate(
				lines.iter().rposition(|it| !it.contains(": In ")).map_or(0, |at| at + 1),
			);
		} else if ["error: ", ": In ", "undefined"].iter().any(|it| line.contains(it)) {
			is_in_warning = false;
		}
		if !is_in_warning {
			lines.push(line);
		}
	}
	lines.join("\n")
}

fn is_warning(line: &str) -> bool {
	// A line that quotes the source has a bar in its margin.
	let (before, _) = line.split_once("warning: ").unwrap_or(("|", ""));
	before.ends_with(": ") && !before.contains('|')
}

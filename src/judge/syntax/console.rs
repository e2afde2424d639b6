//! Whether a text starts from a template, and where it may go past the template's console.

use super::outline::{Item, Outline};
use super::{Code, Text};

/// The two items that each of our templates has at its root.
pub struct Template<'a> {
	/// The macro that takes the place of std's.
	pub print: &'a Item<'a>,
	pub console: &'a Item<'a>,
}

/// The parts of std that a token may name.
#[derive(Clone, Copy, PartialEq)]
pub enum StdUse {
	/// `stdin` or `stdout`
	Handle,
	/// `print!` or `println!`
	Macro,
	Exit,
	Thread,
}

impl<'a> Template<'a> {
	pub fn of(outline: &'a Outline) -> Option<Template<'a>> {
		let print = outline.at_root("macro_rules", "print")?;
		if !outline.code.words[print.tokens.clone()].contains(&"console") {
			return None;
		}
		Some(Template { print, console: outline.at_root("mod", "console")? })
	}
}

/// Whether a library names any part of std that a template's console may clash with.
pub fn is_named_in(library: &Text) -> bool {
	!std_uses(&Code::of(library), None).is_empty()
}

/// The uses of std outside the console of `template`, each with its token. Below the template's
/// macros, a `println!` is std's only by its path.
pub fn std_uses(code: &Code, template: Option<&Template>) -> Vec<(usize, StdUse)> {
	let mut uses = Vec::new();
	for at in code.indices().filter(|at| template.is_none_or(|it| !it.console.tokens.contains(at)))
	{
		let is_shadowed = template.is_some_and(|it| at > it.print.keyword_at);
		let is_in_path = code.before(at.saturating_sub(1)) == "std" || code.word(at + 1) == "as";
		let found = match code.words[at] {
			"stdin" | "stdout" => StdUse::Handle,
			"print" | "println" if is_in_path || (code.is_call(at) && !is_shadowed) => {
				StdUse::Macro
			}
			"exit" if code.before(at.saturating_sub(1)) != "console" => StdUse::Exit,
			"spawn" => StdUse::Thread,
			_ => continue,
		};
		uses.push((at, found));
	}
	uses
}

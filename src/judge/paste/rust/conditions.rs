//! What `cfg` says that is known before the judge compiles: features, and that it runs no tests.

use crate::syntax::{outline::Item, Code, Edit, Outline, Text};
use std::ops::Range;

/// Each `name` and each `name = "value"` within a `cfg`.
pub fn options(code: &Code) -> Vec<Range<usize>> {
	let mut options = Vec::new();
	for start in code.indices().filter(|&at| matches!(code.words[at], "cfg" | "cfg_attr")) {
		let opening = if code.word(start + 1) == "!" { start + 2 } else { start + 1 };
		let mut pending = Vec::from_iter(code.arguments(opening).into_iter().take(1));
		while let Some(part) = pending.pop() {
			if code.word(part.start + 1) == "(" {
				pending.extend(code.arguments(part.start + 1));
			} else {
				options.push(part);
			}
		}
	}
	options
}

/// The edit that settles an option. One that cargo sets becomes `all()`, which holds. A feature
/// that is off becomes `any()`, which does not. A judge sets no feature, so in the source such a
/// one may stay as it is.
pub fn settled(code: &Code, option: Range<usize>, cfgs: &[String]) -> Option<Edit> {
	if cfgs.contains(&code.words[option.clone()].concat()) {
		return Some(code.replace(option, "all()"));
	} else if code.words[option.start] == "feature" && code.is_library(option.start) {
		return Some(code.replace(option, "any()"));
	}
	None
}

/// The text with its features settled, other than those in an exported macro, which go by the crate
/// that calls it.
pub fn with_features(text: &Text, cfgs: &[String]) -> Text {
	let outline = Outline::of(text);
	let mut options = options(&outline.code);
	options.retain(|option| outline.exported_round(option.start).is_none());
	text.edited(options.into_iter().filter_map(|it| settled(&outline.code, it, cfgs)).collect())
}

/// The text without a library's tests, and whatever else in it no judge would compile.
pub fn without_tests(text: &Text) -> Text {
	let outline = Outline::of(text);
	text.edited(switched_off(&outline).filter_map(|item| outline.leave_out(item)).collect())
}

/// The items that no judge would compile, for a text whose features are settled.
pub fn switched_off<'a>(outline: &'a Outline) -> impl Iterator<Item = &'a Item<'a>> {
	let is_off = |item: &&Item| {
		let mut attributes = item.attributes.iter();
		attributes.any(|&start| allows(&outline.code, start) == Some(false))
			&& outline.exported_round(item.head).is_none_or(|it| it.tokens == item.tokens)
	};
	outline.items.iter().filter(is_off).filter_map(|item| match item.keyword {
		// An inner attribute switches off all of its module.
		"#" => Some(&outline.items[outline.modules[item.module].item?]),
		_ => Some(item),
	})
}

/// Whether the attribute that has this first token lets its item be compiled. `None` if that depends
/// on the judge.
pub fn allows(code: &Code, start: usize) -> Option<bool> {
	match code.words[start.min(code.words.len())..] {
		["test" | "bench", "]", ..] => Some(false),
		["cfg", "(", ..] => holds(code, start + 2..code.after(start + 1) - 1),
		_ => Some(true),
	}
}

fn holds(code: &Code, condition: Range<usize>) -> Option<bool> {
	let parts = || code.arguments(condition.start + 1).into_iter().map(|part| holds(code, part));
	let decided_by = |value: bool| {
		let parts: Vec<Option<bool>> = parts().collect();
		if parts.contains(&Some(value)) {
			Some(value)
		} else if parts.contains(&None) {
			None
		} else {
			Some(!value)
		}
	};
	match code.word(condition.start) {
		"test" | "doc" | "doctest" | "feature" => Some(false),
		"all" => decided_by(false),
		"any" => decided_by(true),
		"not" => Some(!parts().next()??),
		_ => None,
	}
}

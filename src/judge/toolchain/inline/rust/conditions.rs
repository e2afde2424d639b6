//! What `cfg` says that is known before the judge compiles: features, and that it runs no tests.

use super::super::Text;
use super::code::Code;
use super::outline::Outline;
use std::ops::Range;

/// With each `feature = "name"` as `all()`, which holds, or `any()`, which does not. An exported
/// macro is expanded in the caller's crate, and so goes by the features of the source's package.
pub fn with_features(text: &Text, own: &[String], of_source: &[String]) -> Text {
	let outline = Outline::of(text);
	let code = &outline.code;
	let exported = Vec::from_iter(outline.exported_macros());
	let mut edits = Vec::new();
	for start in (0..code.words.len()).filter(|&at| matches!(code.words[at], "cfg" | "cfg_attr")) {
		let is_in_macro = exported.iter().any(|it| (it.keyword_at..it.tokens.end).contains(&start));
		let features = if is_in_macro { of_source } else { own };
		let opening = if code.word(start + 1) == "!" { start + 2 } else { start + 1 };
		for index in opening..code.after(opening) {
			if !code.words[index..].starts_with(&["feature", "="]) {
				continue;
			}
			// A judge sets no feature, so in the source one that is off may stay as it is.
			match code.string(index + 2) {
				Some(name) if features.contains(&name) => {
					edits.push(code.replace(index..index + 3, "all()"))
				}
				Some(_) if code.is_library(index) => {
					edits.push(code.replace(index..index + 3, "any()"))
				}
				_ => {}
			}
		}
	}
	text.edited(edits)
}

/// Without a library's tests, and whatever else in it no judge would compile.
pub fn without_tests(text: &Text) -> Text {
	let outline = Outline::of(text);
	let code = &outline.code;
	let mut edits = Vec::new();
	for item in &outline.items {
		let is_off = |&start: &usize| match code.words[start.min(code.words.len())..] {
			["test" | "bench", "]", ..] => true,
			["cfg", "(", ..] => holds(code, start + 2..code.after(start + 1) - 1) == Some(false),
			_ => false,
		};
		if !item.attributes.iter().any(is_off) {
			continue;
		} else if item.keyword != "#" {
			edits.extend(outline.leave_out(item));
		} else if let Some(module) = outline.modules[item.module].item {
			// An inner attribute switches off all of its module.
			edits.extend(outline.leave_out(&outline.items[module]));
		}
	}
	text.edited(edits)
}

/// `None` if that depends on the judge.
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
		"test" | "doc" | "doctest" => Some(false),
		"all" => decided_by(false),
		"any" => decided_by(true),
		"not" => Some(!parts().next()??),
		_ => None,
	}
}

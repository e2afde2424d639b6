//! What no pasted file can have. Only code that rustc compiles counts.

use super::units::{self, Unit, Units};
use crate::build::crates::Origin;
use crate::build::{supply, OneFile};
use crate::syntax::{Code, Outline};
use crate::system::Result;

/// The first crate that the file needs, and that can be neither pasted nor left to the judge.
pub fn needed_crate(paste: &OneFile, units: &Units) -> Result<Option<String>> {
	let mut blocked = Vec::from_iter(units.blocked());
	if !blocked.is_empty() {
		let report = paste.check(&["--force-warn=unused_crate_dependencies".into()])?;
		for message in report.messages.iter().filter(|it| it.code == "unused_crate_dependencies") {
			blocked.retain(|unit| message.names().next() != Some(&unit.name));
		}
	}
	let Some(&unit) = blocked.first() else { return Ok(None) };
	let named = |unit: &Unit| format!("{} v{}", unit.about.package, unit.about.version);
	let obstacle = units::obstacle(unit.about).unwrap_or_default();
	let own = users_dependency(unit, units);
	let cause = if own.index == unit.index {
		format!("the crate {} {obstacle}", named(unit))
	} else {
		format!("the crate {} uses {}, which {obstacle}", named(own), named(unit))
	};
	let name = &own.about.package;
	let judge = paste.source.judge;
	let advice = match supply::other_version(judge, own.about) {
		Some(difference) => difference,
		None if judge.is_named() => format!("if {} has it, give --judge-has {name}", judge.title),
		None => format!("if the online judge has it, give --for or --judge-has {name}"),
	};
	Ok(Some(format!("{cause}, so it cannot be put into one file; {advice}")))
}

/// The crate to name to the user, on the way from the source to `unit`. That is the first that the
/// user has downloaded, or else the first that the package depends on.
fn users_dependency<'a>(unit: &'a Unit, units: &'a Units) -> &'a Unit<'a> {
	let mut way =
		Vec::from_iter(std::iter::successors(Some(unit), |it| units.crates.get(&it.user?)));
	way.retain(|it| it.about.origin != Origin::SamePackage);
	let downloaded = way.iter().rfind(|it| it.about.origin != Origin::Folder);
	downloaded.or(way.last()).unwrap_or(&unit)
}

/// The first macro whose value depends on how cargo builds the program.
pub fn lost_from_cargo(paste: &OneFile, units: &Units) -> Result<Option<String>> {
	let code = Code::of(&paste.text);
	let Some(linkage) = &paste.source.linkage else { return Ok(None) };
	let is_lost = |&at: &usize| match code.words[at] {
		"module_path" => units.pasted().count() > 1 || units.source.about.is_target,
		"env" | "option_env" => {
			code.string(at + 3).is_some_and(|name| name.starts_with("CARGO") || linkage.sets(&name))
		}
		_ => false,
	};
	let suspects = Vec::from_iter(code.indices().filter(|&at| code.is_call(at)).filter(is_lost));
	if suspects.is_empty() {
		return Ok(None);
	}
	// Each becomes an error, which rustc gives only if it gets to expand that call.
	let as_error =
		|&at: &usize| code.replace(at..code.after(at + 2), format!("compile_error!(\"{at}\")"));
	let report =
		paste.with_text(paste.text.edited(suspects.iter().map(as_error).collect())).check(&[])?;
	let is_compiled = |at: &&usize| report.messages.iter().any(|it| it.text == at.to_string());
	Ok(suspects.iter().find(is_compiled).map(|&at| {
		format!(
			"{}: {}! has another value in one file than under cargo",
			code.origin(at),
			code.words[at]
		)
	}))
}

/// The first name that had to become a raw one, such as `r#gen`, in a call of a macro that may turn
/// it into text.
pub fn renamed_in_text(paste: &OneFile) -> Option<String> {
	let outline = Outline::of(&paste.text);
	let code = &outline.code;
	let macros = outline.macros_leading_to(["stringify"].into());
	let calls = code.indices().filter(|&at| code.is_call(at) && macros.contains(code.words[at]));
	let is_renamed = |&at: &usize| {
		let origin = paste.text.origin(code.tokens[at].start);
		code.words[at].starts_with("r#") && origin.is_some_and(|it| !it.after.starts_with(b"r#"))
	};
	let at = calls.flat_map(|call| call + 2..code.after(call + 2)).find(is_renamed)?;
	Some(format!(
		"{}: in edition {} this name must be written {}, and stringify! may print it so",
		code.origin(at),
		paste.source.edition,
		code.words[at]
	))
}

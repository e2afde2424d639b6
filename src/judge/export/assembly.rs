//! Cuts rustc's assembly down to what runs, in a dialect that an old GNU assembler knows.

use crate::system::Result;
use std::collections::{HashMap, HashSet};

/// Directives that lay out data. Every assembler has them.
const DATA: [&str; 9] =
	[".ascii", ".asciz", ".byte", ".short", ".long", ".quad", ".zero", ".p2align", ".set"];
/// Directives that only debuggers, unwinders and other object files read.
const BOOKKEEPING: &str =
	".cfi_ .loc .file .type .size .globl .hidden .weak .ident .addrsig .prefalign .protected";

/// The statements of `assembly`, with short names for all of its own symbols but `entry`.
pub fn reduce(assembly: &str, entry: &str) -> Result<Vec<String>> {
	let statements = essential_statements(assembly)?;
	let defined: HashSet<&str> = statements.iter().flat_map(|it| defined_symbol(it)).collect();
	let uses = statements.iter().filter(|statement| !statement.ends_with(':'));
	let mut names: HashMap<&str, String> = HashMap::from([(entry, entry.to_string())]);
	for symbol in uses.flat_map(|it| pieces(it)).filter(|piece| defined.contains(piece)) {
		let name = format!("L{:x}", names.len());
		names.entry(symbol).or_insert(name);
	}
	let is_needed = |it: &&String| it.strip_suffix(':').is_none_or(|name| names.contains_key(name));
	let short = |piece: &str| names.get(piece).cloned().unwrap_or(piece.into());
	let rename = |statement: &String| pieces(statement).into_iter().map(short).collect();
	Ok(statements.iter().filter(is_needed).map(rename).collect())
}

/// Instructions, labels and data, gathered into plain sections.
fn essential_statements(assembly: &str) -> Result<Vec<String>> {
	let mut statements = Vec::new();
	let mut section = Some(".text");
	let mut last_written = None;
	for line in assembly.lines().map(str::trim).filter(|it| it.starts_with(|c| c != '#')) {
		let (head, operands) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
		let is_directive =
			head.starts_with('.') && !head.ends_with(':') && !operands.starts_with('=');
		if let ".section" | ".text" | ".data" | ".bss" = head {
			let name = if head == ".section" { operands.trim_start_matches('"') } else { head };
			section = plain_section(name);
			continue;
		}
		let statement = match (head, operands.strip_prefix('=')) {
			// An alias, for functions that came out the same, belongs to no section.
			(_, Some(target)) => format!(".set {head},{}", target.trim()),
			(".set", _) => format!(".set {}", operands.replace(' ', "")),
			_ if section.is_none() || (head == ".p2align" && section == Some(".text")) => continue,
			// Some versions of core come with clean-up code for a panic, which here never unwinds.
			_ if operands.contains("_Unwind_Resume") => "ud2".into(),
			(".ascii" | ".asciz", _) => format!("{head} {operands}"),
			_ if is_directive && BOOKKEEPING.split(' ').any(|it| head.starts_with(it)) => continue,
			_ if is_directive && !DATA.contains(&head) => {
				return Err(format!("the export does not know the assembler directive {head}"));
			}
			_ => format!("{head} {}", operands.trim().replace(", ", ",").replace('\t', " "))
				.trim_end()
				.to_string(),
		};
		if section.is_some() && section != last_written {
			statements.extend(section.map(String::from));
			last_written = section;
		}
		statements.push(statement);
	}
	// The C compiler goes on where we leave off.
	statements.push(".text".into());
	Ok(statements)
}

/// The directive for a section, or `None` if the section is not needed at run time.
fn plain_section(name: &str) -> Option<&'static str> {
	let plain =
		[(".text", ".text"), (".rodata", ".section .rodata"), (".data", ".data"), (".bss", ".bss")];
	if name.contains("rust_eh_personality") {
		return None;
	}
	let (_, directive) = plain.into_iter().find(|(start, _)| name.starts_with(start))?;
	Some(directive)
}

fn defined_symbol(statement: &str) -> Option<&str> {
	statement.strip_suffix(':').or_else(|| statement.strip_prefix(".set ")?.split(',').next())
}

/// Splits a statement so that each symbol is a piece of its own. Strings stay whole.
fn pieces(statement: &str) -> Vec<&str> {
	if statement.starts_with(".asci") {
		return vec![statement];
	}
	let is_in_symbol = |each: char| each.is_ascii_alphanumeric() || "_.$".contains(each);
	let mut pieces = Vec::new();
	let mut rest = statement;
	while !rest.is_empty() {
		// A leading `$` marks an immediate, and is no part of the symbol.
		let symbol = rest.find(|each| !is_in_symbol(each)).unwrap_or(rest.len());
		let length = if rest.starts_with('$') { 0 } else { symbol };
		let (piece, after) =
			rest.split_at(length.max(rest.chars().next().map_or(1, char::len_utf8)));
		pieces.push(piece);
		rest = after;
	}
	pieces
}

#[cfg(test)]
#[path = "../../../tests/unit/assembly.rs"]
mod tests;

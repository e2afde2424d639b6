//! Other forms of a submission's text.

/// What a header says of a `fast` module that the program can do without.
const PERMISSION: &str = "`fast`, may be deleted";

/// The source without its module `fast`, the statements that call it with their comments, and the
/// header's line about it. A source that has no such module is its own short form.
pub fn short(source: &str) -> String {
	let mut lines: Vec<&str> = source.split_inclusive('\n').collect();
	let is_opening = |line: &&str| matches!(line.trim_end(), "mod fast {" | "pub mod fast {");
	let Some(mut start) = lines.iter().position(is_opening) else { return source.to_string() };
	let length = lines[start..].iter().position(|line| line.trim_end() == "}");
	let end = length.map_or(lines.len(), |length| start + length + 1);
	let is_preamble =
		|line: &str| line.starts_with("//") || line.starts_with("#[") || line.trim().is_empty();
	while start > 0 && is_preamble(lines[start - 1]) {
		start -= 1;
	}
	lines.drain(start..end);
	let mut kept: Vec<&str> = Vec::new();
	for line in lines.into_iter().filter(|line| !line.contains(PERMISSION)) {
		if !line.trim_start().starts_with("fast::") {
			kept.push(line);
			continue;
		}
		// The comment above a call goes with it.
		while kept.last().is_some_and(|above| above.trim_start().starts_with("//")) {
			kept.pop();
		}
	}
	kept.concat()
}

pub fn has_optional_fast(source: &str) -> bool {
	source.contains(PERMISSION)
}

/// A source as other processors see it, if it has a plain path for them.
pub fn plain(source: &str) -> Option<String> {
	if !has_optional_fast(source) && !source.contains(r#"not(target_arch = "x86_64")"#) {
		return None;
	}
	Some(source.replace(r#"target_arch = "x86_64""#, r#"target_arch = "m68k""#))
}

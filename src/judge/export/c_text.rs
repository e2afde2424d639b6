//! Writes assembly as C source. The preprocessor joins neighbouring strings, so macros for the
//! commonest words cut the size by two fifths, and the assembler never sees them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

const LINE_LENGTH: usize = 120;
/// The letters for the names of macros. L, R, U and u are missing, since they would prefix a string
/// that follows them.
const LETTERS: &str = "abcdefghijklmnopqrstvwxyzABCDEFGHIJKMNOPQSTVWXYZ";

/// The macros, and the `__asm__` that uses them.
pub fn top_level_asm(statements: &[String]) -> String {
	let words: Vec<String> = statements.iter().flat_map(|statement| words_of(statement)).collect();
	let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
	for word in &words {
		*counts.entry(word).or_default() += 1;
	}
	let mut common: Vec<(&str, usize)> = counts.into_iter().collect();
	// A use costs some four bytes, and a definition the word and 14 more.
	common.retain(|&(word, count)| count * word.len().saturating_sub(4) > word.len() + 14);
	common.sort_by_key(|&(_, count)| Reverse(count));

	let mut text = String::new();
	let mut macros: HashMap<&str, String> = HashMap::new();
	for ((word, _), name) in common.into_iter().zip(macro_names()) {
		text += &format!("#define {name} \"{word}\"\n");
		macros.insert(word, name);
	}
	text += "__asm__(\n";
	let mut line = String::new();
	for word in &words {
		match macros.get(&**word) {
			Some(name) if line.is_empty() || line.ends_with('"') => line += name,
			Some(name) => line += &format!(" {name}"),
			None if line.ends_with('"') => line.insert_str(line.len() - 1, word),
			None => line += &format!("\"{word}\""),
		}
		if line.len() >= LINE_LENGTH {
			text += &std::mem::take(&mut line);
			text.push('\n');
		}
	}
	text + &line + ");\n"
}

/// A statement and its separator, cut after each part, and escaped for a C string.
fn words_of(statement: &str) -> Vec<String> {
	if statement.starts_with('.') {
		// Under -ansi, two question marks could start a trigraph.
		let escaped = statement.replace('\\', "\\\\").replace('"', "\\\"").replace('?', "\\?");
		return (escaped + "\\n").split_inclusive(' ').map(String::from).collect();
	}
	let ended =
		if statement.ends_with(':') { statement.to_string() } else { format!("{statement};") };
	ended.split_inclusive([' ', ',', '(']).map(String::from).collect()
}

/// Names for macros, the shortest first. A capital starts the longer ones, so that none is a
/// keyword.
fn macro_names() -> impl Iterator<Item = String> {
	let capitals = LETTERS.chars().filter(char::is_ascii_uppercase);
	let pairs =
		capitals.flat_map(|first| LETTERS.chars().map(move |second| format!("{first}{second}")));
	LETTERS.chars().map(String::from).chain(pairs)
}

#[cfg(test)]
#[path = "../../../tests/unit/c_text.rs"]
mod tests;

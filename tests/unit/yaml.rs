use super::*;

fn flags(text: &str) -> Result<Option<String>> {
	Ok(Yaml::of(text)?.words("flags")?.map(|words| words.join("|")))
}

#[test]
fn words_are_read_however_they_are_written() {
	for text in [
		"flags: a 1e-6",
		"name: x\nflags : 'a 1e-6'\nother: y",
		"\"flags\": \"a 1e-6\"",
		"flags: >-\n  a\n  1e-6\nother: y",
		"flags: |\n  a 1e-6",
		"flags:\n  a 1e-6",
		"flags: [a, \"1e-6\"]",
		"flags: [\n  a,\n  '1e-6',\n]",
		"flags:\n- a\n- '1e-6'\nother: y",
		"  flags:\n    - a\n    - 1e-6",
		"{\"name\": {\"flags\": \"b, c\"}, \"flags\": [\"a\", \"1e-6\"]}",
		"name:\n  flags: b\nflags: a 1e-6",
	] {
		assert_eq!(flags(text), Ok(Some("a|1e-6".into())), "{text}");
	}
	assert_eq!(flags("flags: ['a, b', c]"), Ok(Some("a, b|c".into())));
}

#[test]
fn nothing_is_told_apart_from_an_empty_list() {
	for text in ["", "flags:", "flags: null", "flags: ~", "flags_too: a", "name:\n  flags: a"] {
		assert_eq!(flags(text), Ok(None), "{text}");
	}
	for text in ["flags: []", "flags: ''"] {
		assert_eq!(flags(text), Ok(Some(String::new())), "{text}");
	}
}

#[test]
fn what_cannot_be_read_is_an_error() {
	for text in ["flags: *shared", "<<: *base", "flags:\n  name: x", "flags: [a", "flags: 'a"] {
		assert!(flags(text).is_err(), "{text}");
	}
}

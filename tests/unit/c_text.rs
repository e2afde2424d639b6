use super::*;

#[test]
fn common_words_become_macros_and_strings_are_escaped() {
	let mut statements = vec!["pushq %rbx".to_string(); 11];
	statements.extend(["L1:".into(), r#".ascii "??/\n""#.into()]);
	let body = r#"a"%rbx;""#.repeat(10) + r#"a"%rbx;L1:.ascii \"\?\?/\\n\"\n""#;
	assert_eq!(top_level_asm(&statements), format!("#define a \"pushq \"\n__asm__(\n{body});\n"));
}

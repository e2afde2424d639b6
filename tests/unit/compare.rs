use super::Verdict::*;
use super::*;

#[test]
fn how_the_answer_was_saved_never_matters() {
	let answers: [&[u8]; 7] = [
		b"1\r\n2\r\n",
		b"1\r2\r",
		b"\xEF\xBB\xBF1\n2\n",
		b"1\n2",
		b"1\r\n2\r\n\x1A",
		b"\xFF\xFE1\0\r\0\n\x002\0\r\0\n\0",
		b"\xFE\xFF\x001\0\n\x002\0\n",
	];
	for answer in answers {
		assert_eq!(compare(answer, b"1\n2\n").0, Accepted, "{answer:?}");
	}
}

#[test]
fn whitespace_in_the_output_matters() {
	for output in ["\n1\n2\n", "1 2\n", "1 \n2\n", "1\n2", "1\n2\n\n"] {
		assert_eq!(compare(b"1\n2\n", output.as_bytes()).0, PresentationError, "{output:?}");
	}
	for output in ["", "12\n", "1\n", "1\n2\n3\n", "\u{FEFF}1\n2\n"] {
		assert_eq!(compare(b"1\n2\n", output.as_bytes()).0, WrongAnswer, "{output:?}");
	}
}

#[test]
fn a_difference_shows_invisible_characters() {
	let shown = first_difference(b"a\nb c\n", b"a\nb\tc \r\n");
	assert_eq!(shown, [r#"line 2: expected "b c\n""#, r#"        found    "b\tc \r\n""#]);
	assert!(first_difference(b"a\nb\n", b"a\n")[1].ends_with("the end of the output"));
}

#[test]
fn a_difference_far_along_a_line_is_in_the_excerpt() {
	let line = |middle: &str| format!("{0}{middle}{0}", "x".repeat(500)).into_bytes();
	let shown = first_difference(&line("A"), &line("B"));
	assert!(shown[0].contains("xAx") && shown[1].contains("xBx") && shown[1].len() < 120);
}

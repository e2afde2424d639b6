use super::Verdict::*;
use super::*;

fn compare(answer: &[u8], output: &[u8]) -> Judgement {
	Comparison::default().compare(answer, output)
}

fn first_difference(answer: &[u8], output: &[u8]) -> Vec<String> {
	compare(answer, output).explanation[..2].to_vec()
}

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
		assert_eq!(compare(answer, b"1\n2\n").verdict, Accepted, "{answer:?}");
	}
}

#[test]
fn whitespace_in_the_output_matters() {
	for output in ["\n1\n2\n", "1 2\n", "1 \n2\n", "1\n2", "1\n2\n\n"] {
		assert_eq!(compare(b"1\n2\n", output.as_bytes()).verdict, PresentationError, "{output:?}");
	}
	for output in ["", "12\n", "1\n", "1\n2\n3\n", "\u{FEFF}1\n2\n"] {
		assert_eq!(compare(b"1\n2\n", output.as_bytes()).verdict, WrongAnswer, "{output:?}");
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

#[test]
fn a_program_s_crlf_is_judged_alike_whatever_the_answer_has() {
	for answer in ["1\r\n2\r\n", "1\n2\n"] {
		let expected = if cfg!(windows) { Accepted } else { PresentationError };
		assert_eq!(compare(answer.as_bytes(), b"1\r\n2\r\n").verdict, expected);
	}
}

#[test]
fn only_newlines_may_follow_an_answer_that_was_trimmed() {
	assert_eq!(compare(b"1\n2", b"1\n2\n\n").verdict, Accepted);
	for output in ["1\n23", "1\n2\njunk\n", "1\n2 3"] {
		assert_eq!(compare(b"1\n2", output.as_bytes()).verdict, WrongAnswer, "{output:?}");
	}
}

#[test]
fn an_answer_need_not_be_utf_8() {
	assert_eq!(compare(b"caf\xe9\r\n", b"caf\xe9\n").verdict, Accepted);
	assert_eq!(compare(b"caf\xe9\r\n", b"caf\xe8\n").verdict, WrongAnswer);
	assert_eq!(compare(b"caf\xe9\n", "caf\u{FFFD}\n".as_bytes()).verdict, WrongAnswer);
	for output in ["1\u{A0}2\n", "1 2\n"] {
		assert_eq!(compare("1\u{A0}2\r\n".as_bytes(), output.as_bytes()).verdict, Accepted);
	}
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
	for (answer, output, verdict) in [
		("1.414214 \n", "1.4142136\n", Accepted),
		("0 x", "-0.000001\nx", Accepted),
		("0.3", "0.300001", Accepted),
		("1000000", "1000000.9", Accepted),
		("1000000", "1000001.1", WrongAnswer),
		("0", "0.0000011", WrongAnswer),
		("1", "nan", WrongAnswer),
		("inf", "1e999", WrongAnswer),
		("1 yes", "1 YES", WrongAnswer),
		("1 2", "1", WrongAnswer),
		("1", "1 2", WrongAnswer),
	] {
		let found =
			Comparison::tolerance(1e-6).compare(answer.as_bytes(), output.as_bytes()).verdict;
		assert_eq!(found, verdict, "{answer} {output}");
	}
	let Judgement { verdict, explanation: shown, .. } =
		Comparison::tokens().compare(b"1 \n2.0 \n", b"1\n\n2\n");
	assert_eq!(verdict, WrongAnswer);
	assert_eq!(shown[..2], [r#"line 2: expected "2.0 \n""#, r#"        found    "2\n""#]);
}

#[test]
fn a_tolerance_is_suggested_only_for_the_last_digits_of_real_numbers() {
	let hint = |answer: &str, output: &str| {
		compare(answer.as_bytes(), output.as_bytes()).explanation.get(2).cloned()
	};
	assert!(hint("x 0.333333", "x 0.3333333333").unwrap().ends_with("try --tolerance 1e-6"));
	assert!(hint("2.0", "2").unwrap().ends_with("1e-9"));
	for (answer, output) in
		[("1000000", "1000001"), ("0.5", "0.7"), ("x 0.50", "y 0.5"), ("0.50", "0.5 1")]
	{
		assert_eq!(hint(answer, output), None, "{answer} {output}");
	}
}

#[test]
fn letter_case_is_ignored_on_request_and_else_named() {
	for comparison in [Comparison::default(), Comparison::tokens(), Comparison::tolerance(0.1)] {
		let names_the_flag = |output: &[u8]| {
			let judgement = comparison.compare(b"Yes 1\n", output);
			assert_eq!(judgement.verdict, WrongAnswer);
			judgement.explanation.concat().contains("--ignore-case")
		};
		assert!(names_the_flag(b"YES 1\n") && !names_the_flag(b"YES 2\n"));
		let lenient = Comparison { ignores_case: true, ..comparison };
		assert_eq!(lenient.compare(b"Yes 1\n", b"YES 1\n").verdict, Accepted);
		assert_eq!(lenient.compare(b"Yes 1\n", b"NO 1\n").verdict, WrongAnswer);
	}
	let exact = Comparison { ignores_case: true, ..Comparison::default() };
	assert_eq!(exact.compare(b"Yes 1\n", b"YES  1\n").verdict, PresentationError);
}

#[test]
fn kept_spacing_holds_for_every_blank() {
	let kept = Comparison { spacing: Spacing::Kept, ..Comparison::tolerance(0.1) };
	assert_eq!(kept.compare(b"1 2\n", b"1.01 2\n").verdict, Accepted);
	for (answer, output) in [("1\n", "1"), ("1", "1\n"), ("1\n", "\n1"), ("1 2\n", "1\t2\n")] {
		assert_eq!(kept.compare(answer.as_bytes(), output.as_bytes()).verdict, WrongAnswer);
	}
}

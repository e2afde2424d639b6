//! The C file for UVa.

use crate::checkout::Checkout;
use crate::common::*;
use crate::export::build;
use std::fs;

const FILE: &str = "src/uva/egocentrics.c";

#[test]
fn it_is_clean_ansi_c_that_passes_the_cases_and_survives_stress() {
	if !has_tool("cc") {
		return;
	}
	let folder = scratch("uva");
	for built in build(&read(FILE), &folder, &["-pedantic", "-Wall", "-Wextra"]) {
		let mut cases = files_in(&std::path::Path::new(ROOT).join("testdata/egocentrics"));
		// UVa's inputs are plain ASCII, though a user's saved ones need not be.
		let is_plain = |bytes: Vec<u8>| bytes.is_ascii() && !bytes.contains(&0);
		cases.retain(|file| text(file).ends_with(".in") && fs::read(file).is_ok_and(is_plain));
		let cases: Vec<&str> = cases.iter().map(|file| text(file)).collect();
		judge(&[&["test", "egocentrics"], &cases[..], &["--", text(&built)]].concat()).says(0, &[]);
		let stress =
			["stress", "egocentrics", "--runs", "70", "--seed", "1", "--save", text(&folder)];
		let kinds = [
			"--kind",
			"random,ties,maximum,zeros,mirrored,mixed,signed,digits",
			"--",
			text(&built),
		];
		judge(&[&stress[..], &kinds].concat()).says(0, &["70 of 70"]);

		let answer_to = |input: String| run(command_at(&built).write_stdin(input));
		let (input, output) = sample("egocentrics");
		// Each of the sample's bytes in turn is the last of a full buffer.
		for padding in (1 << 16) - input.len()..1 << 16 {
			assert_eq!(answer_to(" ".repeat(padding) + input.trim_end()).clean(), output);
		}
		assert_eq!(answer_to(format!("\u{FEFF}{}", input.replace('\n', "\r\n"))).clean(), output);
		for five in ["+5", "0000000005", "+000000000000000000005"] {
			let city = format!(
				"1\n3\n5 0 {five}\n-5 1 {}\n1 2 3\n",
				five.replace('+', "").replacen("", "-", 1)
			);
			assert_eq!(answer_to(city.clone()), answer("egocentrics", city));
		}
		let padded = |digits: usize| answer_to(format!("1 1 {}", "0".repeat(digits))).code;
		assert_eq!([padded(64), padded(65)], [Some(0), Some(1)]);
		answer_to("100000000".into()).complains(1, &["expected a size"]);
		answer_to("100000001".into()).complains(1, &["the number of cases"]);
		let empty_cities = answer_to(format!("20000\n{}", "0\n".repeat(20_000))).clean();
		assert!(empty_cities == "H\nV\nD\nA\n".repeat(20_000));
		for bad in [
			"1 +-1",
			"1 + 1",
			"1 04294967297",
			"2001",
			"-1 5",
			"4294967297",
			"2 1 2 3",
			"1 x",
			"1 1000001",
			"1 -",
			"1 1-1",
		] {
			assert_eq!(
				answer_to(format!("2\n0\n{bad}")).complains(1, &["expected"]),
				"H\nV\nD\nA\n"
			);
		}
		let largest = answer_to(format!("1 2000 {}", "1 ".repeat(2000 * 2000))).clean();
		assert!(
			largest.starts_with("H\nV\nD\n0 1999\n1 1998\n") && largest.lines().count() == 4004
		);
	}
}

#[test]
fn make_copy_checks_and_copies_it() {
	if !has_tool("cc") {
		return;
	}
	let (checkout, (input, output)) = (Checkout::new("uva copy"), sample("egocentrics"));
	for folder in ["src/uva", "testdata/egocentrics"] {
		fs::create_dir(checkout.0.join(folder)).unwrap();
	}
	fs::write(checkout.0.join("testdata/egocentrics/1.in"), utf16(&input, u16::to_le_bytes))
		.unwrap();
	checkout.write("testdata/egocentrics/1.out", &output);
	checkout.write("testdata/egocentrics/options", "--time-limit 100");
	checkout.write(FILE, &read(FILE).replace("'H'", "'h'"));
	checkout.make(&["copy", "P=egocentrics", "AS=c"]).says(2, &["not copied"]);
	checkout.write(FILE, &format!("// ANSI C has no such comments.\n{}", read(FILE)));
	checkout.make(&["copy", "P=egocentrics", "AS=c"]).says(2, &["does not compile"]);
	checkout.write(FILE, &read(FILE));
	checkout.make(&["copy", "P=egocentrics", "AS=c"]).says(0, &["src/uva/egocentrics.c is on the"]);
	assert_eq!(checkout.read("clipboard"), Some(read(FILE)));
}

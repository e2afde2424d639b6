//! A user's own problems, from `make new` to the clipboard.

use crate::checkout::Checkout;
use crate::common::*;
use crate::folder::Folder;
use std::fs;
use std::path::Path;

/// Solves `tests/own_problems/NAME` with a bug that the sample misses, then without.
fn solve_from_make_new(name: &str, [right, wrong]: [&str; 2]) -> Checkout {
	let (checkout, source) = (Checkout::new(name), format!("src/bin/{name}.rs"));
	checkout.make(&["new", &format!("P={name}")]).clean();
	let cases = checkout.0.join("testdata").join(name);
	for file in files_in(&Path::new(ROOT).join("tests/own_problems").join(name)) {
		fs::copy(&file, cases.join(file.file_name().unwrap())).unwrap();
	}
	checkout.be_patient(name);
	let solve = fs::read_to_string(cases.join("solve.rs.txt")).unwrap();
	checkout.write(&source, &with_solve(&checkout.read(&source).unwrap(), &solve));
	checkout.edit(&source, right, wrong);
	checkout.judge(&["test", name]).says(0, &["1 of 1 accepted"]);
	let stress = ["stress", name, "--seed", "1", "--runs", "20"];
	let report = checkout.judge(&stress).says(1, &["WA ", "smallest failing input"]).stdout;
	let replay: Vec<&str> =
		report.split("replay with: judge ").nth(1).unwrap().split_whitespace().collect();
	checkout.judge(&replay).says(1, &["0 of 1 accepted"]);

	checkout.edit(&source, wrong, right);
	checkout.judge(&replay).says(0, &["1 of 1 accepted"]);
	checkout.judge(&stress).says(0, &["20 of 20"]);
	checkout.make(&["copy", &format!("P={name}")]).says(0, &["on the clipboard"]);
	checkout
}

#[test]
fn words_and_a_grid() {
	solve_from_make_new("grid", ["grid.iter()", "grid.iter().take(2)"]);
}

#[test]
fn input_until_the_end_of_the_file() {
	solve_from_make_new("lines", ["line().len()", "line().trim().len()"]);
}

#[test]
fn a_real_valued_answer() {
	solve_from_make_new("mean", ["value * value", "value * value.abs()"]);
}

#[test]
fn a_deep_search_with_several_right_answers() {
	let checkout = solve_from_make_new("tree", ["child)).max()", "child)).min()"]);
	let path: String = (0..1_000_000).map(|parent| format!("{parent}\n")).collect();
	// Run directly, without the stack that the judge gives.
	run(command_at("rustc".as_ref())
		.args(["-Copt-level=1", "src/bin/tree.rs"])
		.current_dir(&checkout.0))
	.clean();
	let built = &checkout.0.join("tree");
	assert_eq!(
		run(command_at(built).write_stdin(format!("1000001\n{path}"))).clean(),
		"1000000 1000000\n"
	);
}

/// The templates have never needed anything of the judge, so one stands for all the earlier ones.
#[test]
fn a_problem_from_an_earlier_template_still_builds_and_passes() {
	let source = read("tests/earlier_template.rs.txt");
	let files = [("sum.rs", &*source), ("test/1.in", "1 2 3 4"), ("test/1.out", "7 ")];
	let folder = Folder::with("earlier template", &files);
	folder.write("testdata/sum/options", "--tokens\n--memory-limit 256\n# --files in,out");
	folder.add_clipboard();
	folder.judge("copy sum").says(0, &["1 of 1 accepted"]).clean();
}

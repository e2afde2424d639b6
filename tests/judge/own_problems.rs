//! A user's own problems, from `make new` to the clipboard.

use crate::checkout::Checkout;
use crate::common::*;
use crate::folder::Folder;
use std::fs;
use std::path::Path;

/// A new problem's source, with another `solve`.
pub fn with_solve(template: &str, solve: &str) -> String {
	let (start, end) =
		(template.find("/// `input` has").unwrap(), template.find("fn main").unwrap());
	format!("{}{solve}\n{}", &template[..start], &template[end..])
}

/// Solves `tests/own_problems/NAME` in a new checkout, and returns that.
fn solved_from_make_new(name: &str) -> Checkout {
	let (checkout, source) = (Checkout::new(name), format!("src/bin/{name}.rs"));
	checkout.make(&["new", &format!("P={name}")]).clean();
	let cases = checkout.0.join("testdata").join(name);
	for file in files_in(&Path::new(ROOT).join("tests/own_problems").join(name)) {
		fs::copy(&file, cases.join(file.file_name().unwrap())).unwrap();
	}
	checkout.be_patient(name);
	let solve = fs::read_to_string(cases.join("solve.rs.txt")).unwrap();
	checkout.write(&source, &with_solve(&checkout.read(&source).unwrap(), &solve));
	checkout.judge(&["stress", name, "--seed", "1", "--runs", "20"]).says(0, &["20 of 20"]);
	checkout.make(&["copy", &format!("P={name}")]).says(0, &["on the clipboard"]);
	checkout
}

#[test]
fn the_worked_examples_pass_and_survive_stress() {
	for name in ["grid", "lines", "mean"] {
		solved_from_make_new(name);
	}
}

#[test]
fn stress_finds_a_bug_that_the_sample_misses() {
	let checkout = solved_from_make_new("tree");
	let (source, right, wrong) = ("src/bin/tree.rs", "child)).max()", "child)).min()");
	checkout.edit(source, right, wrong);
	checkout.judge(&["test", "tree"]).says(0, &["1 of 1 accepted"]);
	let stress = ["stress", "tree", "--seed", "1", "--runs", "20"];
	let report = checkout.judge(&stress).says(1, &["WA ", "smallest failing input"]).stdout;
	let replay: Vec<&str> =
		report.split("replay with: judge ").nth(1).unwrap().split_whitespace().collect();
	checkout.judge(&replay).says(1, &["0 of 1 accepted"]);
	checkout.edit(source, wrong, right);
	checkout.judge(&replay).says(0, &["1 of 1 accepted"]);
}

#[test]
fn a_deep_search_has_enough_stack_without_the_judge() {
	let solve = read("tests/own_problems/tree/solve.rs.txt");
	let folder = folder_with("deep", &[("tree.rs", &with_solve(&read(TEMPLATE), &solve))]);
	let path: String = (0..1_000_000).map(|parent| format!("{parent}\n")).collect();
	run(command_at("rustc".as_ref()).args(["-Copt-level=1", "tree.rs"]).current_dir(&folder))
		.clean();
	let built = &folder.join("tree");
	assert_eq!(
		run(command_at(built).write_stdin(format!("1000001\n{path}"))).clean(),
		"1000000 1000000\n"
	);
}

#[test]
fn a_problem_from_the_second_release_still_builds_passes_and_exports() {
	let checkout = Checkout::new("second release");
	fs::create_dir(checkout.0.join("testdata/sum")).unwrap();
	checkout.write("src/bin/sum.rs", &read("tests/released/second_template.rs.txt"));
	checkout.write("testdata/sum/sample.in", "2\n3\n1 2 3\n2\n10 -4\n");
	checkout.write("testdata/sum/sample.out", "6\n6\n");
	checkout.write("testdata/sum/options", "# --tokens\n--time-limit 100\n");
	checkout.judge(&["test", "sum"]).says(0, &["1 of 1 accepted"]);
	if can_run_exports() {
		checkout.make(&["copy", "P=sum", "AS=c"]).says(0, &["1 of 1 accepted", "bin/sum.c"]);
	}
}

#[test]
fn a_problem_from_the_third_release_still_builds_passes_and_exports() {
	let source = read("tests/released/third_template.rs.txt");
	let files = [("sum.rs", &*source), ("test/1.in", "1 2 3 4"), ("test/1.out", "7 ")];
	let folder = Folder::with("third release", &files);
	folder.write("testdata/sum/options", "--tokens\n--memory-limit 256\n# --files in,out");
	folder.add_clipboard();
	folder.judge("test sum").says(0, &["1 of 1 accepted"]);
	if can_run_exports() {
		folder.judge("copy sum --as c").says(0, &["1 of 1 accepted", "bin/sum.c"]);
	}
}

#[test]
fn a_problem_from_the_first_release_still_builds_passes_and_exports() {
	let checkout = Checkout::new("released");
	fs::create_dir(checkout.0.join("testdata/sum")).unwrap();
	checkout.write("src/bin/sum.rs", &read("tests/released/sum.rs.txt"));
	// Formatting straight into the output must go on exporting too.
	checkout.edit(
		"src/bin/sum.rs",
		"		stream::each_case(input",
		"		let _ = write!(output, \"{:.0}\", \"\");\n		stream::each_case(input",
	);
	checkout.write("testdata/sum/sample.in", "2\n3\n1 2 3\n2\n10 -4\n");
	checkout.write("testdata/sum/sample.out", "6\n6\n");
	checkout.be_patient("sum");
	checkout.judge(&["test", "sum"]).says(0, &["1 of 1 accepted"]);
	if can_run_exports() {
		checkout.make(&["copy", "P=sum", "AS=c"]).says(0, &["1 of 1 accepted", "bin/sum.c"]);
	}
}

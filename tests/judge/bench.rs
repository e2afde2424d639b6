//! `judge bench`: what it checks and reports, never how fast anything is.

use crate::common::*;

#[test]
fn the_programs_agree_and_each_gets_a_row() {
	let report = judge(&["bench", "--workload", "sample", "--runs", "1"]).clean();
	for row in
		["\n  ours ", "\n  plain ", "\n  short ", "\n  idiomatic ", "\n  read only ", " sample: "]
	{
		assert_eq!(report.matches(row).count(), 2, "{report}");
	}
	assert_eq!(report.matches("\n  C++ ").count(), if has_tool("c++") { 2 } else { 0 });
	// A wrong program is not timed.
	let report =
		judge(&["bench", "egocentrics", "--workload", "sample", "--runs", "1", "--", "cat"]);
	report.says(1, &["yours      disagrees with ours"]);
	judge(&["bench", "--workload", "huge"]).complains(2, &["tenfold"]);
}

#[test]
fn both_templates_are_timed_running_and_compiling() {
	let report = judge(&["bench", "template", "--workload", "xor-small", "--runs", "1"]).clean();
	let compiling = judge(&["bench", "template", "--workload", "compile", "--runs", "1"]).clean();
	for row in ["\n  ours ", "\n  println ", "\n  simple ", "\n  idiomatic "] {
		assert!(report.contains(row) && compiling.contains(row), "{report}{compiling}");
	}
	assert!(report.contains("template xor-small: ") && !compiling.contains("C++"));
}

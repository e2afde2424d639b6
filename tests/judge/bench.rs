//! `judge bench`: what it checks and reports, never how fast anything is.
#![cfg(unix)]

mod common;

use common::*;

#[test]
fn the_programs_agree_and_each_gets_a_row() {
	let report = judge(&["bench", "--workload", "crlf", "--runs", "1"]).clean();
	for row in ["\n  ours ", "\n  idiomatic ", "\n  read only ", " crlf: "] {
		assert_eq!(report.matches(row).count(), 2, "{report}");
	}
}

#[test]
fn a_wrong_program_is_not_timed() {
	let report =
		judge(&["bench", "egocentrics", "--workload", "sample", "--runs", "1", "--", "cat"]);
	report.says(1, &["yours      disagrees with ours"]);
	judge(&["bench", "--workload", "huge"]).complains(2, &["tenfold"]);
}

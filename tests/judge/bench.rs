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

#[test]
fn each_round_has_its_own_order_and_a_missing_or_slow_program_is_left_out() {
	let folder = crate::folder::Folder::with("bench rounds", &[]);
	// Each program that it makes notes the name of its source when it runs.
	let compiler = r#"for word; do case $word in *.rs | *.c) name=${word##*/};; esac; output=$word; done
		printf '#!/bin/sh\necho "%s" >>order\n' "$name" >"$output"; chmod +x "$output""#;
	folder.script("compiler", compiler);
	let mut bench =
		folder.command("bench egocentrics --workload sample --runs 4 --time-limit 1 -- sleep 1000");
	let ran = run(bench.env("RUSTC", "./compiler").env("CC", "./compiler").env("CXX", "./missing"));
	ran.says(1, &["C++ is left out", "\n  UVa C ", "yours      ran out of time"]);
	let order = folder.read("order").unwrap();
	let lines = Vec::from_iter(order.lines());
	// The first round only checks the answers.
	let rounds = Vec::from_iter(lines.chunks(6).skip(1));
	assert!(rounds.len() == 4 && rounds.windows(2).all(|pair| pair[0] != pair[1]), "{order}");
}

use super::*;

/// The judge's row in the table of Rust, and its row in the table of C and C++.
fn rows(judge: &OnlineJudge) -> [String; 2] {
	let or_unknown = |text: String| if text.is_empty() { "?".into() } else { text };
	let names = |known: Option<&[&str]>| match known {
		None => "?".into(),
		Some([]) => "none".into(),
		Some(names) => format!("`{}`", names.join("`, `")),
	};
	let editions = Vec::from_iter(judge.editions.iter().map(Edition::to_string)).join(" or ");
	let crates = judge.crates.split_whitespace().count();
	let mut of_rust = [
		judge.rustc.unwrap_or("?").into(),
		or_unknown(editions),
		names(judge.defines_in_rust),
		if crates == 0 { "?".into() } else { crates.to_string() },
	];
	if !judge.takes_rust {
		of_rust = ["no Rust", "-", "-", "-"].map(String::from);
	}
	let limit = judge.limit.map_or("?".into(), |limit| match limit / 1_000_000 {
		0 => format!("{},{:03}", limit / 1000, limit % 1000),
		millions => format!("{millions},{:03},{:03}", limit / 1000 % 1000, limit % 1000),
	});
	let name = judge.name;
	let host = judge.hosts.first().unwrap_or(&"-");
	let years =
		Vec::from_iter(judge.cpp_standards.iter().map(|standard| standard.year.to_string()));
	let standards = or_unknown(years.join(", "));
	let stack = if judge.is_stack_unlimited { "unlimited" } else { "?" };
	[
		format!("| `{name}` | {host} | {limit} | {} |", of_rust.join(" | ")),
		format!("| `{name}` | {} | {standards} | {stack} |", names(judge.defines_in_c)),
	]
}

#[test]
fn the_table_in_the_docs_is_the_one_in_the_code() {
	let docs = include_str!("../../docs/online-judges.md");
	let is_row = |line: &&str| line.starts_with("| `") && !line.starts_with("| `--for`");
	let mut expected = Vec::from_iter(ALL.iter().map(|judge| rows(judge)[0].clone()));
	let second = ALL.iter().map(|judge| rows(judge)[1].clone());
	expected.extend(second.filter(|row| !row.ends_with("` | ? | ? | ? |")));
	assert_eq!(Vec::from_iter(docs.lines().filter(is_row)), expected);
}

#[test]
fn a_judge_is_known_by_its_host_and_by_no_look_alike() {
	for (host, name) in [
		("codeforces.com", Some("codeforces")),
		("open.kattis.com", Some("kattis")),
		("notcodeforces.com", None),
		("codeforces.com.example", None),
	] {
		assert_eq!(at_host(host).map(|judge| judge.name), name);
	}
}

#[test]
fn a_line_end_counts_as_two_bytes_however_it_was_saved() {
	assert_eq!([sent_size(b"a\nb\nc"), sent_size(b"a\r\nb\r\nc")], [7, 7]);
}

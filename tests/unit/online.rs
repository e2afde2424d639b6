use super::*;

fn row(judge: &OnlineJudge) -> String {
	let or_unknown = |known: Option<String>| known.unwrap_or("?".into());
	let yes_or_no =
		|known: Option<bool>| or_unknown(known.map(|it| if it { "yes" } else { "no" }.into()));
	let editions = Vec::from_iter(judge.editions.iter().map(Edition::to_string)).join(" or ");
	let mut of_rust = [
		or_unknown(judge.rustc.map(String::from)),
		or_unknown(Some(editions).filter(|it| !it.is_empty())),
		yes_or_no(judge.defines_in_rust),
		or_unknown(
			Some(judge.crates.split_whitespace().count())
				.filter(|&it| it > 0)
				.map(|it| it.to_string()),
		),
	];
	if !judge.takes_rust {
		of_rust = ["no Rust", "-", "-", "-"].map(String::from);
	}
	let limit = judge.limit.map(|limit| match limit / 1_000_000 {
		0 => format!("{},{:03}", limit / 1000, limit % 1000),
		millions => format!("{millions},{:03},{:03}", limit / 1000 % 1000, limit % 1000),
	});
	let host = judge.hosts.first().unwrap_or(&"-");
	let (name, in_c) = (judge.name, yes_or_no(judge.defines_in_c));
	format!("| `{name}` | {host} | {} | {} | {in_c} |", or_unknown(limit), of_rust.join(" | "))
}

#[test]
fn the_table_in_the_docs_is_the_one_in_the_code() {
	let docs = include_str!("../../docs/online-judges.md");
	let table = docs.lines().skip_while(|line| !line.starts_with("| `--for`")).skip(2);
	let rows = Vec::from_iter(table.take_while(|line| line.starts_with('|')));
	assert_eq!(rows, Vec::from_iter(ALL.iter().map(row)));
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

//! Each limit, by the value that the judge says it chose, so that no test waits for a clock.

use crate::common::*;
use crate::folder::Folder;

fn limits(folder: &Folder, words: &str) -> String {
	let ran = run(folder.command("").args(words.split(' ')).args(["--", "true"]));
	let parts = ran.chosen.trim_end().split(", ");
	Vec::from_iter(parts.skip_while(|part| !part.ends_with(" s"))).join(", ")
}

#[test]
fn a_flag_beats_the_options_which_beat_the_default() {
	let folder = Folder::with("limits", &[("testdata/a/1.in", ""), ("testdata/a/1.out", "")]);
	assert_eq!(limits(&folder, "test a"), "3 s");
	folder.write("testdata/a/options", "--time-limit 7.5 # slow\r\n--memory-limit=64");
	for (words, chosen) in [
		("test a", "7.5 s, 64.0 MB"),
		("stress a --gen true --brute true --runs 1", "7.5 s, 64.0 MB"),
		("test a --time-limit 9 --memory-limit 99", "9 s, 99.0 MB"),
		("test a --debug", "7.5 s"),
		("test a --debug --memory-limit 99", "7.5 s, 99.0 MB"),
	] {
		assert_eq!(limits(&folder, words), chosen, "{words}");
	}
	folder.write("testdata/a/options", "--checker true");
	folder.judge("test a -- true").complains(2, &["testdata/a/options", "--checker"]);
}

#[test]
fn a_kattis_package_s_limits_are_read() {
	const INI: &str = "domjudge-problem.ini";
	let rows: &[(&[(&str, &str)], &str)] = &[
		(&[("problem.yaml", "name: x")], "3 s, 2048.0 MB"),
		(&[("problem.yaml", "limits:\n  memory: 64\n  time_limit: 1.5")], "1.5 s, 64.0 MB"),
		(&[("problem.yaml", "limits: {time_limit: 2, memory: 9}")], "2 s, 9.0 MB"),
		(&[("problem.yaml", ""), (".timelimit", "4.5\r\n")], "4.5 s, 2048.0 MB"),
		(&[("problem.yaml", "limits:\n time_limit: 2"), (".timelimit", "4")], "2 s, 2048.0 MB"),
		(&[("problem.yaml", ""), (INI, "name = 'x'\ntimelimit='1'")], "1 s, 2048.0 MB"),
		(&[(INI, "; timelimit = 9\r\ntimelimit = \"2.5\" ; seconds\r\n")], "2.5 s, 2048.0 MB"),
		(&[(INI, "timelimit=7"), (".timelimit", "4")], "4 s, 2048.0 MB"),
	];
	for (files, chosen) in rows {
		let folder = Folder::with("kattis limits read", files);
		folder.write("data/secret/1.in", "");
		assert_eq!(limits(&folder, "test ."), *chosen, "{files:?}");
	}
}

#[test]
fn the_limits_of_polygon_and_library_checker_are_read() {
	let folder = Folder::with("other limits", &[]);
	folder.write("p/problem.xml", &crate::packages::polygon_xml(""));
	folder.script("p/check.py", "true");
	assert_eq!(limits(&folder, "test p"), "2.5 s, 256.0 MB");
	folder.write("l/info.toml", "title = 'x'\ntimelimit = 5.0 # seconds");
	folder.judge("test l -- true").complains(2, &["not generated"]);
	folder.write("l/in/1.in", "");
	assert_eq!(limits(&folder, "test l --tokens"), "5 s, 1024.0 MB");
}

#[test]
fn a_helper_has_a_limit_of_its_own() {
	let folder = Folder::with("helper time", &[("1.in", ""), ("1.out", "")]);
	folder.script("check.sh", "sleep 1000");
	let ran = folder.judge("test . --time-limit 0.1 -- true");
	assert!(ran.stdout.contains("checker ran out of time") || ran.stdout.starts_with("TLE"));
	folder.script("gen.sh", "sleep 0.3");
	let ran = folder.judge("stress --gen gen.sh --brute true --runs 1 --time-limit 0.25 -- true");
	assert!(!ran.stderr.contains("generator"), "{ran:#?}");
}

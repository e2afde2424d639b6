//! `judge listen`, over a real socket.

use crate::common::*;
use crate::listener::{message, Listener};
use std::io::Write;
use std::net::{TcpListener, TcpStream};

const CONTEST: &str = "https://codeforces.com/contest/1/problem";

#[test]
fn a_click_starts_a_problem_that_is_ready_to_test_and_copy() {
	let listener = Listener::start("one click", "--port 0 --as simple");
	let line = listener.post(&message("A. String Task", &format!("{CONTEST}/A"), ""));
	assert_eq!(line, "A. String Task (Codeforces): created 1a.rs and testdata/1a, with 1 sample");
	let folder = &listener.folder;
	let template = read(SIMPLE_TEMPLATE).replace("{{NAME}}", "1a");
	assert_eq!(
		folder.read("1a.rs"),
		Some(format!("// A. String Task\n// {CONTEST}/A\n{template}"))
	);
	assert_eq!(listener.names_in("testdata/1a"), "options sample-1.in sample-1.out");
	let flags = "--tokens\n--time-limit 60.5\n--memory-limit 256\n--for codeforces\n";
	assert_eq!(
		folder.read("testdata/1a/options"),
		Some(format!("# {CONTEST}/A\n# A. String Task\n{flags}"))
	);
	folder.add_clipboard();
	folder.judge("copy a").says(0, &["1 of 1", "on Codeforces"]);

	let more = r#", "tests": [{"input": " é\ud83d\ude00\r\n\n", "output": ""}, {"input": "x", "output": "\ty "}],
		"input": {"type": "file", "fileName": "in.txt"}"#;
	listener.post(&message("B - Bytes", "https://example.org/b", more));
	for (file, text) in
		[("1.in", " \u{E9}\u{1F600}\r\n\n"), ("1.out", ""), ("2.in", "x"), ("2.out", "\ty ")]
	{
		assert_eq!(
			folder.read(&format!("testdata/example_b/sample-{file}")).as_deref(),
			Some(text)
		);
	}
	assert!(folder
		.read("testdata/example_b/options")
		.unwrap()
		.ends_with("256\n--files in.txt,-\n"));
	let line = listener.post(&message("C. Guess", CONTEST, r#", "interactive": true"#));
	assert!(line.contains("an interactor, testdata/1c/interact.*"), "{line}");
	assert!(listener
		.post(&message("D. None", CONTEST, r#", "tests": []"#))
		.ends_with("with no samples"));
	assert_eq!(
		[listener.names_in("testdata/1c"), listener.names_in("testdata/1d")],
		["options"; 2]
	);
	for letter in ["c", "d"] {
		folder.judge(&format!("copy {letter}")).says(0, &["ran on no case", "on the clipboard"]);
	}
}

#[test]
fn a_name_is_what_identifies_the_problem() {
	let listener = Listener::start("names", "--port 0 --language c++");
	for (title, address, name) in [
		("A. One", "https://codeforces.com/gym/100524/problem/A", "100524a"),
		("E1. Two", "https://codeforces.com/group/Mw/contest/21/problem/E1", "21e1"),
		("01. Three", "https://codeforces.com/contest/921/problem/01", "921_01"),
		("F - Four", "https://atcoder.jp/contests/arc070/tasks/arc070_d", "arc070_d"),
		("Problem E1: Ads", "https://open.kattis.com/contests/x9/problems/ads", "ads"),
		("A + B", "https://x.org/problem/aplusb/", "aplusb"),
		("A + B", "https://judge.yosupo.jp/problem/aplusb", "yosupo_aplusb"),
		("Five", "https://cses.fi/100524/task/A", "cses_100524a"),
		("A: Six", "https://x.org/cup/2019/final/problems/A", "final_a"),
		("A: Seven", "https://x.org/cup/2020/final/problems/A", "2020_final_a"),
		("B. Eight", "https://x.org/contest/77#problem/B", "77b"),
		("1027. Nine", "https://x.org/show.php?space=1&num=1027&locale=ru", "1027"),
		("C. Ten", "https://x.org/show.php?space=340&num=3", "340c"),
		("\u{6570}\u{5B57}", "https://x.org/show.php?pid=1004&cid=26", "1004_26"),
		("Solve", "https://x.org/challenges/Solve-Me/problem#top", "solve-me"),
		("The sum of many numbers", "https://x.org/", "the-sum-of-many-numbers"),
		("Another on that page", "https://x.org/", "another-on-that-page"),
		("\u{6570}", "", "problem"),
		("Life", "https://www.spoj.com/problems/TEST/", "spoj_test"),
	] {
		let line = listener.post(&message(title, address, ""));
		assert!(line.contains(&format!("created {name}.cpp and")), "{line}");
		assert!(
			listener.post(&message(title, address, "")).ends_with("all of it already"),
			"{name}"
		);
	}
}

#[test]
fn a_problem_is_one_problem_at_any_of_its_addresses() {
	let listener = Listener::start("addresses", "--port 0");
	let group = r#", "group": "Codeforces - Round 89""#;
	let line =
		listener.post(&message("A. Task", "https://mirror.example/contest/118/problem/A", group));
	assert!(line.contains("created 118a.rs"), "{line}");
	assert!(listener.folder.read("testdata/118a/options").unwrap().ends_with("--for codeforces\n"));
	for address in [
		"https://codeforces.com/contest/118/problem/A",
		"https://codeforces.com/problemset/problem/118/A?locale=ru",
		"https://codeforces.com/contest/118/problems?locale=en",
		"https://m1.codeforces.com/contest/118/problem/a",
		"http://codeforc.es/contest/118/problem/A",
	] {
		let line = listener.post(&message("A. In another language", address, ""));
		assert!(line.ends_with("testdata/118a has all of it already"), "{line}");
	}
}

#[test]
fn uva_gets_its_own_number_and_cpp_and_no_made_up_limit() {
	let address = "https://onlinejudge.org/index.php?option=onlinejudge&Itemid=8&page=show_problem&problem=36";
	for (flags, source) in [("", "100.cpp"), ("--language c", "100.c")] {
		let listener = Listener::start("uva", &format!("--port 0 {flags}"));
		let line = listener.post(&message("100 - The 3n + 1 problem", address, ""));
		assert!(line.contains(&format!("created {source} and testdata/100,")), "{line}");
		assert!(!listener.folder.read("testdata/100/options").unwrap().contains("--memory-limit"));
		let pdf =
			message("100 - The 3n + 1 problem", "https://onlinejudge.org/external/1/100.pdf", "");
		assert!(listener.post(&pdf).ends_with("already"));
	}
}

#[test]
fn a_second_click_replaces_nothing_and_says_what_differs() {
	let listener = Listener::start("no replacing", "--port 0 --language py");
	let folder = &listener.folder;
	let first = message("A. First", &format!("{CONTEST}/A"), "");
	folder.write("1a.rs", "mine");
	assert!(listener.post(&first).contains("created codeforces_1a.py"));
	assert!(listener.post(&first).ends_with("testdata/codeforces_1a has all of it already"));

	let saved = |file: &str| folder.read(&format!("testdata/codeforces_1a/{file}")).unwrap();
	let options = saved("options");
	folder.write("codeforces_1a.py", "mine");
	let changed = first.replace("60500", "1000").replace("3 4", "2 5");
	let longer = changed.replace("}],", r#"}, {"input": "2", "output": "2"}],"#);
	let line = listener.post(&longer);
	for piece in [
		"added 2 files that codeforces_1a lacked",
		"is 60.5 here: to take the page's, write --time-limit 1 in testdata/codeforces_1a/options",
		"sample 1 differs: to take the page's, delete testdata/codeforces_1a/sample-1.* and click",
	] {
		assert!(line.contains(piece), "{line}");
	}
	assert_eq!([saved("options"), saved("sample-1.in")], [options, "1\n2\n3 4\n".into()]);
	assert_eq!(folder.read("codeforces_1a.py").as_deref(), Some("mine"));
	assert!(listener.post(&first).contains("the page has no testdata/codeforces_1a/sample-2.in"));
	run(&mut folder.shell("rm testdata/codeforces_1a/sample-1.*")).clean();
	listener.post(&longer);
	assert_eq!(saved("sample-1.in"), "1\n2\n2 5\n");

	// The user's edits stay, and an edited input does not get the page's answer back.
	let options = saved("options") + "--ignore-case";
	folder.write("testdata/codeforces_1a/options", &options);
	folder.write("testdata/codeforces_1a/sample-1.in", "mine");
	run(&mut folder.shell("rm testdata/codeforces_1a/sample-1.out")).clean();
	listener.post(&longer);
	assert_eq!([saved("options"), saved("sample-1.in")], [options, "mine".into()]);
	let files = listener.names_in("testdata/codeforces_1a");
	assert_eq!(files, "options sample-1.in sample-2.in sample-2.out");
	assert_eq!(folder.read("1a.rs").as_deref(), Some("mine"));
}

#[test]
fn a_problem_with_files_passes_as_it_starts_in_each_language() {
	let input = r#", "input": {"type": "file", "fileName": "sum.in"}"#;
	let both = format!(r#"{input}, "output": {{"type": "file", "fileName": "sum.out"}}"#);
	// This input takes several reads, and its answer several writes.
	let (many, answers) = (format!("40000{}", " 1 7".repeat(40_000)), "7\n".repeat(40_000));
	for (flags, tool, files) in [
		("--as full", "rustc", &*both),
		("--as simple", "rustc", input),
		("--language cpp", "c++", &both),
		("--language c", "cc", &both),
		("--language py", "python3", &both),
	] {
		let listener = Listener::start("files", &format!("--port 0 {flags}"));
		// No language may take a part of this title for the end of a comment, or for an encoding.
		listener.post(&message(r"A. */ coding: none \\", CONTEST, files));
		let folder = &listener.folder;
		folder.write("testdata/1a/many.in", &many);
		folder.write("testdata/1a/many.out", &answers);
		folder.add_clipboard();
		if has_tool(tool) {
			let ran = folder.judge("copy a").says(0, &["2 of 2", "still the template's example"]);
			assert!(ran.chosen.contains("input from sum.in"), "{ran:#?}");
			assert!(folder.read("clipboard").unwrap().contains("It reads sum.in, and writes"));
		}
	}
	let listener = Listener::start("files and own template", "--port 0");
	listener.folder.write(".config/judge/template.rs", "fn main() {}");
	assert!(listener
		.post(&message("A. Sum", CONTEST, &both))
		.contains("starts from the usual template"));
	listener.folder.judge("test a").says(0, &["1 of 1"]);
}

#[test]
fn a_problem_whose_input_is_a_pattern_stays_on_stdin_and_stdout() {
	let listener = Listener::start("pattern", "--port 0");
	let files = r#", "input": {"type": "regex", "pattern": "x.*"}, "output": {"type": "file", "fileName": "x_output.txt"}"#;
	assert!(listener.post(&message("A: Frog", CONTEST, files)).ends_with("with 1 sample"));
	assert!(!listener.folder.read("testdata/1a/options").unwrap().contains("--files"));
}

#[test]
fn a_message_s_text_stays_text() {
	let listener = Listener::start("only text", "--port 0 --language c");
	let files = r#", "input": {"type": "file", "fileName": "../in"}, "timeLimit": "1 --ignore-case",
		"output": {"type": "file", "fileName": "out --ignore-case"}, "memoryLimit": 0"#;
	let line = listener.post(&message(
		r"../\u001b[2J\n--ignore-case",
		r"https://x.org/..\r--ignore-case\n/../..",
		files,
	));
	assert!(line.contains("created u-1b-2j-n-ignore-case.c") && !line.contains('\x1B'), "{line}");
	for note in ["input file has a name", "output file has a name", "time limit", "memory limit"] {
		assert_eq!(line.matches(note).count(), 1, "{note}: {line}");
	}
	let options = listener.folder.read("testdata/u-1b-2j-n-ignore-case/options").unwrap();
	assert!(
		options
			.split_terminator(['\n', '\r'])
			.filter(|line| !line.starts_with('#'))
			.eq(["--tokens"]),
		"{options}"
	);
}

#[test]
fn a_bad_message_gets_one_line_and_writes_nothing_and_holds_up_no_other() {
	let listener = Listener::start("bad messages", "--port 0");
	let _idle = listener.connect();
	let mut slow = listener.connect();
	slow.write_all(b"POST / HT").unwrap();
	let good = message("A. Good", CONTEST, "");
	let nested = |depth: usize| {
		message(
			"A. Deep",
			CONTEST,
			&format!(", \"x\": {}{}", "[".repeat(depth - 1), "]".repeat(depth - 1)),
		)
	};
	let samples = |count: usize| {
		message(
			"B. Many",
			CONTEST,
			&format!(r#", "tests": [{}]"#, vec![r#"{"input":"","output":""}"#; count].join(",")),
		)
	};
	let padded = |length: usize| good.clone() + &" ".repeat(length - good.len());
	for (line, reason) in [
		(listener.post_with("Origin: https://example.org\r\n", good.as_bytes()), "a web page"),
		(listener.post_with("ORIGIN: null\r\n", good.as_bytes()), "a web page"),
		(
			listener.post_with(&format!("X: {}\r\n", "x".repeat(64 << 10)), good.as_bytes()),
			"64 KiB",
		),
		(listener.post_with("", b"\"\xFF\""), "not in UTF-8"),
		(listener.send(b"GET / HTTP/1.1\r\n\r\n"), "not a POST"),
		(listener.send(b"POST / HTTP/1.1\r\n\r\n{}"), "how long"),
		(
			listener
				.send(format!("POST / HTTP/1.1\r\nContent-Length: 9999\r\n\r\n{good}").as_bytes()),
			"cut short",
		),
		(listener.post(&good[..good.len() - 1]), "cut short"),
		(listener.post("[]"), "does not describe a problem"),
		(
			listener.post(&good.replace("\"output\": \"7", "\"other\": \"7")),
			"lacks an input or an output",
		),
		(listener.post(&nested(33)), "more than 32 deep"),
		(listener.post(&samples(1001)), "more than 1000 samples"),
		(listener.post(&padded((16 << 20) + 1)), "16 MiB"),
	] {
		assert!(
			line.starts_with("judge: a message from the browser") && line.contains(reason),
			"{reason}: {line}"
		);
	}
	assert_eq!(listener.names_in(""), "");
	assert!(listener.post_with("", padded(16 << 20).as_bytes()).contains("created 1a.rs"));
	assert!(listener
		.post_with("Origin: moz-extension://1\r\n", nested(32).as_bytes())
		.contains("already"));
	assert!(listener.post(&samples(1000)).contains("1000 samples"));
}

#[test]
fn it_takes_a_free_port_of_the_extension_s_on_loopback_until_it_is_stopped() {
	const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
	// An editor may hold this one already.
	let _plug_in = TcpListener::bind(("127.0.0.1", PORTS[0]));
	let mut listener = Listener::start("ports", "");
	assert!(PORTS[1..].contains(&listener.port));
	// Linux answers at all of 127.0.0.0/8, if a listener takes every address.
	assert!(
		!cfg!(target_os = "linux") || TcpStream::connect(("127.0.0.2", listener.port)).is_err()
	);
	listener
		.folder
		.judge(&format!("listen --port {}", listener.port))
		.complains(2, &["cannot listen on port"]);
	listener.folder.judge("listen --language java").complains(2, &["rs, c, cpp, py"]);
	run(command_at("sh".as_ref()).args(["-c", &format!("kill {}", listener.child.id())])).clean();
	assert_eq!(listener.child.wait().unwrap().code(), Some(143));
}

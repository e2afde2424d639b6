//! `judge listen`, over a real socket.

use crate::common::*;
use crate::folder::Folder;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

const CONTEST: &str = "https://codeforces.com/contest/1/problem";

struct Listener {
	folder: Folder,
	child: Child,
	/// Its stdout and its stderr.
	lines: std::sync::mpsc::Receiver<String>,
	port: u16,
}

impl Listener {
	fn start(name: &str, flags: &str) -> Listener {
		let folder = Folder::with(name, &[]);
		let mut shell = Command::new("sh");
		shell.args(["-c", &format!("exec \"$0\" listen {flags} 2>&1")]).arg(executable("judge"));
		shell.current_dir(&folder.0).env("XDG_CONFIG_HOME", &folder.0).stdout(Stdio::piped());
		let mut child = shell.spawn().unwrap();
		let output = BufReader::new(child.stdout.take().unwrap());
		let (sender, lines) = std::sync::mpsc::channel();
		std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
		let mut listener = Listener { folder, child, lines, port: 0 };
		listener.port = listener.line().split(' ').nth(3).unwrap().parse().unwrap();
		listener
	}

	fn line(&self) -> String {
		self.lines.recv_timeout(PATIENCE).expect("the judge says nothing")
	}

	fn connect(&self) -> TcpStream {
		TcpStream::connect(("127.0.0.1", self.port)).unwrap()
	}

	/// Returns the line that the judge prints.
	fn send(&self, request: &[u8]) -> String {
		let mut stream = self.connect();
		// A refusal may come before all has been sent.
		let _ = stream.write_all(request).and_then(|()| stream.shutdown(Shutdown::Write));
		let _ = stream.read_to_end(&mut Vec::new());
		self.line()
	}

	fn post_with(&self, headers: &str, body: &[u8]) -> String {
		let head = format!("POST / HTTP/1.1\r\n{headers}content-length: {}\r\n\r\n", body.len());
		self.send(&[head.as_bytes(), body].concat())
	}

	fn post(&self, body: &str) -> String {
		self.post_with("Origin: chrome-extension://abc\r\n", body.as_bytes())
	}

	fn names_in(&self, folder: &str) -> String {
		let files = files_in(&self.folder.0.join(folder));
		Vec::from_iter(files.iter().map(|file| text(file.file_name().unwrap().as_ref()))).join(" ")
	}
}

impl Drop for Listener {
	fn drop(&mut self) {
		let _ = self.child.kill().and_then(|()| self.child.wait());
	}
}

/// `more` has further fields, which replace the usual ones.
fn message(name: &str, address: &str, more: &str) -> String {
	format!(
		r#"{{"name": "{name}", "url": "{address}", "timeLimit": 60500, "memoryLimit": 256,
		"tests": [{{"input": "1\n2\n3 4\n", "output": "7\n"}}], "input": {{"type": "stdin"}},
		"output": {{"type": "stdout"}}, "batch": {{"id": "x", "size": 2}} {more}}}"#
	)
}

#[test]
fn a_click_starts_a_problem_that_is_ready_to_test_and_copy() {
	let listener = Listener::start("one click", "--port 0 --as simple");
	let line = listener.post(&message("A. String Task", &format!("{CONTEST}/A"), ""));
	assert_eq!(line, "A. String Task (Codeforces): created a.rs and testdata/a, with 1 sample");
	let folder = &listener.folder;
	assert_eq!(folder.read("a.rs"), Some(read(SIMPLE_TEMPLATE).replace("{{NAME}}", "a")));
	assert_eq!(listener.names_in("testdata/a"), "options sample-1.in sample-1.out");
	let flags = "--tokens\n--time-limit 60.5\n--memory-limit 256\n--for codeforces\n";
	assert_eq!(
		folder.read("testdata/a/options"),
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
		assert_eq!(folder.read(&format!("testdata/b/sample-{file}")).as_deref(), Some(text));
	}
	assert!(folder.read("testdata/b/options").unwrap().ends_with("256\n--files in.txt,-\n"));
	let line = listener.post(&message("C. Guess", CONTEST, r#", "interactive": true"#));
	assert!(line.contains("needs an interactor in testdata/c/interact.*"), "{line}");
	assert!(listener
		.post(&message("D. None", CONTEST, r#", "tests": []"#))
		.ends_with("with no samples"));
	assert_eq!([listener.names_in("testdata/c"), listener.names_in("testdata/d")], ["options"; 2]);
}

#[test]
fn a_name_is_the_letter_or_else_comes_from_the_address_or_the_title() {
	let listener = Listener::start("names", "--port 0 --language c++");
	for (title, address, name) in [
		("Problem E1: Ads", "https://x.org/p/ads", "e1"),
		("A + B", "https://x.org/problem/aplusb/", "aplusb"),
		("\u{6570}\u{5B57}", "https://x.org/show.php?space=1&num=1027&locale=ru", "1027"),
		("Solve", "https://x.org/challenges/Solve-Me/problem#top", "solve-me"),
		("The sum of a great many numbers", "https://x.org/", "the-sum-of-a-great-many"),
		("Another on that page", "https://x.org/", "another-on-that-page"),
		("\u{6570}", "", "problem"),
		("Life", "https://x.org/problems/TEST/", "test-2"),
	] {
		let line = listener.post(&message(title, address, ""));
		assert!(line.contains(&format!("created {name}.cpp and")), "{line}");
	}
}

#[test]
fn nothing_of_the_user_s_is_replaced() {
	let listener = Listener::start("no replacing", "--port 0 --language py");
	let folder = &listener.folder;
	let first = message("A. First", &format!("{CONTEST}/A"), "");
	folder.write("a.rs", "mine");
	assert!(listener.post(&first).contains("created a-2.py"));
	assert!(listener.post(&message("A. Other", "https://x.org/a", "")).contains("created a-3.py"));
	assert!(listener.post(&first).ends_with("testdata/a-2 has all of it already"));

	let options = folder.read("testdata/a-2/options").unwrap() + "--ignore-case";
	let edits = [
		("a-2.py", "mine"),
		("testdata/a-2/sample-1.in", "mine"),
		("testdata/a-2/options", &options),
	];
	edits.iter().for_each(|(file, text)| folder.write(file, text));
	std::fs::remove_file(folder.0.join("testdata/a-2/sample-1.out")).unwrap();
	let longer = first.replace("}],", r#"}, {"input": "2", "output": "2"}],"#);
	assert!(listener.post(&longer).ends_with("added 2 files that a-2 lacked"));
	assert!(edits.iter().all(|(file, text)| folder.read(file).as_deref() == Some(text)));
	assert_eq!(listener.names_in("testdata/a-2"), "options sample-1.in sample-2.in sample-2.out");
	assert_eq!(listener.names_in(""), "a-2.py a-3.py a.rs testdata");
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
	assert_eq!(
		line.matches("no plain name").count() + line.matches("limit that can be used").count(),
		4
	);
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
		(listener.send(b"GET / HTTP/1.1\r\n\r\n"), "no POST"),
		(listener.send(b"POST / HTTP/1.1\r\n\r\n{}"), "how long"),
		(
			listener
				.send(format!("POST / HTTP/1.1\r\nContent-Length: 9999\r\n\r\n{good}").as_bytes()),
			"cut short",
		),
		(listener.post(&good[..good.len() - 1]), "cut short"),
		(listener.post("[]"), "no problem"),
		(
			listener.post(&good.replace("\"output\": \"7", "\"other\": \"7")),
			"lacks an input or an output",
		),
		(listener.post(&nested(33)), "more than 32 deep"),
		(listener.post(&samples(1001)), "more than 1000 samples"),
		(listener.post(&padded((16 << 20) + 1)), "16 MiB"),
	] {
		assert!(
			line.starts_with("judge: a message is refused") && line.contains(reason),
			"{reason}: {line}"
		);
	}
	assert_eq!(listener.names_in(""), "");
	assert!(listener.post_with("", padded(16 << 20).as_bytes()).contains("created a.rs"));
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

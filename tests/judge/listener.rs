//! A running `judge listen`, and the messages that the browser's extension would send it.

use crate::common::*;
use crate::folder::Folder;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, Command, Stdio};

pub struct Listener {
	pub folder: Folder,
	pub child: Child,
	/// Its stdout and its stderr.
	lines: std::sync::mpsc::Receiver<String>,
	pub port: u16,
}

impl Listener {
	pub fn start(name: &str, flags: &str) -> Listener {
		Listener::start_in(Folder::with(name, &[]), flags)
	}

	pub fn start_in(folder: Folder, flags: &str) -> Listener {
		let mut shell = Command::new("sh");
		shell.args(["-c", &format!("exec \"$0\" listen {flags} 2>&1")]).arg(executable("judge"));
		shell
			.current_dir(&folder.0)
			.env("XDG_CONFIG_HOME", folder.0.join(".config"))
			.stdout(Stdio::piped());
		let mut child = shell.spawn().unwrap();
		let output = BufReader::new(child.stdout.take().unwrap());
		let (sender, lines) = std::sync::mpsc::channel();
		std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
		let mut listener = Listener { folder, child, lines, port: 0 };
		listener.port = listener.line().split(' ').nth(3).unwrap().parse().unwrap();
		listener
	}

	pub fn line(&self) -> String {
		self.lines.recv_timeout(PATIENCE).expect("the judge says nothing")
	}

	pub fn connect(&self) -> TcpStream {
		TcpStream::connect(("127.0.0.1", self.port)).unwrap()
	}

	/// Returns the line that the judge prints.
	pub fn send(&self, request: &[u8]) -> String {
		let mut stream = self.connect();
		// A refusal may come before all has been sent.
		let _ = stream.write_all(request).and_then(|()| stream.shutdown(Shutdown::Write));
		let _ = stream.read_to_end(&mut Vec::new());
		self.line()
	}

	pub fn post_with(&self, headers: &str, body: &[u8]) -> String {
		let head = format!("POST / HTTP/1.1\r\n{headers}content-length: {}\r\n\r\n", body.len());
		self.send(&[head.as_bytes(), body].concat())
	}

	pub fn post(&self, body: &str) -> String {
		self.post_with("Origin: chrome-extension://abc\r\n", body.as_bytes())
	}

	pub fn names_in(&self, folder: &str) -> String {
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
pub fn message(name: &str, address: &str, more: &str) -> String {
	format!(
		r#"{{"name": "{name}", "url": "{address}", "timeLimit": 60500, "memoryLimit": 256,
		"tests": [{{"input": "1\n2\n3 4\n", "output": "7\n"}}], "input": {{"type": "stdin"}},
		"output": {{"type": "stdout"}}, "batch": {{"id": "x", "size": 2}} {more}}}"#
	)
}

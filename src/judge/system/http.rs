//! Takes what a browser's extension posts to this machine, and nothing that a web page does.

use super::Result;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{thread, time::Duration};

const MAX_HEAD_BYTES: u64 = 64 << 10;
const MAX_BODY_BYTES: u64 = 16 << 20;
/// A connection that sends nothing for this long is closed.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Server {
	pub port: u16,
	pub posts: Receiver<Post>,
}

pub struct Post {
	/// The body of the post, or why it is refused.
	pub body: Result<Vec<u8>>,
	stream: TcpStream,
}

impl Server {
	/// Listens on loopback only. A browser may take `localhost` for either of its addresses.
	pub fn at(port: u16) -> io::Result<Server> {
		let mut listeners = vec![TcpListener::bind((Ipv4Addr::LOCALHOST, port))?];
		let port = listeners[0].local_addr()?.port();
		match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
			Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
			// Some machines have no IPv6.
			second => listeners.extend(second),
		}
		let (sender, posts) = mpsc::channel();
		for listener in listeners {
			let sender = sender.clone();
			thread::spawn(move || accept_all(&listener, &sender));
		}
		Ok(Server { port, posts })
	}
}

impl Post {
	pub fn reply(mut self, is_taken: bool) {
		let status = if is_taken { "200 OK" } else { "400 Bad Request" };
		let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
		// The extension does not wait long for it, and never reads it.
		let _ = self.stream.write_all(reply.as_bytes());
	}
}

/// Each connection has a thread, so that an idle one holds up no other.
fn accept_all(listener: &TcpListener, posts: &Sender<Post>) {
	for stream in listener.incoming() {
		let posts = posts.clone();
		let started =
			stream.and_then(|stream| thread::Builder::new().spawn(move || receive(stream, &posts)));
		if started.is_err() {
			// The machine has run out of something, until an idle connection is closed.
			thread::sleep(Duration::from_millis(100));
		}
	}
}

fn receive(stream: TcpStream, posts: &Sender<Post>) {
	let _ = stream.set_read_timeout(Some(PATIENCE));
	let mut reader = BufReader::new(&stream);
	// A browser may open a connection that it never uses.
	if reader.fill_buf().is_ok_and(|start| !start.is_empty()) {
		let body = body_of(&mut reader);
		let _ = posts.send(Post { body, stream });
	}
}

fn body_of(reader: &mut impl BufRead) -> Result<Vec<u8>> {
	let head = head_of(reader)?;
	let values = |wanted: &str| {
		let fields = head.iter().skip(1).filter_map(|line| line.split_once(':'));
		Vec::from_iter(
			fields
				.filter(|(name, _)| name.trim().eq_ignore_ascii_case(wanted))
				.map(|(_, value)| value.trim()),
		)
	};
	let is_extension = |origin: &str| {
		origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
	};
	if let Some(origin) = values("origin").into_iter().find(|origin| !is_extension(origin)) {
		return Err(format!("it comes from a web page ({origin:.100}), and not from an extension"));
	} else if !head.first().is_some_and(|line| line.starts_with("POST ")) {
		return Err("it is not a POST request".into());
	}
	let length = values("content-length").first().and_then(|length| length.parse().ok());
	let length: u64 = length.ok_or("it does not say how long it is")?;
	if length > MAX_BODY_BYTES {
		return Err("it is over the limit of 16 MiB".into());
	}
	let mut body = Vec::new();
	match reader.take(length).read_to_end(&mut body) {
		Ok(received) if received as u64 == length => Ok(body),
		_ => Err("it is cut short".into()),
	}
}

/// The lines before the first empty one.
fn head_of(reader: &mut impl BufRead) -> Result<Vec<String>> {
	let mut reader = reader.take(MAX_HEAD_BYTES);
	let mut head = Vec::new();
	loop {
		let mut line = Vec::new();
		let _ = reader.read_until(b'\n', &mut line);
		if !line.ends_with(b"\n") {
			let is_long = reader.limit() == 0;
			return Err(if is_long {
				"its headers are over the limit of 64 KiB"
			} else {
				"it is cut short"
			}
			.into());
		} else if line.trim_ascii().is_empty() {
			return Ok(head);
		}
		head.push(String::from_utf8_lossy(&line).into());
	}
}

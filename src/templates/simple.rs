//! {{NAME}}
#![allow(unused_macros)]

/// The stack that `solve` gets. Only the part that is used takes memory, but a judge that limits
/// address space counts all of it.
const STACK_MB: usize = 256;

// These macros keep all lines in order in one buffer. Your code and each `mod` must come below them.
macro_rules! print { ($($it:tt)*) => { $crate::console::print(format_args!($($it)*), "") } }
macro_rules! println {
	() => { print!("\n") };
	($($it:tt)*) => { $crate::console::print(format_args!($($it)*), "\n") };
}
macro_rules! out { ($($it:expr),* $(,)?) => {
	println!("{}", $crate::console::spaced::<&dyn std::fmt::Display>(&[$(&&$it),*]))
}}

/// `input` has `read()` for a word as any type with `FromStr`, and `vec(n)`, `bytes()`, `line()` and
/// `has_more()`. `out!` prints a line of values, and `console::spaced(&list)` makes one of a list.
fn solve(input: &mut console::Scanner) {
	// An example to replace: each case is a count and that many numbers; print their sum.
	let cases: usize = input.read();
	for _case in 0..cases {
		let count: usize = input.read();
		let mut sum = 0;
		for _ in 0..count {
			sum += input.read::<i64>();
		}
		out!(sum);
	}
}

fn main() {
	console::run(STACK_MB, solve);
}

/// Buffered input and output. The output is written whenever the scanner has to wait, which is all
/// that an interactive problem needs, and also when the program ends in any way.
#[allow(dead_code, unused_imports, clippy::missing_const_for_thread_local)]
mod console {
	pub use self::Spaced as spaced;
	use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
	use std::{any, fmt, fs, mem, panic, process, str::FromStr, sync::Mutex, thread};

	const NAME: &str = "{{NAME}}";
	const BUFFER_SIZE: usize = 1 << 16;

	pub struct Scanner {
		source: BufReader<io::Stdin>,
		/// All the lines that have arrived. They are unread from `cursor` on.
		text: String,
		cursor: usize,
		/// Only blanks follow this place in `text`.
		words_end: usize,
	}

	impl Scanner {
		/// The next word, as any type with `FromStr`.
		pub fn read<T: FromStr>(&mut self) -> T {
			self.has_more();
			self.cursor += self.text[self.cursor..].bytes().take_while(|&it| it <= b' ').count();
			let rest = &self.text[self.cursor..];
			let word = &rest[..rest.bytes().take_while(|&it| it > b' ').count()];
			self.cursor += word.len();
			match word.parse() {
				_ if word.is_empty() => quit("expected a word, found the end of the input"),
				Ok(value) => value,
				_ => quit(&format!("expected {}, found \"{:.40}\"", any::type_name::<T>(), word)),
			}
		}

		pub fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
			(0..count).map(|_| self.read()).collect()
		}

		/// The next word as bytes, such as a row of a grid.
		pub fn bytes(&mut self) -> Vec<u8> {
			self.read::<String>().into_bytes()
		}

		/// The rest of the line, if that is more than blanks; or else the whole next line.
		pub fn line(&mut self) -> String {
			if self.cursor == self.text.len() && !self.read_lines() {
				quit("expected a line, found the end of the input");
			}
			let is_mid_line = self.text[..self.cursor].ends_with(|it| it != '\n');
			let line = self.text[self.cursor..].split_inclusive('\n').next().unwrap_or_default();
			self.cursor += line.len();
			if is_mid_line && line.bytes().all(|byte| byte <= b' ') {
				return self.line();
			}
			line.trim_end_matches(['\r', '\n']).to_string()
		}

		/// Whether anything but blanks is left.
		pub fn has_more(&mut self) -> bool {
			while self.cursor >= self.words_end && self.read_lines() {}
			self.cursor < self.words_end
		}

		/// Waits for a line, and adds it to `text` with any whole lines that have come with it.
		/// Returns whether there was one.
		fn read_lines(&mut self) -> bool {
			flush();
			let start = self.text.len();
			let refuse = |error: io::Error| quit(&format!("cannot read: {}", error));
			self.source.read_line(&mut self.text).unwrap_or_else(refuse);
			let last_end = self.source.buffer().iter().rposition(|&byte| byte == b'\n');
			let mut whole = self.source.by_ref().take(last_end.map_or(0, |end| end as u64 + 1));
			whole.read_to_string(&mut self.text).unwrap_or_else(refuse);
			if start == 0 && self.text.starts_with('\u{FEFF}') {
				self.text.remove(0);
			}
			let last = self.text[start..].rfind(|it| it > ' ');
			self.words_end = last.map_or(self.words_end, |last| start + last + 1);
			self.text.len() > start
		}
	}

	/// All threads print into this one buffer, so their lines keep their order.
	static OUTPUT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

	pub fn print(arguments: fmt::Arguments, end: &str) {
		// The text is finished before the buffer is locked, since a `Display` may print too.
		let mut text = String::with_capacity(64);
		let _ = fmt::write(&mut text, arguments);
		let mut output = OUTPUT.lock().unwrap();
		output.extend_from_slice((text + end).as_bytes());
		if output.len() > BUFFER_SIZE {
			drop(output);
			flush();
		}
	}

	/// Shows the items of a list with spaces between them. A format such as `{:.3}` applies to each.
	pub struct Spaced<'a, T>(pub &'a [T]);

	impl<T: fmt::Display> fmt::Display for Spaced<'_, T> {
		fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
			self.0.iter().enumerate().try_for_each(|(index, item)| {
				out.write_str(if index > 0 { " " } else { "" })?;
				item.fmt(out)
			})
		}
	}

	/// A closed pipe only means that the reader has seen enough, so it ends the program with success.
	pub fn flush() {
		if !write_out(&mut OUTPUT.lock().unwrap()) {
			process::exit(0);
		}
	}

	pub fn exit(code: i32) -> ! {
		flush();
		process::exit(code)
	}

	fn quit(message: &str) -> ! {
		write_out(&mut OUTPUT.lock().unwrap());
		eprintln!("{}: {}", NAME, message);
		process::exit(1)
	}

	/// Empties the buffer, and returns whether anyone still reads the output. Any other failure aborts,
	/// since the program may be in `process::exit` already and cannot call that twice.
	fn write_out(output: &mut Vec<u8>) -> bool {
		match io::stdout().write_all(&mem::take(output)).and_then(|()| io::stdout().flush()) {
			Err(error) if error.kind() != ErrorKind::BrokenPipe => {
				eprintln!("{}: cannot write: {}", NAME, error);
				process::abort()
			}
			written => written.is_ok(),
		}
	}

	/// Saves the output when `std::process::exit` drops the variables of the thread that calls it.
	struct Saver;
	thread_local!(static SAVER: Saver = Saver);

	impl Drop for Saver {
		fn drop(&mut self) {
			// A thread that has the buffer now may never let go of it, so this does not wait.
			if let Ok(mut output) = OUTPUT.try_lock() {
				write_out(&mut output);
			}
		}
	}

	/// Runs `solve` on a stack of this size, and ends the program. A thread is the portable way to
	/// such a stack, but it is not needed if Linux shows that the main thread has one.
	pub fn run(mut megabytes: usize, solve: fn(&mut Scanner)) {
		let work = move || {
			SAVER.with(|_| ());
			let source = BufReader::with_capacity(BUFFER_SIZE, io::stdin());
			let mut input = Scanner { source, text: String::new(), cursor: 0, words_end: 0 };
			let has_panicked = panic::catch_unwind(move || solve(&mut input)).is_err();
			write_out(&mut OUTPUT.lock().unwrap());
			process::exit(if has_panicked { 101 } else { 0 })
		};
		let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
		let own = limits.split_whitespace().skip_while(|&word| word != "stack").nth(2);
		let own_mb = own.map_or(0, |bytes| bytes.parse().unwrap_or(usize::MAX) >> 20);
		// A limit on address space counts all of the stack, and the heap that glibc sets aside for
		// the thread, so the stack is halved until an idle thread finds room for both.
		const HEAP_MB: usize = 160;
		let sized = |megabytes: usize| thread::Builder::new().stack_size(megabytes << 20);
		while megabytes > own_mb {
			let has_room = sized(megabytes + HEAP_MB).spawn(|| ()).map(|idle| idle.join());
			// Once the thread has started, this never returns.
			let _ = has_room.and_then(|_| sized(megabytes).spawn(work)).map(|it| it.join());
			megabytes /= 2;
		}
		work()
	}
}

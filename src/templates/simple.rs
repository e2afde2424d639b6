//! {{NAME}}
#![allow(unused_macros)]

/// The stack that `solve` gets. Lower it for a judge that limits address space.
const STACK_MB: usize = 256;

// These keep all lines in order through one buffer. Your code and each `mod` must come below them.
macro_rules! print { ($($it:tt)*) => { $crate::console::print(&format!($($it)*)) } }
macro_rules! println {
	() => { print!("\n") };
	($($it:tt)*) => { print!("{}\n", format_args!($($it)*)) };
}
macro_rules! out { ($($value:expr),* $(,)?) => {{
	#[allow(unused_imports)]
	use $crate::console::AsText;
	$crate::console::out(&[$($crate::console::Value(&$value).item()),*])
}}}

/// `input` has `read()` for a number, a `String` (a word), a `char`, or a pair or triple of those;
/// and `vec(n)`, `bytes()`, `chars()`, `index()`, `line()` and `has_more()`. `out!` prints a line.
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
	console::with_stack(STACK_MB, || solve(&mut console::Scanner::default()));
	console::flush();
}

#[allow(dead_code, unused_imports, clippy::missing_const_for_thread_local)]
mod console {
	pub use self::input::{Scan, Scanner};
	pub use self::output::{exit, flush, print};
	pub use self::values::{out, AsText, Value};
	use std::thread;

	const BUFFER_SIZE: usize = 1 << 16;

	/// A thread is the portable way to a large stack. glibc gives a new thread a heap of its own, and
	/// wastes memory if it has no room for that; so under a tight limit, the work stays in this one.
	pub fn with_stack(megabytes: usize, work: fn()) {
		const HEAP_MB: usize = 160;
		let start = |megabytes: usize, work: fn()| {
			thread::Builder::new().stack_size(megabytes << 20).spawn(work).map(|it| it.join())
		};
		match start(megabytes + HEAP_MB, || ()).and_then(|_| start(megabytes, work)) {
			Ok(Ok(())) => {}
			Ok(Err(_panic)) => exit(101),
			Err(_) => work(),
		}
	}

	mod input {
		use super::output::{flush, quit};
		use std::io::{self, Read};
		use std::{any, convert::TryFrom, num::NonZeroUsize, str, str::FromStr};

		/// A number with no more digits than this fits an `i64`.
		const SAFE_DIGITS: usize = 18;

		#[derive(Default)]
		pub struct Scanner {
			buffer: Vec<u8>,
			cursor: usize,
			is_mid_line: bool,
		}

		impl Scanner {
			#[inline(always)]
			pub fn read<T: Scan>(&mut self) -> T {
				T::scan(self)
			}

			pub fn vec<T: Scan>(&mut self, count: usize) -> Vec<T> {
				(0..count).map(|_| self.read()).collect()
			}

			/// A word, such as a row of a grid.
			pub fn bytes(&mut self) -> Vec<u8> {
				self.word(is_blank).to_vec()
			}

			pub fn chars(&mut self) -> Vec<char> {
				self.read::<String>().chars().collect()
			}

			/// A number that counts from 1, as one that counts from 0.
			pub fn index(&mut self) -> usize {
				parse::<NonZeroUsize>(self.word(is_blank)).get() - 1
			}

			/// What is left of the line, if that is more than blanks; or else the whole next line.
			pub fn line(&mut self) -> String {
				if self.peek(0).is_none() {
					quit("expected a line, found the end of the input");
				}
				let length = self.distance_to(0, |byte| byte == b'\n');
				let line: String = parse(self.take(length + 1));
				let is_leftover = self.is_mid_line && line.bytes().all(is_blank);
				self.is_mid_line = false;
				if is_leftover {
					return self.line();
				}
				line.trim_end_matches(&['\r', '\n'][..]).to_string()
			}

			/// Whether anything but blanks is left.
			pub fn has_more(&mut self) -> bool {
				let blanks = self.distance_to(0, |byte| !is_blank(byte));
				self.cursor + blanks < self.buffer.len()
			}

			/// Skips blanks, then takes one byte and all up to the next that `is_past`.
			#[inline(never)]
			fn word(&mut self, is_past: fn(u8) -> bool) -> &[u8] {
				let blanks = self.distance_to(0, |byte| !is_blank(byte));
				self.cursor += blanks;
				if self.cursor == self.buffer.len() {
					quit("expected a word, found the end of the input");
				}
				self.is_mid_line = true;
				let length = self.distance_to(1, is_past);
				self.take(length)
			}

			/// The usual integer, which is short and lies wholly in the buffer. Nothing else is taken.
			#[inline(always)]
			fn integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
				let mut at = self.cursor;
				while is_blank(*self.buffer.get(at)?) {
					at += 1;
				}
				let is_negative = self.buffer[at] == b'-';
				let first_digit = if is_negative { at + 1 } else { at };
				let mut end = first_digit;
				let mut size: i64 = 0;
				while let digit @ b'0'..=b'9' = *self.buffer.get(end)? {
					size = size.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
					end += 1;
				}
				let digits = end - first_digit;
				if digits == 0 || digits > SAFE_DIGITS || !is_blank(self.buffer[end]) {
					return None;
				}
				let value = T::try_from(if is_negative { -size } else { size }).ok()?;
				self.cursor = end;
				self.is_mid_line = true;
				Some(value)
			}

			fn take(&mut self, length: usize) -> &[u8] {
				let start = self.cursor;
				self.cursor = self.buffer.len().min(start + length);
				&self.buffer[start..self.cursor]
			}

			/// How far from the cursor the next wanted byte lies, or the end of the input.
			fn distance_to(
				&mut self,
				mut distance: usize,
				is_wanted: impl Fn(u8) -> bool,
			) -> usize {
				while matches!(self.peek(distance), Some(byte) if !is_wanted(byte)) {
					distance += 1;
				}
				distance
			}

			fn peek(&mut self, distance: usize) -> Option<u8> {
				if self.cursor + distance == self.buffer.len() {
					self.read_more();
				}
				self.buffer.get(self.cursor + distance).copied()
			}

			#[cold]
			fn read_more(&mut self) {
				// So that an interactive problem needs nothing more.
				flush();
				let mut piece = [0; super::BUFFER_SIZE];
				let length = io::stdin().read(&mut piece).unwrap_or_else(|_| quit("cannot read"));
				let mut text = &piece[..length];
				if self.buffer.is_empty() {
					text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
				}
				self.buffer.drain(..self.cursor);
				self.buffer.extend_from_slice(text);
				self.cursor = 0;
			}
		}

		fn is_blank(byte: u8) -> bool {
			byte <= b' '
		}

		/// In UTF-8, only the later bytes of a character start with the bits 10.
		fn starts_character(byte: u8) -> bool {
			byte >> 6 != 0b10
		}

		#[inline(never)]
		fn parse<T: FromStr>(word: &[u8]) -> T {
			match str::from_utf8(word).map(str::parse) {
				Ok(Ok(value)) => value,
				Ok(Err(_)) => refuse(any::type_name::<T>(), word),
				Err(_) => refuse("text in UTF-8", word),
			}
		}

		fn refuse(what: &str, word: &[u8]) -> ! {
			let start = String::from_utf8_lossy(&word[..word.len().min(40)]);
			quit(&format!("expected {}, found \"{}\"", what, start.trim_end()))
		}

		/// A type that `read` can give.
		pub trait Scan {
			fn scan(input: &mut Scanner) -> Self;
		}

		macro_rules! scan_integers {
			($($kind:ty)*) => {$(
				impl Scan for $kind {
					#[inline(always)]
					fn scan(input: &mut Scanner) -> $kind {
						input.integer().unwrap_or_else(|| parse(input.word(is_blank)))
					}
				}
			)*};
		}
		scan_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

		macro_rules! scan_words {
			($($kind:ty)*, $is_past:expr) => {$(
				impl Scan for $kind {
					fn scan(input: &mut Scanner) -> $kind {
						parse(input.word($is_past))
					}
				}
			)*};
		}
		scan_words!(f32 f64 String NonZeroUsize, is_blank);
		scan_words!(char, starts_character);

		impl<A: Scan, B: Scan> Scan for (A, B) {
			fn scan(input: &mut Scanner) -> (A, B) {
				(input.read(), input.read())
			}
		}

		impl<A: Scan, B: Scan, C: Scan> Scan for (A, B, C) {
			fn scan(input: &mut Scanner) -> (A, B, C) {
				(input.read(), input.read(), input.read())
			}
		}
	}

	/// One buffer for all threads.
	mod output {
		use std::io::{self, Write};
		use std::sync::atomic::{AtomicBool, Ordering};
		use std::{cell::RefCell, process, thread};

		/// Old compilers allow no `static` mutex, so a flag does its work.
		struct Shared(RefCell<Vec<u8>>);
		// SAFETY: only `with_buffer` reaches it, and only in the one thread that has set `IS_TAKEN`.
		unsafe impl Sync for Shared {}
		static BUFFER: Shared = Shared(RefCell::new(Vec::new()));
		static IS_TAKEN: AtomicBool = AtomicBool::new(false);

		/// Is dropped by `std::process::exit`, and saves the output.
		struct Saver;
		thread_local!(static SAVER: Saver = Saver);

		impl Drop for Saver {
			fn drop(&mut self) {
				// The system may have ended the thread that has the buffer, so never wait for it.
				if !IS_TAKEN.load(Ordering::Relaxed) {
					let _ = with_buffer(0, |_| ());
				}
			}
		}

		/// Adds to the buffer, and writes it out if it then holds more than `most` bytes.
		fn with_buffer(most: usize, add: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
			while IS_TAKEN.swap(true, Ordering::Acquire) {
				thread::yield_now();
			}
			let mut buffer = BUFFER.0.borrow_mut();
			let mut result = Ok(());
			add(&mut buffer);
			if buffer.len() > most {
				result = io::stdout().write_all(&buffer).and_then(|()| io::stdout().flush());
				buffer.clear();
			}
			drop(buffer);
			IS_TAKEN.store(false, Ordering::Release);
			result
		}

		pub fn write(add: impl FnOnce(&mut Vec<u8>)) {
			let _ = SAVER.try_with(|_| ());
			with_buffer(super::BUFFER_SIZE, add).unwrap_or_else(|_| quit("cannot write"));
		}

		pub fn print(text: &str) {
			write(|buffer| buffer.extend_from_slice(text.as_bytes()));
		}

		pub fn flush() {
			with_buffer(0, |_| ()).unwrap_or_else(|_| quit("cannot write"));
		}

		pub fn exit(code: i32) -> ! {
			flush();
			process::exit(code)
		}

		pub fn quit(message: &str) -> ! {
			let _ = with_buffer(0, |_| ());
			let _ = io::stderr().write_all(format!("{}: {}\n", "{{NAME}}", message).as_bytes());
			process::exit(1)
		}
	}

	/// What `out!` prints.
	mod values {
		use std::fmt::{Display, Write};

		pub enum Item {
			/// These skip std's formatting, which is slow.
			Integer(i128),
			/// Any number of words, each with a space after it.
			Words(String),
		}

		pub fn out(items: &[Item]) {
			super::output::write(|buffer| {
				let start = buffer.len();
				for item in items {
					match *item {
						Item::Integer(value) => push_integer(value, buffer),
						Item::Words(ref words) => buffer.extend_from_slice(words.as_bytes()),
					}
				}
				// The line's end takes the place of the last space.
				if buffer.len() > start {
					buffer.pop();
				}
				buffer.push(b'\n');
			});
		}

		/// With a space after it. The digits come from the right.
		fn push_integer(value: i128, buffer: &mut Vec<u8>) {
			let mut word = [b' '; 21];
			let mut start = word.len() - 1;
			let mut size = value.unsigned_abs() as u64;
			loop {
				start -= 1;
				word[start] = b'0' + (size % 10) as u8;
				size /= 10;
				if size == 0 {
					break;
				}
			}
			if value < 0 {
				buffer.push(b'-');
			}
			buffer.extend_from_slice(&word[start..]);
		}

		/// It has two methods `item`. The compiler takes its own if it can, and else the trait's.
		pub struct Value<'a, T: ?Sized>(pub &'a T);

		impl<T: Integer> Value<'_, T> {
			pub fn item(self) -> Item {
				Item::Integer(self.0.widened())
			}
		}

		pub trait AsText<Shape> {
			fn item(self) -> Item;
		}

		impl<T: Words<Shape> + ?Sized, Shape> AsText<Shape> for Value<'_, T> {
			fn item(self) -> Item {
				let mut words = String::new();
				self.0.add_to(&mut words);
				Item::Words(words)
			}
		}

		pub trait Integer {
			fn widened(&self) -> i128;
		}

		macro_rules! integers {
			($($kind:ty)*) => {$(
				impl Integer for $kind {
					fn widened(&self) -> i128 {
						*self as i128
					}
				}
			)*};
		}
		integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

		impl<T: Integer> Integer for &T {
			fn widened(&self) -> i128 {
				T::widened(self)
			}
		}

		/// Anything with `Display`, or a list of such. `Shape` only keeps the impls apart.
		pub trait Words<Shape> {
			fn add_to(&self, words: &mut String);
		}
		pub struct OneWord;
		pub struct ListOf<Shape>(Shape);

		impl<T: Display + ?Sized> Words<OneWord> for T {
			fn add_to(&self, words: &mut String) {
				let _ = write!(words, "{} ", self);
			}
		}

		impl<T: Words<Shape>, Shape> Words<ListOf<Shape>> for [T] {
			fn add_to(&self, words: &mut String) {
				self.iter().for_each(|item| item.add_to(words));
			}
		}

		impl<T: Words<Shape>, Shape> Words<ListOf<Shape>> for Vec<T> {
			fn add_to(&self, words: &mut String) {
				self[..].add_to(words);
			}
		}

		impl<T: Words<Shape>, Shape, const N: usize> Words<ListOf<Shape>> for [T; N] {
			fn add_to(&self, words: &mut String) {
				self[..].add_to(words);
			}
		}

		impl<T: Words<ListOf<Shape>> + ?Sized, Shape> Words<ListOf<Shape>> for &T {
			fn add_to(&self, words: &mut String) {
				T::add_to(self, words);
			}
		}

		impl<T: Words<ListOf<Shape>> + ?Sized, Shape> Words<ListOf<Shape>> for &mut T {
			fn add_to(&self, words: &mut String) {
				T::add_to(self, words);
			}
		}
	}
}

//! {{NAME}}
#![allow(unused_macros)]

/// The stack that `solve` gets. Only the part that is used takes memory.
const STACK_MB: usize = 256;

// These keep all lines in order through one buffer. Your code and each `mod` must come below them.
macro_rules! print { ($($it:tt)*) => { $crate::console::print(&format!($($it)*)) } }
macro_rules! println {
	() => { print!("\n") };
	($($it:tt)*) => { print!("{}\n", format_args!($($it)*)) };
}
macro_rules! out { ($($value:expr),* $(,)?) => {{
	#[allow(unused_imports)]
	use $crate::console::Printed;
	$crate::console::out(&[$(&(&$crate::console::Value(&$value)).ready()),*])
}}}

/// `input` has `read()` for a number, a `String` (a word), a `char`, or a tuple or array of those;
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
}

#[allow(dead_code, unused_imports, clippy::missing_const_for_thread_local)]
mod console {
	pub use self::input::{Scan, Scanner};
	pub use self::output::{exit, flush, print};
	pub use self::values::{out, Printed, Value};
	use std::thread;

	const BUFFER_SIZE: usize = 1 << 16;

	/// A thread is the portable way to a large stack, if this one's is too small. A limit on address
	/// space counts all of it, and glibc's heap for the thread too, so it is halved until both fit.
	pub fn with_stack(mut megabytes: usize, work: fn()) {
		const HEAP_MB: usize = 160;
		let run = move || {
			let _on_panic = output::Saver;
			work();
			flush();
		};
		let sized = |megabytes: usize| thread::Builder::new().stack_size(megabytes << 20);
		let own = own_stack_mb().unwrap_or(0);
		while megabytes > own {
			let has_room = sized(megabytes + HEAP_MB).spawn(|| ()).map(|probe| probe.join());
			match has_room.and_then(|_| sized(megabytes).spawn(run)) {
				Ok(worker) => return worker.join().unwrap_or_else(|_| exit(101)),
				Err(_) => megabytes /= 2,
			}
		}
		run()
	}

	/// Only Linux shows it.
	fn own_stack_mb() -> Option<usize> {
		let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
		let line = limits.lines().find_map(|line| line.strip_prefix("Max stack size"))?;
		let bytes = line.split_ascii_whitespace().next()?;
		// Or it is "unlimited".
		Some(bytes.parse().unwrap_or(usize::MAX) >> 20)
	}

	mod input {
		use super::output::{flush, quit};
		use std::io::{self, Read};
		use std::{any, convert::TryFrom, str, str::FromStr};

		/// A number with no more digits than this fits an `i64`.
		const SAFE_DIGITS: usize = 18;
		const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

		#[derive(Default)]
		pub struct Scanner {
			buffer: Vec<u8>,
			cursor: usize,
			/// No word starts between the cursor and this, so those blanks need no second look.
			blanks_end: usize,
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
				let number: usize = self.read();
				number.checked_sub(1).unwrap_or_else(|| refuse("an index from 1", b"0"))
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
				let known_blanks = self.blanks_end.saturating_sub(self.cursor);
				let blanks = self.distance_to(known_blanks, |byte| !is_blank(byte));
				self.blanks_end = self.cursor + blanks;
				self.blanks_end < self.buffer.len()
			}

			/// Skips blanks, then takes one byte and all up to the next that `is_past`.
			#[inline(never)]
			fn word(&mut self, is_past: fn(u8) -> bool) -> &[u8] {
				if !self.has_more() {
					quit("expected a word, found the end of the input");
				}
				self.cursor = self.blanks_end;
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
				let is_first = self.buffer.is_empty();
				self.buffer.drain(..self.cursor);
				self.blanks_end = self.blanks_end.saturating_sub(self.cursor);
				self.cursor = 0;
				let mut piece = [0; super::BUFFER_SIZE];
				loop {
					let length =
						io::stdin().read(&mut piece).unwrap_or_else(|_| quit("cannot read"));
					self.buffer.extend_from_slice(&piece[..length]);
					// The mark may come by itself, or even in pieces.
					if !is_first || length == 0 || !BYTE_ORDER_MARK.starts_with(&self.buffer) {
						break;
					}
				}
				if is_first && self.buffer.starts_with(BYTE_ORDER_MARK) {
					self.buffer.drain(..BYTE_ORDER_MARK.len());
				}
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
		scan_words!(f32 f64 String, is_blank);
		scan_words!(char, starts_character);

		impl<T: Scan, const N: usize> Scan for [T; N] {
			fn scan(input: &mut Scanner) -> [T; N] {
				[(); N].map(|()| input.read())
			}
		}

		macro_rules! scan_tuples {
			($(($($field:ident)*))*) => {$(
				impl<$($field: Scan),*> Scan for ($($field,)*) {
					fn scan(input: &mut Scanner) -> Self {
						($(input.read::<$field>(),)*)
					}
				}
			)*};
		}
		scan_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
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

		/// Is dropped by a panic or by `std::process::exit`, and saves the output.
		pub struct Saver;
		thread_local!(static SAVER: Saver = Saver);

		impl Drop for Saver {
			fn drop(&mut self) {
				// The system may have ended the thread that has the buffer, so never wait for it.
				if !IS_TAKEN.load(Ordering::Relaxed) && with_buffer(0, |_| ()).is_err() {
					// The program may be in `exit` already, and cannot call that twice.
					complain("cannot write");
					process::abort();
				}
			}
		}

		/// Adds to the buffer, and writes it out if it then holds more than `most` bytes. If that
		/// fails the buffer stays taken, so that no other thread can end the program with success.
		fn with_buffer(most: usize, add: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
			while IS_TAKEN.swap(true, Ordering::Acquire) {
				thread::yield_now();
			}
			let mut buffer = BUFFER.0.borrow_mut();
			add(&mut buffer);
			if buffer.len() > most {
				io::stdout().write_all(&buffer)?;
				io::stdout().flush()?;
				buffer.clear();
			}
			drop(buffer);
			IS_TAKEN.store(false, Ordering::Release);
			Ok(())
		}

		pub fn write(add: impl FnOnce(&mut Vec<u8>)) {
			let _ = SAVER.try_with(|_| ());
			with_buffer(super::BUFFER_SIZE, add).unwrap_or_else(|_| fail("cannot write"));
		}

		pub fn print(text: &str) {
			write(|buffer| buffer.extend_from_slice(text.as_bytes()));
		}

		pub fn flush() {
			with_buffer(0, |_| ()).unwrap_or_else(|_| fail("cannot write"));
		}

		pub fn exit(code: i32) -> ! {
			flush();
			process::exit(code)
		}

		pub fn quit(message: &str) -> ! {
			let _ = with_buffer(0, |_| ());
			fail(message)
		}

		fn fail(message: &str) -> ! {
			complain(message);
			process::exit(1)
		}

		fn complain(message: &str) {
			let _ = io::stderr().write_all(format!("{}: {}\n", "{{NAME}}", message).as_bytes());
		}
	}

	/// What `out!` prints.
	mod values {
		use std::fmt::{self, Display, Write};
		use std::marker::PhantomData;

		#[inline(always)]
		pub fn out(values: &[&dyn Ready]) {
			super::output::write(|buffer| {
				let start = buffer.len();
				values.iter().for_each(|value| value.put(buffer));
				// The line's end takes the place of the last space.
				if buffer.len() > start {
					buffer.pop();
				}
				buffer.push(b'\n');
			});
		}

		/// Integers, or finished text. A `Display` must run before the buffer is taken: it may print.
		pub trait Ready {
			fn put(&self, buffer: &mut Vec<u8>);
		}
		impl Ready for Vec<u8> {
			fn put(&self, buffer: &mut Vec<u8>) {
				buffer.extend_from_slice(self);
			}
		}
		pub struct AsItIs<'a, T: ?Sized, S>(&'a T, PhantomData<S>);
		impl<T: Words<Integers, S> + ?Sized, S> Ready for AsItIs<'_, T, S> {
			fn put(&self, buffer: &mut Vec<u8>) {
				self.0.add_to(buffer);
			}
		}

		/// `out!` calls `ready` on a `&Value`. The compiler first tries the impl for `Value` itself,
		/// and if its bound does not hold, the one for a reference.
		pub struct Value<'a, T: ?Sized>(pub &'a T);

		pub trait Printed<Kind, Shape> {
			type Output;
			fn ready(&self) -> Self::Output;
		}

		impl<'a, T: Words<Integers, Shape> + ?Sized, Shape> Printed<Integers, Shape> for Value<'a, T> {
			type Output = AsItIs<'a, T, Shape>;
			fn ready(&self) -> Self::Output {
				AsItIs(self.0, PhantomData)
			}
		}

		impl<T: Words<Displayed, Shape> + ?Sized, Shape> Printed<Displayed, Shape> for &Value<'_, T> {
			type Output = Vec<u8>;
			fn ready(&self) -> Vec<u8> {
				let mut text = Vec::new();
				self.0.add_to(&mut text);
				text
			}
		}

		/// A word, or a list or tuple of them. Each is added with a space after it.
		pub trait Words<Kind, Shape> {
			fn add_to(&self, line: &mut Vec<u8>);
		}
		/// The kinds. Integers skip std's formatting, which is slow.
		pub struct Integers;
		pub struct Displayed;
		/// The shapes, which only keep the impls apart.
		pub struct OneWord;
		pub struct Many<Shapes>(Shapes);

		impl<T: Display + ?Sized> Words<Displayed, OneWord> for T {
			fn add_to(&self, line: &mut Vec<u8>) {
				let _ = write!(Text(line), "{} ", self);
			}
		}

		struct Text<'a>(&'a mut Vec<u8>);

		impl Write for Text<'_> {
			fn write_str(&mut self, text: &str) -> fmt::Result {
				self.0.extend_from_slice(text.as_bytes());
				Ok(())
			}
		}

		macro_rules! integers {
			($($kind:ty)*) => {$(
				impl Words<Integers, OneWord> for $kind {
					fn add_to(&self, line: &mut Vec<u8>) {
						add_integer(*self as i128, line);
					}
				}
			)*};
		}
		integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

		fn add_integer(value: i128, line: &mut Vec<u8>) {
			// The digits come from the right.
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
				line.push(b'-');
			}
			line.extend_from_slice(&word[start..]);
		}

		macro_rules! lists {
			($(<$($length:ident)?> $list:ty),*) => {$(
				impl<T: Words<K, S>, K, S $(, const $length: usize)?> Words<K, Many<S>> for $list {
					fn add_to(&self, line: &mut Vec<u8>) {
						self.iter().for_each(|item| item.add_to(line));
					}
				}
			)*};
		}
		lists!(<> [T], <> Vec<T>, <N> [T; N]);

		macro_rules! tuples {
			($(($($at:tt $field:ident $shape:ident),*))*) => {$(
				impl<K, $($field: Words<K, $shape>, $shape),*> Words<K, Many<($($shape),*)>> for ($($field),*) {
					fn add_to(&self, line: &mut Vec<u8>) {
						$(self.$at.add_to(line);)*
					}
				}
			)*};
		}
		tuples!((0 A U, 1 B V) (0 A U, 1 B V, 2 C W) (0 A U, 1 B V, 2 C W, 3 D X));
		tuples!((0 A U, 1 B V, 2 C W, 3 D X, 4 E Y) (0 A U, 1 B V, 2 C W, 3 D X, 4 E Y, 5 F Z));

		// A reference to what has `Display` has that too, and needs no more.
		macro_rules! references {
			($(<$($any:ident),*> $kind:ty, $shape:ty, $reference:ty;)*) => {$(
				impl<T: Words<$kind, $shape> + ?Sized, $($any),*> Words<$kind, $shape> for $reference {
					fn add_to(&self, line: &mut Vec<u8>) {
						T::add_to(self, line);
					}
				}
			)*};
		}
		references! {
			<K, S> K, Many<S>, &T;
			<K, S> K, Many<S>, &mut T;
			<> Integers, OneWord, &T;
		}
	}
}

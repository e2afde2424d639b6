//! {{NAME}}
#![allow(unused_macros)]

/// The stack that `solve` gets. Only the part that is used takes memory, but a judge that limits
/// address space counts all of it.
const STACK_MB: usize = 256;

// These macros keep all lines in order in one buffer. Your code and each `mod` must come below them.
macro_rules! print { ($($it:tt)*) => { $crate::console::print(format_args!($($it)*), false) } }
macro_rules! println {
	() => { print!("\n") };
	($($it:tt)*) => { $crate::console::print(format_args!($($it)*), true) };
}
macro_rules! eprint { ($($it:tt)*) => {{ $crate::console::flush(); std::eprint!($($it)*) }} }
macro_rules! eprintln { ($($it:tt)*) => {{ $crate::console::flush(); std::eprintln!($($it)*) }} }
macro_rules! out { ($($value:expr),* $(,)?) => {{
	#[allow(unused_imports)]
	use $crate::console::{Collection as _, Displayed as _, Primitive as _};
	$crate::console::out(&[$(&(&&&$crate::console::Value(&$value)).for_out()),*])
}}}

/// `input` has `read()` for a number, a `String` (a word), a `char`, a `Vec<u8>` (a row of a grid),
/// or a tuple or array of those; and `vec(n)`, `bytes()`, `chars()`, `index()`, `line()` and
/// `has_more()`. `out!` prints a line.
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

/// Buffered input and output, with a large stack for `solve`.
#[allow(dead_code, unused_imports, clippy::missing_const_for_thread_local)]
mod console {
	pub use self::input::{Scan, Scanner};
	pub use self::output::{exit, flush, out, print, print_bytes};
	pub use self::values::{spaced, text, Collection, Displayed, Primitive, Value};
	use std::thread;

	const BUFFER_SIZE: usize = 1 << 16;
	const EIGHT_DIGITS: u64 = 100_000_000;

	/// A thread is the portable way to a large stack, so `work` gets one unless the main thread's
	/// stack is large enough. A limit on address space counts all of the new stack, and the heap
	/// that glibc sets aside for the thread, so the stack is halved until both fit.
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

	/// The limit on the main thread's stack. Only Linux shows it, so elsewhere this is `None`.
	fn own_stack_mb() -> Option<usize> {
		let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
		let line = limits.lines().find_map(|line| line.strip_prefix("Max stack size"))?;
		let bytes = line.split_ascii_whitespace().next()?;
		// The only limit that is no number is "unlimited".
		Some(bytes.parse().unwrap_or(usize::MAX) >> 20)
	}

	/// One buffer for all threads. It is written out when it is full, when the scanner has to wait,
	/// and when the program ends in any way. Integers go into it without std's formatting.
	mod output {
		use super::{BUFFER_SIZE, EIGHT_DIGITS};
		use std::cell::{Cell, RefCell};
		use std::io::{self, ErrorKind, Write as _};
		use std::sync::atomic::{AtomicBool, Ordering};
		use std::{fmt, process, thread};

		/// The room that a number needs: a sign, 20 digits and a space, written eight bytes at a
		/// time.
		const NUMBER_ROOM: usize = 32;

		pub struct Buffer {
			bytes: [u8; BUFFER_SIZE],
			length: usize,
			/// Whether `out!` has printed a value on this line, so that the line ends in a space.
			has_value: bool,
			/// The four digits of each number below 10,000. The table is filled when the first
			/// number is printed.
			fours: [[u8; 4]; 10_000],
		}

		/// The buffer that all threads share. A flag guards it, since old compilers allow no
		/// `static` mutex, and stdout's lock takes longer than printing a number does.
		struct Shared(RefCell<Buffer>);
		// SAFETY: only `in_turn` reaches the buffer, and only in the one thread that has set
		// `IS_TAKEN`.
		unsafe impl Sync for Shared {}
		static SHARED: Shared = Shared(RefCell::new(Buffer {
			bytes: [0; BUFFER_SIZE],
			length: 0,
			has_value: false,
			fours: [[0; 4]; 10_000],
		}));
		static IS_TAKEN: AtomicBool = AtomicBool::new(false);

		// A `Display` may itself print, so a thread may take its turn twice.
		thread_local!(static HAS_TURN: Cell<bool> = {
			// A thread's first turn also gives it a `Saver`.
			let _ = SAVER.try_with(|_| ());
			Cell::new(false)
		});

		/// Dropping a turn lets the next thread print, even after a panic.
		struct Turn;

		impl Drop for Turn {
			#[inline(always)]
			fn drop(&mut self) {
				HAS_TURN.with(|has_turn| has_turn.set(false));
				IS_TAKEN.store(false, Ordering::Release);
			}
		}

		/// Runs `work` once no other thread is using the buffer.
		#[inline(always)]
		fn in_turn<F: FnOnce(&RefCell<Buffer>)>(work: F) {
			let _turn;
			if !HAS_TURN.with(|has_turn| has_turn.replace(true)) {
				while IS_TAKEN.swap(true, Ordering::Acquire) {
					thread::yield_now();
				}
				_turn = Turn;
			}
			work(&SHARED.0);
		}

		/// Saves the output when a panic or `std::process::exit` drops it.
		pub struct Saver;
		thread_local!(static SAVER: Saver = Saver);

		impl Drop for Saver {
			fn drop(&mut self) {
				// The system may have ended the thread whose turn it is, so wait only a second or so.
				for _ in 0..1_000_000 {
					if HAS_TURN.with(Cell::get) || !IS_TAKEN.load(Ordering::Relaxed) {
						return in_turn(save);
					}
					thread::yield_now();
				}
			}
		}

		#[inline(never)]
		fn save(buffer: &RefCell<Buffer>) {
			match buffer.try_borrow_mut().map(|mut it| it.try_to_write_out()) {
				Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => {
					// The program may be in `exit` already, and cannot call that twice.
					complain(&format!("cannot write: {}", error));
					process::abort()
				}
				_ => {}
			}
		}

		#[inline(always)]
		fn with_buffer<F: FnOnce(&mut Buffer)>(work: F) {
			in_turn(|buffer| work(&mut buffer.borrow_mut()));
		}

		impl Buffer {
			#[inline(never)]
			fn try_to_write_out(&mut self) -> io::Result<()> {
				let length = std::mem::take(&mut self.length);
				if length == 0 {
					return Ok(());
				}
				io::stdout().write_all(&self.bytes[..length])?;
				io::stdout().flush()
			}

			#[cold]
			fn write_out(&mut self) {
				match self.try_to_write_out() {
					Ok(()) => {}
					Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
					Err(error) => quit(&format!("cannot write: {}", error)),
				}
			}

			#[inline(always)]
			fn push(&mut self, text: &[u8]) {
				match self.bytes.get_mut(self.length..self.length + text.len()) {
					Some(room) => room.copy_from_slice(text),
					None => return self.push_long(text),
				}
				self.length += text.len();
			}

			#[cold]
			fn push_long(&mut self, text: &[u8]) {
				for piece in text.chunks(BUFFER_SIZE) {
					self.write_out();
					self.push(piece);
				}
			}

			fn push_text(&mut self, text: &str) {
				self.push(text.as_bytes());
				self.push(b" ");
				self.has_value = true;
			}

			#[cold]
			fn fill_fours(&mut self) {
				for (number, four) in self.fours.iter_mut().enumerate() {
					*four = [1000, 100, 10, 1].map(|place| b'0' + (number / place % 10) as u8);
				}
			}

			#[inline(always)]
			fn push_integer(&mut self, is_negative: bool, size: u64) {
				if self.fours[0][0] == 0 {
					self.fill_fours();
				}
				if self.length > BUFFER_SIZE - NUMBER_ROOM {
					self.write_out();
				}
				let fours = &self.fours;
				let room = &mut self.bytes[self.length..][..NUMBER_ROOM];
				// A branch on the sign was measured, and costs more.
				room[0] = b'-';
				let mut end = usize::from(is_negative);
				let mut put_eight = |number: u64, keeps_zeros: bool| {
					let four = |index: u64| u64::from(u32::from_le_bytes(fours[index as usize]));
					let text = four(number / 10_000) | four(number % 10_000) << 32;
					// The first digit is the lowest byte. The last stays even if it is a zero.
					let digits = text & 0x000F_0F0F_0F0F_0F0F | 1 << 56;
					let zeros = if keeps_zeros { 0 } else { digits.trailing_zeros() as usize / 8 };
					room[end..end + 8].copy_from_slice(&(text >> (8 * zeros)).to_le_bytes());
					end += 8 - zeros;
				};
				if size < EIGHT_DIGITS {
					put_eight(size, false);
				} else {
					let high = size / EIGHT_DIGITS;
					if high < EIGHT_DIGITS {
						put_eight(high, false);
					} else {
						put_eight(high / EIGHT_DIGITS, false);
						put_eight(high % EIGHT_DIGITS, true);
					}
					put_eight(size % EIGHT_DIGITS, true);
				}
				room[end] = b' ';
				self.length += end + 1;
				self.has_value = true;
			}
		}

		struct Text<'a>(&'a RefCell<Buffer>);

		impl fmt::Write for Text<'_> {
			fn write_str(&mut self, text: &str) -> fmt::Result {
				self.0.borrow_mut().push(text.as_bytes());
				Ok(())
			}
		}

		pub fn print(arguments: fmt::Arguments, ends_line: bool) {
			in_turn(|buffer| {
				let _ = fmt::write(&mut Text(buffer), arguments);
				if ends_line {
					buffer.borrow_mut().push(b"\n");
				}
			});
		}

		/// Prints bytes as they are, even if they are not UTF-8.
		pub fn print_bytes(bytes: &[u8]) {
			with_buffer(|buffer| buffer.push(bytes));
		}

		#[inline(always)]
		pub fn out(values: &[&dyn Out]) {
			with_buffer(|buffer| {
				buffer.has_value = false;
				for value in values {
					value.put(buffer);
				}
				// The line's end takes the place of the last space.
				if buffer.has_value {
					buffer.bytes[buffer.length - 1] = b'\n';
				} else {
					buffer.push(b"\n");
				}
			});
		}

		/// Writes out what has been printed. The scanner calls this before it waits, as an
		/// interactive problem needs.
		#[inline(never)]
		pub fn flush() {
			with_buffer(Buffer::write_out);
		}

		pub fn exit(code: i32) -> ! {
			flush();
			process::exit(code)
		}

		pub fn quit(message: &str) -> ! {
			drop(Saver);
			complain(message);
			process::exit(1)
		}

		fn complain(message: &str) {
			let _ = io::stderr().write_all(format!("{}: {}\n", "{{NAME}}", message).as_bytes());
		}

		/// A type that goes straight into the buffer. Each value is put with a space after it.
		pub trait Out {
			fn put(&self, buffer: &mut Buffer);
		}

		macro_rules! put {
			($($kind:ty),* => |$it:ident, $buffer:ident| $body:expr) => {$(
				impl Out for $kind {
					#[inline]
					fn put(&self, $buffer: &mut Buffer) {
						let $it = self;
						$body
					}
				}
			)*};
		}
		put!(i8, i16, i32, i64, isize => |it, to| to.push_integer(*it < 0, it.unsigned_abs() as _));
		put!(u8, u16, u32, u64, usize => |it, to| to.push_integer(false, *it as _));
		put!(str, String, std::borrow::Cow<'_, str> => |it, to| to.push_text(it));
		put!(char, bool, f32, f64, i128, u128 => |it, to| to.push_text(&it.to_string()));
		put!(Option<String> => |it, to| it.iter().for_each(|text| to.push_text(text)));

		impl<T: Out> Out for [T] {
			fn put(&self, buffer: &mut Buffer) {
				for item in self {
					item.put(buffer);
				}
			}
		}

		impl<T: Out, const N: usize> Out for [T; N] {
			fn put(&self, buffer: &mut Buffer) {
				self[..].put(buffer);
			}
		}

		macro_rules! put_through {
			($($pointer:ty: [$($bound:tt)*]),*) => {$(
				impl<T: $($bound)*> Out for $pointer {
					#[inline(always)]
					fn put(&self, buffer: &mut Buffer) {
						(**self).put(buffer);
					}
				}
			)*};
		}
		put_through!(&T: [Out + ?Sized], &mut T: [Out + ?Sized], Box<T>: [Out + ?Sized], Vec<T>: [Out]);
	}

	/// Lets `out!` take almost any value. Two impls of one trait may not overlap, so there are
	/// three traits with the same method. To call that on `&&&Value`, the compiler takes off one
	/// `&` at a time until an impl's bounds hold, and so it tries the traits in the order of this
	/// module.
	mod values {
		use super::output::Out;
		use std::fmt::{self, Display};
		use std::{ops::Deref, rc::Rc};

		pub struct Value<'a, T: ?Sized>(pub &'a T);

		/// The first choice takes numbers, text and lists of those, which go straight into the
		/// buffer.
		pub trait Primitive<'a, T: ?Sized> {
			fn for_out(&self) -> &'a T;
		}
		impl<'a, T: Out + ?Sized> Primitive<'a, T> for &&Value<'a, T> {
			fn for_out(&self) -> &'a T {
				self.0
			}
		}

		/// The second choice takes any other value that has `Display`.
		pub trait Displayed {
			fn for_out(&self) -> String;
		}
		impl<T: Display + ?Sized> Displayed for &Value<'_, T> {
			fn for_out(&self) -> String {
				self.0.to_string()
			}
		}

		/// The last choice takes tuples, collections and iterators.
		pub trait Collection<T> {
			fn for_out<Way>(&self) -> Option<String>
			where
				T: Words<Way>;
		}
		impl<'a, T: ?Sized> Collection<&'a T> for Value<'a, T> {
			fn for_out<Way>(&self) -> Option<String>
			where
				&'a T: Words<Way>,
			{
				let mut line = String::new();
				self.0.add_to(&mut line);
				// An empty collection has no last space, and prints nothing.
				line.pop()?;
				Some(line)
			}
		}

		/// A `Way` only keeps impls apart. The compiler finds the one that fits.
		pub struct OneWord;
		pub struct EachItem<ToItems, ToWords>(ToItems, ToWords);
		pub struct EachField<Ways>(Ways);
		pub struct Iterated;
		pub struct Cloned;
		pub struct Sliced;
		pub struct Dereferenced<Way>(Way);

		/// A value that has `Display`, or is made of such values. Each is added with a space after
		/// it.
		pub trait Words<Way> {
			fn add_to(self, line: &mut String);
		}
		impl<T: Display> Words<OneWord> for T {
			fn add_to(self, line: &mut String) {
				let _ = fmt::write(line, format_args!("{} ", self));
			}
		}
		impl<T: Items<V, Item = I>, I: Words<W>, V, W> Words<EachItem<V, W>> for T {
			fn add_to(self, line: &mut String) {
				self.each(|item| item.add_to(line));
			}
		}
		// This implements `Words` for a tuple, a reference to one, and a reference to a pointer to
		// one.
		macro_rules! tuple_words {
			($(($($at:tt $T:ident $W:ident),*))*) => {$(
				impl<$($T: Words<$W>, $W),*> Words<EachField<($($W),*)>> for ($($T),*) {
					fn add_to(self, line: &mut String) { $(self.$at.add_to(line);)* }
				}
				impl<'a, $($T, $W),*> Words<EachField<($($W),*)>> for &'a ($($T),*) where $(&'a $T: Words<$W>),* {
					fn add_to(self, line: &mut String) { $((&self.$at).add_to(line);)* }
				}
				impl<'a, P: Deref<Target = ($($T),*)>, $($T: 'a, $W),*> Words<Dereferenced<($($W),*)>> for &'a P
				where $(&'a $T: Words<$W>),* {
					fn add_to(self, line: &mut String) { (&**self).add_to(line) }
				}
			)*};
		}
		tuple_words!((0 A U, 1 B V) (0 A U, 1 B V, 2 C W) (0 A U, 1 B V, 2 C W, 3 D X));
		tuple_words!((0 A U, 1 B V, 2 C W, 3 D X, 4 E Y) (0 A U, 1 B V, 2 C W, 3 D X, 4 E Y, 5 F Z));

		/// A collection, an iterator that can be cloned, or a pointer to either.
		pub trait Items<Way> {
			type Item;
			fn each<F: FnMut(Self::Item)>(self, take: F);
		}
		impl<C: IntoIterator> Items<Iterated> for C {
			type Item = C::Item;
			fn each<F: FnMut(C::Item)>(self, take: F) {
				self.into_iter().for_each(take);
			}
		}
		impl<I: Iterator + Clone> Items<Cloned> for &I {
			type Item = I::Item;
			fn each<F: FnMut(I::Item)>(self, take: F) {
				self.clone().for_each(take);
			}
		}
		impl<'a, P: Deref<Target = C>, C: 'a, W> Items<Dereferenced<W>> for &'a P
		where
			&'a C: Items<W>,
		{
			type Item = <&'a C as Items<W>>::Item;
			fn each<F: FnMut(Self::Item)>(self, take: F) {
				(&**self).each(take);
			}
		}
		// The impl above leaves out pointers to slices, or a `Vec` would have two ways. These add
		// them.
		macro_rules! slice_items {
			($($pointer:ty),*) => {$(
				impl<'a, T> Items<Sliced> for &'a $pointer {
					type Item = &'a T;
					fn each<F: FnMut(&'a T)>(self, take: F) { self.iter().for_each(take) }
				}
			)*};
		}
		slice_items!(&[T], &mut [T], Rc<[T]>);

		/// A collection's items with spaces between them. A format such as `{:.3}` applies to each.
		pub fn spaced<'a, C: ?Sized, W, T: Display>(items: &'a C) -> Spaced<T>
		where
			&'a C: Items<W, Item = T>,
		{
			let mut list = Vec::new();
			items.each(|item| list.push(item));
			Spaced(list)
		}

		pub struct Spaced<T>(Vec<T>);
		impl<T: Display> Display for Spaced<T> {
			fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
				for (index, item) in self.0.iter().enumerate() {
					out.write_str(if index > 0 { " " } else { "" })?;
					item.fmt(out)?;
				}
				Ok(())
			}
		}

		/// Makes one word of bytes or chars, such as a row of a grid.
		pub fn text<L: Letter>(letters: &[L]) -> String {
			L::join(letters)
		}

		pub trait Letter: Sized {
			fn join(letters: &[Self]) -> String;
		}
		impl Letter for u8 {
			fn join(bytes: &[u8]) -> String {
				String::from_utf8_lossy(bytes).into()
			}
		}
		impl Letter for char {
			fn join(chars: &[char]) -> String {
				chars.iter().collect()
			}
		}
	}

	/// The scanner. It reads into a buffer, and finds the ends of all the words in 64 bytes at
	/// once. An unusual word, or one at an end of the buffer, takes a slow path through std's
	/// `parse`.
	mod input {
		use super::output::{flush, quit};
		use super::{digits, BUFFER_SIZE, EIGHT_DIGITS};
		use std::io::{self, Read};
		use std::{convert::TryFrom, ops::Range, str, str::FromStr};

		const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

		#[derive(Default)]
		pub struct Scanner {
			/// The input that has arrived. The byte before the cursor is always kept, to tell
			/// whether a line has begun.
			buffer: Vec<u8>,
			cursor: usize,
			/// No word starts between the cursor and this place, so those blanks need no second
			/// look.
			blanks_end: usize,
			is_over: bool,
			/// A bit for each place where a word starts or ends, in the 64 bytes from `block`. So
			/// no integer has to wait for the one before it.
			edges: u64,
			block: usize,
			/// Whether the scanner has met a sign or a long number. Until then it looks for
			/// neither.
			is_wary: bool,
		}

		impl Scanner {
			#[inline(always)]
			pub fn read<T: Scan>(&mut self) -> T {
				T::scan(self)
			}

			pub fn vec<T: Scan>(&mut self, count: usize) -> Vec<T> {
				(0..count).map(|_| self.read()).collect()
			}

			/// The next word as bytes, such as a row of a grid.
			pub fn bytes(&mut self) -> Vec<u8> {
				self.word("a word").to_vec()
			}

			pub fn chars(&mut self) -> Vec<char> {
				self.read::<String>().chars().collect()
			}

			/// Reads a number that counts from 1, and returns it as one that counts from 0.
			pub fn index(&mut self) -> usize {
				let number: usize = self.read();
				number.checked_sub(1).unwrap_or_else(|| refuse("an index from 1", b"0"))
			}

			/// The rest of the line, if that is more than blanks; or else the whole next line. It
			/// comes without its line end, and is `None` at the end of the input.
			pub fn raw_line(&mut self) -> Option<Vec<u8>> {
				let length = self.distance_to(0, |byte| byte == b'\n');
				let is_mid_line = self.cursor > 0 && self.buffer[self.cursor - 1] != b'\n';
				match self.take(length + 1) {
					[] => None,
					rest if is_mid_line && rest.iter().all(|&byte| byte <= b' ') => self.raw_line(),
					[line @ .., b'\r', b'\n'] | [line @ .., b'\n'] | line => Some(line.to_vec()),
				}
			}

			/// The line that `raw_line` would give, as text.
			pub fn line(&mut self) -> String {
				let line = self.raw_line().unwrap_or_else(|| refuse("a line", b""));
				match str::from_utf8(&line) {
					Ok(text) => text.trim_end_matches('\r').to_string(),
					Err(_) => refuse("a line in UTF-8 (raw_line takes any bytes)", &line),
				}
			}

			/// Whether anything but blanks is left.
			pub fn has_more(&mut self) -> bool {
				let known_blanks = self.blanks_end.saturating_sub(self.cursor);
				let blanks = self.distance_to(known_blanks, |byte| byte > b' ');
				self.blanks_end = self.cursor + blanks;
				self.blanks_end < self.buffer.len()
			}

			/// The next word, as any type with `FromStr`. `what` names it in a complaint.
			#[inline(never)]
			pub fn parse<T: FromStr>(&mut self, what: &str) -> T {
				parsed(what, self.word(what))
			}

			fn word(&mut self, what: &str) -> &[u8] {
				match self.word_in_block() {
					Some(word) => &self.buffer[word],
					None => self.take_word(what, |byte| byte <= b' '),
				}
			}

			/// Takes the next word if `edges` shows both its ends, as it does for most.
			#[inline(always)]
			fn word_in_block(&mut self) -> Option<Range<usize>> {
				if without_first(self.edges) == 0 {
					let in_words = digits::word_mask(self.buffer.get(self.cursor..)?.get(..64)?);
					self.edges = in_words ^ (in_words << 1);
					self.block = self.cursor;
				}
				let later_edges = without_first(self.edges);
				if later_edges == 0 {
					return None;
				}
				let start = self.block + self.edges.trailing_zeros() as usize;
				self.cursor = self.block + later_edges.trailing_zeros() as usize;
				self.edges = without_first(later_edges);
				Some(start..self.cursor)
			}

			/// Skips blanks, and then takes one byte and all that follow it, up to the first that
			/// `is_past` accepts.
			fn take_word(&mut self, what: &str, is_past: fn(u8) -> bool) -> &[u8] {
				if !self.has_more() {
					refuse(what, b"");
				}
				self.cursor = self.blanks_end;
				let length = self.distance_to(1, is_past);
				self.take(length)
			}

			#[inline(always)]
			fn integer<T: TryFrom<i64> + FromStr>(&mut self, what: &str) -> T {
				let cursor = self.cursor;
				if let Some(Ok(value)) = self.usual_integer().map(T::try_from) {
					return value;
				}
				self.cursor = cursor;
				self.edges = 0;
				self.parse(what)
			}

			/// The fast path, which reads a plain `i64` that is well away from both ends of the
			/// buffer.
			#[inline(always)]
			fn usual_integer(&mut self) -> Option<i64> {
				let word = self.word_in_block()?;
				// The digits are counted from the word's end.
				let window = self.buffer.get(word.end.checked_sub(32)?..word.end)?;
				let (high, low) = window.split_at(16);
				if !self.is_wary {
					if word.len() <= 16 {
						if let Some(size) = digits::value(low, word.len()) {
							return Some(size as i64);
						}
					}
					self.is_wary = true;
				}
				// A branch on the sign was measured, and costs.
				let sign_length = usize::from(self.buffer[word.start] == b'-');
				let size = match word.len() - sign_length {
					count @ 1..=16 => digits::value(low, count)?,
					count @ 17..=19 => {
						digits::value(high, count - 16)? * EIGHT_DIGITS.pow(2)
							+ digits::value(low, 16)?
					}
					_ => return None,
				} as i64;
				// A size that has wrapped round, or a minus zero, is left to the slow path.
				if size < sign_length as i64 {
					return None;
				}
				Some(if sign_length > 0 { -size } else { size })
			}

			fn take(&mut self, length: usize) -> &[u8] {
				let start = self.cursor;
				self.edges = 0;
				self.cursor = self.buffer.len().min(start + length);
				&self.buffer[start..self.cursor]
			}

			/// How far from the cursor the next wanted byte lies, or the end of the input.
			#[inline(always)]
			fn distance_to(&mut self, mut distance: usize, is_wanted: fn(u8) -> bool) -> usize {
				loop {
					let rest = &self.buffer[self.cursor + distance..];
					distance += rest.iter().position(|&byte| is_wanted(byte)).unwrap_or(rest.len());
					if self.is_over || self.cursor + distance < self.buffer.len() {
						return distance;
					}
					self.read_more();
				}
			}

			#[cold]
			fn read_more(&mut self) {
				flush();
				let used = self.cursor.saturating_sub(1);
				self.buffer.drain(..used);
				self.cursor -= used;
				self.blanks_end = self.blanks_end.saturating_sub(used);
				let is_first = self.buffer.is_empty();
				loop {
					let kept = self.buffer.len();
					self.buffer.resize(kept + BUFFER_SIZE, 0);
					let read = io::stdin().read(&mut self.buffer[kept..]);
					let length = read.unwrap_or_else(|why| quit(&format!("cannot read: {}", why)));
					self.buffer.truncate(kept + length);
					self.is_over = length == 0;
					// A byte-order mark may come by itself, or even in pieces.
					if !is_first || self.is_over || !BYTE_ORDER_MARK.starts_with(&self.buffer) {
						break;
					}
				}
				if is_first && self.buffer.starts_with(BYTE_ORDER_MARK) {
					self.buffer.drain(..BYTE_ORDER_MARK.len());
				}
			}
		}

		fn without_first(bits: u64) -> u64 {
			bits & bits.wrapping_sub(1)
		}

		fn parsed<T: FromStr>(what: &str, word: &[u8]) -> T {
			match str::from_utf8(word).map(str::parse) {
				Ok(Ok(value)) => value,
				_ => refuse(what, word),
			}
		}

		fn refuse(what: &str, word: &[u8]) -> ! {
			if word.is_empty() {
				quit(&format!("expected {}, found the end of the input", what));
			}
			let start = String::from_utf8_lossy(&word[..word.len().min(40)]);
			quit(&format!("expected {}, found \"{}\"", what, start))
		}

		/// A type that `read` can give. Your own `scan` may call `read` or `parse`.
		pub trait Scan {
			fn scan(input: &mut Scanner) -> Self;
		}

		impl Scan for char {
			fn scan(input: &mut Scanner) -> char {
				// In UTF-8, only the later bytes of a character start with the bits 10.
				parsed("char", input.take_word("char", |byte| byte >> 6 != 0b10))
			}
		}

		/// A word as bytes, so that `vec` reads the rows of a grid.
		impl Scan for Vec<u8> {
			fn scan(input: &mut Scanner) -> Vec<u8> {
				input.bytes()
			}
		}

		impl Scan for Vec<char> {
			fn scan(input: &mut Scanner) -> Vec<char> {
				input.chars()
			}
		}

		impl<T: Scan, const N: usize> Scan for [T; N] {
			fn scan(input: &mut Scanner) -> [T; N] {
				[(); N].map(|()| input.read())
			}
		}

		macro_rules! scan_by {
			($method:ident: $($kind:ty)*) => {$(
				impl Scan for $kind {
					#[inline(always)]
					fn scan(input: &mut Scanner) -> $kind {
						input.$method(stringify!($kind))
					}
				}
			)*};
		}
		scan_by!(parse: f32 f64 String);
		scan_by!(integer: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

		macro_rules! scan_tuples {
			($(($($part:ident)*))*) => {$(
				impl<$($part: Scan),*> Scan for ($($part,)*) {
					#[inline(always)]
					fn scan(input: &mut Scanner) -> Self {
						($(input.read::<$part>(),)*)
					}
				}
			)*};
		}
		scan_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
	}

	/// Finds words and converts digits sixteen bytes at a time, with SSE2. The `unsafe` here is for
	/// the instructions alone: the compiler's target has them, and every load is of a checked
	/// slice.
	#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
	mod digits {
		use std::arch::x86_64::*;

		/// The 16 bytes from index N on are a mask that keeps the last N bytes of a vector.
		const MASKS: &[u8; 32] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\
			\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

		fn load(bytes: &[u8]) -> __m128i {
			unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
		}

		/// Returns a bit for each of 64 bytes that is no blank.
		#[inline(always)]
		pub fn word_mask(block: &[u8]) -> u64 {
			let mut mask = 0;
			for bytes in block.chunks_exact(16).rev() {
				mask = mask << 16 | bits_above(load(bytes), b' ');
			}
			mask
		}

		fn bits_above(bytes: __m128i, limit: u8) -> u64 {
			// Only a byte above the limit reaches its top bit by this addition.
			unsafe {
				_mm_movemask_epi8(_mm_adds_epu8(bytes, _mm_set1_epi8(127 - limit as i8))) as u64
			}
		}

		/// The value of the last `count` of 16 bytes, if they are all digits.
		#[inline(always)]
		pub fn value(bytes: &[u8], count: usize) -> Option<u64> {
			unsafe {
				let digits = _mm_sub_epi8(load(bytes), _mm_set1_epi8(b'0' as i8));
				let digits = _mm_and_si128(digits, load(&MASKS[count..]));
				if bits_above(digits, 9) != 0 {
					return None;
				}
				// Each product joins neighbours: digits into pairs, then fours, then eights.
				let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
				let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
				let fours = _mm_packs_epi32(fours, fours);
				let eights = _mm_madd_epi16(fours, _mm_set1_epi32(1 << 16 | 10_000));
				let halves = _mm_cvtsi128_si64(eights) as u64;
				Some((halves & 0xFFFF_FFFF) * super::EIGHT_DIGITS + (halves >> 32))
			}
		}
	}

	/// Finds words and converts digits a byte at a time, for processors without SSE2.
	#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
	mod digits {
		pub fn word_mask(block: &[u8]) -> u64 {
			block.iter().rev().fold(0, |mask, &byte| mask << 1 | u64::from(byte > b' '))
		}

		pub fn value(bytes: &[u8], count: usize) -> Option<u64> {
			let append =
				|value, &byte| Some(10 * value + u64::from(char::from(byte).to_digit(10)?));
			bytes[16 - count..].iter().try_fold(0, append)
		}
	}
}

//! City of Egocentrics (UVa 11620)
//!
//! Task: in an N x N grid, list the cells whose row (H), column (V), diagonal (D) or antidiagonal
//! (A) adds up to the same amount on both sides of the cell.
//!
//! Idea: give every line a balance that starts as the line's total, and take off twice each
//! value that we walk past. On reaching a cell, the balance is what lies after it, minus what lies
//! before it, plus the cell itself; so the cell is a centre exactly when the balance equals its
//! value. Reading order walks along all lines at once, and the four directions differ only in
//! which line a cell is on.
//!
//! Complexity: O(N^2) time and memory a city, whatever the number of cities.
//! Limits: up to 10^9 cities, N from 0 to 2,000, values from -1,000,000 to 1,000,000.
//! Status: matches the sample and a brute force on seeded cases; not tried on the live judge.
//! Speed: the last module, `fast`, may be deleted, along with the one line that calls it.

use self::io::Io;

const MAX_SIZE: i32 = 2_000;
/// With this bound, the sum of a line fits an `i32`, and so does every balance.
const MAX_VALUE: i32 = 1_000_000;

const NAME: &str = "egocentrics";
const CASE: &str = "city";
const USAGE: &str = "\
usage: egocentrics [FILE]
Solves City of Egocentrics (UVa 11620) for the cities in FILE or on stdin.
Limits: N from 0 to 2000, values from -1000000 to 1000000.
";

fn main() {
	let (source, _) = io::arguments(None);
	let mut io = Io::start(source);
	// `fast` answers every valid city. The loop below runs only once that module has been deleted,
	// or to refuse a city whose size is too large.
	fast::answer_cities(&mut io);
	let mut cells = Vec::new();
	let mut balances = Vec::new();
	while io.next_case() {
		let size = read_size(&mut io);
		cells.resize(size * size, 0);
		for (cell, value) in cells.iter_mut().enumerate() {
			*value = read_value(&mut io, cell, size);
		}
		solve(&cells, size, &mut balances, &mut io);
	}
	io.finish();
}

/// Prints the centres of a city, whose `size` rows follow each other in `cells`.
fn solve(cells: &[i32], size: usize, balances: &mut Vec<i32>, io: &mut Io) {
	balances.resize(2 * size, 0);
	io.print(b"H\n");
	print_centres(cells, size, balances, io, |row, _| row);
	io.print(b"V\n");
	print_centres(cells, size, balances, io, |_, column| column);
	io.print(b"D\n");
	print_centres(cells, size, balances, io, |row, column| size - row + column);
	io.print(b"A\n");
	print_centres(cells, size, balances, io, |row, column| row + column);
}

/// Prints the centres in one direction. `line_of` numbers that direction's lines, from a cell's row
/// and column.
#[inline(never)]
fn print_centres(
	cells: &[i32],
	size: usize,
	balances: &mut [i32],
	io: &mut Io,
	line_of: impl Fn(usize, usize) -> usize,
) {
	let values_in = |row: usize| cells[row * size..][..size].iter().enumerate();
	balances.fill(0);
	for row in 0..size {
		for (column, value) in values_in(row) {
			balances[line_of(row, column)] += value;
		}
	}
	for row in 0..size {
		for (column, &value) in values_in(row) {
			let balance = &mut balances[line_of(row, column)];
			if *balance == value {
				print_cell(row, column, io);
			}
			*balance -= 2 * value;
		}
	}
}

#[inline(never)]
fn print_cell(row: usize, column: usize, io: &mut Io) {
	io.print_number(row as u64);
	io.print(b" ");
	io.print_number(column as u64);
	io.print(b"\n");
}

fn read_size(io: &mut Io) -> usize {
	io.integer(0, MAX_SIZE).unwrap_or_else(|| io.refuse("expected a size", 0, MAX_SIZE)) as usize
}

#[inline(always)]
fn read_value(io: &mut Io, cell: usize, size: usize) -> i32 {
	io.integer(-MAX_VALUE, MAX_VALUE).unwrap_or_else(|| {
		let expected = format!("row {}: column {}: expected a value", cell / size, cell % size);
		io.refuse(&expected, -MAX_VALUE, MAX_VALUE)
	})
}

/// Buffered input and output. The input passes through one small buffer, which is cleaned of what
/// editors add to a text, so the parsers see only plain ASCII. The output is written whenever the
/// program has to wait for input. Bad input ends the program with one line and exit code 1.
mod io {
	use super::{CASE, NAME, USAGE};
	use std::io::{self, ErrorKind, Read, Write};
	use std::{env, fs::File, process};

	/// The buffer is small enough to stay in cache. Fresh memory for a whole file would cost more
	/// than parsing it.
	const BUFFER_SIZE: usize = 1 << 17;
	/// How much unread text survives a read, and so how far `peek` can see.
	pub const LOOK_AHEAD: usize = 2048;
	/// A number may have this many characters, so that even an endless run of zeros is refused.
	const LONGEST_NUMBER: usize = 64;
	const MAX_CASES: i32 = 1_000_000_000;
	/// This byte stands for the end of the input, as it does on DOS.
	pub const END: u8 = 0x1A;
	pub const MISCOUNT: &str = "a count or a row is probably wrong";

	pub struct Io {
		/// The number of the current case, which counts from 1 to `cases`.
		pub case: i32,
		pub cases: i32,
		source: Box<dyn Read>,
		/// The unread text runs from `cursor` to `end`. If the last read stopped in the middle of a
		/// character, the first bytes of that character wait between `end` and `received`.
		pub input: Vec<u8>,
		pub cursor: usize,
		pub end: usize,
		received: usize,
		output: Vec<u8>,
		pub printed: usize,
	}

	impl Io {
		/// Reads the number of cases.
		pub fn start(source: Box<dyn Read>) -> Io {
			let mut io = Io {
				case: 0,
				cases: 0,
				source,
				input: vec![0; 2 * LOOK_AHEAD + BUFFER_SIZE],
				cursor: 0,
				end: 0,
				received: 0,
				output: vec![0; BUFFER_SIZE],
				printed: 0,
			};
			match io.integer(0, MAX_CASES) {
				Some(cases) => io.cases = cases,
				None => io.refuse("expected the number of cases", 0, MAX_CASES),
			}
			io
		}

		pub fn next_case(&mut self) -> bool {
			if self.case == self.cases {
				return false;
			}
			self.case += 1;
			true
		}

		/// Reads the next word if it is a number from `min` to `max`. Otherwise the cursor stops
		/// just before that word.
		#[inline(always)]
		pub fn integer(&mut self, min: i32, max: i32) -> Option<i32> {
			match short_integer(self.unread()) {
				Some((value, length)) if min <= value && value <= max => {
					self.cursor += length;
					Some(value)
				}
				_ => self.any_integer(min, max),
			}
		}

		/// The slow path of `integer`, which takes any blanks and any sign, and may wait for input.
		#[inline(never)]
		fn any_integer(&mut self, min: i32, max: i32) -> Option<i32> {
			loop {
				let mut text = self.unread();
				while !text.is_empty() && is_blank(text[0]) {
					text = &text[1..];
				}
				let (value, length) = parse(text);
				let next = text.get(length).copied();
				self.cursor = self.end - text.len();
				match (value, next) {
					(_, None) => self.read_more(),
					(Some(value), Some(next))
						if min <= value && value <= max && ends_word(next) =>
					{
						self.cursor += length;
						return Some(value);
					}
					_ => return None,
				}
			}
		}

		#[inline(always)]
		pub fn unread(&self) -> &[u8] {
			&self.input[self.cursor..self.end]
		}

		/// The byte `offset` past the cursor, waiting for it if need be.
		#[inline(always)]
		pub fn peek(&mut self, offset: usize) -> u8 {
			while self.cursor + offset == self.end {
				self.read_more();
			}
			self.input[self.cursor + offset]
		}

		/// Moves the unread text to the front of the buffer, and reads more behind it.
		#[cold]
		pub fn read_more(&mut self) {
			// Someone at a terminal may be waiting for the last answer.
			self.flush();
			// The system copies fastest to the start of a cache line.
			let start = 2 * LOOK_AHEAD - self.input.as_ptr() as usize % 64;
			let cursor = start - (self.received - self.cursor);
			let fresh = start - (self.received - self.end);
			self.input.copy_within(self.cursor..self.received, cursor);
			self.cursor = cursor;
			let length = receive(&mut *self.source, &mut self.input[start..][..BUFFER_SIZE]);
			self.received = fresh + drop_filler(&mut self.input[fresh..start + length]);
			let last_two = self.input[fresh..self.received].iter().rev().take(2);
			self.end = self.received - last_two.take_while(|byte| !byte.is_ascii()).count();
		}

		/// Ends the program with a message about the word that `integer` has not taken.
		#[cold]
		pub fn refuse(&mut self, expected: &str, min: i32, max: i32) -> ! {
			let mut length = 0;
			while length <= LONGEST_NUMBER && !ends_word(self.peek(length)) {
				length += 1;
			}
			let word = &self.unread()[..length];
			let mut message =
				format!("{} from {} to {}, found {}", expected, min, max, quote(word));
			// A short row shifts all that follows it, until the input ends or a number is misplaced.
			if self.case > 0 && word.iter().all(u8::is_ascii_digit) {
				message = format!("{}; {}", message, MISCOUNT);
			}
			self.fail(&message)
		}

		#[cold]
		pub fn fail(&mut self, message: &str) -> ! {
			self.flush();
			if self.case == 0 {
				quit(1, message);
			}
			quit(1, &format!("{} {}: {}", CASE, self.case, message))
		}

		/// Returns space for `length` bytes of output. The caller adds those that it uses to
		/// `printed`.
		#[inline(always)]
		pub fn room(&mut self, length: usize) -> &mut [u8] {
			if self.printed + length > self.output.len() {
				self.flush();
			}
			&mut self.output[self.printed..][..length]
		}

		#[inline(always)]
		pub fn print(&mut self, text: &[u8]) {
			self.room(text.len()).copy_from_slice(text);
			self.printed += text.len();
		}

		pub fn print_number(&mut self, number: u64) {
			if number >= 10 {
				self.print_number(number / 10);
			}
			self.print(&[b'0' + (number % 10) as u8]);
		}

		#[cold]
		fn flush(&mut self) {
			write(&self.output[..self.printed]);
			self.printed = 0;
		}

		pub fn finish(mut self) {
			self.flush();
			if !self.unread().iter().all(|&byte| ends_word(byte)) {
				quit(0, &format!("warning: ignored surplus data; {}", MISCOUNT));
			}
		}
	}

	/// Parses the usual case, which is one blank and then a number of up to nine digits that has
	/// wholly arrived. Returns its value, and the length of that text.
	#[inline(always)]
	fn short_integer(text: &[u8]) -> Option<(i32, usize)> {
		let text = text.get(..12)?;
		let (sign, first_digit) = if text[1] == b'-' { (-1, 2) } else { (1, 1) };
		let mut value = 0;
		let mut length = first_digit;
		while length < first_digit + 9 && text[length].is_ascii_digit() {
			value = 10 * value + i32::from(text[length] - b'0');
			length += 1;
		}
		if length == first_digit || !is_blank(text[0]) || !is_blank(text[length]) {
			return None;
		}
		Some((sign * value, length))
	}

	/// The number that starts `text`, if it has 32 bits, and the length of its sign and digits.
	#[inline(always)]
	pub fn parse(text: &[u8]) -> (Option<i32>, usize) {
		let text = &text[..text.len().min(LONGEST_NUMBER)];
		let first_digit = if let Some(b'-' | b'+') = text.first() { 1 } else { 0 };
		let mut length = first_digit;
		let mut value: i64 = 0;
		while length < text.len() && text[length].is_ascii_digit() && value < 1 << 32 {
			value = 10 * value + i64::from(text[length] - b'0');
			length += 1;
		}
		if text.starts_with(b"-") {
			value = -value;
		}
		if length == first_digit || value < i32::MIN.into() || value > i32::MAX.into() {
			return (None, length);
		}
		(Some(value as i32), length)
	}

	#[inline(always)]
	pub fn ends_word(byte: u8) -> bool {
		is_blank(byte) || byte == END
	}

	#[inline(always)]
	pub fn is_blank(byte: u8) -> bool {
		matches!(byte, b' ' | b'\t'..=b'\r')
	}

	/// Opens the file that the command line names, or else stdin, and says whether `flag` was
	/// given.
	pub fn arguments(flag: Option<&str>) -> (Box<dyn Read>, bool) {
		let mut path = None;
		let mut has_flag = false;
		for argument in env::args_os().skip(1) {
			let word = argument.to_str().unwrap_or("");
			if word == "--help" || word == "-h" {
				write(USAGE.as_bytes());
				process::exit(0);
			} else if Some(word) == flag {
				has_flag = true;
			} else if path.is_some() || (word.starts_with('-') && word != "-") {
				quit(2, &format!("unexpected {:?}; try --help", argument));
			} else {
				path = Some(argument);
			}
		}
		match path {
			Some(ref path) if path.to_str() != Some("-") => match File::open(path) {
				Ok(file) => (Box::new(file), has_flag),
				Err(error) => quit(1, &format!("cannot open {:?}: {}", path, error)),
			},
			_ => (Box::new(io::stdin()), has_flag),
		}
	}

	/// Waits for some text, not for a full buffer, and returns its length. The end of the input
	/// arrives as the byte `END`.
	fn receive(source: &mut dyn Read, buffer: &mut [u8]) -> usize {
		buffer[0] = END;
		match source.read(buffer) {
			Ok(length) => length.max(1),
			Err(error) => quit(1, &format!("cannot read: {}", error)),
		}
	}

	/// Undoes what editors do to plain text, and returns the length that is left. The zeros of
	/// UTF-16 go; a byte-order mark or a no-break space becomes a space; padding becomes `END`.
	fn drop_filler(text: &mut [u8]) -> usize {
		const SPACES: [&[u8]; 5] =
			[b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"\xC2\xA0", b"\xA0"];
		// Taking 1 turns a zero into 255, so one quick pass rules out both kinds of byte.
		if text.iter().fold(0, |highest, byte| byte.wrapping_sub(1).max(highest)) < 0x7F {
			return text.len();
		}
		let mut kept = 0;
		for index in 0..text.len() {
			let byte = if text[index..].starts_with(b"\0\0") { END } else { text[index] };
			if byte != 0 {
				text[kept] = byte;
				kept += 1;
			}
			if !byte.is_ascii() {
				if let Some(space) = SPACES.iter().find(|space| text[..kept].ends_with(space)) {
					kept -= space.len() - 1;
					text[kept - 1] = b' ';
				}
			}
		}
		kept
	}

	/// Quotes a word for a message, and shortens it if it is long.
	fn quote(word: &[u8]) -> String {
		const SHOWN: usize = 24;
		let start = String::from_utf8_lossy(&word[..word.len().min(SHOWN)]);
		let start = start.replace(char::is_control, "?");
		if word.is_empty() {
			String::from("the end of the input")
		} else if !word.iter().all(u8::is_ascii_graphic) {
			format!("\"{}\", which is not plain ASCII", start)
		} else if word.len() > SHOWN {
			format!("\"{}...\"", start)
		} else {
			format!("\"{}\"", start)
		}
	}

	pub fn write(text: &[u8]) {
		match io::stdout().write_all(text).and_then(|()| io::stdout().flush()) {
			Ok(()) => {}
			Err(ref error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
			Err(error) => quit(1, &format!("cannot write: {}", error)),
		}
	}

	pub fn quit(code: i32, message: &str) -> ! {
		let _ = io::stderr().write_all(format!("{}: {}\n", NAME, message).as_bytes());
		process::exit(code)
	}
}

/// The work of `main` and `solve`, several times as fast. Numbers are converted thousands at a time
/// into a queue: a mask marks where they end in 64 bytes, so that none has to wait for the one
/// before it. A city is then solved in strips of eight cells, for all four directions at once,
/// since a row of diagonals is only a row of balances that is shifted by one.
mod fast {
	use super::io::{is_blank, Io};
	use super::{read_size, read_value, MAX_SIZE};
	use std::convert::TryInto as _;

	/// The number of cells in a strip.
	const LANES: usize = 8;
	type Lanes = [i32; LANES];
	/// The number of bytes that are scanned at once. A mask has a bit for each.
	const BLOCK: usize = 64;
	/// How many numbers are converted before any is used.
	const BATCH: usize = 2048;
	/// A number with at most this many digits is within `MAX_VALUE`.
	const SAFE_DIGITS: usize = 6;
	/// In each byte, this bit is set for every digit and for no blank.
	const DIGIT_BITS: u64 = 0x1010_1010_1010_1010;

	/// Answers all the cities, unless one has a bad size: that is left for `main` to refuse.
	pub fn answer_cities(io: &mut Io) {
		#[cfg(target_arch = "x86_64")]
		if let Some(avx2) = avx2::Avx2::detect() {
			return avx2.answer_cities(io);
		}
		answer_with(portable::Portable, io);
	}

	/// The steps that vector instructions do better. A number's *tail* is the eight bytes of text
	/// that end with it, backwards, so that the ones are in the lowest byte.
	trait Kernel: Copy {
		/// Returns a bit for each digit of a block, or `None` if one of its other bytes is no
		/// blank.
		fn digit_mask(self, block: &[u8]) -> Option<u64>;
		/// Makes a tail for each bit of `ends`. `window` starts eight bytes before the first bit.
		fn gather(self, window: &[u8], ends: u64, tails: &mut [u64]);
		/// Turns tails into values. Returns all their digits, joined by OR.
		fn evaluate(self, tails: &[u64], values: &mut [i32]) -> u64;
		/// Walks past a strip, and returns its centres: a byte of bits for each of H, V, D and A.
		fn pass(self, strip: Strip, row_balance: &mut Lanes) -> [u8; 4];
	}

	#[inline(always)]
	fn answer_with<K: Kernel>(kernel: K, io: &mut Io) {
		let mut numbers = Numbers::default();
		let mut solver = Solver::default();
		while io.next_case() {
			let size = numbers.take(kernel, 1, io, |io, _| read_size(io) as i32)[0];
			if size > MAX_SIZE {
				io.case -= 1;
				numbers.start -= 1;
				break;
			}
			let size = size as usize;
			let cells = numbers.take(kernel, size * size, io, |io, at| read_value(io, at, size));
			// With a constant size, the compiler unrolls every loop.
			match size {
				1 => answer_small::<1>(cells, io),
				2 => answer_small::<2>(cells, io),
				3 => answer_small::<3>(cells, io),
				4 => answer_small::<4>(cells, io),
				5 => answer_small::<5>(cells, io),
				_ => {
					solver.find_centres(kernel, cells, size);
					solver.print_centres(io);
				}
			}
		}
		numbers.give_back(io);
	}

	/// Answers a city that is too small to fill a strip.
	#[inline(never)]
	fn answer_small<const SIZE: usize>(cells: &[i32], io: &mut Io) {
		let cells = &cells[..SIZE * SIZE];
		let centres = [
			small_centres(cells, SIZE, |row, _| row),
			small_centres(cells, SIZE, |_, column| column),
			small_centres(cells, SIZE, |row, column| SIZE - row + column),
			small_centres(cells, SIZE, |row, column| row + column),
		];
		// Each direction takes a line for its letter, and up to four bytes for each cell.
		let room = io.room(4 * (2 + 4 * SIZE * SIZE));
		let mut length = 0;
		for (&letter, mut bits) in b"HVDA".iter().zip(centres) {
			room[length..length + 2].copy_from_slice(&[letter, b'\n']);
			length += 2;
			while bits != 0 {
				let bit = bits.trailing_zeros() as u8;
				let line = [b'0' + bit / LANES as u8, b' ', b'0' + bit % LANES as u8, b'\n'];
				room[length..length + 4].copy_from_slice(&line);
				length += 4;
				bits &= bits - 1;
			}
		}
		io.printed += length;
	}

	/// Returns the centres in one direction, as a byte for each row with a bit for each cell.
	#[inline(always)]
	fn small_centres<F: Fn(usize, usize) -> usize>(cells: &[i32], size: usize, line_of: F) -> u64 {
		let mut balances = [0; 2 * LANES];
		for (cell, value) in cells.iter().enumerate() {
			balances[line_of(cell / size, cell % size)] += value;
		}
		let mut centres = 0;
		for (cell, &value) in cells.iter().enumerate() {
			let balance = &mut balances[line_of(cell / size, cell % size)];
			centres |= u64::from(*balance == value) << (cell / size * LANES + cell % size);
			*balance -= 2 * value;
		}
		centres
	}

	/// A queue of the numbers that have been converted ahead of their use.
	#[derive(Default)]
	struct Numbers {
		values: Vec<i32>,
		start: usize,
		end: usize,
		tails: Vec<u64>,
		/// How many numbers are still to be read one by one, after odd text or at the end of the
		/// buffer.
		careful: usize,
	}

	impl Numbers {
		/// Returns the next `count` numbers, and some spare ones for a strip to run into.
		/// `read_one` reads any number that cannot be converted in bulk, and is given its index.
		#[inline(always)]
		fn take<K, F>(&mut self, kernel: K, count: usize, io: &mut Io, read_one: F) -> &[i32]
		where
			K: Kernel,
			F: Fn(&mut Io, usize) -> i32,
		{
			if self.end - self.start < count {
				self.make_room(count);
				while self.end < count {
					if self.careful == 0 {
						self.convert(kernel, io);
					} else {
						self.values[self.end] = read_one(io, self.end);
						self.end += 1;
						self.careful -= 1;
					}
				}
			}
			self.start += count;
			&self.values[self.start - count..]
		}

		#[inline(never)]
		fn make_room(&mut self, count: usize) {
			self.values.copy_within(self.start..self.end, 0);
			self.end -= self.start;
			self.start = 0;
			self.values.resize(self.values.len().max(count + BATCH + BLOCK), 0);
			self.tails.resize(BATCH + BLOCK, 0);
		}

		/// Converts a batch of unsigned numbers. A mask marks where those in a block end, so that
		/// none has to wait for the one before it.
		#[inline(always)]
		fn convert<K: Kernel>(&mut self, kernel: K, io: &mut Io) {
			let tails = &mut self.tails[..BATCH + BLOCK];
			let mut text = &io.input[io.cursor - 8..io.end];
			let mut count = 0;
			let mut digits: u64 = 0;
			let mut last_ends: u64 = 0;
			while count < BATCH && text.len() >= 8 + BLOCK {
				let carry = digits >> (BLOCK - 1);
				digits = match kernel.digit_mask(&text[8..8 + BLOCK]) {
					Some(digits) => digits,
					None => break,
				};
				let ends = (digits << 1 | carry) & !digits;
				if ends == 0 {
					break;
				}
				kernel.gather(&text[..8 + BLOCK], ends, &mut tails[count..count + BLOCK]);
				count += ends.count_ones() as usize;
				last_ends = ends;
				text = &text[BLOCK..];
			}
			tails[count..count + LANES].fill(0);
			let whole_strips = &tails[..(count + LANES - 1) & !(LANES - 1)];
			let all_digits = kernel.evaluate(whole_strips, &mut self.values[self.end..]);
			if count == 0 || (all_digits & DIGIT_BITS) >> (8 * SAFE_DIGITS) != 0 {
				// An attempt that came to nothing is not repeated soon.
				self.careful = BATCH / 4;
				return;
			}
			let next_block = io.end - (text.len() - 8);
			io.cursor = next_block - 1 - last_ends.leading_zeros() as usize;
			self.end += count;
			if count < BATCH {
				// This many numbers take us past the block that stopped the batch.
				self.careful = BLOCK / 2 + 1;
			}
		}

		/// Moves the cursor back over the unused numbers, which are all of the latest batch.
		fn give_back(&self, io: &mut Io) {
			for _ in self.start..self.end {
				while is_blank(io.input[io.cursor - 1]) {
					io.cursor -= 1;
				}
				while io.input[io.cursor - 1].is_ascii_digit() {
					io.cursor -= 1;
				}
			}
		}
	}

	/// Up to `LANES` neighbouring cells of a row.
	struct Strip<'a> {
		cells: &'a [i32],
		/// A mask, which is all ones for each cell that is in the row, and 0 for those that follow
		/// it.
		inside: &'a [i32],
		/// The balances of the cells' columns, diagonals and antidiagonals.
		lines: [&'a mut [i32]; 3],
	}

	/// A strip that holds a centre.
	#[derive(Clone, Copy, Default)]
	struct Find {
		centres: [u8; 4],
		row: u16,
		first_column: u16,
	}

	/// A number's text with a space after it, padded so that one move copies it.
	struct Label {
		text: [u8; 8],
		length: usize,
	}

	/// Holds what is reused from one city to the next.
	#[derive(Default)]
	struct Solver {
		balances: Vec<i32>,
		/// The first `found` of these are real, and `LANES` empty ones follow.
		finds: Vec<Find>,
		found: usize,
		labels: Vec<Label>,
		/// The mask for `Strip::inside`. It has a set lane for each column of the largest city so
		/// far, and then `LANES` clear ones.
		edge: Vec<i32>,
	}

	impl Solver {
		#[inline(never)]
		fn grow(&mut self, size: usize) {
			self.balances = vec![0; size + 3 * (2 * size + LANES)];
			self.finds.resize(size * (size / LANES + 1) + LANES, Find::default());
			self.edge = vec![0; size + LANES];
			self.edge[..size].fill(-1);
			for number in self.labels.len()..size {
				let digits = format!("{}", number);
				let mut text = [b' '; 8];
				text[..digits.len()].copy_from_slice(digits.as_bytes());
				self.labels.push(Label { text, length: digits.len() + 1 });
			}
		}

		/// Adds up the lines in one pass over the city, and notes the strips with a centre in a
		/// second.
		#[inline(always)]
		fn find_centres<K: Kernel>(&mut self, kernel: K, cells: &[i32], size: usize) {
			if self.edge.len() < size + LANES {
				self.grow(size);
			}
			let inside = &self.edge[self.edge.len() - LANES - size..][..size + LANES - 1];
			let (totals, lines) = self.balances[..size + 3 * (2 * size + LANES)].split_at_mut(size);
			lines.fill(0);
			for (row, total) in totals.iter_mut().enumerate() {
				let mut sums: Lanes = [0; LANES];
				for strip in strips_of(row, size, cells, inside, lines) {
					let values = combine(strip.cells, strip.inside, |cell, inside| cell & inside);
					sums = combine(&sums, &values, |sum, value| sum + value);
					for line in strip.lines {
						let added = combine(line, &values, |balance, value| balance + value);
						line.copy_from_slice(&added);
					}
				}
				*total = sums.iter().sum();
			}
			let finds = &mut self.finds[..];
			let mut found = 0;
			for (row, &total) in totals.iter().enumerate() {
				let mut row_balance = [total; LANES];
				let mut first_column = 0;
				for strip in strips_of(row, size, cells, inside, lines) {
					let centres = kernel.pass(strip, &mut row_balance);
					if centres != [0; 4] {
						finds[found] = Find { centres, row: row as u16, first_column };
						found += 1;
					}
					first_column += LANES as u16;
				}
			}
			finds[found..found + LANES].fill(Find::default());
			self.found = found;
		}

		/// Prints the centres of eight strips at a time, since the end of each loop over bits is
		/// hard to predict.
		#[inline(always)]
		fn print_centres(&self, io: &mut Io) {
			for (direction, &letter) in b"HVDA".iter().enumerate() {
				io.print(&[letter, b'\n']);
				for finds in self.finds[..self.found + LANES - 1].chunks_exact(LANES) {
					let mut bits: u64 = 0;
					for find in finds.iter().rev() {
						bits = bits << LANES | u64::from(find.centres[direction]);
					}
					// Each of the 64 bits may need two labels of eight bytes.
					let room = io.room(64 * 16);
					let mut length = 0;
					while bits != 0 {
						let bit = bits.trailing_zeros() as usize;
						let find = &finds[bit / LANES];
						let column = usize::from(find.first_column) + bit % LANES;
						for label in [&self.labels[usize::from(find.row)], &self.labels[column]] {
							room[length..length + 8].copy_from_slice(&label.text);
							length += label.length;
						}
						room[length - 1] = b'\n';
						bits &= bits - 1;
					}
					io.printed += length;
				}
			}
		}
	}

	/// The strips of one row. `lines` has the balances of the columns, diagonals and antidiagonals.
	#[inline(always)]
	fn strips_of<'a>(
		row: usize,
		size: usize,
		cells: &'a [i32],
		inside: &'a [i32],
		lines: &'a mut [i32],
	) -> impl Iterator<Item = Strip<'a>> {
		let (columns, rest) = lines.split_at_mut(2 * size + LANES);
		let (diagonals, antidiagonals) = rest.split_at_mut(2 * size + LANES);
		// Zipped chunks need no bounds checks.
		let strips = inside.chunks_exact(LANES).zip(cells[row * size..].chunks_exact(LANES));
		let strips = strips.zip(columns.chunks_exact_mut(LANES));
		let strips = strips.zip(diagonals[size - row..].chunks_exact_mut(LANES));
		let strips = strips.zip(antidiagonals[row..].chunks_exact_mut(LANES));
		strips.map(|((((inside, cells), v), d), a)| Strip { cells, inside, lines: [v, d, a] })
	}

	/// Joins two lists lane by lane, which the compiler turns into vector instructions.
	#[inline(always)]
	fn combine<F: Fn(i32, i32) -> i32>(one: &[i32], other: &[i32], join: F) -> Lanes {
		let mut lanes = [0; LANES];
		for lane in 0..LANES {
			lanes[lane] = join(one[lane], other[lane]);
		}
		lanes
	}

	#[inline(always)]
	fn load_eight(bytes: &[u8]) -> u64 {
		bytes[..8].try_into().map_or(0, u64::from_le_bytes)
	}

	/// The kernel for any processor. It treats eight bytes as one 64-bit integer, and is otherwise
	/// made of loops without branches, which the compiler can vectorise.
	mod portable {
		use super::{combine, is_blank, load_eight, Kernel, Lanes, Strip, DIGIT_BITS, LANES};

		/// Multiplying by this number lines up the `DIGIT_BITS` in the top byte.
		const LINE_UP: u64 = 0x0010_2040_8102_0408;

		#[derive(Clone, Copy)]
		pub struct Portable;

		impl Kernel for Portable {
			#[inline(always)]
			fn digit_mask(self, block: &[u8]) -> Option<u64> {
				// A loop that looks at every byte is vectorised, and one that stops at the first
				// odd byte is not.
				let mut odd_bytes: u8 = 0;
				for &byte in block {
					odd_bytes |= u8::from(!byte.is_ascii_digit() & !is_blank(byte));
				}
				if odd_bytes != 0 {
					return None;
				}
				let mut mask = 0;
				for bytes in block.chunks_exact(8).rev() {
					mask = mask << 8 | (load_eight(bytes) & DIGIT_BITS).wrapping_mul(LINE_UP) >> 56;
				}
				Some(mask)
			}

			#[inline(always)]
			fn gather(self, window: &[u8], mut ends: u64, tails: &mut [u64]) {
				// This takes four tails at a time, even if some are junk, since the end of a loop
				// is hard to predict.
				for four in tails.chunks_exact_mut(4) {
					for slot in four {
						*slot = load_eight(&window[ends.trailing_zeros() as usize..]).swap_bytes();
						ends &= ends.wrapping_sub(1);
					}
					if ends == 0 {
						break;
					}
				}
			}

			#[inline(always)]
			fn evaluate(self, tails: &[u64], values: &mut [i32]) -> u64 {
				let mut all_digits = 0;
				for (&tail, value) in tails.iter().zip(values) {
					// Taking 1 from the blanks' bits sets all bits below the first blank, which are
					// the number's own.
					let blanks = (!tail & DIGIT_BITS) >> 4;
					let digits = tail & blanks.wrapping_sub(1) & !blanks;
					all_digits |= digits;
					// Each product joins neighbours: digits into pairs, then fours, then one.
					let pairs = (digits & 0x0F0F_0F0F_0F0F_0F0F).wrapping_mul(1 << 8 | 10) >> 8;
					let fours = (pairs & 0x00FF_00FF_00FF_00FF).wrapping_mul(1 << 16 | 100) >> 16;
					let whole = (fours & 0x0000_FFFF_0000_FFFF).wrapping_mul(1 << 32 | 10_000);
					*value = (whole >> 32) as i32;
				}
				all_digits
			}

			#[inline(always)]
			fn pass(self, strip: Strip, row_balance: &mut Lanes) -> [u8; 4] {
				const LANE_BITS: Lanes = [1, 2, 4, 8, 16, 32, 64, 128];
				let values = combine(strip.cells, strip.inside, |cell, inside| cell & inside);
				let lane_bits = combine(&LANE_BITS, strip.inside, |bit, inside| bit & inside);
				let mut along_row = [0; LANES];
				for (balance, value) in along_row.iter_mut().zip(values) {
					*balance = row_balance[0];
					row_balance[0] -= 2 * value;
				}
				let bits_of = |balances: &[i32]| {
					let is_centre = combine(balances, &values, |a, b| if a == b { -1 } else { 0 });
					combine(&is_centre, &lane_bits, |is_centre, bit| is_centre & bit)
				};
				let mut bits = bits_of(&along_row);
				for line in strip.lines {
					bits = combine(&bits, &bits_of(line), |earlier, bit| earlier << 8 | bit);
					let passed = combine(line, &values, |balance, value| balance - 2 * value);
					line.copy_from_slice(&passed);
				}
				bits.iter().fold(0, |all, lane| all | lane).to_be_bytes()
			}
		}
	}

	/// The kernel for processors with AVX2. One shuffle from a table makes the tails of all the
	/// numbers that end in eight bytes, and multiplications of neighbouring bytes turn eight tails
	/// into values at once. A strip is one vector.
	///
	/// The `unsafe` here is for the instructions alone: an `Avx2` exists only where the processor
	/// has them, and every load and store goes through a checked slice.
	#[cfg(target_arch = "x86_64")]
	#[allow(unsafe_op_in_unsafe_fn)]
	mod avx2 {
		use super::{Io, Kernel, Lanes, Strip};
		use std::arch::x86_64::*;
		use std::mem::size_of;

		#[derive(Clone, Copy)]
		pub struct Avx2(());

		impl Avx2 {
			pub fn detect() -> Option<Avx2> {
				if is_x86_feature_detected!("avx2")
					&& is_x86_feature_detected!("popcnt")
					&& is_x86_feature_detected!("bmi1")
				{
					return Some(Avx2(()));
				}
				None
			}

			pub fn answer_cities(self, io: &mut Io) {
				#[target_feature(enable = "avx2,popcnt,bmi1")]
				unsafe fn answer(avx2: Avx2, io: &mut Io) {
					super::answer_with(avx2, io);
				}
				// SAFETY: `detect` found the instructions.
				unsafe { answer(self, io) }
			}
		}

		// SAFETY, in each method: `detect` found the instructions.
		impl Kernel for Avx2 {
			#[inline(always)]
			fn digit_mask(self, block: &[u8]) -> Option<u64> {
				// When a byte is looked up in this table by its low four bits, only a blank finds
				// itself.
				const BLANKS: &[u8] =
					b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0 \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0";
				unsafe {
					let mut is_usual = _mm256_set1_epi8(-1);
					let mut digits = 0;
					for half in [0, 32] {
						let bytes = load(&block[half..]);
						// This addition moves the ten digits to the very top of the signed bytes.
						let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
						let is_digit = _mm256_cmpgt_epi8(raised, _mm256_set1_epi8(127 - 10));
						let looked_up = _mm256_shuffle_epi8(load(BLANKS), bytes);
						let is_blank = _mm256_cmpeq_epi8(looked_up, bytes);
						is_usual = _mm256_and_si256(is_usual, _mm256_or_si256(is_digit, is_blank));
						digits |= u64::from(_mm256_movemask_epi8(is_digit) as u32) << half;
					}
					if _mm256_movemask_epi8(is_usual) != -1 {
						return None;
					}
					Some(digits)
				}
			}

			#[inline(always)]
			fn gather(self, window: &[u8], ends: u64, tails: &mut [u64]) {
				let mut count = 0;
				for group in 0..8 {
					// The group's eight bits, turned to bit 5, are the offset of its 32-byte shuffle.
					let offset =
						(ends.rotate_left(5).rotate_right(8 * group as u32) & 0xFF << 5) as usize;
					unsafe {
						let bytes = _mm_loadu_si128(window[8 * group..][..16].as_ptr().cast());
						let bytes = _mm256_broadcastsi128_si256(bytes);
						let shuffle = load(&TAIL_SHUFFLES.0[offset..]);
						store(&mut tails[count..], _mm256_shuffle_epi8(bytes, shuffle));
					}
					count += offset.count_ones() as usize;
				}
			}

			#[inline(always)]
			fn evaluate(self, tails: &[u64], values: &mut [i32]) -> u64 {
				let mut all_digits = [0; 4];
				unsafe {
					let zero_digit = _mm256_set1_epi8(b'0' as i8);
					let mut seen = _mm256_setzero_si256();
					for (tails, values) in tails.chunks_exact(8).zip(values.chunks_exact_mut(8)) {
						let mut halves = [load(tails), load(&tails[4..])];
						for half in &mut halves {
							let is_blank = _mm256_cmpgt_epi8(zero_digit, *half);
							let own = _mm256_add_epi64(is_blank, _mm256_set1_epi64x(-1));
							let text = _mm256_and_si256(*half, own);
							seen = _mm256_or_si256(seen, text);
							let digits = _mm256_subs_epu8(text, zero_digit);
							let pairs =
								_mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
							*half = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
						}
						let fours = _mm256_packus_epi32(halves[0], halves[1]);
						let numbers = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
						store(values, _mm256_permute4x64_epi64(numbers, 0b11_01_10_00));
					}
					store(&mut all_digits, seen);
				}
				all_digits.iter().fold(0, |all, digits| all | digits)
			}

			#[inline(always)]
			fn pass(self, strip: Strip, row_balance: &mut Lanes) -> [u8; 4] {
				unsafe {
					let inside = load(strip.inside);
					let values = _mm256_and_si256(load(strip.cells), inside);
					let doubled = _mm256_add_epi32(values, values);
					let passed = _mm256_sub_epi32(load(row_balance), running_sums(doubled));
					store(row_balance, _mm256_permutevar8x32_epi32(passed, _mm256_set1_epi32(7)));
					// No balance reaches `i32::MIN`, so a lane outside the row is never a centre.
					let outside = _mm256_andnot_si256(inside, _mm256_set1_epi32(i32::MIN));
					let wanted = _mm256_or_si256(values, outside);
					let mut is_centre =
						[_mm256_cmpeq_epi32(_mm256_add_epi32(passed, doubled), wanted); 4];
					for (is_centre, line) in is_centre[1..].iter_mut().zip(strip.lines) {
						let balances = load(line);
						store(line, _mm256_sub_epi32(balances, doubled));
						*is_centre = _mm256_cmpeq_epi32(balances, wanted);
					}
					// Packing narrows each lane to a byte, but keeps the vector's halves apart.
					let first_two = _mm256_packs_epi32(is_centre[0], is_centre[1]);
					let last_two = _mm256_packs_epi32(is_centre[2], is_centre[3]);
					let bytes = _mm256_packs_epi16(first_two, last_two);
					if _mm256_movemask_epi8(bytes) == 0 {
						return [0; 4];
					}
					let in_order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
					_mm256_movemask_epi8(_mm256_permutevar8x32_epi32(bytes, in_order)).to_le_bytes()
				}
			}
		}

		/// Gives each lane the sum of the lanes up to it.
		#[inline(always)]
		unsafe fn running_sums(values: __m256i) -> __m256i {
			let twos = _mm256_add_epi32(values, _mm256_slli_si256(values, 4));
			let fours = _mm256_add_epi32(twos, _mm256_slli_si256(twos, 8));
			let half_totals = _mm256_shuffle_epi32(fours, 0xFF);
			_mm256_add_epi32(fours, _mm256_permute2x128_si256(half_totals, half_totals, 0x08))
		}

		#[inline(always)]
		unsafe fn load<T>(items: &[T]) -> __m256i {
			_mm256_loadu_si256(items[..32 / size_of::<T>()].as_ptr().cast())
		}

		#[inline(always)]
		unsafe fn store<T>(items: &mut [T], vector: __m256i) {
			_mm256_storeu_si256(items[..32 / size_of::<T>()].as_mut_ptr().cast(), vector)
		}

		#[repr(align(64))]
		struct Shuffles([u8; 32 * 256]);

		/// Up to four numbers end in any eight bytes. Indexed by a bit for each end, this is the
		/// shuffle that makes their tails from those bytes and the eight before.
		static TAIL_SHUFFLES: Shuffles = {
			let mut shuffles = [0; 32 * 256];
			let mut index: usize = 0;
			while index < 256 {
				let mut ends = index;
				let mut byte = 0;
				while ends != 0 && byte < 32 {
					let last_digit = ends.trailing_zeros() as u8 + 7;
					shuffles[32 * index + byte] = last_digit - byte as u8 % 8;
					byte += 1;
					if byte % 8 == 0 {
						ends &= ends - 1;
					}
				}
				index += 1;
			}
			Shuffles(shuffles)
		};
	}
}

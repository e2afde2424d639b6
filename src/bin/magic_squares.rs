//! Not Quite Magic Squares (ACM East Central Regional 1987, problem 4)
//!
//! Task: every row and column of a 10 x 10 square had the same sum, until 1 was added to one
//! entry, 2 to another and 4 to a third. Print that sum and the three places.
//!
//! Idea: only the twenty line sums matter. Together the rows exceed ten magic sums by 7, which
//! gives the magic sum. Since 1, 2 and 4 are different bits, the excess of a line, read in binary,
//! says which of the altered entries lie on it, even when they share a row or a column.
//!
//! Input: a line laid out as ten right-justified fields of seven columns is read as such, since
//! full fields touch. Any other text is read as numbers separated by whitespace.
//! Output: the statement asks for seven-column fields, but its sample is flush left. We follow the
//! sample; `SEVEN_COLUMNS` below, or the flag `--seven-columns`, follows the statement.
//!
//! Complexity: one pass, constant memory.
//! Limits: up to 10^9 squares; any 32-bit entries.
//! Status: matches the sample and planted answers on seeded cases; no known judge hosts it.

/// Set to `true` for a judge that wants its output right-justified in seven columns.
const SEVEN_COLUMNS: bool = false;

const SIZE: usize = 10;
const FIELD_WIDTH: usize = 7;

const USAGE: &str = "\
usage: magic_squares [--seven-columns] [FILE]
Solves Not Quite Magic Squares for the squares in FILE or on stdin.
  --seven-columns  right-justify the output as the statement says, unlike its sample
";

fn main() {
	console::run("magic_squares", USAGE, Some("--seven-columns"), |input, output, has_flag| {
		let mut reader = text::Reader::new(vector::Avx2::detect());
		reader.answer_squares(input, output, SEVEN_COLUMNS || has_flag)
	});
}

#[derive(Default)]
pub struct Sums {
	rows: [i64; SIZE],
	columns: [i64; SIZE],
}

fn add_up(square: &[i32; SIZE * SIZE]) -> Sums {
	let mut sums = Sums::default();
	for (row, entries) in square.chunks_exact(SIZE).enumerate() {
		for (column, &entry) in entries.iter().enumerate() {
			sums.rows[row] += i64::from(entry);
			sums.columns[column] += i64::from(entry);
		}
	}
	sums
}

/// The magic sum, then the rows and the columns of the entries raised by 1, by 2 and by 4.
#[inline]
fn solve(sums: &Sums) -> Option<(i64, [usize; 3], [usize; 3])> {
	let total = sums.rows.iter().sum::<i64>() - (1 + 2 + 4);
	let magic = Some(total / 10).filter(|_| total % 10 == 0)?;
	Some((magic, raised_lines(&sums.rows, magic)?, raised_lines(&sums.columns, magic)?))
}

/// The lines whose excess over the magic sum holds the bits 1, 2 and 4.
#[inline(always)]
fn raised_lines(sums: &[i64; SIZE], magic: i64) -> Option<[usize; 3]> {
	let (mut all_bits, mut line_with_excess) = (0, [0; 8]);
	for (line, sum) in sums.iter().enumerate() {
		let excess = sum - magic;
		line_with_excess[excess as usize % 8] = line;
		all_bits |= excess;
	}
	// The excesses add up to 7. If their bits also make just 7, each bit is in exactly one.
	let line_with = |bit: usize| {
		let excesses = (1..8).filter(|excess| excess & bit != 0);
		excesses.map(|excess| line_with_excess[excess]).sum()
	};
	Some([line_with(1), line_with(2), line_with(4)]).filter(|_| all_bits == 7)
}

// That is the whole solution. The rest reads, writes, and does the same work faster.

/// This problem's input and output formats.
pub mod text {
	use super::console::{ends_word, is_blank, Ending, Stop};
	use super::stream::{self, Plain, Printer, Scanner, LOOK_AHEAD};
	use super::{add_up, solve, vector::Avx2, Sums, FIELD_WIDTH, SIZE};
	use std::io::{Read, Write};

	#[derive(Default)]
	pub struct Reader {
		avx2: Option<Avx2>,
		/// How many squares the vector path has read, and how many were converted in bulk.
		pub by_vector: usize,
		pub in_bulk: usize,
	}

	impl Reader {
		pub fn new(avx2: Option<Avx2>) -> Reader {
			Reader { avx2, ..Reader::default() }
		}

		pub fn answer_squares(
			&mut self,
			input: &mut dyn Read,
			output: &mut dyn Write,
			seven_columns: bool,
		) -> Result<Ending, Stop> {
			let places: Vec<_> = (0..SIZE * SIZE).map(|cell| place(cell, seven_columns)).collect();
			let mut sums = Sums::default();
			stream::each_case(input, output, "square", |scanner, printer| {
				top_up(scanner)?;
				match self.avx2.as_mut().and_then(|avx2| avx2.add_up(scanner, &mut sums)) {
					Some(()) => self.by_vector += 1,
					None => sums = add_up(&self.read_square(scanner)?),
				}
				let complaint = "expected sums that +1, +2 and +4 explain";
				let unexplained = || Stop::Error(complaint.into()).miscounted();
				let (magic, rows, columns) = solve(&sums).ok_or_else(unexplained)?;
				print_sum(magic, if seven_columns { FIELD_WIDTH } else { 0 }, printer);
				for (row, column) in rows.iter().zip(columns) {
					let (text, length) = &places[row * SIZE + column];
					printer.text(text, *length);
				}
				printer.text(b"\n\n", 2);
				Ok(())
			})
		}

		#[inline(never)]
		fn read_square(&mut self, scanner: &mut Scanner) -> Result<[i32; SIZE * SIZE], Stop> {
			let (mut square, mut filled) = ([0; SIZE * SIZE], 0);
			// Where no word is wider than a field, no fields touch.
			let (count, length) = scanner.convert(Plain, SIZE * SIZE, FIELD_WIDTH, &mut square);
			if count == square.len() {
				scanner.cursor += length;
				self.in_bulk += 1;
				return Ok(square);
			}
			while filled < square.len() {
				let row = square.get_mut(filled..filled + SIZE);
				if let (Some(indentation), Some(row)) = (scanner.skip_blanks()?, row) {
					if read_fields(scanner, indentation, row)? {
						filled += SIZE;
						continue;
					}
				}
				let locate =
					|stop: Stop| stop.at("column", filled % SIZE + 1).at("row", filled / SIZE + 1);
				square[filled] = scanner.integer("an entry", i32::MIN, i32::MAX).map_err(locate)?;
				filled += 1;
			}
			Ok(square)
		}
	}

	/// Reads on if the buffer cannot hold the whole square, which the fast paths need.
	#[inline]
	fn top_up(scanner: &mut Scanner) -> Result<(), Stop> {
		let words = scanner.unread().split(|&byte| byte <= b' ');
		let most_entries = words.map(|word| word.chunks(FIELD_WIDTH).len());
		// Ten lines of fields take 720 bytes at most.
		if scanner.unread().len() <= 720 && most_entries.sum::<usize>() < SIZE * SIZE {
			scanner.read_more()?;
		}
		Ok(())
	}

	/// Reads the line at the cursor if it is ten fields, some of which touch.
	fn read_fields(scanner: &mut Scanner, indent: usize, row: &mut [i32]) -> Result<bool, Stop> {
		let (mut length, mut words) = (0, 0);
		let ends_field = |length: usize| indent + (length - 1) % FIELD_WIDTH + 1 >= FIELD_WIDTH;
		for offset in 0..LOOK_AHEAD {
			match scanner.peek(offset)? {
				b' ' | b'\t' => words += (length == offset) as usize,
				byte if ends_word(byte) => break,
				_ => length = offset + 1,
			}
			// The first word must end a field. Ten words read the same either way.
			if words == SIZE || (words == 1 && length == offset && !ends_field(length)) {
				return Ok(false);
			}
		}
		let fields = scanner.unread()[..length].rchunks(FIELD_WIDTH);
		if fields.len() != SIZE || indent + length < SIZE * FIELD_WIDTH {
			return Ok(false);
		}
		for (entry, field) in row.iter_mut().rev().zip(fields) {
			let padding = field.iter().take_while(|&&byte| is_blank(byte)).count();
			match stream::parse(&field[padding..]) {
				(Some(value), width) if padding + width == field.len() => *entry = value,
				_ => return Ok(false),
			}
		}
		scanner.cursor += length;
		Ok(true)
	}

	/// A line end and a place, ready-made: its padded text, and its length.
	type Place = ([u8; 16], usize);

	fn place(cell: usize, seven_columns: bool) -> Place {
		let name = |line: usize| if line == 9 { &b"10"[..] } else { &b"123456789"[line..=line] };
		let (row, column) = (name(cell / SIZE), name(cell % SIZE));
		let starts = if seven_columns { [8 - row.len(), 15 - column.len()] } else { [1, 9] };
		let mut text = *b"\n               ";
		text[starts[0]..][..row.len()].copy_from_slice(row);
		text[starts[1]..][..column.len()].copy_from_slice(column);
		(text, starts[1] + column.len())
	}

	#[inline]
	fn print_sum(sum: i64, width: usize, printer: &mut Printer) {
		// Digits are pushed in from the last, since the lowest byte is printed first.
		let (mut text, mut length, mut rest) = (0u128, 0, sum.unsigned_abs());
		while rest > 0 || length == 0 {
			text = text << 8 | u128::from(b'0' + (rest % 10) as u8);
			rest /= 10;
			length += 1;
		}
		if sum < 0 || length < width {
			printer.text(b"        ", width.saturating_sub(length + (sum < 0) as usize));
			printer.text(b"-", (sum < 0) as usize);
		}
		printer.text(&text.to_le_bytes(), length);
	}
}

/// `add_up` with vector instructions, for ten lines of exactly ten fields. It never forms the entries: it adds up
/// their ones, tens, hundreds and so on as bytes, and turns only the sums into numbers.
///
/// Its `unsafe` is for the instructions alone: an `Avx2` exists only where the processor has them,
/// and every load and store goes through a checked slice.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub mod vector {
	use super::stream::Scanner;
	use super::{Sums, FIELD_WIDTH, SIZE};
	use std::arch::x86_64::*;

	const LINE_WIDTH: usize = SIZE * FIELD_WIDTH;
	/// A vector holds two neighbouring fields of a row, and the two that lie `HALF` rows below.
	const HALF: usize = SIZE / 2;

	pub struct Avx2 {
		/// Minus signs take extra work, which is spared until the first one turns up.
		has_seen_minus: bool,
	}

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			Some(Avx2 { has_seen_minus: false }).filter(|_| is_x86_feature_detected!("avx2"))
		}

		/// Reads a square that has wholly arrived, or declines and consumes nothing.
		#[inline]
		pub fn add_up(&mut self, scanner: &mut Scanner, sums: &mut Sums) -> Option<()> {
			let unread = scanner.unread();
			let start = unread.iter().position(|&byte| byte != b'\n' && byte != b'\r')?;
			// From the line end before the square to the one after it.
			let text = &unread[start.checked_sub(1)?..];
			let is_crlf = text.get(1 + LINE_WIDTH..3 + LINE_WIDTH)? == b"\r\n";
			// SAFETY: `detect` found the instructions.
			let mut attempt = |is_signed: bool| unsafe {
				match (is_crlf, is_signed) {
					(false, false) => add_up::<{ LINE_WIDTH + 1 }, false>(text, sums),
					(false, true) => add_up::<{ LINE_WIDTH + 1 }, true>(text, sums),
					(true, false) => add_up::<{ LINE_WIDTH + 2 }, false>(text, sums),
					(true, true) => add_up::<{ LINE_WIDTH + 2 }, true>(text, sums),
				}
			};
			let unsigned = if self.has_seen_minus { None } else { attempt(false) };
			scanner.cursor += start + unsigned.or_else(|| attempt(true))?;
			self.has_seen_minus = unsigned.is_none();
			Some(())
		}
	}

	/// Adds up a square whose lines start `PITCH` bytes apart, and returns its length.
	#[target_feature(enable = "avx2")]
	unsafe fn add_up<const PITCH: usize, const SIGNED: bool>(
		text: &[u8],
		sums: &mut Sums,
	) -> Option<usize> {
		let length = (SIZE - 1) * PITCH + LINE_WIDTH;
		let text = text.get(..length + 2)?;
		let line_end = |row: usize| &text[row * PITCH + 1 + LINE_WIDTH..(row + 1) * PITCH + 1];
		let are_lines_even = matches!(line_end(0)[0], b'\n' | b'\r')
			&& (1..SIZE - 1).all(|row| line_end(row) == line_end(0))
			&& matches!(text[length + 1], b'\n' | b'\r');
		if !are_lines_even {
			return None;
		}

		// Evidence, gathered without a branch, that every field is a right-justified number.
		let (zero, all) = (_mm256_setzero_si256(), _mm256_set1_epi8(-1));
		let (mut highest, mut always_digit, mut always_in_place) = (zero, all, all);
		let mut column_digits = [zero; HALF];
		for row in 0..HALF {
			let mut row_digits = zero;
			for (pair, column_digits) in column_digits.iter_mut().enumerate() {
				let offset = row * PITCH + 2 * pair * FIELD_WIDTH;
				let fields = load_fields(&text[offset..], &text[offset + HALF * PITCH..]);
				let [digits, is_digit, is_in_place] = classify::<SIGNED>(fields);
				highest = _mm256_max_epu8(highest, fields);
				always_digit = _mm256_and_si256(always_digit, is_digit);
				always_in_place = _mm256_and_si256(always_in_place, is_in_place);
				row_digits = _mm256_add_epi8(row_digits, digits);
				*column_digits = _mm256_add_epi8(*column_digits, digits);
			}
			let [upper_even, upper_odd, lower_even, lower_odd] = to_numbers(row_digits);
			sums.rows[row] = upper_even + upper_odd;
			sums.rows[row + HALF] = lower_even + lower_odd;
		}
		for (pair, &digits) in column_digits.iter().enumerate() {
			let [upper_even, upper_odd, lower_even, lower_odd] = to_numbers(digits);
			sums.columns[2 * pair] = upper_even + lower_even;
			sums.columns[2 * pair + 1] = upper_odd + lower_odd;
		}
		// The ones place must hold a digit, and the other six what may stand there.
		let above_nine = _mm256_subs_epu8(highest, _mm256_set1_epi8(b'9' as i8));
		let is_sound = _mm256_testz_si256(above_nine, above_nine) == 1
			&& _mm256_testc_si256(always_digit, _mm256_set1_epi64x(0xFF)) == 1
			&& _mm256_testc_si256(always_in_place, _mm256_set1_epi64x(0x00FF_FFFF_FFFF_FF00)) == 1;
		Some(length).filter(|_| is_sound)
	}

	/// Four fields, each widened to eight bytes with its ones first. A slice starts a byte early.
	#[inline(always)]
	unsafe fn load_fields(upper: &[u8], lower: &[u8]) -> __m256i {
		let bytes = _mm256_loadu2_m128i(lower[..16].as_ptr().cast(), upper[..16].as_ptr().cast());
		let order = _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, -1, 14, 13, 12, 11, 10, 9, 8, -1);
		_mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order))
	}

	/// For each byte: its value, negated after a minus sign, which is allowed only if `SIGNED`;
	/// whether it is a digit; and whether it may stand where it does.
	#[inline(always)]
	unsafe fn classify<const SIGNED: bool>(fields: __m256i) -> [__m256i; 3] {
		let (zero, minus) = (_mm256_setzero_si256(), _mm256_set1_epi8(b'-' as i8));
		let is_digit = _mm256_cmpgt_epi8(fields, _mm256_set1_epi8(b'0' as i8 - 1));
		let is_minus = if SIGNED { _mm256_cmpeq_epi8(fields, minus) } else { zero };
		let is_space = _mm256_cmpeq_epi8(fields, _mm256_set1_epi8(b' ' as i8));
		// A digit or a minus sign must stand just left of a digit; a space may stand anywhere.
		let is_left_of_digit = _mm256_slli_epi64(is_digit, 8);
		let extends = _mm256_and_si256(_mm256_or_si256(is_digit, is_minus), is_left_of_digit);
		let digits = _mm256_subs_epu8(fields, _mm256_set1_epi8(b'0' as i8));
		let is_positive = _mm256_cmpeq_epi64(is_minus, zero);
		// For a positive field this is -1 - (-1 - digit); for a negative one, 0 - digit.
		let signed = _mm256_sub_epi8(is_positive, _mm256_xor_si256(digits, is_positive));
		[signed, is_digit, _mm256_or_si256(extends, is_space)]
	}

	/// Four numbers from their digit sums. Each product joins neighbouring places.
	#[inline(always)]
	unsafe fn to_numbers(digit_sums: __m256i) -> [i64; 4] {
		let pairs = _mm256_maddubs_epi16(_mm256_set1_epi16(10 << 8 | 1), digit_sums);
		let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
		let low = _mm256_mul_epi32(fours, _mm256_set1_epi64x(1));
		let high = _mm256_mul_epi32(_mm256_srli_epi64(fours, 32), _mm256_set1_epi64x(10_000));
		let mut numbers = [0; 4];
		_mm256_storeu_si256(numbers.as_mut_ptr().cast(), _mm256_add_epi64(low, high));
		numbers
	}
}

/// Other processors have no vector path: this `Avx2` has no values.
#[cfg(not(target_arch = "x86_64"))]
pub mod vector {
	use super::{stream::Scanner, Sums};

	pub enum Avx2 {}

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			None
		}

		pub fn add_up(&mut self, _: &mut Scanner, _: &mut Sums) -> Option<()> {
			match *self {}
		}
	}
}

/// Numbers in and text out, through small reused buffers. Both batch submissions have this same
/// module, and neither needs all of it.
#[allow(dead_code)]
pub mod stream {
	use super::console::{self, ends_word, is_blank, Decoder, Ending, Stop, CTRL_Z};
	use std::convert::TryInto as _;
	use std::io::{Read, Write};

	/// Small enough to stay in cache; fresh memory for a whole file costs more than parsing it.
	const BUFFER_SIZE: usize = 1 << 17;
	/// How far `Scanner::peek` can see.
	pub const LOOK_AHEAD: usize = 1024;
	/// Room at the buffer's start, to which unread text moves before the next read.
	const MARGIN: usize = 2 * LOOK_AHEAD;
	/// Cuts short an endless run of digits, even of zeros.
	const LONGEST_NUMBER: usize = 64;
	/// The most numbers that `Scanner::convert` takes at once.
	pub const BATCH: usize = 4096;

	/// Reads the number of cases and calls `answer` for each. An error names its case, as
	/// "`noun` 3", and the answers before it are still printed.
	pub fn each_case(
		input: &mut dyn Read,
		output: &mut dyn Write,
		noun: &str,
		mut answer: impl FnMut(&mut Scanner, &mut Printer) -> Result<(), Stop>,
	) -> Result<Ending, Stop> {
		let (decoder, buffer) = (Decoder::new(input), vec![0; MARGIN + BUFFER_SIZE]);
		let words = Box::new([0; BATCH + 64]);
		let mut scanner = Scanner { decoder, buffer, cursor: MARGIN, end: MARGIN, words };
		let mut printer = Printer { output, buffer: vec![0; BUFFER_SIZE], length: 0, stop: None };
		let cases = scanner.integer("the number of cases", 0, 1_000_000_000)? as usize;
		for case in 1..cases + 1 {
			let outcome = answer(&mut scanner, &mut printer);
			// With nothing left to read, someone may be waiting at a terminal for this answer.
			if outcome.is_err() || case == cases || !scanner.has_data() {
				printer.flush();
			}
			match (printer.stop.take(), outcome) {
				(None, Ok(())) => {}
				(None, Err(stop)) if scanner.has_data() => return Err(stop.at(noun, case)),
				(None, Err(stop)) => return Err(stop.at(noun, case).miscounted()),
				(Some(stop), _) => return Err(stop),
			}
		}
		Ok(if scanner.has_data() { Ending::Surplus } else { Ending::Clean })
	}

	pub struct Scanner<'a> {
		decoder: Decoder<'a>,
		buffer: Vec<u8>,
		pub cursor: usize,
		end: usize,
		/// Scratch for `convert`: for each number, the eight bytes that end with it, backwards.
		words: Box<[u64; BATCH + 64]>,
	}

	impl Scanner<'_> {
		/// The text that has arrived and is not yet consumed.
		#[inline]
		pub fn unread(&self) -> &[u8] {
			&self.buffer[self.cursor..self.end]
		}

		#[inline]
		fn has_data(&self) -> bool {
			!self.unread().iter().all(|&byte| ends_word(byte))
		}

		/// The byte `offset` past the cursor, waiting for it if need be. The input ends in `CTRL_Z`.
		#[inline]
		pub fn peek(&mut self, offset: usize) -> Result<u8, Stop> {
			if self.cursor + offset == self.end {
				self.read_more()?;
			}
			Ok(self.buffer[self.cursor + offset])
		}

		/// Waits for more text. The system copies it fastest to the start of a cache line.
		#[cold]
		pub fn read_more(&mut self) -> Result<(), Stop> {
			let is_over = self.buffer[self.end - 1] == CTRL_Z;
			let start = MARGIN - self.buffer.as_ptr() as usize % 64;
			let cursor = start - self.unread().len();
			self.buffer.copy_within(self.cursor..self.end, cursor);
			let fresh = &mut self.buffer[start..][..BUFFER_SIZE];
			fresh[0] = CTRL_Z;
			let length = if is_over { 0 } else { self.decoder.read(fresh)? };
			self.cursor = cursor;
			self.end = start + length.max(1);
			Ok(())
		}

		/// Moves to the next word. If that starts a line, returns the line's indentation.
		#[inline]
		pub fn skip_blanks(&mut self) -> Result<Option<usize>, Stop> {
			let mut indentation = None;
			loop {
				indentation = match self.peek(0)? {
					b'\n' | b'\r' => Some(0),
					byte if is_blank(byte) => indentation.map(|columns| columns + 1),
					_ => return Ok(indentation),
				};
				self.cursor += 1;
			}
		}

		/// Goes a byte at a time, so it can wait for input, take a sign and say what is wrong.
		#[inline]
		pub fn integer(&mut self, what: &str, min: i32, max: i32) -> Result<i32, Stop> {
			self.skip_blanks()?;
			loop {
				let (value, length) = parse(self.unread());
				let value = value.filter(|value| (min..=max).contains(value));
				match (value, self.unread().get(length)) {
					(_, None) => self.read_more()?,
					(Some(value), Some(&next)) if ends_word(next) => {
						self.cursor += length;
						return Ok(value);
					}
					_ => break,
				}
			}
			Err(self.decoder.expected(&format!("{} from {} to {}", what, min, max), self.unread()))
		}

		/// Converts up to `wanted` numbers that have arrived, while they are unsigned and have at
		/// most `max_digits` digits, which is under 8. Returns their count and their text's length.
		///
		/// A mask marks where the numbers in 64 bytes end, so none waits for the one before it.
		/// Up to seven `values` past the count may be overwritten.
		#[inline(always)]
		pub fn convert<C: Converter>(
			&mut self,
			with: C,
			wanted: usize,
			max_digits: usize,
			values: &mut [i32],
		) -> (usize, usize) {
			let (mut text, words) = (&self.buffer[self.cursor - 8..self.end], &mut *self.words);
			let (mut count, mut digits, mut last_ends) = (0, 0, 1u64);
			while count < wanted.min(BATCH) && text.len() >= 8 + 64 {
				let carry = digits >> 63;
				// Odd text counts as one long number, and stops the loop.
				digits = with.digit_mask(&text[8..8 + 64]).unwrap_or(!0);
				let ends: u64 = (digits << 1 | carry) & !digits;
				if ends == 0 {
					break;
				}
				with.gather(&text[..8 + 64], ends, &mut words[count..count + 64]);
				count += ends.count_ones() as usize;
				last_ends = ends;
				text = &text[64..];
			}
			// The last block may hold more numbers than were wanted.
			last_ends = last_ends.reverse_bits();
			(wanted..count).for_each(|_| last_ends &= last_ends - 1);
			let unused = text.len() - 7 + last_ends.trailing_zeros() as usize;
			let (count, length) = (count.min(wanted), self.unread().len().saturating_sub(unused));
			self.words[count..count + 8].fill(0);
			let all_digits = with.evaluate(&self.words[..(count + 7) & !7], values);
			let is_too_long = all_digits >> (8 * max_digits) & 0x10 != 0;
			Some((count, length)).filter(|_| !is_too_long).unwrap_or((0, 0))
		}
	}

	/// The number that starts `text`, if it has 32 bits, and the length of its sign and digits.
	#[inline]
	pub fn parse(text: &[u8]) -> (Option<i32>, usize) {
		let (text, first) = (&text[..text.len().min(LONGEST_NUMBER)], *text.first().unwrap_or(&0));
		let sign = (first == b'-') as usize + (first == b'+') as usize;
		let (mut value, mut all_bits, mut length) = (0i64, 0, sign);
		for digit in text[sign..].iter().map(|byte| byte ^ b'0').take_while(|&digit| digit <= 9) {
			value = value.wrapping_mul(10).wrapping_add(i64::from(digit));
			all_bits |= value;
			length += 1;
		}
		let value = value.wrapping_mul(1 - 2 * (first == b'-') as i64);
		(value.try_into().ok().filter(|_| length > sign && all_bits >> 32 == 0), length)
	}

	/// Set in every digit, and in no blank.
	const DIGIT_BITS: u64 = 0x1010_1010_1010_1010;

	/// The steps of `Scanner::convert`, on ordinary 64-bit words. Vector instructions can do better.
	pub trait Converter: Copy {
		/// A bit for each digit among 64 bytes, unless one of the others is no blank.
		#[inline(always)]
		fn digit_mask(self, block: &[u8]) -> Option<u64> {
			let is_usual = |it: u8| it.is_ascii_digit() | (it == b' ') | (it.wrapping_sub(9) < 5);
			let odd = block.iter().fold(0, |odd, &byte| odd | !is_usual(byte) as u8);
			// The product lines up one bit of each byte in its top byte.
			let bits = |bytes| (word(bytes) & DIGIT_BITS).wrapping_mul(0x0010_2040_8102_0408) >> 56;
			Some(block.chunks_exact(8).rev().fold(0, |mask, bytes| mask << 8 | bits(bytes)))
				.filter(|_| odd == 0)
		}

		/// Makes a word for each bit of `ends`. `window` starts eight bytes before the first bit.
		#[inline(always)]
		fn gather(self, window: &[u8], mut ends: u64, words: &mut [u64]) {
			// Four at a time, even if some are junk, since the end of a loop is hard to predict.
			for four in words.chunks_exact_mut(4) {
				for slot in four {
					*slot = word(&window[ends.trailing_zeros() as usize..]).swap_bytes();
					ends &= ends.wrapping_sub(1);
				}
				if ends == 0 {
					break;
				}
			}
		}

		/// Turns words into values. Returns all their digits, joined by OR.
		#[inline(always)]
		fn evaluate(self, words: &[u64], values: &mut [i32]) -> u64 {
			let mut all_digits = 0;
			for (&word, value) in words.iter().zip(values) {
				// Taking 1 from the blanks' bits sets those below the first: the number's own.
				let blanks = (!word & DIGIT_BITS) >> 4;
				let digits = word & blanks.wrapping_sub(1) & !blanks;
				all_digits |= digits;
				// Each product joins neighbours: digits into pairs, pairs into fours, fours into one.
				let pairs = (digits & 0x0F0F_0F0F_0F0F_0F0F).wrapping_mul(1 << 8 | 10) >> 8;
				let fours = (pairs & 0x00FF_00FF_00FF_00FF).wrapping_mul(1 << 16 | 100) >> 16;
				let whole = (fours & 0x0000_FFFF_0000_FFFF).wrapping_mul(1 << 32 | 10_000) >> 32;
				*value = whole as i32;
			}
			all_digits
		}
	}

	#[derive(Clone, Copy)]
	pub struct Plain;
	impl Converter for Plain {}

	#[inline(always)]
	fn word(bytes: &[u8]) -> u64 {
		bytes[..8].try_into().map_or(0, u64::from_le_bytes)
	}

	pub struct Printer<'a> {
		output: &'a mut dyn Write,
		buffer: Vec<u8>,
		length: usize,
		/// A failed write, kept for the end of the case so that printing needs no `?`.
		stop: Option<Stop>,
	}

	impl Printer<'_> {
		/// Prints the first `length` bytes. A copy of a fixed size is a single move.
		#[inline]
		pub fn text<const N: usize>(&mut self, padded: &[u8; N], length: usize) {
			if self.length + N > self.buffer.len() {
				self.flush();
			}
			self.buffer[self.length..][..N].copy_from_slice(padded);
			self.length += length;
		}

		#[cold]
		fn flush(&mut self) {
			let text = &self.buffer[..std::mem::take(&mut self.length)];
			self.stop = self.stop.take().or(console::write(self.output, text).err());
		}
	}
}

/// The command line, the exit code and text encodings. Every submission has this same module.
pub mod console {
	use std::io::{self, ErrorKind, Read, Write};
	use std::{env, fs::File, process};

	/// Whether anything was read beyond the last case.
	#[derive(Debug, PartialEq)]
	pub enum Ending {
		Clean,
		Surplus,
	}

	/// Why a run ends early.
	#[derive(Debug, PartialEq)]
	pub enum Stop {
		Error(String),
		ClosedPipe,
	}

	const MISCOUNT: &str = "a count or a row is probably wrong";

	impl Stop {
		/// Says where an error happened.
		pub fn at(self, place: &str, number: usize) -> Stop {
			match self {
				Stop::Error(message) => Stop::Error(format!("{} {}: {}", place, number, message)),
				Stop::ClosedPipe => Stop::ClosedPipe,
			}
		}

		/// Adds the usual reason why data comes too early or too late.
		pub fn miscounted(self) -> Stop {
			match self {
				Stop::Error(message) if !message.ends_with(MISCOUNT) => {
					Stop::Error(format!("{}; {}", message, MISCOUNT))
				}
				other => other,
			}
		}
	}

	/// Runs `solve` on stdin or a named file, and tells it whether `flag` was given.
	pub fn run<F>(name: &str, usage: &str, flag: Option<&str>, solve: F)
	where
		F: FnOnce(&mut dyn Read, &mut dyn Write, bool) -> Result<Ending, Stop>,
	{
		let quit = |code: i32, message: &str| -> ! {
			let _ = write(&mut io::stderr(), format!("{}: {}\n", name, message).as_bytes());
			process::exit(code)
		};
		let (mut path, mut has_flag) = (None, false);
		for argument in env::args_os().skip(1) {
			let word = argument.to_str().unwrap_or("");
			if word == "--help" || word == "-h" {
				return write(&mut io::stdout(), usage.as_bytes()).unwrap_or(());
			} else if Some(word) == flag {
				has_flag = true;
			} else if path.is_some() || (word.starts_with('-') && word != "-") {
				quit(2, &format!("unexpected {:?}; try --help", argument));
			} else {
				path = Some(argument);
			}
		}
		let mut input: Box<dyn Read> = match path.filter(|path| path.to_str() != Some("-")) {
			None => Box::new(io::stdin()),
			Some(path) => match File::open(&path) {
				Ok(file) => Box::new(file),
				Err(error) => quit(1, &format!("cannot open {:?}: {}", path, error)),
			},
		};
		match solve(&mut *input, &mut io::stdout(), has_flag) {
			Ok(Ending::Clean) | Err(Stop::ClosedPipe) => {}
			Ok(Ending::Surplus) => quit(0, &format!("warning: ignored surplus data; {}", MISCOUNT)),
			Err(Stop::Error(message)) => quit(1, &message),
		}
	}

	pub fn write(output: &mut dyn Write, text: &[u8]) -> Result<(), Stop> {
		output.write_all(text).and_then(|()| output.flush()).map_err(|error| match error.kind() {
			ErrorKind::BrokenPipe => Stop::ClosedPipe,
			_ => Stop::Error(format!("cannot write: {}", error)),
		})
	}

	/// Ends a text file on DOS and Windows.
	pub const CTRL_Z: u8 = 0x1A;

	#[inline]
	pub fn is_blank(byte: u8) -> bool {
		matches!(byte, b' ' | b'\t'..=b'\r')
	}

	/// A blank, or the padding that may follow the last case.
	#[inline]
	pub fn ends_word(byte: u8) -> bool {
		is_blank(byte) || byte == CTRL_Z || byte == 0
	}

	/// Gives each character as one byte. A byte-order mark or a no-break space becomes a space.
	pub struct Decoder<'a> {
		input: &'a mut dyn Read,
		/// The first two bytes, which tell UTF-16 from UTF-8.
		opening: Option<[u8; 2]>,
		/// The start of a character that the last read cut in two.
		held: Vec<u8>,
		/// The first character beyond ASCII. Each of those becomes the byte 0xFF.
		foreign: Option<u32>,
	}

	impl<'a> Decoder<'a> {
		pub fn new(input: &'a mut dyn Read) -> Self {
			Decoder { input, opening: None, held: Vec::new(), foreign: None }
		}

		/// Waits for some text, not for a full buffer. Returns its length: 0 at the end.
		pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Stop> {
			let held = self.held.len();
			buffer[..held].copy_from_slice(&self.held);
			let fresh = match self.input.read(&mut buffer[held..]) {
				Ok(length) => length,
				Err(error) if error.kind() == ErrorKind::Interrupted => return self.read(buffer),
				Err(error) => return Err(Stop::Error(format!("cannot read: {}", error))),
			};
			let (raw, mut used, mut length) = (&mut buffer[..held + fresh], 0, 0);
			self.opening = self.opening.or_else(|| Some([*raw.first()?, *raw.get(1)?]));
			let is_one_byte_wide = self.decode(b" ").is_some();
			if fresh == 0 || (is_one_byte_wide && raw.is_ascii()) {
				self.held.clear();
				return Ok(raw.len());
			}
			while let Some((code, width)) = self.decode(&raw[used..]) {
				let is_space = matches!(code, 0xFEFF | 0xA0 | 0x2007 | 0x202F);
				self.foreign = self.foreign.or(Some(code).filter(|_| code > 0x7F && !is_space));
				raw[length] = if is_space { b' ' } else { code.min(0xFF) as u8 };
				used += width;
				length += 1;
			}
			self.held = raw[used..].to_vec();
			Some(length).filter(|_| length > 0).map_or_else(|| self.read(buffer), Ok)
		}

		/// The first character of `raw`, and its width; `None` if it is incomplete.
		fn decode(&self, raw: &[u8]) -> Option<(u32, usize)> {
			let byte = |index: usize| raw.get(index).map(|&byte| u32::from(byte));
			let (first, width) = (byte(0)?, raw[0].leading_ones() as usize);
			let is_utf8 = width > 1 && raw.iter().take(width).skip(1).all(|next| next >> 6 == 2);
			let join = |code: u32, next: &u8| code << 6 | u32::from(next & 0x3F);
			Some(match self.opening? {
				[0xFF, 0xFE] | [_, 0] => (byte(1)? << 8 | first, 2),
				[0xFE, 0xFF] | [0, _] => (first << 8 | byte(1)?, 2),
				_ if is_utf8 => {
					(raw.get(1..width)?.iter().fold(first & 0xFF >> width, join), width)
				}
				// Windows-1252 is Unicode's first page, but for such marks as its two dashes.
				_ => (if let 0x96 | 0x97 = first { first - 0x96 + 0x2013 } else { first }, 1),
			})
		}

		/// The error for finding the word that starts `text`, which is all that has arrived.
		pub fn expected(&self, what: &str, text: &[u8]) -> Stop {
			let word = text.split(|&byte| ends_word(byte)).next().unwrap_or(text);
			let odd = word.iter().find(|byte| !byte.is_ascii_graphic()).or(text.first());
			let found = match odd
				.filter(|_| text.iter().any(|&byte| byte != 0))
				.map_or(CTRL_Z, |&byte| byte)
			{
				b'\n' | b'\r' => String::from("the end of the line"),
				CTRL_Z => String::from("the end of the input"),
				b'!'..=b'~' => {
					let shown: String = word.iter().take(24).map(|&byte| byte as char).collect();
					format!("\"{}{}\"", shown, if word.len() > 24 { "..." } else { "" })
				}
				byte if byte.is_ascii() => format!("control character {}", byte),
				byte => {
					let code = self.foreign.unwrap_or(u32::from(byte)) as usize;
					let digit =
						|place: usize| b"0123456789ABCDEF"[(code >> (4 * place)) % 16] as char;
					let hex: String =
						(0..if code > 0xFFFF { 6 } else { 4 }).rev().map(digit).collect();
					match code {
						0x2010..=0x2015 | 0x2212 => {
							format!("U+{}, a typographic dash or minus", hex)
						}
						_ => format!("U+{}, a character that is not ASCII", hex),
					}
				}
			};
			Stop::Error(format!("expected {}, found {}", what, found))
		}
	}
}

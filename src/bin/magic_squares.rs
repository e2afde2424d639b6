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

use self::console::{Ending, Stop};
use self::stream::Printer;
pub use self::vector::Avx2;
use std::io::{Read, Write};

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
		solve(input, output, SEVEN_COLUMNS || has_flag, Avx2::detect())
	});
}

/// Answers every square. Without `avx2`, the plain path does all the work.
pub fn solve(
	input: &mut dyn Read,
	output: &mut dyn Write,
	seven_columns: bool,
	mut avx2: Option<Avx2>,
) -> Result<Ending, Stop> {
	let mut sums = Sums::default();
	stream::each_case(input, output, "square", |scanner, printer| {
		if avx2.as_mut().and_then(|avx2| avx2.read_sums(scanner, &mut sums)).is_none() {
			sums = text::read_sums(scanner)?;
		}
		match explain(&sums) {
			Some(answer) => answer.print(printer, seven_columns),
			None => Err(text::unexplained(&sums)),
		}
	})
}

#[derive(Default)]
pub struct Sums {
	rows: [i64; SIZE],
	columns: [i64; SIZE],
}

/// The line, counted from 1, of the entry raised by 1, by 2 and by 4.
type Places = [u8; 3];

struct Answer {
	magic: i64,
	rows: Places,
	columns: Places,
}

#[inline]
fn explain(sums: &Sums) -> Option<Answer> {
	let tenfold = sums.rows.iter().sum::<i64>() - (1 + 2 + 4);
	if tenfold % SIZE as i64 != 0 {
		return None;
	}
	let magic = tenfold / SIZE as i64;
	Some(Answer { magic, rows: locate(&sums.rows, magic)?, columns: locate(&sums.columns, magic)? })
}

/// Finds the line whose excess holds each of the three bits.
#[inline]
fn locate(sums: &[i64; SIZE], magic: i64) -> Option<Places> {
	/// Moves each bit of an excess into a byte of its own.
	const SPREAD: [u32; 8] = [0, 0x1, 0x100, 0x101, 0x1_0000, 0x1_0001, 0x1_0100, 0x1_0101];
	let (mut all_bits, mut places) = (0, 0);
	for (index, sum) in sums.iter().enumerate() {
		let excess = sum - magic;
		all_bits |= excess;
		places += SPREAD[(excess & 7) as usize] * (index as u32 + 1);
	}
	// The excesses add up to 7. If their bits also make just 7, each bit is in exactly one.
	let [one, two, four, _] = places.to_le_bytes();
	Some([one, two, four]).filter(|_| all_bits == 7)
}

impl Answer {
	#[inline]
	fn print(&self, printer: &mut Printer, seven_columns: bool) -> Result<(), Stop> {
		let places = self.rows.iter().zip(&self.columns);
		if seven_columns {
			printer.integer(self.magic, FIELD_WIDTH)?;
			for (&row, &column) in places {
				printer.text(b"\n")?;
				printer.integer(i64::from(row), FIELD_WIDTH)?;
				printer.integer(i64::from(column), FIELD_WIDTH)?;
			}
		} else {
			const TWO_COLUMNS: &[u8] = b"  1 2 3 4 5 6 7 8 9 10";
			printer.integer(self.magic, 0)?;
			for (&row, &column) in places {
				let line = printer.room(11)?;
				line.copy_from_slice(b"\nrr      cc");
				line[1..3].copy_from_slice(&TWO_COLUMNS[2 * row as usize..][..2]);
				line[9..].copy_from_slice(&TWO_COLUMNS[2 * column as usize..][..2]);
				printer.advance(if column == 10 { 11 } else { 10 });
			}
		}
		printer.text(b"\n\n")
	}
}

// That is the whole solution. The rest reads the sums: plainly, then with vector instructions.

/// This problem's input format.
mod text {
	use super::console::{is_blank, Stop, CTRL_Z};
	use super::stream::{quick_integer, Scanner, LOOK_AHEAD};
	use super::{Sums, FIELD_WIDTH, SIZE};

	pub fn read_sums(scanner: &mut Scanner) -> Result<Sums, Stop> {
		let mut entries = [0; SIZE * SIZE];
		let mut filled = 0;
		while filled < entries.len() {
			let indentation = scanner.skip_blanks()?;
			if let (Some(indentation), Some(line)) =
				(indentation, entries.get_mut(filled..filled + SIZE))
			{
				if read_ten_words(scanner, line).is_some()
					|| read_fields(scanner, indentation, line)?
				{
					filled += SIZE;
					continue;
				}
			}
			let locate =
				|stop: Stop| stop.at("column", filled % SIZE + 1).at("row", filled / SIZE + 1);
			entries[filled] =
				scanner.integer("an entry", i32::MIN.into(), i32::MAX.into()).map_err(locate)?;
			filled += 1;
		}
		let mut sums = Sums::default();
		for (row, line) in entries.chunks_exact(SIZE).enumerate() {
			for (column, entry) in line.iter().enumerate() {
				sums.rows[row] += entry;
				sums.columns[column] += entry;
			}
		}
		Ok(sums)
	}

	/// The shortcut for a line that starts with ten separate numbers, as fields or not.
	#[inline(never)]
	fn read_ten_words(scanner: &mut Scanner, line: &mut [i64]) -> Option<()> {
		let mut rest = scanner.unread();
		for entry in line {
			while let [b' ', after @ ..] | [b'\t', after @ ..] = rest {
				rest = after;
			}
			let (value, length) = quick_integer(rest)?;
			*entry = Some(value).filter(|&value| value == i64::from(value as i32))?;
			rest = &rest[length..];
		}
		let length = scanner.unread().len() - rest.len();
		scanner.consume(length);
		Some(())
	}

	/// Reads the line at the cursor if it is laid out as ten fields; otherwise consumes nothing.
	fn read_fields(
		scanner: &mut Scanner,
		indentation: usize,
		line: &mut [i64],
	) -> Result<bool, Stop> {
		// Extra indentation is allowed, so the first word, which ends a field, fixes the layout.
		let mut word_length = 0;
		while word_length <= SIZE * FIELD_WIDTH && !ends_word(scanner.peek(word_length)?) {
			word_length += 1;
		}
		let first_width = (word_length + FIELD_WIDTH - 1) % FIELD_WIDTH + 1;
		if indentation + first_width < FIELD_WIDTH {
			return Ok(false);
		}
		let (mut end, mut do_fields_touch) = (0, false);
		for (index, entry) in line.iter_mut().enumerate() {
			let start = end;
			end = first_width + index * FIELD_WIDTH;
			match field(scanner, start, end)? {
				Some(value) => *entry = value,
				None => return Ok(false),
			}
			do_fields_touch |= index > 0 && !is_blank(scanner.peek(start)?);
		}
		// Fields that stand apart read the same either way, so the rest of the line can wait.
		for offset in end..LOOK_AHEAD {
			match scanner.peek(offset)? {
				b'\n' | b'\r' | CTRL_Z => break,
				byte if !is_blank(byte) => return Ok(false),
				_ if !do_fields_touch => break,
				_ => {}
			}
		}
		scanner.consume(end);
		Ok(true)
	}

	/// The number that is right-justified from offset `start` up to `end`, if there is one.
	fn field(scanner: &mut Scanner, mut start: usize, end: usize) -> Result<Option<i64>, Stop> {
		while start + 1 < end && matches!(scanner.peek(start)?, b' ' | b'\t') {
			start += 1;
		}
		let sign = scanner.peek(start)?;
		if start + 1 < end && (sign == b'-' || sign == b'+') {
			start += 1;
		}
		let mut magnitude = 0;
		for offset in start..end {
			match scanner.peek(offset)? {
				digit @ b'0'..=b'9' => magnitude = 10 * magnitude + i64::from(digit - b'0'),
				_ => return Ok(None),
			}
		}
		Ok(Some(if sign == b'-' { -magnitude } else { magnitude }))
	}

	fn ends_word(byte: u8) -> bool {
		is_blank(byte) || byte == CTRL_Z
	}

	#[cold]
	pub fn unexplained(sums: &Sums) -> Stop {
		let mut message = String::from("expected sums that +1, +2 and +4 explain, found");
		for (name, sums) in [(" rows", &sums.rows), (" and columns", &sums.columns)] {
			message.push_str(name);
			for sum in sums {
				message.push_str(&format!(" {}", sum));
			}
		}
		Stop::Error(message)
	}
}

/// The vector path, for ten lines of exactly ten fields. It never forms the entries: it adds up
/// their ones, tens, hundreds and so on as bytes, and turns only the sums into numbers.
///
/// Its `unsafe` is for the instructions alone: an `Avx2` exists only where the processor has them,
/// and every load and store goes through a checked slice.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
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
		pub fn read_sums(&mut self, scanner: &mut Scanner, sums: &mut Sums) -> Option<()> {
			let unread = scanner.unread();
			let start = unread.iter().position(|&byte| byte != b'\n' && byte != b'\r')?;
			// From the line end before the square to the one after it.
			let text = &unread[start.checked_sub(1)?..];
			let length = match *text.get(1 + LINE_WIDTH..3 + LINE_WIDTH)? {
				[b'\r', b'\n'] => self.add_up::<{ LINE_WIDTH + 2 }>(text, sums),
				_ => self.add_up::<{ LINE_WIDTH + 1 }>(text, sums),
			}?;
			scanner.consume(start + length);
			Some(())
		}

		#[inline]
		fn add_up<const PITCH: usize>(&mut self, text: &[u8], sums: &mut Sums) -> Option<usize> {
			if !self.has_seen_minus {
				// SAFETY: `detect` found the instructions.
				if let Some(length) = unsafe { add_up::<PITCH, false>(text, sums) } {
					return Some(length);
				}
			}
			// SAFETY: as above.
			let length = unsafe { add_up::<PITCH, true>(text, sums) }?;
			self.has_seen_minus = true;
			Some(length)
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

		let mut check = Check::new();
		let mut column_digits = [_mm256_setzero_si256(); HALF];
		for row in 0..HALF {
			let mut row_digits = _mm256_setzero_si256();
			for (pair, column_digits) in column_digits.iter_mut().enumerate() {
				let offset = row * PITCH + 2 * pair * FIELD_WIDTH;
				let fields = load_fields(&text[offset..], &text[offset + HALF * PITCH..]);
				let digits = check.digits::<SIGNED>(fields);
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
		let is_sound = check.has_passed();
		Some(length).filter(|_| is_sound)
	}

	/// Four fields, each widened to eight bytes with its ones first. A slice starts a byte early.
	#[inline(always)]
	unsafe fn load_fields(upper: &[u8], lower: &[u8]) -> __m256i {
		let bytes = _mm256_loadu2_m128i(lower[..16].as_ptr().cast(), upper[..16].as_ptr().cast());
		let order = _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, -1, 14, 13, 12, 11, 10, 9, 8, -1);
		_mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order))
	}

	/// Evidence, gathered without a branch, that every field is a right-justified number.
	struct Check {
		highest: __m256i,
		always_digit: __m256i,
		always_in_place: __m256i,
	}

	impl Check {
		#[inline(always)]
		unsafe fn new() -> Check {
			let all = _mm256_set1_epi8(-1);
			Check { highest: _mm256_setzero_si256(), always_digit: all, always_in_place: all }
		}

		/// The value of each digit, negated after a minus sign, which is allowed only if `SIGNED`.
		#[inline(always)]
		unsafe fn digits<const SIGNED: bool>(&mut self, fields: __m256i) -> __m256i {
			let is_digit = _mm256_cmpgt_epi8(fields, _mm256_set1_epi8(b'0' as i8 - 1));
			let is_minus = if SIGNED {
				_mm256_cmpeq_epi8(fields, _mm256_set1_epi8(b'-' as i8))
			} else {
				_mm256_setzero_si256()
			};
			let is_space = _mm256_cmpeq_epi8(fields, _mm256_set1_epi8(b' ' as i8));
			// A digit or a minus sign must stand just left of a digit; a space may stand anywhere.
			let is_left_of_digit = _mm256_slli_epi64(is_digit, 8);
			let extends = _mm256_and_si256(_mm256_or_si256(is_digit, is_minus), is_left_of_digit);
			let is_in_place = _mm256_or_si256(extends, is_space);
			self.always_in_place = _mm256_and_si256(self.always_in_place, is_in_place);
			self.always_digit = _mm256_and_si256(self.always_digit, is_digit);
			self.highest = _mm256_max_epu8(self.highest, fields);

			let digits = _mm256_subs_epu8(fields, _mm256_set1_epi8(b'0' as i8));
			let is_positive = _mm256_cmpeq_epi64(is_minus, _mm256_setzero_si256());
			// For a positive field this is -1 - (-1 - digit); for a negative one, 0 - digit.
			_mm256_sub_epi8(is_positive, _mm256_xor_si256(digits, is_positive))
		}

		#[inline(always)]
		unsafe fn has_passed(&self) -> bool {
			let above_nine = _mm256_subs_epu8(self.highest, _mm256_set1_epi8(b'9' as i8));
			let ones = _mm256_set1_epi64x(0xFF);
			let other_places = _mm256_set1_epi64x(0x00FF_FFFF_FFFF_FF00);
			_mm256_testz_si256(above_nine, above_nine) == 1
				&& _mm256_testc_si256(self.always_digit, ones) == 1
				&& _mm256_testc_si256(self.always_in_place, other_places) == 1
		}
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
mod vector {
	use super::{stream::Scanner, Sums};

	pub enum Avx2 {}

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			None
		}

		pub fn read_sums(&mut self, _: &mut Scanner, _: &mut Sums) -> Option<()> {
			match *self {}
		}
	}
}

/// Numbers in and text out, through small reused buffers. Every batch submission has this same
/// module, and none needs all of it.
#[allow(dead_code)]
mod stream {
	use super::console::{self, is_blank, Decoder, Ending, Stop, CTRL_Z};
	use std::io::{Read, Write};

	/// Small enough to stay in cache; fresh memory for a whole file costs more than parsing it.
	const BUFFER_SIZE: usize = 1 << 17;
	/// How far `Scanner::peek` can see.
	pub const LOOK_AHEAD: usize = 1024;
	/// How many bytes before the cursor `Scanner::window` includes.
	pub const LOOK_BEHIND: usize = 8;
	/// Where every read lands in the buffer. What was still unread moves to just before it.
	const LANDING: usize = LOOK_BEHIND + LOOK_AHEAD;
	/// Cuts short an endless run of digits, even of zeros.
	const LONGEST_NUMBER: usize = 64;
	const MAX_CASES: i64 = 1_000_000_000;

	/// Reads the number of cases and calls `answer` for each. An error names its case, as
	/// "`noun` 3", and the answers before it are still printed.
	pub fn each_case<F>(
		input: &mut dyn Read,
		output: &mut dyn Write,
		noun: &str,
		mut answer: F,
	) -> Result<Ending, Stop>
	where
		F: FnMut(&mut Scanner, &mut Printer) -> Result<(), Stop>,
	{
		let (mut scanner, mut printer) = (Scanner::new(input), Printer::new(output));
		let cases = scanner.integer("the number of cases", 0, MAX_CASES)? as usize;
		for case in 1..cases + 1 {
			let outcome = answer(&mut scanner, &mut printer);
			// With nothing left to read, someone may be waiting at a terminal for this answer.
			if outcome.is_err() || case == cases || !console::has_data(scanner.unread()) {
				printer.flush()?;
			}
			outcome.map_err(|stop| stop.at(noun, case))?;
		}
		Ok(if console::has_data(scanner.unread()) { Ending::Surplus } else { Ending::Clean })
	}

	pub struct Scanner<'a> {
		decoder: Decoder<'a>,
		buffer: Vec<u8>,
		cursor: usize,
		end: usize,
		is_exhausted: bool,
	}

	impl<'a> Scanner<'a> {
		pub fn new(input: &'a mut dyn Read) -> Self {
			let (decoder, buffer) = (Decoder::new(input), vec![0; LANDING + BUFFER_SIZE]);
			Scanner { decoder, buffer, cursor: LANDING, end: LANDING, is_exhausted: false }
		}

		/// The text that has arrived and is not yet consumed.
		#[inline]
		pub fn unread(&self) -> &[u8] {
			&self.buffer[self.cursor..self.end]
		}

		/// The unread text after `LOOK_BEHIND` meaningless bytes, for loads that reach back.
		#[inline]
		pub fn window(&self) -> &[u8] {
			&self.buffer[self.cursor - LOOK_BEHIND..self.end]
		}

		#[inline]
		pub fn consume(&mut self, length: usize) {
			self.cursor += length;
		}

		/// The byte `offset` past the cursor, waiting for it if need be; `CTRL_Z` past the end.
		#[inline]
		pub fn peek(&mut self, offset: usize) -> Result<u8, Stop> {
			if self.cursor + offset >= self.end && !self.read_up_to(offset)? {
				return Ok(CTRL_Z);
			}
			Ok(self.buffer[self.cursor + offset])
		}

		#[cold]
		fn read_up_to(&mut self, offset: usize) -> Result<bool, Stop> {
			while self.cursor + offset >= self.end && !self.is_exhausted {
				let cursor = LANDING - (self.end - self.cursor);
				self.buffer.copy_within(self.cursor..self.end, cursor);
				let length = self.decoder.read(&mut self.buffer[LANDING..])?;
				self.cursor = cursor;
				self.end = LANDING + length;
				self.is_exhausted = length == 0;
			}
			Ok(self.cursor + offset < self.end)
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
				self.consume(1);
			}
		}

		/// Reads an integer from `min` to `max`, and leaves the cursor on the blank after it.
		#[inline(always)]
		pub fn integer(&mut self, what: &str, min: i64, max: i64) -> Result<i64, Stop> {
			let unread = self.unread();
			let start = unread.iter().position(|&byte| !is_blank(byte)).unwrap_or(0);
			match quick_integer(&unread[start..]) {
				Some((value, length)) if min <= value && value <= max => {
					self.consume(start + length);
					Ok(value)
				}
				_ => self.careful_integer(what, min, max),
			}
		}

		/// Goes a byte at a time, so it can wait for input and say what is wrong.
		#[inline(never)]
		fn careful_integer(&mut self, what: &str, min: i64, max: i64) -> Result<i64, Stop> {
			self.skip_blanks()?;
			let sign = self.peek(0)?;
			let sign_length = (sign == b'-' || sign == b'+') as usize;
			let (mut length, mut magnitude) = (sign_length, 0u64);
			let mut next = self.peek(length)?;
			while next.is_ascii_digit() && length < LONGEST_NUMBER {
				magnitude = magnitude.saturating_mul(10).saturating_add(u64::from(next - b'0'));
				length += 1;
				next = self.peek(length)?;
			}
			let value = if sign == b'-' { -i128::from(magnitude) } else { i128::from(magnitude) };
			let is_number = length > sign_length && (is_blank(next) || next == CTRL_Z);
			if !is_number || value < i128::from(min) || value > i128::from(max) {
				return Err(self.refuse(what, min, max, length));
			}
			self.consume(length);
			Ok(value as i64)
		}

		/// Quotes the word up to the byte that spoiled it, so as never to wait for more input.
		#[cold]
		fn refuse(&self, what: &str, min: i64, max: i64, spoiled_at: usize) -> Stop {
			let word = match self.unread().get(spoiled_at) {
				Some(&byte) if !is_blank(byte) && byte != CTRL_Z => &self.unread()[..=spoiled_at],
				_ => &self.unread()[..spoiled_at],
			};
			console::expected(&format!("{} from {} to {}", what, min, max), word)
		}
	}

	/// The value and length of the number that starts `text`, if a blank ends it within 16 bytes.
	/// Taking eight bytes at once spares the branch on its length, which is hard to predict.
	#[inline(always)]
	pub fn quick_integer(text: &[u8]) -> Option<(i64, usize)> {
		const SCALES: [i64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 0];
		let text = text.get(..17)?;
		let is_negative = text[0] == b'-';
		let (mut magnitude, mut length) = leading_digits(&text[..8], is_negative);
		if length == 8 {
			let (tail, tail_length) = leading_digits(&text[8..16], false);
			magnitude = magnitude * SCALES[tail_length] + tail;
			length += tail_length;
		}
		let is_number = length > is_negative as usize && length < 16 && is_blank(text[length]);
		Some((if is_negative { -magnitude } else { magnitude }, length)).filter(|_| is_number)
	}

	/// The value and count of the digits that start eight bytes; a minus sign counts as a zero.
	#[inline(always)]
	fn leading_digits(text: &[u8], is_negative: bool) -> (i64, usize) {
		const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
		let mut bytes = [0; 8];
		bytes.copy_from_slice(text);
		let offsets = u64::from_le_bytes(bytes) ^ (0x30 * EACH_BYTE);
		let digits = if is_negative { offsets & !0xFF } else { offsets };
		let above_nine = (digits | digits.wrapping_add(6 * EACH_BYTE)) & (0xF0 * EACH_BYTE);
		let count = above_nine.trailing_zeros() / 8;
		// Each product joins neighbours: digits into pairs, pairs into fours, fours into one.
		let ones = digits.checked_shl(64 - 8 * count).unwrap_or(0);
		let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
		let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
		((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, count as usize)
	}

	pub struct Printer<'a> {
		output: &'a mut dyn Write,
		buffer: Vec<u8>,
		length: usize,
	}

	impl<'a> Printer<'a> {
		pub fn new(output: &'a mut dyn Write) -> Self {
			Printer { output, buffer: vec![0; BUFFER_SIZE], length: 0 }
		}

		/// Room to compose up to `BUFFER_SIZE` bytes in; `advance` then says how many count.
		#[inline]
		pub fn room(&mut self, length: usize) -> Result<&mut [u8], Stop> {
			if self.length + length > BUFFER_SIZE {
				self.flush()?;
			}
			Ok(&mut self.buffer[self.length..][..length])
		}

		#[inline]
		pub fn advance(&mut self, length: usize) {
			self.length += length;
		}

		#[inline]
		pub fn text(&mut self, text: &[u8]) -> Result<(), Stop> {
			if text.len() > BUFFER_SIZE {
				return self.flush().and_then(|()| console::write(self.output, text));
			}
			self.room(text.len())?.copy_from_slice(text);
			self.advance(text.len());
			Ok(())
		}

		/// Prints `value` right-justified in at least `width` columns.
		#[inline]
		pub fn integer(&mut self, value: i64, width: usize) -> Result<(), Stop> {
			let mut rest = value.unsigned_abs();
			let (mut digits, mut power) = (1, 10);
			while power <= rest {
				digits += 1;
				power *= 10;
			}
			let length = width.max(digits + (value < 0) as usize);
			let (padding, number) = self.room(length)?.split_at_mut(length - digits);
			for digit in number.iter_mut().rev() {
				*digit = b'0' + (rest % 10) as u8;
				rest /= 10;
			}
			for (distance, byte) in padding.iter_mut().rev().enumerate() {
				*byte = if distance == 0 && value < 0 { b'-' } else { b' ' };
			}
			self.advance(length);
			Ok(())
		}

		pub fn flush(&mut self) -> Result<(), Stop> {
			let length = self.length;
			self.length = 0;
			console::write(self.output, &self.buffer[..length])
		}
	}
}

/// The command line, the exit code and text encodings. Every submission has this same module.
mod console {
	use std::fs::File;
	use std::io::{self, ErrorKind, Read, Write};
	use std::{env, process};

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

	impl Stop {
		/// Says where an error happened.
		pub fn at(self, place: &str, number: usize) -> Stop {
			match self {
				Stop::Error(message) => Stop::Error(format!("{} {}: {}", place, number, message)),
				Stop::ClosedPipe => Stop::ClosedPipe,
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
				let _ = write(&mut io::stdout(), usage.as_bytes());
				return;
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
			Ok(Ending::Surplus) => quit(0, "warning: ignored surplus data after the last case"),
			Err(Stop::Error(message)) => quit(1, &message),
		}
	}

	pub fn write(output: &mut dyn Write, text: &[u8]) -> Result<(), Stop> {
		match output.write_all(text).and_then(|()| output.flush()) {
			Ok(()) => Ok(()),
			Err(ref error) if error.kind() == ErrorKind::BrokenPipe => Err(Stop::ClosedPipe),
			Err(error) => Err(Stop::Error(format!("cannot write: {}", error))),
		}
	}

	/// Ends a text file on DOS and Windows.
	pub const CTRL_Z: u8 = 0x1A;

	#[inline]
	pub fn is_blank(byte: u8) -> bool {
		matches!(byte, b' ' | b'\t'..=b'\r')
	}

	/// Whether `rest` is more than the padding that may follow the last case.
	#[inline]
	pub fn has_data(rest: &[u8]) -> bool {
		rest.iter().any(|&byte| !is_blank(byte) && byte != CTRL_Z)
	}

	/// The error for finding `word`, which is empty at the end of the input.
	pub fn expected(what: &str, word: &[u8]) -> Stop {
		let found = match word.iter().find(|byte| !byte.is_ascii_graphic()) {
			_ if word.is_empty() => String::from("the end of the input"),
			Some(&b'\n') | Some(&b'\r') => String::from("the end of the line"),
			Some(&byte) if byte.is_ascii() => format!("control character {}", byte as usize),
			Some(_) => String::from("a character that is not ASCII"),
			None => {
				let shown: String = word.iter().take(24).map(|&byte| byte as char).collect();
				let cut = if shown.len() < word.len() { "..." } else { "" };
				format!("\"{}{}\"", shown, cut)
			}
		};
		Stop::Error(format!("expected {}, found {}", what, found))
	}

	#[derive(Clone, Copy, PartialEq)]
	enum Encoding {
		Unknown,
		Utf8,
		Utf16 { big_endian: bool },
	}

	/// Narrows UTF-16 to bytes, and turns a byte-order mark or a no-break space into a space.
	pub struct Decoder<'a> {
		input: &'a mut dyn Read,
		encoding: Encoding,
		/// The start of a character that the last read cut in two.
		held: Vec<u8>,
	}

	impl<'a> Decoder<'a> {
		pub fn new(input: &'a mut dyn Read) -> Self {
			Decoder { input, encoding: Encoding::Unknown, held: Vec::new() }
		}

		/// Waits for some text, not for a full buffer. Returns its length: 0 at the end.
		pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Stop> {
			loop {
				let held = self.held.len();
				buffer[..held].copy_from_slice(&self.held);
				let fresh = match self.input.read(&mut buffer[held..]) {
					Ok(length) => length,
					Err(ref error) if error.kind() == ErrorKind::Interrupted => continue,
					Err(error) => return Err(Stop::Error(format!("cannot read: {}", error))),
				};
				self.held.clear();
				let raw = &mut buffer[..held + fresh];
				let is_wide = matches!(self.encoding, Encoding::Utf16 { .. });
				if fresh == 0 || (!is_wide && raw.iter().fold(0, |all, byte| all | byte) < 0x80) {
					self.encoding = Encoding::Utf8;
					return Ok(raw.len());
				}
				let (mut used, mut length) = (0, 0);
				while let Some((byte, width)) = self.decode(&raw[used..]) {
					raw[length] = byte;
					used += width;
					length += 1;
				}
				self.held.extend_from_slice(&raw[used..]);
				if length > 0 {
					return Ok(length);
				}
			}
		}

		/// The first character of `raw` as one byte, and its width; `None` if it is incomplete.
		fn decode(&mut self, raw: &[u8]) -> Option<(u8, usize)> {
			if self.encoding == Encoding::Unknown {
				self.encoding = match *raw {
					[0xFF] | [0xFE] => return None,
					[0xFF, 0xFE, ..] => Encoding::Utf16 { big_endian: false },
					[0xFE, 0xFF, ..] => Encoding::Utf16 { big_endian: true },
					_ => Encoding::Utf8,
				};
			}
			if let Encoding::Utf16 { big_endian } = self.encoding {
				let unit = u16::from_le_bytes([*raw.first()?, *raw.get(1)?]);
				return match if big_endian { unit.swap_bytes() } else { unit } {
					0xFEFF | 0x00A0 | 0x2007 | 0x202F => Some((b' ', 2)),
					unit => Some((unit.min(0xFF) as u8, 2)),
				};
			}
			match *raw {
				[] | [0xC2] | [0xE2] | [0xE2, 0x80] | [0xEF] | [0xEF, 0xBB] => None,
				[0xEF, 0xBB, 0xBF, ..] => Some((b' ', 3)),
				[0xE2, 0x80, 0x87, ..] | [0xE2, 0x80, 0xAF, ..] => Some((b' ', 3)),
				[0xC2, 0xA0, ..] => Some((b' ', 2)),
				[0xA0, ..] => Some((b' ', 1)), // Windows-1252's no-break space
				[byte, ..] => Some((byte, 1)),
			}
		}
	}
}

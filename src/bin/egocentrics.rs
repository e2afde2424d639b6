//! City of Egocentrics (UVa 11620)
//!
//! Task: in an N x N grid, list the cells whose row (H), column (V), diagonal (D) or antidiagonal
//! (A) adds up to the same amount on both sides of the cell.
//!
//! Idea: give every line a balance that starts as the line's total, and take off twice each
//! value that we walk past. On reaching a cell, the balance is what lies after it, minus what lies
//! before it, plus the cell itself; so the cell is a centre exactly when the balance equals its
//! value. Reading order walks along all lines at once. The cells of one row lie on consecutive
//! columns, diagonals and antidiagonals, so a row meets one slice of the balances.
//!
//! Complexity: O(N^2) time and memory a city, whatever the number of cities.
//! Limits: up to 10^9 cities, N from 0 to 2,000, values from -1,000,000 to 1,000,000.
//! Status: matches the sample and a brute force on seeded cases; not tried on the live judge.

use self::text::Answer;

const MAX_SIZE: i32 = 2_000;
/// `MAX_SIZE` such values fit in an `i32`, and so does every balance.
const MAX_VALUE: i32 = 1_000_000;

const USAGE: &str = "\
usage: egocentrics [FILE]
Solves City of Egocentrics (UVa 11620) for the cities in FILE or on stdin.
Limits: N from 0 to 2000, values from -1000000 to 1000000.
";

fn main() {
	console::run("egocentrics", USAGE, None, |input, output, _| {
		text::Reader::new(vector::Avx2::detect()).answer_cities(input, output)
	});
}

/// Prints the centres of a city, whose `size` rows follow each other in `cells`.
fn solve(cells: &[i32], size: usize, balances: &mut Vec<i32>, answer: &mut Answer) {
	let rows = || (0..size).map(|row| (row, &cells[row * size..][..size]));

	answer.heading(b'H');
	for (row, values) in rows() {
		let mut balance: i32 = values.iter().sum();
		for (column, &value) in values.iter().enumerate() {
			if balance == value {
				answer.centre(row, column);
			}
			balance -= 2 * value;
		}
	}

	// A row's first cell lies on line `size + slope * row`, and its other cells on the next ones.
	for (letter, slope) in [(b'V', 0), (b'D', -1), (b'A', 1)] {
		let first_line = |row: usize| (size as isize + slope * row as isize) as usize;
		answer.heading(letter);
		balances.clear();
		balances.resize(3 * size, 0);
		for (row, values) in rows() {
			let lines = balances[first_line(row)..].iter_mut();
			lines.zip(values).for_each(|(balance, value)| *balance += value);
		}
		for (row, values) in rows() {
			let lines = &mut balances[first_line(row)..][..size];
			// Most rows hold no centre, and counting is quicker than looking.
			if lines.iter().zip(values).fold(0, |count, (a, b)| count + (a == b) as u32) > 0 {
				let centres = (0..size).filter(|&column| lines[column] == values[column]);
				centres.for_each(|column| answer.centre(row, column));
			}
			lines.iter_mut().zip(values).for_each(|(balance, value)| *balance -= 2 * value);
		}
	}
}

// That is the whole solution. The rest reads, writes, and does the same work faster.

/// This problem's input and output formats.
pub mod text {
	use super::console::{Ending, Stop};
	use super::stream::{self, Plain, Printer, Scanner, BATCH};
	use super::{vector::Avx2, MAX_SIZE, MAX_VALUE};
	use std::io::{Read, Write};

	/// Any number this short is within `MAX_VALUE`.
	pub const SAFE_DIGITS: usize = 6;
	/// How many numbers are read one by one after odd text, or at the end of the buffer.
	const CAREFUL_STRETCH: usize = 16;

	/// Holds what is reused from one city to the next.
	#[derive(Default)]
	pub struct Reader {
		pub avx2: Option<Avx2>,
		/// How many values were converted in bulk, and not one by one.
		pub in_bulk: usize,
		/// The values in reading order, then eight spare cells for a whole vector to run into.
		cells: Vec<i32>,
	}

	impl Reader {
		pub fn new(avx2: Option<Avx2>) -> Reader {
			Reader { avx2, ..Reader::default() }
		}

		pub fn answer_cities(
			&mut self,
			input: &mut dyn Read,
			output: &mut dyn Write,
		) -> Result<Ending, Stop> {
			let (mut balances, mut labels) = (Vec::new(), Vec::new());
			stream::each_case(input, output, "city", |scanner, printer| {
				let size = match scanner.integer("a size", 0, MAX_SIZE) {
					// Most likely a value, taken for a size.
					Err(stop) if scanner.peek(0)?.is_ascii_digit() => return Err(stop.miscounted()),
					size => size? as usize,
				};
				self.read_cells(scanner, size)?;
				labels.extend((labels.len()..size).map(Label::new));
				let answer = &mut Answer { printer, labels: &labels };
				match self.avx2.as_mut() {
					Some(avx2) => avx2.solve(&self.cells, size, &mut balances, answer),
					None => super::solve(&self.cells, size, &mut balances, answer),
				}
				Ok(())
			})
		}

		fn read_cells(&mut self, scanner: &mut Scanner, size: usize) -> Result<(), Stop> {
			let (area, mut filled) = (size * size, 0);
			self.cells.resize(self.cells.len().max(area + 8), 0);
			while filled < area {
				let (wanted, cells) = (BATCH.min(area - filled), &mut self.cells[filled..]);
				let (count, length) = match self.avx2.as_mut() {
					Some(avx2) => avx2.convert(scanner, wanted, cells),
					None => scanner.convert(Plain, wanted, SAFE_DIGITS, cells),
				};
				scanner.cursor += length;
				self.in_bulk += count;
				// An attempt that came to nothing is not repeated soon.
				let stretch = if count == 0 { BATCH / 8 } else { CAREFUL_STRETCH };
				let end = filled + wanted.min(count + stretch);
				for cell in filled + count..end {
					let locate = |stop: Stop| stop.at("column", cell % size).at("row", cell / size);
					self.cells[cell] =
						scanner.integer("a value", -MAX_VALUE, MAX_VALUE).map_err(locate)?;
				}
				filled = end;
			}
			Ok(())
		}
	}

	/// A number's text, ready-made, with its first digit in the lowest byte.
	struct Label {
		with_space: u64,
		with_newline: u64,
		length: usize,
	}

	impl Label {
		fn new(number: usize) -> Label {
			let digits = format!("{}", number);
			let with =
				|end| digits.bytes().rfold(end, |text: u64, digit| text << 8 | u64::from(digit));
			Label {
				with_space: with(b' '.into()),
				with_newline: with(b'\n'.into()),
				length: digits.len() + 1,
			}
		}
	}

	pub struct Answer<'a, 'b> {
		printer: &'a mut Printer<'b>,
		labels: &'a [Label],
	}

	impl Answer<'_, '_> {
		#[inline(always)]
		pub fn heading(&mut self, letter: u8) {
			self.printer.text(&[letter, b'\n'], 2);
		}

		#[inline(always)]
		pub fn centre(&mut self, row: usize, column: usize) {
			let (row, column) = (&self.labels[row], &self.labels[column]);
			let text = u128::from(row.with_space)
				| u128::from(column.with_newline) << (8 * row.length % 64);
			self.printer.text(&text.to_le_bytes(), row.length + column.length);
		}
	}
}

/// The vector path. Its `unsafe` is for the instructions alone: an `Avx2` exists only where the
/// processor has them, and every load and store goes through a checked slice.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub mod vector {
	use super::stream::{Converter, Scanner};
	use super::text::{Answer, SAFE_DIGITS};
	use super::MAX_SIZE;
	use std::arch::x86_64::*;
	use std::mem::size_of;

	const LANES: usize = 8;

	pub struct Avx2 {
		/// How many values it has converted, and how many cities it has solved.
		pub converted: usize,
		pub solved: usize,
		strips: Vec<Strip>,
	}

	/// Up to `LANES` neighbouring cells of a row, at least one of them a centre.
	struct Strip {
		row: u16,
		first_column: u16,
		/// For each of H, V, D and A, a bit for each cell.
		centres: [u8; 4],
	}

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			let is_usable = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
			Some(Avx2 { converted: 0, solved: 0, strips: Vec::new() }).filter(|_| is_usable)
		}

		pub fn convert(
			&mut self,
			scanner: &mut Scanner,
			wanted: usize,
			values: &mut [i32],
		) -> (usize, usize) {
			// SAFETY: `detect` found the instructions.
			let (count, length) = unsafe { convert(scanner, wanted, values) };
			self.converted += count;
			(count, length)
		}

		/// `super::solve`, with the same arguments.
		pub fn solve(
			&mut self,
			cells: &[i32],
			size: usize,
			balances: &mut Vec<i32>,
			answer: &mut Answer,
		) {
			self.solved += 1;
			self.strips.clear();
			balances.clear();
			balances.resize(size + 3 * (2 * size + LANES), 0);
			// SAFETY: as above.
			unsafe { find_centres(cells, size, balances, &mut self.strips) };
			for (direction, &letter) in b"HVDA".iter().enumerate() {
				answer.heading(letter);
				for strip in &self.strips {
					let mut bits = strip.centres[direction];
					while bits != 0 {
						let column = strip.first_column as usize + bits.trailing_zeros() as usize;
						answer.centre(strip.row as usize, column);
						bits &= bits - 1;
					}
				}
			}
		}
	}

	/// The work of `super::solve`, for `LANES` cells and all four directions at once.
	#[target_feature(enable = "avx2")]
	unsafe fn find_centres(cells: &[i32], size: usize, sums: &mut [i32], strips: &mut Vec<Strip>) {
		let (rows, lines) = sums.split_at_mut(size);
		for (row, total) in rows.iter_mut().enumerate() {
			let mut sums = _mm256_setzero_si256();
			for (cells, mask, lines) in strips_of(row, size, cells, lines) {
				let values = _mm256_and_si256(load(cells), load(mask));
				sums = _mm256_add_epi32(sums, values);
				for line in lines {
					store(line, _mm256_add_epi32(load(line), values));
				}
			}
			*total = _mm256_extract_epi32(running_sums(sums), 7);
		}
		for (row, &total) in rows.iter().enumerate() {
			let mut row_balance = _mm256_set1_epi32(total);
			for (index, (cells, mask, lines)) in strips_of(row, size, cells, lines).enumerate() {
				let (inside, values) = (load(mask), _mm256_and_si256(load(cells), load(mask)));
				let doubled = _mm256_add_epi32(values, values);
				let passed = _mm256_sub_epi32(row_balance, running_sums(doubled));
				let along_row = _mm256_add_epi32(passed, doubled);
				row_balance = _mm256_permutevar8x32_epi32(passed, _mm256_set1_epi32(7));

				let mut is_centre = [_mm256_cmpeq_epi32(along_row, values); 4];
				let mut is_any = is_centre[0];
				for direction in 1..4 {
					let balances = load(lines[direction - 1]);
					store(lines[direction - 1], _mm256_sub_epi32(balances, doubled));
					is_centre[direction] = _mm256_cmpeq_epi32(balances, values);
					is_any = _mm256_or_si256(is_any, is_centre[direction]);
				}
				if _mm256_testz_si256(is_any, inside) == 0 {
					let (row, first_column, mut centres) = (row as u16, index * LANES, [0; 4]);
					for (bits, &mask) in centres.iter_mut().zip(&is_centre) {
						let mask = _mm256_castsi256_ps(_mm256_and_si256(mask, inside));
						*bits = _mm256_movemask_ps(mask) as u8;
					}
					strips.push(Strip { row, first_column: first_column as u16, centres });
				}
			}
		}
	}

	/// For each strip of a row: its values, a mask that keeps the next row out of them, and the
	/// balances of its V, D and A lines.
	#[inline(always)]
	fn strips_of<'a>(
		row: usize,
		size: usize,
		cells: &'a [i32],
		lines: &'a mut [i32],
	) -> impl Iterator<Item = (&'a [i32], &'a [i32], [&'a mut [i32]; 3])> {
		let (columns, rest) = lines.split_at_mut(2 * size + LANES);
		let (diagonals, antidiagonals) = rest.split_at_mut(2 * size + LANES);
		let masks = EDGE[MAX_SIZE as usize - size..][..size + LANES - 1].chunks_exact(LANES);
		let strips = masks.zip(cells[row * size..].chunks_exact(LANES));
		let strips = strips.zip(columns.chunks_exact_mut(LANES));
		let strips = strips.zip(diagonals[size - row..].chunks_exact_mut(LANES));
		let strips = strips.zip(antidiagonals[row..].chunks_exact_mut(LANES));
		strips.map(|((((mask, cells), v), d), a)| (cells, mask, [v, d, a]))
	}

	/// Set lanes, and then clear ones.
	static EDGE: [i32; MAX_SIZE as usize + LANES] = {
		let (mut lanes, mut lane) = ([0; MAX_SIZE as usize + LANES], 0);
		while lane < MAX_SIZE as usize {
			lanes[lane] = -1;
			lane += 1;
		}
		lanes
	};

	/// In each lane, the sum of the lanes up to it.
	#[inline(always)]
	unsafe fn running_sums(values: __m256i) -> __m256i {
		let twos = _mm256_add_epi32(values, _mm256_slli_si256(values, 4));
		let fours = _mm256_add_epi32(twos, _mm256_slli_si256(twos, 8));
		let half_totals = _mm256_shuffle_epi32(fours, 0xFF);
		_mm256_add_epi32(fours, _mm256_permute2x128_si256(half_totals, half_totals, 0x08))
	}

	/// The steps of `Scanner::convert`, on 32 bytes at a time.
	#[derive(Clone, Copy)]
	struct Wide;

	#[target_feature(enable = "avx2,popcnt")]
	unsafe fn convert(scanner: &mut Scanner, wanted: usize, values: &mut [i32]) -> (usize, usize) {
		scanner.convert(Wide, wanted, SAFE_DIGITS, values)
	}

	#[inline(always)]
	unsafe fn load<T>(items: &[T]) -> __m256i {
		_mm256_loadu_si256(items[..32 / size_of::<T>()].as_ptr().cast())
	}

	#[inline(always)]
	unsafe fn store<T>(items: &mut [T], vector: __m256i) {
		_mm256_storeu_si256(items[..32 / size_of::<T>()].as_mut_ptr().cast(), vector)
	}

	/// Up to four numbers end in any eight bytes. Indexed by a bit for each end, this is the
	/// shuffle that makes their words from those bytes and the eight before.
	static WORD_SHUFFLES: Aligned = {
		let (mut shuffles, mut index) = ([0; 32 * 256], 0usize);
		while index < 256 {
			let (mut ends, mut byte) = (index, 0);
			while ends != 0 && byte < 32 {
				shuffles[32 * index + byte] = ends.trailing_zeros() as u8 + 7 - byte as u8 % 8;
				byte += 1;
				ends &= ends - (byte % 8 == 0) as usize;
			}
			index += 1;
		}
		Aligned(shuffles)
	};

	#[repr(align(64))]
	struct Aligned([u8; 32 * 256]);

	// SAFETY, in each method: a `Wide` exists only in `convert`, which has the instructions.
	impl Converter for Wide {
		#[inline(always)]
		fn digit_mask(self, block: &[u8]) -> Option<u64> {
			unsafe {
				// Looked up by its low four bits, only a blank finds itself here.
				let blanks =
					load(b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0 \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0");
				let (mut is_usual, mut digits) = (_mm256_set1_epi8(-1), 0);
				for half in [0, 32] {
					let bytes = load(&block[half..]);
					// Moves the ten digits to the very top of the signed bytes.
					let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
					let is_digit = _mm256_cmpgt_epi8(raised, _mm256_set1_epi8(127 - 10));
					let is_blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(blanks, bytes), bytes);
					is_usual = _mm256_and_si256(is_usual, _mm256_or_si256(is_digit, is_blank));
					digits |= u64::from(_mm256_movemask_epi8(is_digit) as u32) << half;
				}
				let is_usual = _mm256_movemask_epi8(is_usual) == -1;
				Some(digits).filter(|_| is_usual)
			}
		}

		#[inline(always)]
		fn gather(self, window: &[u8], ends: u64, words: &mut [u64]) {
			let mut count = 0;
			for group in 0..8 {
				// The group's eight bits, times the 32 bytes of a shuffle.
				let offset = (ends.rotate_right(8 * group as u32 + 59) & 0xFF << 5) as usize;
				unsafe {
					let bytes = _mm_loadu_si128(window[8 * group..][..16].as_ptr().cast());
					let shuffle = load(&WORD_SHUFFLES.0[offset..]);
					let found = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), shuffle);
					store(&mut words[count..], found);
				}
				count += offset.count_ones() as usize;
			}
		}

		#[inline(always)]
		fn evaluate(self, words: &[u64], values: &mut [i32]) -> u64 {
			let mut all_digits = [0; 4];
			unsafe {
				let (zero_digit, mut seen) = (_mm256_set1_epi8(b'0' as i8), load(&all_digits));
				for (words, values) in words.chunks_exact(8).zip(values.chunks_exact_mut(8)) {
					let mut halves = [load(words), load(&words[4..])];
					for half in &mut halves {
						let is_blank = _mm256_cmpgt_epi8(zero_digit, *half);
						let own = _mm256_add_epi64(is_blank, _mm256_set1_epi64x(-1));
						let text = _mm256_and_si256(*half, own);
						seen = _mm256_or_si256(seen, text);
						let digits = _mm256_subs_epu8(text, zero_digit);
						let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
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
	}
}

/// Other processors have no vector path: this `Avx2` has no values.
#[cfg(not(target_arch = "x86_64"))]
pub mod vector {
	use super::{stream::Scanner, text::Answer};

	pub enum Avx2 {}

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			None
		}

		pub fn convert(&mut self, _: &mut Scanner, _: usize, _: &mut [i32]) -> (usize, usize) {
			match *self {}
		}

		pub fn solve(&mut self, _: &[i32], _: usize, _: &mut Vec<i32>, _: &mut Answer) {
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

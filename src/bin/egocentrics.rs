//! City of Egocentrics (UVa 11620)
//!
//! Task: in an N x N grid, list the cells whose row (H), column (V), diagonal (D) or antidiagonal
//! (A) adds up to the same amount on both sides of the cell.
//!
//! Idea: give every line a balance that starts as the line's total, and take off twice each
//! value that we walk past. On reaching a cell, the balance is what lies after it, minus what lies
//! before it, plus the cell itself; so the cell is a centre exactly when the balance equals its
//! value. Reading order walks along all lines at once. The cells of one row lie on consecutive
//! columns, diagonals and antidiagonals, so a row meets one slice of the balances, shifted by a
//! step for each row, and the work is plain array arithmetic.
//!
//! Complexity: O(N^2) time and memory a city, whatever the number of cities.
//! Limits: up to 10^9 cities, N from 0 to 2,000, values from -1,000,000 to 1,000,000.
//! Status: matches the sample and a brute force on seeded cases; not tried on the live judge.

use self::console::{Ending, Stop};
pub use self::vector::Avx2;
use std::io::{Read, Write};

const MAX_SIZE: i64 = 2_000;
/// `MAX_SIZE` such values fit in an `i32`, and so does every balance.
const MAX_VALUE: i64 = 1_000_000;
/// Cells are judged eight at a time: one vector of values, one byte of results.
const LANES: usize = 8;
const HEADINGS: [[u8; 2]; 4] = [*b"H\n", *b"V\n", *b"D\n", *b"A\n"];

const USAGE: &str = "\
usage: egocentrics [FILE]
Solves City of Egocentrics (UVa 11620) for the cities in FILE or on stdin.
Limits: N from 0 to 2000, values from -1000000 to 1000000.
";

fn main() {
	console::run("egocentrics", USAGE, None, |input, output, _| {
		solve(input, output, Avx2::detect())
	});
}

/// Answers every city. Without `avx2`, the plain path does all the work.
pub fn solve(
	input: &mut dyn Read,
	output: &mut dyn Write,
	avx2: Option<Avx2>,
) -> Result<Ending, Stop> {
	let mut reader = text::Reader::new();
	let mut city = City::default();
	let mut balances: Vec<i32> = Vec::new();
	let mut strips: Vec<Strip> = Vec::new();
	let mut labels = text::Labels::default();
	stream::each_case(input, output, "city", |scanner, printer| {
		reader.read_city(scanner, avx2, &mut city)?;
		let City { size, ref cells } = city;
		strips.clear();
		// `find_centres` is the algorithm; the other arms are faster forms of it.
		match (avx2, size) {
			(None, _) => find_centres(&city, Lines::cleared(&mut balances, size), &mut strips),
			(_, 1) => return tiny::print_centres::<1>(cells, printer),
			(_, 2) => return tiny::print_centres::<2>(cells, printer),
			(_, 3) => return tiny::print_centres::<3>(cells, printer),
			(_, 4) => return tiny::print_centres::<4>(cells, printer),
			(Some(avx2), _) => {
				avx2.find_centres(&city, Lines::cleared(&mut balances, size), &mut strips)
			}
		}
		labels.extend_to(size);
		labels.print_centres(printer, &strips)
	})
}

#[derive(Default)]
pub struct City {
	size: usize,
	/// The values in reading order, then `LANES` spare cells for a whole vector to run into.
	cells: Vec<i32>,
}

/// The balance of every line of a city.
pub struct Lines<'a> {
	size: usize,
	rows: &'a mut [i32],
	columns: &'a mut [i32],
	diagonals: &'a mut [i32],
	antidiagonals: &'a mut [i32],
}

impl<'a> Lines<'a> {
	fn cleared(storage: &'a mut Vec<i32>, size: usize) -> Self {
		let length = 2 * size + LANES;
		storage.clear();
		storage.resize(size + 3 * length, 0);
		let (columns, rest) = storage.split_at_mut(length);
		let (diagonals, rest) = rest.split_at_mut(length);
		let (antidiagonals, rows) = rest.split_at_mut(length);
		Lines { size, rows, columns, diagonals, antidiagonals }
	}

	/// The balances of the V, D and A lines through the first `width` cells of `row`.
	#[inline(always)]
	fn crossing(&mut self, row: usize, width: usize) -> [&mut [i32]; 3] {
		[
			&mut self.columns[..width],
			&mut self.diagonals[self.size - row..][..width],
			&mut self.antidiagonals[row..][..width],
		]
	}
}

/// Up to `LANES` neighbouring cells of a row, at least one of them a centre.
pub struct Strip {
	row: u16,
	first_column: u16,
	/// For each of H, V, D and A, a bit for each cell.
	centres: [u8; 4],
}

/// Appends the city's centres to `strips`, in reading order.
fn find_centres(city: &City, mut lines: Lines, strips: &mut Vec<Strip>) {
	let size = city.size;
	for row in 0..size {
		let values = &city.cells[row * size..][..size];
		lines.rows[row] = values.iter().sum();
		for balances in lines.crossing(row, size) {
			for (balance, value) in balances.iter_mut().zip(values) {
				*balance += value;
			}
		}
	}
	for row in 0..size {
		let values = &city.cells[row * size..][..size];
		// Named for their headings.
		let mut h = lines.rows[row];
		let [v, d, a] = lines.crossing(row, size);
		for first_column in (0..size).step_by(LANES) {
			let mut centres = [0; 4];
			for column in first_column..size.min(first_column + LANES) {
				let balances = [&mut h, &mut v[column], &mut d[column], &mut a[column]];
				for (bits, balance) in centres.iter_mut().zip(balances) {
					if *balance == values[column] {
						*bits |= 1 << (column - first_column);
					}
					*balance -= 2 * values[column];
				}
			}
			if centres != [0; 4] {
				strips.push(Strip { row: row as u16, first_column: first_column as u16, centres });
			}
		}
	}
}

// That is the whole solution. The rest reads, writes, and does the same work faster.

/// This problem's input and output formats.
mod text {
	use super::console::{self, Stop};
	use super::stream::{Printer, Scanner};
	use super::{Avx2, City, Strip, HEADINGS, LANES, MAX_SIZE, MAX_VALUE};

	/// How many numbers the plain path reads after odd text, before the vector path tries again.
	const PLAIN_STRETCH: usize = 1024;

	/// Numbers that the vector path has converted ahead of need.
	pub struct Batch {
		pub values: [i32; Batch::CAPACITY],
		pub count: usize,
		/// Their text stays unread until the last is taken, so that surplus data is noticed.
		pub text_length: usize,
		/// Scratch: for each number, the eight bytes that end with it, last digit first.
		pub words: [u64; Batch::CAPACITY],
	}

	impl Batch {
		/// Small enough to stay in the nearest cache.
		pub const MAX_TEXT: usize = 4096;
		const CAPACITY: usize = Batch::MAX_TEXT / 2 + 64;
	}

	pub struct Reader {
		batch: Batch,
		taken: usize,
		plain_turns: usize,
	}

	impl Reader {
		pub fn new() -> Reader {
			let (values, words) = ([0; Batch::CAPACITY], [0; Batch::CAPACITY]);
			let batch = Batch { values, count: 0, text_length: 0, words };
			Reader { batch, taken: 0, plain_turns: 0 }
		}

		#[inline]
		pub fn read_city(
			&mut self,
			scanner: &mut Scanner,
			avx2: Option<Avx2>,
			city: &mut City,
		) -> Result<(), Stop> {
			let size = match self.take(scanner, avx2, 1) {
				[] => scanner.integer("a size", 0, MAX_SIZE)? as usize,
				batched if i64::from(batched[0]) <= MAX_SIZE => batched[0] as usize,
				batched => {
					let what = format!("a size from 0 to {}", MAX_SIZE);
					return Err(console::expected(
						&what,
						format!("{}", batched[0] as usize).as_bytes(),
					));
				}
			};
			let area = size * size;
			city.size = size;
			if city.cells.len() < area + LANES {
				city.cells.resize(area + LANES, 0);
			}
			let mut filled = 0;
			while filled < area {
				let batched = self.take(scanner, avx2, area - filled);
				if batched.is_empty() {
					let locate =
						|stop: Stop| stop.at("column", filled % size).at("row", filled / size);
					let value =
						scanner.integer("a value", -MAX_VALUE, MAX_VALUE).map_err(locate)?;
					city.cells[filled] = value as i32;
					filled += 1;
				} else {
					city.cells[filled..][..batched.len()].copy_from_slice(batched);
					filled += batched.len();
				}
			}
			Ok(())
		}

		/// Up to `wanted` numbers from the vector path; none when it is the plain path's turn.
		#[inline(always)]
		fn take(&mut self, scanner: &mut Scanner, avx2: Option<Avx2>, wanted: usize) -> &[i32] {
			if self.taken == self.batch.count {
				match avx2 {
					None => return &[],
					Some(_) if self.plain_turns > 0 => {
						self.plain_turns -= 1;
						return &[];
					}
					Some(avx2) if avx2.convert(scanner.window(), &mut self.batch) => self.taken = 0,
					Some(_) => {
						// With little text left, the plain path has only to get to the refill.
						self.plain_turns = PLAIN_STRETCH.min(scanner.unread().len() / 4);
						return &[];
					}
				}
			}
			let start = self.taken;
			self.taken = self.batch.count.min(start + wanted);
			if self.taken == self.batch.count {
				scanner.consume(self.batch.text_length);
			}
			&self.batch.values[start..self.taken]
		}
	}

	/// A number and its separator, ready-made, and padded so that one move copies it.
	#[derive(Clone, Copy)]
	struct Label {
		text: [u8; 8],
		length: u8,
	}

	impl Label {
		fn new(number: usize, separator: &str) -> Label {
			let unpadded = format!("{}{}", number, separator);
			let mut text = [0; 8];
			text[..unpadded.len()].copy_from_slice(unpadded.as_bytes());
			Label { text, length: unpadded.len() as u8 }
		}
	}

	#[derive(Default)]
	pub struct Labels {
		rows: Vec<Label>,
		columns: Vec<Label>,
	}

	impl Labels {
		#[inline]
		pub fn extend_to(&mut self, size: usize) {
			while self.rows.len() < size + LANES {
				self.rows.push(Label::new(self.rows.len(), " "));
				self.columns.push(Label::new(self.columns.len(), "\n"));
			}
		}

		#[inline]
		pub fn print_centres(&self, printer: &mut Printer, strips: &[Strip]) -> Result<(), Stop> {
			for (direction, heading) in HEADINGS.iter().enumerate() {
				printer.text(heading)?;
				for strip in strips.iter().filter(|strip| strip.centres[direction] != 0) {
					let row = self.rows[strip.row as usize];
					let columns = &self.columns[strip.first_column as usize..][..LANES];
					// A label fits at any `u8` offset, so the loop needs no bounds checks.
					let room = printer.room(256 + 8)?;
					let (mut bits, mut length) = (strip.centres[direction], 0u8);
					while bits != 0 {
						for label in [row, columns[bits.trailing_zeros() as usize]] {
							room[length as usize..][..8].copy_from_slice(&label.text);
							length += label.length;
						}
						bits &= bits - 1;
					}
					printer.advance(length as usize);
				}
			}
			Ok(())
		}
	}
}

/// A city of up to four rows is too small for vectors. With its size a constant, the same
/// algorithm unrolls into straight code, with no branch and the balances in registers.
mod tiny {
	use super::{console::Stop, stream::Printer, HEADINGS};

	pub fn print_centres<const N: usize>(cells: &[i32], printer: &mut Printer) -> Result<(), Stop> {
		let (cells, room) = (&cells[..N * N], printer.room(4 * (2 + 4 * N * N))?);
		let mut length = compose::<N, 0>(cells, room);
		length += compose::<N, 1>(cells, &mut room[length..]);
		length += compose::<N, 2>(cells, &mut room[length..]);
		length += compose::<N, 3>(cells, &mut room[length..]);
		printer.advance(length);
		Ok(())
	}

	#[inline(always)]
	fn compose<const N: usize, const DIRECTION: usize>(cells: &[i32], room: &mut [u8]) -> usize {
		let line =
			|row: usize, column: usize| [row, column, N + column - row, row + column][DIRECTION];
		let mut balances = [0; 8];
		for row in 0..N {
			for column in 0..N {
				balances[line(row, column)] += cells[row * N + column];
			}
		}
		room[..2].copy_from_slice(&HEADINGS[DIRECTION]);
		let mut length = 2;
		for row in 0..N {
			let (room, mut centres) = (&mut room[length..length + 4 * N], 0);
			for column in 0..N {
				let (value, balance) = (cells[row * N + column], &mut balances[line(row, column)]);
				// Every cell is written, and the next one overwrites it unless it is a centre.
				let text = [b'0' + row as u8, b' ', b'0' + column as u8, b'\n'];
				room[4 * centres..][..4].copy_from_slice(&text);
				centres += (*balance == value) as usize;
				*balance -= 2 * value;
			}
			length += 4 * centres;
		}
		length
	}
}

/// The vector path. Its `unsafe` is for the instructions alone: an `Avx2` exists only where the
/// processor has them, and every load and store goes through a checked slice.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
	use super::stream::LOOK_BEHIND;
	use super::text::Batch;
	use super::{City, Lines, Strip, LANES, MAX_SIZE};
	use std::arch::x86_64::*;
	use std::mem::size_of;

	/// Bytes of text classified together, a bit each.
	const BLOCK: usize = 64;

	#[derive(Clone, Copy)]
	pub struct Avx2(());

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			let is_usable = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
			Some(Avx2(())).filter(|_| is_usable)
		}

		/// Converts the numbers that end in the first whole blocks of `window`. Declines, leaving
		/// the batch's count alone, unless they are some and all are unsigned, of 1 to 6 digits.
		pub fn convert(self, window: &[u8], batch: &mut Batch) -> bool {
			// SAFETY: `detect` found the instructions.
			unsafe { convert(window, batch) }
		}

		pub fn find_centres(self, city: &City, lines: Lines, strips: &mut Vec<Strip>) {
			// SAFETY: `detect` found the instructions.
			unsafe { find_centres(city, lines, strips) }
		}
	}

	#[inline(always)]
	unsafe fn load<T>(items: &[T]) -> __m256i {
		_mm256_loadu_si256(items[..32 / size_of::<T>()].as_ptr().cast())
	}

	#[inline(always)]
	unsafe fn store<T>(items: &mut [T], vector: __m256i) {
		_mm256_storeu_si256(items[..32 / size_of::<T>()].as_mut_ptr().cast(), vector)
	}

	#[target_feature(enable = "avx2,popcnt")]
	unsafe fn convert(window: &[u8], batch: &mut Batch) -> bool {
		let length = (window.len() - LOOK_BEHIND).min(Batch::MAX_TEXT) / BLOCK * BLOCK;
		let mut ends = [0; Batch::MAX_TEXT / 8];
		let ends = &mut ends[..length / 8];
		if !mark_ends(&window[LOOK_BEHIND..][..length], ends) {
			return false;
		}
		let last = match ends.iter().rposition(|&bits| bits != 0) {
			Some(last) => last,
			None => return false,
		};
		let count = gather_words(window, ends, &mut batch.words);
		if !words_to_values(&mut batch.words, count, &mut batch.values) {
			return false;
		}
		batch.count = count;
		batch.text_length = 8 * last + 7 - ends[last].leading_zeros() as usize;
		true
	}

	/// Sets a bit for each byte that follows a number, so that no number has to wait for the one
	/// before it to learn its place. Says whether the text holds only digits and blanks.
	#[target_feature(enable = "avx2")]
	unsafe fn mark_ends(text: &[u8], ends: &mut [u8]) -> bool {
		// Looked up by its low four bits, only a blank finds itself here.
		let blanks = load(b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0 \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0");
		let mut is_ordinary = _mm256_set1_epi8(-1);
		let mut digits = 0u64;
		for (block, ends) in text.chunks_exact(BLOCK).zip(ends.chunks_exact_mut(8)) {
			let carry = digits >> 63;
			digits = 0;
			for half in [0, 32] {
				let bytes = load(&block[half..]);
				// Moves the ten digits to the very top of the signed bytes.
				let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
				let is_digit = _mm256_cmpgt_epi8(raised, _mm256_set1_epi8(127 - 10));
				let is_blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(blanks, bytes), bytes);
				is_ordinary = _mm256_and_si256(is_ordinary, _mm256_or_si256(is_digit, is_blank));
				digits |= u64::from(_mm256_movemask_epi8(is_digit) as u32) << half;
			}
			ends.copy_from_slice(&((digits << 1 | carry) & !digits).to_le_bytes());
		}
		_mm256_movemask_epi8(is_ordinary) == -1
	}

	/// Up to four numbers end in any eight bytes. Indexed by a bit for each end, this is the
	/// shuffle that makes their words from those bytes and the eight before.
	static WORD_SHUFFLES: [[u8; 32]; 256] = {
		let mut shuffles = [[0; 32]; 256];
		let mut index: usize = 0;
		while index < 256 {
			let (mut ends, mut byte) = (index, 0);
			while ends != 0 && byte < 32 {
				shuffles[index][byte] = ends.trailing_zeros() as u8 + 7 - byte as u8 % 8;
				byte += 1;
				if byte % 8 == 0 {
					ends &= ends - 1;
				}
			}
			index += 1;
		}
		shuffles
	};

	/// Makes a word of each number, and returns their count.
	#[target_feature(enable = "avx2,popcnt")]
	unsafe fn gather_words(window: &[u8], ends: &[u8], words: &mut [u64]) -> usize {
		let mut count = 0;
		for (index, ends) in ends.chunks_exact(8).enumerate() {
			let block = &window[index * BLOCK..][..LOOK_BEHIND + BLOCK];
			let slots = &mut words[count..count + BLOCK];
			let mut slot = 0;
			for (group, &bits) in ends.iter().enumerate() {
				let bytes = _mm_loadu_si128(block[8 * group..][..16].as_ptr().cast());
				let shuffle = load(&WORD_SHUFFLES[bits as usize]);
				let found = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), shuffle);
				store(&mut slots[slot..], found);
				slot += bits.count_ones() as usize;
			}
			count += slot;
		}
		count
	}

	/// Turns `count` words into values, unless one has seven digits or more.
	#[target_feature(enable = "avx2")]
	unsafe fn words_to_values(words: &mut [u64], count: usize, values: &mut [i32]) -> bool {
		words[count..][..LANES].fill(0);
		let zero_digit = _mm256_set1_epi8(b'0' as i8);
		let mut seen = _mm256_setzero_si256();
		let eights = words[..count + LANES - 1].chunks_exact(LANES);
		for (words, values) in eights.zip(values.chunks_exact_mut(LANES)) {
			let mut halves = [load(words), load(&words[4..])];
			for half in &mut halves {
				// Taking 1 from the mask of blanks sets it up to the first blank, and so clears
				// the digits of earlier numbers.
				let is_blank = _mm256_cmpgt_epi8(zero_digit, *half);
				let keep = _mm256_add_epi64(is_blank, _mm256_set1_epi64x(-1));
				let text = _mm256_and_si256(*half, keep);
				seen = _mm256_or_si256(seen, text);
				let digits = _mm256_subs_epu8(text, zero_digit);
				let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
				*half = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
			}
			let fours = _mm256_packus_epi32(halves[0], halves[1]);
			let numbers = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
			store(values, _mm256_permute4x64_epi64(numbers, 0b11_01_10_00));
		}
		// Bit 4 is set in every digit and in no blank.
		let seventh_digit = _mm256_set1_epi64x(0x10 << 48);
		_mm256_testz_si256(seen, seventh_digit) == 1
	}

	/// `super::find_centres`, a strip at a time.
	#[target_feature(enable = "avx2")]
	unsafe fn find_centres(city: &City, mut lines: Lines, strips: &mut Vec<Strip>) {
		let size = city.size;
		let width = (size + LANES - 1) & !(LANES - 1);
		let in_city = &EDGE[MAX_SIZE as usize - size..][..width];
		for row in 0..size {
			let cells = &city.cells[row * size..][..width];
			let mut sums = _mm256_setzero_si256();
			let mut crossing = lines.crossing(row, width);
			for strip in 0..width / LANES {
				let column = strip * LANES;
				let values = _mm256_and_si256(load(&cells[column..]), load(&in_city[column..]));
				sums = _mm256_add_epi32(sums, values);
				for line in &mut crossing {
					let balances = &mut line[column..];
					let added = _mm256_add_epi32(load(balances), values);
					store(balances, added);
				}
			}
			lines.rows[row] = _mm256_extract_epi32(running_sums(sums), 7);
		}
		for row in 0..size {
			let cells = &city.cells[row * size..][..width];
			let mut row_balance = _mm256_set1_epi32(lines.rows[row]);
			let crossing = lines.crossing(row, width);
			for strip in 0..width / LANES {
				let column = strip * LANES;
				let inside = load(&in_city[column..]);
				let values = _mm256_and_si256(load(&cells[column..]), inside);
				let doubled = _mm256_add_epi32(values, values);
				let passed = running_sums(doubled);
				let h = _mm256_add_epi32(_mm256_sub_epi32(row_balance, passed), doubled);
				let all_passed = _mm256_permutevar8x32_epi32(passed, _mm256_set1_epi32(7));
				row_balance = _mm256_sub_epi32(row_balance, all_passed);

				let mut is_centre = [_mm256_cmpeq_epi32(h, values); 4];
				let mut is_any = is_centre[0];
				for direction in 1..4 {
					let line = &mut crossing[direction - 1][column..];
					let balances = load(line);
					store(line, _mm256_sub_epi32(balances, doubled));
					is_centre[direction] = _mm256_cmpeq_epi32(balances, values);
					is_any = _mm256_or_si256(is_any, is_centre[direction]);
				}
				if _mm256_testz_si256(is_any, inside) == 0 {
					let mut centres = [0; 4];
					for (bits, &mask) in centres.iter_mut().zip(&is_centre) {
						let mask = _mm256_castsi256_ps(_mm256_and_si256(mask, inside));
						*bits = _mm256_movemask_ps(mask) as u8;
					}
					strips.push(Strip { row: row as u16, first_column: column as u16, centres });
				}
			}
		}
	}

	/// Set lanes and then clear ones. As a mask, it keeps the next row out of a row's last strip.
	static EDGE: [i32; MAX_SIZE as usize + LANES] = {
		let mut lanes = [-1; MAX_SIZE as usize + LANES];
		let mut lane = MAX_SIZE as usize;
		while lane < lanes.len() {
			lanes[lane] = 0;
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
}

/// Other processors have no vector path: this `Avx2` has no values.
#[cfg(not(target_arch = "x86_64"))]
mod vector {
	use super::{text::Batch, City, Lines, Strip};

	#[derive(Clone, Copy)]
	pub enum Avx2 {}

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			None
		}

		pub fn convert(self, _: &[u8], _: &mut Batch) -> bool {
			match self {}
		}

		pub fn find_centres(self, _: &City, _: Lines, _: &mut Vec<Strip>) {
			match self {}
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

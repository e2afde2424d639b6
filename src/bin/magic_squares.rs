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
//! Speed: the last module, `fast`, may be deleted, along with the one line that calls it.

use self::io::Io;

/// Set to `true` for a judge that wants its output right-justified in seven columns.
const SEVEN_COLUMNS: bool = false;

const SIZE: usize = 10;
const FIELD_WIDTH: usize = 7;

const NAME: &str = "magic_squares";
const CASE: &str = "square";
const USAGE: &str = "\
usage: magic_squares [--seven-columns] [FILE]
Solves Not Quite Magic Squares for the squares in FILE or on stdin.
  --seven-columns  right-justify the output as the statement says, unlike its sample
";

fn main() {
	let (source, has_flag) = io::arguments(Some("--seven-columns"));
	let seven_columns = SEVEN_COLUMNS || has_flag;
	let mut io = Io::start(source);
	while io.next_case() {
		// `fast` answers the usual squares, and leaves any other, and the last, to the lines below.
		fast::answer_squares(&mut io, seven_columns);
		let square = read_square(&mut io);
		match solve(&add_up(&square)) {
			Some(answer) => print_answer(&answer, seven_columns, &mut io),
			None => io.fail(&format!("expected sums that +1, +2 and +4 explain; {}", io::MISCOUNT)),
		}
	}
	io.finish();
}

/// The entries of a square, in reading order.
type Square = [i32; SIZE * SIZE];

#[derive(Default)]
pub struct Sums {
	rows: [i64; SIZE],
	columns: [i64; SIZE],
}

/// The magic sum, and where the entries raised by 1, by 2 and by 4 lie, counted from 0.
struct Answer {
	magic: i64,
	rows: [usize; 3],
	columns: [usize; 3],
}

fn add_up(square: &Square) -> Sums {
	let mut sums = Sums::default();
	for (row, entries) in square.chunks_exact(SIZE).enumerate() {
		for (column, &entry) in entries.iter().enumerate() {
			sums.rows[row] += i64::from(entry);
			sums.columns[column] += i64::from(entry);
		}
	}
	sums
}

fn solve(sums: &Sums) -> Option<Answer> {
	let magic = magic_sum(sums)?;
	let rows = raised_lines(&sums.rows, magic)?;
	let columns = raised_lines(&sums.columns, magic)?;
	Some(Answer { magic, rows, columns })
}

fn magic_sum(sums: &Sums) -> Option<i64> {
	let total = sums.rows.iter().sum::<i64>() - (1 + 2 + 4);
	if total % 10 != 0 {
		return None;
	}
	Some(total / 10)
}

/// The lines whose excess over the magic sum holds the bits 1, 2 and 4.
fn raised_lines(sums: &[i64; SIZE], magic: i64) -> Option<[usize; 3]> {
	if sums.iter().any(|&sum| sum < magic) {
		return None;
	}
	let line_with = |raise: i64| sums.iter().position(|sum| (sum - magic) & raise != 0);
	Some([line_with(1)?, line_with(2)?, line_with(4)?])
}

fn print_answer(answer: &Answer, seven_columns: bool, io: &mut Io) {
	let width = if seven_columns { FIELD_WIDTH } else { 0 };
	print_right(answer.magic, width, io);
	for (&row, &column) in answer.rows.iter().zip(&answer.columns) {
		io.print(b"\n");
		print_right(row as i64 + 1, width, io);
		if !seven_columns {
			// In the sample, the second number starts in the ninth column.
			io.print(if row + 1 < 10 { b"       " } else { b"      " });
		}
		print_right(column as i64 + 1, width, io);
	}
	io.print(b"\n\n");
}

fn print_right(number: i64, width: usize, io: &mut Io) {
	if width > 0 {
		for _ in format!("{}", number).len()..width {
			io.print(b" ");
		}
	}
	if number < 0 {
		io.print(b"-");
	}
	io.print_number(number.unsigned_abs());
}

fn read_square(io: &mut Io) -> Square {
	let mut square = [0; SIZE * SIZE];
	let mut filled = 0;
	while filled < square.len() {
		if filled + SIZE <= square.len() {
			if let Some(row) = read_fields(io) {
				square[filled..filled + SIZE].copy_from_slice(&row);
				filled += SIZE;
				continue;
			}
		}
		square[filled] = io.integer(i32::MIN, i32::MAX).unwrap_or_else(|| {
			let place = format!("row {}: column {}", filled / SIZE + 1, filled % SIZE + 1);
			io.refuse(&format!("{}: expected an entry", place), i32::MIN, i32::MAX)
		});
		filled += 1;
	}
	square
}

/// Moves to the next word. If that starts a line of ten fields, reads the line.
#[inline(always)]
fn read_fields(io: &mut Io) -> Option<[i32; SIZE]> {
	let mut indentation: Option<usize> = None;
	while io::is_blank(io.peek(0)) {
		indentation = match io.peek(0) {
			b'\n' | b'\r' => Some(0),
			_ => indentation.map(|columns| columns + 1),
		};
		io.cursor += 1;
	}
	let length = length_in_fields(indentation?, io)?;
	let mut row = [0; SIZE];
	for (entry, field) in row.iter_mut().rev().zip(io.unread()[..length].rchunks(FIELD_WIDTH)) {
		let padding = field.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
		match io::parse(&field[padding..]) {
			(Some(value), width) if padding + width == field.len() => *entry = value,
			_ => return None,
		}
	}
	io.cursor += length;
	Some(row)
}

/// The length of the rest of the line, without trailing blanks, if that suits ten fields. It waits
/// for no more of the line than it must, since the input may end with this square.
fn length_in_fields(indentation: usize, io: &mut Io) -> Option<usize> {
	let line_width = SIZE * FIELD_WIDTH;
	if indentation < FIELD_WIDTH {
		if let Some(b'\n' | b'\r') = io.unread().get(line_width - indentation) {
			return Some(line_width - indentation);
		}
	}
	let mut length = 0;
	let mut words = 0;
	for offset in 0..io::LOOK_AHEAD {
		match io.peek(offset) {
			b' ' | b'\t' if length == offset => {
				words += 1;
				let first_field = indentation + (length - 1) % FIELD_WIDTH + 1;
				// The first word must end a field. Ten words read the same either way.
				if words == SIZE || (words == 1 && first_field < FIELD_WIDTH) {
					return None;
				}
			}
			b' ' | b'\t' => {}
			byte if io::ends_word(byte) => break,
			_ => length = offset + 1,
		}
	}

	if length > line_width || length + indentation.min(FIELD_WIDTH - 1) < line_width {
		return None;
	}
	Some(length)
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

/// The work of `main`, several times as fast, for squares that have wholly arrived and are laid out
/// in one of the usual ways. `avx2` adds up a square of exact fields, and `portable` one with
/// blanks between its entries. The answer is then found without a search, and printed from
/// ready-made text.
mod fast {
	use super::io::{Io, END};
	use super::{magic_sum, Answer, Sums, FIELD_WIDTH, SIZE};

	/// Answers squares, and leaves `main` the first one that is unusual, or else the last.
	pub fn answer_squares(io: &mut Io, seven_columns: bool) {
		let places = &PLACES[usize::from(seven_columns)];
		let mut entries = Entries::Unsigned;
		let mut sums = Sums::default();
		while io.case < io.cases {
			top_up(io);
			let length = match add_up(io, &mut entries, &mut sums) {
				Some(length) => length,
				None => return,
			};
			match solve(&sums) {
				Some(answer) => print_answer(&answer, seven_columns, places, io),
				None => return,
			}
			io.cursor += length;
			io.case += 1;
		}
	}

	#[inline(always)]
	fn solve(sums: &Sums) -> Option<Answer> {
		let magic = magic_sum(sums)?;
		let rows = raised_lines(&sums.rows, magic)?;
		let columns = raised_lines(&sums.columns, magic)?;
		Some(Answer { magic, rows, columns })
	}

	/// Finds the raised lines without a search, since a processor cannot predict where one will
	/// end.
	#[inline(always)]
	fn raised_lines(sums: &[i64; SIZE], magic: i64) -> Option<[usize; 3]> {
		let mut all_bits = 0;
		let mut line_with_excess = [0; 8];
		for (line, sum) in sums.iter().enumerate() {
			let excess = sum - magic;
			line_with_excess[excess as usize % 8] = line;
			all_bits |= excess;
		}
		// The excesses add up to 7. If their bits also make just 7, each bit is in exactly one,
		// and so all terms but one of the sum below are zero.
		if all_bits != 7 {
			return None;
		}
		let line_with = |raise: usize| {
			let excesses = (1..8).filter(|excess| excess & raise != 0);
			excesses.map(|excess| line_with_excess[excess]).sum()
		};
		Some([line_with(1), line_with(2), line_with(4)])
	}

	/// Reads on if the buffer cannot hold the whole square.
	#[inline(always)]
	fn top_up(io: &mut Io) {
		// Ten lines of fields take 720 bytes at most.
		if io.unread().len() <= 720 && !io.unread().contains(&END) {
			let words = io.unread().split(|&byte| byte <= b' ');
			let most_entries: usize = words.map(|word| word.chunks(FIELD_WIDTH).len()).sum();
			if most_entries < SIZE * SIZE {
				io.read_more();
			}
		}
	}

	/// What the entries have been like so far. Each kind takes more work than the one before.
	#[derive(Clone, Copy, PartialEq)]
	pub enum Entries {
		/// Entries of up to seven digits, with no sign.
		Unsigned,
		/// Entries of up to seven digits, which may have a minus sign.
		Signed,
		/// Entries of up to ten digits, which may have a minus sign.
		Long,
	}

	/// Fills in `sums`, and returns the length of the square's text.
	#[inline(always)]
	fn add_up(io: &Io, entries: &mut Entries, sums: &mut Sums) -> Option<usize> {
		#[cfg(target_arch = "x86_64")]
		if let Some(length) = avx2::add_up(io.unread(), entries, sums) {
			return Some(length);
		}
		let text = &io.input[io.cursor - portable::BEHIND..io.end];
		loop {
			if let Some(length) = portable::add_up(text, *entries, sums) {
				return Some(length);
			}
			*entries = match *entries {
				Entries::Unsigned => Entries::Signed,
				Entries::Signed => Entries::Long,
				Entries::Long => return None,
			};
		}
	}

	/// A line end and a place, padded so that one move copies it.
	#[derive(Clone, Copy)]
	struct Place {
		text: [u8; 15],
		length: u8,
	}

	/// The text of each cell's place, first flush left and then in seven columns.
	static PLACES: [[Place; SIZE * SIZE]; 2] = [places(false), places(true)];

	const fn places(seven_columns: bool) -> [Place; SIZE * SIZE] {
		let mut places = [Place { text: *b"\n              ", length: 0 }; SIZE * SIZE];
		let mut cell = 0;
		while cell < SIZE * SIZE {
			let row = cell / SIZE + 1;
			let column = cell % SIZE + 1;
			// These are the columns of the last digit of each number.
			let row_end = if seven_columns { FIELD_WIDTH } else { 1 + row / 10 };
			let column_end = if seven_columns { 2 * FIELD_WIDTH } else { 9 + column / 10 };
			places[cell].text[row_end] = b'0' + (row % 10) as u8;
			places[cell].text[column_end] = b'0' + (column % 10) as u8;
			if row == 10 {
				places[cell].text[row_end - 1] = b'1';
			}
			if column == 10 {
				places[cell].text[column_end - 1] = b'1';
			}
			places[cell].length = column_end as u8 + 1;
			cell += 1;
		}
		places
	}

	#[inline(always)]
	fn print_answer(answer: &Answer, seven_columns: bool, places: &[Place], io: &mut Io) {
		// The sum's characters are pushed in from the last, since the lowest byte is printed first.
		let mut text: u128 = 0;
		let mut length = 0;
		let mut rest = answer.magic.unsigned_abs();
		while rest > 0 || length == 0 {
			text = text << 8 | u128::from(b'0' + (rest % 10) as u8);
			rest /= 10;
			length += 1;
		}
		if answer.magic < 0 {
			text = text << 8 | u128::from(b'-');
			length += 1;
		}
		while seven_columns && length < FIELD_WIDTH {
			text = text << 8 | u128::from(b' ');
			length += 1;
		}
		// The sum, three places and the ending take at most 16 bytes each.
		let room = io.room(5 * 16);
		room[..16].copy_from_slice(&text.to_le_bytes());
		for (row, column) in answer.rows.iter().zip(&answer.columns) {
			let place = &places[row * SIZE + column];
			room[length..][..place.text.len()].copy_from_slice(&place.text);
			length += usize::from(place.length);
		}
		room[length..][..2].copy_from_slice(b"\n\n");
		io.printed += length + 2;
	}

	/// Adds up a square on any processor, if its entries have blanks between them. A mask marks
	/// where the numbers in 64 bytes end, so that none has to wait for the one before it. The
	/// *tail* of each number, which is its last eight bytes backwards, is gathered into a list, and
	/// one loop without branches converts them all.
	mod portable {
		use super::super::io::is_blank;
		use super::{Entries, Sums, SIZE};
		use std::convert::TryInto as _;

		/// How many bytes before the square are looked at, though they do not count.
		pub const BEHIND: usize = 16;
		const BLOCK: usize = 64;
		const AREA: usize = SIZE * SIZE;
		/// In each byte, this bit is set for every digit, and for no blank or minus sign.
		const DIGIT_BITS: u64 = 0x1010_1010_1010_1010;
		/// Multiplying by this number lines up the `DIGIT_BITS` in the top byte.
		const LINE_UP: u64 = 0x0010_2040_8102_0408;

		/// Eight bytes of each number, backwards. The last block may add some that belong to the
		/// next square.
		type Tails = [u64; AREA + BLOCK];

		/// Fills in `sums`, and returns the length of the square's text, which starts with a blank
		/// at `BEHIND`.
		#[inline(never)]
		pub fn add_up(text: &[u8], entries: Entries, sums: &mut Sums) -> Option<usize> {
			let mut low: Tails = [0; AREA + BLOCK];
			let mut high: Tails = [0; AREA + BLOCK];
			let mut count = 0;
			let mut digits = 0;
			let mut ends: u64 = 0;
			let mut start = BEHIND;
			while count < AREA {
				let window = text.get(start - BEHIND..start + BLOCK + 1)?;
				let carry = digits >> (BLOCK - 1);
				digits = digit_mask(&window[BEHIND - 1..], entries)?;
				ends = (digits << 1 | carry) & !digits;
				gather(&window[8..], ends, &mut low[count..count + BLOCK]);
				if entries == Entries::Long {
					gather(window, ends, &mut high[count..count + BLOCK]);
				}
				count += ends.count_ones() as usize;
				start += BLOCK;
			}
			// The last block may run on into the next square.
			ends = ends.reverse_bits();
			for _ in AREA..count {
				ends &= ends - 1;
			}
			let end = start - 1 - ends.trailing_zeros() as usize;
			match entries {
				Entries::Unsigned => add_up_short::<false>(&low, sums)?,
				Entries::Signed => add_up_short::<true>(&low, sums)?,
				Entries::Long if has_padding(&text[BEHIND..end]) => return None,
				Entries::Long => add_up_long(&low, &high, sums)?,
			}
			Some(end - BEHIND)
		}

		/// Returns a bit for each digit of a block, which comes with one more byte on each side; or
		/// `None` if the block holds anything but blanks and `entries`. With no branch, the loops
		/// are vectorised.
		#[inline(always)]
		fn digit_mask(window: &[u8], entries: Entries) -> Option<u64> {
			let block = &window[1..=BLOCK];
			let is_usual = |byte: u8| byte.is_ascii_digit() | is_blank(byte);
			let mut odd_bytes: u8 = 0;
			if entries == Entries::Unsigned {
				for &byte in block {
					odd_bytes |= u8::from(!is_usual(byte));
				}
			} else {
				for ((&before, &byte), &after) in window.iter().zip(block).zip(&window[2..]) {
					let is_sign = (byte == b'-') & (before <= b' ') & (after >= b'0');
					odd_bytes |= u8::from(!(is_usual(byte) | is_sign));
				}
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

		/// Takes eight bytes, backwards, from each place in `window` that has a bit in `places`.
		#[inline(always)]
		fn gather(window: &[u8], mut places: u64, tails: &mut [u64]) {
			// This takes four tails at a time, even if some are junk, since the end of a loop is
			// hard to predict.
			for four in tails.chunks_exact_mut(4) {
				for slot in four {
					*slot = load_eight(&window[places.trailing_zeros() as usize..]).swap_bytes();
					places &= places.wrapping_sub(1);
				}
				if places == 0 {
					break;
				}
			}
		}

		/// Adds up entries of up to seven digits, whose sums fit 32 bits.
		#[inline(always)]
		fn add_up_short<const SIGNED: bool>(tails: &Tails, sums: &mut Sums) -> Option<()> {
			let mut square = [0; AREA];
			let mut all_digits = 0;
			for (entry, &tail) in square.iter_mut().zip(tails) {
				let part = Part::of(tail);
				all_digits |= part.digits;
				*entry = if SIGNED && part.minus != 0 { -part.value() } else { part.value() };
			}
			if all_digits >> (8 * 7) != 0 {
				return None;
			}
			let mut columns = [0; SIZE];
			for (sum, row) in sums.rows.iter_mut().zip(square.chunks_exact(SIZE)) {
				*sum = i64::from(row.iter().sum::<i32>());
				for (column, entry) in columns.iter_mut().zip(row) {
					*column += entry;
				}
			}
			sums.columns = columns.map(i64::from);
			Some(())
		}

		#[inline(always)]
		fn add_up_long(low: &Tails, high: &Tails, sums: &mut Sums) -> Option<()> {
			let mut square = [0; AREA];
			let mut faults: u64 = 0;
			for ((entry, &low), &high) in square.iter_mut().zip(low).zip(high) {
				let low = Part::of(low);
				let goes_on = low.digits >> (8 * 7) != 0;
				let high = Part::of(if goes_on { high } else { 0 });
				let hundred_millions = (high.digits & 0xF) + 10 * (high.digits >> 8 & 0xF);
				let size = 100_000_000 * hundred_millions as i64 + i64::from(low.value());
				let value = if low.minus | high.minus == 0 { size } else { -size };
				*entry = value as i32;
				// An entry is faulty if it has an eleventh digit, or needs more than 32 bits.
				faults |= high.digits >> (8 * 2) | (value ^ i64::from(*entry)) as u64;
			}
			if faults != 0 {
				return None;
			}
			*sums = super::super::add_up(&square);
			Some(())
		}

		/// Whether the text has three blanks in a row. Only after those can two touching fields
		/// pass for one long entry.
		#[inline(always)]
		fn has_padding(text: &[u8]) -> bool {
			let mut lowest = u8::MAX;
			for ((&first, &second), &third) in text.iter().zip(&text[1..]).zip(&text[2..]) {
				lowest = lowest.min(first.max(second).max(third));
			}
			lowest <= b' '
		}

		/// The last eight characters of a number, or the eight before those.
		struct Part {
			/// The ones are in the lowest byte. Bytes before the number are 0.
			digits: u64,
			/// This is not 0 if a minus sign stands before the digits.
			minus: u64,
		}

		impl Part {
			#[inline(always)]
			fn of(tail: u64) -> Part {
				// Taking 1 from these bits clears the first, and sets those of the number's bytes.
				let others = (!tail & DIGIT_BITS) >> 4;
				let borrowed = others.wrapping_sub(1);
				// Unlike any blank, a minus sign has both bit 0 and bit 5.
				let minus = others & !borrowed & tail & tail >> 5;
				Part { digits: tail & borrowed & !others, minus }
			}

			/// Each step joins neighbours: digits into pairs, then fours, then one. Shifts and small
			/// factors suit the oldest vector instructions.
			#[inline(always)]
			fn value(&self) -> i32 {
				let tens = self.digits >> 8 & 0x000F_000F_000F_000F;
				let pairs = (self.digits & 0x000F_000F_000F_000F) + 10 * tens;
				let fours =
					(pairs & 0x0000_FFFF_0000_FFFF) + 100 * (pairs >> 16 & 0x0000_FFFF_0000_FFFF);
				((fours & 0xFFFF) + 10_000 * (fours >> 32)) as i32
			}
		}

		#[inline(always)]
		fn load_eight(bytes: &[u8]) -> u64 {
			bytes[..8].try_into().map_or(0, u64::from_le_bytes)
		}
	}

	/// Adds up a square of ten lines of exactly ten fields, with AVX2. It never forms the entries:
	/// it adds up their ones, tens, hundreds and so on as bytes, and turns only the sums into
	/// numbers.
	///
	/// The `unsafe` here is for the instructions alone: `add_up` asks whether the processor has
	/// them, and every load and store goes through a checked slice.
	#[cfg(target_arch = "x86_64")]
	#[allow(unsafe_op_in_unsafe_fn)]
	mod avx2 {
		use super::{Entries, Sums, FIELD_WIDTH, SIZE};
		use std::arch::x86_64::*;

		const LINE_WIDTH: usize = SIZE * FIELD_WIDTH;
		/// A vector holds two neighbouring fields of a row, and the two that lie `HALF` rows below.
		const HALF: usize = SIZE / 2;

		/// Fills in `sums`, and returns the length of the square's text.
		#[inline(always)]
		pub fn add_up(unread: &[u8], entries: &mut Entries, sums: &mut Sums) -> Option<usize> {
			if !is_x86_feature_detected!("avx2") {
				return None;
			}
			let start = unread.iter().position(|&byte| byte != b'\n' && byte != b'\r')?;
			// The text runs from the line end before the square to the one after it.
			let text = &unread[start.checked_sub(1)?..];
			let is_crlf = text.get(1 + LINE_WIDTH..3 + LINE_WIDTH)? == b"\r\n";
			// SAFETY: the processor has the instructions.
			let mut attempt = |is_signed: bool| unsafe {
				match (is_crlf, is_signed) {
					(false, false) => add_up_fields::<{ LINE_WIDTH + 1 }, false>(text, sums),
					(false, true) => add_up_fields::<{ LINE_WIDTH + 1 }, true>(text, sums),
					(true, false) => add_up_fields::<{ LINE_WIDTH + 2 }, false>(text, sums),
					(true, true) => add_up_fields::<{ LINE_WIDTH + 2 }, true>(text, sums),
				}
			};
			if *entries == Entries::Unsigned {
				if let Some(length) = attempt(false) {
					return Some(start + length);
				}
			}
			let length = attempt(true)?;
			*entries = Entries::Signed;
			Some(start + length)
		}

		/// Adds up a square whose lines start `PITCH` bytes apart, and returns its length.
		#[target_feature(enable = "avx2")]
		unsafe fn add_up_fields<const PITCH: usize, const SIGNED: bool>(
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

			// These gather the evidence, without a branch, that every field is a right-justified
			// number.
			let zero = _mm256_setzero_si256();
			let mut highest = zero;
			let mut always_digit = _mm256_set1_epi8(-1);
			let mut always_in_place = _mm256_set1_epi8(-1);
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
				&& _mm256_testc_si256(always_in_place, _mm256_set1_epi64x(0x00FF_FFFF_FFFF_FF00))
					== 1;
			if !is_sound {
				return None;
			}
			Some(length)
		}

		/// Loads four fields, each widened to eight bytes with its ones first. Each slice starts a
		/// byte early.
		#[inline(always)]
		unsafe fn load_fields(upper: &[u8], lower: &[u8]) -> __m256i {
			let bytes =
				_mm256_loadu2_m128i(lower[..16].as_ptr().cast(), upper[..16].as_ptr().cast());
			let order = _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, -1, 14, 13, 12, 11, 10, 9, 8, -1);
			_mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order))
		}

		/// Returns three vectors, which give for each byte its value, whether it is a digit, and
		/// whether it may stand where it does. The value is negated after a minus sign, which is
		/// allowed only if `SIGNED`.
		#[inline(always)]
		unsafe fn classify<const SIGNED: bool>(fields: __m256i) -> [__m256i; 3] {
			let zero = _mm256_setzero_si256();
			let minus = _mm256_set1_epi8(b'-' as i8);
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

		/// Makes four numbers from their digit sums. Each product joins neighbouring places.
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
}

//! The part of `std` that a submission may use in a C export, over libc's `read`, `write` and
//! `malloc`. It is compiled as a crate named `std`, so the submission needs no change.
//!
//! `unsafe` here is for those calls: without std, there is no other way to make them.

#![no_std]

extern crate alloc as heap;

pub use core::{
	any, arch, array, assert, assert_eq, assert_ne, cell, char, clone, cmp, convert, debug_assert,
	debug_assert_eq, default, error, f32, f64, hash, hint, iter, marker, matches, mem, num, ops,
	option, panic, ptr, result, sync, todo, unimplemented, unreachable, write, writeln,
};
pub use heap::{borrow, boxed, collections, fmt, rc, slice, str, string, vec};

pub mod prelude {
	pub use {rust_2021 as rust_2015, rust_2021 as rust_2018, rust_2021 as rust_2024};

	pub mod rust_2021 {
		pub use crate::{format, is_x86_feature_detected, thread_local};
		pub use core::prelude::rust_2021::*;
		pub use heap::borrow::ToOwned;
		pub use heap::boxed::Box;
		pub use heap::string::{String, ToString};
		pub use heap::vec;
		pub use heap::vec::Vec;
	}
}

/// This is always false, so the plain path runs on any x86-64, and the optimiser drops the vector
/// path.
#[macro_export]
macro_rules! is_x86_feature_detected {
	($feature:tt) => {
		false
	};
}

/// core's formatting would be a quarter of the file, so a template with only `{}` does without it.
#[macro_export]
macro_rules! format {
	($template:literal $(, $value:expr)* $(,)?) => {
		if const { $crate::text::is_simple($template) } {
			use $crate::text::{Displayed as _, Plain as _, Unshown as _};
			$crate::text::fill($template, &[$(&(&&&$crate::text::Value(&$value)).shown()),*])
		} else {
			$crate::fmt::format(format_args!($template $(, $value)*))
		}
	};
}

#[macro_export]
macro_rules! thread_local {
	(static $name:ident: $kind:ty = $value:expr) => {
		static $name: $crate::thread::Local<$kind> =
			$crate::thread::Local { make: || $value, value: $crate::cell::OnceCell::new() };
	};
}

/// There is only the main thread. None can be started, so a template runs on the judge's stack.
#[allow(clippy::new_without_default, clippy::result_unit_err)]
pub mod thread {
	use core::{cell::OnceCell, ptr};

	pub struct Local<T> {
		pub make: fn() -> T,
		pub value: OnceCell<T>,
	}

	// SAFETY: there is no other thread to share it with.
	unsafe impl<T> Sync for Local<T> {}

	impl<T> Local<T> {
		pub fn with<R>(&'static self, work: impl FnOnce(&T) -> R) -> R {
			// SAFETY: libc calls it once, at the exit, when nothing else will use the value.
			unsafe extern "C" fn finish<T>(cell: *const u8) {
				drop(ptr::read(cell.cast::<OnceCell<T>>()))
			}
			work(self.value.get_or_init(|| {
				unsafe {
					super::libc::__cxa_atexit(finish::<T>, ptr::from_ref(&self.value).cast(), 0)
				};
				(self.make)()
			}))
		}

		pub fn try_with<R>(&'static self, work: impl FnOnce(&T) -> R) -> Result<R, ()> {
			Ok(self.with(work))
		}
	}

	pub fn yield_now() {}

	pub struct Builder;

	impl Builder {
		pub fn new() -> Builder {
			Builder
		}

		pub fn stack_size(self, _: usize) -> Builder {
			self
		}

		pub fn spawn<F>(self, _: F) -> Result<Builder, ()> {
			Err(())
		}

		pub fn join(self) -> Result<(), ()> {
			Err(())
		}
	}
}

pub mod text {
	use heap::string::String;

	pub const fn is_simple(template: &str) -> bool {
		let mut rest = template.as_bytes();
		loop {
			rest = match rest {
				[] => return true,
				[b'{', b'}', after @ ..] => after,
				[b'{' | b'}', ..] => return false,
				[_, after @ ..] => after,
			}
		}
	}

	#[inline(never)]
	pub fn fill(template: &str, values: &[&dyn Show]) -> String {
		let mut text = String::new();
		let mut values = values.iter();
		for symbol in template.chars().filter(|&symbol| symbol != '}') {
			match if symbol == '{' { values.next() } else { None } {
				Some(value) => value.show(&mut text),
				None => symbol.show(&mut text),
			}
		}
		text
	}

	/// A value for `format!`. Method lookup tries three traits for it in order: `Show`, any other
	/// `Display`, and what no template with only `{}` can be given.
	pub struct Value<'a, T: ?Sized>(pub &'a T);

	macro_rules! shown {
		($($name:ident for $kind:ty: [$($bound:tt)*] => $shown:ty, $how:expr;)*) => {$(
			pub trait $name<'a, T: ?Sized> {
				fn shown(&self) -> $shown;
			}
			impl<'a, T: ?Sized + $($bound)*> $name<'a, T> for $kind {
				fn shown(&self) -> $shown { $how(self.0) }
			}
		)*};
	}
	shown! {
		Plain for &&Value<'a, T>: [Show] => &'a T, core::convert::identity;
		Displayed for &Value<'a, T>: [core::fmt::Display] => String, heap::string::ToString::to_string;
		Unshown for Value<'a, T>: [] => String, |_| String::new();
	}

	/// `Display`, without options.
	pub trait Show {
		fn show(&self, text: &mut String);
	}

	macro_rules! show {
		($($kind:ty),* => |$it:ident, $text:ident| $body:expr) => {$(
			impl Show for $kind {
				#[inline(never)]
				fn show(&self, $text: &mut String) { let $it = self; $body }
			}
		)*};
	}
	show!(char => |it, text| text.push(*it));
	show!(str, String, heap::borrow::Cow<'_, str> => |it, text| text.push_str(it));
	show!(i8, i16, i32, i64, isize => |it, text| show_number(*it < 0, it.unsigned_abs() as _, text));
	show!(u8, u16, u32, u64, usize => |it, text| show_number(false, *it as _, text));
	show!(crate::io::Error => |it, text| text.push_str(&fill("os error {}", &[&it.0])));
	show!(crate::env::Never => |it, _text| match *it {});

	impl<T: Show + ?Sized> Show for &T {
		fn show(&self, text: &mut String) {
			(**self).show(text);
		}
	}

	#[inline(never)]
	fn show_number(is_negative: bool, magnitude: u64, text: &mut String) {
		if magnitude >= 10 {
			show_number(is_negative, magnitude / 10, text);
		} else if is_negative {
			'-'.show(text);
		}
		char::from(b'0' + (magnitude % 10) as u8).show(text);
	}
}

mod libc {
	extern "C" {
		pub fn read(file: i32, buffer: *mut u8, length: usize) -> isize;
		pub fn write(file: i32, buffer: *const u8, length: usize) -> isize;
		pub fn malloc(size: usize) -> *mut u8;
		pub fn calloc(count: usize, size: usize) -> *mut u8;
		pub fn realloc(memory: *mut u8, size: usize) -> *mut u8;
		pub fn free(memory: *mut u8);
		pub fn exit(code: i32) -> !;
		pub fn __cxa_atexit(
			call: unsafe extern "C" fn(*const u8),
			with: *const u8,
			_: usize,
		) -> i32;
		pub fn __errno_location() -> *const i32;
	}
}

mod memory {
	use super::libc;
	use core::alloc::{GlobalAlloc, Layout};

	/// What `malloc` guarantees. A stricter request fails as if memory had run out.
	const ALIGNMENT: usize = 16;

	struct Malloc;

	#[global_allocator]
	static MALLOC: Malloc = Malloc;

	// SAFETY: each method passes its arguments on to the libc function with the same contract.
	unsafe impl GlobalAlloc for Malloc {
		unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
			libc::malloc(if layout.align() <= ALIGNMENT { layout.size() } else { usize::MAX })
		}

		unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
			libc::calloc(1, if layout.align() <= ALIGNMENT { layout.size() } else { usize::MAX })
		}

		unsafe fn realloc(&self, memory: *mut u8, _: Layout, size: usize) -> *mut u8 {
			libc::realloc(memory, size)
		}

		unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
			libc::free(memory)
		}
	}
}

/// Exits as a Rust program does. Ignoring the message lets the optimiser drop its formatting.
#[panic_handler]
fn exit_on_panic(_: &core::panic::PanicInfo) -> ! {
	process::exit(101)
}

pub mod process {
	pub fn exit(code: i32) -> ! {
		// SAFETY: `exit` takes only a number.
		unsafe { super::libc::exit(code) }
	}

	/// A template calls this from an exit handler, where glibc lets `exit` change the code.
	pub fn abort() -> ! {
		exit(1)
	}
}

/// A judge passes no arguments, so an export has none, and never opens a file.
pub mod env {
	#[derive(Debug)]
	pub enum Never {}

	impl Never {
		pub fn to_str(&self) -> Option<&str> {
			match *self {}
		}

		pub fn open(&self) -> super::io::Result<super::io::Stream> {
			match *self {}
		}
	}

	pub fn args_os() -> core::iter::Empty<Never> {
		core::iter::empty()
	}
}

pub mod fs {
	pub use super::env::Never as File;

	pub fn read_to_string(_: &str) -> super::io::Result<super::string::String> {
		const NO_SUCH_FILE: usize = 2;
		Err(super::io::Error(NO_SUCH_FILE))
	}
}

pub mod io {
	use super::libc;
	use core::fmt;

	pub type Result<T> = core::result::Result<T, Error>;

	/// An `errno`.
	#[derive(Debug)]
	pub struct Error(pub usize);

	#[derive(Clone, Copy, Debug, PartialEq)]
	pub enum ErrorKind {
		Interrupted,
		BrokenPipe,
		Other,
	}

	impl Error {
		pub fn kind(&self) -> ErrorKind {
			match self.0 {
				4 => ErrorKind::Interrupted,
				32 => ErrorKind::BrokenPipe,
				_ => ErrorKind::Other,
			}
		}
	}

	impl fmt::Display for Error {
		fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
			out.write_str(&crate::text::fill("{}", &[self]))
		}
	}

	fn length_or_error(result: isize) -> Result<usize> {
		// SAFETY: libc gives each thread a valid `errno`.
		usize::try_from(result).map_err(|_| Error(unsafe { *libc::__errno_location() } as usize))
	}

	pub trait Read {
		fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;
	}

	pub trait Write {
		fn write_all(&mut self, text: &[u8]) -> Result<()>;

		/// Nothing is buffered.
		fn flush(&mut self) -> Result<()> {
			Ok(())
		}
	}

	/// A file descriptor.
	pub struct Stream(i32);

	pub fn stdin() -> Stream {
		Stream(0)
	}

	pub fn stdout() -> Stream {
		Stream(1)
	}

	pub fn stderr() -> Stream {
		Stream(2)
	}

	impl Read for Stream {
		fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
			// SAFETY: the pointer and the length are those of one slice.
			length_or_error(unsafe { libc::read(self.0, buffer.as_mut_ptr(), buffer.len()) })
		}
	}

	impl Write for Stream {
		fn write_all(&mut self, mut text: &[u8]) -> Result<()> {
			while !text.is_empty() {
				// SAFETY: the pointer and the length are those of one slice.
				match length_or_error(unsafe { libc::write(self.0, text.as_ptr(), text.len()) }) {
					Ok(length) => text = &text[length..],
					Err(error) if error.kind() == ErrorKind::Interrupted => {}
					Err(error) => return Err(error),
				}
			}
			Ok(())
		}
	}
}

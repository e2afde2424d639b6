//! The system calls that std lacks, and stand-ins for systems without them.

pub use imp::*;

#[cfg(unix)]
mod imp {
	use std::ffi::{c_int, c_long};
	use std::io;
	use std::os::unix::process::{CommandExt, ExitStatusExt};
	use std::process::{Child, Command, ExitStatus};
	use std::sync::atomic::{AtomicI32, Ordering};

	const SIGHUP: c_int = 1;
	const SIGINT: c_int = 2;
	const SIGKILL: c_int = 9;
	const SIGTERM: c_int = 15;
	const SIG_IGN: usize = 1;

	/// Larger than any `struct rusage`. On 64-bit systems, `ru_maxrss` is its fifth word.
	type Usage = [c_long; 36];

	extern "C" {
		fn setsid() -> c_int;
		fn kill(pid: c_int, signal: c_int) -> c_int;
		fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
		fn signal(signal: c_int, handler: usize) -> usize;
		#[cfg(all(target_os = "linux", target_env = "gnu"))]
		fn malloc_trim(keep: usize) -> c_int;
	}

	/// On Linux a child's peak memory starts at the size of our heap. This hands back what is
	/// free of that, and returns the rest in bytes: a peak that low says nothing about the child.
	pub fn inherited_bytes() -> u64 {
		// SAFETY: `malloc_trim` takes only a number, and releases only free memory.
		#[cfg(all(target_os = "linux", target_env = "gnu"))]
		unsafe {
			malloc_trim(0)
		};
		let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
		let mut words = status.split_whitespace().skip_while(|&word| word != "RssAnon:");
		words.nth(1).and_then(|kibibytes| kibibytes.parse().ok()).unwrap_or(0) * 1024
	}

	/// Gives the program a session of its own, so that one signal reaches all its children.
	/// The hook also makes std fork: a spawned child would report our peak memory as its own.
	pub fn isolate(command: &mut Command) {
		// SAFETY: `setsid` takes no arguments, and may be called between fork and exec.
		unsafe {
			command.pre_exec(|| {
				setsid();
				Ok(())
			});
		}
	}

	pub fn kill_group(leader: u32) {
		// SAFETY: `kill` takes only numbers; std can signal just one process.
		unsafe { kill(-(leader as c_int), SIGKILL) };
	}

	/// The exit status, and the peak resident memory in bytes.
	pub fn wait(child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
		let (mut status, mut usage): (c_int, Usage) = (0, [0; 36]);
		// SAFETY: both pointers are to locals of sufficient size; std's `wait` gives no usage.
		while unsafe { wait4(child.id() as c_int, &mut status, 0, &mut usage) } < 0 {
			let error = io::Error::last_os_error();
			if error.kind() != io::ErrorKind::Interrupted {
				return Err(error);
			}
		}
		let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
		let peak_bytes = cfg!(target_pointer_width = "64").then_some(usage[4] as u64 * unit);
		Ok((ExitStatus::from_raw(status), peak_bytes))
	}

	static INTERRUPT: AtomicI32 = AtomicI32::new(0);

	pub fn catch_interrupts() {
		extern "C" fn note(signal: c_int) {
			INTERRUPT.store(signal, Ordering::Relaxed);
		}
		for number in [SIGHUP, SIGINT, SIGTERM] {
			// SAFETY: the handler only stores a number. A signal that was ignored stays ignored.
			unsafe {
				if signal(number, note as *const () as usize) == SIG_IGN {
					signal(number, SIG_IGN);
				}
			}
		}
	}

	/// The signal that has asked us to stop, if any.
	pub fn interrupt() -> Option<i32> {
		Some(INTERRUPT.load(Ordering::Relaxed)).filter(|&signal| signal != 0)
	}
}

/// On Windows, Ctrl-C reaches the children by itself, and memory goes unmeasured.
#[cfg(not(unix))]
mod imp {
	use std::io;
	use std::process::{Child, Command, ExitStatus};
	use std::sync::Mutex;

	/// Windows soon reuses the number of a process that has ended, so that must not be killed.
	static ENDED: Mutex<Vec<u32>> = Mutex::new(Vec::new());

	pub fn inherited_bytes() -> u64 {
		0
	}

	pub fn isolate(_: &mut Command) {}

	pub fn kill_group(leader: u32) {
		let Ok(mut ended) = ENDED.lock() else { return };
		match ended.iter().position(|&id| id == leader) {
			Some(index) => drop(ended.swap_remove(index)),
			None => drop(
				Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output(),
			),
		}
	}

	pub fn wait(mut child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
		let status = child.wait()?;
		if let Ok(mut ended) = ENDED.lock() {
			ended.push(child.id());
		}
		Ok((status, None))
	}

	pub fn catch_interrupts() {}

	pub fn interrupt() -> Option<i32> {
		None
	}
}

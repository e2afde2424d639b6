//! The system calls that std lacks, and stand-ins for systems without them.

use super::procfs;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

pub use imp::*;

pub struct Exit {
	pub status: ExitStatus,
	pub at: Instant,
	/// The peak of resident memory.
	pub peak_bytes: Option<u64>,
	pub processor_time: Option<Duration>,
}

/// The processes of a run, where `/proc` lists them. Those are the leader, its session, and younger
/// processes that have `mark` in their environment.
pub fn members(leader: u32, mark: &str) -> Vec<i32> {
	let leader = leader as i32;
	let mut members = procfs::started_since(leader);
	members.retain(|&pid| is_in_session(pid, leader) || procfs::has_in_environment(pid, mark));
	members
}

#[cfg(unix)]
mod imp {
	use super::{members, procfs, Duration, Exit, Instant};
	use std::ffi::{c_int, c_long, c_ulong};
	use std::os::unix::fs::MetadataExt;
	use std::os::unix::process::{CommandExt, ExitStatusExt};
	use std::process::{Child, Command, ExitStatus};
	use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering};
	use std::{io, path::Path};

	const SIGHUP: c_int = 1;
	const SIGINT: c_int = 2;
	const SIGQUIT: c_int = 3;
	const SIGKILL: c_int = 9;
	const SIGTERM: c_int = 15;
	const SIGCONT: c_int = if cfg!(target_os = "linux") { 18 } else { 19 };
	const SIG_IGN: usize = 1;
	const RLIMIT_STACK: c_int = 3;

	/// A buffer that is larger than any `struct rusage`. On 64-bit systems it starts with two
	/// times, each in seconds and microseconds, and the peak of memory.
	type Usage = [c_long; 36];

	extern "C" {
		fn setsid() -> c_int;
		fn getsid(pid: c_int) -> c_int;
		fn getrlimit(resource: c_int, limits: *mut [c_ulong; 2]) -> c_int;
		fn setrlimit(resource: c_int, limits: *const [c_ulong; 2]) -> c_int;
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
		procfs::bytes("self/status", "RssAnon:")
	}

	/// Gives the program a large stack.
	/// The hook also makes std fork: a spawned child would report our peak memory as its own.
	pub fn give_stack(command: &mut Command, bytes: u64) {
		let bytes = c_ulong::try_from(bytes).unwrap_or(c_ulong::MAX);
		// SAFETY: these calls allocate nothing, so they may run between fork and exec. The pointers
		// are to a local that is laid out as a `struct rlimit`.
		unsafe {
			command.pre_exec(move || {
				let mut limits = [0; 2];
				if getrlimit(RLIMIT_STACK, &mut limits) == 0 {
					limits[0] = limits[0].max(bytes).min(limits[1]);
					setrlimit(RLIMIT_STACK, &limits);
				}
				Ok(())
			});
		}
	}

	/// Gives the program a session of its own, which its children share.
	pub fn isolate(command: &mut Command) {
		// SAFETY: `setsid` allocates nothing, so it may run between fork and exec.
		unsafe {
			command.pre_exec(|| {
				setsid();
				Ok(())
			});
		}
	}

	pub fn is_in_session(pid: c_int, leader: c_int) -> bool {
		// SAFETY: `getsid` takes only a number.
		unsafe { getsid(pid) == leader }
	}

	/// Kills the leader's process group, and any other members.
	pub fn kill_all(leader: u32, mark: &str) {
		let mut killed = Vec::new();
		let mut victims = vec![-(leader as c_int)];
		// A victim may have forked meanwhile, so look until none is new.
		while !victims.is_empty() {
			for pid in victims {
				// SAFETY: `kill` takes only numbers; std can signal just its own children.
				unsafe { kill(pid, SIGKILL) };
				killed.push(pid);
			}
			victims = members(leader, mark);
			victims.retain(|pid| !killed.contains(pid));
		}
	}

	pub fn is_executable(path: &Path) -> bool {
		path.metadata().is_ok_and(|file| file.mode() & 0o111 != 0)
	}

	pub fn wait(child: Child) -> io::Result<Exit> {
		let mut status: c_int = 0;
		let mut usage: Usage = [0; 36];
		// SAFETY: both pointers are to locals of sufficient size; std's `wait` gives no usage.
		while unsafe { wait4(child.id() as c_int, &mut status, 0, &mut usage) } < 0 {
			let error = io::Error::last_os_error();
			if error.kind() != io::ErrorKind::Interrupted {
				return Err(error);
			}
		}
		let mut exit = Exit {
			status: ExitStatus::from_raw(status),
			at: Instant::now(),
			peak_bytes: None,
			processor_time: None,
		};
		if cfg!(target_pointer_width = "64") {
			let [user_seconds, user_micros, system_seconds, system_micros, peak, ..] = usage;
			let micros = (user_seconds + system_seconds) * 1_000_000 + user_micros + system_micros;
			let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
			exit.processor_time = Some(Duration::from_micros(micros as u64));
			exit.peak_bytes = Some(peak as u64 * unit);
		}
		Ok(exit)
	}

	static INTERRUPT: AtomicI32 = AtomicI32::new(0);
	static PAUSES: AtomicUsize = AtomicUsize::new(0);

	pub fn catch_signals() {
		extern "C" fn note(signal: c_int) {
			if signal == SIGCONT {
				PAUSES.fetch_add(1, Ordering::SeqCst);
			} else {
				INTERRUPT.store(signal, Ordering::SeqCst);
			}
		}
		for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT] {
			// SAFETY: the handler only stores a number. A signal that was ignored stays ignored.
			unsafe {
				if signal(number, note as *const () as usize) == SIG_IGN {
					signal(number, SIG_IGN);
				}
			}
		}
	}

	/// How often the judge has been suspended and resumed.
	pub fn pauses() -> usize {
		PAUSES.load(Ordering::SeqCst)
	}

	/// The signal that has asked us to stop, if any.
	pub fn interrupt() -> Option<i32> {
		match INTERRUPT.load(Ordering::SeqCst) {
			0 => None,
			signal => Some(signal),
		}
	}
}

/// On Windows, Ctrl-C reaches the children by itself, and memory goes unmeasured.
#[cfg(windows)]
mod imp {
	use super::{Exit, Instant};
	use crate::system::lock;
	use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle, RawHandle};
	use std::process::{Child, Command};
	use std::{collections::BTreeMap, io, sync::Mutex};

	/// Windows reuses the number of a process that has ended, but not while a handle is held.
	static RUNNING: Mutex<BTreeMap<u32, OwnedHandle>> = Mutex::new(BTreeMap::new());

	extern "system" {
		fn TerminateProcess(process: RawHandle, code: u32) -> i32;
	}

	pub fn inherited_bytes() -> u64 {
		0
	}

	pub fn give_stack(_: &mut Command, _: u64) {}

	pub fn isolate(_: &mut Command) {}

	pub fn is_executable(_: &std::path::Path) -> bool {
		false
	}

	pub fn is_in_session(_: i32, _: i32) -> bool {
		false
	}

	pub fn kill_all(leader: u32, _: &str) {
		let Some(handle) = lock(&RUNNING).remove(&leader) else { return };
		// This finds its children too, but it may be missing, or fail.
		let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
		// SAFETY: the handle is open. std can kill only a child that nothing is waiting for.
		unsafe { TerminateProcess(handle.as_raw_handle(), 1) };
	}

	pub fn wait(mut child: Child) -> io::Result<Exit> {
		lock(&RUNNING).insert(child.id(), child.as_handle().try_clone_to_owned()?);
		let status = child.wait()?;
		lock(&RUNNING).remove(&child.id());
		Ok(Exit { status, at: Instant::now(), peak_bytes: None, processor_time: None })
	}

	pub fn catch_signals() {}

	pub fn pauses() -> usize {
		0
	}

	pub fn interrupt() -> Option<i32> {
		None
	}
}

use super::*;

#[test]
fn a_lower_number_is_younger_only_once_the_numbers_have_started_again() {
	assert!(may_follow(32_001, 32_000, Some(32_005)));
	assert!(!may_follow(400, 32_000, Some(32_005)));
	assert!(may_follow(400, 32_000, Some(405)));
	assert!(may_follow(400, 32_000, None));
}

#[cfg(target_os = "linux")]
#[test]
fn a_process_keeps_its_mark_while_it_loads_one_program_after_another() {
	use std::io::{Read, Write};
	use std::process::{Command, Stdio};
	// It runs until its input closes. Each round is a new program in the same process.
	const AGAIN: &str = r#"echo; read _ && exec /bin/sh -c "$0" "$0""#;
	let mut command = Command::new("/bin/sh");
	command.args(["-c", AGAIN, AGAIN]).env("THE_MARK", "1").stdin(Stdio::piped());
	let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
	let pid = child.id() as i32;
	for _ in 0..50 {
		child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
		child.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
		for _ in 0..40 {
			assert!(has_in_environment(pid, "THE_MARK"));
		}
	}
	assert!(!has_in_environment(pid, "ANOTHER_MARK"));
	child.wait().unwrap();
}

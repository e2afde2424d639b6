//! Several contests in one folder: a bare letter means today's problem.

use crate::common::*;
use crate::crates::manifest;
use crate::folder::Folder;
use crate::listener::{message, Listener};

fn receive(listener: &Listener, contest: u32, letters: &str) {
	for letter in letters.chars() {
		let address = format!("https://codeforces.com/contest/{contest}/problem/{letter}");
		let batch = format!(r#", "batch": {{"id": "{contest}", "size": {}}}"#, letters.len());
		listener.post(&message(&format!("{letter}. Of {contest}"), &address, &batch));
	}
}

/// The heading of `judge test`, with a program that needs no build.
fn chosen(folder: &Folder, word: &str) -> String {
	folder.judge(&format!("test {word} -- echo 7")).says(0, &["1 of 1"]).chosen
}

#[test]
fn a_letter_means_the_latest_contest_in_a_folder_and_in_a_package() {
	let package = [("Cargo.toml", &*manifest("own", "2021", "")), ("src/main.rs", "fn main() {}")];
	for (files, source) in [(&[][..], "2a.rs"), (&package, "src/bin/2a.rs")] {
		let listener = Listener::start_in(Folder::with("two weeks", files), "--port 0 --as simple");
		let folder = &listener.folder;
		folder.add_clipboard();
		receive(&listener, 1, "ABC");
		receive(&listener, 2, "AB");
		folder.judge("copy a").says(0, &[&format!("A. Of 2: {source} is on the clipboard")]);
		assert_eq!(folder.read("clipboard"), folder.read(source));
		assert!(folder.judge("run a 1").says(0, &["7"]).stderr.starts_with("judge: A. Of 2: "));
		assert!(folder.judge("stress a --gen true --runs 1 -- true").chosen.contains("A. Of 2"));
		assert!(
			chosen(folder, "B").contains("B. Of 2") && chosen(folder, "1a").contains("A. Of 1")
		);
		folder.judge("copy c").complains(2, &["the latest contest has no problem C", "2a, 2b"]);

		// A click on one problem adds it to its contest, and makes that contest the latest.
		receive(&listener, 2, "C");
		assert!(chosen(folder, "a").contains("A. Of 2") && chosen(folder, "c").contains("C. Of 2"));
		receive(&listener, 1, "B");
		listener.post(&message("Lone", "https://x.org/problem/lone", r#", "batch": {"size": 1}"#));
		assert!(chosen(folder, "a").contains("A. Of 1"));
	}
}

#[test]
fn on_a_site_that_names_no_contest_a_second_a_or_a_new_batch_starts_another() {
	let listener = Listener::start("unnamed contests", "--port 0");
	let post = |title: &str, batch: &str, group: &str| {
		let more = format!(r#", "group": "{group}", "batch": {{"id": "{batch}", "size": 2}}"#);
		let word = title.rsplit(' ').next().unwrap();
		listener.post(&message(title, &format!("https://x.org/problem/{word}"), &more));
	};
	post("A. one", "first", "X");
	post("B. two", "first", "X - another group");
	assert!(chosen(&listener.folder, "a").contains("A. one"));
	post("A. three", "second", "X");
	listener.folder.judge("test b").complains(2, &["no problem B"]);
	post("Letterless", "third", "Y");
	listener.folder.judge("test a").complains(2, &["no problem A", "letterless"]);
}

#[test]
fn what_an_earlier_release_received_still_opens_and_never_passes_for_today_s() {
	let options = "# https://codeforces.com/contest/1/problem/A\n# A. Of 1\n--tokens\n--time-limit 60.5\n--memory-limit 256\n--for codeforces\n";
	let files = [
		("a.rs", "fn main() { println!(\"7\") }"),
		("testdata/a/options", options),
		("testdata/a/sample-1.in", "1\n2\n3 4\n"),
		("testdata/a/sample-1.out", "7\n"),
	];
	let listener = Listener::start_in(Folder::with("earlier listen", &files), "--port 0");
	let folder = &listener.folder;
	assert!(chosen(folder, "a").contains("A. Of 1"));
	let again = message("A. Of 1", "https://codeforces.com/problemset/problem/1/A", "");
	assert!(listener.post(&again).ends_with("testdata/a has all of it already"));
	assert!(chosen(folder, "a").contains("A. Of 1"));
	receive(&listener, 2, "AB");
	folder.judge("copy a --force").complains(2, &["a.rs (A. Of 1)", "2a (A. Of 2)"]);
	folder.judge("test a.rs").says(0, &["testdata/a/sample-1.in", "1 of 1"]);
}

#[test]
fn a_problem_s_own_name_beats_a_letter_unless_it_lies_further_away() {
	let listener = Listener::start("own names", "--port 0");
	let folder = &listener.folder;
	folder.judge("new a").clean();
	receive(&listener, 2, "AB");
	let note = "note: a is your own a.rs, and not 2a (A. Of 2)";
	folder.judge("test a -- echo 6 6").says(0, &[note]);
	let script =
		"mkdir -p inner/testdata; mv 2a.rs inner; mv testdata/2a testdata/.contests inner/testdata
		cd inner; \"$0\" test a -- echo 7";
	assert!(run(&mut folder.shell(script)).says(0, &["1 of 1"]).chosen.contains("A. Of 2"));
}

#[test]
fn an_untouched_template_gives_way_to_another_source() {
	let listener = Listener::start("giving way", "--port 0");
	let folder = &listener.folder;
	folder.judge("new x").clean();
	folder.judge("new x.py").says(0, &["created x.py"]);
	folder.script("x.py", "echo 6 6");
	folder.judge("test x").says(0, &["note: x.rs is only the template, so it is left out"]);
	folder.write("x.rs", "fn main() {}");
	folder.judge("test x").complains(2, &["x.py or x.rs"]);
	folder.judge("new x.c").complains(2, &["x is taken"]);

	receive(&listener, 2, "AB");
	folder.judge("new b.py").says(0, &["created 2b.py and testdata/2b"]);
	assert!(folder.read("2b.py").unwrap().starts_with("# B. Of 2\n# https://"));
	if has_tool("python3") {
		assert!(folder.judge("test b").says(0, &["1 of 1"]).chosen.contains("2b.py on"));
	}
}

#[test]
fn no_new_problem_takes_the_name_of_a_program_of_the_package() {
	let files = [("Cargo.toml", &*manifest("hello", "2021", "")), ("src/main.rs", "fn main() {}")];
	let listener = Listener::start_in(Folder::with("package's name", &files), "--port 0");
	listener.folder.judge("new hello").complains(2, &["hello is taken"]);
	let line = listener.post(&message("Hello", "https://open.kattis.com/problems/hello", ""));
	assert!(line.contains("created src/bin/kattis_hello.rs"), "{line}");
}

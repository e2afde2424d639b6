//! A program that uses a template's console and also std's.

use crate::common::*;
use crate::folder::Folder;
use crate::inlining::library;

const SHOW: &str = "pub fn show() {\nif std::env::args().count() > 1 { println!() } }";
const WRITE: &str = "use std::io::Write; let _ = std::io::stdout().write(b\"\");";
const READ: &str = "let mut input = String::new(); let _ = std::io::stdin().read_line(&mut input); input.chars().count();";
const THREAD: &str = "std::thread::spawn(|| ()).join().unwrap();";
const EXIT: &str = "std::process::exit(0);";

/// The body starts on line 20 or later, and `u` is a module above the macros.
fn write(folder: &Folder, template: &str, body: &str) -> String {
	let solve = format!("fn solve(input: &mut console::Scanner) {{\n{body}\n}}");
	let source =
		with_solve(&read(template), &solve).replacen("const STACK_MB", "mod u; const STACK_MB", 1);
	folder.write("a.rs", &source);
	folder.write("u.rs", SHOW);
	let line = source.lines().position(|line| line.starts_with("fn solve")).unwrap() + 2;
	format!("a.rs:{line}:")
}

#[test]
fn each_kind_of_mixing_fails_with_the_line_and_the_cure() {
	let folder = library("mixing", &[]);
	for (template, body, cure) in [
		(SIMPLE_TEMPLATE, format!("{WRITE} out!(7);"), "print with out!"),
		(SIMPLE_TEMPLATE, "use std::io::{stdout as o, Write}; let mut w = o().lock(); w.flush().and(write!(w, \"\")).unwrap(); out!(7);".into(), "print with out!"),
		(SIMPLE_TEMPLATE, "std::print!(\"\"); println!(\"7\");".into(), "no `std::`"),
		(SIMPLE_TEMPLATE, format!("input.has_more(); {READ} out!(7);"), "read with the scanner"),
		(TEMPLATE, format!("{THREAD} out!(7); {EXIT}"), "call console::exit"),
	] {
		let place = write(&folder, template, &body);
		folder.judge("test a").says(1, &["0 of 1 accepted, 1 not run", &format!("not accepted: {place}"), cure]);
	}
}

#[test]
fn a_handle_counts_however_it_is_wrapped_or_passed_on() {
	let folder = library("wrapped handles", &[]);
	for (body, cure) in [
		("let mut w = BufWriter::new(stdout()); write!(w, \"\").unwrap();", "print with out!"),
		(
			"let mut w: Box<dyn Write> = Box::new(stdout().lock()); w.write(b\"\").unwrap();",
			"print with out!",
		),
		("let get = stdout; copy(&mut empty(), &mut get()).unwrap();", "print with out!"),
		("stdin().lock().bytes().count();", "read with the scanner"),
		("BufReader::new(stdin()).lines().count();", "read with the scanner"),
		(
			"std::thread::scope(|it| { it.spawn(|| ()); }); out!(7); std::process::exit(0);",
			"call console::exit",
		),
	] {
		let place = write(
			&folder,
			SIMPLE_TEMPLATE,
			&format!("use std::io::*; input.has_more(); {body} out!(7);"),
		);
		folder.judge("test a").says(1, &[&format!("not accepted: {place}"), cure]);
	}
}

#[test]
fn a_module_above_the_macros_fails_every_command_or_gets_a_warning() {
	let folder = library("module above", &[]);
	write(&folder, SIMPLE_TEMPLATE, "u::show(); out!(7);");
	folder.write("u.rs", "macro_rules! say { () => { print!(\"\") } }\npub fn show() { say!() }");
	folder.judge("test a").says(1, &["not accepted: u.rs:", "below the template's macros"]);
	folder.write("u.rs", SHOW);
	let fault = ["u.rs:2:35", "below the template's macros"];
	folder.judge("test a").says(1, &fault);
	folder.judge("copy a").says(1, &fault).says(1, &["not copied"]);
	assert_eq!(folder.read("clipboard"), None);
	assert!(folder.judge("run a").says(0, &["7"]).stderr.contains("warning: u.rs:2:35"));
	folder.judge("copy a --force").says(0, &fault).complains(0, &["mixes the template"]);
}

#[test]
fn what_neither_reads_nor_writes_through_std_is_no_mixing() {
	let folder = library("false alarms", &[("word", "7")]);
	let body = r#"use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
		fn flush(handle: &mut Stdout) { handle.flush().unwrap() }
		const VERBOSE: bool = false;
		let mut out = io::stdout();
		out.flush().unwrap();
		out.lock().flush().unwrap();
		flush(&mut out);
		let _idle = (io::stdin().is_terminal(), io::stdin(), BufWriter::new(io::stdout().lock()));
		if cfg!(debug_assertions) { std::println!("checked") }
		if VERBOSE { writeln!(io::stdout(), "more").unwrap() }
		input.has_more();
		out!(include_str!("word"));"#;
	let unused = r#"pub fn ask() { std::io::stdin().lines().next(); }
		pub mod timing { pub struct Timer; impl Drop for Timer { fn drop(&mut self) { std::println!() } } }"#;
	for template in [TEMPLATE, SIMPLE_TEMPLATE] {
		write(&folder, template, body);
		folder.write("a.rs", &(folder.read("a.rs").unwrap() + unused));
		folder.judge("test a").clean();
	}
}

#[test]
fn a_program_that_cannot_be_checked_passes_with_a_note() {
	let folder = library("unchecked mixing", &[("word", "7")]);
	write(
		&folder,
		SIMPLE_TEMPLATE,
		&format!("{WRITE} out!(include_str!(concat!(\"wo\", \"rd\")));"),
	);
	folder
		.judge("test a")
		.says(0, &["1 of 1"])
		.complains(0, &["could not check whether a.rs mixes"]);
}

#[test]
fn test_and_copy_agree_on_a_crate_that_writes_to_stdout() {
	let folder = crate::crates::package("mixing crate", "", &[]);
	folder
		.write("src/lib.rs", &format!("pub fn show() {{\n{WRITE} }} pub fn seven() -> u8 {{ 7 }}"));
	for (body, code, piece) in
		[("own_kit::show(); out!(7)", 1, "src/lib.rs:2:"), ("out!(own_kit::seven())", 0, "1 of 1")]
	{
		let solve = format!("fn solve(_: &mut console::Scanner) {{ {body} }}");
		folder.write("src/bin/a.rs", &with_solve(&read(SIMPLE_TEMPLATE), &solve));
		for command in ["test a", "copy a"] {
			folder.judge(command).says(code, &[piece]);
		}
	}
}

#[test]
fn a_program_that_keeps_to_one_or_the_other_passes() {
	let folder = library("no mixing", &[]);
	let flush = "use std::io::Write; std::io::stdout().flush().unwrap();
		let mut held = std::io::stdout().lock(); held.flush().unwrap();";
	for (template, body) in [
		// Here `u` is never called, there is no thread, and only std reads.
		(TEMPLATE, format!("{flush} {READ} out!(7); {EXIT}")),
		(SIMPLE_TEMPLATE, format!("input.has_more(); u::show(); {WRITE} std::println!(\"7\");")),
		(SIMPLE_TEMPLATE, format!("{THREAD} out!(7); console::exit(0);")),
	] {
		write(&folder, template, &body);
		folder.judge("test a").clean();
	}
	let earlier = read("tests/earlier_template.rs.txt");
	let (above, rest) = earlier.split_once("fn solve").unwrap();
	let solve = format!("fn solve(_: &mut console::Scanner) {{ println!(\"7\"); {EXIT} }}");
	folder.write("a.rs", &format!("{above}{solve}\n{}", &rest[rest.find("fn main").unwrap()..]));
	folder.judge("test a").clean();
	// The earlier simple template ended its `main` in this way.
	let source = folder.read("a.rs").unwrap().replace(EXIT, THREAD);
	folder.write("a.rs", &source.replace("console::exit(101)", "std::process::exit(101)"));
	folder.judge("test a").clean();
}

#[test]
fn a_crate_that_the_judge_has_mixes_as_the_source_would() {
	let reader =
		"#[inline(never)] pub fn line() { let _ = std::io::stdin().read_line(&mut String::new()); }
		#[inline(never)] pub fn seven() -> u8 { 7 }";
	let fast = r#"use proc_macro::TokenStream;
		#[proc_macro] pub fn print(_: TokenStream) -> TokenStream {
			"std::io::Write::write(&mut std::io::stdout(), &[])".parse().unwrap()
		}"#;
	let rest = "[dependencies]\nreader = { path = 'reader' }\nfast = { path = 'fast' }\n[package.metadata.judge]\nhas = ['reader', 'fast']";
	let crates =
		[["reader", "2021", "", reader], ["fast", "2021", "[lib]\nproc-macro = true", fast]];
	let folder = crate::crates::package("mixing left to the judge", rest, &crates);
	for (body, code, piece) in [
		("input.has_more(); reader::line(); out!(7)", 1, "read with the scanner"),
		("let _ = fast::print!(); out!(7)", 1, "print with out!"),
		("input.has_more(); out!(reader::seven())", 0, "1 of 1"),
	] {
		let solve = format!("fn solve(input: &mut console::Scanner) {{ {body} }}");
		folder.write("src/bin/a.rs", &with_solve(&read(SIMPLE_TEMPLATE), &solve));
		for command in ["test a", "copy a"] {
			assert_eq!(folder.judge(command).says(code, &[piece]).stderr, "");
		}
	}
}

#[test]
fn a_std_whose_names_have_changed_is_no_silent_pass() {
	let folder = library("renamed std", &[]);
	write(&folder, SIMPLE_TEMPLATE, "std::print!(\"\"); out!(7);");
	let rename = "for last; do :; done; case \"$*\" in *llvm-ir*) sed 's/::_print$/::_show/' \"$last\" >renamed; mv renamed \"$last\";; esac";
	folder.script(".tools/later", &format!("{} \"$@\" || exit; {rename}", *QUICK_RUSTC));
	let ran = run(folder.command("test a").env("RUSTC", "later"));
	ran.says(0, &["1 of 1"]).complains(0, &["could not check whether a.rs mixes"]);
}

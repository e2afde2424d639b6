//! What `judge copy` puts on the clipboard stands alone.

use crate::common::*;
use crate::folder::Folder;

/// The one case wants `7`.
pub fn library(name: &str, files: &[(&str, &str)]) -> Folder {
	let folder = Folder::with(name, files);
	folder.write("test/1.in", "");
	folder.write("test/1.out", "7\n");
	folder.add_clipboard();
	folder
}

const DECOYS: &str = r####"// mod decoy;
/* /* */ mod decoy; */
pub const TEXTS: [&str; 3] = ["\" mod decoy;", r#"" mod decoy;"#, "\\"];
pub const MARKS: [char; 4] = ['"', '\'', '{', 'é'];
pub fn same<'a>(text: &'a str) -> &'a str { text }
#[cfg(windows_only)] mod absent;
"####;

#[test]
fn rust_modules_are_found_as_rustc_finds_them() {
	let main =
		"mod plain; pub(crate) mod r#dyn;\n#[path = \"lib/x.rs\"] #[allow(unused)] mod far;\n\
		mod outer { pub mod inner; }\n\
		fn main() { println!(\"{}\", plain::child::A + plain::near::A + plain::inline::deep::A\n\
		+ r#dyn::child::A + far::child::A + outer::inner::A + whole::A) }\n";
	let plain = "\u{FEFF}//! Docs.\npub mod child;\n#[path = \"y.rs\"] pub mod near;\n\
		pub mod inline { #[path = \"z.rs\"] pub mod deep; }\n";
	let folder =
		library("rust library", &[("dyn/mod.rs", "pub mod child;"), ("decoy.rs", "DECOY")]);
	let whole = folder.0.join("elsewhere/w.rs");
	let main = format!("{DECOYS}{main}#[path = {whole:?}]\nmod whole;");
	folder.write("a.rs", &main);
	folder.write("plain.rs", plain);
	folder.write("lib/x.rs", "pub mod child;\r\n");
	for file in [
		"plain/child",
		"y",
		"plain/inline/z",
		"dyn/child",
		"lib/child",
		"outer/inner",
		"elsewhere/w",
	] {
		folder.write(&format!("{file}.rs"), "pub const A: u8 = 1; // and no last newline");
	}
	folder.judge("test a").says(0, &["1 of 1"]);
	folder.judge("copy a").says(0, &["1 of 1", "bin/a_inlined.rs is on the clipboard"]);
	let copied = folder.read("clipboard").unwrap();
	assert!(copied.starts_with(DECOYS) && !copied.contains("#[path"), "{copied}");
	assert_eq!(copied.matches("pub const A").count(), 7);
	assert_eq!(folder.read("a.rs").unwrap(), main);
}

#[test]
fn c_headers_come_once_where_that_is_sure_and_guarded_elsewhere() {
	if !has_tool("c++") {
		return;
	}
	let main = "#include <cstdio>\n// #include \"decoy.h\" \\\n#include \"decoy.h\"\n\
		/*\n#include \"decoy.h\"\n*/ const char *text = R\"x(\")\"\n#include \"decoy.h\"\n)x\";\n\
		int big = 1'000; char quote = '\"';\n\
		#ifndef ONLINE_JUDGE\n#include \"debug.h\"\n#include \"lib/once.h\"\n#endif\n\
		 # include \"lib/guard.h\" /* a\ncomment */\n#include \"lib/once.h\"\n#include \"far.h\"\n\
		int main() { int sum = once + guard + far;\n#include \"twice.h\"\n#include \"twice.h\"\n\
		std::printf(\"%d\\n\", sum); }\n";
	let files = [
		("a.cpp", main),
		("decoy.h", "DECOY"),
		(
			"lib/once.h",
			"\u{FEFF}#pragma once\r\n#include \"guard.h\"\r\nconst int once = 1; // end",
		),
		(
			"lib/guard.h",
			"// Top.\n#ifndef G\n#define G\n#include \"../lib/once.h\"\nint guard = 2;\n#endif",
		),
		("twice.h", "sum += 1;"),
		("mine/far.h", "int far = 2;"),
	];
	let folder = library("c library", &files);
	run(folder.command("copy a").env("CXX", "c++ -O0 -I mine"))
		.says(0, &["1 of 1", "on the clipboard"]);
	let copied = folder.read("clipboard").unwrap();
	assert!(copied.contains("#include \"debug.h\"") && !copied.contains("DECOY"), "{copied}");
	assert!(copied.contains("int far") && !copied.contains("#pragma"), "{copied}");
	assert_eq!(copied.matches("const int once").count(), 2, "{copied}");
}

#[test]
fn a_module_with_a_path_for_each_condition_is_put_in_under_each() {
	let main =
		"#[cfg_attr(windows, path = \"absent.rs\")]\n#[cfg_attr(all(unix), path = \"fast.rs\")]\n\
		pub mod m;\n#[cfg_attr(windows, path = \"fast.rs\")] mod n;\n\
		fn main() { println!(\"{}\", m::N + n::N) }";
	let files = [("fast.rs", "pub const N: u8 = 3;"), ("m.rs", "pub const N: u8 = 100;")];
	let folder = library("conditional path", &files);
	folder.write("n.rs", "pub const N: u8 = 4;");
	folder.write("a.rs", main);
	folder.judge("copy a").clean();
}

/// `main` gives `N` its value. Nothing is included for the printing, so that builds are quick.
fn c_program(main: &str) -> String {
	format!("{main}\nint printf(const char *, ...);\nint main() {{ printf(\"%d\\n\", N); }}\n")
}

#[test]
fn a_header_is_found_in_the_compiler_s_order_with_either_brackets() {
	if !has_tool("cc") {
		return;
	}
	let places = ["beside", "quote", "flag", "cpath", "system", "own"];
	let folder = library("search order", &[]);
	let copy = |name: &str| {
		folder.write("beside/a.c", &c_program(&format!("#include {name}")));
		let mut judge = folder.command("copy beside/a.c test");
		judge.env("CC", "cc -isystem system -I flag -iquote quote -I/usr/include");
		run(judge.env("CPATH", "cpath").env("C_INCLUDE_PATH", "own")).says(0, &["1 of 1"])
	};
	for place in places.into_iter().rev() {
		folder.write(&format!("{place}/lib/n"), &format!("#define N 7 // in {place}"));
		let ran = copy("\"lib/n\"");
		let is_put_in = folder.read("clipboard").unwrap().contains(&format!("in {place}"));
		assert_eq!(is_put_in, place != "system", "{place}");
		assert_eq!(ran.stderr.contains("-isystem gives here: lib/n"), place == "system");
	}
	copy("<lib/n>\n#include <stdio.h>");
	let copied = folder.read("clipboard").unwrap();
	assert!(copied.contains("in flag") && copied.contains("#include <stdio.h>"), "{copied}");
	if has_tool("c++") {
		folder.write("b.cpp", &format!("extern \"C\" {{\n{}}}", c_program("#include <lib/n>")));
		run(folder.command("copy b").env("CPLUS_INCLUDE_PATH", "own")).says(0, &["1 of 1"]);
	}
}

#[test]
fn a_header_comes_once_however_it_guards_itself() {
	if !has_tool("cc") {
		return;
	}
	let folder = library("twice guarded", &[("0.h", ""), ("1.h", "#define N 7")]);
	for number in 2..22 {
		let includes = format!("#include \"{}.h\"\n#include \"{}.h\"", number - 1, number - 2);
		let guard = format!("#ifndef H{number}\n#define H{number}");
		let text = match number % 3 {
			0 => format!("#pragma once\n{guard}\n{includes}\n#endif"),
			1 => format!("{guard}\n#pragma once\n{includes}\n#endif"),
			_ => format!("{guard}\n{includes}\n#endif\n#pragma once"),
		};
		folder.write(&format!("{number}.h"), &text);
	}
	folder.write("big.h", &format!("#pragma once\n//{}", "x".repeat(1 << 20)));
	folder.write("a.c", &c_program(&("#include \"big.h\"\n".repeat(20) + "#include \"21.h\"")));
	folder.judge("copy a").clean();
	let copied = folder.read("clipboard").unwrap();
	assert!((2..22).all(|number| copied.matches(&format!("#define H{number}\n")).count() == 1));
}

#[test]
fn what_depends_on_a_header_s_presence_or_its_guard_keeps_its_meaning() {
	if !has_tool("cc") {
		return;
	}
	let add = "#ifdef N\n#undef N\n#define N 7\n#else\n#define N 1\n#endif";
	let twice = |between: &str| format!("#include \"m.h\"\n{between}\n#include \"m.h\"");
	let asks = "#if defined(__has_include) && __has_include(\"m.h\") && !__has_include(<no.h>)\n\
		#include \"m.h\"\n#else\n#define N 7\n#endif";
	for (main, header) in [
		(asks.into(), "#define N (3 + 4)".into()),
		(twice("#undef G"), format!("#ifndef G\n#define G\n{add}\n#endif")),
		(twice(""), format!("#ifdef NEVER\n#pragma once\n#endif\n{add}")),
		(
			twice("#define ONCE\n#include \"m.h\"\n#undef N\n#define N 7"),
			"#ifdef ONCE\n#pragma once\n#endif\n#undef N".into(),
		),
		(
			"#define G\n#include \"m.h\"\n#include \"n.h\"".into(),
			"#ifndef G\n#define G\n#include \"n.h\"\n#endif".into(),
		),
	] {
		let files =
			[("a.c", &*c_program(&main)), ("m.h", &header), ("n.h", "#pragma once\n#define N 7")];
		library("kept meaning", &files).judge("copy a").clean();
	}
}

#[test]
fn a_paste_that_still_needs_the_user_s_files_or_is_another_program_is_refused() {
	if !has_tool("cc") {
		return;
	}
	let folder = library("needy paste", &[("mine/n.h", "#define N 7"), ("seven.c", "int n = 7;")]);
	let far = folder.0.join("mine/n.h");
	for (main, variable, value, reason) in [
		("#define H <n.h>\n#include H", "CPATH", "mine", "does not compile alone"),
		("#define H <n.h>\n#include H", "CC", "cc -Imine", "does not compile alone"),
		("", "CC", "cc -include mine/n.h", "does not compile alone"),
		("", "CC", "cc --include=mine/n.h", "does not compile alone"),
		("#ifndef N\n#define N 6\n#endif", "CC", "cc -D N=7", "fails a case"),
		("extern int n;\n#define N n", "CC", "cc seven.c", "does not compile alone"),
		(&format!("#define H {far:?}\n#include H"), "CC", "cc", "no judge will have"),
		(
			"#define H <n.h>\n#if __has_include(H)\n#define N (3 + 4)\n#else\n#define N 7\n#endif",
			"CPATH",
			"mine",
			"is another program",
		),
	] {
		folder.write("a.c", &c_program(main));
		run(folder.command("test a").env(variable, value)).says(0, &["1 of 1"]);
		run(folder.command("copy a").env(variable, value)).says(1, &["not copied", reason]);
	}
	folder.write("a.c", &c_program("#ifdef LOCAL\n#define N 0\n#else\n#define N 7\n#endif"));
	run(folder.command("copy a").env("CC", "cc -DLOCAL")).complains(0, &["judged without them"]);
	// Where a line stands is no difference.
	folder.write(
		"a.c",
		&c_program("#include \"mine/n.h\"\nint line = __LINE__; char *file = __FILE__;"),
	);
	folder.judge("copy a").clean();
}

#[test]
fn a_circle_or_a_flood_of_files_is_refused() {
	let files = [
		("a.rs", "mod b;"),
		("b.rs", "#[path = \"b.rs\"] mod c;"),
		("c.c", "#include \"d.h\""),
		("d.h", "#include \"c.c\""),
		("e.c", &"#include \"big.h\"\n".repeat(17)),
		("big.h", &format!("//{}", "x".repeat(1 << 20))),
	];
	let folder = library("circles", &files);
	folder.judge("copy a").complains(2, &["b.rs is in a circle"]);
	folder.judge("copy c").complains(2, &["is in a circle"]);
	folder.judge("copy e").complains(2, &["16 MiB"]);
}

#[test]
fn files_may_nest_two_hundred_deep() {
	let folder = library("deep library", &[("a.c", "#include <stdio.h>\n#include \"1.h\"")]);
	for depth in 1..200 {
		folder.write(&format!("mine/{depth}.h"), &format!("#include \"{}.h\"", depth + 1));
	}
	folder.write("mine/200.h", "int main(void) { puts(\"7\"); }");
	let copy = || run(folder.command("copy a").env("CC", "cc -iquotemine"));
	if has_tool("cc") {
		copy().says(0, &["1 of 1", "on the clipboard"]);
	}
	folder.write("mine/200.h", "#include \"201.h\"");
	folder.write("mine/201.h", "");
	copy().complains(2, &["201.h is in a circle of files, or more than 200 deep"]);
}

#[test]
fn what_cannot_be_inlined_is_refused() {
	let folder = library("not alone", &[("seven.txt", "7"), ("h.py", "SEVEN = 7")]);
	let seven = folder.0.join("seven.txt");
	folder.write("a.rs", &format!("fn main() {{ println!(\"{{}}\", include_str!({seven:?})) }}"));
	folder.judge("copy a").says(1, &["no judge will have", "not copied"]);
	folder.write("a.rs", "fn main() { println!(\"{}\", option_env!(\"MINE\").unwrap_or(\"7\")) }");
	run(folder.command("copy a").env("MINE", "7")).says(1, &["no judge will have $MINE"]);
	if has_tool("python3") {
		folder.script("b.py", "");
		for (opening, reason) in [
			(String::new(), "No module named"),
			("#!/usr/bin/env python3".into(), "No module named"),
			(format!("import sys; sys.path.append({:?})", folder.0), "no judge will have"),
		] {
			folder.write("b.py", &format!("{opening}\nimport h\nprint(h.SEVEN)"));
			folder.judge("test b").says(0, &["1 of 1"]);
			let ran = run(folder.command("copy b").env("PYTHONPATH", &folder.0));
			ran.says(1, &[reason, "not copied"]);
		}
	}
	assert_eq!(folder.read("clipboard"), None);
}

#[test]
fn what_only_some_judges_have_gets_a_note() {
	let folder = library(
		"unusual needs",
		&[("a.rs", "#![feature(never_type)] fn main() { println!(\"7\") }")],
	);
	run(folder.command("copy a").env("RUSTC_BOOTSTRAP", "1"))
		.complains(0, &["a.rs:1:1", "nightly"]);
	// Any path that leads there is found as an installed header would be.
	if has_tool("cc") && std::path::Path::new("/usr/local/include").is_dir() {
		folder.write("n.h", "#define N 7");
		let name = format!("../../..{}", text(&folder.0.join("n.h")));
		folder.write("b.c", &c_program(&format!("#include <{name}>")));
		folder.judge("copy b").complains(0, &["must have what /usr/local/include", &name]);
	}
}

#[test]
fn the_untouched_example_is_called_that() {
	let folder = Folder::with("untouched", &[]);
	folder.add_clipboard();
	folder.judge("new a").says(0, &[]);
	folder.write("a.rs", &format!("// My name.\n{}", folder.read("a.rs").unwrap()));
	folder.judge("copy a").says(0, &["still the template's example"]);
	folder.write("a.rs", "fn main() { println!(\"6 6\") }");
	assert!(!folder.judge("copy a").clean().contains("example"));
}

#[test]
fn clip_exe_gets_utf_16_unless_the_text_is_ascii() {
	let folder = library("clip", &[]);
	for tool in ["pbcopy", "wl-copy", "xclip"] {
		folder.script(&format!(".tools/{tool}"), "exit 1");
	}
	folder.script(".tools/clip.exe", "cat >clipboard");
	folder.script("a.py", "echo 7");
	folder.judge("copy a").says(0, &["(clip.exe)"]);
	assert_eq!(folder.read("clipboard"), folder.read("a.py"));
	folder.script("a.py", "echo 7 # caf\u{E9} \u{1F600}");
	folder.judge("copy a").says(0, &["(clip.exe)"]);
	let expected = utf16(&folder.read("a.py").unwrap(), u16::to_le_bytes);
	assert_eq!(std::fs::read(folder.0.join("clipboard")).unwrap(), expected[2..]);
}

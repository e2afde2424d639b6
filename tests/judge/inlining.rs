//! What `judge copy` puts on the clipboard stands alone.

use crate::common::*;
use crate::folder::Folder;

/// The one case wants `7`.
fn library(name: &str, files: &[(&str, &str)]) -> Folder {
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
	if has_tool("python3") {
		folder.write("b.py", "import h\nprint(h.SEVEN)");
		folder.judge("test b").says(0, &["1 of 1"]);
		let ran = run(folder.command("copy b").env("PYTHONPATH", &folder.0));
		ran.says(1, &["No module named", "not copied"]);
	}
	assert_eq!(folder.read("clipboard"), None);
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

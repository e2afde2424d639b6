//! cargo says how a source in a package is compiled, whatever its set-up.

use crate::common::*;
use crate::crates::{manifest, package};
use crate::folder::Folder;
use crate::inlining::library;

const SEVEN: &str = "pub const N: u8 = 7;";

/// A package whose source prints a constant of the crate `kit`.
fn with_kit(name: &str, root: &str) -> Folder {
	let folder =
		package(name, "[dependencies]\nkit = { path = 'kit' }", &[["kit", "2021", "", root]]);
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", kit::N) }");
	folder
}

fn host() -> String {
	let about = run(command_at("rustc".as_ref()).arg("-vV")).clean();
	about.lines().find_map(|line| line.strip_prefix("host: ")).unwrap().into()
}

/// A `rust-toolchain.toml` picks the compiler in the same way, but only one may be installed.
#[test]
fn the_package_s_own_compiler_is_used_from_outside_it_too() {
	let folder = Folder::with("own compiler", &[("inside/src/lib.rs", SEVEN)]);
	folder.write("inside/Cargo.toml", &manifest("kit", "2021", ""));
	folder.write("inside/src/main.rs", "fn main() { println!(env!(\"BY\"), kit::N) }");
	folder.script("inside/pinned", "BY='pinned {}' exec rustc \"$@\"");
	folder.write("inside/.cargo/config.toml", "build.rustc = './pinned'");
	let ran = run(folder.command("run inside/src/main.rs").env_remove("RUSTC"));
	assert_eq!(ran.says(0, &[]).stdout, "pinned 7\n");
}

#[test]
fn a_toolchain_that_rustc_is_given_goes_to_cargo() {
	let folder = with_kit("toolchain", SEVEN);
	folder.script(".tools/cargo", "echo \"error: no $RUSTUP_TOOLCHAIN\" >&2; exit 1");
	folder.script(".tools/rustc", "exit 1");
	run(folder.command("test a").env("RUSTC", "rustc +other")).complains(2, &["no other"]);
}

#[test]
fn a_source_gets_the_lints_the_variables_and_the_libraries_that_cargo_gives_it() {
	if !has_tool("cc") {
		return;
	}
	let rest = "authors = ['Me']\n[lints.rust]\noverflowing_literals = 'allow'";
	let folder = package("as cargo run", rest, &[]);
	folder.write(".cargo/config.toml", "[env]\nMINE = 'x'");
	folder.write("build.rs", "fn main() { println!(\"cargo:rustc-link-search=lib\\ncargo:rustc-link-lib=static=four\") }");
	let main = "extern \"C\" { fn four() -> u8; }
		fn main() { println!(\"{}\", 256u8 + unsafe { four() } + TEXT.len() as u8) }";
	let make_library = |value: u8| {
		folder.write("lib/four.c", &format!("char four(void) {{ return {value}; }}"));
		let script = "cd lib && cc -c four.c && ar rcs libfour.a four.o";
		run(command_at("sh".as_ref()).args(["-c", script]).current_dir(&folder.0)).clean();
	};
	make_library(4);
	for text in ["concat!(env!(\"MINE\"), env!(\"CARGO_PKG_AUTHORS\"))", "\"abc\""] {
		folder.write("src/bin/a.rs", &format!("const TEXT: &str = {text};\n{main}"));
		folder.judge("test a").says(0, &["1 of 1"]);
	}
	make_library(5);
	folder.judge("test a").says(1, &["WA "]);
	// No online judge has that manifest.
	folder.judge("copy a").says(1, &["literal out of range", "not copied"]);
	folder.write(
		"src/bin/a.rs",
		"fn main() { println!(\"{}\", option_env!(\"MINE\").map_or(0, |_| 7)) }",
	);
	folder.judge("copy a").complains(2, &["a.rs:1:", "option_env! has another value"]);
}

#[test]
fn no_rustflags_of_the_user_s_reach_a_crate() {
	let root =
		"pub const N: u8 = if cfg!(local) { 0 } else if cfg!(ONLINE_JUDGE) { 7 } else { 1 };";
	let folder = with_kit("rustflags", root);
	for table in ["build".into(), format!("target.{}", host())] {
		folder.write(".cargo/config.toml", &format!("[{table}]\nrustflags = ['--cfg', 'local']"));
		folder.judge("test a").says(0, &["1 of 1"]);
	}
	folder.judge("copy a").says(0, &["1 of 1"]);
	for variable in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"] {
		run(folder.command("test a").env(variable, "--cfg=local")).says(0, &["1 of 1"]);
	}
	folder.judge("test a --for dmoj").says(1, &["found    \"1"]);
}

#[test]
fn a_crate_that_a_build_script_uses_too_has_the_program_s_features() {
	let uses = "[dependencies]\nkit = { path = 'kit' }\n[build-dependencies]\nkit = { path = 'kit', features = ['host'] }";
	let root = "pub const N: u8 = if cfg!(feature = \"host\") { 0 } else { 7 };";
	let folder = package("built twice", uses, &[["kit", "2021", "[features]\nhost = []", root]]);
	folder.write("build.rs", "fn main() {}");
	folder.write("src/bin/a.rs", "fn main() { println!(\"{}\", kit::N) }");
	folder.judge("copy a").says(0, &["1 of 1"]);
}

#[test]
fn a_source_that_is_no_target_gets_the_crates_of_a_package_with_only_a_library() {
	let folder = package(
		"library only",
		"[dependencies]\nkit = { path = 'kit' }",
		&[["kit", "2021", "", SEVEN]],
	);
	folder.write("src/lib.rs", "pub fn less(n: u8) -> u8 { n - kit::N }");
	folder.write("a.rs", "fn main() { println!(\"{}\", own_kit::less(2 * kit::N)) }");
	for command in ["test a", "copy a"] {
		folder.judge(command).says(0, &["1 of 1"]).clean();
	}
	assert!(folder.read("Cargo.lock").is_some());
}

#[test]
fn a_failure_of_cargo_s_is_given_with_its_cause() {
	let folder = with_kit("causes", SEVEN);
	let cause = |piece: &str| {
		let ran = folder.judge("test a");
		let advises_fetch = ran.stderr.contains("cargo fetch");
		ran.complains(2, &[piece]);
		advises_fetch
	};
	folder.write("target", "");
	assert!(!cause("os error"));
	std::fs::remove_file(folder.0.join("target")).unwrap();
	folder.write("kit/Cargo.toml", &manifest("kit", "2031", ""));
	assert!(!cause("2031"));
	folder.write(
		"kit/Cargo.toml",
		&manifest("kit", "2021", "[dependencies]\nno-such-crate-here = '1'"),
	);
	assert!(cause("no-such-crate-here"));
}

#[test]
fn a_workspace_says_for_its_members_what_the_judge_is_and_has() {
	let folder = library("workspace", &[("kit/src/lib.rs", SEVEN)]);
	let shared = "[workspace]\nmembers = ['a']\nresolver = '2'\n[workspace.metadata.judge]\nhas = ['kit']\nfor = 'cses'";
	folder.write("Cargo.toml", shared);
	folder.write("kit/Cargo.toml", &manifest("kit", "2021", ""));
	let member = manifest("a", "2021", "[dependencies]\nkit = { path = '../kit' }");
	folder.write("a/Cargo.toml", &member);
	folder.write("a/src/main.rs", "fn main() { println!(\"{}\", kit::N) }");
	folder.judge("copy a/src/main.rs").says(0, &["to supply: kit\n", "on CSES"]);
	folder.judge("copy a/src/main.rs --for dmoj").says(0, &["on DMOJ"]);
	folder.write("a/Cargo.toml", &(member.clone() + "[package.metadata.judge]\nhas = []"));
	assert!(!folder.judge("copy a/src/main.rs").says(0, &["on CSES"]).stdout.contains("to supply"));
	folder.write("a/Cargo.toml", &(member + "[package.metadata.judge]\nfor = 'nowhere'"));
	folder.judge("test a/src/main.rs").complains(2, &["a/Cargo.toml", "no judge \"nowhere\""]);
}

#[test]
fn a_package_s_one_program_needs_no_name_and_its_paste_stays_out_of_src() {
	let folder = package("only main", "", &[]);
	folder.write("build.rs", "fn main() {}");
	folder.write("src/util.rs", SEVEN);
	folder.write("src/main.rs", "mod util; fn main() { println!(\"{}\", util::N) }");
	assert!(folder.judge("test").says(0, &["1 of 1"]).chosen.contains("src/main.rs on test"));
	for command in ["copy", "copy main", "copy src/main.rs"] {
		folder.judge(command).says(0, &["\nbin/main_inlined.rs is on the clipboard"]);
	}
	// Cases that lie beside it change nothing of that.
	folder.write("src/testdata/main/1.in", "");
	folder.write("src/testdata/main/1.out", "7\n");
	folder.judge("copy src/main.rs").says(0, &["src/testdata/main/1.in"]);
	assert!(!folder.0.join("src/bin").exists());
}

#[test]
fn no_wrapper_of_the_user_s_is_given_the_judge_for_a_compiler() {
	let folder = with_kit("wrapper", SEVEN);
	folder.script(".tools/cache", "exit 1");
	run(folder.command("test a").env("RUSTC_WRAPPER", "cache")).says(0, &["1 of 1"]).clean();
	folder.write(".cargo/config.toml", "build.rustc-wrapper = 'cache'");
	folder.judge("copy a").says(0, &["1 of 1"]).clean();
}

#[test]
fn cargo_does_not_ask_rustc_about_itself_again_for_a_second_build() {
	let folder = with_kit("remembered", SEVEN);
	folder.script(".tools/logged", "echo \"$@\" >>\"$(dirname \"$0\")/log\"; exec rustc \"$@\"");
	let questions = || {
		folder.write(".tools/log", "");
		run(folder.command("test a").env("RUSTC", "logged")).says(0, &["1 of 1"]);
		folder.read(".tools/log").unwrap().matches("--print").count()
	};
	assert!(questions() > 0);
	assert_eq!(questions(), 0);
}

//! `judge export`. `OLD_CC` names a second C compiler to try.

use crate::common::*;
use std::path::{Path, PathBuf};
use std::{env, fs};

const UVA_FLAGS: [&str; 5] = ["-lm", "-O2", "-pipe", "-ansi", "-DONLINE_JUDGE"];
/// All that an export may take from libc: nothing that opens a file or maps memory.
const ALLOWED_CALLS: &str =
	"read write exit __errno_location malloc calloc realloc free memcpy memmove memset memcmp bcmp _GLOBAL_OFFSET_TABLE_";

/// One executable for each compiler.
pub fn build(c_file: &str, folder: &Path, flags: &[&str]) -> Vec<PathBuf> {
	fs::write(folder.join("export.c"), c_file).unwrap();
	let old_cc = env::var_os("OLD_CC").map(PathBuf::from);
	let compile = |(index, path): (usize, &Path)| {
		let (mut compiler, built) = (command_at(path), folder.join(format!("export{index}")));
		compiler.arg(folder.join("export.c")).args(UVA_FLAGS).args(flags).arg("-o").arg(&built);
		// UVa links libcrypt too. Not every machine has it, but the old toolchain does.
		if let Some(prefix) = path.ancestors().nth(2) {
			compiler.arg("-L").arg(prefix.join("lib")).arg("-lcrypt");
		}
		// With generic64, GNU as refuses any instruction newer than the first x86-64.
		if cfg!(target_arch = "x86_64")
			&& !run(command_at(path).arg("--version")).stdout.contains("clang")
		{
			compiler.arg("-Wa,-march=generic64");
		}
		run(&mut compiler).clean();
		built
	};
	[Path::new("cc")].into_iter().chain(old_cc.as_deref()).enumerate().map(compile).collect()
}

fn check_export(problem: &str) {
	let c_file = judge(&["export", problem]).clean();
	assert!(c_file.starts_with(&format!("/* Generated from src/bin/{problem}.rs")));
	assert!(c_file.is_ascii() && sent_size(&c_file) < 40_000, "{} bytes", c_file.len());
	let folder = scratch(&format!("export {problem}"));
	let builds = build(&c_file, &folder, &[]);
	let shell = "cc -S -o- export.c | grep -c syscall; cc -c export.c && nm -u export.o";
	let listing = run(command_at("sh".as_ref()).args(["-c", shell]).current_dir(&folder)).clean();
	let imports: Vec<&str> =
		listing.lines().skip(1).filter_map(|line| line.split(' ').next_back()).collect();
	assert!(listing.starts_with("0\n") && imports.contains(&"read"), "{listing}");
	for import in imports {
		assert!(ALLOWED_CALLS.split(' ').any(|allowed| allowed == import), "calls {import}");
	}

	let cases = files_in(&Path::new(ROOT).join("testdata").join(problem));
	let mut inputs: Vec<Vec<u8>> = cases.iter().map(|file| fs::read(file).unwrap()).collect();
	let sample = sample(problem).0;
	inputs.extend(saved_forms(&sample).into_iter().map(|(_, bytes)| bytes));
	inputs.extend((0..sample.len()).step_by(23).map(|cut| sample[..cut].into()));
	inputs.extend(
		[
			sample.replacen('5', "6", 1),
			sample.replace('8', "x"),
			sample.clone() + "1",
			"9".repeat(99),
		]
		.map(Vec::from),
	);
	for built in builds {
		for input in &inputs {
			assert_eq!(run(command_at(&built).write_stdin(&**input)), answer(problem, input));
		}
		let stress =
			["stress", problem, "--runs", "60", "--seed", "1", "--save", folder.to_str().unwrap()];
		judge(&[&stress[..], &["--", built.to_str().unwrap()]].concat()).says(0, &["60 of 60"]);
	}
}

#[test]
fn the_export_of_egocentrics_behaves_like_its_rust_program() {
	if can_run_exports() {
		check_export("egocentrics");
	}
}

#[test]
fn the_export_of_magic_squares_behaves_like_its_rust_program() {
	if can_run_exports() {
		check_export("magic_squares");
	}
}

#[test]
fn a_source_that_needs_more_of_std_is_told_so() {
	if can_run_exports() {
		judge(&["export", "battleship"])
			.complains(2, &["battleship.rs uses more of std than the export provides"]);
	}
}

#[test]
fn format_takes_any_value_in_an_export() {
	let solve = r#"fn solve(_: &mut console::Scanner) {
		let n = 5;
		out!(format!("{} {} {}", true, i128::MIN, 1u8), format!("{:?} {n:02}", (1, 'c')));
		out!(std::collections::BTreeSet::from([(1, 'c')]), console::text(b"o#"));
	}"#;
	let source = with_solve(&read(TEMPLATE), solve);
	let answer = format!("true {} 1 (1, 'c') 05\n1 c o#\n", i128::MIN);
	let files = [("a.rs", &*source), ("test/1.in", ""), ("test/1.out", &answer)];
	let folder = crate::folder::Folder::with("formats", &files);
	folder.add_clipboard();
	if can_run_exports() {
		folder.judge("copy a --as c").says(0, &["1 of 1"]);
	}
}

#[test]
fn an_export_has_the_user_s_modules_and_the_fastest_level_that_fits() {
	let main = "mod u;\nfn main() { use std::io::Write; while std::io::stdout().write_all(u::TEXT).is_ok() {} }";
	let folder = crate::folder::Folder::with("export sizes", &[("a.rs", main)]);
	let export = |text: &str| {
		folder.write("u.rs", &format!("pub const TEXT: &[u8] = b\"{text}\";"));
		folder.judge("export a")
	};
	if !can_run_exports() {
		return;
	}
	let small = export("from the module").clean();
	assert!(small.contains("(opt-level 3)"));
	let built = &build(&small, &folder.0, &[])[0];
	let mut shell = command_at("sh".as_ref());
	let ran = run(shell.args(["-c", r#"("$0"; kill -l $? >&2) | head -c 15"#]).arg(built));
	assert_eq!((&*ran.stdout, &*ran.stderr), ("from the module", "PIPE\n"));

	let warned = export(&"xy".repeat(20_000));
	let size = sent_size(&warned.stdout);
	warned.complains(0, &[&format!("at {size} bytes, the file may be too long")]);
	for call in ["std::collections::HashMap::<u8, u8>::new()", "eprintln!()"] {
		folder.write("a.rs", &format!("fn main() {{ {call}; }}"));
		folder.judge("export a").complains(2, &["more of std than the export provides"]);
	}
}

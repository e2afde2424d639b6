//! Reads a Kattis, Polygon or Library Checker package. Only the few lines that matter are matched.

use super::cases;
use crate::judging::compare::{Comparison, Leniency};
use crate::judging::setup::{Case, Check, Helper, NamedFiles, Protocol, Setup};
use crate::system::{files, shown, terminal::MEGABYTE, Result};
use crate::toolchain::language::{is_source, Language, PYTHON, RUST};
use crate::toolchain::Recipe;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The file that marks a format, and how to read a package with that file's text.
type Format = (&'static str, fn(&Path, &str, &mut Setup) -> Result<()>);
const FORMATS: [Format; 3] =
	[("problem.yaml", kattis), ("problem.xml", polygon), ("info.toml", library_checker)];
/// In MB, where a package names none.
const KATTIS_MEMORY: f64 = 2048.0;
const LIBRARY_CHECKER_MEMORY: u64 = 1024;

pub fn is_package(folder: &Path) -> bool {
	FORMATS.iter().any(|(marker, _)| folder.join(marker).is_file())
}

/// What cannot be done is noted, for a flag to overrule.
pub fn read(folder: &Path) -> Result<Setup> {
	let mut setup = Setup::default();
	if let Some((marker, read)) = FORMATS.iter().find(|(marker, _)| folder.join(marker).is_file()) {
		let path = folder.join(marker);
		if let Err(reason) = read(folder, &files::read_text(&path)?, &mut setup) {
			setup.unsupported = Some(format!("{}: {reason}", shown(&path)));
		}
	}
	Ok(setup)
}

fn kattis(folder: &Path, yaml: &str, setup: &mut Setup) -> Result<()> {
	setup.cases = cases_in(&[folder.join("data/sample"), folder.join("data/secret")]);
	let is_test =
		|case: &Case| case.input.extension().is_some_and(|each| each == "in" || each == "ans");
	setup.cases.retain(|case| is_test(case) || case.input.is_dir());
	let limits = yaml_words(yaml, "limits");
	let limit = |key: &str| {
		limits.iter().skip_while(|&word| word != key).nth(1).map(|word| number(word)).transpose()
	};
	let in_file = files::read_text(&folder.join(".timelimit")).ok().map(|text| number(text.trim()));
	if let Some(seconds) = limit("time_limit:")?.or(in_file.transpose()?) {
		setup.limits.time = duration(seconds)?;
	}
	setup.limits.bytes =
		Some((limit("memory:")?.unwrap_or(KATTIS_MEMORY) * MEGABYTE as f64) as u64);

	let kinds = [yaml_words(yaml, "type"), yaml_words(yaml, "validation")].concat();
	let is_known =
		|kind: &&String| ["pass-fail", "default", "custom", "interactive"].contains(&kind.as_str());
	if let Some(kind) = kinds.iter().find(|kind| !is_known(kind)) {
		return Err(format!("a problem of the kind {kind:?} is not supported"));
	}
	if folder.join("include").is_dir() {
		return Err("code that is included with a submission is not supported".into());
	}
	let flags =
		[yaml_words(yaml, "validator_flags"), group_flags(&folder.join("data"), 0)?].concat();
	let is_interactive = kinds.iter().any(|kind| kind == "interactive");
	let is_legacy =
		yaml_words(yaml, "problem_format_version").iter().all(|word| word.starts_with("legacy"));
	let is_custom = is_interactive || kinds.iter().any(|kind| kind == "custom");
	let places = [folder.join("output_validator"), folder.join("output_validators")];
	let is_used = |place: &&PathBuf| {
		place.is_dir() && (is_custom || !is_legacy || place.ends_with("output_validator"))
	};
	match places.iter().find(is_used) {
		Some(place) => {
			let validator = Helper::packaged(validator(place)?, Protocol::Kattis(flags));
			if is_interactive {
				setup.interactor = Some(validator);
			} else {
				setup.check = Check::Checker(validator.into());
			}
		}
		None if is_custom => return Err("it asks for an output validator, but has none".into()),
		None => setup.check = Check::Compare(Comparison::Words(leniency(&flags)?)),
	}
	Ok(())
}

/// The words after a key at the left margin, and on the indented lines below it.
fn yaml_words(yaml: &str, key: &str) -> Vec<String> {
	let lines = yaml.lines().map(|line| line.split('#').next().unwrap_or(line));
	let opening = format!("{key}:");
	let mut lines = lines.skip_while(|line| !line.starts_with(&opening));
	let first = lines.next().map(|line| &line[opening.len()..]);
	let rest = lines.take_while(|line| !line.starts_with(char::is_alphabetic));
	let words = first.into_iter().chain(rest).flat_map(|line| {
		line.split(|each: char| each.is_whitespace() || "[]{},'\"".contains(each))
	});
	words.filter(|word| !["", "-", ">", "|"].contains(word)).map(String::from).collect()
}

/// The validator's flags for the tests in a folder and below it, which must all have the same.
fn group_flags(folder: &Path, depth: usize) -> Result<Vec<String>> {
	const KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];
	const MAX_DEPTH: usize = 8;
	let in_file = |path: &Path| -> Vec<String> {
		let yaml = files::read_text(path).unwrap_or_default();
		KEYS.iter().flat_map(|key| yaml_words(&yaml, key)).collect()
	};
	let own =
		[in_file(&folder.join("testdata.yaml")), in_file(&folder.join("test_group.yaml"))].concat();
	let mut choices: Vec<Vec<String>> = Vec::new();
	for path in files::in_folder(folder) {
		let is_group = path.is_dir()
			&& depth < MAX_DEPTH
			&& (depth > 0 || path.ends_with("sample") || path.ends_with("secret"));
		let flags = if is_group {
			group_flags(&path, depth + 1)?
		} else if path.extension().is_some_and(|extension| extension == "in") {
			in_file(&path.with_extension("yaml"))
		} else {
			continue;
		};
		choices.push(if flags.is_empty() { own.clone() } else { flags });
	}
	choices.dedup();
	if choices.len() > 1 {
		return Err(format!(
			"tests with different flags for the validator are not supported, as in {}",
			shown(folder)
		));
	}
	Ok(choices.pop().unwrap_or(own))
}

fn leniency(flags: &[String]) -> Result<Leniency> {
	let mut leniency = Leniency { ignores_case: true, ..Leniency::default() };
	let mut flags = flags.iter().map(String::as_str);
	while let Some(flag) = flags.next() {
		let mut value = || number(flags.next().unwrap_or_default()).map(Some);
		match flag {
			"case_sensitive" => leniency.ignores_case = false,
			"space_change_sensitive" => leniency.keeps_spacing = true,
			"float_absolute_tolerance" => leniency.absolute = value()?,
			"float_relative_tolerance" => leniency.relative = value()?,
			"float_tolerance" => {
				leniency.absolute = value()?;
				leniency.relative = leniency.absolute;
			}
			_ => return Err(format!("the validator's flag {flag:?} is not supported")),
		}
	}
	Ok(leniency)
}

/// The sources in the folder, or in the one folder within it.
fn validator(folder: &Path) -> Result<Recipe> {
	let entries = files::in_folder(folder);
	if let [only] = &entries[..] {
		if only.is_dir() && !only.is_symlink() {
			return validator(only);
		}
	}
	if entries.iter().any(|path| path.ends_with("build") || path.ends_with("run")) {
		return Err("a validator with a build or run script is not supported".into());
	}
	let sources: Vec<&PathBuf> = entries.iter().filter(|path| is_source(path)).collect();
	let is_main = |path: &&&PathBuf| {
		["main.py", "__main__.py", "main.rs"].iter().any(|name| path.ends_with(name))
	};
	let are_linked = sources.iter().all(|path| {
		Language::of(path) == Language::of(sources[0])
			&& ![Some(&PYTHON), Some(&RUST)].contains(&Language::of(path))
	});
	let main = match (sources.iter().find(is_main), &sources[..]) {
		(Some(main), _) | (None, [main]) => main,
		(None, [first, ..]) if are_linked => first,
		_ => {
			return Err(format!(
				"{} holds no single validator in Rust, C, C++ or Python",
				shown(folder)
			))
		}
	};
	let companions =
		sources.iter().filter(|&path| are_linked && path != main).copied().cloned().collect();
	Ok(Recipe { companions, include: Some(folder.into()), ..Recipe::at(main) })
}

fn polygon(folder: &Path, xml: &str, setup: &mut Setup) -> Result<()> {
	let tests =
		between(xml, "<testset name=\"tests\"", "</testset>").ok_or("it has no set of tests")?;
	let field =
		|tag: &str| between(tests, &format!("<{tag}>"), "<").ok_or(format!("it has no <{tag}>"));
	setup.limits.time = duration(number(field("time-limit")?)? / 1000.0)?;
	setup.limits.bytes = Some(number(field("memory-limit")?)? as u64);
	for index in
		1..=tests.matches("<test ").count().max(number(field("test-count")?)?.min(1e5) as usize)
	{
		let input = folder.join(numbered(field("input-path-pattern")?, index)?);
		let answer = folder.join(numbered(field("answer-path-pattern")?, index)?);
		// An interactor may do without answers.
		let has_answer = answer.is_file();
		setup.cases.push(if input.is_file() && (has_answer || xml.contains("<interactor")) {
			Case { input, answer: if has_answer { Some(answer) } else { None }, fault: None }
		} else {
			Case::faulty(
				&input,
				"it or its answer is missing; download the full package, or run doall.sh",
			)
		});
	}
	let judging = between(xml, "<judging", ">").unwrap_or_default();
	let attribute = |name: &str| between(judging, &format!(" {name}=\""), "\"").unwrap_or_default();
	setup.files = NamedFiles::new(attribute("input-file"), attribute("output-file"))?;
	if !["", "1"].contains(&attribute("run-count")) || xml.contains("<asset name=\"solution\"") {
		return Err("a problem with several runs or a grader is not supported".into());
	}
	let helper = |role: &str| {
		let Some(element) = between(xml, &format!("<{role}"), &format!("</{role}>")) else {
			return Ok(None);
		};
		let source = between(element, "<source", ">").and_then(|tag| between(tag, "path=\"", "\""));
		testlib(&folder.join(source.unwrap_or_default()), folder.join("files")).map(Some)
	};
	setup.interactor = helper("interactor")?;
	setup.check = Check::Checker(helper("checker")?.ok_or("it names no checker")?.into());
	Ok(())
}

/// Fills in a pattern such as `tests/%02d`.
fn numbered(pattern: &str, index: usize) -> Result<String> {
	let unknown = || format!("the pattern {pattern:?} is not supported");
	let (before, rest) = pattern.split_once('%').ok_or_else(unknown)?;
	let (width, after) = rest.split_once('d').ok_or_else(unknown)?;
	let width = usize::from(format!("0{width}").parse::<u8>().map_err(|_| unknown())?);
	Ok(format!("{before}{index:0width$}{after}"))
}

fn library_checker(folder: &Path, toml: &str, setup: &mut Setup) -> Result<()> {
	if !folder.join("in").is_dir() {
		return Err("its tests are not generated; run the repository's generate.py".into());
	}
	setup.cases = cases_in(&[folder.join("in"), folder.join("out")]);
	let setting =
		toml.lines().find_map(|line| line.strip_prefix("timelimit")?.trim().strip_prefix('='));
	if let Some(seconds) = setting.and_then(|rest| rest.split('#').next()) {
		setup.limits.time = duration(number(seconds.trim())?)?;
	}
	setup.limits.bytes = Some(LIBRARY_CHECKER_MEMORY * MEGABYTE);
	setup.check =
		Check::Checker(testlib(&folder.join("checker.cpp"), folder.join("../../common"))?.into());
	Ok(())
}

fn testlib(source: &Path, headers: PathBuf) -> Result<Helper> {
	if !is_source(source) {
		return Err(format!("{} is missing, or is not in Rust, C, C++ or Python", shown(source)));
	}
	Ok(Helper::packaged(Recipe { include: Some(headers), ..Recipe::at(source) }, Protocol::Testlib))
}

/// A package's tests all have answers.
fn cases_in(folders: &[PathBuf]) -> Vec<Case> {
	let folders: Vec<PathBuf> = folders.iter().filter(|folder| folder.is_dir()).cloned().collect();
	let mut cases = cases::find(&folders).cases;
	for case in cases.iter_mut().filter(|case| case.answer.is_none()) {
		case.fault.get_or_insert("it has no answer file".into());
	}
	cases
}

fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
	let (_, rest) = text.split_once(opening)?;
	let (inside, _) = rest.split_once(closing)?;
	Some(inside)
}

fn number(word: &str) -> Result<f64> {
	match word.trim().parse() {
		Ok(number) if (0.0..1e15).contains(&number) => Ok(number),
		_ => Err(format!("{word:?} is no number that fits here")),
	}
}

fn duration(seconds: f64) -> Result<Duration> {
	if !(0.001..=86_400.0).contains(&seconds) {
		return Err(format!("a time limit of {seconds} s is not supported"));
	}
	Ok(Duration::from_secs_f64(seconds))
}

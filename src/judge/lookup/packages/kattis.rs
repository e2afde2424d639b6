//! A package in Kattis's format, which DOMjudge uses too.

use super::common::{assigned, cases_in, number, set_time_limit, NO_POINTS};
use super::yaml::Yaml;
use crate::build::language::{is_source, Language, PYTHON, RUST};
use crate::build::{online, Recipe, Source};
use crate::judging::compare::{Comparison, Spacing};
use crate::judging::setup::{Case, Check, Helper, Protocol, Setup};
use crate::system::{files, shown, terminal::MEGABYTE, Result};
use std::path::{Path, PathBuf};

/// The memory limit in MB, where a package names none.
const USUAL_MEMORY: f64 = 2048.0;
const KINDS: [&str; 6] = ["pass-fail", "scoring", "default", "custom", "interactive", "score"];
const VALIDATOR_FLAGS: &[&str] = &["output_validator_args", "output_validator_flags"];
/// With these flags of a grader, a problem's verdict is no longer that of its worst test.
const LENIENT_GRADING: [&str; 4] =
	["custom", "always_accept", "accept_if_any_accepted", "ignore_sample"];

struct Package<'a> {
	folder: &'a Path,
	yaml: Yaml,
	/// The text of `domjudge-problem.ini`.
	ini: String,
}

pub fn read(folder: &Path, source: Option<&Path>, setup: &mut Setup) -> Result<()> {
	setup.cases = tests(folder);
	setup.judge = Some(&online::PACKAGED);
	let ini = folder.join("domjudge-problem.ini");
	let ini = if ini.exists() { files::read_text(&ini)? } else { String::new() };
	let package = Package { folder, yaml: Yaml::read(&folder.join("problem.yaml"))?, ini };
	package.read_limits(setup)?;

	let kinds = [package.words("type")?, package.words("validation")?].concat();
	if let Some(kind) = kinds.iter().find(|kind| !KINDS.contains(&kind.as_str())) {
		return Err(format!("a problem of the kind {kind:?} is not supported"));
	}
	let is = |kind: &str| kinds.iter().any(|each| each == kind);
	let is_scored = is("scoring") || is("score");
	if is_scored {
		setup.notes.push(NO_POINTS.into());
	}
	if package.words("allow_file_writing")? == ["false"] {
		setup.notes.push("allow_file_writing is false, but the judge cannot stop a program".into());
	}
	package.refuse_extras(&setup.cases, is_scored)?;
	package.refuse_included_code(source.and_then(Language::of))?;
	source.map_or(Ok(()), |source| package.admit(source))?;

	let flags = package.validator_flags(&setup.cases)?;
	match package.validator(is("custom") || is("interactive"))? {
		Some(recipe) => {
			package.refuse_constants(&recipe, &flags)?;
			let validator = Helper::packaged(Recipe::File(recipe), Protocol::Kattis(flags));
			if is("interactive") {
				setup.interactor = Some(validator);
			} else {
				setup.check = Check::Checker(validator.into());
			}
		}
		None => setup.check = Check::Compare(comparison(&flags)?),
	}
	Ok(())
}

fn tests(folder: &Path) -> Vec<Case> {
	let is_test =
		|path: &Path| path.is_dir() || path.extension().is_some_and(|it| it == "in" || it == "ans");
	let mut paths = vec![folder.join("data/sample"), folder.join("data/secret")];
	// DOMjudge's first format had no `data`.
	if !folder.join("data").exists() && !folder.join("problem.yaml").exists() {
		paths = files::in_folder(folder);
		paths.retain(|path| is_test(path));
	}
	let mut cases = cases_in(paths);
	cases.retain(|case| is_test(&case.input));
	cases
}

impl Package<'_> {
	fn words(&self, key: &str) -> Result<Vec<String>> {
		Ok(self.yaml.words(key)?.unwrap_or_default())
	}

	fn limit(&self, key: &str) -> Result<Option<f64>> {
		let words = self.yaml.section("limits")?.words(key)?;
		words.map(|words| number(&words.join(" "))).transpose()
	}

	fn read_limits(&self, setup: &mut Setup) -> Result<()> {
		let in_bytes = |megabytes: f64| megabytes * MEGABYTE as f64;
		setup.limits.bytes = Some(in_bytes(self.limit("memory")?.unwrap_or(USUAL_MEMORY)) as u64);
		setup.most_output = self.limit("output")?.map(|megabytes| in_bytes(megabytes) as usize);
		let in_file = files::read_text(&self.folder.join(".timelimit")).ok();
		let stated = in_file.as_deref().or(assigned(&self.ini, "timelimit")).map(number);
		if let Some(seconds) = self.limit("time_limit")?.or(stated.transpose()?) {
			set_time_limit(setup, seconds)?;
		}
		Ok(())
	}

	/// The value of a setting for one test. It comes from the first of the test's own YAML and its
	/// groups' that has one, even if that is an empty list.
	fn for_test(&self, case: &Case, keys: &[&str]) -> Result<Vec<String>> {
		let groups = case.input.ancestors().skip(1).take_while(|&group| group != self.folder);
		let of_groups =
			groups.flat_map(|at| [at.join("test_group.yaml"), at.join("testdata.yaml")]);
		for path in [case.input.with_extension("yaml")].into_iter().chain(of_groups) {
			let located = |reason: String| format!("in {}, {reason}", shown(&path));
			let yaml = Yaml::read(&path).map_err(located)?;
			for key in keys {
				if let Some(words) = yaml.words(key).map_err(located)? {
					return Ok(words);
				}
			}
		}
		Ok(Vec::new())
	}

	fn validator_flags(&self, cases: &[Case]) -> Result<Vec<String>> {
		let mut flags = self.words("validator_flags")?;
		flags.extend(
			assigned(&self.ini, "special_compare_args")
				.into_iter()
				.flat_map(str::split_whitespace)
				.map(String::from),
		);
		let Some(first) = cases.first() else { return Ok(flags) };
		let shared = self.for_test(first, VALIDATOR_FLAGS)?;
		for case in cases {
			if self.for_test(case, VALIDATOR_FLAGS)? != shared {
				let [one, other] = [first, case].map(|case| shown(&case.input));
				return Err(format!(
					"{one} and {other} have different flags in {}, which is not supported",
					VALIDATOR_FLAGS.join(" or ")
				));
			}
		}
		Ok([flags, shared].concat())
	}

	/// Refuses all that the judge has no means to do.
	fn refuse_extras(&self, cases: &[Case], is_scored: bool) -> Result<()> {
		let refuse = |what: &str| Err(format!("{what} is not supported"));
		if holds_files(&self.folder.join("static_validator")) {
			return refuse("code in static_validator/");
		}
		if assigned(&self.ini, "special_run").is_some() && !self.has_validator() {
			return refuse("special_run");
		}
		for case in cases {
			let grading =
				[self.for_test(case, &["grading"])?, self.for_test(case, &["grader_flags"])?];
			let lenient =
				grading.iter().flatten().find(|word| LENIENT_GRADING.contains(&word.as_str()));
			if let (Some(word), false) = (lenient, is_scored) {
				return refuse(&format!("the grading {word:?}"));
			} else if !self.for_test(case, &["args"])?.is_empty() {
				return refuse(&format!("args, as {} has,", shown(&case.input)));
			} else if case.input.with_extension("files").is_dir() {
				return refuse(&format!(
					"a folder such as {}",
					shown(&case.input.with_extension("files"))
				));
			}
		}
		Ok(())
	}

	/// Refuses a source for whose language `include/` has code, which the real judge would add. The
	/// language of a command is unknown.
	fn refuse_included_code(&self, language: Option<&Language>) -> Result<()> {
		let folder = self.folder.join("include");
		for name in files::names_in(&folder) {
			let is_added = name == "default" || language.is_none_or(|own| is_name_of(&name, own));
			if is_added && holds_files(&folder.join(&name)) {
				return Err(format!("code in include/{name} is not supported"));
			}
		}
		Ok(())
	}

	/// Whether the real judge would take this source at all.
	fn admit(&self, source: &Path) -> Result<()> {
		let size = source.metadata().map_or(0, |file| file.len());
		if let Some(most) = self.limit("code")?.filter(|kibibytes| size as f64 > kibibytes * 1024.0)
		{
			return Err(format!("{} is over the limit on code, {most} KiB", shown(source)));
		}
		let allowed = self.words("languages")?;
		let Some(own) = Language::of(source) else { return Ok(()) };
		if !allowed.is_empty() && !allowed.iter().any(|it| it == "all" || is_name_of(it, own)) {
			return Err(format!("its languages are {}, and not {}", allowed.join(", "), own.name));
		}
		Ok(())
	}

	fn has_validator(&self) -> bool {
		holds_files(&self.folder.join("output_validator"))
			|| holds_files(&self.folder.join("output_validators"))
	}

	/// The package's validator, if it has one. In the legacy format, `output_validators` counts
	/// only if `validation` asks for it.
	fn validator(&self, is_asked_for: bool) -> Result<Option<Source>> {
		let is_legacy = self.folder.join("problem.yaml").exists()
			&& self.words("problem_format_version")?.iter().all(|word| word.starts_with("legacy"));
		let is_special = assigned(&self.ini, "special_compare").is_some();
		let [one, several] =
			["output_validator", "output_validators"].map(|name| self.folder.join(name));
		if holds_files(&one) {
			validator_in(&one).map(Some)
		} else if holds_files(&several) && (is_asked_for || is_special || !is_legacy) {
			validator_in(&several).map(Some)
		} else if is_special {
			Err("special_compare names a program that is not in the package".into())
		} else if is_asked_for {
			Err("it asks for an output validator, but has none".into())
		} else {
			Ok(None)
		}
	}

	fn refuse_constants(&self, validator: &Source, flags: &[String]) -> Result<()> {
		let files = validator.include.iter().flat_map(|folder| files::in_folder(folder));
		let texts = Vec::from_iter(files.filter_map(|file| files::read_text(&file).ok()));
		for name in self.yaml.section("constants")?.keys() {
			let placeholder = format!("{{{{{name}");
			if texts.iter().chain(flags).any(|text| text.contains(&placeholder)) {
				return Err(format!(
					"its validator uses {name} of the constants, which are not supported"
				));
			}
		}
		Ok(())
	}
}

/// Whether Kattis calls a language by this name. It has several names for some languages, such as
/// `cppgmp` and `python3numpy`.
fn is_name_of(name: &str, language: &Language) -> bool {
	let name = name.trim_end_matches("gmp").trim_end_matches("numpy");
	name == language.name || (name == "python" && *language == PYTHON)
}

/// Whether a folder holds any files. One that git keeps only for its `.gitkeep` holds none.
fn holds_files(folder: &Path) -> bool {
	let counts = |path: &PathBuf| path.is_symlink() || !path.is_dir() || holds_files(path);
	files::in_folder(folder).iter().any(counts)
}

/// The comparison that Kattis's own validator makes with these flags.
fn comparison(flags: &[String]) -> Result<Comparison> {
	let mut comparison = Comparison { ignores_case: true, is_kattis: true, ..Comparison::tokens() };
	let mut flags = flags.iter().flat_map(|flag| flag.split_whitespace());
	while let Some(flag) = flags.next() {
		let mut value = || number(flags.next().unwrap_or_default()).map(Some);
		match flag {
			"case_sensitive" => comparison.ignores_case = false,
			"space_change_sensitive" => comparison.spacing = Spacing::Kept,
			"float_absolute_tolerance" => comparison.absolute = value()?,
			"float_relative_tolerance" => comparison.relative = value()?,
			"float_tolerance" => {
				comparison.absolute = value()?;
				comparison.relative = comparison.absolute;
			}
			_ => return Err(format!("the validator's flag {flag:?} is not supported")),
		}
	}
	Ok(comparison)
}

/// The sources in the folder, or in the one folder within it that has any.
fn validator_in(folder: &Path) -> Result<Source> {
	let is_script =
		|path: &PathBuf| path.is_file() && (path.ends_with("build") || path.ends_with("run"));
	let entries = files::in_folder(folder);
	let sources: Vec<&PathBuf> = entries.iter().filter(|path| is_source(path)).collect();
	let mut inner: Vec<&PathBuf> = entries.iter().filter(|path| path.is_dir()).collect();
	inner.retain(|path| {
		files::in_folder(path).iter().any(|file| is_source(file) || is_script(file))
	});
	let none = || format!("{} holds no single validator in Rust, C, C++ or Python", shown(folder));
	match inner[..] {
		_ if entries.iter().any(is_script) => {
			return Err("a validator with a build or run script is not supported".into())
		}
		[only] if sources.is_empty() && !files::is_same(only, folder) => return validator_in(only),
		// Here each entry is a validator of its own, and all must accept.
		[_, ..] if folder.ends_with("output_validators") => return Err(none()),
		_ => {}
	}
	let is_main = |path: &&&PathBuf| {
		["main.py", "__main__.py", "main.rs"].iter().any(|name| path.ends_with(name))
	};
	let language = sources.first().and_then(|path| Language::of(path)).ok_or_else(none)?;
	let are_linked = ![&PYTHON, &RUST].contains(&language)
		&& sources.iter().all(|path| Language::of(path) == Some(language));
	let (main, companions) = match (sources.iter().find(is_main), &sources[..]) {
		(Some(main), _) | (None, [main]) => (main, Vec::new()),
		(None, [first, others @ ..]) if are_linked => {
			(first, others.iter().copied().cloned().collect())
		}
		_ => return Err(none()),
	};
	let source = Source::at(main, Language::of(main).unwrap_or(language));
	Ok(Source { companions, include: Some(folder.into()), judge: &online::PACKAGED, ..source })
}

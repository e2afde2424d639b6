//! All that a file must pass before it is copied.

use super::forms::Form;
use crate::build::clippy::{self, Fit};
use crate::build::{language::RUST, online, BuildError, OneFile, Recipe};
use crate::judging::batch::{self, Batch, Outcome, Remedy};
use crate::judging::{admission, setup::Setup};
use crate::lookup::{self, Group};
use crate::paste;
use crate::system::{shell_word, shown, Input, Output, Program, Result};

/// What is wrong with the file, if anything. `fit` is set once clippy has been asked.
pub fn fault_of(
	file: &OneFile,
	form: Form,
	groups: &[Group],
	setup: &Setup,
	fit: &mut Fit,
) -> Result<Option<String>> {
	if form == Form::Export && !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
		return Err("only x86-64 Linux can check an export".into());
	}
	let judge = file.source.judge;
	let is_rust = *file.source.language == RUST;
	if is_rust && !judge.takes_rust {
		return Err(format!("{} takes no Rust, so give --as c (with make, AS=c)", judge.title));
	}
	if let (true, Some(limit)) = (judge.refuses(&file.text.bytes), judge.limit) {
		let size = online::sent_size(&file.text.bytes);
		let title = judge.title;
		return Ok(Some(format!(
			"has {size} bytes, with two for each line end, and {title} takes {limit}"
		)));
	}
	let recipe = Recipe::Text(file.clone());
	let program = match recipe.build() {
		Err(BuildError::Refused(errors)) => {
			admission::show_compile_error(&recipe, &errors);
			let error = String::from(BuildError::Refused(errors));
			return Ok(Some(format!("does not compile alone: {error}")));
		}
		built => built?,
	};
	if is_rust {
		*fit = clippy::fit(file)?;
		if let Fit::TooNew(finding) = fit {
			return Ok(Some(format!("would not compile there: {finding}")));
		}
	}
	if form == Form::Whole {
		if let Some(fault) = paste::difference_from_source(file, groups[0].problem()?.source()?)? {
			return Ok(Some(fault));
		}
	}
	if let Some(fault) = failed_self_check(&program, setup)? {
		return Ok(Some(fault));
	}
	failed_case(recipe, form, groups)
}

/// Our own submission may hold data that the user has typed in, which it can check itself.
fn failed_self_check(program: &Program, setup: &Setup) -> Result<Option<String>> {
	let flag = setup.built_in.and_then(|problem| problem.self_check);
	let (Some(flag), true) = (flag, setup.is_ours) else { return Ok(None) };
	let run = program.with([flag]).run(Input::Empty, Output::Discarded, setup.limits.time)?;
	Ok(run.complaint().map(|complaint| format!("{flag} {complaint}")))
}

fn failed_case(recipe: Recipe, form: Form, groups: &[Group]) -> Result<Option<String>> {
	// The warnings about an export would be of no use to anyone.
	let recipe = recipe.changed(|source| source.shows_warnings = form != Form::Export);
	let batches = lookup::batches(groups, |_, mut setup| {
		setup.checks_max_tests = true;
		setup.decodes = matches!(form, Form::Simple | Form::Uva);
		if form != Form::Whole {
			// `judge test` knows no forms, so a command that we suggest names the file.
			let name = shell_word(groups[0].problem()?.name.as_ref());
			setup.replay.problem = format!("{name} {} ", shell_word(recipe.path().as_ref()));
		}
		Ok(Batch::new(recipe.clone(), setup))
	})?;
	let remedy = match batch::judge_all(&batches)? {
		Outcome::Passed => return Ok(None),
		Outcome::Mixes => return Ok(Some("mixes the template with std".into())),
		Outcome::Failed(remedy) => remedy,
	};
	let (Some(remedy), Some(folder)) = (remedy, groups[0].folder_for_settings()) else {
		return Ok(Some("fails a case".into()));
	};
	let options = shown(&folder.join("options"));
	let hint = match remedy {
		Remedy::Flag(flag) => format!("if the statement allows, put {flag} into {options}"),
		Remedy::AnyAnswer => format!(
			"if several answers are right, give --any-answer or put it into {options}, or save a checker as {}",
			shown(&folder.join("check.*"))
		),
	};
	Ok(Some(format!("fails a case; {hint}")))
}

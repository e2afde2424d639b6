//! The forms in which a problem can be copied, and the file that each gives.

use super::saving::{save, save_like};
use crate::build::language::{is_source, Language, C, RUST};
use crate::build::online::{self, OnlineJudge};
use crate::build::{settling, Aim, Source};
use crate::export;
use crate::lookup::Problem;
use crate::paste::{self, forms, Paste};
use crate::syntax::Text;
use crate::system::{files, shown, Result};
use std::{path::Path, rc::Rc};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
	Whole,
	Simple,
	Short,
	/// A C file that was written for UVa.
	Uva,
	Export,
}

impl Form {
	pub fn of(name: &str, problem: &Problem) -> Form {
		let language = problem.source().ok().and_then(Language::of);
		let is_ours = problem.is_submission || problem.sources.is_empty();
		match name {
			"simple" => Form::Simple,
			"short" if language == Some(&RUST) => Form::Short,
			"c" if language == Some(&C) => Form::Whole,
			"c" if is_ours && is_source(&problem.other_form("uva", "c")) => Form::Uva,
			"c" => Form::Export,
			_ => Form::Whole,
		}
	}

	/// `judge` and `has` are what the user has said of the online judge and of its crates.
	pub fn paste(
		self,
		problem: &Problem,
		judge: Option<&'static OnlineJudge>,
		has: Option<Vec<String>>,
	) -> Result<Paste> {
		let usual =
			if matches!(self, Form::Uva | Form::Export) { &online::UVA } else { &online::USUAL };
		let aim = &Aim::Submission { judge: judge.unwrap_or(usual), has };
		let c_file =
			|path: &Path| settling::settle(Source { is_alone: true, ..Source::at(path, &C) }, aim);
		match self {
			Form::Whole => saved(problem, one_file(problem, problem.source()?, aim)?),
			Form::Simple => {
				let path = problem.other_form("simple", "rs");
				if !path.is_file() {
					return Err(format!(
						"{} has no simple form: there is no {}; for its own source, leave out --as",
						problem.name,
						shown(&path)
					));
				}
				saved(problem, one_file(problem, &path, aim)?)
			}
			Form::Short => {
				let mut paste = one_file(problem, problem.source()?, aim)?;
				let text = forms::short(&paste.file.rust_text()?);
				paste.file.source.path = save(problem, "_short.rs", text.as_bytes())?;
				paste.file.text = Text::source(&paste.file.source.path)?;
				Ok(paste)
			}
			Form::Uva => {
				let path = problem.other_form("uva", "c");
				let text = files::read_text(&path)?;
				save(problem, ".c", text.as_bytes())?;
				Ok(Paste::of(c_file(&path)?.with_text(text)))
			}
			Form::Export => {
				let rust = export::source(problem.source()?)?;
				let text = export::c_file(&rust)?;
				let mut source = c_file(&save(problem, ".c", text.as_bytes())?)?;
				source.exported_from = Some(Rc::new(rust));
				Ok(Paste::of(source.with_text(text)))
			}
		}
	}
}

/// A source with its library, as small as its judge needs.
fn one_file(problem: &Problem, path: &Path, aim: &Aim) -> Result<Paste> {
	let language = Language::of(path).ok_or(format!("{} is no source", shown(path)))?;
	let mut source = Source { is_alone: problem.is_submission, ..Source::at(path, language) };
	let made = match settling::settle(source.clone(), aim) {
		Ok(settled) => {
			source = settled;
			paste::for_judge(source.clone())
		}
		Err(error) => Err(error.into()),
	};
	let mut paste = match made {
		Ok(paste) => paste,
		// `--force` still copies the source, since a judge may have what could not be put in.
		Err(reason) => {
			let file = paste::as_far_as_possible(&source)?;
			Paste { refusal: Some(reason), ..Paste::of(file) }
		}
	};
	if paste::shrink(&mut paste.file) {
		let title = paste.file.source.judge.title;
		say!("the source's own comments are left out, since with them it is too long for {title}");
	}
	Ok(paste)
}

/// Gives the paste a file of its own, unless it is just its source.
fn saved(problem: &Problem, mut paste: Paste) -> Result<Paste> {
	let source = &mut paste.file.source;
	let text = &paste.file.text.bytes;
	if files::read(&source.path)? != *text {
		source.path = save_like(problem, &source.path, "_inlined", text)?;
	}
	Ok(paste)
}

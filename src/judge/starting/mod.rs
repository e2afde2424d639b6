//! What a new problem starts as.

pub mod heading;
pub mod page;
mod redirection;

use crate::build::language::{Language, C, CPP, PYTHON, RUST};
use crate::build::online::OnlineJudge;
use crate::syntax::tokens::tokens;
use crate::system::{files, named_files::NamedFiles, Result};
use heading::Heading;
use std::path::Path;

/// In a template, this stands for the problem's name.
const PLACEHOLDER: &str = "{{NAME}}";

/// The case that every template solves as it is: each file's name, and its text.
pub const EXAMPLE: [(&str, &str); 2] =
	[("sample.in", "2\n3\n1 2 3\n2\n10 -4\n"), ("sample.out", "6\n6\n")];

pub const FULL: &str = include_str!("../../templates/full.rs");
pub const SIMPLE: &str = include_str!("../../templates/simple.rs");
const USUAL: [(&Language, &str); 4] = [
	(&RUST, FULL),
	(&C, include_str!("../../templates/template.c")),
	(&CPP, include_str!("../../templates/template.cpp")),
	(&PYTHON, include_str!("../../templates/template.py")),
];

/// What a problem's `options` say of which problem it is, and of the files that its source must use.
#[derive(Clone, Default)]
pub struct Brief {
	pub heading: Option<Heading>,
	pub files: NamedFiles,
	/// The judge that was saved with the heading, which tells whose mirror an address is.
	pub judge: Option<&'static OnlineJudge>,
}

/// A new source.
pub struct Draft {
	pub text: String,
	/// Why it does not start from the template that was asked for, if it does not.
	pub note: Option<String>,
}

/// The user's template for a source with this ending, if `folder` has one; or else our usual one.
pub fn usual(source: &Path, folder: Option<&Path>) -> Result<String> {
	let ending = source.extension().unwrap_or_default();
	match folder.map(|folder| folder.join("template").with_extension(ending)) {
		Some(own) if own.exists() => files::read_text(&own),
		_ => Ok(ours(source).into()),
	}
}

fn ours(source: &Path) -> &'static str {
	let found = USUAL.into_iter().find(|&(language, _)| Language::of(source) == Some(language));
	found.map_or("", |(_, text)| text)
}

/// What `source` starts as: the template, under the problem's title, and set up for its files.
pub fn draft(template: &str, source: &Path, brief: &Brief) -> Draft {
	let language = Language::of(source).unwrap_or(&RUST);
	let mut note = None;
	let text = brief.files.applied_to(template, language).unwrap_or_else(|| {
		note = Some(
			"it starts from the usual template, since the one that you chose cannot use files"
				.into(),
		);
		brief.files.applied_to(ours(source), language).unwrap_or_default()
	});
	let text = text.replace(PLACEHOLDER, &source.file_stem().unwrap_or_default().to_string_lossy());
	let mut remarks = Vec::new();
	if let Some(Heading { title, address }) = &brief.heading {
		remarks.extend([title.clone(), address.clone()]);
	}
	remarks.extend(brief.files.described());
	let comments: String = remarks.iter().map(|remark| comment(remark, language)).collect();
	// The line that names a script's interpreter must stay the first.
	let start = if text.starts_with("#!/") { text.find('\n').map_or(0, |end| end + 1) } else { 0 };
	Draft { text: format!("{}{comments}{}", &text[..start], &text[start..]), note }
}

/// A line of a stranger's text as a comment, in which nothing can end it or instruct a compiler.
fn comment(text: &str, language: &Language) -> String {
	if *language == RUST {
		format!("// {text}\n")
	} else if *language == PYTHON {
		// Python would take what follows these for the file's encoding.
		format!("# {}\n", text.replace("coding:", "coding :").replace("coding=", "coding ="))
	} else {
		format!("/* {} */\n", text.replace("*/", "* /").replace("/*", "/ *"))
	}
}

/// Whether a source is still as it started, apart from blanks and comments.
pub fn is_untouched(source: &Path, brief: &Brief, folder: Option<&Path>) -> bool {
	let language = Language::of(source);
	let essence = |text: &str| -> Vec<Vec<u8>> {
		let mut lines = Vec::from_iter(text.lines());
		lines.retain(|line| language != Some(&PYTHON) || !line.starts_with('#'));
		let code = lines.join("\n");
		let tokens = tokens(code.as_bytes(), language == Some(&RUST));
		tokens.iter().map(|token| token.text.to_vec()).collect()
	};
	let (Ok(text), Ok(usual)) = (files::read_text(source), usual(source, folder)) else {
		return false;
	};
	let written = essence(&text);
	// The files may have been named only after the source was started.
	[brief, &Brief::default()].iter().any(|brief| {
		[&usual, FULL, SIMPLE].iter().any(|it| essence(&draft(it, source, brief).text) == written)
	})
}

/// Whether an input and its answer are still the example.
pub fn is_example(input: &Path, answer: &Path) -> bool {
	[input, answer].iter().zip(EXAMPLE).all(|(path, (name, text))| {
		path.ends_with(name) && files::start_of(path, text.len() as u64 + 1) == text.as_bytes()
	})
}

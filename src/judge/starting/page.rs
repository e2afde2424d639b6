//! A problem's page, as the browser extension Competitive Companion sends it. All of its text is a
//! stranger's, so none goes into a path or a flag unless it is plain.

use crate::build::online::{self, OnlineJudge};
use crate::system::{json::Json, terminal, Result};

const MAX_DEPTH: usize = 32;
const MAX_SAMPLES: usize = 1_000;
const LONGEST_NAME: usize = 24;
/// These end an address without naming its problem.
const FILLERS: [&str; 5] = ["problem", "problems", "statement", "description", "view"];

pub struct Page {
	/// These two have their control characters spelt out.
	pub title: String,
	address: String,
	pub judge: Option<&'static OnlineJudge>,
	pub samples: Vec<Sample>,
	pub is_interactive: bool,
	/// Whether it has come with others, which may share its address.
	is_one_of_many: bool,
	/// For `options`, each with its value.
	flags: Vec<String>,
	/// On what could not be kept.
	pub notes: Vec<String>,
}

pub struct Sample {
	pub input: String,
	pub answer: String,
}

impl Page {
	pub fn of(message: &[u8]) -> Result<Page> {
		let text = std::str::from_utf8(message).map_err(|_| "it is not in UTF-8")?;
		let json = Json::parse(text, MAX_DEPTH)
			.map_err(|why| format!("it is no JSON that can be read: {why}"))?;
		let (Json::Text(title), Json::Text(address)) = (&json["name"], &json["url"]) else {
			return Err("it has no name and url, so it is no problem".into());
		};
		let host = after_scheme(address).split(['/', '?', '#', ':']).next().unwrap_or_default();
		let mut page = Page {
			title: terminal::escaped(&format!("{:.200}", title.trim())),
			address: terminal::escaped(&format!("{:.2000}", address.trim())),
			judge: online::at_host(&host.to_lowercase()),
			samples: samples(&json["tests"])?,
			is_interactive: json["interactive"].is_true(),
			is_one_of_many: json["batch"]["size"].number() > Some(1.0),
			flags: vec!["--tokens".into()],
			notes: Vec::new(),
		};
		// A dialogue is no case.
		if page.is_interactive {
			page.samples.clear();
		}
		match json["timeLimit"].number().filter(|it| (1.0..=86_400_000.0).contains(it)) {
			Some(milliseconds) => {
				page.flags.push(format!("--time-limit {}", milliseconds / 1000.0))
			}
			None => page.notes.push("it states no time limit that can be used".into()),
		}
		match json["memoryLimit"].number().filter(|it| (1.0..=1e7).contains(it)) {
			Some(megabytes) => page.flags.push(format!("--memory-limit {megabytes}")),
			None => page.notes.push("it states no memory limit that can be used".into()),
		}
		let input = page.file_of(&json["input"], "stdin");
		let output = page.file_of(&json["output"], "stdout");
		if input != output {
			page.flags.push(format!("--files {input},{output}"));
		} else if input != "-" {
			page.notes.push(
				"its input and its output cannot be one file, so they stay on stdin and stdout"
					.into(),
			);
		}
		page.flags.extend(page.judge.map(|judge| format!("--for {}", judge.name)));
		Ok(page)
	}

	/// One side of `--files`.
	fn file_of(&mut self, side: &Json, stream: &str) -> String {
		let name = side["fileName"].text();
		let is_plain = |each: char| each.is_alphanumeric() || "_-.+".contains(each);
		let starts_well = name.starts_with(|first: char| first.is_alphanumeric() || first == '_');
		match side["type"].text() {
			"file" if starts_well && name.chars().all(is_plain) && name.len() < 256 => {
				return name.into()
			}
			"file" | "regex" => self
				.notes
				.push(format!("a file of its has no plain name, so {stream} stands for it")),
			_ => {}
		}
		"-".into()
	}

	pub fn options(&self) -> String {
		format!("# {}\n# {}\n{}\n", self.address, self.title, self.flags.join("\n"))
	}

	/// Whether these are the options that an earlier click on it has saved.
	pub fn has_saved(&self, options: &str) -> bool {
		let has_comment = |text: &str| {
			let mut comments = options.lines().filter_map(|line| line.strip_prefix('#'));
			comments.any(|comment| comment.split_whitespace().eq(text.split_whitespace()))
		};
		let needs_title =
			self.address.is_empty() || (self.is_one_of_many && letter(&self.title).is_none());
		has_comment(&self.address) && (!needs_title || has_comment(&self.title))
	}

	/// Its letter; or else a word of its address, or the start of its title.
	pub fn name(&self) -> String {
		let choices = [letter(&self.title), word_of(&self.address), Some(&self.title)];
		let mut names = choices.into_iter().flatten().map(plain_name);
		names.find(|name| !name.is_empty()).unwrap_or("problem".into())
	}
}

fn samples(tests: &Json) -> Result<Vec<Sample>> {
	if !matches!(tests, Json::List(_) | Json::Null) {
		return Err("its tests are no list".into());
	} else if tests.items().len() > MAX_SAMPLES {
		return Err(format!("it has more than {MAX_SAMPLES} samples"));
	}
	let sample = |test: &Json| match (&test["input"], &test["output"]) {
		(Json::Text(input), Json::Text(answer)) => {
			Ok(Sample { input: input.clone(), answer: answer.clone() })
		}
		_ => Err("one of its tests lacks an input or an output".into()),
	};
	tests.items().iter().map(sample).collect()
}

/// The A of "A. String Task", "A - Five" or "Problem A: Ads"; or such as C1. "A + B" has none.
fn letter(title: &str) -> Option<&str> {
	let title = title.strip_prefix("Problem ").or(title.strip_prefix("Task ")).unwrap_or(title);
	let (label, rest) = title.split_at(title.bytes().take_while(u8::is_ascii_alphanumeric).count());
	let letters = label.trim_end_matches(|last: char| last.is_ascii_digit());
	// At AtCoder, Ex follows G.
	let is_letter = (letters.len() == 1 || letters == "Ex") && label.len() <= 3;
	let is_set_off =
		rest.is_empty() || [". ", ": ", " - ", ") "].iter().any(|mark| rest.starts_with(mark));
	if is_letter && is_set_off {
		return Some(label);
	}
	None
}

/// The end of its path; or where that is a script, the longest number that the script is given.
fn word_of(address: &str) -> Option<&str> {
	let address = after_scheme(address).split('#').next()?;
	let (path, query) = address.split_once('?').unwrap_or((address, ""));
	let steps = path.split('/').skip(1).filter(|step| !step.is_empty() && !FILLERS.contains(step));
	let numbers = query.split(['&', '=']).filter(|word| word.parse::<u64>().is_ok());
	steps
		.last()
		.filter(|step| !step.contains(['.', '%']))
		.or(numbers.rev().max_by_key(|number| number.len()))
}

fn after_scheme(address: &str) -> &str {
	address.split_once("://").map_or(address, |(_, rest)| rest)
}

/// Its ASCII letters and digits in lower case, with a dash between two words.
fn plain_name(text: &str) -> String {
	let words =
		text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').filter(|it| !it.is_empty());
	let name = Vec::from_iter(words).join("-").to_lowercase();
	format!("{name:.LONGEST_NAME$}").trim_end_matches('-').into()
}

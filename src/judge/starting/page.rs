//! A problem's page, as the browser extension Competitive Companion sends it. All of its text is a
//! stranger's, so none goes into a path or a flag unless it is plain.

use super::heading::Heading;
use crate::build::online::{self, OnlineJudge};
use crate::system::{json::Json, terminal, Result};

const MAX_DEPTH: usize = 32;
const MAX_SAMPLES: usize = 1_000;

pub struct Page {
	pub heading: Heading,
	pub judge: Option<&'static OnlineJudge>,
	pub samples: Vec<Sample>,
	pub is_interactive: bool,
	/// What the extension calls the judge and the contest, as in "Codeforces - Round 89".
	group: String,
	/// The mark that the problems of one click share, if that click has brought several.
	pub batch: Option<String>,
	/// The flags for the problem's `options`, each with its value.
	pub flags: Vec<(&'static str, String)>,
	/// Notes on what could not be kept.
	pub notes: Vec<String>,
}

pub struct Sample {
	pub input: String,
	pub answer: String,
}

impl Page {
	pub fn of(message: &[u8]) -> Result<Page> {
		let text = std::str::from_utf8(message).map_err(|_| "it is not in UTF-8")?;
		let json =
			Json::parse(text, MAX_DEPTH).map_err(|why| format!("it is not valid JSON: {why}"))?;
		let (Json::Text(title), Json::Text(address)) = (&json["name"], &json["url"]) else {
			return Err("it does not describe a problem, since it lacks a name or a url".into());
		};
		let heading = Heading {
			title: terminal::escaped(&format!("{:.200}", title.trim())),
			address: terminal::escaped(&format!("{:.2000}", address.trim())),
		};
		let group = terminal::escaped(&format!("{:.200}", json["group"].text()));
		let mut page = Page {
			// The group names the judge on any of its mirrors.
			judge: heading.judge().or(online::of_group(&group)),
			heading,
			samples: samples(&json["tests"])?,
			is_interactive: json["interactive"].is_true(),
			group,
			batch: None,
			flags: Vec::new(),
			notes: Vec::new(),
		};
		if json["batch"]["size"].number() > Some(1.0) {
			page.batch = Some(json["batch"]["id"].text().into());
		}
		// A dialogue is no case.
		if page.is_interactive {
			page.samples.clear();
		}
		page.take_limits(&json);
		page.take_files(&json);
		page.flags.extend(page.judge.map(|judge| ("--for", judge.name.into())));
		Ok(page)
	}

	fn take_limits(&mut self, json: &Json) {
		match json["timeLimit"].number().filter(|it| (1.0..=86_400_000.0).contains(it)) {
			Some(milliseconds) => {
				self.flags.push(("--time-limit", (milliseconds / 1000.0).to_string()))
			}
			None => self
				.notes
				.push("the page gives no usable time limit, so the default applies".into()),
		}
		match json["memoryLimit"].number().filter(|it| (1.0..=1e7).contains(it)) {
			// UVa's pages state none, and the extension makes one up.
			_ if self.judge == Some(&online::UVA) => {}
			Some(megabytes) => self.flags.push(("--memory-limit", megabytes.to_string())),
			None => self.notes.push("the page gives no usable memory limit, so none is set".into()),
		}
	}

	fn take_files(&mut self, json: &Json) {
		// A pattern means that the contestant downloads an input and uploads the output. The judge
		// never runs the program, and the extension makes up the output's name.
		if json["input"]["type"].text() == "regex" {
			return;
		}
		let input = self.file_of(json, "input", "stdin");
		let output = self.file_of(json, "output", "stdout");
		if input != output {
			self.flags.push(("--files", format!("{input},{output}")));
		} else if input != "-" {
			self.notes.push(
				"the page names one file for input and output, so stdin and stdout are used instead"
					.into(),
			);
		}
	}

	/// The name for one side of `--files`, where `-` stands for the usual stream.
	fn file_of(&mut self, json: &Json, role: &str, stream: &str) -> String {
		let side = &json[role];
		let name = side["fileName"].text();
		let is_plain = |each: char| each.is_alphanumeric() || "_-.+".contains(each);
		let starts_well = name.starts_with(|first: char| first.is_alphanumeric() || first == '_');
		match side["type"].text() {
			"file" if starts_well && name.chars().all(is_plain) && name.len() < 256 => {
				return name.into()
			}
			"file" => self
				.notes
				.push(format!("the page's {role} file has a name that is unsafe to use, so {stream} is used instead")),
			_ => {}
		}
		"-".into()
	}

	pub fn options(&self) -> String {
		let mut options = self.heading.as_comments() + "--tokens\n";
		for (flag, value) in &self.flags {
			options += &format!("{flag} {value}\n");
		}
		options
	}

	/// Whether an earlier click on this problem, at any of its addresses, has saved this heading.
	/// `saved_judge` is the `--for` that was saved with it.
	pub fn is_saved_as(&self, heading: &Heading, saved_judge: Option<&OnlineJudge>) -> bool {
		if self.judge.is_some() && self.judge == heading.judge().or(saved_judge) {
			return self.heading.has_name_of(heading);
		}
		self.heading.is_page_of(heading, self.batch.is_some())
	}

	/// A text that the problems of one contest share.
	pub fn contest(&self) -> String {
		let address = &self.heading.address;
		let site = self.judge.map_or(address.split('/').nth(2).unwrap_or_default(), |it| it.name);
		format!("{site} {}", self.heading.contest().unwrap_or(self.group.clone()))
	}
}

fn samples(tests: &Json) -> Result<Vec<Sample>> {
	if !matches!(tests, Json::List(_) | Json::Null) {
		return Err("its samples are not a list".into());
	} else if tests.items().len() > MAX_SAMPLES {
		return Err(format!("it has more than {MAX_SAMPLES} samples"));
	}
	let sample = |test: &Json| match (&test["input"], &test["output"]) {
		(Json::Text(input), Json::Text(answer)) => {
			Ok(Sample { input: input.clone(), answer: answer.clone() })
		}
		_ => Err("one of its samples lacks an input or an output".into()),
	};
	tests.items().iter().map(sample).collect()
}

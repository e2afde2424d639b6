//! A problem's address and title, and what they tell: its name, its letter and its contest.
//!
//! A name comes from the part of the address that identifies the problem. A label such as the A of
//! `contest/118/problem/A` does that only within a contest, so the name is then `118a`. All the
//! addresses of one problem thus give one name.

use crate::build::cache;
use crate::build::online::{self, OnlineJudge};

/// In an address, the step after one of these names a problem.
const BEFORE_PROBLEM: [&str; 8] =
	["problem", "problems", "problema", "gymproblem", "task", "tasks", "challenges", "submit"];
/// In an address, the step after one of these names a contest.
const BEFORE_CONTEST: [&str; 3] = ["contest", "contests", "gym"];
/// These steps of an address name nothing.
const FILLERS: [&str; 5] = ["problemset", "statement", "description", "view", "attachments"];
/// These parts of a host say nothing of whose it is.
const USUAL_IN_HOSTS: [&str; 6] = ["www", "acm", "oj", "judge", "open", "old"];
/// The bounds on a name, and on a name joined to its site's, leave room for a hash within the 64
/// characters that a problem's name may have.
const LONGEST_NAME: usize = 40;
const LONGEST_JOINED: usize = 50;

/// Both texts have their control characters spelt out.
#[derive(Clone)]
pub struct Heading {
	pub address: String,
	pub title: String,
}

/// An address in its parts, in lower case.
#[derive(PartialEq)]
struct Address {
	/// The host, without `www.`.
	host: String,
	steps: Vec<String>,
	/// The numbers in the query.
	numbers: Vec<String>,
}

/// What identifies a problem on its site.
#[derive(PartialEq)]
struct Identity {
	/// The contest, if `own` is a label that other contests use too.
	contest: Option<String>,
	own: String,
}

impl Heading {
	/// Reads the two comments that `as_comments` has put into a problem's options.
	pub fn in_options(options: &str) -> Option<Heading> {
		let lines = Vec::from_iter(options.lines().map(|line| line.trim().strip_prefix('#')));
		lines.windows(2).enumerate().find_map(|(index, pair)| {
			let address = pair[0]?.trim();
			let title = pair[1]?.trim();
			let is_address = address.starts_with("http") || (address.is_empty() && index == 0);
			if !is_address || title.starts_with("--") {
				return None;
			}
			Some(Heading { address: address.into(), title: title.into() })
		})
	}

	pub fn as_comments(&self) -> String {
		format!("# {}\n# {}\n", self.address, self.title)
	}

	pub fn judge(&self) -> Option<&'static OnlineJudge> {
		online::at_host(&Address::of(&self.address).host)
	}

	/// The problem's letter in its contest, in lower case.
	pub fn letter(&self) -> Option<String> {
		let address = Address::of(&self.address);
		let in_address = address.names().pop().filter(|step| is_letter(step));
		letter_in(&self.title).or(in_address.map(String::from))
	}

	/// The contest, if the address names one.
	pub fn contest(&self) -> Option<String> {
		let address = Address::of(&self.address);
		let names_contest = |pair: &&[String]| {
			BEFORE_CONTEST.contains(&&*pair[0]) && is_name(&pair[1]) && !pair[1].contains('.')
		};
		let pair = address.steps.windows(2).find(names_contest);
		self.identity().contest.or(pair.map(|pair| pair[1].clone()))
	}

	/// The names that the problem may have, the best first. The later ones are for when a problem
	/// of another contest or site has taken the first.
	pub fn names(&self) -> Vec<String> {
		let address = Address::of(&self.address);
		let name = self.identity().name();
		let mut names = vec![name.clone()];
		let is_number = |step: &&str| step.parse::<u64>().is_ok() && !name.contains(step);
		names.extend(address.names().into_iter().rfind(is_number).map(|it| joined(it, &name)));
		names.push(joined(&address.site(), &name));
		let hash = cache::hash((&self.address, &self.title));
		names.push(format!("{name}_x{:06x}", hash % (1 << 24)));
		names
	}

	/// Whether two pages of one judge show the same problem. The judges that we know give each
	/// problem a name of its own.
	pub fn has_name_of(&self, other: &Heading) -> bool {
		self.identity() == other.identity()
	}

	/// Whether two pages of a site that we do not know show the same problem. Such a site may use a
	/// name again in another contest, or one address for all that `may_share_address`.
	pub fn is_page_of(&self, other: &Heading, may_share_address: bool) -> bool {
		let [address, other_address] = [self, other].map(|it| Address::of(&it.address));
		let has_same_title = without_label(&self.title) == without_label(&other.title);
		let has_same_address = address == other_address
			&& letter_in(&self.title) == letter_in(&other.title)
			&& (!may_share_address || self.letter().is_some());
		address.host == other_address.host
			&& self.has_name_of(other)
			&& (has_same_title || has_same_address)
	}

	fn identity(&self) -> Identity {
		let address = Address::of(&self.address);
		let letter = letter_in(&self.title);
		let alone = |own: &str| Identity { contest: None, own: own.into() };
		let within =
			|contest: &str, own: &str| Identity { contest: Some(contest.into()), own: own.into() };
		if address.is_script() {
			let longest = address.numbers.iter().rev().max_by_key(|number| number.len());
			return match (number_in(&self.title), longest, letter) {
				(Some(number), _, _) => alone(number),
				(None, Some(contest), Some(letter)) => within(contest, &letter),
				(None, Some(_), None) => alone(&address.numbers.join("_")),
				(None, None, _) => alone(&self.title),
			};
		}
		match (&address.names()[..], letter) {
			// This is the page of all the problems of a contest.
			([.., contest], Some(letter)) if !address.names_problem() && !is_letter(contest) => {
				within(contest, &letter)
			}
			([.., contest, own], _) if is_label(own) => within(contest, own),
			([own], _) if is_label(own) => within(&address.site(), own),
			([.., own], _) => alone(own),
			([], _) => alone(&self.title),
		}
	}
}

impl Identity {
	fn name(&self) -> String {
		let own = plain(&self.own);
		match &self.contest {
			Some(contest) => joined(contest, &own),
			None if own.is_empty() => "problem".into(),
			None => own,
		}
	}
}

impl Address {
	fn of(text: &str) -> Address {
		let text = text.to_lowercase();
		let rest = text.split_once("://").map_or(&*text, |(_, rest)| rest);
		let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
		let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
		let (host, path) = path.split_once('/').unwrap_or((path, ""));
		let host = host.split(':').next().unwrap_or_default().trim_start_matches("www.");
		let mut steps = Vec::from_iter(path.split('/'));
		// A site that runs in one page keeps the rest of its path there.
		if fragment.contains('/') {
			steps.extend(fragment.split('/'));
		}
		let numbers = query.split(['&', '=']).filter(|word| word.parse::<u64>().is_ok());
		Address {
			host: host.into(),
			steps: steps.into_iter().filter(|step| !step.is_empty()).map(String::from).collect(),
			numbers: numbers.map(String::from).collect(),
		}
	}

	/// The steps that name something, such as a contest or a problem.
	fn names(&self) -> Vec<&str> {
		self.steps.iter().map(String::as_str).filter(|step| is_name(step)).collect()
	}

	fn names_problem(&self) -> bool {
		self.steps.windows(2).any(|pair| BEFORE_PROBLEM.contains(&&*pair[0]) && is_name(&pair[1]))
	}

	/// Whether the path ends in a file or a script, and so does not tell which problem is shown.
	fn is_script(&self) -> bool {
		match self.steps.last() {
			Some(step) if step.contains('.') => !self.names_problem(),
			Some(step) if is_name(step) => false,
			_ => !self.numbers.is_empty() && !self.names_problem(),
		}
	}

	/// The `yosupo` of `judge.yosupo.jp`.
	fn site(&self) -> String {
		self.host.split('.').find(|part| !USUAL_IN_HOSTS.contains(part)).unwrap_or_default().into()
	}
}

fn is_name(step: &str) -> bool {
	![&BEFORE_PROBLEM[..], &BEFORE_CONTEST, &FILLERS].iter().any(|words| words.contains(&step))
}

/// Whether a word in lower case is such as `a` or `c1`. At AtCoder, `ex` follows `g`.
pub fn is_letter(word: &str) -> bool {
	let letters = word.trim_end_matches(|last: char| last.is_ascii_digit());
	word.len() <= 3 && (matches!(letters.as_bytes(), [b'a'..=b'z']) || letters == "ex")
}

/// Whether a step of an address is too short to identify a problem outside its contest.
fn is_label(step: &str) -> bool {
	is_letter(step) || step.len() <= 2
}

/// The `a` of "A. String Task", "A - Five" or "Problem A: Ads". "A + B" has no letter.
fn letter_in(title: &str) -> Option<String> {
	let (label, _) = split_label(title)?;
	Some(label.to_lowercase()).filter(|label| is_letter(label))
}

/// The 100 of "100 - The 3n + 1 problem". A shorter number is only a place in a contest.
fn number_in(title: &str) -> Option<&str> {
	let (label, _) = split_label(title)?;
	Some(label).filter(|label| label.len() >= 3 && label.parse::<u64>().is_ok())
}

fn without_label(title: &str) -> &str {
	split_label(title).map_or(title, |(_, rest)| rest)
}

/// The letter or the number that a title starts with, and the rest of the title.
fn split_label(title: &str) -> Option<(&str, &str)> {
	let title = title.strip_prefix("Problem ").or(title.strip_prefix("Task ")).unwrap_or(title);
	let title = title.trim_start_matches(['#', ' ']);
	let (label, rest) = title.split_at(title.bytes().take_while(u8::is_ascii_alphanumeric).count());
	if rest.is_empty() {
		return Some((label, title));
	}
	let rest = [". ", ": ", " - ", ") "].iter().find_map(|mark| rest.strip_prefix(mark))?;
	Some((label, rest))
}

/// Puts a contest or a site in front of a name, as in `118a` and `abc096_a`.
fn joined(front: &str, name: &str) -> String {
	let front = plain(front);
	let is_clear = front.is_empty() || (front.parse::<u64>().is_ok() && is_letter(name));
	let separator = if is_clear { "" } else { "_" };
	let room = LONGEST_JOINED.saturating_sub(name.len());
	format!("{front:.room$}{separator}{name}")
}

/// The ASCII letters and digits of a text in lower case, with a dash between two words.
fn plain(text: &str) -> String {
	let words = text.split(|each: char| !each.is_ascii_alphanumeric() && each != '_');
	let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_lowercase();
	format!("{name:.LONGEST_NAME$}").trim_end_matches('-').into()
}

//! The online judges, and what we know of how each builds a program. Nothing here is a guess:
//! what is unknown is left as in `USUAL`.

use crate::system::{choose, Result};

/// An edition of Rust, such as 2021.
pub type Edition = u16;

/// The edition of a lone file, where the judge's is unknown.
pub const USUAL_EDITION: Edition = 2021;
/// The least of the limits on a source.
pub const SMALLEST_LIMIT: usize = 50_000;

/// A standard of C++.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standard {
	pub year: u8,
	/// The name that compilers knew first, which the later ones still take.
	pub flag: &'static str,
}

const CPP_23: Standard = Standard { year: 23, flag: "-std=gnu++2b" };
const CPP_20: Standard = Standard { year: 20, flag: "-std=gnu++2a" };
const CPP_17: Standard = Standard { year: 17, flag: "-std=gnu++17" };
const CPP_14: Standard = Standard { year: 14, flag: "-std=gnu++14" };
/// The standard of C++ where the judge's are unknown.
pub const USUAL_STANDARD: Standard = CPP_20;

const ONLINE_JUDGE: &[&str] = &["ONLINE_JUDGE"];

#[derive(Debug, PartialEq)]
pub struct OnlineJudge {
	/// The word that follows `--for`.
	pub name: &'static str,
	pub title: &'static str,
	/// The judge's host and its mirrors. Any host below one of them is the judge's too.
	pub hosts: &'static [&'static str],
	/// The editions of Rust that the judge offers, in the order in which they are tried.
	pub editions: &'static [Edition],
	/// The names that the judge defines for Rust, if we know them.
	pub defines_in_rust: Option<&'static [&'static str]>,
	/// The names that the judge defines for C and C++, if we know them.
	pub defines_in_c: Option<&'static [&'static str]>,
	pub c_standard: Option<&'static str>,
	/// The standards of C++ that the judge offers, in the order in which they are tried.
	pub cpp_standards: &'static [Standard],
	/// Whether only the memory limit bounds the stack.
	pub is_stack_unlimited: bool,
	/// The limit on a source, in bytes.
	pub limit: Option<usize>,
	pub takes_rust: bool,
	pub rustc: Option<&'static str>,
	/// The judge's crates, each as `NAME@VERSION`, with blanks between them.
	crates: &'static str,
}

/// How a program is built when no judge is named.
pub const USUAL: OnlineJudge = OnlineJudge {
	name: "usual",
	title: "an online judge",
	hosts: &[],
	editions: &[],
	defines_in_rust: None,
	defines_in_c: None,
	c_standard: None,
	cpp_standards: &[],
	is_stack_unlimited: false,
	limit: None,
	takes_rust: true,
	rustc: None,
	crates: "",
};

/// What holds for a package in Kattis's format, whichever judge runs it.
pub const PACKAGED: OnlineJudge = OnlineJudge {
	defines_in_rust: Some(&[]),
	defines_in_c: Some(&[]),
	cpp_standards: &[CPP_23],
	is_stack_unlimited: true,
	..USUAL
};

pub const UVA: OnlineJudge = OnlineJudge {
	name: "uva",
	title: "UVa",
	hosts: &["onlinejudge.org"],
	defines_in_c: Some(ONLINE_JUDGE),
	c_standard: Some("-ansi"),
	takes_rust: false,
	..USUAL
};

/// The judges that have a name, the smallest limit first.
pub const ALL: &[OnlineJudge] = &[
	OnlineJudge {
		name: "spoj",
		title: "SPOJ",
		hosts: &["spoj.com"],
		limit: Some(SMALLEST_LIMIT),
		rustc: Some("1.56"),
		..USUAL
	},
	OnlineJudge {
		name: "codechef",
		title: "CodeChef",
		hosts: &["codechef.com"],
		limit: Some(SMALLEST_LIMIT),
		..USUAL
	},
	OnlineJudge {
		name: "hackerrank",
		title: "HackerRank",
		hosts: &["hackerrank.com"],
		limit: Some(SMALLEST_LIMIT),
		rustc: Some("1.59"),
		..USUAL
	},
	OnlineJudge {
		name: "codeforces",
		title: "Codeforces",
		hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
		editions: &[2021, 2024],
		defines_in_rust: Some(ONLINE_JUDGE),
		defines_in_c: Some(ONLINE_JUDGE),
		limit: Some(64 << 10),
		rustc: Some("1.89"),
		..USUAL
	},
	OnlineJudge {
		name: "dmoj",
		title: "DMOJ",
		hosts: &["dmoj.ca"],
		editions: &[2021],
		defines_in_rust: Some(&[]),
		limit: Some(64 << 10),
		rustc: Some("1.83"),
		crates: "dmoj@0.1 libc@0.2 rand@0.8 rand_xoshiro@0.6",
		defines_in_c: Some(ONLINE_JUDGE),
		cpp_standards: &[CPP_23, CPP_20, CPP_17, CPP_14],
		is_stack_unlimited: true,
		..USUAL
	},
	OnlineJudge {
		name: "cses",
		title: "CSES",
		hosts: &["cses.fi"],
		editions: &[2021, 2018],
		limit: Some(128_000),
		rustc: Some("1.75"),
		..USUAL
	},
	OnlineJudge {
		name: "kattis",
		title: "Kattis",
		hosts: &["kattis.com"],
		editions: &[2021],
		limit: Some(128 << 10),
		rustc: Some("1.85"),
		..PACKAGED
	},
	OnlineJudge {
		name: "domjudge",
		title: "DOMjudge",
		editions: &[2015],
		defines_in_rust: Some(&[]),
		defines_in_c: Some(&[]),
		limit: Some(256 << 10),
		..USUAL
	},
	OnlineJudge {
		name: "atcoder",
		title: "AtCoder",
		hosts: &["atcoder.jp"],
		editions: &[2024],
		defines_in_rust: Some(&["atcoder"]),
		defines_in_c: Some(&["ONLINE_JUDGE", "ATCODER"]),
		limit: Some(512 << 10),
		rustc: Some("1.89"),
		crates: ATCODER_CRATES,
		..USUAL
	},
	OnlineJudge {
		name: "library-checker",
		title: "Library Checker",
		hosts: &["yosupo.jp"],
		editions: &[2024],
		defines_in_rust: Some(&[]),
		limit: Some(1 << 20),
		rustc: Some("1.94"),
		defines_in_c: Some(ONLINE_JUDGE),
		cpp_standards: &[CPP_23, CPP_20, CPP_17],
		is_stack_unlimited: true,
		..USUAL
	},
	UVA,
];

/// AtCoder's crates as of 2025, from one user's copy of its manifest.
const ATCODER_CRATES: &str = "\
	ac-library-rs@0.2.0 alga@0.9.3 amplify@4.9.0 amplify_derive@4.0.1 amplify_num@0.5.3 \
	argio@0.2.0 ascii@1.1.0 az@1.2.1 bitset-fixed@0.1.0 bitvec@1.0.1 bstr@1.12.0 \
	btreemultimap@0.1.1 counter@0.7.0 easy-ext@1.0.2 either@1.15.0 fixedbitset@0.5.7 \
	getrandom@0.3.3 glidesort@0.1.2 hashbag@0.1.12 im-rc@15.1.0 indexing@0.4.1 indexmap@2.11.0 \
	itertools@0.14.0 itertools-num@0.1.3 lazy_static@1.5.0 libm@0.2.15 maplit@1.0.2 \
	memoise@0.3.2 multimap@0.10.1 multiversion@0.8.0 nalgebra@0.34.0 ndarray@0.16.1 num@0.4.3 \
	num-bigint@0.4.6 num-complex@0.4.6 num-derive@0.4.2 num-integer@0.1.46 num-iter@0.1.45 \
	num-rational@0.4.2 num-traits@0.2.19 omniswap@0.1.0 once_cell@1.21.3 ordered-float@5.0.0 \
	pathfinding@4.14.0 permutohedron@0.2.4 petgraph@0.8.2 primal@0.3.3 proconio@0.5.0 rand@0.9.2 \
	rand_chacha@0.9.0 rand_core@0.9.3 rand_distr@0.5.1 rand_hc@0.4.0 rand_pcg@0.9.0 \
	rand_xorshift@0.4.0 rand_xoshiro@0.7.0 recur-fn@2.2.0 regex@1.11.2 rpds@1.1.1 \
	rustc-hash@2.1.1 smallvec@1.15.1 static_assertions@1.1.0 statrs@0.18.0 superslice@1.0.0 \
	tap@1.0.1 text_io@0.1.13 thiserror@2.0.16 varisat@0.2.2";

pub fn named(name: &str) -> Result<&'static OnlineJudge> {
	choose("judge", Some(&name.to_lowercase()), ALL, |judge| judge.name)
}

pub fn at_host(host: &str) -> Option<&'static OnlineJudge> {
	let is_there = |own: &&str| host == *own || host.ends_with(&format!(".{own}"));
	ALL.iter().find(|judge| judge.hosts.iter().any(is_there))
}

/// The judge that the browser's extension names at the start of a problem's group.
pub fn of_group(group: &str) -> Option<&'static OnlineJudge> {
	let site = group.split(" - ").next()?.trim_end_matches(" Online Judge");
	ALL.iter().find(|judge| judge.title == site)
}

/// The titles of the judges for which a text is too long.
pub fn that_refuse(text: &[u8]) -> Vec<&'static str> {
	let refusing = ALL.iter().filter(|judge| judge.refuses(text));
	refusing.map(|judge| judge.title).collect()
}

/// The size of a text as a judge gets it: a browser sends each line end as two bytes.
pub fn sent_size(text: &[u8]) -> usize {
	let lines = text.split_inclusive(|&byte| byte == b'\n');
	text.len() + lines.filter(|line| line.ends_with(b"\n") && !line.ends_with(b"\r\n")).count()
}

impl OnlineJudge {
	pub fn is_named(&self) -> bool {
		self.name != USUAL.name
	}

	pub fn refuses(&self, text: &[u8]) -> bool {
		self.limit.is_some_and(|limit| sent_size(text) > limit)
	}

	/// The flags that define the judge's names for Rust. If those are unknown, `ONLINE_JUDGE` is taken.
	pub fn rust_defines(&self) -> Vec<String> {
		let names = self.defines_in_rust.unwrap_or(ONLINE_JUDGE);
		names.iter().map(|name| format!("--cfg={name}")).collect()
	}

	/// The names that the judge defines for C and C++, or `ONLINE_JUDGE` if those are unknown.
	pub fn c_defines(&self) -> &'static [&'static str] {
		self.defines_in_c.unwrap_or(ONLINE_JUDGE)
	}

	/// The judge's version of a crate from the public registry.
	pub fn version_of(&self, package: &str) -> Option<&'static str> {
		let mut crates = self.crates.split_whitespace().filter_map(|entry| entry.split_once('@'));
		crates.find(|&(name, _)| name == package).map(|(_, version)| version)
	}
}

#[cfg(test)]
#[path = "../../../tests/unit/online.rs"]
mod tests;

//! Where a source's crates come from: cargo builds them here, and the online judge may have some.

use super::crates::{Crate, Crates, Origin};
use super::{online::OnlineJudge, package::Package, Source};
use crate::system::Result;
use std::{cell::OnceCell, rc::Rc};

#[derive(Default)]
pub struct Supply {
	/// The source's package, once cargo has built its crates.
	package: Option<Package>,
	/// The crates that the user says the online judge has.
	has: Vec<String>,
	/// Describing the crates takes another run of cargo, which most builds can do without.
	crates: OnceCell<Result<Rc<Crates>>>,
}

impl Supply {
	pub fn of(package: Package, has: Vec<String>) -> Supply {
		Supply { package: Some(package), has, crates: OnceCell::new() }
	}
}

impl Source {
	pub fn has_crates(&self) -> bool {
		self.supply.package.as_ref().is_some_and(|package| !package.artifacts.is_empty())
	}

	pub fn crates(&self) -> Result<Rc<Crates>> {
		let Some(package) = &self.supply.package else { return Ok(Rc::new(Crates::none(self))) };
		self.supply.crates.get_or_init(|| Crates::of(package, self).map(Rc::new)).clone()
	}

	/// Whether a crate stays out of the paste, for the online judge to supply.
	pub fn leaves_to_judge(&self, about: &Crate) -> bool {
		let is_called = |name: &String| {
			let name = name.replace('-', "_");
			name == about.name || name == about.package.replace('-', "_")
		};
		let theirs = version_at(self.judge, about);
		theirs.is_some_and(|theirs| are_compatible(theirs, &about.version))
			|| self.supply.has.iter().any(is_called)
	}
}

/// The judge's version of a crate. A crate in a folder of the user's may only share the name.
fn version_at(judge: &OnlineJudge, about: &Crate) -> Option<&'static str> {
	if about.origin != Origin::Registry {
		return None;
	}
	judge.version_of(&about.package)
}

/// If the judge has another version of a crate than the user, says so, and how to get the judge's.
pub fn other_version(judge: &OnlineJudge, about: &Crate) -> Option<String> {
	let Crate { package, version, .. } = about;
	let theirs = version_at(judge, about)?;
	// Of some judges' versions, only the first two numbers are known.
	if theirs.split('.').zip(version.split(['.', '+'])).all(|(one, other)| one == other) {
		return None;
	}
	let remedy = if are_compatible(theirs, version) {
		format!("run: cargo update -p {package}@{version} --precise {theirs}")
	} else {
		format!("ask for {package} = \"={theirs}\" in Cargo.toml")
	};
	Some(format!(
		"{} has {package} {theirs}, and you have {version}; to build with the judge's, {remedy}",
		judge.title
	))
}

/// Whether two versions agree up to the first number that is not zero, which is cargo's rule.
fn are_compatible(one: &str, other: &str) -> bool {
	let length = one.split('.').take_while(|&number| number == "0").count() + 1;
	one.split('.').take(length).eq(other.split('.').take(length))
}

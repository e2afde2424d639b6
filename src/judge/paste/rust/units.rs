//! The source, and the crates that it leads to.

use super::{conditions, modules};
use crate::build::package::{Crate, Dependency, Package};
use crate::syntax::{Code, Outline, Text};
use crate::system::Result;
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

pub struct Unit<'a> {
	pub about: &'a Crate,
	/// What it is in the one file, such as `crate::pasted::kit`, or `::kit` if it is linked.
	pub path: String,
	/// With its modules put in. A crate that is linked has none.
	pub text: Option<Text>,
	/// Those that its code names.
	pub dependencies: Vec<&'a Dependency>,
}

pub struct Units<'a> {
	pub package: &'a Package,
	pub source: Unit<'a>,
	/// By their indices in the package.
	pub crates: BTreeMap<usize, Unit<'a>>,
}

impl<'a> Unit<'a> {
	fn pasted(about: &'a Crate, path: String, text: &Text) -> Unit<'a> {
		let text = conditions::without_tests(&conditions::with_features(text, &about.cfgs));
		let Outline { code, imports, .. } = Outline::of(&text);
		let starts =
			code.indices().filter(|&at| code.word(at + 1) == "::" || code.before(at) == "crate");
		let names: HashSet<&str> =
			starts.chain(imports.iter().map(|it| it.start)).map(|at| code.words[at]).collect();
		let dependencies =
			about.dependencies.iter().filter(|it| names.contains(&*it.name)).collect();
		Unit { about, path, text: Some(text), dependencies }
	}

	/// For a name at the root of the file that belongs to it, such as `pasted_kit_uses`.
	pub fn named(&self, ending: &str) -> String {
		format!("{}_{ending}", self.path.trim_start_matches("crate::").replace("::", "_"))
	}
}

impl<'a> Units<'a> {
	/// A crate is linked if that is asked for, or if it cannot be pasted.
	pub fn of(
		package: &'a Package,
		source: Text,
		is_linked: impl Fn(&Crate) -> bool,
	) -> Result<Units<'a>> {
		let source = Unit::pasted(&package.source, "crate".into(), &source);
		let mut crates: BTreeMap<usize, Unit> = BTreeMap::new();
		let mut pending = source.dependencies.clone();
		while let Some(&Dependency { index, .. }) = pending.pop() {
			let about = &package.crates[index];
			if crates.contains_key(&index) {
				continue;
			}
			let unit = if is_linked(about) || obstacle(about).is_some() {
				Unit {
					about,
					path: format!("::{}", about.name),
					text: None,
					dependencies: Vec::new(),
				}
			} else {
				let namesakes =
					crates.values().filter(|unit| unit.about.name == about.name).count();
				let number =
					if namesakes == 0 { String::new() } else { (namesakes + 1).to_string() };
				let text = modules::of_crate(&about.root, &Text::library(&about.root)?)?;
				Unit::pasted(about, format!("crate::pasted::{}{number}", about.name), &text)
			};
			pending.extend(&unit.dependencies);
			crates.insert(index, unit);
		}
		Ok(Units { package, source, crates })
	}

	/// The source comes first.
	pub fn pasted(&self) -> impl Iterator<Item = &Unit<'a>> {
		[&self.source].into_iter().chain(self.crates.values().filter(|unit| unit.text.is_some()))
	}

	/// Under the names that an online judge has for them.
	pub fn linked(&self) -> Vec<Dependency> {
		let linked = self.crates.iter().filter(|(_, unit)| unit.text.is_none());
		linked.map(|(&index, unit)| Dependency { name: unit.about.name.clone(), index }).collect()
	}

	/// The roots of the crates that print, or that lead to one that does.
	pub fn printing(&self) -> Vec<PathBuf> {
		let prints = |text: &Text| {
			let code = Code::of(text);
			code.indices()
				.any(|at| matches!(code.words[at], "print" | "println") && code.is_call(at))
		};
		let mut found =
			Vec::from_iter(self.crates.keys().filter(|it| self.crates[it].text.iter().any(prints)));
		let leads_to = |unit: &Unit, found: &[&usize]| {
			unit.dependencies.iter().any(|it| found.contains(&&it.index))
		};
		while let Some((index, _)) =
			self.crates.iter().find(|(it, unit)| !found.contains(it) && leads_to(unit, &found))
		{
			found.push(index);
		}
		found.into_iter().map(|index| self.crates[index].about.root.clone()).collect()
	}
}

/// What it needs that no pasted file can have.
pub fn obstacle(about: &Crate) -> Option<&'static str> {
	if about.is_procedural_macro {
		Some("is a procedural macro")
	} else if about.has_build_script {
		Some("needs a build script")
	} else {
		None
	}
}

/// By the name of its package or of its library.
pub fn is_called(about: &Crate, name: &str) -> bool {
	[&about.package, &about.name].iter().any(|own| own.replace('-', "_") == name.replace('-', "_"))
}

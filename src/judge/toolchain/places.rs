//! Which source a name means, and where a problem keeps its files.

use super::build::Recipe;
use super::checkout::{self, is_checkout};
use super::language::{is_source, Language, PYTHON};
use crate::system::{files, shown, with_path, Result};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

/// Where `oj download` puts samples.
pub const DOWNLOADS: &str = "test";

/// A problem of the checkout's, or one whose source lies in any other folder.
#[derive(Clone)]
pub struct Place {
	pub name: String,
	/// The folder that holds its `testdata`.
	pub base: PathBuf,
	/// It need not exist.
	pub source: PathBuf,
}

impl Place {
	pub fn in_checkout(name: &str) -> Place {
		Place { name: name.into(), base: checkout::root(), source: checkout::source(name) }
	}

	pub fn of_source(source: &Path) -> Place {
		let name = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
		let folder = source.parent().unwrap_or(source);
		let real = Path::new(".").join(folder).canonicalize().unwrap_or_default();
		let base = match real.ancestors().nth(2) {
			Some(root)
				if is_checkout(root)
					&& (real.ends_with("src/bin") || real.ends_with("src/uva")) =>
			{
				nearby(root)
			}
			_ => folder.into(),
		};
		Place { name, base, source: source.into() }
	}

	/// The source of this name that is nearest to the working folder, or else the checkout's.
	pub fn named(name: &str) -> Result<Place> {
		let usual = Place::in_checkout(name);
		let here = env::current_dir().unwrap_or_default();
		for folder in here.ancestors() {
			// What lies in the checkout's `bin` was made from its sources.
			let is_made = folder.ends_with("bin") && folder.parent().is_some_and(is_checkout);
			if !is_made && (folder == here || folder.join("testdata").join(name).is_dir()) {
				let mut sources = namesakes(&nearby(folder), name);
				sources.retain(|path| !is_same_file(path, &usual.source));
				let is_exact = sources.iter().any(|path| path.file_stem() == Some(name.as_ref()));
				// From outside, the checkout is farther away than any source of just this name.
				let is_usual_a_rival =
					usual.source.exists() && (checkout::is_in_checkout() || !is_exact);
				match &sources[..] {
					[one, other, ..] if is_exact => return Err(doubt(name, one, other)),
					[one, ..] if is_usual_a_rival => return Err(doubt(name, one, &usual.source)),
					[one] if is_exact => return Ok(Place::of_source(one)),
					_ => {}
				}
			}
			if is_checkout(folder) {
				break;
			}
		}
		Ok(usual)
	}

	/// The problem whose cases or failures lie under `base`.
	pub fn in_folder(base: &Path, name: &str) -> Place {
		let in_checkout = base.join("src/bin").join(format!("{name}.rs"));
		// No such file exists, so in doubt the user is asked to name one.
		let in_doubt = base.join(format!("{name}.*"));
		let source = match &namesakes(base, name)[..] {
			_ if in_checkout.exists() => in_checkout,
			[] => Place::named(name).map_or(in_doubt, |place| place.source),
			[only] => only.clone(),
			_ => in_doubt,
		};
		Place { name: name.into(), base: base.into(), source }
	}

	pub fn is_checkouts(&self) -> bool {
		is_same_file(&self.source, &checkout::source(&self.name))
	}

	/// The folders that may hold its cases, options and helpers, the first choice first.
	pub fn folders(&self) -> Vec<PathBuf> {
		let testdata = Path::new("testdata").join(&self.name);
		let mut folders = if self.source == checkout::source(&self.name) {
			// A `testdata` folder of the user's own, in the working folder, comes first.
			vec![testdata.clone(), self.base.join(testdata)]
		} else {
			vec![self.base.join(&testdata), self.base.join(DOWNLOADS), testdata, DOWNLOADS.into()]
		};
		folders.retain(|folder| folder.is_dir());
		folders
	}

	/// Where `judge stress` saves, and then any other folder where it may have.
	pub fn failures(&self) -> Vec<PathBuf> {
		let failures = Path::new("failures").join(&self.name);
		let beside = self.base.join(&failures);
		if self.source != checkout::source(&self.name) {
			return vec![beside];
		}
		if is_same_file(&beside, &failures) {
			return vec![failures];
		}
		vec![failures, beside]
	}

	/// A version in C for UVa, which a problem may have.
	pub fn uva_source(&self) -> PathBuf {
		self.base.join("src/uva").join(format!("{}.c", self.name))
	}

	/// Where another form of its source is saved: git ignores all of the checkout's `bin`.
	pub fn made(&self, ending: &str) -> PathBuf {
		self.base.join("bin").join(format!("{}{ending}", self.name))
	}

	/// Its source as it stands; without one, the executable that lies beside the judge.
	pub fn recipe(&self) -> Result<Recipe> {
		if self.is_checkouts() {
			return pasted(&self.source);
		}
		if self.source.exists() {
			return Ok(Recipe::at(&self.source));
		}
		let judge = env::current_exe().unwrap_or_default();
		let beside = judge.with_file_name(format!("{}{}", self.name, env::consts::EXE_SUFFIX));
		if !beside.is_file() {
			return Err(format!("there is no {}; name your program after --", shown(&self.source)));
		}
		Ok(Recipe::at(&beside))
	}
}

/// A source, to be built where it can find no other file.
pub fn pasted(source: &Path) -> Result<Recipe> {
	if Language::of(source) == Some(&PYTHON) {
		return Ok(Recipe::at(source));
	}
	// C and C++ allow other encodings, in comments at least.
	let bytes = fs::read(source).map_err(with_path(source))?;
	match String::from_utf8(bytes) {
		Ok(text) => Ok(Recipe::pasted(source, text)),
		Err(_) => Ok(Recipe::at(source)),
	}
}

/// The names that have a folder of cases, here or in the checkout.
pub fn with_cases() -> impl Iterator<Item = String> {
	let folders = [PathBuf::from("testdata"), checkout::root().join("testdata")];
	folders
		.into_iter()
		.flat_map(|folder| files::names_in(&folder).filter(move |name| folder.join(name).is_dir()))
}

/// The sources of just this name; without any, those that differ from it in letter case.
fn namesakes(folder: &Path, name: &str) -> Vec<PathBuf> {
	let mut sources = files::in_folder(folder);
	sources.retain(|path| {
		path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name)) && is_source(path)
	});
	let is_exact = |path: &PathBuf| path.file_stem() == Some(name.as_ref());
	if sources.iter().any(is_exact) {
		sources.retain(is_exact);
	}
	sources
}

fn doubt(name: &str, one: &Path, other: &Path) -> String {
	format!("{name} could be {} or {}; name the file itself", shown(one), shown(other))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
	one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Relative to the working folder, if it lies within that.
pub fn nearby(path: &Path) -> PathBuf {
	let absolute = path::absolute(Path::new(".").join(path)).unwrap_or_default();
	absolute.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(&absolute).into()
}

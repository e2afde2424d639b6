//! A source and its library as one file.

mod c;
mod rust;
mod size;
mod whole;

pub use c::proof::fault as difference_from_source;
pub use rust::{modules::with_modules, Paste};
pub use size::judges_that_refuse;

use crate::build::language::{PYTHON, RUST};
use crate::build::Recipe;
use crate::system::{files, terminal, Result};

/// Where the file is to be built.
#[derive(Clone, Copy)]
pub enum Destination<'a> {
	/// It has these crates, or if none are given, those that the package's manifest lists.
	OnlineJudge(Option<&'a [String]>),
	/// Here a source stays as it is, unless only a paste can keep a crate's lines in order.
	ThisMachine,
}

pub fn of(source: Recipe, destination: Destination) -> Result<Paste> {
	let recipe = match destination {
		Destination::OnlineJudge(_) => Recipe { is_alone: true, ..source },
		Destination::ThisMachine => source,
	};
	let text = match (recipe.language(), destination) {
		(Some(language), Destination::OnlineJudge(has)) if *language == RUST => {
			return rust::for_judge(recipe, has)
		}
		(Some(language), _) if *language == RUST => {
			return rust::for_running(recipe).map(Paste::of)
		}
		(_, Destination::ThisMachine) => return Ok(Paste::of(recipe)),
		(Some(language), _) if *language != PYTHON => {
			let whole = c::headers::put_into(recipe.path(), language)?;
			if !whole.left_to_judge.is_empty() {
				let names = whole.left_to_judge.join(", ");
				terminal::warn(&format!("note: the online judge must have what /usr/local/include or -isystem gives here: {names}"));
			}
			size::small_enough(whole.text, false)
		}
		_ => files::read(recipe.path())?.into(),
	};
	Ok(Paste::of(Recipe { text: Some(text), ..recipe }))
}

/// What is built to run a source. One that is to stand alone is built as an online judge would.
pub fn to_run(source: Recipe) -> Result<Recipe> {
	let destination =
		if source.is_alone { Destination::OnlineJudge(None) } else { Destination::ThisMachine };
	of(source, destination)?.unless_refused()
}

//! What a path may mean. Where rustc would choose by namespace or by shadowing, this keeps every
//! meaning, so that nothing which is used can pass for unused.

use super::outline::{Import, Item, Outline, ROOT};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// Imports that lead to each other settle long before this.
const MAX_ROUNDS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
	Module(usize),
	Item(usize),
	/// Something of std's, or what the outline does not show.
	Unknown,
}

impl Target {
	pub fn is_module(&self) -> bool {
		matches!(self, Target::Module(_))
	}

	pub fn item<'a>(&self, outline: &'a Outline) -> Option<&'a Item<'a>> {
		let Target::Item(index) = *self else { return None };
		Some(&outline.items[index])
	}
}

/// The modules that a path passes through.
pub type Route = BTreeSet<usize>;
pub type Meanings = BTreeMap<Target, Route>;

pub struct Names<'a> {
	pub outline: &'a Outline<'a>,
	/// By module and name.
	items: HashMap<(usize, &'a str), Vec<usize>>,
	imports: HashMap<(usize, &'a str), Vec<usize>>,
	of_imports: Vec<Meanings>,
}

impl<'a> Names<'a> {
	pub fn of(outline: &'a Outline<'a>) -> Names<'a> {
		let of_imports = vec![Meanings::new(); outline.imports.len()];
		let mut names =
			Names { outline, items: HashMap::new(), imports: HashMap::new(), of_imports };
		for (index, item) in outline.items.iter().enumerate() {
			let mut defined = vec![(item.module, item.name)];
			if outline.is_exported(item) {
				defined.push((ROOT, item.name));
			} else if item.is_macro_call() {
				// The call of a macro may define any word that is given to it, and is in no longer path.
				let code = &outline.code;
				let given = code.find(item.keyword_at, &["!"])..item.tokens.end;
				let words = given.filter_map(|at| code.path_at(at)).filter(|path| path.len() == 1);
				defined = words.map(|path| (item.module, path[0])).collect();
			}
			for key in HashSet::<_>::from_iter(defined) {
				names.items.entry(key).or_default().push(index);
			}
		}
		for (index, import) in outline.imports.iter().enumerate() {
			names.imports.entry((import.module, import.name)).or_default().push(index);
		}
		for _ in 0..MAX_ROUNDS {
			let before = names.of_imports.clone();
			for (index, Import { module, path, .. }) in outline.imports.iter().enumerate() {
				names.of_imports[index] = names.follow(*module, path);
			}
			if names.of_imports == before {
				break;
			}
		}
		names
	}

	pub fn imports(&self) -> impl Iterator<Item = (&Import<'a>, &Meanings)> {
		self.outline.imports.iter().zip(&self.of_imports)
	}

	/// What the paths in a module's code may mean, and the macros that it calls by a bare name.
	pub fn used_in(&self, module: usize) -> Vec<Meanings> {
		let Outline { code, modules, items, imports } = self.outline;
		let own_tokens = &modules[module].own_tokens;
		let mut all = Vec::new();
		for path in own_tokens.iter().filter_map(|&at| code.path_at(at)).collect::<HashSet<_>>() {
			let mut meanings = self.follow(module, &path);
			// By itself, such a word is a variable that shares its name with a module.
			meanings.retain(|target, _| path.len() > 1 || !target.is_module());
			all.push(meanings);
		}
		let calls = own_tokens.iter().filter(|&&at| code.is_call(at));
		let mut called: HashSet<&str> = calls.map(|&at| code.words[at]).collect();
		called.extend(imports.iter().filter(|it| it.module == module).map(|it| it.path[0]));
		for (index, item) in items.iter().enumerate().filter(|(_, it)| it.keyword == "macro_rules")
		{
			if called.contains(item.name) && self.shares_macros(item.module, module) {
				all.push(Meanings::from([(Target::Item(index), Route::from([item.module]))]));
			}
		}
		all
	}

	fn shares_macros(&self, home: usize, caller: usize) -> bool {
		let Outline { modules, items, .. } = self.outline;
		let mut marked = items.iter().filter(|item| self.outline.has_attribute(item, "macro_use"));
		self.outline.ancestors(caller).any(|outer| outer == home)
			|| marked.any(|item| {
				item.inner == Some(home) || (item.keyword == "#" && item.module == home)
			}) || modules[home].item.is_none()
	}

	/// Empty if its first name is none of the text's own.
	pub fn follow(&self, module: usize, path: &[&str]) -> Meanings {
		let mut meanings = self.step(module, path[0]);
		for name in &path[1..] {
			// A function or a macro often has the name of its module, but no path goes on from it.
			if meanings.keys().any(Target::is_module) {
				meanings.retain(|target, _| target.is_module());
			}
			let mut next = Meanings::new();
			for (target, route) in meanings {
				let mut found = match target {
					Target::Module(inner) => self.step(inner, name),
					_ => Meanings::from([(target, Route::new())]),
				};
				if found.is_empty() {
					found.insert(Target::Unknown, Route::new());
				}
				add(&mut next, &found, &route);
			}
			meanings = next;
		}
		meanings
	}

	fn step(&self, module: usize, name: &str) -> Meanings {
		let only =
			|module: usize| Meanings::from([(Target::Module(module), Route::from([module]))]);
		match name {
			"crate" => only(ROOT),
			"self" => only(module),
			"super" => only(self.outline.modules[module].parent),
			_ => self.look_up(module, name),
		}
	}

	/// In a module, and in all that its globs bring in.
	fn look_up(&self, start: usize, name: &str) -> Meanings {
		let outline = self.outline;
		let mut meanings = Meanings::new();
		let mut visited = HashSet::new();
		// Each with whether its private names can be seen from where the glob stands.
		let mut pending = vec![(start, true, Route::new())];
		while let Some((module, sees_all, route)) = pending.pop() {
			if !visited.insert((module, sees_all)) {
				continue;
			}
			let listed = |table: &HashMap<_, Vec<usize>>, name| table.get(&(module, name)).cloned();
			let is_open = |item: &Item| item.is_public || item.is_macro_call();
			let is_seen =
				|item: Option<usize>| sees_all || item.is_none_or(|it| is_open(&outline.items[it]));
			for index in listed(&self.items, name).into_iter().flatten() {
				let item = &outline.items[index];
				if is_seen(Some(index)) {
					let home = item.inner.unwrap_or(item.module);
					let target = item.inner.map_or(Target::Item(index), Target::Module);
					add(&mut meanings, &Meanings::from([(target, Route::from([home]))]), &route);
				}
			}
			let is_import_seen = |&index: &usize| is_seen(outline.imports[index].item);
			for index in listed(&self.imports, name).into_iter().flatten().filter(is_import_seen) {
				let unknown = Meanings::from([(Target::Unknown, Route::new())]);
				let found = &self.of_imports[index];
				add(&mut meanings, if found.is_empty() { &unknown } else { found }, &route);
			}
			for index in listed(&self.imports, "*").into_iter().flatten().filter(is_import_seen) {
				for (&target, way) in &self.of_imports[index] {
					if let Target::Module(inner) = target {
						let is_inside = outline.ancestors(module).any(|outer| outer == inner);
						pending.push((inner, sees_all && is_inside, &route | way));
					}
				}
			}
		}
		meanings
	}
}

fn add(meanings: &mut Meanings, found: &Meanings, route: &Route) {
	for (&target, way) in found {
		meanings.entry(target).or_default().extend(way.union(route));
	}
}

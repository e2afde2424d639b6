//! Turns a source file into a program, as an online judge does.

use super::cache::{self, Cache};
use super::inline::{Text, Whole};
use super::language::{Language, Site, PYTHON, RUST};
use super::{python, search_path, warnings};
use crate::system::{files, shown, terminal, Input, Output, Program, Result, Scratch};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs, time::Duration};

const TIME_LIMIT: Duration = Duration::from_secs(300);
/// What a compiler says when the machine, and not the source, has failed it.
const MISHAPS: [&str; 4] =
	["No space left on device", "quota exceeded", "File size limit", "Killed signal"];

pub type Built = std::result::Result<Program, BuildError>;

#[derive(Clone)]
pub enum BuildError {
	/// The source is at fault. This is all that the compiler said.
	Refused(String),
	CannotTry(String),
}

impl From<String> for BuildError {
	fn from(error: String) -> BuildError {
		BuildError::CannotTry(error)
	}
}

/// Keeps the first complaint, and the place that rustc gives on the line below it.
impl From<BuildError> for String {
	fn from((BuildError::Refused(text) | BuildError::CannotTry(text)): BuildError) -> String {
		let is_complaint = |line: &&str| line.contains("rror") || line.contains("undefined");
		let complaint = text.lines().find(is_complaint).unwrap_or(&text);
		let place = text.lines().find_map(|line| line.trim().strip_prefix("--> "));
		place.map_or(complaint.into(), |place| format!("{place}: {complaint}"))
	}
}

/// How to get a program: a source to build, or a command that is ready as it is.
#[derive(Clone)]
pub struct Recipe {
	pub program: Program,
	/// What is built in place of the file. The path is then only its name in messages.
	pub text: Option<Text>,
	/// Whether it must do without the user's other files, as at an online judge.
	pub is_alone: bool,
	/// Of Rust, if not the usual one.
	pub edition: Option<String>,
	/// Further sources that are linked with it.
	pub companions: Vec<PathBuf>,
	/// A folder of headers.
	pub include: Option<PathBuf>,
	pub site: Site,
	/// Whether it is the program that is judged, and no helper. Then its warnings are shown.
	pub is_on_trial: bool,
	/// Whether it checks for overflow and the like as it runs.
	pub is_debug: bool,
}

impl Recipe {
	pub fn of(program: Program) -> Recipe {
		Recipe {
			program,
			text: None,
			is_alone: false,
			edition: None,
			companions: Vec::new(),
			include: None,
			site: Site::Usual,
			is_on_trial: false,
			is_debug: false,
		}
	}

	pub fn at(path: &Path) -> Recipe {
		Recipe::of(Program::at(path))
	}

	pub fn pasted(path: &Path, text: impl Into<Text>) -> Recipe {
		Recipe { text: Some(text.into()), is_alone: true, ..Recipe::at(path) }
	}

	pub fn path(&self) -> &Path {
		self.program.path.as_ref()
	}

	/// `None` for a command.
	pub fn language(&self) -> Option<&'static Language> {
		if self.text.is_none() && !self.path().is_file() {
			return None;
		}
		Language::of(self.path())
	}

	/// Those of its text, if it has one.
	pub fn bytes(&self) -> &[u8] {
		self.text.as_ref().map_or(&[], |text| &text.bytes)
	}

	/// Changes with its name, its tool, and the user's files that go into it. Nothing is built.
	pub fn identity(&self) -> u64 {
		let tool = self.language().map(|language| language.tool().to_string());
		let mut texts = vec![Whole::of(self.path()).ok().map(|whole| whole.text.bytes)];
		if self.language() == Some(&PYTHON) {
			texts.extend(python::modules_beside(self.path()).iter().map(|it| files::read(it).ok()));
		}
		cache::hash((self.path().file_name(), tool, texts))
	}

	/// For a program that is not on trial: a compile error is just an error.
	pub fn build_helper(&self) -> Result<Program> {
		self.clone().with_library()?.build().map_err(|error| {
			format!("{} cannot be built: {}", shown(self.path()), String::from(error))
		})
	}

	pub fn build(&self) -> Built {
		match (self.attempt(), self.language()) {
			(Err(BuildError::Refused(said)), Some(language)) => {
				Err(self.source_or_tool_fault(language, said))
			}
			(built, _) => built,
		}
	}

	/// Without asking who is to blame for a failure.
	pub(super) fn attempt(&self) -> Built {
		let Some(language) = self.language() else { return Ok(self.program.clone()) };
		let folder = Scratch::new()?;
		// With a folder in front if need be, so that a compiler cannot take the name for an option.
		let is_like_option = self.program.path.as_encoded_bytes().starts_with(b"-");
		let mut source = Path::new(if is_like_option { "." } else { "" }).join(self.path());
		if let Some(text) = &self.text {
			source = folder.path().join("alone").join(self.path().file_name().unwrap_or_default());
			files::write(&source, &text.bytes)?;
		}
		let built = if *language == PYTHON {
			python::build(self, &source, folder.path())
		} else {
			self.compiled(language, &source, folder.path())
		};
		match built {
			Ok(program) => {
				Ok(Program { folder: Some(folder), ..program.with(&self.program.arguments) })
			}
			Err(BuildError::Refused(said)) => Err(BuildError::Refused(self.in_users_lines(
				&said.replace(&*source.to_string_lossy(), &self.path().to_string_lossy()),
			))),
			error => error,
		}
	}

	/// A message from the compiler or the program, with the user's own files and lines.
	pub fn in_users_lines(&self, message: &str) -> String {
		match &self.text {
			Some(text) => text.in_users_lines(message, &self.path().to_string_lossy()),
			None => message.into(),
		}
	}

	/// The command that builds its text, for timing.
	pub fn compiler(&self, language: &Language) -> Result<Program> {
		let folder = Scratch::new()?;
		let source = folder.path().join("main").with_extension(language.extensions[0]);
		files::write(&source, self.bytes())?;
		let compiler = self.tool(language).with(self.flags(language)).with([&source]);
		let compiler = compiler.with(["-o".into(), source.with_extension("built")]);
		Ok(Program { folder: Some(folder), ..compiler })
	}

	pub(super) fn tool(&self, language: &Language) -> Program {
		if self.is_alone {
			return search_path::alone(language.tool());
		}
		language.tool()
	}

	pub(super) fn flags(&self, language: &Language) -> Vec<OsString> {
		let tool = language.tool();
		let checks = if self.is_debug { language.checks } else { &[] };
		let ours = language.flags_at(self.site).into_iter().chain(checks.iter().copied());
		let mut flags: Vec<OsString> = Vec::new();
		for flag in ours.filter(|flag| !flag.is_beaten_by(&tool)) {
			flags.push(match &self.edition {
				Some(edition) if flag.text.starts_with("--edition") => {
					format!("--edition={edition}").into()
				}
				_ => flag.text.into(),
			});
		}
		if let (Some(folder), true) = (&self.include, *language != RUST) {
			flags.extend(["-I".into(), folder.into()]);
		}
		flags
	}

	fn compiled(&self, language: &Language, source: &Path, folder: &Path) -> Built {
		let tool = self.tool(language);
		let mut flags = self.flags(language);
		let file_name = self.path().file_name().unwrap_or_default();
		let mut name = file_name.to_string_lossy().into_owned();
		if self.text.is_none() {
			name += &format!("-{}", cache::hash(path::absolute(self.path()).ok()));
		}
		if self.is_debug {
			name += "-debug";
		}
		let text = self.text.as_ref().map(|text| &text.bytes);
		let cache = Cache::new(
			&name,
			language,
			(self.path(), text, self.is_alone, &self.companions, &flags),
		);
		let built = folder.join("main").with_extension(env::consts::EXE_EXTENSION);
		if let Some(warnings) = cache.fetch(&built) {
			self.show(&warnings);
			return Ok(Program::at(built));
		}

		let rules = folder.join("rules");
		// A comma would end rustc's path for the rules, and an equals sign would split the mapping.
		if *language != RUST {
			flags.extend(["-MD".into(), "-MF".into(), rules.clone().into()]);
		} else if !rules.to_string_lossy().contains(',') {
			flags.push(format!("--emit=link,dep-info={}", rules.display()).into());
		}
		let real = self.path().display().to_string();
		if *language == RUST && self.text.is_some() && !real.contains('=') {
			flags.push(format!("--remap-path-prefix={}={real}", source.display()).into());
		}
		let said = compile(
			&tool.with([source]).with(&self.companions).with(flags).with(["-o".as_ref(), &*built]),
		)?;
		let warnings =
			warnings::likely_bugs(&said.replace(&*source.to_string_lossy(), &real)).join("\n");
		self.show(&warnings);
		let rules = fs::read_to_string(rules).unwrap_or_default();
		let Some(mut reads) = cache::prerequisites(&rules) else { return Ok(Program::at(built)) };
		reads.retain(|path| !path.starts_with(folder));
		let variables =
			rules.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split_once('='));
		let mut users = reads
			.iter()
			.map(|file| shown(file))
			.chain(variables.map(|(name, _)| format!("${name}")));
		if let (Some(what), true) = (users.next(), *language == RUST && self.is_alone) {
			return Err(BuildError::Refused(format!("error: no judge will have {what}")));
		}
		// The rules cover only the last of several sources, and not what the environment held.
		if self.companions.is_empty() && !rules.contains("# env-dep:") {
			cache.store(&built, &reads, &warnings);
		}
		Ok(Program::at(built))
	}

	fn show(&self, warnings: &str) {
		if !self.is_on_trial {
			return;
		}
		self.in_users_lines(warnings).lines().for_each(terminal::warn);
		if self.language() == Some(&RUST) {
			let text = self.text.clone().or_else(|| Some(Whole::of(self.path()).ok()?.text));
			text.iter()
				.flat_map(warnings::printing_above_macros)
				.for_each(|it| terminal::warn(&it));
		}
	}

	/// The source is at fault only if the same tool can build a trivial one.
	fn source_or_tool_fault(&self, language: &Language, said: String) -> BuildError {
		if *language == PYTHON {
			return BuildError::Refused(said);
		}
		let name = Path::new("trivial").with_extension(language.extensions[0]);
		let text =
			if *language == RUST { "fn main() {}\n" } else { "int main(void) { return 0; }\n" };
		match (Recipe { site: self.site, is_alone: self.is_alone, ..Recipe::pasted(&name, text) })
			.attempt()
		{
			Ok(_) => BuildError::Refused(said),
			Err(error) => {
				format!("the compiler cannot build anything: {}", String::from(error)).into()
			}
		}
	}
}

/// Returns what the compiler said.
pub fn compile(compiler: &Program) -> std::result::Result<String, BuildError> {
	let run = compiler.run(Input::Empty, Output::Discarded, TIME_LIMIT)?;
	let said = String::from_utf8_lossy(&run.stderr).trim_end().to_string();
	let Some(fault) = run.fault() else { return Ok(said) };
	let said = warnings::left_out_of(&said);
	if let Some(line) = said.lines().find(|line| MISHAPS.iter().any(|mishap| line.contains(mishap)))
	{
		return Err(format!("the compiler could not work: {:.300}", line.trim()).into());
	}
	if run.exit_code().is_none() {
		return Err(format!("the compiler {fault}").into());
	}
	Err(BuildError::Refused(if said.is_empty() { format!("the compiler {fault}") } else { said }))
}

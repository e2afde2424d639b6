//! The players: our bot, a local opponent, or any program that speaks the judge's protocol.

use super::bot::{Board, Bot, Heat, KNOWN_FLEETS, STYLES};
use super::partners::{Group, Partner, FIELD, HELD_OUT, PARTNERS, TUNING};
use super::placement::Placement;
use super::rules::{cell_name, View};
use super::shooting::{Habits, Shooter};
use crate::cli::{self, Args};
use crate::process::{self, Input, Output, Program, Scratch};
use crate::rng::Rng;
use crate::{project, rustc, terminal, verdict, Result};
use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

static OUR_BOT: LazyLock<Bot> = LazyLock::new(|| Bot::new(STYLES, KNOWN_FLEETS));
/// What `OUR_BOT` was compiled from.
const OUR_SOURCE: &str = include_str!("../bin/battleship.rs");

const OURS: &str = "ours";
const CROWD: &str = "crowd";
const YOURS: &str = "yours";
/// Far more than any move needs.
const MAX_OUTPUT: usize = 1 << 16;

#[derive(Clone)]
pub enum Player {
	Ours,
	/// Draws its habits and its placement afresh with each fleet.
	Crowd,
	Partner(&'static Partner),
	Program {
		name: String,
		program: Program,
		time_limit: Duration,
	},
}

/// The part of `--help` that the Battleship commands share.
pub fn help() -> String {
	let names: Vec<String> = PARTNERS
		.chunks(5)
		.map(|row| row.iter().map(|each| format!(" {}", each.name)).collect())
		.collect();
	format!(
        "A player is `{OURS}`, the path of an executable, `{YOURS}` for the `-- COMMAND...` (which is the\n\
         first player unless you place it), `{CROWD}` for a new opponent in each pair of games, or\n\
         a sparring partner:\n {}",
        names.join("\n ")
    )
}

/// The players that the command line names, with groups spelled out. There is always one.
pub fn from_args(args: &Args) -> Result<Vec<Player>> {
	let mut words = args.words.clone();
	if args.program.is_some() && !words.iter().any(|word| word == YOURS) {
		words.insert(0, YOURS.into());
	} else if words.is_empty() {
		words.push(OURS.into());
	}
	let mut players = Vec::new();
	for word in &words {
		let name = word.to_string_lossy().into_owned();
		let time_limit = args.time_limit()?;
		if name == YOURS {
			let program = args.program.as_ref().ok_or("`yours` needs a `-- COMMAND...`")?;
			players.push(Player::Program { name, program: anchored(program), time_limit });
		} else if name.contains(path::is_separator) {
			players.push(Player::Program {
				name,
				program: anchored(&Program::at(word.as_ref())),
				time_limit,
			});
		} else if let Some(source) = edited_source().filter(|_| name == OURS) {
			terminal::warn("the bot has changed, so it plays as a program; `make` speeds that up");
			let program = rustc::build("battleship", &source, &Scratch::new()?)??;
			players.push(Player::Program { name, program, time_limit });
		} else {
			players.extend(built_in(&name)?);
		}
	}
	Ok(players)
}

/// The bot's source, if that is no longer what the judge has compiled in.
fn edited_source() -> Option<String> {
	project::read_source("battleship").ok().filter(|source| source != OUR_SOURCE)
}

/// Heat maps come from the compiled-in bot alone.
pub fn check_heat_is_current() -> Result<()> {
	let complaint = "src/bin/battleship.rs has changed; run make to get its heat map";
	edited_source().map_or(Ok(()), |_| Err(complaint.into()))
}

pub fn built_in(name: &str) -> Result<Vec<Player>> {
	let members = |groups: &[Group]| {
		PARTNERS.iter().filter(|each| groups.contains(&each.group)).map(Player::Partner).collect()
	};
	let choices = [(OURS, vec![Player::Ours]), (CROWD, vec![Player::Crowd])]
		.into_iter()
		.chain([FIELD, TUNING, HELD_OUT].map(|(name, groups)| (name, members(groups))))
		.chain(PARTNERS.iter().map(|each| (each.name, vec![Player::Partner(each)])));
	Ok(cli::choose("player", Some(name), choices, |choice| choice.0)?.1)
}

/// A program plays in a folder of its own, so the words that name files here become absolute.
fn anchored(program: &Program) -> Program {
	let anchor = |word: &OsString, may_be_bare: bool| {
		let (path, text) = (Path::new(word), word.to_string_lossy());
		let is_path = (text.contains(path::is_separator) || text == ".") && path.exists();
		match path::absolute(path) {
			Ok(absolute) if is_path || (may_be_bare && path.is_file()) => absolute.into(),
			_ => word.clone(),
		}
	};
	let arguments = program.arguments.iter().map(|word| anchor(word, true)).collect();
	Program { path: anchor(&program.path, false), arguments, ..program.clone() }
}

/// Our bot's view of the chance that each cell holds a ship.
pub fn heat(view: &View) -> Result<Heat> {
	let board = Board::from_marks(&view.0);
	Ok(OUR_BOT.model.posterior(&board).ok_or("no fleet fits this board")?.any_ship())
}

impl Player {
	pub fn name(&self) -> &str {
		match self {
			Player::Ours => OURS,
			Player::Crowd => CROWD,
			Player::Partner(partner) => partner.name,
			Player::Program { name, .. } => name,
		}
	}

	/// Starts a game.
	pub fn sit(&self) -> Result<Seat<'_>> {
		let folder = matches!(self, Player::Program { .. }).then(Scratch::new).transpose()?;
		Ok(Seat {
			player: self,
			folder,
			shooter: None,
			slowest: Duration::ZERO,
			total_time: Duration::ZERO,
		})
	}
}

/// What a player printed, or the fault that forfeits the game.
pub type Reply = std::result::Result<String, String>;

/// A player during one game.
pub struct Seat<'a> {
	player: &'a Player,
	folder: Option<Scratch>,
	/// A local opponent's, once it has placed its fleet.
	shooter: Option<Shooter>,
	pub slowest: Duration,
	pub total_time: Duration,
}

impl Seat<'_> {
	/// Asks for a shot at `view`, or without one for a fleet. Fails if a program cannot be started.
	pub fn ask(&mut self, view: Option<&View>, seed: u64) -> Result<Reply> {
		let input = || view.map_or("INIT".into(), View::to_string);
		let start = Instant::now();
		let (reply, time) = match self.player {
			Player::Ours => {
				let mut output = Vec::new();
				let outcome =
					OUR_BOT.answer(&mut input().as_bytes(), &mut output, &seed.to_string());
				let reply = outcome.map(|_| String::from_utf8_lossy(&output).into_owned());
				(reply.map_err(|stop| format!("{stop:?}")), start.elapsed())
			}
			Player::Crowd | Player::Partner(_) => {
				(Ok(self.local_move(view, &mut Rng::new(seed, 0))), start.elapsed())
			}
			Player::Program { program, time_limit, .. } => {
				let mut command = program.command();
				command.env("BATTLESHIP_SEED", seed.to_string());
				if let Some(folder) = &self.folder {
					command.current_dir(folder.path());
				}
				let run = process::run(
					command,
					Input::Text(&input()),
					Output::UpTo(MAX_OUTPUT),
					*time_limit,
				)?;
				let reply = match run.fault() {
					None => Ok(String::from_utf8_lossy(&run.stdout).into_owned()),
					Some(fault) => {
						Err([vec![format!("it {fault}")], verdict::end_of_stderr(&run, 1)]
							.concat()
							.join("; "))
					}
				};
				(reply, run.time)
			}
		};
		self.slowest = self.slowest.max(time);
		self.total_time += time;
		Ok(reply)
	}

	fn local_move(&mut self, view: Option<&View>, rng: &mut Rng) -> String {
		if let (Some(view), Some(shooter)) = (view, &mut self.shooter) {
			return shooter.shot(view, rng).map(cell_name).unwrap_or_default();
		}
		let (habits, placement) = match self.player {
			Player::Partner(partner) => (partner.habits, partner.placement),
			_ => (Habits::draw(rng), Placement::draw(rng)),
		};
		self.shooter = Some(Shooter::new(habits));
		placement.fleet(rng).to_string()
	}
}

//! A player in a match: one of our levels, or another program.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};

use super::time_used::TimeUsed;
use crate::ai::{Computer, Level, Limit};
use crate::driver::{Bot, BotCommand, Fault, Setting};
use crate::engine::{Game, Line, quoted};
use crate::present::Catalogue;
use crate::table::{Entrant, Kind};

pub struct Contestant {
    /// As it was typed.
    description: String,
    /// As its records show it.
    pub entrant: Entrant,
    pub time_used: TimeUsed,
    chooser: Chooser,
}

enum Chooser {
    Level(Box<Computer>),
    Engine(Engine),
}

struct Engine {
    command: BotCommand,
    stop: Arc<AtomicBool>,
    /// `None` after a fault, until it is next asked for a line.
    running: Option<Bot>,
}

impl Engine {
    fn running(&mut self) -> Result<&mut Bot, Fault> {
        let bot = match self.running.take() {
            Some(bot) => bot,
            None => Bot::start(&self.command, Setting::Match, self.stop.clone())?,
        };
        Ok(self.running.insert(bot))
    }
}

impl Contestant {
    /// Setting `stop` ends any wait for a program.
    pub fn start(
        description: &str,
        seed: u64,
        stop: &Arc<AtomicBool>,
    ) -> anyhow::Result<Contestant> {
        let start_bot = |command: &str| -> anyhow::Result<(Entrant, Chooser)> {
            let command: BotCommand = command.parse()?;
            let entrant = Entrant { kind: Kind::Bot, name: command.name() };
            let mut engine = Engine { command, stop: stop.clone(), running: None };
            engine.running().map_err(|fault| explained(description, &fault))?;
            Ok((entrant, Chooser::Engine(engine)))
        };
        let (entrant, chooser) =
            match (description.parse::<Level>(), description.strip_prefix("bot:")) {
                (Ok(level), _) => (
                    Entrant::of_kind(Kind::Computer(level), 0),
                    Chooser::Level(Box::new(Computer::new(level, seed))),
                ),
                (_, Some(command)) => start_bot(command)?,
                (Err(not_a_level), None) if description.starts_with("level:") => bail!(not_a_level),
                (Err(not_a_level), None) => start_bot(description)
                    .with_context(|| format!("{not_a_level}; nor is it a working engine"))?,
            };
        Ok(Contestant {
            description: description.to_owned(),
            entrant,
            time_used: TimeUsed::default(),
            chooser,
        })
    }

    /// An engine that fails is ended, and is started again when it is next asked.
    pub fn choose(&mut self, game: &Game, movetime: Option<Duration>) -> anyhow::Result<Line> {
        // Starting again is not thinking, so it comes before the clock.
        if let Chooser::Engine(engine) = &mut self.chooser {
            engine.running().map_err(|fault| explained(&self.description, &fault))?;
        }
        let asked = Instant::now();
        let line = match &mut self.chooser {
            Chooser::Level(computer) => {
                computer.choose(game, &limit_of(movetime)).context("the game is over")?
            }
            Chooser::Engine(engine) => {
                let answer = engine.running().and_then(|bot| bot.choose(game, movetime));
                if answer.is_err() {
                    engine.running = None;
                }
                answer.map_err(|fault| explained(&self.description, &fault))?
            }
        };
        self.time_used.add(asked.elapsed(), movetime);
        Ok(line)
    }
}

fn limit_of(movetime: Option<Duration>) -> Limit {
    movetime.map_or_else(Limit::none, |time| Limit::none().time(time))
}

fn explained(description: &str, fault: &Fault) -> anyhow::Error {
    anyhow!(Catalogue::english().bot_fault(&quoted(description), fault))
}

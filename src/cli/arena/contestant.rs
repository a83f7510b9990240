//! A player in a match: one of our levels, or another program.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};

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
    chooser: Chooser,
}

enum Chooser {
    Level(Box<Computer>),
    Bot(Bot),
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
            let bot = Bot::start(&command, Setting::Match, stop.clone());
            let bot = bot.map_err(|fault| explained(description, &fault))?;
            Ok((Entrant { kind: Kind::Bot, name: command.name() }, Chooser::Bot(bot)))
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
        Ok(Contestant { description: description.to_owned(), entrant, chooser })
    }

    pub fn choose(&mut self, game: &Game, movetime: Option<Duration>) -> anyhow::Result<Line> {
        match &mut self.chooser {
            Chooser::Level(computer) => {
                let limit = movetime.map_or_else(Limit::none, |time| Limit::none().time(time));
                computer.choose(game, &limit).context("the game is over")
            }
            Chooser::Bot(bot) => {
                bot.choose(game, movetime).map_err(|fault| explained(&self.description, &fault))
            }
        }
    }
}

fn explained(description: &str, fault: &Fault) -> anyhow::Error {
    anyhow!(Catalogue::english().bot_fault(&quoted(description), fault))
}

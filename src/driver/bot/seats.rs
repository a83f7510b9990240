//! The bots that are running for a table's seats.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::command::BotCommand;
use super::process::Fault;
use super::worker::{BotFailure, BotWorker};
use crate::engine::Line;
use crate::table::{Ink, Kind, Phase, Player, Revision, State};

type Report = dyn Fn(Result<(Revision, Line), BotFailure>) + Send + Sync;

pub struct BotSeats {
    /// `None` for a seat whose want of a command has been reported.
    workers: BTreeMap<Ink, Option<BotWorker>>,
    report: Arc<Report>,
}

impl BotSeats {
    pub fn new(
        report: impl Fn(Result<(Revision, Line), BotFailure>) + Send + Sync + 'static,
    ) -> BotSeats {
        BotSeats { workers: BTreeMap::new(), report: Arc::new(report) }
    }

    /// Runs a command for a bot's seat, in place of any earlier one.
    pub fn start(&mut self, state: &State, ink: Ink, command: BotCommand) {
        let Some(player) = state.player_with(ink).filter(|player| player.kind == Kind::Bot) else {
            return;
        };
        let (report, player, typed) = (self.report.clone(), player.clone(), command.clone());
        let worker = BotWorker::spawn(command, move |answer| {
            report(answer.map_err(|fault| failure(&player, Some(typed.clone()), fault)));
        });
        self.workers.insert(ink, Some(worker));
    }

    /// Ends the bots whose seats have gone, and reports a seat that has none.
    pub fn follow(&mut self, state: &State) {
        let is_a_bot = |player: &Player| player.kind == Kind::Bot;
        self.workers.retain(|&ink, _| state.player_with(ink).is_some_and(is_a_bot));
        for player in state.record.players().iter().filter(|player| is_a_bot(player)) {
            if state.phase != Phase::Over && !self.workers.contains_key(&player.ink) {
                self.workers.insert(player.ink, None);
                (self.report)(Err(failure(player, None, Fault::NoCommand)));
            }
        }
    }

    pub fn think(&self, ink: Ink, state: &State) {
        if let Some(Some(bot)) = self.workers.get(&ink) {
            bot.think(state.record.game(), state.revision);
        }
    }
}

fn failure(player: &Player, command: Option<BotCommand>, fault: Fault) -> BotFailure {
    BotFailure { ink: player.ink, name: player.name.clone(), command, fault }
}

//! The computer's turn: having its line chosen, and holding that back to a pace people can follow.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bot::{BotCommand, BotFailure, BotWorker, Fault};
use super::computer_worker::{ComputerThreads, ComputerWorker};
use super::inbox::Message;
use crate::engine::Line;
use crate::net::Host;
use crate::table::{Chooser, Ink, Kind, Phase, Player, Request, Revision, State, Who};

pub struct ComputerTurn {
    worker: ComputerWorker,
    /// `None` for a seat whose want of a command has been reported.
    bots: BTreeMap<Ink, Option<BotWorker>>,
    notify: Arc<dyn Fn(Message) + Send + Sync>,
    pub pace: Duration,
    pending: Option<PendingLine>,
}

struct PendingLine {
    answers: Revision,
    asked_at: Instant,
    /// `None` while the worker is choosing.
    line: Option<Line>,
    is_hurried: bool,
}

impl ComputerTurn {
    pub fn new(
        pace: Duration,
        threads: ComputerThreads,
        notify: impl Fn(Message) + Send + Sync + 'static,
    ) -> ComputerTurn {
        let notify = Arc::new(notify);
        let replies = notify.clone();
        let reply = move |revision, line| replies(Message::ComputerChose(revision, line));
        ComputerTurn {
            worker: ComputerWorker::new(threads, reply),
            bots: BTreeMap::new(),
            notify,
            pace,
            pending: None,
        }
    }

    /// Runs a command for a bot's seat, in place of any earlier one. It plays from the next `follow`.
    pub fn start_bot(&mut self, state: &State, ink: Ink, command: BotCommand) {
        let Some(player) = state.player_with(ink).filter(|player| player.kind == Kind::Bot) else {
            return;
        };
        let (notify, player, typed) = (self.notify.clone(), player.clone(), command.clone());
        let worker = BotWorker::spawn(command, move |answer| {
            notify(match answer {
                Ok((revision, line)) => Message::ComputerChose(revision, line),
                Err(fault) => failure(&player, Some(typed.clone()), fault),
            });
        });
        self.bots.insert(ink, Some(worker));
        self.pending.take_if(|_| state.computer_to_draw() == Some(Chooser::Bot(ink)));
    }

    fn follow_bot_seats(&mut self, state: &State) {
        self.bots.retain(|&ink, _| {
            state.player_with(ink).is_some_and(|player| player.kind == Kind::Bot)
        });
        for player in state.record.players() {
            if player.kind == Kind::Bot
                && state.phase != Phase::Over
                && !self.bots.contains_key(&player.ink)
            {
                self.bots.insert(player.ink, None);
                (self.notify)(failure(player, None, Fault::NoCommand));
            }
        }
    }

    /// Starts the worker if the computer is to draw, and stops it if not.
    pub fn follow(&mut self, state: &State) {
        self.follow_bot_seats(state);
        let Some(chooser) = state.computer_to_draw() else {
            self.worker.stop();
            self.pending = None;
            return;
        };
        if self.pending.as_ref().is_none_or(|pending| pending.answers != state.revision) {
            let is_hurried = self.pending.as_ref().is_some_and(|pending| pending.is_hurried);
            self.pending = Some(PendingLine {
                answers: state.revision,
                asked_at: Instant::now(),
                line: None,
                is_hurried,
            });
            match chooser {
                Chooser::Level(level) => self.worker.think(&state.record, state.revision, level),
                Chooser::Bot(ink) => {
                    if let Some(Some(bot)) = self.bots.get(&ink) {
                        bot.think(state.record.game(), state.revision);
                    }
                }
            }
        }
    }

    pub fn accept(&mut self, answers: Revision, line: Line) {
        if let Some(pending) = self.pending.as_mut().filter(|pending| pending.answers == answers) {
            pending.line = Some(line);
        }
    }

    /// Drops the pauses until a person is to draw.
    pub fn hurry(&mut self) {
        if let Some(pending) = &mut self.pending {
            pending.is_hurried = true;
        }
    }

    /// When the line that has been chosen is to be drawn.
    pub fn due_at(&self) -> Option<Instant> {
        let pending = self.pending.as_ref().filter(|pending| pending.line.is_some())?;
        Some(if pending.is_hurried { pending.asked_at } else { pending.asked_at + self.pace })
    }

    pub fn draw_if_due(&mut self, now: Instant, host: &mut Host) {
        if self.due_at().is_some_and(|due| due <= now)
            && let Some(pending) = &mut self.pending
            && let Some(line) = pending.line.take()
        {
            // Refused only if the page has changed since, and then nobody is waiting for it.
            let _ = host.request(now, Who::Computer, pending.answers, Request::Draw(line));
        }
    }
}

fn failure(player: &Player, command: Option<BotCommand>, fault: Fault) -> Message {
    Message::BotFailed(BotFailure { ink: player.ink, name: player.name.clone(), command, fault })
}

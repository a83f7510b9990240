//! A game whose table is in this process.

use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use super::thinker::Thinker;
use super::{Launch, Message, Parting, Update};
use crate::engine::Line;
use crate::store::Saver;
use crate::table::{Input, Kind, Refusal, Request, Revision, Table, View, Who};

pub struct LocalGame {
    table: Table,
    saver: Saver,
    thinker: Thinker,
    notify: Box<dyn Fn(Update) + Send>,
    pace: Duration,
    hurried: bool,
    changed_at: Instant,
    /// The computer's line, chosen and waiting for its moment.
    thought: Option<(Revision, Line)>,
    save_failed: bool,
}

impl LocalGame {
    pub(super) fn new(
        Launch { record, saver }: Launch,
        pace: Duration,
        inbox: Sender<Message>,
        notify: Box<dyn Fn(Update) + Send>,
    ) -> LocalGame {
        let thinker = Thinker::spawn(move |revision, line| {
            drop(inbox.send(Message::Thought(revision, line)))
        });
        LocalGame {
            table: Table::new(record),
            saver,
            thinker,
            notify,
            pace,
            hurried: false,
            changed_at: Instant::now(),
            thought: None,
            save_failed: false,
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) -> Parting {
        self.page_changed();
        loop {
            let message = match self.thought {
                Some(_) => messages.recv_timeout(self.pause_left()).ok(),
                None => messages.recv().ok(),
            };
            match message {
                Some(Message::Request(answers, request)) => {
                    let answer = self.submit(Input { from: Who::Keyboard, answers, request });
                    (self.notify)(Update::Answer(answer));
                }
                Some(Message::Thought(revision, line)) => self.thought = Some((revision, line)),
                Some(Message::Pace(pace)) => self.pace = pace,
                Some(Message::Hurry) => self.hurried = self.view().is_computers_turn(),
                Some(Message::Close { keep_if_blank }) => {
                    let record = self.table.state().record.clone();
                    return Parting { saved_at: self.saver.close(&record, keep_if_blank), record };
                }
                None => {
                    if let Some((answers, line)) = self.thought.take() {
                        // Refused only if the page has changed since, and then nobody is waiting.
                        let _ = self.submit(Input {
                            from: Who::Computer,
                            answers,
                            request: Request::Draw(line),
                        });
                    }
                }
            }
        }
    }

    fn pause_left(&self) -> Duration {
        if self.hurried {
            Duration::ZERO
        } else {
            self.pace.saturating_sub(self.changed_at.elapsed())
        }
    }

    fn view(&self) -> View {
        View { state: self.table.state().clone(), viewer: Who::Keyboard }
    }

    fn submit(&mut self, input: Input) -> Result<(), Refusal> {
        self.table.handle(input)?;
        self.page_changed();
        Ok(())
    }

    /// Saves, then announces, then sets the computer thinking if it is to draw.
    fn page_changed(&mut self) {
        let view = self.view();
        let saved = self.saver.save(view.record());
        if std::mem::replace(&mut self.save_failed, saved.is_err()) != saved.is_err() {
            let warning = saved
                .err()
                .map(|error| format!("Not saved: {} ({})", error.problem, error.path.display()));
            (self.notify)(Update::Warning(warning));
        }
        (self.notify)(Update::View(Box::new(view.clone())));

        self.changed_at = Instant::now();
        self.hurried &= view.is_computers_turn();
        let record = view.record();
        match record.game().turn().map(|seat| record.player(seat).kind) {
            Some(Kind::Computer(level)) => self.thinker.think(record, view.state.revision, level),
            _ => self.thinker.stop(),
        }
    }
}

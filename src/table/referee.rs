//! Decides each request.

use super::{Event, Input, Origin, Record, Refusal, Request, State, Who};
use crate::ai::normal_line;
use crate::engine::Line;

#[derive(Debug)]
pub struct Table {
    state: State,
}

impl Table {
    pub fn new(record: Record) -> Table {
        Table { state: State::new(record) }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Carries out a request and says what happened, or refuses it and changes nothing.
    pub fn handle(&mut self, input: Input) -> Result<Vec<Event>, Refusal> {
        let Input { from, answers, request } = input;
        // Undo and finish mean the same even if the computer has drawn in the meantime.
        if answers != self.state.revision && !matches!(request, Request::Undo | Request::Finish) {
            return Err(Refusal::Stale);
        }
        let record = &self.state.record;
        let events = match request {
            Request::Draw(line) => vec![self.draw(from, line)?],
            Request::Undo => {
                vec![Event::Undone(
                    self.state.before_last_line_of(from).ok_or(Refusal::NothingToUndo)?,
                )]
            }
            Request::Redo => self.redo(from)?,
            Request::Finish => self.finish()?,
            Request::Rematch(..) if !record.is_over() => return Err(Refusal::NotOver),
            Request::Rematch(id, started) => {
                vec![Event::Began(Box::new(record.rematch(id, started)))]
            }
        };
        for event in &events {
            self.state.apply(event)?;
        }
        Ok(events)
    }

    fn draw(&self, from: Who, line: Line) -> Result<Event, Refusal> {
        let seat = self.state.record.game().turn().ok_or(Refusal::Over)?;
        if self.state.holder(seat) != from {
            return Err(Refusal::OutOfTurn(self.state.record.player(seat).name.clone()));
        }
        Ok(Event::Drawn(line, Origin::Player))
    }

    /// The next line taken back, and what followed it up to the asker's next choice.
    fn redo(&self, from: Who) -> Result<Vec<Event>, Refusal> {
        let mut game = self.state.record.game().clone();
        let mut events = Vec::new();
        for (line, origin) in self.state.undone() {
            game.draw(line)?;
            let own = game
                .moves()
                .last()
                .is_some_and(|&played| self.state.is_own_line(from, played, origin));
            if own && !events.is_empty() {
                break;
            }
            events.push(Event::Drawn(line, origin));
        }
        if events.is_empty() { Err(Refusal::NothingToRedo) } else { Ok(events) }
    }

    fn finish(&self) -> Result<Vec<Event>, Refusal> {
        let mut record = self.state.record.clone();
        record.game().turn().ok_or(Refusal::Over)?;
        record.game().certain_winner().ok_or(Refusal::Undecided)?;
        let mut events = Vec::new();
        while let Some(line) = normal_line(record.game().position(), &mut record.random()) {
            record.draw(line, Origin::Finish)?;
            events.push(Event::Drawn(line, Origin::Finish));
        }
        Ok(events)
    }
}

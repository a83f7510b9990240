//! Taking a line back at a network table, which needs the consent of the other people playing.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::player::Ink;
use super::refusal::Refusal;
use super::request::Who;
use super::state::{PendingTakeBack, Presence, State};
use crate::engine::{Line, Seat};

/// How long the others have to answer. The timer and the computer wait that long.
pub const ANSWER_TIME: Duration = Duration::from_secs(15);
/// After this many refusals in a game, a player cannot ask again.
const MOST_DECLINED: usize = 3;
/// A request that gets no answer is no refusal, but each stops the timer, so one line has only so many.
const MOST_TRIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WhyLineStands {
    /// Someone said no, or drew a line.
    Declined,
    Unanswered,
    /// Something else came first, such as a pause or a change of seats.
    Overtaken,
}

/// The line that someone would take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnLine {
    pub seat: Seat,
    pub line: Line,
    pub lines_before: usize,
}

impl State {
    pub(super) fn last_line_of(&self, who: Who) -> Option<OwnLine> {
        let lines_before = self.before_last_line_of(who)?;
        let played = self.record.game().moves()[lines_before];
        Some(OwnLine { seat: played.seat, line: played.line, lines_before })
    }

    /// The line that the pending request is about.
    pub fn line_in_question(&self) -> Option<OwnLine> {
        self.last_line_of(self.holder(self.seat_of(self.take_backs.pending.as_ref()?.asker)?))
    }

    /// The request that `who` would make, or why they cannot.
    pub(super) fn take_back_for(&self, who: Who) -> Result<PendingTakeBack, Refusal> {
        if self.take_backs.pending.is_some() {
            return Err(Refusal::TakeBackPending);
        }
        let own = self.last_line_of(who).ok_or(Refusal::NothingToUndo)?;
        let asker = self.record.player(own.seat).ink;
        let declined = &self.take_backs.declined;
        if declined.iter().filter(|&&(ink, _)| ink == asker).count() >= MOST_DECLINED {
            return Err(Refusal::DeclinedTooOften);
        }
        if declined.contains(&(asker, own.lines_before)) {
            return Err(Refusal::LineStands);
        }
        let undecided = self.take_backs.undecided.iter();
        if undecided.filter(|&&tried| tried == (asker, own.lines_before)).count() >= MOST_TRIES {
            return Err(Refusal::AskedTooOften);
        }
        let mut awaited = Vec::new();
        for seat in self.record.game().seats() {
            let other = self.holder(seat);
            if matches!(other, Who::Guest(ink) if self.presence(ink) != Presence::Here) {
                return Err(Refusal::CannotAnswer(self.record.player(seat).name.clone()));
            }
            if other != who && other != Who::Computer && !awaited.contains(&other) {
                awaited.push(other);
            }
        }
        Ok(PendingTakeBack { asker, awaited })
    }

    /// The asker, if a request is waiting for the answer of `who`.
    pub fn take_back_awaiting(&self, who: Who) -> Option<Ink> {
        let pending = self.take_backs.pending.as_ref()?;
        pending.awaited.contains(&who).then_some(pending.asker)
    }

    pub fn take_back_asked_event(&self) -> Option<Event> {
        let own = self.line_in_question()?;
        Some(Event::TakeBackAsked {
            name: self.record.player(own.seat).name.clone(),
            line: own.line,
            lines: self.record.len() - own.lines_before,
        })
    }

    /// Ends the pending request, and counts it against its asker.
    pub(super) fn let_line_stand(&mut self, why: WhyLineStands) -> Option<Event> {
        // There is none if the computer has just taken the asker's seat over.
        let own = self.line_in_question();
        let take_backs = &mut self.take_backs;
        let asker = take_backs.pending.take()?.asker;
        take_backs.last_failure = Some(why);
        match own.map(|own| (asker, own.lines_before)) {
            Some(request) if why == WhyLineStands::Declined => take_backs.declined.push(request),
            Some(request) => {
                take_backs.undecided.retain(|&earlier| earlier.0 != asker || earlier == request);
                take_backs.undecided.push(request);
            }
            None => {}
        }
        Some(Event::LineStands { name: self.player_with(asker)?.name.clone(), why })
    }

    /// Ends the pending request because a line is being drawn. That is a no, unless it is the asker's.
    pub(super) fn draw_over_take_back(&mut self) -> Option<Event> {
        let asker = self.holder(self.line_in_question()?.seat);
        let is_own = self.who_is_to_draw() == Some(asker);
        self.let_line_stand(if is_own { WhyLineStands::Overtaken } else { WhyLineStands::Declined })
    }

    /// Ends the pending request through nobody's choice.
    pub(super) fn drop_take_back(&mut self) -> Option<Event> {
        self.let_line_stand(WhyLineStands::Overtaken)
    }
}

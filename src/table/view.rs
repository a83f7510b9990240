//! The table as one viewer sees it, and what that viewer may do.

use super::{Kind, Origin, Record, State, Who};
use crate::engine::{Move, Seat};

impl State {
    /// Who draws for a seat.
    pub fn holder(&self, seat: Seat) -> Who {
        match self.record.player(seat).kind {
            Kind::Person => Who::Keyboard,
            Kind::Computer(_) => Who::Computer,
        }
    }

    pub(super) fn is_own_line(&self, who: Who, played: Move, origin: Origin) -> bool {
        origin == Origin::Player && self.holder(played.seat) == who
    }

    /// How many lines come before the last one that `who` chose.
    pub(super) fn before_last_line_of(&self, who: Who) -> Option<usize> {
        self.record.moves().rposition(|(played, origin)| self.is_own_line(who, played, origin))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub state: State,
    pub viewer: Who,
}

impl View {
    pub fn record(&self) -> &Record {
        &self.state.record
    }

    /// The seat that this viewer is to draw for now.
    pub fn own_turn(&self) -> Option<Seat> {
        self.record().game().turn().filter(|&seat| self.state.holder(seat) == self.viewer)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.record().game().turn().is_some_and(|seat| self.state.holder(seat) == Who::Computer)
    }

    /// The viewer's seat, if they have just one and can therefore be called "you".
    pub fn only_seat(&self) -> Option<Seat> {
        let mut own =
            self.record().game().seats().filter(|&seat| self.state.holder(seat) == self.viewer);
        own.next().filter(|_| own.next().is_none())
    }

    pub fn may_undo(&self) -> bool {
        self.state.before_last_line_of(self.viewer).is_some()
    }

    pub fn may_redo(&self) -> bool {
        self.state.undone().next().is_some()
    }

    pub fn may_finish(&self) -> bool {
        !self.record().is_over() && self.record().game().certain_winner().is_some()
    }

    /// The lines drawn since the viewer's last turn ended, and always the very last one.
    pub fn recent_moves(&self) -> &[Move] {
        let moves = self.record().game().moves();
        let Some(seat) = self.record().game().turn().map(|turn| self.only_seat().unwrap_or(turn))
        else {
            return &moves[moves.len().saturating_sub(1)..];
        };
        let turn_ended = |(played, origin): (Move, Origin)| {
            origin == Origin::Quick || (played.seat == seat && played.claimed.is_empty())
        };
        let since = self.record().moves().rposition(turn_ended).map_or(0, |index| index + 1);
        let at_least = usize::from(self.record().is_begun());
        &moves[since.min(moves.len() - at_least)..]
    }
}

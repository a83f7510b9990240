//! The table as one viewer sees it, and what that viewer may do.

use super::{Origin, Record, State, Who};
use crate::engine::{Move, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub state: State,
    pub viewer: Who,
    /// A guest whose link is down sees the table as it last was.
    pub is_offline: bool,
}

impl View {
    pub fn new(state: State, viewer: Who) -> View {
        View { state, viewer, is_offline: false }
    }

    pub fn is_host(&self) -> bool {
        self.viewer == Who::Keyboard && self.state.room.is_some()
    }

    /// Whether the viewer has chosen a line in this game.
    pub fn has_drawn(&self) -> bool {
        self.state.before_last_line_of(self.viewer).is_some()
    }

    pub fn record(&self) -> &Record {
        &self.state.record
    }

    /// The seat that this viewer is to draw for now.
    pub fn own_turn(&self) -> Option<Seat> {
        self.state
            .seat_to_draw()
            .filter(|&seat| self.state.holder(seat) == self.viewer && !self.is_offline)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.state.computer_to_draw().is_some()
    }

    /// The viewer's seat, if they have just one and can therefore be called "you".
    pub fn only_seat(&self) -> Option<Seat> {
        let mut own =
            self.record().game().seats().filter(|&seat| self.state.holder(seat) == self.viewer);
        own.next().filter(|_| own.next().is_none())
    }

    pub fn may_undo(&self) -> bool {
        self.state.room.is_none() && self.has_drawn()
    }

    /// The coach is off at a network table while its game runs.
    pub fn may_be_coached(&self) -> bool {
        self.state.room.is_none() || self.record().is_over()
    }

    pub fn may_redo(&self) -> bool {
        self.state.undone().next().is_some()
    }

    pub fn may_finish(&self) -> bool {
        !self.record().is_over()
            && self.record().game().certain_winner().is_some()
            && self.state.may_cut_short(self.viewer)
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

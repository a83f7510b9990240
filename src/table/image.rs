//! All of a table that outlives its process. It is what is stored, and a guest is sent its state.

use serde::{Deserialize, Serialize};

use super::player::{Ink, Kind};
use super::record::Record;
use super::request::{Revision, Who};
use super::state::{Phase, Presence, State, TakeBacks, Venue};
use super::text::Code;

/// Stays the same when a host restarts.
pub type TableId = u64;
/// The secret that holds a seat. The guest makes it up and stores it before asking.
pub type Token = u128;

const MOST_KEPT_OUT: usize = 32;

/// What a guest needs in order to be let in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    pub table: TableId,
    pub code: Option<Code>,
    /// By ink. A phone that is a table's keyboard has the first.
    pub tokens: [Option<Token>; 4],
    /// By ink, the browser that a person last took the seat to, by a number that it made up.
    #[serde(default)]
    pub holders: [Option<u128>; 4],
    /// The tokens of guests who were removed, the latest last.
    #[serde(default, rename = "kept-out")]
    pub kept_out: Vec<Token>,
}

impl Credentials {
    /// Bars a token from the seats, and forgets the oldest if there are too many.
    pub fn keep_out(&mut self, token: Token) {
        if self.kept_out.len() >= MOST_KEPT_OUT {
            self.kept_out.remove(0);
        }
        self.kept_out.push(token);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableImage {
    pub state: State,
    pub credentials: Credentials,
}

impl TableImage {
    /// Without what lasts only while people are connected.
    pub fn of(state: &State, credentials: &Credentials) -> TableImage {
        let state = State {
            absence: None,
            charge_passes_in: None,
            is_being_changed: false,
            is_unsaved: false,
            deadline: None,
            presence: state.presence.map(|presence| match presence {
                Presence::Covered => Presence::Covered,
                _ => Presence::Away,
            }),
            spectators: 0,
            take_backs: TakeBacks::default(),
            undone: Vec::new(),
            ..state.clone()
        };
        TableImage { state, credentials: credentials.clone() }
    }

    /// Whose place a token holds.
    pub fn holder_of(&self, token: Token) -> Option<Who> {
        let ink =
            Ink::ALL.into_iter().find(|ink| self.credentials.tokens[ink.index()] == Some(token))?;
        Some(match self.state.rules.venue {
            Venue::OneKeyboard => Who::Keyboard,
            Venue::Network => Who::Guest(ink),
        })
    }

    /// Ready to run again, at a revision above any that a guest can have seen.
    pub fn reopened(mut self) -> TableImage {
        let restarts = self.state.revision.restarts().saturating_add(1);
        self.state.revision = Revision::after_restarts(restarts);
        self
    }

    /// For keeping beside a record's own file. Unless it has a clock, it then does not change with each line.
    pub fn without_lines(mut self) -> TableImage {
        let state = &mut self.state;
        state.record = state.record.rewound(0).without_resignations();
        state.revision = Revision::after_restarts(state.revision.restarts());
        if state.phase == Phase::Over {
            state.phase = Phase::Playing;
        }
        self
    }

    /// With the record from that file, whose seats may be out of date: a kill can come between
    /// writing the image and writing the record.
    pub fn with_record(self, mut record: Record) -> TableImage {
        let TableImage { mut state, mut credentials } = self;
        let noted_tokens = std::mem::take(&mut credentials.tokens);
        let noted_holders = std::mem::take(&mut credentials.holders);
        for player in record.players_mut().iter_mut().filter(|player| player.kind == Kind::Guest) {
            let noted = state.record.players().iter().find(|noted| noted.name == player.name);
            match noted.map(|noted| noted.ink.index()).filter(|&was| noted_tokens[was].is_some()) {
                Some(was) => {
                    credentials.tokens[player.ink.index()] = noted_tokens[was];
                    credentials.holders[player.ink.index()] = noted_holders[was];
                }
                None => player.kind = Kind::Open,
            }
        }

        let is_unplayed = !record.is_begun() && record.resignations().is_empty();
        let was_seating = state.phase == Phase::Lobby || record.players() != state.record.players();
        state.phase = match Phase::of_game(&record) {
            Phase::Playing if is_unplayed && was_seating => Phase::Lobby,
            Phase::Playing if state.phase == Phase::Paused => Phase::Paused,
            phase => phase,
        };
        if !record.is_over() {
            state.rematch_askers.clear();
        }
        state.record = record;
        TableImage { state, credentials }
    }
}

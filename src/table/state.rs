//! What everyone at a table knows.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::absence::Absence;
use super::clock::TimeSpent;
use super::encoding::Impossible;
use super::event::Event;
use super::player::{Ink, Kind, Player};
use super::record::{Origin, Record, Ruling};
use super::request::{Revision, Who};
use super::take_back::WhyLineStands;
use super::tally::Tally;
use super::time_control::TimeControl;
use crate::ai::Level;
use crate::engine::{Line, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Lobby,
    Playing,
    Paused,
    Over,
}

impl Phase {
    /// For a game that has begun and is not paused.
    pub fn of_game(record: &Record) -> Phase {
        if record.is_over() { Phase::Over } else { Phase::Playing }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Venue {
    #[default]
    OneKeyboard,
    Network,
}

/// What was chosen when the table was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Rules {
    pub venue: Venue,
    pub time: TimeControl,
    /// The game starts by itself when no seat is open.
    pub starts_when_full: bool,
    pub forbids_take_backs: bool,
    pub forbids_chat: bool,
    /// A room has brought its two players together, and neither is in charge.
    pub is_paired: bool,
}

/// Who is in a guest's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Here,
    #[default]
    Away,
    /// They said goodbye, and their seat is kept in case they change their mind.
    Left,
    /// The computer, until the guest is back.
    Covered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    Level(Level),
    Bot(Ink),
}

/// Requests to take a line back in this game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBacks {
    pub pending: Option<PendingTakeBack>,
    /// For each request that was declined: whose it was, and the number of the line from 0.
    pub declined: Vec<(Ink, usize)>,
    /// The same for those that ended with no answer, but only about each asker's latest line.
    #[serde(default)]
    pub undecided: Vec<(Ink, usize)>,
    /// What became of the latest request to fail.
    #[serde(default, rename = "last-failure")]
    pub last_failure: Option<WhyLineStands>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingTakeBack {
    pub asker: Ink,
    /// Those who have yet to answer. Never empty.
    pub awaited: Vec<Who>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "kebab-case")]
pub struct State {
    pub record: Record,
    pub revision: Revision,
    pub phase: Phase,
    pub rules: Rules,
    /// Who starts and pauses the game and arranges the seats, wherever they sit.
    pub in_charge: Who,
    /// The guest whose role that is by right, though another has it while they are away.
    #[serde(default)]
    pub rightly_in_charge: Option<Ink>,
    /// In how many seconds the role passes on, while it waits for someone who is away.
    #[serde(default)]
    pub charge_passes_in: Option<u8>,
    /// Whoever is in charge is choosing the next game, so none begins by itself.
    #[serde(default)]
    pub is_being_changed: bool,
    pub earlier_games: Tally,
    pub time_spent: TimeSpent,
    pub absence: Option<Absence>,
    /// The table's room cannot write to its disk just now.
    pub is_unsaved: bool,
    /// When the time for the current line ends, by this machine's clock.
    #[serde(skip)]
    pub deadline: Option<Instant>,
    /// By ink.
    pub presence: [Presence; 4],
    /// In the order in which they asked.
    #[serde(default)]
    pub rematch_askers: Vec<Who>,
    pub spectators: u8,
    pub take_backs: TakeBacks,
    /// Lines that were undone, the next to redo last.
    #[serde(skip)]
    pub(super) undone: Vec<(Line, Origin)>,
}

impl State {
    /// A game at one keyboard.
    pub fn new(record: Record) -> State {
        State {
            phase: Phase::of_game(&record),
            record,
            revision: Revision::default(),
            rules: Rules::default(),
            in_charge: Who::Keyboard,
            rightly_in_charge: None,
            charge_passes_in: None,
            is_being_changed: false,
            earlier_games: Tally::default(),
            time_spent: TimeSpent::default(),
            absence: None,
            is_unsaved: false,
            deadline: None,
            presence: Default::default(),
            rematch_askers: Vec::new(),
            spectators: 0,
            take_backs: TakeBacks::default(),
            undone: Vec::new(),
        }
    }

    pub fn at_network_table(record: Record, phase: Phase, rules: Rules) -> State {
        State { phase, rules: Rules { venue: Venue::Network, ..rules }, ..State::new(record) }
    }

    pub(super) fn validate(&self) -> Result<(), Impossible> {
        if (self.phase == Phase::Over) != self.record.is_over() {
            return Err(Impossible::Phase);
        }
        if !matches!(self.in_charge, Who::Keyboard | Who::Guest(_)) {
            return Err(Impossible::InCharge);
        }
        if self.take_backs.pending.is_some() && self.line_in_question().is_none() {
            return Err(Impossible::TakeBack);
        }
        Ok(())
    }

    /// As someone at another machine is sent it.
    pub fn for_guests(&self) -> State {
        let mut state = State { deadline: None, undone: Vec::new(), ..self.clone() };
        // A game at one phone in a room can be watched from a terminal.
        state.rules.venue = Venue::Network;
        // The tally has no limit, and a message has.
        state.earlier_games.keep_players_of(&self.record);
        state
    }

    /// The results so far, this game's included once it is over.
    pub fn tally(&self) -> Tally {
        self.earlier_games.clone().with(&self.record)
    }

    /// The events of the game so far, for someone who has seen none of them.
    pub fn history(&self) -> Vec<Event> {
        if self.phase == Phase::Lobby {
            return Vec::new();
        }
        let mut events = [vec![Event::GameBegan], Event::lines_after(&self.record, 0)].concat();
        // A ruling can end a game before its first line.
        if self.record.is_over() && events.last() != Some(&Event::GameEnded) {
            events.push(Event::GameEnded);
        }
        events
    }

    pub fn rule(&mut self, ruling: Ruling) {
        self.record.rule(ruling);
        self.phase = Phase::of_game(&self.record);
    }

    pub fn player_with(&self, ink: Ink) -> Option<&Player> {
        self.seat_of(ink).map(|seat| self.record.player(seat))
    }

    pub fn presence(&self, ink: Ink) -> Presence {
        self.presence[ink.index()]
    }

    pub fn open_seats(&self) -> impl Iterator<Item = Ink> + '_ {
        let open = self.record.players().iter().filter(|player| player.kind == Kind::Open);
        open.map(|player| player.ink)
    }

    /// The seat that is to draw, unless play is waiting or over.
    pub fn seat_to_draw(&self) -> Option<Seat> {
        self.record.game().turn().filter(|_| self.phase == Phase::Playing)
    }

    pub fn who_is_to_draw(&self) -> Option<Who> {
        self.seat_to_draw().map(|seat| self.holder(seat))
    }

    /// What is to choose the next line, unless that is a person.
    pub fn computer_to_draw(&self) -> Option<Chooser> {
        // Any line declines a pending take-back, so the computer waits for the people to answer.
        let seat = self.seat_to_draw().filter(|_| self.take_backs.pending.is_none())?;
        let player = self.record.player(seat);
        match player.kind {
            Kind::Computer(level) | Kind::Matched(level) => Some(Chooser::Level(level)),
            Kind::Bot => Some(Chooser::Bot(player.ink)),
            _ => (self.holder(seat) == Who::Computer).then_some(Chooser::Level(Level::Normal)),
        }
    }

    /// Who draws for a seat.
    pub fn holder(&self, seat: Seat) -> Who {
        if self.record.has_resigned(seat) { Who::Computer } else { self.occupant(seat) }
    }

    pub fn seat_of(&self, ink: Ink) -> Option<Seat> {
        self.record.game().seats().find(|&seat| self.record.player(seat).ink == ink)
    }

    /// Who sits in a seat, even if they have resigned.
    pub fn occupant(&self, seat: Seat) -> Who {
        let player = self.record.player(seat);
        match player.kind {
            Kind::Person => Who::Keyboard,
            Kind::Guest | Kind::Open if self.presence(player.ink) != Presence::Covered => {
                Who::Guest(player.ink)
            }
            _ => Who::Computer,
        }
    }

    /// How many lines come before the last one that `who` chose.
    pub(super) fn before_last_line_of(&self, who: Who) -> Option<usize> {
        self.record.moves().rposition(|(played, origin)| {
            origin == Origin::Player && self.holder(played.seat) == who
        })
    }
}

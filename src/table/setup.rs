//! The choices that a game starts from.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::encoding::{Impossible, are_distinct, as_text};
use super::player::{Ink, Kind, Player};
use super::record::{GameStamp, Origin, Record};
use super::text::Name;
use super::time_control::TimeControl;
use crate::ai::{Level, quick_start, random_stream};
use crate::engine::{Game, Grid, Seat, SeatCountError};

pub const MAX_GUESTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub kind: Kind,
    /// Used for a person or a bot; the computer goes by its level.
    pub name: Name,
}

impl Entrant {
    pub fn of_kind(kind: Kind, place: usize) -> Entrant {
        let unnamed = Entrant::unnamed(place);
        Entrant {
            kind,
            name: if kind == Kind::Bot { Name::of_unnamed_bot() } else { unnamed.name },
        }
    }

    pub fn open(place: usize) -> Entrant {
        Entrant::of_kind(Kind::Open, place)
    }

    /// A person known only by their place in the list, counted from 0.
    pub fn unnamed(place: usize) -> Entrant {
        Entrant { kind: Kind::Person, name: Name::made_up(format!("Player {}", place + 1)) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "as_text")]
    pub grid: Grid,
    /// In the order of the inks.
    pub entrants: Vec<Entrant>,
    /// Which entrant starts.
    pub first: usize,
    pub quick: bool,
    pub time: TimeControl,
}

/// A table's next game, as whoever is in charge has arranged it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct TablePlan {
    pub setup: Setup,
    /// Each entrant's, so that people keep theirs as seats come and go.
    pub inks: Vec<Ink>,
    pub forbids_take_backs: bool,
}

impl TablePlan {
    pub fn new(setup: Setup) -> TablePlan {
        TablePlan {
            inks: Ink::ALL.into_iter().take(setup.entrants.len()).collect(),
            setup,
            forbids_take_backs: false,
        }
    }

    pub(super) fn validate(&self) -> Result<(), Impossible> {
        let Setup { grid, entrants, first, .. } = &self.setup;
        Game::new(*grid, entrants.len())?;
        if self.inks.len() != entrants.len() || !are_distinct(&self.inks) {
            return Err(Impossible::Inks);
        }
        if *first >= entrants.len() {
            return Err(Impossible::FirstSeat);
        }
        Ok(())
    }

    /// In the order of the entrants.
    pub fn players(&self) -> Vec<Player> {
        let players = self.setup.players().into_iter().zip(&self.inks);
        players.map(|(player, &ink)| Player { ink, ..player }).collect()
    }
}

impl Setup {
    /// The first entrant starts, on an empty page and with no limit on time.
    pub fn of(grid: Grid, entrants: Vec<Entrant>) -> Setup {
        Setup { grid, entrants, first: 0, quick: false, time: TimeControl::Untimed }
    }

    /// One person against Normal on the usual page.
    pub fn usual(name: Name) -> Setup {
        let entrants = vec![
            Entrant { kind: Kind::Person, name },
            Entrant::of_kind(Kind::Computer(Level::Normal), 1),
        ];
        Setup::of(Grid::default(), entrants)
    }

    /// One person, and open seats for this many guests.
    pub fn hosting(name: Name, guests: usize) -> Setup {
        let mut setup = Setup::usual(name);
        setup.entrants.splice(1.., (1..=guests).map(Entrant::open));
        setup
    }

    /// For every seat that has a fixed level.
    pub fn set_level(&mut self, level: Level) {
        for entrant in &mut self.entrants {
            if let Kind::Computer(old) = &mut entrant.kind {
                *old = level;
            }
        }
    }

    /// The entrants with their inks, and names that all differ.
    pub fn players(&self) -> Vec<Player> {
        let mut players: Vec<Player> = Vec::new();
        for (entrant, ink) in self.entrants.iter().zip(Ink::ALL.into_iter().cycle()) {
            let name = match entrant.kind {
                Kind::Computer(level) | Kind::Matched(level) => Name::made_up(level),
                Kind::Open => Name::of_open_seat(),
                Kind::Person | Kind::Guest | Kind::Bot => entrant.name.clone(),
            };
            let name = name.distinct_from(players.iter().map(|player| &player.name));
            players.push(Player { name, ink, kind: entrant.kind });
        }
        players
    }

    pub fn record(&self, stamp: GameStamp, seed: u64) -> Result<Record, SeatCountError> {
        self.record_for(self.players(), stamp, seed)
    }

    pub fn record_for(
        &self,
        mut players: Vec<Player>,
        stamp: GameStamp,
        seed: u64,
    ) -> Result<Record, SeatCountError> {
        let first = self.first.min(players.len());
        players.rotate_left(first);
        Ok(Record::new(self.grid, players)?.opened(stamp, seed, self.quick))
    }
}

impl Record {
    /// An empty page for people who have no names.
    pub fn unnamed(grid: Grid, seats: usize) -> Result<Record, SeatCountError> {
        let entrants = (0..seats).map(Entrant::unnamed).collect();
        Record::new(grid, Setup::of(grid, entrants).players())
    }

    /// To be played on by a person in the seat that is to draw, against Master.
    pub fn into_second_try(self) -> Record {
        let mut record = self.without_resignations();
        let own = record.game().turn().map(Seat::index);
        for (seat, player) in record.players_mut().iter_mut().enumerate() {
            if own != Some(seat) {
                player.kind = Kind::Computer(Level::Master);
                player.name = Name::made_up(Level::Master);
                continue;
            }
            if player.kind.is_program() {
                player.name = Name::made_up("Player");
            }
            player.kind = Kind::Person;
        }
        record
    }

    /// The same table again, with the next seat starting.
    pub(super) fn rematch(&self, stamp: GameStamp) -> Record {
        let mut players = self.players().to_vec();
        players.rotate_left(1);
        let empty = Record::new(self.game().grid(), players).expect("as many players as before");
        empty.opened(stamp, self.next_seed(), self.is_quick())
    }

    pub(super) fn next_seed(&self) -> u64 {
        self.random().random()
    }

    fn opened(mut self, stamp: GameStamp, seed: u64, quick: bool) -> Record {
        (self.id, self.started, self.seed) = (stamp.id, stamp.started, seed);
        if quick {
            for line in quick_start(
                self.game().grid(),
                self.players().len(),
                &mut random_stream(seed, u64::MAX),
            ) {
                self.draw(line, Origin::Quick).expect("a quick start draws open lines");
            }
        }
        self
    }
}

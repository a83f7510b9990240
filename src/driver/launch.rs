//! Getting a game ready: a new one, a saved one, or a seat at someone else's table.

use std::io;
use std::net::{IpAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use crate::ai::Level;
use crate::engine::{Seat, SeatCountError};
use crate::net::{Address, DEFAULT_PORT, Introduction, Terms, listen};
use crate::store::{
    FileError, HeldSeat, Home, HostResumeInfo, ResumeInfo, Saver, Text, Version, check_copy_path,
};
use crate::table::{
    Code, GameId, Kind, MAX_GUESTS, Name, Record, Revision, Room, Setup, State, Tally, Who,
};

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    #[error("a table takes at most {MAX_GUESTS} guests")]
    TooManyGuests,
    #[error("port {0} is in use; choose another, or 0 for any that is free")]
    PortInUse(u16),
    #[error("cannot listen at {0}, port {1}: {2}")]
    Listen(String, u16, io::Error),
    #[error("{0}")]
    Address(String),
}

/// A game that is ready to be played.
#[derive(Debug)]
pub enum Launch {
    Here(Box<OwnTable>),
    Join(JoinPlan),
}

#[derive(Debug)]
pub struct OwnTable {
    pub state: State,
    pub(super) saver: Saver,
    pub(super) terms: Terms,
    /// A game whose result is not to be counted: a retry, or one that has been counted already.
    pub(super) uncounted: Option<GameId>,
    pub(super) port: Option<(TcpListener, Binding)>,
}

impl OwnTable {
    /// The table as its keyboard will first see it.
    pub fn view(&self) -> crate::table::View {
        crate::table::View::new(self.state.clone(), Who::Keyboard)
    }
}

/// Where a hosted table listens, and how often it has been reopened there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    ip: Option<IpAddr>,
    port: u16,
    pub serves_web: bool,
    restarts: u32,
    /// The port that the guests know, if it could not be had again.
    pub moved_from: Option<u16>,
}

#[derive(Clone, Debug, Default)]
pub struct HostPlan {
    pub timer_seconds: Option<u16>,
    pub code: Option<Code>,
    pub bind: Option<IpAddr>,
    /// `None` for the default, or the next free one after it.
    pub port: Option<u16>,
    pub starts_when_full: bool,
    pub no_web: bool,
}

#[derive(Clone, Debug)]
pub struct JoinPlan {
    pub home: Home,
    pub address: Address,
    pub introduction: Introduction,
    /// No name was given, so a seat held under any name from this machine is this guest's.
    pub any_name: bool,
    pub copy: Option<PathBuf>,
}

fn new_record(setup: &Setup, seed: Option<u64>) -> Result<Record, SeatCountError> {
    setup.record(GameId(rand::random()), Timestamp::now(), seed.unwrap_or_else(rand::random))
}

fn timer(seconds: Option<u16>) -> Option<Duration> {
    seconds.map(|seconds| Duration::from_secs(seconds.into()))
}

impl Launch {
    /// A new game at this keyboard, seeded by chance unless a seed is given.
    pub fn local(home: &Home, setup: &Setup, seed: Option<u64>) -> Result<Launch, LaunchError> {
        let record = new_record(setup, seed)?;
        Ok(Launch::at_keyboard(Saver::new(home, &record, Who::Keyboard), record))
    }

    pub fn at_keyboard(saver: Saver, record: Record) -> Launch {
        Launch::unhosted(saver, !record.is_over(), record)
    }

    fn unhosted(saver: Saver, is_counted: bool, record: Record) -> Launch {
        let uncounted = (!is_counted).then_some(record.id);
        Launch::Here(Box::new(OwnTable {
            state: State::new(record),
            saver,
            terms: Terms::default(),
            uncounted,
            port: None,
        }))
    }

    /// A new game that goes on from `record`, with Master against whoever is to draw.
    pub fn retry(home: &Home, mut record: Record) -> Launch {
        (record.id, record.started) = (GameId(rand::random()), Timestamp::now());
        let own = record.game().turn().map(Seat::index);
        for (seat, player) in record.players_mut().iter_mut().enumerate() {
            let was_computer = matches!(player.kind, Kind::Computer(_));
            (player.kind, player.name) = match own == Some(seat) {
                true => (
                    Kind::Person,
                    if was_computer { Name::made_up("Player") } else { player.name.clone() },
                ),
                false => (Kind::Computer(Level::Master), Name::made_up(Level::Master)),
            };
        }
        Launch::unhosted(Saver::new(home, &record, Who::Keyboard), false, record)
    }

    pub fn host(home: &Home, setup: &Setup, plan: HostPlan) -> Result<Launch, LaunchError> {
        let room = Room { in_lobby: true, timer: timer(plan.timer_seconds), ..Room::default() };
        let state =
            State::hosted(new_record(setup, None)?, room, Revision::default(), Tally::default());
        if state.open_seats().count() > MAX_GUESTS {
            return Err(LaunchError::TooManyGuests);
        }
        let binding = Binding {
            ip: plan.bind,
            port: plan.port.unwrap_or(DEFAULT_PORT),
            serves_web: !plan.no_web,
            restarts: 0,
            moved_from: None,
        };
        let port = binding.open(plan.port.is_none())?;
        let terms = Terms {
            table: rand::random(),
            code: plan.code,
            starts_when_full: plan.starts_when_full,
            ..Terms::default()
        };
        Ok(Launch::Here(Box::new(OwnTable {
            saver: Saver::new(home, &state.record, Who::Keyboard),
            state,
            terms,
            uncounted: None,
            port: Some(port),
        })))
    }

    pub fn resume(home: &Home, path: &Path) -> Result<Launch, LaunchError> {
        let (saver, record) = Saver::resume(home, path)?;
        Ok(match saver.resume_info().cloned() {
            None => Launch::at_keyboard(saver, record),
            Some(ResumeInfo::Host(note)) => {
                let binding = Binding {
                    ip: note.bind,
                    port: note.port,
                    serves_web: note.serves_web,
                    restarts: note.restarts.saturating_add(1),
                    moved_from: None,
                };
                let port = binding.open(true)?;
                let (state, terms) = reopened(record, &note);
                Launch::Here(Box::new(OwnTable {
                    state,
                    saver,
                    terms,
                    uncounted: None,
                    port: Some(port),
                }))
            }
            Some(ResumeInfo::Guest(note)) => Launch::Join(JoinPlan {
                home: home.clone(),
                address: note.address.parse().map_err(LaunchError::Address)?,
                introduction: Introduction {
                    name: note.name.0,
                    code: note.code.map(|code| code.0),
                    watch: note.watch,
                },
                any_name: false,
                copy: saver.copies().first().cloned(),
            }),
        })
    }

    /// Also keeps the record at `path`, if that would overwrite nothing else.
    pub fn copied_to(mut self, path: &Path) -> Result<Launch, FileError> {
        match &mut self {
            Launch::Here(table) => table.saver.copy_to(path, &table.state.record)?,
            // Whether a record that is there is of this game cannot be known before joining.
            Launch::Join(plan) => {
                plan.copy = check_copy_path(path).map(|()| Some(path.to_owned()))?
            }
        }
        Ok(self)
    }
}

impl Binding {
    /// Listens as planned. With `or_next`, a busy port gives way to the next free one.
    fn open(self, or_next: bool) -> Result<(TcpListener, Binding), LaunchError> {
        let Binding { ip, port, restarts, .. } = self;
        let opened = listen(ip, port, or_next)
            .and_then(|listener| Ok((listener.local_addr()?.port(), listener)));
        match opened {
            Ok((got, listener)) => {
                let moved_from = (restarts > 0 && got != port).then_some(port);
                Ok((listener, Binding { port: got, moved_from, ..self }))
            }
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                Err(LaunchError::PortInUse(port))
            }
            Err(error) => Err(LaunchError::Listen(
                ip.map_or("this machine".to_owned(), |ip| ip.to_string()),
                port,
                error,
            )),
        }
    }

    pub fn note(self, state: &State, terms: &Terms) -> HostResumeInfo {
        let room = state.room.clone().unwrap_or_default();
        let guests = state.record.players().iter().filter_map(|player| {
            Some(HeldSeat {
                name: Text(player.name.clone()),
                token: Text(terms.tokens[player.ink.index()]?),
            })
        });
        HostResumeInfo {
            version: Version,
            table: Text(terms.table),
            bind: self.ip,
            port: self.port,
            serves_web: self.serves_web,
            restarts: self.restarts,
            code: terms.code.clone().map(Text),
            timer_seconds: room.timer.map(|timer| timer.as_secs() as u16),
            starts_when_full: terms.starts_when_full,
            in_lobby: room.in_lobby,
            is_paused: room.is_paused,
            earlier_games: state.earlier_games.games,
            earlier_draws: state.earlier_games.draws,
            earlier_firsts: state.earlier_games.firsts,
            guests: guests.collect(),
        }
    }

    #[cfg(test)]
    pub fn after(restarts: u32) -> Binding {
        Binding { ip: None, port: DEFAULT_PORT, serves_web: true, restarts, moved_from: None }
    }
}

/// A hosted table as its note and record left it. A kill may have come between writing the two.
pub(super) fn reopened(mut record: Record, note: &HostResumeInfo) -> (State, Terms) {
    let code = note.code.clone().map(|code| code.0);
    let mut terms = Terms {
        table: note.table.0,
        code,
        starts_when_full: note.starts_when_full,
        ..Terms::default()
    };
    for player in record.players_mut().iter_mut().filter(|player| player.kind == Kind::Guest) {
        match note.guests.iter().find(|seat| seat.name.0 == player.name) {
            Some(seat) => terms.tokens[player.ink.index()] = Some(seat.token.0),
            None => player.kind = Kind::Open,
        }
    }
    let is_blank_with_open_seat =
        record.len() == 0 && record.players().iter().any(|player| player.kind == Kind::Open);
    let in_lobby = record.len() == 0 && (note.in_lobby || is_blank_with_open_seat);
    let room = Room {
        in_lobby,
        timer: timer(note.timer_seconds),
        is_paused: note.is_paused,
        ..Room::default()
    };
    let tally =
        Tally { games: note.earlier_games, draws: note.earlier_draws, firsts: note.earlier_firsts };
    (
        State::hosted(record, room, Revision::of_sitting(note.restarts.saturating_add(1)), tally),
        terms,
    )
}

//! Getting a game ready: a new one, a saved one, or a seat at someone else's table.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use crate::driver::bot::BotCommand;
use crate::driver::serving::binding::{Binding, IfBusy, ListenError, OpenPort};
use crate::driver::serving::invitation::Invitation;
use crate::driver::user::User;
use crate::engine::{SeatCountError, Start};
use crate::net::protocol::room::OtherWaysIn;
use crate::net::{Address, DEFAULT_PORT, Introduction, Link, LinkError, PublicUrl};
use crate::store::{FileError, Home, ResumeInfo, Saver, check_copy_path, with_matched_levels};
use crate::table::{
    Code, Credentials, Evening, GameId, GameStamp, Ink, Kind, MAX_GUESTS, Phase, Record, Rules,
    Setup, State, TableId, TableImage, Token, View, Who,
};

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    #[error("a table takes at most {MAX_GUESTS} guests")]
    TooManyGuests,
    #[error("the number of bots in that game is {seats}, and {named} were named")]
    OtherBots { seats: usize, named: usize },
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// A game that is ready to be played.
#[derive(Debug)]
pub enum Launch {
    Here(Box<OwnTable>),
    Join(Box<JoinPlan>),
}

#[derive(Debug)]
pub struct OwnTable {
    pub(super) state: State,
    pub(super) saver: Saver,
    pub(super) credentials: Credentials,
    pub(super) port: Option<OpenPort>,
    pub(super) bots: Vec<(Ink, BotCommand)>,
}

impl OwnTable {
    fn at_keyboard(saver: Saver, record: Record) -> OwnTable {
        let mut state = State::new(record);
        (state.rules.time, state.time_spent) = saver.time();
        OwnTable { state, saver, credentials: Credentials::default(), port: None, bots: Vec::new() }
    }

    /// The table as its keyboard will first see it.
    pub fn view(&self) -> View {
        View::new(self.state.clone(), Who::Keyboard)
    }

    /// Carries on from the earlier games of an evening, if this is an unfinished game for the same people.
    pub fn continue_evening(&mut self, evening: &Evening) {
        if !self.is_hosted()
            && !self.state.record.is_over()
            && evening.is_for(self.state.record.players())
        {
            self.state.earlier_games = evening.tally.clone();
        }
    }

    pub fn is_hosted(&self) -> bool {
        self.port.is_some()
    }
}

#[derive(Clone, Debug, Default)]
pub struct HostPlan {
    pub forbids_take_backs: bool,
    pub code: Option<Code>,
    pub bind: Option<IpAddr>,
    /// `None` for the default, or the next free one after it.
    pub port: Option<u16>,
    pub starts_when_full: bool,
    pub no_web: bool,
    pub no_ssh: bool,
    pub public_url: Option<PublicUrl>,
}

#[derive(Clone, Debug)]
pub struct JoinPlan {
    pub user: User,
    pub address: Address,
    /// The table that must be there, for a guest who is going back to one.
    pub table: Option<TableId>,
    pub introduction: Introduction,
    /// No name was given, so a seat held under any name from this machine is this guest's.
    pub any_name: bool,
    /// That of a seat which a room has kept for this guest.
    pub token: Option<Token>,
    pub copy: Option<PathBuf>,
    /// The game of the history that this goes back to.
    pub saved_game: Option<PathBuf>,
    /// For a table in a room that this guest has just opened.
    pub invitation: Option<Invitation>,
}

impl JoinPlan {
    pub fn new(user: &User, address: Address, introduction: Introduction) -> JoinPlan {
        JoinPlan {
            user: user.clone(),
            address,
            table: None,
            introduction,
            any_name: false,
            token: None,
            copy: None,
            saved_game: None,
            invitation: None,
        }
    }

    pub fn as_opener(
        user: &User,
        (address, ways_in): (Address, OtherWaysIn),
        introduction: Introduction,
    ) -> JoinPlan {
        let plan = JoinPlan::new(user, address.clone(), introduction);
        JoinPlan { invitation: Some(Invitation::to_table_in_room(address, ways_in)), ..plan }
    }
}

pub fn fresh_stamp() -> GameStamp {
    GameStamp { id: GameId(rand::random()), started: Timestamp::now() }
}

impl Launch {
    /// A new game at this keyboard, seeded by chance unless a seed is given.
    pub fn local(home: &Home, setup: &Setup, seed: Option<u64>) -> Result<Launch, LaunchError> {
        let record = with_matched_levels(home, setup)
            .record(fresh_stamp(), seed.unwrap_or_else(rand::random))?;
        let mut table = OwnTable::at_keyboard(Saver::new(home, &record, Who::Keyboard), record);
        table.state.rules.time = setup.time;
        Ok(Launch::Here(Box::new(table)))
    }

    /// A new game from a position that was set up, for as many as `setup` seats.
    pub fn from_start(home: &Home, setup: &Setup, start: Start) -> Result<Launch, LaunchError> {
        let record = with_matched_levels(home, setup)
            .record(fresh_stamp(), rand::random())?
            .starting_at(start);
        Ok(Launch::at_keyboard(Saver::new(home, &record, Who::Keyboard), record))
    }

    pub fn at_keyboard(saver: Saver, record: Record) -> Launch {
        Launch::Here(Box::new(OwnTable::at_keyboard(saver, record)))
    }

    /// A new game that goes on from `record`, with Master against whoever is to draw.
    pub fn retry(home: &Home, record: Record) -> Launch {
        let mut record = record.into_second_try();
        GameStamp { id: record.id, started: record.started } = fresh_stamp();
        let mut saver = Saver::new(home, &record, Who::Keyboard);
        saver.never_count_result();
        Launch::at_keyboard(saver, record)
    }

    pub fn host(home: &Home, setup: &Setup, plan: HostPlan) -> Result<Launch, LaunchError> {
        let rules = Rules {
            time: setup.time,
            forbids_take_backs: plan.forbids_take_backs,
            starts_when_full: plan.starts_when_full,
            ..Rules::default()
        };
        let state = State::at_network_table(
            with_matched_levels(home, setup).record(fresh_stamp(), rand::random())?,
            Phase::Lobby,
            rules,
        );
        if state.open_seats().count() > MAX_GUESTS {
            return Err(LaunchError::TooManyGuests);
        }
        let binding = Binding {
            ip: plan.bind,
            port: plan.port.unwrap_or(DEFAULT_PORT),
            serves_web: !plan.no_web,
            serves_ssh: !plan.no_ssh,
            public_url: plan.public_url,
        };
        let port = binding
            .open(home, if plan.port.is_some() { IfBusy::Fail } else { IfBusy::TakeNextPort })?;
        let credentials =
            Credentials { table: rand::random(), code: plan.code, ..Credentials::default() };
        let saver = Saver::new(home, &state.record, Who::Keyboard);
        Ok(Launch::Here(Box::new(OwnTable {
            state,
            saver,
            credentials,
            port: Some(port),
            bots: Vec::new(),
        })))
    }

    pub fn resume(home: &Home, path: &Path) -> Result<Launch, LaunchError> {
        let (saver, record) = Saver::resume(home, path)?;
        Ok(match saver.resume_info().cloned() {
            None => Launch::at_keyboard(saver, record),
            Some(ResumeInfo::Host(info)) => {
                let port = Some(Binding::reopen(home, &info)?);
                let TableImage { state, credentials } = info.image.with_record(record).reopened();
                Launch::Here(Box::new(OwnTable {
                    state,
                    credentials,
                    saver,
                    port,
                    bots: Vec::new(),
                }))
            }
            Some(ResumeInfo::Guest(info)) => Launch::Join(Box::new(JoinPlan {
                user: User::Owner(home.clone()),
                address: info.address.parse::<Link>()?.address,
                table: info.table,
                introduction: Introduction { name: info.name, code: info.code, watch: info.watch },
                any_name: false,
                token: None,
                copy: saver.copies().first().cloned(),
                saved_game: Some(saver.path().to_owned()),
                invitation: None,
            })),
        })
    }

    /// Goes on with a saved network game at this keyboard, where its guests become people.
    pub fn without_table(home: &Home, path: &Path) -> Result<Launch, FileError> {
        let (saver, record) = Saver::resume_without_table(home, path)?;
        Ok(Launch::at_keyboard(saver, record))
    }

    /// Gives the bots' seats their commands, in the order of their inks.
    pub fn with_bots(mut self, commands: Vec<BotCommand>) -> Result<Launch, LaunchError> {
        let mut inks = Vec::new();
        if let Launch::Here(table) = &mut self {
            let bots =
                table.state.record.players().iter().filter(|player| player.kind == Kind::Bot);
            inks.extend(bots.map(|player| player.ink));
            inks.sort();
            table.bots = inks.iter().copied().zip(commands.iter().cloned()).collect();
        }
        if !commands.is_empty() && commands.len() != inks.len() {
            return Err(LaunchError::OtherBots { seats: inks.len(), named: commands.len() });
        }
        Ok(self)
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

//! A room's new tables, which begin asleep and wake like any other.

use jiff::Timestamp;
use rand::{CryptoRng, RngExt};

use crate::net::NewTable;
use crate::net::protocol::room::RoomRefusal;
use crate::store::{Purpose, SavedTable};
use crate::table::{
    Credentials, Entrant, GameId, GameStamp, Ink, Kind, Name, Phase, Rules, Setup, State, TableId,
    TableImage, TablePlan, Token, Venue, Who,
};
use crate::tournament::Round;

/// What a table is given from outside when it is opened.
#[derive(Clone, Copy)]
pub struct Identity {
    table: TableId,
    stamp: GameStamp,
    seed: u64,
    /// For its seats, if it is paired.
    tokens: [Token; 2],
}

impl Identity {
    pub fn new(started: Timestamp, random: &mut impl CryptoRng) -> Identity {
        let stamp = GameStamp { id: GameId(random.random()), started };
        Identity { table: random.random(), stamp, seed: random.random(), tokens: random.random() }
    }
}

pub fn opened(table: NewTable, identity: Identity) -> Result<SavedTable, RoomRefusal> {
    let (purpose, mut plan, starts_when_full) = match table {
        NewTable::AtOnePhone(plan) => (Purpose::AtOnePhone, plan, false),
        NewTable::ForFriends { plan, starts_when_full } => {
            (Purpose::ForFriends, plan, starts_when_full)
        }
    };
    let players = plan.players();
    let seats_of =
        |kind| players.iter().filter(move |player| player.kind == kind).map(|player| player.ink);
    let count = |kind| seats_of(kind).count();
    let is_playable = match purpose {
        Purpose::AtOnePhone => count(Kind::Person) > 0 && count(Kind::Open) == 0,
        _ => count(Kind::Person) <= 1,
    };
    if !is_playable || count(Kind::Bot) + count(Kind::Guest) > 0 {
        return Err(RoomRefusal::BadPlan);
    }
    let mut in_charge = None;
    if purpose == Purpose::ForFriends {
        in_charge = seats_of(Kind::Person).chain(seats_of(Kind::Open)).next();
        for entrant in plan.setup.entrants.iter_mut().filter(|entrant| entrant.kind == Kind::Person)
        {
            entrant.kind = Kind::Open;
        }
    }
    in_lobby(purpose, &plan, starts_when_full, in_charge, identity)
}

/// It has no lobby: both have their seats from the start, and are away until they come.
pub fn paired(purpose: Purpose, names: [Name; 2], round: Round, identity: Identity) -> SavedTable {
    let entrants = names.map(|name| Entrant { kind: Kind::Guest, name }).to_vec();
    let setup = Setup { time: round.time, ..Setup::of(round.grid, entrants) };
    let mut table = in_lobby(purpose, &TablePlan::new(setup), true, None, identity)
        .expect("two can play on any page");
    let TableImage { state, credentials } = &mut table.image;
    state.phase = Phase::Playing;
    state.rules.is_paired = true;
    credentials.tokens[..2].copy_from_slice(&identity.tokens.map(Some));
    table
}

fn in_lobby(
    purpose: Purpose,
    plan: &TablePlan,
    starts_when_full: bool,
    in_charge: Option<Ink>,
    identity: Identity,
) -> Result<SavedTable, RoomRefusal> {
    let record = plan
        .setup
        .record_for(plan.players(), identity.stamp, identity.seed)
        .map_err(|_| RoomRefusal::BadPlan)?;
    let rules = Rules {
        time: plan.setup.time,
        starts_when_full,
        forbids_take_backs: plan.forbids_take_backs,
        ..Rules::default()
    };
    let mut state = State::at_network_table(record, Phase::Lobby, rules);
    if purpose == Purpose::AtOnePhone {
        state.phase = Phase::Playing;
        state.rules.venue = Venue::OneKeyboard;
    }
    state.in_charge = in_charge.map_or(Who::Keyboard, Who::Guest);
    let credentials = Credentials { table: identity.table, ..Credentials::default() };
    Ok(SavedTable::new(purpose, identity.stamp.started, TableImage { state, credentials }))
}

//! A room's new tables, which begin as files and wake like any other, and a table's outline.

use crate::ai::Level;
use crate::engine::Grid;
use crate::net::protocol::room::{Progress, RoomRefusal, TableOutline};
use crate::net::{NewTable, TableKey};
use crate::store::{Purpose, SavedTable, Text, Version};
use crate::table::{
    Credentials, Entrant, GameStamp, Ink, Kind, Phase, Rules, Setup, State, TableId, TableImage,
    TablePlan, Venue, Who,
};

/// What a table is given from outside when it is opened.
#[derive(Clone, Copy)]
pub struct Identity {
    pub table: TableId,
    pub stamp: GameStamp,
    pub seed: u64,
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

/// For two who have been paired, or for one and the computer. Neither is in charge of the other.
pub fn paired(grid: Grid, has_two: bool, identity: Identity) -> Result<SavedTable, RoomRefusal> {
    let second =
        if has_two { Entrant::open(1) } else { Entrant::of_kind(Kind::Computer(Level::Normal), 1) };
    let setup = Setup {
        grid,
        entrants: vec![Entrant::open(0), second],
        first: 0,
        quick: false,
        timer: None,
    };
    in_lobby(Purpose::Paired, &TablePlan::new(setup), true, None, identity)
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
        timer: plan.setup.timer,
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
    let (visited, image) = (Text(identity.stamp.started), TableImage { state, credentials });
    Ok(SavedTable { version: Version, purpose, visited, image })
}

pub fn outline(key: TableKey, state: &State) -> TableOutline {
    let (record, grid) = (&state.record, state.record.game().grid());
    let taken = record
        .game()
        .seats()
        .filter(|&seat| state.phase != Phase::Lobby || record.player(seat).kind != Kind::Open);
    TableOutline {
        key,
        size: (grid.columns(), grid.rows()),
        scores: taken
            .map(|seat| (record.player(seat).name.to_string(), record.game().score(seat) as u8))
            .collect(),
        progress: match state.phase {
            Phase::Lobby => Progress::NotStarted,
            Phase::Playing | Phase::Paused => {
                Progress::Playing(state.seat_to_draw().map(|seat| record.player(seat).ink as u8))
            }
            Phase::Over => Progress::Over,
        },
    }
}

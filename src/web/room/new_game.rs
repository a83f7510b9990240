//! Opening a table in a room.

use serde::{Deserialize, Serialize};

use super::Pass;
use crate::ai::Level;
use crate::engine::{Grid, SEATS};
use crate::net::protocol::room::{Placement, RoomRefusal};
use crate::net::{NewTable, RoomService};
use crate::table::{Entrant, Kind, Setup, TablePlan, TimeControl};
use crate::web::connection::Asker;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenRequest {
    #[serde(flatten)]
    pass: Pass,
    size: u8,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "String"))]
    time: TimeControl,
    game: NewGame,
}

/// Whoever has no name goes by their place.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum NewGame {
    Computer { name: Option<String>, level: usize },
    PassRound { names: Vec<Option<String>> },
    Friends { name: Option<String>, players: usize },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableToJoin {
    key: String,
    table: String,
    /// That of the seat, if it is kept for them.
    token: Option<String>,
}

impl From<Placement> for TableToJoin {
    fn from(Placement { key, table, token }: Placement) -> TableToJoin {
        TableToJoin {
            key: key.to_string(),
            table: table.to_string(),
            token: token.map(|token| token.to_string()),
        }
    }
}

fn person((place, name): (usize, Option<String>)) -> Result<Entrant, RoomRefusal> {
    let Some(name) = name else { return Ok(Entrant::unnamed(place)) };
    Ok(Entrant { kind: Kind::Person, name: name.parse().map_err(|_| RoomRefusal::BadName)? })
}

impl NewGame {
    fn table(self, grid: Grid, time: TimeControl) -> Result<NewTable, RoomRefusal> {
        let plan = |entrants| TablePlan::new(Setup { time, ..Setup::of(grid, entrants) });
        match self {
            NewGame::Computer { name, level } => {
                let level = Level::numbered(level).ok_or(RoomRefusal::BadPlan)?;
                let computer = Entrant::of_kind(Kind::Computer(level), 1);
                Ok(NewTable::AtOnePhone(plan(vec![person((0, name))?, computer])))
            }
            NewGame::PassRound { names } if SEATS.contains(&names.len()) => {
                let people = names.into_iter().enumerate().map(person);
                Ok(NewTable::AtOnePhone(plan(people.collect::<Result<_, _>>()?)))
            }
            NewGame::Friends { name, players } if SEATS.contains(&players) => {
                let plan = plan(Setup::hosting(person((0, name))?.name, players - 1).entrants);
                Ok(NewTable::ForFriends { plan, starts_when_full: true })
            }
            NewGame::PassRound { .. } | NewGame::Friends { .. } => Err(RoomRefusal::BadPlan),
        }
    }
}

pub async fn open(
    asker: &Asker,
    room: &dyn RoomService,
    OpenRequest { pass, size, time, game }: OpenRequest,
) -> Result<TableToJoin, RoomRefusal> {
    let table = game.table(Grid::new(size, size).ok_or(RoomRefusal::BadPlan)?, time)?;
    room.open(pass.caller(asker), table).await.map(TableToJoin::from)
}

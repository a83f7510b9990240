//! What a web page asks of a room: to open a table, or to be counted as present.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::bulletin::WordedBulletin;
use super::messages::Refused;
use super::offer::SIDES;
use crate::ai::Level;
use crate::engine::{Grid, SEATS};
use crate::net::protocol::room::{Part, Placement, Progress, RoomRefusal, Visit, VisitorId};
use crate::net::{Caller, NewTable, RoomService, TableKey};
use crate::present::Catalogue;
use crate::store::Text;
use crate::table::{Entrant, Kind, Setup, TablePlan, TimeControl};

/// What the room's page lets people choose among. It comes in the HTML.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoomChoices {
    sizes: Vec<u8>,
    usual_size: u8,
    players: Vec<usize>,
    /// Weakest first, each with its name and what it knows.
    levels: Vec<(String, String)>,
    usual_level: usize,
    /// Each as a request names it, and as people read it.
    times: Vec<(String, String)>,
}

impl RoomChoices {
    pub fn new(words: &Catalogue) -> RoomChoices {
        let described = |level| (words.level_name(level), words.what_it_knows(level));
        RoomChoices {
            sizes: SIDES.to_vec(),
            usual_size: Grid::default().columns(),
            players: SEATS.collect(),
            levels: Level::LADDER.map(described).to_vec(),
            usual_level: Level::Normal.number(),
            times: TimeControl::CHOICES
                .map(|time| (time.to_string(), words.time_control(time)))
                .to_vec(),
        }
    }
}

/// The body of a POST to `room`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RoomRequest {
    Open(OpenRequest),
    Visit(VisitRequest),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenRequest {
    #[cfg_attr(test, ts(as = "Option<String>"))]
    visitor: Option<Text<VisitorId>>,
    code: Option<String>,
    size: u8,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "String"))]
    time: TimeControl,
    game: NewGame,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum NewGame {
    Computer { name: String, level: usize },
    PassRound { names: Vec<String> },
    Friends { name: String, players: usize },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct VisitRequest {
    #[cfg_attr(test, ts(as = "String"))]
    visitor: Text<VisitorId>,
    code: Option<String>,
    name: Option<String>,
    #[serde(default)]
    is_waiting: bool,
    sits_out: Option<bool>,
    #[serde(default)]
    wants_bulletin: bool,
    edition: Option<u32>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    last_placement: Option<Text<TableKey>>,
    #[serde(default)]
    games: Vec<OwnGame>,
}

/// A table that the browser has a ticket for.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnGame {
    key: String,
    ink: Option<u8>,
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

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct VisitNews {
    placement: Option<TableToJoin>,
    others_present: u32,
    is_someone_waiting: bool,
    sits_out: bool,
    /// What happens next for them, and how they stand.
    part: Option<String>,
    standing: Option<String>,
    alert: Option<String>,
    /// Whether a tournament that they were in is over.
    is_finished: bool,
    /// The name that the keeper has given them.
    given_name: Option<String>,
    bulletin: Option<WordedBulletin>,
    games: Vec<GameNews>,
}

/// A table's key is its own secret, so even someone who lacks the room's code is told of their games.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VisitRefused {
    #[serde(flatten)]
    pub refused: Refused,
    games: Vec<GameNews>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameNews {
    key: String,
    stage: GameStage,
    /// Only while it is unfinished.
    outline: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum GameStage {
    YourTurn,
    Unfinished,
    Over,
    Gone,
}

impl NewGame {
    fn table(self, grid: Grid, time: TimeControl) -> Result<NewTable, RoomRefusal> {
        let person = |name: &String| match name.parse() {
            Ok(name) => Ok(Entrant { kind: Kind::Person, name }),
            Err(_) => Err(RoomRefusal::BadName),
        };
        let plan = |entrants| TablePlan::new(Setup { time, ..Setup::of(grid, entrants) });
        match self {
            NewGame::Computer { name, level } => {
                let level = Level::numbered(level).ok_or(RoomRefusal::BadPlan)?;
                let computer = Entrant::of_kind(Kind::Computer(level), 1);
                Ok(NewTable::AtOnePhone(plan(vec![person(&name)?, computer])))
            }
            NewGame::PassRound { names } if SEATS.contains(&names.len()) => {
                Ok(NewTable::AtOnePhone(plan(names.iter().map(person).collect::<Result<_, _>>()?)))
            }
            NewGame::Friends { name, players } if SEATS.contains(&players) => {
                let plan = plan(Setup::hosting(person(&name)?.name, players - 1).entrants);
                Ok(NewTable::ForFriends { plan, starts_when_full: true })
            }
            NewGame::PassRound { .. } | NewGame::Friends { .. } => Err(RoomRefusal::BadPlan),
        }
    }
}

pub async fn open(
    room: &dyn RoomService,
    from: IpAddr,
    OpenRequest { visitor, code, size, time, game }: OpenRequest,
) -> Result<TableToJoin, RoomRefusal> {
    let table = game.table(Grid::new(size, size).ok_or(RoomRefusal::BadPlan)?, time)?;
    let caller = Caller { from, code: code.as_deref(), visitor: visitor.map(|id| id.0) };
    room.open(caller, table).await.map(TableToJoin::from)
}

pub fn visit(
    room: &dyn RoomService,
    from: IpAddr,
    words: &Catalogue,
    request: VisitRequest,
) -> Result<VisitNews, VisitRefused> {
    let games = request.games.into_iter().map(|game| news_of(room, words, game)).collect();
    let visit = Visit {
        visitor: request.visitor.0,
        code: request.code,
        name: request.name,
        is_waiting: request.is_waiting,
        sits_out: request.sits_out,
        is_leaving: false,
        last_placement: request.last_placement.map(|key| key.0),
        wants_bulletin: request.wants_bulletin,
        edition: request.edition,
    };
    match room.visit(from, &visit) {
        Ok((news, bulletin)) => Ok(VisitNews {
            placement: news.placement.map(TableToJoin::from),
            others_present: news.others_present,
            is_someone_waiting: news.is_someone_waiting,
            sits_out: news.sits_out,
            part: words.part_in_room(&news),
            standing: words.own_standing(&news),
            alert: words.room_alert(&news),
            is_finished: matches!(news.person, Some((_, Part::Finished))),
            given_name: news
                .person
                .filter(|_| news.is_named_by_keeper)
                .map(|(name, _)| name.to_string()),
            bulletin: bulletin.map(|bulletin| WordedBulletin::of(words, &bulletin)),
            games,
        }),
        Err(refusal) => Err(VisitRefused { refused: Refused::new(words, refusal), games }),
    }
}

fn news_of(room: &dyn RoomService, words: &Catalogue, OwnGame { key, ink }: OwnGame) -> GameNews {
    let Some(table) = key.parse().ok().and_then(|key| room.outline(key)) else {
        return GameNews { key, stage: GameStage::Gone, outline: None };
    };
    let stage = match table.progress {
        Progress::Over => return GameNews { key, stage: GameStage::Over, outline: None },
        Progress::Playing(to_draw @ Some(_)) if to_draw == ink => GameStage::YourTurn,
        Progress::Playing(_) | Progress::NotStarted => GameStage::Unfinished,
    };
    GameNews { key, stage, outline: Some(words.outline(&table)) }
}

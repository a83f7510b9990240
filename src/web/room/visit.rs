//! A browser's visit to a room, which is held until there is news for it.

use std::future::pending;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::{sleep, timeout};

use super::Pass;
use super::bulletin::WordedBulletin;
use super::games::{GameNews, OwnGame};
use super::new_game::TableToJoin;
use crate::net::limits::{MAX_OWN_GAMES, POLL_TIME};
use crate::net::protocol::room::{Bulletin, Part, RoomNews, RoomRefusal, Visit, VisitorId};
use crate::net::{RoomService, TableKey};
use crate::present::Catalogue;
use crate::store::Text;
use crate::web::connection::{Asker, stamp_of};
use crate::web::responses::Refused;

/// How often a held visit looks for news. Being told of each change would cost more, since every
/// line at every table is one, and time alone makes others.
const LOOK_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct VisitRequest {
    #[serde(flatten)]
    pass: Pass,
    name: Option<String>,
    is_waiting: bool,
    sits_out: Option<bool>,
    wants_bulletin: bool,
    edition: Option<u32>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    last_placement: Option<Text<TableKey>>,
    games: Vec<OwnGame>,
    /// The stamp of the last reply. The visit is held until there is another to give.
    known: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoomReply {
    /// Who the room takes them to be, which the browser keeps.
    #[cfg_attr(test, ts(as = "String"))]
    pub visitor: Text<VisitorId>,
    /// One of these two.
    news: Option<VisitNews>,
    refused: Option<Refused>,
    /// A table's key is its own secret, so even someone who lacks the room's code is told of their games.
    games: Vec<GameNews>,
    /// Stands for the three above.
    stamp: String,
    bulletin: Option<WordedBulletin>,
    /// A change in this is not worth waking a phone for.
    others_present: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct VisitNews {
    placement: Option<TableToJoin>,
    is_someone_waiting: bool,
    sits_out: bool,
    /// What happens next for them, and how they stand.
    part: Option<String>,
    standing: Option<String>,
    alert: Option<String>,
    /// Whether a tournament that they were in is over.
    is_finished: bool,
    /// What the room calls them.
    name: Option<String>,
    is_named_by_keeper: bool,
}

impl VisitNews {
    fn of(words: &Catalogue, news: &RoomNews) -> VisitNews {
        VisitNews {
            placement: news.placement.map(TableToJoin::from),
            is_someone_waiting: news.is_someone_waiting,
            sits_out: news.sits_out,
            part: words.part_in_room(news),
            standing: words.own_standing(news),
            alert: words.room_alert(news),
            is_finished: matches!(news.person, Some((_, Part::Finished))),
            name: news.person.as_ref().map(|(name, _)| name.to_string()),
            is_named_by_keeper: news.is_named_by_keeper,
        }
    }
}

type Heard = Result<(RoomNews, Option<Bulletin>), RoomRefusal>;

struct HeldVisit<'a> {
    room: &'a dyn RoomService,
    words: &'a Catalogue,
    visit: Visit,
    games: Vec<OwnGame>,
    known: Option<String>,
    latest: Heard,
}

impl<'a> HeldVisit<'a> {
    fn make(asker: &Asker, room: &'a dyn RoomService, mut request: VisitRequest) -> HeldVisit<'a> {
        let caller = request.pass.caller(asker);
        let visit = Visit {
            visitor: caller.visitor.unwrap_or_else(rand::random),
            code: caller.code.map(str::to_owned),
            name: request.name,
            is_waiting: request.is_waiting,
            sits_out: request.sits_out,
            is_leaving: false,
            last_placement: request.last_placement.map(|key| key.0),
            wants_bulletin: request.wants_bulletin,
            edition: request.edition,
        };
        request.games.truncate(MAX_OWN_GAMES);
        let (words, latest) = (asker.words, room.visit(asker.from, &visit));
        HeldVisit { room, words, visit, games: request.games, known: request.known, latest }
    }

    fn reply(&self) -> RoomReply {
        let (words, heard) = (self.words, self.latest.as_ref().ok());
        let news = heard.map(|(news, _)| VisitNews::of(words, news));
        let refused = self.latest.as_ref().err().map(|&refusal| Refused::new(words, refusal));
        let games: Vec<GameNews> =
            self.games.iter().map(|game| game.news(self.room, words)).collect();
        let bulletin = heard.and_then(|(_, bulletin)| bulletin.as_ref());
        RoomReply {
            visitor: Text(self.visit.visitor),
            stamp: stamp_of(&(&news, &refused, &games)),
            news,
            refused,
            games,
            bulletin: bulletin.map(|bulletin| WordedBulletin::of(words, bulletin)),
            others_present: heard.map_or(0, |(news, _)| news.others_present),
        }
    }

    async fn until_there_is_news(&mut self) -> RoomReply {
        loop {
            let reply = self.reply();
            if reply.bulletin.is_some() || self.known.as_ref() != Some(&reply.stamp) {
                return reply;
            }
            sleep(LOOK_INTERVAL).await;
            if self.latest.is_ok() {
                self.latest = self.room.look(&self.visit);
            }
        }
    }
}

pub async fn news_for_the_front_page(
    asker: &Asker,
    room: &dyn RoomService,
    request: VisitRequest,
) -> RoomReply {
    let mut held = HeldVisit::make(asker, room, request);
    let news = timeout(POLL_TIME, held.until_there_is_news()).await;
    news.unwrap_or_else(|_| held.reply())
}

/// For a visit that comes with a request to a table. With none, there is never any news.
pub async fn news_for_a_table(asker: &Asker, request: Option<VisitRequest>) -> RoomReply {
    match asker.room().zip(request) {
        Some((room, request)) => HeldVisit::make(asker, room, request).until_there_is_news().await,
        None => pending().await,
    }
}

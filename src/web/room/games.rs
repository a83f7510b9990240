//! How the games stand that a browser has seats in.

use serde::{Deserialize, Serialize};

use crate::net::RoomService;
use crate::present::Catalogue;
use crate::store::Text;
use crate::table::{Action, Phase, Token, View};
use crate::web::table::FinishedGame;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnGame {
    key: String,
    #[cfg_attr(test, ts(as = "String"))]
    token: Text<Token>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameNews {
    key: String,
    /// `None` if its table has gone, or the seat has.
    game: Option<ListedGame>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    outline: String,
    /// In milliseconds since 1970.
    started: i64,
    is_own_turn: bool,
    finished: Option<FinishedGame>,
}

impl OwnGame {
    pub fn news(&self, room: &dyn RoomService, words: &Catalogue) -> GameNews {
        GameNews { key: self.key.clone(), game: self.listed(room, words) }
    }

    fn listed(&self, room: &dyn RoomService, words: &Catalogue) -> Option<ListedGame> {
        let image = room.image_of(self.key.parse().ok()?)?;
        let view = View::new(words.state_to_show(&image.state), image.holder_of(self.token.0)?);
        let is_over = view.state.phase == Phase::Over;
        Some(ListedGame {
            outline: words.own_game(&view),
            started: view.record().started.as_millisecond(),
            is_own_turn: view.may(Action::Draw),
            finished: is_over.then(|| FinishedGame::of(&view, &image.state.record)),
        })
    }
}

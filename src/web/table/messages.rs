//! What the web page and a table say to each other. A test writes the same types for the script,
//! in `assets/types.d.ts`. Numbers too wide for JavaScript travel as text.

use serde::{Deserialize, Serialize};

use super::entrance::Greeting;
use super::link::LinkId;
use super::offer::Button;
use super::presenter::SeenTable;
use super::scene::{FinishedGame, Scene};
use crate::engine::Line;
use crate::net::protocol::wire::Join;
use crate::net::{Reason, ToHost};
use crate::store::Text;
use crate::table::{Request, Revision, TableId, Token};
use crate::web::room::{RoomReply, VisitRequest};

/// The body of a POST to a table's `link`. The counts show up a request that was lost or repeated on
/// its way. In a room, one that is held also makes a visit, so that an idle page has only one.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LinkRequest {
    Look {
        /// Is a seat kept for this?
        #[cfg_attr(test, ts(as = "Option<String>"))]
        token: Option<Text<Token>>,
        /// The stamp of the last answer. The request is held until there is another to give.
        known: Option<String>,
        visit: Option<VisitRequest>,
    },
    /// Opens a link.
    Join(JoinRequest),
    Poll {
        #[cfg_attr(test, ts(as = "String"))]
        link: Text<LinkId>,
        /// How many messages the browser has had from this link.
        heard: usize,
        visit: Option<VisitRequest>,
    },
    Send {
        #[cfg_attr(test, ts(as = "String"))]
        link: Text<LinkId>,
        /// How many it has sent before these.
        sent: usize,
        messages: Vec<FromBrowser>,
    },
    Close {
        #[cfg_attr(test, ts(as = "String"))]
        link: Text<LinkId>,
    },
}

/// The answer to `Join` and to `Poll`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Delivery {
    pub link: String,
    pub messages: Vec<ToBrowser>,
    pub room: Option<RoomReply>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FromBrowser {
    Draw {
        revision: u64,
        #[cfg_attr(test, ts(as = "String"))]
        line: Text<Line>,
    },
    Press {
        revision: u64,
        button: Button,
        value: Option<usize>,
    },
    Say {
        text: String,
    },
    /// It is answered, which shows that the link still works both ways.
    Ping,
    Leave,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JoinRequest {
    /// The one that the token is for. Another may have taken its address since.
    #[cfg_attr(test, ts(as = "String"))]
    pub table: Text<TableId>,
    #[cfg_attr(test, ts(as = "String"))]
    pub token: Text<Token>,
    name: String,
    code: Option<String>,
    pub watch: bool,
    /// Which of the browsers that know the token this is, by a number that it made up.
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub holder: Option<Text<u128>>,
    /// Whether a person has asked for the seat, as against a browser that is coming back by itself.
    #[serde(default)]
    pub takes_over: bool,
    /// The game last seen.
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub game: Option<Text<u64>>,
    /// How many of its lines are on screen, so that a screen reader can be told the rest.
    pub lines_seen: Option<usize>,
}

impl From<JoinRequest> for Join {
    fn from(request: JoinRequest) -> Join {
        let JoinRequest { token, name, code, watch, holder, takes_over, game, .. } = request;
        let (last_game, holder) = (game.map(|game| game.0), holder.map(|holder| holder.0));
        Join {
            token: token.0,
            name,
            code,
            watch,
            last_game,
            holder,
            takes_over,
            is_in_process: false,
        }
    }
}

impl FromBrowser {
    /// `None` for what the web page would never send.
    pub fn meaning(self, seen: Option<&SeenTable>) -> Option<ToHost> {
        Some(match self {
            FromBrowser::Draw { revision, line } => {
                ToHost::Request(Revision(revision), Request::Draw(line.0))
            }
            FromBrowser::Press { revision, button, value } => {
                button.message(Revision(revision), value, seen?.state())?
            }
            FromBrowser::Say { text } => ToHost::Say(text),
            FromBrowser::Ping => ToHost::Ping,
            FromBrowser::Leave => ToHost::Leave,
        })
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToBrowser {
    Greeting(Greeting),
    Welcome { recent_chat: Vec<ChatMessage> },
    Scene(Box<Scene>),
    Missed { news: String, finished: FinishedGame },
    Answer { revision: u64, refusal: Option<String> },
    Chat(ChatMessage),
    Goodbye(Goodbye),
    Ping,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChatMessage {
    pub from: String,
    pub text: String,
    pub is_own: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goodbye {
    pub reason: Reason,
    pub text: String,
}

//! What the web page and the host say to each other. A test writes the same types for the script,
//! in `assets/types.d.ts`. Numbers too wide for JavaScript travel as text.

use serde::{Deserialize, Serialize};

use super::offer::Button;
use super::scene::{Scene, SceneFile};
use crate::engine::{Grid, Line};
use crate::net::protocol::room::RoomRefusal;
use crate::net::protocol::wire::Join;
use crate::net::{Reason, ToHost};
use crate::present::Catalogue;
use crate::store::Text;
use crate::table::{Request, Revision, Token};

/// Random, since whoever knows it can speak for the browser.
pub type LinkId = u128;

/// The body of a POST to `/link`. The counts show up a request that was lost or repeated on its way.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LinkRequest {
    Open {
        /// The table's key, in a room.
        table: Option<String>,
    },
    Poll {
        #[cfg_attr(test, ts(as = "String"))]
        link: Text<LinkId>,
        /// How many messages the browser has had from this link.
        heard: usize,
    },
    Send {
        #[cfg_attr(test, ts(as = "String"))]
        link: Text<LinkId>,
        /// How many it has sent before these.
        sent: usize,
        messages: Vec<FromBrowser>,
    },
    /// The review so far of the game in the link's last scene.
    Review {
        #[cfg_attr(test, ts(as = "String"))]
        link: Text<LinkId>,
    },
    Close {
        #[cfg_attr(test, ts(as = "String"))]
        link: Text<LinkId>,
    },
}

/// Why a room will not do something, or a limit has been reached.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    #[cfg_attr(test, ts(type = "string | object"))]
    pub reason: RoomRefusal,
    text: String,
}

impl Refused {
    pub fn new(words: &Catalogue, reason: RoomRefusal) -> Refused {
        Refused { reason, text: words.room_refusal(reason) }
    }
}

/// The answer to `Open` and to `Poll`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Delivery {
    pub link: String,
    pub messages: Vec<ToBrowser>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FromBrowser {
    /// Before joining: is a seat kept for this token?
    AskAboutSeat {
        #[cfg_attr(test, ts(as = "String"))]
        token: Text<Token>,
    },
    Join(JoinRequest),
    Draw {
        revision: u64,
        #[cfg_attr(test, ts(as = "String"))]
        line: Text<Line>,
    },
    Press {
        revision: u64,
        button: Button,
        ink: Option<usize>,
        size: Option<u8>,
    },
    Say {
        text: String,
    },
    Ping,
    Leave,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JoinRequest {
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
        Join { token: token.0, name, code, watch, last_game, holder, takes_over }
    }
}

impl FromBrowser {
    /// `None` for what the web page would never send.
    pub fn meaning(self) -> Option<ToHost> {
        Some(match self {
            FromBrowser::Draw { revision, line } => {
                ToHost::Request(Revision(revision), Request::Draw(line.0))
            }
            FromBrowser::Press { revision, button: Button::Resize, size, .. } => {
                ToHost::Resize(Revision(revision), Grid::new(size?, size?)?)
            }
            FromBrowser::Press { revision, button, ink, .. } => {
                ToHost::Request(Revision(revision), button.request(ink)?)
            }
            FromBrowser::Say { text } => ToHost::Say(text),
            FromBrowser::Ping | FromBrowser::AskAboutSeat { .. } | FromBrowser::Join(_) => {
                ToHost::Ping
            }
            FromBrowser::Leave => ToHost::Leave,
        })
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToBrowser {
    Greeting(Greeting),
    Seat { is_kept: bool },
    Welcome { recent_chat: Vec<ChatMessage> },
    Scene(Box<Scene>),
    Missed { news: String, record: SceneFile },
    Answer { revision: u64, refusal: Option<String> },
    Chat(ChatMessage),
    Goodbye(Goodbye),
    Ping,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Greeting {
    pub table: String,
    /// The link to send to friends, if it is not the one that the page came by.
    pub public_link: Option<String>,
    pub about: String,
    pub welcome: String,
    /// How many seats are open, as a sentence.
    pub seats: String,
    pub has_open_seat: bool,
    pub is_private: bool,
    pub chat_burst: u32,
    /// In milliseconds.
    pub chat_interval: u32,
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

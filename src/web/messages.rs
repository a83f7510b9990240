//! What the web page and the host say to each other. A test writes the same types for the script,
//! in `assets/types.d.ts`. Numbers too wide for JavaScript travel as text.

use serde::{Deserialize, Serialize};

use super::scene::{Button, Scene};
use crate::engine::Line;
use crate::net::protocol::wire::{Join, Token};
use crate::net::{FromPeer, Reason};
use crate::store::Text;
use crate::table::{Request, Revision};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FromBrowser {
    Join(JoinRequest),
    Draw {
        revision: u64,
        #[cfg_attr(test, ts(as = "String"))]
        line: Text<Line>,
    },
    Press {
        revision: u64,
        button: Button,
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
    token: Text<Token>,
    name: String,
    code: Option<String>,
    watch: bool,
    /// The game last seen.
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub game: Option<Text<u64>>,
    /// How many of its lines are on screen, so that a screen reader can be told the rest.
    pub lines_seen: Option<usize>,
}

impl From<JoinRequest> for Join {
    fn from(JoinRequest { token, name, code, watch, game, .. }: JoinRequest) -> Join {
        Join { token: token.0, name, code, watch, last_game: game.map(|game| game.0) }
    }
}

impl FromBrowser {
    pub fn meaning(self) -> FromPeer {
        match self {
            FromBrowser::Draw { revision, line } => {
                FromPeer::Request(Revision(revision), Request::Draw(line.0))
            }
            FromBrowser::Press { revision, button } => {
                FromPeer::Request(Revision(revision), button.request())
            }
            FromBrowser::Say { text } => FromPeer::Say(text),
            FromBrowser::Ping | FromBrowser::Join(_) => FromPeer::Ping,
            FromBrowser::Leave => FromPeer::Leave,
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ToBrowser {
    Greeting(Greeting),
    Scene(Box<Scene>),
    Answer { revision: u64, refusal: Option<String> },
    Chat { from: String, text: String },
    Goodbye(Goodbye),
    Ping,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Greeting {
    pub table: String,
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
pub struct Goodbye {
    pub reason: Reason,
    pub text: String,
}

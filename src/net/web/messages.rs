//! The page's messages, to and from those of a terminal guest. Numbers too wide for JavaScript
//! travel as text. `page/types.d.ts` gives the same shapes to the script.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::scene::Scene;
use crate::engine::Line;
use crate::net::Failure;
use crate::net::limits::CHAT_RATE;
use crate::net::snapshot::{ink_from_wire, line_to_wire};
use crate::net::wire::{Answer, Ask, Join, Reason, Summary, ToGuest, ToHost, Token};
use crate::store::Text;
use crate::table::{Refusal, View, Who};

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FromPage {
    Join {
        token: Text<Token>,
        name: String,
        code: Option<String>,
        watch: bool,
        game: Option<Text<u64>>,
    },
    Draw {
        revision: u64,
        line: Text<Line>,
    },
    Finish {
        revision: u64,
    },
    Rematch {
        revision: u64,
    },
    Say {
        text: String,
    },
    Ping,
    Leave,
}

impl From<FromPage> for ToHost {
    fn from(message: FromPage) -> ToHost {
        let ask = |answers, ask| ToHost::Ask { answers, ask };
        match message {
            FromPage::Join { token: Text(token), name, code, watch, game } => {
                ToHost::Join(Join { token, name, code, watch, last_game: game.map(|game| game.0) })
            }
            FromPage::Draw { revision, line } => ask(revision, Ask::Draw(line_to_wire(line.0))),
            FromPage::Finish { revision } => ask(revision, Ask::Finish),
            FromPage::Rematch { revision } => ask(revision, Ask::Rematch),
            FromPage::Say { text } => ToHost::Say(text),
            FromPage::Ping => ToHost::Ping,
            FromPage::Leave => ToHost::Leave,
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToPage {
    Greeting {
        table: Text<u64>,
        host: String,
        size: (u8, u8),
        open_seats: u8,
        in_lobby: bool,
        is_private: bool,
        chat_burst: u32,
        chat_interval: u32,
    },
    Scene(Box<Scene>),
    Answer {
        revision: u64,
        refusal: Option<String>,
    },
    Chat {
        from: String,
        text: String,
    },
    Goodbye {
        reason: Reason,
        text: String,
    },
    Ping,
}

impl ToPage {
    pub fn greeting(summary: &Summary) -> ToPage {
        let Summary { table, host, size, open_seats, in_lobby, is_private } = summary.clone();
        ToPage::Greeting {
            table: Text(table),
            host,
            size,
            open_seats,
            in_lobby,
            is_private,
            chat_burst: CHAT_RATE.burst,
            chat_interval: CHAT_RATE.interval.as_millis() as u32,
        }
    }
}

/// Does for one page what a terminal guest does for itself: replays the table through the rules.
#[derive(Default)]
pub struct Presenter {
    viewer: Option<Who>,
    shown: Option<View>,
}

impl Presenter {
    pub fn present(&mut self, now: Instant, message: &ToGuest) -> ToPage {
        match message {
            ToGuest::Welcome(ink) => {
                self.viewer = ink.and_then(ink_from_wire).map(Who::Guest);
                ToPage::Ping
            }
            ToGuest::Table(snapshot) => snapshot.replay(now).map_or(ToPage::Ping, |state| {
                let view = View::new(state, self.viewer.unwrap_or(Who::Spectator));
                let scene = Scene::of(now, &view, self.shown.as_ref());
                self.shown = Some(view);
                ToPage::Scene(Box::new(scene))
            }),
            ToGuest::Answer(revision, answer) => ToPage::Answer {
                revision: *revision,
                refusal: match answer {
                    Answer::Done => None,
                    Answer::Stale => Some(Refusal::Stale.to_string()),
                    Answer::Refused(cause) => Some(cause.clone()),
                },
            },
            ToGuest::Chat { from, text } => ToPage::Chat { from: from.clone(), text: text.clone() },
            &ToGuest::Goodbye(reason) => {
                ToPage::Goodbye { reason, text: Failure::Refused(reason).to_string() }
            }
            ToGuest::Ping => ToPage::Ping,
        }
    }
}

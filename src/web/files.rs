//! The web pages' files, which are built into the program, with their text from a catalogue.

use std::sync::OnceLock;

use serde::Serialize;

use super::room::RoomChoices;
use crate::present::Catalogue;

pub const HTML: &str = "text/html; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($kind:expr, $name:literal) => {
        ($name, $kind, include_str!(concat!("assets/", $name)))
    };
}

/// The name, type and text of each file that is the same in every language.
pub const FIXED: &[(&str, &str, &str)] = &[
    asset!("image/svg+xml", "icon.svg"),
    asset!(STYLE, "board.css"),
    asset!(STYLE, "room.css"),
    asset!(STYLE, "style.css"),
    asset!(SCRIPT, "admission.js"),
    asset!(SCRIPT, "board.js"),
    asset!(SCRIPT, "browser-check.js"),
    asset!(SCRIPT, "bulletin.js"),
    asset!(SCRIPT, "chat.js"),
    asset!(SCRIPT, "clocks.js"),
    asset!(SCRIPT, "dialler.js"),
    asset!(SCRIPT, "dialog.js"),
    asset!(SCRIPT, "dom.js"),
    asset!(SCRIPT, "double-tap.js"),
    asset!(SCRIPT, "entrance.js"),
    asset!(SCRIPT, "game-list.js"),
    asset!(SCRIPT, "game.js"),
    asset!(SCRIPT, "gesture.js"),
    asset!(SCRIPT, "invitation.js"),
    asset!(SCRIPT, "language.js"),
    asset!(SCRIPT, "line-input.js"),
    asset!(SCRIPT, "link.js"),
    asset!(SCRIPT, "main.js"),
    asset!(SCRIPT, "move-dialog.js"),
    asset!(SCRIPT, "new-game.js"),
    asset!(SCRIPT, "offers.js"),
    asset!(SCRIPT, "panel.js"),
    asset!(SCRIPT, "place.js"),
    asset!(SCRIPT, "post.js"),
    asset!(SCRIPT, "profile.js"),
    asset!(SCRIPT, "qr-code.js"),
    asset!(SCRIPT, "radio-row.js"),
    asset!(SCRIPT, "record.js"),
    asset!(SCRIPT, "review.js"),
    asset!(SCRIPT, "room-door.js"),
    asset!(SCRIPT, "room.js"),
    asset!(SCRIPT, "seat-link.js"),
    asset!(SCRIPT, "start.js"),
    asset!(SCRIPT, "status.js"),
    asset!(SCRIPT, "storage.js"),
    asset!(SCRIPT, "ticket.js"),
    asset!(SCRIPT, "turn-alert.js"),
    asset!(SCRIPT, "visits.js"),
    asset!(SCRIPT, "wake-lock.js"),
    asset!(SCRIPT, "words.js"),
];

#[derive(Clone, Copy)]
pub enum Document {
    Table,
    Room,
}

impl Document {
    pub const ALL: [Document; 2] = [Document::Table, Document::Room];

    pub fn template(self) -> &'static str {
        match self {
            Document::Table => include_str!("assets/index.html"),
            Document::Room => include_str!("assets/room.html"),
        }
    }

    /// Its HTML, which is made once for each language.
    pub fn in_language(self, words: &Catalogue) -> &'static str {
        static MADE: OnceLock<Vec<[OnceLock<String>; Document::ALL.len()]>> = OnceLock::new();
        let made =
            MADE.get_or_init(|| Catalogue::all().iter().map(|_| Default::default()).collect());
        let language = Catalogue::all().iter().position(|other| other == words).unwrap_or_default();
        made[language][self as usize].get_or_init(|| self.filled_in(words))
    }

    /// With each `{{name}}` replaced by that message, and all of them there for the script.
    fn filled_in(self, words: &Catalogue) -> String {
        let languages =
            Catalogue::all().iter().map(|words| (words.language(), words.language_name()));
        let mut texts = words.web_page_text();
        texts.extend([
            ("all-messages", as_json(&texts)),
            ("all-languages", as_json(&languages.collect::<Vec<_>>())),
            ("room-choices", as_json(&RoomChoices::new(words))),
            ("language", words.language()),
        ]);
        let mut html = self.template().to_owned();
        for (name, text) in texts {
            html = html.replace(&format!("{{{{{name}}}}}"), &escaped(&text));
        }
        html
    }
}

fn as_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text and numbers are plain data")
}

/// For an element's text, or an attribute in single quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&#39;")
}

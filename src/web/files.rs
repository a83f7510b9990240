//! The web page's files, which are built into the program, with their text from a catalogue.

use crate::present::Catalogue;

pub const HTML: &str = "text/html; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($kind:expr, $name:literal) => {
        (concat!("/", $name), $kind, include_str!(concat!("assets/", $name)))
    };
}

/// The path, type and text of each file that is the same in every language.
pub const FIXED: [(&str, &str, &str); 29] = [
    asset!("image/svg+xml", "icon.svg"),
    asset!(STYLE, "board.css"),
    asset!(STYLE, "style.css"),
    asset!(SCRIPT, "admission.js"),
    asset!(SCRIPT, "board.js"),
    asset!(SCRIPT, "browser-check.js"),
    asset!(SCRIPT, "chat.js"),
    asset!(SCRIPT, "dialler.js"),
    asset!(SCRIPT, "dialog.js"),
    asset!(SCRIPT, "dom.js"),
    asset!(SCRIPT, "double-tap.js"),
    asset!(SCRIPT, "entrance.js"),
    asset!(SCRIPT, "game.js"),
    asset!(SCRIPT, "gesture.js"),
    asset!(SCRIPT, "line-input.js"),
    asset!(SCRIPT, "link.js"),
    asset!(SCRIPT, "main.js"),
    asset!(SCRIPT, "move-dialog.js"),
    asset!(SCRIPT, "offers.js"),
    asset!(SCRIPT, "panel.js"),
    asset!(SCRIPT, "record.js"),
    asset!(SCRIPT, "seat-link.js"),
    asset!(SCRIPT, "start.js"),
    asset!(SCRIPT, "status.js"),
    asset!(SCRIPT, "storage.js"),
    asset!(SCRIPT, "ticket.js"),
    asset!(SCRIPT, "turn-alert.js"),
    asset!(SCRIPT, "wake-lock.js"),
    asset!(SCRIPT, "words.js"),
];

/// `index.html`, with each `{{name}}` replaced by that message, and all of them there for the script.
pub fn index(words: &Catalogue) -> String {
    let mut texts = words.web_page_text();
    let all = serde_json::to_string(&texts).expect("a map of strings is plain data");
    texts.extend([("all-messages", all), ("language", words.language())]);
    let mut html = include_str!("assets/index.html").to_owned();
    for (name, text) in texts {
        html = html.replace(&format!("{{{{{name}}}}}"), &escaped(&text));
    }
    html
}

/// For an element's text, or an attribute in single quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&#39;")
}

//! The web page's files, which are built into the program, with their text from a catalogue.

use crate::present::Catalogue;

pub const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The path, type and text of each file that is the same in every language.
pub const FIXED: [(&str, &str, &str); 12] = [
    ("/style.css", "text/css; charset=utf-8", include_str!("assets/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
    ("/start.js", SCRIPT, include_str!("assets/start.js")),
    ("/main.js", SCRIPT, include_str!("assets/main.js")),
    ("/socket.js", SCRIPT, include_str!("assets/socket.js")),
    ("/ticket.js", SCRIPT, include_str!("assets/ticket.js")),
    ("/entrance.js", SCRIPT, include_str!("assets/entrance.js")),
    ("/board.js", SCRIPT, include_str!("assets/board.js")),
    ("/line-input.js", SCRIPT, include_str!("assets/line-input.js")),
    ("/panel.js", SCRIPT, include_str!("assets/panel.js")),
    ("/dom.js", SCRIPT, include_str!("assets/dom.js")),
    ("/words.js", SCRIPT, include_str!("assets/words.js")),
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

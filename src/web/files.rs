//! The web page and its files, which are built into the program. Each is worded and compressed once.

use std::sync::{LazyLock, OnceLock};

use super::connection::stamp_of;
use super::page_data::PageData;
use super::responses::{Packed, json_text};
use crate::present::Catalogue;

const HTML: &str = "text/html; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub const TEMPLATE: &str = include_str!("assets/index.html");
/// The build joins the scripts into one, and the styles, since each file costs a round trip.
pub const SCRIPTS: &str = include_str!(concat!(env!("OUT_DIR"), "/scripts.js"));
const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/styles.css"));

/// Where the page has been asked for.
#[derive(Clone, Copy)]
pub enum Opening {
    OnlyTable,
    Room,
    TableInRoom,
}

impl Opening {
    pub const ALL: [Opening; 3] = [Opening::OnlyTable, Opening::Room, Opening::TableInRoom];
}

pub struct File {
    /// It has a stamp of the content, so that a browser can keep the file for good.
    name: String,
    pub body: Packed,
}

impl File {
    fn new(stem: &str, ending: &str, kind: &'static str, text: String) -> File {
        File { name: format!("{stem}-{}.{ending}", stamp_of(&text)), body: Packed::new(kind, text) }
    }
}

/// Those that are the same in every language, each with what the template calls it.
static FIXED: LazyLock<[(&str, File); 3]> = LazyLock::new(|| {
    let (icon, start) = (include_str!("assets/icon.svg"), include_str!("assets/start.js"));
    [
        ("icon-file", File::new("icon", "svg", "image/svg+xml", icon.to_owned())),
        ("style-file", File::new("style", "css", STYLE, STYLES.to_owned())),
        ("start-file", File::new("start", "js", SCRIPT, start.to_owned())),
    ]
});

#[derive(Default)]
struct InOneLanguage {
    script: OnceLock<File>,
    documents: [OnceLock<Packed>; Opening::ALL.len()],
}

fn in_language(words: &Catalogue) -> &'static InOneLanguage {
    static ALL: LazyLock<Vec<InOneLanguage>> =
        LazyLock::new(|| Catalogue::all().iter().map(|_| InOneLanguage::default()).collect());
    &ALL[Catalogue::all().iter().position(|other| other == words).unwrap_or_default()]
}

fn script(words: &Catalogue) -> &'static File {
    in_language(words).script.get_or_init(|| {
        let data = json_text(&PageData::new(words));
        // `start.js` calls this once it has checked the browser, unless it was itself cut short.
        let text = format!(
            "function startDots() {{\n\"use strict\";\nconst PAGE_DATA = {data};\n{SCRIPTS}}}\n\
             if (!window.isStartLoaded) startDots();\n"
        );
        File::new(&words.language(), "js", SCRIPT, text)
    })
}

/// All that a page in this language loads, each with what the template calls it.
pub fn loaded_in(words: &Catalogue) -> impl Iterator<Item = (&'static str, &'static File)> {
    FIXED.iter().map(|(blank, file)| (*blank, file)).chain([("script-file", script(words))])
}

pub fn named(name: &str) -> Option<&'static Packed> {
    // A script's name begins with its language.
    let words = Catalogue::for_languages(name.rsplit_once('-')?.0);
    loaded_in(words).find(|(_, file)| file.name == name).map(|(_, file)| &file.body)
}

pub fn document(opening: Opening, words: &Catalogue) -> &'static Packed {
    let made = &in_language(words).documents[opening as usize];
    made.get_or_init(|| Packed::new(HTML, filled_in(opening, words)))
}

/// With each `{{name}}` replaced by that message or file.
fn filled_in(opening: Opening, words: &Catalogue) -> String {
    // Every address is relative, so that it holds under any proxy.
    let (site, root) = match opening {
        Opening::OnlyTable => ("table", "./"),
        Opening::Room => ("room", "./"),
        Opening::TableInRoom => ("room", "../"),
    };
    let mut texts = words.web_page_text();
    texts.extend([("language", words.language()), ("site", site.into()), ("root", root.into())]);
    texts.extend(
        loaded_in(words).map(|(blank, file)| (blank, format!("{root}files/{}", file.name))),
    );
    let mut html = TEMPLATE.to_owned();
    for (name, text) in texts {
        html = html.replace(&format!("{{{{{name}}}}}"), &escaped(&text));
    }
    html
}

/// For an element's text, or an attribute in single quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&#39;")
}

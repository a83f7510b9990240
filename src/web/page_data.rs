//! What the web page knows before it has asked for anything. It comes with the script.

use std::collections::BTreeMap;

use serde::Serialize;

use super::sheet::Sheet;
use super::table::SIDES;
use crate::ai::Level;
use crate::engine::{Grid, SEATS};
use crate::net::limits::BROWSER_SILENCE;
use crate::present::{Catalogue, Entry};
use crate::table::{Name, Origin, Record, TimeControl};

/// The room's front page plays through this part of a game, in which both players take some boxes.
const SAMPLE_GAME: &str = "b3-c3 c1-c2 a1-b1 b2-b3 d2-d3 d1-d2 b1-b2 b3-b4 a4-b4 c4-d4 \
    d3-d4 a2-a3 c2-c3 b2-c2 b1-c1 a3-a4 a3-b3 a2-b2 a1-a2";

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageData {
    #[cfg_attr(test, ts(type = "Record<MessageName, string>"))]
    messages: BTreeMap<&'static str, String>,
    /// Each language's code, and what it calls itself.
    languages: Vec<(String, String)>,
    sizes: Vec<u8>,
    usual_size: u8,
    players: Vec<usize>,
    /// Weakest first, each with what it knows.
    levels: Vec<Entry>,
    usual_level: usize,
    /// Each as a request names it, and as people read it.
    times: Vec<(String, String)>,
    longest_name: usize,
    /// In milliseconds. A request that the host is holding has been answered by then.
    silence: u32,
    rules: Vec<Entry>,
    tips: Vec<Entry>,
    terms: Vec<Entry>,
    sample_game: Sheet,
}

impl PageData {
    pub fn new(words: &Catalogue) -> PageData {
        let language = |words: &Catalogue| (words.language(), words.language_name());
        let level =
            |level| Entry { name: words.level_name(level), text: words.what_it_knows(level) };
        let time = |time: TimeControl| (time.to_string(), words.time_control(time));
        PageData {
            messages: words.web_page_text(),
            languages: Catalogue::all().iter().map(language).collect(),
            sizes: SIDES.to_vec(),
            usual_size: Grid::default().columns(),
            players: SEATS.collect(),
            levels: Level::LADDER.map(level).to_vec(),
            usual_level: Level::Normal.number(),
            times: TimeControl::CHOICES.map(time).to_vec(),
            longest_name: Name::MAX_LETTERS,
            silence: BROWSER_SILENCE.as_millis() as u32,
            rules: words.rules(),
            tips: words.tips(),
            terms: words.terms().iter().map(|term| term.entry.clone()).collect(),
            sample_game: Sheet::of(words, &words.record_to_show(&sample_game())),
        }
    }
}

fn sample_game() -> Record {
    let grid = Grid::new(3, 3).expect("3×3 is a size");
    let mut record = Record::unnamed(grid, 2).expect("two may play");
    for line in SAMPLE_GAME.split_whitespace() {
        let line = line.parse().expect("the sample is written in lines");
        record.draw(line, Origin::Player).expect("the sample draws each line once");
    }
    record
}

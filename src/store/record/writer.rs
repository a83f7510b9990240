//! A record as text.

use super::format::{MAGIC, VERSION};
use super::start::start_rows;
use super::variations::variation_row;
use crate::engine::Line;
use crate::table::{Record, Ruling};

/// `comments` are those of the file that this text replaces.
pub fn record_text(record: &Record, comments: &[String]) -> String {
    let mut rows = vec![format!("{MAGIC} {VERSION}")];
    rows.extend(comments.iter().map(|comment| format!("# {comment}")));
    rows.push(format!("game: {}", record.id));
    rows.push(format!("started: {:.0}", record.started));
    rows.push(format!("seed: {}", record.seed));
    rows.extend(game_rows(record));
    rows.join("\n") + "\n"
}

/// It names no game, so playing on from it never writes over it. Each variation is all of its lines.
pub fn analysis_text(record: &Record, variations: &[Vec<Line>]) -> String {
    let mut rows = vec![format!("{MAGIC} {VERSION}")];
    rows.extend(game_rows(record));
    rows.extend(variations.iter().map(|lines| variation_row(record, lines)));
    rows.join("\n") + "\n"
}

fn game_rows(record: &Record) -> Vec<String> {
    let mut rows = vec![format!("size: {}", record.game().grid())];
    for player in record.players() {
        let name = player.name.as_str();
        let needs_quotes = name.contains(['#', '"', ',', ';']);
        let name =
            if needs_quotes { serde_json::Value::from(name).to_string() } else { name.to_owned() };
        rows.push(format!("player: {} {} {name}", player.ink.keyword(), player.kind));
    }
    rows.extend(start_rows(record));
    rows.extend(record.ruling().map(|ruling| match ruling {
        Ruling::Win(ink) => format!("ruling: {}", ink.keyword()),
        Ruling::Draw => "ruling: draw".to_owned(),
    }));
    rows.push(String::new());
    let resignations = |lines| {
        let there = record
            .resignations()
            .iter()
            .filter(move |resignation| resignation.after_lines == lines);
        there.map(|made| {
            format!("{} {}", record.player(made.seat).ink.keyword(), made.cause.keyword())
        })
    };
    rows.extend(resignations(0));
    for (number, (played, origin)) in (1..).zip(record.moves()) {
        let tag = origin.tag().map(|tag| format!(" ({tag})")).unwrap_or_default();
        rows.push(format!("{number}. {}{tag}", played.line));
        rows.extend(resignations(number));
    }
    rows
}

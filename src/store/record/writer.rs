//! A record as text.

use super::format::{MAGIC, VERSION};
use crate::table::Record;

/// `comments` are those of the file that this text replaces.
pub fn record_text(record: &Record, comments: &[String]) -> String {
    let has_old_kinds =
        record.players().iter().all(|player| player.kind == player.kind.in_version_1());
    let version = if has_old_kinds && record.resignations().is_empty() { 1 } else { VERSION };
    let mut rows = vec![format!("{MAGIC} {version}")];
    rows.extend(comments.iter().map(|comment| format!("# {comment}")));
    rows.push(format!("game: {}", record.id));
    rows.push(format!("started: {:.0}", record.started));
    rows.push(format!("seed: {}", record.seed));
    rows.push(format!("size: {}", record.game().grid()));
    for player in record.players() {
        let name = player.name.as_str();
        let needs_quotes = name.contains(['#', '"', ',', ';']);
        let name =
            if needs_quotes { serde_json::Value::from(name).to_string() } else { name.to_owned() };
        rows.push(format!("player: {} {} {name}", player.ink.keyword(), player.kind));
    }
    rows.push(String::new());
    let resignations = |lines| {
        let there = record
            .resignations()
            .iter()
            .filter(move |resignation| resignation.after_lines == lines);
        there
            .map(|resignation| format!("{} resigns", record.player(resignation.seat).ink.keyword()))
    };
    rows.extend(resignations(0));
    for (number, (played, origin)) in (1..).zip(record.moves()) {
        let tag = origin.tag().map(|tag| format!(" ({tag})")).unwrap_or_default();
        rows.push(format!("{number}. {}{tag}", played.line));
        rows.extend(resignations(number));
    }
    rows.join("\n") + "\n"
}

//! What only a room's keeper reads, on its screen and in plain mode. It is in English, as the rest of
//! a terminal's own wording is.

use std::path::Path;

use super::catalogue::Catalogue;
use super::room::results_text;
use super::status::size_text;
use crate::driver::{Attendance, GameAtTable, RoomOverview, RoomUpdate};
use crate::store::FileError;
use crate::table::Name;
use crate::tournament::{Round, Standing};

pub const OPEN_TO_ALL: &str =
    "Anyone who can reach this room may enter. To ask for a word, start it with --code WORD.";

pub const NO_STANDINGS: &str = "There are no standings until the first round.";

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn attendance(attendance: Attendance) -> &'static str {
    match attendance {
        Attendance::Here => "here",
        Attendance::Away => "away",
        Attendance::Playing => "playing",
        Attendance::AwayFromGame => "away from game",
        Attendance::SittingOut => "sitting out",
        Attendance::Removed => "removed",
    }
}

/// A name may be why someone was removed, so only its first letter is shown.
pub fn shown_name(name: &Name, attendance: Attendance) -> String {
    match attendance {
        Attendance::Removed => name.as_str().chars().take(1).chain(['…']).collect(),
        _ => name.to_string(),
    }
}

/// Like "12 here, 2 away".
pub fn head_count(overview: &RoomOverview) -> String {
    use Attendance::{Away, AwayFromGame, Here, Playing, SittingOut};
    let mut parts = vec![format!("{} here", overview.count(Here))];
    for kind in [Playing, AwayFromGame, Away, SittingOut] {
        if overview.count(kind) > 0 {
            parts.push(format!("{} {}", overview.count(kind), attendance(kind)));
        }
    }
    parts.join(", ")
}

pub fn games_still_going(count: usize) -> String {
    match count {
        0 => "Every game has its result.".to_owned(),
        _ => format!("{} still going.", counted(count, "game is", "games are")),
    }
}

/// Like "4×4, 5 min, and 3 s a turn".
pub fn round_terms(round: Round) -> String {
    format!("{}, {}", size_text(round.grid), Catalogue::english().time_control(round.time))
}

/// A game that is going has its score, and says who is not at the table.
pub fn game_row(row: &GameAtTable) -> String {
    let Some(sides) = row.sides else { return Catalogue::english().round_game(&row.game) };
    let side = |side: usize| {
        let name = row.game.players[side].1.as_ref().map_or("", Name::as_str);
        let (_, is_present) = sides[side];
        format!("{name}{}", if is_present { "" } else { " (away)" })
    };
    format!("{} v {}: {}-{}", side(0), side(1), sides[0].0, sides[1].0)
}

/// With names last, since terminals disagree about the width of some scripts.
pub fn standings_table(rounds: u32, is_finished: bool, standings: &[Standing]) -> Vec<String> {
    if standings.is_empty() {
        return vec![NO_STANDINGS.to_owned()];
    }
    let mut rows = vec![
        Catalogue::english().standings_heading(rounds, is_finished),
        "Place  Points  Won-drawn-lost  Byes  Tie-break  Name".to_owned(),
    ];
    for Standing { place, name, results, tie_break, .. } in standings {
        let (points, games, byes) = (results.points(), results_text(*results), results.byes);
        rows.push(format!(
            "{place:>5}  {points:>6}  {games:>14}  {byes:>4}  {tie_break:>9}  {name}"
        ));
    }
    rows
}

pub fn tournament_began(number: u32) -> String {
    let last = number - 1;
    format!(
        "This is tournament {number}. For the last one's results: dots standings --tournament {last}"
    )
}

pub fn records_saved(count: usize, folder: &Path) -> String {
    format!("Saved {} in {}", counted(count, "game", "games"), folder.display())
}

pub fn room_closed(result: &Result<(), FileError>) -> String {
    match result {
        Ok(()) => "The room is saved. Open it again with: dots serve".to_owned(),
        Err(error) => format!("The room's latest lines and results were NOT saved: {error}"),
    }
}

pub fn update(update: &RoomUpdate) -> String {
    let words = Catalogue::english();
    match update {
        RoomUpdate::RoundBegan { number, round, games } => {
            let played = games.iter().filter(|game| game.result.is_none()).count();
            format!(
                "Round {number}: {} on {}.",
                counted(played, "game", "games"),
                round_terms(*round)
            )
        }
        RoomUpdate::Result { game, still_going } => {
            format!(
                "Game {}: {}. {}",
                game.number,
                words.round_game(game),
                games_still_going(*still_going)
            )
        }
        RoomUpdate::NotSaved(cause) => format!(
            "Not saved: {cause}. Play goes on, and the room keeps trying, so free some of the disk before you close it."
        ),
        RoomUpdate::SavingWorksAgain => words.saving_works_again(),
        RoomUpdate::Unreadable(error) => {
            format!(
                "The room has opened without something that cannot be read, and is kept as it is. {error}"
            )
        }
        RoomUpdate::WillRemoveTables(count) => format!(
            "{} long unvisited, and will be removed after a day unless someone comes.",
            counted(*count, "table is", "tables are")
        ),
        RoomUpdate::RemovedTables(count) => {
            format!("Removed {}.", counted(*count, "abandoned table", "abandoned tables"))
        }
    }
}

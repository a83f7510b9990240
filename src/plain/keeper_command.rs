//! What a row from a room's keeper asks for.

use crate::driver::{KeeperCommand, RoomOverview};
use crate::engine::{ParseSizeError, quoted};
use crate::present::Catalogue;
use crate::table::{Name, NameError, TimeControl, TimeError};
use crate::tournament::{GameResult, PersonId, Round};

pub const HELP: &str = "\
round [SIZE] [TIME]  pair everyone who is here; TIME is a clock like 5+3, a timer like 20s, or off
people               who is here, and who is away
games                every game, with its number and its score or result
standings            the standings
result GAME HOW      end a game or correct it; HOW is the winner's name, draw or void
rename NAME to NAME  give someone another name; #3 names someone by their number in people
out NAME, in NAME    let someone sit out of the rounds, or play again
remove NAME          take someone out of the room; restore NAME brings them back
save [ROUND]         save a round's games as records
end, new             end the tournament; start another, and keep this one's results
tables, close KEY    list the tables that are no round's; close one
chat on, chat off    allow chat at every table, or not
quit                 close the room, which keeps everything";

#[derive(Debug, PartialEq, Eq)]
pub enum Asked {
    Nothing,
    Help,
    People,
    Games,
    Standings,
    Tables,
    Save(u32),
    Quit,
    Command(KeeperCommand),
}

#[derive(Debug, thiserror::Error)]
pub enum NotUnderstood {
    #[error("{} is not a command (type help)", quoted(.0))]
    Command(String),
    #[error("write it like: {0}")]
    Form(&'static str),
    #[error("nobody here is called {} (type people)", quoted(.0))]
    Person(String),
    #[error("{} is not in that game: {}", quoted(.0), .1)]
    NotInGame(String, String),
    #[error("there is no table with the key {} (type tables)", quoted(.0))]
    Table(String),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Size(#[from] ParseSizeError),
    #[error(transparent)]
    Time(#[from] TimeError),
}

pub fn interpret(row: &str, room: &RoomOverview) -> Result<Asked, NotUnderstood> {
    let (word, rest) = first_word(row);
    let command = match (word.to_lowercase().as_str(), rest) {
        ("", _) => return Ok(Asked::Nothing),
        ("help" | "?", _) => return Ok(Asked::Help),
        ("people", "") => return Ok(Asked::People),
        ("games", "") => return Ok(Asked::Games),
        ("standings", "") => return Ok(Asked::Standings),
        ("tables", "") => return Ok(Asked::Tables),
        ("quit" | "exit", "") => return Ok(Asked::Quit),
        ("save", "") => return Ok(Asked::Save(room.rounds)),
        ("save", round) => {
            return round.parse().map(Asked::Save).map_err(|_| NotUnderstood::Form("save 2"));
        }
        ("round", terms) => KeeperCommand::BeginRound(round(terms, room.usual_round)?),
        ("result", game) => result(game, room)?,
        ("rename", names) => rename(names, room)?,
        ("remove", name) => KeeperCommand::Remove(person(name, room)?),
        ("restore", name) => KeeperCommand::Restore(person(name, room)?),
        ("out", name) => KeeperCommand::SitOut(person(name, room)?, true),
        ("in", name) => KeeperCommand::SitOut(person(name, room)?, false),
        ("end", "") => KeeperCommand::EndTournament,
        ("new", "") => KeeperCommand::NewTournament,
        ("chat", "on") => KeeperCommand::AllowChat(true),
        ("chat", "off") => KeeperCommand::AllowChat(false),
        ("chat", _) => return Err(NotUnderstood::Form("chat off")),
        ("close", key) => {
            let table = room.tables.iter().find(|(table, _)| table.key.to_string() == key);
            KeeperCommand::CloseTable(
                table.ok_or_else(|| NotUnderstood::Table(key.to_owned()))?.0.key,
            )
        }
        _ => return Err(NotUnderstood::Command(row.trim().to_owned())),
    };
    Ok(Asked::Command(command))
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim_start())
}

fn round(terms: &str, usual: Round) -> Result<Round, NotUnderstood> {
    let (mut grid, mut time) = (None, None);
    for term in terms.to_lowercase().split_whitespace() {
        let is_a_number = term.starts_with(|letter: char| letter.is_ascii_digit());
        match term.strip_suffix('s') {
            Some(seconds) if is_a_number && time.is_none() => {
                time = Some(TimeControl::parse_timer(seconds)?)
            }
            _ if (term == "off" || term.contains('+')) && time.is_none() => {
                time = Some(term.parse()?)
            }
            _ if is_a_number && grid.is_none() => grid = Some(term.parse()?),
            _ => {
                return Err(NotUnderstood::Form(
                    "round 4 5+3, with a size, and a clock like 5+0, a timer like 20s, or off",
                ));
            }
        }
    }
    Ok(Round { grid: grid.unwrap_or(usual.grid), time: time.unwrap_or(usual.time) })
}

fn result(text: &str, room: &RoomOverview) -> Result<KeeperCommand, NotUnderstood> {
    let form = || {
        NotUnderstood::Form(
            "result 3 draw, with the game's number and then its winner's name, first, second, draw or void",
        )
    };
    let (number, how) = first_word(text);
    let number = number.parse().map_err(|_| form())?;
    let game = room.games.iter().find(|row| row.game.number == number);
    let result = match (GameResult::called(how), game) {
        (Some(result), _) => result,
        (None, Some(row)) if !how.is_empty() => {
            let winner = person(how, room)?;
            let side = row.game.players.iter().position(|&(player, _)| player == winner);
            let game = Catalogue::english().round_game(&row.game);
            let side = side.ok_or_else(|| NotUnderstood::NotInGame(how.to_owned(), game))?;
            [GameResult::FirstWon, GameResult::SecondWon][side]
        }
        (None, _) => return Err(form()),
    };
    Ok(KeeperCommand::SetResult(number, result))
}

/// The old name may itself have "to" in it.
fn rename(names: &str, room: &RoomOverview) -> Result<KeeperCommand, NotUnderstood> {
    let mut failure = NotUnderstood::Form("rename Asha 2 to Asha K");
    for (at, to) in names.rmatch_indices(" to ") {
        match person(&names[..at], room) {
            Ok(id) => return Ok(KeeperCommand::Rename(id, names[at + to.len()..].parse()?)),
            Err(nobody) => failure = nobody,
        }
    }
    Err(failure)
}

fn person(text: &str, room: &RoomOverview) -> Result<PersonId, NotUnderstood> {
    let name: Name = text.parse()?;
    // A number comes first, so that nobody can pass for another by being called "#3".
    let by_number = room.people.iter().find(|(id, ..)| text == format!("#{}", id.0));
    let by_name =
        || room.people.iter().find(|(_, own, _)| Name::are_alike(own.as_str(), name.as_str()));
    by_number
        .or_else(by_name)
        .map(|&(id, ..)| id)
        .ok_or_else(|| NotUnderstood::Person(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_takes_one_size_and_one_time_in_either_order_and_guesses_at_nothing() {
        let terms = |text| {
            round(text, Round::default()).map(|round| format!("{} {}", round.grid, round.time))
        };
        for (text, meant) in
            [("", "4x4 5+3"), ("3", "3x3 5+3"), ("20S 5x3", "5x3 20"), ("off", "4x4 off")]
        {
            assert_eq!(terms(text).unwrap(), meant);
        }
        for text in ["3 5", "3x3 20", "5+3 20s", "minutes", "9"] {
            assert!(terms(text).is_err(), "{text}");
        }
    }
}

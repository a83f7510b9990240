//! Reads a record, or a bare list of lines, by replaying it through the rules.

use std::io::Read;
use std::path::Path;

use jiff::Timestamp;

use super::notation::{is_move_number, is_separator, looks_like_size, words};
use super::{FileError, at, text_file};
use crate::engine::{Grid, Line, quoted};
use crate::table::{Entrant, GameId, Ink, Kind, Name, Origin, Player, Record, Setup};

pub const MAGIC: &str = "dots record";
pub const VERSION: u32 = 1;

/// Where a file stops making sense, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}: {cause}")]
pub struct Damage {
    pub row: usize,
    pub cause: String,
}

#[derive(Debug)]
pub struct Parsed {
    pub record: Record,
    /// False for a list or a record typed by hand, which names no game.
    pub identified: bool,
    pub comments: Vec<String>,
}

pub fn read_record(path: &Path) -> Result<Parsed, FileError> {
    read_record_from(std::fs::File::open(path).map_err(at(path))?, path)
}

/// `name` is what errors call the source.
pub fn read_record_from(source: impl Read, name: &Path) -> Result<Parsed, FileError> {
    parse_record(&text_file::read(source).map_err(at(name))?).map_err(at(name))
}

/// A row that holds more than a comment.
struct Row<'a> {
    number: usize,
    text: &'a str,
}

impl Row<'_> {
    fn damage(&self, cause: impl ToString) -> Damage {
        Damage { row: self.number, cause: cause.to_string() }
    }

    /// What follows `dots record`, if this is a record's first row.
    fn version(&self) -> Option<u32> {
        let text = words(self.text).join(" ").to_lowercase();
        text.strip_prefix(MAGIC)?.trim().parse().ok()
    }
}

pub fn parse_record(text: &str) -> Result<Parsed, Damage> {
    let mut comments = Vec::new();
    let mut rows = Vec::new();
    for (number, row) in (1..).zip(text.lines()) {
        let (text, comment) = split_comment(row);
        comments.extend(comment.map(|comment| comment.trim().to_owned()));
        if !text.chars().all(is_separator) {
            rows.push(Row { number, text: text.trim_matches(is_edge) });
        }
    }
    let Some(start) = rows.iter().position(|row| row.version().is_some()) else {
        if rows.iter().any(|row| row.text.starts_with("player:")) {
            return Err(
                rows[0].damage(format!("a record with players must begin \"{MAGIC} {VERSION}\""))
            );
        }
        return Ok(Parsed { record: bare_list(&rows)?, identified: false, comments });
    };
    comments.extend(rows[..start].iter().map(|title| title.text.to_owned()));
    let (record, identified) = full_record(&rows[start], &rows[start + 1..])?;
    Ok(Parsed { record, identified, comments })
}

/// What a spreadsheet or a typist leaves at the ends of a row.
fn is_edge(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

/// A `#` starts a comment, except inside the quotes of a player's name.
fn split_comment(row: &str) -> (&str, Option<&str>) {
    let names_player =
        row.trim_start().get(..6).is_some_and(|key| key.eq_ignore_ascii_case("player"));
    let (mut in_quotes, mut escaped) = (false, false);
    for (index, c) in row.char_indices() {
        match c {
            '#' if !in_quotes => return (&row[..index], Some(&row[index + 1..])),
            '"' if names_player && !escaped => in_quotes = !in_quotes,
            _ => {}
        }
        escaped = c == '\\' && !escaped;
    }
    (row, None)
}

fn bare_list(rows: &[Row]) -> Result<Record, Damage> {
    let no_size = "no size comes before the lines: begin with one, like 4x4";
    let is_line = |word: &String| word.parse::<Line>().is_ok();
    let mut start = None;
    for (index, row) in rows.iter().enumerate() {
        let mut words = words(row.text);
        words.retain(|word| !word.trim_end_matches(':').eq_ignore_ascii_case("size"));
        let sized = words.first().is_some_and(|word| looks_like_size(word));
        let mut moves = words.iter().skip(sized.into()).filter(|word| !is_move_number(word));
        let has_lines = moves.next().is_some_and(is_line);
        // A title may begin with a number or a size too, so the last size before the lines counts.
        let size_alone = words.len() == 1 || has_lines;
        let numbered_line = has_lines && start.is_some() && words[0].parse() == Ok(1);
        if sized && !numbered_line && (size_alone || start.is_none()) {
            start = Some((index, words));
        }
        if has_lines {
            start.as_ref().ok_or_else(|| row.damage(no_size))?;
            break;
        }
    }
    let cause = "this is not a game: it has no size, like 4x4, and no lines, like a1-b1";
    let nothing =
        || Damage { row: rows.first().map_or(1, |row| row.number), cause: cause.to_owned() };
    let (index, first_words) = start.ok_or_else(nothing)?;
    let row = &rows[index];
    let grid = first_words[0].parse().map_err(|error| row.damage(error))?;
    let setup =
        Setup { grid, entrants: (0..2).map(Entrant::unnamed).collect(), first: 0, quick: false };
    let mut record = Record::new(grid, setup.players()).map_err(|error| row.damage(error))?;
    draw_words(&mut record, &first_words[1..]).map_err(|cause| row.damage(cause))?;
    draw_rows(record, &rows[index + 1..])
}

#[derive(Default)]
struct Header {
    id: Option<GameId>,
    started: Option<Timestamp>,
    seed: Option<u64>,
    grid: Option<Grid>,
    players: Vec<Player>,
}

fn full_record(first: &Row, rows: &[Row]) -> Result<(Record, bool), Damage> {
    if let Some(version) = first.version().filter(|&version| version != VERSION) {
        let cause = format!(
            "the record is in format {version}, and this dots reads format {VERSION}: update dots"
        );
        return Err(first.damage(cause));
    }
    let mut header = Header::default();
    let mut header_rows = 0;
    for row in rows {
        let Some((key, value)) = row.text.split_once(':') else { break };
        header.set(&key.trim().to_lowercase(), value.trim()).map_err(|cause| row.damage(cause))?;
        header_rows += 1;
    }
    let end = rows.get(header_rows).or(rows.last()).unwrap_or(first);
    let grid = header
        .grid
        .ok_or_else(|| end.damage("a row like \"size: 4x4\" must come before the lines"))?;
    let mut record = Record::new(grid, header.players).map_err(|error| end.damage(error))?;
    record.id = header.id.unwrap_or(record.id);
    record.started = header.started.unwrap_or(record.started);
    record.seed = header.seed.unwrap_or(record.seed);
    Ok((draw_rows(record, &rows[header_rows..])?, header.id.is_some()))
}

impl Header {
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let not = |what: &str| format!("{} is not {what}", quoted(value));
        let repeated = match key {
            "game" => {
                let id =
                    u64::from_str_radix(value, 16).map_err(|_| not("a game's 16 hex digits"))?;
                self.id.replace(GameId(id)).is_some()
            }
            "started" => {
                let started = value.parse().map_err(|_| not("a time like 2026-03-01T18:30:00Z"))?;
                self.started.replace(started).is_some()
            }
            "seed" => {
                self.seed.replace(value.parse().map_err(|_| not("a whole number"))?).is_some()
            }
            "size" => self
                .grid
                .replace(value.parse::<Grid>().map_err(|error| error.to_string())?)
                .is_some(),
            "player" => {
                let player = parse_player(value)?;
                if self.players.iter().any(|other| other.ink == player.ink) {
                    return Err(format!("two players have {} ink", player.ink.keyword()));
                }
                self.players.push(player);
                false
            }
            _ => {
                return Err(format!(
                    "{} is not one of game, started, seed, size, player",
                    quoted(key)
                ));
            }
        };
        if repeated { Err(format!("{key} is given twice")) } else { Ok(()) }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn parse_player(value: &str) -> Result<Player, String> {
    let (ink, rest) = first_word(value);
    let (kind, name) = first_word(rest);
    let ink =
        Ink::ALL.into_iter().find(|known| known.keyword().eq_ignore_ascii_case(ink)).ok_or_else(
            || format!("{} is not an ink: write a player like \"blue person Asha\"", quoted(ink)),
        )?;
    let kind: Kind = kind.parse()?;
    let name: String = serde_json::from_str(name).unwrap_or_else(|_| name.to_owned());
    Ok(Player { name: name.parse::<Name>().map_err(|error| error.to_string())?, ink, kind })
}

fn draw_rows(mut record: Record, rows: &[Row]) -> Result<Record, Damage> {
    for row in rows {
        draw_words(&mut record, &words(row.text)).map_err(|cause| row.damage(cause))?;
    }
    Ok(record)
}

fn draw_words(record: &mut Record, words: &[String]) -> Result<(), String> {
    let tagged = |word: &String| {
        Origin::ALL
            .into_iter()
            .find(|origin| origin.tag().is_some_and(|tag| tag.eq_ignore_ascii_case(word)))
    };
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        // A number with no full stop might be a stray side of the size, so it must be the right one.
        if is_move_number(word) || word.parse() == Ok(record.len() + 1) {
            continue;
        }
        let line = word.parse::<Line>().map_err(|error| error.to_string())?;
        let origin = words.next_if(|word| tagged(word).is_some()).and_then(tagged);
        record.draw(line, origin.unwrap_or(Origin::Player)).map_err(|error| error.to_string())?;
    }
    Ok(())
}

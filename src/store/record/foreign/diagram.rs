//! The diagram that `dots show` prints: a position, with no order of lines.

use std::collections::BTreeSet;

use super::Reading;
use super::raw_game::{RawGame, line_from_the_top};
use crate::engine::{Direction, Grid, LineSet, SEATS, Seat, Square, Start, quoted};
use crate::store::error::Damage;
use crate::store::record::rows::Row;
use crate::table::Name;

/// Characters from one dot to the next.
const PITCH: usize = 4;

/// A row below the diagram: `A  3  Asha`.
struct Listed<'a> {
    row: usize,
    mark: char,
    score: Option<usize>,
    name: Option<&'a str>,
}

/// What follows any row number, if this is a row of dots.
fn dots_of(text: &str) -> Option<&str> {
    let dots =
        text.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter.is_whitespace());
    (dots.starts_with("+   +") || dots.starts_with("+---+")).then_some(dots.trim_end())
}

pub fn read(text: &str) -> Reading {
    // A chat or a word processor makes these changes to what is pasted into it.
    let text = text.replace('\u{a0}', " ").replace('’', "'");
    let rows: Vec<Row> =
        (1..).zip(text.lines()).map(|(number, text)| Row { number, text }).collect();
    let of_dots: Vec<usize> =
        (0..rows.len()).filter(|&index| dots_of(rows[index].text).is_some()).collect();
    (of_dots.len() >= 2).then(|| game(&rows, &of_dots))
}

fn game(rows: &[Row], of_dots: &[usize]) -> Result<RawGame, Damage> {
    let first = &rows[of_dots[0]];
    let columns = dots_of(first.text).unwrap_or_default().matches('+').count() - 1;
    let side = |boxes: usize| u8::try_from(boxes).unwrap_or(0);
    let grid = Grid::new(side(columns), side(of_dots.len() - 1))
        .ok_or_else(|| first.damage("a page is 1 to 7 boxes each way"))?;

    let (mut lines, mut marks) = (LineSet::default(), Vec::new());
    for (place, &index) in (0..).zip(of_dots) {
        lines = lines | lines_across(grid, place, &rows[index])?;
    }
    for (place, pair) in (0..).zip(of_dots.windows(2)) {
        let mut between =
            rows[pair[0] + 1..pair[1]].iter().filter(|row| !row.text.trim().is_empty());
        // The first row may have lost its indent in copying, so the lower one says where the dots are.
        let indent = rows[pair[1]].text.chars().take_while(|&letter| letter != '+').count();
        if let Some(row) = between.next() {
            lines = lines | lines_down(grid, place, row, indent, &mut marks)?;
        }
        if let Some(row) = between.next() {
            return Err(row.damage("a row of dots should come here, like +---+   +"));
        }
    }
    let below = &rows[of_dots[of_dots.len() - 1] + 1..];
    position(Start::with_lines(grid, lines), &marks, below, first)
}

fn lines_across(grid: Grid, place: u8, row: &Row) -> Result<LineSet, Damage> {
    let gaps: Vec<&str> = dots_of(row.text).unwrap_or_default().split('+').collect();
    let columns = usize::from(grid.columns());
    if gaps.len() != columns + 2 || !gaps[columns + 1].is_empty() {
        return Err(row.damage(format!(
            "a row of this diagram has {} dots, and nothing after them",
            columns + 1
        )));
    }
    let mut lines = LineSet::default();
    for (column, &gap) in (0..).zip(&gaps[1..=columns]) {
        match (gap, line_from_the_top(grid, column, place, Direction::Across)) {
            ("---", Some(line)) => lines = lines | line.into(),
            ("   ", _) => {}
            _ => return Err(row.damage(format!("{} is neither --- nor three spaces", quoted(gap)))),
        }
    }
    Ok(lines)
}

fn lines_down<'a>(
    grid: Grid,
    place: u8,
    row: &Row<'a>,
    indent: usize,
    marks: &mut Vec<(Square, char, Row<'a>)>,
) -> Result<LineSet, Damage> {
    let mut lines = LineSet::default();
    for (at, letter) in row.text.chars().enumerate().filter(|(_, letter)| !letter.is_whitespace()) {
        let misplaced = || {
            row.damage(format!(
                "{} is not under a dot, nor in the middle of a box",
                quoted(&letter.to_string())
            ))
        };
        let offset = at.checked_sub(indent).ok_or_else(misplaced)?;
        let column = u8::try_from(offset / PITCH)
            .ok()
            .filter(|&column| column <= grid.columns())
            .ok_or_else(misplaced)?;
        if (letter, offset % PITCH) == ('|', 0) {
            lines = lines
                | line_from_the_top(grid, column, place, Direction::Down)
                    .ok_or_else(misplaced)?
                    .into();
        } else {
            let is_here = |square: &Square| square.place() == (column, grid.rows() - 1 - place);
            let square = grid
                .squares()
                .iter()
                .find(is_here)
                .filter(|_| letter != '|' && offset % PITCH == PITCH / 2);
            marks.push((square.ok_or_else(misplaced)?, letter, *row));
        }
    }
    Ok(lines)
}

fn listed<'a>(row: &Row<'a>) -> Option<Listed<'a>> {
    let mut letters = row.text.trim().chars();
    let mark = letters.next()?;
    let (score, name) = letters.as_str().strip_prefix(' ')?.trim_start().split_once(' ')?;
    Some(Listed {
        row: row.number,
        mark,
        score: Some(score.parse().ok()?),
        name: Some(name.trim()),
    })
}

/// Gives out the boxes by their marks, and the turn by the sentence that names it.
fn position(
    mut start: Start,
    marks: &[(Square, char, Row)],
    below: &[Row],
    first: &Row,
) -> Result<RawGame, Damage> {
    let mut players: Vec<Listed> = below.iter().filter_map(listed).collect();
    if players.is_empty() {
        let found: BTreeSet<char> = marks.iter().map(|&(_, mark, _)| mark).collect();
        let padded = found.iter().copied().chain([' '; 2]).take(found.len().max(2));
        players.extend(padded.map(|mark| Listed {
            row: first.number,
            mark,
            score: None,
            name: None,
        }));
    }
    if !SEATS.contains(&players.len()) {
        return Err(first.damage(format!(
            "a game has two to four players, and this diagram has {}",
            players.len()
        )));
    }
    let seats = || Seat::first(players.len()).zip(&players);
    for (square, mark, row) in marks {
        let (seat, _) = seats().find(|(_, player)| player.mark == *mark).ok_or_else(|| {
            row.damage(format!(
                "no player below the diagram has the mark {}",
                quoted(&mark.to_string())
            ))
        })?;
        if !start.give(*square, seat) {
            return Err(row.damage(format!("box {} has a mark, but not four sides", square.name())));
        }
    }
    let grid = start.position().grid();
    let is_unmarked = |&square: &Square| {
        start.owner(square).is_some() && marks.iter().all(|marked| marked.0 != square)
    };
    if let Some(square) = grid.squares().iter().find(is_unmarked) {
        return Err(
            first.damage(format!("box {} has four sides, but no owner's mark", square.name()))
        );
    }
    for (seat, player) in seats() {
        let boxes = start.boxes_of(seat).len();
        if let Some(score) = player.score.filter(|&score| score != boxes) {
            return Err(Damage {
                row: player.row,
                cause: format!("the score is {score}, but the diagram marks {boxes}"),
            });
        }
    }

    let has_turn = |player: &Listed| {
        let name = player.name.map_or(player.mark.to_string(), str::to_owned);
        below.iter().any(|row| row.text.contains(&format!("is {name}'s turn")))
    };
    let mut notes = Vec::new();
    if let Some((seat, _)) = seats().find(|(_, player)| has_turn(player)) {
        start.mover = seat;
    } else if marks.is_empty() {
        // With no box taken, every line has passed the turn.
        start.mover = Seat::first(players.len())
            .nth(start.lines().len() % players.len())
            .unwrap_or(Seat::FIRST);
    } else if start.position().boxes_left() > 0 {
        notes.push("the diagram does not say whose turn it is, so the first player draws; to change that, add a row like: it is B's turn".to_owned());
    }
    let name = |player: &Listed| {
        player.name.map_or(player.mark.to_string(), str::to_owned).parse::<Name>().ok()
    };
    Ok(RawGame {
        names: players.iter().map(name).collect(),
        start: Some(start),
        notes,
        ..RawGame::new(grid, Vec::new())
    })
}

//! A game as a file states it, and checking that against the rules.

use crate::engine::{Direction, Grid, Line, Outcome, Seat, Start, quoted};
use crate::store::error::Damage;
use crate::store::record::fault::RowFault;
use crate::table::{Name, Origin, Record};

pub struct RawGame {
    pub grid: Grid,
    /// One for each seat.
    pub names: Vec<Option<Name>>,
    pub start: Option<Start>,
    pub moves: Vec<RawMove>,
    pub stated_scores: [Option<usize>; 2],
    pub stated_winner: Option<usize>,
    pub notes: Vec<String>,
}

pub struct RawMove {
    pub row: usize,
    /// As the file has it.
    pub text: String,
    /// `None` if it would be on no page.
    pub line: Option<Line>,
    pub stated_mover: Option<usize>,
}

/// The line that goes right or down from a dot that is counted from 0 at the top left.
pub fn line_from_the_top(grid: Grid, column: u8, row: u8, direction: Direction) -> Option<Line> {
    let y = grid.rows().checked_sub(row)?.checked_sub((direction == Direction::Down).into())?;
    Line::from_dot(column, y, direction)
}

impl RawGame {
    /// For two players, of whom nothing is stated.
    pub fn new(grid: Grid, moves: Vec<RawMove>) -> RawGame {
        RawGame {
            grid,
            names: vec![None; 2],
            start: None,
            moves,
            stated_scores: [None; 2],
            stated_winner: None,
            notes: Vec::new(),
        }
    }

    pub fn validated(mut self) -> Result<(Record, Vec<String>), Damage> {
        let mut record = Record::unnamed(self.grid, self.names.len())
            .map_err(|error| Damage { row: 1, cause: error.to_string() })?;
        for (seat, name) in self.names.iter().enumerate() {
            let players = record.players_mut();
            let name = name.as_ref().unwrap_or(&players[seat].name);
            players[seat].name =
                name.distinct_from(players[..seat].iter().map(|player| &player.name));
        }
        if let Some(start) = self.start {
            record = record.starting_at(start);
        }
        for (number, raw) in (1..).zip(&self.moves) {
            draw(&mut record, raw).map_err(|cause| Damage {
                row: raw.row,
                cause: format!("move {number}, {}: {cause}", quoted(&raw.text)),
            })?;
        }
        self.check_result(&record);
        Ok((record, self.notes))
    }

    /// The lines are legal, so the game opens, with the result that they give.
    fn check_result(&mut self, record: &Record) {
        let (game, last) = (record.game(), record.len());
        for (seat, stated) in game.seats().zip(self.stated_scores) {
            if let Some(stated) = stated.filter(|&stated| stated != game.score(seat)) {
                self.notes.push(format!(
                    "it says that {} has {stated} boxes, but after move {last} the rules give {}",
                    record.player(seat).name,
                    game.score(seat)
                ));
            }
        }
        let Some(stated) = self.stated_winner else { return };
        if record.certain_winner().map(Seat::index) != Some(stated) {
            let by_the_rules = match game.outcome() {
                Some(Outcome::Win(seat)) => format!("{} has", record.player(seat).name),
                Some(_) => "it is a draw".to_owned(),
                None => "the game is not over".to_owned(),
            };
            let name = &record.players()[stated].name;
            self.notes
                .push(format!("it says that {name} won, but after move {last} {by_the_rules}"));
        }
    }
}

fn draw(record: &mut Record, raw: &RawMove) -> Result<(), RowFault> {
    let line = raw.line.ok_or(RowFault::NotInNotation(record.game().grid()))?;
    if let Some((stated, seat)) = raw.stated_mover.zip(record.turn())
        && stated != seat.index()
    {
        let name = |seat: usize| record.players()[seat].name.clone();
        return Err(RowFault::OutOfTurn { stated: name(stated), mover: name(seat.index()) });
    }
    Ok(record.draw(line, Origin::Player)?)
}

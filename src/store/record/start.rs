//! The rows of a record that give a position that was set up.

use super::fault::RowFault;
use super::words::words;
use crate::engine::{Line, Position, Seat, Start};
use crate::table::Record;

pub const KEYS: [&str; 3] = ["start", "boxes", "turn"];

pub fn start_rows(record: &Record) -> Vec<String> {
    let Some(start) = record.game().start() else { return Vec::new() };
    let ink = |seat| record.player(seat).ink.keyword();
    let lines: String = start.lines().iter().map(|line| format!(" {line}")).collect();
    let mut rows = vec![format!("start:{lines}")];
    for seat in record.game().seats().filter(|&seat| !start.boxes_of(seat).is_empty()) {
        let names: Vec<String> = start.boxes_of(seat).iter().map(|square| square.name()).collect();
        rows.push(format!("boxes: {} {}", ink(seat), names.join(" ")));
    }
    rows.push(format!("turn: {}", ink(start.mover)));
    rows
}

/// Takes in those rows, in the order in which they are written.
pub struct StartReader<'a> {
    record: &'a Record,
    start: Start,
    given: usize,
}

impl StartReader<'_> {
    pub fn new(record: &Record) -> StartReader<'_> {
        StartReader { record, start: Start::empty(record.game().grid()), given: 0 }
    }

    pub fn read(&mut self, key: &str, value: &str) -> Result<(), RowFault> {
        let mut parts = value.split_whitespace();
        match key {
            "start" => {
                let mut position: Position = self.start.position();
                for word in words(value) {
                    let line = word.parse::<Line>()?;
                    position.draw(line)?;
                    self.start.toggle(line);
                }
            }
            "boxes" => {
                let seat = self.seat(parts.next().unwrap_or_default())?;
                for name in parts {
                    let mut squares = self.record.game().grid().squares().iter();
                    let square = squares.find(|square| square.name().eq_ignore_ascii_case(name));
                    if !square.is_some_and(|square| self.start.give(square, seat)) {
                        return Err(RowFault::BoxNotClosed(name.to_owned()));
                    }
                    self.given += 1;
                }
            }
            _ => self.start.mover = self.seat(value)?,
        }
        Ok(())
    }

    fn seat(&self, ink: &str) -> Result<Seat, RowFault> {
        self.record.seat_with_ink(ink).ok_or_else(|| RowFault::NobodysInk(ink.to_owned()))
    }

    pub fn finish(self) -> Result<Start, RowFault> {
        let position = self.start.position();
        let closed = position.grid().squares().len() - position.boxes_left();
        if closed != self.given {
            return Err(RowFault::BoxesNotGivenOut { closed, given: self.given });
        }
        Ok(self.start)
    }
}

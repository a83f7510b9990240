//! What everyone at a table knows. It changes only by events.

use super::{Event, Ink, Origin, Record, Revision};
use crate::engine::{DrawError, Line};

/// Results over a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// First places by ink, shared ones included.
    firsts: [u32; 4],
    pub draws: u32,
    pub games: u32,
}

impl Tally {
    pub fn firsts(&self, ink: Ink) -> u32 {
        self.firsts[ink.index()]
    }

    fn with(mut self, record: &Record) -> Tally {
        if let Some(outcome) = record.game().outcome() {
            self.games += 1;
            self.draws += u32::from(outcome.winners().is_empty());
            for &seat in outcome.winners() {
                self.firsts[record.player(seat).ink.index()] += 1;
            }
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub record: Record,
    pub revision: Revision,
    earlier_games: Tally,
    /// Lines taken back, the next to redo last.
    undone: Vec<(Line, Origin)>,
}

impl State {
    pub fn new(record: Record) -> State {
        State {
            record,
            revision: Revision::default(),
            earlier_games: Tally::default(),
            undone: Vec::new(),
        }
    }

    /// The results so far, this game's included once it is over.
    pub fn tally(&self) -> Tally {
        self.earlier_games.with(&self.record)
    }

    /// The lines taken back, in the order that redo would draw them.
    pub fn undone(&self) -> impl Iterator<Item = (Line, Origin)> + '_ {
        self.undone.iter().rev().copied()
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), DrawError> {
        match event {
            &Event::Drawn(line, origin) => {
                self.record.draw(line, origin)?;
                if self.undone.pop() != Some((line, origin)) {
                    self.undone.clear();
                }
            }
            &Event::Undone(kept) => {
                let taken_back = self.record.moves().skip(kept).rev();
                self.undone.extend(taken_back.map(|(played, origin)| (played.line, origin)));
                self.record = self.record.rewound(kept);
            }
            Event::Began(record) => {
                self.earlier_games = self.tally();
                self.record = Record::clone(record);
                self.undone.clear();
            }
        }
        self.revision.0 += 1;
        Ok(())
    }
}

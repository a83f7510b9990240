//! A game that branches: its main variation and the variations that someone has tried.

use crate::engine::{DrawError, Line};
use crate::table::{Origin, Record};

#[derive(Clone, Debug)]
pub struct Variations {
    /// The players and the position, before any line.
    root: Record,
    /// All the lines of each, from the root. The first is the main variation.
    paths: Vec<Vec<Line>>,
    current: usize,
    /// How many of the current path's lines are on the page.
    shown: usize,
}

impl Variations {
    /// At the end of the main variation. `others` must be legal from the record's start.
    pub fn new(record: &Record, others: Vec<Vec<Line>>) -> Variations {
        let paths = [record.game().lines().collect()].into_iter().chain(others).collect();
        Variations {
            root: record.rewound(0).without_resignations(),
            paths,
            current: 0,
            shown: record.len(),
        }
    }

    fn replayed(&self, lines: &[Line]) -> Record {
        let mut record = self.root.clone();
        for &line in lines {
            record.draw(line, Origin::Player).expect("it was legal when it was added");
        }
        record
    }

    /// The game as it is on the page.
    pub fn record(&self) -> Record {
        self.replayed(&self.paths[self.current][..self.shown])
    }

    /// The same, played on to the end of the current path.
    pub fn whole_record(&self) -> Record {
        self.replayed(&self.paths[self.current])
    }

    pub fn main_line(&self) -> Record {
        self.replayed(&self.paths[0])
    }

    pub fn paths(&self) -> &[Vec<Line>] {
        &self.paths
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    /// How many lines a path shares with the closest of those before it.
    pub fn branches_after(&self, index: usize) -> usize {
        let shared = |other: &Vec<Line>| {
            other.iter().zip(&self.paths[index]).take_while(|(a, b)| a == b).count()
        };
        self.paths[..index].iter().map(shared).max().unwrap_or(0)
    }

    /// Follows a path that has this line next, or else makes one. Returns whether it is new.
    pub fn draw(&mut self, line: Line) -> Result<bool, DrawError> {
        self.record().game().position().draw(line)?;
        let lines = [&self.paths[self.current][..self.shown], &[line]].concat();
        let mut current_first = [self.current].into_iter().chain(0..self.paths.len());
        let known = current_first.find(|&index| self.paths[index].starts_with(&lines));
        match known {
            Some(index) => self.current = index,
            None if self.shown == self.paths[self.current].len() => {
                self.paths[self.current] = lines
            }
            None => {
                self.current = self.paths.len();
                self.paths.push(lines);
            }
        }
        self.shown += 1;
        Ok(known.is_none())
    }

    /// Takes in a whole path, which must be legal from the root. It may lengthen one that is here.
    pub fn add(&mut self, lines: &[Line]) {
        if self.paths.iter().any(|path| path.starts_with(lines)) {
            return;
        }
        match self.paths.iter_mut().find(|path| lines.starts_with(path)) {
            Some(shorter) => *shorter = lines.to_vec(),
            None => self.paths.push(lines.to_vec()),
        }
    }

    /// As far as the current path goes.
    pub fn show(&mut self, lines: usize) {
        self.shown = lines.min(self.paths[self.current].len());
    }

    /// Goes to a variation's first line of its own, or back to the main variation where this one left it.
    pub fn choose(&mut self, index: usize) {
        if index < self.paths.len() {
            let branch = self.branches_after(if index == 0 { self.current } else { index });
            self.current = index;
            self.show(branch + 1);
        }
    }

    /// Removes the current variation, unless it is the main variation.
    pub fn remove(&mut self) {
        if self.current > 0 {
            let branch = self.branches_after(self.current);
            let removed = self.paths.remove(self.current);
            self.current = self
                .paths
                .iter()
                .position(|path| path.starts_with(&removed[..branch]))
                .unwrap_or(0);
            self.show(branch);
        }
    }
}

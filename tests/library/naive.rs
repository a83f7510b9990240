//! The rules and minimax with no bitboards and no theory.

use std::collections::{BTreeSet, HashMap};

use dots::engine::{Line, Position};

#[derive(Clone)]
pub struct NaiveGame {
    /// The four sides of each box, by name.
    boxes: Vec<[String; 4]>,
    pub open: BTreeSet<String>,
    pub scores: Vec<usize>,
    pub turn: usize,
}

impl NaiveGame {
    pub fn new(columns: u8, rows: u8, seats: usize) -> NaiveGame {
        let dot = |x: u8, y: u8| format!("{}{}", char::from(b'a' + x), y + 1);
        let across = |x, y| format!("{}-{}", dot(x, y), dot(x + 1, y));
        let down = |x, y| format!("{}-{}", dot(x, y), dot(x, y + 1));
        let boxes: Vec<_> = (0..columns)
            .flat_map(|x| (0..rows).map(move |y| (x, y)))
            .map(|(x, y)| [across(x, y), across(x, y + 1), down(x, y), down(x + 1, y)])
            .collect();
        let open = boxes.iter().flatten().cloned().collect();
        NaiveGame { boxes, open, scores: vec![0; seats], turn: 0 }
    }

    /// How many boxes beside `line` have exactly this many open sides.
    pub fn beside(&self, line: &String, open_sides: usize) -> usize {
        let open =
            |sides: &[String; 4]| sides.iter().filter(|side| self.open.contains(*side)).count();
        self.boxes.iter().filter(|sides| sides.contains(line) && open(sides) == open_sides).count()
    }

    pub fn draw(&mut self, line: &String) -> usize {
        let claimed = self.beside(line, 1);
        assert!(self.open.remove(line));
        self.scores[self.turn] += claimed;
        if claimed == 0 {
            self.turn = (self.turn + 1) % self.scores.len();
        }
        claimed
    }

    pub fn gift(&self, line: &String) -> usize {
        let mut game = self.clone();
        game.draw(line);
        let mut taken = 0;
        while let Some(next) = game.open.iter().find(|line| game.beside(line, 1) > 0).cloned() {
            taken += game.draw(&next);
        }
        taken
    }
}

#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    pub fn value(&mut self, position: Position) -> i32 {
        if let Some(&value) = self.0.get(&position) {
            return value;
        }
        let lines = position.open_lines().iter();
        let value = lines.map(|line| self.line_value(position, line)).max().unwrap_or(0);
        self.0.insert(position, value);
        value
    }

    pub fn line_value(&mut self, mut position: Position, line: Line) -> i32 {
        match position.draw(line).unwrap() as i32 {
            0 => -self.value(position),
            claimed => claimed + self.value(position),
        }
    }
}

//! Which line the mouse means. Whatever could mean two lines means none.

use ratatui::layout::Position;

use super::geometry::{Dot, Geometry};
use crate::engine::{Direction, Line, Square};
use crate::tui::widgets::pixels::cells_of;

// Distances are in boxes.
/// How far from a line's middle a click can be, and how much further the next line's must be.
const LINE_REACH: f32 = 0.55;
const CLEAR_MARGIN: f32 = 0.2;
/// How far from a dot a drag can start, and from its neighbour it can end.
const DOT_REACH: f32 = 0.45;

/// What a click or a drag on the board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Line(Line),
    Dot(Dot),
    /// The middle of the box that has this dot at its bottom left.
    Square(Dot),
    Unclear,
}

fn distance(a: (f32, f32), b: (f32, f32)) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

impl Geometry {
    /// For a button that went down at `from` and came up at `to`.
    pub fn spot(&self, from: Position, to: Position) -> Spot {
        if let Some(dot) = self.dot_at(from).filter(|_| from == to) {
            return Spot::Dot(dot);
        }
        if let Some(line) = self.line_dragged(from, to) {
            return Spot::Line(line);
        }
        let holds_both = |&square: &Square| {
            self.square(square).contains(from) && self.square(square).contains(to)
        };
        self.grid
            .squares()
            .iter()
            .find(holds_both)
            .map_or(Spot::Unclear, |square| Spot::Square(square.place()))
    }

    pub fn line_at(&self, at: Position) -> Option<Line> {
        let lines = self.grid.lines().iter();
        if let Some(line) = lines
            .clone()
            .find(|&line| cells_of(self.line_pixels(line)).contains(at))
            .filter(|_| self.dot_at(at).is_none())
        {
            return Some(line);
        }
        let to_middle = |line: Line| {
            let [a, b] = line.dots();
            distance(self.in_boxes(at), (f32::from(a.0 + b.0) / 2.0, f32::from(a.1 + b.1) / 2.0))
        };
        let mut nearest: Vec<(f32, Line)> = lines.map(|line| (to_middle(line), line)).collect();
        nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [(first, line), (second, _), ..] = nearest[..] else { return None };
        (first <= LINE_REACH && second - first >= CLEAR_MARGIN).then_some(line)
    }

    /// The dot that is drawn in this very cell.
    pub fn dot_at(&self, at: Position) -> Option<Dot> {
        self.dot_near(at).filter(|&dot| cells_of(self.dot_pixels(dot)).contains(at))
    }

    fn dot_near(&self, at: Position) -> Option<Dot> {
        let point = self.in_boxes(at);
        let dot = (
            (point.0.round() as u8).min(self.grid.columns()),
            (point.1.round() as u8).min(self.grid.rows()),
        );
        (distance(point, (dot.0.into(), dot.1.into())) <= DOT_REACH).then_some(dot)
    }

    /// The line of a click, of a drag from a dot to its neighbour, or of a stroke along one line.
    pub fn line_dragged(&self, from: Position, to: Position) -> Option<Line> {
        let is_stroke = distance(self.in_boxes(from), self.in_boxes(to)) >= 0.5;
        let between_dots =
            self.dot_near(from).zip(self.dot_near(to)).and_then(|(a, b)| line_between(a, b));
        between_dots
            .filter(|_| is_stroke)
            .or_else(|| self.line_at(from).filter(|&line| self.line_at(to) == Some(line)))
    }
}

pub fn line_between(a: Dot, b: Dot) -> Option<Line> {
    let (x, y) = a.min(b);
    match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
        (1, 0) => Line::from_dot(x, y, Direction::Across),
        (0, 1) => Line::from_dot(x, y, Direction::Down),
        _ => None,
    }
}

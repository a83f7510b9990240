//! Where the ghost is, and where each arrow takes it.
//!
//! A line's place is its middle, counted in half boxes from the bottom left dot. An arrow goes to
//! the nearest open line in its own quarter of the page, by steps across and up. Since the four
//! quarters cover the page, some arrow always leads nearer to any line, and so all can be reached.

use crate::engine::{Direction, Line, Position};

type Place = (i32, i32);

fn place_of(line: Line) -> Place {
    let [(x1, y1), (x2, y2)] = line.dots();
    (i32::from(x1 + x2), i32::from(y1 + y2))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

impl Arrow {
    fn is_vertical(self) -> bool {
        matches!(self, Arrow::Up | Arrow::Down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ghost {
    pub line: Line,
    /// Going up or down, it keeps as near to this as it can, as an editor's cursor does.
    column: i32,
}

impl Ghost {
    pub fn on(line: Line) -> Ghost {
        Ghost { line, column: place_of(line).0 }
    }

    /// On the drawn line nearest to the middle, or on a blank page the line that runs right from there.
    pub fn near_the_middle(position: Position) -> Ghost {
        let grid = position.grid();
        let (x, y) = (i32::from(grid.columns() / 2 * 2 + 1), i32::from(grid.rows() / 2 * 2));
        let drawn = position.drawn_lines();
        let lines = if drawn.is_empty() { grid.lines() } else { drawn };
        let distance = |&line: &Line| (place_of(line).0 - x).abs() + (place_of(line).1 - y).abs();
        Ghost::on(lines.iter().min_by_key(distance).expect("every page has lines"))
    }

    /// `None` if no other line is open.
    pub fn moved(self, arrow: Arrow, position: Position) -> Option<Ghost> {
        let that_way = self.others(position).filter(|&line| {
            let (ahead, aside) = self.offset(line, arrow);
            // The diagonals belong to up and down, so that left and right keep to their row.
            aside < ahead || (aside == ahead && arrow.is_vertical())
        });
        let nearest = that_way.min_by_key(|&line| {
            let (ahead, aside) = self.offset(line, arrow);
            // Of two as near, up and down take the next row, and left and right stay in theirs.
            let rows_away = if arrow.is_vertical() { ahead } else { aside };
            (ahead + aside, rows_away, self.tie_break(line))
        });
        let line = nearest.or_else(|| self.wrapped(arrow, position))?;
        Some(if arrow.is_vertical() { Ghost { line, ..self } } else { Ghost::on(line) })
    }

    /// Past the last open line that way, it comes in at the far end of its row or column.
    fn wrapped(self, arrow: Arrow, position: Position) -> Option<Line> {
        self.others(position).min_by_key(|&line| {
            let (ahead, aside) = self.offset(line, arrow);
            // A column holds both its lines across and the lines down beside them.
            let aside = if arrow.is_vertical() { aside.max(1) } else { aside };
            (aside, ahead, self.tie_break(line))
        })
    }

    /// How far a line lies in the direction of an arrow, and how far to either side.
    fn offset(self, line: Line, arrow: Arrow) -> (i32, i32) {
        let (from, to) = (place_of(self.line), place_of(line));
        let (right, up) = (to.0 - from.0, to.1 - from.1);
        match arrow {
            Arrow::Left => (-right, up.abs()),
            Arrow::Right => (right, up.abs()),
            Arrow::Up => (up, right.abs()),
            Arrow::Down => (-up, right.abs()),
        }
    }

    /// Lowest for the line nearest to its column, and then for the one that the opposite arrow comes back from.
    fn tie_break(self, line: Line) -> (i32, i32) {
        let (x, _) = place_of(line);
        ((x - self.column).abs(), if self.line.direction() == Direction::Across { x } else { -x })
    }

    /// On the nearest open line that runs the other way. It turns about a dot, and turns back.
    pub fn turned(self, position: Position) -> Option<Ghost> {
        let (x, y) = place_of(self.line);
        let sense = if self.line.direction() == Direction::Across { -1 } else { 1 };
        let order = |&line: &Line| {
            let (to_x, to_y) = place_of(line);
            ((to_x - x).abs() + (to_y - y).abs(), sense * to_x, sense * to_y)
        };
        let crossing =
            self.others(position).filter(|line| line.direction() != self.line.direction());
        crossing.min_by_key(order).map(Ghost::on)
    }

    fn others(self, position: Position) -> impl Iterator<Item = Line> {
        position.open_lines().iter().filter(move |&line| line != self.line)
    }
}

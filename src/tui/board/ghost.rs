//! The ghost line: where the next line would be drawn.

use crate::engine::{Direction, Grid, Line, Position};

#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    grid: Grid,
    /// The dot that it turns about. At the top and right edges the line runs back from it.
    pivot: (u8, u8),
    direction: Direction,
}

impl Ghost {
    /// On the open line nearest to the middle, so that the first press draws something.
    pub fn near_the_middle(position: Position) -> Ghost {
        let grid = position.grid();
        let middle = (grid.columns() / 2, grid.rows() / 2);
        let mut ghost = Ghost { grid, pivot: middle, direction: Direction::Across };
        let distance =
            |line: &Line| line.dots()[0].0.abs_diff(middle.0) + line.dots()[0].1.abs_diff(middle.1);
        if let Some(line) = position.open_lines().iter().min_by_key(distance) {
            ghost.place(line);
        }
        ghost
    }

    /// Moves to the nearest open line, one that runs the same way if there is a choice.
    pub fn move_to_an_open_line(&mut self, position: Position) {
        let twice_middle = |line: Line| {
            let [a, b] = line.dots();
            (a.0 + b.0, a.1 + b.1)
        };
        let (x, y) = twice_middle(self.line());
        let distance = |&line: &Line| {
            (
                twice_middle(line).0.abs_diff(x) + twice_middle(line).1.abs_diff(y),
                line.direction() != self.direction,
            )
        };
        if let Some(line) =
            position.open_lines().iter().min_by_key(distance).filter(|&line| line != self.line())
        {
            self.place(line);
        }
    }

    /// How many places there are for it, across and up.
    fn places(&self) -> (u8, u8) {
        match self.direction {
            Direction::Across => (self.grid.columns(), self.grid.rows() + 1),
            Direction::Down => (self.grid.columns() + 1, self.grid.rows()),
        }
    }

    pub fn line(&self) -> Line {
        let (across, up) = self.places();
        Line::from_dot(self.pivot.0.min(across - 1), self.pivot.1.min(up - 1), self.direction)
            .expect("the line is on the page")
    }

    pub fn place(&mut self, line: Line) {
        (self.pivot, self.direction) = (line.dots()[0], line.direction());
    }

    /// One place right or up, or back if negative, wrapping at the edges.
    pub fn step(&mut self, right: i8, up: i8) {
        let ((x, y), places) = (self.line().dots()[0], self.places());
        let wrapped = |at: u8, by: i8, count: u8| (at + count).wrapping_add_signed(by) % count;
        self.pivot = (wrapped(x, right, places.0), wrapped(y, up, places.1));
    }

    pub fn turn(&mut self) {
        self.direction = match self.direction {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ghost_at(line: &str) -> Ghost {
        let mut ghost = Ghost::near_the_middle(Position::new(Grid::new(3, 2).unwrap()));
        ghost.place(line.parse().unwrap());
        ghost
    }

    #[test]
    fn it_moves_straight_and_wraps() {
        for (from, right, up, to) in [
            ("a1-b1", 1, 0, "b1-c1"),
            ("a1-b1", -1, 0, "c1-d1"),
            ("a1-b1", 0, -1, "a3-b3"),
            ("d2-d3", 1, 0, "a2-a3"),
        ] {
            let mut ghost = ghost_at(from);
            ghost.step(right, up);
            assert_eq!(ghost.line().to_string(), to);
        }
    }

    #[test]
    fn it_turns_about_a_dot_and_turns_back_even_at_an_edge() {
        for line in Grid::new(3, 2).unwrap().lines().iter() {
            let mut ghost = ghost_at(&line.to_string());
            ghost.turn();
            assert!(ghost.line().dots().contains(&line.dots()[0]) && ghost.line() != line);
            ghost.turn();
            assert_eq!(ghost.line(), line);
        }
    }
}

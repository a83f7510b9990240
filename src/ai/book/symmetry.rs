//! The 4×4 page as 40 bits, and its eight turns and reflections.

use std::sync::LazyLock;

use crate::engine::{Direction, Grid, Line, LineSet};

pub const LINES: usize = 40;
const SIDE: u8 = 4;

/// For each symmetry, where it takes each line. The first leaves them be.
static IMAGES: LazyLock<[[Line; LINES]; 8]> = LazyLock::new(|| {
    let lines: Vec<Line> = Grid::default().lines().iter().collect();
    std::array::from_fn(|symmetry| std::array::from_fn(|index| image(lines[index], symmetry)))
});

fn image(line: Line, symmetry: usize) -> Line {
    let [a, b] = line.dots().map(|(x, y)| {
        let (x, y) = (
            if symmetry & 1 == 0 { x } else { SIDE - x },
            if symmetry & 2 == 0 { y } else { SIDE - y },
        );
        if symmetry & 4 == 0 { (x, y) } else { (y, x) }
    });
    let direction = if a.1 == b.1 { Direction::Across } else { Direction::Down };
    Line::from_dot(a.min(b).0, a.min(b).1, direction).expect("a symmetry keeps a line on the page")
}

fn number(line: Line) -> usize {
    let (x, y) = line.dots()[0];
    usize::from(match line.direction() {
        Direction::Across => y * SIDE + x,
        Direction::Down => LINES as u8 / 2 + y * (SIDE + 1) + x,
    })
}

/// One way of looking at the page.
#[derive(Clone, Copy)]
pub struct Symmetry(usize);

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Symmetry> + Clone {
        (0..8).map(Symmetry)
    }

    pub fn number(self, line: Line) -> usize {
        number(IMAGES[self.0][number(line)])
    }

    pub fn bits(self, lines: LineSet) -> u64 {
        lines.iter().fold(0, |bits, line| bits | 1 << self.number(line))
    }

    /// The line that has this number when seen this way.
    pub fn line(self, number: usize) -> Option<Line> {
        IMAGES[0].into_iter().find(|&line| self.number(line) == number)
    }
}

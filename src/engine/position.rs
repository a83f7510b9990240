//! A page with some lines drawn.

use super::{Grid, Line, LineSet, SquareSet};

/// Why a line cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// The page is too small to have this line.
    #[error("{0} is off the {1} page")]
    OffPage(Line, Grid),
    /// The line is on the page already.
    #[error("{0} is already drawn")]
    AlreadyDrawn(Line),
}

/// A page with some lines drawn. It knows neither the scores nor whose turn it is.
///
/// ```
/// use dots::engine::Position;
///
/// let mut position = Position::new("2x1".parse()?);
/// position.draw("a1-b1".parse()?)?;
/// position.draw("a2-b2".parse()?)?;
/// assert_eq!(position.gift("a1-a2".parse()?), 1);
/// assert_eq!(position.safe_lines().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    grid: Grid,
    open: LineSet,
}

impl Position {
    /// An empty page.
    pub fn new(grid: Grid) -> Position {
        Position { grid, open: grid.lines() }
    }

    /// The size of the page.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The lines that are still to be drawn.
    pub fn open_lines(self) -> LineSet {
        self.open
    }

    /// The open lines that claim a box.
    pub fn claiming_lines(self) -> LineSet {
        self.offered_squares().sides() & self.open
    }

    /// The open lines that neither claim a box nor make a third side.
    pub fn safe_lines(self) -> LineSet {
        self.open - (self.unclaimed_squares() - self.joints()).sides()
    }

    /// How many boxes are not yet claimed.
    pub fn boxes_left(self) -> usize {
        self.unclaimed_squares().len()
    }

    /// How many boxes can be taken in one turn once `line` is drawn.
    pub fn gift(self, line: Line) -> usize {
        let opened = self.after(line);
        opened.boxes_left() - opened.with_offers_taken().boxes_left()
    }

    /// Draws a line, and returns how many boxes it claims.
    ///
    /// # Errors
    /// If the line is off the page or already drawn. Nothing changes then.
    pub fn draw(&mut self, line: Line) -> Result<usize, DrawError> {
        if !self.grid.lines().contains(line) {
            return Err(DrawError::OffPage(line, self.grid));
        }
        if !self.open.contains(line) {
            return Err(DrawError::AlreadyDrawn(line));
        }
        let claimed = self.claimed_by(line).len();
        *self = self.after(line);
        Ok(claimed)
    }

    pub(crate) fn drawn_lines(self) -> LineSet {
        self.grid.lines() - self.open
    }

    /// The page with these lines drawn too.
    pub(crate) fn after(self, lines: impl Into<LineSet>) -> Position {
        Position { open: self.open - lines.into(), ..self }
    }

    /// The page once every box on offer, and every box behind those, has been taken.
    pub(crate) fn with_offers_taken(mut self) -> Position {
        while !self.claiming_lines().is_empty() {
            self = self.after(self.claiming_lines());
        }
        self
    }

    /// The boxes that an open line would claim.
    pub(crate) fn claimed_by(self, line: Line) -> SquareSet {
        self.offered_squares().touching(line.into())
    }

    pub(crate) fn unclaimed_squares(self) -> SquareSet {
        self.grid.squares().touching(self.open)
    }

    /// Boxes with one open side.
    pub(crate) fn offered_squares(self) -> SquareSet {
        self.unclaimed_squares() - self.with_two_open_or_more()
    }

    /// Boxes with two open sides, of which chains and loops are made.
    pub(crate) fn links(self) -> SquareSet {
        self.with_two_open_or_more() - self.joints()
    }

    /// Boxes with three or four open sides.
    pub(crate) fn joints(self) -> SquareSet {
        let [a, b, c, d] = self.grid.squares().by_side(self.open);
        (a & b & (c | d)) | (c & d & (a | b))
    }

    fn with_two_open_or_more(self) -> SquareSet {
        let [a, b, c, d] = self.grid.squares().by_side(self.open);
        (a & b) | (c & d) | ((a | b) & (c | d))
    }
}

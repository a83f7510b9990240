//! Turns, scores and results.

use super::{DrawError, Grid, Line, Position, SEATS, Seat, Square, SquareSet, Start};

/// A game cannot have this many seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game needs two to four players, not {0}")]
pub struct SeatCountError(usize);

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One seat has the most boxes.
    Win(Seat),
    /// Several seats, but not all, are level at the top.
    Shared(Vec<Seat>),
    /// Every seat has the same score.
    Draw,
}

impl Outcome {
    /// The seats in first place; none after a draw.
    pub fn winners(&self) -> &[Seat] {
        match self {
            Outcome::Win(seat) => std::slice::from_ref(seat),
            Outcome::Shared(seats) => seats,
            Outcome::Draw => &[],
        }
    }
}

/// A line as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub line: Line,
    pub seat: Seat,
    pub claimed: SquareSet,
}

/// A game for two to four seats: its page and the lines drawn so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    position: Position,
    scores: Vec<usize>,
    mover: Seat,
    moves: Vec<Move>,
}

impl Game {
    /// A game on an empty page.
    ///
    /// # Errors
    /// If `seats` is not 2, 3 or 4.
    pub fn new(grid: Grid, seats: usize) -> Result<Game, SeatCountError> {
        if SEATS.contains(&seats) {
            Ok(Game::from_start(Start::empty(grid), seats))
        } else {
            Err(SeatCountError(seats))
        }
    }

    /// `start` must give no box, nor the turn, to a seat beyond these.
    pub(crate) fn from_start(start: Start, seats: usize) -> Game {
        Game {
            start,
            position: start.position(),
            scores: Seat::first(seats).map(|seat| start.boxes_of(seat).len()).collect(),
            mover: start.mover,
            moves: Vec::new(),
        }
    }

    /// `None` for the usual: an empty page, with the first seat to draw.
    pub(crate) fn start(&self) -> Option<Start> {
        (self.start != Start::empty(self.grid())).then_some(self.start)
    }

    /// The game as it stands, with no past.
    pub(crate) fn as_start(&self) -> Start {
        let mut start = Start::with_lines(self.grid(), self.position.drawn_lines());
        for (square, seat) in self.claims() {
            start.give(square, seat);
        }
        start.mover = self.mover;
        start
    }

    /// The page as it stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The boxes of each seat.
    pub fn scores(&self) -> &[usize] {
        &self.scores
    }

    /// Who draws next, or `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        (!self.position.open_lines().is_empty()).then_some(self.mover)
    }

    /// The lines drawn, in order.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = Line> + '_ {
        self.moves.iter().map(|played| played.line)
    }

    /// Draws a line for the seat whose turn it is, and returns how many boxes it claims.
    ///
    /// # Errors
    /// If the line is off the page or already drawn. Nothing changes then.
    pub fn draw(&mut self, line: Line) -> Result<usize, DrawError> {
        let claimed = self.position.claimed_by(line);
        let boxes = self.position.draw(line)?;
        self.moves.push(Move { line, seat: self.mover, claimed });
        self.scores[self.mover.index()] += boxes;
        if boxes == 0 {
            self.mover = self.mover.next(self.scores.len());
        }
        Ok(boxes)
    }

    /// The result, once the last box is claimed.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.turn().is_some() {
            return None;
        }
        let leaders = self.leaders();
        Some(match leaders[..] {
            [winner] => Outcome::Win(winner),
            _ if leaders.len() == self.scores.len() => Outcome::Draw,
            _ => Outcome::Shared(leaders),
        })
    }

    pub(crate) fn grid(&self) -> Grid {
        self.position.grid()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.scores.len())
    }

    pub(crate) fn score(&self, seat: Seat) -> usize {
        self.scores[seat.index()]
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The line that claims the next box of the chain that the mover is taking.
    pub(crate) fn next_line_of_chain(&self) -> Option<Line> {
        let claim_beside = |line: Line| {
            let sides = self.position.offered_squares().touching(line.into()).sides();
            (sides & self.position.open_lines()).iter().next()
        };
        let last = self.moves.last().filter(|played| !played.claimed.is_empty())?;
        if let Some(line) = claim_beside(last.line) {
            return Some(line);
        }
        // A chain that was opened in its middle goes on at the other side of that line.
        let opened = self.moves.iter().rposition(|played| played.claimed.is_empty())?;
        let (opening, taken) = (self.moves[opened].line, &self.moves[opened + 1..]);
        let began_there = taken.iter().any(|played| played.claimed.sides().contains(opening));
        claim_beside(opening).filter(|_| began_there)
    }

    /// Each claimed box with its owner.
    pub(crate) fn claims(&self) -> impl Iterator<Item = (Square, Seat)> + '_ {
        let at_start = self.seats().map(|seat| (self.start.boxes_of(seat), seat));
        let since = self.moves.iter().map(|played| (played.claimed, played.seat));
        at_start
            .chain(since)
            .flat_map(|(squares, seat)| squares.iter().map(move |square| (square, seat)))
    }

    /// The game as it stood after its first `count` lines.
    pub(crate) fn rewound(&self, count: usize) -> Game {
        let mut game = Game::from_start(self.start, self.scores.len());
        for line in self.lines().take(count) {
            game.draw(line).expect("the line was legal the first time");
        }
        game
    }

    fn leaders(&self) -> Vec<Seat> {
        let top = self.scores.iter().copied().max();
        self.seats().filter(|&seat| Some(self.score(seat)) == top).collect()
    }
}

//! Making the book from the solver's proofs, and checking it.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use super::flaw::Flaw;
use super::{EMBEDDED, HAND_OVER_LINES, REPLY_BITS, key};
use crate::ai::master::obvious_line;
use crate::ai::{Limit, Solver, random_stream};
use crate::engine::{Grid, Line, Position};

/// A position as the book's player sees it.
#[derive(Clone, Copy)]
struct Turn {
    position: Position,
    /// The book's player's boxes minus the opponent's.
    lead: i32,
    is_books: bool,
}

impl Turn {
    fn after(self, line: Line) -> Turn {
        let claimed = self.position.claimed_by(line).len() as i32;
        let lead = self.lead + if self.is_books { claimed } else { -claimed };
        Turn { position: self.position.after(line), lead, is_books: self.is_books == (claimed > 0) }
    }

    /// The same for positions that are mirror images.
    fn identity(self) -> (Option<u64>, i32, bool) {
        (key(self.position, 0).map(|(key, _)| key), self.lead, self.is_books)
    }
}

/// Plays the book from both seats against every possible line. `replies` gives its lines at a turn,
/// and is told which positions have been reached already. Returns the turns where it hands over.
fn walk(
    mut replies: impl FnMut(Turn, &dyn Fn(Turn) -> bool) -> Vec<Line>,
) -> Result<Vec<Turn>, Flaw> {
    let start = |is_books| Turn { position: Position::new(Grid::default()), lead: 0, is_books };
    let (mut waiting, mut seen, mut handed_over) =
        (vec![start(true), start(false)], HashSet::new(), Vec::new());
    while let Some(turn) = waiting.pop() {
        let open = turn.position.open_lines();
        let lines = match obvious_line(turn.position) {
            _ if !turn.is_books => open.iter().collect(),
            _ if open.len() <= HAND_OVER_LINES => {
                handed_over.push(turn);
                continue;
            }
            Some(line) => vec![line],
            None => replies(turn, &|turn| seen.contains(&turn.identity())),
        };
        if lines.is_empty() || !lines.iter().all(|&line| open.contains(line)) {
            return Err(Flaw::NoReply(turn.position.drawn_lines()));
        }
        waiting.extend(
            lines
                .into_iter()
                .map(|line| turn.after(line))
                .filter(|next| seen.insert(next.identity())),
        );
    }
    Ok(handed_over)
}

/// The book's bytes. `report` is told how many entries there are so far.
///
/// # Errors
/// If some position has no line that keeps the tie, which would mean a fault in the solver.
pub fn make(solver: &Solver, mut report: impl FnMut(usize)) -> Result<Vec<u8>, Flaw> {
    let mut entries = Vec::new();
    walk(|turn, is_reached| {
        let Turn { position, lead, .. } = turn;
        // A reply that leads back into the book adds nothing to it.
        let mut lines: Vec<Line> = position.open_lines().iter().collect();
        lines.sort_by_cached_key(|&line| (!is_reached(turn.after(line)), position.gift(line)));
        let budget = &mut Limit::none().start();
        if position.open_lines() == Grid::default().lines() {
            // Every first line is kept, so that games vary.
            let mut different = HashSet::new();
            lines.retain(|&line| different.insert(turn.after(line).identity()));
            lines.retain(|&line| solver.line_reaches(position, line, 0, budget) == Ok(true));
        } else {
            lines = solver
                .any_reaching(position, &lines, -lead, budget)
                .into_iter()
                .flatten()
                .collect();
        }
        let Some((key, Some(symmetry))) =
            key(position, lead).map(|(key, mut all)| (key, all.next()))
        else {
            return Vec::new();
        };
        entries.extend(lines.iter().map(|&line| key << REPLY_BITS | symmetry.number(line) as u64));
        report(entries.len());
        lines
    })?;
    entries.sort_unstable();
    Ok(entries.into_iter().flat_map(|entry| entry.to_be_bytes().into_iter().skip(2)).collect())
}

/// What checking the embedded book found.
#[derive(Debug)]
pub struct Check {
    /// Replies in the book.
    pub entries: usize,
    /// Positions, apart from mirror images, where the live search takes over.
    pub hand_overs: usize,
    /// The longest that proving the tie took in a sampled one.
    pub slowest: Duration,
}

/// Checks that the embedded book answers every line, and proves the tie afresh in a sample of the
/// positions where it hands over.
///
/// # Errors
/// The first position in which either fails.
pub fn check(sample: usize, seed: u64, new_solver: impl Fn() -> Solver) -> Result<Check, Flaw> {
    let turns = walk(|turn, _| EMBEDDED.replies(turn.position, turn.lead))?;
    let mut slowest = Duration::ZERO;
    for &Turn { position, lead, .. } in turns.sample(&mut random_stream(seed, 0), sample) {
        let start = Instant::now();
        if new_solver().reaches(position, -lead, &mut Limit::none().start()) != Ok(true) {
            return Err(Flaw::TieLost(position.drawn_lines()));
        }
        slowest = slowest.max(start.elapsed());
    }
    Ok(Check { entries: EMBEDDED.0.len(), hand_overs: turns.len(), slowest })
}

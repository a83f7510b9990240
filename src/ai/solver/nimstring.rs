//! Who will be in control: the game of nimstring, lost by whoever must first open a long chain.
//!
//! It ignores the score, so it is only a guide, but it can be solved many lines sooner. Long ropes
//! are never cut in it, so a page falls apart into small pieces, each worth one number (its
//! Sprague-Grundy value), and the numbers add without carrying.

use super::graph::{Cut, EMPTY, GROUNDED, Graph, LANES, LONG, Ropes, ones};
use super::key::Key;
use super::shape::{Kernel, KernelKind, with_kernel};
use super::transposition::{Bounds, TranspositionTable};
use crate::ai::limit::{Budget, Stopped};

/// A piece with more joints than this is only asked who wins, which needs fewer of its moves.
const SMALL_PIECE: u32 = 5;
/// Words that no graph has, which keep its entries apart from the solver's in the table that they share.
const VALUE_MARK: u64 = 3 << 62;
const OUTCOME_MARK: u64 = 7 << 61;
/// Above any piece's number.
const UNKNOWN: i32 = 63;

/// The large pieces of a graph, and the sum of the numbers of the rest.
struct Sum {
    large: Graph,
    heap: u8,
    key: Key,
}

pub(super) struct Nimstring<'a> {
    table: &'a TranspositionTable,
    budget: &'a mut Budget,
    kernel: KernelKind,
}

impl<'a> Nimstring<'a> {
    pub fn new(table: &'a TranspositionTable, budget: &'a mut Budget) -> Nimstring<'a> {
        Nimstring { table, budget, kernel: KernelKind::fastest() }
    }

    /// Whether the player who is offered `cut` can end up in control.
    pub fn taker_wins(&mut self, cut: &Cut) -> Result<bool, Stopped> {
        if cut.hand_back > 0 {
            return Ok(true);
        }
        let sum = self.split(cut.rest.clone(), 0, SMALL_PIECE)?;
        self.wins(&sum)
    }

    fn key(&self, graph: &Graph) -> Key {
        with_kernel!(self.kernel, |kernel| kernel.key(graph))
    }

    /// For a graph with no loose ropes.
    fn short_ropes(&self, graph: &Graph) -> Ropes {
        let mut ropes = Ropes::new();
        with_kernel!(self.kernel, |kernel| kernel.list_tied(graph, LONG - 1, &mut ropes));
        ropes
    }

    fn known(&self, key: Key) -> Option<u8> {
        let Bounds { lower, upper } = self.table.bounds(key, UNKNOWN);
        (lower == upper).then_some(lower as u8)
    }

    fn remember(&self, key: Key, value: u8, nodes_before: u64) {
        self.table.store(
            key,
            Bounds { lower: value.into(), upper: value.into() },
            self.budget.spent() - nodes_before,
        );
    }

    /// Replaces each piece of at most `small` joints by its number.
    fn split(&mut self, mut graph: Graph, mut heap: u8, small: u32) -> Result<Sum, Stopped> {
        heap ^= (graph.short[0] ^ graph.short[1]) & 1;
        graph.drop_loose();
        let neighbours = graph.ground_long_ropes();
        let (mut unseen, mut large, crossings) = (graph.joints, 0, graph.crossings);
        while unseen != 0 {
            let (mut piece, mut frontier) = (0, unseen & unseen.wrapping_neg());
            while frontier != 0 {
                piece |= frontier;
                frontier = ones(frontier).fold(0, |next, joint| next | neighbours[joint])
                    & unseen
                    & !piece;
            }
            unseen &= !piece;
            if piece.count_ones() > small {
                large |= piece;
            } else {
                (graph.joints, graph.crossings) = (piece, crossings & piece);
                heap ^= self.number(&graph)?;
            }
        }
        (graph.joints, graph.crossings) = (large, crossings & large);
        Ok(Sum { key: if large == 0 { Key::ZERO } else { self.key(&graph) }, large: graph, heap })
    }

    /// The least number that no move leaves.
    fn number(&mut self, piece: &Graph) -> Result<u8, Stopped> {
        let (key, nodes_before) = (self.key(piece) + Key::of_word(VALUE_MARK), self.budget.spent());
        if let Some(number) = self.known(key) {
            return Ok(number);
        }
        self.budget.spend_node()?;
        let mut left = 0_u64;
        for rope in self.short_ropes(piece).iter() {
            left |= 1 << self.split(piece.cut(rope).rest, 0, u32::MAX)?.heap;
        }
        self.remember(key, left.trailing_ones() as u8, nodes_before);
        Ok(left.trailing_ones() as u8)
    }

    fn wins(&mut self, sum: &Sum) -> Result<bool, Stopped> {
        let nodes_before = self.budget.spent();
        if let Some(wins) = self.known_outcome(sum) {
            return Ok(wins);
        }
        self.budget.spend_node()?;
        let wins = self.has_winning_move(sum)?;
        self.remember(sum.outcome_key(), wins.into(), nodes_before);
        if !wins {
            // A loss beside this heap means that this is its number, which settles every other heap.
            self.remember(sum.key + Key::of_word(VALUE_MARK), sum.heap, nodes_before);
        }
        Ok(wins)
    }

    fn known_outcome(&self, sum: &Sum) -> Option<bool> {
        let number = if sum.large.joints == 0 {
            Some(0)
        } else {
            self.known(sum.key + Key::of_word(VALUE_MARK))
        };
        number
            .map(|number| number != sum.heap)
            .or_else(|| self.known(sum.outcome_key()).map(|wins| wins == 1))
    }

    fn has_winning_move(&mut self, sum: &Sum) -> Result<bool, Stopped> {
        let mut open = Vec::new();
        for rope in self.short_ropes(&sum.large).iter() {
            let next = self.split(sum.large.cut(rope).rest, sum.heap, SMALL_PIECE)?;
            match self.known_outcome(&next) {
                Some(false) => return Ok(true),
                Some(true) => {}
                None => open.push(next),
            }
        }
        open.extend((0..sum.heap).map(|heap| Sum { large: sum.large.clone(), heap, key: sum.key }));
        let mut smallest_first: Vec<&Sum> = open.iter().collect();
        smallest_first.sort_by_key(|next| {
            (2 * next.large.joints.count_ones() + next.large.crossings.count_ones(), next.heap)
        });
        for next in smallest_first {
            if !self.wins(next)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Sum {
    fn outcome_key(&self) -> Key {
        self.key + Key::of_word(OUTCOME_MARK | u64::from(self.heap))
    }
}

impl Graph {
    /// Makes every long rope alike and ties each of its ends to the ground, which changes no one's
    /// moves here. Returns the joints that each is still tied to.
    fn ground_long_ropes(&mut self) -> [u64; LANES] {
        for (far, length) in
            self.far.as_flattened_mut().iter_mut().zip(self.length.as_flattened_mut())
        {
            let is_long = (LONG..EMPTY).contains(length);
            (*far, *length) = if is_long { (GROUNDED, LONG) } else { (*far, *length) };
        }
        // Grounding can double the count, which nothing here reads; it must only not run out.
        self.tied_count = u8::MAX / 2;
        let mut neighbours = [0; LANES];
        for joint in ones(self.joints) {
            neighbours[joint] = self.far.iter().fold(0, |tied, far| tied | 1 << (far[joint] >> 2));
        }
        neighbours
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crate::ai::{Limit, Solver};
    use crate::engine::Position;
    use crate::table::fixtures::played;

    /// Nimstring by its rules: whoever claims the last box must draw again, cannot, and loses.
    fn wins_by_the_rules(position: Position, known: &mut HashMap<Position, bool>) -> bool {
        if let Some(&wins) = known.get(&position) {
            return wins;
        }
        let mut lines = position.open_lines().iter();
        let wins = lines.any(|line| {
            wins_by_the_rules(position.after(line), known)
                == position.claiming_lines().contains(line)
        });
        *known.entry(position).or_insert(wins)
    }

    #[test]
    fn control_is_the_winner_of_nimstring() {
        let solver = Solver::with_memory(1 << 20);
        for (size, lines) in [("3x3", 5), ("4x3", 12), ("4x4", 21), ("5x2", 8)] {
            for seed in 0..12 {
                let (game, mut known) = (played(size, "A,B", usize::MAX, seed), HashMap::new());
                for position in
                    (lines..game.len()).map(|count| game.rewound(count).game().position())
                {
                    let wins = solver.wins_control(position, &mut Limit::none().start());
                    assert_eq!(wins, Ok(wins_by_the_rules(position, &mut known)), "{position:?}");
                }
            }
        }
    }
}

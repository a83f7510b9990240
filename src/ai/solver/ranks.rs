//! The fixed order in which a proof prefers ropes, so that different paths meet in the same graphs.
//!
//! First come the ropes that hold the graph together. Once they are cut its parts can trade places,
//! and many positions have one key. They are found as by Girvan and Newman: take away the ropes that
//! carry the most shortest paths between joints, and count again. On a page that is nearly empty the
//! lines that halve it come before those, since equal parts have the most positions in common.

use super::graph::{Cut, EMPTY, GROUNDED, Graph, LANES, Ranks, Rope, ones};
use crate::engine::{Line, Position};

/// A smaller graph is solved too fast for this to pay.
const SMALLEST_SIZE: usize = 20;
// Tuned by counting nodes.
const SEPARATORS: usize = 8;
const RANKS_APART: usize = 5;
/// Ropes that tie, but for rounding, go together, which keeps a symmetrical graph so.
const NEARLY: f32 = 0.999;
/// With more lines drawn than this, a page's halves are no longer alike.
const NEARLY_EMPTY: usize = 4;
/// A page is not halved across a shorter side, which would take many lines and part few boxes.
const SHORTEST_SIDE_HALVED: u8 = 4;

pub(super) fn cut_with_ranks(position: Position) -> (Cut, Ranks) {
    let (cut, by_distance, halving_lines) = ranked_by_distance(position);
    let separators = separators(&cut.rest, &by_distance, halving_lines);
    let rank = |place: usize| u8::try_from(place * RANKS_APART).unwrap_or(u8::MAX);
    let mut ranks = by_distance.map(|distance| distance.saturating_add(rank(separators.len())));
    for (place, &rope) in separators.iter().enumerate() {
        ranks[rope.index()] = rank(place);
        ranks[cut.rest.other_end(rope).index()] = rank(place);
    }
    (cut, ranks)
}

/// From the middle of the page outwards, but first the lines that halve it, which are also counted.
fn ranked_by_distance(position: Position) -> (Cut, Ranks, usize) {
    let grid = position.grid();
    let mut lines: Vec<Line> = grid.lines().iter().collect();
    lines.sort_by_cached_key(|&line| {
        let [a, b] = line.dots();
        let distance =
            (a.0 + b.0).abs_diff(grid.columns()).pow(2) + (a.1 + b.1).abs_diff(grid.rows()).pow(2);
        (!halves(position, line), distance, a.1, a.0, b.1)
    });
    let (cut, ranks) = Cut::with_ranks(position, &lines);
    (cut, ranks, lines.partition_point(|&line| halves(position, line)))
}

fn halves(position: Position, line: Line) -> bool {
    let (grid, [a, b]) = (position.grid(), line.dots());
    let is_middle =
        |from: u8, to: u8, side: u8| from == to && 2 * from == side && side >= SHORTEST_SIDE_HALVED;
    position.drawn_lines().len() <= NEARLY_EMPTY
        && (is_middle(a.0, b.0, grid.columns()) || is_middle(a.1, b.1, grid.rows()))
}

fn separators(graph: &Graph, by_distance: &Ranks, halving_lines: usize) -> Vec<Rope> {
    if graph.size() < SMALLEST_SIZE {
        return Vec::new();
    }
    let mut ties = Ties::of(graph);
    let mut separators: Vec<Rope> = ties.0.iter().flatten().map(|tie| tie.rope).collect();
    separators.retain(|rope| usize::from(by_distance[rope.index()]) < halving_lines);
    separators.sort_by_key(|rope| by_distance[rope.index()]);
    separators.dedup();
    separators.iter().for_each(|&rope| ties.remove(rope));
    while separators.len() < SEPARATORS {
        let mut busiest = ties.busiest();
        if busiest.is_empty() {
            break;
        }
        busiest.sort_by_key(|rope| by_distance[rope.index()]);
        busiest.iter().for_each(|&rope| ties.remove(rope));
        separators.extend(busiest);
    }
    separators
}

/// A rope between two joints, as one of them sees it.
#[derive(Clone, Copy)]
struct Tie {
    /// By its lower end.
    rope: Rope,
    far_joint: usize,
}

/// Each joint's ties.
struct Ties(Vec<Vec<Tie>>);

impl Ties {
    fn of(graph: &Graph) -> Ties {
        let mut ties = vec![Vec::new(); LANES];
        for joint in ones(graph.joints) {
            for end in (0..4).map(|slot| (joint as u8) << 2 | slot) {
                let (far, length) = graph.at(end);
                if length != EMPTY && far != GROUNDED {
                    let far_joint = usize::from(far >> 2);
                    ties[joint].push(Tie { rope: Rope(end.min(far)), far_joint });
                }
            }
        }
        Ties(ties)
    }

    fn remove(&mut self, rope: Rope) {
        self.0.iter_mut().for_each(|ties| ties.retain(|tie| tie.rope != rope));
    }

    /// The ropes that carry the most shortest paths.
    fn busiest(&self) -> Vec<Rope> {
        let mut carried = [0.0; 256];
        for source in (0..LANES).filter(|&joint| !self.0[joint].is_empty()) {
            self.count_paths_from(source, &mut carried);
        }
        let most = carried.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        (0..=u8::MAX).map(Rope).filter(|rope| carried[rope.index()] >= NEARLY * most).collect()
    }

    /// Brandes's method: count the shortest paths outwards, and share them among the ropes on the way back.
    fn count_paths_from(&self, source: usize, carried: &mut [f32; 256]) {
        let (mut distance, mut paths) = ([usize::MAX; LANES], [0.0_f32; LANES]);
        (distance[source], paths[source]) = (0, 1.0);
        let (mut reached, mut next) = (vec![source], 0);
        while let Some(&joint) = reached.get(next) {
            next += 1;
            for &Tie { far_joint, .. } in &self.0[joint] {
                if distance[far_joint] == usize::MAX {
                    distance[far_joint] = distance[joint] + 1;
                    reached.push(far_joint);
                }
                if distance[far_joint] > distance[joint] {
                    paths[far_joint] += paths[joint];
                }
            }
        }
        let mut passing = [0.0; LANES];
        for &joint in reached.iter().rev() {
            for &Tie { rope, far_joint } in &self.0[joint] {
                if distance[far_joint] < distance[joint] {
                    let share = paths[far_joint] / paths[joint] * (1.0 + passing[joint]);
                    carried[rope.index()] += share;
                    passing[far_joint] += share;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each joint, how many ropes are in its part once the first `count` separators are gone.
    fn parts_left(position: Position, count: usize) -> Vec<usize> {
        let (Cut { rest: graph, .. }, by_distance, halving_lines) = ranked_by_distance(position);
        let mut ties = Ties::of(&graph);
        let separators = separators(&graph, &by_distance, halving_lines);
        separators[..count].iter().for_each(|&rope| ties.remove(rope));
        let ropes_in_part = |joint| {
            let mut carried = [0.0; 256];
            ties.count_paths_from(joint, &mut carried);
            carried.iter().filter(|&&paths| paths > 0.0).count()
        };
        ones(graph.joints).map(ropes_in_part).collect()
    }

    #[test]
    fn an_empty_page_is_parted_down_its_middle() {
        let empty = |size: &str| Position::new(size.parse().unwrap());
        assert_eq!(parts_left(empty("4x4"), 8), [4; 16]);
        assert_eq!(parts_left(empty("4x5"), 5), [13; 20]);
    }

    #[test]
    fn a_page_in_play_is_parted_where_it_is_narrowest() {
        let mut position = Position::new("4x4".parse().unwrap());
        for line in ["a2-b2", "b2-c2", "d2-e2", "b5-c5", "c5-d5"] {
            position.draw(line.parse().unwrap()).unwrap();
        }
        let (whole, parted) = (parts_left(position, 0), parts_left(position, 1));
        assert!(parted[0] <= 3 && whole[0] > 10, "{whole:?} {parted:?}");
    }
}

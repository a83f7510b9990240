//! The fixed order in which a proof prefers ropes, so that different paths meet in the same graphs.
//!
//! First come the ropes that hold the graph together. Once they are cut its parts can trade places,
//! and many positions have one key. They are found as by Girvan and Newman: take away the ropes that
//! carry the most shortest paths between joints, and count again.

use super::graph::{EMPTY, GROUNDED, Graph, LANES, Ranks, Rope, ones};

/// A smaller graph is solved too fast for this to pay.
const SMALLEST_SIZE: usize = 20;
// Tuned by counting nodes.
const SEPARATORS: usize = 8;
const RANKS_APART: usize = 5;
/// Ropes that tie, but for rounding, go together, which keeps a symmetrical graph so.
const NEARLY: f32 = 0.999;

/// `by_distance` ranks the ropes from the middle of the page outwards, and orders the rest.
pub(super) fn separators_first(graph: &Graph, by_distance: Ranks) -> Ranks {
    let separators = separators(graph, &by_distance);
    let rank = |place: usize| u8::try_from(place * RANKS_APART).unwrap_or(u8::MAX);
    let mut ranks = by_distance.map(|distance| distance.saturating_add(rank(separators.len())));
    for (place, &rope) in separators.iter().enumerate() {
        ranks[rope.index()] = rank(place);
        ranks[graph.other_end(rope).index()] = rank(place);
    }
    ranks
}

fn separators(graph: &Graph, by_distance: &Ranks) -> Vec<Rope> {
    let mut separators = Vec::new();
    if graph.size() < SMALLEST_SIZE {
        return separators;
    }
    let mut links = Links::of(graph);
    while separators.len() < SEPARATORS {
        let mut busiest = links.busiest();
        if busiest.is_empty() {
            break;
        }
        busiest.sort_by_key(|rope| by_distance[rope.index()]);
        busiest.iter().for_each(|&rope| links.remove(rope));
        separators.extend(busiest);
    }
    separators
}

/// A rope between two joints, as one of them sees it.
#[derive(Clone, Copy)]
struct Link {
    /// By its lower end.
    rope: Rope,
    far_joint: usize,
}

/// Each joint's links.
struct Links(Vec<Vec<Link>>);

impl Links {
    fn of(graph: &Graph) -> Links {
        let mut links = vec![Vec::new(); LANES];
        for joint in ones(graph.joints) {
            for end in (0..4).map(|slot| (joint as u8) << 2 | slot) {
                let (far, length) = graph.at(end);
                if length != EMPTY && far != GROUNDED {
                    let far_joint = usize::from(far >> 2);
                    links[joint].push(Link { rope: Rope(end.min(far)), far_joint });
                }
            }
        }
        Links(links)
    }

    fn remove(&mut self, rope: Rope) {
        self.0.iter_mut().for_each(|links| links.retain(|link| link.rope != rope));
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
            for &Link { far_joint, .. } in &self.0[joint] {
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
            for &Link { rope, far_joint } in &self.0[joint] {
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
    use super::super::Cut;
    use super::*;
    use crate::engine::Position;

    #[test]
    fn the_separators_of_the_usual_page_leave_four_squares() {
        let (Cut { rest: graph, .. }, by_distance) =
            Cut::with_ranks(Position::new("4x4".parse().unwrap()));
        let separators = separators(&graph, &by_distance);
        let mut links = Links::of(&graph);
        separators.iter().for_each(|&rope| links.remove(rope));
        assert_eq!(separators.len(), 8);
        for joint in ones(graph.joints) {
            let mut carried = [0.0; 256];
            links.count_paths_from(joint, &mut carried);
            assert_eq!(carried.iter().filter(|&&paths| paths > 0.0).count(), 4, "{joint}");
        }
    }
}

//! Each kernel that this processor can run, against the portable code one rope at a time.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::*;
use crate::ai::random_stream;
use crate::ai::solver::graph::Cut;
use crate::engine::{Grid, Position};

/// Every graph of 300 random games, on pages of 3×3 to 7×7.
fn for_each_graph(mut visit: impl FnMut(&Graph)) {
    for seed in 0..300 {
        let (mut random, side) = (random_stream(seed, 0), 3 + (seed % 5) as u8);
        let mut graph = Cut::of(Position::new(Grid::new(side, side).unwrap())).rest;
        while let Some(&next) = graph.ropes().choose(&mut random) {
            visit(&graph);
            graph = graph.cut(next).rest;
            graph.cancel_pairs();
        }
    }
}

#[test]
fn every_kernel_gives_the_same_key() {
    for_each_graph(|graph| {
        for kind in KernelKind::all() {
            assert_eq!(
                with_kernel!(kind, |kernel| kernel.key(graph)),
                Portable.key(graph),
                "{kind:?}"
            );
        }
    });
}

#[test]
fn ropes_cut_together_leave_what_each_leaves_alone() {
    for_each_graph(|graph| {
        let alone = |rope| (rope, Outcome::of(Portable, graph, rope));
        let (expected, key): (Vec<_>, _) =
            (graph.ropes().into_iter().map(alone).collect(), Portable.key(graph));
        for kind in KernelKind::all() {
            let (mut ropes, mut outcomes) = (Ropes::new(), Vec::new());
            with_kernel!(kind, |kernel| {
                kernel.list_tied(graph, EMPTY - 1, &mut ropes);
                kernel.outcomes(graph, ropes.as_slice(), |rope, left| outcomes.push((rope, left)));
            });
            graph.for_each_loose(|rope| outcomes.push((rope, Outcome::of_loose(graph, key, rope))));
            assert_eq!(outcomes, expected, "{kind:?}");
        }
    });
}

/// The chance of a false hit is worked out for keys that are as good as random.
#[test]
fn each_part_of_a_key_is_shared_no_more_often_than_by_chance() {
    let mut keys = HashSet::new();
    for_each_graph(|graph| {
        keys.extend(graph.ropes().into_iter().map(|rope| graph.cut(rope).rest.key()))
    });
    let expected = (keys.len() as f64).powi(2) / 2_f64.powi(33);
    assert!(expected > 10.0, "{}", keys.len());
    for part in 0..3 {
        let different: HashSet<u32> = keys.iter().map(|key| key.0[part]).collect();
        let shared = (keys.len() - different.len()) as f64;
        assert!(shared < expected + 4.0 * expected.sqrt(), "part {part}: {shared}, for {expected}");
    }
}

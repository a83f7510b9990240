//! Reading the outcomes of ropes that a kernel cuts together, each in its own copy of a graph.
//!
//! A register has 32 lanes, a joint to a lane: one graph of 32 joints, two of 16 or four of 8.

use super::{Kernel, Outcome, short_key};
use crate::ai::solver::graph::{Graph, Rope};
use crate::ai::solver::key::Key;

/// Registers are worked through this many at a time before any result is read, so that they overlap.
const IN_FLIGHT: usize = 4;

/// The keys of each eight lanes.
pub(super) type KeyParts = [Key; 4];

/// What is left of each copy.
#[derive(Clone, Copy)]
pub(super) struct CutResults {
    pub key_parts: KeyParts,
    /// The lanes where a chain of one box, and of two, has come loose.
    pub new_short: [u32; 2],
    /// The lanes where two ropes have become one.
    pub joined: u32,
}

#[inline(always)]
pub(super) fn lanes_of<const JOINTS: usize>(copy: usize) -> u32 {
    (u32::MAX >> (32 - JOINTS)) << (copy * JOINTS)
}

#[inline(always)]
pub(super) fn key_of<const JOINTS: usize>(copy: usize, parts: &KeyParts) -> Key {
    let own = &parts[copy * JOINTS / 8..][..JOINTS / 8];
    own.iter().fold(Key::ZERO, |key, &part| key + part)
}

/// `cut` is given a rope for each copy, or fewer at the end.
#[inline(always)]
pub(super) fn outcomes<const JOINTS: usize>(
    kernel: impl Kernel,
    graph: &Graph,
    ropes: &[u8],
    cut: impl Fn(&[u8]) -> CutResults,
    mut visit: impl FnMut(Rope, Outcome),
) {
    let (at_once, long_key) = (32 / JOINTS, graph.long_key());
    let with_short = |singles, pairs| long_key + short_key([singles, pairs]);
    let loose_keys = [with_short(0, 0), with_short(1, 0), with_short(0, 1), with_short(1, 1)];
    for ropes in ropes.chunks(IN_FLIGHT * at_once) {
        let mut results =
            [CutResults { key_parts: [Key::ZERO; 4], new_short: [0; 2], joined: 0 }; IN_FLIGHT];
        for (index, ropes) in ropes.chunks(at_once).enumerate() {
            results[index] = cut(ropes);
        }
        for (index, &rope) in ropes.iter().enumerate() {
            let (far, length) = graph.at(rope);
            // A rope from a joint to itself is rare, and may take the joint with it.
            if far >> 2 == rope >> 2 {
                visit(Rope(rope), Outcome::of(kernel, graph, Rope(rope)));
                continue;
            }
            let (results, copy) = (&results[index / at_once], index % at_once);
            let count = |lanes: u32| (lanes & lanes_of::<JOINTS>(copy)).count_ones() as u8;
            let singles = graph.short[0] + count(results.new_short[0]);
            let pairs = graph.short[1] + count(results.new_short[1]);
            let paired = [singles & !1, pairs & !1];
            let loose_key = loose_keys[usize::from((singles & 1) + 2 * (pairs & 1))];
            let outcome = Outcome {
                key: loose_key + key_of::<JOINTS>(copy, &results.key_parts),
                offered: length.into(),
                hand_back: Graph::hand_back(length),
                boxes: graph.boxes - i32::from(length + paired[0] + 2 * paired[1]),
                size: graph.size() - usize::from(1 + count(results.joined) + paired[0] + paired[1]),
            };
            visit(Rope(rope), outcome);
        }
    }
}

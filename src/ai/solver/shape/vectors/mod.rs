//! The kernel in AVX2 or NEON, which nearly every processor has.

mod cuts;
mod lanes;
mod register;

use fearless_simd::prelude::*;

use super::batch::{self, key_of};
use super::{Kernel, Outcome, large_graph_key};
use crate::ai::solver::graph::{GROUNDED, Graph, LEAVES_LONG, LONG, Rope, Ropes};
use crate::ai::solver::key::Key;
use cuts::Copies;
use lanes::Lanes;
use register::{Mask, Register, SimdLevel, each_lane, filled, load};

/// Exists only on a processor that has these instructions.
#[derive(Clone, Copy, Debug)]
pub(in crate::ai::solver) struct Vectors(SimdLevel);

impl Vectors {
    pub fn detect() -> Option<Vectors> {
        register::detect().map(Vectors)
    }

    /// Runs `work` with whatever is inlined into it compiled for these instructions.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn cut_together<const JOINTS: usize>(
        self,
        graph: &Graph,
        ropes: &[u8],
        visit: impl FnMut(Rope, Outcome),
    ) {
        let copies = Copies::<JOINTS>::of(self.0, graph);
        batch::outcomes::<JOINTS>(
            self,
            graph,
            ropes,
            #[inline(always)]
            |ropes| copies.cut(ropes),
            visit,
        );
    }
}

impl Kernel for Vectors {
    #[inline(always)]
    fn key(self, graph: &Graph) -> Key {
        if graph.joints >> 32 != 0 {
            return large_graph_key(graph);
        }
        self.run(
            #[inline(always)]
            || key(self.0, graph),
        )
    }

    #[inline(always)]
    fn list_tied(self, graph: &Graph, longest: u8, ropes: &mut Ropes) {
        if graph.joints >> 32 != 0 {
            return graph.list_tied(longest, ropes);
        }
        list_tied(self.0, graph, longest, ropes);
    }

    #[inline(always)]
    fn outcomes(self, graph: &Graph, ropes: &[u8], visit: impl FnMut(Rope, Outcome)) {
        match graph.joints.count_ones() {
            _ if graph.joints >> 32 != 0 => Outcome::one_by_one(self, graph, ropes, visit),
            ..=8 => self.cut_together::<8>(graph, ropes, visit),
            9..=16 => self.cut_together::<16>(graph, ropes, visit),
            _ => self.cut_together::<32>(graph, ropes, visit),
        }
    }
}

#[inline(always)]
fn key(simd: SimdLevel, graph: &Graph) -> Key {
    let (none, joints) = (Register::splat(simd, 0), Mask::from_bitmask(simd, graph.joints));
    let crossings = Mask::from_bitmask(simd, graph.crossings);
    let mut lanes = Lanes::<32> { far: [none; 4], length: [none; 4], joints, crossings };

    for slot in 0..4 {
        let (far, length) = (load(simd, &graph.far[slot]), load(simd, &graph.length[slot]));
        lanes.far[slot] = (far >> 2) | filled(far.simd_ge(GROUNDED));
        lanes.length[slot] = length;
    }
    key_of::<32>(0, &lanes.key_parts(none)) + graph.loose_key()
}

#[inline(always)]
fn list_tied(simd: SimdLevel, graph: &Graph, longest: u8, ropes: &mut Ropes) {
    let own_ends = each_lane(simd, |joint| joint << 2);
    let (mut lengths, mut fars) = ([own_ends; 4], [own_ends; 4]);
    let mut worth_cutting = [Mask::from_bitmask(simd, graph.joints); 4];
    for slot in 0..4 {
        lengths[slot] = load(simd, &graph.length[slot]);
        fars[slot] = load(simd, &graph.far[slot]) & !3;
        worth_cutting[slot] &= lengths[slot].simd_le(longest) & fars[slot].simd_ge(own_ends);
    }
    let dissolves = !Mask::from_bitmask(simd, graph.crossings);
    let total = lengths[0] + lengths[1] + lengths[2] + lengths[3];
    for (first, second) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        let leaves_long =
            dissolves & (total - lengths[first].max(lengths[second])).simd_ge(LEAVES_LONG);
        let is_alike = leaves_long | lengths[first].min(LONG).simd_eq(lengths[second].min(LONG));
        let differ = !(is_alike & fars[first].simd_eq(fars[second]));
        let first_is_better = lengths[first].simd_le(lengths[second]);
        worth_cutting[first] &= differ | first_is_better;
        worth_cutting[second] &= differ | !first_is_better;
    }
    ropes.count = 0;
    for slot in 0..4 {
        let joints = worth_cutting[usize::from(slot)];
        let ends = (own_ends | slot).compress(joints);
        ends.store_slice(&mut ropes.numbers[ropes.count..][..32]);
        ropes.count += joints.to_bitmask().count_ones() as usize;
    }
}

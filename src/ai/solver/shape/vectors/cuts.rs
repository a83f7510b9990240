//! Cutting several ropes at once, each in its own copy of a graph, without a branch.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::super::batch::CutResults;
use super::lanes::Lanes;
use super::register::{Mask, NOWHERE, Register, SimdLevel, each_lane, filled, load};
use crate::ai::solver::graph::{EMPTY, GROUNDED, Graph, LONG, LOOP};

/// Copies of one graph, with its joints moved up together.
pub(super) struct Copies<const JOINTS: usize> {
    lanes: Lanes<JOINTS>,
    /// The rope in each slot, by the lower of its ends.
    ropes: [Register; 4],
    /// The joint in each lane, by its first end.
    own_ends: Register,
}

impl<const JOINTS: usize> Copies<JOINTS> {
    /// For a graph whose joints are all numbered under 32.
    #[inline(always)]
    pub fn of(simd: SimdLevel, graph: &Graph) -> Self {
        let (numbers, present) =
            (each_lane(simd, |lane| lane), Mask::from_bitmask(simd, graph.joints));
        let places = each_lane(simd, |lane| lane % JOINTS as u8);
        let joints = places.simd_lt(graph.joints.count_ones() as u8);
        let joint_at = numbers.compress(present).swizzle_dyn(places);
        let (place_of, firsts) = (numbers.expand(present), Lanes::<JOINTS>::own(simd) - places);
        let own_ends = (joint_at << 2) | filled(!joints);
        let mut lanes = Lanes { far: [places; 4], length: [places; 4], joints, crossings: joints };
        let mut ropes = [places; 4];
        for (slot, ropes) in ropes.iter_mut().enumerate() {
            let far_ends = load(simd, &graph.far[slot]).swizzle_dyn(joint_at) | filled(!joints);
            *ropes = far_ends.min(own_ends | slot as u8);
            lanes.far[slot] =
                place_of.swizzle_dyn(far_ends >> 2) | firsts | filled(far_ends.simd_ge(GROUNDED));
            lanes.length[slot] = load(simd, &graph.length[slot]).swizzle_dyn(joint_at);
            lanes.crossings &= lanes.length[slot].simd_ne(EMPTY);
        }
        Copies { lanes, ropes, own_ends }
    }

    #[inline(always)]
    pub fn cut(&self, ropes: &[u8]) -> CutResults {
        let simd = self.own_ends.token();
        let chosen = (0..32 / JOINTS).fold(0, |chosen, copy| {
            chosen | u32::from(ropes[copy.min(ropes.len() - 1)]) << (8 * copy)
        });
        let chosen = u32x8::splat(simd, chosen).to_bytes();
        let chosen = chosen.swizzle_dyn_within_blocks(each_lane(simd, |lane| lane / JOINTS as u8));
        let (mut lanes, mut touched) = (self.lanes, Mask::splat(simd, false));
        for slot in 0..4 {
            let is_cut = self.ropes[slot].simd_eq(chosen);
            lanes.far[slot] |= filled(is_cut);
            lanes.length[slot] |= filled(is_cut) & EMPTY;
            touched |= is_cut;
        }
        let dissolved = touched & !lanes.crossings;
        (lanes.joints, lanes.crossings) = (lanes.joints & !dissolved, lanes.crossings & !touched);
        // The two ends may be neighbours, so one is spliced after the other.
        let is_near = self.own_ends.simd_eq(chosen & !3);
        let loose =
            splice(&mut lanes, dissolved & is_near) | splice(&mut lanes, dissolved & !is_near);
        CutResults {
            key_parts: lanes.key_parts(loose & filled(loose.simd_ge(LONG))),
            new_short: [loose.simd_eq(1).to_bitmask() as u32, loose.simd_eq(2).to_bitmask() as u32],
            joined: (dissolved & loose.simd_lt(LOOP)).to_bitmask() as u32,
        }
    }
}

/// Joins the last two ropes of each of `dissolved`. Where that sets a chain or a loop loose, its
/// length is returned in the joint's lane.
#[inline(always)]
fn splice<const JOINTS: usize>(graphs: &mut Lanes<JOINTS>, dissolved: Mask) -> Register {
    let (own, [a, b, c, d]) = (Lanes::<JOINTS>::own(dissolved.token()), graphs.far);
    // The two empty slots cancel, and a rope's two ends then turn this into its new far end.
    let (detour, nearest) = ((a ^ b ^ c ^ d ^ own) & filled(dissolved), a.min(b).min(c.min(d)));
    let [a, b, c, d] = graphs.length;
    let joined = (a + b + c + d - (2 * EMPTY - 1)) & filled(dissolved);
    for slot in 0..4 {
        let is_moved = graphs.across(slot, filled(dissolved));
        graphs.length[slot] = graphs.length[slot].max(graphs.across(slot, joined));
        graphs.far[slot] ^= graphs.across(slot, detour) ^ (own & is_moved);
    }
    let chains = joined & filled(nearest.simd_eq(NOWHERE));
    // A rope from the joint to itself was counted at both ends.
    chains | (((joined >> 1) + (LOOP + 1)) & filled(dissolved & nearest.simd_eq(own)))
}

//! Cutting several ropes at once, each in its own copy of a small graph, without a branch.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::super::Outcome;
use super::super::batch::{self, CutResults};
use super::Avx512;
use super::lanes::{Lanes, all, each_byte, each_lane};
use crate::ai::solver::graph::{EMPTY, GROUND, GROUNDED, Graph, LONG, LOOP, Rope};

#[inline]
#[target_feature(enable = "avx512bw,avx512dq,avx512vbmi,avx512vbmi2,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn outcomes<const JOINTS: usize>(
    kernel: Avx512,
    graph: &Graph,
    ropes: &[u8],
    visit: impl FnMut(Rope, Outcome),
) {
    let copies = Copies::<JOINTS>::of(graph);
    batch::outcomes::<JOINTS>(kernel, graph, ropes, |ropes| copies.cut(ropes), visit);
}

/// Copies of one graph, with its joints moved up together.
struct Copies<const JOINTS: usize> {
    lanes: Lanes<JOINTS>,
    /// The rope in each slot, by the lower of its ends.
    ropes: [__m512i; 4],
    /// The joint in each lane, by its first end.
    own_ends: __m512i,
}

impl<const JOINTS: usize> Copies<JOINTS> {
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
    fn of(graph: &Graph) -> Self {
        const LOW_BYTES: u64 = 0x5555_5555_5555_5555;
        let bytes = each_byte(|joint| joint);
        let spread = |indices, row| _mm512_maskz_permutexvar_epi8(LOW_BYTES, indices, row);
        let (places, firsts) =
            (each_lane(|lane| lane % JOINTS), each_lane(|lane| lane - lane % JOINTS));
        let joints = _mm512_cmplt_epu16_mask(places, all(graph.joints.count_ones() as u16));
        let joint_at = spread(places, _mm512_maskz_compress_epi8(graph.joints, bytes));
        let place_of = _mm512_mask_expand_epi8(_mm512_set1_epi8(GROUND as i8), graph.joints, bytes);
        let own_ends = _mm512_mask_slli_epi16::<2>(all(GROUNDED), joints, joint_at);
        let mut lanes = Lanes { far: [bytes; 4], length: [bytes; 4], joints, crossings: joints };
        let mut ropes = [bytes; 4];
        for (slot, ropes) in ropes.iter_mut().enumerate() {
            let far_ends = _mm512_mask_mov_epi16(
                all(GROUNDED),
                joints,
                spread(joint_at, cast(graph.far[slot])),
            );
            *ropes = _mm512_min_epu16(far_ends, _mm512_or_si512(own_ends, all(slot as u8)));
            // The ground's number has every bit that a copy's first lane could add.
            lanes.far[slot] =
                _mm512_or_si512(spread(_mm512_srli_epi16::<2>(far_ends), place_of), firsts);
            lanes.length[slot] = spread(joint_at, cast(graph.length[slot]));
            lanes.crossings &= _mm512_cmpneq_epi16_mask(lanes.length[slot], all(EMPTY));
        }
        Copies { lanes, ropes, own_ends }
    }

    #[inline]
    #[target_feature(enable = "avx512bw,avx512dq,avx512vbmi,bmi1,bmi2,popcnt")]
    fn cut(&self, ropes: &[u8]) -> CutResults {
        let chosen = (0..Lanes::<JOINTS>::GRAPHS).fold(0, |chosen, copy| {
            chosen | i64::from(ropes[copy.min(ropes.len() - 1)]) << (16 * copy)
        });
        let chosen =
            _mm512_permutexvar_epi16(each_lane(|lane| lane / JOINTS), _mm512_set1_epi64(chosen));
        let (mut lanes, mut touched) = (self.lanes, 0);
        for slot in 0..4 {
            let is_cut = _mm512_cmpeq_epi16_mask(self.ropes[slot], chosen);
            lanes.far[slot] = _mm512_mask_mov_epi16(lanes.far[slot], is_cut, all(GROUND));
            lanes.length[slot] = _mm512_mask_mov_epi16(lanes.length[slot], is_cut, all(EMPTY));
            touched |= is_cut;
        }
        let dissolved = touched & !lanes.crossings;
        (lanes.joints, lanes.crossings) = (lanes.joints & !dissolved, lanes.crossings & !touched);
        // The two ends may be neighbours, so one is spliced after the other.
        let is_near = _mm512_cmpeq_epi16_mask(self.own_ends, _mm512_and_si512(chosen, all(!3_u16)));
        let loose = _mm512_or_si512(
            splice(&mut lanes, dissolved & is_near),
            splice(&mut lanes, dissolved & !is_near),
        );
        let long = _mm512_maskz_mov_epi16(_mm512_cmpge_epu16_mask(loose, all(LONG)), loose);
        CutResults {
            key_parts: lanes.key_parts(lanes.patterns().0, long),
            new_short: [
                _mm512_cmpeq_epi16_mask(loose, all(1_u8)),
                _mm512_cmpeq_epi16_mask(loose, all(2_u8)),
            ],
            joined: dissolved & _mm512_cmplt_epu16_mask(loose, all(LOOP)),
        }
    }
}

/// Joins the last two ropes of each of `dissolved`. Where that sets a chain or a loop loose, its
/// length is returned in the joint's lane.
#[inline]
#[target_feature(enable = "avx512bw")]
fn splice<const JOINTS: usize>(graphs: &mut Lanes<JOINTS>, dissolved: u32) -> __m512i {
    let (lanes, [a, b, c, d]) = (each_lane(|lane| lane), graphs.far);
    // The two empty slots cancel, and either end then turns this into the other.
    let both_ends = _mm512_xor_si512(_mm512_xor_si512(a, b), _mm512_xor_si512(c, d));
    let nearest = _mm512_min_epu16(_mm512_min_epu16(a, b), _mm512_min_epu16(c, d));
    let [a, b, c, d] = graphs.length;
    let total = _mm512_add_epi16(_mm512_add_epi16(a, b), _mm512_add_epi16(c, d));
    let joined = _mm512_maskz_sub_epi16(dissolved, total, all(2 * EMPTY - 1));
    for slot in 0..4 {
        let (far, length) = (&mut graphs.far[slot], &mut graphs.length[slot]);
        let longer = _mm512_permutex2var_epi16(joined, *far, all(0_u8));
        let beyond = _mm512_xor_si512(_mm512_permutexvar_epi16(*far, both_ends), lanes);
        *far = _mm512_mask_mov_epi16(*far, _mm512_test_epi16_mask(longer, longer), beyond);
        *length = _mm512_max_epu16(*length, longer);
    }
    let chains = _mm512_maskz_mov_epi16(_mm512_cmpeq_epi16_mask(nearest, all(GROUND)), joined);
    // A rope from the joint to itself was counted at both ends.
    let is_loop = _mm512_mask_cmpeq_epi16_mask(dissolved, nearest, lanes);
    _mm512_mask_add_epi16(chains, is_loop, _mm512_srli_epi16::<1>(joined), all(LOOP + 1))
}

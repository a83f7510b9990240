//! The kernel in AVX-512, where one instruction treats every joint.
#![expect(
    unsafe_code,
    reason = "calling AVX-512 code; it makes the solver two to three times as fast"
)]

mod cuts;
mod lanes;

use std::arch::x86_64::*;

use bytemuck::cast;

use super::batch::key_of;
use super::{Kernel, Outcome, Shape, large_graph_shape};
use crate::ai::solver::graph::{Graph, LANES, LONG, Rope, Ropes};
use lanes::{Lanes, all, each_byte};

/// Exists only on a processor that has these instructions.
#[derive(Clone, Copy, Debug)]
pub(in crate::ai::solver) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let has_all = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx512(()))
    }

    /// Runs `work` with whatever is inlined into it compiled for these instructions.
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(
            enable = "avx512bw,avx512dq,avx512vbmi,avx512vbmi2,bmi1,bmi2,lzcnt,popcnt"
        )]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` shows that the processor has these features.
        unsafe { enabled(work) }
    }
}

impl Kernel for Avx512 {
    const CUTS_TOGETHER: bool = true;

    #[inline(always)]
    fn shape(self, graph: &Graph) -> Shape {
        // SAFETY: `self` shows that the processor has these features.
        if graph.joints >> 32 == 0 { unsafe { shape(graph) } } else { large_graph_shape(graph) }
    }

    #[inline(always)]
    fn list_tied(self, graph: &Graph, longest: u8, ropes: &mut Ropes) {
        // SAFETY: as above.
        unsafe { list_tied(graph, longest, ropes) }
    }

    #[inline(always)]
    fn outcomes(self, graph: &Graph, ropes: &[u8], visit: impl FnMut(Rope, Outcome)) {
        // SAFETY: as above.
        match graph.joints.count_ones() {
            ..=8 => unsafe { cuts::outcomes::<8>(self, graph, ropes, visit) },
            9..=16 => unsafe { cuts::outcomes::<16>(self, graph, ropes, visit) },
            _ => Outcome::one_by_one(self, graph, ropes, visit),
        }
    }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512dq,bmi1,popcnt")]
fn shape(graph: &Graph) -> Shape {
    let widened = |row: [u8; LANES]| _mm512_cvtepu8_epi16(cast::<_, [__m256i; 2]>(row)[0]);
    let (mut far, mut length) = ([all(0_u8); 4], [all(0_u8); 4]);
    for slot in 0..4 {
        (far[slot], length[slot]) =
            (_mm512_srli_epi16::<2>(widened(graph.far[slot])), widened(graph.length[slot]));
    }
    let lanes =
        Lanes::<32> { far, length, joints: graph.joints as u32, crossings: graph.crossings as u32 };
    let (patterns, long_ends) = lanes.patterns();
    let key = key_of::<32>(0, &lanes.key_parts(patterns, all(0_u8)));
    Shape {
        key: key.wrapping_add(graph.loose_key()),
        patterns: cast([patterns, all(0_u8)]),
        long_ends,
    }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
fn list_tied(graph: &Graph, longest: u8, ropes: &mut Ropes) {
    let all = |value: u8| _mm512_set1_epi8(value as i8);
    let own_ends = each_byte(|joint| joint << 2);
    let lengths: [__m512i; 4] = cast(graph.length);
    let (mut kinds, mut worth_cutting) = (lengths, [0; 4]);
    for slot in 0..4 {
        kinds[slot] = _mm512_or_si512(
            _mm512_and_si512(cast(graph.far[slot]), all(!3)),
            _mm512_min_epu8(lengths[slot], all(LONG)),
        );
        worth_cutting[slot] = graph.joints
            & _mm512_cmple_epu8_mask(lengths[slot], all(longest))
            & _mm512_cmpge_epu8_mask(kinds[slot], own_ends);
    }
    for (first, second) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        let twins = _mm512_cmpeq_epi8_mask(kinds[first], kinds[second]);
        let first_is_better = _mm512_cmple_epu8_mask(lengths[first], lengths[second]);
        worth_cutting[first] &= !twins | first_is_better;
        worth_cutting[second] &= !twins | !first_is_better;
    }
    ropes.count = 0;
    for slot in 0..4 {
        let joints = worth_cutting[usize::from(slot)];
        let ends = _mm512_maskz_compress_epi8(joints, _mm512_or_si512(own_ends, all(slot)));
        *ropes.numbers[ropes.count..].first_chunk_mut::<LANES>().expect("there is room to spare") =
            cast(ends);
        ropes.count += joints.count_ones() as usize;
    }
}

//! The kernel in AVX-512, where one instruction treats every joint.
#![expect(unsafe_code, reason = "calling AVX-512 code; it makes the solver about twice as fast")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{
    COLOUR_MIX, GROUND_COLOUR, KEY_MIX, Kernel, LENGTH_MIX, PATTERN_LENGTH, Portable, SLOT_CODES,
    Shape, sorted,
};
use crate::ai::solver::graph::{EMPTY, GROUND, Graph, LANES, LONG, ones};

/// Thirty-two colours fit a register, and the ground's number wraps round to the last of them.
const MOST_JOINTS: u32 = 31;

/// Exists only on a processor that has these instructions.
#[derive(Clone, Copy)]
pub(in crate::ai::solver) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let has_all = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx512(()))
    }

    /// Runs `work` with whatever is inlined into it compiled for these instructions.
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512bw,avx512dq,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` shows that the processor has these features.
        unsafe { enabled(work) }
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn shape(self, graph: &Graph) -> Shape {
        // SAFETY: `self` shows that the processor has these features.
        if graph.joints >> MOST_JOINTS == 0 {
            unsafe { shape(graph) }
        } else {
            crowded_shape(graph)
        }
    }

    #[inline(always)]
    fn worth_cutting(self, graph: &Graph, longest: u8) -> [u64; 4] {
        // SAFETY: as above.
        unsafe { worth_cutting(graph, longest) }
    }
}

#[cold]
fn crowded_shape(graph: &Graph) -> Shape {
    Portable.shape(graph)
}

#[inline]
#[target_feature(enable = "avx512bw,avx512dq,bmi1,popcnt")]
fn shape(graph: &Graph) -> Shape {
    let all = |value: u16| _mm512_set1_epi16(value as i16);
    let widened = |row: [u8; LANES]| _mm512_cvtepu8_epi16(cast::<_, [__m256i; 2]>(row)[0]);
    let lanes: __m512i = cast(std::array::from_fn::<u16, 32, _>(|lane| lane as u16));
    let joints = graph.joints as u32;
    let (mut far, mut length) = ([lanes; 4], [lanes; 4]);
    for slot in 0..4 {
        (far[slot], length[slot]) =
            (_mm512_srli_epi16::<2>(widened(graph.far[slot])), widened(graph.length[slot]));
    }

    let far_kinds = _mm512_mask_mov_epi16(
        _mm512_maskz_mov_epi16(joints, all(8)),
        graph.crossings as u32,
        all(16),
    );
    let (mut patterns, mut long_ends) = (all(0), 0);
    for slot in 0..4 {
        let is_empty = _mm512_cmpeq_epi16_mask(length[slot], all(EMPTY.into()));
        let far_kind = _mm512_permutexvar_epi16(far[slot], far_kinds);
        let far_kind =
            _mm512_mask_mov_epi16(far_kind, _mm512_cmpeq_epi16_mask(far[slot], lanes), all(24));
        let kind =
            _mm512_add_epi16(far_kind, _mm512_min_epu16(length[slot], all(PATTERN_LENGTH.into())));
        let kind = _mm512_mask_add_epi16(kind, is_empty, kind, all(1));
        patterns = _mm512_maskz_add_epi16(
            joints,
            patterns,
            _mm512_permutexvar_epi16(kind, cast(SLOT_CODES)),
        );
        long_ends +=
            _mm512_mask_cmpge_epu16_mask(joints & !is_empty, length[slot], all(LONG.into()))
                .count_ones();
    }

    let mut colours = _mm512_mask_mov_epi16(all(GROUND_COLOUR), joints, patterns);
    for _ in 0..super::rounds(graph) {
        let before = colours;
        for slot in 0..4 {
            let seen = _mm512_xor_si512(
                _mm512_permutexvar_epi16(far[slot], before),
                _mm512_mullo_epi16(length[slot], all(LENGTH_MIX)),
            );
            let product = _mm512_mullo_epi16(seen, all(COLOUR_MIX));
            colours = _mm512_mask_add_epi16(
                colours,
                joints,
                colours,
                _mm512_xor_si512(product, _mm512_srli_epi16::<7>(product)),
            );
        }
    }

    let order =
        _mm512_maskz_mov_epi16(joints, _mm512_or_si512(_mm512_and_si512(colours, all(!31)), lanes));
    let each_order: [u16; 32] = cast(order);
    let mut numbers = _mm512_maskz_mov_epi16(!joints, all(GROUND.into()));
    for joint in ones(graph.joints) {
        let is_later = _mm512_cmpgt_epu16_mask(order, all(each_order[joint % 32]));
        numbers = _mm512_mask_add_epi16(numbers, is_later, numbers, all(1));
    }

    let mut codes = length;
    for slot in 0..4 {
        codes[slot] = _mm512_or_si512(
            _mm512_slli_epi16::<6>(_mm512_permutexvar_epi16(far[slot], numbers)),
            length[slot],
        );
    }
    let [a, b, c, d] = sorted(codes, |x, y| _mm512_min_epu16(x, y), |x, y| _mm512_max_epu16(x, y));
    let a = _mm512_or_si512(a, _mm512_slli_epi16::<12>(numbers));
    let b = _mm512_or_si512(b, _mm512_slli_epi16::<12>(_mm512_srli_epi16::<4>(numbers)));
    // A lane with no joint becomes the word 0, which scrambles to 0.
    let live = |part| _mm512_maskz_mov_epi16(joints, part);
    let (a, b, c, d) = (live(a), live(b), live(c), live(d));
    let mut sum = all(0);
    for (low, high) in [
        (_mm512_unpacklo_epi16(a, b), _mm512_unpacklo_epi16(c, d)),
        (_mm512_unpackhi_epi16(a, b), _mm512_unpackhi_epi16(c, d)),
    ] {
        for words in [_mm512_unpacklo_epi32(low, high), _mm512_unpackhi_epi32(low, high)] {
            let words = _mm512_mullo_epi64(words, _mm512_set1_epi64(KEY_MIX[0] as i64));
            let words = _mm512_xor_si512(words, _mm512_srli_epi64::<32>(words));
            let words = _mm512_mullo_epi64(words, _mm512_set1_epi64(KEY_MIX[1] as i64));
            sum = _mm512_add_epi64(sum, _mm512_xor_si512(words, _mm512_srli_epi64::<29>(words)));
        }
    }
    let key = graph.loose_key().wrapping_add(_mm512_reduce_add_epi64(sum) as u64);
    Shape { key, patterns: cast([patterns, all(0)]), long_ends }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn worth_cutting(graph: &Graph, longest: u8) -> [u64; 4] {
    let all = |value: u8| _mm512_set1_epi8(value as i8);
    let own_ends: __m512i = cast(std::array::from_fn::<u8, LANES, _>(|joint| (joint as u8) << 2));
    let lengths: [__m512i; 4] = cast(graph.length);
    let (mut kinds, mut worthy) = (lengths, [0; 4]);
    for slot in 0..4 {
        kinds[slot] = _mm512_or_si512(
            _mm512_and_si512(cast(graph.far[slot]), all(!3)),
            _mm512_min_epu8(lengths[slot], all(LONG)),
        );
        worthy[slot] = graph.joints
            & _mm512_cmple_epu8_mask(lengths[slot], all(longest))
            & _mm512_cmpge_epu8_mask(kinds[slot], own_ends);
    }
    for (first, second) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        let twins = _mm512_cmpeq_epi8_mask(kinds[first], kinds[second]);
        let first_is_better = _mm512_cmple_epu8_mask(lengths[first], lengths[second]);
        worthy[first] &= !twins | first_is_better;
        worthy[second] &= !twins | !first_is_better;
    }
    worthy
}

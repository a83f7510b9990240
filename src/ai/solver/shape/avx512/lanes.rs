//! Graphs in vector registers, a joint to a lane: one of 32 joints, two of 16 or four of 8.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::super::batch::lanes_of;
use super::super::{
    COLOUR_MIX, DEEP_JOINTS, DEEP_ROUNDS, GROUND_COLOUR, KEY_MIX, LENGTH_MIX, LONG_MARK,
    PATTERN_LENGTH, SLOT_CODES, sorted,
};
use crate::ai::solver::graph::{EMPTY, GROUND, LONG, ones};

/// Graphs of up to `JOINTS` joints each, side by side.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const JOINTS: usize> {
    /// For each slot, the lane at the rope's far end. The ground's number lies past the last lane,
    /// so a permutation of two registers reads it from the second.
    pub far: [__m512i; 4],
    pub length: [__m512i; 4],
    pub joints: u32,
    pub crossings: u32,
}

#[inline]
#[target_feature(enable = "avx512bw")]
pub(super) fn all(value: impl Into<u16>) -> __m512i {
    _mm512_set1_epi16(value.into() as i16)
}

#[inline(always)]
pub(super) fn each_lane(value: impl Fn(usize) -> usize) -> __m512i {
    let mut lanes = [0; 32];
    for lane in 0..32 {
        lanes[lane] = value(lane) as u16;
    }
    cast(lanes)
}

#[inline(always)]
pub(super) fn each_byte(value: impl Fn(u8) -> u8) -> __m512i {
    let mut bytes = [0; 64];
    for byte in 0..64 {
        bytes[byte] = value(byte as u8);
    }
    cast(bytes)
}

impl<const JOINTS: usize> Lanes<JOINTS> {
    pub const GRAPHS: usize = 32 / JOINTS;

    /// The joints' patterns, and how many long ropes end at a joint.
    #[inline]
    #[target_feature(enable = "avx512bw,popcnt")]
    pub fn patterns(&self) -> (__m512i, u32) {
        let far_kinds = _mm512_mask_mov_epi16(all(8_u8), self.crossings, all(16_u8));
        let (mut patterns, mut long_ends) = (all(0_u8), 0);
        for slot in 0..4 {
            let (far, length) = (self.far[slot], self.length[slot]);
            let is_empty = _mm512_cmpeq_epi16_mask(length, all(EMPTY));
            let far_kind = _mm512_mask_mov_epi16(
                _mm512_permutex2var_epi16(far_kinds, far, all(0_u8)),
                _mm512_cmpeq_epi16_mask(far, each_lane(|lane| lane)),
                all(24_u8),
            );
            let length_kind = _mm512_mask_mov_epi16(
                _mm512_min_epu16(length, all(PATTERN_LENGTH)),
                is_empty,
                all(PATTERN_LENGTH + 1),
            );
            let code =
                _mm512_permutexvar_epi16(_mm512_add_epi16(far_kind, length_kind), cast(SLOT_CODES));
            patterns = _mm512_add_epi16(patterns, code);
            long_ends += _mm512_mask_cmpge_epu16_mask(self.joints & !is_empty, length, all(LONG))
                .count_ones();
        }
        (_mm512_maskz_mov_epi16(self.joints, patterns), long_ends)
    }

    /// Lets each of `joints` take in its neighbours' colours.
    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn refined(&self, colours: __m512i, joints: u32) -> __m512i {
        let mut gain = all(0_u8);
        for slot in 0..4 {
            let seen = _mm512_xor_si512(
                _mm512_permutex2var_epi16(colours, self.far[slot], all(GROUND_COLOUR)),
                _mm512_mullo_epi16(self.length[slot], all(LENGTH_MIX)),
            );
            let product = _mm512_mullo_epi16(seen, all(COLOUR_MIX));
            gain =
                _mm512_add_epi16(gain, _mm512_xor_si512(product, _mm512_srli_epi16::<7>(product)));
        }
        _mm512_mask_add_epi16(colours, joints, colours, gain)
    }

    /// Each joint's place in its graph, in order of colour.
    #[inline]
    #[target_feature(enable = "avx512bw,bmi1,popcnt")]
    fn numbers(&self, patterns: __m512i) -> __m512i {
        let mut colours = self.refined(patterns, self.joints);
        let mut deep = 0;
        for lanes in (0..Self::GRAPHS).map(lanes_of::<JOINTS>) {
            deep |= if (self.joints & lanes).count_ones() >= DEEP_JOINTS { lanes } else { 0 };
        }
        if JOINTS as u32 >= DEEP_JOINTS && deep != 0 {
            for _ in 1..DEEP_ROUNDS {
                colours = self.refined(colours, deep);
            }
        }
        let lanes = each_lane(|lane| lane);
        let order = _mm512_or_si512(_mm512_and_si512(colours, all(!31_u16)), lanes);
        let order = _mm512_mask_mov_epi16(all(u16::MAX), self.joints, order);
        let mut numbers = all(0_u8);
        let mut count_if_before = |other: __m512i| {
            let is_later = _mm512_cmpgt_epu16_mask(order, _mm512_permutexvar_epi16(other, order));
            numbers = _mm512_mask_add_epi16(numbers, is_later, numbers, all(1_u8));
        };
        if Self::GRAPHS == 1 {
            for joint in ones(self.joints.into()) {
                count_if_before(all(joint as u16));
            }
        } else {
            for step in 1..JOINTS {
                count_if_before(_mm512_xor_si512(lanes, all(step as u16)));
            }
        }
        numbers
    }

    /// The keys of the joints, and of the long loose ropes in `loose`, two parts to eight lanes. A
    /// loose rope's length stands in a lane that holds no joint, and other lanes are zero.
    #[inline]
    #[target_feature(enable = "avx512bw,avx512dq,bmi1,popcnt")]
    pub fn key_parts(&self, patterns: __m512i, loose: __m512i) -> [u64; 8] {
        let numbers = self.numbers(patterns);
        let (shifted, ground) = (_mm512_slli_epi16::<6>(numbers), all(u16::from(GROUND) << 6));
        let mut codes = self.length;
        for slot in 0..4 {
            codes[slot] = _mm512_or_si512(
                _mm512_permutex2var_epi16(shifted, self.far[slot], ground),
                codes[slot],
            );
        }
        let [a, b, c, d] =
            sorted(codes, |x, y| _mm512_min_epu16(x, y), |x, y| _mm512_max_epu16(x, y));
        let a = _mm512_or_si512(a, _mm512_slli_epi16::<12>(numbers));
        let b = _mm512_or_si512(b, _mm512_slli_epi16::<12>(_mm512_srli_epi16::<4>(numbers)));
        // A lane with nothing in it becomes the word 0, which scrambles to 0.
        let marks = _mm512_maskz_mov_epi16(
            _mm512_test_epi16_mask(loose, loose),
            all((LONG_MARK >> 48) as u16),
        );
        let live = |otherwise, part| _mm512_mask_mov_epi16(otherwise, self.joints, part);
        let (a, b, c, d) = (live(loose, a), live(all(0_u8), b), live(all(0_u8), c), live(marks, d));
        let mut sum = all(0_u8);
        for (low, high) in [
            (_mm512_unpacklo_epi16(a, b), _mm512_unpacklo_epi16(c, d)),
            (_mm512_unpackhi_epi16(a, b), _mm512_unpackhi_epi16(c, d)),
        ] {
            for words in [_mm512_unpacklo_epi32(low, high), _mm512_unpackhi_epi32(low, high)] {
                let words = _mm512_mullo_epi64(words, _mm512_set1_epi64(KEY_MIX[0] as i64));
                let words = _mm512_xor_si512(words, _mm512_srli_epi64::<32>(words));
                let words = _mm512_mullo_epi64(words, _mm512_set1_epi64(KEY_MIX[1] as i64));
                sum =
                    _mm512_add_epi64(sum, _mm512_xor_si512(words, _mm512_srli_epi64::<29>(words)));
            }
        }
        cast(sum)
    }
}

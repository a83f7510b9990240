//! Graphs in vector registers, a joint to a byte, and their keys.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u16x8, u16x16, u32x4, u32x8, u64x2};

use super::super::batch::{KeyParts, lanes_of};
use super::super::{
    COLOUR_MIX, DEEP_JOINTS, DEEP_ROUNDS, GROUND_COLOUR, LENGTH_MIX, LONG_MARK, PATTERN_LENGTH,
    SLOT_CODES, sorted,
};
use super::register::{
    Mask, Register, SimdLevel, Words, bytes, each_lane, filled, in_order, interleaved, words,
};
use crate::ai::solver::graph::{EMPTY, GROUND, ones};
use crate::ai::solver::key::{FOLD, Key, scramble};

/// Graphs of up to `JOINTS` joints each, side by side.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const JOINTS: usize> {
    /// For each slot, the index of the lane at the rope's far end. The ground is nowhere.
    pub far: [Register; 4],
    pub length: [Register; 4],
    pub joints: Mask,
    pub crossings: Mask,
}

impl<const JOINTS: usize> Lanes<JOINTS> {
    /// Each lane's own index, which counts from its block unless a graph fills both.
    #[inline(always)]
    pub fn own(simd: SimdLevel) -> Register {
        each_lane(simd, |lane| lane % JOINTS.max(16) as u8)
    }

    /// What `values` holds at the far end of each rope in `slot`, and zero for the ground.
    #[inline(always)]
    pub fn across(&self, slot: usize, values: Register) -> Register {
        if JOINTS > 16 {
            values.swizzle_dyn_precise(self.far[slot])
        } else {
            values.swizzle_dyn_within_blocks(self.far[slot])
        }
    }

    /// The joints' patterns. Other lanes hold nothing of use.
    #[inline(always)]
    fn patterns(&self) -> Words {
        let simd = self.joints.token();
        let far_kinds = (filled(self.crossings) & 8) + 8;
        let low_codes = each_lane(simd, |kind| SLOT_CODES[usize::from(kind)] as u8);
        let high_codes = each_lane(simd, |kind| (SLOT_CODES[usize::from(kind)] >> 8) as u8);
        let mut patterns = [u16x16::splat(simd, 0); 2];
        for slot in 0..4 {
            let is_own = filled(self.far[slot].simd_eq(Self::own(simd)));
            let length = self.length[slot];
            let kind = (self.across(slot, far_kinds) | (is_own & 24)) + length.min(PATTERN_LENGTH)
                - filled(length.simd_eq(EMPTY));
            let codes = words(low_codes.swizzle_dyn(kind), high_codes.swizzle_dyn(kind));
            patterns = [patterns[0] + codes[0], patterns[1] + codes[1]];
        }
        patterns
    }

    /// What each joint's colour gains by taking in its neighbours'.
    #[inline(always)]
    fn gain(&self, colours: Words) -> Words {
        let simd = self.joints.token();
        // The ground is looked up as zero, so colours travel as their difference from its own.
        let [first, second] = [colours[0] ^ GROUND_COLOUR, colours[1] ^ GROUND_COLOUR];
        let (low, high) = (bytes([first, second]), bytes([first >> 8, second >> 8]));
        let mut gain = [u16x16::splat(simd, 0); 2];
        for slot in 0..4 {
            let seen = words(self.across(slot, low), self.across(slot, high));
            let length = words(self.length[slot], Register::splat(simd, 0));
            for half in 0..2 {
                let product =
                    (seen[half] ^ GROUND_COLOUR ^ (length[half] * LENGTH_MIX)) * COLOUR_MIX;
                gain[half] += product ^ (product >> 7);
            }
        }
        gain
    }

    #[inline(always)]
    fn colours(&self, patterns: Words) -> Words {
        let (simd, joints) = (self.joints.token(), self.joints.to_bitmask() as u32);
        let gain = self.gain(patterns);
        let mut colours = [patterns[0] + gain[0], patterns[1] + gain[1]];
        let mut deep = 0;
        for lanes in (0..32 / JOINTS).map(lanes_of::<JOINTS>) {
            deep |= if (joints & lanes).count_ones() >= DEEP_JOINTS { lanes } else { 0 };
        }
        if JOINTS as u32 >= DEEP_JOINTS && deep != 0 {
            let deep = filled(Mask::from_bitmask(simd, deep.into()));
            for _ in 1..DEEP_ROUNDS {
                let (gain, deep) = (self.gain(colours), words(deep, deep));
                colours = [colours[0] + (gain[0] & deep[0]), colours[1] + (gain[1] & deep[1])];
            }
        }
        colours
    }

    /// Each joint's place in its graph, in order of colour.
    #[inline(always)]
    fn numbers(&self, colours: Words) -> Register {
        let (simd, absent) = (self.joints.token(), filled(!self.joints));
        let ties = words(each_lane(simd, |lane| lane) | absent, absent);
        // Signed numbers compare in one step, and flipping the top bit keeps their order.
        let order: Words =
            [((colours[0] & !31) | ties[0]) ^ 0x8000, ((colours[1] & !31) | ties[1]) ^ 0x8000];
        let mut numbers = [i16x16::splat(simd, 0); 2];
        let mut count_if_before = {
            #[inline(always)]
            |half: usize, other: u16x16<SimdLevel>| {
                numbers[half] -= order[half].cast_signed().simd_gt(other.cast_signed()).to_vector();
            }
        };
        if JOINTS > 16 {
            let [first, second] = in_order(order);
            let all: [u16; 32] = bytemuck::cast([first.to_array(), second.to_array()]);
            for joint in ones(self.joints.to_bitmask()) {
                count_if_before(0, u16x16::splat(simd, all[joint % 32]));
                count_if_before(1, u16x16::splat(simd, all[joint % 32]));
            }
        } else {
            for step in 0..8 {
                let partners = each_lane(simd, |byte| (byte % 16) ^ (2 * step));
                for (half, order) in order.iter().enumerate() {
                    let other = order.swizzle_dyn_within_blocks(partners);
                    count_if_before(half, other);
                    if JOINTS > 8 {
                        count_if_before(1 - half, other);
                    }
                }
            }
        }
        bytes([numbers[0].cast_unsigned(), numbers[1].cast_unsigned()])
    }

    /// The keys of the joints, and of the long loose ropes in `loose`. A
    /// loose rope's length stands in a lane that holds no joint, and other lanes are zero.
    #[inline(always)]
    pub fn key_parts(&self, loose: Register) -> KeyParts {
        let (live, none) = (filled(self.joints), Register::splat(loose.token(), 0));
        let numbers = self.numbers(self.colours(self.patterns())) & live;
        // A lane with nothing in it becomes the word 0, which scrambles to 0.
        let mut codes = [words(none, none); 4];
        for (slot, code) in codes.iter_mut().enumerate() {
            let far = self.across(slot, numbers ^ GROUND) ^ GROUND;
            *code = words((self.length[slot] & live) << 2, far & live);
        }
        let with_first = words(loose, numbers << 4);
        let with_second = words(none, if JOINTS > 16 { numbers & 16 } else { none });
        let with_last = words(none, filled(loose.simd_ne(0)) & (LONG_MARK >> 56) as u8);
        let mut parts = [Key::ZERO; 4];
        for half in 0..2 {
            let [a, b, c, d] = sorted(
                [codes[0][half], codes[1][half], codes[2][half], codes[3][half]],
                #[inline(always)]
                |x, y| x.min(y),
                #[inline(always)]
                |x, y| x.max(y),
            );
            let (a, b) = ((a >> 2) | with_first[half], (b >> 2) | with_second[half]);
            let (c, d) = (c >> 2, (d >> 2) | with_last[half]);
            let low = interleaved::<u16x8<SimdLevel>>(a.to_bytes(), b.to_bytes());
            let high = interleaved::<u16x8<SimdLevel>>(c.to_bytes(), d.to_bytes());
            let mut sums = [u32x8::splat(loose.token(), 0); 3];
            for quarter in 0..2 {
                let splat = {
                    #[inline(always)]
                    |factor| u32x8::splat(loose.token(), factor)
                };
                let [a, b, c] = scramble(
                    low[quarter].bitcast(),
                    high[quarter].bitcast(),
                    splat,
                    #[inline(always)]
                    |part| part >> FOLD,
                );
                sums = [sums[0] + a, sums[1] + b, sums[2] + c];
            }
            [parts[half], parts[half + 2]] = totals_by_block(sums);
        }
        parts
    }
}

/// Adds up the lanes within each block, for each part of a key.
#[inline(always)]
fn totals_by_block([a, b, c]: [u32x8<SimdLevel>; 3]) -> [Key; 2] {
    let added = {
        #[inline(always)]
        |[first, second]: [Register; 2]| u32x8::from_bytes(first) + u32x8::from_bytes(second)
    };
    let first_parts = added(interleaved::<u32x4<SimdLevel>>(a.to_bytes(), b.to_bytes()));
    let last_part = added(interleaved::<u32x4<SimdLevel>>(c.to_bytes(), c.to_bytes()));
    let totals =
        added(interleaved::<u64x2<SimdLevel>>(first_parts.to_bytes(), last_part.to_bytes()));
    let [a, b, c, _, d, e, f, _] = totals.to_array();
    [Key([a, b, c]), Key([d, e, f])]
}

//! Registers of 32 bytes, in two blocks of 16. Work that stays within the blocks is the cheapest.

use fearless_simd::prelude::*;
use fearless_simd::{Level, mask8x32, u8x16, u8x32, u16x16};

#[cfg(target_arch = "x86_64")]
pub(super) type SimdLevel = fearless_simd::Avx2;
#[cfg(target_arch = "aarch64")]
pub(super) type SimdLevel = fearless_simd::Neon;

pub(super) type Register = u8x32<SimdLevel>;
pub(super) type Mask = mask8x32<SimdLevel>;
/// A 16-bit number for each lane: those of the first half of each block, and those of the second.
pub(super) type Words = [u16x16<SimdLevel>; 2];

/// An index that both instruction sets look up as zero.
pub(super) const NOWHERE: u8 = u8::MAX;

pub(super) fn detect() -> Option<SimdLevel> {
    #[cfg(target_arch = "x86_64")]
    return Level::new().as_avx2();
    #[cfg(target_arch = "aarch64")]
    return Level::new().as_neon();
}

/// The first 32 bytes of a row.
#[inline(always)]
pub(super) fn load(simd: SimdLevel, row: &[u8]) -> Register {
    Register::from_slice(simd, &row[..32])
}

#[inline(always)]
pub(super) fn each_lane(simd: SimdLevel, value: impl Fn(u8) -> u8) -> Register {
    let mut lanes = [0; 32];
    for lane in 0..32 {
        lanes[lane] = value(lane as u8);
    }
    load(simd, &lanes)
}

/// All ones in the mask's lanes, and zero in the others.
#[inline(always)]
pub(super) fn filled(mask: Mask) -> Register {
    mask.to_vector().bitcast()
}

/// Interleaves the elements of `a` and `b` within each block, taking them to be those of `Block`.
#[inline(always)]
pub(super) fn interleaved<Block>(a: Register, b: Register) -> [Register; 2]
where
    Block: SimdBase<SimdLevel, ByteVector = u8x16<SimdLevel>>,
{
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    let (low0, high0) = Block::from_bytes(a0).interleave(Block::from_bytes(b0));
    let (low1, high1) = Block::from_bytes(a1).interleave(Block::from_bytes(b1));
    [low0.to_bytes().combine(low1.to_bytes()), high0.to_bytes().combine(high1.to_bytes())]
}

#[inline(always)]
pub(super) fn words(low: Register, high: Register) -> Words {
    let [first, second] = interleaved::<u8x16<SimdLevel>>(low, high);
    [first.bitcast(), second.bitcast()]
}

/// The reverse of [`words`], for numbers under 256.
#[inline(always)]
pub(super) fn bytes([first, second]: Words) -> Register {
    let simd = first.token();
    let from = |start: u8| each_lane(simd, |lane| lane.wrapping_sub(start) % 16).min(8);
    let packed = |half: u16x16<SimdLevel>, start| {
        let places = from(start);
        half.to_bytes().swizzle_dyn_within_blocks((places + places) | filled(places.simd_eq(8)))
    };
    packed(first, 0) | packed(second, 8)
}

/// The numbers in the order of their lanes.
#[inline(always)]
pub(super) fn in_order([first, second]: Words) -> Words {
    let ((a, c), (b, d)) = (first.split(), second.split());
    [a.combine(b), c.combine(d)]
}

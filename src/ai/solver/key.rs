//! The 96-bit hash by which the table knows a graph.

use std::num::Wrapping;
use std::ops::{Add, BitXor, Mul, Sub};

const MIX: [u32; 4] = [0x9e37_79b1, 0x85eb_ca6b, 0xc2b2_ae35, 0x27d4_eb2f];
/// How far [`scramble`] needs a number shifted to the right.
pub(super) const FOLD: u32 = 15;

/// Three sums over the words that describe a graph, so that the words' order does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) [u32; 3]);

/// The three parts of the key of a word, from its halves, for one word or a register of them. No two
/// words give the same result, and 0 gives 0.
#[inline(always)]
pub(super) fn scramble<T>(
    low: T,
    high: T,
    splat: impl Fn(u32) -> T,
    shifted: impl Fn(T) -> T,
) -> [T; 3]
where
    T: Copy + Add<Output = T> + Mul<Output = T> + BitXor<Output = T>,
{
    // A product's high bits are its best mixed.
    let fold = {
        #[inline(always)]
        |product: T| product ^ shifted(product)
    };
    let first = fold(low * splat(MIX[0]));
    let second = fold((high + first) * splat(MIX[1]));
    let first = fold((first ^ second) * splat(MIX[2]));
    let second = fold((second + first) * splat(MIX[3]));
    [first, second, fold(first * second)]
}

impl Key {
    pub(super) const ZERO: Key = Key([0; 3]);

    #[inline(always)]
    pub(super) fn of_word(word: u64) -> Key {
        let (low, high) = (Wrapping(word as u32), Wrapping((word >> 32) as u32));
        let [a, b, c] = scramble(low, high, Wrapping, |part| part >> FOLD as usize);
        Key([a.0, b.0, c.0])
    }

    /// What an entry keeps.
    #[inline(always)]
    pub(super) fn tag(self) -> u64 {
        u64::from(self.0[0]) | u64::from(self.0[1]) << 32
    }

    /// One of `0..count`. The tag does not determine it, so a larger table has no more false hits.
    #[inline(always)]
    pub(super) fn index(self, count: usize) -> usize {
        ((u64::from(self.0[2]) * count as u64) >> 32) as usize
    }
}

impl Add for Key {
    type Output = Key;

    #[inline(always)]
    fn add(self, Key([a, b, c]): Key) -> Key {
        Key([self.0[0].wrapping_add(a), self.0[1].wrapping_add(b), self.0[2].wrapping_add(c)])
    }
}

impl Sub for Key {
    type Output = Key;

    #[inline(always)]
    fn sub(self, Key([a, b, c]): Key) -> Key {
        Key([self.0[0].wrapping_sub(a), self.0[1].wrapping_sub(b), self.0[2].wrapping_sub(c)])
    }
}

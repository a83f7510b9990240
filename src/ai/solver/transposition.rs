//! The transposition table: proven bounds for graphs, in a fixed amount of memory that threads
//! share without locks.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::key::Key;
use crate::engine::Position;

/// The value is known to lie in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn widest(position: Position) -> Bounds {
        let boxes = position.boxes_left() as i32;
        Bounds { lower: -boxes, upper: boxes }
    }

    /// What follows from both.
    #[inline(always)]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// Whether the value is at least `target`, if these bounds tell.
    #[inline(always)]
    pub fn reaches(self, target: i32) -> Option<bool> {
        (self.lower >= target || self.upper < target).then_some(self.lower >= target)
    }
}

// An entry is one word, so it can never be seen half written. From the top: the low 43 bits of
// the key's tag, 7 for each bound, 2 of age and 5 of effort. The bucket's last word holds the other
// 21 bits of each tag. If threads race over that word, an entry is lost and none is made wrong.
const TAG_SHIFT: u32 = 21;
const CHECK_MASK: u64 = (1 << TAG_SHIFT) - 1;
const BOUND_OFFSET: i32 = 64;
const AGES: u64 = 3 << 5;
const EFFORTS: u64 = 31;
/// Entries that are looked at together.
const ENTRIES: usize = 3;
/// In words: half a cache line.
const BUCKET: usize = ENTRIES + 1;

pub(super) struct TranspositionTable {
    words: Box<[AtomicU64]>,
    /// Where the first aligned bucket starts.
    start: usize,
    buckets: usize,
    age: u64,
}

impl TranspositionTable {
    /// Takes less if the system will not give so much. Pages cost nothing until they are used.
    pub fn new(bytes: usize) -> TranspositionTable {
        let buckets = (bytes / size_of::<[u64; BUCKET]>()).clamp(1, u32::MAX as usize);
        let Ok(words) = bytemuck::try_zeroed_slice_box::<AtomicU64>((buckets + 1) * BUCKET) else {
            return TranspositionTable::new(bytes / 2);
        };
        ask_for_huge_pages(&words);
        TranspositionTable {
            start: words.as_ptr().align_offset(size_of::<[u64; BUCKET]>()) % BUCKET,
            words,
            buckets,
            age: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.buckets * size_of::<[u64; BUCKET]>()
    }

    #[cfg(test)]
    pub fn contents(&self) -> Vec<u64> {
        self.words[self.start..][..self.buckets * BUCKET]
            .iter()
            .map(|word| word.load(Relaxed))
            .collect()
    }

    /// Ages every entry so far, so that it is replaced before any newer one.
    pub fn next_generation(&mut self) {
        self.age = (self.age + EFFORTS + 1) & AGES;
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &[AtomicU64] {
        let index = key.index(self.buckets);
        &self.words[self.start + index * BUCKET..][..BUCKET]
    }

    /// Starts to bring a key's bucket into the cache.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn bounds(&self, key: Key, boxes: i32) -> Bounds {
        let unknown = ((BOUND_OFFSET - boxes) as u64) << 14 | ((BOUND_OFFSET + boxes) as u64) << 7;
        let bucket = self.bucket(key);
        let (checks, mut entry, mut check) = (bucket[ENTRIES].load(Relaxed), unknown, 0);
        for index in 0..ENTRIES {
            let word = bucket[index].load(Relaxed);
            entry = select_unpredictable(is_for(word, key), word, entry);
            check = select_unpredictable(is_for(word, key), checks >> check_shift(index), check);
        }
        let entry = select_unpredictable(check & CHECK_MASK == check_of(key), entry, unknown);
        Bounds {
            lower: (entry >> 14 & 127) as i32 - BOUND_OFFSET,
            upper: (entry >> 7 & 127) as i32 - BOUND_OFFSET,
        }
    }

    /// `nodes` is what the proof cost. Cheap proofs are replaced first.
    pub fn store(&self, key: Key, bounds: Bounds, nodes: u64) {
        let bucket = self.bucket(key);
        let worth = |index: usize| {
            let entry = bucket[index].load(Relaxed);
            let is_fresh = entry != 0 && entry & AGES == self.age;
            let worth = 1 + (entry & EFFORTS) + u64::from(is_fresh) * EFFORTS;
            select_unpredictable(is_for(entry, key), 0, worth) as usize * BUCKET + index
        };
        let victim = (0..ENTRIES).map(worth).fold(usize::MAX, usize::min) % BUCKET;
        let effort = u64::from(u64::BITS - nodes.leading_zeros()).min(EFFORTS);
        let (lower, upper) =
            ((bounds.lower + BOUND_OFFSET) as u64, (bounds.upper + BOUND_OFFSET) as u64);
        bucket[victim].store(
            stored_tag(key) << TAG_SHIFT | lower << 14 | upper << 7 | self.age | effort,
            Relaxed,
        );
        let others = bucket[ENTRIES].load(Relaxed) & !(CHECK_MASK << check_shift(victim));
        bucket[ENTRIES].store(others | check_of(key) << check_shift(victim), Relaxed);
    }
}

/// Never 0, which is an empty entry's.
#[inline(always)]
fn stored_tag(key: Key) -> u64 {
    (key.tag() << TAG_SHIFT >> TAG_SHIFT).max(1)
}

#[inline(always)]
fn check_of(key: Key) -> u64 {
    key.tag() >> (u64::BITS - TAG_SHIFT)
}

#[inline(always)]
fn check_shift(entry: usize) -> u32 {
    entry as u32 * TAG_SHIFT
}

#[inline(always)]
fn is_for(entry: u64, key: Key) -> bool {
    entry >> TAG_SHIFT == stored_tag(key)
}

#[cfg(target_arch = "x86_64")]
#[expect(
    unsafe_code,
    reason = "fetching every move's bucket at once makes a search 1.5 times as fast"
)]
#[inline(always)]
fn prefetch(words: &[AtomicU64]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(words.as_ptr().cast()) }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch(_: &[AtomicU64]) {}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "fewer TLB misses solve the empty 4×4 page 1.5 times as fast")]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    let skipped = words.as_ptr().align_offset(2 << 20);
    if let Some(aligned) = words.get(skipped..) {
        let (start, advice) =
            (aligned.as_ptr().cast_mut().cast(), rustix::mm::Advice::LinuxHugepage);
        // SAFETY: the range is ours, and this advice changes nothing in it.
        let _ = unsafe { rustix::mm::madvise(start, size_of_val(aligned), advice) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: &[AtomicU64]) {}

impl std::fmt::Debug for TranspositionTable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("TranspositionTable").field("bytes", &self.bytes()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_in_one_bucket_are_told_apart_by_any_bit_of_their_tags() {
        let (table, stored) = (TranspositionTable::new(1), [1, 2, 3].map(Key::of_word));
        for (lower, key) in (0..).zip(stored) {
            table.store(key, Bounds { lower, upper: 5 }, 1);
        }
        for (lower, key) in (0..).zip(stored) {
            assert_eq!(table.bounds(key, 9), Bounds { lower, upper: 5 });
            for bit in 0..u64::BITS {
                let mut other = key;
                other.0[bit as usize / 32] ^= 1 << (bit % 32);
                assert_eq!(table.bounds(other, 9), Bounds { lower: -9, upper: 9 }, "{bit}");
            }
        }
    }
}

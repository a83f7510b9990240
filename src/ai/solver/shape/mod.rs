//! What a graph looks like, wherever it lies on the page: its key, and its joints' patterns.
//!
//! Joints are coloured by their surroundings and numbered in order of colour, and the numbered
//! graph is hashed. Equal shapes nearly always get equal keys. Different shapes share one only by
//! 64-bit chance, because no two joints get the same number.

#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;

use super::graph::{EMPTY, GROUND, Graph, LANES, LONG, ones};

const GROUND_COLOUR: u16 = 0x6d2b;
const COLOUR_MIX: u16 = 0x9e3b;
const LENGTH_MIX: u16 = 0x2f61;
const KEY_MIX: [u64; 2] = [0xd134_2543_de82_ef95, 0xaf25_1af3_b0f0_25b5];
/// Lengths from here up look alike in a pattern.
const PATTERN_LENGTH: u8 = 6;

/// A random number for each kind of slot: eight lengths (the last is "empty") for each of four
/// far ends (the ground, a joint of three, a joint of four, the same joint).
const SLOT_CODES: [u16; 32] = {
    let mut codes = [0; 32];
    let mut kind = 0;
    while kind < 32 {
        codes[kind] = scramble(kind as u64 + 1) as u16;
        kind += 1;
    }
    codes
};

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub key: u64,
    /// For each joint, a hash of the kinds of its ropes.
    pub patterns: [u16; LANES],
    /// How many long ropes end at a joint, counted at each such end.
    pub long_ends: u32,
}

const fn scramble(mut word: u64) -> u64 {
    word = word.wrapping_mul(KEY_MIX[0]);
    word = (word ^ word >> 32).wrapping_mul(KEY_MIX[1]);
    word ^ word >> 29
}

/// How many times each joint's colour takes in its neighbours'. Once tells the joints of a small
/// graph apart, but an almost empty page looks much the same everywhere.
#[inline(always)]
fn rounds(graph: &Graph) -> usize {
    if graph.joints.count_ones() >= 11 { 3 } else { 1 }
}

fn stir(colour: u16) -> u16 {
    let product = colour.wrapping_mul(COLOUR_MIX);
    product ^ product >> 7
}

/// The work that is done for every move, in one set of instructions. All give the same results.
pub(super) trait Kernel: Copy {
    fn shape(self, graph: &Graph) -> Shape;
    fn worth_cutting(self, graph: &Graph, longest: u8) -> [u64; 4];
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn shape(self, graph: &Graph) -> Shape {
        let rope = |slot: usize, joint: usize| {
            (usize::from(graph.far[slot][joint] >> 2), graph.length[slot][joint])
        };
        let mut shape = Shape { key: graph.loose_key(), patterns: [0; LANES], long_ends: 0 };
        for joint in ones(graph.joints) {
            for (far, length) in (0..4).map(|slot| rope(slot, joint)) {
                let far_kind = (graph.joints >> far & 1) + (graph.crossings >> far & 1);
                let far_kind = if far == joint { 3 } else { far_kind as u8 };
                let kind = 8 * far_kind + length.min(PATTERN_LENGTH) + u8::from(length == EMPTY);
                shape.patterns[joint] =
                    shape.patterns[joint].wrapping_add(SLOT_CODES[usize::from(kind) % 32]);
                shape.long_ends += u32::from((LONG..EMPTY).contains(&length));
            }
        }
        let mut colours = shape.patterns;
        colours[usize::from(GROUND)] = GROUND_COLOUR;
        for _ in 0..rounds(graph) {
            let before = colours;
            for joint in ones(graph.joints) {
                let seen = (0..4).map(|slot| rope(slot, joint));
                let seen = seen.map(|(far, length)| {
                    stir(before[far] ^ u16::from(length).wrapping_mul(LENGTH_MIX))
                });
                colours[joint] = seen.fold(before[joint], u16::wrapping_add);
            }
        }
        // Part of the colour, above the joint's own number, which breaks ties.
        let mut order = [u32::MAX; LANES];
        ones(graph.joints)
            .for_each(|joint| order[joint] = u32::from(colours[joint] >> 5) << 8 | joint as u32);
        let mut numbers = [u16::from(GROUND); LANES];
        let lanes_in_use = (u64::BITS - graph.joints.leading_zeros()).next_multiple_of(8) as usize;
        for joint in ones(graph.joints) {
            numbers[joint] =
                order[..lanes_in_use].iter().filter(|&&other| other < order[joint]).count() as u16;
        }
        for joint in ones(graph.joints) {
            let codes = std::array::from_fn(|slot| rope(slot, joint))
                .map(|(far, length)| numbers[far] << 6 | u16::from(length));
            let [a, b, c, d] = sorted(codes, u16::min, u16::max);
            let words = [a | numbers[joint] << 12, b | numbers[joint] >> 4 << 12, c, d];
            let word = words.into_iter().rfold(0, |word, part| word << 16 | u64::from(part));
            shape.key = shape.key.wrapping_add(scramble(word));
        }
        shape
    }

    #[inline(always)]
    fn worth_cutting(self, graph: &Graph, longest: u8) -> [u64; 4] {
        graph.worth_cutting(longest)
    }
}

#[inline(always)]
fn sorted<T: Copy>(mut four: [T; 4], min: impl Fn(T, T) -> T, max: impl Fn(T, T) -> T) -> [T; 4] {
    for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (four[low], four[high]) = (min(four[low], four[high]), max(four[low], four[high]));
    }
    four
}

impl Graph {
    pub fn shape(&self) -> Shape {
        Portable.shape(self)
    }

    #[inline(always)]
    fn loose_key(&self) -> u64 {
        let short = scramble(1 << 63 | u64::from(self.short[0]) << 8 | u64::from(self.short[1]));
        self.long()
            .iter()
            .fold(short, |key, &length| key.wrapping_add(scramble(1 << 62 | u64::from(length))))
    }
}

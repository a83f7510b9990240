//! What a graph looks like, wherever it lies on the page: its key.
//!
//! Joints are coloured by their surroundings and numbered in order of colour, and the numbered
//! graph is hashed. Equal shapes nearly always get equal keys. Different shapes share one only
//! by a hash collision, because no two joints get the same number.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod batch;
mod dispatch;
#[cfg(test)]
mod tests;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod vectors;

pub(super) use dispatch::{KernelKind, with_kernel};

use super::graph::{EMPTY, GROUND, Graph, LANES, LONG, LOOP, Rope, Ropes, ones};
use super::key::Key;

const GROUND_COLOUR: u16 = 0x6d2b;
const COLOUR_MIX: u16 = 0x9e3b;
const LENGTH_MIX: u16 = 0x2f61;

/// Set the words for loose ropes apart from those for joints.
const SHORT_MARK: u64 = 1 << 63;
const LONG_MARK: u64 = 1 << 62;
/// Lengths from here up look alike in a pattern.
const PATTERN_LENGTH: u8 = 6;

/// A random number for each kind of slot: eight lengths (the last is "empty") for each of four
/// far ends (the ground, a joint of three, a joint of four, the same joint).
const SLOT_CODES: [u16; 32] = {
    let mut codes = [0; 32];
    let mut kind = 0;
    while kind < 32 {
        let product = (kind as u64 + 1).wrapping_mul(0xd134_2543_de82_ef95);
        let product = (product ^ product >> 32).wrapping_mul(0xaf25_1af3_b0f0_25b5);
        codes[kind] = (product ^ product >> 29) as u16;
        kind += 1;
    }
    codes
};

/// How many times each joint's colour takes in its neighbours' in a graph of this many joints. Once
/// tells the joints of a small graph apart, but an almost empty page looks much the same everywhere.
const DEEP_ROUNDS: usize = 3;
const DEEP_JOINTS: u32 = 11;

fn mix_colour(colour: u16) -> u16 {
    let product = colour.wrapping_mul(COLOUR_MIX);
    product ^ product >> 7
}

/// The work that is done for every move, in one set of instructions. All give the same results.
pub(super) trait Kernel: Copy {
    fn key(self, graph: &Graph) -> Key;
    /// As [`Graph::list_tied`].
    fn list_tied(self, graph: &Graph, longest: u8, ropes: &mut Ropes);
    /// Visits what cutting each of these tied ropes leaves, in their order.
    fn outcomes(self, graph: &Graph, ropes: &[u8], visit: impl FnMut(Rope, Outcome));
}

/// All that a proof needs to know of a cut in order to look it up. Pairs are cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Outcome {
    pub key: Key,
    pub offered: i32,
    pub hand_back: i32,
    pub boxes: i32,
    pub size: usize,
}

impl Outcome {
    #[inline(always)]
    pub fn leaving(rest: &Graph, key: Key, (offered, hand_back): (i32, i32)) -> Outcome {
        Outcome { key, offered, hand_back, boxes: rest.boxes, size: rest.size() }
    }

    #[inline(always)]
    fn of(kernel: impl Kernel, graph: &Graph, rope: Rope) -> Outcome {
        let mut rest = graph.clone();
        let offer = rest.cut_in_place(rope);
        rest.cancel_pairs();
        Outcome::leaving(&rest, kernel.key(&rest), offer)
    }

    #[inline(always)]
    fn one_by_one(
        kernel: impl Kernel,
        graph: &Graph,
        ropes: &[u8],
        mut visit: impl FnMut(Rope, Outcome),
    ) {
        for &rope in ropes {
            visit(Rope(rope), Outcome::of(kernel, graph, Rope(rope)));
        }
    }

    /// The joints stay as they are, so this follows from the graph's own key.
    #[inline(always)]
    pub fn of_loose(graph: &Graph, key: Key, rope: Rope) -> Outcome {
        let (length, mut short) = (graph.marked_length_of(rope), graph.short);
        let lost = match short.get_mut(usize::from(length - 1)) {
            Some(count) => {
                *count -= 1;
                short_key(graph.short) - short_key(short)
            }
            None => long_key(length),
        };
        let offered = i32::from(length % LOOP);
        Outcome {
            key: key - lost,
            offered,
            hand_back: Graph::hand_back(length),
            boxes: graph.boxes - offered,
            size: graph.size() - 1,
        }
    }

    /// The better of taking and declining leaves the cutter no more than is handed back.
    #[inline(always)]
    pub fn may_reach(&self, target: i32) -> bool {
        (self.hand_back == 0) | (self.hand_back - self.offered >= target)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn key(self, graph: &Graph) -> Key {
        let rope = |slot: usize, joint: usize| {
            (usize::from(graph.far[slot][joint] >> 2), graph.length[slot][joint])
        };
        // A joint's first colour is its pattern: a hash of the kinds of its ropes.
        let mut colours = [0_u16; LANES];
        for joint in ones(graph.joints) {
            for slot in 0..4 {
                let (far, length) = rope(slot, joint);
                let far_kind = (graph.joints >> far & 1) + (graph.crossings >> far & 1);
                let far_kind = if far == joint { 3 } else { far_kind as u8 };
                let kind = 8 * far_kind + length.min(PATTERN_LENGTH) + u8::from(length == EMPTY);
                colours[joint] = colours[joint].wrapping_add(SLOT_CODES[usize::from(kind) % 32]);
            }
        }

        colours[usize::from(GROUND)] = GROUND_COLOUR;
        for _ in 0..if graph.joints.count_ones() >= DEEP_JOINTS { DEEP_ROUNDS } else { 1 } {
            let before = colours;
            for joint in ones(graph.joints) {
                for slot in 0..4 {
                    let (far, length) = rope(slot, joint);
                    let seen = mix_colour(before[far] ^ u16::from(length).wrapping_mul(LENGTH_MIX));
                    colours[joint] = colours[joint].wrapping_add(seen);
                }
            }
        }
        // Part of the colour, above the joint's own number, which breaks ties.
        let mut order = [u32::MAX; LANES];
        for joint in ones(graph.joints) {
            order[joint] = u32::from(colours[joint] >> 5) << 8 | joint as u32;
        }
        let mut numbers = [u16::from(GROUND); LANES];
        let lanes_in_use = (u64::BITS - graph.joints.leading_zeros()).next_multiple_of(8) as usize;
        for joint in ones(graph.joints) {
            let mut earlier = 0;
            for &other in &order[..lanes_in_use] {
                earlier += u32::from(other < order[joint]);
            }
            numbers[joint] = earlier as u16;
        }
        let mut key = graph.loose_key();
        for joint in ones(graph.joints) {
            let mut codes = [0; 4];
            for slot in 0..4 {
                let (far, length) = rope(slot, joint);
                codes[slot] = numbers[far] << 6 | u16::from(length);
            }
            let [a, b, c, d] = sorted(codes, u16::min, u16::max);
            let words = [a | numbers[joint] << 12, b | numbers[joint] >> 4 << 12, c, d];
            let mut word = 0;
            for part in 0..4 {
                word |= u64::from(words[part]) << (16 * part);
            }
            key = key + Key::of_word(word);
        }
        key
    }

    #[inline(always)]
    fn list_tied(self, graph: &Graph, longest: u8, ropes: &mut Ropes) {
        graph.list_tied(longest, ropes);
    }

    #[inline(always)]
    fn outcomes(self, graph: &Graph, ropes: &[u8], visit: impl FnMut(Rope, Outcome)) {
        Outcome::one_by_one(self, graph, ropes, visit);
    }
}

/// For a graph with more joints than a register has lanes.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[cold]
fn large_graph_key(graph: &Graph) -> Key {
    Portable.key(graph)
}

#[inline(always)]
fn sorted<T: Copy>(mut four: [T; 4], min: impl Fn(T, T) -> T, max: impl Fn(T, T) -> T) -> [T; 4] {
    for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (four[low], four[high]) = (min(four[low], four[high]), max(four[low], four[high]));
    }
    four
}

impl Graph {
    pub fn key(&self) -> Key {
        with_kernel!(KernelKind::fastest(), |kernel| kernel.key(self))
    }

    /// Visits the key and the boxes of each graph that differs from this by one box in a loose chain.
    /// Its moves are the same, so its value is within one of this graph's.
    #[inline(always)]
    pub(super) fn for_each_near_twin(&self, key: Key, mut visit: impl FnMut(Key, i32)) {
        let [singles, pairs] = self.short;
        if singles != pairs {
            visit(
                key - short_key(self.short) + short_key([pairs, singles]),
                self.boxes + i32::from(singles) - i32::from(pairs),
            );
        }
        for &length in self.long() {
            if length < LOOP {
                visit(key - long_key(length) + long_key(length + 1), self.boxes + 1);
            }
            if LONG < length && length < LOOP {
                visit(key - long_key(length) + long_key(length - 1), self.boxes - 1);
            }
        }
    }

    #[inline(always)]
    fn loose_key(&self) -> Key {
        self.long_key() + short_key(self.short)
    }

    #[inline(always)]
    fn long_key(&self) -> Key {
        self.long().iter().fold(Key::ZERO, |key, &length| key + long_key(length))
    }
}

#[inline(always)]
fn long_key(length: u8) -> Key {
    Key::of_word(LONG_MARK | u64::from(length))
}

#[inline(always)]
fn short_key(counts: [u8; 2]) -> Key {
    Key::of_word(SHORT_MARK | u64::from(counts[0]) << 8 | u64::from(counts[1]))
}

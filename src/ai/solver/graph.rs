//! A page with nothing on offer, as ropes between joints.
//!
//! A joint is a box with three or four open sides, and the page's edge is the ground. A rope is
//! the run of two-sided boxes between two of those. A move cuts a rope.

use crate::engine::{Line, Position, Square};

/// More than any page has joints; the last number stands for the ground.
pub(super) const LANES: usize = 64;
pub(super) const GROUND: u8 = LANES as u8 - 1;
/// The length in a slot that holds no rope.
pub(super) const EMPTY: u8 = 63;
/// Added to a loose rope's length when it is a loop.
pub(super) const LOOP: u8 = 64;
/// The shortest chain whose end can be handed back.
pub(super) const LONG: u8 = 3;
/// What the other three slots of a joint of three add up to, if its box and their ropes make a long one.
pub(super) const LEAVES_LONG: u8 = EMPTY + LONG - 1;

/// For each rope's number, its place in some order.
pub(super) type Ranks = [u8; 256];

/// One end of a rope: a joint times four, plus which of its slots the rope is tied to.
type End = u8;
pub(super) const GROUNDED: End = GROUND << 2;

/// A tied rope by one of its ends, or a loose one by its place among the long ones, or by its
/// length if it is short. No page has joints enough to reach the loose ropes' numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rope(pub(super) u8);

impl Rope {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn is_loose(self) -> bool {
        self.0 >= FIRST_LONG
    }
}

/// A list of ropes, with room for a vector to be written at its end.
pub(super) struct Ropes {
    pub numbers: [u8; 256],
    pub count: usize,
}

impl Ropes {
    pub fn new() -> Ropes {
        Ropes { numbers: [0; 256], count: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, rope: Rope) {
        self.numbers[self.count] = rope.0;
        self.count += 1;
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u8] {
        &self.numbers[..self.count]
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Rope> {
        self.as_slice().iter().copied().map(Rope)
    }
}

const FIRST_LONG: u8 = 224;
const FIRST_SHORT: u8 = 240;

/// Boxes on offer, and the graph that is left once they are taken.
#[derive(Clone, Debug)]
pub struct Cut {
    pub rest: Graph,
    pub offered: i32,
    /// What it costs the taker to decline: 4 boxes of a loop, or 2 of a long chain. A short chain
    /// is cut in the middle and cannot be declined, which 0 stands for.
    pub hand_back: i32,
}

impl Cut {
    pub fn of(position: Position) -> Cut {
        Cut::with_ranks(position, &[]).0
    }

    /// A rope's rank is the place of its first line in `order`.
    pub(super) fn with_ranks(position: Position, order: &[Line]) -> (Cut, Ranks) {
        let offer = position.offer();
        let (rest, ranks) = Graph::of(offer.rest, order);
        (Cut { rest, offered: offer.boxes as i32, hand_back: offer.hand_back as i32 }, ranks)
    }
}

/// Ropes are stored by slot and then by joint, so that one vector instruction sees every joint.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Graph {
    pub(super) far: [[End; LANES]; 4],
    pub(super) length: [[u8; LANES]; 4],
    pub(super) joints: u64,
    /// The joints that have four ropes.
    pub(super) crossings: u64,
    /// The lengths of the long chains and loops that touch no joint.
    long: [u8; 16],
    long_count: u8,
    /// How many chains of one box, and of two, touch no joint.
    pub(super) short: [u8; 2],
    pub(super) tied_count: u8,
    pub boxes: i32,
}

pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl Graph {
    fn of(position: Position, order: &[Line]) -> (Graph, Ranks) {
        let joints: Vec<Square> = position.joints().iter().collect();
        let mut ranks = [order.len() as u8; 256];
        let mut graph = Graph {
            far: [[GROUNDED; LANES]; 4],
            length: [[EMPTY; LANES]; 4],
            joints: (1 << joints.len()) - 1,
            crossings: 0,
            long: [0; 16],
            long_count: 0,
            short: [0; 2],
            tied_count: 0,
            boxes: position.boxes_left() as i32,
        };
        let mut used = [0; LANES];
        for run in position.runs() {
            let touched = (0..).zip(&joints).flat_map(|(joint, square)| {
                std::iter::repeat_n(joint, (square.sides() & run.lines).len())
            });
            let mut ends = touched.map(|joint: u8| {
                let slot = &mut used[usize::from(joint)];
                *slot += 1;
                graph.crossings |= u64::from(*slot == 4) << joint;
                let end = joint << 2 | (*slot - 1);
                ranks[usize::from(end)] =
                    order.iter().take_while(|&&line| !run.lines.contains(line)).count() as u8;
                end
            });
            let (a, b) = (ends.next().unwrap_or(GROUNDED), ends.next().unwrap_or(GROUNDED));
            graph.tie(a, b, run.squares.len() as u8 + if run.is_loop() { LOOP } else { 0 });
        }
        (graph, ranks)
    }

    #[inline(always)]
    pub(super) fn long(&self) -> &[u8] {
        &self.long[..usize::from(self.long_count)]
    }

    pub(super) fn drop_loose(&mut self) {
        (self.short, self.long_count) = ([0; 2], 0);
    }

    /// How many ropes there are, which is the best measure of how hard a graph is to solve.
    pub fn size(&self) -> usize {
        usize::from(self.tied_count + self.short[0] + self.short[1] + self.long_count)
    }

    /// How many ropes hold no box, and so can be cut for nothing.
    pub fn safe_lines(&self) -> usize {
        let mut count = 0;
        for joint in ones(self.joints) {
            for slot in 0..4 {
                let is_counted_here = usize::from(self.far[slot][joint] >> 2) > joint;
                count += usize::from(self.length[slot][joint] == 0 && is_counted_here);
            }
        }
        count
    }

    /// Removes equal short chains in pairs. Between two players that changes no value: whoever is
    /// given one of a pair can give back the other.
    #[inline(always)]
    pub fn cancel_pairs(&mut self) {
        self.boxes -= i32::from((self.short[0] & !1) + 2 * (self.short[1] & !1));
        self.short = [self.short[0] & 1, self.short[1] & 1];
    }

    /// Lists the tied ropes that are worth cutting, slot by slot. A rope counts at one end only.
    ///
    /// Of ropes between the same ends, one need not be cut if another is as short and cutting either
    /// leaves the same graph but for the length of a long rope. What the longer gives away is then at
    /// least what it could gain.
    #[inline(always)]
    pub(super) fn list_tied(&self, longest: u8, ropes: &mut Ropes) {
        let mut worth_cutting = [0; 4];
        for joint in ones(self.joints) {
            let (mut lengths, mut fars, mut total) = ([0; 4], [0; 4], 0);
            for slot in 0..4 {
                (fars[slot], lengths[slot]) =
                    (self.far[slot][joint] >> 2, self.length[slot][joint]);
                total += lengths[slot];
            }
            let dissolves = self.crossings >> joint & 1 == 0;
            for slot in 0..4 {
                let leaves_long = dissolves & (total - lengths[slot] >= LEAVES_LONG);
                let mut is_worth_cutting =
                    (lengths[slot] <= longest) & (usize::from(fars[slot]) >= joint);
                for other in 0..4 {
                    let is_alike =
                        leaves_long | (lengths[other].min(LONG) == lengths[slot].min(LONG));
                    let is_sooner = (lengths[other], other) < (lengths[slot], slot);
                    is_worth_cutting &= !((fars[other] == fars[slot]) & is_alike & is_sooner);
                }
                worth_cutting[slot] |= u64::from(is_worth_cutting) << joint;
            }
        }
        ropes.count = 0;
        for slot in 0..4 {
            let joints = worth_cutting[usize::from(slot)];
            for joint in ones(joints) {
                ropes.push(Rope((joint as u8) << 2 | slot));
            }
        }
    }

    /// The shortest loose rope of each kind.
    #[inline(always)]
    pub(super) fn for_each_loose(&self, mut visit: impl FnMut(Rope)) {
        for length in 1..LONG {
            if self.short[usize::from(length - 1)] > 0 {
                visit(Rope(FIRST_SHORT + length));
            }
        }
        for kind in [0, LOOP] {
            let mut shortest: Option<(usize, u8)> = None;
            for (index, &length) in self.long().iter().enumerate() {
                if length & LOOP == kind && shortest.is_none_or(|(_, least)| length < least) {
                    shortest = Some((index, length));
                }
            }
            if let Some((index, _)) = shortest {
                visit(Rope(FIRST_LONG + index as u8));
            }
        }
    }

    /// The same rope by its other end, or the ground for one that has no other.
    #[inline(always)]
    pub(super) fn other_end(&self, rope: Rope) -> Rope {
        Rope(if rope.is_loose() { GROUNDED } else { self.at(rope.0).0 })
    }

    /// A rope's length, with [`LOOP`] added for a loop.
    #[inline(always)]
    pub(super) fn marked_length_of(&self, Rope(rope): Rope) -> u8 {
        match rope {
            FIRST_SHORT.. => rope - FIRST_SHORT,
            FIRST_LONG.. => self.long[usize::from(rope - FIRST_LONG)],
            end => self.at(end).1,
        }
    }

    #[inline(always)]
    pub(super) fn hand_back(marked_length: u8) -> i32 {
        if marked_length >= LOOP { 4 } else { 2 * i32::from(marked_length >= LONG) }
    }

    /// The most that opening a long chain or a loop could net, of those that cannot net `target`.
    #[inline(always)]
    pub(super) fn most_by_hopeless_opening(&self, target: i32) -> i32 {
        let mut most = -self.boxes;
        let mut consider = |marked_length: u8| {
            let worth = Graph::hand_back(marked_length) - i32::from(marked_length % LOOP);
            let is_hopeless = marked_length >= LONG && worth < target;
            most = most.max(if is_hopeless { worth } else { most });
        };
        for joint in ones(self.joints) {
            for slot in 0..4 {
                consider(self.length[slot][joint]);
            }
        }
        for &length in self.long() {
            consider(length);
        }
        most
    }

    /// The ropes worth cutting.
    pub fn ropes(&self) -> Vec<Rope> {
        let mut ropes = Ropes::new();
        self.list_tied(EMPTY - 1, &mut ropes);
        self.for_each_loose(|rope| ropes.push(rope));
        ropes.iter().collect()
    }

    pub fn cut(&self, rope: Rope) -> Cut {
        let mut rest = self.clone();
        let (offered, hand_back) = rest.cut_in_place(rope);
        Cut { rest, offered, hand_back }
    }

    /// Returns the boxes offered, and the cost of declining them.
    #[inline(always)]
    pub(super) fn cut_in_place(&mut self, rope: Rope) -> (i32, i32) {
        let (length, mut offered) = match rope.0 {
            FIRST_SHORT.. => {
                let length = rope.0 - FIRST_SHORT;
                self.short[usize::from(length - 1)] -= 1;
                (length, 0)
            }
            FIRST_LONG.. => {
                let index = rope.0 - FIRST_LONG;
                self.long_count -= 1;
                self.long.swap(index.into(), self.long_count.into());
                (self.long[usize::from(self.long_count)], 0)
            }
            end => {
                let (far, length) = self.untie(end);
                if far >> 2 == end >> 2 {
                    (length, self.lose_both_ends(end >> 2))
                } else {
                    self.lose_one_end(end >> 2);
                    self.lose_one_end(far >> 2);
                    (length, 0)
                }
            }
        };
        offered += length % LOOP;
        self.boxes -= i32::from(offered);
        (offered.into(), Graph::hand_back(length))
    }

    #[inline(always)]
    pub(super) fn at(&self, end: End) -> (End, u8) {
        let (slot, joint) = (usize::from(end & 3), usize::from(end >> 2));
        (self.far[slot][joint], self.length[slot][joint])
    }

    #[inline(always)]
    fn set(&mut self, end: End, far: End, length: u8) {
        let (slot, joint) = (usize::from(end & 3), usize::from(end >> 2));
        (self.far[slot][joint], self.length[slot][joint]) = (far, length);
    }

    #[inline(always)]
    fn tie(&mut self, a: End, b: End, length: u8) {
        if a != GROUNDED || b != GROUNDED {
            self.set(a, b, length);
            self.set(b, a, length);
            self.tied_count += 1;
        } else if length < LONG {
            self.short[usize::from(length - 1)] += 1;
        } else {
            self.long[usize::from(self.long_count)] = length;
            self.long_count += 1;
        }
    }

    /// Removes the rope at `end`, and returns its other end and its length.
    #[inline(always)]
    fn untie(&mut self, end: End) -> (End, u8) {
        let (far, length) = self.at(end);
        self.set(end, GROUNDED, EMPTY);
        self.set(far, GROUNDED, EMPTY);
        self.tied_count -= 1;
        (far, length)
    }

    /// A bit for each slot of a joint that holds a rope.
    #[inline(always)]
    fn slots(&self, joint: u8) -> u8 {
        (0..4)
            .fold(0, |slots, slot| slots | u8::from(self.at(joint << 2 | slot).1 != EMPTY) << slot)
    }

    #[inline(always)]
    fn lose_one_end(&mut self, joint: u8) {
        let dissolves = (self.joints & !self.crossings) >> joint & 1 == 1;
        self.crossings &= !(1 << joint);
        if dissolves {
            self.splice(joint);
        }
    }

    /// A rope from a joint back to itself has gone. Returns the further boxes that this offers.
    fn lose_both_ends(&mut self, joint: u8) -> u8 {
        if self.crossings >> joint & 1 == 1 {
            self.crossings &= !(1 << joint);
            self.splice(joint);
            return 0;
        }
        self.joints &= !(1 << joint);
        let (far, tail) = self.untie(joint << 2 | self.slots(joint).trailing_zeros() as u8);
        self.lose_one_end(far >> 2);
        1 + tail
    }

    /// Joins the last two ropes of a joint into one.
    #[inline(always)]
    fn splice(&mut self, joint: u8) {
        self.joints &= !(1 << joint);
        let slots = self.slots(joint);
        let (first, second) =
            (joint << 2 | slots.trailing_zeros() as u8, joint << 2 | slots.ilog2() as u8);
        let ((a, a_length), (b, b_length)) = (self.at(first), self.at(second));
        if a == second {
            self.tied_count -= 1;
            self.tie(GROUNDED, GROUNDED, a_length + 1 + LOOP);
        } else {
            self.tied_count -= 2;
            self.tie(a, b, a_length + 1 + b_length);
        }
    }
}

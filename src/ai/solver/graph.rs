//! A page with nothing on offer, as ropes between joints.
//!
//! A joint is a box with three or four open sides, and the page's edge is the ground. A rope is
//! the run of two-sided boxes between two of those. A move cuts a rope.

use crate::engine::{Position, Square};

/// More than any page has joints; the last number stands for the ground.
pub(super) const LANES: usize = 50;
pub(super) const GROUND: u8 = LANES as u8 - 1;
/// The most chains and loops that can stand apart on a page.
const MAX_LOOSE: usize = 28;
/// Added to a loose rope's length when it is a loop.
const LOOP: u8 = 64;

/// One end of a rope: a joint, and which of its four slots the rope is tied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct End(u8);

impl End {
    const GROUND: End = End::new(GROUND, 0);

    const fn new(joint: u8, slot: u8) -> End {
        End(joint << 2 | slot)
    }

    pub fn joint(self) -> u8 {
        self.0 >> 2
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rope {
    place: Place,
    pub length: u8,
    /// What it costs the taker to decline it: 4 boxes of a loop, 2 of a long chain. A short
    /// chain is cut in the middle and cannot be declined, which 0 stands for.
    pub hand_back: u8,
}

#[derive(Clone, Copy, Debug)]
enum Place {
    Tied(End),
    Loose(u8),
}

/// Boxes on offer, and the graph that is left once they are taken.
#[derive(Clone, Debug)]
pub(crate) struct Cut {
    pub rest: Graph,
    pub offered: i32,
    pub hand_back: i32,
}

impl Cut {
    pub fn of(position: Position) -> Cut {
        let offer = position.offer();
        Cut {
            rest: Graph::of(offer.rest),
            offered: offer.boxes as i32,
            hand_back: offer.hand_back as i32,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub boxes: i32,
    joints: u64,
    /// For each joint, a bit for each slot that holds a rope.
    slots: [u8; LANES],
    far: [End; LANES * 4],
    length: [u8; LANES * 4],
    /// The lengths of the chains and loops that touch no joint.
    loose: [u8; MAX_LOOSE],
    loose_count: u8,
}

fn ones(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl Graph {
    fn of(position: Position) -> Graph {
        // Joints are numbered from the middle outwards, the order in which moves are tried.
        let (columns, rows) = (position.grid().columns(), position.grid().rows());
        let mut joints: Vec<Square> = position.joints().iter().collect();
        joints.sort_by_key(|square| {
            let (x, y) = square.place();
            (2 * x + 1).abs_diff(columns).pow(2) + (2 * y + 1).abs_diff(rows).pow(2)
        });
        let mut graph = Graph {
            boxes: position.boxes_left() as i32,
            joints: (1 << joints.len()) - 1,
            slots: [0; LANES],
            far: [End::GROUND; LANES * 4],
            length: [0; LANES * 4],
            loose: [0; MAX_LOOSE],
            loose_count: 0,
        };
        for run in position.runs() {
            let mut ends = (0..).zip(&joints).flat_map(|(joint, square)| {
                std::iter::repeat_n(joint, (square.sides() & run.lines).len())
            });
            let [a, b] = [ends.next(), ends.next()].map(|joint| graph.new_end(joint));
            let kind = if run.is_loop() { LOOP } else { 0 };
            graph.tie(a, b, run.squares.len() as u8 + kind);
        }
        graph
    }

    fn new_end(&mut self, joint: Option<u8>) -> End {
        let Some(joint) = joint else { return End::GROUND };
        let slots = &mut self.slots[usize::from(joint)];
        let slot = slots.trailing_ones() as u8;
        *slots |= 1 << slot;
        End::new(joint, slot)
    }

    pub(super) fn joints(&self) -> impl Iterator<Item = u8> + use<> {
        ones(self.joints)
    }

    fn ends_at(&self, joint: u8) -> impl Iterator<Item = End> + use<> {
        ones(self.slots[usize::from(joint)].into()).map(move |slot| End::new(joint, slot))
    }

    /// The far joint and the length of each rope at a joint.
    pub(super) fn neighbours(&self, joint: u8) -> impl Iterator<Item = (u8, u8)> {
        self.ends_at(joint).map(|end| (self.far[end.index()].joint(), self.length[end.index()]))
    }

    pub(super) fn loose(&self) -> &[u8] {
        &self.loose[..usize::from(self.loose_count)]
    }

    /// The ropes worth cutting. Of equal ropes between the same ends one is enough, and of long
    /// ones the shortest.
    pub fn ropes(&self) -> Vec<Rope> {
        let tied = self.joints().flat_map(|joint| self.ends_at(joint)).filter_map(|end| {
            let (far, length) = (self.far[end.index()], self.length[end.index()]);
            (end < far).then_some(((end.joint(), far.joint()), Place::Tied(end), length))
        });
        let loose = (0..).zip(self.loose()).map(|(index, &length)| {
            ((GROUND, GROUND + length / LOOP), Place::Loose(index), length)
        });
        let mut kinds: Vec<(u8, u8, u8)> = Vec::new();
        let mut ropes: Vec<Rope> = Vec::new();
        for ((a, b), place, length) in tied.chain(loose) {
            let hand_back = if length >= LOOP { 4 } else { 2 * u8::from(length > 2) };
            let rope = Rope { place, length: length % LOOP, hand_back };
            let kind = (a, b, rope.length.min(3));
            match kinds.iter().position(|&earlier| earlier == kind) {
                Some(twin) if rope.length < ropes[twin].length => ropes[twin] = rope,
                Some(_) => {}
                None => {
                    kinds.push(kind);
                    ropes.push(rope);
                }
            }
        }
        ropes
    }

    pub fn cut(&self, rope: Rope) -> Cut {
        let mut rest = self.clone();
        let mut offered = rope.length;
        match rope.place {
            Place::Loose(index) => {
                rest.loose_count -= 1;
                rest.loose.swap(index.into(), rest.loose_count.into());
            }
            Place::Tied(end) => {
                let far = rest.untie(end);
                offered += rest.slacken(end.joint());
                offered += rest.slacken(far.joint());
            }
        }
        rest.boxes -= i32::from(offered);
        Cut { rest, offered: offered.into(), hand_back: rope.hand_back.into() }
    }

    fn tie(&mut self, a: End, b: End, length: u8) {
        if a == End::GROUND && b == End::GROUND {
            self.loose[usize::from(self.loose_count)] = length;
            self.loose_count += 1;
        }
        for (near, far) in [(a, b), (b, a)] {
            self.far[near.index()] = far;
            self.length[near.index()] = length;
        }
    }

    /// Removes the rope at `end`, and returns its other end.
    fn untie(&mut self, end: End) -> End {
        let far = self.far[end.index()];
        for end in [end, far] {
            self.slots[usize::from(end.joint())] &= !(1 << (end.0 & 3));
        }
        far
    }

    /// Dissolves a joint that has fewer than three ropes left. Returns the boxes that this offers.
    fn slacken(&mut self, joint: u8) -> u8 {
        let mut ends = self.ends_at(joint);
        let (Some(first), second, None) = (ends.next(), ends.next(), ends.next()) else { return 0 };
        self.joints &= !(1 << joint);
        let length = self.length[first.index()] + 1;
        let Some(second) = second else {
            let far = self.untie(first);
            return length + self.slacken(far.joint());
        };
        self.slots[usize::from(joint)] = 0;
        let (a, b) = (self.far[first.index()], self.far[second.index()]);
        if a == second {
            self.tie(End::GROUND, End::GROUND, length + LOOP);
        } else {
            self.tie(a, b, length + self.length[second.index()]);
        }
        0
    }
}

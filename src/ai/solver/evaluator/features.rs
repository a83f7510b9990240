//! What the network is told of a graph, as small numbers that each choose a row of weights.

use crate::ai::solver::graph::{EMPTY, GROUND, GROUNDED, Graph, LANES, LONG, LOOP, Rope, ones};

/// Lengths from here up look alike at a joint.
const LONGEST_TIED: usize = 7;
const LONGEST_LOOSE: usize = 11;
/// Targets beyond this look alike.
const TARGETS: i32 = 15;
const TARGET_KINDS: usize = 2 * TARGETS as usize + 1;
const MOST_BOXES: usize = 49;
/// A rope may lie on a cycle of two, three or four joints, and so may end up in a loop, or on none.
const CYCLES: usize = 4;

pub const END_KINDS: usize = (2 + 2 * CYCLES) * (LONGEST_TIED + 1);
pub const LINK_KINDS: usize = 2 * (LONG as usize + 1);
const LOOSE_KINDS: usize = 2 * (LONGEST_LOOSE + 1);
pub const ROPE_KINDS: usize = END_KINDS + LOOSE_KINDS;

// Where each kind of fact about the whole graph starts.
const BY_TARGET: usize = 0;
const BY_NEED_WITH_CONTROL: usize = BY_TARGET + 2 * TARGET_KINDS;
const BY_NEED_WITHOUT_CONTROL: usize = BY_NEED_WITH_CONTROL + TARGET_KINDS;
const BY_PARITY: usize = BY_NEED_WITHOUT_CONTROL + TARGET_KINDS;
const BY_SHORT_CHAINS: usize = BY_PARITY + 4;
const BY_OWN_NEED: usize = BY_SHORT_CHAINS + 8;
const BY_OTHERS_NEED: usize = BY_OWN_NEED + MOST_BOXES + 1;
const BY_LOOSE_ROPE: usize = BY_OTHERS_NEED + MOST_BOXES + 1;
pub const FACTS: usize = BY_LOOSE_ROPE + LOOSE_KINDS;

/// A rope, as one of its joints sees it.
#[derive(Clone, Copy, Default)]
pub struct End {
    pub kind: u8,
    /// The place of the joint at its far end, and a coarser kind, unless it leads to no other joint.
    pub link: Option<(u8, u8)>,
}

/// A graph's joints, numbered without gaps.
pub struct Joints {
    pub count: usize,
    places: [u8; LANES],
    ends: [[Option<End>; 4]; LANES],
}

fn loose_kind(marked_length: u8) -> usize {
    usize::from(marked_length % LOOP).min(LONGEST_LOOSE) * 2 + usize::from(marked_length / LOOP)
}

impl Joints {
    #[inline(always)]
    pub fn of(graph: &Graph) -> Joints {
        let mut joints = Joints { count: 0, places: [0; LANES], ends: [[None; 4]; LANES] };
        let mut neighbours = [0_u64; LANES];
        for joint in ones(graph.joints) {
            joints.places[joint] = joints.count as u8;
            joints.count += 1;
            for slot in 0..4 {
                neighbours[joint] |= 1 << (graph.far[slot][joint] >> 2);
            }
            neighbours[joint] &= graph.joints & !(1 << joint);
        }
        for joint in ones(graph.joints) {
            for slot in 0..4 {
                let far = usize::from(graph.far[slot][joint] >> 2);
                let length = graph.length[slot][joint];
                if length == EMPTY {
                    continue;
                }
                let (far_kind, link) = if far == joint || far == usize::from(GROUND) {
                    (usize::from(far == joint), None)
                } else {
                    let cycle = shortest_cycle(graph, &neighbours, joint, far);
                    let link_kind = 2 * length.min(LONG) + u8::from(cycle > 0);
                    let is_crossing = (graph.crossings >> far & 1) as usize;
                    (2 + 2 * cycle + is_crossing, Some((joints.places[far], link_kind)))
                };
                let kind = far_kind * (LONGEST_TIED + 1) + usize::from(length).min(LONGEST_TIED);
                joints.ends[usize::from(joints.places[joint])][slot] =
                    Some(End { kind: kind as u8, link });
            }
        }
        joints
    }

    #[inline(always)]
    pub fn ends_at(&self, place: usize) -> &[Option<End>; 4] {
        &self.ends[place]
    }

    /// The kind of each end of a rope, and the place of its joint. A loose rope has a kind and no joint.
    #[inline(always)]
    pub fn describe(&self, graph: &Graph, rope: Rope, mut visit: impl FnMut(usize, Option<usize>)) {
        if rope.is_loose() {
            return visit(END_KINDS + loose_kind(graph.marked_length_of(rope)), None);
        }
        for end in [rope.index(), graph.other_end(rope).index()] {
            let place = usize::from(self.places[end >> 2]);
            if let Some(End { kind, .. }) =
                self.ends[place][end & 3].filter(|_| end >> 2 != usize::from(GROUND))
            {
                visit(kind.into(), Some(place));
            }
        }
    }
}

/// The other joints on the shortest cycle through a rope from `near` to `far`, plus one, or 0 if
/// there is none so short.
#[inline(always)]
fn shortest_cycle(graph: &Graph, neighbours: &[u64; LANES], near: usize, far: usize) -> usize {
    let (mut parallel, mut two_steps) = (0, 0);
    for slot in 0..4 {
        let next = usize::from(graph.far[slot][near] >> 2);
        parallel += usize::from(next == far);
        two_steps |= if next == far || next == near { 0 } else { neighbours[next] };
    }
    if parallel > 1 {
        1
    } else if neighbours[near] & neighbours[far] != 0 {
        2
    } else if two_steps & neighbours[far] & !(1 << near) != 0 {
        3
    } else {
        0
    }
}

/// Visits each fact that belongs to no joint.
#[inline(always)]
pub fn facts(graph: &Graph, target: i32, mut visit: impl FnMut(usize)) {
    let short = [usize::from(graph.short[0] & 1), usize::from(graph.short[1] & 1)];
    // The long chain rule: this says whether the mover wants an odd or an even number still to form.
    let turns =
        (usize::from(graph.tied_count) + graph.joints.count_ones() as usize + short[0] + short[1])
            % 2;
    // What the long ropes are worth to a player who keeps control, in half boxes.
    let (mut long_ends, mut worth) = (0, 0);
    for joint in ones(graph.joints) {
        for slot in 0..4 {
            let length = graph.length[slot][joint];
            if (LONG..EMPTY).contains(&length) {
                long_ends += 1;
                worth +=
                    i32::from(length - LONG) * (1 + i32::from(graph.far[slot][joint] == GROUNDED));
            }
        }
    }
    for &length in graph.long() {
        worth += 2 * (i32::from(length % LOOP) - 2 * Graph::hand_back(length));
        visit(BY_LOOSE_ROPE + loose_kind(length));
    }
    let kind_of = |target: i32| (target.clamp(-TARGETS, TARGETS) + TARGETS) as usize;
    let need = |target: i32| ((graph.boxes + target) / 2).clamp(0, MOST_BOXES as i32) as usize;
    visit(BY_TARGET + 2 * kind_of(target) + turns);
    visit(BY_NEED_WITH_CONTROL + kind_of(target - worth / 2));
    visit(BY_NEED_WITHOUT_CONTROL + kind_of(target + worth / 2));
    visit(BY_PARITY + long_ends % 2 * 2 + turns);
    visit(BY_SHORT_CHAINS + 4 * short[0] + 2 * short[1] + turns);
    visit(BY_OWN_NEED + need(target));
    visit(BY_OTHERS_NEED + need(2 - target));
}

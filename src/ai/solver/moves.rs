//! A move, and what it is worth to whoever makes it.

use super::graph::Rope;
use super::key::Key;
use super::shape::Outcome;
use super::transposition::Bounds;

/// A cut. The opponent then takes everything and moves, or hands back the end if they can.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// Of the graph that is left.
    pub key: Key,
    pub sort_key: i32,
    pub rope: Rope,
    pub boxes: i8,
    pub offered: i8,
    pub hand_back: i8,
    pub size: u8,
    /// What it is known to be worth.
    pub least: i8,
    pub most: i8,
}

impl Move {
    #[inline(always)]
    pub fn new(rope: Rope, Outcome { key, offered, hand_back, boxes, size }: Outcome) -> Move {
        let (boxes, offered, hand_back) = (boxes as i8, offered as i8, hand_back as i8);
        Move {
            key,
            sort_key: 0,
            rope,
            boxes,
            offered,
            hand_back,
            size: size as u8,
            most: i8::MAX,
            least: i8::MIN,
        }
    }

    /// Lower is searched sooner. The order of listing breaks no tie, so that every processor searches the same nodes.
    #[inline(always)]
    pub fn place(&self) -> i64 {
        i64::from(self.sort_key) << 8 | i64::from(self.rope.0)
    }

    /// Sends it behind all the others, unless it has been there already.
    pub fn put_off(&mut self) -> bool {
        const LATE: i32 = 1 << 24;
        let is_first_time = self.sort_key < LATE / 2;
        self.sort_key += i32::from(is_first_time) * LATE;
        is_first_time
    }

    /// `rest` bounds the value of the graph that is left.
    #[inline(always)]
    pub fn worth(&self, rest: Bounds) -> Bounds {
        let (offered, hand_back) = (i32::from(self.offered), i32::from(self.hand_back));
        let if_taken = Bounds { lower: -offered - rest.upper, upper: -offered - rest.lower };
        if hand_back == 0 {
            return if_taken;
        }
        let handed = 2 * hand_back - offered;
        Bounds {
            lower: if_taken.lower.min(handed + rest.lower),
            upper: if_taken.upper.min(handed + rest.upper),
        }
    }

    /// What the graph that is left must be worth for taking everything to keep the cutter from `target`.
    #[inline(always)]
    pub fn takers_target(&self, target: i32) -> i32 {
        1 - target - i32::from(self.offered)
    }

    /// What it must be worth for the cutter to reach `target` though the end is handed back.
    #[inline(always)]
    pub fn target_if_handed_back(&self, target: i32) -> i32 {
        target + i32::from(self.offered) - 2 * i32::from(self.hand_back)
    }
}

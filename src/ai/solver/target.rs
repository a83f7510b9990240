//! The number of boxes that a null-window search asks about.

/// A value has the parity of the boxes left, so a target of the other parity means the next one up.
#[inline(always)]
pub(crate) fn attainable(target: i32, boxes: i32) -> i32 {
    target + ((target ^ boxes) & 1)
}

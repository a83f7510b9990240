//! What making or checking the book can find wrong with it.

use crate::engine::LineSet;

/// Each has the lines that are drawn in its position.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("no reply after {0:?}")]
    NoReply(LineSet),
    #[error("the tie is lost after {0:?}")]
    TieLost(LineSet),
    #[error("after {drawn:?} the value is {stored:?}, and not {expected:?}")]
    WrongValue { drawn: LineSet, stored: Option<i32>, expected: Option<i32> },
}

//! What can be wrong with one row of a record. The reader adds the row's number.

use crate::engine::{DrawError, Grid, ParseLineError, ParseSizeError, quoted};
use crate::table::{Ink, Name, NameError, ParseKindError};

#[derive(Debug, thiserror::Error)]
pub enum RowFault {
    #[error(transparent)]
    Line(#[from] ParseLineError),
    #[error(transparent)]
    Draw(#[from] DrawError),
    #[error(transparent)]
    Size(#[from] ParseSizeError),
    #[error(transparent)]
    Kind(#[from] ParseKindError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("{} is not {expected}", quoted(.value))]
    BadValue { value: String, expected: &'static str },
    #[error("{} is not one of game, started, seed, size, player, start, boxes, turn, ruling", quoted(.0))]
    UnknownKey(String),
    #[error("{0} is given twice")]
    RepeatedKey(String),
    #[error("{} is not an ink: write a player like \"blue person Asha\"", quoted(.0))]
    NotAnInk(String),
    #[error("two players have {} ink", .0.keyword())]
    SharedInk(Ink),
    #[error("no player has {} ink", quoted(.0))]
    NobodysInk(String),
    #[error("no player has {} ink: write it like \"red resigns\"", quoted(.0))]
    NobodyToResign(String),
    #[error("{0} cannot resign, being out of the game already")]
    ResignedAlready(String),
    #[error("{} is not a box that the start's lines close", quoted(.0))]
    BoxNotClosed(String),
    #[error(
        "the start closes {closed} boxes, and {given} are given out in rows like \"boxes: red a1\""
    )]
    BoxesNotGivenOut { closed: usize, given: usize },
    #[error(
        "{} could be the size, and so could {} above it: remove one, or put # before it",
        quoted(.later),
        quoted(.earlier)
    )]
    TwoSizes { earlier: String, later: String },
    #[error("in this notation it is not a line of the {0} page")]
    NotInNotation(Grid),
    #[error("it is given to {stated}, but by the rules it is {mover}'s turn")]
    OutOfTurn { stated: Name, mover: Name },
}

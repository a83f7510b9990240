//! Someone who has given a room a name.

use serde::{Deserialize, Serialize};

use crate::table::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// What their browser or terminal is known by. Someone who was only a name in an older room has
    /// none, until a visitor of that name comes.
    pub secret: Option<u128>,
    /// What they asked to be called, or else what the keeper called them.
    pub wanted_name: Name,
    /// That name, with a number after it if a namesake had it first.
    pub name: Name,
    pub is_named_by_keeper: bool,
    pub sits_out: bool,
    pub is_removed: bool,
    /// In any tournament. Such a person is never forgotten.
    pub has_results: bool,
}

impl Person {
    pub fn new(secret: Option<u128>, name: Name) -> Person {
        Person {
            secret,
            wanted_name: name.clone(),
            name,
            is_named_by_keeper: false,
            sits_out: false,
            is_removed: false,
            has_results: false,
        }
    }
}

//! The threads on which the computer's levels think.

pub mod search_pool;
pub mod worker;

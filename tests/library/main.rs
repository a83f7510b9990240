//! The public library, checked against slow and obvious versions of itself.
#![allow(clippy::unwrap_used)]

mod estimates;
mod ladder;
mod layers;
mod levels;
mod naive;
mod positions;
mod rules;
mod solver;
#[path = "../support/stand_in.rs"]
mod stand_in;
mod traps;
#[path = "../support/truth.rs"]
mod truth;

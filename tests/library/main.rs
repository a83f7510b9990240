//! The public library, checked against slow and obvious versions of itself.
#![allow(clippy::unwrap_used)]

mod layers;
mod levels;
mod naive;
mod positions;
mod rules;
mod solver;

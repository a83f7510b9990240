//! What a front end chooses about how its games are run.

use std::time::Duration;

use crate::driver::serving::front_ends::FrontEnds;

#[derive(Clone, Copy, Default)]
pub struct SessionOptions {
    /// The computer's lines come at least this far apart.
    pub pace: Duration,
    pub front_ends: FrontEnds,
}

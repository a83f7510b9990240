//! What a front end chooses about how its games are run.

use std::time::Duration;

use crate::net::ServeBrowser;

#[derive(Clone, Copy)]
pub struct SessionOptions {
    /// The computer's lines come at least this far apart.
    pub pace: Duration,
    pub serve_browser: ServeBrowser,
}

//! What is kept about the person at this machine: their settings and their progress.

mod progress;
mod settings;

pub use progress::{Progress, Results};
pub use settings::{Pace, Settings, Theme};

//! What is kept about the person at this machine: their settings and their progress.

mod progress;
mod settings;

pub use progress::{change_progress, load_progress};
pub use settings::{Pace, Settings, Theme};

//! What is kept about the person at this machine: their settings and their progress.

mod config_file;
mod editing;
mod people;
mod progress;
mod settings;
mod unknown_keys;

pub use config_file::Loaded;
pub use people::{change_person, load_people, matched_level, with_matched_levels};
pub use progress::{change_progress, load_progress, load_progress_with_warning};
pub use settings::{Pace, Settings, Strokes, Theme};

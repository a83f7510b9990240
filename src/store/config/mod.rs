//! What is kept about the person at this machine: their settings and their progress.

mod config_file;
mod editing;
mod matching;
mod migration;
mod progress;
mod settings;
mod unknown_keys;

pub use config_file::Loaded;
pub use matching::{matched_level, with_matched_levels};
pub use progress::{
    change_person, change_progress, count_task, load_people, load_progress,
    load_progress_with_warning,
};
pub use settings::{Pace, Settings, Strokes, Theme};

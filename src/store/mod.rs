//! Records, settings and progress on disk.

mod config;
mod error;
mod files;
mod history;
mod home;
mod network;
mod record;

pub use config::{Pace, Settings, Theme, change_progress, load_progress};
pub use error::{FileError, Problem};
pub use files::toml_file::{Text, Version};
pub use history::{SavedGame, Saver, check_copy_path, file_name, latest_unfinished, saved_games};
pub use home::Home;
pub use network::{GuestResumeInfo, HeldSeat, HostResumeInfo, ResumeInfo, Ticket};
pub use record::{notation_words, read_record, read_record_from, record_text};

#[cfg(test)]
mod tests;
